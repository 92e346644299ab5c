use crate::board::{Card, Pos, Size};

/// What a flip showed. Everyone at the table may be told.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(rename_all = "snake_case"))]
pub enum Flip {
    /// The first card of a turn.
    First {
        /// Where it lies.
        pos: Pos,
        /// The card.
        card: Card,
    },
    /// The second card is the mate of the first. Both stay up, and by default the player goes again.
    Match {
        /// Where the two cards lie, in the order turned.
        positions: [Pos; 2],
        /// The two cards, in the same order.
        cards: [Card; 2],
    },
    /// The two cards differ. They show until [`Game::conceal`](crate::Game::conceal).
    Miss {
        /// Where the two cards lie, in the order turned.
        positions: [Pos; 2],
        /// The two cards, in the same order.
        cards: [Card; 2],
    },
}

impl Flip {
    /// Where the card that this flip turned lies.
    #[inline]
    pub const fn pos(self) -> Pos {
        match self {
            Self::First { pos, .. }
            | Self::Match { positions: [_, pos], .. }
            | Self::Miss { positions: [_, pos], .. } => pos,
        }
    }

    /// The card that this flip turned.
    #[inline]
    pub const fn card(self) -> Card {
        match self {
            Self::First { card, .. }
            | Self::Match { cards: [_, card], .. }
            | Self::Miss { cards: [_, card], .. } => card,
        }
    }
}

/// Why a flip or a skip was refused. The game is unchanged. Where several apply, the earliest here is given.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(rename_all = "snake_case"))]
#[non_exhaustive]
pub enum FlipError {
    /// The board is cleared, or the game has stalled.
    #[error("the game is over")]
    GameOver,
    /// A miss has not been concealed yet.
    #[error("a miss is showing: conceal it before the next flip")]
    MissShowing,
    /// There is no such place.
    #[error(
        "{pos} is off the board: columns run from 1 to {}, and rows from 1 to {}",
        size.cols(),
        size.rows()
    )]
    OutOfBounds {
        /// The place asked for.
        pos: Pos,
        /// The size of the board.
        size: Size,
    },
    /// That is the first card of this turn.
    #[error("{pos} is the first card of this turn: choose another")]
    SameCard {
        /// The place asked for.
        pos: Pos,
    },
    /// That card's pair has been found.
    #[error("{pos} is already matched: choose a face-down card")]
    AlreadyMatched {
        /// The place asked for.
        pos: Pos,
    },
}

/// Why a resignation was refused. The game is unchanged.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(rename_all = "snake_case"))]
#[non_exhaustive]
pub enum ResignError {
    /// The board is cleared, or the game has stalled.
    #[error("the game is over")]
    GameOver,
    /// The game has fewer players.
    #[error("there is no such player")]
    NoSuchPlayer,
    /// That player has resigned before.
    #[error("that player has already resigned")]
    AlreadyResigned,
}
