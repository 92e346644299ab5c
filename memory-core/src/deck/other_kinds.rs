//! Files that hold no list that can be read: what each is, and how to get a list out of it.

use std::prelude::rust_2024::*;

use super::archive::Archive;
use crate::locale::{Locale, Localize, display_in_english, say};

/// So many bytes of a file tell what it is.
pub(super) const START: usize = 4 << 10;

/// A kind of file from which no list is read. It displays as a sentence that says what to do.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum UnreadKind {
    /// `.pdf`.
    Pdf,
    /// `.doc`, `.rtf`, `.fodt` or Word's XML.
    OtherDocument,
    /// `.xlsb`, `.fods` or Excel's XML.
    OtherWorkbook,
    /// From Apple's Pages, Numbers or Keynote.
    Iwork,
    /// Slides.
    Presentation,
    /// `.epub`.
    Book,
    /// A web page that has no table.
    WebPage,
    /// A list from KDE's Parley or KWordQuiz.
    Kvtml,
    /// Any other XML.
    Xml,
    /// An H5P activity.
    H5p,
    /// `.gdoc` or `.gsheet`, which only points to a file in Google Drive.
    GoogleShortcut,
    /// A picture.
    Picture,
    /// A sound.
    Sound,
    /// A video.
    Video,
    /// `.zip`, `.gz`, `.7z` and their like.
    Archive,
    /// A program.
    Program,
    /// Text in UTF-32.
    Utf32,
    /// A save, a history or a backup of this game.
    Game,
}

/// What binary files hold at which offset. The first that fits counts.
const SIGNATURES: [(usize, &[u8], UnreadKind); 37] = [
    (0, b"\x89PNG", UnreadKind::Picture),
    (0, b"\xff\xd8\xff", UnreadKind::Picture),
    (0, b"GIF8", UnreadKind::Picture),
    (0, b"BM", UnreadKind::Picture),
    (0, b"II*\0", UnreadKind::Picture),
    (0, b"MM\0*", UnreadKind::Picture),
    (8, b"WEBP", UnreadKind::Picture),
    (4, b"ftyphei", UnreadKind::Picture),
    (4, b"ftypmif1", UnreadKind::Picture),
    (4, b"ftypavif", UnreadKind::Picture),
    (0, b"ID3", UnreadKind::Sound),
    (0, b"\xff\xfb", UnreadKind::Sound),
    (0, b"\xff\xf3", UnreadKind::Sound),
    (0, b"\xff\xe3", UnreadKind::Sound),
    (0, b"\xff\xf1", UnreadKind::Sound),
    (0, b"OggS", UnreadKind::Sound),
    (0, b"fLaC", UnreadKind::Sound),
    (0, b"MThd", UnreadKind::Sound),
    (0, b"#!AMR", UnreadKind::Sound),
    (8, b"WAVE", UnreadKind::Sound),
    (8, b"AIF", UnreadKind::Sound),
    (4, b"ftypM4A", UnreadKind::Sound),
    (4, b"ftyp", UnreadKind::Video),
    (8, b"AVI ", UnreadKind::Video),
    (0, b"\x1a\x45\xdf\xa3", UnreadKind::Video),
    (0, b"\x1f\x8b\x08", UnreadKind::Archive),
    (0, b"7z\xbc\xaf", UnreadKind::Archive),
    (0, b"Rar!", UnreadKind::Archive),
    (0, b"BZh", UnreadKind::Archive),
    (0, b"\xfd7zXZ", UnreadKind::Archive),
    (0, b"\x28\xb5\x2f\xfd", UnreadKind::Archive),
    (257, b"ustar", UnreadKind::Archive),
    (0, b"\x7fELF", UnreadKind::Program),
    (0, b"MZ", UnreadKind::Program),
    (0, b"\xcf\xfa\xed\xfe", UnreadKind::Program),
    (0, b"\xff\xfe\0\0", UnreadKind::Utf32),
    (0, b"\0\0\xfe\xff", UnreadKind::Utf32),
];

/// Parts by which ZIP files are known.
const PARTS: [(&str, UnreadKind); 6] = [
    ("ppt/presentation.xml", UnreadKind::Presentation),
    ("xl/workbook.bin", UnreadKind::OtherWorkbook),
    ("Index/Document.iwa", UnreadKind::Iwork),
    ("Index.zip", UnreadKind::Iwork),
    ("META-INF/container.xml", UnreadKind::Book),
    ("h5p.json", UnreadKind::H5p),
];

/// What XML and HTML have near their start, in lower case.
const MARKUP: [(&str, UnreadKind); 8] = [
    ("<kvtml", UnreadKind::Kvtml),
    ("<svg", UnreadKind::Picture),
    ("<html", UnreadKind::WebPage),
    ("<!doctype html", UnreadKind::WebPage),
    ("office:spreadsheet\"", UnreadKind::OtherWorkbook),
    ("opendocument.spreadsheet", UnreadKind::OtherWorkbook),
    ("opendocument.text", UnreadKind::OtherDocument),
    ("word.document", UnreadKind::OtherDocument),
];

impl UnreadKind {
    /// By the first bytes of a file.
    pub(super) fn of_start(bytes: &[u8]) -> Option<Self> {
        if bytes.starts_with(b"%PDF-") {
            return Some(Self::Pdf);
        }
        if bytes.starts_with(b"{\\rtf") {
            return Some(Self::OtherDocument);
        }
        // A list may start with `BMW` or `ID3`.
        let is_binary = bytes.iter().take(START).any(|&byte| byte < b'\t' || byte == 0x1a);
        let fits = |(offset, signature, _): &&(usize, &[u8], Self)| {
            bytes.get(*offset..).is_some_and(|rest| rest.starts_with(signature))
        };
        SIGNATURES.iter().find(fits).filter(|_| is_binary).map(|found| found.2)
    }

    /// Of a ZIP file that has none of the kinds which are read.
    pub(super) fn of_archive(archive: &mut Archive<'_>) -> Self {
        let media_type = archive.bytes("mimetype", 200).unwrap_or_default();
        if has(&media_type, b"opendocument.presentation") {
            return Self::Presentation;
        }
        if has(&media_type, b"opendocument.graphics") {
            return Self::Picture;
        }
        PARTS.iter().find(|(name, _)| archive.has(name)).map_or(Self::Archive, |found| found.1)
    }

    /// Of a file from Office before 2007, by the names of its streams.
    pub(super) fn of_compound(bytes: &[u8]) -> Option<Self> {
        let has_stream = |name: &str| {
            let name: Vec<u8> = name.encode_utf16().flat_map(u16::to_le_bytes).collect();
            // An entry of the directory has 128 bytes, and starts with its name.
            bytes.chunks(128).any(|entry| entry.starts_with(&name))
        };
        let streams =
            [("WordDocument", Self::OtherDocument), ("PowerPoint Document", Self::Presentation)];
        streams.into_iter().find(|(name, _)| has_stream(name)).map(|found| found.1)
    }

    /// Of XML or a web page, which would give a card for every line. A list about HTML is neither.
    pub(super) fn of_markup(text: &str) -> Option<Self> {
        let text = text.trim();
        let start = text.chars().take(START).collect::<String>().to_lowercase();
        let first_line = start.lines().next().unwrap_or("");
        let is_declared = ["<?xml", "<!doctype"].iter().any(|tag| start.starts_with(tag));
        let root = start.strip_prefix('<')?.split([' ', '>', '\n']).next()?;
        let last_tag = text.rsplit_once("</").map(|(_, tag)| tag.to_lowercase());
        let is_one_element = last_tag == Some(format!("{root}>"))
            && start.matches(&format!("</{root}>")).count() <= 1
            && !first_line.contains('\t');
        if !text.ends_with('>') || !(is_declared || is_one_element) {
            return None;
        }
        let place = |(mark, kind): &(&str, Self)| Some((start.find(mark)?, *kind));
        let first = MARKUP.iter().filter_map(place).min_by_key(|found| found.0);
        Some(first.map_or(Self::Xml, |found| found.1))
    }

    /// Of JSON that this game or Google Drive wrote.
    pub(super) fn of_json(text: &str) -> Option<Self> {
        let start: String = text.chars().filter(|c| !c.is_whitespace()).take(START).collect();
        if text.len() < START && start.contains("\"doc_id\":") && start.contains("\"email\":") {
            return Some(Self::GoogleShortcut);
        }
        let is_a_game =
            start.starts_with("{\"version\":") && start.contains("\"table\":{\"record\":");
        (is_a_game || start.starts_with("{\"memory_backup\":")).then_some(Self::Game)
    }
}

pub(super) fn has(bytes: &[u8], part: &[u8]) -> bool {
    bytes.windows(part.len()).any(|window| window == part)
}

impl Localize for UnreadKind {
    fn localize(&self, locale: &Locale) -> String {
        match self {
            Self::Pdf => say!(locale, "file-pdf"),
            Self::OtherDocument => say!(locale, "file-old-document"),
            Self::OtherWorkbook => say!(locale, "file-rare-workbook"),
            Self::Iwork => say!(locale, "file-iwork"),
            Self::Presentation => say!(locale, "file-presentation"),
            Self::Book => say!(locale, "file-book"),
            Self::WebPage => say!(locale, "file-web-page"),
            Self::Kvtml => say!(locale, "file-kvtml"),
            Self::Xml => say!(locale, "file-xml"),
            Self::H5p => say!(locale, "file-h5p"),
            Self::GoogleShortcut => say!(locale, "file-google"),
            Self::Picture => say!(locale, "file-picture"),
            Self::Sound => say!(locale, "file-sound"),
            Self::Video => say!(locale, "file-video"),
            Self::Archive => say!(locale, "file-archive"),
            Self::Program => say!(locale, "file-program"),
            Self::Utf32 => say!(locale, "file-utf32"),
            Self::Game => say!(locale, "file-game"),
        }
    }
}

display_in_english!(UnreadKind);
