//! What an open game shows of a player's knowledge. There a miss means an unknown pair, and not a
//! forgotten place.

use std::prelude::rust_2024::*;

use crate::sitting::Sitting;
use crate::{Card, Event, Flip, Sight};

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Outcome {
    /// It was hinted at or the last one left, which shows nothing.
    Played,
    Known,
    Missed,
}

#[derive(Default)]
pub(super) struct Lesson {
    /// For each label, from 1. `None` if the player had nothing to do with the pair.
    pub outcomes: Vec<Option<Outcome>>,
    /// The two pairs of each miss, by their places in `outcomes`.
    pub confusions: Vec<[usize; 2]>,
}

impl Lesson {
    /// It is empty unless the game was open, and about more than equal faces.
    pub fn of(sitting: &Sitting, learner: usize) -> Self {
        let has_words =
            sitting.is_study() || sitting.faces().iter().any(|[front, back]| front != back);
        if sitting.table().view().rules().sight() != Sight::Open || !has_words {
            return Self::default();
        }
        let pairs = sitting.faces().len();
        let pair = |card: Card| usize::from(card.label()) - 1;
        let mut lesson = Self { outcomes: vec![None; pairs], confusions: Vec::new() };
        let (mut is_hinted, mut is_found, mut hand) =
            (vec![false; pairs], vec![false; pairs], None);
        for event in sitting.table().record().events() {
            let is_own = event.player() == learner;
            match event {
                Event::Flip { flip: Flip::First { card, .. }, .. } => hand = Some(pair(card)),
                Event::Flip { flip: Flip::Miss { cards, .. }, .. } => {
                    hand = None;
                    if is_own {
                        cards
                            .iter()
                            .for_each(|&card| lesson.outcomes[pair(card)] = Some(Outcome::Missed));
                        lesson.confusions.push(cards.map(pair));
                    }
                }
                Event::Flip { flip: Flip::Match { cards: [card, _], .. }, .. } => {
                    (is_found[pair(card)], hand) = (true, None);
                    let shows_nothing = is_hinted[pair(card)] || !is_found.contains(&false);
                    if is_own {
                        lesson.outcomes[pair(card)].get_or_insert(if shows_nothing {
                            Outcome::Played
                        } else {
                            Outcome::Known
                        });
                    }
                }
                // A hint is for the pair in hand, or else for the lowest that is left.
                Event::Hint { .. } => {
                    let hinted = hand.or(is_found.iter().position(|&is_found| !is_found));
                    hinted.into_iter().for_each(|pair| is_hinted[pair] = true);
                }
                Event::Skip { .. } | Event::Resign { .. } => hand = None,
                _ => {}
            }
        }
        lesson.confusions.sort_unstable();
        lesson.confusions.dedup();
        lesson
    }
}
