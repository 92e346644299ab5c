//! The ways to cut a list, each with its score.
//!
//! A cut scores each line from 0 to 1, by how much the place where it cuts looks like a separator.

use std::borrow::Cow;
use std::collections::{BTreeMap, HashSet};
use std::prelude::rust_2024::*;

use super::cut::Place;
use super::lines::{is_comment, is_nested};
use super::records::{Record, Records};
use super::{Bullets, Cut};
use crate::deck::names::{self, Name};

/// These are parts of words and sentences, and so is one of the symbols alone.
const PUNCTUATION: &str = "-'’`´.,;!?¿¡_…·。、，！？";
const SYMBOLS: [&str; 5] = ["&", "%", "$", "€", "°"];
const BRACKETS: &str = "\"“”„«»‘()[]{}（）「」";

pub(super) struct Candidate {
    pub cut: Cut,
    /// The share of the lines that it splits.
    pub splits: f64,
    pub score: f64,
}

impl Candidate {
    pub fn is_likely(&self) -> bool {
        match &self.cut {
            // Nobody types a tab by chance, and Quizlet's definitions run over several lines.
            Cut::At('\t') => self.splits >= 0.2,
            // One column of sums, such as `3 + 4`, is no list of pairs.
            cut if !matches!(cut, Cut::At(_)) && self.score <= 0.6 * trust(cut) * self.splits => {
                false
            }
            Cut::Script => self.splits > 0.5,
            cut if trust(cut) < 0.7 => self.splits >= 0.8,
            _ => self.splits > 0.5,
        }
    }
}

/// How likely a cut is meant where it splits a line: a face holds a colon sooner than a tab.
fn trust(cut: &Cut) -> f64 {
    match cut {
        Cut::At('\t') => 1.0,
        Cut::At(';') => 0.98,
        Cut::At(_) => 0.95,
        Cut::Arrow => 0.87,
        Cut::Marks(marks) if marks == "|" => 0.86,
        Cut::Marks(marks) if marks == "=" => 0.84,
        Cut::Dash => 0.82,
        Cut::Marks(marks) if marks == ":" => 0.76,
        Cut::Marks(marks) if marks.chars().count() > 1 => 0.85,
        Cut::Bold => 0.74,
        Cut::Spaces => 0.7,
        Cut::Marks(_) => 0.68,
        Cut::Pronunciation => 0.69,
        Cut::Brackets => 0.55,
        Cut::Script | Cut::Lines | Cut::Nowhere => 0.5,
        Cut::Hyphen => 0.49,
    }
}

/// Every cut with its score, the best first.
pub(super) fn scored<'a>(sample: &'a str, is_anki: bool) -> Vec<Candidate> {
    // Titles, comments and padding say nothing for any cut.
    let counts = |line: &str| {
        let is_padding = line.chars().all(|c| c.is_whitespace() || ",;".contains(c));
        !(is_padding || is_comment(line) || (is_anki && line.starts_with('#')))
    };
    let is_indented = |line: &str| line.starts_with("  ") || is_nested(line);
    let counted = || sample.lines().filter(|line| counts(line));
    let has_margin = 4 * counted().filter(|line| !is_indented(line)).count() >= counted().count();
    let rate = |cut: Cut, fits: Vec<(Option<f64>, &str)>| {
        let is_aside = |line: &str| names::is_title(line) || (has_margin && is_indented(line));
        let fits = || fits.iter().filter(|(fit, line)| fit.is_some() || !is_aside(line));
        let lines = fits().count().max(1) as f64;
        let splits = fits().filter_map(|fit| fit.0).count() as f64 / lines;
        let score = trust(&cut) * fits().filter_map(|fit| fit.0).sum::<f64>() / lines;
        Candidate { cut, splits, score }
    };
    let mut all = Vec::new();
    for at in ['\t', ';', ',', '|'] {
        let records = Records::new(sample, at, is_anki).filter(|record| counts(record.text));
        let mut records = records.peekable();
        let has_header = records.peek().is_some_and(names_columns);
        let fit =
            |record: &Record<'_>| csv_fit(at, record).map(|fit| if has_header { 1.0 } else { fit });
        let mut candidate =
            rate(Cut::At(at), records.map(|record| (fit(&record), record.text)).collect());
        candidate.score *= if has_header { 1.1 } else { 1.0 };
        all.push(candidate);
    }
    let typed: Vec<&str> = sample.lines().filter(|line| counts(line) && !is_anki).collect();
    let lines: Vec<&str> = typed.iter().map(|line| Bullets::ANY.strip(line)).collect();
    let cuts = [Cut::Arrow, Cut::Dash, Cut::Bold, Cut::Spaces, Cut::Pronunciation, Cut::Script];
    // A few words may all have a hyphen or a remark by chance.
    let faint = [Cut::Brackets, Cut::Hyphen].into_iter().filter(|_| lines.len() >= 5);
    for cut in cuts.into_iter().chain(faint).chain(marks_in(&lines).into_iter().map(Cut::Marks)) {
        let places: Vec<Option<Place>> = lines.iter().map(|line| cut.place(line)).collect();
        let doubt = if cuts_off_labels(&cut, &lines, &places) && !cut.makes_columns(sample) {
            0.5
        } else {
            1.0
        };
        let fit = |(place, line): (Option<Place>, &&'a str)| {
            let has_tab = line.trim().contains('\t');
            (place.map(|place| place.fit * doubt * if has_tab { 0.8 } else { 1.0 }), *line)
        };
        all.push(rate(cut, places.into_iter().zip(&typed).map(fit).collect()));
    }
    all.sort_by(|a, b| b.score.total_cmp(&a.score));
    all
}

/// Whether the same few words stand on one side of the places, as in `Meaning: owl` or `owl (noun)`.
fn cuts_off_labels(cut: &Cut, lines: &[&str], places: &[Option<Place>]) -> bool {
    let sides =
        || lines.iter().zip(places).filter_map(|(line, place)| Some(place.as_ref()?.sides(line)));
    let [fronts, backs] =
        [0, 1].map(|side| sides().map(|sides| sides[side]).collect::<HashSet<_>>().len());
    let count = sides().count();
    match cut {
        Cut::Brackets | Cut::Hyphen => 3 * fronts.min(backs) <= 2 * count,
        _ => count >= 3 && 3 * fronts <= count && fronts < backs,
    }
}

/// A header such as `Front,Back` settles what the separator is, whatever the cells below it hold.
fn names_columns(record: &Record<'_>) -> bool {
    let is_a_name =
        |cell: &&Cow<'_, str>| Name::of(cell.trim()).is_some_and(|name| name.fit >= 0.85);
    let is_split_whole = !record.cells.iter().any(|cell| cell.contains(['\t', ';']));
    is_split_whole && record.cells.iter().take(32).filter(is_a_name).count() >= 2
}

fn csv_fit(at: char, Record { cells, has_stray_quote, text, .. }: &Record<'_>) -> Option<f64> {
    // Two faces beside a pipe, and a row with pipes all round, were typed.
    if at == '|' && (cells.len() < 3 || text.trim_start().starts_with('|') || text.contains("**")) {
        return None;
    }
    let mut filled = cells.iter().map(|cell| cell.trim()).filter(|cell| !cell.is_empty());
    let (first, second, third) = (filled.next()?, filled.next()?, filled.next());
    if !has_stray_quote && text.starts_with('"') && text.contains(&format!("\"{at}\"")) {
        return Some(1.0);
    }
    // Programs write no space after a separator, and people always do after a comma.
    let is_prose = matches!(at, ',' | ';') && cells[1..].iter().all(|cell| cell.starts_with(' '));
    let is_in_number = at == ','
        && cells.windows(2).all(|pair| {
            pair[0].ends_with(|c: char| c.is_ascii_digit())
                && pair[1].starts_with(|c: char| c.is_ascii_digit())
        });
    let is_bullet = third.is_none() && Bullets::ANY.strip(&format!("{first} x")) == "x";
    let pads_a_mark = at == '\t'
        && third.is_none()
        && ["- ", "– ", "— ", "= ", ": ", "-> ", "=> ", "→ "]
            .iter()
            .any(|mark| second.starts_with(mark));
    let leaves_a_surer_one = cells.iter().any(|cell| {
        let has_semicolon = cell.split(';').skip(1).any(|after| !after.starts_with(' '));
        (at != '\t' && cell.trim().contains('\t')) || (at == ',' && has_semicolon)
    });
    let doubts = [
        (is_prose, 0.65),
        (is_in_number, 0.92),
        (is_bullet || pads_a_mark, 0.5),
        (leaves_a_surer_one, 0.5),
        (*has_stray_quote, 0.4),
    ];
    Some(doubts.iter().filter(|doubt| doubt.0).map(|doubt| doubt.1).product())
}

/// The usual marks, and the runs of marks that are on most lines, such as `+++`.
fn marks_in(lines: &[&str]) -> Vec<String> {
    let is_mark = |c: char| {
        let is_symbol = c.is_ascii_punctuation()
            || matches!(c, '\u{a1}'..='\u{bf}' | '\u{2010}'..='\u{22ff}' | '\u{3001}'..='\u{3003}' | '\u{ff01}'..='\u{ff5e}');
        is_symbol && !c.is_alphanumeric() && !BRACKETS.contains(c)
    };
    let mut counts = BTreeMap::<String, usize>::new();
    for line in lines {
        for run in line.trim().split(|c| !is_mark(c)).take(200).filter(|run| !run.is_empty()) {
            let mut marks: Vec<char> = run.chars().take(12).collect();
            if marks.iter().all(|&mark| mark == marks[0]) {
                marks.truncate(2);
            }
            *counts.entry(marks.into_iter().collect()).or_default() += 1;
        }
    }
    let is_punctuation =
        |run: &str| run != ".." && run != "，" && run.chars().all(|c| PUNCTUATION.contains(c));
    // Emphasis stands around a face, and the rest have cuts of their own.
    let is_other = |run: &str| {
        !["**", "–", "—", "->", "=>", "→", "："].contains(&run)
            && ![":*", "</", "/>"].iter().any(|part| run.contains(part))
    };
    let mut runs: Vec<_> = counts
        .into_iter()
        .filter(|(run, _)| {
            !is_punctuation(run) && !SYMBOLS.contains(&run.as_str()) && is_other(run)
        })
        .collect();
    runs.sort_by_key(|&(_, count)| usize::MAX - count);
    let mut marks: Vec<String> = ["=", ":", "|"].map(String::from).into();
    for (run, _) in runs.into_iter().take(3) {
        if !marks.contains(&run) {
            marks.push(run);
        }
    }
    marks
}
