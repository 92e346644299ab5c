//! How a Japanese word is read, as its note tells.

const OPENING: [char; 3] = ['(', '（', '['];
const CLOSING: [char; 3] = [')', '）', ']'];
/// In brackets after a word, these tell its grammar and not its reading.
const GRAMMAR: [&str; 2] = ["する", "な"];

fn is_kana(letter: char) -> bool {
    matches!(letter, '\u{3041}'..='\u{30ff}')
}

fn is_kanji(letter: char) -> bool {
    matches!(letter, '\u{3400}'..='\u{9fff}' | '々')
}

/// `たべる` for `食べる`, of the notes `たべる`, `食べる(たべる)` and `食(た)べる`. `None` if the word
/// needs no reading, or the note is none.
pub(crate) fn reading(word: &str, note: &str) -> Option<String> {
    let word = word.replace(char::is_whitespace, "");
    let note = note.replace(char::is_whitespace, "");
    // Text and what stands in brackets take turns.
    let parts: Vec<&str> =
        note.split(|letter| OPENING.contains(&letter) || CLOSING.contains(&letter)).collect();
    let texts: String = parts.iter().step_by(2).copied().collect();
    let reading = match parts[..] {
        [whole] => whole.to_owned(),
        _ if texts != word => return None,
        [_, bracket, ""] if GRAMMAR.contains(&bracket) => return None,
        [_, bracket, ""] if is_of_all(&word, bracket) => bracket.to_owned(),
        _ => parts.chunks(2).map(with_bracket_for_its_kanji).collect(),
    };
    let is_a_reading = !reading.is_empty() && reading.chars().all(is_kana);
    (is_a_reading && word.contains(is_kanji)).then_some(reading)
}

fn with_bracket_for_its_kanji(parts: &[&str]) -> String {
    match parts {
        [text, bracket] => [text.trim_end_matches(is_kanji), bracket].concat(),
        _ => parts.concat(),
    }
}

/// Whether a reading has the kana with which its word starts and ends, and so is not just of the last kanji.
fn is_of_all(word: &str, reading: &str) -> bool {
    let mut runs = word.split(is_kanji);
    let start = runs.next().unwrap_or_default();
    let end = runs.next_back().unwrap_or_default();
    reading.starts_with(start) && reading.ends_with(end)
}

#[cfg(test)]
mod tests {
    use super::reading;

    #[test]
    fn a_reading_stands_alone_or_in_brackets() {
        let readings = [
            ("食べる", "たべる", "たべる"),
            ("食べる", "食べる(たべる)", "たべる"),
            ("食べる", "食（た）べる", "たべる"),
            ("お茶", "お茶(おちゃ)", "おちゃ"),
            ("お茶", "お茶(ちゃ)", "おちゃ"),
            ("食べ物", "食[た]べ 物[もの]", "たべもの"),
        ];
        for (word, note, expected) in readings {
            assert_eq!(reading(word, note).as_deref(), Some(expected), "{note}");
        }
    }

    #[test]
    fn other_notes_are_none() {
        let others = [
            ("勉強", "(する)"),
            ("勉強", "勉強(する)"),
            ("鳥", "鳥が飛ぶ"),
            ("鳥", "鳥(tori)"),
            ("食べ物", "食(た)べ物"),
            ("おはよう ございます", "あいさつ"),
            ("魚", ""),
        ];
        for (word, note) in others {
            assert_eq!(reading(word, note), None, "{note}");
        }
    }
}
