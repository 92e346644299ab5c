use std::fmt;
use std::io::{Read, Seek};
use std::prelude::rust_2024::*;

use super::archive::{Archive, read_at_most};
use super::{Deck, DeckError};
use crate::locale::{Locale, Localize, say};
use crate::text;

/// The files in a `.zip`, such as a school's platform makes of what a class has handed in. Whatever
/// sizes it claims, no more than 16 MiB are unpacked of one file, and 192 MiB of all.
///
/// It gives the path of each, with `/` after each folder, and its bytes. A file that cannot be read
/// costs no other, and what macOS and Windows add to a folder by themselves is passed over. A path
/// is as its maker wrote it, so it is not safe to write a file there.
///
/// ```no_run
/// for (path, bytes) in memory_core::deck::ZipFolder::open(std::fs::File::open("class.zip")?)? {
///     println!("{path} has {} bytes.", bytes?.len());
/// }
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub struct ZipFolder<'a> {
    archive: Archive<'a>,
    unread: std::iter::Enumerate<std::vec::IntoIter<String>>,
}

/// Why a [`ZipFolder`], or a file in one, cannot be read.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
#[error("{}", self.localize(Locale::english()))]
pub enum UnzipError {
    /// It is damaged, or packed in a rare way.
    Damaged,
    /// It needs a password.
    Encrypted,
    /// It is over a limit.
    TooLarge,
}

impl UnzipError {
    fn of(error: DeckError) -> Self {
        match error {
            DeckError::Encrypted => Self::Encrypted,
            DeckError::TooMuchContent => Self::TooLarge,
            _ => Self::Damaged,
        }
    }
}

impl Localize for UnzipError {
    fn localize(&self, locale: &Locale) -> String {
        match self {
            Self::Damaged => say!(locale, "zip-damaged"),
            Self::Encrypted => say!(locale, "zip-encrypted"),
            Self::TooLarge => say!(locale, "zip-too-large"),
        }
    }
}

impl<'a> ZipFolder<'a> {
    /// Reads the names of its files.
    ///
    /// # Errors
    /// If it is no intact ZIP file, or the names take over 16 MiB.
    pub fn open(file: impl Read + Seek + 'a) -> Result<Self, UnzipError> {
        let archive = Archive::open(file).map_err(UnzipError::of)?;
        Ok(Self { unread: archive.names().into_iter().enumerate(), archive })
    }
}

impl Iterator for ZipFolder<'_> {
    type Item = (String, Result<Vec<u8>, UnzipError>);

    fn next(&mut self) -> Option<Self::Item> {
        let mut paths = self.unread.by_ref().map(|(place, name)| (place, name.replace('\\', "/")));
        let (place, path) = paths.find(|(_, path)| is_a_users_file(path))?;
        let bytes =
            self.archive.part_at(place).and_then(|part| read_at_most(part, Deck::MAX_BYTES));
        Some((text::tidy(&path), bytes.map_err(UnzipError::of)))
    }
}

fn is_a_users_file(path: &str) -> bool {
    let name = path.rsplit('/').next().unwrap_or_default();
    !["", ".DS_Store", "Thumbs.db", "desktop.ini"].contains(&name) && !name.starts_with("._")
}

impl fmt::Debug for ZipFolder<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("ZipFolder").field("unread", &self.unread.len()).finish_non_exhaustive()
    }
}
