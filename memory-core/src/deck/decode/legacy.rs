//! Which encoding a text from before Unicode is in, and which others it could be in.
//!
//! The detector was made for running text. A few single words can mislead it, and it knows none of
//! the Mac's encodings. So its guess is weighed against others, by how odd their words look.

use std::prelude::rust_2024::*;

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use encoding_rs::{
    BIG5, EUC_JP, EUC_KR, Encoding, GBK, IBM866, ISO_8859_2, ISO_8859_15, KOI8_U, MACINTOSH,
    SHIFT_JIS, WINDOWS_874, WINDOWS_1250, WINDOWS_1251, WINDOWS_1252, WINDOWS_1253, WINDOWS_1254,
    WINDOWS_1255, WINDOWS_1256, WINDOWS_1257, X_MAC_CYRILLIC,
};

use super::oddness;
use crate::deck::{self, Notice};
use crate::text::excerpt;

/// The detector is slow, and sure long before it has read this many bytes of unknown letters.
const DETECTED_BYTES: usize = 128 << 10;
const JUDGED_BYTES: usize = 4 << 10;
/// With so many bytes beyond ASCII, the detector is seldom wrong.
const ENOUGH_EVIDENCE: usize = 200;
const MOST_OFFERED: usize = 3;

/// Of two that look as good, the earlier is likelier.
const RIVALS: [&Encoding; 20] = [
    WINDOWS_1252,
    SHIFT_JIS,
    EUC_KR,
    GBK,
    BIG5,
    EUC_JP,
    WINDOWS_1251,
    WINDOWS_1250,
    WINDOWS_1254,
    MACINTOSH,
    WINDOWS_1253,
    WINDOWS_1257,
    WINDOWS_1256,
    WINDOWS_1255,
    ISO_8859_2,
    KOI8_U,
    X_MAC_CYRILLIC,
    IBM866,
    WINDOWS_874,
    ISO_8859_15,
];

struct Candidate {
    encoding: &'static Encoding,
    text: String,
    oddness: f64,
}

pub(super) fn guess(bytes: &[u8]) -> (deck::Encoding, Vec<Notice>) {
    let detected = detect(bytes);
    let sample = sample(bytes);
    let mut candidates: Vec<Candidate> = Vec::new();
    for encoding in [detected].into_iter().chain(RIVALS) {
        let (text, _) = encoding.decode_without_bom_handling(&sample);
        if candidates.iter().all(|earlier| earlier.text != text) {
            let oddness = oddness::of(&text, &sample, encoding);
            candidates.push(Candidate { encoding, text: text.into_owned(), oddness });
        }
    }

    let mut chosen = candidates.remove(0);
    candidates.sort_by(|a, b| a.oddness.total_cmp(&b.oddness));
    let is_far_better = |rival: &&mut Candidate| 3.0 * rival.oddness + 1.0 <= chosen.oddness;
    if let Some(rival) = candidates.first_mut().filter(is_far_better) {
        std::mem::swap(&mut chosen, rival);
        candidates.sort_by(|a, b| a.oddness.total_cmp(&b.oddness));
    }

    let evidence = sample.iter().filter(|byte| !byte.is_ascii()).count();
    let is_sure = chosen.encoding == detected && evidence >= ENOUGH_EVIDENCE;
    let is_likely = |other: &&Candidate| match is_sure {
        true => other.oddness < chosen.oddness,
        false => other.oddness < chosen.oddness + 1.0,
    };
    let offer = |other: &Candidate| Notice::OtherEncoding {
        encoding: deck::Encoding(other.encoding),
        text: other.words_unlike(&chosen),
    };
    let offers = candidates.iter().filter(is_likely).take(MOST_OFFERED).map(offer).collect();
    (deck::Encoding(chosen.encoding), offers)
}

impl Candidate {
    /// The first words that read differently in `other`.
    fn words_unlike(&self, other: &Self) -> String {
        let words = self.text.split(|c: char| c.is_whitespace() || ",;|\"".contains(c));
        let mut unlike: Vec<&str> = Vec::new();
        for word in words.filter(|word| !other.text.contains(word)) {
            if unlike.len() < 3 && !unlike.contains(&word) {
                unlike.push(word);
            }
        }
        excerpt(&unlike.join(", "))
    }
}

fn lines_beyond_ascii(bytes: &[u8]) -> impl Iterator<Item = &[u8]> {
    bytes.split_inclusive(|&byte| byte == b'\n' || byte == b'\r').filter(|line| !line.is_ascii())
}

/// The first lines that are more than ASCII. The last may be cut off.
fn sample(bytes: &[u8]) -> Vec<u8> {
    lines_beyond_ascii(bytes).flatten().copied().take(JUDGED_BYTES).collect()
}

fn detect(bytes: &[u8]) -> &'static Encoding {
    let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
    let mut left = DETECTED_BYTES;
    for line in lines_beyond_ascii(bytes) {
        let fed = &line[..line.len().min(left)];
        detector.feed(fed, false);
        left -= fed.len();
    }
    // In a list of single words, Turkish ğ, ı and ş pass for Icelandic ð, ý and þ. But Icelandic
    // does not go without á, æ, í, ó and ú.
    let has = |letters: &[u8]| bytes.iter().any(|byte| letters.contains(byte));
    let detected = detector.guess(None, Utf8Detection::Deny);
    if detected == WINDOWS_1252 && has(b"\xf0\xfd\xfe") && !has(b"\xe1\xe6\xed\xf3\xfa") {
        return WINDOWS_1254;
    }
    detected
}
