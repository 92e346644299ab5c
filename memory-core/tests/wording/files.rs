//! The files in `locales/`: whole, in use, and alike in every language.

use std::collections::{BTreeSet, HashSet};

use memory_core::locale::Locale;
use memory_core::sitting::FaceSet;

use crate::catalogue::{Catalogue, calls, sources, tags};

const LOCALES: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/locales");

fn picture_id(picture: &str) -> String {
    format!("picture-{:x}", u32::from(picture.parse::<char>().unwrap()))
}

#[test]
fn english_has_the_messages_that_the_code_says_and_no_others() {
    let code = sources(concat!(env!("CARGO_MANIFEST_DIR"), "/src"));
    let mut calls: Vec<_> = code.into_iter().flat_map(|(_, code)| calls(code)).collect();
    let pictures = FaceSet::ALL.iter().flat_map(|set| set.pictures());
    calls.extend(pictures.map(|picture| (picture_id(picture), BTreeSet::new())));
    assert_eq!(Catalogue::read(&[LOCALES], "en").faults_against(&calls), [""; 0]);
}

#[test]
fn every_language_has_each_message_with_its_arguments_and_plural_forms() {
    let english = Catalogue::read(&[LOCALES], "en");
    let mut faults = Vec::new();
    for tag in tags(LOCALES) {
        let own = Catalogue::read(&[LOCALES], &tag).faults(&tag, &english);
        faults.extend(own.into_iter().map(|fault| format!("{tag}.ftl, {fault}")));
    }
    assert!(faults.is_empty(), "\n{}", faults.join("\n"));
}

/// The library does not check its own files when it loads them.
#[test]
fn no_file_has_a_message_that_a_locale_would_refuse() {
    for tag in tags(LOCALES) {
        let messages = std::fs::read_to_string(format!("{LOCALES}/{tag}.ftl")).unwrap();
        assert_eq!(Locale::new(&tag, &messages).err(), None, "{tag}.ftl");
    }
}

#[test]
fn no_two_pictures_of_a_theme_have_one_name() {
    for tag in tags(LOCALES) {
        let locale = Locale::built_in([&tag]);
        assert_eq!(locale.tag(), tag);
        for theme in FaceSet::ALL {
            let mut names = HashSet::new();
            for name in theme.pictures().map(|picture| locale.face_in_words(picture)) {
                assert!(names.insert(name.clone()), "{tag}.ftl has {name} twice in {theme}");
            }
        }
    }
}

const ENGLISH: &str = "own-n = { $n ->\n [one] { $n } pair\n *[other] { $n } pairs\n }\n\
    found = { $you ->\n [yes] You\n *[no] { $name }\n } found { own-n }.\n";
const POLISH: &str = "own-n = { $n ->\n [one] { $n } para\n [few] { $n } pary\n [many] { $n } par\n *[other] { $n } pary\n }\n\
    found = { $you ->\n [yes] Ty\n *[no] { $name }\n }: { own-n }.\n";

#[test]
fn each_kind_of_fault_in_a_translation_is_found() {
    let english = Catalogue::of([ENGLISH.to_owned()]);
    let faults = |file: String| Catalogue::of([file]).faults("pl", &english).join("; ");
    assert_eq!(faults(POLISH.to_owned()), "");
    for (from, to, fault) in [
        (" [few] { $n } pary\n", "", "found: $n lacks [few]"),
        ("[few]", "[two]", "found: $n is never [two]"),
        ("{ own-n }", "{ $n } par", "found: $n needs plural forms"),
        ("{ own-n }", "{ $n } par", "own-n: no message uses it"),
        ("{ own-n }", "{ own-m }", "found: there is no own-m"),
        ("$name", "$imie", "found: it is given no $imie; found: it does not show $name"),
        ("[yes]", "[tak]", "found: $you lacks [yes]; found: $you is never [tak]"),
        ("found =", "lost =", "found: it is missing; lost: English has no such message"),
        ("*[no]", "[no]", "not Fluent"),
        ("found =", "own-n = 1\nfound =", "own-n: it is there twice"),
    ] {
        let found = faults(POLISH.replace(from, to));
        assert!(found.contains(fault), "{found}");
    }
}

#[test]
fn each_kind_of_fault_in_a_call_is_found() {
    let english = Catalogue::of([ENGLISH.to_owned()]);
    let faults = |code: &str| english.faults_against(&calls(code.parse().unwrap())).join("; ");
    assert_eq!(faults(r#"f(say!(locale, "found", you = a == b, name = g(1, 2), n = 3))"#), "");
    assert!(faults(r#"t!("found", you = true, n = 3)"#).starts_with("found: it takes"));
    assert_eq!(faults(r#"t!("lost")"#), "lost: it is missing; found: the code does not use it");
}
