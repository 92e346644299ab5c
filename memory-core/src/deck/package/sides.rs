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
            let is_face = |&column: &usize| role_of(&names[column]) == Role::Face;
            sides.ask_with_words(&with_words.into_iter().filter(is_face).collect::<Vec<_>>());
        } else {
            for (side, template) in [&card.question, &card.answer].into_iter().enumerate() {
                let has_words = |mention: &&Mention| with_words.contains(&mention.column);
                let first = mentions[side].iter().find(has_words).filter(|first| first.is_seen);
                if let Some(line) = first.and_then(|at| Line::around(at.place, template, &fields)) {
                    sides.add_line(side, line, names);
                }
            }
        }
        sides
    }

    /// A question that is only a sound or a picture takes the answer's first words, if the note has
    /// others to answer them.
    fn ask_with_words(&mut self, with_words: &[usize]) {
        let [question, answer] = &mut self.columns;
        let shown = answer.iter().filter(|column| with_words.contains(column));
        let unshown = with_words.iter().filter(|column| !answer.contains(column));
        if let [first, second, ..] = shown.chain(unshown).copied().collect::<Vec<_>>()[..] {
            question.insert(0, first);
            answer.retain(|&column| column != first && column != second);
            answer.insert(0, second);
        }
    }

    /// Puts the line in the place of its fields, unless one of them is a note or on the other side.
    fn add_line(&mut self, side: usize, line: Line, names: &[String]) {
        let is_reading = |column: usize| role_of(&names[column]) == Role::Reading;
        let is_apart = |column| is_reading(column) || self.columns[1 - side].contains(&column);
        if line.columns().any(is_apart) {
            return;
        }
        let columns = &mut self.columns[side];
        columns.retain(|&column| line.columns().all(|own| own != column));
        columns.insert(0, names.len() + self.extras.len());
        self.extras.push(Extra::Line(line));
    }
}

fn role_of(field: &str) -> Role {
    Name::of(field).map_or(Role::Face, |name| name.role())
}
