//! The review in words. With its chart and the result, it fits a window of 80 x 24.

use std::prelude::rust_2024::*;

use super::Words;
use crate::locale::{Argument, say};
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
            return vec![say!(self.locale(), "review-nothing")];
        }
        let mut lines = Vec::from_iter(self.other_mistakes(review));
        for player in (0..self.view.players()).filter(|&player| review.hints(player) > 0) {
            let (you, name) = (self.is_you(), self.name(player));
            let hints = review.hints(player);
            lines.push(say!(self.locale(), "review-hints", you = you, name = name, hints = hints));
        }
        let totals = match self.view.players() {
            1 => self.solo_summary(review),
            _ => self.duel_summary(review),
        };
        lines.extend(totals.unwrap_or_default());
        lines
    }

    /// Who made the flip at `index` in [`Review::flips`], and whether it matched.
    pub fn reviewed_flip(self, review: &Review, index: usize) -> Option<String> {
        let flip = review.flips().get(index)?;
        let locale = self.locale();
        let (you, name) = (self.is_you(), self.name(flip.player));
        let face = self.face(flip.card);
        let first = review.flips()[..index].last().filter(|first| first.turn == flip.turn);
        Some(match first {
            None => say!(locale, "step-first", you = you, name = name, face = face),
            Some(first) if first.card.mate() == flip.card => {
                say!(locale, "step-match", you = you, name = name, face = face)
            }
            Some(first) => {
                let other = self.face(first.card);
                say!(locale, "step-miss", you = you, name = name, face = face, other = other)
            }
        })
    }

    /// What luck did to whoever made that flip, beyond any [`mistake`](Self::mistake); `None` if
    /// too little to tell.
    pub fn luck(self, review: &Review, index: usize) -> Option<String> {
        let flip = review.flips().get(index)?;
        let luck = flip.luck?;
        let locale = self.locale();
        if self.view.players() == 1 {
            return (luck.abs() >= 0.005).then(|| match luck < 0.0 {
                true => say!(locale, "luck-bad", cost = turns(-luck)),
                false => say!(locale, "luck-good", cost = turns(luck)),
            });
        }
        let swing = review.swing(index, flip.player)?;
        let [from, to] = [swing.chosen, swing.after].map(|chance| self.percent(chance));
        let name = self.name(flip.player);
        (from != to).then(|| match luck < 0.0 {
            true => say!(locale, "luck-bad-chance", name = name, from = from, to = to),
            false => say!(locale, "luck-good-chance", name = name, from = from, to = to),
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
            let (found, shown) = tests.fold((0, 0_usize), |(found, shown), (first, second)| {
                (found + usize::from(first.card.mate() == second.card), shown + 1)
            });
            let (you, name) = (self.is_you(), self.name(player));
            (shown > 0).then(|| {
                say!(
                    self.locale(),
                    "review-mates",
                    you = you,
                    name = name,
                    found = found,
                    shown = shown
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
        let what = self.slip(flip, flip.mistake?);
        Some(self.locale().paragraph([what].into_iter().chain(self.cost(flip))))
    }

    fn slip(self, flip: &FlipReview, mistake: Mistake) -> String {
        let locale = self.locale();
        let (you, name) = (self.is_you(), self.name(flip.player));
        let turn = flip.turn;
        let here = self.place(flip.pos);
        match mistake {
            Mistake::MissedMate { card, pos, seen_on } => say!(
                locale,
                "slip-missed-mate",
                turn = turn,
                you = you,
                name = name,
                alike = self.face(card) == self.face(card.mate()),
                face = self.face(card),
                place = self.place(pos),
                seen_on = seen_on,
            ),
            Mistake::MissedPair { positions: [one, other] } => say!(
                locale,
                "slip-missed-pair",
                turn = turn,
                you = you,
                name = name,
                place = self.place(one),
                other_place = self.place(other),
            ),
            Mistake::TurnedSeenCard { seen_on } => say!(
                locale,
                "slip-seen-card",
                turn = turn,
                you = you,
                name = name,
                place = here,
                seen_on = seen_on,
            ),
            Mistake::ShowedTooMuch => say!(
                locale,
                "slip-showed-too-much",
                turn = turn,
                you = you,
                name = name,
                place = here
            ),
            Mistake::MissedPass => {
                say!(locale, "slip-missed-pass", turn = turn, you = you, name = name, place = here)
            }
        }
    }

    fn cost(self, flip: &FlipReview) -> Option<String> {
        let locale = self.locale();
        let cost = flip.cost?;
        if self.view.players() == 1 {
            return Some(say!(locale, "slip-cost", cost = turns(cost)));
        }
        let outlook = if flip.player == 0 { flip.outlook? } else { 1.0 - flip.outlook? };
        let left = outlook - flip.luck?;
        Some(match [left + cost, left].map(|chance| self.percent(chance)) {
            [from, to] if from == to => say!(locale, "slip-hardly"),
            [from, to] => say!(locale, "slip-chance", from = from, to = to),
        })
    }

    fn percent(self, chance: f64) -> String {
        let percent = (100.0 * chance).round() as u8;
        self.locale().percent(f64::from(percent) / 100.0, 0)
    }

    /// Those of whoever is reviewed, by their places in [`Review::flips`].
    fn mistakes(self, review: &Review) -> Vec<usize> {
        let is_theirs =
            |flip: &FlipReview| flip.mistake.is_some() && self.shown.is_reviewed(flip.player);
        (0..review.flips().len()).filter(|&index| is_theirs(&review.flips()[index])).collect()
    }

    /// How many mistakes are not named, or that there was none.
    fn other_mistakes(self, review: &Review) -> Option<String> {
        let all = self.mistakes(review).len();
        if all > 0 {
            let unnamed = all - self.turning_points(review).len();
            return (unnamed > 0).then(|| say!(self.locale(), "review-more", count = unnamed));
        }
        let has_played = review.flips().iter().any(|flip| self.shown.is_reviewed(flip.player));
        let is_aided = review.flips().iter().any(|flip| flip.hinted);
        let praise = match self.view.players() {
            1 | 2 if is_aided => say!(self.locale(), "review-with-help"),
            1 | 2 => say!(self.locale(), "review-no-mistakes"),
            _ => say!(self.locale(), "review-nobody-missed"),
        };
        has_played.then_some(praise)
    }

    fn solo_summary(self, review: &Review) -> Option<Vec<String>> {
        let lost = review.lost(0)?;
        let memory = match lost {
            0.0 if review.hints(0) > 0 => "helped",
            0.0 => "perfect",
            _ => "slips",
        };
        let luck = review.luck(0)?;
        let fortune = match luck {
            0.0 => "even",
            ..0.0 => "bad",
            _ => "good",
        };
        let remaining = review.remaining()?;
        Some(vec![
            say!(
                self.locale(),
                "review-memory-and-luck",
                memory = Argument::choice(memory),
                cost = turns(lost),
                fortune = Argument::choice(fortune),
                luck = turns(luck.abs()),
            ),
            say!(
                self.locale(),
                "review-sum",
                par = turns(review.par()?),
                turns = self.view.turns(),
                finished = remaining == 0.0,
                cost = turns(remaining),
            ),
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
            (all > 0).then(|| {
                say!(self.locale(), "review-best-cards", name = name, best = best, flips = all)
            })
        };
        let mut lines: Vec<String> =
            (0..2).filter(|&player| self.shown.is_reviewed(player)).filter_map(tally).collect();
        lines.push(match luck.abs() < 0.1 {
            true => say!(self.locale(), "review-even-luck"),
            false => {
                say!(self.locale(), "review-luck-with", name = self.name(usize::from(luck < 0.0)))
            }
        });
        Some(lines)
    }
}

/// With up to two decimals, and no zeros at their end.
fn turns(value: f64) -> Argument<'static> {
    let hundredths = (value * 100.0).round();
    let decimals = [100.0, 10.0].into_iter().filter(|unit| hundredths % unit != 0.0).count();
    Argument::decimal(hundredths / 100.0, decimals)
}
