//! Documents from a word processor. Each format gives blocks, in which the list is then found.

mod choice;
mod content;
mod docx;
mod form;
mod shape;
mod tables;
mod typed;

use std::prelude::rust_2024::*;

use self::content::Content;
use super::archive::Archive;
use super::blocks::{Block, Look};
use super::other_kinds::has;
use super::{DeckError, Options, Source, odf};

/// Templates and master documents have this with a suffix.
const ODT: &[u8] = b"application/vnd.oasis.opendocument.text";

pub(super) fn is_document(archive: &mut Archive<'_>) -> bool {
    is_odt(archive) || docx::main_part(archive).is_some()
}

/// By the names of its first parts, which tell one whose end is missing.
pub(super) fn starts_as_document(start: &[u8]) -> bool {
    has(start, ODT) || has(start, b"word/")
}

pub(super) fn read(archive: &mut Archive<'_>, options: &Options) -> Result<Source, DeckError> {
    let blocks = if is_odt(archive) { read_odt(archive)? } else { docx::read(archive)? };
    choice::choose(Content::of(blocks, options)?, options)
}

fn is_odt(archive: &mut Archive<'_>) -> bool {
    archive.bytes("mimetype", 200).is_ok_and(|kind| kind.starts_with(ODT))
}

fn read_odt(archive: &mut Archive<'_>) -> Result<Vec<Block>, DeckError> {
    let mut blocks = Vec::new();
    odf::read(archive, |reader| reader.blocks(Look::default(), &mut blocks))?;
    Ok(blocks)
}
