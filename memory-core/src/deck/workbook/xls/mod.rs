//! Excel's old `.xls`: records in one stream of a compound file ([MS-XLS] and [MS-CFB]).
//!
//! Excel 97 to 2003 write the version BIFF8. Excel 5 and 95 write BIFF5, whose texts differ.

mod book;
mod cells;
mod records;
mod text;

use std::io::{Cursor, Read};
use std::ops::Range;
use std::prelude::rust_2024::*;

use cfb::CompoundFile;

use self::book::Book;
use self::records::Records;
use super::{Sheet, Sheets};
use crate::deck::{Deck, DeckError};

/// The cells in the rectangles of all sheets together.
const MOST_AREA: u64 = 4 << 20;

pub(in crate::deck) fn read(bytes: &[u8]) -> Result<Sheets, DeckError> {
    let stream = stream(bytes)?;
    let mut book = Book::read(&stream)?;

    let mut sheets = Sheets::default();
    let mut spans: Vec<Range<usize>> = Vec::new();
    let mut area = 0;
    for tab in std::mem::take(&mut book.tabs) {
        let mut records = Records::new(&stream, tab.start)?;
        let grid = cells::read(&mut records, &mut book)?;

        // Sheets that share their records would have them read again and again.
        let span = tab.start..records.position();
        if spans.iter().any(|other| other.start < span.end && span.start < other.end) {
            return Err(DeckError::Damaged);
        }
        spans.push(span);
        area += grid.area();
        if area > MOST_AREA {
            return Err(DeckError::TooMuchContent);
        }

        let mut sheet = Sheet::new(tab.name, tab.is_hidden);
        grid.fill(&mut sheet)?;
        sheets.add(sheet)?;
    }
    Ok(sheets)
}

fn stream(bytes: &[u8]) -> Result<Vec<u8>, DeckError> {
    let damaged = |_| DeckError::Damaged;
    let mut file = CompoundFile::open(Cursor::new(bytes)).map_err(damaged)?;
    if file.exists("EncryptedPackage") {
        return Err(DeckError::Encrypted);
    }
    let name = ["Workbook", "Book"].into_iter().find(|name| file.is_stream(name));
    let stream = file.open_stream(name.ok_or(DeckError::NotAList)?).map_err(damaged)?;

    let mut records = Vec::new();
    stream.take(Deck::MAX_BYTES as u64).read_to_end(&mut records).map_err(damaged)?;
    Ok(records)
}
