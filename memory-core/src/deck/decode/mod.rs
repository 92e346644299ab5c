//! From bytes to text with LF line ends.

use std::prelude::rust_2024::*;

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use encoding_rs::{UTF_8, UTF_16BE, UTF_16LE, WINDOWS_1252, WINDOWS_1254};

use super::notice::Notices;
use super::{DeckError, Encoding, Notice};

/// The detector is slow, and sure long before it has read this many bytes of unknown letters.
const DETECTED_BYTES: usize = 128 << 10;

pub(super) fn to_text(
    bytes: &[u8],
    asked: Option<Encoding>,
    notices: &mut Notices,
) -> Result<(String, Encoding), DeckError> {
    let marked = encoding_rs::Encoding::for_bom(bytes).map(|(encoding, _)| Encoding(encoding));
    let claimed = asked.or(marked);
    let encoding = claimed.unwrap_or_else(|| Encoding(guess(bytes)));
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

fn guess(bytes: &[u8]) -> &'static encoding_rs::Encoding {
    if let Some(encoding) = unmarked_utf_16(bytes) {
        return encoding;
    }
    // Legacy text is next to never valid UTF-8 by chance, so one bad byte does not make it legacy.
    let (mut letters, mut faults) = (0, 0);
    for chunk in bytes.utf8_chunks() {
        letters += chunk.valid().bytes().filter(|&byte| byte >= 0xc0).count();
        faults += usize::from(!chunk.invalid().is_empty());
    }
    if letters >= 4 * faults {
        return UTF_8;
    }
    let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
    let mut left = DETECTED_BYTES;
    for line in bytes.split_inclusive(|&byte| byte == b'\n').filter(|line| !line.is_ascii()) {
        let fed = &line[..line.len().min(left)];
        detector.feed(fed, false);
        left -= fed.len();
    }
    // In a list of single words, Turkish ğ, ı and ş pass for Icelandic ð, ý and þ. But Icelandic
    // does not go without á, æ, í, ó and ú.
    let has = |letters: &[u8]| bytes.iter().any(|byte| letters.contains(byte));
    match detector.guess(None, Utf8Detection::Deny) {
        western
            if western == WINDOWS_1252 && has(b"\xf0\xfd\xfe") && !has(b"\xe1\xe6\xed\xf3\xfa") =>
        {
            WINDOWS_1254
        }
        guessed => guessed,
    }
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
