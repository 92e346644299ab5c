//! Lists in which a pair takes several lines: a word, and its meaning below it.

use std::collections::{BTreeMap, HashMap};
use std::prelude::rust_2024::*;

use super::lines::{is_comment, is_nested};
use super::{Bullets, inline, rhythm};
use crate::deck::layout::is_phonetic;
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
    /// It has a bullet or a number, and the lines below it have none.
    Bullet,
    /// So many blank lines stand above it.
    Gap(usize),
    /// It ends with a question mark.
    Question,
    /// It is in this script, and the line below it is not.
    Script(Script),
    /// Each block has so many lines.
    Every(usize),
}

/// What the lines of one column share: their label, or else their place in the block.
#[derive(Clone, PartialEq, Eq, Hash)]
enum ColumnKey {
    Label(String),
    Place(usize),
}

/// What the text is made of.
enum Part<'a> {
    /// It is never empty.
    Block(Vec<Line>),
    /// A comment, or a line that belongs to no block.
    Stray { line: usize, text: &'a str },
}

/// A line without its marks.
struct Line {
    number: usize,
    label: Option<String>,
    text: String,
    is_quoted: bool,
}

/// The start that gives the most blocks which look like pairs, if nearly all of them do.
pub(super) fn likeliest(sample: &str) -> Option<Start> {
    let lines = || sample.lines().filter(|line| !line.trim().is_empty());
    let labels = lines().filter_map(label_of);
    let repeated = labels
        .clone()
        .take(8)
        .find(|label| labels.clone().filter(|other| other == label).nth(1).is_some());
    let script = lines().find(|line| !is_comment(line)).and_then(Script::of_text);

    let mut starts: Vec<Start> = (1..=4).map(Start::Heading).collect();
    starts.extend([Start::Margin, Start::Bullet, Start::Gap(1), Start::Gap(2), Start::Question]);
    starts.extend(repeated.map(Start::Label));
    starts.extend(script.map(Start::Script));
    starts.extend(rhythm::of(lines().filter(|line| !is_comment(line))).map(Start::Every));
    let count_pairs = |start: &Start| {
        let mut sizes = BTreeMap::<usize, usize>::new();
        let (mut pairs, mut blocks) = (0, 0);
        for part in parts_of(sample, start) {
            let Part::Block(block) = part else { continue };
            blocks += 1;
            pairs += usize::from(is_a_pair(&block));
            *sizes.entry(block.len()).or_default() += 1;
        }
        // A list of one column may have gaps and other scripts too, but not so regularly.
        let is_regular = !matches!(start, Start::Gap(_) | Start::Script(_) | Start::Question)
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
        || second.is_quoted
        || is_phonetic(&second.text)
        || second.text.split(' ').count() >= first.text.split(' ').count() + 3
        || Script::of_text(&first.text) != Script::of_text(&second.text);
    !names::is_title(&first.text) && (rest.is_empty() || is_unlike)
}

/// A row for each block. Lines with the same label share a column, which is called so.
pub(super) fn table(text: &str, start: &Start, notices: &mut Notices) -> Result<Table, DeckError> {
    let mut table = Table::default();
    let mut columns = HashMap::<ColumnKey, usize>::new();
    let mut names = Vec::new();
    for part in parts_of(text, start) {
        let block = match part {
            Part::Block(block) => block,
            Part::Stray { line, text } => {
                notices.add(Notice::Comment { line, text: excerpt(text) });
                continue;
            }
        };
        let line = block[0].number;
        let mut cells = BTreeMap::<usize, String>::new();
        for (place, Line { number, label, text, .. }) in unwrapped(block).into_iter().enumerate() {
            let key = label.clone().map_or(ColumnKey::Place(place), ColumnKey::Label);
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

/// A sentence that was broken over several lines is one.
fn unwrapped(block: Vec<Line>) -> Vec<Line> {
    let mut lines: Vec<Line> = Vec::new();
    for line in block {
        let breaks_off = |above: &&mut Line| {
            above.text.split(' ').nth(6).is_some()
                && !above.text.trim_end().ends_with(['.', '!', '?', ')', ':'])
        };
        let goes_on =
            lines.len() >= 2 && line.label.is_none() && line.text.starts_with(char::is_lowercase);
        match lines.last_mut().filter(breaks_off) {
            Some(above) if goes_on => above.text.extend([" ", &line.text]),
            _ => lines.push(line),
        }
    }
    lines
}

fn parts_of<'a>(text: &'a str, start: &'a Start) -> impl Iterator<Item = Part<'a>> {
    let mut lines = text.lines().zip(1..).peekable();
    let bullets = Bullets::of_blocks(text);
    let is_filler = |line: &str| matches!(line.trim(), "" | "?" | "??");
    std::iter::from_fn(move || {
        let (first, number) = lines.find(|(line, _)| !is_filler(line))?;
        let (size, is_counted) = match *start {
            Start::Every(size) => (size, true),
            _ => (2 * MOST_COLUMNS, false),
        };
        if !start.begins(first, usize::MAX) {
            return Some(Part::Stray { line: number, text: first });
        }
        let mut block = vec![Line::new(number, first, bullets)];
        let mut gap = 0;
        while let Some(&(line, number)) = lines.peek() {
            if !is_filler(line) {
                let is_next = !is_counted && start.begins(line, gap);
                if block.len() >= size || is_comment(line) || is_next {
                    break;
                }
                block.push(Line::new(number, line, bullets));
            }
            gap = if line.trim().is_empty() { gap + 1 } else { 0 };
            lines.next();
        }
        Some(Part::Block(block))
    })
}

impl Start {
    /// `gap` is the number of blank lines above it.
    fn begins(&self, line: &str, gap: usize) -> bool {
        let level = line.len() - line.trim_start_matches('#').len();
        match self {
            Self::Heading(own) => level == *own && line[level..].starts_with(' '),
            _ if is_comment(line) => false,
            Self::Label(label) => label_of(line).as_ref() == Some(label),
            Self::Margin => !line.starts_with([' ', '\t', ':', '>']),
            Self::Bullet => !is_nested(line) && Bullets::ANY.starts(line),
            Self::Gap(least) => gap >= *least,
            Self::Question => line.trim_end().ends_with(['?', '？']),
            Self::Every(_) => true,
            Self::Script(script) => Script::of_text(line) == Some(*script),
        }
    }
}

impl Line {
    fn new(number: usize, line: &str, bullets: Bullets) -> Self {
        let is_quoted = line.starts_with("> ");
        let line = line.trim_start();
        let line = line.trim_start_matches('#').strip_prefix(' ').unwrap_or(line).trim_start();
        let line = bullets.strip(line.strip_prefix(": ").unwrap_or(line));
        let (label, text) = match labelled(line) {
            Some((label, text)) => (Some(label.to_owned()), text),
            None => (None, line),
        };
        Self { number, label, text: text.to_owned(), is_quoted }
    }
}

fn label_of(line: &str) -> Option<String> {
    Line::new(0, line, Bullets::ANY).label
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
