//! The ways to cut a line into faces.

use std::ops::Range;
use std::prelude::rust_2024::*;

use crate::deck::cloze;
use crate::deck::script::Script;
use crate::locale::Argument;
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
    /// After the bold start of a line.
    Bold,
    /// Before and after the likes of `[aʊl]`, which is a column between the faces.
    Pronunciation,
    /// Before the brackets that end a line, as in `owl (Eule)`.
    Brackets,
    /// At the first one, even within a word.
    Hyphen,
    /// The faces are on lines of their own.
    Lines,
}

/// Where to cut, and from 0 to 1 how much that looks like a separator and not part of a face.
pub(super) struct Place {
    range: Range<usize>,
    pub fit: f64,
}

impl Place {
    /// What stands before it in the line, and what after.
    pub fn sides<'a>(&self, line: &'a str) -> [&'a str; 2] {
        [&line[..self.range.start], &line[self.range.end..]]
    }
}

impl Cut {
    /// By which a message chooses its words for it.
    pub(in crate::deck) fn kind(&self) -> Argument<'static> {
        Argument::choice(match self {
            Self::Nowhere => "nothing",
            Self::At('\t') => "tab",
            Self::At(',') => "comma",
            Self::At(';') => "semicolon",
            Self::At(' ') => "space",
            Self::At(_) | Self::Marks(_) => "mark",
            Self::Dash => "dash",
            Self::Arrow => "arrow",
            Self::Spaces => "spaces",
            Self::Script => "script",
            Self::Bold => "bold",
            Self::Pronunciation => "pronunciation",
            Self::Brackets => "brackets",
            Self::Hyphen => "hyphen",
            Self::Lines => "lines",
        })
    }

    /// The text at which it cuts, if it has any.
    pub(in crate::deck) fn mark(&self) -> String {
        match self {
            Self::At(character) => harmless(&character.to_string()),
            Self::Marks(marks) => harmless(marks),
            _ => String::new(),
        }
    }

    /// The cells of a typed line: two, or with `has_columns` as many as there are.
    pub(super) fn cells<'a>(&self, line: &'a str, has_columns: bool) -> Vec<&'a str> {
        let mut rest = self.without_frame(line);
        let mut cells = Vec::new();
        if let (Self::Pronunciation, Some(Place { range, .. })) = (self, self.place(rest)) {
            return vec![
                &rest[..range.start],
                &rest[range.clone()],
                without_a_mark(&rest[range.end..]),
            ];
        }
        if let (Self::Brackets, Some(place)) = (self, self.place(rest)) {
            let [front, back] = place.sides(rest.trim_end());
            return vec![front, back.strip_suffix([')', '）']).unwrap_or(back)];
        }
        while let Some(Place { range, .. }) = self.place(rest).filter(|place| {
            cells.is_empty() || (has_columns && place.fit >= 0.9 && cells.len() < MOST_PLACES)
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
        !matches!(self, Self::Bold | Self::Script | Self::Hyphen)
            && with(3) >= 2
            && 10 * with(3) >= 9 * with(2)
    }

    fn without_frame<'a>(&self, line: &'a str) -> &'a str {
        let framed = line.trim().strip_prefix('|').and_then(|line| line.strip_suffix('|'));
        framed.filter(|_| matches!(self, Self::Marks(marks) if marks == "|")).unwrap_or(line)
    }

    /// The likeliest place to cut a typed line, and of equals the first.
    pub(super) fn place(&self, line: &str) -> Option<Place> {
        let patterns = match self {
            _ if cloze::is_in(line) => return None,
            Self::Nowhere | Self::At(_) | Self::Lines => return None,
            Self::Bold => return after_bold(line),
            Self::Pronunciation => return pronunciation(line),
            Self::Brackets => return before_last_brackets(line),
            Self::Hyphen => return first_hyphen(line),
            Self::Script => return change_of_script(line),
            Self::Marks(marks) if marks == ":" => &[":", "："][..],
            Self::Marks(marks) => &[marks.as_str()][..],
            Self::Dash => &DASHES,
            Self::Arrow => &ARROWS,
            Self::Spaces => &["  ", "\u{3000}"],
        };
        // A search for one character is far quicker to start than one for a text.
        let may_be_in = |pattern: &&&str| pattern.chars().all(|c| line.contains(c));
        let found = patterns
            .iter()
            .filter(may_be_in)
            .flat_map(|pattern| line.match_indices(pattern).take(MOST_PLACES));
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
            ("@", [false, false]) if after.contains('.') && !after.contains(' ') => return None,
            (_, [false, false]) => 0.9,
            _ => 0.95,
        };
        let is_sum = is_in_number && (*self == Self::Dash || matches!(mark, "+" | "*" | "/" | "×"));
        let is_ratio = is_in_number && mark == ":" && spaces[0];
        let is_in_brackets = before.rfind('(') > before.rfind(')') && after.contains(')');
        Some(spacing * if is_sum || is_ratio || is_in_brackets { 0.5 } else { 1.0 })
    }
}

/// After `**owl**` or `**owl:**`, with any mark that follows.
fn after_bold(line: &str) -> Option<Place> {
    let start = line.len() - line.trim_start().strip_prefix("**")?.len();
    let (front, rest) = line[start..].split_once("**")?;
    let back = without_a_mark(rest);
    let is_apart = back.len() < rest.len() || front.ends_with([':', '：']);
    let end = start + front.len() + "**".len();
    (is_apart && !front.is_empty() && !back.is_empty())
        .then_some(Place { range: end..line.len() - back.len(), fit: 1.0 })
}

/// `text` without the space before it, and without a dash or the like that stands there alone.
fn without_a_mark(text: &str) -> &str {
    let text = text.trim_start();
    let after_mark =
        text.strip_prefix([':', '-', '–', '—', '=', '→']).filter(|rest| rest.starts_with(' '));
    after_mark.or(text.strip_prefix('：')).unwrap_or(text).trim_start()
}

/// The `[aʊl]` or `/aʊl/` between two faces.
fn pronunciation(line: &str) -> Option<Place> {
    let start = line.find(" /").into_iter().map(|at| at + 1).chain(line.find('[')).min()?;
    let closing = if line[start..].starts_with('[') { ']' } else { '/' };
    let end = start + 1 + line[start + 1..].find(closing)? + 1;
    let (inside, [front, back]) = (&line[start + 1..end - 1], [&line[..start], &line[end..]]);
    let is_between_faces = [front, back].iter().all(|face| face.contains(char::is_alphabetic));
    let fit = if inside.is_ascii() { 0.8 } else { 1.0 };
    (is_between_faces && inside.len() > 1 && !inside.starts_with(' '))
        .then_some(Place { range: start..end, fit })
}

fn before_last_brackets(line: &str) -> Option<Place> {
    let inside = line.trim_end().strip_suffix([')', '）'])?;
    let mut depth = 0;
    let is_opening = |&(_, c): &(usize, char)| {
        depth += i32::from(matches!(c, ')' | '）')) - i32::from(matches!(c, '(' | '（'));
        depth < 0
    };
    let (start, bracket) = inside.char_indices().rev().find(is_opening)?;
    let place = Place { range: start..start + bracket.len_utf8(), fit: 1.0 };
    let [front, back] = place.sides(inside);
    // `friend(s)` is a word.
    let is_apart = front.ends_with(' ') || !front.is_ascii();
    (is_apart && !front.trim().is_empty() && !back.trim().is_empty()).then_some(place)
}

fn first_hyphen(line: &str) -> Option<Place> {
    let (front, back) = line.split_once('-')?;
    let is_number = front.ends_with(char::is_numeric) && back.starts_with(char::is_numeric);
    let are_faces = !is_number && !front.trim().is_empty() && !back.trim().is_empty();
    are_faces.then_some(Place { range: front.len()..front.len() + 1, fit: 1.0 })
}

/// Between Latin letters and others: `owl 猫头鹰`, `owl n. 猫头鹰`, `сова-owl`.
fn change_of_script(line: &str) -> Option<Place> {
    let is_latin = |c: char| Script::of(c) == Some(Script::Latin);
    let letters = || line.char_indices().filter(|(_, c)| c.is_alphabetic());
    let starts_latin = is_latin(letters().next()?.1);
    let (change, letter) = letters().find(|&(_, c)| is_latin(c) != starts_latin)?;

    // A few letters of the first script may come again, as in `n. 猫 v. 抓`, but no example.
    let words = line[change..].split(|c: char| !c.is_alphabetic() || is_latin(c) != starts_latin);
    if words
        .map(|word| word.chars().count())
        .any(|letters| letters > if starts_latin { 4 } else { 0 })
    {
        return None;
    }
    let front = line[..change].trim_end_matches(|c: char| !c.is_alphabetic());
    let gap = &line[front.len()..change];
    let range = match gap.rfind(char::is_whitespace) {
        _ if starts_latin && gap.starts_with('.') && ends_with_a_part_of_speech(front) => {
            let end = front.rfind(' ')?;
            end..end
        }
        Some(space) => front.len() + space..front.len() + space,
        None if gap == "-" => front.len()..change,
        None if gap.is_empty() && front.len() >= 3 && Script::of(letter) == Some(Script::Han) => {
            change..change
        }
        None => return None,
    };
    Some(Place { range, fit: 1.0 })
}

fn ends_with_a_part_of_speech(front: &str) -> bool {
    let last = front.rsplit([' ', '.', '/', '&']).next().unwrap_or(front);
    ["n", "v", "vt", "vi", "a", "ad", "adj", "adv", "prep", "conj", "pron", "num"].contains(&last)
}

/// A face that someone put in quotes, as a whole.
pub(super) fn unquoted(cell: &str) -> &str {
    let inside = cell.trim().strip_prefix('"').and_then(|cell| cell.strip_suffix('"'));
    inside.filter(|inside| !inside.contains('"')).unwrap_or(cell)
}
