//! What a column holds, judged by its first cells.

use std::borrow::Cow;
use std::collections::{BTreeMap, HashSet};
use std::prelude::rust_2024::*;

use crate::deck::html;
use crate::deck::names::{self, Name, Role};
use crate::deck::rows::Row;
use crate::deck::script::Script;
use crate::deck::source::Table;

/// So many full rows are judged, so many columns, and so many bytes of a cell.
const ROWS_JUDGED: usize = 400;
const COLUMNS_JUDGED: usize = 32;
const BYTES_JUDGED: usize = 1000;

/// Parts of speech, genders, levels and the like, which say nothing of what a word means.
const LABELS: &str = "noun verb adjective adverb pronoun preposition conjunction interjection phrase \
    article particle numeral n v vt vi adj adv pron prep conj nf nm m f masc fem masculine feminine \
    neuter der die das nomen substantiv adjektiv verbo sustantivo substantivo adjetivo adverbio \
    advérbio nom verbe adjectif adverbe sostantivo aggettivo 名詞 動詞 形容詞 副詞 名词 动词 形容词 副词 \
    명사 동사 형용사 부사 easy medium hard true false a1 a2 b1 b2 c1 c2";

pub(super) struct Column<'a> {
    /// From 0.
    pub index: usize,
    /// One for each row that was judged, so some may be empty.
    pub cells: Vec<Cow<'a, str>>,
    /// That of nearly all its cells. Kanji and kana together count as kanji.
    pub script: Option<Script>,
    /// What its name says it is for.
    pub role: Option<Role>,
}

impl<'a> Column<'a> {
    /// The columns of those `rows` that have two cells or more, from left to right.
    pub fn all(table: &Table, rows: impl Iterator<Item = Row<'a>>) -> Vec<Self> {
        let full = rows.filter(|&row| table.free_cells(row).nth(1).is_some());
        let rows: Vec<Row<'a>> = full.take(ROWS_JUDGED).collect();
        let mut columns = BTreeMap::new();
        for (place, &row) in rows.iter().enumerate() {
            for (index, cell) in table.free_cells(row).take(COLUMNS_JUDGED) {
                if columns.len() < COLUMNS_JUDGED || columns.contains_key(&index) {
                    let cells =
                        columns.entry(index).or_insert_with(|| vec![Cow::from(""); rows.len()]);
                    cells[place] = text_of(cell, table.is_html);
                }
            }
        }
        let column = |(index, cells): (usize, Vec<Cow<'a, str>>)| Self {
            index,
            script: script_of(&cells),
            cells,
            role: None,
        };
        columns.into_iter().map(column).collect()
    }

    pub fn call(&mut self, name: &str) {
        // `Turkish spelling` may be anything.
        let is_sure = |name: &Name| name.fit >= 0.85 || !name.is_a_language();
        self.role = Name::of(name).filter(is_sure).map(|name| name.role());
    }

    pub fn filled(&self) -> impl Iterator<Item = &str> {
        self.cells.iter().map(|cell| &**cell).filter(|cell| !cell.is_empty())
    }

    /// The share of its filled cells that are like that.
    pub fn share(&self, is_like: impl Fn(&str) -> bool) -> f64 {
        self.filled().filter(|cell| is_like(cell)).count() as f64
            / self.filled().count().max(1) as f64
    }

    /// Whether nearly all are.
    pub fn all_are(&self, is_like: impl Fn(&str) -> bool) -> bool {
        self.share(is_like) >= 0.8
    }

    /// The share of the rows in which it is empty.
    pub fn emptiness(&self) -> f64 {
        1.0 - self.filled().count() as f64 / self.cells.len().max(1) as f64
    }

    /// Lessons, parts of speech and articles repeat. Faces hardly do.
    pub fn repeats(&self) -> bool {
        self.filled().count() >= 3 && self.repetition() >= 0.6
    }

    /// The share of its filled cells that an earlier one has too.
    pub fn repetition(&self) -> f64 {
        let distinct = self.filled().collect::<HashSet<_>>().len();
        let cells = self.filled().count();
        (cells - distinct) as f64 / cells.max(1) as f64
    }

    pub fn holds_labels(&self) -> bool {
        let is_label = |cell: &str| {
            let word =
                cell.trim_start_matches('(').split(['.', '/', ',', ')']).next().unwrap_or(cell);
            LABELS.split_whitespace().any(|label| label.eq_ignore_ascii_case(word))
        };
        self.all_are(|cell| cell.len() < 16 && is_label(cell))
    }

    pub fn holds_numbers(&self) -> bool {
        self.all_are(|cell| cell.replace(',', ".").parse::<f64>().is_ok_and(f64::is_finite))
    }

    /// Whether it holds ids or lesson numbers. Past the first column, numbers are answers unless
    /// they count up.
    pub fn holds_ids(&self) -> bool {
        let numbers: Vec<u64> = self.filled().filter_map(id).collect();
        let steps = numbers.windows(2).filter(|pair| pair[1].wrapping_sub(pair[0]) <= 1).count();
        self.all_are(|cell| id(cell).is_some())
            && (self.index == 0 || 5 * (steps + 1) >= 4 * numbers.len())
    }

    /// The first rows in which both it and `other` are filled.
    pub fn beside<'b>(&'b self, other: &'b Column<'_>) -> Vec<[&'b str; 2]> {
        let rows = self.cells.iter().zip(&other.cells).map(|(own, other)| [&**own, &**other]);
        rows.filter(|cells| !cells.contains(&"")).take(40).collect()
    }
}

fn text_of(cell: &str, is_html: bool) -> Cow<'_, str> {
    let end = (0..=BYTES_JUDGED.min(cell.len())).rfind(|&end| cell.is_char_boundary(end));
    let start = &cell[..end.unwrap_or(0)];
    if is_html { html::to_text(start).trim().to_owned().into() } else { start.into() }
}

fn script_of(cells: &[Cow<'_, str>]) -> Option<Script> {
    let mut counts = BTreeMap::<Script, usize>::new();
    for script in cells.iter().take(100).filter_map(|cell| Script::of_text(cell)) {
        *counts.entry(script).or_default() += 1;
    }
    let all: usize = counts.values().sum();
    // Many Japanese words have no kanji.
    if counts.get(&Script::Han).is_some_and(|&han| 5 * han >= all) {
        let kana = counts.remove(&Script::Kana).unwrap_or(0);
        *counts.entry(Script::Han).or_default() += kana;
    }
    counts.into_iter().find(|&(_, count)| 5 * count >= 4 * all).map(|found| found.0)
}

/// The number in `7`, `7.`, `2.3`, `4b`, `L07`, `word_12` or `Unit 7`.
fn id(cell: &str) -> Option<u64> {
    let (name, rest) = cell.split_at(cell.find(|c: char| c.is_ascii_digit())?);
    let (number, rest) =
        rest.split_at(rest.find(|c: char| !c.is_ascii_digit()).unwrap_or(rest.len()));
    let is_prefix = !name.contains(' ') && (name.len() <= 3 || name.ends_with(['_', '-']));
    let rest = rest.trim_matches(|c: char| c.is_ascii_digit() || ".-_)".contains(c));
    number.parse().ok().filter(|_| rest.len() <= 1 && (is_prefix || names::is_title(cell)))
}

/// A web address, a file's name, a long code or a stamp of time.
pub(super) fn is_address(cell: &str) -> bool {
    let is_code =
        cell.len() >= 16 && cell.bytes().all(|c| c.is_ascii_hexdigit() || b"-:. TZ+".contains(&c));
    let is_hash = cell.len() >= 8
        && cell.bytes().all(|c| c.is_ascii_hexdigit())
        && cell.contains(char::is_numeric)
        && cell.contains(char::is_lowercase);
    let endings =
        [".mp3", ".ogg", ".wav", ".m4a", ".jpg", ".jpeg", ".png", ".gif", ".svg", ".webp"];
    is_hash
        || (is_code && cell.contains(char::is_numeric))
        || ["http://", "https://", "[sound:", "<img "].iter().any(|start| cell.starts_with(start))
        || endings.iter().any(|ending| cell.ends_with(ending))
}
