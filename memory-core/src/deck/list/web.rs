//! The tables in HTML: a saved web page, or Markdown that has its tables as tags.

use std::collections::BTreeMap;
use std::prelude::rust_2024::*;

use crate::deck::notice::Notices;
use crate::deck::source::{Head, Tables};
use crate::deck::styled::Shown;
use crate::deck::{Deck, DeckError, Kind, Notice, Options, Reading, Source, html};
use crate::text::excerpt;

const MOST_COLUMNS: usize = 256;
/// In bytes, for all cells. One that spans many is copied to each.
const MOST_LAID_OUT: usize = 16 * Deck::MAX_BYTES;

/// Whether a line starts with a table's tag, as none does in a list of Anki's fields or about HTML.
pub(in crate::deck) fn has_tables(text: &str) -> bool {
    if !text.contains("</") {
        return false;
    }
    let lower = text.to_ascii_lowercase();
    let opens = |line: &str| {
        ["<table", "<html", "<!doctype html"].iter().any(|tag| line.trim_start().starts_with(tag))
    };
    let has_cells = |row: &str| starts_of(row, &["td"]).nth(1).is_some();
    lower.lines().any(opens) && elements(&lower, &["tr"]).any(|(_, row)| has_cells(row))
}

/// The rows of all tables. Their lines are those of the text, where each has one of its own.
pub(super) fn read(
    text: &str,
    options: &Options,
    mut notices: Notices,
) -> Result<Source, DeckError> {
    let mut tables = Tables::default();
    let mut rows = tables.under(Head::Unknown)?;
    let mut spans = Spans::default();
    let mut laid_out = 0;
    let (mut text_line, mut counted, mut line) = (1, 0, 0);
    for (start, row) in elements(text, &["tr"]) {
        text_line += text[counted..start].matches('\n').count();
        counted = start;
        line = text_line.max(line + 1);
        let ends_its_table = starts_of(row, &["/table"]).next().is_some();

        let row = starts_of(row, &["/tr", "/table"]).next().map_or(row, |end| &row[..end]);
        let cells = spans.lay_out(row);
        laid_out += cells.iter().map(|cell| size_of::<Shown>() + cell.text.len()).sum::<usize>();
        if laid_out > MOST_LAID_OUT {
            return Err(DeckError::TooMuchContent);
        }
        if ends_its_table {
            spans = Spans::default();
        }
        let is_head =
            starts_of(row, &["th"]).nth(1).is_some() && starts_of(row, &["td"]).next().is_none();
        if is_head && options.header != Some(false) {
            let names: Vec<String> = cells.iter().map(|name| name.text.trim().to_owned()).collect();
            notices.add(Notice::Header { line, text: excerpt(&names.join(" | ")), faces: None });
            rows = tables.under(Head::Names(names))?;
        } else {
            rows.add_shown_row(line, &cells)?;
        }
    }
    Ok(Source { tables: tables.into_vec(), reading: Reading::new(Kind::Html, None), notices })
}

/// The cells that reach down from the rows above: by their columns, with how many rows are left.
#[derive(Default)]
struct Spans(BTreeMap<usize, (Shown, usize)>);

impl Spans {
    /// The cells of a row, each in the column where it shows.
    fn lay_out(&mut self, row: &str) -> Vec<Shown> {
        let mut cells = Vec::new();
        let mut own = elements(row, &["td", "th"]);
        while cells.len() < MOST_COLUMNS {
            if let Some((cell, rows)) = self.0.remove(&cells.len()) {
                self.reach_down(cells.len(), &cell, rows);
                cells.push(cell);
                continue;
            }
            let Some((_, element)) = own.next() else { break };
            let span = |name| html::attribute(element, name)?.trim().parse::<usize>().ok();
            let cell = html::shown(element);
            self.reach_down(cells.len(), &cell, span("rowspan").unwrap_or(1));

            let end = cells.len() + span("colspan").unwrap_or(1).clamp(1, MOST_COLUMNS);
            cells.push(cell);
            cells.resize(end, Shown::default());
        }
        cells
    }

    /// `rows` counts the one that is being laid out.
    fn reach_down(&mut self, column: usize, cell: &Shown, rows: usize) {
        if rows > 1 {
            self.0.insert(column, (cell.clone(), rows - 1));
        }
    }
}

/// Where the tags of these names start.
fn starts_of<'a>(text: &'a str, names: &'a [&str]) -> impl Iterator<Item = usize> + 'a {
    let is_named = |rest: &str, name: &str| {
        let Some((start, rest)) = rest.split_at_checked(name.len()) else { return false };
        start.eq_ignore_ascii_case(name) && rest.starts_with(['>', ' ', '\n', '\t'])
    };
    let starts = text.match_indices('<').map(|(at, _)| at);
    starts.filter(move |&at| names.iter().any(|name| is_named(&text[at + 1..], name)))
}

/// Each such element with its start. HTML needs no end tags here, so it reaches to the next.
fn elements<'a>(text: &'a str, names: &'a [&str]) -> impl Iterator<Item = (usize, &'a str)> + 'a {
    let mut starts = starts_of(text, names).peekable();
    std::iter::from_fn(move || {
        let start = starts.next()?;
        Some((start, &text[start..starts.peek().copied().unwrap_or(text.len())]))
    })
}
