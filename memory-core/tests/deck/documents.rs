//! Lists in `.docx` and `.odt`.

use memory_core::deck::{Deck, DeckError, Kind, Notice};
use proptest::prelude::*;

use crate::packages::zipped;
use crate::seeded::seeded;
use crate::{advised, check, data, read, told};

const ANIMALS: [[&str; 2]; 3] = [["owl", "Eule"], ["goat", "Ziege"], ["snail", "Schnecke"]];

/// A sample as python-docx wrote it, and as LibreOffice saved it in both formats.
fn in_each_format(sample: &str) -> [(String, Deck); 3] {
    [".docx", ".odt", "-writer.docx"].map(|ending| {
        let name = format!("documents/{sample}{ending}");
        let deck = read(data(&name)).unwrap();
        assert_eq!(deck.reading().kind(), Kind::Document);
        (name, deck)
    })
}

fn docx(body: &str) -> Vec<u8> {
    let document = format!("<document><body>{body}</body></document>");
    zipped(&[("word/document.xml", document.as_bytes())])
}

/// A paragraph for each line. What stands between `{` and `}` is bold.
fn lines(text: &str) -> String {
    let run = |(place, text): (usize, &str)| {
        let text = text.replace('&', "&amp;").replace('<', "&lt;").replace('\t', "</t><tab/><t>");
        format!("<r><rPr><b val=\"{}\"/></rPr><t>{text}</t></r>", place % 2)
    };
    let runs = |line: &str| line.split(['{', '}']).enumerate().map(run).collect::<String>();
    text.split('\n').map(|line| ["<p>", &runs(line), "</p>"].concat()).collect()
}

/// Pipes part the cells of each row.
fn table(rows: &[&str]) -> String {
    let cell = |text: &str| ["<tc>", &lines(text), "</tc>"].concat();
    let row =
        |row: &&str| ["<tr>", &row.split('|').map(cell).collect::<String>(), "</tr>"].concat();
    format!("<tbl>{}</tbl>", rows.iter().map(row).collect::<String>())
}

fn animal_table() -> String {
    table(&["owl|Eule", "goat|Ziege", "snail|Schnecke"])
}

#[test]
fn faces_read_as_libreoffice_shows_them() {
    // Its export as text has no formatting, and keeps what is deleted or hidden.
    let unlike_the_export = [
        ["changed", "die Eule"],
        ["hidden", "Ziege"],
        ["footnoted", "Dachs"],
        ["hyphens", "T-Shirtladen"],
        ["raised", "10²"],
        ["raised by style", "m³"],
        ["lowered", "H₂O"],
        ["no such letter", "x^(q)"],
        ["Symbol", "2πr"],
        ["arrow", "go → went"],
        ["picture sign", "Telefon"],
    ];
    let export = String::from_utf8(data("documents/faces-exported.txt")).unwrap();
    let cells: Vec<&str> = export.lines().skip(1).collect();
    let shown = |cells: &[&str]| match unlike_the_export.iter().find(|pair| pair[0] == cells[0]) {
        Some(pair) => pair.map(String::from),
        None => [cells[0].into(), cells[1].split_whitespace().collect::<Vec<_>>().join(" ")],
    };
    let shown: Vec<[String; 2]> = cells.chunks_exact(2).map(shown).collect();
    assert_eq!(shown.len(), 20);

    for (name, deck) in in_each_format("faces") {
        assert_eq!(deck.pairs(), shown, "{name}");
        let notices = [
            "wrote the raised or lowered text in \"x^(q)\" in brackets.",
            "kept the text that is struck through in \"Kuh Ku\".",
            "left a symbol or a picture out of \"Telefon\".",
        ];
        let told = told(&deck);
        let told = told.lines().map(|notice| notice.split_once(": ").unwrap().1);
        assert_eq!(told.collect::<Vec<_>>(), notices, "{name}");
    }
}

#[test]
fn the_tables_of_a_worksheet_make_one_list() {
    let fronts = "owl fox badger goat cow hen snail bee ant dog cat".split(' ');
    let backs = "Eule Fuchs Dachs Ziege Kuh Henne Schnecke Biene Ameise woof meow".split(' ');
    let pairs: Vec<[&str; 2]> = fronts.zip(backs).map(Into::into).collect();
    for (name, deck) in in_each_format("tables") {
        assert_eq!(deck.pairs(), pairs, "{name}");
        for part in ["Name: | Date:", "Learn these", "title \"In the wood\"", "header \"Creature"] {
            assert!(told(&deck).contains(part), "{name}: {part} is not in: {}", told(&deck));
        }
    }
}

#[test]
fn the_lines_of_a_worksheet_make_one_list() {
    let fronts = "owl goat T-shirt snail fox hen bee".split(' ');
    let backs = "Eule Ziege Hemd Schnecke Fuchs Henne Biene".split(' ');
    let pairs: Vec<[&str; 2]> = fronts.zip(backs).map(Into::into).collect();
    for (name, deck) in in_each_format("lines") {
        assert_eq!(deck.pairs(), pairs, "{name}");
        let titles = deck.notices().iter().filter(|notice| matches!(notice, Notice::Title { .. }));
        assert_eq!(titles.count(), 2, "{name}");
    }
    assert_eq!(advised(data("documents/lines.odt"), "More - Mehr").pairs().len(), 9);
}

#[test]
fn lines_are_typed_in_many_ways() {
    for text in [
        "owl\tEule\ngoat\t\tZiege\nsnail\tSchnecke",
        "{English\tGerman}\nowl\tEule\ngoat\tZiege\nsnail\tSchnecke",
        "{Animals\tTiere}\nowl\tEule\ngoat\tZiege\nsnail\tSchnecke",
        "1.\towl\tEule\n2.\tgoat\tZiege\n3.\tsnail\tSchnecke",
        "1. owl = Eule\n\n2. goat = Ziege\n\n3. snail = Schnecke",
        "{owl} Eule\n{goat }Ziege\n{sn}{ail} Schnecke",
        "1. {owl} Eule\n{2. goat} Ziege\n3. {snail} Schnecke",
        "Animals\n{owl} Eule\n{goat} Ziege\nsnail - Schnecke",
        "owl\tEule\ngoat\tZiege\n{Animals in the garden}\nsnail\tSchnecke",
        "{owl} Eule\n{goat} Ziege\n{snail –} Schnecke",
        "{owl:} Eule\n{goat}: Ziege\n{snail} – Schnecke",
        "{owl - Eule}\n{goat - Ziege}\n{snail - Schnecke}",
        "owl\nEule\n\ngoat\nZiege\n\nsnail\nSchnecke",
    ] {
        assert_eq!(read(docx(&lines(text))).unwrap().pairs(), ANIMALS, "{text}");
    }
}

#[test]
fn a_bold_front_keeps_its_signs() {
    let text = "{to go} gehen, *ging*\n{a*b} List<T> & _more_\n{(the) end} ~~Ende~~ \\ $x_1$";
    let pairs = [
        ["to go", "gehen, *ging*"],
        ["a*b", "List<T> & _more_"],
        ["(the) end", "~~Ende~~ \\ $x_1$"],
    ];
    check(docx(&lines(text)), &pairs, &[]);
}

#[test]
fn a_line_above_numbered_ones_is_their_title() {
    let items = lines("owl - Eule\ngoat - Ziege\nsnail - Schnecke")
        .replace("<p>", "<p><pPr><numPr><numId val=\"1\"/></numPr></pPr>");
    check(docx(&(lines("animals - Tiere") + &items)), &ANIMALS, &["title \"animals\""]);
}

#[test]
fn a_list_in_the_style_of_headings_is_still_one() {
    let list = lines("owl - Eule\ngoat - Ziege\nsnail - Schnecke");
    check(docx(&list.replace("<p>", "<p><pPr><outlineLvl val=\"1\"/></pPr>")), &ANIMALS, &[]);
}

#[test]
fn a_bold_first_row_is_a_header_unless_others_are_bold() {
    let headed = docx(&table(&["{Here}|{There}", "owl|Eule", "goat|Ziege", "snail|Schnecke"]));
    check(&headed, &ANIMALS, &["header \"Here | There\""]);
    assert!(!read(&headed).unwrap().reading().may_have_header());
    assert_eq!(advised(&headed, "header").pairs()[0], ["Here", "There"]);
    check(docx(&table(&["{owl}|{Eule}", "goat|Ziege", "{snail}|{Schnecke}"])), &ANIMALS, &[]);
}

#[test]
fn hundreds_of_tables_may_repeat_their_headers() {
    let unit = |unit: usize| match unit % 3 {
        0 => table(&["English|German", &format!("a{unit}|b{unit}")]),
        1 => table(&["No.|English|German", &format!("{unit}|a{unit}|b{unit}")]),
        _ => table(&["{Here}|{There}", &format!("a{unit}|b{unit}")]),
    };
    let deck = read(docx(&(0..600).map(unit).collect::<String>())).unwrap();
    let pairs = (0..600).map(|unit| [format!("a{unit}"), format!("b{unit}")]);
    assert_eq!(deck.pairs(), pairs.collect::<Vec<_>>());
}

#[test]
fn a_table_may_only_place_the_list_on_the_page() {
    for body in [
        table(&["owl\ngoat\nsnail|Eule\nZiege\nSchnecke"]),
        table(&["owl - Eule\ngoat - Ziege|snail - Schnecke"]),
        table(&["owl - Eule", "goat - Ziege", "snail - Schnecke"]),
        format!("<tbl><tr><tc>{}</tc></tr></tbl>", animal_table()),
        format!("<sdt><sdtContent>{}</sdtContent></sdt>", animal_table()),
    ] {
        assert_eq!(read(docx(&body)).unwrap().pairs(), ANIMALS, "{body}");
    }
}

#[test]
fn covered_cells_and_deleted_rows_give_no_face() {
    let body = table(&["owl|Eule", "owlet|old", "gone|weg", "goat|Ziege", "snail|Schnecke"])
        .replace(&lines("old"), &format!("<tcPr><vMerge/></tcPr>{}", lines("old")))
        .replace(&format!("<tc>{}", lines("gone")), "<trPr><del/></trPr><tc>");
    check(docx(&body), &ANIMALS, &["\"owlet\", which lacks a face"]);
}

#[test]
fn the_smaller_part_is_read_only_if_it_is_a_list_too() {
    let typed = lines("owl - Eule\ngoat - Ziege\nsnail - Schnecke");
    for small in [table(&["Name|Ada", "Date|1 May"]), table(&["n.|noun", "v.|verb"])] {
        check(docx(&(small + &typed)), &ANIMALS, &["Line 1: skipped", "Line 2: skipped"]);
    }
    check(docx(&(animal_table() + &lines("Test: Friday"))), &ANIMALS, &["Test: Friday"]);

    let five = ["ant|Ameise", "bee|Biene", "cow|Kuh", "fox|Fuchs", "hen|Henne"];
    let deck = read(docx(&(table(&five) + &typed + &lines("cat - Katze\ndog - Hund")))).unwrap();
    let fronts: Vec<&str> = deck.pairs().iter().map(|[front, _]| front.as_str()).collect();
    assert_eq!(fronts.join(" "), "ant bee cow fox hen owl goat snail cat dog");
}

#[test]
fn bullets_beside_a_table_are_pairs_too() {
    let five = table(&["ant|Ameise", "bee|Biene", "cow|Kuh", "fox|Fuchs", "hen|Henne"]);
    let items = lines("owl - Eule\ngoat - Ziege")
        .replace("<p>", "<p><pPr><numPr><numId val=\"1\"/></numPr></pPr>");
    assert_eq!(read(docx(&(five.clone() + &items))).unwrap().pairs()[5..], ANIMALS[..2]);

    let count = |items: String| read(docx(&(five.clone() + &items))).unwrap().pairs().len();
    assert_eq!(count(items.replace("owl", "at 7:30")), 7);
    for colon in [": ", "：", " :\u{a0}", ":</t><tab/><t>"] {
        assert_eq!(count(items.replace(" - ", colon)), 5, "{colon}");
    }
}

#[test]
fn blanks_and_pictures_are_no_faces() {
    let body = table(&["owl|Eule", "goat|Ziege", "snail|Schnecke", "cat|…………", "?|Kuh"])
        .replace(&lines("?"), "<p><r><drawing/></r></p>");
    check(
        docx(&body),
        &ANIMALS,
        &["\"cat\", which lacks", "\"Kuh\", which lacks", "Left out a picture"],
    );
}

#[test]
fn a_column_of_blanks_is_no_face_and_no_note() {
    let between = table(&["owl|____|Eule", "goat|_____|Ziege", "snail|______|Schnecke"]);
    check(docx(&between), &ANIMALS, &[]);

    let unsolved = table(&["1|owl|____", "2|goat|_____", "3|snail|______"]);
    assert!(read(docx(&unsolved)).is_err(), "the numbers are no fronts");

    let rows =
        ["English|German|Note", "owl|Eule|hoots", "goat|Ziege|climbs", "snail|Schnecke|slow"];
    let more = ["hen|Henne|lays", "cow|Kuh|____"];
    let deck = read(docx(&table(&[&rows[..], &more].concat()))).unwrap();
    let notes: Vec<_> = deck.iter().skip(3).map(|pair| pair.note()).collect();
    assert_eq!(notes, [Some("lays"), None]);
}

#[test]
fn an_exercise_does_not_outweigh_the_list() {
    let exercise = table(&["ant|____", "bee|____", "cow|____", "fox|____", "hen|____"]);
    let typed = lines("owl - Eule\ngoat - Ziege\nsnail - Schnecke");
    check(docx(&(typed + &exercise)), &ANIMALS, &["\"ant\", which lacks"]);

    let tasks = lines("Unit 3 - Animals\nTask: fill in\nTime: 10 minutes\nHomework: page 12");
    let half = table(&["owl|Eule", "goat|Ziege", "snail|Schnecke", "ant|____", "bee|____"]);
    check(docx(&(tasks + &half)), &ANIMALS, &[]);
    assert!(read(docx(&(lines("Translate.\nGood luck!") + &exercise))).is_err());
}

#[test]
fn a_damaged_or_endless_document_is_refused_in_words() {
    assert_eq!(read(docx("<p><r>")), Err(DeckError::DamagedDocument));
    assert_eq!(read(docx(&"<tbl><tr><tc>".repeat(100))), Err(DeckError::TooMuchContent));

    let mimetype = ("mimetype", "application/vnd.oasis.opendocument.text".as_bytes());
    assert_eq!(read(zipped(&[mimetype])), Err(DeckError::DamagedDocument));
    let manifest = ("META-INF/manifest.xml", "<manifest><encryption-data/></manifest>".as_bytes());
    assert_eq!(read(zipped(&[mimetype, manifest])), Err(DeckError::Encrypted));
}

proptest! {
    #![proptest_config(seeded(100))]

    #[test]
    fn runs_may_be_split_anywhere(splits in prop::collection::vec(any::<bool>(), 40)) {
        let text = "owl - Eule\ngoat - Ziege\nsnail - Schnecke";
        let split = |(c, is_split): (char, bool)| format!("{c}{}", if is_split { "{}" } else { "" });
        let text: String = text.chars().zip(splits).map(split).collect();
        prop_assert_eq!(read(docx(&lines(&text)))?.pairs().to_vec(), ANIMALS);
    }
}
