//! The records of one sheet.

use super::book::Book;
use super::records::{Record, Records};
use super::text::RichText;
use crate::deck::DeckError;
use crate::deck::workbook::grid::{Grid, Merge, Place};
use crate::deck::workbook::strings::Strings;
use crate::deck::workbook::styles::Value;

const FORMULA: u16 = 0x06;
const COLUMNS: u16 = 0x7d;
const SHORT_NUMBERS: u16 = 0xbd;
const RICH_TEXT: u16 = 0xd6;
const MERGES: u16 = 0xe5;
const SHARED_TEXT: u16 = 0xfd;
const NUMBER: u16 = 0x203;
const TEXT: u16 = 0x204;
const BOOLEAN_OR_ERROR: u16 = 0x205;
const FORMULA_TEXT: u16 = 0x207;
const ROW: u16 = 0x208;
const SHORT_NUMBER: u16 = 0x27e;
const KINDS: [u16; 12] = [
    FORMULA,
    COLUMNS,
    SHORT_NUMBERS,
    RICH_TEXT,
    MERGES,
    SHARED_TEXT,
    NUMBER,
    TEXT,
    BOOLEAN_OR_ERROR,
    FORMULA_TEXT,
    ROW,
    SHORT_NUMBER,
];

struct Cells<'a> {
    book: &'a mut Book,
    grid: Grid,
    /// The text of the cell at hand, if it is not shared.
    own: Strings,
    /// A formula whose text is in a record to come.
    awaiting_text: Option<Cell>,
}

#[derive(Clone, Copy)]
struct Cell {
    place: Place,
    style: usize,
}

pub(super) fn read(records: &mut Records<'_>, book: &mut Book) -> Result<Grid, DeckError> {
    let mut cells =
        Cells { book, grid: Grid::default(), own: Strings::default(), awaiting_text: None };
    while let Some(mut record) = records.next_of(&KINDS)? {
        match record.kind {
            ROW => read_row(record, &mut cells.grid)?,
            COLUMNS => read_columns(record, &mut cells.grid)?,
            MERGES => read_merges(record, &mut cells.grid)?,
            SHORT_NUMBERS => cells.read_short_numbers(record)?,
            FORMULA_TEXT => {
                let Some(cell) = cells.awaiting_text.take() else { continue };
                cells.add_text(cell, &cells.book.storage.text(&mut record)?)?;
            }
            _ => cells.read_cell(record)?,
        }
    }
    cells.stop_awaiting_text()?;
    Ok(cells.grid)
}

impl Cells<'_> {
    fn read_cell(&mut self, mut record: Record<'_>) -> Result<(), DeckError> {
        let cell = Cell { place: place(&mut record)?, style: record.u16()?.into() };
        match record.kind {
            NUMBER => self.add(cell, Value::Number(f64::from_le_bytes(record.bytes()?))),
            SHORT_NUMBER => self.add(cell, short_number(record.u32()?)),
            TEXT => self.add_text(cell, &self.book.storage.text(&mut record)?),
            RICH_TEXT => self.add_text(cell, &self.book.storage.text_with_runs(&mut record)?),
            SHARED_TEXT => {
                let text = self.book.shared.get(record.u32()? as usize)?;
                let shown = self.book.styles.show(Value::Text(text), cell.style)?;
                self.grid.add_cell(cell.place, &shown)
            }
            BOOLEAN_OR_ERROR => match record.bytes()? {
                [truth, 0] => self.add(cell, Value::Boolean(truth != 0)),
                [code, _] => self.add(cell, error(code)),
            },
            _ => self.add_formula(cell, record.bytes()?),
        }
    }

    fn read_short_numbers(&mut self, mut record: Record<'_>) -> Result<(), DeckError> {
        let mut place = place(&mut record)?;
        while record.left_in_piece() > 2 {
            let cell = Cell { place, style: record.u16()?.into() };
            self.add(cell, short_number(record.u32()?))?;
            place.column += 1;
        }
        let last_column = u32::from(record.u16()?);
        if last_column + 1 == place.column { Ok(()) } else { Err(DeckError::Damaged) }
    }

    /// A result that is no number is marked by two bytes with which no number ends.
    fn add_formula(&mut self, cell: Cell, result: [u8; 8]) -> Result<(), DeckError> {
        self.stop_awaiting_text()?;
        match result {
            [0, .., 0xff, 0xff] => self.awaiting_text = Some(cell),
            [1, _, truth, .., 0xff, 0xff] => self.add(cell, Value::Boolean(truth != 0))?,
            [2, _, code, .., 0xff, 0xff] => self.add(cell, error(code))?,
            // An empty text, which is also what a script stores for want of a result.
            [3, .., 0xff, 0xff] if self.book.is_calculated => {}
            [.., 0xff, 0xff] => self.add(cell, Value::Formula(""))?,
            _ => self.add(cell, Value::Number(f64::from_le_bytes(result)))?,
        }
        Ok(())
    }

    fn stop_awaiting_text(&mut self) -> Result<(), DeckError> {
        self.awaiting_text.take().map_or(Ok(()), |cell| self.add(cell, Value::Formula("")))
    }

    fn add_text(&mut self, cell: Cell, text: &RichText) -> Result<(), DeckError> {
        self.own.start_anew()?;
        text.write(&mut self.own, &self.book.styles)?;
        let shown = self.book.styles.show(Value::Text(self.own.get(0)?), cell.style)?;
        self.grid.add_cell(cell.place, &shown)
    }

    fn add(&mut self, cell: Cell, value: Value<'_>) -> Result<(), DeckError> {
        let shown = self.book.styles.show(value, cell.style)?;
        self.grid.add_cell(cell.place, &shown)
    }
}

fn place(record: &mut Record<'_>) -> Result<Place, DeckError> {
    Ok(Place { row: record.u16()?.into(), column: record.u16()?.into() })
}

/// Thirty bits of a whole number or of a float, and two that say which, and whether in hundredths.
fn short_number(bits: u32) -> Value<'static> {
    let number = match bits & 2 {
        0 => f64::from_bits(u64::from(bits & !3) << 32),
        _ => f64::from(bits as i32 >> 2),
    };
    Value::Number(if bits & 1 == 0 { number } else { number / 100.0 })
}

fn error(code: u8) -> Value<'static> {
    Value::Error(match code {
        0x00 => "#NULL!",
        0x07 => "#DIV/0!",
        0x0f => "#VALUE!",
        0x17 => "#REF!",
        0x1d => "#NAME?",
        0x24 => "#NUM!",
        _ => "#N/A",
    })
}

fn read_row(mut record: Record<'_>, grid: &mut Grid) -> Result<(), DeckError> {
    let row = record.u16()?;
    record.skip(4)?;
    let height = record.u16()?;
    record.skip(4)?;
    let flags = record.u8()?;

    let is_hidden = flags & 0x20 != 0;
    let has_own_height = flags & 0x40 != 0;
    if is_hidden || (has_own_height && height == 0) { grid.hide_row(row.into()) } else { Ok(()) }
}

fn read_columns(mut record: Record<'_>, grid: &mut Grid) -> Result<(), DeckError> {
    let first = usize::from(record.u16()?);
    let last = usize::from(record.u16()?);
    let width = record.u16()?;
    record.skip(2)?;
    let is_hidden = record.u8()? & 1 != 0;

    if is_hidden || width == 0 { grid.hide_columns(first..last + 1) } else { Ok(()) }
}

fn read_merges(mut record: Record<'_>, grid: &mut Grid) -> Result<(), DeckError> {
    for _ in 0..record.u16()? {
        let mut number = || record.u16().map(u32::from);
        let [top, bottom, left, right] = [number()?, number()?, number()?, number()?];
        let first = Place { row: top, column: left };
        grid.merge(Merge { first, last: Place { row: bottom, column: right } })?;
    }
    Ok(())
}
