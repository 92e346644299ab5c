//! How much a row looks like the names of the columns.

use std::prelude::rust_2024::*;

use super::SURE;
use super::column::{Column, is_address};
use super::title::Titles;
use crate::deck::names::{self, Name, Role};
use crate::deck::rows::Row;
use crate::deck::script::Script;
use crate::deck::source::Table;

/// A header is among so many of the first rows that have two cells.
const CANDIDATES: usize = 6;

#[derive(Clone, Copy)]
pub(super) struct Header<'a> {
    pub row: Row<'a>,
    pub score: f64,
}

impl<'a> Header<'a> {
    /// The first full row, unless a row below it is surely the header: then those above are titles.
    pub fn likeliest(table: &'a Table, titles: &Titles<'_>) -> Option<Self> {
        let full = || table.rows.iter().filter(|&row| table.free_cells(row).nth(1).is_some());
        let is_no_title = |&row: &Row<'_>| titles.score(row) < SURE;
        let scored = |row: Row<'a>| {
            let below = full().skip_while(|other| other.line <= row.line).filter(is_no_title);
            let is_no_repeat = |other: &Row<'_>| !other.cells().take(3).eq(row.cells().take(3));
            Self {
                row,
                score: score(row, &Column::all(table, below.take(200).filter(is_no_repeat))),
            }
        };

        let mut widest = 0;
        let mut first = None;
        for row in full().take(CANDIDATES) {
            let may_be_header =
                first.is_none() || row.cells().len() > widest || row.has_gap_above();
            let header = may_be_header.then(|| scored(row));
            if header.is_some_and(|header| header.score >= SURE && !titles.is_worded_as_one(row)) {
                return header;
            }
            if is_no_title(&row) && !titles.is_worded_as_one(row) {
                first = first.or(header);
                widest = widest.max(row.cells().len());
            }
        }
        // In a list of one column, any first row can be named as the header.
        let lone = || table.rows.iter().find(is_no_title).map(|row| Self { row, score: 0.0 });
        first.or_else(lone)
    }
}

/// Each cell adds to the score by its words, and by how unlike it is to the cells below it.
fn score(row: Row<'_>, below: &[Column<'_>]) -> f64 {
    let is_wide = row.cells().len() > 2;
    let mut names: Vec<Name> = Vec::new();
    let mut score = 0.0;
    for (index, cell) in row.cells().take(32) {
        let column = below.iter().find(|column| column.index == index);
        score += column.map_or(0.0, |column| contrast(cell, column, is_wide));

        let lists_languages = column.is_some_and(|column| column.share(names::is_language) >= 0.5);
        let Some(name) = Name::of(cell).filter(|_| !lists_languages) else { continue };
        if !names.iter().any(|other| other.means_the_same_as(&name)) {
            // Of only two columns, neither is an aside: `week,Woche` is a pair.
            score += name.fit * if is_wide || name.role() != Role::Aside { 0.56 } else { 0.3 };
            names.push(name);
        }
    }
    score
}

fn contrast(cell: &str, column: &Column<'_>, is_wide: bool) -> f64 {
    let rows = column.filled().count();
    let is_word =
        !cell.contains(char::is_numeric) && cell.contains(char::is_alphabetic) && !is_address(cell);
    let is_over_data =
        is_word && (column.holds_numbers() || column.holds_ids() || column.all_are(is_address));
    let has_capital = cell.starts_with(char::is_uppercase);
    let is_latin = |script: Option<Script>| script.map(|script| script == Script::Latin);
    let scripts = [Script::of_text(cell), column.script].map(is_latin);
    let is_identifier =
        |cell: &str| cell.contains('_') && !cell.contains([' ', '.']) && !cell.contains("__");
    let signs = [
        (is_over_data && is_wide && rows >= 2, 0.6),
        (is_over_data && is_wide && (column.holds_ids() || rows >= 4), 0.4),
        (
            is_over_data && !is_wide && rows >= 4,
            if has_capital && cell.len() > 2 { SURE } else { 0.5 },
        ),
        (scripts == [Some(true), Some(false)] && rows >= 3, 0.5),
        (scripts == [Some(false), Some(true)] && rows >= 3, 0.3),
        (is_identifier(cell) && !column.filled().any(is_identifier), 0.4),
        (
            is_wide && rows >= 6 && column.repeats() && !column.filled().any(|other| other == cell),
            0.3,
        ),
        (
            has_capital
                && rows >= 3
                && column.all_are(|other| other.starts_with(char::is_lowercase)),
            0.22,
        ),
    ];
    signs.iter().filter(|sign| sign.0).map(|sign| sign.1).sum()
}
