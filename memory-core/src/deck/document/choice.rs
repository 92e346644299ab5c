//! Whether the list is in a document's tables, in its typed lines, or in both.

use std::prelude::rust_2024::*;

use super::content::Content;
use super::tables::{excerpt_of, is_full};
use super::typed;
use crate::deck::blocks::Line;
use crate::deck::notice::Notices;
use crate::deck::rows::Row;
use crate::deck::source::Table;
use crate::deck::{DeckError, Kind, Notice, Options, Reading, Source, blank};
use crate::text::excerpt;

/// With so many pairs, the smaller part is a list too, and no legend or note on the homework.
const LEAST_IN_A_SECOND_LIST: usize = 5;
const SENTENCE_ENDS: [char; 7] = ['.', '!', '?', ':', '。', '！', '？'];

pub(super) fn choose(content: Content<'_>, options: &Options) -> Result<Source, DeckError> {
    let Content { typed: lines, tables, mut notices, .. } = content;
    let mut tables = tables.into_vec();
    let rows = || tables.iter().flat_map(|table| table.rows.iter());
    let in_tables = rows().filter(is_full).count();
    let is_solved =
        |row: &Row<'_>| row.cells().filter(|(_, cell)| !blank::is_all_of(cell)).nth(1).is_some();
    let solved = rows().filter(is_solved).count();

    if !have_a_list(&lines, in_tables, solved) && options.separator.is_none() {
        tell_of_prose(&lines, &tables, &mut notices);
        return Ok(Source { tables, reading: Reading::new(Kind::Document, None), notices });
    }
    if in_tables < LEAST_IN_A_SECOND_LIST {
        for row in rows() {
            notices.add(Notice::Comment { line: row.line, text: excerpt_of(row) });
        }
        tables.clear();
    }
    let mut source = typed::read(lines, options, notices)?;
    source.tables.extend(tables);
    source.reading.kind = Kind::Document;
    Ok(source)
}

/// Whether typed lines hold a list, beside so many rows `in_tables`, of which some may not be
/// `solved`.
fn have_a_list(lines: &[(usize, Line)], in_tables: usize, solved: usize) -> bool {
    // The tasks on a worksheet have marks too, but they have blanks or are sentences.
    let lines = || lines.iter().map(|(_, line)| line).filter(|line| !blank::is_in(line.text()));
    let is_parted = |line: &&Line| typed::is_parted(line);
    let is_no_sentence = |line: &&Line| !line.text().ends_with(SENTENCE_ENDS);

    // With a colon, it is more likely a task, as in `Homework: page 12`.
    let is_no_task = |line: &&Line| {
        !line.text().split_whitespace().any(|word| word.ends_with(':') || word.contains('：'))
    };
    let pairs = || lines().filter(is_parted).filter(is_no_sentence).filter(is_no_task);

    let is_table_small = in_tables < LEAST_IN_A_SECOND_LIST;
    in_tables == 0
        || lines().filter(is_parted).filter(is_no_sentence).count() >= LEAST_IN_A_SECOND_LIST
        || lines().filter(is_parted).count() > in_tables
        || pairs().count() > solved.max(2)
        || (!is_table_small && pairs().filter(|line| line.is_item).count() >= 2)
        || (is_table_small && lines().filter(is_no_sentence).count() > 3 * in_tables)
}

/// One notice stands for all the prose between two tables. A line with a mark gets its own.
fn tell_of_prose(lines: &[(usize, Line)], tables: &[Table], notices: &mut Notices) {
    let rows = tables.iter().flat_map(|table| table.rows.iter());
    let mut table_lines: Vec<usize> = rows.map(|row| row.line).collect();
    table_lines.sort_unstable();

    let mut table_lines = table_lines.into_iter().peekable();
    let mut is_told = false;
    for (number, line) in lines {
        while table_lines.next_if(|above| above < number).is_some() {
            is_told = false;
        }
        if !is_told || typed::has_a_mark(line.text()) {
            notices.add(Notice::Comment { line: *number, text: excerpt(line.text()) });
        }
        is_told = true;
    }
}
