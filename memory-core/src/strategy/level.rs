use core::fmt;
use core::str::FromStr;

use crate::board::Size;

/// How well a built-in bot plays. As text, a level is its name in lower case.
///
/// `Easy`, `Medium` and `Hard` take a pair that they remember, or else turn cards that they do not.
/// The levels are ranked against each other, and not calibrated on people.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(rename_all = "snake_case"))]
#[non_exhaustive]
pub enum Level {
    /// Remembers nothing, and turns any legal card.
    Random,
    /// Remembers the latest 1/8 x pairs cards, rounded up.
    Easy,
    /// Remembers the latest 1/3 x pairs cards, rounded up.
    Medium,
    /// Remembers the latest 5/8 x pairs cards, rounded up.
    Hard,
    /// Remembers everything, and plays as the solver advises.
    Perfect,
}

/// The text is not the name of a [`Level`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("the levels are random, easy, medium, hard and perfect")]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[non_exhaustive]
pub struct ParseLevelError;

impl Level {
    /// Every level, weakest first.
    pub const ALL: &[Self] = &[Self::Random, Self::Easy, Self::Medium, Self::Hard, Self::Perfect];

    /// How many cards it keeps from one turn to the next; `None` for all.
    #[inline]
    pub(super) fn memory(self, size: Size) -> Option<usize> {
        let pairs = size.pairs();
        match self {
            Self::Random => Some(0),
            Self::Easy => Some(pairs.div_ceil(8)),
            Self::Medium => Some(pairs.div_ceil(3)),
            Self::Hard => Some((5 * pairs).div_ceil(8)),
            Self::Perfect => None,
        }
    }

    fn name(self) -> &'static str {
        match self {
            Self::Random => "random",
            Self::Easy => "easy",
            Self::Medium => "medium",
            Self::Hard => "hard",
            Self::Perfect => "perfect",
        }
    }
}

impl fmt::Display for Level {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}

/// Any letter case will do.
impl FromStr for Level {
    type Err = ParseLevelError;

    fn from_str(name: &str) -> Result<Self, ParseLevelError> {
        let is_named = |level: &Self| level.name().eq_ignore_ascii_case(name);
        Self::ALL.iter().copied().find(is_named).ok_or(ParseLevelError)
    }
}
