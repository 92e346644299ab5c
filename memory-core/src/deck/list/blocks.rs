//! Lists in which a pair takes several lines: a word, and its meaning below it.

use std::collections::{BTreeMap, HashMap};
use std::prelude::rust_2024::*;

use super::lines::is_comment;
use super::{Bullets, inline};
use crate::deck::notice::Notices;
use crate::deck::script::Script;
use crate::deck::source::{Head, Table};
use crate::deck::{DeckError, Notice, names};
use crate::text::excerpt;

const MOST_COLUMNS: usize = 32;

/// How the first line of a block is known.
#[derive(Clone, Debug, PartialEq)]
pub(super) enum Start {
    /// It starts with this label, such as `Q:`.
    Label(String),
    /// It is a Markdown heading of this level.
    Heading(usize),
    /// The lines below it are indented.
    Margin,
    /// A blank line stands above it.
    Gap,
    /// It is in this script, and the line below it is not.
    Script(Script),
    /// It is every other line.
    Turn,
}

/// A line without its marks.
struct Line {
    number: usize,
    label: Option<String>,
    text: String,
}

/// The start that gives the most blocks which look like pairs, if nearly all of them do.
pub(super) fn likeliest(sample: &str) -> Option<Start> {
    let lines = || sample.lines().filter(|line| !line.trim().is_empty());
    let labels = lines().filter_map(|line| Line::new(0, line).label);
    let repeated = labels
        .clone()
        .take(8)
        .find(|label| labels.clone().filter(|other| other == label).nth(1).is_some());
    let script = lines().find(|line| !is_comment(line)).and_then(Script::of_text);

    let mut starts: Vec<Start> = (1..=4).map(Start::Heading).collect();
    starts.push(Start::Margin);
    starts.push(Start::Gap);
    starts.extend(repeated.map(Start::Label));
    starts.extend(script.map(Start::Script));
    let count_pairs = |start: &Start| {
        let mut sizes = BTreeMap::<usize, usize>::new();
        let (mut pairs, mut blocks) = (0, 0);
        for block in blocks_of(sample, start).filter_map(Result::ok) {
            blocks += 1;
            pairs += usize::from(is_a_pair(&block));
            *sizes.entry(block.len()).or_default() += 1;
        }
        // A list of one column may have gaps and other scripts too, but not so regularly.
        let is_regular = !matches!(start, Start::Gap | Start::Script(_))
            || sizes.values().any(|&count| 2 * count > blocks);
        if pairs >= 3 && 5 * pairs >= 4 * blocks && is_regular { pairs } else { 0 }
    };
    let counted = starts.into_iter().map(|start| (count_pairs(&start), start));
    counted
        .rev()
        .max_by_key(|(pairs, _)| *pairs)
        .filter(|(pairs, _)| *pairs > 0)
        .map(|(_, start)| start)
}

/// More than two lines may be a group of words, unless the second is plainly unlike the first.
fn is_a_pair(block: &[Line]) -> bool {
    let [first, second, rest @ ..] = block else { return false };
    let is_unlike = second.label.is_some()
        || second.text.split(' ').count() >= first.text.split(' ').count() + 3
        || Script::of_text(&first.text) != Script::of_text(&second.text);
    !names::is_title(&first.text) && (rest.is_empty() || is_unlike)
}

/// A row for each block. Lines with the same label share a column, which is called so.
pub(super) fn table(text: &str, start: &Start, notices: &mut Notices) -> Result<Table, DeckError> {
    let mut table = Table::default();
    let mut columns = HashMap::<Result<String, usize>, usize>::new();
    let mut names = Vec::new();
    for block in blocks_of(text, start) {
        let block = match block {
            Ok(block) => block,
            Err((line, text)) => {
                notices.add(Notice::Comment { line, text: excerpt(text) });
                continue;
            }
        };
        let line = block[0].number;
        let mut cells = BTreeMap::<usize, String>::new();
        for (place, Line { number, label, text }) in block.into_iter().enumerate() {
            let key = label.clone().ok_or(place);
            if !columns.contains_key(&key) && names.len() < MOST_COLUMNS {
                columns.insert(key.clone(), names.len());
                names.push(label.unwrap_or_default());
            }
            let shown = inline::shown(&text);
            if let Some(flaw) = shown.flaw {
                notices.add(Notice::Flawed { line: number, text: excerpt(&shown.text), flaw });
            }
            let column = columns.get(&key).copied().unwrap_or(MOST_COLUMNS);
            cells.entry(column).or_default().extend([shown.text.as_str(), " "]);
        }
        for (column, cell) in cells {
            table.rows.add_cell(line, column, &cell)?;
        }
    }
    table.head = Head::Names(names);
    Ok(table)
}

/// The blocks, none of them empty. An error is a comment, or a line that belongs to no block.
fn blocks_of<'a>(
    text: &'a str,
    start: &'a Start,
) -> impl Iterator<Item = Result<Vec<Line>, (usize, &'a str)>> {
    let mut lines = text.lines().zip(1..).peekable();
    let is_filler = |line: &str| matches!(line.trim(), "" | "?" | "??");
    std::iter::from_fn(move || {
        let (first, number) = lines.find(|(line, _)| !is_filler(line))?;
        if !start.begins(first, true) {
            return Some(Err((number, first)));
        }
        let mut block = vec![Line::new(number, first)];
        let mut is_after_gap = false;
        while let Some(&(line, number)) = lines.peek() {
            let is_full = block.len() >= if *start == Start::Turn { 2 } else { 2 * MOST_COLUMNS };
            if !is_filler(line) {
                if is_full
                    || is_comment(line)
                    || start.begins(line, is_after_gap) && *start != Start::Turn
                {
                    break;
                }
                block.push(Line::new(number, line));
            }
            is_after_gap = line.trim().is_empty();
            lines.next();
        }
        Some(Ok(block))
    })
}

impl Start {
    fn begins(&self, line: &str, is_after_gap: bool) -> bool {
        let level = line.len() - line.trim_start_matches('#').len();
        match self {
            Self::Heading(own) => level == *own && line[level..].starts_with(' '),
            _ if is_comment(line) => false,
            Self::Label(label) => Line::new(0, line).label.as_ref() == Some(label),
            Self::Margin => !line.starts_with([' ', '\t', ':']),
            Self::Gap | Self::Turn => is_after_gap,
            Self::Script(script) => Script::of_text(line) == Some(*script),
        }
    }
}

impl Line {
    fn new(number: usize, line: &str) -> Self {
        let line = line.trim_start().trim_start_matches('#').trim_start();
        let line = Bullets::ANY.strip(line.strip_prefix(": ").unwrap_or(line));
        match labelled(line) {
            Some((label, text)) => {
                Self { number, label: Some(label.to_owned()), text: text.to_owned() }
            }
            None => Self { number, label: None, text: line.to_owned() },
        }
    }
}

/// The two parts of `Meaning: owl`, `**Meaning:** owl` and `Q: owl`.
fn labelled(line: &str) -> Option<(&str, &str)> {
    let (label, text) = line.split_once([':', '：'])?;
    let stars = label.len() - label.trim_start_matches('*').len();
    let text = if label.ends_with('*') { text } else { text.strip_prefix(&label[..stars])? };
    let label = label.trim_matches(['*', ' ']);
    let is_known = || names::Name::of(label).is_some_and(|name| name.fit >= 0.85);
    (matches!(label, "Q" | "A" | "F") || is_known()).then_some((label, text.trim()))
}
