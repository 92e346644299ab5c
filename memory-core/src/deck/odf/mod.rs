//! What OpenDocument's texts and spreadsheets share: the package, styles and paragraphs.

mod styles;
mod text;

use std::collections::HashMap;
use std::prelude::rust_2024::*;

pub(super) use self::text::Reader;
use super::DeckError;
use super::archive::Archive;
use super::blocks::{Budget, Styles};
use super::xml::{Node, Tag, Xml};

const MANIFEST: &str = "META-INF/manifest.xml";
const MOST_EQUATIONS: usize = 10_000;
/// Of the name of an equation's folder, and of its text, which is then too long for a face.
const LONGEST: usize = 8 << 10;

/// Reads up to the body of the content, and then has `read_body` read that.
pub(super) fn read<T>(
    archive: &mut Archive<'_>,
    read_body: impl FnOnce(&mut Reader<'_>) -> Result<T, DeckError>,
) -> Result<T, DeckError> {
    let mut equations = HashMap::new();
    for folder in read_manifest(archive)? {
        let part = format!("{folder}/content.xml");
        if archive.has(&part) {
            equations.insert(folder, equation(archive.xml(&part)?)?);
        }
    }

    let mut styles = Styles::default();
    if archive.has("styles.xml") {
        styles::read(&mut archive.xml("styles.xml")?, "styles", &mut styles)?;
    }
    let mut xml = archive.xml("content.xml")?;
    styles::read(&mut xml, "automatic-styles", &mut styles)?;
    styles.inherit();

    let has_body = xml.depth() > 0;
    if !has_body {
        return Err(DeckError::Damaged);
    }
    let mut reader = Reader { xml, styles, equations, budget: Budget::default() };
    let body = read_body(&mut reader)?;

    // The checksum is at the very end.
    while reader.xml.next_within(0)?.is_some() {}
    Ok(body)
}

/// How often a row or a column stands, or how many spaces there are.
pub(super) fn count(tag: &Tag<'_>, attribute: &str) -> usize {
    let count = tag.attribute(attribute).and_then(|count| count.parse::<u64>().ok());
    usize::try_from(count.unwrap_or(1).max(1)).unwrap_or(usize::MAX)
}

/// The folders of the equations, unless the package is encrypted.
fn read_manifest(archive: &mut Archive<'_>) -> Result<Vec<String>, DeckError> {
    let mut folders = Vec::new();
    if !archive.has(MANIFEST) {
        return Ok(folders);
    }

    let mut xml = archive.xml(MANIFEST)?;
    while let Some(node) = xml.next_within(0)? {
        let Node::Open(tag) = node else { continue };
        if tag.name() == "encryption-data" {
            return Err(DeckError::Encrypted);
        }
        if tag.attribute("media-type").is_some_and(|kind| kind.ends_with(".formula")) {
            let path = tag.attribute("full-path").filter(|path| path.len() <= LONGEST);
            folders.extend(path.map(|path| path.trim_end_matches('/').to_owned()));
        }
        if folders.len() > MOST_EQUATIONS {
            return Err(DeckError::TooMuchContent);
        }
    }
    Ok(folders)
}

/// An equation in MathML as it was typed, or failing that its letters and signs.
fn equation(mut xml: Xml<'_>) -> Result<String, DeckError> {
    let mut text = String::new();
    while let Some(node) = xml.next_within(0)? {
        match node {
            Node::Open(tag) if tag.name() == "annotation" => text = xml.text()?,
            Node::Text(piece) if text.len() < LONGEST => text += piece.trim(),
            _ => {}
        }
    }
    let fits = text.char_indices().take_while(|&(at, _)| at < LONGEST);
    Ok(fits.map(|(_, c)| c).collect())
}
