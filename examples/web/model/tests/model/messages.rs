//! The page's files of messages, and that no text reaches the page without one.

use std::collections::BTreeSet;

use proc_macro2::{Delimiter, TokenStream, TokenTree};

use crate::catalogue::{Catalogue, calls, sources, tags, word};
use crate::languages::FOLDERS;

/// What these are given is for the browser or a developer: elements with their classes, and the like.
const NOT_TEXT: [&str; 5] = ["h", "expect", "query_selector", "query_selector_all", "starts_with"];
/// Literals that look like words and that no player reads.
const NAMES: &str = "Enter Escape Home End";
/// Stored English, the names of voices, and SCORM's own words.
const NOT_FOR_PLAYERS: [&str; 3] = ["frozen.rs", "model/src/voices.rs", "scorm/package.rs"];

fn code() -> Vec<(String, TokenStream)> {
    let root = env!("CARGO_MANIFEST_DIR");
    [format!("{root}/src"), format!("{root}/../src")].into_iter().flat_map(sources).collect()
}

#[test]
fn english_has_the_messages_that_the_page_says_and_no_others() {
    let mut calls: Vec<_> = code().into_iter().flat_map(|(_, code)| calls(code)).collect();
    // `pack` says this one.
    calls.push(("start-failed".to_owned(), BTreeSet::new()));
    assert_eq!(Catalogue::read(&FOLDERS, "en").faults_against(&calls), [""; 0]);
}

#[test]
fn every_language_has_each_message_with_its_arguments_and_plural_forms() {
    let [of_the_library, of_the_page] = FOLDERS.map(tags);
    assert_eq!(of_the_library, of_the_page);

    let english = Catalogue::read(&FOLDERS, "en");
    let mut faults = Vec::new();
    for tag in of_the_page {
        let own = Catalogue::read(&FOLDERS, &tag).faults(&tag, &english);
        faults.extend(own.into_iter().map(|fault| format!("{tag}.ftl, {fault}")));
    }
    assert!(faults.is_empty(), "\n{}", faults.join("\n"));
}

/// Whether it has a word with a capital, or one beside a space.
fn looks_like_words(literal: &str) -> bool {
    let text = literal.trim_matches('"');
    let is_element =
        text.split(' ').next().is_some_and(|first| first.trim_end_matches('.').contains('.'));
    let is_word = |word: &str| {
        let word = word.trim_matches(|c: char| ".,:!?()…".contains(c));
        let is_lower = |part: &str| {
            part.len() > 1 && part.chars().all(|c| c.is_ascii_lowercase() || c == '\'')
        };
        match word.strip_prefix(|c: char| c.is_ascii_uppercase()) {
            Some(rest) => {
                is_lower(rest) || (rest.len() == 1 && rest.starts_with(char::is_lowercase))
            }
            None => is_lower(word) && text.contains(' '),
        }
    };
    let is_selector = text.contains("[type=");
    !is_element
        && !is_selector
        && text.split(' ').any(is_word)
        && !NAMES.split(' ').any(|name| name == text)
}

fn words_in(code: TokenStream) -> Vec<String> {
    let mut found = Vec::new();
    let mut before = String::new();
    for token in code {
        match &token {
            // An attribute, and so a doc comment too.
            TokenTree::Group(group)
                if group.delimiter() == Delimiter::Bracket && before.starts_with('#') => {}
            TokenTree::Group(_) if NOT_TEXT.contains(&&*before) => {}
            TokenTree::Group(group) => found.extend(words_in(group.stream())),
            TokenTree::Literal(_) => {
                found.extend(Some(word(&token)).filter(|text| looks_like_words(text)))
            }
            _ => {}
        }
        before = if before == "#" { format!("#{}", word(&token)) } else { word(&token) };
        if matches!(token, TokenTree::Group(_)) {
            before.clear();
        }
    }
    found
}

#[test]
fn the_code_has_no_words_of_its_own() {
    let mut found = Vec::new();
    for (path, code) in code() {
        if !NOT_FOR_PLAYERS.iter().any(|file| path.replace('\\', "/").ends_with(file)) {
            found.extend(words_in(code).into_iter().map(|words| format!("{path}: {words}")));
        }
    }
    assert!(found.is_empty(), "\n{}", found.join("\n"));
}

#[test]
fn words_in_the_code_are_found() {
    let code = r#"
        /// A comment.
        fn f() { h("p.wrong big").attr("title", "Go").text(format!("{n} left")).text(t!("give-up")); button("Give up", "Escape") }
    "#;
    assert_eq!(words_in(code.parse().unwrap()), [r#""Go""#, r#""{n} left""#, r#""Give up""#]);
}
