//! Documents from a word processor.

use super::archive::Archive;
use super::{DeckError, Options, Source};

pub(super) fn read_docx(_: &mut Archive<'_>, _: &Options) -> Result<Source, DeckError> {
    Err(DeckError::NotAList)
}

pub(super) fn read_odt(_: &mut Archive<'_>, _: &Options) -> Result<Source, DeckError> {
    Err(DeckError::NotAList)
}
