//! What a template makes of a field. Most filters are for furigana: `山羊[やぎ]が 走[はし]る`.

use std::borrow::Cow;
use std::prelude::rust_2024::*;

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Filter {
    Word,
    Reading,
    /// The reading above the word.
    Furigana,
    /// The field is the name of a picture: `<img src="{{Flag}}">`.
    Picture,
}

/// A field as its template shows it, with or without a filter.
pub(super) fn filtered<'a>(
    field: &'a str,
    filter: Option<Filter>,
    front: Option<&str>,
) -> Cow<'a, str> {
    match filter {
        Some(filter) => filter.apply(field, front).into(),
        None => field.into(),
    }
}

impl Filter {
    /// A face has no room for furigana. It is the word, unless that only repeats the card's `front`.
    pub fn apply(self, field: &str, front: Option<&str>) -> String {
        let words = || replace(field, |word, _| word);
        let readings = || replace(field, |_, reading| reading);
        match self {
            Self::Word => words(),
            Self::Reading => readings(),
            Self::Furigana => {
                Some(words()).filter(|words| front != Some(words)).unwrap_or_else(readings)
            }
            Self::Picture if field.is_empty() => String::new(),
            Self::Picture => format!("<img src=\"{field}\">"),
        }
    }
}

/// A word reaches back from its `[` to a tag, or to a space, which goes.
fn replace(field: &str, choose: for<'a> fn(&'a str, &'a str) -> &'a str) -> String {
    let field = field.replace("&nbsp;", " ");
    let mut kept = String::new();
    for piece in field.split_inclusive(']') {
        match split(piece) {
            Some((before, word, reading)) if !reading.starts_with("sound:") => {
                kept += before.strip_suffix(' ').unwrap_or(before);
                kept += choose(word, reading);
            }
            _ => kept += piece,
        }
    }
    kept
}

/// What is before the word, the word, and the reading with which `piece` ends.
fn split(piece: &str) -> Option<(&str, &str, &str)> {
    let (text, reading) = piece.strip_suffix(']')?.rsplit_once('[')?;
    let (before, word) = text.split_at(text.rfind([' ', '>']).map_or(0, |at| at + 1));
    (!word.is_empty() && !reading.is_empty()).then_some((before, word, reading))
}
