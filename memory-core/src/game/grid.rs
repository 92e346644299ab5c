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

impl<F: Fn(Card) -> (T, usize), T: fmt::Display> Grid<'_, F> {
    /// The same grid with `more` lines in each row, for faces that wrap. `rest` gives a face's text
    /// and width on each of those, counted from 1.
    #[cfg(feature = "sitting")]
    pub(crate) fn wrapping(
        self,
        more: usize,
        rest: impl Fn(Card, usize) -> (T, usize),
    ) -> impl fmt::Display {
        Wrapping { grid: self, more: more.min(WIDEST_COLUMN), rest }
    }

    fn write(
        &self,
        f: &mut fmt::Formatter<'_>,
        more: usize,
        face: impl Fn(Card, usize) -> (T, usize),
    ) -> fmt::Result {
        let size = self.view.size();
        write!(f, "{:1$}", "", self.margin())?;
        for col in 0..size.cols() {
            write!(f, "{:2$}{}", "", col + 1, self.space_before(col, digits(col + 1)))?;
        }
        f.write_char('\n')?;
        (0..self.width()).try_for_each(|_| f.write_char('='))?;

        for row in 0..size.rows() {
            write!(f, "\n{:>1$} ||", row + 1, digits(size.rows()))?;
            self.write_cards(f, row, "*", |card| face(card, 0))?;
            for line in 1..=more {
                write!(f, "\n{:>1$}", "||", self.margin())?;
                self.write_cards(f, row, "", |card| face(card, line))?;
            }
        }
        Ok(())
    }

    /// One line of a row's cards. Spaces are held back until something follows them.
    fn write_cards(
        &self,
        f: &mut fmt::Formatter<'_>,
        row: usize,
        face_down: &str,
        face: impl Fn(Card) -> (T, usize),
    ) -> fmt::Result {
        let (mut after_mark, mut space) = (false, 0_usize);
        for col in 0..self.view.size().cols() {
            let pos = Pos { col, row };
            let face = self.view.visible(pos).map(&face);
            let width = face.as_ref().map_or(face_down.len(), |&(_, width)| width);
            let is_shown = width > 0 || !face_down.is_empty();
            let marked = is_shown && self.marks.contains(&pos);
            space += self.space_before(col, width);
            if !is_shown {
                if core::mem::take(&mut after_mark) {
                    f.write_char(']')?;
                    space -= 1;
                }
                continue;
            }
            match (after_mark, marked) {
                (false, false) => write!(f, "{:space$}", ""),
                (false, true) => write!(f, "{:>space$}", "["),
                (true, false) => write!(f, "{:space$}", "]"),
                (true, true) if space == 1 => write!(f, "|"),
                (true, true) => write!(f, "]{:>1$}", "[", space - 1),
            }?;
            match face {
                Some((text, _)) => write!(f, "{text}"),
                None => f.write_str(face_down),
            }?;
            after_mark = marked;
            space = 0;
        }
        if after_mark { f.write_char(']') } else { Ok(()) }
    }
}

impl<F: Fn(Card) -> (T, usize), T: fmt::Display> fmt::Display for Grid<'_, F> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.write(f, 0, |card, _| (self.face)(card))
    }
}

#[cfg(feature = "sitting")]
struct Wrapping<'a, F, R> {
    grid: Grid<'a, F>,
    more: usize,
    rest: R,
}

#[cfg(feature = "sitting")]
impl<F, R, T> fmt::Display for Wrapping<'_, F, R>
where
    F: Fn(Card) -> (T, usize),
    R: Fn(Card, usize) -> (T, usize),
    T: fmt::Display,
{
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.grid.write(f, self.more, |card, line| match line {
            0 => (self.grid.face)(card),
            _ => (self.rest)(card, line),
        })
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
    /// - **Postconditions:** a card that may be seen shows its label, and any other `*`. The columns
    ///   are as wide as the highest label or column number. The game is unchanged.
    /// - **Callers:** hosts, through `{}` and `to_string`. `memory-cli` has faces of its own, and
    ///   draws the same picture through [`View::grid`].
    /// - **Callees:** [`View::grid`], then the `Display` of [`Grid`], which calls [`View::visible`].
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.grid(digits(self.size().pairs()), |card| (card, digits(card.label().into()))).fmt(f)
    }
}

/// The length in decimal of a number from 1 up.
fn digits(number: usize) -> usize {
    number.ilog10() as usize + 1
}
