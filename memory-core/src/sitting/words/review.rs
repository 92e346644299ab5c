//! The review in words. With its chart and the result, it fits a window of 80 x 24.

use std::prelude::rust_2024::*;

use super::Words;
use crate::text::count;
use crate::{FlipReview, Mistake, Review};

impl Words<'_> {
    /// The costliest mistakes, and memory against luck. Where people play, it is about them.
    pub fn review(self, review: &Review) -> Vec<String> {
        let mut named: Vec<&FlipReview> =
            self.turning_points(review).into_iter().map(|index| &review.flips()[index]).collect();
        named.sort_by_key(|flip| flip.turn);
        let mistakes = named.into_iter().filter_map(|flip| self.mistake(flip));
        mistakes.chain(self.summary(review)).collect()
    }

    /// The mistakes that [`review`](Self::review) names, by their places in [`Review::flips`], and
    /// the costliest first.
    pub fn turning_points(self, review: &Review) -> Vec<usize> {
        let cost = |index: usize| review.flips()[index].cost.unwrap_or(0.0);
        let mut mistakes = self.mistakes(review);
        mistakes.sort_by(|&one, &other| cost(other).total_cmp(&cost(one)));
        mistakes.truncate(if self.view.players() > 2 { 8 } else { 3 });
        mistakes
    }

    /// All that [`review`](Self::review) says after those.
    pub fn summary(self, review: &Review) -> Vec<String> {
        if review.flips().is_empty() {
            return vec!["No card was turned, so there is nothing to review.".to_owned()];
        }
        let mut lines = Vec::from_iter(self.other_mistakes(review));
        for player in (0..self.view.players()).filter(|&player| review.hints(player) > 0) {
            let who = if self.is_you() { "You" } else { self.name(player) };
            let hints = count(review.hints(player), "hint");
            lines.push(format!("{who} took {hints}. Hinted flips earn no credit."));
        }
        let totals = match self.view.players() {
            1 => self.solo_summary(review),
            _ => self.duel_summary(review),
        };
        lines.extend(totals.unwrap_or_default());
        lines
    }

    /// Who made the flip at `index` in [`Review::flips`], and whether it matched.
    pub fn step(self, review: &Review, index: usize) -> Option<String> {
        let flip = review.flips().get(index)?;
        let who = if self.is_you() { "You" } else { self.name(flip.player) };
        let face = self.face(flip.card);
        let first = review.flips()[..index].last().filter(|first| first.turn == flip.turn);
        Some(match first {
            None => format!("{who} turned {face} first."),
            Some(first) if first.card.mate() == flip.card => {
                format!("{who} turned {face}: a match!")
            }
            Some(first) => format!("{who} turned {face}: no match with {}.", self.face(first.card)),
        })
    }

    /// What luck did to whoever made that flip, beyond any [`mistake`](Self::mistake); `None` if
    /// too little to tell.
    pub fn luck(self, review: &Review, index: usize) -> Option<String> {
        let flip = review.flips().get(index)?;
        let luck = flip.luck?;
        if self.view.players() == 1 {
            return (luck.abs() >= 0.005).then(|| match luck < 0.0 {
                true => format!("Bad luck cost {}.", turns(-luck)),
                false => format!("Good luck saved {}.", turns(luck)),
            });
        }
        let swing = review.swing(index, flip.player)?;
        let [from, to] = [swing.chosen, swing.after].map(percent);
        let name = self.name(flip.player);
        (from != to).then(|| match luck < 0.0 {
            true => format!("Bad luck took {name}'s chance from {from}% to {to}%."),
            false => format!("Good luck took {name}'s chance from {from}% to {to}%."),
        })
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
            .filter(|&player| self.shown.is_reviewed(player) && !is_open)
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
                match [left + cost, left].map(percent) {
                    [from, to] if from == to => " It hardly changed the chance to win.".to_owned(),
                    [from, to] => format!(" The chance to win fell from {from}% to {to}%."),
                }
            }
            _ => String::new(),
        };
        Some(format!("Turn {}: {who} {what}.{cost}", flip.turn))
    }

    /// Those of whoever is reviewed, by their places in [`Review::flips`].
    fn mistakes(self, review: &Review) -> Vec<usize> {
        let is_one =
            |flip: &FlipReview| flip.mistake.is_some() && self.shown.is_reviewed(flip.player);
        (0..review.flips().len()).filter(|&index| is_one(&review.flips()[index])).collect()
    }

    /// How many mistakes are not named, or that there was none.
    fn other_mistakes(self, review: &Review) -> Option<String> {
        let all = self.mistakes(review).len();
        if all > 0 {
            let unnamed = all - self.turning_points(review).len();
            return (unnamed > 0).then(|| format!("And {unnamed} more like these."));
        }
        let has_played = review.flips().iter().any(|flip| self.shown.is_reviewed(flip.player));
        let is_aided = review.flips().iter().any(|flip| flip.hinted);
        let praise = match self.view.players() {
            1 | 2 if is_aided => "No mistakes, with help.",
            1 | 2 => "No mistakes: every flip was the best that could be known.",
            _ => "Nobody missed a match that had been shown.",
        };
        has_played.then(|| praise.to_owned())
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
            (0..2).filter(|&player| self.shown.is_reviewed(player)).filter_map(tally).collect();
        lines.push(match luck.abs() < 0.1 {
            true => "Luck was about even.".to_owned(),
            false => format!("Luck was with {}.", self.name(usize::from(luck < 0.0))),
        });
        Some(lines)
    }
}

fn percent(chance: f64) -> u8 {
    (100.0 * chance).round() as u8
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
