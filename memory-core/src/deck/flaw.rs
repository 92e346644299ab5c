use std::fmt;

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

    pub(super) fn tell(self, text: &str, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::RaisedOrLowered => {
                write!(f, "wrote the raised or lowered text in \"{text}\" in brackets.")
            }
            Self::Struck => write!(f, "kept the text that is struck through in \"{text}\"."),
            Self::Mathematics => write!(f, "the mathematics in \"{text}\" is not typeset."),
            Self::NumberFormat => write!(f, "\"{text}\" may look different in the spreadsheet."),
            Self::Symbol => write!(f, "left a symbol or a picture out of \"{text}\"."),
            Self::NoValue => write!(
                f,
                "skipped \"{text}\", a formula with no stored value. Open the file in a spreadsheet, and save it."
            ),
            Self::FormulaError => write!(f, "skipped the error \"{text}\"."),
            Self::Occlusion => write!(f, "skipped a note that hides parts of a picture."),
        }
    }
}
