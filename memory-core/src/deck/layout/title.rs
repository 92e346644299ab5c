//! How much a row looks like a title.

use std::collections::HashSet;
use std::prelude::rust_2024::*;

use super::SURE;
use crate::deck::names::{self, Name, Role};
use crate::deck::rows::Row;
use crate::deck::source::Table;

/// So many rows show what is usual in a list.
const ROWS_JUDGED: usize = 200;

/// What is usual in a list. A sign of a title counts only where it is not.
pub(super) struct Titles<'a> {
    table: &'a Table,
    is_on: bool,
    is_wording_rare: bool,
    are_gaps_rare: bool,
    are_capitals_rare: bool,
    /// Fronts such as `Example`, which start a remark below one pair after another.
    labels: HashSet<&'a str>,
    /// That of the first pair which is not odd.
    first_usual_line: usize,
    pub header_line: Option<usize>,
}

impl<'a> Titles<'a> {
    /// Unless it `is_on`, only a row of one cell can be a title.
    pub fn of(table: &'a Table, is_on: bool) -> Self {
        let rows = || table.rows.iter().take(ROWS_JUDGED);
        let share = |is_like: &dyn Fn(Row<'_>) -> bool| {
            rows().filter(|&row| is_like(row)).count() as f64 / rows().count().max(1) as f64
        };
        let has_columns = rows().any(|row| row.cells().len() > 1);
        let could_be_pair = |row: Row<'_>| row.cells().len() == if has_columns { 2 } else { 1 };

        let is_usual = |row: &Row<'_>| {
            row.cells().len() > 1 && table.odd_lines.binary_search(&row.line).is_err()
        };

        let mut fronts = HashSet::new();
        let repeated = rows().map(Row::first).filter(|&front| !fronts.insert(front));
        let labels = repeated.filter(|front| table.is_typed && is_label(front)).collect();
        Self {
            table,
            is_on: is_on && !table.is_anki,
            is_wording_rare: share(&|row| could_be_pair(row) && has_the_words(row)) <= 1.0 / 3.0,
            are_gaps_rare: rows().count() >= 4 && share(&|row| row.has_gap_below()) <= 1.0 / 3.0,
            are_capitals_rare: share(&|row| row.first().starts_with(char::is_lowercase)) >= 0.7,
            labels,
            first_usual_line: rows().find(is_usual).map_or(0, |row| row.line),
            header_line: None,
        }
    }

    pub fn score(&self, row: Row<'_>) -> f64 {
        if !self.is_on
            || row.cells().len() > 2 && self.header_line.is_none_or(|line| row.line > line)
        {
            return 0.0;
        }
        let is_odd = self.table.odd_lines.binary_search(&row.line).is_ok();
        let is_recut = self.table.recut_lines.binary_search(&row.line).is_ok();
        let stands_apart = row.has_gap_below() && (row.is_first() || row.has_gap_above());
        let has_capital = self.are_capitals_rare && row.first().starts_with(char::is_uppercase);
        let signs = [
            (self.header_line.is_some_and(|line| row.line < line), SURE),
            // In a table, two cells such as `Week 1,Woche 1` were meant as a pair.
            (self.table.is_typed || is_recut || row.cells().len() == 1, 0.4),
            (self.is_worded_as_one(row), 0.6),
            (self.labels.contains(row.first()), 0.6),
            (is_odd, 0.5),
            (
                is_odd
                    && (row.line < self.first_usual_line
                        || (self.are_gaps_rare && row.has_gap_above())),
                0.2,
            ),
            (self.are_gaps_rare && stands_apart && row.cells().len() == 2, 0.4),
            (row.is_first() && stands_apart && has_capital, 0.2),
        ];
        signs.iter().filter(|sign| sign.0).map(|sign| sign.1).sum()
    }

    pub fn is_worded_as_one(&self, row: Row<'_>) -> bool {
        self.is_on && self.is_wording_rare && has_the_words(row)
    }
}

fn has_the_words(row: Row<'_>) -> bool {
    let last = row.cells().last().map_or("", |(_, cell)| cell);
    let is_in_brackets =
        row.first().starts_with('[') && !row.first().contains(']') && last.ends_with(']');
    row.cells().len() <= 2 && (names::is_title(row.first()) || is_in_brackets)
}

fn is_label(front: &str) -> bool {
    let is_aside = |name: Name| name.fit == 1.0 && name.role() != Role::Face;
    !front.starts_with(char::is_lowercase) && Name::of(front).is_some_and(is_aside)
}
