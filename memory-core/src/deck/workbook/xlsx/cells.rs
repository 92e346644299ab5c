//! The part that holds the cells of one sheet.

use std::prelude::rust_2024::*;

use super::{is_set, is_true, iso, number, text};
use crate::deck::styled::Shown;
use crate::deck::workbook::grid::{Grid, Merge, Place};
use crate::deck::workbook::strings::Strings;
use crate::deck::workbook::styles::{Styles, Value};
use crate::deck::xml::{Node, Tag, Xml};
use crate::deck::{DeckError, Flaw};

/// Of rows and cells in all sheets together. Empty ones take time too.
const MOST_PLACES: usize = 8_000_000;

/// Reads the sheets of one workbook.
pub(super) struct Cells {
    styles: Styles,
    shared: Strings,
    /// The text of the cell at hand, if it is not shared.
    own: Strings,
    awaits_calculation: bool,
    places_read: usize,
}

/// What a cell says that its value is.
#[derive(Clone, Copy, PartialEq)]
enum Kind {
    Number,
    Shared,
    Text,
    Boolean,
    Error,
    Date,
}

/// What stands inside a cell.
#[derive(Default)]
struct Content {
    value: Option<String>,
    formula: Option<String>,
    has_own_text: bool,
}

impl Cells {
    pub fn new(styles: Styles, shared: Strings, awaits_calculation: bool) -> Self {
        Self { styles, shared, own: Strings::default(), awaits_calculation, places_read: 0 }
    }

    pub fn read_sheet(&mut self, xml: &mut Xml<'_>) -> Result<Grid, DeckError> {
        let mut grid = Grid::default();
        let mut is_sheet = false;
        while let Some(node) = xml.next_within(0)? {
            let Node::Open(tag) = node else { continue };
            match tag.name() {
                "worksheet" => is_sheet = true,
                "cols" | "mergeCells" => {}
                "col" if is_hidden(&tag, "width") => {
                    let first: usize = number(&tag, "min").ok_or(DeckError::Damaged)?;
                    let last = number(&tag, "max").unwrap_or(first);
                    grid.hide_columns(first.saturating_sub(1)..last)?;
                }
                "sheetData" => self.read_rows(xml, &mut grid)?,
                "mergeCell" => grid.merge(merge(&tag).ok_or(DeckError::Damaged)?)?,
                _ => xml.skip()?,
            }
        }
        if is_sheet { Ok(grid) } else { Err(DeckError::Damaged) }
    }

    /// A row or a cell that does not say where it is follows the one before.
    fn read_rows(&mut self, xml: &mut Xml<'_>, grid: &mut Grid) -> Result<(), DeckError> {
        let depth = xml.depth();
        let mut next_row = 0;
        let mut next_cell = Place::default();
        while let Some(node) = xml.next_within(depth)? {
            let Node::Open(tag) = node else { continue };
            self.places_read += 1;
            if self.places_read > MOST_PLACES {
                return Err(DeckError::TooMuchContent);
            }
            match tag.name() {
                "row" => {
                    let row = tag.attribute("r").map_or(Some(next_row), |line| row(&line));
                    let row = row.ok_or(DeckError::Damaged)?;
                    next_row = row.saturating_add(1);
                    next_cell = Place { row, column: 0 };
                    if is_hidden(&tag, "ht") {
                        grid.hide_row(row)?;
                    }
                }
                "c" => {
                    let place = tag.attribute("r").map_or(Some(next_cell), |name| place(&name));
                    let place = place.ok_or(DeckError::Damaged)?;
                    next_cell = Place { column: place.column.saturating_add(1), ..place };

                    let kind = kind(&tag)?;
                    let style = number(&tag, "s").unwrap_or(0);
                    let content = self.read_content(xml)?;
                    grid.add_cell(place, &self.show(content, kind, style)?)?;
                }
                _ => {}
            }
        }
        Ok(())
    }

    fn read_content(&mut self, xml: &mut Xml<'_>) -> Result<Content, DeckError> {
        let depth = xml.depth();
        let mut content = Content::default();
        while let Some(node) = xml.next_within(depth)? {
            let Node::Open(tag) = node else { continue };
            match tag.name() {
                "v" => content.value = Some(xml.text()?),
                "f" => content.formula = Some(xml.text()?),
                "is" => {
                    self.own.start_anew()?;
                    text::read_runs(xml, &mut self.own)?;
                    content.has_own_text = true;
                }
                _ => xml.skip()?,
            }
        }
        Ok(content)
    }

    fn show(&mut self, content: Content, kind: Kind, style: usize) -> Result<Shown, DeckError> {
        if content.has_own_text {
            return self.styles.show(Value::Text(self.own.get(0)?), style);
        }
        let stored = content.value.as_deref();
        if let Some(formula) = content.formula.filter(|_| !self.is_result(stored, kind)) {
            return self.styles.show(Value::Formula(&formula), style);
        }

        let stored = stored.unwrap_or_default().trim();
        let value = match (kind, stored.parse()) {
            _ if stored.is_empty() => return Ok(Shown::default()),
            (Kind::Number, Ok(number)) => Value::Number(number),
            (Kind::Number | Kind::Text, _) => {
                self.own.start_anew()?;
                self.own.write(&text::unescaped(stored), None)?;
                Value::Text(self.own.get(0)?)
            }
            (Kind::Shared, _) => {
                Value::Text(self.shared.get(stored.parse().or(Err(DeckError::Damaged))?)?)
            }
            (Kind::Boolean, _) => Value::Boolean(is_true(stored)),
            (Kind::Error, _) => Value::Error(stored),
            (Kind::Date, _) => match iso::days(stored, self.styles.dates) {
                Some(days) => Value::Number(days),
                None => return Ok(Shown { text: stored.into(), flaw: Some(Flaw::NumberFormat) }),
            },
        };
        self.styles.show(value, style)
    }

    /// Scripts cannot work out a formula. They store nothing for it, or a 0 to be replaced.
    fn is_result(&self, stored: Option<&str>, kind: Kind) -> bool {
        match stored {
            None => false,
            Some("") => kind == Kind::Text,
            Some("0") => !self.awaits_calculation,
            Some(_) => true,
        }
    }
}

fn kind(tag: &Tag<'_>) -> Result<Kind, DeckError> {
    Ok(match tag.attribute("t").as_deref() {
        None | Some("n" | "") => Kind::Number,
        Some("s") => Kind::Shared,
        Some("str" | "inlineStr") => Kind::Text,
        Some("b") => Kind::Boolean,
        Some("e") => Kind::Error,
        Some("d") => Kind::Date,
        Some(_) => return Err(DeckError::Damaged),
    })
}

fn is_hidden(tag: &Tag<'_>, size: &str) -> bool {
    is_set(tag, "hidden") || number(tag, size) == Some(0.0)
}

/// From `A1:B2`.
fn merge(tag: &Tag<'_>) -> Option<Merge> {
    let range = tag.attribute("ref")?;
    let (first, last) = range.split_once(':').unwrap_or((&range, &range));
    Some(Merge { first: place(first)?, last: place(last)? })
}

/// From `B7`.
fn place(name: &str) -> Option<Place> {
    let (letters, line) = name.split_at_checked(name.find(|c: char| !c.is_ascii_alphabetic())?)?;
    let column = letters.bytes().try_fold(0_u32, |column, letter| {
        column.checked_mul(26)?.checked_add(u32::from(letter.to_ascii_uppercase() - b'A') + 1)
    })?;
    Some(Place { row: row(line)?, column: column.checked_sub(1)? })
}

fn row(line: &str) -> Option<u32> {
    line.parse::<u32>().ok()?.checked_sub(1)
}
