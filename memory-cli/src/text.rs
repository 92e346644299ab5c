//! Making text safe to print, and making it fit.

use std::fmt::Display;
use std::path::Path;

use unicode_normalization::UnicodeNormalization;
use unicode_segmentation::UnicodeSegmentation;
use unicode_width::UnicodeWidthStr;

/// `text` with a visible stand-in for whatever could steer a terminal.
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

/// A name or a face as it is shown: harmless, composed, and on one line with single spaces.
/// It is empty if nothing of it would be visible.
pub fn tidy(text: &str) -> String {
    let is_padding = |c: char| c.is_whitespace() || matches!(c, '\0' | '\u{200b}' | '\u{feff}');
    let words: Vec<&str> = text.trim_matches(is_padding).split_whitespace().collect();
    let tidy = harmless(&words.join(" "));
    if tidy.is_ascii() {
        tidy
    } else if tidy.split(' ').all(|word| width(word) == 0) {
        String::new()
    } else {
        tidy.nfc().collect()
    }
}

/// Outside text, quoted within a sentence.
pub fn quoted(text: &str) -> String {
    format!("\"{}\"", shorten(&tidy(text), 40))
}

pub fn path(path: &Path) -> String {
    harmless(&path.to_string_lossy())
}

/// In terminal cells.
pub fn width(text: &str) -> usize {
    text.width()
}

/// `text` within `room` cells, with an ellipsis if it was cut.
pub fn shorten(text: &str, room: usize) -> String {
    if width(text) <= room {
        text.to_owned()
    } else {
        format!("{}…", head(text, room.saturating_sub(1)))
    }
}

/// The longest start of `text` within `room` cells that splits no character.
fn head(text: &str, room: usize) -> &str {
    let mut used = 0;
    let overflow = text.grapheme_indices(true).find(|(_, grapheme)| {
        used += width(grapheme);
        used > room
    });
    overflow.map_or(text, |(end, _)| &text[..end])
}

/// `text` in lines of at most `room` cells, broken at spaces where it can be.
pub fn wrap(mut text: &str, room: usize) -> Vec<String> {
    let mut lines = Vec::new();
    loop {
        let fits = head(text, room.max(2));
        if fits.len() == text.len() {
            lines.push(text.to_owned());
            return lines;
        }
        // A place such as (2, 3) stays in one piece.
        let is_in_place = |at: usize| {
            let before = text[..at].strip_suffix(',').unwrap_or("");
            before.trim_end_matches(|c: char| c.is_ascii_digit()).ends_with('(')
        };
        let is_break = |&at: &usize| text.as_bytes()[at] == b' ' && !is_in_place(at);
        let one_character = text.graphemes(true).next().map_or(0, str::len);
        let end = (1..=fits.len()).rfind(is_break).unwrap_or(fits.len().max(one_character));
        lines.push(text[..end].trim_end().to_owned());
        text = text[end..].trim_start();
        if text.is_empty() {
            return lines;
        }
    }
}

/// "1 turn", "2 turns", "0.5 turns".
pub fn count(number: impl Display, noun: &str) -> String {
    let number = number.to_string();
    format!("{number} {noun}{}", if number == "1" { "" } else { "s" })
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;

    #[test]
    fn lines_break_at_spaces_but_not_inside_a_place() {
        assert_eq!(wrap("it is at (12, 3) now", 13), ["it is at", "(12, 3) now"]);
        assert_eq!(wrap("犬犬犬", 5), ["犬犬", "犬"]);
        assert_eq!(wrap("", 5), [""]);
    }

    #[test]
    fn shortening_keeps_characters_whole() {
        assert_eq!(shorten("👨‍🎨👨‍🎨👨‍🎨", 4), "👨‍🎨…");
        assert_eq!(shorten("Bär", 3), "Bär");
    }

    proptest! {
        #![proptest_config(crate::seeded(500))]

        #[test]
        fn any_text_is_made_safe_and_wrapped_whole(text in any::<Vec<char>>(), room in 4..30_usize) {
            let text = tidy(&String::from_iter(text));
            prop_assert!(!text.contains(char::is_control));
            prop_assert_eq!(&tidy(&text), &text);
            prop_assert!(width(&shorten(&text, room)) <= room);
            let lines = wrap(&text, room);
            prop_assert!(lines.iter().all(|line| width(line) <= room));
            prop_assert_eq!(lines.concat().replace(' ', ""), text.replace(' ', ""));
        }
    }
}
