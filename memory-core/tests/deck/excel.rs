//! The cells of `.xlsx` and `.xls` files, as a spreadsheet shows them.

use std::io::{Cursor, Write};

use memory_core::deck::{Deck, DeckError, Options, Remedy};
use proptest::prelude::*;
use zip::ZipWriter;
use zip::write::SimpleFileOptions;

use crate::seeded::seeded;
use crate::{check, data, read, told};

const KINDS: [&str; 2] = ["xlsx", "xls"];

#[track_caller]
fn check_sheet(sheet: &str, pairs: &[[&str; 2]], notices: &[&str]) {
    let options = Options::default().with(Remedy::Sheet(sheet.into()));
    for kind in KINDS {
        let deck = Deck::read(&data(&format!("workbooks/cells.{kind}")), &options).unwrap();
        assert_eq!(deck.pairs(), pairs, "{kind}");
        assert_eq!(told(&deck).lines().collect::<Vec<_>>(), notices, "{kind}");
    }
}

/// A workbook whose one row is "it" and `cell`. No row or cell says where it is.
fn workbook(settings: &str, styles: &str, cell: &str) -> Vec<u8> {
    let sheets = r#"<sheets><sheet name="Words" r:id="one"/></sheets>"#;
    let link = r#"<Relationship Id="one" Type="types/worksheet" Target="/xl/one.xml"/>"#;
    let row = format!(r#"<row><c t="s"><v>0</v></c>{cell}</row>"#);
    let parts = [
        ("xl/workbook.xml", format!("<workbook>{settings}{sheets}</workbook>")),
        ("xl/_rels/workbook.xml.rels", format!("<Relationships>{link}</Relationships>")),
        ("xl/styles.xml", format!("<styleSheet>{styles}</styleSheet>")),
        ("xl/SharedStrings.xml", "<sst><si><t>it</t></si></sst>".into()),
        ("xl/one.xml", format!("<worksheet><sheetData>{row}</sheetData></worksheet>")),
    ];
    let mut archive = ZipWriter::new(Cursor::new(Vec::new()));
    for (name, xml) in parts {
        archive.start_file(name, SimpleFileOptions::default()).unwrap();
        archive.write_all(xml.as_bytes()).unwrap();
    }
    archive.finish().unwrap().into_inner()
}

/// Styles of which the second has the format of this number.
fn built_in(id: u32) -> String {
    format!(r#"<cellXfs><xf/><xf numFmtId="{id}"/></cellXfs>"#)
}

#[test]
fn text_keeps_its_height_or_has_a_notice() {
    let pairs = [
        ["a hundred", "10²"],
        ["water", "H₂O"],
        ["a root", "x^(1/q)"],
        ["a slip", "colour"],
        ["an owl", "die Eule"],
        ["done", "fertig"],
        ["alpha", "a"],
    ];
    let notices = [
        "Line 3: wrote the raised or lowered text in \"x^(1/q)\" in brackets.",
        "Line 4: kept the text that is struck through in \"colour\".",
        "Line 6: kept the text that is struck through in \"fertig\".",
        "Line 7: left a symbol or a picture out of \"a\".",
    ];
    check_sheet("Texts", &pairs, &notices);
}

#[test]
fn a_reading_is_not_glued_to_its_word() {
    let cell = r#"<c t="inlineStr"><is><t>犬</t><rPh sb="0" eb="1"><t>イヌ</t></rPh></is></c>"#;
    check(workbook("", "", cell), &[["it", "犬"]], &[]);
}

#[test]
fn escaped_characters_are_read() {
    let cell = r#"<c t="inlineStr"><is><t>a_x000D_b _x005F_x000D_ _xD83E__xDD89_</t></is></c>"#;
    check(workbook("", "", cell), &[["it", "a b _x000D_ 🦉"]], &[]);
}

#[test]
fn a_formula_gives_its_result_and_an_error_is_skipped() {
    let pairs = [["a product", "12"], ["a word", "Ziege"], ["a truth", "TRUE"], ["nought", "0"]];
    let notices = [
        "Line 4: skipped the error \"#DIV/0!\".",
        "Line 5: skipped \"nothing\", which lacks a face.",
    ];
    check_sheet("Formulas", &pairs, &notices);
}

#[test]
fn a_formula_with_no_stored_value_is_told_of() {
    for kind in KINDS {
        let bytes = data(&format!("workbooks/uncalculated.{kind}"));
        check(bytes, &[["owl", "Eule"], ["goat", "Ziege"]], &["Line 3", "no stored value"]);
    }

    let zero = "<c><f>3*4</f><v>0</v></c>";
    let uncalculated = read(workbook(r#"<calcPr fullCalcOnLoad="1"/>"#, "", zero));
    let Err(DeckError::NoPairs { notices, .. }) = uncalculated else { panic!("{uncalculated:?}") };
    assert!(notices[0].to_string().contains("\"=3*4\", a formula with no stored value"));
}

#[test]
fn a_hidden_sheet_is_read_only_when_asked_for() {
    for kind in KINDS {
        let deck = read(data(&format!("workbooks/cells.{kind}"))).unwrap();
        assert_eq!(deck.reading().sheet(), Some("Texts"), "{kind}");
    }
    check_sheet("Answers", &[["red", "rot"], ["blue", "blau"], ["green", "grün"]], &[]);
}

#[test]
fn hidden_rows_and_columns_are_passed_over() {
    let notices =
        ["Passed over the hidden column 2.", "Line 2: skipped the first of 2 hidden rows."];
    check_sheet("Hidden", &[["owl", "Eule"], ["goat", "Ziege"]], &notices);
}

#[test]
fn a_cell_under_a_merge_is_no_face() {
    let pairs = [["owl", "Eule"], ["goat", "Ziege"], ["snail", "Schnecke"]];
    let notices = [
        "Line 2: skipped \"Farm\", which lacks a face.",
        "Line 4: skipped \"kid\", which lacks a face.",
    ];
    check_sheet("Merged", &pairs, &notices);
}

#[test]
fn a_date_in_the_order_of_the_computers_country_starts_with_its_year() {
    let cell = r#"<c s="1"><v>45351.3125</v></c>"#;
    check(workbook("", &built_in(14), cell), &[["it", "2024-02-29"]], &[]);
    check(workbook("", &built_in(22), cell), &[["it", "2024-02-29 7:30"]], &[]);

    let from_1904 = r#"<workbookPr date1904="1"/>"#;
    check(workbook(from_1904, &built_in(14), cell), &[["it", "2028-03-01"]], &[]);
    let strict = r#"<c s="1" t="d"><v>2024-02-29T07:30:00</v></c>"#;
    check(workbook("", &built_in(22), strict), &[["it", "2024-02-29 7:30"]], &[]);
}

#[test]
fn days_are_counted_across_leap_years() {
    let dates = [
        (61, "1900-03-01"),
        (36_585, "2000-02-29"),
        (45_657, "2024-12-31"),
        (45_658, "2025-01-01"),
        (73_110, "2100-03-01"),
        (2_958_465, "9999-12-31"),
    ];
    for (days, date) in dates {
        let cell = format!(r#"<c s="1"><v>{days}</v></c>"#);
        check(workbook("", &built_in(14), &cell), &[["it", date]], &[]);
    }
}

#[test]
fn a_price_in_the_computers_own_currency_has_a_notice() {
    let bytes = workbook("", &built_in(7), r#"<c s="1"><v>2.5</v></c>"#);
    check(bytes, &[["it", "2.50"]], &["\"2.50\" may look different"]);
}

#[test]
fn texts_go_on_across_records() {
    let back =
        |row| if row < 150 { format!("слово номер {row}") } else { format!("{row}") };
    let pairs: Vec<_> = (0..200).map(|row| [format!("the word {row}"), back(row)]).collect();
    assert_eq!(read(data("workbooks/long.xls")).unwrap().pairs(), pairs);
}

#[test]
fn a_file_with_a_zeroed_sector_is_refused_or_reads_whole() {
    const SECTOR: usize = 512;
    for name in ["workbooks/long", "workbooks/cells", "workbooks/formats", "lists/libreoffice"] {
        let bytes = data(&format!("{name}.xls"));
        let whole = read(&bytes).unwrap();
        for start in (0..bytes.len()).step_by(SECTOR) {
            let mut damaged = bytes.clone();
            damaged[start..start + SECTOR].fill(0);
            if let Ok(deck) = read(damaged) {
                assert_eq!(deck, whole, "{name}, from byte {start}");
            }
        }
    }
}

fn format_codes() -> impl Strategy<Value = String> {
    let pieces = "0 # ? . , % / 16 E+ ; @ General y m d h s [h] AM/PM [>1] [$-407] [ \\ _ * 年";
    let pieces: Vec<&str> = pieces.split(' ').collect();
    prop::collection::vec(prop::sample::select(pieces), 0..10).prop_map(|pieces| pieces.concat())
}

proptest! {
    #![proptest_config(seeded(500))]

    #[test]
    fn any_number_in_any_format_gives_a_pair_or_a_notice(
        code in format_codes(),
        value in prop_oneof![any::<f64>(), -3.0..3.0, 0.0..4e6],
    ) {
        let styles = format!(r#"<numFmt numFmtId="164" formatCode="{code}"/>{}"#, built_in(164));
        match read(workbook("", &styles, &format!(r#"<c s="1"><v>{value:e}</v></c>"#))) {
            Ok(deck) => prop_assert_eq!(&deck.pairs()[0][0], "it"),
            Err(DeckError::NoPairs { notices, .. }) => prop_assert!(!notices.is_empty()),
            Err(error) => prop_assert!(false, "{error}"),
        }
    }
}

#[test]
fn a_hidden_column_leaves_a_typed_list_as_it_is() {
    crate::check(data("workbooks/hidden-helper.xlsx"), &crate::CLEAN, &["hidden column 1"]);
}
