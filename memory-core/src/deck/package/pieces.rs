//! A template cut into its text, its tags and its fields, each with what it does to a line.

use std::prelude::rust_2024::*;

use super::template::{Fields, Mention, next_tag};
use crate::deck::html;

const MOST_PIECES: usize = 4096;
/// Any other tag ends a line.
const INLINE_TAGS: &str = "a b big code em font i mark small span strong sub sup u";

#[derive(Clone, Copy)]
pub(super) enum Piece<'a> {
    /// A word, or the spaces between two.
    Text(&'a str),
    /// The end of a line of the source.
    Break,
    Tag(&'a str, Effect),
    Field(Mention),
    /// What follows shows only if this field is filled, or only if it is not.
    Condition {
        column: usize,
        is_filled: bool,
    },
    EndOfCondition,
    /// A box to type in, a hint, a voice, or one of Anki's own, such as `{{Tags}}`.
    Insert,
}

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Effect {
    None,
    EndsLine,
    /// The start or the end of a span with a class, which a style sheet may make a line.
    MayEndLine,
    StartsLink,
    EndsLink,
}

pub(super) fn pieces<'a>(template: &'a str, fields: &Fields<'_>) -> Vec<Piece<'a>> {
    let mut pieces = Vec::new();
    let mut open_spans = Vec::new();
    let mut rest = template;
    while !rest.is_empty() && pieces.len() < MOST_PIECES {
        let (piece, after) = if rest.starts_with('<') {
            let (tag, after) = html::split_tag(rest);
            (of_html(tag, &mut open_spans), after)
        } else if rest.starts_with("{{") {
            let Some((_, tag, after)) = next_tag(rest) else { break };
            (of_braces(tag, template.len() - rest.len(), fields), after)
        } else if let Some(after) = rest.strip_prefix('\n') {
            (Piece::Break, after)
        } else {
            let (text, after) = rest.split_at(length_of_text(rest));
            (Piece::Text(text), after)
        };
        pieces.push(piece);
        rest = after;
    }
    pieces
}

fn length_of_text(text: &str) -> usize {
    let is_space = text.starts_with(char::is_whitespace);
    let ends_it = |&(at, c): &(usize, char)| {
        c.is_whitespace() != is_space || matches!(c, '<' | '\n') || text[at..].starts_with("{{")
    };
    text.char_indices().find(ends_it).map_or(text.len(), |(at, _)| at)
}

fn of_braces(tag: &str, place: usize, fields: &Fields<'_>) -> Piece<'static> {
    let piece = match tag.split_at_checked(1) {
        Some((sign @ ("#" | "^"), name)) => {
            fields.column(name).map(|column| Piece::Condition { column, is_filled: sign == "#" })
        }
        Some(("/", _)) => Some(Piece::EndOfCondition),
        _ => fields.mention(tag, place).filter(|mention| mention.is_text()).map(Piece::Field),
    };
    piece.unwrap_or(Piece::Insert)
}

/// `open_spans` has the effect of each span that is not closed yet.
fn of_html<'a>(tag: &'a str, open_spans: &mut Vec<Effect>) -> Piece<'a> {
    if matches!(tag, "<" | "</") {
        return Piece::Text(tag);
    }
    let mut words = tag.trim_start_matches(['<', '/']).split(|c: char| !c.is_ascii_alphanumeric());
    let name = words.next().unwrap_or_default().to_ascii_lowercase();
    let closes = tag.starts_with("</");
    let effect = match name.as_str() {
        "a" if closes => Effect::EndsLink,
        "a" => Effect::StartsLink,
        "span" if closes => open_spans.pop().unwrap_or(Effect::None),
        _ if !INLINE_TAGS.split(' ').any(|inline| inline == name) => Effect::EndsLine,
        _ if html::attribute(tag, "style").is_some_and(is_out_of_line) => Effect::EndsLine,
        _ if html::attribute(tag, "class").is_some_and(shows_no_words) => Effect::EndsLine,
        "span" if html::attribute(tag, "class").is_some() => Effect::MayEndLine,
        _ => Effect::None,
    };
    if name == "span" && !closes {
        open_spans.push(effect);
    }
    Piece::Tag(tag, effect)
}

fn shows_no_words(class: &str) -> bool {
    class.contains("hidden") || class.contains("icon")
}

fn is_out_of_line(style: &str) -> bool {
    let mut rules = style.split(';').filter_map(|rule| rule.split_once(':'));
    rules.any(|(name, value)| name.trim() == "display" && !value.trim().starts_with("inline"))
}
