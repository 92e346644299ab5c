use alloc::sync::Arc;
use core::fmt;

use super::situation::{Kind, Pairs, Payoff, Situation, TIE};
use super::values::{Chances, Margins, Turns, standing};
use super::{Hint, Knowledge, Reason};
use crate::board::{Pos, Size};
use crate::game::{Rules, Sight, View};

/// Exact values and best flips for players with perfect memory.
///
/// A clone shares the tables, so one solver serves any number of games and threads.
///
/// ```
/// let solver = memory_core::Solver::new(8)?;
/// assert!((solver.expected_turns(8, 0).unwrap() - 12.392985).abs() < 1e-6);
/// assert!(solver.win_chance(8, 0, 0).unwrap() < 0.5); // on 4 x 4 it is better to go second
/// assert_eq!(solver.expected_turns(9, 0), None);
/// # Ok::<(), memory_core::SolverError>(())
/// ```
#[derive(Clone)]
pub struct Solver {
    max_pairs: usize,
    turns: Arc<Turns>,
    duel: Option<Arc<(Margins, Chances<true>)>>,
    without_extra_turn: Option<Arc<Chances<false>>>,
}

/// Why a [`Solver`] cannot be made.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(rename_all = "snake_case"))]
#[non_exhaustive]
pub enum SolverError {
    /// More pairs than any board holds.
    #[error("the solver handles up to 128 pairs, not {pairs}")]
    TooManyPairs {
        /// The number asked for.
        pairs: usize,
    },
}

/// What a player is after, for [`Solver::best_plan`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Goal {
    /// Solo: the fewest turns.
    Turns,
    /// Duel: the largest margin in pairs.
    Margin,
    /// Duel: the best chance to win.
    Win {
        /// The mover's pairs less the other player's.
        lead: i32,
    },
}

/// How to play a turn when no pair is fully seen. A card whose mate was seen is always matched.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Plan {
    /// Turn two seen cards.
    Pass,
    /// Turn an unseen card, and then a seen one.
    OneUnseen,
    /// Turn an unseen card, and then another.
    TwoUnseen,
}

impl Solver {
    /// A solver for solo games and classic duels of up to `max_pairs`.
    ///
    /// The duel table grows with the cube of `max_pairs`, to 11 MiB. Where there is no duel, use
    /// [`solo`](Self::solo).
    ///
    /// # Errors
    /// If `max_pairs` is above 128.
    pub fn new(max_pairs: usize) -> Result<Self, SolverError> {
        Self::solo(max_pairs).map(Self::with_duel)
    }

    /// A solver without the duel table. Its answer to any question about a duel is `None`.
    ///
    /// # Errors
    /// If `max_pairs` is above 128.
    pub fn solo(max_pairs: usize) -> Result<Self, SolverError> {
        if max_pairs > Size::MAX_PAIRS {
            return Err(SolverError::TooManyPairs { pairs: max_pairs });
        }
        Ok(Self::unchecked_solo(max_pairs))
    }

    /// The least solver for games of up to `max_pairs` under these rules.
    ///
    /// A duel with no extra turn has a table of its own, which only this builds. It serves
    /// [`hint`](Self::hint), [`cost`](Self::cost) and [`outlook`](Self::outlook).
    ///
    /// # Errors
    /// If `max_pairs` is above 128.
    pub fn for_rules(max_pairs: usize, rules: Rules) -> Result<Self, SolverError> {
        Self::solo(max_pairs).map(|solo| solo.covering(rules))
    }

    fn covering(self, rules: Rules) -> Self {
        match (rules.players(), rules.extra_turn()) {
            (2, true) => self.with_duel(),
            (2, false) => {
                Self { without_extra_turn: Some(Arc::new(Chances::new(self.max_pairs))), ..self }
            }
            _ => self,
        }
    }

    fn unchecked_solo(max_pairs: usize) -> Self {
        Self {
            max_pairs,
            turns: Arc::new(Turns::new(max_pairs)),
            duel: None,
            without_extra_turn: None,
        }
    }

    fn with_duel(self) -> Self {
        let tables = (Margins::new(self.max_pairs), Chances::new(self.max_pairs));
        Self { duel: Some(Arc::new(tables)), ..self }
    }

    /// The solver in `slot`, which is first replaced by the least one that covers the game in
    /// `view` unless it does so already.
    pub(crate) fn cover<'a>(slot: &'a mut Option<Self>, view: View<'_>) -> &'a Self {
        let (pairs, rules) = (view.size().pairs(), view.rules());
        let lacks_table = |held: &Self| match rules.extra_turn() {
            true => held.duel.is_none(),
            false => held.without_extra_turn.is_none(),
        };
        slot.take_if(|held| held.max_pairs < pairs || (rules.players() == 2 && lacks_table(held)));
        slot.get_or_insert_with(|| Self::unchecked_solo(pairs).covering(rules))
    }

    pub(crate) fn par(size: Size, sight: Sight) -> f64 {
        match sight {
            Sight::Hidden => Turns::new(size.pairs()).get(Pairs::new(size.pairs(), 0)),
            Sight::Preview | Sight::Open => size.pairs() as f64,
        }
    }

    fn pairs(&self, pairs: usize, half_seen: usize) -> Option<Pairs> {
        (pairs <= self.max_pairs && half_seen <= pairs).then(|| Pairs::new(pairs, half_seen))
    }

    /// Solo: the turns left under best play, with `pairs` left and `half_seen` among them.
    ///
    /// Like the other answers, it is `None` past `max_pairs` or with `half_seen > pairs`.
    pub fn expected_turns(&self, pairs: usize, half_seen: usize) -> Option<f64> {
        Some(self.turns.get(self.pairs(pairs, half_seen)?))
    }

    /// Duel: the pairs that the mover gains on the other player when both play for margin.
    pub fn expected_margin(&self, pairs: usize, half_seen: usize) -> Option<f64> {
        Some(self.duel.as_ref()?.0.get(self.pairs(pairs, half_seen)?, 0))
    }

    /// Duel: the mover's chance when both play to win. A draw counts half, and any lead is allowed.
    pub fn win_chance(&self, pairs: usize, half_seen: usize, lead: i32) -> Option<f64> {
        Some(self.chances()?.get(self.pairs(pairs, half_seen)?, lead))
    }

    fn chances(&self) -> Option<&Chances<true>> {
        Some(&self.duel.as_ref()?.1)
    }

    /// The best way to play a turn far from the stall limit; also `None` with no pairs left.
    pub fn best_plan(&self, goal: Goal, pairs: usize, half_seen: usize) -> Option<Plan> {
        let pairs = self.pairs(pairs, half_seen)?;
        let start = |lead| Situation { pairs, hand: None, lead, idle_turns_left: Some(u32::MAX) };
        match goal {
            Goal::Turns => plan(start(0), &*self.turns),
            Goal::Margin => plan(start(0), &self.duel.as_ref()?.0),
            // Any lead that fits no `i16` is decided already, and adding to it could overflow.
            Goal::Win { lead } => {
                plan(start(lead.clamp(i16::MIN.into(), i16::MAX.into())), self.chances()?)
            }
        }
    }

    /// The best flip in a game, and why: for the fewest turns alone, and for the best chance to win
    /// in a duel, the stall limit counted in. With three or more players it is the solo strategy,
    /// which is unproven there.
    ///
    /// `None` if no flip is legal, if `knowledge` has not followed this game, or in a duel that
    /// this solver does not cover.
    pub fn hint(&self, knowledge: &Knowledge, view: View<'_>) -> Option<Hint> {
        let knowledge = &knowledge.following(view)?;
        let (kind, reason) = match view.players() {
            2 => self.duel_flip(knowledge, view)?,
            _ => knowledge.situation(view).map(|_| knowledge.solo_flip())?,
        };
        let pos = knowledge.earliest(kind).filter(|&pos| view.is_legal(pos))?;
        Some(Hint { pos, reason })
    }

    pub(super) fn duel_flip(
        &self,
        knowledge: &Knowledge,
        view: View<'_>,
    ) -> Option<(Kind, Reason)> {
        let (situation, payoff) = self.judge(knowledge, view)?;
        let kind = situation.best(payoff)?.0;
        // A seen first card is explained by the second card that it prepares.
        let second = match situation.hand {
            None if kind != Kind::Unseen => situation.holding(kind).best(payoff)?.0,
            _ => kind,
        };
        Some((kind, Reason::of(situation, second)))
    }

    /// What flipping `pos` would give up against the best flip: turns alone, or win chance in a
    /// duel. It is never negative, and exactly 0 for a best flip.
    ///
    /// `None` with three or more players, if `pos` is not legal, if `knowledge` has not followed
    /// this game, or if this solver does not cover it.
    pub fn cost(&self, knowledge: &Knowledge, view: View<'_>, pos: Pos) -> Option<f64> {
        let knowledge = &knowledge.following(view)?;
        let kind = knowledge.kind(pos).filter(|_| view.is_legal(pos))?;
        let (situation, payoff) = self.judge(knowledge, view)?;
        let cost = situation.best_value(payoff) - situation.value(kind, payoff)?;
        Some(if cost <= TIE { 0.0 } else { cost })
    }

    /// Where a game stands under best play from here on: the turns still expected alone, or in a
    /// duel the chance that player 0 wins, a draw counting half.
    ///
    /// `None` with three or more players, if `knowledge` has not followed this game, or if this
    /// solver does not cover it.
    ///
    /// ```
    /// use memory_core::{Board, Game, Knowledge, Rules, Size, Solver};
    ///
    /// let rules = Rules::default().with_players(2)?.with_extra_turn(false);
    /// let game = Game::with_rules(Board::<4, 4>::from_seed(7), rules);
    /// let chance = Solver::for_rules(8, rules)?.outlook(&Knowledge::new(Size::CLASSIC), game.view());
    /// assert!((chance.unwrap() - 0.511031).abs() < 1e-6);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn outlook(&self, knowledge: &Knowledge, view: View<'_>) -> Option<f64> {
        let (situation, payoff) = self.judge(&knowledge.following(view)?, view)?;
        Some(match (view.players(), view.ending(), view.next_player()) {
            (1, ..) if view.pairs_left() == 0 => 0.0,
            (1, ..) => -situation.best_value(payoff),
            (_, Some(_), _) => standing(view.winners().map(|player| 1 - 2 * player as i32).sum()),
            (_, None, 0) => situation.best_value(payoff),
            (_, None, _) => 1.0 - situation.best_value(payoff),
        })
    }

    /// The situation of whoever flips next, and the table that values it under the game's rules.
    fn judge(&self, knowledge: &Knowledge, view: View<'_>) -> Option<(Situation, &dyn Payoff)> {
        let (pairs, hand) =
            knowledge.situation(view).filter(|_| view.pairs_left() <= self.max_pairs)?;
        let (lead, payoff): (_, &dyn Payoff) = match *view.scores() {
            [_] => (0, &*self.turns),
            [first, second] => {
                let lead =
                    (i32::from(first) - i32::from(second)) * (1 - 2 * view.next_player() as i32);
                (
                    lead,
                    if view.rules().extra_turn() {
                        self.chances()?
                    } else {
                        self.without_extra_turn.as_deref()?
                    },
                )
            }
            _ => return None,
        };
        Some((
            Situation { pairs, hand, lead, idle_turns_left: Some(view.idle_turns_left()) },
            payoff,
        ))
    }
}

fn plan(start: Situation, payoff: &impl Payoff) -> Option<Plan> {
    Some(match start.best(payoff)?.0 {
        Kind::Unseen if start.pairs.unseen == 0 => Plan::OneUnseen,
        Kind::Unseen => match start.holding(Kind::Unseen).best(payoff)?.0 {
            Kind::Unseen => Plan::TwoUnseen,
            Kind::Pair | Kind::Seen => Plan::OneUnseen,
        },
        Kind::Pair | Kind::Seen => Plan::Pass,
    })
}

impl fmt::Debug for Solver {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Solver")
            .field("max_pairs", &self.max_pairs)
            .field("duel", &self.duel.is_some())
            .finish_non_exhaustive()
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::board::Board;
    use crate::game::{Game, Rules};

    #[test]
    fn a_solver_that_covers_the_game_is_shared_and_not_built_again() {
        for (players, shared) in [(1, Solver::solo(8)), (1, Solver::new(9)), (2, Solver::new(8))] {
            let (rules, shared) =
                (Rules::default().with_players(players).unwrap(), shared.unwrap());
            let game = Game::with_rules(Board::<4, 4>::from_seed(0), rules);
            assert!(Arc::ptr_eq(
                &Solver::cover(&mut Some(shared.clone()), game.view()).turns,
                &shared.turns
            ));
        }
    }
}
