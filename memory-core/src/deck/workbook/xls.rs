//! Excel's old `.xls`: records in one stream of a compound file ([MS-XLS] and [MS-CFB]).
//!
//! `calamine` lays each sheet out as a full rectangle, and follows chains of sectors that may be
//! circles. So it gets a clean copy, in which records that it need not see are blanked.

use std::collections::HashSet;
use std::io::{Cursor, Read, Write};
use std::prelude::rust_2024::*;

use calamine::{Reader, Xls};
use cfb::CompoundFile;

use super::{Sheet, Sheets, value};
use crate::deck::rows::Rows;
use crate::deck::{Deck, DeckError};

/// The cells in the rectangles of all sheets together.
const MOST_AREA: usize = 4 << 20;

const MOST_SHEETS: usize = 256;

fn damaged<E>(_: E) -> DeckError {
    DeckError::Damaged
}

const FORMULA: u16 = 0x06;
const END: u16 = 0x0a;
const DATE_SYSTEM: u16 = 0x22;
const PASSWORD: u16 = 0x2f;
const CONTINUE: u16 = 0x3c;
const CODE_PAGE: u16 = 0x42;
const SHEET: u16 = 0x85;
const NUMBERS: u16 = 0xbd;
const STYLE: u16 = 0xe0;
const STRINGS: u16 = 0xfc;
const SHARED_STRING: u16 = 0xfd;
const FORMULA_TEXT: u16 = 0x207;
const FORMAT: u16 = 0x41e;
const BEGIN: u16 = 0x809;
/// These start with their row, column and style.
const CELLS: [u16; 8] = [FORMULA, NUMBERS, 0xd6, SHARED_STRING, 0x203, 0x204, 0x205, 0x27e];

/// What the records say that `calamine` does not pass on.
#[derive(Default)]
struct Scan {
    /// Where each sheet says that it starts.
    starts: Vec<usize>,
    percent_formats: HashSet<usize>,
    /// The format of each style.
    styles: Vec<usize>,
    /// The start of the sheet, the row and the column of each percentage.
    percentages: HashSet<[usize; 3]>,
}

pub(in crate::deck) fn read(bytes: &[u8]) -> Result<Sheets, DeckError> {
    let mut file = CompoundFile::open(Cursor::new(bytes)).map_err(damaged)?;
    if file.exists("EncryptedPackage") {
        return Err(DeckError::Encrypted);
    }
    let name = ["Workbook", "Book"].into_iter().find(|name| file.is_stream(name));
    let stream = file.open_stream(name.ok_or(DeckError::NotAList)?).map_err(damaged)?;
    let mut records = Vec::new();
    stream.take(Deck::MAX_BYTES as u64).read_to_end(&mut records).map_err(damaged)?;
    let scan = clean(&mut records)?;

    let version = cfb::Version::V3;
    let mut copy =
        CompoundFile::create_with_version(version, Cursor::new(Vec::new())).map_err(damaged)?;
    copy.create_stream("Workbook")
        .and_then(|mut stream| stream.write_all(&records).and(stream.flush()))
        .map_err(damaged)?;
    let mut book = Xls::new(Cursor::new(copy.into_inner().into_inner())).map_err(damaged)?;

    let mut sheets = Sheets::default();
    for (name, start) in book.sheet_names().into_iter().zip(scan.starts) {
        let (range, mut rows) = (book.worksheet_range(&name).map_err(damaged)?, Rows::default());
        let (top, left) = range.start().map_or((0, 0), |(top, left)| (top as usize, left as usize));
        for (row, column, cell) in range.used_cells() {
            let (row, column) = (top + row, left + column);
            let is_percentage = scan.percentages.contains(&[start, row, column]);
            rows.add_cell(row + 1, column, &value::to_text(cell.clone(), is_percentage))?;
        }
        sheets.add({
            let mut sheet = Sheet::new(name, false);
            sheet.rows = rows;
            sheet
        })?;
    }
    Ok(sheets)
}

/// Checks the lengths of the records and the area of their cells, and blanks the rest.
fn clean(records: &mut [u8]) -> Result<Scan, DeckError> {
    let number = |bytes: &[u8], at: usize| match bytes.get(at..at + 2) {
        Some(&[low, high]) => Ok(usize::from(u16::from_le_bytes([low, high]))),
        _ => Err(DeckError::Damaged),
    };
    let (mut scan, mut at, mut depth) = (Scan::default(), 0, 0_usize);
    let (mut begins, mut area, mut corners) = (Vec::new(), 0, None::<[usize; 4]>);
    let (mut strings, mut lengths, mut copied) = (Vec::new(), Vec::new(), 0);
    while let Ok(length) = number(records, at + 2) {
        let kind = number(records, at)? as u16;
        let record = records.get_mut(at..at + 4 + length).ok_or(DeckError::Damaged)?;
        let (head, data) = record.split_at_mut(4);
        match kind {
            PASSWORD => return Err(DeckError::Encrypted),
            BEGIN => {
                begins.extend((depth == 0).then_some(at));
                depth += 1;
                number(data, 2)?;
            }
            END => depth = depth.saturating_sub(1),
            SHEET => scan.starts.push(number(data, 0)? + (number(data, 2)? << 16).min(1 << 30)),
            FORMAT if data.ends_with(b"%") || data.ends_with(b"%\0") => {
                scan.percent_formats.insert(number(data, 0)?);
            }
            STYLE => scan.styles.push(number(data, 2)?),
            CODE_PAGE | DATE_SYSTEM | FORMAT | FORMULA_TEXT => _ = number(data, 0)?,
            STRINGS => strings = vec![data.get(8..).ok_or(DeckError::Damaged)?.to_vec()],
            CONTINUE if !strings.is_empty() => strings.push(data.to_vec()),
            _ if CELLS.contains(&kind) => {
                let (row, first) = (number(data, 0)?, number(data, 2)?);
                let count = if kind == NUMBERS { length.saturating_sub(6) / 6 } else { 1 };
                if kind == NUMBERS && number(data, length - 2)? + 1 != first + count.max(1) {
                    return Err(DeckError::Damaged);
                }
                for index in 0..count {
                    let format = scan.styles.get(number(data, 4 + 6 * index)?);
                    // Formats 9 and 10 are built in.
                    if format
                        .is_some_and(|id| matches!(id, 9 | 10) || scan.percent_formats.contains(id))
                    {
                        scan.percentages.insert([
                            begins.last().copied().unwrap_or(0),
                            row,
                            first + index,
                        ]);
                    }
                }
                let [top, left, bottom, right] = corners.get_or_insert([row, first, row, first]);
                (*top, *left) = (row.min(*top), first.min(*left));
                (*bottom, *right) = (row.max(*bottom), (first + count).max(*right));
                if kind == SHARED_STRING {
                    let index = number(data, 6)?.saturating_add(number(data, 8)? << 16);
                    copied += lengths.get(index).copied().map_or(0, u64::from);
                }
                if kind == FORMULA {
                    // Only its value is wanted.
                    data.get_mut(20..22).ok_or(DeckError::Damaged)?.fill(0);
                }
            }
            _ => head[..2].fill(0xff),
        }
        if !strings.is_empty() && kind != STRINGS && kind != CONTINUE {
            lengths = string_lengths(&std::mem::take(&mut strings)).ok_or(DeckError::Damaged)?;
        }
        if let Some([top, left, bottom, right]) = corners.take_if(|_| depth == 0) {
            area += (bottom - top + 1).saturating_mul(right - left + 1).min(MOST_AREA + 1);
        }
        at += 4 + length;
    }
    // Each cell gets a copy of its shared string.
    if area > MOST_AREA || scan.starts.len() > MOST_SHEETS || copied > 2 * Deck::MAX_BYTES as u64 {
        return Err(DeckError::TooMuchContent);
    }
    let starts: HashSet<&usize> = scan.starts.iter().collect();
    let is_sound = depth == 0
        && starts.len() == scan.starts.len()
        && starts.iter().all(|start| begins.contains(start));
    is_sound.then_some(scan).ok_or(DeckError::Damaged)
}

/// The characters in each shared string; `None` if they do not add up. A string may go on in the
/// next record, which then says anew whether its characters take one byte or two.
fn string_lengths(records: &[Vec<u8>]) -> Option<Vec<u16>> {
    let mut records = records.iter().map(Vec::as_slice);
    let (mut rest, mut lengths) = (records.next()?, Vec::new());
    loop {
        if rest.is_empty() {
            let Some(next) = records.next() else { return Some(lengths) };
            rest = next;
        }
        let mut take = |bytes: usize| {
            let number;
            (number, rest) = rest.split_at_checked(bytes)?;
            Some(number.iter().rev().fold(0, |number, &byte| number << 8 | u64::from(byte)))
        };
        let (mut characters, mut flags) = (take(2)?, take(1)?);
        let runs = if flags & 8 == 0 { 0 } else { take(2)? };
        let mut trailer = 4 * runs + if flags & 4 == 0 { 0 } else { take(4)? };
        lengths.push(characters as u16);
        while characters > 0 {
            let width = 1 + (flags & 1);
            let here = characters.min(rest.len() as u64 / width);
            (rest, characters) = (&rest[(here * width) as usize..], characters - here);
            if characters > 0 {
                let (first, next) = records.next().filter(|_| rest.is_empty())?.split_first()?;
                (flags, rest) = (u64::from(*first), next);
            }
        }
        while trailer > rest.len() as u64 {
            (trailer, rest) = (trailer - rest.len() as u64, records.next()?);
        }
        rest = &rest[trailer as usize..];
    }
}
