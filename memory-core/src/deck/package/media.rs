//! The pictures and sounds in a package. Its parts are numbered, and one lists their names.

use std::collections::{BTreeMap, HashMap};
use std::fmt;
use std::io::{Read, Seek};
use std::prelude::rust_2024::*;

use unicode_normalization::UnicodeNormalization;

use super::Format;
use super::protobuf::{self, Message};
use crate::deck::archive::Archive;
use crate::deck::{Deck, DeckError};

const LIST: &str = "media";
const LONGEST_LIST: usize = 16 << 20;
const MOST_FILES: usize = 1 << 19;
/// The fields of the list, and of an entry in it.
const ENTRY: u64 = 1;
const NAME: u64 = 1;

/// The pictures and sounds in an Anki package, which are unpacked one at a time.
///
/// ```no_run
/// use memory_core::deck::Media;
///
/// let mut media = Media::open(std::fs::File::open("birds.apkg")?)?;
/// if let Some(picture) = media.file("owl.png")? {
///     println!("The owl has {} bytes.", picture.len());
/// }
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub struct Media<'a> {
    archive: Archive<'a>,
    format: Format,
    /// The name of each file in NFC, and that of its part.
    parts: HashMap<String, String>,
}

impl<'a> Media<'a> {
    /// Reads the names of the files in an `.apkg` or a `.colpkg` of any size.
    ///
    /// # Errors
    /// [`DeckError::DamagedPackage`] if it is no intact package, and
    /// [`DeckError::TooMuchContent`] if the names take over 16 MiB.
    pub fn open(file: impl Read + Seek + 'a) -> Result<Self, DeckError> {
        let mut archive = Archive::open(file).map_err(fault)?;
        let format = Format::of(&archive).ok_or(DeckError::DamagedPackage)?;
        let parts = parts(&mut archive, format).map_err(fault)?;
        Ok(Self { archive, format, parts })
    }

    /// The file that a note calls `name`, or `None` if the package lacks it. Its bytes are whatever
    /// the package's maker put there.
    ///
    /// # Errors
    /// [`DeckError::DamagedPackage`] if it cannot be unpacked, and [`DeckError::TooMuchContent`] if
    /// it has over 16 MiB. Other files can still be read.
    pub fn file(&mut self, name: &str) -> Result<Option<Vec<u8>>, DeckError> {
        // Old decks write `an owl.png` as `an%20owl.png`.
        let find = |name: &str| self.parts.get(&composed(name));
        let part = find(name).or_else(|| find(&unescaped(name)?));
        let Some(part) = part.filter(|part| self.archive.has(part)) else { return Ok(None) };

        self.archive.renew_allowance();
        self.format.unpack(&mut self.archive, part, Deck::MAX_BYTES).map(Some).map_err(fault)
    }
}

impl fmt::Debug for Media<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Media").field("files", &self.parts.len()).finish_non_exhaustive()
    }
}

fn parts(archive: &mut Archive<'_>, format: Format) -> Result<HashMap<String, String>, DeckError> {
    if !archive.has(LIST) {
        return Ok(HashMap::new());
    }
    let list = format.unpack(archive, LIST, LONGEST_LIST)?;
    let entries = if format == Format::Current { from_protobuf(&list) } else { from_json(&list) };
    Ok(entries?.into_iter().map(|(part, name)| (composed(&name), part)).collect())
}

/// The name of each part, and that of its file.
fn from_json(list: &[u8]) -> Result<Vec<(String, String)>, DeckError> {
    if list.iter().filter(|&&byte| byte == b':').count() > MOST_FILES {
        return Err(DeckError::TooMuchContent);
    }
    let names: BTreeMap<String, String> =
        serde_json::from_slice(list).map_err(|_| DeckError::Damaged)?;
    Ok(names.into_iter().collect())
}

/// The same, where the parts are numbered in the order of the list.
fn from_protobuf(list: &[u8]) -> Result<Vec<(String, String)>, DeckError> {
    let mut list = Message(list);
    let mut entries = Vec::new();
    while let Some(entry) = list.next(ENTRY)? {
        if entries.len() == MOST_FILES {
            return Err(DeckError::TooMuchContent);
        }
        entries.push((entries.len().to_string(), protobuf::text(entry, NAME)?.to_owned()));
    }
    Ok(entries)
}

fn composed(name: &str) -> String {
    name.nfc().collect()
}

/// `None` unless each `%` starts an escape.
fn unescaped(name: &str) -> Option<String> {
    let mut pieces = name.split('%');
    let mut bytes = Vec::from(pieces.next()?);
    for piece in pieces {
        let (digits, rest) = piece.split_at_checked(2)?;
        bytes.push(u8::from_str_radix(digits, 16).ok()?);
        bytes.extend(rest.bytes());
    }
    String::from_utf8(bytes).ok()
}

fn fault(error: DeckError) -> DeckError {
    if error == DeckError::TooMuchContent { error } else { DeckError::DamagedPackage }
}
