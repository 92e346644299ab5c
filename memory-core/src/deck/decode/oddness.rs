//! How unlike words a text looks, when it is read in some encoding. One plain oddity counts 1.

use std::prelude::rust_2024::*;

use encoding_rs::{BIG5, EUC_JP, EUC_KR, Encoding, GBK, SHIFT_JIS};

use crate::deck::script::Script;

/// The letters beyond ASCII that go together in a language.
const ALPHABETS: [&str; 20] = [
    "äöüßé",
    "àâæçéèêëîïôœùûü",
    "áéíñóúüºª",
    "áâãàçéêíóôõúüºª",
    "àèéíìïóòúùüç",
    "åäöæøéš",
    "áæðéíóöúýþ",
    "ąćęłńóśźż",
    "áäčďéěíľĺňóôřšťúůýž",
    "áéíóöőúüű",
    "ăâîşţ",
    "čćđšž",
    "âçğıi̇îöşûü",
    "ąčęėįšųūž",
    "āčēģīķļņšūž",
    "äöõüšž",
    "абвгдеёжзийклмнопрстуфхцчшщъыьэюя",
    "абвгґдеєжзиіїйклмнопрстуфхцчшщьюя",
    "абвгдеёжзійклмнопрстуўфхцчшыьэюя",
    "абвгдђѓежзѕијклљмнњопрстћќуфхцчџш",
];

/// These stand at the edge of a word, and these also within one.
const AROUND_WORDS: &str = "‘“”„«»‹›¿¡°²³®™€£•";
const WITHIN_WORDS: &str = "’´·–—…\u{a0}\u{ad}";

/// `text` is what `bytes` give in `encoding`.
pub(super) fn of(text: &str, bytes: &[u8], encoding: &'static Encoding) -> f64 {
    let chars: Vec<char> = format!("  {text} ").chars().collect();
    let in_words: f64 =
        chars.windows(4).map(|near| of_character([near[0], near[1], near[2], near[3]])).sum();
    in_words + 0.5 * strays(text) as f64 + rare_characters(bytes, encoding) as f64
}

fn of_character([earlier, before, c, after]: [char; 4]) -> f64 {
    let is_latin = |c: char| Script::of(c) == Some(Script::Latin);
    let script =
        |c: char| Script::of(c).map(|own| if own == Script::Kana { Script::Han } else { own });
    let changes_script = script(before).zip(script(c)).is_some_and(|(one, other)| one != other);
    if c.is_ascii() {
        return if changes_script { 1.0 } else { 0.0 };
    }

    let is_in_a_word = |c: char| c.is_alphabetic() || !c.is_ascii();
    let is_sign =
        !c.is_alphabetic() && c < '\u{3000}' && !is_a_mark(c) && !WITHIN_WORDS.contains(c);
    let is_out_of_place = match AROUND_WORDS.contains(c) {
        true => {
            before.is_alphabetic() && after.is_alphabetic()
                || is_sign_too(before)
                || is_sign_too(after)
        }
        false => is_in_a_word(before) || is_in_a_word(after),
    };
    let is_accented = |c: char| !c.is_ascii() && is_latin(c);
    let signs = [
        (c.is_control() || c == '\u{fffd}' || ('\u{e000}'..='\u{f8ff}').contains(&c), 5.0),
        (is_sign && is_out_of_place, 1.0),
        (changes_script, 1.0),
        (c.is_uppercase() && before.is_lowercase(), 1.0),
        (c.is_uppercase() && before.is_uppercase(), if after.is_lowercase() { 1.0 } else { 0.3 }),
        (c.is_lowercase() && c != 'ß' && before.is_uppercase() && earlier.is_uppercase(), 1.0),
        (is_accented(c) && is_accented(before), if is_accented(after) { 1.0 } else { 0.2 }),
        (is_a_mark(c) && !is_in_a_word(before), 1.0),
        // Hebrew and Greek have these forms only at the end of a word.
        ("ךםןףץς".contains(c) && after.is_alphabetic(), 1.0),
    ];
    signs.iter().filter(|sign| sign.0).map(|sign| sign.1).sum()
}

fn is_sign_too(c: char) -> bool {
    !c.is_ascii() && !c.is_alphabetic() && !c.is_whitespace()
}

/// The vowels and tones that Hebrew, Arabic and Thai set on a letter.
fn is_a_mark(c: char) -> bool {
    unicode_normalization::char::is_combining_mark(c)
}

/// How many Latin or Cyrillic letters lie outside the alphabet that fits best.
fn strays(text: &str) -> usize {
    let has_alphabet = |&c: &char| matches!(Script::of(c), Some(Script::Latin | Script::Cyrillic));
    let letters: Vec<char> =
        text.to_lowercase().chars().filter(|c| !c.is_ascii()).filter(has_alphabet).collect();
    let outside = |alphabet: &&str| letters.iter().filter(|&&c| !alphabet.contains(c)).count();
    ALPHABETS.iter().map(outside).min().unwrap_or(0)
}

/// The encodings of East Asia keep the characters of everyday use together, by their first byte.
fn rare_characters(bytes: &[u8], encoding: &'static Encoding) -> usize {
    let is_common: fn(u8, u8) -> bool = match encoding {
        _ if encoding == SHIFT_JIS => |first, _| matches!(first, 0x81..=0x83 | 0x88..=0x98),
        _ if encoding == EUC_JP => |first, _| matches!(first, 0xa1 | 0xa4 | 0xa5 | 0xb0..=0xcf),
        _ if encoding == GBK => {
            |first, second| matches!(first, 0xa1..=0xa3 | 0xa8 | 0xb0..=0xd7) && second > 0xa0
        }
        _ if encoding == BIG5 => |first, _| matches!(first, 0xa1 | 0xa3..=0xc6),
        _ if encoding == EUC_KR => {
            |first, second| matches!(first, 0xa1 | 0xb0..=0xc8) && second > 0xa0
        }
        _ => return 0,
    };
    let mut rest = bytes.iter().copied();
    let mut rare = 0;
    while let Some(first) = rest.find(|byte| !byte.is_ascii()) {
        let is_narrow_kana = encoding == SHIFT_JIS && (0xa1..=0xdf).contains(&first);
        if is_narrow_kana || !is_common(first, rest.next().unwrap_or(0xff)) {
            rare += 1;
        }
    }
    rare
}
