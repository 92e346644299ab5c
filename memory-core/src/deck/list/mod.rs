//! Lists in text. Each way to cut a line gives rows, and `guess` scores them against each other.

mod anki;
mod blocks;
mod bullets;
mod candidates;
mod clutter;
mod csv;
mod cut;
mod guess;
mod inline;
mod lines;
mod markdown;
mod other_marks;
mod quizlet;
mod records;
mod rhythm;
mod typed;
mod web;

use std::prelude::rust_2024::*;

use self::anki::Settings;
use self::bullets::Bullets;
pub(super) use self::cut::Cut;
use self::other_marks::OtherMarks;
pub(super) use self::web::has_tables as has_html_tables;
use super::notice::Notices;
use super::rows::MOST_ROWS;
use super::source::{Head, Table};
use super::{DeckError, Flaw, Kind, Notice, Options, Reading, Separator, Source, cloze, html};
use crate::text::excerpt;

pub(super) fn read(
    text: String,
    options: &Options,
    mut notices: Notices,
) -> Result<Source, DeckError> {
    let text = clutter::without_front_matter(text, &mut notices);
    let text = clutter::without_hashes(text, &mut notices);
    let (mut settings, mut text) = anki::split_off(text, &mut notices);
    settings.separator = options.separator.clone().or(settings.separator);
    if !settings.is_anki {
        text = clutter::without_comments(text, &mut notices);
    }
    if settings.separator.is_some() || settings.is_anki {
        return cut_up(&text, settings, None, notices);
    }

    if markdown::has_tables(&text) {
        return markdown::read(&text, options, notices);
    }
    if web::has_tables(&text) {
        return web::read(&text, options, notices);
    }
    let text = clutter::without_padding(text, &mut notices);
    match quizlet::cards_on_one_line(&text) {
        Some(cards) => cut_up(&cards, settings, Some(Kind::Quizlet), notices),
        None => cut_up(&text, settings, None, notices),
    }
}

/// Cuts each line where the settings say, or else where that is likeliest. `kind` is for a list
/// whose kind is known already.
fn cut_up(
    text: &str,
    settings: Settings,
    kind: Option<Kind>,
    mut notices: Notices,
) -> Result<Source, DeckError> {
    let sample = guess::sample(text);
    let is_free = settings.separator.is_none() && !settings.is_anki;
    let cut = match settings.separator {
        Some(Separator(cut)) => cut,
        None => guess::best_cut(&sample, settings.is_anki, &mut notices),
    };
    let has_anki_marks =
        || sample.lines().any(|line| html::is_from_an_editor(line) || cloze::is_in(line));
    let is_anki = settings.is_anki || (cut == Cut::At('\t') && has_anki_marks());
    let runs_on = is_free && !is_anki && cut == Cut::At('\t') && quizlet::runs_on(&sample);
    let other_marks =
        (is_free && !is_anki && cut != Cut::Nowhere).then(|| OtherMarks::of(&sample, &cut));

    let mut table = match cut {
        Cut::At(_) | Cut::Nowhere => {
            let habits = csv::Habits {
                is_anki: settings.is_anki,
                runs_on,
                aligns_with_tabs: is_free && cut == Cut::At('\t') && csv::aligns_with_tabs(&sample),
                bullets: if is_anki { Bullets::default() } else { Bullets::of(&sample, &cut) },
                width: csv::usual_width(&sample, &cut).filter(|_| is_free),
                other_marks,
            };
            csv::table(text, &cut, &habits, &mut notices)?
        }
        Cut::Lines => {
            let start = blocks::likeliest(&sample).unwrap_or(blocks::Start::Every(2));
            blocks::table(text, &start, &mut notices)?
        }
        _ => typed::table(text, &sample, &cut, other_marks, &mut notices)?,
    };
    // Anki writes no header, but a sheet that was made for it may have one.
    if settings.is_anki || (is_anki && table.rows.iter().take(1).all(|row| row.cells().len() <= 2))
    {
        table.head = Head::Names(settings.names);
    }
    table.is_anki = is_anki;
    table.is_html = settings.is_html.unwrap_or_else(|| is_anki && has_anki_marks());
    table.reserved = settings.reserved;

    let kind = match cut {
        _ if is_anki => Kind::Anki,
        _ if runs_on => Kind::Quizlet,
        Cut::At(_) => kind.unwrap_or(Kind::Csv),
        _ => kind.unwrap_or(Kind::Typed),
    };
    Ok(Source::new(table, Reading::new(kind, Some(Separator(cut))), notices))
}

/// Lines that were typed into a document, or into one column of a sheet. Each is the first free cell
/// of a row, and keeps its number and its flaw.
pub(super) fn read_lines(
    lines: &Table,
    options: &Options,
    mut notices: Notices,
) -> Result<Source, DeckError> {
    let (mut text, mut line) = (String::new(), 1);
    for row in lines.rows.iter() {
        let Some((column, cell)) = lines.free_cells(row).next() else { continue };
        text += &"\n".repeat(row.line.min(MOST_ROWS).saturating_sub(line));
        line = line.max(row.line);

        let flaw = row.flaw(column);
        if let Some(flaw) = flaw {
            notices.add(Notice::Flawed { line, text: excerpt(cell), flaw });
        }
        if !flaw.is_some_and(Flaw::is_fatal) {
            text += &cell.replace(['\n', '\r'], " ");
        }
    }
    read(text, options, notices)
}
