use std::cmp::{Ordering, Reverse};
use std::fmt;
use std::prelude::rust_2024::*;
use std::str::FromStr;

use super::SettingsError;
use crate::sitting::Sitting;
use crate::{Stars, text};

/// In characters, as on the page.
const LONGEST_NAME: usize = 40;

/// One person's result on a deal, for someone else to beat. Nothing proves that it is true.
///
/// As text it is the name, the pairs, the turns, the stars and the hints, between full stops:
///
/// ```
/// use memory_core::progress::Challenge;
///
/// let ella: Challenge = "Ella.8.14.3.0".parse()?;
/// assert_eq!((ella.name(), ella.turns()), (Some("Ella"), Some(14)));
/// assert!(ella.compare(&".8.15.3.0".parse()?).is_gt());
/// # Ok::<(), memory_core::progress::SettingsError>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Challenge {
    pairs: u8,
    turns: Option<u64>,
    stars: u8,
    hints: u64,
    name: String,
}

impl Challenge {
    /// The result of the one person in `round`, whose `name` may be empty; `None` if several played,
    /// or they have no [stars](Sitting::stars).
    pub fn of(round: &Sitting, name: &str) -> Option<Self> {
        let seat = round.only_person()?;
        let stars = round.stars(seat)?;
        let view = round.table().view();
        Some(Self {
            pairs: view.scores()[seat],
            turns: (view.players() == 1).then(|| view.turns()),
            stars: stars.count(),
            hints: stars.hints(),
            name: short_name(name),
        })
    }

    /// Whose it is, if they gave a name.
    pub fn name(&self) -> Option<&str> {
        Some(self.name.as_str()).filter(|name| !name.is_empty())
    }

    /// The pairs that they found.
    pub fn pairs(&self) -> usize {
        self.pairs.into()
    }

    /// The turns that they took, if they played alone.
    pub fn turns(&self) -> Option<u64> {
        self.turns
    }

    /// Their [stars](Stars::count).
    pub fn stars(&self) -> u8 {
        self.stars
    }

    /// The hints that they were given.
    pub fn hints(&self) -> u64 {
        self.hints
    }

    /// `Greater` if this result is the better: by more pairs, then fewer turns, then fewer hints.
    pub fn compare(&self, other: &Self) -> Ordering {
        let rank = |result: &Self| (result.pairs, Reverse(result.turns), Reverse(result.hints));
        rank(self).cmp(&rank(other))
    }

    fn read(text: &str) -> Option<Self> {
        // It ends a link, and a message may add the end of its own sentence.
        let text = text.trim_end_matches(|last: char| last.is_ascii_punctuation());
        let parts: Vec<&str> = text.rsplitn(5, '.').collect();
        let [hints, stars, turns, pairs, name] = parts[..] else { return None };
        Some(Self {
            pairs: pairs.parse().ok()?,
            turns: if turns.is_empty() { None } else { Some(turns.parse().ok()?) },
            stars: stars.parse().ok().filter(|stars| (1..=Stars::MAX).contains(stars))?,
            hints: hints.parse().ok()?,
            name: short_name(name),
        })
    }
}

fn short_name(name: &str) -> String {
    let start: String = text::tidy(name).chars().take(LONGEST_NAME).collect();
    text::tidy(&start)
}

impl FromStr for Challenge {
    type Err = SettingsError;

    fn from_str(text: &str) -> Result<Self, SettingsError> {
        Self::read(text).ok_or(SettingsError::Challenge)
    }
}

impl fmt::Display for Challenge {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let turns = self.turns.map(|turns| turns.to_string()).unwrap_or_default();
        write!(f, "{}.{}.{turns}.{}.{}", self.name, self.pairs, self.stars, self.hints)
    }
}
