use alloc::vec::Vec;

use super::judge::Judge;
use super::{Event, Record};
use crate::board::{Card, Pos};
use crate::game::Rules;
use crate::strategy::Solver;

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
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct Review {
    players: usize,
    /// The outlook before the first flip.
    opening: Option<f64>,
    /// And after the last event.
    closing: Option<f64>,
    flips: Vec<FlipReview>,
    hints: [usize; Rules::MAX_PLAYERS],
    /// What each player's skips and resignation cost.
    forgone: [f64; Rules::MAX_PLAYERS],
}

/// One flip in a [`Review`].
#[derive(Clone, Copy, Debug, PartialEq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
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
    /// Whether it was a second flip, with the mate of the first card seen before.
    pub mate_was_seen: bool,
    /// Whether the player had a hint for it.
    pub hinted: bool,
}

/// What a player could have known better.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(rename_all = "snake_case"))]
#[non_exhaustive]
pub enum Mistake {
    /// The mate of the card in hand had been seen, and another card was turned.
    MissedMate {
        /// The mate.
        card: Card,
        /// Where it lay.
        pos: Pos,
        /// The latest turn that had shown it, or 0 if only the [`Sight`](crate::Sight) had.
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
        let mut before = record.start();
        let mut judge = Judge::new(Solver::cover(&mut solver, before.view()), before.view());
        let mut review = Self {
            players: record.rules().players(),
            opening: judge.outlook,
            closing: None,
            flips: Vec::with_capacity(record.flips().len()),
            hints: [0; Rules::MAX_PLAYERS],
            forgone: [0.0; Rules::MAX_PLAYERS],
        };
        let (mut replay, mut hinted) = (record.replaying(), None);
        while let Some(event) = replay.next() {
            let mut after = replay.game().clone();
            after.conceal();
            match event {
                Event::Flip { player, flip } => {
                    let is_hinted = hinted.take() == Some(player);
                    review.flips.push(judge.review(flip, is_hinted, before.view(), after.view()));
                }
                Event::Hint { player } => {
                    review.hints[player] += 1;
                    hinted = Some(player);
                }
                Event::Skip { player } | Event::Resign { player } => {
                    review.forgone[player] -=
                        judge.gain(player, before.view(), after.view()).unwrap_or(0.0);
                }
                Event::Conceal { .. } | Event::PutBack { .. } | Event::EndPreview { .. } => {}
            }
            before = after;
        }
        Self { closing: judge.outlook, ..review }
    }

    pub(super) fn players(&self) -> usize {
        self.players
    }

    /// Every flip, in order.
    pub fn flips(&self) -> &[FlipReview] {
        &self.flips
    }

    /// How many hints a player was given.
    pub fn hints(&self, player: usize) -> usize {
        self.hints.get(player).copied().unwrap_or(0)
    }

    /// Solo: the turns that perfect memory needs on average.
    pub fn par(&self) -> Option<f64> {
        self.opening.filter(|_| self.players == 1)
    }

    /// Solo: the turns still expected under best play, 0 on a cleared board.
    pub fn remaining(&self) -> Option<f64> {
        self.par().and(self.closing)
    }

    /// The sum of a player's costs, with those of skips and resigning; `None` with three or more
    /// players, or for no such player.
    pub fn lost(&self, player: usize) -> Option<f64> {
        Some(self.total(player, |flip| flip.cost)? + self.forgone.get(player)?)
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
