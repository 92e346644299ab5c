//! Following a game with perfect memory, to judge each flip by what had been shown.

use alloc::vec;
use alloc::vec::Vec;

use super::{FlipReview, Mistake};
use crate::board::Pos;
use crate::game::{Flip, View};
use crate::strategy::{Knowledge, Reason, Solver, TIE};

pub(super) struct Judge<'a> {
    solver: &'a Solver,
    knowledge: Knowledge,
    /// For each card, the latest turn that showed it.
    seen_on: Vec<u64>,
    /// After the latest event.
    pub outlook: Option<f64>,
}

impl<'a> Judge<'a> {
    pub fn new(solver: &'a Solver, start: View<'_>) -> Self {
        let mut knowledge = Knowledge::new(start.size());
        knowledge.preview(start);
        let outlook = solver.outlook(&knowledge, start);
        Self { solver, knowledge, seen_on: vec![0; start.size().cards()], outlook }
    }

    pub fn review(
        &mut self,
        flip: Flip,
        hinted: bool,
        before: View<'_>,
        after: View<'_>,
    ) -> FlipReview {
        let (pos, turn, player) = (flip.pos(), before.turns() + 1, before.player());
        let cost = self.solver.cost(&self.knowledge, before, pos);
        let mistake = match cost {
            Some(0.0) => None,
            Some(_) => self.mistake(pos, before),
            None => self.missed_mate(pos, before),
        };
        let mate_was_seen = before.turned().any(|hand| self.knowledge.mate(hand).is_some());

        self.knowledge.observe(flip);
        if let Some(index) = before.size().index(pos) {
            self.seen_on[index] = turn;
        }
        // The player's prospects moved by the luck of the flip, less its cost.
        let luck = self.gain(player, before, after).zip(cost).map(|(gain, cost)| gain + cost);
        let luck = luck.map(|luck| if luck.abs() <= TIE { 0.0 } else { luck });
        let (card, outlook) = (flip.card(), self.outlook);
        FlipReview { turn, player, pos, card, cost, luck, outlook, mistake, mate_was_seen, hinted }
    }

    /// Moves on to `after`, and returns how much better that is for `player` than `before`.
    pub fn gain(&mut self, player: usize, before: View<'_>, after: View<'_>) -> Option<f64> {
        let outlook = self.solver.outlook(&self.knowledge, after);
        let fall = core::mem::replace(&mut self.outlook, outlook)? - outlook?;
        Some(match (before.players(), player) {
            (1, _) => fall - (after.turns() - before.turns()) as f64,
            (_, 0) => -fall,
            _ => fall,
        })
    }

    /// Names what was wrong with a flip that had a cost.
    fn mistake(&self, pos: Pos, view: View<'_>) -> Option<Mistake> {
        Some(match self.solver.hint(&self.knowledge, view)?.reason {
            Reason::KnownMate => self.missed_mate(pos, view)?,
            Reason::KnownPair => Mistake::MissedPair { positions: self.knowledge.known_pair()? },
            Reason::Unseen => {
                Mistake::TurnedSeenCard { seen_on: self.seen_on[view.size().index(pos)?] }
            }
            Reason::ShowNoMore => Mistake::ShowedTooMuch,
            Reason::Pass | Reason::PassToEnd => Mistake::MissedPass,
        })
    }

    fn missed_mate(&self, turned: Pos, view: View<'_>) -> Option<Mistake> {
        let hand = view.turned().next()?;
        let pos = self.knowledge.mate(hand).filter(|&mate| mate != turned)?;
        let seen_on = self.seen_on[view.size().index(pos)?];
        Some(Mistake::MissedMate { card: view.card(hand)?.mate(), pos, seen_on })
    }
}
