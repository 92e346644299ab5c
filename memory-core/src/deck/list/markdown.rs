//! The tables in a Markdown text.

use std::prelude::rust_2024::*;

use pulldown_cmark::{Event, Parser, Tag, TagEnd};

use super::Bullets;
use super::inline::{self, Inline, LONGEST_LINE};
use crate::deck::notice::Notices;
use crate::deck::source::{Head, Tables};
use crate::deck::styled::Shown;
use crate::deck::{DeckError, Kind, Notice, Options, Reading, Source};
use crate::text::excerpt;

/// The parser gets a long table in parts.
const ROWS_AT_ONCE: usize = 100;

fn is_row(line: &str) -> bool {
    line.contains('|') && line.len() <= LONGEST_LINE
}

fn is_rule(line: &str) -> bool {
    is_row(line) && line.contains('-') && line.chars().all(|c| "|-: \t".contains(c))
}

fn may_be_a_pair(line: &str) -> bool {
    [" - ", " – ", " — ", " = ", " → ", "::"].iter().any(|mark| line.contains(mark))
}

/// Whether the list is in tables, and not in lines beside a small one.
pub(super) fn has_tables(text: &str) -> bool {
    let has_one =
        text.lines().zip(text.lines().skip(1)).any(|(head, rule)| is_rule(rule) && is_row(head));
    let rows = || text.lines().filter(|line| is_row(line)).count();
    let is_an_item = |line: &&str| Bullets::ANY.starts(line) || may_be_a_pair(line);
    let items = || text.lines().filter(|line| !is_row(line)).filter(is_an_item).count();
    has_one && items() <= 4 * rows()
}

/// The rows of all tables.
pub(super) fn read(
    text: &str,
    options: &Options,
    mut notices: Notices,
) -> Result<Source, DeckError> {
    let mut tables = Tables::default();
    let mut lines = text.lines().zip(1..).peekable();
    let mut has_prose = false;
    while let Some((text, line)) = lines.next() {
        let Some(_) = lines.next_if(|next| is_row(text) && is_rule(next.0)) else {
            // One notice stands for all the prose between two tables.
            let is_first = !text.trim().is_empty() && !std::mem::replace(&mut has_prose, true);
            if is_first || is_row(text) || may_be_a_pair(text) {
                notices.add(Notice::Comment { line, text: excerpt(text) });
            }
            continue;
        };
        has_prose = false;

        let head = cells_of(&[text]).concat();
        let names: Vec<String> = head.iter().map(|name| name.text.trim().to_owned()).collect();
        let is_skipped = options.header != Some(false) && !names.is_empty();
        if is_skipped {
            notices.add(Notice::Header { line, text: excerpt(&names.join(" | ")), faces: None });
        }
        let rows =
            tables.under(if names.is_empty() { Head::Unknown } else { Head::Names(names) })?;
        if !is_skipped {
            rows.add_shown_row(line, &head)?;
        }
        loop {
            let body = std::iter::from_fn(|| lines.next_if(|next| is_row(next.0)));
            let (texts, numbers): (Vec<&str>, Vec<usize>) = body.take(ROWS_AT_ONCE).unzip();
            if texts.is_empty() {
                break;
            }
            for ((cells, text), line) in cells_of(&texts).iter().zip(texts).zip(numbers) {
                if is_in_contents(text) || is_rule(text) {
                    notices.add(Notice::Comment { line, text: excerpt(text) });
                } else {
                    rows.add_shown_row(line, cells)?;
                }
            }
        }
    }
    Ok(Source { tables: tables.into_vec(), reading: Reading::new(Kind::Markdown, None), notices })
}

/// A row of a table of contents starts with a link to a heading.
fn is_in_contents(row: &str) -> bool {
    let first = row.split('|').map(str::trim).find(|cell| !cell.is_empty());
    first.is_some_and(|cell| cell.starts_with('[') && cell.contains("](#"))
}

/// The cells of each line, up to the last that is filled.
fn cells_of(lines: &[&str]) -> Vec<Vec<Shown>> {
    // Under a header of our own, no row loses cells, and none is taken for the start of a list.
    let widest = lines.iter().map(|line| line.matches('|').count() + 1).max().unwrap_or(1).min(64);
    let mut table = format!("{}|\n{}|\n", "|a".repeat(widest), "|-".repeat(widest));
    for line in lines.iter().map(|line| line.trim()) {
        table.extend(["|", line.strip_prefix('|').unwrap_or(line), " |\n"]);
    }

    let parser =
        Parser::new_ext(&table, inline::EXTENSIONS | pulldown_cmark::Options::ENABLE_TABLES);
    let (mut rows, mut cells, mut cell) = (Vec::new(), Vec::<Shown>::new(), Inline::default());
    for (event, range) in parser.into_offset_iter() {
        match event {
            Event::Start(Tag::TableRow) => cells.clear(),
            Event::End(TagEnd::TableCell) => cells.push(std::mem::take(&mut cell).finish()),
            Event::End(TagEnd::TableRow) => {
                let last = cells.iter().rposition(|cell| !cell.text.is_empty());
                cells.truncate(last.map_or(0, |last| last + 1));
                rows.push(std::mem::take(&mut cells));
            }
            event => cell.write(event, &table, range),
        }
    }
    rows
}
