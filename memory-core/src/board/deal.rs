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
struct Word(u64);

impl Word {
    /// A word that is unbiased for draws whose bounds multiply to `outcomes`.
    #[inline]
    fn fair_for(outcomes: u64, rng: &mut (impl Rng + ?Sized)) -> Self {
        let mut word = rng.next_u64();
        for _ in 0..MOST_REJECTIONS {
            let rest = word.wrapping_mul(outcomes);
            // The first test only spares the division: 2^64 mod `outcomes` is below `outcomes`.
            if rest >= outcomes || rest >= outcomes.wrapping_neg() % outcomes {
                break;
            }
            word = rng.next_u64();
        }
        Self(word)
    }

    #[inline]
    fn draw_below(&mut self, bound: usize) -> usize {
        let product = u128::from(self.0) * bound as u128;
        self.0 = product as u64;
        (product >> 64) as usize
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
    let mut left = cards.len();
    while left > 1 {
        let (mut outcomes, mut left_after) = (1, left);
        while left_after > 1 && outcomes * (left_after as u64) < OUTCOMES_A_WORD {
            outcomes *= left_after as u64;
            left_after -= 1;
        }
        let mut word = Word::fair_for(outcomes, rng);
        while left > left_after {
            cards.swap(left - 1, word.draw_below(left));
            left -= 1;
        }
    }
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
