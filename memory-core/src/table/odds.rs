use super::Table;
use crate::board::Pos;
use crate::strategy::Solver;

/// In a duel, the chance to win after each kind of card that may be turned next, if both play
/// perfectly from then on. A draw counts half. A kind of which there is no card has none.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Odds {
    /// A card of a fully seen pair; with a card in hand, its mate.
    pub pair: Option<f64>,
    /// A card that was never shown.
    pub unseen: Option<f64>,
    /// Any other card.
    pub seen: Option<f64>,
}

impl Table {
    /// The odds of whoever flips next, also while a miss shows; `None` unless this is a duel that is
    /// not over.
    ///
    /// ```
    /// use memory_core::{Board, Level, Seat, Table};
    ///
    /// let table = Table::new(Board::<2, 2>::from_seed(7), &[Seat::Person, Seat::Bot(Level::Perfect)], 7)?;
    /// let odds = table.odds().unwrap();
    /// assert!((odds.unseen.unwrap() - 1.0 / 3.0).abs() < 1e-9);
    /// assert_eq!((odds.pair, odds.seen), (None, None));
    /// # Ok::<(), memory_core::TableError>(())
    /// ```
    pub fn odds(&self) -> Option<Odds> {
        let mut game = self.game().clone();
        game.conceal();
        let view = game.view();
        if view.players() != 2 || game.is_over() {
            return None;
        }
        let knowledge = self.knowledge();
        let mut solver = self.solver().cloned();
        let solver = Solver::cover(&mut solver, view);
        let outlook = solver.outlook(knowledge, view)?;
        let best = if view.player() == 0 { outlook } else { 1.0 - outlook };

        let makes_a_pair = |pos: Pos| match view.turned().next() {
            Some(hand) => knowledge.mate(hand) == Some(pos),
            None => knowledge.mate(pos).is_some(),
        };
        let mut odds = Odds { pair: None, unseen: None, seen: None };
        for pos in view.legal_flips() {
            let kind = match knowledge.is_seen(pos) {
                true if makes_a_pair(pos) => &mut odds.pair,
                true => &mut odds.seen,
                false => &mut odds.unseen,
            };
            if kind.is_none() {
                *kind = solver.cost(knowledge, view, pos).map(|cost| (best - cost).clamp(0.0, 1.0));
            }
        }
        Some(odds)
    }
}
