use core::fmt::{self, Write};

use super::View;
use crate::board::{Card, Pos};

/// Columns are padded to no more than this, whatever width a host claims.
const WIDEST_COLUMN: usize = 1024;

/// A [`View`] drawn with the host's own faces. [`View::grid`] makes it, and `Display` writes it.
#[derive(Clone)]
pub struct Grid<'a, F> {
    view: View<'a>,
    face: F,
    column: usize,
    gap: usize,
    marks: &'a [Pos],
}

impl<'a> View<'a> {
    /// The board drawn with the host's own faces.
    ///
    /// `face` gives the text for a face-up card, and its width in terminal cells. `widest` is the
    /// width of the widest face in the game, so that columns keep still as cards are turned.
    ///
    /// ```
    /// use memory_core::{Board, Game, Pos};
    ///
    /// let mut game = Game::new(Board::from_labels([[1, 2, 2, 1]])?);
    /// let turned = [game.flip(Pos { col: 1, row: 0 })?.pos()];
    /// let animal = |card: memory_core::Card| (["🐶", "🐸"][usize::from(card.label()) - 1], 2);
    /// let text = game.view().grid(2, animal).marking(&turned).to_string();
    /// assert_eq!(text.lines().last(), Some("1 ||  * [🐸]  *   *"));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn grid<F, T>(self, widest: usize, face: F) -> Grid<'a, F>
    where
        F: Fn(Card) -> (T, usize),
        T: fmt::Display,
    {
        let column = widest.clamp(digits(self.size().cols()), WIDEST_COLUMN);
        Grid { view: self, face, column, gap: 2, marks: &[] }
    }
}

impl<'a, F> Grid<'a, F> {
    /// Leaves one space between columns instead of two.
    #[must_use]
    pub fn narrow(self) -> Self {
        Self { gap: 1, ..self }
    }

    /// Puts brackets round the cards at `marks`. They go in the gaps, so no column moves.
    #[must_use]
    pub fn marking(self, marks: &'a [Pos]) -> Self {
        Self { marks, ..self }
    }

    /// The terminal cells that a line takes. A mark in the last column takes one more.
    pub fn width(&self) -> usize {
        let cols = self.view.size().cols();
        self.margin() + 1 + cols * self.column + (cols - 1) * self.gap
    }

    /// The number of lines.
    pub fn height(&self) -> usize {
        self.view.size().rows() + 2
    }

    /// The width of a row's number and its ` ||`.
    fn margin(&self) -> usize {
        digits(self.view.size().rows()) + 3
    }

    /// The spaces before a face `width` wide in column `col`.
    fn space_before(&self, col: usize, width: usize) -> usize {
        self.column.saturating_sub(width) + if col == 0 { 1 } else { self.gap }
    }
}

impl<F: Fn(Card) -> (T, usize), T: fmt::Display> fmt::Display for Grid<'_, F> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let size = self.view.size();
        write!(f, "{:1$}", "", self.margin())?;
        for col in 0..size.cols() {
            write!(f, "{:2$}{}", "", col + 1, self.space_before(col, digits(col + 1)))?;
        }
        f.write_char('\n')?;
        (0..self.width()).try_for_each(|_| f.write_char('='))?;

        for row in 0..size.rows() {
            write!(f, "\n{:>1$} ||", row + 1, digits(size.rows()))?;
            let mut after_mark = false;
            for col in 0..size.cols() {
                let pos = Pos { col, row };
                let face = self.view.card(pos).map(&self.face);
                let space = self.space_before(col, face.as_ref().map_or(1, |&(_, width)| width));
                let marked = self.marks.contains(&pos);
                match (after_mark, marked) {
                    (false, false) => write!(f, "{:space$}", ""),
                    (false, true) => write!(f, "{:>space$}", "["),
                    (true, false) => write!(f, "{:space$}", "]"),
                    (true, true) if space == 1 => write!(f, "|"),
                    (true, true) => write!(f, "]{:>1$}", "[", space - 1),
                }?;
                match face {
                    Some((text, _)) => write!(f, "{text}"),
                    None => f.write_char('*'),
                }?;
                after_mark = marked;
            }
            if after_mark {
                f.write_char(']')?;
            }
        }
        Ok(())
    }
}

impl<F> fmt::Debug for Grid<'_, F> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Grid").field("view", &self.view).finish_non_exhaustive()
    }
}

impl fmt::Display for View<'_> {
    /// Draws the board, with labels for faces. Here the pair of 8s lies at (1, 1) and (2, 3):
    ///
    /// ```text
    ///      1  2  3  4
    /// ===============
    /// 1 || 8  *  *  *
    /// 2 || *  *  *  *
    /// 3 || *  8  *  *
    /// 4 || *  *  *  *
    /// ```
    ///
    /// - **Input:** the view, and the formatter `f` to write to.
    /// - **Output:** the column numbers, a rule, and a line for each row, with no newline after
    ///   the last. It is an error only if `f` fails.
    /// - **Preconditions:** none; every view can be drawn.
    /// - **Postconditions:** a face-up card shows its label and a face-down card `*`. The columns
    ///   are as wide as the highest label or column number. The game is unchanged.
    /// - **Callers:** hosts, through `{}` and `to_string`. `memory-cli` has faces of its own, and
    ///   draws the same picture through [`View::grid`].
    /// - **Callees:** [`View::grid`], then the `Display` of [`Grid`], which calls [`View::card`].
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.grid(digits(self.size().pairs()), |card| (card, digits(card.label().into()))).fmt(f)
    }
}

/// The length in decimal of a number from 1 up.
fn digits(number: usize) -> usize {
    number.ilog10() as usize + 1
}
