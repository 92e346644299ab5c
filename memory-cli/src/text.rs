//! Making text fit a terminal, and safe to paste into a shell.

use std::ffi::OsStr;
use std::path::Path;

use memory_core::sitting::harmless;
use unicode_segmentation::UnicodeSegmentation;
use unicode_width::UnicodeWidthStr;

pub fn path(path: &Path) -> String {
    harmless(&path.to_string_lossy())
}

/// A path as one word of a command, which cannot be taken for a flag.
pub fn shell_path(path: &Path) -> String {
    let is_like_a_flag = path.as_os_str().as_encoded_bytes().starts_with(b"-");
    shell_word(Path::new(if is_like_a_flag { "." } else { "" }).join(path).as_os_str())
}

/// One word of a command, which a shell passes on as it is.
pub fn shell_word(word: &OsStr) -> String {
    let printable = word.to_str().filter(|word| harmless(word) == *word);
    match printable.and_then(|word| Some((word, shlex::try_quote(word).ok()?))) {
        Some((word, quoted)) if cfg!(windows) && quoted != word => format!("\"{word}\""),
        Some((_, quoted)) => quoted.into_owned(),
        None => format!("$'{}'", word.as_encoded_bytes().escape_ascii()),
    }
}

/// `text` within `room` cells, with an ellipsis if it was cut.
pub fn shorten(text: &str, room: usize) -> String {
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
        fn any_text_is_wrapped_whole(text in any::<Vec<char>>(), room in 4..30_usize) {
            let text = harmless(&String::from_iter(text)).replace(char::is_whitespace, " ");
            prop_assert!(shorten(&text, room).width() <= room);
            let lines = wrap(&text, room);
            prop_assert!(lines.iter().all(|line| line.width() <= room));
            prop_assert_eq!(lines.concat().replace(' ', ""), text.replace(' ', ""));
        }
    }
}
