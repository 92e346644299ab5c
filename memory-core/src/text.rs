//! Outside text: made safe to show, compared as a player sees it, and quoted.

use std::prelude::rust_2024::*;

use unicode_normalization::{UnicodeNormalization, is_nfc};
use unicode_width::UnicodeWidthChar;

/// The most characters in a face of a new game.
pub(crate) const LONGEST_FACE: usize = 2000;

/// No script stacks more marks on one letter. More would only flood a screen.
const MOST_MARKS: usize = 8;

/// `text` with a visible stand-in for whatever could steer a terminal.
///
/// Names, faces and the English sentences of this crate are harmless already. This is for a front end's own
/// text from outside, such as a file's name.
pub fn harmless(text: &str) -> String {
    let stand_in = |c: char| match c {
        // The Control Pictures block has one for each.
        '\0'..='\x1f' => {
            char::from_u32(0x2400 + u32::from(c)).unwrap_or(char::REPLACEMENT_CHARACTER)
        }
        // Further controls, line breaks, and overrides of the direction of writing.
        '\x7f'..='\u{9f}' | '\u{2028}'..='\u{202e}' | '\u{2066}'..='\u{2069}' => {
            char::REPLACEMENT_CHARACTER
        }
        _ => c,
    };
    text.chars().map(stand_in).collect()
}

/// Harmless, composed, and on one line with single spaces. Nothing else is taken out.
pub(crate) fn one_line(text: &str) -> String {
    let text = text.trim_matches(|c: char| c.is_whitespace() || c == '\0');
    let is_plain = |c: char| matches!(c, ' '..='~' | '\u{a1}'..='\u{2ff}');
    // On a short text, `contains` spends most of its time getting ready.
    let has_wide_gap = || text.as_bytes().windows(2).any(|pair| pair == b"  ");
    if text.chars().all(is_plain) && !has_wide_gap() {
        return text.to_owned();
    }
    let line = harmless(&text.split_whitespace().collect::<Vec<_>>().join(" "));
    if is_nfc(&line) { line } else { line.nfc().collect() }
}

/// A name or a face as a new game has it: harmless, composed, on one line with single spaces, and
/// without the characters that do not show. It is empty if nothing would show.
pub fn tidy(text: &str) -> String {
    if text.is_ascii() {
        return one_line(text);
    }
    let (mut kept, mut marks) = (String::with_capacity(text.len()), 0);
    for c in text.chars() {
        let before = kept.chars().next_back().unwrap_or(' ');
        if is_unseen(c) || (matches!(c, '\u{200c}' | '\u{200d}') && !takes_a_joiner(before)) {
            continue;
        }
        marks = if c.width() == Some(0) { marks + 1 } else { 0 };
        if marks <= MOST_MARKS {
            kept.push(if is_blank(c) { ' ' } else { c });
        }
    }
    Some(one_line(&kept)).filter(|line| line.chars().any(is_ink)).unwrap_or_default()
}

/// Soft hyphens, zero-width spaces and marks of direction.
fn is_unseen(c: char) -> bool {
    matches!(c, '\u{ad}' | '\u{61c}' | '\u{200b}' | '\u{200e}' | '\u{200f}' | '\u{feff}')
        || matches!(c, '\u{202a}'..='\u{202e}' | '\u{2060}'..='\u{2069}')
}

/// Arabic, the scripts of South Asia and emoji do. Latin, Greek, Cyrillic and CJK do not.
fn takes_a_joiner(c: char) -> bool {
    matches!(c, '\u{590}'..='\u{1cff}' | '\u{2190}'..='\u{2bff}' | '\u{fb1d}'..='\u{fefc}')
        || matches!(c, '\u{10000}'..='\u{1ffff}')
}

/// The empty Braille cell and the Hangul fillers are no spaces to Unicode, but look like them.
fn is_blank(c: char) -> bool {
    matches!(c, '\u{2800}' | '\u{3164}' | '\u{ffa0}')
}

/// Whether the character shows by itself.
pub(crate) fn is_ink(c: char) -> bool {
    !c.is_whitespace() && !is_blank(c) && c != '\u{115f}' && c.width() != Some(0)
}

/// These only choose between the plain and the coloured form of an emoji.
pub(crate) const VARIATION_SELECTORS: [char; 2] = ['\u{fe0e}', '\u{fe0f}'];

/// Texts that a player could not tell apart, or only by their case, have the same key. Histories
/// know names and pairs by it.
pub(crate) fn key(face: &str) -> String {
    if face.is_ascii() {
        return face.to_ascii_lowercase();
    }
    let folded = caseless::default_case_fold_str(&face.replace(VARIATION_SELECTORS, ""));
    if is_nfc(&folded) { folded } else { folded.nfc().collect() }
}

/// The start of outside text, harmless and short enough to quote within a sentence.
pub fn excerpt(text: &str) -> String {
    let start: String = text.trim_start().chars().take(400).collect();
    shorten(&tidy(&start), 40)
}

/// `text` within `room` terminal cells, with an ellipsis if it was cut.
pub(crate) fn shorten(text: &str, room: usize) -> String {
    let end_within = |room: usize| {
        let mut used = 0;
        // Marks take no cell, so they are counted too.
        let overflow = text.char_indices().enumerate().find(|&(count, (_, c))| {
            used += c.width().unwrap_or(0);
            used > room || count > room.saturating_mul(4)
        });
        overflow.map_or(text.len(), |(_, (end, _))| end)
    };
    match end_within(room) {
        whole if whole == text.len() => text.to_owned(),
        _ => format!("{}…", &text[..end_within(room.saturating_sub(1))]),
    }
}
