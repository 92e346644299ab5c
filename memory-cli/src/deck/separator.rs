//! What parts the cells of a row.

use std::str::FromStr;

use super::Notices;
use super::rows::quoted_length;

/// In order of preference: a face is far more likely to hold a comma than a tab.
const CANDIDATES: [char; 3] = ['\t', ';', ','];

const NAMES: [(&str, char); 6] = [
    ("tab", '\t'),
    ("semicolon", ';'),
    ("comma", ','),
    ("space", ' '),
    ("pipe", '|'),
    ("colon", ':'),
];

/// `None` leaves each row in one cell.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Separator(pub Option<char>);

impl FromStr for Separator {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let named = NAMES.iter().find(|(name, _)| name.eq_ignore_ascii_case(text));
        match (named, text.parse()) {
            (Some(&(_, separator)), _) => Ok(Self(Some(separator))),
            (_, Ok(separator)) if !matches!(separator, '"' | '\n' | '\r') => {
                Ok(Self(Some(separator)))
            }
            _ if text == "\\t" => Ok(Self(Some('\t'))),
            _ if text.eq_ignore_ascii_case("none") => Ok(Self(None)),
            _ => Err("give one character other than a quote, or tab, or none"),
        }
    }
}

fn name(separator: char) -> &'static str {
    NAMES.iter().find(|named| named.1 == separator).map_or("separator", |named| named.0)
}

/// The separator of a file that names none, and its text without separators that trail.
pub fn guess(text: &str, is_html: bool, notices: &mut Notices) -> (Separator, String) {
    // An HTML entity ends in a semicolon that must stay.
    let (text, trailing) = if is_html { (text.to_owned(), None) } else { without_trailing(text) };
    let outline = outline(&text);
    let rows = || {
        outline
            .lines()
            .filter(|row| row.contains(|c: char| !c.is_whitespace() && !CANDIDATES.contains(&c)))
    };
    let total = rows().count();
    let splits =
        |row: &str, at: char| row.split(at).filter(|cell| !cell.trim().is_empty()).nth(1).is_some();
    let split_by = |at: char| rows().filter(|row| splits(row, at)).count();

    let likely: Vec<char> = CANDIDATES.into_iter().filter(|&at| 2 * split_by(at) > total).collect();
    // In "dog,Hund; Köter" the semicolon is prose. It gives way if the comma splits more rows.
    let is_prose = |at: char| outline.split(at).skip(1).all(|after| after.starts_with(' '));
    let gives_way = |first, later| is_prose(first) && split_by(later) > split_by(first);
    let best = likely
        .iter()
        .copied()
        .reduce(|first, later| if gives_way(first, later) { later } else { first });
    // Failing that, one column may stand beside empty ones.
    let is_in_most = |&at: &char| 2 * rows().filter(|row| row.contains(at)).count() > total;
    let best = best.or_else(|| CANDIDATES.into_iter().find(is_in_most));

    if let Some((best, other)) =
        best.and_then(|best| Some((best, *likely.iter().find(|&&other| other != best)?)))
    {
        let (best, other) = (name(best), name(other));
        notices.about_file(format!(
            "Split at each {best}. To split at each {other}, add --separator {other}."
        ));
    }
    if let Some(trailing) = trailing.filter(|&trailing| Some(trailing) != best) {
        notices.about_file(format!(
            "Dropped the {}s at the ends of rows. To keep them, give --separator.",
            name(trailing)
        ));
    }
    (Separator(best), text)
}

/// A spreadsheet pads rows with its own separator, even those of a list that uses another.
fn without_trailing(text: &str) -> (String, Option<char>) {
    let rows = || text.lines().map(str::trim_end).filter(|row| !row.is_empty());
    let ends_most =
        |&end: &char| 2 * rows().filter(|row| row.ends_with(end)).count() > rows().count();
    let padding = match [';', ','].into_iter().find(ends_most) {
        Some(end) => end.to_string(),
        None => ";;".to_owned(),
    };
    let end = padding.chars().next().filter(|_| rows().any(|row| row.ends_with(&padding)));
    let mut trimmed = String::with_capacity(text.len());
    for row in text.lines() {
        trimmed += match end {
            Some(end) if row.trim_end().ends_with(&padding) => row.trim_end().trim_end_matches(end),
            _ => row,
        };
        trimmed.push('\n');
    }
    (trimmed, end)
}

/// `text` with each quoted cell cut to one letter, whichever candidate it follows.
fn outline(mut text: &str) -> String {
    let mut outline = String::new();
    while let Some(quote) = text.find('"') {
        outline += &text[..quote];
        let before = outline.trim_end_matches(' ').chars().next_back();
        let opens_a_cell = before.is_none_or(|c| c == '\n' || CANDIDATES.contains(&c));
        let length = opens_a_cell.then(|| quoted_length(&text[quote..])).flatten().unwrap_or(1);
        outline.push('q');
        text = &text[quote + length..];
    }
    outline + text
}
