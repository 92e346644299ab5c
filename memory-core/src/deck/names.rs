//! The words by which headers and titles are known.
//!
//! In each table, the words between two commas mean the same. A row that says the same twice, such
//! as `question,Frage`, is a pair.

use std::collections::BTreeMap;
use std::prelude::rust_2024::*;
use std::sync::LazyLock;

use super::Language;

/// What a column of faces is called.
const FACES: &str = "front vorderseite recto anverso frente 正面, \
    back rückseite verso reverso 背面, \
    term terms begriff terme término termo termine термин 术语 用語, \
    definition definitions def definitionen définition definición definição definizione \
    определение description explanation erklärung 定义 定義 解释 解釋, \
    question questions frage pregunta domanda pergunta вопрос 问题 問題, \
    answer answers antwort réponse respuesta risposta resposta ответ 答案 答え correct solution, \
    word words wort wörter vokabel vokabeln mot mots palabra palabras parola parole palavra \
    palavras woord ord słowo słówko slovo kelime слово слова 单词 單詞 單字 词 词语 词汇 生词 単語 語彙 言葉 \
    단어 كلمة الكلمة từ vocab vocabulary lemma headword entry dictionary base, \
    translation translations translate translated übersetzung traduction traducción traduccion \
    traduzione tradução traducao vertaling tłumaczenie překlad çeviri перевод переклад 翻译 翻譯 訳 \
    和訳 ترجمة الترجمة, \
    meaning meanings mean gloss bedeutung sens signification significado significato betekenis \
    znaczenie anlam anlamı значение 意思 意味 释义 釋義 含义 词义 뜻 의미 معنى المعنى nghĩa, \
    phrase phrases expression expressions idiom frase ausdruck фраза 短语 sentence satz, \
    source original, target, native, foreign, prompt, response, keyword, \
    kanji 漢字 汉字 hanzi character characters, simplified, traditional, hangul, \
    country countries land pays país, capital capitals hauptstadt capitale, state, element, symbol, \
    infinitive infinitiv infinitivo infinitif, singular, verb verbs verbo verbe, noun nouns";

/// What a column that tells how to say a face is called.
const READINGS: &str = "pronunciation pronounciation pronounce pron aussprache prononciation \
    pronunciación pronúncia pronuncia wymowa произношение вимова výslovnost uitspraak uttal okunuş okunuşu \
    telaffuz 发音 發音 発音 발음, \
    ipa phonetic phonetics phonetik fonetik fonética phonétique lautschrift transcription transkription транскрипция \
    транскрипція 音标 音標, \
    reading readings lesung 読み 読み方 よみ 读音 讀音 onyomi kunyomi, \
    kana furigana hiragana katakana ふりがな ひらがな かな 假名 仮名, pinyin 拼音 zhuyin 注音 jyutping, \
    romaji rōmaji ローマ字 romanization romanisation romanized romanised roman transliteration translit";

/// What any other column is called.
const ASIDES: &str = "id no nr num # № number nummer index idx rank order 序号 编号 番号 stt uuid guid key, \
    unit lesson chapter week day level section set deck page lektion kapitel seite cefr jlpt hsk, \
    pos type class classe clase kind wortart typ tipo 词性 詞性 品詞 품사, part, speech, \
    category categories topic theme group kategorie thema categoría categoria catégorie, tag tags, \
    gender genus genre género, article artikel, plural, forms form, \
    note notes comment comments remark remarks hint notiz notizen anmerkung nota notas 备注 備考 \
    mnemonic etymology extra, \
    example examples ex usage context beispiel beispiele beispielsatz exemple ejemplo exemplo esempio \
    пример 例句 例文 예문, \
    synonym synonyms, antonym antonyms, options choices, \
    audio sound image img picture photo emoji icon url link file, \
    date created updated added time, status score count weight frequency freq difficulty wrong";

/// Such a column is no face, but beside one it may be a part of it, as in `die Eule` and `42 km`.
const PARTS_OF_FACES: &str = "article artikel gender genus number nummer num unit day date time";

/// These join the words of a name.
const FILLERS: &str = "of in the a or and auf und del with my text name form";

/// With a number after them, these start a part of a list.
const PARTS: &str = "unit lesson chapter week day part section module topic level list set page \
    test quiz session lektion kapitel woche einheit teil unité leçon chapitre semaine unidad lección \
    tema capítulo semana aula lição unità lezione les hoofdstuk lekcja lekce урок ünite bài";

/// These name a whole list.
const LISTS: &str = "vocabulary vocab wordlist glossary flashcards vokabeln wortschatz \
    vocabulaire vocabulario vocabulário";

/// What a column is for, by its name.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Role {
    Face,
    Reading,
    Aside,
}

/// What a cell would mean as the name of a column.
pub(super) struct Name {
    /// Of its words that are known.
    meanings: Vec<Meaning>,
    /// From 0 to 1, how surely it is such a name.
    pub fit: f64,
}

#[derive(Clone, Copy, PartialEq)]
enum Meaning {
    /// By its place in the role's table.
    Word(Role, usize),
    Language(Language),
}

impl Name {
    /// `None` if no word of the cell is known.
    pub fn of(cell: &str) -> Option<Self> {
        let mut words = words(cell);
        if words.len() > 1 {
            words.retain(|word| !is_in(FILLERS, word) && !word.chars().all(|c| c.is_ascii_digit()));
        }
        if words.len() > 4 || cell.ends_with(['?', '!']) {
            return None;
        }
        let (mut meanings, mut fit) = (Vec::new(), 1.0_f64);
        for word in &words {
            // In `la pregunta` and `de nada`, no language is named. In `word_de` one is.
            let may_be_tag = !cell.contains(' ') || word.len() > 3;
            let found =
                look_up(word).filter(|found| may_be_tag || matches!(found.0, Meaning::Word(..)));
            meanings.extend(found.map(|(meaning, _)| meaning));
            fit = fit.min(found.map_or(0.55, |(_, sureness)| sureness));
        }
        meanings.dedup();
        // `it,es` could be a pair, but hardly `IT,ES`, and no list starts with `en,es`.
        if let [Meaning::Language(_)] = meanings[..] {
            if cell.len() <= 3 && !cell.to_lowercase().starts_with("en") {
                fit = if cell.contains(char::is_lowercase) { 0.85 } else { 1.0 };
            }
        }
        (!meanings.is_empty()).then_some(Self { meanings, fit })
    }

    /// `Example translation` is an example, and `Japanese reading` a reading.
    pub fn role(&self) -> Role {
        let role = |meaning: &Meaning| match meaning {
            Meaning::Word(role, _) => *role,
            Meaning::Language(_) => Role::Face,
        };
        self.meanings.iter().map(role).max().unwrap_or(Role::Aside)
    }

    pub fn is_a_language(&self) -> bool {
        self.meanings.iter().all(|meaning| matches!(meaning, Meaning::Language(_)))
    }

    pub fn means_the_same_as(&self, other: &Self) -> bool {
        self.meanings == other.meanings
    }
}

/// The words of a cell in lower case, without what is in brackets. A long cell has none.
fn words(cell: &str) -> Vec<String> {
    let name = if cell.len() > 80 { "" } else { cell.split(['(', '（']).next().unwrap_or(cell) };
    let (mut spaced, mut before) = (String::new(), ' ');
    for c in name.chars() {
        // As in `partOfSpeech` and `example1`.
        if before.is_lowercase() && (c.is_uppercase() || c.is_ascii_digit()) {
            spaced.push(' ');
        }
        spaced.push(c);
        before = c;
    }
    let is_gap = |c: char| c.is_whitespace() || "_-./:*".contains(c);
    spaced.split(is_gap).filter(|word| !word.is_empty()).map(str::to_lowercase).collect()
}

/// Every known word. Of two meanings, the first counts.
static WORDS: LazyLock<BTreeMap<&str, Meaning>> = LazyLock::new(|| {
    let mut words = BTreeMap::new();
    for (role, table) in [(Role::Face, FACES), (Role::Reading, READINGS), (Role::Aside, ASIDES)] {
        for (place, same) in table.split(',').enumerate() {
            for word in same.split_whitespace() {
                words.entry(word).or_insert(Meaning::Word(role, place));
            }
        }
    }
    for (word, language) in Language::names() {
        words.entry(word).or_insert(Meaning::Language(language));
    }
    words
});

/// What a word means, and from 0 to 1 how sure that is.
fn look_up(word: &str) -> Option<(Meaning, f64)> {
    let exact = WORDS.get(word).copied().or_else(|| word.parse().ok().map(Meaning::Language));
    let slip = || {
        let initial = &word[..word.chars().next()?.len_utf8()];
        let mut alike = WORDS.range(initial..).take_while(|(known, _)| known.starts_with(initial));
        alike.find(|(known, _)| is_a_slip_for(word, known)).map(|(_, &meaning)| meaning)
    };
    exact.map(|meaning| (meaning, 1.0)).or_else(|| Some((slip()?, 0.9)))
}

fn language_named(word: &str) -> Option<Language> {
    static LANGUAGES: LazyLock<BTreeMap<&str, Language>> =
        LazyLock::new(|| Language::names().collect());
    LANGUAGES.get(word).copied()
}

/// Whether a long word has one letter too many or too few, one wrong, or two swapped.
fn is_a_slip_for(word: &str, known: &str) -> bool {
    let is_short = |word: &str| word.chars().nth(5).is_none();
    if is_short(word) || is_short(known) || word.len().abs_diff(known.len()) > 2 {
        return false;
    }
    let [word, known] = [word, known].map(|word| word.chars().collect::<Vec<_>>());
    let same = word.iter().zip(&known).take_while(|(a, b)| a == b).count();
    let (typed, meant) = (&word[same..], &known[same..]);
    let is_same_after =
        |(a, b): (usize, usize)| typed.get(a..).is_some_and(|rest| Some(rest) == meant.get(b..));
    let is_swap = is_same_after((2, 2)) && typed[0] == meant[1] && typed[1] == meant[0];
    is_swap || [(1, 0), (0, 1), (1, 1)].into_iter().any(is_same_after)
}

fn is_in(table: &str, word: &str) -> bool {
    table.split_whitespace().any(|known| known == word)
}

pub(super) fn may_be_part_of_a_face(name: &str) -> bool {
    words(name).iter().all(|word| is_in(PARTS_OF_FACES, word) || word.parse::<u8>().is_ok())
}

pub(super) fn is_language(cell: &str) -> bool {
    let is_a_language = |word: &String| language_named(word).is_some();
    cell.len() > 3 && words(cell).first().is_some_and(is_a_language)
}

/// The language that a header's cell names, as `German word` and `Word (German)` do.
pub(super) fn language(cell: &str) -> Option<Language> {
    let words = words(&cell.replace(['(', ')'], " "));
    match &words[..] {
        [word] if !is_in(ASIDES, word) && word.parse::<Language>().is_ok() => word.parse().ok(),
        // Among other words, `it` and `de` are no languages.
        _ => (words.iter().filter(|word| words.len() == 1 || word.len() > 2))
            .find_map(|word| language_named(word)),
    }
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
    let names_a_part = |pair: &[String]| is_number(&pair[1]) && is_in(PARTS, &pair[0]);
    words.windows(2).take(3).any(names_a_part)
        || ((2..=5).contains(&words.len()) && words.iter().any(|word| is_in(LISTS, word)))
}
