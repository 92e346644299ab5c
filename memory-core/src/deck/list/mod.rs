//! Lists in text. Each way to cut a line gives rows, and `guess` scores them against each other.

mod anki;
mod bullets;
mod csv;
mod cut;
mod guess;
mod lines;
mod markdown;
mod quizlet;
mod records;

use std::prelude::rust_2024::*;

use self::bullets::Bullets;
pub(super) use self::cut::Cut;
use self::lines::is_comment;
use super::notice::Notices;
use super::rows::{MOST_ROWS, Rows};
use super::source::{Head, Table};
use super::{DeckError, Flaw, Kind, Notice, Options, Reading, Separator, Source, cloze, html};
use crate::text::excerpt;

pub(super) fn read(
    text: String,
    options: &Options,
    mut notices: Notices,
) -> Result<Source, DeckError> {
    let (settings, text) = anki::split_off(text, &mut notices);
    let asked = options.separator.clone().or(settings.separator).map(|separator| separator.0);
    let is_guessed = asked.is_none();
    let is_free = is_guessed && !settings.is_anki;
    if is_free {
        if let Some(source) = markdown::tables(&text, options, &mut notices)? {
            return Ok(source);
        }
    }
    let text = if is_free { without_padding(text, &mut notices) } else { text };
    let one_line = is_free.then(|| quizlet::cards_on_one_line(&text)).flatten();
    let text = one_line.as_deref().unwrap_or(&text);

    let sample = guess::sample(text);
    let cut = asked.unwrap_or_else(|| guess::best_cut(&sample, settings.is_anki, &mut notices));
    let has_anki_marks =
        || sample.lines().any(|line| html::is_from_an_editor(line) || cloze::is_in(line));
    let is_anki = settings.is_anki || (cut == Cut::At('\t') && has_anki_marks());
    let runs_on = is_guessed && !is_anki && cut == Cut::At('\t') && quizlet::runs_on(&sample);
    let kind = match cut {
        _ if is_anki => Kind::Anki,
        _ if runs_on || one_line.is_some() => Kind::Quizlet,
        Cut::At(_) => Kind::Csv,
        _ => Kind::Typed,
    };

    let bullets = if is_anki { Bullets::default() } else { Bullets::of(&sample, &cut) };
    let rows = match cut {
        Cut::At(_) | Cut::Nowhere => {
            let habits = csv::Habits {
                is_anki: settings.is_anki,
                runs_on,
                aligns_with_tabs: is_free && cut == Cut::At('\t') && csv::aligns_with_tabs(&sample),
                bullets,
            };
            csv::rows(text, &cut, &habits, &mut notices)?
        }
        _ => typed_rows(text, &cut, bullets, cut.makes_columns(&sample), &mut notices)?,
    };
    // A list with tabs is as often typed as exported.
    let has_lone_cells = || rows.iter().any(|row| row.cells().len() == 1);
    let table = Table {
        head: if is_anki { Head::Names(Vec::new()) } else { Head::Unknown },
        is_typed: kind == Kind::Typed || (cut == Cut::At('\t') && !is_anki && has_lone_cells()),
        is_html: settings.is_html.unwrap_or_else(|| is_anki && has_anki_marks()),
        reserved: settings.reserved,
        is_anki,
        odd_lines: Vec::new(),
        sides: None,
        rows,
    };
    Ok(Source::new(table, Reading::new(kind, Some(Separator(cut))), notices))
}

/// Lines that were typed into a document, or into one column of a sheet. Each is the first cell of
/// a row, and keeps its number and its flaw.
pub(super) fn read_lines(
    lines: &Rows,
    options: &Options,
    mut notices: Notices,
) -> Result<Source, DeckError> {
    let (mut text, mut line) = (String::new(), 1);
    for row in lines.iter() {
        text += &"\n".repeat(row.line.min(MOST_ROWS).saturating_sub(line));
        line = line.max(row.line);

        let flaw = row.cells().next().and_then(|(column, _)| row.flaw(column));
        if let Some(flaw) = flaw {
            notices.add(Notice::Flawed { line, text: excerpt(row.first()), flaw });
        }
        if !flaw.is_some_and(Flaw::is_fatal) {
            text += &row.first().replace(['\n', '\r'], " ");
        }
    }
    read(text, options, notices)
}

fn typed_rows(
    text: &str,
    cut: &Cut,
    bullets: Bullets,
    has_columns: bool,
    notices: &mut Notices,
) -> Result<Rows, DeckError> {
    let mut rows = Rows::default();
    for (text, line) in text.lines().zip(1..) {
        if is_comment(text) {
            notices.add(Notice::Comment { line, text: excerpt(text) });
            continue;
        }
        let unmarked = markdown::without_emphasis(bullets.strip(text));
        match cut.cells(&unmarked, has_columns) {
            // In `1. - first`, the number is a face.
            cells if cells.len() == 1 => rows.add_row(line, cut.cells(text, has_columns))?,
            cells => rows.add_row(line, cells)?,
        }
    }
    Ok(rows)
}

/// A spreadsheet pads rows with its own separator, even those of a list that uses another.
fn without_padding(text: String, notices: &mut Notices) -> String {
    let rows = || text.lines().map(str::trim_end).filter(|row| !row.is_empty());
    let ends_most =
        |end: char| 2 * rows().filter(|row| row.ends_with(end)).count() > rows().count();
    let (character, padding) = match [';', ','].into_iter().find(|&end| ends_most(end)) {
        Some(end) => (end, end.to_string()),
        None if rows().any(|row| row.ends_with(";;")) => (';', ";;".to_owned()),
        None => return text,
    };
    let mut trimmed = String::with_capacity(text.len());
    for row in text.lines() {
        let is_padded = row.trim_end().ends_with(&padding);
        trimmed += if is_padded { row.trim_end().trim_end_matches(character) } else { row };
        trimmed.push('\n');
    }
    if !trimmed.contains(character) {
        notices.add(Notice::Padding { character });
    }
    trimmed
}
