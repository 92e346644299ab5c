//! What the test suites share.

mod seeded;

use memory_core::rand::SeedableRng;
use memory_core::rand_chacha::ChaCha8Rng;
use memory_core::{AnyBoard, DynBoard, Pos, Rules, Sight, Size};
use proptest::prelude::*;

pub use seeded::seeded;

pub fn rng(seed: u64) -> ChaCha8Rng {
    ChaCha8Rng::seed_from_u64(seed)
}

/// Column and row from 1, as a player would say it.
pub fn at(col: usize, row: usize) -> Pos {
    Pos { col: col - 1, row: row - 1 }
}

/// Every mix of house rules, for one player.
pub fn all_house_rules() -> Vec<Rules> {
    let with = |sight| {
        [true, false].map(|extra| Rules::default().with_sight(sight).with_extra_turn(extra))
    };
    [Sight::Hidden, Sight::Preview, Sight::Open].map(with).concat()
}

pub fn house_rules() -> impl Strategy<Value = Rules> {
    prop_oneof![Just(Rules::default()), prop::sample::select(all_house_rules())]
}

/// Any deal of up to `most_pairs`, in any shape.
pub fn boards(most_pairs: usize) -> impl Strategy<Value = DynBoard> {
    (1..=most_pairs, any::<prop::sample::Index>(), any::<u64>()).prop_map(|(pairs, shape, seed)| {
        let cards = 2 * pairs;
        let heights: Vec<usize> = (1..=cards).filter(|rows| cards % rows == 0).collect();
        let rows = *shape.get(&heights);
        DynBoard::from_seed(Size::new(rows, cards / rows).unwrap(), seed)
    })
}

/// `board` with the cards at `hidden` each moved on to the next such place.
pub fn redealt(board: &impl AnyBoard, hidden: impl Fn(Pos) -> bool) -> DynBoard {
    let size = board.size();
    let places: Vec<usize> =
        size.positions().filter(|&pos| hidden(pos)).map(|pos| size.index(pos).unwrap()).collect();
    let mut cards = board.cards().to_vec();
    for pair in places.windows(2) {
        cards.swap(pair[0], pair[1]);
    }
    DynBoard::from_cards(size, &cards).unwrap()
}
