use std::fmt;
use std::prelude::rust_2024::*;
use std::sync::LazyLock;

use fluent_bundle::types::{FluentNumber, FluentNumberOptions};
use fluent_bundle::{FluentArgs, FluentValue};
use unic_langid::LanguageIdentifier;

use super::argument::Value;
use super::direction::Direction;
use super::messages::Messages;
use super::{Argument, choice, guard, say};

/// Plural rules fail beyond a `u64`, and look only at a number's last digits.
const SELECTED_BELOW: f64 = 1e15;

static ENGLISH: LazyLock<Locale> = LazyLock::new(|| {
    let language = choice::parse("en").unwrap_or_default();
    let mut english = Locale::of_language(language, include_str!("../../locales/en.ftl"));
    english.direction = Direction::Unmarked;
    english
});

/// The messages of one language, and its ways with numbers, dates and lists.
///
/// A name or a face that runs the other way is put between Unicode's isolates, U+2068 and U+2069,
/// so that it does not disturb its sentence.
pub struct Locale {
    tag: String,
    pub(super) direction: Direction,
    messages: Messages,
}

/// Why a [`Locale`] cannot be made.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum LocaleError {
    /// The tag is not that of a language.
    #[error("give a language's tag, such as de or pt-BR")]
    Tag,
    /// The messages are not in Fluent's syntax.
    #[error(
        "line {line} is not valid Fluent: look there for a brace or a *[default] that is missing, \
         or a \\u without its digits"
    )]
    #[non_exhaustive]
    Syntax {
        /// One such line, from 1.
        line: usize,
    },
    /// A message has more than Fluent can be trusted with.
    #[error(
        "line {line} has a number of over 15 digits, or its message has over 150 brackets or 500 colons"
    )]
    #[non_exhaustive]
    TooLarge {
        /// One such line, from 1.
        line: usize,
    },
    /// A message uses a part of Fluent that a locale does not have.
    #[error(
        "the message on line {line} has a function such as NUMBER(), double braces, variants that \
         no variable or term chooses, or a term's argument that is not like case: \"text\""
    )]
    #[non_exhaustive]
    Unsupported {
        /// Where the first such message starts, from 1.
        line: usize,
    },
}

impl Locale {
    /// The English of every function that takes no locale. It has no isolates, and so suits a terminal.
    pub fn english() -> &'static Self {
        &ENGLISH
    }

    /// A language with these messages in Fluent's syntax: those of a file in `locales/`, and any of
    /// the host's own. Of two with one id the later counts, and what is missing is said in English.
    ///
    /// ```
    /// use memory_core::locale::Locale;
    ///
    /// let messages = "format-decimal = ,\nscore = { $name } har { $points } poäng.";
    /// let swedish = Locale::new("sv", messages)?;
    /// let points = memory_core::locale::Argument::decimal(2.5, 1);
    /// assert_eq!(swedish.message("score", &[("name", "Ella".into()), ("points", points)]), "Ella har 2,5 poäng.");
    /// # Ok::<(), memory_core::locale::LocaleError>(())
    /// ```
    ///
    /// # Errors
    /// If the tag or the messages do not parse, or a message is too large or [unsupported](LocaleError::Unsupported).
    pub fn new(tag: &str, messages: &str) -> Result<Self, LocaleError> {
        let locale = Self::lenient(tag, messages)?;
        guard::parse(without_mark(messages))?;
        Ok(locale)
    }

    /// As [`new`](Self::new), but a message that `new` would refuse, or that a broken line follows,
    /// counts as missing. It looks at each only when that is first used, so a game starts sooner.
    /// Take it for files that your tests have checked with `new`.
    ///
    /// # Errors
    /// If the tag does not parse.
    pub fn lenient(tag: &str, messages: &str) -> Result<Self, LocaleError> {
        let language = choice::parse(tag).ok_or(LocaleError::Tag)?;
        Ok(Self::of_language(language, messages))
    }

    pub(super) fn of_language(language: LanguageIdentifier, messages: &str) -> Self {
        let tag = language.to_string();
        let messages = Messages::new(language, without_mark(messages));
        let mut locale = Self { tag, direction: Direction::LeftToRight, messages };
        if locale.messages.has("language-direction") && say!(locale, "language-direction") == "rtl"
        {
            locale.direction = Direction::RightToLeft;
        }
        locale
    }

    /// Its BCP 47 tag, such as `de`.
    pub fn tag(&self) -> &str {
        &self.tag
    }

    /// What the language calls itself, for a menu, or else its tag.
    pub fn name(&self) -> String {
        if self.messages.has("language-name") {
            say!(self, "language-name")
        } else {
            self.tag.clone()
        }
    }

    /// Whether its sentences run from right to left.
    pub fn is_right_to_left(&self) -> bool {
        self.direction == Direction::RightToLeft
    }

    /// The message of this id, with its variables filled in. With no such message, it is the id.
    ///
    /// This is for a host's own messages. The library's ids and their variables may change in any release.
    /// A variant with a number for its key, such as `[0]`, is sure to be taken only by a whole number below 100.
    pub fn message(&self, id: &str, arguments: &[(&str, Argument<'_>)]) -> String {
        self.find(id, arguments).unwrap_or_else(|| id.to_owned())
    }

    pub(crate) fn find(&self, id: &str, arguments: &[(&str, Argument<'_>)]) -> Option<String> {
        let source = if self.messages.has(id) {
            self
        } else if Self::english().messages.has(id) {
            Self::english()
        } else {
            return None;
        };
        let mut variables = FluentArgs::new();
        for (name, Argument(value)) in arguments {
            let value = match value {
                Value::Text(text) => FluentValue::String(self.direction.isolate(text)),
                Value::Choice(key) => FluentValue::from(*key),
                Value::Number(plain) => FluentValue::Number(source.fluent_number(plain)),
            };
            variables.set(*name, value);
        }
        source.messages.format(id, &variables)
    }

    /// Fluent's formatter is a bare function that knows no locale. So a number that does not read as
    /// Rust prints it takes its text along, in the one option that can hold any.
    fn fluent_number(&self, plain: &str) -> FluentNumber {
        let decimals = plain.split_once('.').map(|(_, decimals)| decimals.len());
        let value = plain.parse::<f64>().ok().filter(|value| value.is_finite()).unwrap_or(0.0);
        let value = match value % SELECTED_BELOW {
            // Fluent's rules for Arabic look at all of a number, where CLDR's take its last two
            // digits, and put fractions with 100.
            value if self.tag.split('-').next() != Some("ar") => value,
            value if value.fract() != 0.0 => 100.0,
            value if value.abs() % 100.0 >= 3.0 => value % 100.0,
            value => value,
        };

        let written = self.written(plain);
        let options = FluentNumberOptions {
            minimum_fraction_digits: decimals,
            currency: (written != value.to_string()).then_some(written),
            ..Default::default()
        };
        FluentNumber::new(value, options)
    }
}

/// An editor may have added a byte order mark.
fn without_mark(messages: &str) -> &str {
    messages.trim_start_matches('\u{feff}')
}

impl fmt::Debug for Locale {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Locale").field("tag", &self.tag).finish_non_exhaustive()
    }
}
