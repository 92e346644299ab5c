//! The ways to cut a line into faces.

use std::ops::Range;
use std::prelude::rust_2024::*;

use crate::deck::cloze;
use crate::text::harmless;

/// A line is searched for so many places to cut, and cut into so many cells.
const MOST_PLACES: usize = 16;

const DASHES: [&str; 5] = ["-", "–", "—", "―", "−"];
const ARROWS: [&str; 12] = ["<->", "<=>", "-->", "==>", "->", "=>", "→", "⇒", "↔", "⟶", "➔", "➡"];

#[derive(Clone, Debug, PartialEq, Eq)]
pub(in crate::deck) enum Cut {
    Nowhere,
    /// At every one, with quotes as in CSV. The rest are typed lists, cut once at the likeliest place.
    At(char),
    Marks(String),
    Dash,
    Arrow,
    /// Two or more.
    Spaces,
    /// At the space between Latin letters and others.
    Script,
}

/// Where to cut, and from 0 to 1 how much that looks like a separator and not part of a face.
pub(super) struct Place {
    range: Range<usize>,
    pub fit: f64,
}

impl Cut {
    pub(in crate::deck) fn in_words(&self) -> String {
        match self {
            Self::Nowhere => "nothing".into(),
            Self::At('\t') => "tabs".into(),
            Self::At(',') => "commas".into(),
            Self::At(';') => "semicolons".into(),
            Self::At(' ') => "spaces".into(),
            Self::At(character) => harmless(&format!("\"{character}\"")),
            Self::Marks(marks) => harmless(&format!("\"{marks}\"")),
            Self::Dash => "dashes".into(),
            Self::Arrow => "arrows".into(),
            Self::Spaces => "runs of spaces".into(),
            Self::Script => "the change of script".into(),
        }
    }

    /// The cells of a typed line: two, or with `has_columns` as many as there are.
    pub(super) fn cells<'a>(&self, line: &'a str, has_columns: bool) -> Vec<&'a str> {
        let mut rest = self.without_frame(line);
        let mut cells = Vec::new();
        while let Some(Place { range, .. }) = self.place(rest).filter(|place| {
            cells.is_empty() || (has_columns && place.fit == 1.0 && cells.len() < MOST_PLACES)
        }) {
            cells.push(&rest[..range.start]);
            rest = &rest[range.end..];
        }
        cells.push(rest);
        cells.into_iter().map(unquoted).collect()
    }

    /// Whether nearly every line can be cut twice. If not, a second separator is part of a face.
    pub(super) fn makes_columns(&self, sample: &str) -> bool {
        let lines = sample.lines().map(|line| super::Bullets::ANY.strip(line));
        let cells: Vec<usize> = lines.map(|line| self.cells(line, true).len()).collect();
        let with = |least| cells.iter().filter(|&&cells| cells >= least).count();
        with(3) >= 2 && 10 * with(3) >= 9 * with(2)
    }

    fn without_frame<'a>(&self, line: &'a str) -> &'a str {
        let framed = line.trim().strip_prefix('|').and_then(|line| line.strip_suffix('|'));
        framed.filter(|_| matches!(self, Self::Marks(marks) if marks == "|")).unwrap_or(line)
    }

    /// The likeliest place to cut a typed line, and of equals the first.
    pub(super) fn place(&self, line: &str) -> Option<Place> {
        let patterns = match self {
            _ if cloze::is_in(line) => return None,
            Self::Nowhere | Self::At(_) => return None,
            Self::Script => return change_of_script(line),
            Self::Marks(marks) if marks == ":" => &[":", "："][..],
            Self::Marks(marks) => &[marks.as_str()][..],
            Self::Dash => &DASHES,
            Self::Arrow => &ARROWS,
            Self::Spaces => &["  ", "\u{3000}"],
        };
        let found =
            patterns.iter().flat_map(|pattern| line.match_indices(pattern).take(MOST_PLACES));
        let places = found.filter_map(|(at, pattern)| {
            // Leaders such as `.....` and `---` come in any length.
            let mark = pattern.chars().next().filter(|&c| pattern.chars().all(|other| other == c));
            let is_more = |c: char| Some(c) == mark && !c.is_alphanumeric();
            let before = line[..at].trim_end_matches(is_more);
            let after = line[at + pattern.len()..].trim_start_matches(is_more);
            let range = before.len()..line.len() - after.len();
            Some(Place { fit: self.fit(before, &line[range.clone()], after)?, range })
        });
        places.min_by(|a, b| b.fit.total_cmp(&a.fit).then(a.range.start.cmp(&b.range.start)))
    }

    fn fit(&self, before: &str, mark: &str, after: &str) -> Option<f64> {
        let (left, right) =
            (before.trim_end().chars().next_back()?, after.trim_start().chars().next()?);
        let spaces =
            [before.ends_with(char::is_whitespace), after.starts_with(char::is_whitespace)];
        let is_in_number = left.is_numeric() && right.is_numeric();
        let is_in_arrow = before.ends_with(['<', '-', '=']) || after.starts_with('>');
        let spacing = match (mark, spaces) {
            (_, [true, true]) | (":", [_, true]) => 1.0,
            _ if *self == Self::Spaces => 1.0,
            _ if is_in_arrow && (*self == Self::Arrow || mark.starts_with(['-', '='])) => {
                return None;
            }
            // `T-shirt`, `7:30`, `1/2` and `https://` are faces.
            ("-" | "−", [false, false]) => return None,
            (":" | "/" | "–", [false, false]) if is_in_number || after.starts_with("//") => {
                return None;
            }
            (_, [false, false]) => 0.9,
            _ => 0.95,
        };
        let is_sum = is_in_number && (*self == Self::Dash || matches!(mark, "+" | "*" | "/" | "×"));
        let is_ratio = is_in_number && mark == ":" && spaces[0];
        let is_in_brackets = before.rfind('(') > before.rfind(')') && after.contains(')');
        Some(spacing * if is_sum || is_ratio || is_in_brackets { 0.5 } else { 1.0 })
    }
}

fn change_of_script(line: &str) -> Option<Place> {
    let is_latin = |c: char| c < '\u{370}' || ('\u{1e00}'..'\u{1f00}').contains(&c);
    let mut letters = line.char_indices().filter(|(_, c)| c.is_alphabetic());
    let first = is_latin(letters.next()?.1);
    let (at, _) = letters.find(|&(_, c)| is_latin(c) != first)?;
    let space =
        line[..at].rfind(' ').filter(|&space| !line[space..at].contains(char::is_alphabetic))?;
    letters
        .all(|(_, c)| is_latin(c) != first)
        .then_some(Place { range: space..space + 1, fit: 1.0 })
}

/// A face that someone put in quotes, as a whole.
pub(super) fn unquoted(cell: &str) -> &str {
    let inside = cell.trim().strip_prefix('"').and_then(|cell| cell.strip_suffix('"'));
    inside.filter(|inside| !inside.contains('"')).unwrap_or(cell)
}
