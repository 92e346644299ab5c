//! Fitting text into terminal cells.

use std::prelude::rust_2024::*;

use unicode_segmentation::UnicodeSegmentation;
use unicode_width::UnicodeWidthStr;

/// `text` within `room` cells, with an ellipsis if it was cut.
pub(super) fn clip(text: &str, room: usize) -> String {
    if text.width() <= room {
        text.to_owned()
    } else {
        format!("{}…", head(text, room.saturating_sub(1)))
    }
}

/// The longest start of `text` within `room` cells that splits no character.
fn head(text: &str, room: usize) -> &str {
    let mut used = 0;
    let overflow = text.grapheme_indices(true).find(|(_, grapheme)| {
        used += grapheme.width();
        used > room
    });
    overflow.map_or(text, |(end, _)| &text[..end])
}

/// `text` in lines of at most `room` terminal cells, broken at spaces where it can be, and never
/// within a place such as `(2, 3)`. There is at least one line.
pub fn wrap(mut text: &str, room: usize) -> Vec<String> {
    let mut lines = Vec::new();
    loop {
        let fits = head(text, room.max(2));
        if fits.len() == text.len() {
            lines.push(text.to_owned());
            return lines;
        }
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
        assert_eq!(clip("👨‍🎨👨‍🎨👨‍🎨", 4), "👨‍🎨…");
        assert_eq!(clip("Bär", 3), "Bär");
    }

    proptest! {
        #![proptest_config(ProptestConfig { rng_seed: proptest::test_runner::RngSeed::Fixed(1), failure_persistence: None, ..ProptestConfig::default() })]

        #[test]
        fn any_text_is_wrapped_whole(text in any::<Vec<char>>(), room in 4..30_usize) {
            let text = crate::text::harmless(&String::from_iter(text)).replace(char::is_whitespace, " ");
            prop_assert!(clip(&text, room).width() <= room);
            let lines = wrap(&text, room);
            prop_assert!(lines.iter().all(|line| line.width() <= room));
            prop_assert_eq!(lines.concat().replace(' ', ""), text.replace(' ', ""));
        }
    }
}
