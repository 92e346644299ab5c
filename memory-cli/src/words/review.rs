//! The review in words.

use memory_core::{FlipReview, Mistake, Review};

use super::Words;
use crate::text::count;

/// A long game of bad memory has thousands of mistakes. The costliest are named.
const MOST_MISTAKES: usize = 20;

impl Words<'_> {
    pub fn review(self) -> Vec<String> {
        let review = self.sitting.table.review();
        if review.flips().is_empty() {
            return vec!["No card was turned, so there is nothing to review.".to_owned()];
        }
        let heading = vec![String::new(), "Review".to_owned()];
        [heading, self.mistakes(&review), self.summary(&review), self.chart(&review)].concat()
    }

    fn mistakes(self, review: &Review) -> Vec<String> {
        let mut flips: Vec<_> =
            review.flips().iter().enumerate().filter(|(_, flip)| flip.mistake.is_some()).collect();
        flips.sort_by(|(_, a), (_, b)| b.cost.unwrap_or(0.0).total_cmp(&a.cost.unwrap_or(0.0)));
        let unnamed = flips.len().saturating_sub(MOST_MISTAKES);
        flips.truncate(MOST_MISTAKES);
        flips.sort_by_key(|&(order, _)| order);

        let mut lines: Vec<String> =
            flips.iter().filter_map(|(_, flip)| self.mistake(flip)).collect();
        if unnamed > 0 {
            lines.push(format!("And {unnamed} more like these."));
        } else if lines.is_empty() && self.view.players() > 2 {
            lines.push("Nobody missed a match that had been shown.".to_owned());
        } else if lines.is_empty() {
            lines.push("No mistakes: every flip was the best that could be known.".to_owned());
        }
        lines
    }

    fn mistake(self, flip: &FlipReview) -> Option<String> {
        let who = if self.sitting.is_you() { "you" } else { self.name(flip.player) };
        let here = self.place(flip.pos);
        let what = match flip.mistake? {
            Mistake::MissedMate { card, pos, seen_on } => {
                let other =
                    if self.face(card) == self.face(card.mate()) { "the other " } else { "" };
                format!(
                    "{who} had seen {other}{} at {}, on turn {seen_on}",
                    self.face(card),
                    self.place(pos)
                )
            }
            Mistake::MissedPair { positions } => {
                let [first, second] = positions.map(|pos| self.place(pos));
                format!(
                    "{who} had seen a whole pair, at {first} and {second}, and could have taken it"
                )
            }
            Mistake::TurnedSeenCard { seen_on } => {
                format!(
                    "{who} turned {here} again, seen on turn {seen_on}, where a new card was better"
                )
            }
            Mistake::ShowedTooMuch => {
                format!("{who} showed a new card at {here}, where a seen one gave less away")
            }
            Mistake::MissedPass => {
                format!("{who} turned {here}, where passing with two seen cards was better")
            }
            _ => format!("{who} had a better card to turn than {here}"),
        };
        let cost =
            flip.cost.map_or(String::new(), |cost| format!(" That cost {}.", self.amount(cost)));
        Some(format!("Turn {}: {what}.{cost}", flip.turn))
    }

    /// Memory against luck.
    fn summary(self, review: &Review) -> Vec<String> {
        let mut lines = Vec::new();
        for player in 0..self.view.players() {
            let (Some(lost), Some(luck)) = (review.lost(player), review.luck(player)) else {
                continue;
            };
            let memory = match self.view.players() {
                _ if lost == 0.0 => "Memory was perfect".to_owned(),
                1 => format!("Slips of memory cost {}", self.amount(lost)),
                _ => format!("Slips of memory or tactics cost {}", self.amount(lost)),
            };
            let luck = match (luck < 0.0, self.view.players()) {
                _ if luck == 0.0 => "luck played no part".to_owned(),
                (true, _) => format!("bad luck cost {}", self.amount(-luck)),
                (false, 1) => format!("good luck saved {}", self.amount(luck)),
                (false, _) => format!("good luck added {}", self.amount(luck)),
            };
            let whose = if self.view.players() == 1 {
                String::new()
            } else {
                format!("{}: ", self.name(player))
            };
            lines.push(format!("{whose}{memory}, and {luck}."));
        }
        if let (Some(par), Some(remaining)) = (review.par(), review.remaining()) {
            let rest = if remaining == 0.0 {
                String::new()
            } else {
                format!(", and {} still to expect", self.amount(remaining))
            };
            let played = count(self.view.turns(), "turn");
            lines.push(format!(
                "From a par of {}, that makes the {played} played{rest}.",
                self.amount(par)
            ));
        }
        lines
    }

    /// A cost or an amount of luck, with its unit.
    pub(super) fn amount(self, value: f64) -> String {
        let rounded = |value: f64, scale: f64| match (value * scale).round() / scale {
            0.0 if value > 0.0 => format!("less than {}", 1.0 / scale),
            rounded => rounded.to_string(),
        };
        match self.view.players() {
            1 => count(rounded(value, 100.0), "turn"),
            _ => format!("{} of win chance", count(rounded(value * 100.0, 10.0), "point")),
        }
    }
}
