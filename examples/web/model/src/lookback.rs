//! The review of a finished round, flip by flip, and practice from any of its flips.

use memory_core::locale::{Locale, Localize};
use memory_core::sitting::{Sitting, SittingError};
use memory_core::{FlipReview, Pos, Review, Seat};

use crate::ids::RoundId;
use crate::library::{Practice, Round};
use crate::model::Model;
use crate::screen::Screen;

#[derive(Clone)]
pub struct Lookback {
    pub review: Review,
    /// How many flips the board shows.
    pub step: usize,
    /// The game just after those.
    pub then: Sitting,
    /// If the latest of them was a slip, what should have been turned.
    pub better: Vec<Pos>,
    /// What is said of the whole round.
    pub summary: Vec<String>,
}

impl Lookback {
    /// It opens at the costliest flip.
    pub(crate) fn of(round: &Round, locale: &Locale) -> Result<Self, SittingError> {
        let review = round.sitting.review()?;
        let costliest = round.words(locale).turning_points(&review).first().copied();
        let summary = summary_of(round, &review, locale);
        let then = round.sitting.clone();
        let mut lookback = Self { review, step: 0, then, better: Vec::new(), summary };
        lookback.go_to(round, costliest.map_or(0, |index| index + 1));
        Ok(lookback)
    }

    pub(crate) fn go_to(&mut self, round: &Round, step: usize) {
        self.step = step.min(self.review.flips().len());
        self.then = round.sitting.rewound(self.step);
        let better = |index| round.sitting.table().better_cards(&self.review, index);
        self.better = self.index().map(better).unwrap_or_default();
    }

    /// The place in the review of the latest flip that the board shows.
    pub fn index(&self) -> Option<usize> {
        self.step.checked_sub(1)
    }

    pub fn flip(&self) -> Option<&FlipReview> {
        self.review.flips().get(self.index()?)
    }

    /// The steps that show a slip: a person's, unless only bots played.
    pub fn slips(&self) -> impl Iterator<Item = usize> {
        let is_slip =
            |flip: &FlipReview| flip.mistake.is_some() && self.then.is_reviewed(flip.player);
        (1..).zip(self.review.flips()).filter(move |(_, flip)| is_slip(flip)).map(|(step, _)| step)
    }

    /// Whether practice starts one flip earlier, so that there is something to do better, or to do at all.
    pub fn takes_the_flip_back(&self) -> bool {
        let seats = self.then.table().seats();
        let is_own_slip =
            |flip: &FlipReview| flip.mistake.is_some() && seats[flip.player] == Seat::Person;
        self.flip().is_some_and(is_own_slip) || self.then.table().game().is_over()
    }
}

fn summary_of(round: &Round, review: &Review, locale: &Locale) -> Vec<String> {
    let mut summary = round.words(locale).summary(review);
    summary.extend(round.end.iter().flat_map(|end| end.sentences(&round.sitting, locale)));
    let has_tally = !round.is_practice() && !round.sitting.is_study();
    let tally = round.series.as_ref().map(|series| series.tally());
    let tally = tally.filter(|tally| has_tally && tally.rounds() > 1);
    summary.extend(tally.map(|tally| tally.localize(locale)));
    summary
}

impl Model {
    pub fn lookback(&self) -> Option<&Lookback> {
        self.lookback.as_ref()
    }

    pub(crate) fn look_back_at(&mut self, step: usize) {
        let round = self.play.as_ref().and_then(|play| self.library.round(play.round));
        if let (Some(lookback), Some(round)) = (&mut self.lookback, round) {
            lookback.go_to(round, step);
        }
    }

    pub(crate) fn word_review_anew(&mut self) {
        let round = self.play.as_ref().and_then(|play| self.library.round(play.round));
        if let (Some(lookback), Some(round)) = (&mut self.lookback, round) {
            lookback.summary = summary_of(round, &lookback.review, &self.locale);
        }
    }

    pub(crate) fn start_practice(&mut self) {
        let id = RoundId(self.random());
        let (Some(lookback), Some(round)) = (&self.lookback, self.round()) else { return };
        let flips = lookback.step.saturating_sub(usize::from(lookback.takes_the_flip_back()));
        let mut sitting = round.sitting.rewound(flips);
        // A slip's own miss may stay, but not the one of the turn before it.
        if flips < lookback.step {
            sitting.conceal();
        }

        let practice = round.practice.unwrap_or(Practice { of: round.id, step: lookback.step });
        let round = round.for_practice(id, sitting, practice, self.stamp());
        self.library.add_round(round);
        self.take_up(id);
        self.go_to_board();
    }

    /// Goes back to the review that it began in, if that round is still here.
    pub(crate) fn end_practice(&mut self) {
        let Some(round) = self.round() else { return };
        let Some(Practice { of, step }) = round.practice else { return };
        if self.library.round(of).is_none_or(|real| !real.presence.is_here()) {
            let plan = round.plan.clone().for_any_deal();
            return self.start(plan);
        }
        self.take_up(of);
        self.go(Screen::Review);
        self.look_back_at(step);
    }
}
