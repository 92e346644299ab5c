use std::prelude::rust_2024::*;

use crate::locale::{Locale, say};

/// Why a face does not read as it does in the program that saved it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Flaw {
    /// Raised or lowered text for which Unicode has no such letters reads `^(…)` or `_(…)`.
    RaisedOrLowered,
    /// Text that is struck through reads like the rest.
    Struck,
    /// Typeset mathematics reads as it was typed.
    Mathematics,
    /// A number's format could not be followed in full.
    NumberFormat,
    /// A sign from a font of symbols, or a picture within the text, is missing.
    Symbol,
    /// A formula has no stored value, so its row is skipped.
    NoValue,
    /// A formula gave an error such as `#DIV/0!`, so its row is skipped.
    FormulaError,
    /// The note hides parts of a picture, so it is skipped.
    Occlusion,
}

impl Flaw {
    /// Whether nothing is left that could be a face.
    pub(super) fn is_fatal(self) -> bool {
        matches!(self, Self::NoValue | Self::FormulaError | Self::Occlusion)
    }

    pub(super) fn tell(self, line: usize, text: &str, locale: &Locale) -> String {
        match self {
            Self::RaisedOrLowered => say!(locale, "flaw-raised", line = line, text = text),
            Self::Struck => say!(locale, "flaw-struck", line = line, text = text),
            Self::Mathematics => say!(locale, "flaw-mathematics", line = line, text = text),
            Self::NumberFormat => say!(locale, "flaw-number-format", line = line, text = text),
            Self::Symbol => say!(locale, "flaw-symbol", line = line, text = text),
            Self::NoValue => say!(locale, "flaw-no-value", line = line, text = text),
            Self::FormulaError => say!(locale, "flaw-formula-error", line = line, text = text),
            Self::Occlusion => say!(locale, "flaw-occlusion", line = line),
        }
    }
}
