//! The sheets of a workbook, as its readers fill them.

use std::collections::BTreeSet;
use std::ops::Range;
use std::prelude::rust_2024::*;

use crate::deck::rows::Rows;
use crate::deck::styled::Shown;
use crate::deck::{Deck, DeckError};

pub(super) const MOST_SHEETS: usize = 256;
/// So many hidden columns with content are told of. The cells of any others are dropped.
const MOST_HIDDEN_COLUMNS: usize = 100;

/// The sheets read so far, which share one limit.
#[derive(Default)]
pub(in crate::deck) struct Sheets {
    pub(super) sheets: Vec<Sheet>,
    bytes: usize,
}

#[derive(Default)]
pub(super) struct Sheet {
    pub name: String,
    pub is_hidden: bool,
    pub rows: Rows,
    /// The lines of the hidden rows that have content, in order.
    pub hidden_lines: Vec<u32>,
    /// The hidden columns that have content, from 0.
    pub hidden_columns: BTreeSet<usize>,
    /// All hidden columns, in order and apart.
    hidden_spans: Vec<Range<usize>>,
}

impl Sheets {
    pub(super) fn add(&mut self, sheet: Sheet) -> Result<(), DeckError> {
        self.bytes += sheet.rows.bytes() + sheet.name.len();
        self.sheets.push(sheet);
        if self.bytes > 4 * Deck::MAX_BYTES || self.sheets.len() > MOST_SHEETS {
            return Err(DeckError::TooMuchContent);
        }
        Ok(())
    }
}

impl Sheet {
    pub fn new(name: String, is_hidden: bool) -> Self {
        Self { name, is_hidden, ..Self::default() }
    }

    /// Every format lists its columns from left to right, before its cells.
    pub fn hide_columns(&mut self, columns: Range<usize>) {
        match self.hidden_spans.last_mut() {
            Some(last) if columns.start <= last.end => last.end = last.end.max(columns.end),
            _ => self.hidden_spans.push(columns),
        }
    }

    /// Cells come row by row. A `line` counts from 1, and a `column` from 0.
    pub fn add_cell(&mut self, line: usize, column: usize, cell: &Shown) -> Result<(), DeckError> {
        if cell.text.trim().is_empty() {
            return Ok(());
        }
        let span = self.hidden_spans.partition_point(|span| span.end <= column);
        if self.hidden_spans.get(span).is_some_and(|span| span.contains(&column)) {
            if self.hidden_columns.len() < MOST_HIDDEN_COLUMNS {
                self.hidden_columns.insert(column);
            } else if !self.hidden_columns.contains(&column) {
                return Ok(());
            }
        }
        self.rows.add_shown(line, column, cell)
    }

    /// In place of [`add_cell`](Self::add_cell), for a cell in a hidden row.
    pub fn add_hidden_cell(&mut self, line: usize, cell: &Shown) {
        if !cell.text.trim().is_empty() && self.hidden_lines.last() != Some(&(line as u32)) {
            self.hidden_lines.push(line as u32);
        }
    }
}
