//! Anki's clozes: `The {{c1::owl::bird}} hunts`.

use std::collections::BTreeSet;
use std::prelude::rust_2024::*;

/// A note makes no more cards than this, and Anki nests no deeper.
const MOST_CARDS: usize = 32;
const DEEPEST: usize = 10;

enum Piece<'a> {
    Text(&'a str),
    Cloze { number: u16, inside: Vec<Piece<'a>>, hint: Option<&'a str> },
}

pub(super) fn is_in(text: &str) -> bool {
    text.contains('{') && text.match_indices("{{c").any(|(at, _)| opening(&text[at..]).is_some())
}

/// As in Anki, each number makes a card: the text with that gap, and what fills it.
pub(super) fn cards(mut text: &str) -> Vec<[String; 2]> {
    let mut numbers = BTreeSet::new();
    let pieces = parse(&mut text, 0, &mut numbers);
    let card = |number| {
        let (mut question, mut answers) = (String::new(), Vec::new());
        write(&pieces, Some(number), &mut question, &mut answers);
        [question, answers.join(", ")]
    };
    numbers.into_iter().take(MOST_CARDS).map(card).collect()
}

/// The number of the cloze that `text` starts with, and what follows its `::`.
fn opening(text: &str) -> Option<(u16, &str)> {
    let text = text.strip_prefix("{{c")?;
    let (number, rest) = text.split_at(text.find(|c: char| !c.is_ascii_digit())?);
    Some((number.parse().ok()?, rest.strip_prefix("::")?))
}

/// Reads up to the `}}` that closes the cloze at this depth.
fn parse<'a>(text: &mut &'a str, depth: usize, numbers: &mut BTreeSet<u16>) -> Vec<Piece<'a>> {
    let (mut pieces, mut from) = (Vec::new(), 0);
    while let Some(at) = text[from..].find(['{', '}']).map(|at| from + at) {
        let (before, rest) = text.split_at(at);
        if let Some((number, rest)) = opening(rest).filter(|_| depth < DEEPEST) {
            (*text, from) = (rest, 0);
            numbers.insert(number);
            let (mut inside, mut hint) = (parse(text, depth + 1, numbers), None);
            if let Some(Piece::Text(last)) = inside.last_mut() {
                (*last, hint) = last.split_once("::").map_or((*last, None), |(a, b)| (a, Some(b)));
            }
            pieces.extend([Piece::Text(before), Piece::Cloze { number, inside, hint }]);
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

fn write(pieces: &[Piece<'_>], gap: Option<u16>, text: &mut String, answers: &mut Vec<String>) {
    for piece in pieces {
        match piece {
            Piece::Text(piece) => *text += piece,
            Piece::Cloze { number, inside, hint } if Some(*number) == gap => {
                text.extend(["[", hint.unwrap_or("…"), "]"]);
                let mut answer = String::new();
                write(inside, None, &mut answer, answers);
                answers.push(answer);
            }
            Piece::Cloze { inside, .. } => write(inside, gap, text, answers),
        }
    }
}
