//! How much a column looks like a face, and so which two are the faces and which is their note.

use std::prelude::rust_2024::*;

use super::column::{Column, is_address};
use super::pronunciation;
use crate::deck::names::Role;
use crate::deck::script::Script;
use crate::deck::{Columns, blank};

/// Of two columns that would both do, the left one is meant. This is the doubt of being second.
const FURTHER_RIGHT: f64 = 0.35;

/// The two columns with the least doubt, or one for each of the `sides` of a card.
pub(super) fn likeliest(
    columns: &[Column<'_>],
    sides: Option<&[Vec<usize>; 2]>,
) -> Option<Columns> {
    let Some([front, back]) = sides.filter(|sides| sides.iter().all(|side| !side.is_empty()))
    else {
        let ranked = ranked(columns, columns.iter());
        let (one, other) = (*ranked.first()?, *ranked.get(1)?);
        return Some(Columns([one.min(other), one.max(other)]));
    };
    let best = |side: &[usize]| {
        let shown =
            side.iter().filter_map(|&index| columns.iter().find(|column| column.index == index));
        ranked(columns, shown.take(columns.len())).first().copied().unwrap_or(side[0])
    };
    Some(Columns([best(front), best(back)]))
}

/// The indexes of `candidates`, the least doubtful first.
fn ranked<'a>(all: &[Column<'_>], candidates: impl Iterator<Item = &'a Column<'a>>) -> Vec<usize> {
    let mut rivals = 0.0;
    let mut doubts = Vec::new();
    for column in candidates {
        let doubt = doubt(column, all);
        doubts.push((doubt + FURTHER_RIGHT * rivals, column.index));
        if doubt < 1.0 {
            rivals += 1.0;
        }
    }
    doubts.sort_by(|a, b| a.0.total_cmp(&b.0));
    doubts.into_iter().map(|(_, index)| index).collect()
}

fn doubt(column: &Column<'_>, all: &[Column<'_>]) -> f64 {
    // Where pupils write is meant for a face. It yields to words, but not to the rows' numbers.
    if column.share(blank::is_all_of) > 0.5 {
        return 2.5;
    }
    let others = || all.iter().filter(|other| other.index != column.index);
    let earlier = || others().filter(|other| other.index < column.index && holds_words(other));
    // A number beside the front is its answer. Further off, it is a count or a score.
    let is_answer =
        earlier().count() == 1 && earlier().all(|front| front.index + 1 == column.index);
    let is_reading = is_reading(column, all);
    // Kanji are missing where a word has none.
    let has_kana = column.script == Some(Script::Han)
        && others().any(|other| other.script == Some(Script::Kana));

    let signs = [
        (column.emptiness() > 0.5 && !(has_kana && column.emptiness() < 0.8), 4.0),
        (!has_kana, column.emptiness()),
        (column.repeats() || column.holds_labels() || column.all_are(is_address), 3.0),
        (column.role.is_none() && column.cells.len() >= 8 && column.repetition() >= 0.35, 2.5),
        (column.holds_ids(), 2.0),
        (column.holds_numbers(), if is_answer { 0.3 } else { 1.6 }),
        (column.all_are(|cell| !cell.contains(char::is_alphanumeric)), 0.5),
        (column.role == Some(Role::Aside), 2.0),
        (column.role == Some(Role::Face), -0.5),
        (is_reading, 1.5),
        (column.all_are(pronunciation::is_phonetic), 1.0),
        (others().any(|other| holds_words(other) && gives_examples_of(column, other)), 1.8),
        (!is_reading && earlier().any(|other| gives_forms_of(column, other)), 1.2),
        (column.all_are(is_sentence), 0.3),
    ];
    signs.iter().filter(|sign| sign.0).map(|sign| sign.1).sum()
}

/// A column of readings or pronunciations, or else the first other column of words.
pub(super) fn note<'a>(
    columns: &'a [Column<'a>],
    Columns(used): Columns,
) -> Option<&'a Column<'a>> {
    let unused = || columns.iter().filter(|column| !used.contains(&column.index));
    let has_words = |column: &&Column<'_>| {
        column.all_are(|cell| cell.contains(char::is_alphabetic) && !is_address(cell))
            && !column.holds_ids()
    };
    unused()
        .filter(has_words)
        .find(|column| is_reading(column, columns))
        .or(unused().find(has_words))
}

pub(super) fn spells_in_kana(
    note: &Column<'_>,
    columns: &[Column<'_>],
    Columns([front, _]): Columns,
) -> bool {
    let has_kanji =
        |column: &Column<'_>| column.index == front && column.script == Some(Script::Han);
    note.script == Some(Script::Kana) && columns.iter().any(has_kanji)
}

fn holds_words(column: &Column<'_>) -> bool {
    column.filled().take(3).any(|cell| cell.contains(char::is_alphabetic))
        && column.role != Some(Role::Aside)
        && column.filled().take(12).skip(1).any(|cell| Some(cell) != column.filled().next())
}

fn is_reading(column: &Column<'_>, all: &[Column<'_>]) -> bool {
    let others = || all.iter().filter(|other| other.index != column.index);
    match column.role {
        Some(Role::Reading) => true,
        Some(Role::Face | Role::Aside) => column.all_are(pronunciation::is_phonetic),
        None => {
            column.all_are(pronunciation::is_phonetic)
                || column.share(pronunciation::is_respelled) >= 0.5
                || others().any(|written| pronunciation::is_reading_of(column, written))
        }
    }
}

/// Whether most of its cells are longer texts around the words in `other`.
fn gives_examples_of(column: &Column<'_>, other: &Column<'_>) -> bool {
    let rows = column.beside(other);
    let has_word = |&&[text, word]: &&[&str; 2]| {
        let word = word.split([' ', ',', '(', '/']).max_by_key(|part| part.len()).unwrap_or(word);
        let letters = word.chars().count();
        // The end of a word changes in a sentence.
        let stem: String =
            word.chars().take(if letters > 3 { (letters - 2).max(3) } else { letters }).collect();
        text.chars().count() >= letters + 4
            && (letters >= 3 || !word.is_ascii())
            && text.to_lowercase().contains(&stem.to_lowercase())
    };
    let is_longer = |&&[text, word]: &&[&str; 2]| 2 * text.len() > 3 * word.len();
    rows.len() >= 2 && 5 * rows.iter().filter(is_longer).filter(has_word).count() >= 3 * rows.len()
}

/// Whether it holds the same words as `other` in another form, such as the plural or the past.
fn gives_forms_of(column: &Column<'_>, other: &Column<'_>) -> bool {
    let rows = column.beside(other);
    if column.script != other.script
        || column.role == Some(Role::Face)
            && other.role == Some(Role::Face)
            && column.script != Some(Script::Han)
    {
        return false;
    }
    if column.script == Some(Script::Han) {
        // Simplified and traditional characters.
        let is_as_long = |[a, b]: &[&str; 2]| a.chars().count() == b.chars().count();
        return rows.len() >= 3 && rows.iter().all(is_as_long) && rows.iter().any(|[a, b]| a == b);
    }
    pronunciation::start_alike(&rows)
}

fn is_sentence(cell: &str) -> bool {
    cell.ends_with('。') || (cell.ends_with(['.', '!', '?']) && cell.split(' ').count() >= 3)
}
