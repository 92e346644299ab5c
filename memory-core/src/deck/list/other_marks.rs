//! A line that lacks the mark of its neighbours, and has another.

use std::collections::BTreeMap;
use std::prelude::rust_2024::*;

use unicode_width::UnicodeWidthStr;

use super::Cut;
use super::lines::is_nested;

/// The other ways to cut a line of one list.
pub(super) struct OtherMarks {
    own: Cut,
    /// Where the backs start, in a list that is lined up with spaces.
    aligned_at: Option<usize>,
    /// The surest first, each with whether a title might have it too.
    cuts: Vec<(Cut, bool)>,
}

pub(super) struct Recut<'a> {
    pub cells: [&'a str; 2],
    /// As `Topic: animals` does.
    pub looks_like_a_title: bool,
}

impl OtherMarks {
    pub fn of(sample: &str, own: &Cut) -> Self {
        let marks = |marks: &str| Cut::Marks(marks.to_owned());
        let cuts = vec![
            (marks("\t"), false),
            (Cut::Arrow, false),
            (marks("="), false),
            (marks("|"), false),
            (marks("::"), false),
            (Cut::Dash, true),
            (marks(":"), true),
            (Cut::Spaces, true),
            (Cut::Script, true),
        ];
        let aligned_at = (*own == Cut::Spaces).then(|| usual_start_of_backs(sample)).flatten();
        Self { own: own.clone(), aligned_at, cuts }
    }

    /// `typed` is the line with its bullet, and `line` is without.
    pub fn cut<'a>(&self, typed: &str, line: &'a str) -> Option<Recut<'a>> {
        if is_nested(typed) {
            return None;
        }
        if let Some(cells) = self.where_aligned(typed, line) {
            return Some(Recut { cells, looks_like_a_title: false });
        }
        let at_a_mark = |(cut, looks_like_a_title): &(Cut, bool)| {
            let place = cut.place(line).filter(|place| place.fit >= 0.9)?;
            Some(Recut { cells: place.sides(line), looks_like_a_title: *looks_like_a_title })
        };
        let bare = || Some(Recut { cells: self.at_a_bare_mark(line)?, looks_like_a_title: true });
        self.cuts.iter().find_map(at_a_mark).or_else(bare)
    }

    /// A front that fills its column leaves room for one space only.
    fn where_aligned<'a>(&self, typed: &str, line: &'a str) -> Option<[&'a str; 2]> {
        let bullet =
            typed.trim_end().strip_suffix(line.trim_end()).map_or(0, UnicodeWidthStr::width);
        let column = self.aligned_at?.checked_sub(bullet)?;
        let mut spaces = line.trim_end().match_indices(' ').map(|(at, _)| at).take(16);
        let at = spaces.find(|&at| line[..=at].width() >= column)?;
        // A longer one pushes its back further right, and then any later space could be meant.
        let is_sure = line[..=at].width() == column || !line[at + 1..].trim_end().contains(' ');
        is_sure.then(|| [&line[..at], &line[at + 1..]])
    }

    /// The one comma or semicolon with no space after it, or in a list of dashes the one hyphen.
    fn at_a_bare_mark<'a>(&self, line: &'a str) -> Option<[&'a str; 2]> {
        let marks = if self.own == Cut::Dash { &[';', ',', '-'][..] } else { &[';', ','][..] };
        marks.iter().find_map(|&mark| {
            let (front, back) = line.split_once(mark)?;
            let is_word = |face: &str| face.chars().filter(|c| c.is_alphabetic()).count() >= 3;
            let is_bare = back.starts_with(char::is_alphabetic) && !back.contains(mark);
            (is_bare && is_word(front) && is_word(back)).then_some([front, back])
        })
    }
}

fn usual_start_of_backs(sample: &str) -> Option<usize> {
    let mut counts = BTreeMap::<usize, usize>::new();
    for line in sample.lines() {
        if let Some(place) = Cut::Spaces.place(line) {
            let [_, back] = place.sides(line);
            *counts.entry(line[..line.len() - back.len()].width()).or_default() += 1;
        }
    }
    let lines: usize = counts.values().sum();
    counts.into_iter().find(|&(_, count)| 2 * count > lines).map(|(start, _)| start)
}
