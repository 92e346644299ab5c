//! A document's tables. One that has no header of its own goes on with an earlier one.

use std::prelude::rust_2024::*;

use crate::deck::layout::{Layout, RowKind};
use crate::deck::notice::Notices;
use crate::deck::rows::{Row, Rows};
use crate::deck::source::{Head, Table};
use crate::deck::styled::Shown;
use crate::deck::{DeckError, Notice, Options};
use crate::text::excerpt;

/// It takes a moment to judge a table. So many are searched for a header, and so many may differ.
const MOST_JUDGED: usize = 100;
/// A header names so many columns.
const MOST_NAMES: usize = 64;

/// One table of the document.
pub(super) struct TableRows {
    rows: Rows,
    width: usize,
    /// In order, the lines of the rows that are bold, or marked as a header.
    prominent_lines: Vec<usize>,
}

/// The tables so far. The one that was last added to is last.
#[derive(Default)]
pub(super) struct JoinedTables {
    joined: Vec<Joined>,
    searched: usize,
}

struct Joined {
    table: Table,
    width: usize,
    /// The cells of its header, if it has one.
    names: Option<Vec<String>>,
}

impl TableRows {
    pub fn new(width: usize) -> Self {
        Self { rows: Rows::default(), width, prominent_lines: Vec::new() }
    }

    pub fn add(
        &mut self,
        line: usize,
        mut cells: impl Iterator<Item = (usize, Shown)>,
        stands_out: bool,
    ) -> Result<(), DeckError> {
        self.prominent_lines.extend(stands_out.then_some(line));
        cells.try_for_each(|(column, cell)| self.rows.add_shown(line, column, &cell))
    }
}

impl JoinedTables {
    pub fn add(
        &mut self,
        TableRows { rows, width, prominent_lines }: TableRows,
        options: &Options,
        notices: &mut Notices,
    ) -> Result<(), DeckError> {
        let table = Table::from(rows);
        let first_names = table.rows.iter().find(is_full).map(names_in);
        let is_known = |joined: &Joined| joined.names.is_some() && joined.names == first_names;

        let mut joined = match self.joined.iter().rposition(is_known) {
            Some(place) => self.joined.remove(place),
            None => {
                let fresh = self.fresh(&table, width, &prominent_lines, options);
                let is_continued = |joined: &Joined| fresh.names.is_none() && joined.width == width;
                let place = self.joined.iter().rposition(is_continued);
                place.map_or(fresh, |place| self.joined.remove(place))
            }
        };
        joined.append(&table.rows, notices)?;
        self.joined.push(joined);
        if self.joined.len() > MOST_JUDGED { Err(DeckError::TooMuchContent) } else { Ok(()) }
    }

    pub fn into_vec(self) -> Vec<Table> {
        self.joined.into_iter().map(|joined| joined.table).collect()
    }

    /// One with no rows yet, and with the header that `table` has.
    fn fresh(
        &mut self,
        table: &Table,
        width: usize,
        prominent_lines: &[usize],
        options: &Options,
    ) -> Joined {
        let names = self.header_by_its_words(table, options);
        if names.is_some() || options.header.is_some() {
            return Joined { table: Table::default(), width, names };
        }
        let names = prominent_header(&table.rows, prominent_lines).map(names_in);
        let head = names.clone().map_or(Head::Unknown, Head::Names);
        Joined { table: Table { head, ..Table::default() }, width, names }
    }

    fn header_by_its_words(&mut self, table: &Table, options: &Options) -> Option<Vec<String>> {
        self.searched += 1;
        let layout = (self.searched <= MOST_JUDGED).then(|| Layout::of(table, options));
        let layout = layout.filter(Layout::has_header)?;
        table.rows.iter().find(|&row| matches!(layout.kind_of(row), RowKind::Header)).map(names_in)
    }
}

impl Joined {
    fn append(&mut self, rows: &Rows, notices: &mut Notices) -> Result<(), DeckError> {
        let names = self.table.head.names();
        for row in rows.iter() {
            if !names.is_empty() && names_in(row) == names {
                notices.add(Notice::Header { line: row.line, text: excerpt_of(row), faces: None });
            } else {
                copy(row, &mut self.table.rows)?;
            }
        }
        Ok(())
    }
}

/// The first full row, if it stands out as no other does but its repeats.
fn prominent_header<'a>(rows: &'a Rows, prominent_lines: &[usize]) -> Option<Row<'a>> {
    let is_prominent = |row: &Row<'_>| prominent_lines.binary_search(&row.line).is_ok();
    let mut full = rows.iter().filter(is_full).peekable();
    let first = full.next().filter(is_prominent)?;
    full.peek()?;
    full.filter(is_prominent).all(|other| other.cells().eq(first.cells())).then_some(first)
}

fn names_in(row: Row<'_>) -> Vec<String> {
    let mut names = Vec::new();
    for (column, name) in row.cells().take_while(|&(column, _)| column < MOST_NAMES) {
        names.resize(column, String::new());
        names.push(name.to_owned());
    }
    names
}

fn copy(row: Row<'_>, rows: &mut Rows) -> Result<(), DeckError> {
    for (place, (column, text)) in row.cells().enumerate() {
        // To find a flaw takes a walk along the row.
        let flaw = if place < MOST_NAMES { row.flaw(column) } else { None };
        rows.add_shown(row.line, column, &Shown { text: text.to_owned(), flaw })?;
    }
    Ok(())
}

pub(super) fn is_full(row: &Row<'_>) -> bool {
    row.cells().len() > 1
}

pub(super) fn excerpt_of(row: Row<'_>) -> String {
    let cells: Vec<&str> = row.cells().map(|(_, text)| text).take(MOST_NAMES).collect();
    excerpt(&cells.join(" | "))
}
