//! Many values in many formats, against what LibreOffice shows for each.
//!
//! A row of `formats.*` has one format, which its first cell names, and a column has one value.

use memory_core::deck::{Deck, Notice, Options, Remedy};

use crate::data;

/// A format, a value as it shows in General, and its face.
type Difference<'a> = [&'a str; 3];

/// Faces of Excel's kinds of file that differ from LibreOffice's on purpose, with no notice.
const DELIBERATE: &[Difference] = &[
    // A number with no format has one way to write an exponent.
    ["General", "1.5E+021", "1.5E+21"],
    ["General\" m\"", "1.5E+021", "1.5E+21 m"],
    ["General\" m\"", "2.5E-10", "2.5E-10 m"],
    ["@", "1.5E+021", "1.5E+21"],
    ["@", "2.5E-10", "2.5E-10"],
    ["\"to \"@", "1.5E+021", "1.5E+21"],
    ["\"to \"@", "2.5E-10", "2.5E-10"],
    ["@\" (pl.)\"", "1.5E+021", "1.5E+21"],
    ["@\" (pl.)\"", "2.5E-10", "2.5E-10"],
    // A half is always rounded away from zero.
    ["0%", "9.995", "1000%"],
    ["0\\ %", "9.995", "1000 %"],
    ["# ?/2", "-2.75", "-3"],
    ["?/10", "-2.75", "-28/10"],
    // Seconds are rounded, and not cut off.
    ["h:mm:ss", "0.004", "0:05:46"],
    ["hh:mm:ss", "0.004", "00:05:46"],
    ["hh:mm:ss AM/PM", "0.004", "12:05:46 AM"],
    ["mm:ss", "0.004", "05:46"],
    // No space parts a fraction from its sign.
    ["# ???/???", "-0.004", "-1/250"],
    ["??/??", "-1", "-1/1"],
    // Each computer has a long date of its own.
    ["[$-F800]dddd, mmmm dd, yyyy", "1067", "1902-12-02"],
    ["[$-F800]dddd, mmmm dd, yyyy", "1234567.891", "5280-02-15"],
    ["[$-F800]dddd, mmmm dd, yyyy", "45351", "2024-02-29"],
    ["[$-F800]dddd, mmmm dd, yyyy", "45351.5732986111", "2024-02-29"],
    // LibreOffice gives up on so many hours.
    ["[h]:mm", "1234567.891", "29629629:23"],
    ["[h]:mm:ss", "1234567.891", "29629629:23:02"],
    ["[mm]:ss", "1234567.891", "1777777763:02"],
    ["[ss]", "1234567.891", "106666665782"],
];

#[derive(Debug, Default, PartialEq)]
struct Counts {
    equal: usize,
    with_notice: usize,
    deliberate: usize,
}

/// The cells that LibreOffice shows, without the spaces that line them up.
fn shown(name: &str) -> Vec<Vec<String>> {
    let bytes = data(&format!("workbooks/{name}"));
    let reader = csv::ReaderBuilder::new().delimiter(b'\t').has_headers(false).from_reader(&*bytes);
    let tidy = |cell: &str| cell.split_whitespace().collect::<Vec<_>>().join(" ");
    reader.into_records().map(|row| row.unwrap().iter().map(tidy).collect()).collect()
}

/// The names of the formats, paired with one column, which counts from 0.
fn deck_of_column(bytes: &[u8], column: usize) -> Deck {
    let columns = format!("1,{}", column + 1).parse().unwrap();
    let options = Options::default().with(Remedy::Header(false)).with(Remedy::Columns(columns));
    Deck::read(bytes, &options).unwrap()
}

fn is_flawed(deck: &Deck, line: usize) -> bool {
    let tells = |notice: &Notice| matches!(notice, Notice::Flawed { line: at, .. } if *at == line);
    deck.notices().iter().any(tells)
}

fn compare(name: &str, shown: &[Vec<String>], deliberate: &[Difference]) -> Counts {
    let bytes = data(&format!("workbooks/{name}"));
    let mut counts = Counts::default();
    for (column, value) in shown[0].iter().enumerate().skip(1) {
        let deck = deck_of_column(&bytes, column);
        for (line, row) in (1..).zip(shown) {
            let pair = deck.all_pairs().find(|[front, _]| *front == row[0]);
            let face = pair.map_or("", |[_, back]| back);
            let format = row[0].strip_prefix("As ").unwrap();

            if is_flawed(&deck, line) {
                counts.with_notice += 1;
            } else if deliberate.contains(&[format, value, face]) {
                counts.deliberate += 1;
            } else {
                assert_eq!(face, row[column], "{name}: {value} as {format}");
                counts.equal += 1;
            }
        }
    }
    counts
}

#[test]
fn a_face_from_excels_files_is_what_libreoffice_shows_or_has_a_notice() {
    let shown = shown("formats-shown.tsv");
    for name in ["formats.xlsx", "formats.xls"] {
        let counts = Counts { equal: 1665, with_notice: 388, deliberate: DELIBERATE.len() };
        assert_eq!(compare(name, &shown, DELIBERATE), counts, "{name}");
    }
}

#[test]
fn a_face_from_an_ods_file_is_what_libreoffice_shows() {
    let shown = shown("formats-shown.tsv");
    // In Excel's kinds of file, LibreOffice gives this format an empty section for text.
    let deliberate = [["0;;", "owl", "owl"]];
    let counts = Counts { equal: 2038, with_notice: 41, deliberate: 1 };
    assert_eq!(compare("formats.ods", &shown, &deliberate), counts);
}

#[test]
fn a_format_that_is_not_followed_gives_the_plain_value() {
    const LEAP_DAY: usize = 16;
    let deck = deck_of_column(&data("workbooks/formats.xlsx"), LEAP_DAY);
    for pair in [["As [$-407]d. mmmm yyyy", "2024-02-29"], ["As [DBNum1][$-411]General", "45351"]] {
        assert!(deck.all_pairs().any(|faces| *faces == pair), "{pair:?}");
    }
}
