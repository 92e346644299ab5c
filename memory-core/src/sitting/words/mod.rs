//! Every sentence about a game. What is said is the table's to decide; only the wording is here.

mod board;
mod chart;
mod news;
mod replies;
mod result;
mod review;

use std::prelude::rust_2024::*;

use super::shown::Shown;
use crate::locale::{Locale, say};
use crate::text::{self, LONGEST_FACE};
use crate::{Card, Pos, Seat, View};

/// In a status line or a prompt, which must stay short.
const LONGEST_NAME: usize = 18;

/// The sentences about a [`Sitting`](super::Sitting), in English or [another language](Self::in_locale).
/// Their wording may change in any release.
///
/// ```
/// use memory_core::{Pos, sitting::Setup};
///
/// let mut sitting = Setup::new(7).start()?;
/// let flip = sitting.flip(Pos { col: 0, row: 0 })?;
/// assert_eq!(sitting.words().flip(flip, None), ["You turn up 3 at (1, 1)."]);
/// assert_eq!(sitting.words().spoken(true).flip(flip, None), ["You turn up 3 at column 1, row 1."]);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, Debug)]
pub struct Words<'a> {
    shown: Shown<'a>,
    view: View<'a>,
    is_spoken: bool,
    is_row_first: bool,
    is_numbered: bool,
    by_ear: CardSet,
    pictured: CardSet,
    /// With `None`, English is parsed only once something is said.
    locale: Option<&'a Locale>,
}

/// For each twin, a bit for each label.
#[derive(Clone, Copy, Debug, Default)]
struct CardSet([u128; 2]);

impl CardSet {
    fn of(cards: impl IntoIterator<Item = Card>) -> Self {
        let mut set = Self::default();
        for card in cards {
            set.0[card.twin() as usize] |= 1 << (card.label() - 1);
        }
        set
    }

    fn has(self, card: Card) -> bool {
        self.0[card.twin() as usize] >> (card.label() - 1) & 1 == 1
    }
}

impl<'a> Words<'a> {
    pub(super) fn new(shown: Shown<'a>) -> Self {
        Self {
            shown,
            view: shown.view,
            is_spoken: false,
            is_row_first: false,
            is_numbered: false,
            by_ear: CardSet::default(),
            pictured: CardSet::default(),
            locale: None,
        }
    }

    /// In this language. So are the names that the game gave; see [`Locale::player`].
    #[must_use]
    pub fn in_locale(self, locale: &'a Locale) -> Self {
        Self { locale: Some(locale), ..self }
    }

    fn locale(self) -> &'a Locale {
        self.locale.unwrap_or_else(|| Locale::english())
    }

    /// For the ear: places are spelled out, and what a glance at the board would tell is said.
    #[must_use]
    pub fn spoken(self, is_spoken: bool) -> Self {
        Self { is_spoken, ..self }
    }

    /// Gives the row of a place before its column.
    #[must_use]
    pub fn row_first(self, is_row_first: bool) -> Self {
        Self { is_row_first, ..self }
    }

    /// Gives a place by its number in reading order, for a board whose cards show that.
    #[must_use]
    pub fn numbered(self, is_numbered: bool) -> Self {
        Self { is_numbered, ..self }
    }

    /// Calls each of these cards "a sound", for a host that plays them and shows no text.
    #[must_use]
    pub fn by_ear(self, cards: impl IntoIterator<Item = Card>) -> Self {
        Self { by_ear: CardSet::of(cards), ..self }
    }

    /// Calls each of these cards by [the name of its picture](Locale::face_in_words), such as "owl" for 🦉.
    #[must_use]
    pub fn pictured(self, cards: impl IntoIterator<Item = Card>) -> Self {
        Self { pictured: CardSet::of(cards), ..self }
    }

    /// "(2, 3)"; spoken, "column 2, row 3"; or numbered, "number 10".
    pub fn place(self, pos: Pos) -> String {
        let locale = self.locale();
        if let Some(index) = self.view.size().index(pos).filter(|_| self.is_numbered) {
            return say!(locale, "place-number", number = index + 1);
        }
        let (column, row) = (pos.col as u128 + 1, pos.row as u128 + 1);
        match (self.is_spoken, self.is_row_first) {
            (false, false) => say!(locale, "place-short", first = column, second = row),
            (false, true) => say!(locale, "place-short", first = row, second = column),
            (true, false) => say!(locale, "place-column-first", column = column, row = row),
            (true, true) => say!(locale, "place-row-first", column = column, row = row),
        }
    }

    /// A face for a board drawn in text, where it must not look like a face-down `*` or a gap.
    pub(super) fn on_board(self, card: Card) -> String {
        // An old save may hold a face of any length.
        let face = text::shorten(self.shown.face(card), 2 * LONGEST_FACE);
        let is_star = matches!(&*text::tidy(&face), "" | "*" | "＊" | "∗" | "﹡" | "⁎");
        if is_star { format!("\"{face}\"") } else { face }
    }

    /// How to address whoever has the turn: `None` for one person alone, who is "you".
    pub fn mover(self) -> Option<String> {
        (!self.is_you()).then(|| text::shorten(&self.name(self.view.player()), LONGEST_NAME))
    }

    fn is_you(self) -> bool {
        self.shown.seats == [Seat::Person]
    }

    fn name(self, player: usize) -> String {
        self.locale().player(self.shown.names.get(player).map_or("", String::as_str))
    }

    /// Within a sentence, a face of several words needs quotes to show where it ends.
    fn face(self, card: Card) -> String {
        if self.by_ear.has(card) {
            return say!(self.locale(), "face-heard");
        }
        let mut face = self.on_board(card);
        if self.pictured.has(card) {
            face = self.locale().face_in_words(&face);
        }
        if face.contains(' ') { say!(self.locale(), "face-quoted", face = face) } else { face }
    }
}
