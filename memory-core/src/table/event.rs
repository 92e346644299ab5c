use crate::board::{DynBoard, Pos};
use crate::game::{Flip, Game};

use super::RecordError;

/// Something that everyone at the table saw, and who did it. All of it may go to a client.
///
/// The last three tell of cards that go back down. Only
/// [`Record::events_since`](crate::Record::events_since) gives those.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(rename_all = "snake_case"))]
#[non_exhaustive]
pub enum Event {
    /// A card was turned. A match goes on the player's pile.
    Flip {
        /// Who turned it, from 0.
        player: usize,
        /// What it showed.
        flip: Flip,
    },
    /// A turn was skipped.
    Skip {
        /// Whose turn it was.
        player: usize,
    },
    /// A player resigned.
    Resign {
        /// Who.
        player: usize,
    },
    /// A hint was given for the next flip.
    Hint {
        /// To whom.
        player: usize,
    },
    /// A miss went back down.
    Conceal {
        /// Who had missed.
        player: usize,
        /// Where its cards lie, in the order turned.
        positions: [Pos; 2],
    },
    /// The first card of a turn went back down, after a skip or a resignation.
    PutBack {
        /// Who had turned it.
        player: usize,
        /// Where it lies.
        pos: Pos,
    },
    /// The preview ended.
    EndPreview {
        /// Who had the first turn.
        player: usize,
    },
}

impl Event {
    /// Who did it, from 0.
    pub const fn player(self) -> usize {
        match self {
            Self::Flip { player, .. }
            | Self::Skip { player }
            | Self::Resign { player }
            | Self::Hint { player }
            | Self::Conceal { player, .. }
            | Self::PutBack { player, .. }
            | Self::EndPreview { player } => player,
        }
    }
}

/// What a record keeps of an event. The rest follows by playing it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) enum Step {
    Flip(Pos),
    Act(Act),
}

/// A step that turns no card.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(rename_all = "snake_case"))]
pub(super) enum Act {
    Skip,
    Resign(u8),
    Hint,
}

impl Step {
    /// Whether a miss or the preview must be out of the way for it.
    pub fn begins_with_concealing(self) -> bool {
        matches!(self, Self::Flip(_) | Self::Act(Act::Skip))
    }

    /// The one place where a recorded step is played. `flips` were made before it.
    ///
    /// A miss is concealed only when the next turn begins. Nothing else depends on when that was.
    pub fn play(self, game: &mut Game<DynBoard>, flips: usize) -> Result<Event, RecordError> {
        if self.begins_with_concealing() {
            game.conceal();
        }
        let player = game.view().next_player();
        let event = match self {
            Self::Flip(pos) => {
                let illegal = |cause| RecordError::IllegalFlip { number: flips + 1, cause };
                Some(Event::Flip { player, flip: game.flip(pos).map_err(illegal)? })
            }
            Self::Act(Act::Skip) => game.skip().ok().map(|()| Event::Skip { player }),
            Self::Act(Act::Resign(player)) => {
                game.resign(player.into()).ok().map(|()| Event::Resign { player: player.into() })
            }
            Self::Act(Act::Hint) => (!game.is_over()).then_some(Event::Hint { player }),
        };
        event.ok_or(RecordError::IllegalEvent { after: flips })
    }
}
