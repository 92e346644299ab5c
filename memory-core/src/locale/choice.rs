//! Which language a player gets.

use std::prelude::rust_2024::*;

use fluent_langneg::{NegotiationStrategy, negotiate_languages};
use unic_langid::LanguageIdentifier;

use super::Locale;

/// Each one's tag and messages.
#[cfg(feature = "translations")]
const TRANSLATIONS: &[(&str, &str)] = include!(concat!(env!("OUT_DIR"), "/translations.rs"));

impl Locale {
    /// Of the tags `offered`, the one for the first of those `wanted` that has any.
    ///
    /// ```
    /// use memory_core::locale::Locale;
    ///
    /// assert_eq!(Locale::choose(["sv", "pt-BR", "en"], ["en", "pt"]), Some("pt"));
    /// assert_eq!(Locale::choose(["sv", "?"], ["en", "pt"]), None);
    /// ```
    pub fn choose<'a>(
        wanted: impl IntoIterator<Item = impl AsRef<str>>,
        offered: impl IntoIterator<Item = &'a str>,
    ) -> Option<&'a str> {
        let wanted: Vec<_> = wanted.into_iter().filter_map(|tag| parse(tag.as_ref())).collect();
        let (tags, offered): (Vec<&str>, Vec<_>) =
            offered.into_iter().filter_map(|tag| Some((tag, parse(tag)?))).unzip();
        let fitting = negotiate_languages(&wanted, &offered, None, NegotiationStrategy::Matching);
        let best = *fitting.first()?;
        Some(tags[offered.iter().position(|language| language == best)?])
    }

    /// The tags of the languages that come with the library, English first.
    #[cfg(feature = "translations")]
    pub fn built_in_tags() -> impl Iterator<Item = &'static str> {
        ["en"].into_iter().chain(TRANSLATIONS.iter().map(|&(tag, _)| tag))
    }

    /// The first of these languages that comes with the library, or else English. It parses
    /// each message at its first use, so keep it.
    ///
    /// They are model-translated, and no native speaker has checked them.
    #[cfg(feature = "translations")]
    pub fn built_in(wanted: impl IntoIterator<Item = impl AsRef<str>>) -> Self {
        let chosen = Self::choose(wanted, Self::built_in_tags());
        let found = TRANSLATIONS.iter().find(|&&(tag, _)| Some(tag) == chosen);
        let (tag, messages) = found.copied().unwrap_or(("en", ""));
        Self::of_language(parse(tag).unwrap_or_default(), messages)
    }
}

/// A system's `de_DE.UTF-8` and a browser's `de-DE-u-co-phonebk` are both `de-DE`.
pub(super) fn parse(tag: &str) -> Option<LanguageIdentifier> {
    let subtags = tag.trim().split(['.', '@']).next()?.split(['-', '_']);
    let subtags: Vec<&str> = subtags.take_while(|subtag| subtag.len() > 1).collect();
    let language: LanguageIdentifier = subtags.join("-").parse().ok()?;
    (!language.language.is_empty()).then_some(language)
}
