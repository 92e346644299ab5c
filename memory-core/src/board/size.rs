use core::fmt;

use super::{BoardError, Pos};

/// The rows and columns of a board: always an even number of cards, from 2 to 256.
///
/// ```
/// use memory_core::Size;
///
/// assert_eq!(Size::new(6, 8)?.pairs(), 24);
/// assert!(Size::new(5, 5).is_err());
/// # Ok::<(), memory_core::BoardError>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(try_from = "Unchecked"))]
pub struct Size {
    rows: u16,
    cols: u16,
}

impl Size {
    /// The classic board, 4 x 4.
    pub const CLASSIC: Self = Self { rows: 4, cols: 4 };

    /// The most pairs that a board holds.
    pub const MAX_PAIRS: usize = 128;

    pub(crate) const MAX_CARDS: usize = 2 * Self::MAX_PAIRS;

    /// A size of `rows` by `cols`.
    ///
    /// # Errors
    /// If that makes no cards, more than 256, or an odd number.
    pub const fn new(rows: usize, cols: usize) -> Result<Self, BoardError> {
        let cards = rows.saturating_mul(cols);
        if cards == 0 {
            Err(BoardError::Empty)
        } else if cards > Self::MAX_CARDS {
            Err(BoardError::TooLarge { rows, cols })
        } else if cards % 2 == 1 {
            Err(BoardError::OddCards { rows, cols })
        } else {
            Ok(Self { rows: rows as u16, cols: cols as u16 })
        }
    }

    /// The squarest size that holds exactly `pairs`, never taller than wide: 3 x 4 for 6 pairs.
    ///
    /// # Errors
    /// Unless `pairs` is from 1 to 128.
    pub fn squarest(pairs: usize) -> Result<Self, BoardError> {
        let cards = Self::new(2, pairs)?.cards();
        let rows = (1..=cards.isqrt()).rfind(|rows| cards % rows == 0).unwrap_or(1);
        Self::new(rows, cards / rows)
    }

    /// The number of rows.
    #[inline]
    pub const fn rows(self) -> usize {
        self.rows as usize
    }

    /// The number of columns.
    #[inline]
    pub const fn cols(self) -> usize {
        self.cols as usize
    }

    /// The number of cards.
    #[inline]
    pub const fn cards(self) -> usize {
        self.rows() * self.cols()
    }

    /// The number of pairs, which is also the highest label.
    #[inline]
    pub const fn pairs(self) -> usize {
        self.cards() / 2
    }

    /// Where `pos` comes in reading order, from 0; `None` off the board.
    #[inline]
    pub const fn index(self, pos: Pos) -> Option<usize> {
        if pos.col < self.cols() && pos.row < self.rows() {
            Some(pos.row * self.cols() + pos.col)
        } else {
            None
        }
    }

    /// Every place, in reading order.
    #[inline]
    pub fn positions(self) -> impl Iterator<Item = Pos> + Clone {
        (0..self.cards()).map(move |index| self.pos(index as u8))
    }

    /// The inverse of `index`. An index past the last card gives a place below the board.
    #[inline]
    pub(crate) const fn pos(self, index: u8) -> Pos {
        let index = index as usize;
        Pos { col: index % self.cols(), row: index / self.cols() }
    }
}

/// Rows first: `6 x 8`.
impl fmt::Display for Size {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} x {}", self.rows, self.cols)
    }
}

#[cfg(feature = "serde")]
#[derive(serde::Deserialize)]
#[serde(rename = "Size", deny_unknown_fields, expecting = "rows and columns")]
struct Unchecked {
    rows: u16,
    cols: u16,
}

#[cfg(feature = "serde")]
impl TryFrom<Unchecked> for Size {
    type Error = BoardError;

    fn try_from(size: Unchecked) -> Result<Self, BoardError> {
        Self::new(size.rows.into(), size.cols.into())
    }
}
