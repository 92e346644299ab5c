//! Answers to what a player asks for, or tries.

use std::prelude::rust_2024::*;

use super::Words;
use crate::locale::{Argument, say};
use crate::{FlipError, Hint, Odds, Phase, Reason, Sight};

impl Words<'_> {
    /// Tells what [`Sitting::take_hint`](crate::sitting::Sitting::take_hint) gave, or why it gave nothing.
    pub fn hint(self, hint: Option<Hint>) -> String {
        let next = self.name(self.view.next_player());
        let Some(hint) = hint else {
            return match self.view.ending() {
                Some(_) => say!(self.locale(), "hint-game-over"),
                None => say!(self.locale(), "hint-not-now", name = next),
            };
        };
        let is_open = self.view.rules().sight() == Sight::Open;
        let reason = match hint.reason {
            Reason::KnownPair if is_open => "any",
            Reason::KnownMate if is_open => "mate",
            Reason::KnownPair => "seen-pair",
            Reason::KnownMate => "seen-mate",
            Reason::Unseen => "unseen",
            Reason::ShowNoMore => "show-no-more",
            Reason::Pass => "pass",
            Reason::PassToEnd => "pass-to-end",
        };
        say!(
            self.locale(),
            "hint",
            for_another = self.view.phase() == Phase::MissShowing && self.view.players() > 1,
            name = next,
            place = self.place(hint.pos),
            reason = Argument::choice(reason),
        )
    }

    /// A sentence for each kind of card that may be turned, with the chance to win after it.
    pub fn odds(self, odds: Odds) -> Vec<String> {
        let locale = self.locale();
        let percent = |chance: Option<f64>| chance.map(|chance| locale.percent(chance, 1));
        let lines = [
            percent(odds.pair).map(|chance| say!(locale, "odds-pair", chance = chance)),
            percent(odds.unseen).map(|chance| say!(locale, "odds-unseen", chance = chance)),
            percent(odds.seen).map(|chance| say!(locale, "odds-seen", chance = chance)),
        ];
        lines.into_iter().flatten().collect()
    }

    /// Why [`Table::pass`](crate::Table::pass) gave no cards.
    pub fn no_pass(self) -> String {
        say!(self.locale(), "no-pass")
    }

    /// How to play, in short.
    pub fn rules(self) -> String {
        let rules = self.view.rules();
        let then = Argument::choice(match (rules.players(), rules.extra_turn()) {
            (1, _) => "nothing",
            (_, true) => "again",
            (_, false) => "next",
        });
        match rules.sight() {
            Sight::Open => say!(self.locale(), "rules-open", then = then),
            Sight::Hidden | Sight::Preview => say!(self.locale(), "rules-hidden", then = then),
        }
    }

    /// Why a card may not be turned, and what to do.
    pub fn refusal(self, error: FlipError) -> String {
        let locale = self.locale();
        match error {
            FlipError::OutOfBounds { pos, size } if pos.col >= size.cols() => {
                say!(locale, "refusal-column", columns = size.cols())
            }
            FlipError::OutOfBounds { size, .. } => say!(locale, "refusal-row", rows = size.rows()),
            FlipError::SameCard { pos } => {
                say!(locale, "refusal-same-card", place = self.place(pos))
            }
            FlipError::AlreadyMatched { pos } => {
                say!(locale, "refusal-matched", place = self.place(pos))
            }
            FlipError::GameOver => say!(locale, "refusal-game-over"),
            FlipError::MissShowing => say!(locale, "refusal-miss-showing"),
        }
    }
}
