use std::prelude::rust_2024::*;

use super::FaceSet;
use crate::locale::{Locale, Localize, say};
use crate::text::LONGEST_FACE;
use crate::{BoardError, RulesError, Size, TableError};

/// Why a [`Sitting`](super::Sitting), or a part of its [`Setup`](super::Setup), cannot be made.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
#[error("{}", self.localize(Locale::english()))]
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
    #[non_exhaustive]
    NameCount {
        /// The names given.
        names: usize,
        /// The players at the table.
        players: usize,
    },
    /// A name has nothing that shows.
    EmptyName,
    /// Two players have this name.
    SharedName(String),
    /// The faces are not as many as the pairs.
    #[non_exhaustive]
    FaceCount {
        /// The pairs of faces given.
        faces: usize,
        /// The pairs on the board.
        pairs: usize,
    },
    /// A face has nothing that shows, or too much.
    FaceLength,
    /// Two pairs have this face.
    SharedFace(String),
    /// The list or the set of faces is too short for the board.
    #[non_exhaustive]
    ListTooShort {
        /// The pairs in the list.
        pairs: usize,
        /// The size asked for.
        size: Size,
    },
    /// There are not enough animals for the board.
    #[non_exhaustive]
    TooFewAnimals {
        /// How many there are.
        animals: usize,
        /// The pairs on the board.
        pairs: usize,
    },
    /// Text that does not parse. It holds the reason, in words.
    NotUnderstood(String),
    /// The game has more flips than a review may take memory for.
    #[non_exhaustive]
    TooLongToReview {
        /// The flips in the game.
        flips: usize,
        /// The most that are reviewed.
        limit: usize,
    },
    /// A theme other than the animals has too few pictures for the board.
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
#[error("{}", self.localize(Locale::english()))]
pub enum SaveError {
    /// There are no bytes, or only blanks.
    Empty,
    /// Over [`Sitting::MAX_SAVE_BYTES`](super::Sitting::MAX_SAVE_BYTES).
    TooLarge,
    /// A later release wrote it, in this version of the format.
    Newer(u64),
    /// Anything else. It holds the cause, in words.
    Damaged(String),
}

impl Localize for SittingError {
    fn localize(&self, locale: &Locale) -> String {
        // Boards and rules need no allocator, so their errors have their English in the code as well.
        match self {
            Self::Board(BoardError::Empty) => say!(locale, "error-empty-board"),
            &Self::Board(BoardError::TooLarge { rows, cols }) => {
                say!(locale, "error-large-board", rows = rows, columns = cols)
            }
            &Self::Board(BoardError::OddCards { rows, cols }) => {
                say!(locale, "error-odd-board", rows = rows, columns = cols)
            }
            &Self::Rules(RulesError::Players { players }) => {
                say!(locale, "error-players", players = players)
            }
            &Self::Rules(RulesError::StallLimit { limit }) => {
                say!(locale, "error-stall-limit", limit = limit)
            }
            Self::Board(why) => say!(locale, "error-detail", detail = why.to_string()),
            Self::Table(why) => say!(locale, "error-detail", detail = why.to_string()),
            Self::NotUnderstood(why) => say!(locale, "error-detail", detail = why),
            &Self::NameCount { names, players } => {
                say!(locale, "error-name-count", names = names, players = players)
            }
            Self::EmptyName => say!(locale, "error-empty-name"),
            Self::SharedName(name) => say!(locale, "error-shared-name", name = name),
            &Self::FaceCount { faces, pairs } => {
                say!(locale, "error-face-count", pairs = faces, needed = pairs)
            }
            Self::FaceLength => say!(locale, "error-face-length", most = LONGEST_FACE),
            Self::SharedFace(face) => say!(locale, "error-shared-face", face = face),
            &Self::ListTooShort { pairs, size } => say!(
                locale,
                "error-short-list",
                pairs = pairs,
                rows = size.rows(),
                columns = size.cols(),
                needed = size.pairs()
            ),
            &Self::TooFewAnimals { animals, pairs } => {
                say!(locale, "error-few-animals", pairs = animals, needed = pairs)
            }
            &Self::TooFewPictures { theme, pairs } => say!(
                locale,
                "error-few-pictures",
                theme = theme.to_string(),
                pairs = theme.most_pairs(),
                needed = pairs
            ),
            &Self::TooLongToReview { flips, limit } => {
                say!(locale, "error-long-review", flips = flips, limit = limit)
            }
        }
    }
}

impl Localize for SaveError {
    fn localize(&self, locale: &Locale) -> String {
        match self {
            Self::Empty => say!(locale, "save-empty"),
            Self::TooLarge => say!(locale, "save-too-large"),
            &Self::Newer(version) => say!(locale, "save-newer", version = version),
            Self::Damaged(why) => say!(locale, "save-damaged", detail = why),
        }
    }
}
