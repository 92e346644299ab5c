//! The library's sentences, through the public API.
#![cfg(all(feature = "deck", feature = "progress", feature = "translations"))]

#[path = "../support/catalogue.rs"]
mod catalogue;

#[path = "../support/seeded.rs"]
mod seeded;

mod files;
mod games;
mod lists;
mod locales;
mod progress;

use std::collections::BTreeMap;
use std::fs;

const DATA: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/data");

/// What is the same in two sentences that differ only in their numbers, faces and names.
fn shape(sentence: &str) -> String {
    let unquoted: String = sentence.split('"').step_by(2).collect();
    let word = |word: &str| match word {
        "1" | "Ann" => word.to_owned(),
        _ if word.contains(|c: char| c.is_ascii_digit()) => String::new(),
        _ => word.replace("Bo", "Ann").replace("Cy", "Ann"),
    };
    unquoted.split(' ').map(word).collect::<Vec<_>>().join(" ")
}

/// Holds the first sentence of each shape against a file in `data/english`.
#[track_caller]
fn check(file: &str, sentences: Vec<String>) {
    let mut first = BTreeMap::new();
    for sentence in &sentences {
        first.entry(shape(sentence)).or_insert(sentence);
    }
    let said: String = first.values().map(|sentence| format!("{sentence}\n")).collect();

    let copy = format!("{}/{file}", env!("CARGO_TARGET_TMPDIR"));
    fs::write(&copy, &said).unwrap();
    let pinned = fs::read_to_string(format!("{DATA}/english/{file}")).unwrap();
    assert!(said.lines().eq(pinned.lines()), "data/english/{file} differs from {copy}");
}

#[test]
fn games_are_told_in_this_english() {
    check("games.txt", games::sentences());
}

#[test]
fn lists_are_told_in_this_english() {
    check("lists.txt", lists::sentences());
}

#[test]
fn progress_is_told_in_this_english() {
    check("progress.txt", progress::sentences());
}
