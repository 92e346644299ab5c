//! Word's `.docx`, with its kin for macros and templates.

mod body;
mod runs;
mod styles;

use std::prelude::rust_2024::*;

use crate::deck::DeckError;
use crate::deck::archive::Archive;
use crate::deck::blocks::{Block, Budget, Styles};
use crate::deck::xml::{Node, Xml};

const USUAL_PART: &str = "word/document.xml";

/// Each method reads the rest of the element that has just opened.
struct Reader<'a> {
    xml: Xml<'a>,
    styles: Styles,
    budget: Budget,
}

/// The name of the part that holds the text, if this is a document at all.
pub(super) fn main_part(archive: &mut Archive<'_>) -> Option<String> {
    // Workbooks and slides name their main parts in the same way.
    let named = related(archive, "", "/officeDocument").ok().flatten();
    let named = named.filter(|part| part.starts_with("word/") || has_a_document(archive, part));
    named.or_else(|| archive.has(USUAL_PART).then(|| USUAL_PART.to_owned()))
}

pub(super) fn read(archive: &mut Archive<'_>) -> Result<Vec<Block>, DeckError> {
    let main = main_part(archive).ok_or(DeckError::Damaged)?;
    let styles = match related(archive, &main, "/styles")? {
        Some(part) if archive.has(&part) => styles::read(archive.xml(&part)?)?,
        _ => Styles::default(),
    };

    let mut reader = Reader { xml: archive.xml(&main)?, styles, budget: Budget::default() };
    if !opens_a_document(&mut reader.xml)? {
        return Err(DeckError::Damaged);
    }
    let mut blocks = Vec::new();
    reader.blocks(&mut blocks)?;

    // The checksum is at the very end.
    while reader.xml.next_within(0)?.is_some() {}
    Ok(blocks)
}

fn has_a_document(archive: &mut Archive<'_>, part: &str) -> bool {
    archive.xml(part).and_then(|mut xml| opens_a_document(&mut xml)) == Ok(true)
}

fn opens_a_document(xml: &mut Xml<'_>) -> Result<bool, DeckError> {
    while let Some(node) = xml.next_within(0)? {
        if let Node::Open(root) = node {
            return Ok(root.name() == "document");
        }
    }
    Ok(false)
}

/// The part of a `kind` that `part` refers to. With no name, that is the package itself.
fn related(archive: &mut Archive<'_>, part: &str, kind: &str) -> Result<Option<String>, DeckError> {
    let name = part.rsplit('/').next().unwrap_or_default();
    let folder = part.strip_suffix(name).unwrap_or_default();
    let list = format!("{folder}_rels/{name}.rels");
    if !archive.has(&list) {
        return Ok(None);
    }

    let mut xml = archive.xml(&list)?;
    while let Some(node) = xml.next_within(0)? {
        let Node::Open(tag) = node else { continue };
        if tag.attribute("Type").is_some_and(|found| found.ends_with(kind)) {
            let target = tag.attribute("Target").unwrap_or_default();
            return Ok(Some(match target.strip_prefix('/') {
                Some(from_the_root) => from_the_root.to_owned(),
                None => format!("{folder}{}", target.trim_start_matches("./")),
            }));
        }
    }
    Ok(None)
}
