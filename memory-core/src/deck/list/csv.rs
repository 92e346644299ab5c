//! The rows of a list whose cells stand between separators.

use std::borrow::Cow;
use std::prelude::rust_2024::*;

use super::lines::{is_comment, may_go_on};
use super::other_marks::OtherMarks;
use super::records::{Record, Records};
use super::{Bullets, Cut};
use crate::deck::notice::Notices;
use crate::deck::source::Table;
use crate::deck::{DeckError, Notice, Separator};
use crate::text::excerpt;

/// Stands in for a separator that is not one byte, or for none.
const UNIT_SEPARATOR: char = '\x1f';

/// What was found out about a list as a whole.
pub(super) struct Habits {
    /// Its quotes are right, and a line that starts with `#` is a comment.
    pub is_anki: bool,
    /// A line without the separator goes on with the face before it.
    pub runs_on: bool,
    /// A run of tabs is one separator.
    pub aligns_with_tabs: bool,
    pub bullets: Bullets,
    /// How many cells most rows have, unless the separator was given.
    pub width: Option<usize>,
    pub other_marks: Option<OtherMarks>,
}

pub(super) fn table(
    text: &str,
    cut: &Cut,
    habits: &Habits,
    notices: &mut Notices,
) -> Result<Table, DeckError> {
    let (separator, wide) = match *cut {
        Cut::At(separator) if separator.is_ascii() => (separator, None),
        Cut::At(wide) => (UNIT_SEPARATOR, Some(wide.to_string())),
        _ => (UNIT_SEPARATOR, None),
    };
    let narrowed = wide.as_ref().map(|wide| text.replace(wide, "\x1f"));
    let mut table = Table::default();
    let mut may_run_on = false;
    for record in Records::new(narrowed.as_deref().unwrap_or(text), separator, habits.is_anki) {
        let Record { line, text, mut cells, has_stray_quote } = record;
        if let Some(wide) = &wide {
            cells.iter_mut().for_each(|cell| *cell = cell.replace(UNIT_SEPARATOR, wide).into());
        }
        if has_stray_quote {
            notices.add(Notice::StrayQuote { line });
        }
        if let Some((_, below)) = text.split_once('\n').filter(|_| !habits.is_anki) {
            let text = excerpt(below);
            notices.add(Notice::Joined { line: line + 1, text, separator: None });
        }
        let is_lone = cells.len() == 1;
        let is_heading = text.starts_with("##") || (is_lone && !text.contains('"'));
        if (habits.is_anki && text.starts_with('#')) || (is_heading && is_comment(text)) {
            notices.add(Notice::Comment { line, text: excerpt(text) });
        } else if is_lone && may_run_on && may_go_on(text) {
            table.rows.run_on(" ", &cells[0]);
            let separator = Some(Separator(cut.clone()));
            notices.add(Notice::Joined { line, text: excerpt(text), separator });
        } else if !text.trim().is_empty() {
            may_run_on = habits.runs_on && cells.iter().skip(1).any(|cell| !cell.trim().is_empty());
            // A list with tabs is as often typed as exported.
            table.is_typed |= is_lone && matches!(separator, '\t' | UNIT_SEPARATOR);
            if let Some(width) =
                habits.width.filter(|_| matches!(separator, ',' | ';') && !text.contains('"'))
            {
                if rejoin(&mut cells, separator, width) {
                    let text = excerpt(&cells.join(" /"));
                    notices.add(Notice::SpareSeparator { line, text });
                }
            }
            add_row(&mut table, line, &cells, habits)?;
        }
    }
    Ok(table)
}

fn add_row(
    table: &mut Table,
    line: usize,
    cells: &[Cow<'_, str>],
    habits: &Habits,
) -> Result<(), DeckError> {
    if let ([lone], Some(2), Some(other_marks)) = (cells, habits.width, &habits.other_marks) {
        if let Some(recut) = other_marks.cut(lone, habits.bullets.strip(lone)) {
            table.recut_lines.push(line);
            table.odd_lines.extend(recut.looks_like_a_title.then_some(line));
            return table.rows.add_row(line, recut.cells);
        }
    }
    let cells = cells.iter().filter(|cell| !habits.aligns_with_tabs || !cell.trim().is_empty());
    let unmarked = |(column, cell)| if column == 0 { habits.bullets.strip(cell) } else { cell };
    table.rows.add_row(line, cells.map(|cell| &**cell).enumerate().map(unmarked))
}

/// In `owl,Eule, Kauz` the second comma is part of a face: a space follows it, and the row would
/// have too many cells. Returns whether another comma could have been meant.
fn rejoin(cells: &mut Vec<Cow<'_, str>>, separator: char, width: usize) -> bool {
    let goes_on = |cell: &str| cell.starts_with(' ') && !cell.trim().is_empty();
    let surplus = cells.len().saturating_sub(width);
    let choices = cells.iter().skip(1).filter(|cell| goes_on(cell)).count();
    if surplus == 0 || choices < surplus {
        return false;
    }
    // Of `owl, Eule, Kauz`, the last commas are meant.
    let mut is_joined = vec![false; cells.len()];
    for place in (1..cells.len()).rev().filter(|&place| goes_on(&cells[place])).take(surplus) {
        is_joined[place] = true;
    }
    for (cell, is_joined) in std::mem::take(cells).into_iter().zip(is_joined) {
        match cells.last_mut() {
            Some(last) if is_joined => {
                last.to_mut().extend([separator].into_iter().chain(cell.chars()))
            }
            _ => cells.push(cell),
        }
    }
    choices > surplus
}

/// The fewest cells, of two or more, that a quarter of the rows have.
pub(super) fn usual_width(sample: &str, cut: &Cut) -> Option<usize> {
    let &Cut::At(separator @ '\0'..='\x7f') = cut else { return None };
    let cells = |record: Record<'_>| match separator {
        '\t' => record.cells.iter().filter(|cell| !cell.trim().is_empty()).count(),
        _ => record.cells.len(),
    };
    let mut widths: Vec<usize> =
        Records::new(sample, separator, false).map(cells).filter(|&cells| cells > 1).collect();
    widths.sort_unstable();
    widths.get(widths.len() / 4).copied()
}

/// Whether two faces a line were lined up by hand, with more tabs after the shorter words.
pub(super) fn aligns_with_tabs(sample: &str) -> bool {
    let filled = |line: &str| line.split('\t').filter(|cell| !cell.trim().is_empty()).count();
    let tabs =
        || sample.lines().filter(|line| filled(line) > 1).map(|line| line.matches('\t').count());
    tabs().min() != tabs().max() && sample.lines().all(|line| filled(line) <= 2)
}
