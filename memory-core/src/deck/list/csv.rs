//! The rows of a list whose cells stand between separators.

use std::prelude::rust_2024::*;

use super::lines::{is_comment, may_go_on};
use super::records::{Record, Records};
use super::{Bullets, Cut};
use crate::deck::notice::Notices;
use crate::deck::rows::Rows;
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
}

pub(super) fn rows(
    text: &str,
    cut: &Cut,
    habits: &Habits,
    notices: &mut Notices,
) -> Result<Rows, DeckError> {
    let (separator, wide) = match *cut {
        Cut::At(separator) if separator.is_ascii() => (separator, None),
        Cut::At(wide) => (UNIT_SEPARATOR, Some(wide.to_string())),
        _ => (UNIT_SEPARATOR, None),
    };
    let narrowed = wide.as_ref().map(|wide| text.replace(wide, "\x1f"));
    let (mut rows, mut may_run_on) = (Rows::default(), false);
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
        if (habits.is_anki && text.starts_with('#')) || (is_lone && is_comment(text)) {
            notices.add(Notice::Comment { line, text: excerpt(text) });
        } else if is_lone && may_run_on && may_go_on(text) {
            rows.run_on(" ", &cells[0]);
            let separator = Some(Separator(cut.clone()));
            notices.add(Notice::Joined { line, text: excerpt(text), separator });
        } else if !text.trim().is_empty() {
            may_run_on = habits.runs_on && cells.iter().skip(1).any(|cell| !cell.trim().is_empty());
            let cells =
                cells.iter().filter(|cell| !habits.aligns_with_tabs || !cell.trim().is_empty());
            let unmarked =
                |(column, cell)| if column == 0 { habits.bullets.strip(cell) } else { cell };
            rows.add_row(line, cells.map(|cell| &**cell).enumerate().map(unmarked))?;
        }
    }
    Ok(rows)
}

/// Whether two faces a line were lined up by hand, with more tabs after the shorter words.
pub(super) fn aligns_with_tabs(sample: &str) -> bool {
    let filled = |line: &str| line.split('\t').filter(|cell| !cell.trim().is_empty()).count();
    let tabs =
        || sample.lines().filter(|line| filled(line) > 1).map(|line| line.matches('\t').count());
    tabs().min() != tabs().max() && sample.lines().all(|line| filled(line) <= 2)
}
