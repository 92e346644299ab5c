//! Rows of cells.

use std::prelude::rust_2024::*;

use super::styled::Shown;
use super::{Deck, DeckError, Flaw};

/// As many as a spreadsheet has.
pub(super) const MOST_ROWS: usize = 1 << 20;

/// Only cells that hold something are kept, end to end, so a far cell costs no more than a near one.
#[derive(Default)]
pub(super) struct Rows {
    text: String,
    cells: Vec<Cell>,
    /// The line of each row, and where its cells start.
    rows: Vec<(u32, u32)>,
    /// By the place of their cells, in order.
    flaws: Vec<(u32, Flaw)>,
}

struct Cell {
    column: u32,
    start: u32,
}

#[derive(Clone, Copy)]
pub(super) struct Row<'a> {
    /// From 1.
    pub line: usize,
    rows: &'a Rows,
    index: usize,
    start: usize,
    end: usize,
}

impl Rows {
    /// Adds a cell to the last row, or with `starts_a_row` to a new one.
    fn push(
        &mut self,
        starts_a_row: bool,
        line: usize,
        column: usize,
        text: &str,
    ) -> Result<(), DeckError> {
        if starts_a_row {
            self.rows.push((line as u32, self.cells.len() as u32));
        }
        self.cells.push(Cell { column: column as u32, start: self.text.len() as u32 });
        self.text += text;
        if self.rows.len() > MOST_ROWS || self.bytes() > 4 * Deck::MAX_BYTES {
            return Err(DeckError::TooMuchContent);
        }
        Ok(())
    }

    /// Adds a cell of a sheet. Cells come row by row.
    pub fn add_cell(&mut self, line: usize, column: usize, text: &str) -> Result<(), DeckError> {
        let starts_a_row = self.rows.last().is_none_or(|row| row.0 != line as u32);
        match text.trim() {
            "" => Ok(()),
            text => self.push(starts_a_row, line, column, text),
        }
    }

    /// Adds a cell that may have a flaw. One that is no more than a flaw is left out.
    pub fn add_shown(&mut self, line: usize, column: usize, cell: &Shown) -> Result<(), DeckError> {
        let place = self.cells.len();
        self.add_cell(line, column, &cell.text)?;
        if let Some(flaw) = cell.flaw.filter(|_| self.cells.len() > place) {
            self.flaws.push((place as u32, flaw));
        }
        Ok(())
    }

    pub fn add_shown_row(&mut self, line: usize, cells: &[Shown]) -> Result<(), DeckError> {
        let mut starts_a_row = true;
        for (column, cell) in
            cells.iter().enumerate().filter(|(_, cell)| !cell.text.trim().is_empty())
        {
            self.flaws.extend(cell.flaw.map(|flaw| (self.cells.len() as u32, flaw)));
            self.push(std::mem::take(&mut starts_a_row), line, column, cell.text.trim())?;
        }
        Ok(())
    }

    pub fn add_row<'a>(
        &mut self,
        line: usize,
        cells: impl IntoIterator<Item = &'a str>,
    ) -> Result<(), DeckError> {
        let filled = cells.into_iter().map(str::trim).enumerate().filter(|cell| !cell.1.is_empty());
        filled
            .enumerate()
            .try_for_each(|(count, (column, text))| self.push(count == 0, line, column, text))
    }

    /// Lengthens the last cell.
    pub fn run_on(&mut self, joint: &str, text: &str) {
        self.text.extend([joint, text.trim()]);
    }

    pub fn len(&self) -> usize {
        self.rows.len()
    }

    /// The memory that it takes.
    pub fn bytes(&self) -> usize {
        self.text.len()
            + size_of::<Cell>() * (self.cells.len() + self.rows.len() + self.flaws.len())
    }

    pub fn iter(&self) -> impl Iterator<Item = Row<'_>> + Clone {
        self.rows.iter().enumerate().map(|(index, &(line, start))| {
            let end = self.rows.get(index + 1).map_or(self.cells.len(), |next| next.1 as usize);
            Row { line: line as usize, rows: self, index, start: start as usize, end }
        })
    }
}

impl<'a> Row<'a> {
    /// The cells that hold something, with their columns from 0. There is at least one.
    pub fn cells(self) -> impl ExactSizeIterator<Item = (usize, &'a str)> {
        let Rows { text, cells, .. } = self.rows;
        (self.start..self.end).map(move |index| {
            let end = cells.get(index + 1).map_or(text.len(), |next| next.start as usize);
            (cells[index].column as usize, &text[cells[index].start as usize..end])
        })
    }

    pub fn cell(self, column: usize) -> &'a str {
        self.cells().find(|cell| cell.0 == column).map_or("", |cell| cell.1)
    }

    pub fn flaw(self, column: usize) -> Option<Flaw> {
        let flaws = &self.rows.flaws;
        let from = flaws.partition_point(|flaw| (flaw.0 as usize) < self.start);
        let mut own = flaws[from..].iter().take_while(|flaw| (flaw.0 as usize) < self.end);
        Some(own.find(|flaw| self.rows.cells[flaw.0 as usize].column as usize == column)?.1)
    }

    pub fn is_first(self) -> bool {
        self.index == 0
    }

    /// Whether lines without a row lie between it and the row before.
    pub fn has_gap_above(self) -> bool {
        let above = self.index.checked_sub(1).map(|index| self.rows.rows[index]);
        above.is_some_and(|(line, _)| self.line.abs_diff(line as usize) > 1)
    }

    pub fn has_gap_below(self) -> bool {
        let below = self.rows.rows.get(self.index + 1);
        below.is_some_and(|&(line, _)| self.line.abs_diff(line as usize) > 1)
    }

    pub fn first(self) -> &'a str {
        self.cells().next().map_or("", |cell| cell.1)
    }
}
