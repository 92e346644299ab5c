//! One scored choice among the ways to cut a list.
//!
//! A cut scores each line from 0 to 1, by how much the place where it cuts looks like a separator.
//! Of the cuts that split most lines, the highest mean wins.

use std::borrow::Cow;
use std::collections::BTreeMap;
use std::prelude::rust_2024::*;

use super::lines::is_comment;
use super::records::{Record, Records};
use super::{Bullets, Cut};
use crate::deck::notice::Notices;
use crate::deck::{Notice, Separator, names};

/// A longer list is judged by so many stretches, spread over it, of so many bytes.
const STRETCHES: usize = 8;
const STRETCH: usize = 8 << 10;

/// These are parts of words and sentences, and so is one of the symbols alone.
const PUNCTUATION: &str = "-'’`´.,;!?¿¡_…·。、，！？";
const SYMBOLS: [&str; 6] = ["&", "@", "%", "$", "€", "°"];
const BRACKETS: &str = "\"“”„«»‘()[]{}（）「」";

pub(super) fn sample(text: &str) -> Cow<'_, str> {
    let text = text.trim_start_matches('\n');
    if text.len() <= STRETCHES * STRETCH {
        return text.into();
    }
    let stretch = |index: usize| {
        let start = index * (text.len() / STRETCHES);
        let stretch = String::from_utf8_lossy(&text.as_bytes()[start..start + STRETCH]);
        let lines =
            if index == 0 { &stretch } else { stretch.split_once('\n').map_or("", |cut| cut.1) };
        format!("{}\n", lines.rsplit_once('\n').map_or(lines, |cut| cut.0))
    };
    (0..STRETCHES).map(stretch).collect()
}

pub(super) struct Candidate {
    pub cut: Cut,
    /// The share of the lines that it splits.
    pub splits: f64,
    pub score: f64,
}

impl Candidate {
    fn is_likely(&self) -> bool {
        match &self.cut {
            // Nobody types a tab by chance, and Quizlet's definitions run over several lines.
            Cut::At('\t') => self.splits >= 0.2,
            // One column of sums, such as `3 + 4`, is no list of pairs.
            cut if !matches!(cut, Cut::At(_)) && self.score <= 0.6 * trust(cut) * self.splits => {
                false
            }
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
        Cut::Spaces => 0.7,
        Cut::Marks(_) => 0.68,
        Cut::Script | Cut::Nowhere => 0.5,
    }
}

pub(super) fn best_cut(sample: &str, is_anki: bool, notices: &mut Notices) -> Cut {
    let (likely, unlikely): (Vec<_>, Vec<_>) =
        candidates(sample, is_anki).into_iter().partition(Candidate::is_likely);
    if let Some((best, others)) = likely.split_first() {
        let is_rival = |other: &&Candidate| {
            other.splits >= 0.6 * best.splits && !matches!(other.cut, Cut::Script | Cut::Spaces)
        };
        if let Some(other) = others.iter().find(is_rival) {
            notices.add(Notice::OtherSeparator { separator: Separator(other.cut.clone()) });
        }
        return best.cut.clone();
    }
    let lines = || sample.lines().filter(|line| !line.trim().is_empty());
    let is_in_most = |is_like: &dyn Fn(&str) -> bool| {
        2 * lines().filter(|line| is_like(line)).count() > lines().count()
    };
    let separator = match unlikely.into_iter().find(|candidate| candidate.splits > 0.25) {
        Some(candidate) => Some(candidate.cut),
        None => [' ', '-']
            .into_iter()
            .find(|&at| is_in_most(&|line| line.trim().split(at).count() == 2))
            .map(Cut::At),
    };
    if !is_anki && !sample.contains("{{c") {
        notices.add(Notice::OneColumn { separator: separator.map(Separator) });
    }
    // One column may stand beside empty ones.
    let beside = |&at: &char| is_in_most(&|line| line.starts_with(at) || line.ends_with(at));
    ['\t', ';', ','].into_iter().find(beside).map_or(Cut::Nowhere, Cut::At)
}

/// Every cut with its score, the best first.
pub(super) fn candidates(sample: &str, is_anki: bool) -> Vec<Candidate> {
    // Titles, comments and padding say nothing for any cut.
    let counts = |line: &str| {
        let is_padding = line.chars().all(|c| c.is_whitespace() || ",;".contains(c));
        !(is_padding || is_comment(line) || (is_anki && line.starts_with('#')))
    };
    let rate = |cut: Cut, fits: Vec<(Option<f64>, &str)>| {
        let fits = || fits.iter().filter(|(fit, line)| fit.is_some() || !names::is_title(line));
        let lines = fits().count().max(1) as f64;
        let splits = fits().filter_map(|fit| fit.0).count() as f64 / lines;
        let score = trust(&cut) * fits().filter_map(|fit| fit.0).sum::<f64>() / lines;
        Candidate { cut, splits, score }
    };
    let mut all = Vec::new();
    for at in ['\t', ';', ','] {
        let records = Records::new(sample, at, is_anki).filter(|record| counts(record.text));
        let fits = records.map(|record| (csv_fit(at, &record), record.text));
        all.push(rate(Cut::At(at), fits.collect()));
    }
    let lines: Vec<&str> =
        sample.lines().filter(|line| counts(line)).map(|line| Bullets::ANY.strip(line)).collect();
    let typed = [Cut::Arrow, Cut::Dash, Cut::Spaces, Cut::Script].into_iter();
    for cut in typed.chain(marks_in(&lines).into_iter().map(Cut::Marks)).filter(|_| !is_anki) {
        let fit = |line: &str| {
            Some(cut.place(line)?.fit * if line.trim().contains('\t') { 0.8 } else { 1.0 })
        };
        all.push(rate(cut.clone(), lines.iter().map(|&line| (fit(line), line)).collect()));
    }
    all.sort_by(|a, b| b.score.total_cmp(&a.score));
    all
}

fn csv_fit(at: char, Record { cells, has_stray_quote, .. }: &Record<'_>) -> Option<f64> {
    let mut filled = cells.iter().map(|cell| cell.trim()).filter(|cell| !cell.is_empty());
    let (first, second, third) = (filled.next()?, filled.next()?, filled.next());
    // Programs write no space after a separator, and people always do after a comma.
    let is_prose = at != '\t' && cells[1..].iter().all(|cell| cell.starts_with(' '));
    let is_in_number = at == ','
        && cells.windows(2).all(|pair| {
            pair[0].ends_with(|c: char| c.is_ascii_digit())
                && pair[1].starts_with(|c: char| c.is_ascii_digit())
        });
    let is_bullet = third.is_none() && Bullets::ANY.strip(&format!("{first} x")) == "x";
    let pads_a_mark =
        at == '\t' && third.is_none() && (second.starts_with("- ") || second.starts_with("= "));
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
    let is_other =
        |run: &str| !["**", "–", "—", "->", "=>", "→", "："].contains(&run) && !run.contains(":*");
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
