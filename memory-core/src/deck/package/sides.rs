//! The columns of a note type's table, and which of them each side of a pair shows.

use std::prelude::rust_2024::*;

use super::extent::Neighbour;
use super::filter::Filter;
use super::line::Line;
use super::note_type::Card;
use super::survey::Use;
use super::template::{Fields, Mention};
use crate::deck::names::{self, Name, Role};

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
                let Some(main) = main_of(&mentions[side], &with_words, names) else { continue };
                let neighbour = |column: usize| {
                    if column == main.column {
                        Neighbour::Part
                    } else if !use_of(column).has_text() {
                        Neighbour::NoText
                    } else if shown[1 - side].contains(&column) || is_a_note(&names[column]) {
                        Neighbour::OtherText
                    } else {
                        Neighbour::Part
                    }
                };
                let line = Line::around(main, template, &fields, neighbour);
                if let Some(line) = line.filter(Line::says_more_than_its_field) {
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
        let is_shown_face =
            |column: &&usize| with_words.contains(column) && may_be_a_face(&names[**column]);
        let is_named_a_face = |column: &&usize| {
            !answer.contains(column) && role_of(&names[**column]) == Some(Role::Face)
        };
        let shown = answer.iter().filter(is_shown_face);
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

/// The first field of a side that may be a face, or else its first with words, if that shows as text.
fn main_of(side: &[Mention], with_words: &[usize], names: &[String]) -> Option<Mention> {
    let worded = || side.iter().filter(|mention| with_words.contains(&mention.column));
    let face = worded().find(|mention| may_be_a_face(&names[mention.column]));
    face.or(worded().next()).copied().filter(|main| main.is_seen && main.is_text())
}

fn may_be_a_face(field: &str) -> bool {
    role_of(field).is_none_or(|role| role == Role::Face)
}

fn is_a_note(field: &str) -> bool {
    !may_be_a_face(field) && !names::may_be_part_of_a_face(field)
}

fn role_of(field: &str) -> Option<Role> {
    Name::of(field).map(|name| name.role())
}
