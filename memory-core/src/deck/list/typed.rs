//! The rows of a list that was typed, such as `1. owl - Eule`.

use std::prelude::rust_2024::*;

use super::lines::is_comment;
use super::other_marks::OtherMarks;
use super::{Bullets, Cut, inline};
use crate::deck::notice::Notices;
use crate::deck::source::Table;
use crate::deck::styled::Shown;
use crate::deck::{DeckError, Notice};
use crate::text::excerpt;

/// With `other_marks`, a line that `cut` does not split is tried with those.
pub(super) fn table(
    text: &str,
    sample: &str,
    cut: &Cut,
    other_marks: Option<OtherMarks>,
    notices: &mut Notices,
) -> Result<Table, DeckError> {
    let bullets = Bullets::of(sample, cut);
    let has_columns = cut.makes_columns(sample);
    let pairs = || {
        sample.lines().filter(|line| !is_comment(line) && cut.place(bullets.strip(line)).is_some())
    };
    let are_bullets_usual =
        3 * pairs().filter(|line| bullets.starts(line)).count() >= 2 * pairs().count().max(1);

    let mut table = Table { is_typed: true, ..Table::default() };
    for (typed, line) in text.lines().zip(1..) {
        if is_comment(typed) {
            notices.add(Notice::Comment { line, text: excerpt(typed) });
            continue;
        }
        let bare = bullets.strip(typed);
        let Shown { text: mut plain, flaw } = inline::shown(bare);
        // Bold text with a space at its end, as in `**owl - **Eule`, was meant as bold all the same.
        if plain.starts_with("**") && plain.matches("**").count() == 2 && plain.contains(" **") {
            plain = plain.replace("**", "");
        }
        if let Some(flaw) = flaw {
            notices.add(Notice::Flawed { line, text: excerpt(&plain), flaw });
        }
        let mut is_odd = are_bullets_usual && !bullets.starts(typed);

        let mut cells = cut.cells(if *cut == Cut::Bold { bare } else { &plain }, has_columns);
        if cells.len() == 1 {
            // In `1. - first`, the number is a face.
            let with_bullet = Some(cut.cells(typed, has_columns)).filter(|cells| cells.len() > 1);
            if let Some(with_bullet) = with_bullet {
                cells = with_bullet;
                is_odd = false;
            } else if let Some(recut) =
                other_marks.as_ref().and_then(|marks| marks.cut(typed, &plain))
            {
                let [front, back] = recut.cells;
                cells = if *cut == Cut::Pronunciation {
                    vec![front, "", back]
                } else {
                    vec![front, back]
                };
                table.recut_lines.push(line);
                is_odd |= recut.looks_like_a_title;
            } else {
                cells = vec![typed];
            }
        }

        if is_odd && cells.len() > 1 {
            table.odd_lines.push(line);
        }
        if *cut == Cut::Bold && cells.len() > 1 {
            let [front, back] = [cells[0], cells[1]].map(|cell| inline::shown(cell).text);
            table.rows.add_row(line, [front.trim_end_matches([':', '：']), &back])?;
        } else {
            table.rows.add_row(line, cells)?;
        }
    }
    Ok(table)
}
