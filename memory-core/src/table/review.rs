use alloc::vec;
use alloc::vec::Vec;

use super::Record;
use crate::board::{Card, Pos};
use crate::game::{Flip, View};
use crate::strategy::{Knowledge, Reason, Solver, TIE};

/// A game judged flip by flip, on what had been shown at the time: how much was play, how much luck.
///
/// Costs and luck are in turns for one player, and in win chance for two. With three or more there
/// are none, and only missed matches are noted. In a solo game, finished or not,
/// `turns + remaining = par + lost - luck`:
///
/// ```
/// use memory_core::{Board, Level, Seat, Table};
///
/// let mut table = Table::new(Board::<4, 4>::from_seed(7), &[Seat::Bot(Level::Easy)], 7)?;
/// while table.play_bot().is_some() {
///     table.conceal();
/// }
/// let review = table.review();
/// let explained = review.par().unwrap() + review.lost(0).unwrap() - review.luck(0).unwrap();
/// assert!((table.view().turns() as f64 - explained).abs() < 1e-9);
/// # Ok::<(), memory_core::TableError>(())
/// ```
#[derive(Clone, Debug, PartialEq)]
pub struct Review {
    players: usize,
    /// The outlook before the first flip.
    opening: Option<f64>,
    flips: Vec<FlipReview>,
}

/// One flip in a [`Review`].
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct FlipReview {
    /// The turn that it belongs to, from 1.
    pub turn: u64,
    /// Who made it, from 0.
    pub player: usize,
    /// The card's place.
    pub pos: Pos,
    /// The card.
    pub card: Card,
    /// The value of the best flip less the value of this one. Never negative.
    pub cost: Option<f64>,
    /// How much better the card turned out for its player than expected.
    pub luck: Option<f64>,
    /// Where the game then stood under best play: the turns still expected alone, or the first
    /// player's win chance in a duel.
    pub outlook: Option<f64>,
    /// What was wrong with it: always there for a flip with a cost, and never for one that cost 0.
    pub mistake: Option<Mistake>,
}

/// What a player could have known better.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Mistake {
    /// The mate of the card in hand had been seen, and another card was turned.
    MissedMate {
        /// The mate.
        card: Card,
        /// Where it lay.
        pos: Pos,
        /// The latest turn that had shown it.
        seen_on: u64,
    },
    /// A fully seen pair was left lying.
    MissedPair {
        /// Where it lay.
        positions: [Pos; 2],
    },
    /// A seen card was turned, where an unseen one was better.
    TurnedSeenCard {
        /// The latest turn that had shown it.
        seen_on: u64,
    },
    /// An unseen second card was turned, where a seen one would have given less away.
    ShowedTooMuch,
    /// Passing was better.
    MissedPass,
}

impl Review {
    /// Reviews a record, with a solver built for the purpose.
    pub fn new(record: &Record) -> Self {
        Self::using(record, None)
    }

    /// Reviews a record with a shared solver, if that covers the game.
    pub fn with_solver(record: &Record, solver: &Solver) -> Self {
        Self::using(record, Some(solver.clone()))
    }

    pub(super) fn using(record: &Record, mut solver: Option<Solver>) -> Self {
        let mut game = record.start();
        let mut judge = Judge {
            solver: Solver::cover(&mut solver, game.view()),
            knowledge: Knowledge::new(game.view().size()),
            seen_on: vec![0; game.view().size().cards()],
        };
        let opening = judge.solver.outlook(&judge.knowledge, game.view());
        let mut flips = Vec::with_capacity(record.flips().len());
        let mut outlook = opening;
        record.walk(|flip, after| {
            let before = core::mem::replace(&mut game, after.clone());
            game.conceal();
            let reviewed = judge.review(flip, before.view(), game.view(), outlook);
            outlook = reviewed.outlook;
            flips.push(reviewed);
        });
        Self { players: record.rules().players(), opening, flips }
    }

    /// Every flip, in order. Two in a row make a turn.
    pub fn flips(&self) -> &[FlipReview] {
        &self.flips
    }

    /// Solo: the turns that perfect memory needs on average.
    pub fn par(&self) -> Option<f64> {
        self.opening.filter(|_| self.players == 1)
    }

    /// Solo: the turns still expected under best play, 0 on a cleared board.
    pub fn remaining(&self) -> Option<f64> {
        self.par().and(self.flips.last().map_or(self.opening, |flip| flip.outlook))
    }

    /// The sum of a player's costs; `None` with three or more players, or for no such player.
    pub fn lost(&self, player: usize) -> Option<f64> {
        self.total(player, |flip| flip.cost)
    }

    /// The sum of the luck of a player's flips; `None` where [`lost`](Self::lost) is.
    pub fn luck(&self, player: usize) -> Option<f64> {
        self.total(player, |flip| flip.luck)
    }

    fn total(&self, player: usize, part: impl Fn(&FlipReview) -> Option<f64>) -> Option<f64> {
        let parts = self.flips.iter().filter(|flip| flip.player == player).filter_map(part);
        // `sum` would give -0 for no flips.
        self.opening
            .filter(|_| player < self.players)
            .map(|_| parts.fold(0.0, |sum, part| sum + part))
    }
}

/// Follows a game with perfect memory.
struct Judge<'a> {
    solver: &'a Solver,
    knowledge: Knowledge,
    /// For each card, the latest turn that showed it.
    seen_on: Vec<u64>,
}

impl Judge<'_> {
    fn review(
        &mut self,
        flip: Flip,
        before: View<'_>,
        after: View<'_>,
        expected: Option<f64>,
    ) -> FlipReview {
        let (pos, turn, player) = (flip.pos(), before.turns() + 1, before.player());
        let cost = self.solver.cost(&self.knowledge, before, pos);
        let mistake = match cost {
            Some(0.0) => None,
            Some(_) => self.mistake(pos, before),
            None => self.missed_mate(pos, before),
        };

        self.knowledge.observe(flip);
        if let Some(index) = before.size().index(pos) {
            self.seen_on[index] = turn;
        }
        let outlook = self.solver.outlook(&self.knowledge, after);

        // The player's prospects moved by the luck of the flip, less its cost.
        let luck = cost.zip(expected).zip(outlook).map(|((cost, expected), outlook)| {
            let gain = match (before.players(), player) {
                (1, _) => expected - outlook - (after.turns() - before.turns()) as f64,
                (_, 0) => outlook - expected,
                _ => expected - outlook,
            };
            if (gain + cost).abs() <= TIE { 0.0 } else { gain + cost }
        });
        FlipReview { turn, player, pos, card: flip.card(), cost, luck, outlook, mistake }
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
