//! OpenDocument's spreadsheets.

use memory_core::deck::{Deck, DeckError, Options, Remedy};

use crate::packages::zipped;
use crate::{check, data, read, told};

/// A sheet with a row for an owl, and then `rows`.
fn sheet(rows: &str) -> Vec<u8> {
    let owl = row("owl", &cell("Eule"));
    let content =
        format!("<document-content><body><table>{owl}{rows}</table></body></document-content>");
    zipped(&[("content.xml", content.as_bytes())])
}

fn row(front: &str, cells: &str) -> String {
    format!("<table-row>{}{cells}</table-row>", cell(front))
}

fn cell(text: &str) -> String {
    format!("<table-cell><p>{text}</p></table-cell>")
}

const OWL: [&str; 2] = ["owl", "Eule"];

#[test]
fn faces_read_as_libreoffice_shows_them() {
    let shown = String::from_utf8(data("documents/cells-shown.tsv")).unwrap();
    let shown = shown.lines().map(|row| row.split_once('\t').unwrap());
    let shown: Vec<[&str; 2]> = shown.map(|(front, back)| [front, back.trim()]).collect();
    assert_eq!(shown.len(), 28);

    let deck = read(data("documents/cells.ods")).unwrap();
    assert_eq!(deck.reading().sheet(), Some("Formats"), "the hidden sheet comes first");
    assert_eq!(deck.pairs(), shown);
    assert_eq!(told(&deck), "Passed over the sheet \"Old\".\nPassed over the sheet \"Untidy\".\n");
}

#[test]
fn what_is_hidden_covered_or_an_error_is_no_face() {
    let options = Options::default().with(Remedy::Sheet("Untidy".into()));
    let deck = Deck::read(&data("documents/cells.ods"), &options).unwrap();
    assert_eq!(deck.pairs(), [OWL, ["goat", "Ziege"], ["square", "10²"], ["struck", "Ku"]]);
    for part in [
        "hidden column 2",
        "Line 3: skipped a hidden row",
        "Line 4: skipped the error \"#DIV/0!\"",
        "Line 5: skipped the error \"#N/A\"",
        "Line 6: skipped the error \"Err:502\"",
        "Line 7: skipped \"merged\"",
        "Line 9: kept the text that is struck through",
    ] {
        assert!(told(&deck).contains(part), "{part} is not in: {}", told(&deck));
    }
}

#[test]
fn a_ruby_gives_only_its_base() {
    let ruby = cell("<ruby><ruby-base>犬</ruby-base><ruby-text>いぬ</ruby-text></ruby>");
    check(sheet(&row("dog", &ruby)), &[OWL, ["dog", "犬"]], &[]);
}

#[test]
fn a_formula_with_no_value_is_told_of() {
    let formula = row("sum", r#"<table-cell formula="of:=1+1"/>"#);
    check(sheet(&formula), &[OWL], &["Line 2: skipped \"=1+1\", a formula with no stored value"]);
}

#[test]
fn a_value_stands_in_where_no_text_is_stored() {
    for (stored, face, is_sure) in [
        (r#"value-type="float" value="0.30000000000000004">"#, "0.3", true),
        (r#"value-type="string" string-value="Ziege">"#, "Ziege", true),
        (r#"value-type="float" value="1067" style-name="postcode">"#, "1067", false),
        (r#"value-type="percentage" value="0.65">"#, "65%", false),
        (r#"value-type="date" date-value="2024-02-29T00:00:00"><p>###</p>"#, "2024-02-29", false),
        (r#"value-type="time" time-value="PT07H05M00S">"#, "7:05", false),
    ] {
        let deck = read(sheet(&row("it", &format!("<table-cell {stored}</table-cell>")))).unwrap();
        assert_eq!(deck.pairs(), [OWL, ["it", face]]);
        assert_eq!(told(&deck).contains("may look different"), !is_sure, "{stored}");
    }
}

#[test]
fn repeats_are_counted_and_not_written_out() {
    let goat = row("goat", &cell("Ziege"));
    let repeated = |count: &str| {
        goat.replace("<table-row>", &format!("<table-row number-rows-repeated=\"{count}\">"))
    };
    let lone = row("snail", "");
    check(sheet(&(repeated("1000") + &lone)), &[OWL, ["goat", "Ziege"]], &["Line 1002"]);
    let beyond = repeated("18446744073709551615") + &lone;
    assert_eq!(read(sheet(&beyond)), Err(DeckError::TooMuchContent));

    let wide = r#"<table-cell number-columns-repeated="4000000000"><p>Ziege</p></table-cell>"#;
    check(sheet(&row("goat", wide)), &[OWL, ["goat", "Ziege"]], &["column 3"]);
}
