//! Where the line around a field starts and ends, among the pieces of a template.

use std::ops::Range;

use super::pieces::{Effect, Piece};

/// So many pieces are looked at on each side of another.
const REACH: usize = 64;
/// These belong to what follows them, and those to what they follow.
const OPENING_SIGNS: &str = "([“„«「『¿¡$€£";
const CLOSING_SIGNS: &str = ")]”»」』?!？！。%°€";

/// The line around the piece at `main`. It stops short of the fields that `is_apart` names, of
/// inserts and of other links than its own. They take with them what they are set off by, as in
/// `{{Word}} (pl. {{Plural}})`.
pub(super) fn extent(
    pieces: &[Piece<'_>],
    main: usize,
    is_apart: impl Fn(usize) -> bool,
) -> Range<usize> {
    let is_foreign = |at: usize| match pieces[at] {
        Piece::Insert => true,
        Piece::Field(mention) => is_apart(mention.column),
        Piece::Tag(_, Effect::StartsLink) => at > main,
        Piece::Tag(_, Effect::EndsLink) => at < main,
        _ => false,
    };
    let is_stop = |&at: &usize| is_foreign(at) || ends_a_line(pieces, at);
    let is_field = |at: usize| matches!(pieces[at], Piece::Field(_));
    let ends_in_a_break = |at: usize| matches!(pieces[at], Piece::Text(t) if t.ends_with('\n'));

    let owns_start = |stop: usize| is_sign_of(OPENING_SIGNS, shown_after(pieces, stop));
    // What ends in a word goes on from the field, as in `{{Size}} million <a>`.
    let owns_end = |stop: usize| {
        let last = shown_before(pieces, stop);
        is_word(last.0) || is_sign_of(CLOSING_SIGNS, last)
    };

    let start = match (0..main).rfind(is_stop) {
        Some(stop) if is_foreign(stop) && !owns_start(stop) => {
            (stop + 1..main).find(|&at| is_field(at) || ends_in_a_break(at - 1)).unwrap_or(main)
        }
        stop => stop.map_or(0, |stop| stop + 1),
    };
    let end = match (main + 1..pieces.len()).find(is_stop) {
        Some(stop) if is_foreign(stop) && !owns_end(stop) => {
            (main..stop).rfind(|&at| is_field(at) || ends_in_a_break(at)).unwrap_or(main) + 1
        }
        stop => stop.unwrap_or(pieces.len()),
    };
    start..end
}

/// A span is taken for a line where words would run together without that, or where its author
/// put it on a line of its own between words.
fn ends_a_line(pieces: &[Piece<'_>], at: usize) -> bool {
    match pieces[at] {
        Piece::Tag(_, Effect::MayEndLine) => {
            let ((before, left), (after, right)) =
                (shown_before(pieces, at), shown_after(pieces, at));
            is_word(before) && is_word(after) && left.max(right) != Gap::Space
        }
        Piece::Tag(_, effect) => effect == Effect::EndsLine,
        _ => false,
    }
}

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Gap {
    None,
    Space,
    Break,
}

fn shown_before(pieces: &[Piece<'_>], at: usize) -> (Option<char>, Gap) {
    nearest(pieces[..at].iter().rev().take(REACH).flat_map(|piece| text_of(piece).chars().rev()))
}

fn shown_after(pieces: &[Piece<'_>], at: usize) -> (Option<char>, Gap) {
    nearest(pieces[at + 1..].iter().take(REACH).flat_map(|piece| text_of(piece).chars()))
}

/// The first character that shows, and the widest gap before it.
fn nearest(text: impl Iterator<Item = char>) -> (Option<char>, Gap) {
    let mut gap = Gap::None;
    for c in text.take(REACH) {
        match c {
            '\n' => gap = Gap::Break,
            _ if c.is_whitespace() => gap = gap.max(Gap::Space),
            _ => return (Some(c), gap),
        }
    }
    (None, gap)
}

fn text_of<'a>(piece: &Piece<'a>) -> &'a str {
    match piece {
        Piece::Text(text) => text,
        Piece::Field(_) => "word",
        _ => "",
    }
}

/// A straight quote belongs to what it touches.
fn is_sign_of(signs: &str, (shown, gap): (Option<char>, Gap)) -> bool {
    shown.is_some_and(|c| signs.contains(c) || (c == '"' && gap != Gap::None))
}

fn is_word(shown: Option<char>) -> bool {
    shown.is_some_and(char::is_alphanumeric)
}
