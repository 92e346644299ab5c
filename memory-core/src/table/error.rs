use crate::game::{FlipError, RulesError};

/// Why a [`Table`](crate::Table) cannot be set, or refuses a move.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(rename_all = "snake_case"))]
#[non_exhaustive]
pub enum TableError {
    /// No seats, or more than 8.
    #[error(transparent)]
    Rules(#[from] RulesError),
    /// The seats are not as many as the players in the rules.
    #[error("the rules are for {players} players, but the seats are for {seats}")]
    SeatCount {
        /// The players in the rules.
        players: usize,
        /// The seats given.
        seats: usize,
    },
    /// A person tried to flip for a bot.
    #[error("it is a bot's turn")]
    BotsTurn,
    /// The rules refuse the flip.
    #[error(transparent)]
    Flip(#[from] FlipError),
    /// A player tried to flip out of turn.
    #[error("it is another player's turn")]
    OutOfTurn,
    /// The table has fewer seats.
    #[error("there is no such player")]
    NoSuchPlayer,
}
