//! A line of a template that is more than its field, such as `{{Size}} million` or `{{A}} × {{B}}`.
//! The field alone would teach something false, so the face is the whole line.

use std::ops::Range;
use std::prelude::rust_2024::*;

use super::filter::Filter;
use super::template::{Fields, is_blank, next_tag};
use crate::deck::html;

/// In bytes. It is written out for every note.
const LONGEST: usize = 400;
/// Any other tag ends a line.
const INLINE_TAGS: &str = "a b big code em font i mark small span strong sub sup u";

pub(super) struct Line {
    parts: Vec<Part>,
}

enum Part {
    Html(String),
    Field(usize, Option<Filter>),
    /// What follows shows only if this field is filled, or only if it is not.
    Condition {
        column: usize,
        is_filled: bool,
    },
    EndOfCondition,
}

impl Line {
    /// The line around a place in `template`. `None` if it has only one field and perhaps a label,
    /// or anything that is not plain to write out.
    pub fn around(place: usize, template: &str, fields: &Fields<'_>) -> Option<Self> {
        let mut rest = without_label(&template[span(place, template)?]);
        let mut parts = Vec::new();
        while let Some((html, tag, after)) = next_tag(rest) {
            parts.push(Part::Html(html.to_owned()));
            parts.push(match tag.split_at_checked(1) {
                Some((sign @ ("#" | "^"), name)) => {
                    Part::Condition { column: fields.column(name)?, is_filled: sign == "#" }
                }
                Some(("/", _)) => Part::EndOfCondition,
                _ => {
                    let mention = fields.mention(tag, place).filter(|found| found.is_text())?;
                    Part::Field(mention.column, mention.filter)
                }
            });
            rest = after;
        }
        parts.push(Part::Html(rest.to_owned()));

        let line = Self { parts };
        let has_own_words = !html::to_text(&line.write(|_| "")).trim().is_empty();
        (has_own_words || line.columns().nth(1).is_some()).then_some(line)
    }

    /// Of the fields that it shows.
    pub fn columns(&self) -> impl Iterator<Item = usize> {
        self.parts.iter().filter_map(|part| match part {
            Part::Field(column, _) => Some(*column),
            _ => None,
        })
    }

    /// The line of one note. It is empty if its fields are.
    pub fn of_note<'a>(&self, field_at: impl Fn(usize) -> &'a str) -> String {
        let is_empty = self.columns().all(|column| is_blank(field_at(column)));
        if is_empty { String::new() } else { self.write(field_at) }
    }

    fn write<'a>(&self, field_at: impl Fn(usize) -> &'a str) -> String {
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
                Part::Field(column, Some(filter)) => html += &filter.apply(field_at(*column), None),
            }
        }
        html
    }
}

/// From the end of the tag that starts the line to the start of the one that ends it.
fn span(place: usize, template: &str) -> Option<Range<usize>> {
    let (before, after) = template.split_at_checked(place)?;
    let start = match before.rmatch_indices('<').find(|&(at, _)| ends_a_line(&before[at..])) {
        Some((at, _)) => at + before[at..].find('>')? + 1,
        None => 0,
    };
    let end = after.match_indices('<').find(|&(at, _)| ends_a_line(&after[at..]));
    let end = place + end.map_or(after.len(), |(at, _)| at);
    Some(start..end).filter(|span| span.len() <= LONGEST)
}

fn ends_a_line(tag: &str) -> bool {
    let name = tag.strip_prefix("</").unwrap_or(&tag[1..]);
    let name = name.split(|c: char| !c.is_ascii_alphanumeric()).next().unwrap_or_default();
    let is_inline = INLINE_TAGS.split(' ').any(|inline| inline.eq_ignore_ascii_case(name));
    tag.starts_with("<!") || !(name.is_empty() || is_inline)
}

/// `Meaning: {{Back}}` says what the face is, and is no part of it.
fn without_label(line: &str) -> &str {
    match line.find("{{") {
        Some(at) if html::to_text(&line[..at]).trim_end().ends_with([':', '：']) => &line[at..],
        _ => line,
    }
}
