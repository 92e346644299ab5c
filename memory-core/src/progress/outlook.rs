//! Where a learner stands with a list at one moment: each pair, and the day's work.

use std::fmt;
use std::prelude::rust_2024::*;

use serde::Serialize;

use super::schedule::Trace;
use super::stats::hardness;
use super::{Moment, Standing};
use crate::locale::{Locale, Localize, display_in_english, say};

const HARDEST: usize = 10;

/// Where a learner stands with each pair of a list; see [`Study::outlook`](super::Study::outlook).
/// It displays as the [`Standing`] with its [reasons](Self::reasons).
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Outlook {
    pairs: Vec<PairStanding>,
    today: Today,
}

/// One pair in an [`Outlook`].
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct PairStanding {
    faces: [String; 2],
    stage: Stage,
    played: usize,
    missed: usize,
}

/// How far a pair has come. Unless it is new or known, it is *being learned*.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Stage {
    /// It was never met or played.
    New,
    /// Its latest round had a miss with it.
    Missed,
    /// In its latest round it was hinted at or the last one left, which shows nothing.
    Untested,
    /// It was met or missed too lately to be sure of, and has to be found on a later day.
    Fresh,
    /// It was known, but the chance of that has fallen below 70%.
    Faded,
    /// It was found without having just been shown, and is likely to last.
    Known,
}

/// A day's work: what is missed or due, and the day's share of new pairs. It displays as a
/// sentence that says how much is left, or when to come back.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Today {
    missed: usize,
    due: usize,
    pub(super) new: usize,
    finished: usize,
    /// In how many days there is work again, and for how many pairs.
    next: Option<(u32, usize)>,
    wants_no_new: bool,
}

impl Outlook {
    pub(super) fn of<'a>(
        list: impl Iterator<Item = &'a [String; 2]>,
        traces: &[Option<Trace>],
        new_a_day: usize,
        now: Moment,
    ) -> Self {
        let pair = |(faces, trace): (&[String; 2], &Option<Trace>)| PairStanding {
            faces: faces.clone(),
            stage: trace.map_or(Stage::New, |trace| trace.stage(now)),
            played: trace.map_or(0, |trace| trace.played),
            missed: trace.map_or(0, |trace| trace.missed),
        };
        Self {
            pairs: list.zip(traces).map(pair).collect(),
            today: Today::of(traces, new_a_day, now),
        }
    }

    /// All pairs, in the order of the list.
    pub fn pairs(&self) -> &[PairStanding] {
        &self.pairs
    }

    /// Up to ten of those that were ever missed, the hardest first.
    pub fn hardest(&self) -> Vec<&PairStanding> {
        let mut missed: Vec<_> = self.pairs.iter().filter(|pair| pair.missed > 0).collect();
        let hardness = |pair: &PairStanding| hardness(pair.missed, pair.played);
        missed.sort_by(|one, other| hardness(other).total_cmp(&hardness(one)));
        missed.truncate(HARDEST);
        missed
    }

    /// The day's work.
    pub fn today(&self) -> Today {
        self.today
    }

    /// How much of the list is new, being learned and known.
    pub fn standing(&self) -> Standing {
        let new = self.at(Stage::New);
        let known = self.at(Stage::Known);
        Standing { new, learning: self.pairs.len() - new - known, known }
    }

    /// Why the pairs that are being learned are not known: a sentence for each stage that has any.
    pub fn reasons(&self, locale: &Locale) -> Vec<String> {
        let at = |stage| Some(self.at(stage)).filter(|&pairs| pairs > 0);
        let is_alone = self.pairs.len() == 1 && self.at(Stage::Untested) == 1;
        let reasons = [
            at(Stage::Missed).map(|pairs| say!(locale, "reason-missed", pairs = pairs)),
            at(Stage::Fresh).map(|pairs| say!(locale, "reason-fresh", pairs = pairs)),
            at(Stage::Untested).map(|pairs| say!(locale, "reason-untested", pairs = pairs)),
            at(Stage::Faded).map(|pairs| say!(locale, "reason-faded", pairs = pairs)),
            is_alone.then(|| say!(locale, "reason-only-pair")),
        ];
        reasons.into_iter().flatten().collect()
    }

    fn at(&self, stage: Stage) -> usize {
        self.pairs.iter().filter(|pair| pair.stage == stage).count()
    }
}

impl Localize for Outlook {
    fn localize(&self, locale: &Locale) -> String {
        locale.paragraph([self.standing().localize(locale)].into_iter().chain(self.reasons(locale)))
    }
}

display_in_english!(Outlook);

impl PairStanding {
    /// Its front and its back.
    pub fn faces(&self) -> &[String; 2] {
        &self.faces
    }

    /// How far it has come.
    pub fn stage(&self) -> Stage {
        self.stage
    }

    /// The rounds that had it.
    pub fn played(&self) -> usize {
        self.played
    }

    /// Those in which it was part of a miss.
    pub fn missed(&self) -> usize {
        self.missed
    }
}

impl Stage {
    /// Whether a pair is neither new nor known.
    pub fn is_being_learned(self) -> bool {
        !matches!(self, Self::New | Self::Known)
    }
}

/// A few words, to stand beside a pair.
impl Localize for Stage {
    fn localize(&self, locale: &Locale) -> String {
        match self {
            Self::New => say!(locale, "stage-new"),
            Self::Missed => say!(locale, "stage-missed"),
            Self::Untested => say!(locale, "stage-untested"),
            Self::Fresh => say!(locale, "stage-fresh"),
            Self::Faded => say!(locale, "stage-faded"),
            Self::Known => say!(locale, "stage-known"),
        }
    }
}

impl fmt::Display for Stage {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&self.localize(Locale::english()))
    }
}

impl Today {
    pub(super) fn of(traces: &[Option<Trace>], new_a_day: usize, now: Moment) -> Self {
        let mut today = Self {
            missed: 0,
            due: 0,
            new: 0,
            finished: 0,
            next: None,
            wants_no_new: new_a_day == 0,
        };
        let mut begun = 0;
        let mut waits = Vec::new();
        for trace in traces.iter().flatten() {
            begun += usize::from(trace.was_first_played_today(now));
            match trace.days_to_wait(now) {
                0 if trace.stage(now) == Stage::Missed => today.missed += 1,
                0 => today.due += 1,
                days => {
                    today.finished += usize::from(trace.was_played_today(now));
                    waits.push(days);
                }
            }
        }
        let never_played = traces.iter().filter(|trace| trace.is_none()).count();
        today.new = never_played.min(new_a_day.saturating_sub(begun));

        let new_tomorrow = (never_played - today.new).min(new_a_day);
        waits.extend(std::iter::repeat_n(1, new_tomorrow));
        let soonest = waits.iter().copied().min().filter(|_| today.is_done());
        today.next = soonest.map(|days| (days, waits.iter().filter(|&&wait| wait == days).count()));
        today
    }

    /// The pairs that are still to be played today.
    pub fn left(self) -> usize {
        self.missed + self.due + self.new
    }

    /// The pairs that were played today, and need no more.
    pub fn finished(self) -> usize {
        self.finished
    }

    /// Whether nothing is left.
    pub fn is_done(self) -> bool {
        self.left() == 0
    }

    /// "Today: 12 to go", for above the board.
    pub fn in_short(self, locale: &Locale) -> String {
        match self.left() {
            0 => say!(locale, "today-short-done"),
            pairs => say!(locale, "today-short", pairs = pairs),
        }
    }

    /// Once the work is done, the sentence that tells when there is more, or why there is none.
    pub fn when_to_come_back(self, locale: &Locale) -> Option<String> {
        match self.next {
            Some((1, pairs)) => Some(say!(locale, "come-back-tomorrow", pairs = pairs)),
            Some((days, pairs)) => Some(say!(locale, "come-back", days = days, pairs = pairs)),
            None => (self.is_done() && self.wants_no_new).then(|| say!(locale, "no-new-pairs")),
        }
    }
}

impl Localize for Today {
    fn localize(&self, locale: &Locale) -> String {
        if self.is_done() {
            let done = say!(locale, "today-done");
            return locale.paragraph([done].into_iter().chain(self.when_to_come_back(locale)));
        }
        let kinds = [
            (self.missed > 0).then(|| say!(locale, "today-missed", pairs = self.missed)),
            (self.due > 0).then(|| say!(locale, "today-due", pairs = self.due)),
            (self.new > 0).then(|| say!(locale, "today-new", pairs = self.new)),
        ];
        let kinds = locale.with_commas(kinds.into_iter().flatten().collect());
        say!(locale, "today", pairs = self.left(), kinds = kinds)
    }
}

display_in_english!(Today);
