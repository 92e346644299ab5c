use std::prelude::rust_2024::*;

use crate::{Card, Flip, Next, Seat, Sight, Twin, View};

/// What everyone may know of a sitting. Sentences and drawings are made from nothing else.
#[derive(Clone, Copy, Debug)]
pub(super) struct Shown<'a> {
    /// Once the game is over, every card is visible in it.
    pub view: View<'a>,
    pub seats: &'a [Seat],
    pub names: &'a [String],
    pub faces: &'a [[String; 2]],
    pub last_flip: Option<Flip>,
    pub last_flipper: Option<usize>,
    pub has_hints: bool,
}

/// Empty for a card that is not of this game.
pub(super) fn face(faces: &[[String; 2]], card: Card) -> &str {
    faces.get(usize::from(card.label()) - 1).map_or("", |pair| &pair[card.twin() as usize])
}

impl<'a> Shown<'a> {
    pub fn face(self, card: Card) -> &'a str {
        face(self.faces, card)
    }

    pub fn side(self, card: Card) -> Option<Twin> {
        let is_open = self.view.rules().sight() == Sight::Open;
        (is_open && self.face(card) != self.face(card.mate())).then_some(card.twin())
    }

    pub fn next(self) -> Next {
        if self.view.is_previewing() { Next::Conceal } else { Next::of(self.view, self.seats) }
    }

    pub fn has_people(self) -> bool {
        self.seats.contains(&Seat::Person)
    }

    pub fn is_reviewed(self, player: usize) -> bool {
        self.seats.get(player).is_some_and(|&seat| seat == Seat::Person || !self.has_people())
    }

    /// Every card of the game, in sorted order.
    pub fn cards(self) -> impl Iterator<Item = Card> + use<> {
        (0..self.view.size().cards()).map(|rank| Card::from_rank(rank as u8))
    }
}
