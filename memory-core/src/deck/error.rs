use std::prelude::rust_2024::*;

use super::{Encoding, Notice, UnreadKind};
use crate::text::listed;

/// Why bytes make no [`Deck`](super::Deck). Each message says what to do.
#[derive(Clone, Debug, PartialEq, thiserror::Error)]
#[non_exhaustive]
pub enum DeckError {
    /// Over [`Deck::MAX_BYTES`](super::Deck::MAX_BYTES).
    #[error("it is too large: the limit is 16 MiB")]
    TooLarge,
    /// It unpacks to too much, or has too many rows or cells.
    #[error("it is too large once unpacked: copy the rows that you need into a new file")]
    TooMuchContent,
    /// The file failed to give its bytes.
    #[error("it cannot be read: {cause}")]
    #[non_exhaustive]
    Unreadable {
        /// How it failed.
        cause: std::io::ErrorKind,
    },
    /// A workbook that cannot be read.
    #[error("it is a damaged workbook: open it in a spreadsheet, and save it again")]
    Damaged,
    /// A `.docx` or `.odt` that cannot be read.
    #[error("it is a damaged document: open it in a word processor, and save it again")]
    DamagedDocument,
    /// An Anki package that cannot be read.
    #[error("it is a damaged Anki package: export it from Anki again")]
    DamagedPackage,
    /// A workbook or a document that needs a password.
    #[error("it is encrypted: open it in its program, and save it without a password")]
    Encrypted,
    /// An SQLite database, as Anki keeps one outside its packages.
    #[error(
        "it is a database: if it is Anki's, choose File, Export there, and then a package or \"Notes in Plain Text\""
    )]
    AnkiPackage,
    /// A file of a kind that is known, and from which no list is read.
    #[error("{kind}")]
    #[non_exhaustive]
    OtherKind {
        /// What it is.
        kind: UnreadKind,
    },
    /// Anything else that holds no list.
    #[error(
        "it is not a text file or a workbook with a list: copy the list into a spreadsheet, and save it as \"CSV UTF-8\""
    )]
    NotAList,
    /// Text that breaks the encoding that it claims, or was said to have.
    #[error("line {line}: it is not valid {encoding}: save it as \"CSV UTF-8\"")]
    #[non_exhaustive]
    BadText {
        /// The first such line, from 1.
        line: usize,
        /// The encoding.
        encoding: Encoding,
    },
    /// Text that starts as JSON, and breaks its rules.
    #[error(
        "line {line}: it is not valid JSON: look there for a missing or spare comma, quote or bracket"
    )]
    #[non_exhaustive]
    BadJson {
        /// Where it was noticed, from 1.
        line: usize,
    },
    /// The workbook lacks the sheet that was asked for.
    #[error("it has no such sheet, only {}", listed(sheets.iter().map(|name| format!("\"{name}\""))))]
    #[non_exhaustive]
    NoSuchSheet {
        /// The first of those that it has.
        sheets: Vec<String>,
    },
    /// No row gave a pair.
    #[error("it holds no pairs: each row needs one cell or two, as in dog,Hund")]
    #[non_exhaustive]
    NoPairs {
        /// What became of the rows.
        notices: Vec<Notice>,
    },
}
