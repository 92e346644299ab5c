//! The languages that a header may name.

use std::fmt;
use std::str::FromStr;

use super::options::{Expected, ParseOptionError};

/// Each one's tag, its English name, and its names in a header: in English, in its own words, and
/// as its neighbours' schools write it.
const LANGUAGES: &[(&str, &str, &str)] = &[
    ("af", "Afrikaans", "afrikaans"),
    ("sq", "Albanian", "albanian shqip"),
    ("am", "Amharic", "amharic አማርኛ"),
    ("ar", "Arabic", "arabic ar العربية عربي"),
    ("hy", "Armenian", "armenian հայերեն"),
    ("eu", "Basque", "basque euskara"),
    ("bn", "Bengali", "bengali বাংলা"),
    ("bs", "Bosnian", "bosnian bosanski"),
    ("bg", "Bulgarian", "bulgarian български"),
    ("yue", "Cantonese", "cantonese 粵語"),
    ("ca", "Catalan", "catalan català"),
    ("zh", "Chinese", "chinese zh cn mandarin chinesisch chinois chino 中国語 中文 汉语 漢語"),
    ("hr", "Croatian", "croatian hrvatski"),
    ("cs", "Czech", "czech cs cz čeština česky"),
    ("da", "Danish", "danish dansk"),
    ("nl", "Dutch", "dutch nl niederländisch nederlands"),
    (
        "en",
        "English",
        "english en eng englisch anglais anglaise inglés ingles inglese inglês engels angielski английский ingilizce i̇ngilizce 英语 英文 英語 영어",
    ),
    ("eo", "Esperanto", "esperanto"),
    ("et", "Estonian", "estonian eesti"),
    ("fi", "Finnish", "finnish fi suomi"),
    (
        "fr",
        "French",
        "french fr fra française francês français francais französisch francés francese frans",
    ),
    ("gd", "Gaelic", "gaelic gàidhlig"),
    ("gl", "Galician", "galician galego"),
    ("ka", "Georgian", "georgian ქართული"),
    (
        "de",
        "German",
        "german de deu ger alemão 德语 deutsch allemand alemán tedesco duits niemiecki немецкий",
    ),
    ("el", "Greek", "greek ελληνικά"),
    ("gu", "Gujarati", "gujarati ગુજરાતી"),
    ("haw", "Hawaiian", "hawaiian"),
    ("he", "Hebrew", "hebrew עברית"),
    ("hi", "Hindi", "hindi हिन्दी हिंदी"),
    ("hu", "Hungarian", "hungarian hu magyar"),
    ("is", "Icelandic", "icelandic íslenska"),
    ("id", "Indonesian", "indonesian bahasa indonesia"),
    ("ga", "Irish", "irish gaeilge"),
    ("it", "Italian", "italian it ita italiano italienisch italien"),
    ("ja", "Japanese", "japanese ja jp jpn japanisch japonais japonés 日本語 日语 日文"),
    ("kk", "Kazakh", "kazakh қазақша"),
    ("ko", "Korean", "korean ko kr kor 한국어"),
    ("ku", "Kurdish", "kurdish kurdî"),
    ("la", "Latin", "latin latina latein"),
    ("lv", "Latvian", "latvian latviešu"),
    ("lt", "Lithuanian", "lithuanian lietuvių"),
    ("ms", "Malay", "malay melayu"),
    ("mi", "Maori", "maori māori"),
    ("mr", "Marathi", "marathi मराठी"),
    ("ne", "Nepali", "nepali नेपाली"),
    ("no", "Norwegian", "norwegian norsk"),
    ("fa", "Persian", "persian farsi فارسی"),
    ("pl", "Polish", "polish pl polski"),
    ("pt", "Portuguese", "portuguese pt português portugues"),
    ("pa", "Punjabi", "punjabi ਪੰਜਾਬੀ"),
    ("ro", "Romanian", "romanian română"),
    ("ru", "Russian", "russian ru rus russe ruso русский russisch"),
    ("sa", "Sanskrit", "sanskrit"),
    ("sr", "Serbian", "serbian српски srpski"),
    ("sk", "Slovak", "slovak slovenčina"),
    ("sl", "Slovene", "slovene slovenian slovenščina"),
    ("so", "Somali", "somali soomaali"),
    (
        "es",
        "Spanish",
        "spanish es esp spa espanhol español espanol castellano spanisch espagnol spagnolo spaans",
    ),
    ("sw", "Swahili", "swahili kiswahili"),
    ("sv", "Swedish", "swedish sv svenska"),
    ("tl", "Tagalog", "tagalog filipino"),
    ("ta", "Tamil", "tamil தமிழ்"),
    ("te", "Telugu", "telugu తెలుగు"),
    ("th", "Thai", "thai ไทย"),
    ("tr", "Turkish", "turkish tr türkçe turkce"),
    ("uk", "Ukrainian", "ukrainian ukr ua українська"),
    ("ur", "Urdu", "urdu اردو"),
    ("vi", "Vietnamese", "vietnamese vn tiếng việt"),
    ("cy", "Welsh", "welsh cymraeg"),
    ("yo", "Yoruba", "yoruba yorùbá"),
    ("zu", "Zulu", "zulu isizulu"),
];

/// What the [library's languages](crate::locale) call the commonest, from Unicode's CLDR.
const MORE_NAMES: &[(&str, &str)] = &[
    ("ar", "arabisch árabe arabe arabski arapça арабська アラビア語 阿拉伯语"),
    ("zh", "chinês chiński çince китайська الصينية"),
    ("en", "англійська الإنجليزية"),
    ("fr", "francuski fransızca французька الفرنسية フランス語 法语"),
    ("de", "almanca німецька الألمانية ドイツ語"),
    ("it", "włoski i̇talyanca італійська الإيطالية イタリア語 意大利语"),
    ("ja", "japonês japoński japonca японська اليابانية"),
    ("la", "latín latim łaciński latince латинська اللاتينية ラテン語 拉丁语"),
    ("pl", "polnisch polaco polonais polonês lehçe польська البولندية ポーランド語 波兰语"),
    (
        "pt",
        "portugiesisch portugués portugais portugalski portekizce португальська البرتغالية ポルトガル語 葡萄牙语",
    ),
    ("ru", "russo rosyjski rusça російська الروسية ロシア語 俄语"),
    ("es", "hiszpański i̇spanyolca іспанська الإسبانية スペイン語 西班牙语"),
    ("tr", "türkisch turco turc turecki турецька التركية トルコ語 土耳其语"),
    ("uk", "ukrainisch ucraniano ukrainien ukraiński ukraynaca الأوكرانية ウクライナ語 乌克兰语"),
];

/// The language of one side of a list. As text it is its BCP 47 tag, such as `de`.
///
/// ```
/// use memory_core::deck::{Deck, Options};
///
/// let deck = Deck::read(b"English,Deutsch\nowl,Eule", &Options::default())?;
/// let back = deck.reading().languages()[1].unwrap();
/// assert_eq!((back.to_string().as_str(), back.name()), ("de", "German"));
/// # Ok::<(), memory_core::deck::DeckError>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Language {
    tag: &'static str,
    name: &'static str,
}

impl Language {
    /// All that are known, in the order of their names.
    pub fn all() -> impl Iterator<Item = Self> {
        LANGUAGES.iter().map(|&(tag, name, _)| Self { tag, name })
    }

    /// Its name in English, by which a header would name it.
    pub fn name(self) -> &'static str {
        self.name
    }

    /// Each word, in lower case, by which a header may name one.
    pub(super) fn names() -> impl Iterator<Item = (&'static str, Self)> {
        LANGUAGES.iter().flat_map(|&(tag, name, words)| {
            let more = MORE_NAMES.iter().filter(move |more| more.0 == tag);
            let words = words.split(' ').chain(more.flat_map(|more| more.1.split(' ')));
            words.map(move |word| (word, Self { tag, name }))
        })
    }
}

impl fmt::Display for Language {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.tag)
    }
}

impl FromStr for Language {
    type Err = ParseOptionError;

    fn from_str(tag: &str) -> Result<Self, Self::Err> {
        let found = Self::all().find(|language| language.tag.eq_ignore_ascii_case(tag));
        found.ok_or(ParseOptionError(Expected::Language))
    }
}
