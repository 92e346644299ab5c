//! Anki's clozes: `The {{c1::owl::bird}} hunts`. With `{{c1,2::owl}}`, a gap is on two cards.

use std::collections::BTreeSet;
use std::prelude::rust_2024::*;

/// A note makes no more cards than this, and Anki nests no deeper.
const MOST_CARDS: usize = 32;
const DEEPEST: usize = 10;

enum Piece<'a> {
    Text(&'a str),
    Cloze { numbers: Vec<u16>, inside: Vec<Piece<'a>>, hint: Option<&'a str> },
}

pub(super) fn is_in(text: &str) -> bool {
    text.contains('{') && text.match_indices("{{c").any(|(at, _)| opening(&text[at..]).is_some())
}

/// Whether its gaps are shapes on a picture.
pub(super) fn is_occlusion(text: &str) -> bool {
    text.contains("::image-occlusion:") && is_in(text)
}

/// As in Anki, each number from 1 up makes a card: the text with that gap, and what fills it.
/// An image occlusion makes none.
pub(super) fn cards(mut text: &str) -> Vec<[String; 2]> {
    if is_occlusion(text) {
        return Vec::new();
    }
    let mut numbers = BTreeSet::new();
    let pieces = parse(&mut text, 0, &mut numbers);
    let card = |number| {
        let (mut question, mut answers) = (String::new(), Vec::new());
        write(&pieces, Some(number), &mut question, &mut answers);
        [question, answers.join(", ")]
    };
    numbers.range(1..).copied().take(MOST_CARDS).map(card).collect()
}

/// How many [`cards`] there are at most, without making them.
pub(super) fn card_count(mut text: &str) -> usize {
    let mut numbers = BTreeSet::new();
    parse(&mut text, 0, &mut numbers);
    numbers.len().min(MOST_CARDS)
}

/// The numbers of the cloze that `text` starts with, and what follows its `::`.
fn opening(text: &str) -> Option<(Vec<u16>, &str)> {
    let text = text.strip_prefix("{{c")?;
    let (list, rest) = text.split_at(text.find(|c: char| !c.is_ascii_digit() && c != ',')?);
    let rest = rest.strip_prefix("::")?;
    let numbers: Vec<u16> = list.split(',').filter_map(|number| number.parse().ok()).collect();
    (!numbers.is_empty()).then_some((numbers, rest))
}

/// Reads up to the `}}` that closes the cloze at this depth.
fn parse<'a>(text: &mut &'a str, depth: usize, seen: &mut BTreeSet<u16>) -> Vec<Piece<'a>> {
    let (mut pieces, mut from) = (Vec::new(), 0);
    while let Some(at) = text[from..].find(['{', '}']).map(|at| from + at) {
        let (before, rest) = text.split_at(at);
        if let Some((numbers, rest)) = opening(rest).filter(|_| depth < DEEPEST) {
            *text = rest;
            from = 0;
            seen.extend(&numbers);
            let mut inside = parse(text, depth + 1, seen);
            let hint = take_hint(&mut inside);
            pieces.extend([Piece::Text(before), Piece::Cloze { numbers, inside, hint }]);
        } else if let Some(rest) = rest.strip_prefix("}}").filter(|_| depth > 0) {
            *text = rest;
            pieces.push(Piece::Text(before));
            return pieces;
        } else {
            from = at + 1;
        }
    }
    pieces.push(Piece::Text(std::mem::take(text)));
    pieces
}

/// Cuts off what follows a `::`.
fn take_hint<'a>(inside: &mut [Piece<'a>]) -> Option<&'a str> {
    let mut hint = None;
    for piece in inside {
        let Piece::Text(text) = piece else { continue };
        if let Some((answer, after)) = text.split_once("::") {
            *text = answer;
            hint = Some(after);
        }
    }
    hint
}

fn write(pieces: &[Piece<'_>], gap: Option<u16>, text: &mut String, answers: &mut Vec<String>) {
    for piece in pieces {
        match piece {
            Piece::Text(piece) => *text += piece,
            Piece::Cloze { numbers, inside, hint }
                if gap.is_some_and(|gap| numbers.contains(&gap)) =>
            {
                text.extend(["[", hint.unwrap_or("…"), "]"]);
                let mut answer = String::new();
                write(inside, None, &mut answer, answers);
                answers.push(answer);
            }
            Piece::Cloze { inside, .. } => write(inside, gap, text, answers),
        }
    }
}
