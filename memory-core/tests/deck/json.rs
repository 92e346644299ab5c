//! Lists in JSON.

use memory_core::deck::{DeckError, Kind};

use crate::{check, read};

const BIRDS: [[&str; 2]; 2] = [["owl", "Eule"], ["goose", "Gans"]];

#[test]
fn every_shape_gives_its_pairs() {
    for json in [
        r#"[{"front": "owl", "back": "Eule"}, {"front": "goose", "back": "Gans"}]"#,
        r#"[{"id": 1, "en": "owl", "de": "Eule"}, {"de": "Gans", "id": 2, "en": "goose"}]"#,
        r#"[["owl", "Eule"], ["goose", "Gans"]]"#,
        r#"{"owl": "Eule", "goose": "Gans"}"#,
        r#"[{"owl": "Eule"}, {"goose": "Gans"}]"#,
        r#"{"owl": {"meaning": "Eule", "level": 1}, "goose": {"meaning": "Gans", "level": 1}}"#,
        r#"{"en": ["owl", "goose"], "de": ["Eule", "Gans"]}"#,
        r#"["owl - Eule", "goose - Gans"]"#,
        r#"{"title": "Birds", "words": {"owl": "Eule", "goose": "Gans"}}"#,
        r#"{"version": 2, "birds": [["owl", "Eule"], ["goose", "Gans"]]}"#,
        r#"{"deck": {"name": "Birds", "cards": [{"q": "owl", "a": "Eule"}, {"q": "goose", "a": "Gans"}]}}"#,
        r#"[{"unit": 1, "words": [["owl", "Eule"]]}, {"unit": 2, "words": [["goose", "Gans"]]}]"#,
        r#"[{"comment": "Birds"}, {"en": "owl", "de": "Eule"}, {"en": "goose", "de": "Gans"}, {"en": null}]"#,
        r#"{"version": 1, "date": "May", "units": [{"id": 1, "words": [["owl", "Eule"], ["goose", "Gans"]]}]}"#,
        r#"{"version": 1, "date": "May", "weeks": [{"id": 1, "words": [["owl", "Eule"], ["goose", "Gans"]]}]}"#,
        r#"{"_log": [{"was": "a", "is": "b"}], "birds": [["owl", "Eule"], ["goose", "Gans"]]}"#,
        r#"[{"en": "owl", "de": "Eule"}, {"de": "Gans", "pl": "Gänse", "en": "goose"}]"#,
        r#"[{"word": "owl", "meaning": "Eule"}, {"word": "goose", "meaning": "Gans", "phrases": [{"a": "b"}]}]"#,
        "// Birds\n{\"owl\": \"Eule\", \"goose\": \"Gans\"}",
        "Here it is:\n```json\n[[\"owl\", \"Eule\"], [\"goose\", \"Gans\"]]\n```\n",
        "{\"en\": \"owl\", \"de\": \"Eule\"}\n{\"en\": \"goose\", \"de\": \"Gans\"}\n",
    ] {
        check(json, &BIRDS, &[]);
        assert_eq!(read(json).unwrap().reading().kind(), Kind::Json, "{json}");
    }
}

#[test]
fn values_read_as_they_were_written() {
    let json = r#"{"price": 2.50, "huge": 12345678901234567890123, "owl": ["Eule", "Kauz"], "bear": "B\u00e4r"}"#;
    let pairs = [
        ["price", "2.50"],
        ["huge", "12345678901234567890123"],
        ["owl", "Eule, Kauz"],
        ["bear", "Bär"],
    ];
    check(json, &pairs, &[]);
}

#[test]
fn keys_name_the_languages_and_the_note() {
    let deck = read(r#"[{"japanese": "犬", "reading": "いぬ", "english": "dog"}]"#).unwrap();
    assert_eq!(deck.pairs(), [["犬", "dog"]]);
    assert_eq!(deck.iter().next().unwrap().note(), Some("いぬ"));
    assert_eq!(
        deck.reading().languages().map(|language| language.unwrap().to_string()),
        ["ja", "en"]
    );
}

#[test]
fn a_fault_is_told_by_its_line() {
    let error = read("[\n{\"en\": \"owl\", \"de\": \"Eule\"}\n{\"en\": \"goose\"}\n]").unwrap_err();
    assert!(matches!(error, DeckError::BadJson { line: 3, .. }), "{error}");
    assert!(read(format!("[[\"a\", {}", "[".repeat(100_000))).is_err());
}

#[test]
fn a_typed_list_may_start_with_a_bracket() {
    check("[to] go - gehen\n{a} cat - Katze", &[["[to] go", "gehen"], ["{a} cat", "Katze"]], &[]);
}

#[test]
fn its_texts_can_be_split_as_a_notice_advises() {
    assert_eq!(crate::advised(r#"["owl Eule", "goose Gans"]"#, "one column").pairs(), BIRDS);
}
