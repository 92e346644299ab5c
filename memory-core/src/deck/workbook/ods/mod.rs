//! OpenDocument's `.ods`, which stores beside each value the text that it shows.

mod stored;

use std::prelude::rust_2024::*;

use self::stored::Stored;
use super::{Sheet, Sheets};
use crate::deck::DeckError;
use crate::deck::archive::Archive;
use crate::deck::blocks::{self, Family, Look, Styles};
use crate::deck::odf::{self, Reader, count};
use crate::deck::rows::MOST_ROWS;
use crate::deck::styled::Shown;
use crate::deck::xml::{Node, Tag};

/// A repeat adds no pair, and is there for empty cells. This many of a filled one are read.
const MOST_REPEATS: usize = 16;
/// Far more than any spreadsheet has.
const MOST_COLUMNS: usize = 1 << 20;

/// A sheet that is being read.
struct Walk {
    sheet: Sheet,
    /// Where each run of like columns ends, and the look of its cells.
    columns: Vec<(usize, Look)>,
}

struct Row {
    line: usize,
    is_hidden: bool,
    look: Option<Look>,
}

pub(in crate::deck) fn read(archive: &mut Archive<'_>) -> Result<Sheets, DeckError> {
    odf::read(archive, |reader| {
        let depth = reader.xml.depth();
        let mut sheets = Sheets::default();
        while let Some(node) = reader.xml.next_within(depth)? {
            let Node::Open(tag) = node else { continue };
            match tag.name() {
                "spreadsheet" => {}
                "table" => {
                    let name = tag.attribute("name").unwrap_or_default().into_owned();
                    let style = tag.attribute("style-name").unwrap_or_default();
                    let is_hidden = reader.styles.look(Family::Table, &style).hides();
                    sheets.add(read_sheet(reader, Sheet::new(name, is_hidden))?)?;
                }
                _ => reader.xml.skip()?,
            }
        }
        Ok(sheets)
    })
}

fn read_sheet(reader: &mut Reader<'_>, sheet: Sheet) -> Result<Sheet, DeckError> {
    let depth = reader.xml.depth();
    let mut walk = Walk { sheet, columns: Vec::new() };
    let mut line = 1_usize;
    while let Some(node) = reader.xml.next_within(depth)? {
        let Node::Open(tag) = node else { continue };
        match tag.name() {
            "table-column" => walk.add_columns(&tag, &reader.styles),
            "table-row" => {
                let look = cell_look(&tag, "default-cell-style-name", &reader.styles);
                let row = Row { line, is_hidden: is_hidden(&tag), look };
                line = line.saturating_add(count(&tag, "number-rows-repeated"));
                walk.read_row(reader, &row)?;
            }
            "shapes" => reader.xml.skip()?,
            _ => {}
        }
    }
    Ok(walk.sheet)
}

/// By hand, in a folded group, or by a filter.
fn is_hidden(tag: &Tag<'_>) -> bool {
    tag.attribute("visibility").is_some_and(|visibility| visibility != "visible")
}

fn cell_look(tag: &Tag<'_>, attribute: &str, styles: &Styles) -> Option<Look> {
    Some(styles.look(Family::Cell, &tag.attribute(attribute)?))
}

impl Walk {
    fn add_columns(&mut self, tag: &Tag<'_>, styles: &Styles) {
        let start = self.columns.last().map_or(0, |&(end, _)| end);
        if start >= MOST_COLUMNS {
            return;
        }
        let end = start.saturating_add(count(tag, "number-columns-repeated"));

        let look = cell_look(tag, "default-cell-style-name", styles).unwrap_or_default();
        self.columns.push((end, look));
        if is_hidden(tag) {
            self.sheet.hide_columns(start..end);
        }
    }

    fn look_of(&self, column: usize) -> Look {
        let run = self.columns.partition_point(|&(end, _)| end <= column);
        self.columns.get(run).map_or_else(Look::default, |&(_, look)| look)
    }

    fn read_row(&mut self, reader: &mut Reader<'_>, row: &Row) -> Result<(), DeckError> {
        let depth = reader.xml.depth();
        let mut column = 0_usize;
        while let Some(node) = reader.xml.next_within(depth)? {
            let Node::Open(tag) = node else { continue };
            let repeats = count(&tag, "number-columns-repeated");

            if tag.name() == "table-cell" {
                let own_look = cell_look(&tag, "style-name", &reader.styles);
                let look = own_look.or(row.look).unwrap_or_else(|| self.look_of(column));
                let stored = Stored::of(&tag);
                let cell = stored.read_as(read_shown(reader, look)?);
                self.add_cells(row, column, repeats, &cell)?;
            } else {
                // It is covered by a merged cell.
                reader.xml.skip()?;
            }
            column = column.saturating_add(repeats);
        }
        Ok(())
    }

    fn add_cells(
        &mut self,
        row: &Row,
        first: usize,
        repeats: usize,
        cell: &Shown,
    ) -> Result<(), DeckError> {
        if cell.text.is_empty() {
            return Ok(());
        }
        if row.line > MOST_ROWS || first >= MOST_COLUMNS {
            return Err(DeckError::TooMuchContent);
        }
        if row.is_hidden {
            self.sheet.add_hidden_cell(row.line, cell);
            return Ok(());
        }
        let mut columns = first..first + repeats.min(MOST_REPEATS);
        columns.try_for_each(|column| self.sheet.add_cell(row.line, column, cell))
    }
}

/// `None` if the cell has no paragraph. Where its format shows nothing, it has an empty one.
fn read_shown(reader: &mut Reader<'_>, look: Look) -> Result<Option<Shown>, DeckError> {
    let depth = reader.xml.depth();
    let mut lines = Vec::new();
    while let Some(node) = reader.xml.next_within(depth)? {
        match node {
            Node::Open(tag) if tag.name() == "p" => reader.paragraph(look, &mut lines)?,
            // Comments and drawings only hang on the cell.
            Node::Open(_) => reader.xml.skip()?,
            _ => {}
        }
    }
    reader.budget.release();
    Ok((!lines.is_empty()).then(|| blocks::joined(&lines)))
}
