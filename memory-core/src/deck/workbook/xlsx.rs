//! Excel's `.xlsx`, cell by cell.

use std::io::{BufRead, BufReader, Cursor, Read};
use std::prelude::rust_2024::*;

use calamine::{Reader, Xlsx, XlsxError};

use super::{Sheet, Sheets, value};
use crate::deck::DeckError;
use crate::deck::rows::Rows;

const MOST_UNPACKED: u64 = 192 << 20;

type Archive<'a> = zip::ZipArchive<std::io::Cursor<&'a [u8]>>;

fn damaged<E>(_: E) -> DeckError {
    DeckError::Damaged
}

/// Each tag may become a string, and each style takes as much as a hundred strings.
const MOST_TAGS: usize = 8_000_000;
const TAGS_A_STYLE: usize = 20;
/// A tag with the text after it. Excel allows 32,767 characters in a cell.
const LONGEST_TAG: u64 = 1 << 20;

pub(in crate::deck) fn read(bytes: &[u8]) -> Result<Sheets, DeckError> {
    let archive = Archive::new(Cursor::new(bytes)).map_err(damaged)?;
    let unpacked = check_sizes(archive)?;
    let mut book = Xlsx::new(Cursor::new(bytes)).map_err(damaged)?;
    let (mut sheets, names) = (Sheets::default(), book.sheet_names());
    // Sheets may name the same part, and cells the same string, so the work is limited too.
    let mut work = 2 * MOST_UNPACKED;
    if names.len() as u64 * unpacked > 16 * MOST_UNPACKED {
        return Err(DeckError::TooMuchContent);
    }
    for name in names {
        let mut cells = match book.worksheet_cells_reader(&name) {
            Err(XlsxError::NotAWorksheet(_)) => continue,
            cells => cells.map_err(damaged)?,
        };
        let mut rows = Rows::default();
        while let Some((cell, style)) = cells.next_cell_with_style_id().map_err(damaged)? {
            let format = cells.styles().get(style).and_then(|style| style.number_format.as_ref());
            let is_percentage = format.is_some_and(|format| format.format_code.ends_with('%'));
            let text = value::to_text(cell.get_value().clone().into(), is_percentage);
            work = work.checked_sub(text.len() as u64 + 32).ok_or(DeckError::TooMuchContent)?;
            let (row, column) = cell.get_position();
            rows.add_cell((row as usize).saturating_add(1), column as usize, &text)?;
        }
        sheets.add({
            let mut sheet = Sheet::new(name, false);
            sheet.rows = rows;
            sheet
        })?;
    }
    Ok(sheets)
}

/// Unpacks every part without keeping it, since the sizes in a ZIP file may lie. Returns their sum.
fn check_sizes(mut archive: Archive<'_>) -> Result<u64, DeckError> {
    let (mut unpacked, mut tags, mut tag) = (0, 0, Vec::new());
    for index in 0..archive.len() {
        let mut part = BufReader::new(archive.by_index(index).map_err(damaged)?);
        let mut weight = 1;
        loop {
            tag.clear();
            let length =
                part.by_ref().take(LONGEST_TAG).read_until(b'<', &mut tag).map_err(damaged)? as u64;
            if length == 0 {
                break;
            }
            let name = tag.split(|byte| b" \t\r\n/>".contains(byte)).next().unwrap_or(&[]);
            if name.ends_with(b"styleSheet") {
                weight = TAGS_A_STYLE;
            }
            let claimed = if name.ends_with(b"sst") { largest_number(&tag) } else { 0 };
            (unpacked, tags) = (unpacked + length, tags + weight);
            if unpacked > MOST_UNPACKED || length == LONGEST_TAG || tags.max(claimed) > MOST_TAGS {
                return Err(DeckError::TooMuchContent);
            }
        }
    }
    Ok(unpacked)
}

/// The table of strings says how many it has, and gets that much room unchecked.
fn largest_number(tag: &[u8]) -> usize {
    let values =
        tag.split(|byte| b"\"'".contains(byte)).filter_map(|value| std::str::from_utf8(value).ok());
    values
        .filter_map(|value| value.parse::<u64>().ok())
        .max()
        .map_or(0, |most| most.min(u32::MAX.into()) as usize)
}
