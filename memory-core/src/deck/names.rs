//! The words by which headers and titles are known.
//!
//! In each table, the words between two commas mean the same. A row that says the same twice, such
//! as `question,Frage`, is a pair.

use std::prelude::rust_2024::*;

use super::Language;

/// What a column of faces is called.
const FACES: &str = "front vorderseite recto anverso, back rückseite verso reverso, \
    term terms begriff terme término, definition definitions définition definición, \
    question questions frage pregunta domanda, answer answers antwort réponse respuesta risposta, \
    word words wort vokabel mot palabra parola palavra woord слово 单词 単語 vocab vocabulary, \
    translation translations übersetzung traduction traducción traduzione tradução vertaling перевод 翻译, \
    meaning meanings bedeutung sens significado significato значение 意思 意味, \
    phrase expression, sentence, source, target, prompt, response, kanji, hanzi";

/// What a column beside the faces is called.
const ASIDES: &str = "id no nr # number index rank, unit lesson chapter week level section set, \
    pos type class category topic theme tag tags gender article, part of speech, \
    note notes comment comments example examples, audio image picture url, \
    pronunciation ipa reading pinyin romaji transcription";

/// With a number after them, these start a part of a list.
const PARTS: &str = "unit lesson chapter week part section module topic level list set page test \
    quiz lektion kapitel woche einheit teil unité leçon chapitre semaine unidad lección tema \
    capítulo semana unità lezione les hoofdstuk урок ünite";

/// These name a whole list.
const LISTS: &str = "vocabulary vocab wordlist glossary flashcards vokabeln wortschatz \
    vocabulaire vocabulario";

/// The words of a cell in lower case, without what is in brackets. A long cell has none.
fn words(cell: &str) -> Vec<String> {
    let name = if cell.len() > 80 { "" } else { cell.split('(').next().unwrap_or(cell) };
    let is_gap = |c: char| c.is_whitespace() || "_-./:*".contains(c);
    name.split(is_gap).filter(|word| !word.is_empty()).map(str::to_lowercase).collect()
}

fn meaning(table: &str, word: &str) -> Option<usize> {
    table.split(',').position(|same| same.split_whitespace().any(|known| known == word))
}

/// What a word in a header stands for.
#[derive(PartialEq)]
enum Name {
    /// By its place in [`FACES`].
    Face(usize),
    Language(Language),
}

/// What a cell would mean as a header, if all its words are known.
fn name(cell: &str) -> Option<Vec<Name>> {
    let find = |word: &String| {
        meaning(FACES, word).map(Name::Face).or_else(|| Language::called(word).map(Name::Language))
    };
    let mut meanings = words(cell).iter().map(find).collect::<Option<Vec<_>>>()?;
    meanings.dedup();
    Some(meanings).filter(|meanings| !meanings.is_empty())
}

/// Whether two cells name their columns.
pub(super) fn are_names(cells: [&str; 2]) -> bool {
    // `it,es` could be a pair, but no list starts with `en,es`.
    let is_code = |cell: &str| cell.len() == 2 && !cell.eq_ignore_ascii_case("en");
    let [front, back] = cells.map(name);
    front.is_some() && back.is_some() && front != back && !cells.into_iter().all(is_code)
}

pub(super) fn is_language(cell: &str) -> bool {
    cell.len() > 3 && words(cell).first().is_some_and(|word| Language::called(word).is_some())
}

/// The language that a header's cell names, as `German word` and `Word (German)` do.
pub(super) fn language(cell: &str) -> Option<Language> {
    let words = words(&cell.replace(['(', ')'], " "));
    // Among other words, `it` and `de` are no languages.
    let may_name_one = |word: &&String| words.len() == 1 || word.len() > 2;
    words.iter().filter(may_name_one).find_map(|word| Language::called(word))
}

/// Whether a cell names a column that holds no faces.
pub(super) fn names_an_aside(cell: &str) -> bool {
    let words = words(cell);
    !words.is_empty() && words.iter().all(|word| meaning(ASIDES, word).is_some())
}

/// Whether `text` is like `Unit 4`, `Spanish week 12` or `German vocabulary`.
pub(super) fn is_title(text: &str) -> bool {
    // Most faces are told at a glance, which matters in a long list.
    let has_number = text.contains(|c: char| c.is_ascii_digit());
    if !text.starts_with(char::is_uppercase) || !(has_number || text.contains(' ')) {
        return false;
    }
    let words = words(text);
    let is_number = |word: &str| word.starts_with(|c: char| c.is_ascii_digit());
    let names_a_part = |pair: &[String]| is_number(&pair[1]) && meaning(PARTS, &pair[0]).is_some();
    words.windows(2).take(3).any(names_a_part)
        || ((2..=5).contains(&words.len())
            && words.iter().any(|word| meaning(LISTS, word).is_some()))
}
