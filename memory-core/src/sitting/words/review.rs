//! The review in words. With its chart and the result, it fits a window of 80 x 24.

use std::prelude::rust_2024::*;

use super::Words;
use crate::text::count;
use crate::{FlipReview, Mistake, Review, Seat};

impl Words<'_> {
    /// The costliest mistakes, and memory against luck. Where people play, it is about them.
    pub fn review(self, review: &Review) -> Vec<String> {
        if review.flips().is_empty() {
            return vec!["No card was turned, so there is nothing to review.".to_owned()];
        }
        let summary = match self.view.players() {
            1 => self.solo_summary(review),
            _ => self.duel_summary(review),
        };
        let hints = |player| {
            let who = if self.is_you() { "You" } else { self.name(player) };
            let hints = Some(review.hints(player)).filter(|&hints| hints > 0)?;
            Some(format!("{who} took {}. Hinted flips earn no credit.", count(hints, "hint")))
        };
        let hints = (0..self.view.players()).filter_map(hints).collect();
        [self.turning_points(review), hints, summary.unwrap_or_default()].concat()
    }

    /// How many of the mates that had been shown each person remembered, hints aside.
    #[cfg(feature = "progress")]
    pub(crate) fn mates(self, review: &Review) -> Vec<String> {
        let told = |player: usize| {
            let turns = review.flips().windows(2).map(|turn| (turn[0], turn[1]));
            let tests = turns.filter(|(_, second)| {
                second.player == player && second.mate_was_seen && !second.hinted
            });
            let (found, shown) = tests.fold((0, 0), |(found, shown), (first, second)| {
                (found + usize::from(first.card.mate() == second.card), shown + 1)
            });
            let who = if self.is_you() { "You" } else { self.name(player) };
            (shown > 0).then(|| {
                format!(
                    "{who} remembered {found} of the {} that had been shown.",
                    count(shown, "mate")
                )
            })
        };
        let is_open = self.view.rules().sight() == crate::Sight::Open;
        (0..self.view.players())
            .filter(|&player| self.is_reviewed(player) && !is_open)
            .filter_map(told)
            .collect()
    }

    /// What was wrong with a flip, and its cost; `None` if nothing was.
    pub fn mistake(self, flip: &FlipReview) -> Option<String> {
        let who = if self.is_you() { "you" } else { self.name(flip.player) };
        let here = self.place(flip.pos);
        let what = match flip.mistake? {
            Mistake::MissedMate { card, pos, seen_on } => {
                let other =
                    if self.face(card) == self.face(card.mate()) { "the other " } else { "" };
                format!(
                    "had seen {other}{} at {}, {}",
                    self.face(card),
                    self.place(pos),
                    when(seen_on)
                )
            }
            Mistake::MissedPair { positions } => {
                let [first, second] = positions.map(|pos| self.place(pos));
                format!("could have taken a seen pair, at {first} and {second}")
            }
            Mistake::TurnedSeenCard { seen_on } => {
                format!("turned {here} again, seen {}, where a new card was better", when(seen_on))
            }
            Mistake::ShowedTooMuch => {
                format!("showed a new card at {here}, where a seen one gave less away")
            }
            Mistake::MissedPass => {
                format!("turned {here}, where passing with two seen cards was better")
            }
        };
        let cost = match (flip.cost, flip.outlook.zip(flip.luck)) {
            (Some(cost), _) if self.view.players() == 1 => format!(" That cost {}.", turns(cost)),
            (Some(cost), Some((outlook, luck))) => {
                let left = if flip.player == 0 { outlook } else { 1.0 - outlook } - luck;
                match [left + cost, left].map(|chance| (100.0 * chance).round() as u8) {
                    [from, to] if from == to => " It hardly changed the chance to win.".to_owned(),
                    [from, to] => format!(" The chance to win fell from {from}% to {to}%."),
                }
            }
            _ => String::new(),
        };
        Some(format!("Turn {}: {who} {what}.{cost}", flip.turn))
    }

    pub(super) fn is_reviewed(self, player: usize) -> bool {
        !self.shown.has_people() || self.shown.seats.get(player) == Some(&Seat::Person)
    }

    fn turning_points(self, review: &Review) -> Vec<String> {
        let is_named = |flip: &&FlipReview| flip.mistake.is_some() && self.is_reviewed(flip.player);
        let mut flips: Vec<&FlipReview> = review.flips().iter().filter(is_named).collect();
        let most = if self.view.players() > 2 { 8 } else { 3 };
        let unnamed = flips.len().saturating_sub(most);
        flips.sort_by(|a, b| b.cost.unwrap_or(0.0).total_cmp(&a.cost.unwrap_or(0.0)));
        flips.truncate(most);
        flips.sort_by_key(|flip| flip.turn);

        let mut lines: Vec<String> = flips.iter().filter_map(|flip| self.mistake(flip)).collect();
        let has_played = review.flips().iter().any(|flip| self.is_reviewed(flip.player));
        let is_aided = review.flips().iter().any(|flip| flip.hinted);
        if unnamed > 0 {
            lines.push(format!("And {unnamed} more like these."));
        } else if lines.is_empty() && has_played {
            lines.push(match self.view.players() {
                1 | 2 if is_aided => "No mistakes, with help.".to_owned(),
                1 | 2 => "No mistakes: every flip was the best that could be known.".to_owned(),
                _ => "Nobody missed a match that had been shown.".to_owned(),
            });
        }
        lines
    }

    fn solo_summary(self, review: &Review) -> Option<Vec<String>> {
        let memory = match review.lost(0)? {
            0.0 if review.hints(0) > 0 => "No turn was lost".to_owned(),
            0.0 => "Memory was perfect".to_owned(),
            lost => format!("Slips of memory cost {}", turns(lost)),
        };
        let luck = match review.luck(0)? {
            0.0 => "luck played no part".to_owned(),
            luck if luck < 0.0 => format!("bad luck cost {}", turns(-luck)),
            luck => format!("good luck saved {}", turns(luck)),
        };
        let rest = match review.remaining()? {
            0.0 => String::new(),
            remaining => format!(", and {} still to expect", turns(remaining)),
        };
        let (par, played) = (turns(review.par()?), count(self.view.turns(), "turn"));
        Some(vec![
            format!("{memory}, and {luck}."),
            format!("From a par of {par}, that makes the {played} played{rest}."),
        ])
    }

    /// Costs in a duel do not add up to anything: a chance can be lost, given back and lost again.
    fn duel_summary(self, review: &Review) -> Option<Vec<String>> {
        let luck = review.luck(0)? - review.luck(1)?;
        let tally = |player: usize| {
            let flips =
                || review.flips().iter().filter(|flip| flip.player == player && !flip.hinted);
            let (best, all) =
                (flips().filter(|flip| flip.mistake.is_none()).count(), flips().count());
            let name = self.name(player);
            (all > 0)
                .then(|| format!("{name} found the best card in {best} of {}.", count(all, "flip")))
        };
        let mut lines: Vec<String> =
            (0..2).filter(|&player| self.is_reviewed(player)).filter_map(tally).collect();
        lines.push(match luck.abs() < 0.1 {
            true => "Luck was about even.".to_owned(),
            false => format!("Luck was with {}.", self.name(usize::from(luck < 0.0))),
        });
        Some(lines)
    }
}

fn when(turn: u64) -> String {
    if turn == 0 { "at the start".to_owned() } else { format!("on turn {turn}") }
}

fn turns(value: f64) -> String {
    match (value * 100.0).round() / 100.0 {
        0.0 if value > 0.0 => "less than 0.01 turns".to_owned(),
        rounded => count(rounded, "turn"),
    }
}
