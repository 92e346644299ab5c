use alloc::vec::Vec;

use super::Event;
use super::event::{Act, Step};
use crate::board::{AnyBoard, DynBoard, Pos, Size};
use crate::game::{FlipError, Game, Rules, Sight};

/// The cards, the rules and the [`Event`]s of one game, finished or not. It holds only legal ones.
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
    pub(super) flips: Vec<u8>,
    pub(super) between: Vec<Between>,
    /// Whether a last miss, or the preview, was concealed.
    pub(super) is_concealed: bool,
}

/// What happened after so many flips, and before the next.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(deny_unknown_fields))]
pub(super) struct Between {
    pub after: usize,
    pub event: Act,
}

/// Why flips make no [`Record`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(rename_all = "snake_case"))]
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
    /// The rules refuse a skip, a resignation or a hint.
    #[error("what is recorded after flip {after} is impossible")]
    IllegalEvent {
        /// The flips before it.
        after: usize,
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
        Self::played(board.into(), rules, flips.into_iter().map(Step::Flip), false)
    }

    pub(super) fn played(
        board: DynBoard,
        rules: Rules,
        steps: impl Iterator<Item = Step>,
        is_concealed: bool,
    ) -> Result<Self, RecordError> {
        let mut record = Self::blank(board, rules);
        let mut game = record.start();
        for step in steps {
            record.push(step.play(&mut game, record.flips.len())?);
        }
        if is_concealed {
            record.conceal(&mut game);
        }
        Ok(record)
    }

    pub(super) fn blank(board: DynBoard, rules: Rules) -> Self {
        // With the limit spelled out, a stored record does not lean on the default.
        let (rules, board) = (rules.fixed_for(board.size()), Game::new(board).board().clone());
        Self { board, rules, flips: Vec::new(), between: Vec::new(), is_concealed: false }
    }

    pub(super) fn push(&mut self, event: Event) {
        let act = match event {
            Event::Flip { flip, .. } => {
                self.is_concealed = false;
                return self
                    .flips
                    .extend(self.board.size().index(flip.pos()).map(|index| index as u8));
            }
            Event::Skip { .. } => Act::Skip,
            Event::Resign { player } => Act::Resign(player as u8),
            Event::Hint { .. } => Act::Hint,
            Event::Conceal { .. } | Event::PutBack { .. } | Event::EndPreview { .. } => return,
        };
        self.is_concealed &= act != Act::Skip;
        let between = Between { after: self.flips.len(), event: act };
        // The same hint, heard twice, is one.
        if act != Act::Hint || self.between.last() != Some(&between) {
            self.between.push(between);
        }
    }

    /// Conceals in `game`, which is this record's, and notes it if anything showed.
    pub(super) fn conceal(&mut self, game: &mut Game<DynBoard>) {
        let view = game.view();
        // Not `is_previewing`: in a replay, a resignation may have ended the preview first.
        let is_at_preview =
            self.rules.sight() == Sight::Preview && view.flips() + view.turns() == 0;
        self.is_concealed |= view.turned().count() == 2 || is_at_preview;
        game.conceal();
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

    /// Everything that the players did, in order. [`events_since`](Self::events_since) also tells
    /// when cards go back down.
    ///
    /// ```
    /// use memory_core::{Board, Event, Flip, Pos, Record, Rules};
    ///
    /// let flips = [Pos { col: 0, row: 0 }, Pos { col: 1, row: 0 }];
    /// let record = Record::new(Board::from_labels([[1, 1]])?, Rules::default(), flips)?;
    /// let is_mine = |event: &Event| matches!(event, Event::Flip { player: 0, flip: Flip::Match { .. } });
    /// assert_eq!(record.events().filter(is_mine).count(), 1);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn events(&self) -> impl Iterator<Item = Event> {
        self.replaying()
    }

    /// Whether anyone was given a hint.
    pub fn has_hints(&self) -> bool {
        self.between.iter().any(|between| between.event == Act::Hint)
    }

    /// The game as it was left. A last miss shows, unless it was concealed.
    pub fn replay(&self) -> Game<DynBoard> {
        self.replaying().finish()
    }

    /// The game just after its first `flips` flips, to step through it.
    pub fn replay_to(&self, flips: usize) -> Game<DynBoard> {
        let mut replay = self.replaying();
        while replay.flips < flips && replay.next().is_some() {}
        replay.game
    }

    /// The record of that game.
    pub(super) fn first(&self, flips: usize) -> Self {
        let mut record = self.clone();
        record.flips.truncate(flips);
        record.between.retain(|between| between.after < record.flips.len());
        record.is_concealed = false;
        record
    }

    pub(super) fn start(&self) -> Game<DynBoard> {
        Game::with_rules(self.board.clone(), self.rules)
    }

    pub(super) fn steps(&self) -> impl Iterator<Item = Step> {
        merged(self.board.size(), &self.flips, &self.between)
    }

    pub(super) fn replaying(&self) -> Replay<impl Iterator<Item = Step>> {
        Replay {
            game: self.start(),
            steps: self.steps(),
            flips: 0,
            is_concealed: self.is_concealed,
        }
    }
}

pub(super) fn merged(size: Size, flips: &[u8], between: &[Between]) -> impl Iterator<Item = Step> {
    let (mut between, mut made) = (between.iter().peekable(), 0);
    core::iter::from_fn(move || match between.next_if(|next| next.after == made) {
        Some(next) => Some(Step::Act(next.event)),
        None => flips.get(made).inspect(|_| made += 1).map(|&index| Step::Flip(size.pos(index))),
    })
}

/// A record being played from its start.
pub(super) struct Replay<S> {
    game: Game<DynBoard>,
    steps: S,
    flips: usize,
    is_concealed: bool,
}

impl<S: Iterator<Item = Step>> Replay<S> {
    /// The game after the latest event.
    pub fn game(&self) -> &Game<DynBoard> {
        &self.game
    }

    pub fn finish(mut self) -> Game<DynBoard> {
        self.by_ref().for_each(drop);
        if self.is_concealed {
            self.game.conceal();
        }
        self.game
    }
}

impl<S: Iterator<Item = Step>> Iterator for Replay<S> {
    type Item = Event;

    fn next(&mut self) -> Option<Event> {
        // A record holds only legal steps.
        let event = self.steps.next()?.play(&mut self.game, self.flips).ok()?;
        self.flips += usize::from(matches!(event, Event::Flip { .. }));
        Some(event)
    }
}
