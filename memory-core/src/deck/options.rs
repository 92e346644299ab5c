//! What a user can say to overrule a guess. All of it prints and parses.

use std::fmt;
use std::prelude::rust_2024::*;
use std::str::FromStr;

use super::Remedy;
use super::list::Cut;
use crate::locale::{Locale, Localize, say};

/// How to read a list. By default everything is guessed.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Options {
    pub(super) header: Option<bool>,
    pub(super) columns: Option<Columns>,
    pub(super) separator: Option<Separator>,
    pub(super) sheet: Option<String>,
    pub(super) encoding: Option<Encoding>,
    pub(super) matches_case: bool,
    pub(super) takes_media: bool,
}

impl Options {
    /// These options, with one more guess overruled.
    ///
    /// ```
    /// use memory_core::deck::{Deck, Options, Remedy};
    ///
    /// let options = Options::default().with(Remedy::Columns("3,1".parse()?));
    /// assert_eq!(Deck::read(b"owl,noun,Eule", &options)?.pairs(), [["Eule", "owl"]]);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    #[must_use]
    pub fn with(mut self, remedy: Remedy) -> Self {
        match remedy {
            Remedy::Header(is_header) => self.header = Some(is_header),
            Remedy::Columns(columns) => self.columns = Some(columns),
            Remedy::Separator(separator) => self.separator = Some(separator),
            Remedy::Sheet(name) => self.sheet = Some(name),
            Remedy::Encoding(encoding) => self.encoding = Some(encoding),
            Remedy::MatchCase => self.matches_case = true,
        }
        self
    }

    /// For a host that can show pictures and play sounds: a [`Pair`](super::Pair) of an Anki package
    /// names its own, and a face may be no more than one of them. Such a pair is only in
    /// [`Deck::iter`](super::Deck::iter), so [`Deck::pairs`](super::Deck::pairs) may be empty.
    #[must_use]
    pub fn with_media(self) -> Self {
        Self { takes_media: true, ..self }
    }
}

/// The text is no [`Columns`], [`Separator`], [`Encoding`] or [`Language`](super::Language).
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{}", self.localize(Locale::english()))]
pub struct ParseOptionError(pub(super) Expected);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Expected {
    Columns,
    Separator,
    Encoding,
    Language,
}

impl Localize for ParseOptionError {
    fn localize(&self, locale: &Locale) -> String {
        match self.0 {
            Expected::Columns => say!(locale, "option-columns"),
            Expected::Separator => say!(locale, "option-separator"),
            Expected::Encoding => say!(locale, "option-encoding"),
            Expected::Language => say!(locale, "option-language"),
        }
    }
}

/// The columns of the front and the back. As text they count from 1: `1,3`, or `2` for both faces.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Columns(pub(super) [usize; 2]);

impl FromStr for Columns {
    type Err = ParseOptionError;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let column = |number: &str| number.trim().parse::<usize>().ok()?.checked_sub(1);
        let (front, back) = text.split_once(',').unwrap_or((text, text));
        let columns = column(front).zip(column(back)).map(|columns| Self(columns.into()));
        columns.ok_or(ParseOptionError(Expected::Columns))
    }
}

impl fmt::Display for Columns {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{},{}", self.0[0] + 1, self.0[1] + 1)
    }
}

/// What parts the faces in a line of text.
///
/// As text it is the separator itself, or one of `tab`, `comma`, `semicolon`, `colon`, `pipe`,
/// `space`, `spaces` (two or more), `dash`, `arrow`, `script` (where the alphabet changes),
/// `bold` (after a bold start), `pronunciation` (around the likes of `[aʊl]`), `brackets` (as in
/// `owl (Eule)`), `hyphen` (the first), `lines` (each face has a line of its own) and `none`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Separator(pub(super) Cut);

const NAMES: [(&str, Cut); 16] = [
    ("tab", Cut::At('\t')),
    ("comma", Cut::At(',')),
    ("semicolon", Cut::At(';')),
    ("colon", Cut::At(':')),
    ("pipe", Cut::At('|')),
    ("space", Cut::At(' ')),
    ("spaces", Cut::Spaces),
    ("dash", Cut::Dash),
    ("arrow", Cut::Arrow),
    ("script", Cut::Script),
    ("bold", Cut::Bold),
    ("pronunciation", Cut::Pronunciation),
    ("brackets", Cut::Brackets),
    ("hyphen", Cut::Hyphen),
    ("lines", Cut::Lines),
    ("none", Cut::Nowhere),
];

impl FromStr for Separator {
    type Err = ParseOptionError;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let named = NAMES.into_iter().find(|(name, _)| name.eq_ignore_ascii_case(text));
        Ok(Self(match (named, text.parse()) {
            (Some((_, cut)), _) => cut,
            _ if text == "\\t" => Cut::At('\t'),
            _ if text.is_empty() || text == "\"" || text.contains(['\n', '\r']) => {
                return Err(ParseOptionError(Expected::Separator));
            }
            (None, Ok(character)) => Cut::At(character),
            (None, Err(_)) => Cut::Marks(text.to_owned()),
        }))
    }
}

impl fmt::Display for Separator {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match (NAMES.iter().find(|named| named.1 == self.0), &self.0) {
            (Some((name, _)), _) => f.write_str(name),
            (None, Cut::At(character)) => write!(f, "{character}"),
            (None, Cut::Marks(marks)) => f.write_str(marks),
            (None, _) => Ok(()),
        }
    }
}

/// An encoding of text, by any name that browsers know, such as `windows-1254` or `latin2`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Encoding(pub(super) &'static encoding_rs::Encoding);

impl FromStr for Encoding {
    type Err = ParseOptionError;

    fn from_str(name: &str) -> Result<Self, Self::Err> {
        let find = |name: &str| encoding_rs::Encoding::for_label_no_replacement(name.as_bytes());
        let found = find(name).or_else(|| find(&name.replace(['-', '_'], "")));
        found.map(Self).ok_or(ParseOptionError(Expected::Encoding))
    }
}

impl fmt::Display for Encoding {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.0.name().replace("windows", "Windows"))
    }
}
