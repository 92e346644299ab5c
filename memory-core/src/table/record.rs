use alloc::vec::Vec;

use crate::board::{AnyBoard, DynBoard, Pos};
use crate::game::{Flip, FlipError, Game, Rules};

/// The cards, the rules and the flips of one game, finished or not. It holds only legal flips.
///
/// ```
/// use memory_core::{Board, Phase, Pos, Record, Rules};
///
/// let flips = [Pos { col: 0, row: 0 }, Pos { col: 1, row: 0 }];
/// let record = Record::new(Board::from_labels([[1, 2], [2, 1]])?, Rules::default(), flips)?;
/// assert_eq!(record.replay().view().phase(), Phase::MissShowing);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Record {
    board: DynBoard,
    rules: Rules,
    /// Each card by its index in reading order.
    flips: Vec<u8>,
}

/// Why flips make no [`Record`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum RecordError {
    /// The rules refuse one of the flips.
    #[error("flip {number} is impossible: {cause}")]
    IllegalFlip {
        /// Which flip, from 1.
        number: usize,
        /// Why it was refused.
        cause: FlipError,
    },
}

impl Record {
    /// The record of these flips on this board. Each miss is concealed before the next flip.
    ///
    /// # Errors
    /// If the rules refuse a flip.
    pub fn new(
        board: impl AnyBoard,
        rules: Rules,
        flips: impl IntoIterator<Item = Pos>,
    ) -> Result<Self, RecordError> {
        let mut record = Self::blank(board.into(), rules);
        let mut game = record.start();
        for (pos, number) in flips.into_iter().zip(1..) {
            let flip =
                play(&mut game, pos).map_err(|cause| RecordError::IllegalFlip { number, cause })?;
            record.push(flip);
        }
        Ok(record)
    }

    pub(super) fn blank(board: DynBoard, rules: Rules) -> Self {
        // With the limit spelled out, a stored record does not lean on the default.
        let rules = rules.fixed_for(board.size());
        Self { board: Game::new(board).board().clone(), rules, flips: Vec::new() }
    }

    pub(super) fn push(&mut self, flip: Flip) {
        self.flips.extend(self.board.size().index(flip.pos()).map(|index| index as u8));
    }

    /// The deal, face down.
    pub fn board(&self) -> &DynBoard {
        &self.board
    }

    /// The rules, with the stall limit that was in force.
    pub fn rules(&self) -> Rules {
        self.rules
    }

    /// The cards turned, in order.
    pub fn flips(&self) -> impl ExactSizeIterator<Item = Pos> + DoubleEndedIterator + Clone {
        self.flips.iter().map(|&index| self.board.size().pos(index))
    }

    /// The game after the last flip. If that was a miss, it shows.
    pub fn replay(&self) -> Game<DynBoard> {
        self.walk(|_, _| {})
    }

    /// Plays the record from its start, tells of each flip with the game after it, and returns the
    /// game after the last.
    pub(super) fn walk(&self, mut tell: impl FnMut(Flip, &Game<DynBoard>)) -> Game<DynBoard> {
        let mut game = self.start();
        for pos in self.flips() {
            // A record holds only legal flips.
            if let Ok(flip) = play(&mut game, pos) {
                tell(flip, &game);
            }
        }
        game
    }

    pub(super) fn start(&self) -> Game<DynBoard> {
        Game::with_rules(self.board.clone(), self.rules)
    }

    #[cfg(feature = "serde")]
    pub(super) fn indices(&self) -> &[u8] {
        &self.flips
    }
}

fn play(game: &mut Game<DynBoard>, pos: Pos) -> Result<Flip, FlipError> {
    game.conceal();
    game.flip(pos)
}
