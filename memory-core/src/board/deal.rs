//! Putting cards in order, for both kinds of board.
//!
//! Every draw here is part of the promise that a seed keeps its deal. The method is written down in
//! `docs/formats.md` and pinned by `tests/data/deals.txt`.

use rand::{Rng, SeedableRng};
use rand_chacha::ChaCha8Rng;

use super::{BoardError, Card, Size, Twin};

/// One word serves several draws while their outcomes together stay below this, so that fewer than
/// one word in 256 is rejected.
const OUTCOMES_A_WORD: u64 = 1 << 56;

/// A sound generator is never rejected this often in a row. One that is stuck must not hang us.
const MOST_REJECTIONS: usize = 32;

/// A random fraction of 2^64, from which whole numbers are read off like digits.
struct Word {
    bits: u64,
    /// The product of the bounds so far. With it, no draw has to wait for the one before.
    used: u64,
}

impl Word {
    /// A word that is unbiased for draws whose bounds multiply to `outcomes`.
    #[inline]
    fn fair_for(outcomes: u64, rng: &mut (impl Rng + ?Sized)) -> Self {
        let word = rng.next_u64();
        // This test only spares the division: 2^64 mod `outcomes` is below `outcomes`.
        if word.wrapping_mul(outcomes) >= outcomes {
            return Self { bits: word, used: 1 };
        }
        Self { bits: Self::unless_biased(word, outcomes, rng), used: 1 }
    }

    #[cold]
    fn unless_biased(mut word: u64, outcomes: u64, rng: &mut (impl Rng + ?Sized)) -> u64 {
        let biased = outcomes.wrapping_neg() % outcomes;
        for _ in 0..MOST_REJECTIONS {
            if word.wrapping_mul(outcomes) >= biased {
                break;
            }
            word = rng.next_u64();
        }
        word
    }

    #[inline]
    fn draw_below(&mut self, bound: usize) -> usize {
        let rest = self.bits.wrapping_mul(self.used);
        self.used = self.used.wrapping_mul(bound as u64);
        ((u128::from(rest) * bound as u128) >> 64) as usize
    }
}

/// The draws of a shuffle that share one word.
#[derive(Clone, Copy)]
struct Run {
    outcomes: u64,
    draws: u8,
}

impl Run {
    /// By the number of cards that are left. On a small `Board`, the compiler looks it up.
    const STARTING_AT: &[Self; Size::MAX_CARDS + 1] = &{
        let mut runs = [Self { outcomes: 1, draws: 0 }; Size::MAX_CARDS + 1];
        let mut left = 0;
        while left < runs.len() {
            runs[left] = Self::longest(left as u64);
            left += 1;
        }
        runs
    };

    const fn longest(mut bound: u64) -> Self {
        let mut run = Self { outcomes: 1, draws: 0 };
        while bound > 1 && run.outcomes * bound < OUTCOMES_A_WORD {
            run.outcomes *= bound;
            run.draws += 1;
            bound -= 1;
        }
        run
    }
}

#[inline]
fn sort(cards: &mut [Card]) {
    for (rank, card) in cards.iter_mut().enumerate() {
        *card = Card::from_rank(rank as u8);
    }
}

/// Fisher-Yates, from the last card down.
#[inline(always)]
pub(super) fn shuffle(cards: &mut [Card], rng: &mut (impl Rng + ?Sized)) {
    sort(cards);
    // Up to 18 cards take just this one run, which the compiler unrolls for a `Board`.
    let mut left = shuffle_run(cards, rng);
    while left > 1 {
        left = shuffle_run(&mut cards[..left], rng);
    }
}

/// Settles as many of the last cards as one word serves, and returns how many are left.
#[inline(always)]
fn shuffle_run(cards: &mut [Card], rng: &mut (impl Rng + ?Sized)) -> usize {
    let Run { outcomes, draws } = Run::STARTING_AT[cards.len()];
    let left = cards.len() - usize::from(draws);
    let mut word = Word::fair_for(outcomes, rng);
    for last in (left..cards.len()).rev() {
        cards.swap(last, word.draw_below(last + 1));
    }
    left
}

/// A card may be swapped with itself. Otherwise the number of swaps would fix the deal's parity.
pub(super) fn swap_at_random(cards: &mut [Card], rng: &mut (impl Rng + ?Sized), swaps: u32) {
    sort(cards);
    for _ in 0..swaps {
        swap_once(cards, rng);
    }
}

#[inline]
pub(crate) fn swap_once(cards: &mut [Card], rng: &mut (impl Rng + ?Sized)) {
    let count = cards.len();
    let mut word = Word::fair_for((count as u64).pow(2), rng);
    cards.swap(word.draw_below(count), word.draw_below(count));
}

/// Picks `pairs` entries of a host's list of faces for one game, or all of them if it has no more.
///
/// Every choice is equally likely, and a seed keeps its choice in every release. The choice is
/// independent of the deal from the same seed. The entries are moved to the front of `list`.
///
/// ```
/// let mut words = [["dog", "Hund"], ["bear", "Bär"], ["foot", "Fuß"], ["door", "Tür"]];
/// assert_eq!(memory_core::pick_pairs(&mut words, 2, 7).len(), 2);
/// ```
pub fn pick_pairs<T>(list: &mut [T], pairs: usize, seed: u64) -> &[T] {
    if list.len() <= pairs {
        return list;
    }
    let mut rng = ChaCha8Rng::seed_from_u64(seed);
    rng.set_stream(1);
    for picked in 0..pairs {
        let left = list.len() - picked;
        list.swap(picked, picked + Word::fair_for(left as u64, &mut rng).draw_below(left));
    }
    &list[..pairs]
}

/// Fills `cards` from as many labels. Of two equal labels the earlier becomes twin A.
pub(super) fn lay_out(cards: &mut [Card], labels: &[u8]) -> Result<(), BoardError> {
    let pairs = cards.len() / 2;
    let mut laid = [0_u8; Size::MAX_PAIRS];
    for (card, &label) in cards.iter_mut().zip(labels) {
        check_label(label, pairs)?;
        let laid = &mut laid[usize::from(label) - 1];
        *card = match *laid {
            0 => Card::new(label, Twin::A)?,
            1 => Card::new(label, Twin::B)?,
            _ => return Err(BoardError::LabelRepeated { label }),
        };
        *laid += 1;
    }
    Ok(())
}

/// With every label in range and no card twice, each pair is bound to be whole.
pub(super) fn check(cards: &[Card]) -> Result<(), BoardError> {
    let mut present = [false; Size::MAX_CARDS];
    for &card in cards {
        check_label(card.label(), cards.len() / 2)?;
        if core::mem::replace(&mut present[card.rank()], true) {
            return Err(BoardError::CardRepeated { card });
        }
    }
    Ok(())
}

fn check_label(label: u8, pairs: usize) -> Result<(), BoardError> {
    if (1..=pairs).contains(&label.into()) {
        Ok(())
    } else {
        Err(BoardError::LabelOutOfRange { label, pairs })
    }
}
