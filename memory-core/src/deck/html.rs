//! The text of an Anki field.

use std::borrow::Cow;
use std::prelude::rust_2024::*;

use html5gum::{Token, Tokenizer};

use super::styled::Shown;

/// Tags that run on within a word. Any other parts words.
const INLINE: [&str; 17] = [
    "a", "b", "big", "code", "em", "font", "i", "mark", "rb", "ruby", "s", "small", "span",
    "strong", "sub", "sup", "u",
];
/// Tags whose content is not text.
const HIDDEN: [&str; 4] = ["style", "script", "rt", "rp"];

/// `field` without its tags and sounds, and with its entities decoded. Of the back of a card, it is
/// what follows the repeat of the front.
pub(super) fn to_text(field: &str) -> Cow<'_, str> {
    if !field.contains(['<', '&', '[']) {
        return field.into();
    }
    let (mut text, mut is_hidden) = (String::new(), false);
    for Ok(token) in Tokenizer::new(field) {
        let (name, opens) = match &token {
            Token::String(piece) if !is_hidden => {
                text += &String::from_utf8_lossy(piece);
                continue;
            }
            Token::StartTag(tag) => {
                if tag.attributes.get(&b"id"[..]).is_some_and(|id| id.as_slice() == b"answer") {
                    text.clear();
                }
                (String::from_utf8_lossy(&tag.name), true)
            }
            Token::EndTag(tag) => (String::from_utf8_lossy(&tag.name), false),
            _ => continue,
        };
        if HIDDEN.contains(&&*name) {
            is_hidden = opens;
        } else if !INLINE.contains(&&*name) {
            text.push(' ');
        }
    }
    [("[sound:", "]"), ("[anki:play:", "]"), ("[[type:", "]]")]
        .into_iter()
        .fold(text, without)
        .into()
}

/// A field as Anki shows it.
pub(super) fn shown(field: &str) -> Shown {
    Shown { text: to_text(field).into_owned(), flaw: None }
}

/// The name of the first picture in a field.
pub(super) fn picture(_: &str) -> Option<String> {
    None
}

/// The name of the first sound in a field.
pub(super) fn sound(_: &str) -> Option<String> {
    None
}

/// What fills the gaps on the front of an exported cloze card, which Anki keeps in an attribute.
pub(super) fn cloze_answer(field: &str) -> Option<String> {
    let answer = |Ok(token)| match token {
        Token::StartTag(tag) => {
            Some(String::from_utf8_lossy(tag.attributes.get(&b"data-cloze"[..])?).into_owned())
        }
        _ => None,
    };
    let answers = || Tokenizer::new(field).filter_map(answer).collect::<Vec<_>>().join(", ");
    field.contains("data-cloze=").then(answers).filter(|answers| !answers.is_empty())
}

/// Whether `field` has what Anki's editor leaves in a note, and nobody would type as a face.
pub(super) fn is_from_an_editor(field: &str) -> bool {
    let has_mark = ["<br", "</div>", "</b>", "</i>", "</span>", "<hr id", "&nbsp;", "[sound:"]
        .iter()
        .any(|mark| field.contains(mark));
    has_mark && field.split('\t').take(2).all(|cell| !to_text(cell).trim().is_empty())
}

fn without(text: String, (open, close): (&str, &str)) -> String {
    let (mut kept, mut rest) = (String::new(), &text[..]);
    while let Some((before, (_, after))) =
        rest.split_once(open).and_then(|(before, rest)| Some((before, rest.split_once(close)?)))
    {
        kept += before;
        rest = after;
    }
    kept + rest
}
