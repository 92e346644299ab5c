//! The tables in a Markdown text.

use std::borrow::Cow;
use std::prelude::rust_2024::*;

use pulldown_cmark::{Event, Parser, Tag, TagEnd};

use crate::deck::notice::Notices;
use crate::deck::rows::Rows;
use crate::deck::source::{Head, Table};
use crate::deck::{DeckError, Kind, Notice, Options, Reading, Source};
use crate::text::excerpt;

/// The parser takes many times the memory of its text, so it gets a long table in parts.
const ROWS_AT_ONCE: usize = 100;
const LONGEST_ROW: usize = 16 << 10;

/// The rows of all tables; `None` if there is none.
pub(super) fn tables(
    text: &str,
    options: &Options,
    notices: &mut Notices,
) -> Result<Option<Source>, DeckError> {
    let is_row = |line: &str| line.contains('|') && line.len() <= LONGEST_ROW;
    let is_rule = |line: &str| {
        is_row(line) && line.contains('-') && line.chars().all(|c| "|-: \t".contains(c))
    };
    if !text.lines().zip(text.lines().skip(1)).any(|(head, rule)| is_rule(rule) && is_row(head)) {
        return Ok(None);
    }
    let (mut rows, mut notices) = (Rows::default(), std::mem::take(notices));
    let mut lines = text.lines().zip(1..).peekable();
    let mut has_prose = false;
    let mut headings = Vec::new();
    while let Some((text, line)) = lines.next() {
        let Some(_) = lines.next_if(|next| is_row(text) && is_rule(next.0)) else {
            // One notice stands for all the prose between two tables.
            if !text.trim().is_empty() && (is_row(text) || !std::mem::replace(&mut has_prose, true))
            {
                notices.add(Notice::Comment { line, text: excerpt(text) });
            }
            continue;
        };
        has_prose = false;
        let head = cells_of(&[text]).concat();
        if options.header == Some(false) {
            rows.add_row(line, head.iter().map(String::as_str))?;
        } else {
            let names: Vec<&str> = head.iter().map(|name| name.trim()).collect();
            notices.add(Notice::Header { line, text: excerpt(&names.join(" | ")), faces: None });
            if headings.is_empty() {
                headings = head;
            }
        }
        loop {
            let body = std::iter::from_fn(|| lines.next_if(|next| is_row(next.0)));
            let (texts, numbers): (Vec<&str>, Vec<usize>) = body.take(ROWS_AT_ONCE).unzip();
            if texts.is_empty() {
                break;
            }
            for (cells, line) in cells_of(&texts).iter().zip(numbers) {
                rows.add_row(line, cells.iter().map(String::as_str))?;
            }
        }
    }
    let table = Table { head: Head::Names(headings), ..rows.into() };
    Ok(Some(Source::new(table, Reading::new(Kind::Markdown, None), notices)))
}

/// The plain text of the cells of each line.
fn cells_of(lines: &[&str]) -> Vec<Vec<String>> {
    // Under a header of our own, no row loses cells, and none is taken for the start of a list.
    let widest = lines.iter().map(|line| line.matches('|').count() + 1).max().unwrap_or(1).min(64);
    let mut table = format!("{}|\n{}|\n", "|a".repeat(widest), "|-".repeat(widest));
    for line in lines.iter().map(|line| line.trim()) {
        table.extend(["|", line.strip_prefix('|').unwrap_or(line), " |\n"]);
    }
    let extensions =
        pulldown_cmark::Options::ENABLE_TABLES | pulldown_cmark::Options::ENABLE_STRIKETHROUGH;
    let (mut rows, mut cells, mut cell) = (Vec::new(), Vec::new(), String::new());
    for event in Parser::new_ext(&table, extensions) {
        match event {
            Event::Start(Tag::TableRow) => cells.clear(),
            Event::End(TagEnd::TableCell) => cells.push(std::mem::take(&mut cell)),
            Event::End(TagEnd::TableRow) => {
                cells.truncate(
                    cells.iter().rposition(|cell| !cell.is_empty()).map_or(0, |last| last + 1),
                );
                rows.push(std::mem::take(&mut cells));
            }
            event => write_plain(event, &mut cell),
        }
    }
    rows
}

/// A typed line such as `**owl** - Eule`, without its emphasis.
pub(super) fn without_emphasis(line: &str) -> Cow<'_, str> {
    let opens = |word: &str| {
        let rest = word.trim_start_matches(['*', '_', '`']);
        rest.len() < word.len() && rest.starts_with(char::is_alphabetic)
    };
    if line.len() > LONGEST_ROW || !line.split(' ').any(opens) {
        return line.into();
    }
    let mut plain = String::new();
    Parser::new(line.trim()).for_each(|event| write_plain(event, &mut plain));
    plain.into()
}

fn write_plain(event: Event<'_>, text: &mut String) {
    match event {
        Event::Text(piece) | Event::Code(piece) => *text += &piece,
        Event::InlineHtml(tag) if tag.starts_with("<br") => text.push(' '),
        _ => {}
    }
}
