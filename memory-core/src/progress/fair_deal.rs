//! Whether a deal was shuffled well enough to set a record.

use std::prelude::rust_2024::*;

use rand::SeedableRng;
use rand_chacha::ChaCha8Rng;

use super::{Cards, Settings};
use crate::board::swap_once;
use crate::sitting::Sitting;
use crate::{AnyBoard, Card, DynBoard, Size};

/// Random swaps mix `n` cards in about `n ln(n) / 2` steps. This is two to three times that.
fn enough_swaps(size: Size) -> u32 {
    size.cards() as u32 * size.cards().ilog2()
}

/// `None` if they ask for the usual shuffle, which the game itself proves.
pub(super) fn by_settings(settings: &Settings, size: Size) -> Option<bool> {
    if settings.cards() == Cards::Study {
        None
    } else if settings.layout().is_some() {
        Some(false)
    } else {
        settings.swaps().map(|swaps| swaps >= enough_swaps(size))
    }
}

/// For a game whose settings are not known. A deal that a host shuffled in its own way passes,
/// unless by chance it looks like a layout: one in 256 does on 4 x 4.
pub(super) fn by_its_cards(game: &Sitting) -> bool {
    let board = game.table().record().board();
    let seed = game.table().seed();
    if game.is_study() || *board == DynBoard::from_seed(board.size(), seed) {
        return true;
    }
    !is_like_a_layout(board) && !is_barely_swapped(board, seed)
}

/// In a layout, twin A of every pair comes first.
fn is_like_a_layout(board: &DynBoard) -> bool {
    let labels: Vec<u8> = board.cards().iter().map(|card| card.label()).collect();
    DynBoard::from_labels(board.size(), &labels).as_ref() == Ok(board)
}

fn is_barely_swapped(board: &DynBoard, seed: u64) -> bool {
    let mut rng = ChaCha8Rng::seed_from_u64(seed);
    let mut cards: Vec<Card> = board.cards().to_vec();
    cards.sort_unstable();
    (1..enough_swaps(board.size())).any(|_| {
        swap_once(&mut cards, &mut rng);
        cards == board.cards()
    })
}
