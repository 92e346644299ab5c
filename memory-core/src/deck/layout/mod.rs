//! How a table is laid out: which rows are titles, which is the header, and which columns hold the
//! faces and the note. Each of the three is one score, in a file of its own.

mod column;
mod faces;
mod header;
mod pronunciation;
mod title;

use std::prelude::rust_2024::*;

use self::column::Column;
use self::header::Header;
pub(super) use self::pronunciation::is_phonetic;
use self::title::Titles;
use super::rows::Row;
use super::source::{Head, Table};
use super::{Columns, Language, Options, names};

/// A score of this much decides, and one of half as much is worth a notice.
const SURE: f64 = 1.0;

pub(super) struct Layout<'a> {
    pub table: &'a Table,
    /// `None` if no row has two cells.
    pub columns: Option<Columns>,
    /// Further pairs of columns, where the list goes on beside itself under the same names.
    pub beside: Vec<Columns>,
    /// The column of the pairs' notes.
    pub note: Option<usize>,
    /// Whether the note is the front in kana, and so stands in for a front that has no kanji.
    pub note_spells_front: bool,
    header: Option<Row<'a>>,
    /// The line of a first pair that looks rather like a header or a title.
    pub doubtful_line: Option<usize>,
    titles: Titles<'a>,
}

pub(super) enum RowKind {
    Title,
    Header,
    Pair,
}

impl<'a> Layout<'a> {
    pub fn of(table: &'a Table, options: &Options) -> Self {
        let mut titles = Titles::of(table, options.header != Some(false));
        let guess = Header::likeliest(table, &titles);
        let is_guessed = table.head == Head::Unknown && options.header.is_none();
        let header = match guess {
            Some(Header { row, score }) if is_guessed && score >= SURE => Some(row),
            Some(Header { row, .. }) if options.header == Some(true) => Some(row),
            _ => None,
        };
        titles.header_line = header.map(|row| row.line);

        let mut layout = Self {
            table,
            columns: None,
            beside: Vec::new(),
            note: None,
            note_spells_front: false,
            header,
            doubtful_line: None,
            titles,
        };
        layout.choose_columns(options);
        if is_guessed && header.is_none() {
            let is_doubtful = |guess: &Header<'_>| {
                guess.score >= SURE / 2.0 || layout.titles.score(guess.row) >= 0.75 * SURE
            };
            layout.doubtful_line = guess.filter(is_doubtful).map(|guess| guess.row.line);
        }
        layout
    }

    fn choose_columns(&mut self, options: &Options) {
        let pairs =
            self.table.rows.iter().filter(|&row| matches!(self.kind_of(row), RowKind::Pair));
        let mut columns = Column::all(self.table, pairs);
        for column in &mut columns {
            column.call(self.name_of(column.index));
        }
        self.columns =
            options.columns.or_else(|| faces::likeliest(&columns, self.table.sides.as_ref()));

        let Some(used) = self.columns else { return };
        if options.columns.is_none() {
            self.beside = self.repeats_of(used, &columns);
        }
        columns.retain(|column| self.is_in_first_list(column.index));
        let note = faces::note(&columns, used);
        self.note = note.map(|column| column.index);
        self.note_spells_front = self.beside.is_empty()
            && note.is_some_and(|note| faces::spells_in_kana(note, &columns, used));
    }

    /// Whether a column is left of where the list goes on beside itself.
    pub fn is_in_first_list(&self, column: usize) -> bool {
        self.beside.first().is_none_or(|Columns([front, _])| column < *front)
    }

    /// Of the front and the back, by the names of their columns.
    pub fn languages(&self) -> [Option<Language>; 2] {
        let language = |column| names::language(self.name_of(column));
        self.columns.map_or([None; 2], |Columns(columns)| columns.map(language))
    }

    /// Swaps the front and the back, if they have these languages the other way round.
    pub fn face_as(&mut self, [front, back]: [Option<Language>; 2]) {
        if front.is_some() && back.is_some() && front != back && self.languages() == [back, front] {
            for Columns(columns) in self.columns.iter_mut().chain(&mut self.beside) {
                columns.reverse();
            }
        }
    }

    /// The columns further right that have the same names as these, and lie as far apart.
    fn repeats_of(&self, Columns([front, back]): Columns, columns: &[Column<'_>]) -> Vec<Columns> {
        let names = [front, back].map(|column| self.name_of(column));
        if front >= back || names.contains(&"") {
            return Vec::new();
        }
        let further = columns.iter().map(|column| column.index).filter(|&index| index > back);
        let shifted = further.map(|index| [index, index + back - front]);
        shifted
            .filter(|pair| pair.map(|column| self.name_of(column)) == names)
            .map(Columns)
            .collect()
    }

    pub fn has_header(&self) -> bool {
        self.header.is_some()
    }

    /// What a column is called. It may be empty.
    pub fn name_of(&self, column: usize) -> &'a str {
        match self.header {
            Some(header) => header.cell(column),
            None => self.table.head.names().get(column).map_or("", String::as_str),
        }
    }

    pub fn kind_of(&self, row: Row<'_>) -> RowKind {
        // A long list may have its header again, over each of its parts.
        let is_header = |header: Row<'_>| row.cells().take(3).eq(header.cells().take(3));
        if self.header.is_some_and(is_header) {
            RowKind::Header
        } else if self.titles.score(row) >= SURE {
            RowKind::Title
        } else {
            RowKind::Pair
        }
    }
}
