//! A line of a template that is more than its field, such as `{{Size}} million` or `{{A}} × {{B}}`.
//! The field alone would teach something false, so the face is the whole line.

use std::ops::Range;
use std::prelude::rust_2024::*;

use super::filter::Filter;
use super::template::{Fields, Mention, is_blank, next_tag};
use crate::deck::html;

/// In bytes. It is written out for every note.
const LONGEST: usize = 400;
/// Any other tag ends a line, and so does one with a class, which may be a block or hidden.
const INLINE_TAGS: &str = "b big code em font i mark small span strong sub sup u";

pub(super) struct Line {
    /// The field that it was found by.
    pub main: usize,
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
    /// The line around a mention in `template`, unless it has anything that is not plain to write out.
    pub fn around(mention: Mention, template: &str, fields: &Fields<'_>) -> Option<Self> {
        let Mention { column: main, place, .. } = mention;
        let mut rest = &template[span(place, template)?];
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

        drop_label(&mut parts);
        Some(Self { main, parts })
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

/// From the tag or the line break before `place` to that after it.
fn span(place: usize, template: &str) -> Option<Range<usize>> {
    let mut start = 0;
    let mut rest = template;
    while let Some(found) = rest.find(['<', '\n']) {
        let (mark, after) = match rest[found..].strip_prefix('\n') {
            Some(after) => ("\n", after),
            None => html::split_tag(&rest[found..]),
        };
        rest = after;
        let end = template.len() - after.len();
        if !ends_a_line(mark) {
            continue;
        }
        if end > place {
            return Some(start..end - mark.len()).filter(|span| fits(span, place));
        }
        start = end;
    }
    Some(start..template.len()).filter(|span| fits(span, place))
}

fn fits(span: &Range<usize>, place: usize) -> bool {
    span.contains(&place) && span.len() <= LONGEST
}

fn ends_a_line(mark: &str) -> bool {
    let name = mark.trim_start_matches(['<', '/']);
    let name = name.split(|c: char| !c.is_ascii_alphanumeric()).next().unwrap_or_default();
    let is_inline = INLINE_TAGS.split(' ').any(|inline| inline.eq_ignore_ascii_case(name));
    let is_text = matches!(mark, "<" | "</");
    !is_text && (!is_inline || mark.contains("class=") || mark.contains("display"))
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
