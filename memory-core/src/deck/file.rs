//! From the bytes of a file to the reader of its kind.

use std::io::Cursor;
use std::prelude::rust_2024::*;

use super::archive::{self, Archive};
use super::notice::Notices;
use super::{Deck, DeckError, FileKind, Options, Source};
use super::{decode, document, json, list, package, workbook};

const COMPOUND_FILE: &[u8] = b"\xd0\xcf\x11\xe0";

pub(super) fn read(bytes: &[u8], options: &Options) -> Result<Source, DeckError> {
    refuse(FileKind::of_start(bytes))?;
    if bytes.starts_with(b"SQLite format 3\0") {
        Err(DeckError::AnkiPackage)
    } else if archive::is_one(bytes) {
        read_archive(bytes, options)
    } else if bytes.len() > Deck::MAX_BYTES {
        Err(DeckError::TooLarge)
    } else if bytes.starts_with(COMPOUND_FILE) {
        let sheets = workbook::xls::read(bytes).or_else(|error| {
            refuse(FileKind::of_compound(bytes))?;
            Err(error)
        })?;
        workbook::choose(sheets, options)
    } else {
        read_text(bytes, options)
    }
}

fn refuse(kind: Option<FileKind>) -> Result<(), DeckError> {
    kind.map_or(Ok(()), |kind| Err(DeckError::OtherKind { kind }))
}

fn read_text(bytes: &[u8], options: &Options) -> Result<Source, DeckError> {
    let mut notices = Notices::default();
    let (text, encoding) = decode::to_text(bytes, options.encoding, &mut notices)?;
    if !list::has_html_tables(&text) {
        refuse(FileKind::of_markup(&text))?;
    }
    let mut source = if options.separator.is_none() && json::is_one(&text) {
        refuse(FileKind::of_json(&text))?;
        json::read(&text, options, notices)?
    } else {
        list::read(text, options, notices)?
    };
    source.reading.encoding = Some(encoding);
    Ok(source)
}

fn read_archive(bytes: &[u8], options: &Options) -> Result<Source, DeckError> {
    let damaged_as =
        |kind: DeckError| move |error| if error == DeckError::Damaged { kind } else { error };
    let mut archive = match Archive::open(Cursor::new(bytes)) {
        Err(DeckError::Damaged) if package::starts_as_one(bytes) => Err(DeckError::DamagedPackage),
        opened => opened,
    }?;
    if package::is_one(&archive) {
        package::read(&mut archive).map_err(damaged_as(DeckError::DamagedPackage))
    } else if archive.has("xl/workbook.xml") {
        workbook::choose(workbook::xlsx::read(&mut archive)?, options)
    } else if archive.has("word/document.xml") {
        document::read_docx(&mut archive, options).map_err(damaged_as(DeckError::DamagedDocument))
    } else if archive.bytes("mimetype", 200).is_ok_and(|kind| kind.ends_with(b".text")) {
        document::read_odt(&mut archive, options).map_err(damaged_as(DeckError::DamagedDocument))
    } else if archive.has("content.xml") || archive.has("encrypted-package") {
        workbook::choose(workbook::ods::read(bytes)?, options)
    } else {
        Err(DeckError::OtherKind { kind: FileKind::of_archive(&mut archive) })
    }
}
