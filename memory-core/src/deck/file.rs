//! From the bytes of a file to the reader of its kind.

use std::io::{self, Cursor, Read, Seek};
use std::prelude::rust_2024::*;

use super::archive::{self, Archive};
use super::notice::Notices;
use super::other_kinds::START;
use super::{Deck, DeckError, Options, Source, UnreadKind};
use super::{decode, document, json, list, package, workbook};

const COMPOUND_FILE: &[u8] = b"\xd0\xcf\x11\xe0";
const DATABASE: &[u8] = b"SQLite format 3\0";

pub(super) fn read(bytes: &[u8], options: &Options) -> Result<Source, DeckError> {
    refuse(UnreadKind::of_start(bytes))?;
    if bytes.starts_with(DATABASE) {
        Err(DeckError::AnkiPackage)
    } else if archive::is_zip(bytes) {
        read_archive(Cursor::new(bytes), &bytes[..START.min(bytes.len())], options)
    } else if bytes.len() > Deck::MAX_BYTES {
        Err(DeckError::TooLarge)
    } else if bytes.starts_with(COMPOUND_FILE) {
        let sheets = workbook::xls::read(bytes).or_else(|error| {
            refuse(UnreadKind::of_compound(bytes))?;
            Err(error)
        })?;
        workbook::choose(sheets, options)
    } else {
        read_text(bytes, options)
    }
}

/// Takes only the parts of a ZIP file that hold text, and of any other file no more than it may have.
pub(super) fn read_from(
    mut file: impl Read + Seek,
    options: &Options,
) -> Result<Source, DeckError> {
    let unreadable = |error: io::Error| DeckError::Unreadable { cause: error.kind() };
    let mut bytes = Vec::new();
    file.rewind().map_err(unreadable)?;
    file.by_ref().take(START as u64).read_to_end(&mut bytes).map_err(unreadable)?;
    if archive::is_zip(&bytes) {
        return read_archive(file, &bytes, options);
    }

    let rest = Deck::MAX_BYTES + 1 - bytes.len();
    file.take(rest as u64).read_to_end(&mut bytes).map_err(unreadable)?;
    read(&bytes, options)
}

fn refuse(kind: Option<UnreadKind>) -> Result<(), DeckError> {
    kind.map_or(Ok(()), |kind| Err(DeckError::OtherKind { kind }))
}

fn read_text(bytes: &[u8], options: &Options) -> Result<Source, DeckError> {
    let mut notices = Notices::default();
    let (text, encoding) = decode::to_text(bytes, options.encoding, &mut notices)?;
    if !list::has_html_tables(&text) {
        refuse(UnreadKind::of_markup(&text))?;
    }
    let mut source = if let Some(json) = json::within(&text, options.separator.is_none()) {
        refuse(UnreadKind::of_json(json))?;
        json::read(json, options, notices)?
    } else {
        list::read(text, options, notices)?
    };
    source.reading.encoding = Some(encoding);
    Ok(source)
}

fn read_archive(
    mut file: impl Read + Seek,
    start: &[u8],
    options: &Options,
) -> Result<Source, DeckError> {
    let mut archive = match Archive::open(&mut file) {
        Err(DeckError::Damaged) => return Err(damage_by_start(start)),
        opened => opened?,
    };
    if package::is_package(&archive) {
        let read = package::read(&mut archive, options);
        return read.map_err(damaged_as(DeckError::DamagedPackage));
    }
    if archive.has("xl/workbook.xml") {
        return workbook::choose(workbook::xlsx::read(&mut archive)?, options);
    }
    if document::is_document(&mut archive) {
        let read = document::read(&mut archive, options);
        return read.map_err(damaged_as(DeckError::DamagedDocument));
    }

    // Slides and drawings have a `content.xml` too.
    let kind = UnreadKind::of_archive(&mut archive);
    let is_open_document = archive.has("content.xml") || archive.has("encrypted-package");
    if is_open_document && kind == UnreadKind::Archive {
        workbook::choose(workbook::ods::read(&mut archive)?, options)
    } else {
        Err(DeckError::OtherKind { kind })
    }
}

/// The table of contents is at the end of a ZIP file, so one that is cut off is told by its start.
fn damage_by_start(start: &[u8]) -> DeckError {
    if package::starts_as_package(start) {
        DeckError::DamagedPackage
    } else if document::starts_as_document(start) {
        DeckError::DamagedDocument
    } else {
        DeckError::Damaged
    }
}

/// The shared parts of the readers know only [`DeckError::Damaged`], which speaks of a workbook.
fn damaged_as(kind: DeckError) -> impl FnOnce(DeckError) -> DeckError {
    move |error| if error == DeckError::Damaged { kind } else { error }
}
