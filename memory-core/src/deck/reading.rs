use std::prelude::rust_2024::*;

use super::list::Cut;
use super::{Columns, Encoding, Language, Separator};
use crate::locale::{Argument, Locale, Localize, display_in_english, say};
use crate::text::excerpt;

/// The kind of source that a list turned out to be.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Kind {
    /// `.xlsx`, `.xls` or `.ods`.
    Workbook,
    /// Cells between tabs, commas or the like, with quotes as in CSV.
    Csv,
    /// Lines such as `owl - Eule`, or one face a line.
    Typed,
    /// The tables of a Markdown text.
    Markdown,
    /// Notes or cards that Anki exported.
    Anki,
    /// Quizlet's export, with all cards on one line or a definition over several.
    Quizlet,
    /// The tables of a web page.
    Html,
    /// `.docx` or `.odt`.
    Document,
    /// `.apkg` or `.colpkg`, which may hold pictures and sounds too.
    AnkiPackage,
    /// A list of objects or of pairs, or one object of words.
    Json,
}

/// How a list was read. It displays as one sentence, in which a wrong guess is plain.
#[derive(Clone, Debug, PartialEq)]
pub struct Reading {
    pub(super) kind: Kind,
    pub(super) sheet: Option<String>,
    pub(super) sheets: Vec<String>,
    pub(super) languages: [Option<Language>; 2],
    pub(super) encoding: Option<Encoding>,
    pub(super) separator: Option<Separator>,
    pub(super) columns: Columns,
    pub(super) may_have_header: bool,
}

impl Reading {
    pub(super) fn new(kind: Kind, separator: Option<Separator>) -> Self {
        Self {
            kind,
            sheet: None,
            sheets: Vec::new(),
            languages: [None; 2],
            encoding: None,
            separator,
            columns: Columns([0, 0]),
            may_have_header: false,
        }
    }

    /// The sheet that was read, if it is a workbook.
    pub fn sheet(&self) -> Option<&str> {
        self.sheet.as_deref()
    }

    /// Every sheet that has content, for [`Remedy::Sheet`](super::Remedy::Sheet).
    pub fn sheets(&self) -> &[String] {
        &self.sheets
    }

    /// The languages of the fronts and of the backs, where a header names them.
    pub fn languages(&self) -> [Option<Language>; 2] {
        self.languages
    }

    /// The kind of source.
    pub fn kind(&self) -> Kind {
        self.kind
    }

    /// Whether the first pair might be a header, since this kind of list can have one and none
    /// was found. [`Remedy::Header`](super::Remedy::Header) would skip it.
    pub fn may_have_header(&self) -> bool {
        self.may_have_header
    }
}

impl Localize for Reading {
    fn localize(&self, locale: &Locale) -> String {
        let kind = match self.kind {
            Kind::Workbook => "workbook",
            Kind::Csv => "csv",
            Kind::Typed => "typed",
            Kind::Markdown => "markdown",
            Kind::Anki => "anki",
            Kind::Quizlet => "quizlet",
            Kind::Html => "html",
            Kind::Document => "document",
            Kind::AnkiPackage => "anki-package",
            Kind::Json => "json",
        };
        let cut = self.separator.as_ref().map_or(&Cut::Nowhere, |separator| &separator.0);
        let [front, back] = self.columns.0.map(|column| column + 1);
        say!(
            locale,
            "reading",
            kind = Argument::choice(kind),
            has_sheet = self.sheet.is_some(),
            sheet = self.sheet().map(excerpt).unwrap_or_default(),
            has_encoding = self.encoding.is_some(),
            encoding = self.encoding.map(|encoding| encoding.to_string()).unwrap_or_default(),
            has_separator = self.separator.is_some(),
            separator = cut.kind(),
            mark = cut.mark(),
            one_column = front == back,
            front = front,
            back = back,
        )
    }
}

display_in_english!(Reading);
