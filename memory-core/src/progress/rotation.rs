//! What changes from one round of a series to the next: the seed, and which pairs of a long list
//! are played. It all follows from the first seed. `docs/formats.md` has the method.

use std::prelude::rust_2024::*;

use crate::pick_pairs;

/// It is so large that the round after a daily deal is no other day's.
const SEED_STEP: u64 = 1_000_000_007;

/// A round of the series that starts with `first_seed`.
#[derive(Clone, Copy)]
pub(super) struct Rotation {
    pub first_seed: u64,
    pub rounds_before: usize,
}

impl Rotation {
    /// The one whose own seed is `seed`.
    pub fn with_seed(seed: u64, rounds_before: usize) -> Self {
        let first_seed = seed.wrapping_sub(SEED_STEP.wrapping_mul(rounds_before as u64));
        Self { first_seed, rounds_before }
    }

    pub fn seed(self) -> u64 {
        self.first_seed.wrapping_add(SEED_STEP.wrapping_mul(self.rounds_before as u64))
    }

    /// The rounds since all pairs of a list had last come up equally often.
    pub fn rounds_since_even(self, listed: usize, pairs: usize) -> usize {
        if listed <= pairs {
            return 0;
        }
        self.rounds_before % (listed / greatest_common_divisor(listed, pairs))
    }

    /// So many `pairs` of a longer list. The rounds go round the shuffled list, and it is shuffled
    /// anew whenever a round starts at its top.
    pub fn pairs_of<T: Clone>(self, list: &[T], pairs: usize) -> Vec<T> {
        let since = self.rounds_since_even(list.len(), pairs);
        let shuffled_in = Self { rounds_before: self.rounds_before - since, ..self };
        let start = (since as u64 * pairs as u64 % list.len() as u64) as usize;

        let mut order: Vec<&T> = list.iter().collect();
        pick_pairs(&mut order, (start + pairs).min(list.len() - 1), shuffled_in.seed());
        order.into_iter().cycle().skip(start).take(pairs).cloned().collect()
    }
}

fn greatest_common_divisor(one: usize, other: usize) -> usize {
    if other == 0 { one } else { greatest_common_divisor(other, one % other) }
}
