//! The board, fitted to a window.

use anstyle::{AnsiColor, Style};
use memory_core::sitting::Sitting;
use memory_core::{AnyBoard, Card, Flip, Game, Pos, Sight, Twin};
use unicode_width::UnicodeWidthStr;

use super::Window;
use crate::text;

const JUST_TURNED: Style = AnsiColor::Yellow.on_default().bold().invert();
const BACK: Style = AnsiColor::Cyan.on_default();
const FOUND: Style = AnsiColor::Green.on_default();

/// Faces are wrapped to this before the gaps are narrowed.
const COMFORTABLE_FACE: usize = 8;
/// And never to less than this, which holds any number.
const SHORTEST_FACE: usize = 3;

#[derive(Clone, Copy)]
pub struct Look {
    /// Brackets round the cards just turned. A pipe gets the bare picture.
    pub brackets: bool,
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
    pub fn too_large(&self, Window { cols, rows }: Window, other_rows: usize) -> String {
        let needs = format!("{} columns and {} lines", self.cols, self.rows + other_rows);
        format!("The window is too small: this board needs {needs}, and it has {cols} and {rows}.")
    }
}

/// Draws within `window` less `other_rows`, if it can. With none, the gaps stay wide and long faces
/// fit the usual window.
pub fn draw(sitting: &Sitting, look: Look, window: Option<Window>, other_rows: usize) -> Drawing {
    let (view, board) = (sitting.table().view(), sitting.table().game().board());
    let turned: Vec<Pos> = match sitting.table().last_flip() {
        Some(Flip::Match { positions, .. }) => positions.into(),
        _ => view.turned().collect(),
    };
    let face = |card| {
        let mark = if sitting.side(card) == Some(Twin::B) { "= " } else { "" };
        format!("{mark}{}", sitting.words().on_board(card))
    };
    let widest = board.cards().iter().map(|&card| face(card).width()).max().unwrap_or(0);
    let room = window.unwrap_or(Window::USUAL);

    // A game that is over shows every card, as an open one does.
    let open = Game::with_rules(board.clone(), view.rules().with_sight(Sight::Open));
    let shown = if view.ending().is_some() { open.view() } else { view };

    let width = |(column, is_narrow): (usize, bool)| {
        let grid = view.grid(column, |_| ("", 0));
        if is_narrow { grid.narrow().width() } else { grid.width() }
    };
    let columns = |least: usize, is_narrow| {
        (least.min(widest)..=widest.min(room.cols)).rev().map(move |column| (column, is_narrow))
    };
    let may_narrow = window.is_some() || widest > SHORTEST_FACE;
    let (column, is_narrow) = columns(COMFORTABLE_FACE, false)
        .chain(columns(SHORTEST_FACE, may_narrow))
        .find(|&layout| width(layout) < room.cols)
        .unwrap_or((widest.min(SHORTEST_FACE), may_narrow));
    let tallest = board.cards().iter().map(|&card| text::wrap(&face(card), column).len()).max();
    let height = (room.rows.saturating_sub(other_rows + 2) / view.size().rows())
        .clamp(1, tallest.unwrap_or(1));

    let line = |card: Card, line: usize| {
        let is_at = |pos| view.card(pos) == Some(card);
        let (is_turned, is_up) =
            (turned.iter().copied().any(is_at), view.size().positions().any(is_at));
        // Where all faces show, only their going can tell which pairs are found.
        let is_gone =
            is_up && !is_turned && view.rules().sight() == Sight::Open && view.ending().is_none();
        let lines = if is_gone { vec!["✓".to_owned()] } else { text::wrap(&face(card), column) };
        let rest = lines.iter().skip(line).take(if line + 1 == height { usize::MAX } else { 1 });
        let text = text::shorten(&rest.cloned().collect::<Vec<_>>().join(" "), column);
        let style = match look.colour {
            true if is_turned => JUST_TURNED,
            true if is_up => FOUND,
            true if sitting.side(card) == Some(Twin::B) => BACK,
            _ => Style::new(),
        };
        (format!("{style}{text}{style:#}"), text.width())
    };
    let grid =
        shown.grid(column, |card| line(card, 0)).marking(if look.brackets { &turned } else { &[] });
    let grid = if is_narrow { grid.narrow() } else { grid };
    let (cols, rows) = (grid.width() + 1, 2 + height * view.size().rows());
    Drawing { text: grid.wrapping(height - 1, line).to_string(), cols, rows }
}
