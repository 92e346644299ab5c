//! The cells of an Excel sheet, kept until it is known which of them show.
//!
//! Merges are listed after the cells, and not every program writes its cells in order.

use std::collections::BTreeMap;
use std::ops::Range;
use std::prelude::rust_2024::*;

use super::Sheet;
use crate::deck::rows::MOST_ROWS;
use crate::deck::styled::Shown;
use crate::deck::{Deck, DeckError, Flaw};

/// Both count from 0.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Place {
    pub row: u32,
    pub column: u32,
}

/// Cells that show as one, which is the first.
#[derive(Clone, Copy)]
pub(super) struct Merge {
    pub first: Place,
    pub last: Place,
}

#[derive(Default)]
pub(super) struct Grid {
    text: String,
    cells: Vec<Cell>,
    hidden_rows: Vec<u32>,
    hidden_columns: Vec<Range<usize>>,
    merges: Vec<Merge>,
}

struct Cell {
    place: Place,
    text: Range<u32>,
    flaw: Option<Flaw>,
}

/// Tells which cells a merge covers, when asked for them in order.
struct Covers {
    /// Those that start further down, the nearest last.
    waiting: Vec<Merge>,
    /// The latest to have started in each first column.
    started: BTreeMap<u32, Merge>,
}

impl Grid {
    pub fn add_cell(&mut self, place: Place, cell: &Shown) -> Result<(), DeckError> {
        let start = self.text.len() as u32;
        self.text += cell.text.trim();
        let text = start..self.text.len() as u32;
        if !text.is_empty() {
            self.cells.push(Cell { place, text, flaw: cell.flaw });
        }
        self.check_size()
    }

    pub fn hide_row(&mut self, row: u32) -> Result<(), DeckError> {
        self.hidden_rows.push(row);
        self.check_size()
    }

    pub fn hide_columns(&mut self, columns: Range<usize>) -> Result<(), DeckError> {
        self.hidden_columns.push(columns);
        self.check_size()
    }

    pub fn merge(&mut self, merge: Merge) -> Result<(), DeckError> {
        self.merges.push(merge);
        self.check_size()
    }

    /// The cells in the least rectangle around all that hold something.
    pub fn area(&self) -> u64 {
        let span = |side: fn(&Cell) -> u32| {
            let places = self.cells.iter().map(side);
            let ends = places.clone().min().zip(places.max());
            ends.map_or(0, |(first, last)| u64::from(last - first) + 1)
        };
        span(|cell| cell.place.row).saturating_mul(span(|cell| cell.place.column))
    }

    pub fn fill(mut self, sheet: &mut Sheet) -> Result<(), DeckError> {
        self.hidden_columns.sort_unstable_by_key(|columns| columns.start);
        for columns in self.hidden_columns {
            sheet.hide_columns(columns);
        }
        self.hidden_rows.sort_unstable();
        self.cells.sort_unstable_by_key(|cell| (cell.place, cell.text.start));

        let mut covers = Covers::new(self.merges);
        let mut shown = Shown::default();
        // Of cells in one place, the last counts.
        let cells = self.cells.chunk_by(|one, other| one.place == other.place);
        for Cell { place, text, flaw } in cells.filter_map(<[Cell]>::last) {
            if covers.is_covered(*place) {
                continue;
            }
            let text = self.text.get(text.start as usize..text.end as usize).unwrap_or_default();
            text.clone_into(&mut shown.text);
            shown.flaw = *flaw;

            let line = place.row.saturating_add(1) as usize;
            match self.hidden_rows.binary_search(&place.row) {
                Ok(_) => sheet.add_hidden_cell(line, &shown),
                Err(_) => sheet.add_cell(line, place.column as usize, &shown)?,
            }
        }
        Ok(())
    }

    fn check_size(&self) -> Result<(), DeckError> {
        let bytes = self.text.len() + size_of_val(&*self.cells);
        let marks = self.hidden_rows.len() + self.hidden_columns.len() + self.merges.len();
        if bytes > 6 * Deck::MAX_BYTES || marks > 2 * MOST_ROWS {
            return Err(DeckError::TooMuchContent);
        }
        Ok(())
    }
}

impl Covers {
    fn new(mut waiting: Vec<Merge>) -> Self {
        waiting.retain(|merge| merge.first.column <= merge.last.column);
        waiting.sort_unstable_by_key(|merge| std::cmp::Reverse(merge.first.row));
        Self { waiting, started: BTreeMap::new() }
    }

    fn is_covered(&mut self, place: Place) -> bool {
        while let Some(&merge) = self.waiting.last().filter(|next| next.first.row <= place.row) {
            self.waiting.pop();
            self.start(merge);
        }
        self.started.range(..=place.column).next_back().is_some_and(|(_, merge)| {
            place != merge.first && place.row <= merge.last.row && place.column <= merge.last.column
        })
    }

    /// Merges do not overlap, so those that started in its columns have ended.
    fn start(&mut self, merge: Merge) {
        let columns = merge.first.column..=merge.last.column;
        while let Some((&ended, _)) = self.started.range(columns.clone()).next() {
            self.started.remove(&ended);
        }
        self.started.insert(merge.first.column, merge);
    }
}
