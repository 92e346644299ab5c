//! What the user is told about how a list was read.

use std::collections::HashMap;
use std::fmt;
use std::mem::{Discriminant, discriminant};
use std::prelude::rust_2024::*;

use super::list::Cut;
use super::{Columns, Encoding, Flaw, Separator};
use crate::text::{LONGEST_FACE, harmless};

/// Of each kind; the rest are only counted.
const MOST_KEPT: usize = 1000;

/// Something that was dropped, merged or guessed at. It displays as a sentence.
///
/// A `line` counts from 1, and in a workbook is the row. In a document it counts paragraphs and rows
/// of tables, in an Anki package notes, and in JSON entries. A `text` is the start of what stood
/// there, with no quotes added. Where that was two unlike faces, `faces` has the start of each.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
#[expect(missing_docs, reason = "the fields are alike in all variants, and explained above")]
pub enum Notice {
    /// The text is not UTF-8, and does not say what it is.
    #[non_exhaustive]
    GuessedEncoding { encoding: Encoding },
    /// The text could also be in this encoding. Then it would have the words in `text`.
    #[non_exhaustive]
    OtherEncoding { encoding: Encoding, text: String },
    /// Bytes in a UTF-8 text are not UTF-8.
    #[non_exhaustive]
    DamagedLetters { line: usize },
    /// Another separator would split the rows too.
    #[non_exhaustive]
    OtherSeparator { separator: Separator },
    /// Nothing splits most of the rows, so both cards of a pair show the same.
    #[non_exhaustive]
    OneColumn { separator: Option<Separator> },
    /// Separators with which a spreadsheet padded the rows were dropped.
    #[non_exhaustive]
    Padding { character: char },
    /// Another sheet has content too.
    #[non_exhaustive]
    OtherSheet { name: String },
    /// A column gives no face, though with `is_note` it gives the notes. `columns` would use it.
    #[non_exhaustive]
    OtherColumn { line: usize, column: usize, text: String, columns: Columns, is_note: bool },
    /// A header was skipped.
    #[non_exhaustive]
    Header { line: usize, text: String, faces: Option<[String; 2]> },
    /// The first pair looks rather like a header or a title.
    #[non_exhaustive]
    MaybeHeader { line: usize, text: String },
    /// A title was skipped. With `has_two_faces`, it could be read as a pair.
    #[non_exhaustive]
    Title { line: usize, text: String, has_two_faces: bool },
    /// A comment, an unknown setting, or prose around a table was skipped.
    #[non_exhaustive]
    Comment { line: usize, text: String },
    /// A row that lacks a face was skipped.
    #[non_exhaustive]
    Incomplete { line: usize, text: String },
    /// A row with a face too long for a card was skipped.
    #[non_exhaustive]
    TooLong { line: usize, text: String },
    /// A line was joined to the one before. `separator` would keep them apart.
    #[non_exhaustive]
    Joined { line: usize, text: String, separator: Option<Separator> },
    /// A line was split at another mark than the lines around it.
    #[non_exhaustive]
    OtherMark { line: usize, text: String },
    /// A quote that opens a cell and does not close it was kept as text.
    #[non_exhaustive]
    StrayQuote { line: usize },
    /// A pair was left out of games, since a face of it is on the `earlier` line too. With
    /// `is_by_case`, it is written there with other capitals.
    #[non_exhaustive]
    SharedFace {
        line: usize,
        text: String,
        faces: Option<[String; 2]>,
        earlier: usize,
        is_by_case: bool,
    },
    /// A row had a separator too many, and one of them was taken as part of a face.
    #[non_exhaustive]
    SpareSeparator { line: usize, text: String },
    /// What looks like HTML was kept as text.
    #[non_exhaustive]
    Markup { line: usize, text: String },
    /// A face does not read as it does in the program that saved it.
    #[non_exhaustive]
    Flawed { line: usize, text: String, flaw: Flaw },
    /// So many hidden rows were skipped, the first of them on this line.
    #[non_exhaustive]
    HiddenRows { line: usize, count: usize },
    /// A hidden column, counted from 1, was passed over.
    #[non_exhaustive]
    HiddenColumn { column: usize },
    /// So many pictures and sounds were left out; see [`Options::with_media`](super::Options::with_media).
    #[non_exhaustive]
    Media { count: usize },
    /// So many more notices are not listed.
    #[non_exhaustive]
    More { count: usize },
}

/// One way to overrule a guess, for [`Options::with`](super::Options::with).
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub enum Remedy {
    /// The first full row is a header; or with `false`, no full row is a header or a title.
    Header(bool),
    /// The faces are in these columns.
    Columns(Columns),
    /// This parts the faces.
    Separator(Separator),
    /// The list is on the sheet of this name.
    Sheet(String),
    /// The text is in this encoding.
    Encoding(Encoding),
    /// Faces that differ only in their capitals, such as `essen` and `Essen`, are two faces.
    MatchCase,
}

impl Notice {
    /// What would read the list the other way. A front end words it as its own flag or button.
    pub fn remedy(&self) -> Option<Remedy> {
        match self.clone() {
            Self::OtherSeparator { separator }
            | Self::OneColumn { separator: Some(separator) }
            | Self::Joined { separator: Some(separator), .. } => Some(Remedy::Separator(separator)),
            Self::OtherEncoding { encoding, .. } => Some(Remedy::Encoding(encoding)),
            Self::OtherSheet { name } => Some(Remedy::Sheet(name)),
            Self::OtherColumn { columns, .. } => Some(Remedy::Columns(columns)),
            Self::Header { .. } | Self::Title { has_two_faces: true, .. } => {
                Some(Remedy::Header(false))
            }
            Self::MaybeHeader { .. } => Some(Remedy::Header(true)),
            Self::SharedFace { is_by_case: true, .. } => Some(Remedy::MatchCase),
            _ => None,
        }
    }

    /// What the [`remedy`](Self::remedy) would do, in a few words that can label a button.
    pub fn remedy_label(&self) -> &'static str {
        match self {
            Self::OneColumn { .. } => "Split the rows",
            Self::OtherColumn { .. } | Self::OtherSheet { .. } => "Use it",
            Self::Header { .. } | Self::Title { .. } => "Keep it",
            Self::Joined { .. } | Self::MaybeHeader { .. } => "Skip it",
            Self::SharedFace { .. } => "Keep both",
            _ => "Read it that way",
        }
    }

    /// The line that it is about, from 1.
    pub fn line(&self) -> Option<usize> {
        match *self {
            Self::DamagedLetters { line }
            | Self::OtherColumn { line, .. }
            | Self::Header { line, .. }
            | Self::MaybeHeader { line, .. }
            | Self::Title { line, .. }
            | Self::Comment { line, .. }
            | Self::Incomplete { line, .. }
            | Self::TooLong { line, .. }
            | Self::Joined { line, .. }
            | Self::OtherMark { line, .. }
            | Self::StrayQuote { line }
            | Self::SharedFace { line, .. }
            | Self::SpareSeparator { line, .. }
            | Self::Flawed { line, .. }
            | Self::HiddenRows { line, .. }
            | Self::Markup { line, .. } => Some(line),
            _ => None,
        }
    }

    pub(super) fn count(&self) -> usize {
        if let Self::More { count } = *self { count } else { 1 }
    }
}

impl fmt::Display for Notice {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if let Some(line) = self.line() {
            write!(f, "Line {line}: ")?;
        }
        match self {
            Self::GuessedEncoding { encoding } => {
                write!(f, "Not marked as UTF-8, so read as {encoding}.")
            }
            Self::OtherEncoding { encoding, text } => {
                write!(f, "In {encoding} it would read \"{text}\".")
            }
            Self::DamagedLetters { .. } => write!(f, "a damaged letter shows as �."),
            Self::OtherSeparator { separator: Separator(Cut::Nowhere) } => {
                write!(f, "It could also be one column of words.")
            }
            Self::OtherSeparator { separator } => {
                write!(f, "The rows could also be split at {}.", separator.0.in_words())
            }
            Self::OneColumn { .. } => write!(f, "Read as one column, so twins look alike."),
            Self::Padding { character } => {
                write!(f, "Dropped the \"{character}\" at the ends of rows.")
            }
            Self::OtherSheet { name } => write!(f, "Passed over the sheet \"{}\".", harmless(name)),
            Self::OtherColumn { column, text, is_note: true, .. } => {
                write!(f, "took column {column} (\"{text}\") as a note, here and below.")
            }
            Self::OtherColumn { column, text, .. } => {
                write!(f, "skipped column {column} (\"{text}\"), here and below.")
            }
            Self::Header { text, faces, .. } => {
                write!(f, "skipped the header {}.", quoted(text, faces.as_ref()))
            }
            Self::MaybeHeader { text, .. } => {
                write!(f, "took \"{text}\" as a pair, though it may be a heading.")
            }
            Self::Title { text, .. } => write!(f, "skipped the title \"{text}\"."),
            Self::Comment { text, .. } => write!(f, "skipped \"{text}\" as a comment."),
            Self::Incomplete { text, .. } => write!(f, "skipped \"{text}\", which lacks a face."),
            Self::TooLong { text, .. } => {
                write!(f, "skipped \"{text}\", which has over {LONGEST_FACE} characters.")
            }
            Self::Joined { text, .. } => write!(f, "joined \"{text}\" to the face before it."),
            Self::OtherMark { text, .. } => {
                write!(f, "split \"{text}\" at another mark than the rest.")
            }
            Self::StrayQuote { .. } => write!(f, "kept a quote that never closes as text."),
            Self::SharedFace { text, faces, earlier, .. } => {
                let pair = quoted(text, faces.as_ref());
                write!(f, "dropped {pair}, which shares a face with line {earlier}.")
            }
            Self::SpareSeparator { text, .. } => {
                write!(f, "read \"{text}\", though it could be split elsewhere.")
            }
            Self::Markup { text, .. } => {
                write!(
                    f,
                    "kept the HTML in \"{text}\". To strip it, make #html:true the first line."
                )
            }
            Self::Flawed { text, flaw, .. } => flaw.tell(text, f),
            Self::HiddenRows { count: 1, .. } => write!(f, "skipped a hidden row."),
            Self::HiddenRows { count, .. } => {
                write!(f, "skipped the first of {count} hidden rows.")
            }
            Self::HiddenColumn { column } => write!(f, "Passed over the hidden column {column}."),
            Self::Media { count: 1 } => write!(f, "Left out a picture or a sound."),
            Self::Media { count } => write!(f, "Left out {count} pictures and sounds."),
            Self::More { count } => write!(f, "And {count} more like these."),
        }
    }
}

fn quoted(text: &str, faces: Option<&[String; 2]>) -> String {
    match faces {
        Some([front, back]) => format!("\"{front}\" / \"{back}\""),
        None => format!("\"{text}\""),
    }
}

/// Notices as they come, in bounded memory.
#[derive(Default)]
pub(super) struct Notices {
    kept: Vec<Notice>,
    counts: HashMap<Discriminant<Notice>, usize>,
}

impl Notices {
    pub fn add(&mut self, notice: Notice) {
        let count = self.counts.entry(discriminant(&notice)).or_default();
        *count += 1;
        if *count <= MOST_KEPT {
            self.kept.push(notice);
        }
    }

    pub fn in_order(mut self) -> Vec<Notice> {
        self.kept.sort_by_key(Notice::line);
        let count = self.counts.values().sum::<usize>() - self.kept.len();
        self.kept.extend((count > 0).then_some(Notice::More { count }));
        self.kept
    }
}
