//! What the user is told about how a list was read.

use std::collections::HashMap;
use std::mem::{Discriminant, discriminant};
use std::prelude::rust_2024::*;
use std::sync::OnceLock;

use super::list::Cut;
use super::{Columns, Encoding, Flaw, Separator};
use crate::locale::{Locale, Localize, display_in_english, say};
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

/// What a remedy's button says.
enum Label {
    Split,
    Use,
    Keep,
    Skip,
    KeepBoth,
    Other,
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
        static ENGLISH: [OnceLock<String>; Label::Other as usize + 1] =
            [const { OnceLock::new() }; 6];
        ENGLISH[self.label() as usize].get_or_init(|| self.remedy_label_in(Locale::english()))
    }

    /// The same in another language.
    pub fn remedy_label_in(&self, locale: &Locale) -> String {
        match self.label() {
            Label::Split => say!(locale, "remedy-split"),
            Label::Use => say!(locale, "remedy-use"),
            Label::Keep => say!(locale, "remedy-keep"),
            Label::Skip => say!(locale, "remedy-skip"),
            Label::KeepBoth => say!(locale, "remedy-keep-both"),
            Label::Other => say!(locale, "remedy-other"),
        }
    }

    fn label(&self) -> Label {
        match self {
            Self::OneColumn { .. } => Label::Split,
            Self::OtherColumn { .. } | Self::OtherSheet { .. } => Label::Use,
            Self::Header { .. } | Self::Title { .. } => Label::Keep,
            Self::Joined { .. } | Self::MaybeHeader { .. } => Label::Skip,
            Self::SharedFace { .. } => Label::KeepBoth,
            _ => Label::Other,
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

impl Localize for Notice {
    fn localize(&self, locale: &Locale) -> String {
        let line = self.line().unwrap_or_default();
        let quoted = |text: &str, faces: &Option<[String; 2]>| match faces {
            Some([front, back]) => say!(locale, "quoted-pair", front = front, back = back),
            None => say!(locale, "quoted", text = text),
        };
        match self {
            Self::GuessedEncoding { encoding } => {
                say!(locale, "notice-guessed-encoding", encoding = encoding.to_string())
            }
            Self::OtherEncoding { encoding, text } => {
                say!(locale, "notice-other-encoding", encoding = encoding.to_string(), text = text)
            }
            Self::DamagedLetters { .. } => say!(locale, "notice-damaged-letters", line = line),
            Self::OtherSeparator { separator: Separator(Cut::Nowhere) } => {
                say!(locale, "notice-could-be-one-column")
            }
            Self::OtherSeparator { separator: Separator(cut) } => {
                say!(locale, "notice-other-separator", separator = cut.kind(), mark = cut.mark())
            }
            Self::OneColumn { .. } => say!(locale, "notice-one-column"),
            Self::Padding { character } => {
                say!(locale, "notice-padding", mark = character.to_string())
            }
            Self::OtherSheet { name } => say!(locale, "notice-other-sheet", sheet = harmless(name)),
            Self::OtherColumn { column, text, is_note: true, .. } => {
                say!(locale, "notice-note-column", line = line, column = *column, text = text)
            }
            Self::OtherColumn { column, text, .. } => {
                say!(locale, "notice-other-column", line = line, column = *column, text = text)
            }
            Self::Header { text, faces, .. } => {
                say!(locale, "notice-header", line = line, row = quoted(text, faces))
            }
            Self::MaybeHeader { text, .. } => {
                say!(locale, "notice-maybe-header", line = line, text = text)
            }
            Self::Title { text, .. } => say!(locale, "notice-title", line = line, text = text),
            Self::Comment { text, .. } => say!(locale, "notice-comment", line = line, text = text),
            Self::Incomplete { text, .. } => {
                say!(locale, "notice-incomplete", line = line, text = text)
            }
            Self::TooLong { text, .. } => {
                say!(locale, "notice-too-long", line = line, text = text, most = LONGEST_FACE)
            }
            Self::Joined { text, .. } => say!(locale, "notice-joined", line = line, text = text),
            Self::OtherMark { text, .. } => {
                say!(locale, "notice-other-mark", line = line, text = text)
            }
            Self::StrayQuote { .. } => say!(locale, "notice-stray-quote", line = line),
            Self::SharedFace { text, faces, earlier, .. } => {
                let row = quoted(text, faces);
                say!(locale, "notice-shared-face", line = line, row = row, earlier = *earlier)
            }
            Self::SpareSeparator { text, .. } => {
                say!(locale, "notice-spare-separator", line = line, text = text)
            }
            Self::Markup { text, .. } => say!(locale, "notice-markup", line = line, text = text),
            Self::Flawed { text, flaw, .. } => flaw.tell(line, text, locale),
            Self::HiddenRows { count: 1, .. } => say!(locale, "notice-hidden-row", line = line),
            Self::HiddenRows { count, .. } => {
                say!(locale, "notice-hidden-rows", line = line, count = *count)
            }
            Self::HiddenColumn { column } => say!(locale, "notice-hidden-column", column = *column),
            Self::Media { count } => say!(locale, "notice-media", count = *count),
            Self::More { count } => say!(locale, "notice-more", count = *count),
        }
    }
}

display_in_english!(Notice);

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
