//! Workbooks: each format gives sheets, and one of those is the list.

mod format;
mod grid;
pub(super) mod ods;
mod sheet;
mod strings;
mod styles;
pub(super) mod xls;
pub(super) mod xlsx;

use std::prelude::rust_2024::*;

use self::sheet::{Sheet, Sheets};
use super::notice::Notices;
use super::rows::Rows;
use super::source::Table;
use super::{DeckError, Kind, Notice, Options, Reading, Source, list};
use crate::text::excerpt;

/// The sheet that was asked for, or else the first that has pairs.
pub(super) fn choose(sheets: Sheets, options: &Options) -> Result<Source, DeckError> {
    let mut sheets = sheets.sheets;
    let place = match &options.sheet {
        Some(asked) => place_of(asked, &sheets)?,
        None => (0..sheets.len()).min_by_key(|&at| rank(&sheets[at])).ok_or(DeckError::NotAList)?,
    };
    let has_content = |sheet: &&Sheet| sheet.rows.len() > 0;
    let names = sheets.iter().filter(has_content).map(|sheet| sheet.name.clone()).collect();
    let Sheet { name, rows, hidden_lines, hidden_columns, .. } = sheets.remove(place);

    let mut notices = Notices::default();
    for other in sheets.iter().filter(has_content).filter(|_| options.sheet.is_none()) {
        notices.add(Notice::OtherSheet { name: other.name.chars().take(200).collect() });
    }
    drop(sheets);
    if let Some(&line) = hidden_lines.first() {
        notices.add(Notice::HiddenRows { line: line as usize, count: hidden_lines.len() });
    }
    for column in hidden_columns.iter().filter(|_| options.columns.is_none()) {
        notices.add(Notice::HiddenColumn { column: column + 1 });
    }

    let table = Table { reserved: hidden_columns.into_iter().collect(), ..rows.into() };
    let is_one_column = table.rows.iter().all(|row| table.free_cells(row).nth(1).is_none());
    let mut source = if is_one_column && options.columns.is_none() {
        list::read_lines(&table, options, notices)?
    } else {
        Source::new(table, Reading::new(Kind::Workbook, None), notices)
    };
    source.reading.kind = Kind::Workbook;
    source.reading.sheet = Some(name);
    source.reading.sheets = names;
    Ok(source)
}

fn place_of(asked: &str, sheets: &[Sheet]) -> Result<usize, DeckError> {
    let exact = sheets.iter().position(|sheet| sheet.name == asked);
    let is_like = |sheet: &Sheet| sheet.name.trim().to_lowercase() == asked.trim().to_lowercase();
    exact.or(sheets.iter().position(is_like)).ok_or_else(|| {
        let sheets = sheets.iter().take(20).map(|sheet| excerpt(&sheet.name)).collect();
        DeckError::NoSuchSheet { sheets }
    })
}

/// The least is the likeliest. A cover has a few lines of text, perhaps with a name beside one.
fn rank(Sheet { rows, is_hidden, .. }: &Sheet) -> (bool, bool, u8) {
    let doubt = match full_rows(rows) {
        full if full >= 2 && 2 * full >= rows.len() => 0,
        0 => 2 + u8::from(rows.len() < 4),
        _ => 1,
    };
    (rows.len() == 0, *is_hidden, doubt)
}

fn full_rows(rows: &Rows) -> usize {
    rows.iter().filter(|row| row.cells().len() > 1).count()
}
