//! Telling whether a resumed game is in the history already.
//!
//! A game is added before its save is brought up to date, so that no kill can lose it. A kill in
//! between leaves a save that is a few flips short of a game that has been counted.

use memory_core::progress::{Entry, Moment};
use memory_core::sitting::Sitting;

pub struct Resumed {
    /// As the file had it.
    pub saved: Sitting,
    pub saved_at: Option<Moment>,
}

impl Resumed {
    /// Whether `entry` is this game, which has now been played on to `finished`.
    pub fn is_counted_as(&self, entry: &Entry, finished: &Sitting) -> bool {
        if entry.sitting() == finished {
            return true;
        }
        // An earlier game of the same seed may well have begun with the same flips.
        let has_ended_since = self.saved_at.is_some_and(|saved_at| saved_at <= entry.ended());
        has_ended_since && goes_on_from(entry.sitting(), &self.saved)
    }
}

fn goes_on_from(later: &Sitting, earlier: &Sitting) -> bool {
    let [record, begun] = [later, earlier].map(|sitting| sitting.table().record());
    later.names() == earlier.names()
        && later.faces() == earlier.faces()
        && later.table().seed() == earlier.table().seed()
        && record.board() == begun.board()
        && record.rules() == begun.rules()
        && record.flips().take(begun.flips().len()).eq(begun.flips())
}
