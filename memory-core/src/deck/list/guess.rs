//! One scored choice among the ways to cut a list. Of those that split most lines, the best wins.

use std::borrow::Cow;
use std::collections::HashSet;
use std::prelude::rust_2024::*;

use super::candidates::{self, Candidate};
use super::lines::is_comment;
use super::other_marks::OtherMarks;
use super::{Bullets, Cut, blocks};
use crate::deck::notice::Notices;
use crate::deck::{Notice, Separator};

/// A longer list is judged by so many stretches, spread over it, of so many bytes.
const STRETCHES: usize = 8;
const STRETCH: usize = 8 << 10;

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

pub(super) fn best_cut(sample: &str, is_anki: bool, notices: &mut Notices) -> Cut {
    let (likely, unlikely): (Vec<_>, Vec<_>) =
        candidates::scored(sample, is_anki).into_iter().partition(Candidate::is_likely);
    // The commas in definitions may split many lines, though the faces are on lines of their own.
    let is_weak = |best: &Candidate| {
        matches!(best.cut, Cut::At(',' | ';') | Cut::Script) && best.splits < 0.8
    };
    if !is_anki && likely.first().is_none_or(is_weak) && blocks::likeliest(sample).is_some() {
        notices.add(Notice::OtherSeparator { separator: Separator(Cut::Nowhere) });
        return Cut::Lines;
    }
    if let Some((best, others)) = likely.split_first() {
        let is_rival = |other: &&Candidate| {
            let is_a_mark =
                matches!(other.cut, Cut::At(_) | Cut::Marks(_) | Cut::Dash | Cut::Arrow);
            let is_the_same = matches!((&best.cut, &other.cut), (Cut::At(at), Cut::Marks(marks)) if marks.contains(*at));
            other.splits >= 0.6 * best.splits && is_a_mark && !is_the_same
        };
        if let Some(other) = others.iter().find(is_rival) {
            notices.add(Notice::OtherSeparator { separator: Separator(other.cut.clone()) });
        } else if matches!(best.cut, Cut::Brackets | Cut::Hyphen) {
            notices.add(Notice::OtherSeparator { separator: Separator(Cut::Nowhere) });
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
    if let Some(cut) = separator.clone().filter(|cut| !is_anki && will_do(cut, sample)) {
        notices.add(Notice::OtherSeparator { separator: Separator(Cut::Nowhere) });
        return cut;
    }
    if !is_anki && !sample.contains("{{c") {
        notices.add(Notice::OneColumn { separator: separator.map(Separator) });
    }
    // One column may stand beside empty ones.
    let beside = |&at: &char| is_in_most(&|line| line.starts_with(at) || line.ends_with(at));
    ['\t', ';', ','].into_iter().find(beside).map_or(Cut::Nowhere, Cut::At)
}

/// Whether a cut that is unlikely by itself is right all the same: nearly all other lines have
/// another mark, or it is a space between two languages.
fn will_do(cut: &Cut, sample: &str) -> bool {
    let lines = sample.lines().filter(|line| !line.trim().is_empty() && !is_comment(line));
    let lines: Vec<&str> = lines.map(|line| Bullets::ANY.strip(line).trim()).collect();
    let is_most = |count: usize| lines.len() >= 3 && 5 * count >= 4 * lines.len();
    if *cut != Cut::At(' ') {
        let other_marks = OtherMarks::of(sample, cut);
        return is_most(lines.iter().filter(|line| other_marks.cut(line, line).is_some()).count());
    }

    let halves = lines
        .iter()
        .filter_map(|line| line.split_once(' '))
        .filter(|(_, back)| !back.contains(' '));
    let halves: Vec<[&str; 2]> = halves.map(Into::into).collect();
    let is_one_sided = |is_like: fn(&str) -> bool, share: usize| {
        let [fronts, backs] =
            [0, 1].map(|side| halves.iter().filter(|halves| is_like(halves[side])).count());
        fronts.min(backs) == 0 && fronts.max(backs) >= (halves.len() / share).max(3)
    };
    let are_backs_capitals = halves.iter().all(|[front, _]| !front.starts_with(char::is_uppercase))
        && is_one_sided(|half| half.starts_with(char::is_uppercase), 2);
    let fronts: HashSet<&str> = halves.iter().map(|[front, _]| *front).collect();
    is_most(fronts.len())
        && lines.len() >= 5
        && 2 * fronts.iter().filter(|front| is_an_article(front)).count() < fronts.len()
        && (are_backs_capitals || is_one_sided(|half| !half.is_ascii(), 8))
}

fn is_an_article(word: &str) -> bool {
    "der die das ein eine mein le la les un une el los las il lo the a an to en et ett de het"
        .split(' ')
        .any(|article| article == word)
}
