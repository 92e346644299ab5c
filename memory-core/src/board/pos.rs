use core::fmt;

/// A place on a board, counted from 0 at the top left.
///
/// As text it counts from 1, column first:
///
/// ```
/// assert_eq!(memory_core::Pos { col: 1, row: 2 }.to_string(), "(2, 3)");
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct Pos {
    /// The column, from the left.
    pub col: usize,
    /// The row, from the top.
    pub row: usize,
}

impl fmt::Display for Pos {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        // Widened, because an error message may have to print `usize::MAX`.
        write!(f, "({}, {})", self.col as u128 + 1, self.row as u128 + 1)
    }
}
