use std::collections::HashMap;

use super::history::Who;
use super::{History, PersonId};
use crate::{Size, Stars};

/// The [`Stars`] that one person has earned. Rounds of study earn none.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct StarChart {
    total: usize,
    bests: HashMap<Size, u8>,
}

impl StarChart {
    pub(super) fn add(&mut self, size: Size, stars: Stars) {
        self.total += usize::from(stars.count());
        let best = self.bests.entry(size).or_default();
        *best = stars.count().max(*best);
    }

    /// Those of all their games.
    pub fn total(&self) -> usize {
        self.total
    }

    /// The most for one game on a board of this size; 0 if they have finished none.
    pub fn best(&self, size: Size) -> u8 {
        self.bests.get(&size).copied().unwrap_or(0)
    }

    /// The sizes on which they have earned any, in no order.
    pub fn sizes(&self) -> impl Iterator<Item = Size> {
        self.bests.keys().copied()
    }
}

impl History {
    /// The stars of one person.
    pub fn stars_of(&self, person: PersonId) -> StarChart {
        self.career(&Who::Id(person)).map(|career| career.stars.clone()).unwrap_or_default()
    }
}
