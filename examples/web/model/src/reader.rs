//! One reading of a word list, with plain data going in and coming out. The page runs it in a wasm
//! of its own, and hands the model a [`Reader`] that calls that.

use memory_core::Twin;
use memory_core::deck::{Deck, Notice, Options, Pair, ParseOptionError, Remedy};
use memory_core::locale::{Locale, Localize};
use serde::{Deserialize, Serialize};

use crate::{package, say};

pub type Reader = fn(&[u8], &Corrections, &Locale) -> Result<Found, Unread>;

/// What the user has said about one reading. The texts are as typed, and may not parse yet.
#[derive(Clone, Default, Serialize, Deserialize)]
pub struct Corrections {
    pub header: Option<bool>,
    pub columns: String,
    pub separator: String,
    pub encoding: String,
    sheet: Option<String>,
    pub(crate) matches_case: bool,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub enum Correction {
    Header(Option<bool>),
    Columns(String),
    Separator(String),
    Encoding(String),
    Sheet(String),
    MatchCase,
    GuessAgain,
}

#[derive(Clone, Serialize, Deserialize)]
pub struct Found {
    pub pairs: Vec<FoundPair>,
    /// The tag of each side's language.
    pub(crate) languages: [Option<String>; 2],
    /// How it was read, in a sentence.
    pub how: String,
    pub sheets: Vec<String>,
    pub sheet: Option<String>,
    pub remarks: Vec<Remark>,
}

#[derive(Clone, Serialize, Deserialize)]
pub struct FoundPair {
    pub(crate) faces: [FoundFace; 2],
    pub(crate) note: String,
}

/// With the names of its files in a package.
#[derive(Clone, Serialize, Deserialize)]
pub(crate) struct FoundFace {
    pub text: String,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub picture: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub sound: Option<String>,
}

/// Something that was skipped or guessed at.
#[derive(Clone, Serialize, Deserialize)]
pub struct Remark {
    pub sentence: String,
    /// A button's label, and what would read it the other way.
    pub offer: Option<(String, Correction)>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Unread {
    /// With the reason, in words.
    Refused(String),
    Crashed,
    /// The page's file is cut short.
    NoReader,
}

impl Localize for Unread {
    fn localize(&self, locale: &Locale) -> String {
        match self {
            Self::Refused(why) => why.clone(),
            Self::Crashed => say!(locale, "why-crashed"),
            Self::NoReader => say!(locale, "why-no-reader"),
        }
    }
}

impl Corrections {
    pub(crate) fn apply(&mut self, correction: Correction) {
        match correction {
            Correction::Header(header) => self.header = header,
            Correction::Columns(columns) => self.columns = columns,
            Correction::Separator(separator) => self.separator = separator,
            Correction::Encoding(encoding) => self.encoding = encoding,
            Correction::Sheet(sheet) => self.sheet = Some(sheet),
            Correction::MatchCase => self.matches_case = true,
            // Case is a setting of the list, and no guess.
            Correction::GuessAgain => {
                *self = Self { matches_case: self.matches_case, ..Self::default() };
            }
        }
    }

    fn options(&self) -> Result<Options, ParseOptionError> {
        let mut remedies = Vec::new();
        remedies.extend(self.header.map(Remedy::Header));
        remedies.extend(self.sheet.clone().map(Remedy::Sheet));
        remedies.extend(self.matches_case.then_some(Remedy::MatchCase));
        if !self.columns.is_empty() {
            remedies.push(Remedy::Columns(self.columns.parse()?));
        }
        if !self.separator.is_empty() {
            remedies.push(Remedy::Separator(self.separator.parse()?));
        }
        if !self.encoding.is_empty() {
            remedies.push(Remedy::Encoding(self.encoding.parse()?));
        }
        Ok(remedies.into_iter().fold(Options::default().with_media(), Options::with))
    }
}

pub fn read_list(
    bytes: &[u8],
    corrections: &Corrections,
    locale: &Locale,
) -> Result<Found, Unread> {
    let options = corrections.options().map_err(|why| Unread::Refused(why.localize(locale)))?;
    let deck = Deck::read(bytes, &options).map_err(|why| Unread::Refused(why.localize(locale)))?;
    let reading = deck.reading();
    let mut pairs: Vec<FoundPair> = deck.iter().map(found_pair).collect();
    let prompts = package::drop_prompts(&mut pairs);

    let still_holds = |notice: &&Notice| match notice {
        // The sheets are offered by themselves.
        Notice::OtherSheet { .. } => false,
        Notice::SharedFace { faces, .. } => {
            !faces.iter().flatten().any(|face| prompts.contains(face))
        }
        _ => true,
    };
    let of_prompts = prompts.iter().map(|prompt| Remark {
        sentence: say!(locale, "prompt-left-out", text = prompt),
        offer: None,
    });
    let notices = deck.notices().iter().filter(still_holds);
    let remarks = of_prompts.chain(notices.map(|notice| remark(notice, locale))).collect();
    Ok(Found {
        pairs,
        languages: reading.languages().map(|language| Some(language?.to_string())),
        how: reading.localize(locale),
        sheets: reading.sheets().to_vec(),
        sheet: reading.sheet().map(str::to_owned),
        remarks,
    })
}

fn found_pair(pair: Pair<'_>) -> FoundPair {
    let face = |side: Twin| FoundFace {
        text: pair.faces()[side as usize].clone(),
        picture: pair.picture(side).map(str::to_owned),
        sound: pair.sound(side).map(str::to_owned),
    };
    FoundPair { faces: [Twin::A, Twin::B].map(face), note: pair.note().unwrap_or("").to_owned() }
}

fn remark(notice: &Notice, locale: &Locale) -> Remark {
    let correction = notice.remedy().and_then(|remedy| match remedy {
        Remedy::Header(is_header) => Some(Correction::Header(Some(is_header))),
        Remedy::Columns(columns) => Some(Correction::Columns(columns.to_string())),
        Remedy::Separator(separator) => Some(Correction::Separator(separator.to_string())),
        Remedy::Encoding(encoding) => Some(Correction::Encoding(encoding.to_string())),
        Remedy::Sheet(sheet) => Some(Correction::Sheet(sheet)),
        Remedy::MatchCase => Some(Correction::MatchCase),
        _ => None,
    });
    let sentence = match notice {
        // The list keeps such a pair, where a game would drop it.
        Notice::SharedFace { line, earlier, .. } => {
            say!(locale, "read-shared-face", line = *line, earlier = *earlier)
        }
        _ => notice.localize(locale),
    };
    Remark {
        sentence,
        offer: correction.map(|correction| (notice.remedy_label_in(locale), correction)),
    }
}
