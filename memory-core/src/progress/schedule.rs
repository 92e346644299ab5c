//! How firmly a person knows each pair, by FSRS with its default weights.

use std::collections::HashMap;
use std::prelude::rust_2024::*;

use rs_fsrs::{Parameters, Rating};

use super::Moment;
use super::lesson::Outcome;
use super::played::{Id, Played};

/// The days for which a pair must hold to count as known.
const FIRM: f64 = 2.0;

/// A pair that has been played.
#[derive(Clone, Copy)]
pub(super) struct Trace {
    /// The number of the latest game with it.
    pub latest: usize,
    /// `None` until a round has shown whether it is known.
    memory: Option<Memory>,
}

#[derive(Clone, Copy)]
struct Memory {
    /// The days until the chance to know it has fallen to 90%.
    stability: f64,
    difficulty: f64,
    tested: Moment,
    is_missed: bool,
    /// Whether it has been known on a later day than its last miss.
    has_held: bool,
}

/// From a person's games, the oldest first.
pub(super) fn traces(games: &[&Played]) -> HashMap<Id, Trace> {
    let (fsrs, mut traces) = (Parameters::default(), HashMap::<Id, Trace>::new());
    for (latest, game) in games.iter().enumerate() {
        for &(pair, outcome) in &game.outcomes {
            let before = traces.get(&pair).and_then(|trace| trace.memory);
            let memory = match outcome {
                Outcome::Played => before,
                _ => Some(Memory::after(before, outcome == Outcome::Missed, game.ended, &fsrs)),
            };
            traces.insert(pair, Trace { latest, memory });
        }
    }
    traces
}

impl Memory {
    fn after(before: Option<Self>, is_missed: bool, tested: Moment, fsrs: &Parameters) -> Self {
        let rating = if is_missed { Rating::Again } else { Rating::Good };
        let Some(before @ Self { stability, difficulty, .. }) = before else {
            let (stability, difficulty) =
                (fsrs.init_stability(rating), fsrs.init_difficulty(rating));
            return Self { stability, difficulty, tested, is_missed, has_held: !is_missed };
        };
        let days = (tested.day() - before.tested.day()).max(0);
        let chance = Parameters::forgetting_curve(days.into(), stability);
        let stability = match (days, is_missed) {
            // Knowing it again on the same day says nothing about tomorrow.
            (0, false) => stability,
            (_, false) => fsrs.next_recall_stability(difficulty, stability, chance, rating),
            (_, true) => fsrs.next_forget_stability(difficulty, stability, chance).min(stability),
        };
        let (stability, difficulty) =
            (stability.clamp(0.1, 36_500.0), fsrs.next_difficulty(difficulty, rating));
        Self {
            stability,
            difficulty,
            tested,
            is_missed,
            has_held: !is_missed && (before.has_held || days > 0),
        }
    }
}

impl Trace {
    pub fn is_missed(self) -> bool {
        self.memory.is_some_and(|memory| memory.is_missed)
    }

    pub fn is_known(self) -> bool {
        self.memory.is_some_and(|memory| memory.has_held && memory.stability >= FIRM)
    }

    /// On the day when the chance to know it falls to 90%, and never on the day of its last test.
    pub fn is_due(self, now: Moment) -> bool {
        self.memory.is_some_and(|memory| {
            f64::from(now.day() - memory.tested.day()) >= memory.stability.round().max(1.0)
        })
    }

    /// The chance that it is known now.
    pub fn strength(self, now: Moment) -> f64 {
        self.memory.map_or(0.0, |memory| {
            Parameters::forgetting_curve(now.days_since(memory.tested), memory.stability)
        })
    }
}
