//! OpenDocument's `.ods`, straight from its XML.
//!
//! `calamine` writes out every repeat of a row, a cell or a space, so a few bytes can ask it for
//! gigabytes. Checking for that takes the same walk as reading the cells.

use std::io::{BufReader, Read};
use std::prelude::rust_2024::*;

use quick_xml::Reader;
use quick_xml::escape::resolve_predefined_entity;
use quick_xml::events::{BytesStart, Event};

use super::{Sheet, Sheets, value};
use crate::deck::DeckError;
use crate::deck::rows::Rows;

const MOST_UNPACKED: u64 = 192 << 20;

type Archive<'a> = zip::ZipArchive<std::io::Cursor<&'a [u8]>>;

fn damaged<E>(_: E) -> DeckError {
    DeckError::Damaged
}

/// The most XML in one tag or text.
const LONGEST_EVENT: u64 = 1 << 20;
/// A repeat adds no pair, and is there for empty cells. This many of a filled one are read.
const MOST_REPEATS: usize = 64;

#[derive(Default)]
struct Walk {
    sheets: Sheets,
    name: String,
    rows: Rows,
    line: usize,
    row_repeats: usize,
    column: usize,
    cell: Option<Cell>,
    /// How deep within comments and drawings, whose text is not the cell's.
    asides: usize,
}

struct Cell {
    repeats: usize,
    /// A number or a date in our own form. Other cells are read as they show.
    value: Option<String>,
    shown: String,
}

pub(in crate::deck) fn read(bytes: &[u8]) -> Result<Sheets, DeckError> {
    let mut archive = Archive::new(std::io::Cursor::new(bytes)).map_err(damaged)?;
    let mut manifest = String::new();
    if let Ok(part) = archive.by_name("META-INF/manifest.xml") {
        part.take(LONGEST_EVENT).read_to_string(&mut manifest).map_err(damaged)?;
    }
    if manifest.contains("encryption-data") {
        return Err(DeckError::Encrypted);
    }
    let content = archive.by_name("content.xml").map_err(damaged)?;
    let mut reader = Reader::from_reader(BufReader::new(content).take(0));
    reader.config_mut().expand_empty_elements = true;
    let (mut walk, mut buffer, mut depth) = (Walk::default(), Vec::new(), 0);
    loop {
        buffer.clear();
        reader.get_mut().set_limit(LONGEST_EVENT);
        let event = reader.read_event_into(&mut buffer);
        if reader.get_ref().limit() == 0 || reader.buffer_position() > MOST_UNPACKED || depth > 64 {
            return Err(DeckError::TooMuchContent);
        }
        match event.map_err(damaged)? {
            Event::Start(tag) => {
                depth += 1;
                walk.open(&tag);
            }
            Event::End(tag) => {
                depth -= 1;
                walk.close(tag.name().as_ref())?;
            }
            Event::Text(text) => walk.write(&text.xml10_content()),
            Event::GeneralRef(entity) => match entity.resolve_char_ref().map_err(damaged)? {
                Some(character) => walk.write(&character.to_string()),
                None => walk.write(resolve_predefined_entity(&entity).ok_or(DeckError::Damaged)?),
            },
            Event::Eof if depth == 0 => return Ok(walk.sheets),
            Event::Eof => return Err(DeckError::Damaged),
            _ => {}
        }
    }
}

fn attribute(tag: &BytesStart<'_>, name: &str) -> Option<String> {
    let found = tag
        .attributes()
        .with_checks(false)
        .map_while(Result::ok)
        .find(|found| found.key.as_ref() == name)?;
    quick_xml::escape::unescape(&found.value).ok().map(Into::into)
}

fn is_aside(name: &str) -> bool {
    name == "office:annotation" || name.starts_with("draw:")
}

impl Walk {
    fn open(&mut self, tag: &BytesStart<'_>) {
        let repeats = |name| attribute(tag, name).and_then(|count| count.parse().ok()).unwrap_or(1);
        match tag.name().as_ref() {
            name if is_aside(name) => self.asides += 1,
            _ if self.asides > 0 => {}
            "table:table" => {
                (self.name, self.line) = (attribute(tag, "table:name").unwrap_or_default(), 1)
            }
            "table:table-row" => {
                (self.row_repeats, self.column) = (repeats("table:number-rows-repeated"), 0);
            }
            "table:table-cell" | "table:covered-table-cell" => {
                let repeats = repeats("table:number-columns-repeated");
                self.cell = Some(Cell { repeats, value: typed_value(tag), shown: String::new() });
            }
            "text:p" | "text:s" | "text:tab" | "text:line-break" => self.write(" "),
            _ => {}
        }
    }

    fn write(&mut self, text: &str) {
        let has_room = |cell: &&mut Cell| cell.shown.len() < LONGEST_EVENT as usize;
        if let Some(cell) = self.cell.as_mut().filter(|_| self.asides == 0).filter(has_room) {
            cell.shown += text;
        }
    }

    fn close(&mut self, name: &str) -> Result<(), DeckError> {
        match name {
            name if is_aside(name) => self.asides -= 1,
            _ if self.asides > 0 => {}
            "table:table" => self.sheets.add({
                let mut sheet = Sheet::new(std::mem::take(&mut self.name), false);
                sheet.rows = std::mem::take(&mut self.rows);
                sheet
            })?,
            "table:table-row" => self.line = self.line.saturating_add(self.row_repeats),
            "table:table-cell" | "table:covered-table-cell" => {
                let Some(Cell { repeats, value, shown }) = self.cell.take() else { return Ok(()) };
                let text = value.unwrap_or(shown);
                for repeat in (0..repeats.min(MOST_REPEATS)).take_while(|_| !text.trim().is_empty())
                {
                    self.rows.add_cell(self.line, self.column.saturating_add(repeat), &text)?;
                }
                self.column = self.column.saturating_add(repeats);
            }
            _ => {}
        }
        Ok(())
    }
}

fn typed_value(tag: &BytesStart<'_>) -> Option<String> {
    let number = || attribute(tag, "office:value")?.parse::<f64>().ok();
    match attribute(tag, "office:value-type")?.as_str() {
        "float" | "currency" => number().map(value::number),
        "percentage" => number().map(|share| value::number(100.0 * share) + "%"),
        "date" => {
            let moment = attribute(tag, "office:date-value")?;
            let (date, time) = moment.split_once('T').unwrap_or((&moment, "0"));
            Some(match seconds(time.split(':'))? {
                0 => date.to_owned(),
                seconds => format!("{date} {}", value::time(seconds)),
            })
        }
        "time" => {
            let time = attribute(tag, "office:time-value")?;
            seconds(time.strip_prefix("PT")?.split_terminator(['H', 'M', 'S'])).map(value::time)
        }
        _ => None,
    }
}

/// From hours, minutes and seconds.
fn seconds<'a>(parts: impl Iterator<Item = &'a str>) -> Option<u64> {
    let seconds =
        parts.zip([3600.0, 60.0, 1.0]).map(|(part, unit)| Some(part.parse::<f64>().ok()? * unit));
    seconds.sum::<Option<f64>>().map(|seconds| seconds.round() as u64)
}
