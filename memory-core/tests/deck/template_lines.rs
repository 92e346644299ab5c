//! Which part of an Anki template is the face.

use proptest::prelude::*;
use serde_json::json;

use crate::packages::{part, zipped};
use crate::read;
use crate::seeded::seeded;

/// A package of one note with these fields, whose card asks "Q" and has this `answer`.
fn package(answer: &str, fields: &[(&str, &str)]) -> Vec<u8> {
    let (names, values): (Vec<_>, Vec<_>) = [("Front", "Q")]
        .iter()
        .chain(fields)
        .map(|&(name, value)| (json!({ "name": name }), value))
        .unzip();
    let card = json!({ "qfmt": "{{Front}}", "afmt": answer });
    let types = json!({ "1": { "flds": names, "tmpls": [card] } });

    let mut database = part("blank.apkg", "collection.anki2");
    // The last field of the note has no name, and takes the padding.
    let note = values.join("\u{1f}") + "\u{1f}";
    for (marks, text) in [(&[b'#'; 600][..], types.to_string()), (&[b'@'; 100], note)] {
        let start = database.windows(marks.len()).position(|bytes| bytes == marks).unwrap();
        let room = &mut database[start..][..marks.len()];
        room.fill(b' ');
        room[..text.len()].copy_from_slice(text.as_bytes());
    }
    zipped(&[("collection.anki2", &database)])
}

/// Each case is a template and its face.
#[track_caller]
fn check(fields: &[(&str, &str)], cases: &[[&str; 2]]) {
    for [template, face] in cases {
        assert_eq!(read(package(template, fields)).unwrap().pairs(), [["Q", face]], "{template}");
    }
}

#[test]
fn classes_and_breaks_in_the_source_leave_a_line_whole() {
    check(
        &[("A", "2"), ("B", "3")],
        &[
            ["{{A}}\n×\n{{B}}", "2 × 3"],
            ["<span class=n>{{A}}</span> × <span class=n>{{B}}</span>", "2 × 3"],
            ["{{A}} <span class=sign>×</span> {{B}}", "2 × 3"],
            ["{{A}}<sup class=e>{{B}}</sup>", "2³"],
            ["<span class=big>{{A}}</span> million", "2 million"],
            ["Half of\n{{A}}", "Half of 2"],
            ["Half of <a href='x{{A}}'>{{A}}</a>", "Half of 2"],
            ["Half of <span style='font: Pro display; display:inline'>{{A}}</span>", "Half of 2"],
        ],
    );
}

#[test]
fn a_line_ends_where_a_style_sheet_would_end_it() {
    check(
        &[("Meaning", "owl"), ("Info", "It flies.")],
        &[
            ["<span class=a>{{Meaning}}</span>{{Info}}", "owl"],
            ["{{Meaning}}\n<span class=b>{{Info}}</span>", "owl"],
            ["<b>Meaning:</b> {{Meaning}}\n<b>Info:</b> {{Info}}", "owl"],
            ["<small>Meaning</small>\n<strong>{{Meaning}}</strong>", "owl"],
            ["{{Meaning}} <i class=material-icons>volume_up</i>", "owl"],
            ["<span class=label>Meaning</span>an {{Meaning}}", "an owl"],
            ["{{Meaning}} <span style='display: block'>{{Info}}</span>", "owl"],
        ],
    );
}

#[test]
fn links_notes_and_inserts_go_with_their_marks() {
    check(
        &[
            ("Word", "Eule"),
            ("Plural", "Eulen"),
            ("IPA", "[ˈɔʏlə]"),
            ("Gender", "f"),
            ("Audio", ""),
        ],
        &[
            ["{{Word}} (<a href=x>look up</a>)", "Eule"],
            ["[<a href=x>listen</a>] {{Word}} | <a href=x>look up</a>", "Eule"],
            ["{{Word}} von Athen <a href=x>look up</a>", "Eule von Athen"],
            ["die {{Word}} (pl. <span class=p>{{Plural}}</span>)", "die Eule"],
            ["{{Word}} \"{{Plural}}\"", "Eule"],
            ["{{IPA}} \"{{Word}}\" {{tts de_DE:Word}}", "\"Eule\""],
            ["{{IPA}} - {{Word}}", "Eule"],
            ["{{Word}}&nbsp;/{{IPA}}/", "Eule"],
            ["{{Word}}, die {{Plural}}", "Eule"],
            ["{{Word}} ({{Gender}}, {{Plural}})", "Eule"],
            ["({{IPA}}, {{Gender}}) {{Word}}", "Eule"],
            ["{{Word}} is the answer to {{Front}}.", "Eule"],
            ["{{Word}} von Athen ({{Plural}})", "Eule von Athen"],
            ["{{Audio}} die {{Word}} Audio: {{Audio}}", "die Eule"],
            ["{{Word}}\nType the answer\n{{type:Plural}}", "Eule"],
            ["{{Word}} Hint: {{hint:Plural}}", "Eule"],
            ["{{FrontSide}}\ndie {{Word}}…\n{{Tags}}", "die Eule…"],
            ["pl. {{Plural}}<br>{{Word}}", "Eule"],
        ],
    );
}

#[test]
fn a_number_or_a_unit_is_part_of_a_face_but_not_above_it() {
    check(&[("Value", "42"), ("Unit", "km")], &[["{{Value}} {{Unit}}", "42 km"]]);
    check(&[("Number 1", "2"), ("Number 2", "3")], &[["{{Number 1}} × {{Number 2}}", "2 × 3"]]);
    check(&[("Unit", "4"), ("Word", "Eule")], &[["<div>Unit {{Unit}}</div>{{Word}}", "Eule"]]);
}

#[test]
fn words_under_a_condition_show_only_where_it_is_met() {
    let around = "{{#Verb}}\nto {{Word}}\n{{/Verb}}\n{{^Verb}}\n{{Word}}\n{{/Verb}}";
    let before = "{{#Verb}}<br>to {{/Verb}}{{Word}}";
    check(&[("Word", "run"), ("Verb", "y")], &[[around, "to run"], [before, "to run"]]);
    check(&[("Word", "owl"), ("Verb", "")], &[[around, "owl"], [before, "owl"]]);
}

const AROUND: &str =
    r"(<a href=x>link</a>|<span class=x>|</span>|<br>|\{\{IPA\}\}|\{\{Tags\}\}|< |[(),: é\n]){0,8}";

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn among_links_and_notes_a_face_has_its_field_and_none_of_them(
        before in AROUND,
        after in AROUND,
    ) {
        let fields = [("Word", "Eule"), ("IPA", "[ˈɔʏlə]")];
        let deck = read(package(&[&before, " {{Word}} ", &after].concat(), &fields)).unwrap();
        let face = &deck.pairs()[0][1];
        prop_assert!(face.contains("Eule") && !face.contains("link") && !face.contains('ɔ'), "{face}");
    }
}
