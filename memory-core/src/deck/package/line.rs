//! A line of a template that is more than its field, such as `{{Size}} million` or `{{A}} × {{B}}`.
//! The field alone would teach something false, so the face is the whole line.

use std::prelude::rust_2024::*;

use super::extent::{Neighbour, extent};
use super::filter::{Filter, filtered};
use super::pieces::{Piece, pieces};
use super::template::{Fields, Mention, is_blank};
use crate::deck::html;

/// In bytes. It is written out for every note.
const LONGEST: usize = 400;

pub(super) struct Line {
    /// It stands alone for a note that a condition keeps from the line.
    main: Mention,
    parts: Vec<Part>,
}

enum Part {
    Html(String),
    Field(usize, Option<Filter>),
    Condition { column: usize, is_filled: bool },
    EndOfCondition,
}

impl Line {
    /// The line around a mention in `template`, by what each other field is to it.
    /// `None` if it is too long.
    pub fn around(
        main: Mention,
        template: &str,
        fields: &Fields<'_>,
        neighbour: impl Fn(usize) -> Neighbour,
    ) -> Option<Self> {
        let pieces = pieces(template, fields);
        let is_main =
            |piece: &Piece<'_>| matches!(piece, Piece::Field(at) if at.place == main.place);
        let extent = extent(&pieces, pieces.iter().position(is_main)?, neighbour);

        let mut parts = Vec::new();
        for &piece in open_conditions(&pieces[..extent.start]).iter().chain(&pieces[extent]) {
            match (piece, parts.last_mut()) {
                (Piece::Text(more) | Piece::Tag(more, _), Some(Part::Html(html))) => *html += more,
                (Piece::Text(html) | Piece::Tag(html, _), _) => parts.push(Part::Html(html.into())),
                (Piece::Field(at), _) => parts.push(Part::Field(at.column, at.filter)),
                (Piece::Condition { column, is_filled }, _) => {
                    parts.push(Part::Condition { column, is_filled });
                }
                (Piece::EndOfCondition, _) => parts.push(Part::EndOfCondition),
                (Piece::Break, _) => parts.push(Part::Html(" ".into())),
                (Piece::Insert, _) => {}
            }
        }
        let length = |part: &Part| match part {
            Part::Html(html) => html.len(),
            _ => "{{Field}}".len(),
        };
        if parts.iter().map(length).sum::<usize>() > LONGEST {
            return None;
        }
        drop_label(&mut parts);
        Some(Self { main, parts })
    }

    pub fn says_more_than_its_field(&self) -> bool {
        self.parts.iter().any(|part| match part {
            Part::Html(own) => !html::to_text(own).trim().is_empty(),
            Part::Field(column, _) => *column != self.main.column,
            _ => false,
        })
    }

    /// Of the fields that it shows.
    pub fn columns(&self) -> impl Iterator<Item = usize> {
        self.parts.iter().filter_map(|part| match part {
            Part::Field(column, _) => Some(*column),
            _ => None,
        })
    }

    /// The line of one note. It is empty if its fields are.
    pub fn of_note<'a>(&self, field_at: impl Fn(usize) -> &'a str, front: Option<&str>) -> String {
        if self.columns().all(|column| is_blank(field_at(column))) {
            return String::new();
        }
        let line = self.write(&field_at, front);
        if is_blank(&line) {
            return filtered(field_at(self.main.column), self.main.filter, front).into_owned();
        }
        line
    }

    fn write<'a>(&self, field_at: impl Fn(usize) -> &'a str, front: Option<&str>) -> String {
        let mut html = String::new();
        let mut conditions = Vec::new();
        for part in &self.parts {
            match part {
                Part::Condition { column, is_filled } => {
                    conditions.push(is_blank(field_at(*column)) != *is_filled);
                }
                Part::EndOfCondition => _ = conditions.pop(),
                _ if conditions.contains(&false) => {}
                Part::Html(own) => html += own,
                Part::Field(column, filter) => html += &filtered(field_at(*column), *filter, front),
            }
        }
        html
    }
}

fn open_conditions<'a>(pieces: &[Piece<'a>]) -> Vec<Piece<'a>> {
    let mut open = Vec::new();
    for &piece in pieces {
        match piece {
            Piece::Condition { .. } => open.push(piece),
            Piece::EndOfCondition => _ = open.pop(),
            _ => {}
        }
    }
    open
}

/// `Meaning: {{Back}}` says what the face is, and is no part of it.
fn drop_label(parts: &mut [Part]) {
    for part in parts.iter_mut().take_while(|part| !matches!(part, Part::Field(..))) {
        match part {
            Part::Html(own) if html::to_text(own).trim_end().ends_with([':', '：']) => own.clear(),
            _ => {}
        }
    }
}
