//! From bytes to text with LF line ends.

mod legacy;
mod oddness;

use std::prelude::rust_2024::*;

use encoding_rs::{UTF_8, UTF_16BE, UTF_16LE};

use super::notice::Notices;
use super::{DeckError, Encoding, Notice};

pub(super) fn to_text(
    bytes: &[u8],
    asked: Option<Encoding>,
    notices: &mut Notices,
) -> Result<(String, Encoding), DeckError> {
    let marked = encoding_rs::Encoding::for_bom(bytes).map(|(encoding, _)| Encoding(encoding));
    let claimed = asked.or(marked);
    let (encoding, others) = claimed.map_or_else(|| guess(bytes), |claimed| (claimed, Vec::new()));
    let (text, had_errors) = encoding.0.decode_with_bom_removal(bytes);

    if had_errors {
        let damaged = text.lines().zip(1..).filter(|(text, _)| text.contains('\u{fffd}'));
        for (_, line) in damaged {
            match claimed {
                Some(encoding) => return Err(DeckError::BadText { line, encoding }),
                None => notices.add(Notice::DamagedLetters { line }),
            }
        }
    }
    if claimed.is_none() && encoding.0 != UTF_8 {
        notices.add(Notice::GuessedEncoding { encoding });
    }
    for other in others {
        notices.add(other);
    }

    // A stray control character in a face is shown as text. Many mean that this is no text at all.
    let is_odd = |&byte: &u8| byte < b' ' && !b"\t\n\r\x0b\x0c\x1b\x1f".contains(&byte);
    let odd = text.bytes().filter(is_odd).count();
    if odd > 8 && odd > text.len() / 20 {
        return Err(DeckError::NotAList);
    }
    // Files that were joined have a byte order mark wherever one of them began.
    let text = text.trim_end_matches('\x1a').replace('\u{feff}', "");
    let has_returns = text.contains('\r');
    Ok((if has_returns { text.replace("\r\n", "\n").replace('\r', "\n") } else { text }, encoding))
}

/// The likeliest encoding, and a notice of each other that is likely.
fn guess(bytes: &[u8]) -> (Encoding, Vec<Notice>) {
    if let Some(encoding) = unmarked_utf_16(bytes) {
        return (Encoding(encoding), Vec::new());
    }
    // Legacy text is next to never valid UTF-8 by chance, so one bad byte does not make it legacy.
    let (mut letters, mut faults) = (0, 0);
    for chunk in bytes.utf8_chunks() {
        letters += chunk.valid().bytes().filter(|&byte| byte >= 0xc0).count();
        faults += usize::from(!chunk.invalid().is_empty());
    }
    if letters >= 4 * faults {
        return (Encoding(UTF_8), Vec::new());
    }
    legacy::guess(bytes)
}

/// In the right byte order, UTF-16 has ASCII line ends and separators whatever its script.
fn unmarked_utf_16(bytes: &[u8]) -> Option<&'static encoding_rs::Encoding> {
    if !bytes.contains(&0) {
        return None;
    }
    let is_ascii = |c: &char| matches!(c, '\t' | '\n' | '\r' | ' '..='~');
    let tally = |encoding: &'static encoding_rs::Encoding| {
        let text = encoding.decode_without_bom_handling_and_without_replacement(bytes)?;
        Some((text.chars().filter(is_ascii).count(), text.chars().count(), encoding))
    };
    let (ascii, all, encoding) =
        [UTF_16BE, UTF_16LE].into_iter().filter_map(tally).max_by_key(|tally| tally.0)?;
    // UTF-8 with a stray NUL also decodes, but to next to no ASCII.
    let share = if std::str::from_utf8(bytes).is_ok() { 4 } else { 12 };
    (ascii * share >= all).then_some(encoding)
}
