use crate::board::DynBoard;
use crate::game::{Flip, Game};

use super::RecordError;

/// Something that everyone at the table saw, and who did it. All of it may go to a client.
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
}

impl Event {
    /// Who did it, from 0.
    pub const fn player(self) -> usize {
        match self {
            Self::Flip { player, .. }
            | Self::Skip { player }
            | Self::Resign { player }
            | Self::Hint { player } => player,
        }
    }
}

/// What a record keeps of an event. The rest follows by playing it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) enum Step {
    Flip(crate::Pos),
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
    /// The one place where a recorded step is played. `flips` were made before it.
    ///
    /// A miss is concealed only when the next turn begins. Nothing else depends on when that was.
    pub fn play(self, game: &mut Game<DynBoard>, flips: usize) -> Result<Event, RecordError> {
        if let Self::Flip(_) | Self::Act(Act::Skip) = self {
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
