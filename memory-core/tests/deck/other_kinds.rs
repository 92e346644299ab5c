//! Files that hold no list, and files that are read without being held whole.

use std::io::{self, Cursor, Read, Seek, SeekFrom};

use memory_core::deck::{Deck, DeckError, Options, UnreadKind};

use crate::packages::zipped;
use crate::{CLEAN, data, read};

fn kind_of(bytes: impl AsRef<[u8]>) -> Option<UnreadKind> {
    match read(bytes) {
        Err(DeckError::OtherKind { kind, .. }) => Some(kind),
        _ => None,
    }
}

#[test]
fn a_file_is_told_by_its_start() {
    let files: [(&[u8], UnreadKind); 8] = [
        (b"%PDF-1.7\n1 0 obj\n", UnreadKind::Pdf),
        (b"{\\rtf1\\ansi owl\\tab Eule\\par}", UnreadKind::OtherDocument),
        (&data("anki/owl.png"), UnreadKind::Picture),
        (&data("anki/owl.wav"), UnreadKind::Sound),
        (b"ID3\x04\0\0\0\0\0\x23TSSE", UnreadKind::Sound),
        (b"\0\0\0\x20ftypisom\0\0\x02\0", UnreadKind::Video),
        (b"\x1f\x8b\x08\0\0\0\0\0", UnreadKind::Archive),
        (b"\xff\xfe\0\0o\0\0\0", UnreadKind::Utf32),
    ];
    for (bytes, kind) in files {
        assert_eq!(kind_of(bytes), Some(kind));
    }
}

#[test]
fn markup_and_json_are_told_by_their_names() {
    let kvtml = "<?xml version=\"1.0\"?>\n<!DOCTYPE kvtml>\n<kvtml>\n<e>owl</e>\n</kvtml>\n";
    for (text, kind) in [
        (kvtml, UnreadKind::Kvtml),
        ("<!doctype html>\n<html><p>owl - Eule</p></html>", UnreadKind::WebPage),
        ("<words>\n<word>owl</word>\n</words>", UnreadKind::Xml),
        ("{\"doc_id\":\"1abc\",\"email\":\"a@school.example\"}", UnreadKind::GoogleShortcut),
        ("{\"memory_backup\":1,\"records\":0}\n", UnreadKind::Game),
    ] {
        assert_eq!(kind_of(text), Some(kind), "{text}");
    }
    assert_eq!(
        read(kvtml).unwrap_err().to_string(),
        "it is a KVTML list: open it in Parley or KWordQuiz, and export it as CSV"
    );
}

#[test]
fn a_zip_file_is_told_by_its_parts() {
    let slides = ("mimetype", "application/vnd.oasis.opendocument.presentation".as_bytes());
    assert_eq!(
        kind_of(zipped(&[slides, ("content.xml", b"<a/>")])),
        Some(UnreadKind::Presentation)
    );
    for (part, kind) in [
        ("ppt/presentation.xml", UnreadKind::Presentation),
        ("Index/Document.iwa", UnreadKind::Iwork),
        ("h5p.json", UnreadKind::H5p),
        ("words.csv", UnreadKind::Archive),
    ] {
        assert_eq!(kind_of(zipped(&[(part, b"")])), Some(kind), "{part}");
    }
}

#[test]
fn a_list_may_start_like_another_kind() {
    for front in ["BMW", "ID3", "MZ", "Rar!", "OggS", "<html>"] {
        let deck = read(format!("{front}\tthis\nowl\tEule\ngoat\tZiege\n")).unwrap();
        assert_eq!(deck.pairs()[0], [front, "this"]);
    }
}

#[test]
fn a_document_that_is_cut_off_is_no_damaged_workbook() {
    for name in ["lines.docx", "lines-writer.docx", "lines.odt"] {
        let document = data(&format!("documents/{name}"));
        assert_eq!(
            read(&document[..document.len() / 2]),
            Err(DeckError::DamagedDocument),
            "{name}"
        );
    }
}

#[test]
fn a_zip_file_cannot_claim_endless_parts() {
    let count = (1_u64 << 40).to_le_bytes();
    let mut zip = b"PK\x03\x04".to_vec();
    zip.extend([b"PK\x06\x06", &44_u64.to_le_bytes()[..], &[0; 12], &count, &count].concat());
    zip.extend([0; 16]);
    zip.extend([b"PK\x06\x07\0\0\0\0", &4_u64.to_le_bytes()[..], b"\x01\0\0\0"].concat());
    zip.extend([b"PK\x05\x06\0\0\0\0", &[0xff; 12][..], b"\0\0"].concat());
    assert_eq!(read(zip), Err(DeckError::TooMuchContent));
}

/// Gives `byte` without end, or fails.
struct Endless(Option<u8>);

impl Read for Endless {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        buffer.fill(self.0.ok_or(io::ErrorKind::TimedOut)?);
        Ok(buffer.len())
    }
}

impl Seek for Endless {
    fn seek(&mut self, _: SeekFrom) -> io::Result<u64> {
        Ok(0)
    }
}

#[test]
fn a_file_is_read_whole_and_no_further_than_the_limit() {
    let options = Options::default();
    let mut file = Cursor::new("dog,Hund\nbear,Bär\nfoot,Fuß\n");
    file.set_position(9);
    assert_eq!(Deck::read_from(file, &options).unwrap().pairs(), CLEAN);

    assert_eq!(Deck::read_from(Endless(Some(b'a')), &options), Err(DeckError::TooLarge));
    let failure = Deck::read_from(Endless(None), &options).unwrap_err();
    assert_eq!(failure.to_string(), "it cannot be read: timed out");
}
