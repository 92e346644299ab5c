use std::prelude::rust_2024::*;

use super::{Encoding, Notice, UnreadKind};
use crate::locale::{Locale, Localize, say};

/// Why bytes make no [`Deck`](super::Deck). Each message says what to do.
#[derive(Clone, Debug, PartialEq, thiserror::Error)]
#[non_exhaustive]
#[error("{}", self.localize(Locale::english()))]
pub enum DeckError {
    /// Over [`Deck::MAX_BYTES`](super::Deck::MAX_BYTES).
    TooLarge,
    /// It unpacks to too much, or has too many rows or cells.
    TooMuchContent,
    /// The file failed to give its bytes.
    #[non_exhaustive]
    Unreadable {
        /// How it failed.
        cause: std::io::ErrorKind,
    },
    /// A workbook that cannot be read.
    Damaged,
    /// A `.docx` or `.odt` that cannot be read.
    DamagedDocument,
    /// An Anki package that cannot be read.
    DamagedPackage,
    /// A workbook or a document that needs a password.
    Encrypted,
    /// An SQLite database, as Anki keeps one outside its packages.
    AnkiPackage,
    /// A file of a kind that is known, and from which no list is read.
    #[non_exhaustive]
    OtherKind {
        /// What it is.
        kind: UnreadKind,
    },
    /// Anything else that holds no list.
    NotAList,
    /// Text that breaks the encoding that it claims, or was said to have.
    #[non_exhaustive]
    BadText {
        /// The first such line, from 1.
        line: usize,
        /// The encoding.
        encoding: Encoding,
    },
    /// Text that starts as JSON, and breaks its rules.
    #[non_exhaustive]
    BadJson {
        /// Where it was noticed, from 1.
        line: usize,
    },
    /// The workbook lacks the sheet that was asked for.
    #[non_exhaustive]
    NoSuchSheet {
        /// The first of those that it has.
        sheets: Vec<String>,
    },
    /// No row gave a pair.
    #[non_exhaustive]
    NoPairs {
        /// What became of the rows.
        notices: Vec<Notice>,
    },
}

impl Localize for DeckError {
    fn localize(&self, locale: &Locale) -> String {
        match self {
            Self::TooLarge => say!(locale, "list-too-large"),
            Self::TooMuchContent => say!(locale, "list-too-much"),
            Self::Unreadable { cause } => {
                say!(locale, "list-unreadable", detail = cause.to_string())
            }
            Self::Damaged => say!(locale, "list-damaged-workbook"),
            Self::DamagedDocument => say!(locale, "list-damaged-document"),
            Self::DamagedPackage => say!(locale, "list-damaged-package"),
            Self::Encrypted => say!(locale, "list-encrypted"),
            Self::AnkiPackage => say!(locale, "list-database"),
            Self::OtherKind { kind } => kind.localize(locale),
            Self::NotAList => say!(locale, "list-none"),
            &Self::BadText { line, encoding } => {
                say!(locale, "list-bad-text", line = line, encoding = encoding.to_string())
            }
            &Self::BadJson { line } => say!(locale, "list-bad-json", line = line),
            Self::NoSuchSheet { sheets } => {
                let quoted = sheets.iter().map(|name| say!(locale, "quoted", text = name));
                say!(locale, "list-no-such-sheet", sheets = locale.list(quoted))
            }
            Self::NoPairs { .. } => say!(locale, "list-no-pairs"),
        }
    }
}
