//! Whether a text tells how to say a word, and not what it means.

use std::collections::HashSet;
use std::prelude::rust_2024::*;

use unicode_normalization::UnicodeNormalization;

use super::column::Column;
use crate::deck::script::Script;

/// Letters that sound roughly alike at the start of a word, in any script. A letter may be in
/// several groups. Hangul is by its first jamo, and the scripts of India by Devanagari.
const SOUNDS: [&str; 9] = [
    "pbfvwπβφψпбфвבפובپفوपफबभवᄇᄈᄑふへบปพผฟฝภว",
    "tdτδθтдדטתتثدذضطظतथदधटठडढᄃᄄᄐたちつてとดตทถธ",
    "kgqcxκγχξкгґхכקגحخقكکگغकखगघᄀᄁᄏかきくけこกขค",
    "szcjxσζсзцчшщжסשזצجچزژسشصचछजझशषसᄉᄊᄌᄍᄎさしすせそちจชซสศฉ",
    "mμмמمमᄆまみむめもม",
    "nνнננनणᄂなにぬねのนณง",
    "rlρλрлרלرلरलᄅらりるれろรล",
    "hχхгהחهحخहᄒはひふへほหฮ",
    "aeiouywαεηιουωаеёиіїйоуыэюяєאעיواأإآعيیوअआइईउऊएऐओऔयᄋあいうえおやゆよわอเแโใไย",
];

/// `[aʊl]`, `/aʊl/` or `aʊl`.
pub(in crate::deck) fn is_phonetic(cell: &str) -> bool {
    let is_between =
        |open: char, close: char| cell.len() > 2 && cell.starts_with(open) && cell.ends_with(close);
    let has_signs =
        cell.contains(['ˈ', 'ˌ', 'ː', 'ʃ', 'ʒ', 'ʊ', 'ɪ', 'ʌ', 'ɑ', 'ɒ', 'ɜ', 'ɡ', 'ʁ']);
    has_signs || ((is_between('/', '/') || is_between('[', ']')) && !cell.contains([':', '"']))
}

/// `OY-luh`, with the stress in capitals.
pub(super) fn is_respelled(cell: &str) -> bool {
    let syllables = || cell.split(['-', ' ']);
    let is_stressed = |part: &str| part.len() > 1 && part.chars().all(|c| c.is_ascii_uppercase());
    cell.contains('-') && syllables().any(is_stressed) && !syllables().all(is_stressed)
}

/// Whether `column` spells out the words of `written`, in kana or in Latin letters.
pub(super) fn is_reading_of(column: &Column<'_>, written: &Column<'_>) -> bool {
    match (column.script, written.script) {
        (Some(Script::Kana), Some(Script::Han)) => true,
        (Some(Script::Latin), Some(Script::Han | Script::Kana)) => {
            let rows = column.beside(written);
            let most = |is_like: fn(&str) -> bool| {
                5 * rows.iter().filter(|row| is_like(row[0])).count() >= 4 * rows.len()
            };
            !rows.is_empty() && (most(is_romaji) || most(is_pinyin))
        }
        (Some(Script::Latin), Some(Script::Latin) | None) => false,
        (Some(Script::Latin), _) => start_alike(&column.beside(written)),
        _ => false,
    }
}

/// Whether nearly all rows have two cells that start with like sounds. By chance, a fifth would.
pub(super) fn start_alike(rows: &[[&str; 2]]) -> bool {
    let mut sounds = HashSet::new();
    let mut alike = 0;
    for &[one, other] in rows {
        // The first word may be an article.
        let last_words = [one, other].map(|cell| cell.rsplit(' ').next().unwrap_or(cell));
        if let Some(sound) = shared_sound([one, other]).or_else(|| shared_sound(last_words)) {
            sounds.insert(sound);
            alike += 1;
        }
    }
    sounds.len() >= 3 && 5 * alike >= 4 * rows.len()
}

fn shared_sound(words: [&str; 2]) -> Option<usize> {
    let [one, other] = words.map(first_letter);
    let letters = [one?, other?];
    SOUNDS.iter().position(|alike| letters.iter().all(|&letter| alike.contains(letter)))
}

fn first_letter(word: &str) -> Option<char> {
    let letter = word.nfd().find(|c| c.is_alphabetic())?.to_lowercase().next()?;
    match letter {
        'ァ'..='ヶ' => char::from_u32(u32::from(letter) - 0x60),
        '\u{980}'..='\u{d7f}' => char::from_u32(0x900 + u32::from(letter) % 0x80),
        _ => Some(letter),
    }
}

/// The letters of each word, in lower case and without their marks.
fn plain_words(cell: &str) -> Vec<String> {
    let plain: String =
        cell.nfd().filter(|c| !('\u{300}'..='\u{36f}').contains(c)).take(80).collect();
    plain
        .split(|c: char| !c.is_alphabetic())
        .filter(|word| !word.is_empty())
        .map(str::to_lowercase)
        .collect()
}

/// Japanese syllables end in a vowel or in `n`, and only a few consonants come together.
fn is_romaji(cell: &str) -> bool {
    let is_vowel = |c: u8| b"aeiou".contains(&c);
    let can_meet = |pair: &[u8]| {
        is_vowel(pair[0])
            || is_vowel(pair[1])
            || pair[0] == b'n'
            || pair[0] == pair[1]
            || pair[1] == b'y'
            || [b"sh", b"ch", b"ts", b"tc"].iter().any(|two| pair == *two)
    };
    let fits = |word: &String| {
        word.is_ascii()
            && word.ends_with(['a', 'e', 'i', 'o', 'u', 'n'])
            && !word.replace("ch", "").contains(['l', 'q', 'v', 'x', 'c'])
            && word.as_bytes().windows(2).all(can_meet)
    };
    plain_words(cell).iter().all(fits)
}

/// Chinese syllables end in a vowel, `n`, `ng` or `r`, and have a tone as a mark or as a digit.
fn is_pinyin(cell: &str) -> bool {
    let has_tone =
        cell.nfd().any(|c| matches!(c, '\u{300}' | '\u{301}' | '\u{304}' | '\u{30c}' | '1'..='5'));
    let words = plain_words(cell);
    let ends_well = |word: &String| {
        word.ends_with(['a', 'e', 'i', 'o', 'u', 'v', 'n'])
            || word.ends_with("ng")
            || (has_tone && word.ends_with('r'))
    };
    let has_syllables = |word: &String| {
        let simple =
            word.replace("ng", "n").replace("zh", "z").replace("ch", "z").replace("sh", "z");
        let is_open = |c: u8| b"aeiouvnr".contains(&c);
        simple.as_bytes().windows(2).all(|pair| is_open(pair[0]) || b"aeiouv".contains(&pair[1]))
    };
    words.iter().all(|word| word.is_ascii() && ends_well(word) && has_syllables(word))
}
