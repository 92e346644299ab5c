//! The faces that need no list.

use std::fmt;
use std::prelude::rust_2024::*;
use std::str::FromStr;

use super::SittingError;
use crate::pick_pairs;

/// Each is one code point and two terminal cells wide. The order is part of which ones a seed picks.
const ANIMALS: &str = "🐶🐸🐷🐟🦋🐘🦀🐧🦁🐢🐝🐙🦉🐌🦒🐳🐞🦓🐍🐓🐰🐫🦇🐄🐒🦆🐊🦔🦊🐼🦚🐑🐎🦘🦜🐛🐱🦈🦢🐁🦌🐜🐨🦏🦐🦕🐯🦅🐐🦄";

/// What the cards show when there is no word list. As text it is its name in lower case.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum FaceSet {
    /// The labels themselves.
    #[default]
    Numbers,
    /// A to Z, and then AA, AB and so on.
    Letters,
    /// Emoji of up to 50 animals, which the seed picks.
    Animals,
}

impl FaceSet {
    /// Every set.
    pub const ALL: &[Self] = &[Self::Numbers, Self::Letters, Self::Animals];

    pub(super) fn faces(self, pairs: usize, seed: u64) -> Result<Vec<[String; 2]>, SittingError> {
        let mut animals: Vec<char> = ANIMALS.chars().collect();
        let faces: Vec<String> = match self {
            Self::Numbers => (1..=pairs).map(|label| label.to_string()).collect(),
            Self::Letters => (0..pairs).map(letters).collect(),
            Self::Animals if pairs > animals.len() => {
                return Err(SittingError::TooFewAnimals { animals: animals.len(), pairs });
            }
            Self::Animals => {
                pick_pairs(&mut animals, pairs, seed).iter().map(char::to_string).collect()
            }
        };
        Ok(faces.into_iter().map(|face| [face.clone(), face]).collect())
    }
}

fn letters(index: usize) -> String {
    let letter = |index: usize| char::from(b'A' + (index % 26) as u8);
    (index / 26).checked_sub(1).map(letter).into_iter().chain([letter(index)]).collect()
}

impl fmt::Display for FaceSet {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(match self {
            Self::Numbers => "numbers",
            Self::Letters => "letters",
            Self::Animals => "animals",
        })
    }
}

impl FromStr for FaceSet {
    type Err = SittingError;

    fn from_str(name: &str) -> Result<Self, SittingError> {
        let found = Self::ALL.iter().find(|set| set.to_string().eq_ignore_ascii_case(name));
        let unknown =
            || SittingError::NotUnderstood("the faces are numbers, letters and animals".into());
        found.copied().ok_or_else(unknown)
    }
}
