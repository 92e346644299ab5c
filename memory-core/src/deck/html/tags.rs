//! A field cut into text and tags.
//!
//! People type `List<T>` and `a<b` into files without escaping them. A browser would swallow those,
//! so here a tag must look meant: it is closed, or it is a common element, spelled as HTML is.

use std::borrow::Cow;
use std::collections::HashMap;
use std::prelude::rust_2024::*;

use html5gum::{Token, Tokenizer};

use super::elements::{is_common, is_void};

/// What follows so many pieces is one text, which is far too long for a face.
const MOST_PIECES: usize = 1 << 16;

pub(super) enum Piece<'a> {
    /// With its entities still in it.
    Text(&'a str),
    Open(Tag<'a>),
    /// With the place of the piece that it closes.
    Close(Tag<'a>, Option<usize>),
}

pub(super) struct Tag<'a> {
    /// In lower case.
    pub name: Cow<'a, str>,
    spelling: &'a str,
    written: &'a str,
    attributes: &'a str,
    is_closed: bool,
}

/// The pieces of a field, without its comments, styles and scripts.
pub(super) fn pieces(field: &str) -> Vec<Piece<'_>> {
    let mut pieces = Vec::new();
    let mut rest = field;
    while let Some(at) = rest.find('<').filter(|_| pieces.len() < MOST_PIECES) {
        let (text, marked) = rest.split_at(at);
        if !text.is_empty() {
            pieces.push(Piece::Text(text));
        }
        let (piece, after) = next_piece(marked);
        pieces.extend(piece);
        rest = after;
    }
    pieces.push(Piece::Text(rest));

    pair(&mut pieces);
    for piece in &mut pieces {
        match piece {
            Piece::Open(tag) | Piece::Close(tag, _) if !tag.is_meant() => {
                *piece = Piece::Text(tag.written);
            }
            _ => {}
        }
    }
    pieces
}

/// What the `<` at the start of `text` begins, and what follows that.
pub(super) fn next_piece(text: &str) -> (Option<Piece<'_>>, &str) {
    let after = |end| text.split_once(end).map_or("", |(_, after)| after);
    if text.starts_with("<!--") {
        return (None, after("-->"));
    }
    if ["<![if", "<![endif", "<!doctype", "<?xml"].iter().any(|start| begins(text, start)) {
        return (None, after(">"));
    }

    let closes = text.starts_with("</");
    let (start, inside) = text.split_at(if closes { 2 } else { 1 });
    let is_in_name = |c: char| c.is_ascii_alphanumeric() || matches!(c, '-' | ':');
    let (name, rest) = inside.split_at(inside.find(|c| !is_in_name(c)).unwrap_or(inside.len()));
    let is_name = name.starts_with(|c: char| c.is_ascii_alphabetic())
        && !name.ends_with(':')
        && rest.starts_with(|c: char| c.is_ascii_whitespace() || matches!(c, '/' | '>'));
    if !is_name {
        return (Some(Piece::Text(start)), inside);
    }

    let (attributes, end) = rest.split_at(length_of_attributes(rest));
    let rest = end.strip_prefix('>').unwrap_or(end);
    let (written, _) = text.split_at(text.len() - rest.len());
    if !end.starts_with('>') {
        return (Some(Piece::Text(written)), rest);
    }
    if !closes && matches!(name, "style" | "script" | "STYLE" | "SCRIPT") {
        // With no end tag anywhere, it is what the text speaks of.
        return match rest.contains("</") {
            true => (None, after_code(rest, name)),
            false => (Some(Piece::Text(text)), ""),
        };
    }

    let spelling = name;
    let has_capitals = name.contains(|c: char| c.is_ascii_uppercase());
    let name = if has_capitals { name.to_ascii_lowercase().into() } else { name.into() };
    let tag = Tag { name, spelling, written, attributes, is_closed: attributes.ends_with('/') };
    (Some(if closes { Piece::Close(tag, None) } else { Piece::Open(tag) }), rest)
}

/// Up to the first `<` or `>` that is not in a quoted value.
fn length_of_attributes(text: &str) -> usize {
    let mut quote = None;
    let mut awaits_value = false;
    for (at, byte) in text.bytes().enumerate() {
        match (quote, byte) {
            (None, b'<' | b'>') => return at,
            (None, b'"' | b'\'') if awaits_value => quote = Some(byte),
            _ if quote == Some(byte) => quote = None,
            _ => {}
        }
        awaits_value = byte == b'=' || (awaits_value && byte.is_ascii_whitespace());
    }
    text.len()
}

/// What follows the end of a style or a script, inside which nothing is a tag.
fn after_code<'a>(mut text: &'a str, name: &str) -> &'a str {
    while let Some((_, rest)) = text.split_once("</") {
        if begins(rest, name) {
            return rest.split_once('>').map_or("", |(_, after)| after);
        }
        text = rest;
    }
    ""
}

/// Gives each end tag the latest start tag of its name that is still open. One that is spelled
/// alike comes first, for the sake of `<b>List<B></b>`.
fn pair(pieces: &mut [Piece<'_>]) {
    free_comparisons(pieces);

    let mut open: HashMap<&str, Vec<(usize, &mut bool)>> = HashMap::new();
    for (place, piece) in pieces.iter_mut().enumerate() {
        match piece {
            Piece::Open(Tag { name, spelling, is_closed, .. }) if !is_void(name) => {
                open.entry(spelling).or_default().push((place, is_closed));
            }
            Piece::Close(tag, opening) => {
                let mut take = |spelling: &str| open.get_mut(spelling)?.pop();
                let start = take(tag.spelling)
                    .or_else(|| take(&tag.name))
                    .or_else(|| take(&tag.name.to_ascii_uppercase()));
                if let Some((place, is_closed)) = start {
                    *opening = Some(place);
                    *is_closed = true;
                    tag.is_closed = true;
                }
            }
            _ => {}
        }
    }
}

/// Where end tags are too few, as in `<b>a<b and c>d</b>`, none is spent on a comparison.
fn free_comparisons(pieces: &mut [Piece<'_>]) {
    if !pieces.iter().any(|piece| matches!(piece, Piece::Open(tag) if tag.may_be_comparison())) {
        return;
    }

    let mut missing_ends: HashMap<&str, isize> = HashMap::new();
    for piece in &*pieces {
        match piece {
            Piece::Open(tag) => *missing_ends.entry(tag.spelling).or_default() += 1,
            Piece::Close(tag, _) => *missing_ends.entry(tag.spelling).or_default() -= 1,
            Piece::Text(_) => {}
        }
    }

    for piece in pieces {
        let Piece::Open(tag) = piece else { continue };
        let missing = missing_ends.entry(tag.spelling).or_default();
        if *missing > 0 && tag.may_be_comparison() {
            *missing -= 1;
            *piece = Piece::Text(tag.written);
        }
    }
}

impl<'a> Tag<'a> {
    /// With its entities still in it. An attribute without a value has an empty one.
    pub fn attribute(&self, name: &str) -> Option<&'a str> {
        let mut rest = self.attributes;
        loop {
            rest = rest.trim_start_matches(|c: char| c.is_whitespace() || c == '/');
            if rest.is_empty() {
                return None;
            }
            let end = rest.find(|c: char| c.is_whitespace() || matches!(c, '=' | '/'));
            let (key, after) = rest.split_at(end.unwrap_or(rest.len()));
            let value = after.trim_start().strip_prefix('=');
            let (value, after) = value.map_or(("", after), split_value);
            if key.eq_ignore_ascii_case(name) {
                return Some(value);
            }
            rest = after;
        }
    }

    /// Whether it ends in `/>`.
    pub fn closes_itself(&self) -> bool {
        self.attributes.ends_with('/')
    }

    /// In `a<b and c>d` no attribute has a value.
    fn may_be_comparison(&self) -> bool {
        let has_words = !matches!(self.attributes.trim(), "" | "hidden");
        has_words && !self.attributes.contains('=') && !self.closes_itself() && !is_void(&self.name)
    }

    fn is_meant(&self) -> bool {
        if self.is_closed || matches!(&*self.name, "br" | "hr") {
            return true;
        }
        // Types are spelled as in `List<B>` and `Vec<Table>`, and elements as `<b>` or `<LI>`.
        let is_in_capitals = !self.spelling.contains(|c: char| c.is_ascii_lowercase());
        let is_spelled_so = self.spelling == self.name || (is_in_capitals && self.name.len() > 1);
        let is_bare = self.attributes.trim().is_empty();
        is_common(&self.name) && (self.attributes.contains('=') || (is_bare && is_spelled_so))
    }
}

fn split_value(text: &str) -> (&str, &str) {
    let text = text.trim_start();
    for quote in ['"', '\''] {
        if let Some(inside) = text.strip_prefix(quote) {
            return inside.split_once(quote).unwrap_or((inside, ""));
        }
    }
    text.split_once(char::is_whitespace).unwrap_or((text, ""))
}

pub(super) fn begins(text: &str, start: &str) -> bool {
    text.get(..start.len()).is_some_and(|text| text.eq_ignore_ascii_case(start))
}

/// `text` with its entities decoded.
pub(super) fn decoded(text: &str) -> Cow<'_, str> {
    if !text.contains('&') {
        return text.into();
    }
    let mut decoded = String::new();
    for Ok(token) in Tokenizer::new(&text.replace('<', "&lt;")) {
        if let Token::String(piece) = token {
            decoded += &String::from_utf8_lossy(&piece);
        }
    }
    decoded.into()
}
