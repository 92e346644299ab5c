//! Where the line around a field starts and ends, among the pieces of a template.

use std::ops::Range;

use super::pieces::{Effect, Piece};

/// So many pieces are looked at beside a span.
const REACH: usize = 16;
/// These set one thing off from the next.
const MARKS: [char; 9] = [',', '|', '/', '-', '–', '—', '·', '•', '='];
const OPENING: [char; 3] = ['(', '[', '（'];
const CLOSING: [char; 3] = [')', ']', '）'];

/// What a field is to the line of another.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Neighbour {
    Part,
    /// A note, or a field of the other side. The words beside it speak of it.
    OtherText,
    /// A sound, or a field that no note fills.
    NoText,
}

/// The line around the piece at `main`. It stops short of inserts, of other links than its own, and
/// of fields that are no part of it. They take with them what sets them off, as in
/// `{{Word}} (pl. {{Plural}})`.
pub(super) fn extent(
    pieces: &[Piece<'_>],
    main: usize,
    neighbour: impl Fn(usize) -> Neighbour,
) -> Range<usize> {
    let kind = |at: usize| match pieces[at] {
        Piece::Field(mention) => neighbour(mention.column),
        Piece::Insert => Neighbour::NoText,
        Piece::Tag(_, Effect::StartsLink) if at > main => Neighbour::NoText,
        Piece::Tag(_, Effect::EndsLink) if at < main => Neighbour::NoText,
        _ => Neighbour::Part,
    };
    let is_stop = |&at: &usize| kind(at) != Neighbour::Part || ends_a_line(pieces, at);

    let start = match (0..main).rfind(is_stop) {
        Some(stop) if kind(stop) == Neighbour::Part => stop + 1,
        Some(stop) => {
            main - kept(pieces[stop + 1..main].iter().rev(), kind(stop), CLOSING, OPENING)
        }
        None => 0,
    };
    let end = match (main + 1..pieces.len()).find(is_stop) {
        Some(stop) if kind(stop) == Neighbour::Part => stop,
        Some(stop) => main + 1 + kept(pieces[main + 1..stop].iter(), kind(stop), OPENING, CLOSING),
        None => pieces.len(),
    };
    start..end
}

/// How many of the pieces `between` the field and a `stop` are the field's. They are counted from
/// the field, and on that way one goes into a bracket at `entries` and out at `exits`.
fn kept<'a>(
    between: impl ExactSizeIterator<Item = &'a Piece<'a>>,
    stop: Neighbour,
    entries: [char; 3],
    exits: [char; 3],
) -> usize {
    let all = between.len();
    let mut after_field = 0;
    let mut last_word = None;
    let mut open_bracket = None;
    let mut first_mark = None;
    for (at, piece) in between.enumerate() {
        match *piece {
            Piece::Field(_) => {
                after_field = at + 1;
                last_word = None;
                first_mark = None;
            }
            Piece::Break => first_mark = first_mark.or(Some(at)),
            Piece::Text(word) if is_space(word) => {}
            Piece::Text(word) if word.contains(exits) => open_bracket = None,
            Piece::Text(word) if word.contains(entries) => open_bracket = open_bracket.or(Some(at)),
            Piece::Text(word) if is_a_mark(word) => first_mark = first_mark.or(Some(at)),
            // A sign that touches the field, as in `{{Share}}%`, but not `&nbsp;`.
            Piece::Text(word) if at == after_field && !word.starts_with('&') => after_field += 1,
            Piece::Text(word) => last_word = Some(word),
            _ => {}
        }
    }

    if let Some(cut) = open_bracket.into_iter().chain(first_mark).min() {
        return cut;
    }
    let speaks_of_stop = |word: &str| stop == Neighbour::OtherText || word.ends_with([':', '：']);
    if last_word.is_some_and(speaks_of_stop) { after_field } else { all }
}

/// Style sheets are not read, so the source must show where they would break a line.
fn ends_a_line(pieces: &[Piece<'_>], at: usize) -> bool {
    match pieces[at] {
        Piece::Break => !is_prose(pieces[..at].iter().rev()) && !is_prose(pieces[at + 1..].iter()),
        Piece::Tag(_, Effect::MayEndLine) => {
            starts_with_a_word(pieces[..at].iter().rev(), |text| text.chars().next_back())
                && starts_with_a_word(pieces[at + 1..].iter(), |text| text.chars().next())
        }
        Piece::Tag(_, effect) => effect == Effect::EndsLine,
        _ => false,
    }
}

/// Whether there is text and nothing else up to the end of a line of the source.
fn is_prose<'a>(pieces: impl Iterator<Item = &'a Piece<'a>>) -> bool {
    let mut has_text = false;
    for piece in pieces {
        match piece {
            Piece::Text(text) => has_text |= !is_space(text),
            Piece::Break | Piece::Tag(_, Effect::EndsLine) => break,
            _ => return false,
        }
    }
    has_text
}

fn starts_with_a_word<'a>(
    pieces: impl Iterator<Item = &'a Piece<'a>>,
    nearest: fn(&str) -> Option<char>,
) -> bool {
    let is_word = |piece: &Piece<'_>| match piece {
        Piece::Text(text) => Some(nearest(text).is_some_and(char::is_alphanumeric)),
        Piece::Field(_) => Some(true),
        Piece::Break => Some(false),
        _ => None,
    };
    pieces.take(REACH).find_map(is_word).unwrap_or(false)
}

fn is_a_mark(word: &str) -> bool {
    word.trim_matches(MARKS).is_empty()
}

fn is_space(text: &str) -> bool {
    text.trim().is_empty()
}
