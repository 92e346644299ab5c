use super::{Card, Size};

/// Why a [`Size`], a [`Card`] or a board cannot be made.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(rename_all = "snake_case"))]
#[non_exhaustive]
pub enum BoardError {
    /// No rows or no columns.
    #[error("a board needs at least one row and one column, and 2 cards")]
    Empty,
    /// More than 256 cards.
    #[error("{rows} x {cols} is too large: a board holds at most 256 cards, such as 16 x 16")]
    TooLarge {
        /// The rows asked for.
        rows: usize,
        /// The columns asked for.
        cols: usize,
    },
    /// One card would have no mate.
    #[error("{rows} x {cols} is an odd number of cards: make the rows or the columns even")]
    OddCards {
        /// The rows asked for.
        rows: usize,
        /// The columns asked for.
        cols: usize,
    },
    /// The cards given do not fill the size given.
    #[error("a {size} board needs {} cards, not {found}", size.cards())]
    WrongCardCount {
        /// The size to fill.
        size: Size,
        /// How many cards were given.
        found: usize,
    },
    /// A label is 0, or above the number of pairs.
    #[error("label {label} is out of range: labels run from 1 to {pairs}")]
    LabelOutOfRange {
        /// The label given.
        label: u8,
        /// The highest label allowed.
        pairs: usize,
    },
    /// A label is on more than two cards.
    #[error("label {label} is on more than two cards: each label belongs on exactly two")]
    LabelRepeated {
        /// The label given.
        label: u8,
    },
    /// The same twin was given twice.
    #[error("card {card:?} is there twice: a pair is one twin A and one twin B")]
    CardRepeated {
        /// The card given.
        card: Card,
    },
}
