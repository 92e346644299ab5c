//! Answers to what a player asks for, or tries.

use std::prelude::rust_2024::*;

use super::Words;
use crate::{FlipError, Hint, Odds, Phase, Reason, Sight};

impl Words<'_> {
    /// Tells what [`Sitting::take_hint`](crate::sitting::Sitting::take_hint) gave, or why it gave nothing.
    pub fn hint(self, hint: Option<Hint>) -> String {
        let next = self.name(self.view.next_player());
        let Some(hint) = hint else {
            return match self.view.ending() {
                Some(_) => "The game is over.".to_owned(),
                None => format!("{next} is next, so ask again on your turn."),
            };
        };
        let is_open = self.view.rules().sight() == Sight::Open;
        let why = match hint.reason {
            Reason::KnownPair if is_open => "it is as good as any; ask again for its mate",
            Reason::KnownMate if is_open => "it is the mate of your first card",
            Reason::KnownPair => "both cards of that pair have been seen",
            Reason::KnownMate => "the mate of your first card was seen there",
            Reason::Unseen => "it has not been seen yet",
            Reason::ShowNoMore => "it is a seen card, and a new one would help the other player",
            Reason::Pass => "pass with two seen cards, as playing on would help the other player",
            Reason::PassToEnd => "pass with two seen cards, to end the game as the score stands",
        };
        let is_for_another = self.view.phase() == Phase::MissShowing && self.view.players() > 1;
        let whom = if is_for_another { format!(" for {next}") } else { String::new() };
        format!("Hint{whom}: try {}; {why}.", self.place(hint.pos))
    }

    /// A sentence for each kind of card that may be turned, with the chance to win after it.
    pub fn odds(self, odds: Odds) -> Vec<String> {
        let percent = |chance: Option<f64>| chance.map(|chance| format!("{:.1}%", 100.0 * chance));
        let lines = [
            percent(odds.pair)
                .map(|chance| format!("Against best play, the pair gives {chance} to win.")),
            percent(odds.unseen)
                .map(|chance| format!("Against best play, a new card gives {chance} to win.")),
            percent(odds.seen)
                .map(|chance| format!("Against best play, a seen card gives {chance} to win.")),
        ];
        lines.into_iter().flatten().collect()
    }

    /// Why [`Table::pass`](crate::Table::pass) gave no cards.
    pub fn no_pass(self) -> String {
        "A pass turns two seen cards that do not match, and there are none yet.".to_owned()
    }

    /// How to play, in short.
    pub fn rules(self) -> String {
        let rules = self.view.rules();
        let then = match (rules.players(), rules.extra_turn()) {
            (1, _) => "",
            (_, true) => " and you go again",
            (_, false) => " and passes the turn",
        };
        match rules.sight() {
            Sight::Open => format!("Choose two cards that belong together. A match scores{then}."),
            Sight::Hidden | Sight::Preview => {
                format!("Turn up two cards. A match stays up{then}; a miss goes back.")
            }
        }
    }

    /// Why a card may not be turned, and what to do.
    pub fn refusal(self, error: FlipError) -> String {
        match error {
            FlipError::OutOfBounds { pos, size } if pos.col >= size.cols() => {
                format!("That is off the board: columns run from 1 to {}.", size.cols())
            }
            FlipError::OutOfBounds { size, .. } => {
                format!("That is off the board: rows run from 1 to {}.", size.rows())
            }
            FlipError::SameCard { pos } => {
                format!(
                    "That is the same card twice, {}: choose two different cards.",
                    self.place(pos)
                )
            }
            FlipError::AlreadyMatched { pos } => {
                format!("The card at {} is already matched: choose another.", self.place(pos))
            }
            other => format!("That cannot be done: {other}."),
        }
    }
}
