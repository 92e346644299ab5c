use std::fmt;
use std::panic::AssertUnwindSafe;
use std::prelude::rust_2024::*;
use std::sync::LazyLock;

use fluent_bundle::concurrent::FluentBundle;
use fluent_bundle::types::{FluentNumber, FluentNumberOptions};
use fluent_bundle::{FluentArgs, FluentResource, FluentValue};
use unic_langid::LanguageIdentifier;

use super::argument::Value;
use super::direction::Direction;
use super::{Argument, choice, say};

/// In one message. Fluent's parser may go deeper into the stack with each.
const MOST_BRACKETS: usize = 150;
/// Its plural rules overflow on a longer number.
const MOST_DIGITS: usize = 15;
/// Plural rules fail beyond a `u64`, and look only at a number's last digits.
const SELECTED_BELOW: f64 = 1e15;

static ENGLISH: LazyLock<Locale> = LazyLock::new(|| {
    let language = choice::parse("en").unwrap_or_default();
    let (mut english, _) = Locale::parse(language, include_str!("../../locales/en.ftl"));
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
    // A bundle could hold functions of any kind, and this one has none.
    bundle: AssertUnwindSafe<FluentBundle<FluentResource>>,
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
        "line {line} is not valid Fluent: look there for a brace or a *[default] that is missing"
    )]
    #[non_exhaustive]
    Syntax {
        /// The first such line, from 1.
        line: usize,
    },
    /// A message has more than Fluent can be trusted with.
    #[error("line {line} has a number of over 15 digits, or its message has over 150 brackets")]
    #[non_exhaustive]
    TooLarge {
        /// The first such line, from 1.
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
    /// If the tag or the messages do not parse, or a message is too large.
    pub fn new(tag: &str, messages: &str) -> Result<Self, LocaleError> {
        let language = choice::parse(tag).ok_or(LocaleError::Tag)?;
        // An editor may have added a byte order mark.
        let messages = messages.trim_start_matches('\u{feff}');
        if let Some(line) = too_large_line(messages) {
            return Err(LocaleError::TooLarge { line });
        }
        match Self::parse(language, messages) {
            (locale, None) => Ok(locale),
            (_, Some(offset)) => {
                let before = messages.bytes().take(offset);
                Err(LocaleError::Syntax { line: 1 + before.filter(|&byte| byte == b'\n').count() })
            }
        }
    }

    /// It has the messages that parse, and comes with the offset of the first that does not.
    pub(super) fn parse(language: LanguageIdentifier, messages: &str) -> (Self, Option<usize>) {
        let (resource, fault) = match FluentResource::try_new(messages.to_owned()) {
            Ok(resource) => (resource, None),
            Err((resource, errors)) => (resource, errors.first().map(|error| error.pos.start)),
        };
        let tag = language.to_string();
        let mut bundle = FluentBundle::new_concurrent(vec![language]);
        // Fluent would isolate every argument, also where all text runs the same way.
        bundle.set_use_isolating(false);
        bundle.set_formatter(Some(|value, _| match value {
            FluentValue::Number(number) => number.options.currency.clone(),
            _ => None,
        }));
        bundle.add_resource_overriding(resource);

        let has_direction = bundle.has_message("language-direction");
        let direction = Direction::LeftToRight;
        let mut locale = Self { tag, direction, bundle: AssertUnwindSafe(bundle) };
        if has_direction && say!(locale, "language-direction") == "rtl" {
            locale.direction = Direction::RightToLeft;
        }
        (locale, fault)
    }

    /// Its BCP 47 tag, such as `de`.
    pub fn tag(&self) -> &str {
        &self.tag
    }

    /// What the language calls itself, for a menu, or else its tag.
    pub fn name(&self) -> String {
        if self.bundle.has_message("language-name") {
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
        let source = if self.bundle.has_message(id) { self } else { Self::english() };
        let pattern = source.bundle.get_message(id)?.value()?;
        let mut variables = FluentArgs::new();
        for (name, Argument(value)) in arguments {
            let value = match value {
                Value::Text(text) => FluentValue::String(self.direction.isolate(text)),
                Value::Choice(key) => FluentValue::from(*key),
                Value::Number(plain) => FluentValue::Number(source.fluent_number(plain)),
            };
            variables.set(*name, value);
        }
        // A variable that is not given shows by its name.
        let mut faults = Vec::new();
        Some(source.bundle.format_pattern(pattern, Some(&variables), &mut faults).into_owned())
    }

    /// Fluent's formatter is a bare function that knows no locale. So a number that does not read as
    /// Rust prints it takes its text along, in the one option that can hold any.
    fn fluent_number(&self, plain: &str) -> FluentNumber {
        let decimals = plain.split_once('.').map(|(_, decimals)| decimals.len());
        let value = plain.parse::<f64>().ok().filter(|value| value.is_finite()).unwrap_or(0.0);
        let value = match value % SELECTED_BELOW {
            // Fluent's rules for Arabic look at all of a number, where CLDR's take its last two
            // digits, and put fractions with 100.
            value if self.bundle.locales[0].language != "ar" => value,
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

/// Brackets that close are not counted off, since text may have them too.
fn too_large_line(messages: &str) -> Option<usize> {
    let mut brackets = 0;
    let mut digits = 0;
    let mut line = 1;
    let bytes = messages.as_bytes();
    for (offset, &byte) in bytes.iter().enumerate() {
        digits = if byte.is_ascii_digit() { digits + 1 } else { 0 };
        if matches!(byte, b'{' | b'(') {
            brackets += 1;
        } else if byte == b'\n' {
            line += 1;
            if starts_a_message(&bytes[offset + 1..]) {
                brackets = 0;
            }
        }
        if brackets > MOST_BRACKETS || digits > MOST_DIGITS {
            return Some(line);
        }
    }
    None
}

/// Within another message that is an error, so the parser is out of it either way.
fn starts_a_message(text: &[u8]) -> bool {
    let is_of_an_id = |byte: &&u8| byte.is_ascii_alphanumeric() || b"-_ ".contains(byte);
    text.first().is_some_and(u8::is_ascii_alphabetic)
        && text.iter().find(|byte| !is_of_an_id(byte)) == Some(&b'=')
}

impl fmt::Debug for Locale {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Locale").field("tag", &self.tag).finish_non_exhaustive()
    }
}
