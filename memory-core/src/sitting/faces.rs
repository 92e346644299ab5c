//! The faces that need no list, and which pairs of a list can lie on one board.

use std::fmt;
use std::prelude::rust_2024::*;
use std::str::FromStr;

use super::SittingError;
use crate::likeness::TakenFaces;
use crate::locale::Locale;
use crate::{Size, pick_pairs, text};

// Each picture is one code point, two terminal cells wide, and in Unicode 12, which Windows 10 can
// show. The order is part of which ones a seed picks, so a released set never changes.
const ANIMALS: &str = "🐶🐸🐷🐟🦋🐘🦀🐧🦁🐢🐝🐙🦉🐌🦒🐳🐞🦓🐍🐓🐰🐫🦇🐄🐒🦆🐊🦔🦊🐼🦚🐑🐎🦘🦜🐛🐱🦈🦢🐁🦌🐜🐨🦏🦐🦕🐯🦅🐐🦄";
const FOOD: &str = "🍎🍌🍇🍓🍉🍒🍍🍋🥝🥕🌽🥦🍆🥑🧀🥨🥐🍞🍕🍔🍟🌭🍝🍳🍿🍦🍩🍪🎂🍭🍫🥛";
const VEHICLES: &str = "🚗🚌🚒🚑🚓🚕🚜🚚🚲🛴🛵🚂🚁🚀⛵🚢🛸🚠";
const SEA: &str = "🐙🦑🦞🦀🐡🐠🐟🐬🐳🦈🐢🐚🌊⛵⚓🐧🌴🧜";
const SHAPES: &str = "🔴🟦🔺⭐🔶💚🌙➕❌⭕💧⚡🌀❓➰💠🔲🎵";
const TOYS: &str = "🧸🎈🪁🪀🧩🎲⚽🏀🥁🎺🎸🎨🎁🛹🎠🏓👑🎯";
const GARDEN: &str = "🌻🌷🌹🌸🌳🌵🍀🍁🍄🌰🐝🐞🦋🐌🐛🌈🌞🏡";

/// What the cards show when there is no word list. As text it is its name in lower case.
///
/// All but the numbers and the letters are themes: emoji, of which the seed picks some.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum FaceSet {
    /// The labels themselves.
    #[default]
    Numbers,
    /// A to Z, and then AA, AB and so on.
    Letters,
    /// 50 animals.
    Animals,
    /// 32 things to eat and drink.
    Food,
    /// 18 vehicles.
    Vehicles,
    /// 18 creatures and things of the sea.
    Sea,
    /// 18 shapes and signs, of which no two differ by colour alone.
    Shapes,
    /// 18 toys.
    Toys,
    /// 18 things in a garden.
    Garden,
}

impl FaceSet {
    /// Every set.
    pub const ALL: &[Self] = &[
        Self::Numbers,
        Self::Letters,
        Self::Animals,
        Self::Food,
        Self::Vehicles,
        Self::Sea,
        Self::Shapes,
        Self::Toys,
        Self::Garden,
    ];

    /// The pictures of a theme, as text. Numbers and letters have none.
    pub fn pictures(self) -> impl Iterator<Item = &'static str> {
        let all = match self {
            Self::Numbers | Self::Letters => "",
            Self::Animals => ANIMALS,
            Self::Food => FOOD,
            Self::Vehicles => VEHICLES,
            Self::Sea => SEA,
            Self::Shapes => SHAPES,
            Self::Toys => TOYS,
            Self::Garden => GARDEN,
        };
        all.split_inclusive(|_| true)
    }

    /// The pairs of the largest board that it fills.
    pub fn most_pairs(self) -> usize {
        match self {
            Self::Numbers | Self::Letters => Size::MAX_PAIRS,
            theme => theme.pictures().count(),
        }
    }

    pub(super) fn faces(self, pairs: usize, seed: u64) -> Result<Vec<[String; 2]>, SittingError> {
        let most = self.most_pairs();
        let faces: Vec<String> = match self {
            Self::Numbers => (1..=pairs).map(|label| label.to_string()).collect(),
            Self::Letters => (0..pairs).map(letters).collect(),
            Self::Animals if pairs > most => {
                return Err(SittingError::TooFewAnimals { animals: most, pairs });
            }
            theme if pairs > most => return Err(SittingError::TooFewPictures { theme, pairs }),
            theme => {
                let mut pictures: Vec<&str> = theme.pictures().collect();
                pick_pairs(&mut pictures, pairs, seed).iter().map(ToString::to_string).collect()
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
            Self::Food => "food",
            Self::Vehicles => "vehicles",
            Self::Sea => "sea",
            Self::Shapes => "shapes",
            Self::Toys => "toys",
            Self::Garden => "garden",
        })
    }
}

impl FromStr for FaceSet {
    type Err = SittingError;

    fn from_str(name: &str) -> Result<Self, SittingError> {
        let found = Self::ALL.iter().find(|set| set.to_string().eq_ignore_ascii_case(name));
        let unknown = || {
            format!(
                "the faces are {}",
                Locale::english().list(Self::ALL.iter().map(Self::to_string))
            )
        };
        found.copied().ok_or_else(|| SittingError::NotUnderstood(unknown()))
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
