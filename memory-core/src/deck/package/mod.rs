//! Anki's packages.

use super::archive::Archive;
use super::{DeckError, Source};

pub(super) fn is_one(archive: &Archive<'_>) -> bool {
    ["collection.anki21b", "collection.anki21", "collection.anki2"]
        .iter()
        .any(|name| archive.has(name))
}

pub(super) fn read(_: &mut Archive<'_>) -> Result<Source, DeckError> {
    Err(DeckError::AnkiPackage)
}
