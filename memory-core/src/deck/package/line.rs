//! A line of a template that is more than its field, such as `{{Size}} million` or `{{A}} × {{B}}`.
//! The field alone would teach something false, so the face is the whole line.

use std::prelude::rust_2024::*;

use super::extent::extent;
use super::filter::Filter;
use super::pieces::{Piece, pieces};
use super::template::{Fields, Mention, is_blank};
use crate::deck::html;

/// In bytes. It is written out for every note.
const LONGEST: usize = 400;

pub(super) struct Line {
    parts: Vec<Part>,
}

enum Part {
    Html(String),
    Field(usize, Option<Filter>),
    Condition { column: usize, is_filled: bool },
    EndOfCondition,
}

impl Line {
    /// The line around a mention in `template`, without the fields that `is_apart` names.
    /// `None` if it is too long.
    pub fn around(
        main: Mention,
        template: &str,
        fields: &Fields<'_>,
        is_apart: impl Fn(usize) -> bool,
    ) -> Option<Self> {
        let pieces = pieces(template, fields);
        let is_main =
            |piece: &Piece<'_>| matches!(piece, Piece::Field(at) if at.place == main.place);
        let pieces = &pieces[extent(&pieces, pieces.iter().position(is_main)?, is_apart)];

        let mut parts = Vec::new();
        for &piece in pieces {
            match (piece, parts.last_mut()) {
                (Piece::Text(more) | Piece::Tag(more, _), Some(Part::Html(html))) => *html += more,
                (Piece::Text(html) | Piece::Tag(html, _), _) => parts.push(Part::Html(html.into())),
                (Piece::Field(at), _) => parts.push(Part::Field(at.column, at.filter)),
                (Piece::Condition { column, is_filled }, _) => {
                    parts.push(Part::Condition { column, is_filled });
                }
                (Piece::EndOfCondition, _) => parts.push(Part::EndOfCondition),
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
        Some(Self { parts })
    }

    pub fn has_own_words(&self) -> bool {
        !html::to_text(&self.write(|_| "", None)).trim().is_empty()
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
        let is_empty = self.columns().all(|column| is_blank(field_at(column)));
        if is_empty { String::new() } else { self.write(field_at, front) }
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
                Part::Field(column, None) => html += field_at(*column),
                Part::Field(column, Some(filter)) => {
                    html += &filter.apply(field_at(*column), front)
                }
            }
        }
        html
    }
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
