//! Which language the page speaks.

use std::rc::Rc;

use memory_core::locale::Locale;
use serde::{Deserialize, Serialize};

use crate::ids::{Origin, fingerprint};
use crate::link;
use crate::message::Message;
use crate::model::Model;
use crate::reader::Unread;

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

impl Default for Languages {
    fn default() -> Self {
        Self { offered: Vec::new(), wanted: Vec::new(), load: |_| None }
    }
}

impl Languages {
    fn first_of<'a>(&self, wanted: impl IntoIterator<Item = &'a str>) -> Option<&str> {
        Locale::choose(wanted, self.offered.iter().map(|offer| offer.tag.as_str()))
    }
}

impl Model {
    pub fn locale(&self) -> &Rc<Locale> {
        &self.locale
    }

    pub fn languages(&self) -> &[Offer] {
        &self.languages.offered
    }

    /// With what tells that link from others.
    fn language_of_link(&self) -> Option<(&str, Origin)> {
        [&self.fragment, &self.handout].into_iter().find_map(|text| {
            let tag = self.languages.first_of(link::language_in(text))?;
            let start: String = text.chars().take(TELLING).collect();
            Some((tag, Origin(fingerprint(&start))))
        })
    }

    /// The language that the menu or a link asks for. With none, the page follows the browser.
    pub fn asked_language(&self) -> Option<&str> {
        let choice = self.library.language();
        match self.language_of_link() {
            Some((tag, link)) if !choice.overruled.contains(&link) => Some(tag),
            _ => self.languages.first_of(choice.tag.as_deref()),
        }
    }

    pub(crate) fn choose_language(&mut self, tag: Option<String>) {
        let mut overruled = self.library.language().overruled;
        if let Some((_, link)) = self.language_of_link() {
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
        let wanted = self.languages.wanted.iter().map(String::as_str);
        let tag = self.asked_language().or_else(|| self.languages.first_of(wanted));
        let tag = tag.unwrap_or(ENGLISH);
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

/// What the page has until its language is known.
pub(crate) fn no_language() -> Locale {
    Locale::new("mis", "").expect("that is the tag for an uncoded language")
}
