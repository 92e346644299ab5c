//! What a table is used for, and in which columns its cells stand.

use std::prelude::rust_2024::*;

use super::typed;
use crate::deck::blocks::{Cell, Line, count_lines};

/// A face may take so many lines. A cell with more, in a short table, holds a list.
const MOST_LINES_IN_A_FACE: usize = 3;

fn filled(row: &[Cell]) -> impl Iterator<Item = &Cell> {
    row.iter().filter(|cell| count_lines(&cell.blocks) > 0)
}

/// Whether all the text of a row is. A heading beside plain text is a face that someone wanted large.
pub(super) fn is_heading(row: &[Cell]) -> bool {
    let mut lines = row.iter().flat_map(Cell::filled_lines).peekable();
    lines.peek().is_some() && lines.all(|line| line.is_heading)
}

/// Whether a row is set off as a header would be.
pub(super) fn stands_out(row: &[Cell]) -> bool {
    filled(row).all(|cell| cell.is_in_header || cell.lines().all(Line::stands_out))
}

/// Whether it only places its content on the page, so that its rows are no pairs.
pub(super) fn is_frame(rows: &[Vec<Cell>]) -> bool {
    if rows.iter().all(|row| filled(row).nth(1).is_none()) {
        return true;
    }
    let all: usize = rows.iter().flatten().map(|cell| count_lines(&cell.blocks)).sum();
    let own: usize = rows.iter().flatten().map(|cell| cell.filled_lines().count()).sum();
    let in_lists: usize = rows.iter().map(|row| lines_in_lists(row, rows.len())).sum();

    let in_tables = all - own;
    2 * (in_tables + in_lists) > all
}

/// How many lines of a row are lists in themselves, and not faces.
fn lines_in_lists(row: &[Cell], height: usize) -> usize {
    let is_longer = |cell: &Cell, lines: usize| cell.filled_lines().count() > lines.max(height);
    if !row.iter().any(|cell| is_longer(cell, 1)) {
        return 0;
    }

    // Long columns of unlike lengths cannot be matched up.
    let are_all_long = filled(row).all(|cell| is_longer(cell, MOST_LINES_IN_A_FACE));
    if are_all_long && side_by_side(row, height).is_none() {
        return row.iter().flat_map(Cell::filled_lines).count();
    }
    let lines = row.iter().filter(|cell| is_longer(cell, 1)).flat_map(Cell::filled_lines);
    lines.filter(|line| typed::marks_in(line.text()) == 1).count()
}

/// The lines of each cell, if they make more rows than the table's `height` and match up.
pub(super) fn side_by_side(row: &[Cell], height: usize) -> Option<Vec<Vec<&Line>>> {
    let is_long = |cell: &Cell| cell.filled_lines().count() > height;
    let has_no_table = |cell: &Cell| cell.filled_lines().count() == count_lines(&cell.blocks);
    if filled(row).nth(1).is_none() || !filled(row).all(|cell| is_long(cell) && has_no_table(cell))
    {
        return None;
    }

    let match_up = |columns: &Vec<Vec<&Line>>| {
        let mut lengths = columns.iter().map(Vec::len).filter(|&length| length > 0);
        let first = lengths.next();
        lengths.all(|length| Some(length) == first)
    };
    // An empty line stands for a missing face, or else keeps pace with a long line beside it.
    let with_gaps = row.iter().map(lines_up_to_the_last).collect();
    let without_gaps = || row.iter().map(|cell| cell.filled_lines().collect()).collect();
    Some(with_gaps).filter(match_up).or_else(|| Some(without_gaps()).filter(match_up))
}

fn lines_up_to_the_last(cell: &Cell) -> Vec<&Line> {
    let mut lines: Vec<&Line> = cell.lines().collect();
    let last = lines.iter().rposition(|line| !line.text().is_empty());
    lines.truncate(last.map_or(0, |last| last + 1));
    lines
}

/// The columns that one sees, which are those of the row with the most cells.
///
/// The grid is no guide by itself: it gains a column wherever one row's border was dragged.
pub(super) struct Grid {
    starts: Vec<usize>,
}

impl Grid {
    pub fn of(rows: &[Vec<Cell>]) -> Self {
        let fullest = rows.iter().max_by_key(|row| row.len());
        Self { starts: fullest.into_iter().flatten().map(|cell| cell.start).collect() }
    }

    pub fn width(&self) -> usize {
        self.starts.len()
    }

    /// Whether `row` is one cell, merged across the table.
    pub fn is_spanned_by(&self, row: &[Cell]) -> bool {
        matches!(row, [cell] if cell.width >= self.width())
    }

    /// The column of each cell of `row`, from 0.
    pub fn columns(&self, row: &[Cell]) -> Vec<usize> {
        let mut columns = Vec::new();
        let mut first_free = 0;
        for (place, cell) in row.iter().enumerate() {
            let below = self.starts.partition_point(|&start| start <= cell.start).saturating_sub(1);
            let last_with_room = self.width().saturating_sub(row.len() - place);

            let column = below.min(last_with_room).max(first_free);
            columns.push(column);
            first_free = column + 1;
        }
        columns
    }
}
