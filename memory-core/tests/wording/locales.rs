//! The sentences in other languages, and a host's own messages.

use memory_core::deck::{Deck, Options};
use memory_core::locale::{Argument, Locale, LocaleError, Localize};
use memory_core::progress::{Day, Entry, History, Moment, Study};
use memory_core::sitting::{Setup, SittingError};
use memory_core::{Card, Rules, Sight, Size, Twin};
use proptest::prelude::*;

use crate::games::{play, setups};
use crate::seeded::seeded;

fn locale(tag: &str) -> Locale {
    Locale::built_in([tag])
}

/// With the isolates as brackets that show.
fn marked(text: &str) -> String {
    text.replace('\u{2068}', "<").replace('\u{2069}', ">")
}

#[test]
fn the_first_wanted_language_that_there_is_is_taken() {
    for tag in ["en", "de", "es", "fr", "pt", "pl", "tr", "uk", "ar", "ja", "zh"] {
        assert_eq!(locale(tag).tag(), tag);
    }
    for (wanted, tag) in [
        ("de-CH", "de"),
        ("tlh,fr-CA,de", "fr"),
        ("en-GB,de", "en"),
        ("pt_PT.UTF-8", "pt"),
        ("zh-Hans-CN", "zh"),
        ("AR-u-nu-arab", "ar"),
        ("tlh,C,,-,<b>", "en"),
    ] {
        assert_eq!(Locale::built_in(wanted.split(',')).tag(), tag, "{wanted}");
    }
}

#[test]
fn numbers_dates_and_lists_follow_the_language() {
    let day: Day = "2027-01-04".parse().unwrap();
    for (tag, expected) in [
        ("en", "12345.50 | 12.5% | 2027-01-04 | Ann, Bo and Inés"),
        ("de", "12.345,50 | 12,5\u{a0}% | 04.01.2027 | Ann, Bo und Inés"),
        ("pl", "12\u{a0}345,50 | 12,5% | 04.01.2027 | Ann, Bo i Inés"),
        ("tr", "12.345,50 | %12,5 | 04.01.2027 | Ann, Bo ve Inés"),
        ("zh", "12,345.50 | 12.5% | 2027年1月4日 | Ann、Bo和Inés"),
        ("ar", "12,345.50 | \u{200e}12.5% | 2027/01/04 | <Ann>، <Bo> و<Inés>"),
    ] {
        let locale = locale(tag);
        let said = [
            locale.number(12345.5, 2),
            locale.percent(0.125, 1),
            day.localize(&locale),
            locale.list(["Ann", "Bo", "Inés"]),
        ];
        assert_eq!(marked(&said.join(" | ")), expected);
    }
    assert_eq!(marked(&locale("ar").list(["7 - 3"])), "<7 - 3>");
    assert_eq!(locale("de").number(-0.001, 1), "0,0");
    let lists = ["Inés", "Hilda", "Hierro", "Bo"].map(|last| locale("es").list(["Ann", last]));
    assert_eq!(lists, ["Ann e Inés", "Ann e Hilda", "Ann y Hierro", "Ann y Bo"]);
}

/// The forms are those of Unicode's CLDR.
#[test]
fn a_number_gets_its_plural_form() {
    let forms = ["zero", "one", "two", "few", "many"].map(|form| format!(" [{form}] {form}\n"));
    let message = format!("form = {{ $n ->\n{} *[other] other\n }}", forms.concat());
    for (tag, cases) in [
        ("en", "0 other, 1 one, 1.0 other, 2 other"),
        ("fr", "0 one, 1.5 one, 2 other"),
        ("pl", "1 one, 3 few, 12 many, 21 many, 22 few, 1.5 other"),
        ("uk", "1 one, 11 many, 21 one, 24 few, 1.5 other"),
        (
            "ar",
            "0 zero, 2 two, 10 few, 11 many, 100 other, 102 other, 103 few, 111 many, 3.5 other",
        ),
        ("ar", "-2 two, -103 few, -111 many, -200 other"),
        ("ja", "1 other"),
    ] {
        let locale = Locale::new(tag, &message).unwrap();
        for (number, form) in cases.split(", ").filter_map(|case| case.split_once(' ')) {
            let decimals = usize::from(number.contains('.'));
            let argument = Argument::decimal(number.parse().unwrap(), decimals);
            assert_eq!(locale.message("form", &[("n", argument)]), form, "{number} in {tag}");
        }
    }
}

#[test]
fn a_name_in_the_other_direction_is_kept_apart_from_its_sentence() {
    let headline = |winner: &str, locale: &Locale| {
        let players = format!("{winner},Bo").parse().unwrap();
        let mut sitting = Setup::new(7).with_players(players).start().unwrap();
        sitting.resign(1).unwrap();
        marked(&sitting.words().in_locale(locale).headline().unwrap())
    };
    assert_eq!(headline("ليلى", &locale("en")), "<ليلى> wins!");
    assert_eq!(headline("Ann", &locale("en")), "Ann wins!");
    assert_eq!(headline("Ann", &locale("ar")), "الفوز من نصيب <Ann>!");
    assert_eq!(headline("ليلى", Locale::english()), "ليلى wins!");
}

#[test]
fn only_names_that_a_game_gave_are_translated() {
    let names = ["Player 2", "Bot (easy)", "Bot 2 (60)", "Player One", "Bot (Ann)"];
    assert_eq!(
        names.map(|name| locale("de").player(name)),
        ["Person 2", "Roboter (leicht)", "Roboter 2 (60)", "Player One", "Bot (Ann)"]
    );
}

#[test]
fn games_are_told_in_every_language_with_no_english_and_no_gap() {
    let locales: Vec<Locale> = Locale::built_in_tags().skip(1).map(locale).collect();
    for setup in setups().into_iter().take(30) {
        let mut sitting = setup.start().unwrap();
        let mut said = Vec::new();
        play(&mut sitting, |sitting, tell| {
            for locale in &locales {
                said.extend(tell(sitting.words().in_locale(locale)));
                said.push(sitting.words().in_locale(locale).status());
            }
        });
        let review = sitting.review().unwrap();
        for words in locales.iter().map(|locale| sitting.words().in_locale(locale)) {
            said.extend(words.result().into_iter().chain(words.review(&review)));
        }
        for sentence in said {
            let left_overs = ["{", "Player", "(easy)", " the "];
            assert!(!left_overs.iter().any(|part| sentence.contains(part)), "{sentence}");
        }
    }
}

/// They have it in the code too, since they work without an allocator.
#[test]
fn errors_of_boards_and_rules_have_the_english_of_their_messages() {
    for error in [(0, 2), (3, 3), (20, 20)].map(|(rows, cols)| Size::new(rows, cols).unwrap_err()) {
        assert_eq!(SittingError::from(error).localize(Locale::english()), error.to_string());
    }
    for error in [Rules::default().with_players(9), Rules::default().with_stall_limit(1)]
        .map(Result::unwrap_err)
    {
        assert_eq!(SittingError::from(error).localize(Locale::english()), error.to_string());
    }
}

#[test]
fn a_file_that_is_not_whole_falls_back_on_english_and_a_broken_one_names_its_line() {
    let swedish = Locale::new("sv", "\u{feff}turn-yours = Din tur.\r\n").unwrap();
    let sitting = Setup::new(7).start().unwrap();
    let words = sitting.words().in_locale(&swedish);
    assert_eq!(words.whose_turn(), "Din tur.");
    assert_eq!(words.score(), sitting.words().score());
    assert_eq!(swedish.message("no-such", &[]), "no-such");

    assert_eq!(Locale::new("?", "").unwrap_err(), LocaleError::Tag);
    let error = Locale::new("sv", "a = 1\nb = { $n $m }\n").unwrap_err();
    assert!(matches!(error, LocaleError::Syntax { line: 2, .. }), "{error}");
    assert_eq!(swedish.name(), "sv");
}

#[test]
fn messages_that_would_overflow_in_fluent_are_refused_or_cut_short() {
    for part in [
        "{",
        "{ $n ->\n *[x] :) ",
        "{ \"}\" ->\n *[x] ",
        "{\nF(\nx: ",
        "{ 1.00000000000000000000 }",
        "x: 1, ",
    ] {
        let error = Locale::new("sv", &format!("a = {}", part.repeat(100_000))).unwrap_err();
        assert!(matches!(error, LocaleError::TooLarge { .. }), "{error}");
    }
    let deepest = format!("a = {}b{}", "{ $n ->\n *[x] ".repeat(150), "\n }".repeat(150));
    assert!(Locale::new("sv", &deepest).unwrap().message("a", &[("n", 1.into())]).contains("{$n}"));

    let chain: String = (0..10_000).map(|id| format!("m{id} = :( {{ m{} }}\n", id + 1)).collect();
    assert!(Locale::new("sv", &chain).unwrap().message("m0", &[]).starts_with(":( :("));
}

#[test]
fn an_escape_that_is_too_short_names_its_line() {
    for escape in [r"\u00é", r"\ué", r"\U01F60😊", r"\\\u00é", r"\u00"] {
        let error = Locale::new("sv", &format!("a = 1\nb = {{ \"{escape}\" }}")).unwrap_err();
        assert!(matches!(error, LocaleError::Syntax { line: 2, .. }), "{escape}: {error}");
        assert!(error.to_string().contains(r"a \u without its digits"), "{error}");
    }
    let whole = Locale::new("sv", r#"a = C:\uéé { "\u00e9é \\ué" }"#).unwrap();
    assert_eq!(whole.message("a", &[]), r"C:\uéé éé \ué");
    assert_eq!(Locale::new("tr", r#"a = "C:\uçak""#).unwrap().message("a", &[]), r#""C:\uçak""#);
}

#[test]
fn what_fluent_may_panic_on_is_refused_with_its_line() {
    for expression in [
        "{ b }",
        "NUMBER($n)",
        "1 ->\n *[x] y\n",
        "\"x\" ->\n *[x] y\n",
        "$n ->\n *[x] { F() }\n",
        "-term(b)",
        "-term(case: F())",
        "-term.gender(case: b) ->\n *[x] y\n",
    ] {
        for entry in ["a =", "-a =", "a = b\n .title ="] {
            let error =
                Locale::new("sv", &format!("b = 1\n{entry} {{ {expression} }}")).unwrap_err();
            assert!(
                matches!(error, LocaleError::Unsupported { line: 2, .. }),
                "{expression}: {error}"
            );
        }
    }
}

#[test]
fn terms_and_comments_are_taken_in_any_number() {
    let comments = "# { 1234567890123456789 (\n".repeat(200);
    let terms: String =
        (0..200).map(|id| format!("-t{id} = {{ $case }}\n .gender = n\n")).collect();
    let message = "a = { -t7.gender ->\n [n] ett { -t7(case: \"spel\") }\n *[u] en\n }";
    let swedish = Locale::new("sv", &format!("{comments}{terms}{message}")).unwrap();
    assert_eq!(swedish.message("a", &[]), "ett spel");
}

#[test]
fn a_lenient_locale_takes_what_is_sound_and_says_the_rest_in_english() {
    let messages = "a = first\nturn-yours = { {\nb = { \"\\u00é\" }\nc = { F() }\n\
        # A note\nd   = { a }, { -e }\n  and { b }\n-e = { a.title }\na = last\n .title = its title";
    let swedish = Locale::lenient("sv", messages).unwrap();
    assert_eq!(swedish.message("d", &[]), "last, its title\nand {b}");
    assert_eq!(["a", "b", "c", "e"].map(|id| swedish.message(id, &[])), ["last", "b", "c", "e"]);
    assert_eq!(swedish.message("turn-yours", &[]), Locale::english().message("turn-yours", &[]));
}

#[test]
fn threads_that_share_a_locale_get_whole_messages() {
    let messages: String =
        (0..200).map(|id| format!("m{id} = {{ -t{id} }}\n-t{id} = {id}\n")).collect();
    let swedish = Locale::lenient("sv", &messages).unwrap();
    std::thread::scope(|scope| {
        for _ in 0..4 {
            scope.spawn(|| {
                for id in 0..200 {
                    assert_eq!(swedish.message(&format!("m{id}"), &[]), id.to_string());
                }
            });
        }
    });
}

#[test]
fn a_recap_and_a_class_are_told_in_the_language() {
    let list = ["owl", "fox"].map(|name| [format!("picture of {name}"), name.to_owned()]);
    let rules = Rules::default().with_sight(Sight::Open);
    let now = Moment::new(1_798_200_000_000, 0);
    let mut history = History::default();
    for name in ["Ann", "Bo", "Cy", "Dee", "Eve"] {
        let setup = Setup::new(7).with_rules(rules).with_players(name.parse().unwrap());
        let mut round = setup.with_list(&list).start().unwrap();
        for (label, twin) in
            [(1, Twin::A), (2, Twin::B), (1, Twin::A), (1, Twin::B), (2, Twin::A), (2, Twin::B)]
        {
            round.conceal();
            let card = Card::new(label, twin).ok();
            let view = round.table().view();
            let pos = view.size().positions().find(|&pos| view.visible(pos) == card).unwrap();
            round.flip(pos).unwrap();
        }
        assert!(Study::recap_in(&round, &locale("de")).contains("Bild: owl = owl"));
        history.add(&Entry::new(&round, now, None, 1).unwrap());
    }
    let lines = history.stats(now).lines_in(false, &locale("de")).join("\n");
    assert!(lines.contains("25.12.") && lines.contains("Bild: owl"), "{lines}");
}

/// Placeables of every kind within each other, and often more than Fluent will fill in.
fn pattern() -> impl Strategy<Value = String> {
    let leaf = r#"é|\{ (\$n|[ab]|-t|a\.x|1\.5|"(é|\\[uU"\\]|00){0,3}") \}"#;
    leaf.prop_recursive(3, 12, 2, |inner| {
        let select = (r#"\$n|\$n|-t\.x|1|"x"|F\(\)"#, inner.clone());
        prop_oneof![
            4 => (inner.clone(), 1..12_usize).prop_map(|(part, times)| part.repeat(times)),
            2 => select.prop_map(|(by, part)| format!("{{ {by} ->\n *[x] {part}\n }}")),
            1 => inner.prop_map(|part| format!("{{ {part} }}")),
        ]
    })
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn no_messages_that_refer_to_each_other_make_a_panic(parts in [pattern(), pattern(), pattern()]) {
        let [a, b, term] = parts;
        let messages = format!("a = {a}\n .x = {b}\nb = {b}\n-t = {term}\n .x = {a}");
        let locale = Locale::lenient("pl", &messages).unwrap();
        prop_assert!(locale.message("a", &[("n", 2.into())]).len() < 10_000);
    }

    #[test]
    fn no_messages_and_no_numbers_make_a_panic(
        tag in "[a-z]{2}|ar|pl",
        parts in prop::collection::vec(r#"\nformat-(thousands|decimal|and|percent) = |\{ ?|\}|\$n(umber)?|format-percent| ->\n| \*?\[(one|few|0|1\.5)\] |\n |"|é|-"#, 0..24),
        number: f64,
        decimals: usize,
    ) {
        if let Ok(locale) = Locale::new(&tag, &format!("a = b{}", parts.concat())) {
            locale.percent(number, decimals);
            locale.list(["a", "b", "c"]);
            prop_assert!(!locale.number(number, decimals).is_empty());
        }
    }
}

#[test]
fn a_header_may_name_its_languages_in_any_of_them() {
    for (header, tags) in [
        ("Türkisch,Ukrainisch", ["tr", "uk"]),
        ("Français,Arabe", ["fr", "ar"]),
        ("العربية,الألمانية", ["ar", "de"]),
        ("Українська,Німецька", ["uk", "de"]),
        ("Türkçe,Almanca", ["tr", "de"]),
        ("ポーランド語,西班牙语", ["pl", "es"]),
    ] {
        let list = format!("{header}\nowl,Eule\ngoat,Ziege");
        let deck = Deck::read(list.as_bytes(), &Options::default()).unwrap();
        assert_eq!(deck.reading().languages(), tags.map(|tag| tag.parse().ok()), "{header}");
        assert_eq!(deck.pairs().len(), 2);
    }
}
