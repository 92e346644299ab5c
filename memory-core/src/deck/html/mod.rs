//! What Anki shows of a field: its text, its picture and its sound.

mod elements;
mod render;
mod tags;

use std::borrow::Cow;
use std::prelude::rust_2024::*;

use self::render::{Rendered, render};
use self::tags::Piece;
use super::styled::Shown;
use super::{Flaw, cloze};

/// How each of Anki's marks for what is heard or typed in starts and ends.
const MARKS: [(&str, &str); 5] = [
    ("[sound:", "]"),
    ("[anki:tts", "[/anki:tts]"),
    ("[anki:tts", "]"),
    ("[anki:play:", "]"),
    ("[[type:", "]]"),
];
/// How MathJax and LaTeX start and end.
const MATHEMATICS: [(&str, &str); 5] =
    [("\\(", "\\)"), ("\\[", "\\]"), ("[latex]", "[/latex]"), ("[$]", "[/$]"), ("[$$]", "[/$$]")];

/// The text of [`shown`].
pub(super) fn to_text(field: &str) -> Cow<'_, str> {
    if is_plain(field) { field.into() } else { shown(field).text.into() }
}

/// A field as Anki shows it. Of the back of a card, it is what follows the repeat of the front.
/// An image occlusion has no text.
pub(super) fn shown(field: &str) -> Shown {
    if is_occlusion(field) {
        return Shown { text: String::new(), flaw: Some(Flaw::Occlusion) };
    }
    let mut shown = match is_plain(field) {
        true => Shown { text: field.to_owned(), flaw: None },
        false => rendered(field).shown,
    };
    if has_mathematics(&shown.text) {
        shown.flaw.get_or_insert(Flaw::Mathematics);
    }
    shown
}

/// The text of a whole side of a card, with its repeat of the front.
pub(super) fn whole_text(side: &str) -> String {
    render(&tags::pieces(&without_marks(side)), 0).shown.text
}

/// The name of the first picture in a field, unless that is on the web or in the field itself.
pub(super) fn picture(field: &str) -> Option<String> {
    has_attributes(field).then(|| rendered(field).picture)?
}

/// The name of the first sound in a field.
pub(super) fn sound(field: &str) -> Option<String> {
    let mut marks = field.split("[sound:").skip(1);
    let marked = marks.find_map(|rest| file_name(rest.split_once(']')?.0));
    marked.or_else(|| has_attributes(field).then(|| rendered(field).sound)?)
}

/// The tag, comment or script that `text` starts with, and what follows it.
pub(super) fn split_tag(text: &str) -> (&str, &str) {
    let (_, after) = tags::next_piece(text);
    text.split_at(text.len() - after.len())
}

/// Of the tag that `element` starts with.
pub(super) fn attribute<'a>(element: &'a str, name: &str) -> Option<&'a str> {
    match tags::next_piece(element) {
        (Some(Piece::Open(tag)), _) => tag.attribute(name),
        _ => None,
    }
}

/// What fills the gaps on the front of an exported cloze card, which Anki keeps in an attribute.
pub(super) fn cloze_answer(field: &str) -> Option<String> {
    if !field.contains("data-cloze=") {
        return None;
    }
    let answer = |piece| match piece {
        Piece::Open(tag) => tag.attribute("data-cloze").map(tags::decoded),
        _ => None,
    };
    let answers: Vec<_> = tags::pieces(field).into_iter().filter_map(answer).collect();
    Some(answers.join(", ")).filter(|answers| !answers.is_empty())
}

/// Whether `field` has what Anki's editor leaves in a note, and nobody would type as a face.
pub(super) fn is_from_an_editor(field: &str) -> bool {
    let has_mark = ["<br", "</div>", "</b>", "</i>", "</span>", "<hr id", "&nbsp;", "[sound:"]
        .iter()
        .any(|mark| field.contains(mark));
    has_mark && field.split('\t').take(2).all(|cell| !to_text(cell).trim().is_empty())
}

fn is_plain(field: &str) -> bool {
    !field.contains(['<', '&', '['])
}

fn has_attributes(field: &str) -> bool {
    field.contains('<') && field.contains('=')
}

/// In a note, or on an exported card.
fn is_occlusion(field: &str) -> bool {
    cloze::is_occlusion(field) || field.contains("id=\"image-occlusion-canvas\"")
}

fn has_mathematics(text: &str) -> bool {
    let is_in = |(start, end): &(&str, &str)| {
        text.split_once(start).is_some_and(|(_, rest)| rest.contains(end))
    };
    text.contains(['\\', '[']) && MATHEMATICS.iter().any(is_in)
}

fn rendered(field: &str) -> Rendered {
    let field = without_marks(field);
    let pieces = tags::pieces(&field);
    let starts_the_answer = |piece: &Piece<'_>| match piece {
        Piece::Open(tag) => tag.attribute("id") == Some("answer"),
        _ => false,
    };
    render(&pieces, pieces.iter().rposition(starts_the_answer).unwrap_or(0))
}

fn without_marks(field: &str) -> Cow<'_, str> {
    match field.contains('[') {
        true => MARKS.into_iter().fold(field.into(), without),
        false => field.into(),
    }
}

fn without<'a>(text: Cow<'a, str>, (start, end): (&str, &str)) -> Cow<'a, str> {
    if !text.contains(start) {
        return text;
    }
    let mut kept = String::new();
    let mut rest = &*text;
    while let Some((before, marked)) = rest.split_once(start) {
        let Some((_, after)) = marked.split_once(end) else { break };
        kept += before;
        rest = after;
    }
    (kept + rest).into()
}

/// As in Anki, entities are decoded and a `%` is part of the name.
fn file_name(written: &str) -> Option<String> {
    let is_elsewhere = written.contains("://")
        || ["//", "data:"].iter().any(|start| tags::begins(written.trim_start(), start));
    if is_elsewhere || written.trim().is_empty() {
        return None;
    }
    // A browser would find `&reg` in `rock&reggae.mp3`.
    Some(if written.contains(';') { tags::decoded(written).into() } else { written.into() })
}
