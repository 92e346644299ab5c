//! What every kind of file gives: rows, and what the file says about them.

use std::prelude::rust_2024::*;

use super::Reading;
use super::notice::Notices;
use super::rows::{Row, Rows};

pub(super) struct Source {
    /// Each has columns of its own. Their rows are taken together, in the order of their lines.
    pub tables: Vec<Table>,
    pub reading: Reading,
    pub notices: Notices,
}

#[derive(Default)]
pub(super) struct Table {
    pub rows: Rows,
    pub head: Head,
    /// Its lines were typed, so that a title may have been cut like a pair.
    pub is_typed: bool,
    /// In order, the lines that lack the bullet or the mark of their neighbours, as a title does.
    pub odd_lines: Vec<usize>,
    /// Anki wrote it, so that no row is a title.
    pub is_anki: bool,
    /// Its cells are Anki's fields.
    pub is_html: bool,
    /// The columns, from 0, that are used only when asked for: Anki's own, and hidden ones.
    pub reserved: Vec<usize>,
    /// The columns that the front and the back of a card show, where the file says so.
    pub sides: Option<[Vec<usize>; 2]>,
}

/// Where the names of a table's columns are.
#[derive(Default, PartialEq)]
pub(super) enum Head {
    /// In its first full row, if anywhere.
    #[default]
    Unknown,
    /// Here, and not among the rows. There may be none.
    Names(Vec<String>),
}

impl Source {
    pub fn new(table: Table, reading: Reading, notices: Notices) -> Self {
        Self { tables: vec![table], reading, notices }
    }
}

impl Table {
    /// The cells of a row, but for those in reserved columns.
    pub fn free_cells<'a>(&self, row: Row<'a>) -> impl Iterator<Item = (usize, &'a str)> {
        row.cells().filter(|(column, _)| !self.reserved.contains(column))
    }
}

impl From<Rows> for Table {
    fn from(rows: Rows) -> Self {
        Self { rows, ..Self::default() }
    }
}
