use super::recent::Recent;
use super::{Knowledge, Level, Reason, Solver};
use crate::board::{Pos, Size};
use crate::game::{Flip, View};

/// A player that is a program. It is given only flips and views, so it cannot peek.
///
/// ```
/// use memory_core::{Board, Bot, Game, Level, LevelBot, Size};
///
/// let mut game = Game::new(Board::<4, 4>::from_seed(7));
/// let mut bot: Box<dyn Bot> = Box::new(LevelBot::new(Level::Hard, Size::CLASSIC, 0, 7));
/// while let Some(pos) = bot.choose(game.view()) {
///     bot.observe(game.flip(pos)?);
///     game.conceal();
/// }
/// assert!(game.is_over());
/// # Ok::<(), memory_core::FlipError>(())
/// ```
pub trait Bot {
    /// Is told of every flip by every player, its own too, in order.
    fn observe(&mut self, flip: Flip);

    /// Picks a legal card; `None` only when there is none.
    fn choose(&mut self, view: View<'_>) -> Option<Pos>;
}

/// The built-in [`Bot`] of a [`Level`], for one game.
///
/// Its choice depends on the seed, the seat and the flips so far, and on nothing else. The seed may
/// be that of the deal: the two draw from unrelated streams.
#[derive(Clone, Debug)]
pub struct LevelBot {
    knowledge: Knowledge,
    /// `None` for a perfect memory.
    recent: Option<Recent>,
    solver: Option<Solver>,
    /// Rolled at each flip observed, and not when choosing, so replaying the flips restores a bot.
    dice: u64,
}

impl LevelBot {
    /// A bot that plays as player `seat` on a board of this size, from the first flip on.
    #[inline]
    pub fn new(level: Level, size: Size, seat: usize, seed: u64) -> Self {
        Self {
            knowledge: Knowledge::new(size),
            recent: level.memory(size).map(Recent::new),
            solver: None,
            dice: scramble(scramble(seed).wrapping_add(seat as u64)),
        }
    }

    /// Shares a solver. Without one that covers the game, `Perfect` builds its own at its first flip
    /// of a duel. No other level or game needs one.
    #[must_use]
    pub fn with_solver(mut self, solver: &Solver) -> Self {
        self.solver = Some(solver.clone());
        self
    }

    #[inline]
    pub(crate) fn needs_solver(&self, view: View<'_>) -> bool {
        self.recent.is_none() && view.players() == 2
    }

    /// Its flip and why. `solver` must cover the game if it [needs one](Self::needs_solver).
    #[inline(always)]
    pub(crate) fn decide(&self, view: View<'_>, solver: Option<&Solver>) -> Option<(Pos, Reason)> {
        let (kind, reason) = solver
            .filter(|_| self.needs_solver(view))
            .and_then(|solver| solver.duel_flip(&self.knowledge, view))
            .unwrap_or_else(|| self.knowledge.solo_flip());
        let at_random = |cards: &[u8]| {
            let slot = (u128::from(self.dice) * cards.len() as u128) >> 64;
            cards.get(slot as usize).copied()
        };
        // The view's size is a constant for a `Board`, which spares a division.
        match self.knowledge.pick(kind, at_random).map(|card| view.size().pos(card)) {
            Some(pos) if view.is_legal(pos) => Some((pos, reason)),
            // A host that left flips out still gets a legal one.
            _ => view.legal_flips().next().map(|pos| (pos, Reason::Unseen)),
        }
    }
}

impl Bot for LevelBot {
    #[inline(always)]
    fn observe(&mut self, flip: Flip) {
        self.dice = scramble(self.dice);
        self.knowledge.observe(flip);
        if let Some(recent) = &mut self.recent {
            recent.follow(flip, &mut self.knowledge);
        }
    }

    #[inline(always)]
    fn choose(&mut self, view: View<'_>) -> Option<Pos> {
        if self.needs_solver(view) {
            Solver::cover(&mut self.solver, view);
        }
        self.decide(view, self.solver.as_ref()).map(|(pos, _)| pos)
    }
}

/// One step of SplitMix64 (Steele, Lea and Flood, 2014).
#[inline]
fn scramble(mut bits: u64) -> u64 {
    bits = bits.wrapping_add(0x9e37_79b9_7f4a_7c15);
    bits = (bits ^ (bits >> 30)).wrapping_mul(0xbf58_476d_1ce4_e5b9);
    bits = (bits ^ (bits >> 27)).wrapping_mul(0x94d0_49bb_1331_11eb);
    bits ^ (bits >> 31)
}

#[cfg(test)]
mod tests {
    #[test]
    fn the_dice_are_splitmix64() {
        assert_eq!(super::scramble(0), 0xe220_a839_7b1d_cdaf);
    }
}
