//! Anki's packages, `.apkg` and `.colpkg`: a ZIP file with an SQLite database and numbered media.

mod budget;
mod extent;
mod filter;
mod line;
mod media;
mod note_type;
mod notes;
mod pieces;
mod protobuf;
mod record;
mod sides;
mod sqlite;
mod survey;
mod template;
mod zstd;

use std::prelude::rust_2024::*;

pub use self::media::Media;
use self::sqlite::Database;
use super::archive::Archive;
use super::notice::Notices;
use super::{DeckError, Kind, Options, Reading, Source};

/// Most of a large collection is its log of reviews.
const LARGEST_COLLECTION: usize = 128 << 20;

#[derive(Clone, Copy, PartialEq)]
enum Format {
    /// All its parts are in Zstandard.
    Current,
    Anki21,
    Anki2,
}

pub(super) fn is_package(archive: &Archive<'_>) -> bool {
    Format::of(archive).is_some()
}

/// Whether a ZIP file's first part is that of a package. It tells one whose end is missing.
pub(super) fn starts_as_package(bytes: &[u8]) -> bool {
    // The length of the part's name is at 26, and the name at 30.
    let name = bytes.get(26).and_then(|&length| bytes.get(30..30 + usize::from(length)));
    name.is_some_and(|name| name == b"meta" || name.starts_with(b"collection.anki2"))
}

pub(super) fn read(archive: &mut Archive<'_>, options: &Options) -> Result<Source, DeckError> {
    let format = Format::of(archive).ok_or(DeckError::Damaged)?;
    let bytes = format.unpack(archive, format.collection(), LARGEST_COLLECTION)?;
    let database = Database::open(&bytes).ok_or(DeckError::Damaged)?;
    Ok(Source {
        tables: notes::tables(&database, options)?,
        reading: Reading::new(Kind::AnkiPackage, None),
        notices: Notices::default(),
    })
}

impl Format {
    /// The newest, since an older collection beside it only says to update Anki.
    fn of(archive: &Archive<'_>) -> Option<Self> {
        let formats = [Self::Current, Self::Anki21, Self::Anki2];
        formats.into_iter().find(|format| archive.has(format.collection()))
    }

    fn collection(self) -> &'static str {
        match self {
            Self::Current => "collection.anki21b",
            Self::Anki21 => "collection.anki21",
            Self::Anki2 => "collection.anki2",
        }
    }

    fn unpack(
        self,
        archive: &mut Archive<'_>,
        name: &str,
        most: usize,
    ) -> Result<Vec<u8>, DeckError> {
        match self {
            Self::Current => zstd::unpack(archive.part(name)?, most),
            Self::Anki21 | Self::Anki2 => archive.bytes(name, most),
        }
    }
}
