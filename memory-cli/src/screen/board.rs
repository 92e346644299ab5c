//! The board, fitted to a width.

use anstyle::{AnsiColor, Style};
use memory_core::{Card, Flip, Pos};

use super::Window;
use crate::sitting::Sitting;
use crate::text;

const JUST_TURNED: Style = AnsiColor::Yellow.on_default().bold().invert();
const FOUND: Style = AnsiColor::Green.on_default();

/// Faces are shortened to this before the gaps are narrowed.
const COMFORTABLE_FACE: usize = 8;
/// And never to less than this, which holds any number.
const SHORTEST_FACE: usize = 3;

#[derive(Clone, Copy)]
pub struct Look {
    /// Brackets round the cards just turned. A pipe gets the bare picture.
    pub marks: bool,
    pub colour: bool,
}

pub struct Drawing {
    pub text: String,
    /// The cells that it needs, which may be more than there are.
    pub cols: usize,
    pub rows: usize,
}

impl Drawing {
    /// Says which window it would take, with `other_rows` around the board.
    pub fn too_large(&self, window: Window, other_rows: usize) -> String {
        format!(
            "The window is too small: this board needs {} columns and {} lines, and it has {} and {}.",
            self.cols,
            self.rows + other_rows,
            window.cols,
            window.rows
        )
    }
}

/// Draws within `width` if it can. With none, the gaps stay wide and long faces fit the usual window.
pub fn draw(sitting: &Sitting, look: Look, width: Option<usize>) -> Drawing {
    let view = sitting.table.view();
    let marks: Vec<Pos> = match sitting.table.last_flip() {
        _ if !look.marks => Vec::new(),
        Some(Flip::Match { positions, .. }) => positions.into(),
        _ => view.turned().collect(),
    };
    let is_marked = |card| marks.iter().any(|&pos| view.card(pos) == Some(card));
    let grid = |(column, is_narrow): (usize, bool)| {
        let grid = view.grid(column, move |card: Card| {
            let face = text::shorten(sitting.faces.of(card), column);
            let style = match (look.colour, is_marked(card)) {
                (false, _) => Style::new(),
                (true, true) => JUST_TURNED,
                (true, false) => FOUND,
            };
            (format!("{style}{face}{style:#}"), text::width(&face))
        });
        if is_narrow { grid.narrow() } else { grid }
    };

    let (widest, room) = (sitting.faces.widest(), width.unwrap_or(Window::USUAL.cols));
    let columns = |least: usize, is_narrow| {
        (least.min(widest)..=widest.min(room)).rev().map(move |column| (column, is_narrow))
    };
    let may_narrow = width.is_some() || widest > SHORTEST_FACE;
    let layout = columns(COMFORTABLE_FACE, false)
        .chain(columns(SHORTEST_FACE, may_narrow))
        .find(|&layout| grid(layout).width() < room)
        .unwrap_or((widest.min(SHORTEST_FACE), may_narrow));

    let grid = grid(layout).marking(&marks);
    Drawing { text: grid.to_string(), cols: grid.width() + 1, rows: grid.height() }
}
