//! Anki's packages, and the pictures and sounds in them.

use std::io::{Cursor, Read, Write};

use memory_core::Twin;
use memory_core::deck::{Deck, DeckError, Kind, Media, Options, Remedy};
use zip::write::SimpleFileOptions;
use zip::{CompressionMethod, ZipArchive, ZipWriter};

use crate::{check, data, read, told};

const WITH_MEDIA: [&str; 2] = ["media.apkg", "media-legacy.apkg"];

pub fn fixture(name: &str) -> Vec<u8> {
    data(&format!("anki/{name}"))
}

/// A part of a fixture.
pub fn part(package: &str, name: &str) -> Vec<u8> {
    let mut archive = ZipArchive::new(Cursor::new(fixture(package))).unwrap();
    let mut bytes = Vec::new();
    archive.by_name(name).unwrap().read_to_end(&mut bytes).unwrap();
    bytes
}

pub fn zipped(parts: &[(&str, &[u8])]) -> Vec<u8> {
    let options = SimpleFileOptions::default().compression_method(CompressionMethod::Stored);
    let mut writer = ZipWriter::new(Cursor::new(Vec::new()));
    for (name, bytes) in parts {
        writer.start_file(*name, options).unwrap();
        writer.write_all(bytes).unwrap();
    }
    writer.finish().unwrap().into_inner()
}

fn rendered(name: &str) -> Vec<[String; 2]> {
    serde_json::from_slice(&fixture(name)).unwrap()
}

#[test]
fn every_format_gives_the_faces_that_anki_renders() {
    for name in
        ["current.apkg", "current.colpkg", "legacy.apkg", "pages-512.apkg", "pages-65536.apkg"]
    {
        let deck = read(fixture(name)).unwrap();
        assert_eq!(deck.pairs(), rendered("rendered.json"), "{name}");
        assert_eq!(deck.reading().kind(), Kind::AnkiPackage);
    }
}

#[test]
fn a_package_from_genanki_is_read() {
    let pairs = [["owl", "Eule"], ["A […] climbs", "goat"], ["snail", "Schnecke"]];
    check(fixture("genanki.apkg"), &pairs, &[]);
}

#[test]
fn a_template_says_what_its_fields_show() {
    let deck = Deck::read(&fixture("templates.apkg"), &Options::default().with_media()).unwrap();
    let faces: Vec<_> = deck.iter().map(|pair| pair.faces().clone()).collect();
    assert_eq!(
        faces,
        [
            ["山", "mountain"],
            ["食べる", "to eat"],
            ["海", "うみ"],
            ["空", "そら"],
            ["", "France"],
            ["chien", "dog"],
            ["", "chat"],
        ]
    );
    assert_eq!(deck.iter().nth(1).unwrap().note(), Some("たべる"));

    let media = deck.iter().filter_map(|pair| pair.picture(Twin::A).or(pair.sound(Twin::A)));
    assert_eq!(media.collect::<Vec<_>>(), ["fr.png", "chien.mp3", "chat.png"]);
    assert!(told(&deck).contains("Line 8: skipped a note that hides parts of a picture"));
}

#[test]
fn a_face_is_the_whole_line_that_its_field_is_in() {
    let pairs = [
        ["Opposite of hot", "cold"],
        ["kilo", "10³"],
        ["2 × 3", "6"],
        ["die Eule", "owl"],
        ["犬", "dog"],
        ["パン", "bread"],
        ["goat", "Ziege"],
        ["Schnecke", "snail"],
        ["Fuchs", "fox"],
        ["Dachs", "badger"],
        ["4 × 5 = ?", "20"],
        ["Henne", "hen"],
        ["Biene", "bee"],
    ];
    check(
        fixture("lines.apkg"),
        &pairs,
        &["\"mega\", which lacks a face", "(\"[ɡəʊt]\") as a note", "\"Robin\", which lacks"],
    );
}

#[test]
fn an_image_occlusion_is_skipped_with_one_notice() {
    let notices = told(&read(fixture("current.apkg")).unwrap());
    assert_eq!(notices.matches("skipped a note that hides parts of a picture").count(), 1);
}

#[test]
fn other_fields_can_be_asked_for() {
    let options = Options::default().with(Remedy::Columns("2,1".parse().unwrap()));
    assert_eq!(Deck::read(&fixture("media.apkg"), &options).unwrap().pairs()[0], ["Eule", "owl"]);
}

#[test]
fn a_host_without_media_gets_the_pairs_of_text() {
    let pairs = [["owl", "Eule"], ["goat", "Ziege"], ["snail", "Schnecke"]];
    for name in WITH_MEDIA {
        check(fixture(name), &pairs, &["Kreis", "3 pictures"]);
    }
}

#[test]
fn a_pair_names_its_picture_and_its_sound() {
    for name in WITH_MEDIA {
        let deck = Deck::read(&fixture(name), &Options::default().with_media()).unwrap();
        let pairs: Vec<_> = deck.iter().collect();
        let (owl, circle) = (pairs[0], pairs[1]);
        assert_eq!([owl.picture(Twin::A), owl.picture(Twin::B)], [Some("owl.png"), None]);
        assert_eq!([owl.sound(Twin::A), owl.sound(Twin::B)], [None, Some("owl.wav")]);
        assert_eq!(circle.faces(), &["", "Kreis"]);
        assert_eq!(circle.picture(Twin::A), Some("grün & rund.png"));
    }
}

#[test]
fn media_come_out_as_they_went_in() {
    for name in ["media.apkg", "media-legacy.apkg", "current.colpkg"] {
        let mut media = Media::open(Cursor::new(fixture(name))).unwrap();
        assert_eq!(media.file("owl.png"), Ok(Some(fixture("owl.png"))), "{name}");
        assert_eq!(media.file("owl.wav"), Ok(Some(fixture("owl.wav"))), "{name}");
        assert_eq!(media.file("goat.png"), Ok(None), "{name}");
    }
}

#[test]
fn a_name_may_be_escaped_or_decomposed() {
    let list = r#"{"0": "gru\u0308n 1.png", "1": "a%20b", "2": "a b", "3": "100%", "4": "lost"}"#;
    let package = zipped(&[
        ("collection.anki2", b""),
        ("media", list.as_bytes()),
        ("0", b"green"),
        ("1", b"escape"),
        ("2", b"space"),
        ("3", b"percent"),
    ]);
    let mut media = Media::open(Cursor::new(package)).unwrap();
    for (name, content) in [
        ("grün 1.png", "green"),
        ("gru\u{308}n 1.png", "green"),
        ("gr%C3%BCn%201.png", "green"),
        ("a%20b", "escape"),
        ("a b", "space"),
        ("100%", "percent"),
    ] {
        assert_eq!(media.file(name), Ok(Some(content.into())), "{name}");
    }
    for name in ["lost", "", "0", "%", "%ü", "%ff"] {
        assert_eq!(media.file(name), Ok(None), "{name}");
    }
}

#[test]
fn the_media_of_a_package_may_pass_the_limit_for_a_list() {
    let film = vec![0; Deck::MAX_BYTES + 1];
    let package = zipped(&[
        ("collection.anki2", &part("genanki.apkg", "collection.anki2")),
        ("media", br#"{"0": "film.mp4", "1": "owl.png"}"#),
        ("0", &film),
        ("1", b"owl"),
    ]);
    assert_eq!(read(&package).unwrap().pairs()[0], ["owl", "Eule"]);
    assert_eq!(Deck::read_from(Cursor::new(&package), &Options::default()), read(&package));

    let mut media = Media::open(Cursor::new(package)).unwrap();
    assert_eq!(media.file("film.mp4"), Err(DeckError::TooMuchContent));
    assert_eq!(media.file("owl.png"), Ok(Some(b"owl".to_vec())));
}
