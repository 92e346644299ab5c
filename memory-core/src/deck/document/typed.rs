//! The typed lines of a document, with what their formatting says about them.

use std::prelude::rust_2024::*;

use crate::deck::blocks::Line;
use crate::deck::list::{self, Cut};
use crate::deck::notice::Notices;
use crate::deck::rows::Rows;
use crate::deck::{Deck, DeckError, Notice, Options, Separator, Source};
use crate::text::excerpt;

/// A word of nothing but these stands between two faces.
const MARKS: &str = "-–—―−=<>→⇒↔⟶➔➡:|";
/// A line is judged by so many words.
const MOST_WORDS: usize = 64;

/// How many places in `text` look like a separator. A bullet at its start is none.
pub(super) fn marks_in(text: &str) -> usize {
    let words = || text.split_whitespace().take(MOST_WORDS);
    let marks = words().zip(words().skip(1)).filter(|&(word, next)| {
        is_a_mark(next) || (word.ends_with([':', '：']) && !is_a_mark(word))
    });
    marks.count().max(usize::from(text.contains('\t')))
}

pub(super) fn has_a_mark(text: &str) -> bool {
    marks_in(text) > 0
}

/// Whether a mark, or the end of its bold start, could part two faces.
pub(super) fn is_parted(line: &Line) -> bool {
    line.bold_words.is_some() || has_a_mark(line.text())
}

/// The `lines` come in order, each with its number.
pub(super) fn read(
    mut lines: Vec<(usize, Line)>,
    options: &Options,
    mut notices: Notices,
) -> Result<Source, DeckError> {
    // They may be as long as a list in a text file.
    if lines.iter().map(|(_, line)| line.text().len()).sum::<usize>() > Deck::MAX_BYTES {
        return Err(DeckError::TooMuchContent);
    }
    let is_bold_rare = share(&lines, |line| line.is_bold) <= 0.25;
    if is_bold_rare && options.header != Some(false) {
        drop_bold_titles(&mut lines, &mut notices);
    }
    let odd_lines = odd_lines(&lines, is_bold_rare);

    // The bold text is gone from the rows, so a tab stands in for its end.
    let [bold, tab] = [Cut::Bold, Cut::At('\t')].map(|cut| Some(Separator(cut)));
    let mut options = options.clone();
    let is_guessed = options.separator.is_none() && is_parted_by_bold(&lines);
    let cuts_after_bold = is_guessed || options.separator == bold;
    if options.separator == bold {
        options.separator.clone_from(&tab);
    }
    let rows = rows_of(lines, cuts_after_bold)?;
    let mut source = list::read_lines(&rows.into(), &options, notices)?;
    if cuts_after_bold && source.reading.separator == tab {
        source.reading.separator = bold;
    }

    if let [table] = &mut source.tables[..] {
        table.is_typed = true;
        table.odd_lines.extend(odd_lines);
        table.odd_lines.sort_unstable();
    }
    Ok(source)
}

fn share(lines: &[(usize, Line)], is_like: impl Fn(&Line) -> bool) -> f64 {
    lines.iter().filter(|(_, line)| is_like(line)).count() as f64 / lines.len().max(1) as f64
}

/// Few people use the styles for headings. With tabs, a bold line may name the columns.
fn drop_bold_titles(lines: &mut Vec<(usize, Line)>, notices: &mut Notices) {
    // Where a pair takes several lines, a bold one is its front.
    let are_pairs_lines = share(lines, is_parted) > 0.5;
    lines.retain(|(number, line)| {
        let text = line.text();
        let is_title = are_pairs_lines && line.is_bold && !line.is_item && !text.contains('\t');
        if is_title {
            let has_two_faces = has_a_mark(text);
            notices.add(Notice::Title { line: *number, text: excerpt(text), has_two_faces });
        }
        !is_title
    });
}

/// The lines that are set like a title: in bold, or with no number above lines that have one.
fn odd_lines(lines: &[(usize, Line)], is_bold_rare: bool) -> Vec<usize> {
    let are_items_usual = share(lines, |line| line.is_item) >= 0.66;
    let mut odd_lines = Vec::new();
    for (place, (number, line)) in lines.iter().enumerate() {
        let is_above_an_item = lines.get(place + 1).is_some_and(|(_, below)| below.is_item);
        let heads_items = are_items_usual && is_above_an_item && !line.is_item;
        if heads_items || (is_bold_rare && line.is_bold) {
            odd_lines.push(*number);
        }
    }
    odd_lines
}

/// Whether most lines are like "**owl** Eule", with nothing else between their faces.
fn is_parted_by_bold(lines: &[(usize, Line)]) -> bool {
    share(lines, |line| line.bold_words.is_some()) >= 0.5
        && share(lines, |line| has_a_mark(line.text())) <= 0.5
}

/// The lines as the cells of one column.
fn rows_of(lines: Vec<(usize, Line)>, cuts_after_bold: bool) -> Result<Rows, DeckError> {
    let mut rows = Rows::default();
    for (number, mut line) in lines {
        if let Some(bold_words) = line.bold_words.filter(|_| cuts_after_bold) {
            line.shown.text = with_a_tab(line.text(), bold_words.into());
        }
        rows.add_shown(number, 0, &line.shown)?;
    }
    Ok(rows)
}

/// The tab comes after so many words, in place of any mark that stands there.
fn with_a_tab(text: &str, words_before: usize) -> String {
    let mut words = text.split_whitespace().peekable();
    let mut front: Vec<&str> = words.by_ref().take(words_before).collect();
    if front.last().is_some_and(|word| is_a_mark(word)) {
        front.pop();
    }
    words.next_if(|word| is_a_mark(word));

    let back: Vec<&str> = words.collect();
    format!("{}\t{}", front.join(" ").trim_end_matches([':', '：']), back.join(" "))
}

fn is_a_mark(word: &str) -> bool {
    word.chars().all(|c| MARKS.contains(c))
}
