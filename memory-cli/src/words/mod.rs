//! Every sentence about a game. What is said is the core's to decide; only the wording is here.

mod chart;
mod json;
mod news;
mod replies;
mod review;

use memory_core::{Card, Pos, View};

pub use self::json::write_review_json;
pub use self::replies::{QUITTING_UNSAVED, SAVE_WHERE, how_to_resume, not_saved, saved};
use crate::args::Wording;
use crate::sitting::Sitting;

#[derive(Clone, Copy)]
pub struct Words<'a> {
    sitting: &'a Sitting,
    view: View<'a>,
    wording: Wording,
}

impl<'a> Words<'a> {
    pub fn new(sitting: &'a Sitting, wording: Wording) -> Self {
        Self { sitting, view: sitting.table.view(), wording }
    }

    fn name(self, player: usize) -> &'a str {
        &self.sitting.names[player]
    }

    /// Within a sentence, a face of several words needs quotes to show where it ends.
    fn face(self, card: Card) -> String {
        let face = self.sitting.faces.of(card);
        if face.contains(' ') { format!("\"{face}\"") } else { face.to_owned() }
    }

    /// Puts two things about a place in the order in which the player types them.
    fn in_order<T>(self, col: T, row: T) -> [T; 2] {
        if self.wording.row_first { [row, col] } else { [col, row] }
    }

    /// "column then row".
    fn order(self) -> String {
        self.in_order("column", "row").join(" then ")
    }

    /// "(2, 3)".
    fn place(self, pos: Pos) -> String {
        let [col, row] = self.in_order(pos.col, pos.row);
        Pos { col, row }.to_string()
    }

    /// A place on the board, as the player would type it.
    fn example(self) -> String {
        let size = self.view.size();
        self.in_order(size.cols().min(2), size.rows().min(3))
            .map(|number| number.to_string())
            .join(" ")
    }
}

/// "Red", "Red and Blue", "Red, Blue and Green".
fn listed(items: &[&str]) -> String {
    match items {
        [earlier @ .., last] if !earlier.is_empty() => format!("{} and {last}", earlier.join(", ")),
        _ => items.concat(),
    }
}
