//! What every kind of file gives: rows, and what the file says about them.

use std::prelude::rust_2024::*;

use super::notice::Notices;
use super::rows::{Row, Rows};
use super::{DeckError, Reading};

/// Each table is judged by itself, which takes a moment.
pub(super) const MOST_TABLES: usize = 500;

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
    /// In order, the lines that were cut at another mark than their neighbours.
    pub recut_lines: Vec<usize>,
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

/// Tables as they come. Those with the same head are one, so that their columns are judged together.
#[derive(Default)]
pub(super) struct Tables(Vec<Table>);

impl Tables {
    /// The rows of the table that has this head.
    pub fn under(&mut self, head: Head) -> Result<&mut Rows, DeckError> {
        let place = self.0.iter().rposition(|table| table.head == head).unwrap_or(self.0.len());
        if place == MOST_TABLES {
            return Err(DeckError::TooMuchContent);
        }
        if place == self.0.len() {
            self.0.push(Table { head, ..Table::default() });
        }
        Ok(&mut self.0[place].rows)
    }

    pub fn into_vec(self) -> Vec<Table> {
        self.0
    }
}

impl Source {
    pub fn new(table: Table, reading: Reading, notices: Notices) -> Self {
        Self { tables: vec![table], reading, notices }
    }
}

impl Head {
    pub fn names(&self) -> &[String] {
        match self {
            Self::Unknown => &[],
            Self::Names(names) => names,
        }
    }

    pub fn into_names(self) -> Vec<String> {
        match self {
            Self::Unknown => Vec::new(),
            Self::Names(names) => names,
        }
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
