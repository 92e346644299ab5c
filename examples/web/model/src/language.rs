//! Which language the page speaks.

use std::rc::Rc;

use memory_core::locale::Locale;
use serde::{Deserialize, Serialize};

use crate::ids::{Origin, fingerprint};
use crate::library::{Key, Value};
use crate::link;
use crate::message::Message;
use crate::model::Model;
use crate::reader::Unread;
use crate::start::Start;

const ENGLISH: &str = "en";
const MOST_OVERRULED: usize = 100;
/// So much of its start tells one link from another. All of it may be megabytes.
const TELLING: usize = 2000;

/// `say!(locale, "id", name = value, ..)`. The tests find the messages in use by these calls.
#[macro_export]
macro_rules! say {
    ($locale:expr, $id:literal $(, $name:ident = $value:expr)* $(,)?) => {
        $locale.message($id, &[$((stringify!($name), ::memory_core::locale::Argument::from($value))),*])
    };
}

/// The languages in the page's file. Only the one in use is unpacked and parsed.
#[derive(Clone, Debug)]
pub struct Languages {
    pub offered: Vec<Offer>,
    /// The tags that the browser asks for, the favourite first.
    pub wanted: Vec<String>,
    pub load: fn(&str) -> Option<Locale>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Offer {
    pub tag: String,
    /// What the language calls itself.
    pub name: String,
}

/// What was chosen in the menu, on this device.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(crate) struct LanguageChoice {
    /// `None` follows the browser.
    tag: Option<String>,
    /// The links and handouts with a language on which the menu was used, the latest last.
    overruled: Vec<Origin>,
}

/// That of the address and that inside a handout.
type Fragments<'a> = [&'a str; 2];

impl Default for Languages {
    fn default() -> Self {
        Self { offered: Vec::new(), wanted: Vec::new(), load: |_| None }
    }
}

impl Languages {
    fn first_of<'a>(&self, wanted: impl IntoIterator<Item = &'a str>) -> Option<&str> {
        Locale::choose(wanted, self.offered.iter().map(|offer| offer.tag.as_str()))
    }

    /// With what tells that link from others.
    fn of_link(&self, fragments: Fragments<'_>) -> Option<(&str, Origin)> {
        fragments.into_iter().find_map(|text| {
            let tag = self.first_of([link::language_in(text)?])?;
            let start: String = text.chars().take(TELLING).collect();
            Some((tag, Origin(fingerprint(&start))))
        })
    }

    fn asked(&self, choice: &LanguageChoice, fragments: Fragments<'_>) -> Option<&str> {
        match self.of_link(fragments) {
            Some((tag, link)) if !choice.overruled.contains(&link) => Some(tag),
            _ => self.first_of([choice.tag.as_deref()?]),
        }
    }

    fn in_force(&self, choice: &LanguageChoice, fragments: Fragments<'_>) -> &str {
        let of_the_browser = || self.first_of(self.wanted.iter().map(String::as_str));
        self.asked(choice, fragments).or_else(of_the_browser).unwrap_or(ENGLISH)
    }
}

impl Start {
    /// The tag of the language that the page will open in.
    pub fn language(&self) -> &str {
        let records = self.records.iter().chain(&self.rescued);
        let choices = records.filter(|record| record.key == Key::Language).filter_map(Value::of);
        let latest = choices.reduce(|mut stored, rescued| {
            stored.merge(rescued);
            stored
        });
        let choice = match latest {
            Some(Value::Language(choice)) => choice.get().clone(),
            _ => LanguageChoice::default(),
        };
        self.languages.in_force(&choice, [&self.fragment, &self.handout])
    }

    /// In a damaged file, the page shows its messages' ids rather than nothing.
    pub(crate) fn locale(&self) -> Locale {
        (self.languages.load)(self.language())
            .unwrap_or_else(|| Locale::new("mis", "").expect("the tag of an uncoded language"))
    }
}

impl Model {
    pub fn locale(&self) -> &Rc<Locale> {
        &self.locale
    }

    pub fn languages(&self) -> &[Offer] {
        &self.languages.offered
    }

    fn fragments(&self) -> Fragments<'_> {
        [&self.fragment, &self.handout]
    }

    /// The language that the menu or a link asks for. With none, the page follows the browser.
    pub fn asked_language(&self) -> Option<&str> {
        self.languages.asked(&self.library.language(), self.fragments())
    }

    pub(crate) fn choose_language(&mut self, tag: Option<String>) {
        let mut overruled = self.library.language().overruled;
        if let Some((_, link)) = self.languages.of_link(self.fragments()) {
            overruled.retain(|&other| other != link);
            overruled.push(link);
        }
        if overruled.len() > MOST_OVERRULED {
            overruled.remove(0);
        }
        self.library.set_language(LanguageChoice { tag, overruled }, self.stamp());
    }

    /// Also when another tab has chosen one.
    pub(crate) fn follow_language(&mut self) {
        let tag = self.languages.in_force(&self.library.language(), self.fragments());
        if tag == self.locale.tag() {
            return;
        }
        if let Some(locale) = (self.languages.load)(tag) {
            self.locale = Rc::new(locale);
            self.word_anew();
        }
    }

    /// Whatever is kept as a sentence.
    fn word_anew(&mut self) {
        self.messages.retain(|message| {
            !matches!(
                message,
                Message::Deleted(..)
                    | Message::BroughtBack(_)
                    | Message::BadList(_, Unread::Refused(_))
            )
        });
        self.word_play_anew();
        self.word_review_anew();
        self.word_readings_anew();
    }
}
