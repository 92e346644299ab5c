//! Which two columns hold the faces.

use std::collections::{BTreeMap, HashSet};
use std::prelude::rust_2024::*;

use super::rows::Row;
use super::{Columns, names};

/// So many full rows tell what a column holds, and so many cells of each.
const ROWS_JUDGED: usize = 2000;
const CELLS_JUDGED: usize = 100;

/// What the columns of a list hold.
pub(super) struct Survey<'a> {
    columns: BTreeMap<usize, Column<'a>>,
    full_rows: usize,
}

/// A column's cell in the first full row, which may be a header, and those below it.
#[derive(Default)]
struct Column<'a> {
    top: Option<&'a str>,
    below: Vec<&'a str>,
}

impl<'a> Survey<'a> {
    pub fn of(rows: impl Iterator<Item = Row<'a>>, reserved: &[usize]) -> Self {
        let free = |row: Row<'a>| row.cells().filter(|(column, _)| !reserved.contains(column));
        let mut survey = Self { columns: BTreeMap::new(), full_rows: 0 };
        for row in rows.filter(|&row| free(row).nth(1).is_some()).take(ROWS_JUDGED) {
            for (column, cell) in free(row).take(CELLS_JUDGED) {
                let column = survey.columns.entry(column).or_default();
                match survey.full_rows {
                    0 => column.top = Some(cell),
                    _ => column.below.push(cell),
                }
            }
            survey.full_rows += 1;
        }
        survey
    }

    /// The two columns that look most like faces, and of equals the first. `None` if no row has
    /// two cells.
    pub fn likely(&self) -> Option<Columns> {
        let has_names = self.has_names();
        let doubt = |(place, column): (usize, &Column<'_>)| {
            let filled = column.below.len() + usize::from(column.top.is_some());
            if 2 * filled < self.full_rows {
                4
            } else if column.repeats() || column.all(is_address) {
                3
            } else if column.counts(place) {
                2
            } else {
                u8::from(has_names && column.top.is_some_and(names::names_an_aside))
            }
        };
        let mut ranked: Vec<(u8, usize)> = self
            .columns
            .values()
            .enumerate()
            .map(doubt)
            .zip(self.columns.keys().copied())
            .collect();
        ranked.sort_unstable();
        let [one, other] = [ranked.first()?.1, ranked.get(1)?.1];
        Some(Columns([one.min(other), one.max(other)]))
    }

    /// Whether the first full row is a header, by its own words or by standing over numbers.
    pub fn has_header(&self, Columns(faces): Columns) -> bool {
        let Some([front, back]) = self.tops(faces) else { return self.has_names() };
        if names::are_names([front, back]) {
            let next = |column| self.columns[column].below.iter().take(4);
            let is_another =
                |cell: &&&str| ![front, back].contains(cell) && names::is_language(cell);
            let languages = faces.iter().flat_map(next).filter(is_another).count();
            return !names::is_language(front) || 2 * languages < next(&faces[0]).count().max(1);
        }
        let is_over_numbers = |(place, (index, column)): (usize, (&usize, &Column<'_>))| {
            let is_sure = match faces.contains(index) {
                true => {
                    let is_name =
                        |cell: &str| cell.starts_with(char::is_uppercase) && cell.len() > 2;
                    column.below.len() >= 4
                        && column.below.iter().all(|cell| is_number(cell))
                        && is_name(front)
                        && is_name(back)
                }
                false => column.counts(place),
            };
            is_sure && column.top.is_some_and(|top| !top.contains(char::is_numeric))
        };
        self.has_names() || self.columns.iter().enumerate().any(is_over_numbers)
    }

    fn tops(&self, [front, back]: [usize; 2]) -> Option<[&'a str; 2]> {
        Some([self.columns.get(&front)?.top?, self.columns.get(&back)?.top?])
    }

    /// Whether a first row of three or more cells has two that name columns of faces.
    fn has_names(&self) -> bool {
        let tops: Vec<&str> = self.columns.values().filter_map(|column| column.top).collect();
        let is_named_below = |column: &Column<'_>| column.all(names::is_language);
        let mut pairs = tops
            .iter()
            .enumerate()
            .flat_map(|(at, &front)| tops[at + 1..].iter().take(8).map(move |&back| [front, back]));
        tops.len() > 2 && pairs.any(names::are_names) && !self.columns.values().any(is_named_below)
    }
}

impl Column<'_> {
    /// Whether nearly all cells below the first are like that.
    fn all(&self, is_like: impl Fn(&str) -> bool) -> bool {
        let alike = self.below.iter().take(200).filter(|cell| is_like(cell)).count();
        alike > 0 && 5 * alike >= 4 * self.below.len().min(200)
    }

    /// Lessons, parts of speech and articles repeat. Faces hardly do.
    fn repeats(&self) -> bool {
        let all = || self.below.iter().chain(&self.top);
        let (distinct, cells) = (all().collect::<HashSet<_>>().len(), all().count());
        cells >= 3 && 5 * distinct <= 2 * cells
    }

    /// Whether it holds ids or lesson numbers. Further right, numbers are answers unless they
    /// count up.
    fn counts(&self, place: usize) -> bool {
        let numbers: Vec<u64> = self.below.iter().filter_map(|cell| id(cell)).collect();
        let steps = numbers.windows(2).filter(|pair| pair[1].wrapping_sub(pair[0]) <= 1).count();
        self.all(|cell| id(cell).is_some()) && (place == 0 || 5 * (steps + 1) >= 4 * numbers.len())
    }
}

/// The number in `7`, `7.`, `2.3`, `4b`, `L07` or `Unit 7`.
fn id(cell: &str) -> Option<u64> {
    let (name, rest) = cell.split_at(cell.find(|c: char| c.is_ascii_digit())?);
    let (number, rest) =
        rest.split_at(rest.find(|c: char| !c.is_ascii_digit()).unwrap_or(rest.len()));
    let is_name = (name.len() <= 3 && !name.contains(' ')) || names::is_title(cell);
    let rest = rest.trim_matches(|c: char| c.is_ascii_digit() || ".-_)".contains(c));
    number.parse().ok().filter(|_| is_name && rest.len() <= 1)
}

fn is_number(cell: &str) -> bool {
    cell.replace(',', ".").parse::<f64>().is_ok_and(f64::is_finite)
}

fn is_address(cell: &str) -> bool {
    let is_hexadecimal =
        cell.len() >= 16 && cell.bytes().all(|c| c.is_ascii_hexdigit() || c == b'-');
    is_hexadecimal
        || ["http://", "https://", "[sound:", "<img "].iter().any(|start| cell.starts_with(start))
        || [".mp3", ".ogg", ".jpg", ".png"].iter().any(|end| cell.ends_with(end))
}
