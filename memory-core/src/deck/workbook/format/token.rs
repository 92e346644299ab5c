//! What the characters in the code of a format mean.

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Token {
    Literal(char),
    /// The place of a digit, and what stands there if it has none: `0`, a space or nothing.
    Digit(Option<char>),
    Point,
    Comma,
    Percent,
    Slash,
    /// `E+` or `e-`.
    Exponent {
        letter: char,
        shows_plus: bool,
    },
    General,
    /// `@`
    Text,
    /// A part of a date or a time, with the number of its letters.
    Part(Unit, u8),
    /// `[h]`, which goes on past 24.
    Elapsed(Unit, u8),
    /// Says whether it is before noon, and makes the clock one of 12 hours.
    Noon(Halves),
    /// Something that is not followed here.
    Unknown,
}

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Unit {
    Year,
    Month,
    Day,
    Hour,
    Minute,
    Second,
}

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Halves {
    /// `AM/PM`
    Words,
    /// `A/P`
    Capitals,
    /// `a/p`
    SmallLetters,
}

impl Token {
    /// What it shows where it has no other meaning.
    pub fn literal(self) -> Option<char> {
        match self {
            Self::Literal(c) => Some(c),
            Self::Point => Some('.'),
            Self::Comma => Some(','),
            Self::Percent => Some('%'),
            Self::Slash => Some('/'),
            _ => None,
        }
    }

    pub fn is_digit(&self) -> bool {
        matches!(self, Self::Digit(_))
    }

    pub fn unit(self) -> Option<Unit> {
        match self {
            Self::Part(unit, _) | Self::Elapsed(unit, _) => Some(unit),
            _ => None,
        }
    }
}
