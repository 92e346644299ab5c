//! The board in words, with nothing said card by card that can be said once.

use std::prelude::rust_2024::*;

use super::Words;
use crate::locale::{Argument, say};
use crate::{Pos, Twin};

impl Words<'_> {
    /// How many columns and rows there are.
    pub fn size(self) -> String {
        let size = self.view.size();
        say!(self.locale(), "board-size", columns = size.cols(), rows = size.rows())
    }

    /// The whole board: a sentence for each row in which something shows.
    pub fn board(self) -> Vec<String> {
        let locale = self.locale();
        let size = self.view.size();
        let shows =
            |&row: &usize| (0..size.cols()).any(|col| self.card(Pos { col, row }).is_some());
        let mut rows: Vec<String> =
            (0..size.rows()).filter(shows).map(|row| self.row(row)).collect();
        match size.rows() - rows.len() {
            0 => {}
            _ if rows.is_empty() => rows.push(say!(locale, "board-all-down", cards = size.cards())),
            1 => rows.push(say!(locale, "board-other-row-down")),
            _ => rows.push(say!(locale, "board-other-rows-down")),
        }
        rows
    }

    /// One row, counted from 0.
    pub fn row(self, row: usize) -> String {
        let locale = self.locale();
        let told = |col: usize| {
            let card = self.card(Pos { col, row })?;
            Some(say!(locale, "board-in-column", column = col + 1, card = card))
        };
        let (shown, cards) = self.line((0..self.view.size().cols()).map(told));
        say!(locale, "board-row", row = row.saturating_add(1), shown = shown, cards = cards)
    }

    /// One column, counted from 0.
    pub fn column(self, col: usize) -> String {
        let locale = self.locale();
        let told = |row: usize| {
            let card = self.card(Pos { col, row })?;
            Some(say!(locale, "board-in-row", row = row + 1, card = card))
        };
        let (shown, cards) = self.line((0..self.view.size().rows()).map(told));
        say!(locale, "board-column", column = col.saturating_add(1), shown = shown, cards = cards)
    }

    /// How much of a row or a column shows, and those cards.
    fn line(
        self,
        cards: impl ExactSizeIterator<Item = Option<String>>,
    ) -> (Argument<'static>, String) {
        let length = cards.len();
        let cards: Vec<String> = cards.flatten().collect();
        let shown = match cards.len() {
            0 => "none",
            some if some < length => "some",
            _ => "all",
        };
        (Argument::choice(shown), self.locale().with_semicolons(cards))
    }

    /// How many pairs are left, and where their cards lie.
    pub fn left(self) -> Vec<String> {
        let locale = self.locale();
        let size = self.view.size();
        let pairs = self.view.pairs_left();
        if pairs == size.pairs() {
            return vec![say!(locale, "left-all-pairs", pairs = pairs)];
        }

        let is_left =
            |pos| self.view.card(pos).is_none() || self.view.turned().any(|turned| turned == pos);
        let row = |row: usize| {
            let cols: Vec<usize> =
                (1..=size.cols()).filter(|col| is_left(Pos { col: col - 1, row })).collect();
            let row = row + 1;
            Some(match cols[..] {
                [] => return None,
                [column] => say!(locale, "left-in-column", row = row, column = column),
                _ if cols.len() == size.cols() => say!(locale, "left-whole-row", row = row),
                _ => {
                    let columns = locale.list(cols.iter().map(usize::to_string));
                    say!(locale, "left-in-columns", row = row, columns = columns)
                }
            })
        };
        let left = say!(locale, "left-pairs", pairs = pairs);
        [left].into_iter().chain((0..size.rows()).filter_map(row)).collect()
    }

    /// What shows at a place, such as `owl, matched`; `None` if the card is face down.
    pub fn card(self, pos: Pos) -> Option<String> {
        let locale = self.locale();
        let card = self.view.visible(pos)?;
        let face = self.face(card);
        let is_turned = self.view.turned().any(|turned| turned == pos);
        let side = self.shown.side(card).filter(|_| !self.by_ear.has(card));
        Some(match (self.view.card(pos), side) {
            (Some(_), _) if is_turned => say!(locale, "card-turned", face = face),
            (Some(_), _) => say!(locale, "card-matched", face = face),
            (None, Some(Twin::A)) => say!(locale, "card-front", face = face),
            (None, Some(Twin::B)) => say!(locale, "card-back", face = face),
            (None, None) => face,
        })
    }
}
