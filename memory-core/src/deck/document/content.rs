//! Sorts the blocks of a document into typed lines and tables, and numbers its lines.

use std::prelude::rust_2024::*;

use super::shape::{self, Grid};
use super::tables::{JoinedTables, TableRows};
use super::{form, typed};
use crate::deck::blocks::{self, Block, Cell, Line};
use crate::deck::notice::Notices;
use crate::deck::rows::MOST_ROWS;
use crate::deck::{DeckError, Flaw, Notice, Options};
use crate::text::excerpt;

/// With fewer lines than this around it, what looks like a form is the list.
const LEAST_BESIDE_A_FORM: usize = 2;

pub(super) struct Content<'a> {
    /// Those with text, each with its number.
    pub typed: Vec<(usize, Line)>,
    pub tables: JoinedTables,
    /// Of what is never a pair: headings, forms and embedded files.
    pub notices: Notices,
    options: &'a Options,
    last_line: usize,
    /// In the whole document.
    lines_with_text: usize,
    /// Some people write their whole list in a heading's style, to have it large.
    are_headings_rare: bool,
}

impl<'a> Content<'a> {
    pub fn of(blocks: Vec<Block>, options: &'a Options) -> Result<Self, DeckError> {
        let lines_with_text = blocks::count_lines(&blocks);
        let mut headings = 0;
        let mut pictures = 0;
        blocks::for_each_line(&blocks, &mut |line| {
            headings += usize::from(line.is_heading && !line.text().is_empty());
            pictures +=
                usize::from(line.text().is_empty() && line.shown.flaw == Some(Flaw::Symbol));
        });

        let mut content = Self {
            typed: Vec::new(),
            tables: JoinedTables::default(),
            notices: Notices::default(),
            options,
            last_line: 0,
            lines_with_text,
            are_headings_rare: 4 * headings <= 3 * lines_with_text,
        };
        if pictures > 0 {
            content.notices.add(Notice::Media { count: pictures });
        }
        content.add_blocks(blocks)?;
        Ok(content)
    }

    fn next_line(&mut self) -> Result<usize, DeckError> {
        self.last_line += 1;
        if self.last_line > MOST_ROWS {
            return Err(DeckError::TooMuchContent);
        }
        Ok(self.last_line)
    }

    fn add_blocks(&mut self, blocks: Vec<Block>) -> Result<(), DeckError> {
        for block in blocks {
            match block {
                Block::Line(line) => self.add_line(line)?,
                Block::Table(rows) => self.add_table(rows)?,
                Block::Embedded => self.skip_comment("(an embedded file)")?,
            }
        }
        Ok(())
    }

    fn add_line(&mut self, line: Line) -> Result<(), DeckError> {
        let has_two_faces = line.is_heading && typed::has_a_mark(line.text());
        let is_kept = has_two_faces && self.options.header == Some(false);
        if line.is_heading && self.are_headings_rare && !is_kept {
            return self.skip_title(line.text(), has_two_faces);
        }
        if form::is_line(line.text()) {
            return self.skip_comment(line.text());
        }

        let number = self.next_line()?;
        if !line.text().is_empty() {
            self.typed.push((number, line));
        }
        Ok(())
    }

    fn add_table(&mut self, rows: Vec<Vec<Cell>>) -> Result<(), DeckError> {
        let own_lines = || rows.iter().flatten().map(|cell| blocks::count_lines(&cell.blocks));
        let has_company =
            || own_lines().sum::<usize>() + LEAST_BESIDE_A_FORM <= self.lines_with_text;
        if form::is_table(&rows) && has_company() {
            return rows.iter().try_for_each(|row| self.skip_comment(&text_of(row)));
        }
        if shape::is_frame(&rows) {
            return rows.into_iter().flatten().try_for_each(|cell| self.add_blocks(cell.blocks));
        }

        let grid = Grid::of(&rows);
        let height = rows.len();
        let mut table = TableRows::new(grid.width());
        for (place, row) in rows.into_iter().enumerate() {
            let columns = grid.columns(&row);
            // In the first row, headings may name the columns.
            let is_heading = self.are_headings_rare && place > 0 && shape::is_heading(&row);
            if let Some(lines) = shape::side_by_side(&row, height) {
                self.add_side_by_side(&columns, &lines, &mut table)?;
            } else if is_heading || grid.is_spanned_by(&row) {
                self.skip_title(&text_of(&row), false)?;
            } else {
                let cells = row.iter().map(|cell| blocks::joined(&cell.blocks));
                let stands_out = shape::stands_out(&row);
                table.add(self.next_line()?, columns.into_iter().zip(cells), stands_out)?;
            }
        }
        self.tables.add(table, self.options, &mut self.notices)
    }

    /// Makes a row of the first lines of all cells, one of their second lines, and so on.
    fn add_side_by_side(
        &mut self,
        columns: &[usize],
        lines: &[Vec<&Line>],
        table: &mut TableRows,
    ) -> Result<(), DeckError> {
        let filled: Vec<_> = columns.iter().zip(lines).filter(|cell| !cell.1.is_empty()).collect();
        let height = filled.first().map_or(0, |(_, lines)| lines.len());
        for index in 0..height {
            let row = filled.iter().filter_map(|&(&at, lines)| Some((at, *lines.get(index)?)));
            let stands_out = row.clone().all(|(_, line)| line.stands_out());
            let cells = row.map(|(column, line)| (column, line.shown.clone()));
            table.add(self.next_line()?, cells, stands_out)?;
        }
        Ok(())
    }

    fn skip_title(&mut self, text: &str, has_two_faces: bool) -> Result<(), DeckError> {
        let line = self.next_line()?;
        if !text.is_empty() {
            self.notices.add(Notice::Title { line, text: excerpt(text), has_two_faces });
        }
        Ok(())
    }

    fn skip_comment(&mut self, text: &str) -> Result<(), DeckError> {
        let line = self.next_line()?;
        if !text.is_empty() {
            self.notices.add(Notice::Comment { line, text: excerpt(text) });
        }
        Ok(())
    }
}

fn text_of(row: &[Cell]) -> String {
    let texts = row.iter().map(|cell| blocks::joined(&cell.blocks).text);
    texts.filter(|text| !text.is_empty()).collect::<Vec<_>>().join(" | ")
}
