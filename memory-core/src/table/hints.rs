//! A hint for a game, now or at any point of its record.

use crate::board::DynBoard;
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

#[cfg(feature = "progress")]
impl super::Record {
    /// The hints that were given, in order. `solver` is built if need be, and kept for the next record.
    pub(crate) fn hints(&self, solver: &mut Option<Solver>) -> alloc::vec::Vec<Hint> {
        use super::Event;

        let mut hints = alloc::vec::Vec::new();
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
