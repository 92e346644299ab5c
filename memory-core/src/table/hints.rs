//! A hint for a game, now or at any point of its record.

use alloc::vec;
use alloc::vec::Vec;

use super::{Mistake, Review, Table};
use crate::board::{DynBoard, Pos};
use crate::game::Game;
use crate::strategy::{Hint, Knowledge, Solver};

/// The best flip for whoever flips next, also while a miss shows.
pub(super) fn hint_in(
    game: &Game<DynBoard>,
    knowledge: &Knowledge,
    solver: &mut Option<Solver>,
) -> Option<Hint> {
    let mut game = game.clone();
    game.conceal();
    Solver::cover(solver, game.view()).hint(knowledge, game.view())
}

impl Table {
    /// What should have been turned in place of the flip at `index` in this table's `review`: one
    /// card, or the two of a pair or a pass. It is empty unless that flip was a mistake.
    pub fn better_cards(&self, review: &Review, index: usize) -> Vec<Pos> {
        match review.flips().get(index).and_then(|flip| flip.mistake) {
            None => Vec::new(),
            Some(Mistake::MissedMate { pos, .. }) => vec![pos],
            Some(Mistake::MissedPair { positions }) => positions.to_vec(),
            Some(Mistake::MissedPass) => self.rewound(index).pass(),
            Some(_) => self.rewound(index).hint().map(|hint| hint.pos).into_iter().collect(),
        }
    }
}

#[cfg(feature = "progress")]
impl super::Record {
    /// The hints that were given, in order. `solver` is built if need be, and kept for the next record.
    pub(crate) fn hints(&self, solver: &mut Option<Solver>) -> Vec<Hint> {
        use super::Event;

        let mut hints = Vec::new();
        if !self.has_hints() {
            return hints;
        }
        let mut replay = self.replaying();
        let mut knowledge = Knowledge::new(replay.game().view().size());
        knowledge.preview(replay.game().view());
        while let Some(event) = replay.next() {
            match event {
                Event::Flip { flip, .. } => knowledge.observe(flip),
                Event::Hint { .. } => hints.extend(hint_in(replay.game(), &knowledge, solver)),
                _ => {}
            }
        }
        hints
    }
}
