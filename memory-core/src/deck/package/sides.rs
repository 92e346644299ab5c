//! The columns of a note type's table, and which of them each side of a pair shows.

use std::prelude::rust_2024::*;

use super::filter::Filter;
use super::line::Line;
use super::note_type::Card;
use super::survey::Use;
use super::template::{Fields, Mention};
use crate::deck::names::{Name, Role};

pub(super) struct Sides {
    pub columns: [Vec<usize>; 2],
    /// For each field, what its card makes of it.
    pub filters: Vec<Option<Filter>>,
    /// The columns after those of the fields.
    pub extras: Vec<Extra>,
    /// The first field that the question shows.
    pub front: Option<usize>,
}

pub(super) enum Extra {
    /// Of a field that is on both sides.
    Reading(usize),
    Line(Line),
}

impl Sides {
    pub fn of(card: &Card, names: &[String], uses: &[Use], takes_media: bool) -> Self {
        let fields = Fields::new(names, uses);
        let mentions = fields.on_each_side(card);
        let columns: [Vec<usize>; 2] =
            mentions.each_ref().map(|side| side.iter().map(|mention| mention.column).collect());

        // The question's filter comes last, and so wins.
        let mut filters = vec![None; names.len()];
        for mention in mentions.iter().rev().flatten() {
            filters[mention.column] = mention.filter;
        }
        let front = columns[0].first().copied();
        let mut sides = Self { columns, filters, extras: Vec::new(), front };

        let use_of = |column: usize| uses.get(column).copied().unwrap_or_default();
        let has_words = |column: usize| {
            use_of(column).mostly_has_text() && sides.filters[column] != Some(Filter::Picture)
        };
        let with_words: Vec<usize> = (0..names.len()).filter(|&column| has_words(column)).collect();
        let gives_a_face = |&column: &usize| match sides.filters[column] {
            Some(Filter::Picture) => takes_media,
            _ => use_of(column).has_text() || (takes_media && use_of(column).has_pictures),
        };

        let [question, answer] = &sides.columns;
        if let Some(&column) = answer.first().filter(|column| question.contains(column)) {
            sides.columns[1] = vec![names.len()];
            sides.extras.push(Extra::Reading(column));
        } else if !question.iter().any(gives_a_face) {
            sides.ask_with_words(&with_words, names);
        } else {
            let shown = sides.columns.clone();
            for (side, template) in [&card.question, &card.answer].into_iter().enumerate() {
                let has_words = |mention: &&Mention| with_words.contains(&mention.column);
                let first = mentions[side].iter().find(has_words);
                let first = first.filter(|first| first.is_seen && first.is_text());
                let line = first.and_then(|&first| Line::around(first, template, &fields));
                let is_a_face = |line: &Line| is_a_face(line, &shown[1 - side], uses, names);
                if let Some(line) = line.filter(is_a_face) {
                    sides.add_line(side, line);
                }
            }
        }
        sides
    }

    /// A question that is only a sound or a picture takes the answer's first words, if the note has
    /// others to answer them.
    fn ask_with_words(&mut self, with_words: &[usize], names: &[String]) {
        let [question, answer] = &mut self.columns;
        let may_be_a_face = |column: &&usize| {
            with_words.contains(column)
                && role_of(&names[**column]).is_none_or(|role| role == Role::Face)
        };
        let is_named_a_face = |column: &&usize| {
            !answer.contains(column) && role_of(&names[**column]) == Some(Role::Face)
        };
        let shown = answer.iter().filter(may_be_a_face);
        let unshown = with_words.iter().filter(is_named_a_face);
        if let [first, second, ..] = shown.chain(unshown).copied().collect::<Vec<_>>()[..] {
            question.insert(0, first);
            answer.retain(|&column| column != first && column != second);
            answer.insert(0, second);
        }
    }

    /// Puts the line in the place of its fields.
    fn add_line(&mut self, side: usize, line: Line) {
        let columns = &mut self.columns[side];
        columns.retain(|&column| line.columns().all(|own| own != column));
        columns.insert(0, self.filters.len() + self.extras.len());
        self.extras.push(Extra::Line(line));
    }
}

/// Whether a line says more than one field, and holds no note and nothing of the `other_side`.
fn is_a_face(line: &Line, other_side: &[usize], uses: &[Use], names: &[String]) -> bool {
    let with_text =
        || line.columns().filter(|&at| uses.get(at).is_some_and(|used| used.has_text()));
    let is_a_note = |column: usize| {
        let is_article = names[column].to_lowercase().starts_with("arti");
        matches!(role_of(&names[column]), Some(Role::Reading | Role::Aside)) && !is_article
    };
    (line.has_own_words() || with_text().any(|column| column != line.main))
        && !with_text().any(|column| column != line.main && is_a_note(column))
        && !line.columns().any(|column| other_side.contains(&column))
}

fn role_of(field: &str) -> Option<Role> {
    Name::of(field).map(|name| name.role())
}
