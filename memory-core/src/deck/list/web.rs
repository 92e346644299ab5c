//! The tables in HTML: a saved web page, or Markdown that has its tables as tags.

use std::prelude::rust_2024::*;

use crate::deck::notice::Notices;
use crate::deck::source::{Head, Tables};
use crate::deck::styled::Shown;
use crate::deck::{DeckError, Kind, Notice, Options, Reading, Source, html};
use crate::text::excerpt;

const MOST_COLUMNS: usize = 256;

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

/// The rows of all tables. Their lines are those of the text.
pub(super) fn read(
    text: &str,
    options: &Options,
    mut notices: Notices,
) -> Result<Source, DeckError> {
    let mut tables = Tables::default();
    let mut rows = tables.under(Head::Unknown)?;
    let (mut line, mut counted) = (1, 0);
    for (start, row) in elements(text, &["tr"]) {
        line += text[counted..start].matches('\n').count();
        counted = start;

        let row = starts_of(row, &["/tr", "/table"]).next().map_or(row, |end| &row[..end]);
        let cells: Vec<Shown> = elements(row, &["td", "th"])
            .take(MOST_COLUMNS)
            .map(|(_, cell)| html::shown(cell))
            .collect();
        let is_head = cells.len() > 1 && starts_of(row, &["td"]).next().is_none();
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
