//! The faces that need no list, and which pairs of a list can lie on one board.

use std::fmt;
use std::prelude::rust_2024::*;
use std::str::FromStr;

use super::SittingError;
use crate::likeness::TakenFaces;
use crate::{pick_pairs, text};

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

/// For each pair of a list, the earlier pair with which it shares a face, ignoring case. The pairs
/// that have `None` can all lie on one board.
///
/// ```
/// let list = [["3 x 4", "12"], ["5 x 5", "25"], ["2 x 6", "12"]].map(|pair| pair.map(String::from));
/// assert_eq!(memory_core::sitting::shared_faces(&list), [None, None, Some(0)]);
/// ```
pub fn shared_faces<'a>(list: impl IntoIterator<Item = &'a [String; 2]>) -> Vec<Option<usize>> {
    earlier_owners(list, TakenFaces::new(false))
}

/// The same for a list in which `essen` and `Essen` are two faces.
///
/// ```
/// let list = [["essen", "to eat"], ["Essen", "food"]].map(|pair| pair.map(String::from));
/// assert_eq!(memory_core::sitting::shared_faces_matching_case(&list), [None, None]);
/// ```
pub fn shared_faces_matching_case<'a>(
    list: impl IntoIterator<Item = &'a [String; 2]>,
) -> Vec<Option<usize>> {
    earlier_owners(list, TakenFaces::new(true))
}

fn earlier_owners<'a>(
    list: impl IntoIterator<Item = &'a [String; 2]>,
    mut taken: TakenFaces<usize>,
) -> Vec<Option<usize>> {
    let earlier = |(place, pair): (usize, &[String; 2])| {
        let [front, back] =
            taken.take(&pair.each_ref().map(|face| text::tidy(face)), place).err()?;
        front.or(back)
    };
    list.into_iter().enumerate().map(earlier).collect()
}
