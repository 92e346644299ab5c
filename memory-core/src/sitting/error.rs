use std::prelude::rust_2024::*;

use super::FaceSet;
use crate::text::{LONGEST_FACE, count};
use crate::{BoardError, RulesError, Size, TableError};

/// Why a [`Sitting`](super::Sitting), or a part of its [`Setup`](super::Setup), cannot be made.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum SittingError {
    /// No board has that size or those labels.
    #[error(transparent)]
    Board(#[from] BoardError),
    /// No game has those rules.
    #[error(transparent)]
    Rules(#[from] RulesError),
    /// The seats do not fit the rules.
    #[error(transparent)]
    Table(#[from] TableError),
    /// The names are not as many as the players.
    #[error("it has {} for {}", count(names, "name"), count(players, "player"))]
    #[non_exhaustive]
    NameCount {
        /// The names given.
        names: usize,
        /// The players at the table.
        players: usize,
    },
    /// A name has nothing that shows.
    #[error("a name is empty: write them as in Red,Blue,bot:hard")]
    EmptyName,
    /// Two players have this name.
    #[error("two players are called {0}: give each a name of their own")]
    SharedName(String),
    /// The faces are not as many as the pairs.
    #[error("it has faces for {}, but a board of {pairs}", count(faces, "pair"))]
    #[non_exhaustive]
    FaceCount {
        /// The pairs of faces given.
        faces: usize,
        /// The pairs on the board.
        pairs: usize,
    },
    /// A face has nothing that shows, or too much.
    #[error("a face is empty, or has over {LONGEST_FACE} characters")]
    FaceLength,
    /// Two pairs have this face.
    #[error("two pairs share a face, \"{0}\"")]
    SharedFace(String),
    /// The list or the set of faces is too short for the board.
    #[error("the list holds {}, but a {size} board needs {}", count(pairs, "pair"), size.pairs())]
    #[non_exhaustive]
    ListTooShort {
        /// The pairs in the list.
        pairs: usize,
        /// The size asked for.
        size: Size,
    },
    /// There are not enough animals for the board.
    #[error("there are animals for {animals} pairs, not {pairs}: use a smaller board, or letters")]
    #[non_exhaustive]
    TooFewAnimals {
        /// How many there are.
        animals: usize,
        /// The pairs on the board.
        pairs: usize,
    },
    /// Text that does not parse. It holds the reason, in words.
    #[error("{0}")]
    NotUnderstood(String),
    /// The game has more flips than a review may take memory for.
    #[error("the game is too long to review: it has {flips} flips, and the limit is {limit}")]
    #[non_exhaustive]
    TooLongToReview {
        /// The flips in the game.
        flips: usize,
        /// The most that are reviewed.
        limit: usize,
    },
    /// A theme other than the animals has too few pictures for the board.
    #[error("{theme} has pictures for {} pairs, not {pairs}: use a smaller board, or letters", theme.most_pairs())]
    #[non_exhaustive]
    TooFewPictures {
        /// The theme.
        theme: FaceSet,
        /// The pairs on the board.
        pairs: usize,
    },
}

/// Why bytes are not a saved game, or a game cannot be saved.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum SaveError {
    /// There are no bytes, or only blanks.
    #[error("the file is empty")]
    Empty,
    /// Over [`Sitting::MAX_SAVE_BYTES`](super::Sitting::MAX_SAVE_BYTES).
    #[error("it is too large: the limit is 64 MiB")]
    TooLarge,
    /// A later release wrote it, in this version of the format.
    #[error("it was saved by a newer release, as version {0}: update, and open it again")]
    Newer(u64),
    /// Anything else. It holds the cause, in words.
    #[error("not a saved game, or a damaged one: {0}")]
    Damaged(String),
}
