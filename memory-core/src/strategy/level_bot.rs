use super::mind::{Forgetting, Mind};
use super::recent::Recent;
use super::{Bot, Level, Reason, Recall, RecallBot, Solver};
use crate::board::{Pos, Size};
use crate::game::{Flip, View};

/// The built-in [`Bot`] of a [`Level`], for one game.
///
/// Its choice depends on the seed, the seat and the flips so far, and on nothing else. The seed may
/// be that of the deal: the two draw from unrelated streams.
#[derive(Clone, Debug)]
pub struct LevelBot {
    mind: Mind,
    solver: Option<Solver>,
}

impl LevelBot {
    /// A bot that plays as player `seat` on a board of this size, from the first flip on.
    #[inline]
    pub fn new(level: Level, size: Size, seat: usize, seed: u64) -> Self {
        let mut bot = Self { mind: Mind::new(size, seat, seed), solver: None };
        if let Some(cards) = level.memory(size) {
            bot.mind.forgetting = Forgetting::AllBut(Recent::new(cards));
        }
        bot
    }

    /// A [`RecallBot`] in the shape that a table seats.
    pub(crate) fn recalling(recall: Recall, size: Size, seat: usize, seed: u64) -> Self {
        Self { mind: RecallBot::new(recall, size, seat, seed).0, solver: None }
    }

    /// Shares a solver. Without one that covers the game, `Perfect` builds its own at its first flip
    /// of a duel. No other level or game needs one.
    #[must_use]
    pub fn with_solver(mut self, solver: &Solver) -> Self {
        self.solver = Some(solver.clone());
        self
    }

    /// Its flip and why, with the solver that its table keeps.
    pub(crate) fn decide(
        &mut self,
        view: View<'_>,
        solver: &mut Option<Solver>,
    ) -> Option<(Pos, Reason)> {
        decide(&mut self.mind, view, solver)
    }
}

#[inline(always)]
fn decide(mind: &mut Mind, view: View<'_>, solver: &mut Option<Solver>) -> Option<(Pos, Reason)> {
    mind.catch_up(view);
    if view.players() == 2 && mind.is_perfect() {
        return decide_in_a_duel(mind, view.rebuilt(), solver);
    }
    mind.choose(view, None)
}

fn decide_in_a_duel(
    mind: &Mind,
    view: View<'_>,
    solver: &mut Option<Solver>,
) -> Option<(Pos, Reason)> {
    mind.choose(view, Solver::cover(solver, view).duel_flip(&mind.knowledge, view))
}

impl Bot for LevelBot {
    fn preview(&mut self, view: View<'_>) {
        self.mind.preview(view);
    }

    #[inline(always)]
    fn observe(&mut self, flip: Flip) {
        self.mind.observe(flip);
    }

    #[inline(always)]
    fn choose(&mut self, view: View<'_>) -> Option<Pos> {
        decide(&mut self.mind, view, &mut self.solver).map(|(pos, _)| pos)
    }
}
