//! Each kind of list, and the lists that a guess at it must not spoil.

use crate::{check, read};

const OWL: [[&str; 2]; 2] = [["owl", "Eule"], ["goat", "Ziege"]];

#[test]
fn typed_lists() {
    for text in [
        "owl -> Eule\ngoat->Ziege",
        "• owl → Eule\n•goat→Ziege",
        "- **owl**: Eule\n- **goat:** *Ziege*",
        "# Animals\n\n1)\towl - Eule\n2)\tgoat -Ziege",
        "owl ....... Eule\ngoat ... Ziege",
        "owl      Eule\ngoat     Ziege",
        "owl\t\tEule\ngoat\tZiege",
        "| owl | Eule |\n| goat | Ziege |",
        "owl @@ Eule\ngoat@@Ziege",
        "owl\t- Eule\ngoat\t- Ziege",
        "owl / Eule\ngoat / Ziege",
        "owl :: Eule\ngoat::Ziege",
        "owl—Eule\n-----\ngoat – Ziege",
        "1 - owl - Eule\n2 - goat - Ziege",
        "1. owl, Eule\n2. goat, Ziege",
        "\"owl\" = \"Eule\"\n\"goat\" = \"Ziege\"",
        "owl,Eule;goat,Ziege",
        "owl - Eule;goat - Ziege;",
    ] {
        check(text, &OWL, &[]);
    }
    check("owl 猫头鹰\nwild goat 山羊", &[["owl", "猫头鹰"], ["wild goat", "山羊"]], &[]);
    check("9 - 4 = 5\n7 + 1 = 8", &[["9 - 4", "5"], ["7 + 1", "8"]], &[]);
    check("7:30: early\n9:45: late", &[["7:30", "early"], ["9:45", "late"]], &[]);
    check(
        "go (a - b) - gehen\nsee - sehen - sah",
        &[["go (a - b)", "gehen"], ["see", "sehen - sah"]],
        &[],
    );
    check("3. Mai - May 3\nOstern - Easter", &[["3. Mai", "May 3"], ["Ostern", "Easter"]], &[]);
}

#[test]
fn marks_within_faces_are_kept() {
    for pairs in [
        [["9 - 4", "5"], ["8 - 2", "6"]],
        [["7:30", "half past seven"], ["8:15", "a quarter past eight"]],
        [["#ff0000", "red"], ["#00ff00", "green"]],
        [["#f00", "red"], ["blue", "#00f"]],
        [["#", "hash"], ["*", "star"]],
        [["2 + 2 =", "4"], ["a | b", "or"]],
        [["question", "Frage"], ["it", "es"]],
        [["1. Stock", "first floor"], ["2. Stock", "second floor"]],
        [["- 5", "minus five"], ["- 6", "minus six"]],
        [["1.", "first"], ["2.", "second"]],
        [["<b>", "bold"], ["<br>", "break"]],
    ] {
        for separator in [",", ";", "\t"] {
            check(pairs.map(|pair| pair.join(separator)).join("\n"), &pairs, &[]);
        }
    }
    check("3 + 4\n9 + 1", &[["3 + 4"; 2], ["9 + 1"; 2]], &["one column"]);
    check("1/2\n3/4\n7:30", &[["1/2"; 2], ["3/4"; 2], ["7:30"; 2]], &["one column"]);
}

#[test]
fn columns_and_headers() {
    for text in [
        "Nr;Englisch;Deutsch\n1;owl;Eule\n2;goat;Ziege",
        "id,a,b\n17,owl,Eule\n4,goat,Ziege",
        "Unit 1,owl,Eule\nUnit 1,goat,Ziege",
        "Word,Part of speech,Meaning\nowl,noun,Eule\ngoat,n.,Ziege",
        "English word,German (with article)\nowl,Eule\nEnglish word,German (with article)\ngoat,Ziege",
        "Back,Front\nowl,Eule\ngoat,Ziege",
        "English - Español\nowl - Eule\ngoat - Ziege",
        "# | a | b\n--|--|--\n1 | *owl* | `Eule`\n2 | goat | Ziege",
    ] {
        check(text, &OWL, &[]);
    }
    let week = [["Week 1", "Woche 1"], ["a", "b"], ["c", "d"], ["e", "f"]];
    check("Week 1,Woche 1\na,b\nc,d\ne,f", &week, &[]);
    check("Week 1,Woche 1\nFront,Back\na,b\nc,d\ne,f", &week[1..], &["title", "header"]);
    check(
        "Element,Number\nH,1\nC,6\nO,8\nN,7",
        &[["H", "1"], ["C", "6"], ["O", "8"], ["N", "7"]],
        &["header"],
    );
    let sums = [["3 x 4", "12"], ["2 x 2", "4"], ["5 x 5", "25"]];
    check("1,3 x 4,12\n2,2 x 2,4\n3,5 x 5,25", &sums, &["column 1"]);
    check("3 x 4,12,easy\n2 x 2,4,easy\n5 x 5,25,hard", &sums, &["column 3"]);
}

#[test]
fn titles_in_a_list_with_tabs_are_not_joined() {
    check("Birds\nowl\tEule\nFarm animals\ngoat\tZiege", &OWL, &["Line 3: skipped"]);
    check("owl\tEule\n\nOn the farm\ngoat\tZiege", &OWL, &["Line 3: skipped"]);
    check("a\tb; c;d\te;f\tg", &[["a", "b; c"], ["d", "e"], ["f", "g"]], &[]);
}

#[test]
fn anki() {
    check(
        "#separator:banana\n#foo column:1\nowl,Eule\n#x,y\ngoat,Ziege",
        &OWL,
        &["Line 1", "Line 4"],
    );
    check("<b>owl</b>\tEule<br>\ngoat\tZiege[sound:a.mp3]", &OWL, &[]);
    check("{{c1::a {{c2::b}}}} c {{c1::d}}", &[["[…] c […]", "a b, d"], ["a […] c d", "b"]], &[]);
}

#[test]
fn unseen_characters_go_and_needed_joiners_stay() {
    let kept = [["👩\u{200d}🎨", "می\u{200c}روم"], ["Auflage", "x"]];
    check(
        "👩\u{200d}🎨,\u{202b}می\u{200c}روم\u{202c}\nAuf\u{200c}la\u{200b}ge,x\n\u{2800},y",
        &kept,
        &["Line 3"],
    );
}

#[test]
fn legacy_encodings_are_detected() {
    let turkish =
        b"bird;ku\xfe\nlight;\xfd\xfe\xfdk\nmountain;da\xf0\nchild;\xe7ocuk\nrain;ya\xf0mur";
    assert_eq!(read(turkish).unwrap().pairs()[1], ["light", "ışık"]);
}

#[test]
fn pairs_that_share_a_face_are_kept_for_study_but_repeats_are_not() {
    let deck = read("3 x 4,12\n2 x 6,12\n12,2 X 6\n3 x 4,12\n1 x 1,1").unwrap();
    assert_eq!(deck.pairs(), [["3 x 4", "12"], ["1 x 1", "1"]]);
    assert!(deck.all_pairs().eq(&[["3 x 4", "12"], ["2 x 6", "12"], ["1 x 1", "1"]]));
}

#[test]
fn a_header_gives_each_side_its_language() {
    for (list, expected) in [
        ("English,German\nowl,Eule", "en de"),
        ("No,Wort (Deutsch),日本語\n1,Eule,梟\n2,Hund,犬", "de ja"),
        ("| French | Meaning |\n|-|-|\n| hibou | owl |", "fr -"),
        ("Front,Back\nowl,Eule", "- -"),
        ("owl,Eule\ngoat,Ziege", "- -"),
    ] {
        let languages = crate::read(list).unwrap().reading().languages();
        let tags = languages.map(|language| language.map_or("-".into(), |tag| tag.to_string()));
        assert_eq!(tags.join(" "), expected, "{list}");
    }
    for language in memory_core::deck::Language::all() {
        assert_eq!(language.to_string().parse(), Ok(language));
        let headed = crate::read(format!("Word,{}\nowl,Eule", language.name())).unwrap();
        assert_eq!(headed.reading().languages(), [None, Some(language)]);
    }
}

#[test]
fn the_text_of_a_notice_has_no_quotes_of_ours() {
    use memory_core::deck::Notice;

    let deck = crate::read("Front,Back\nowl,Eule\nnight bird,Eule\n").unwrap();
    let [Notice::Header { text: header, .. }, Notice::SharedFace { text, faces, .. }] =
        deck.notices()
    else {
        panic!("{:?}", deck.notices());
    };
    assert_eq!([header, text], ["Front / Back", "night bird / Eule"]);
    assert_eq!(*faces, Some(["night bird".into(), "Eule".into()]));
    assert_eq!(deck.notices()[0].to_string(), "Line 1: skipped the header \"Front\" / \"Back\".");
}
