//! What the cards show.

use clap::ValueEnum;
use memory_core::{Card, Twin};

use crate::text;

/// Each is one code point and two cells wide. The most unlike come first, for small boards.
const ANIMALS: &str = "🐶🐸🐷🐟🦋🐘🦀🐧🦁🐢🐝🐙🦉🐌🦒🐳🐞🦓🐍🐓🐰🐫🦇🐄🐒🦆🐊🦔🦊🐼🦚🐑🐎🦘🦜🐛🐱🦈🦢🐁🦌🐜🐨🦏🦐🦕🐯🦅🐐🦄";

#[derive(Clone, Copy, Default, ValueEnum)]
pub enum FaceSet {
    #[default]
    Numbers,
    Letters,
    Animals,
}

/// For each label in order, the faces of twin A and twin B.
#[derive(Clone, Debug, PartialEq)]
pub struct Faces(pub Vec<[String; 2]>);

impl Faces {
    pub fn from_set(set: FaceSet, pairs: usize) -> Result<Self, String> {
        let face = |index: usize| match set {
            FaceSet::Numbers => Some((index + 1).to_string()),
            FaceSet::Letters => Some(letters(index)),
            FaceSet::Animals => ANIMALS.chars().nth(index).map(String::from),
        };
        let faces = (0..pairs).map(|index| face(index).map(|face| [face.clone(), face]));
        faces.collect::<Option<_>>().map(Self).ok_or_else(|| {
            let animals = ANIMALS.chars().count();
            format!("there are animals for {animals} pairs, not {pairs}: use a smaller board, or --faces letters")
        })
    }

    pub fn of(&self, card: Card) -> &str {
        let [a, b] = &self.0[usize::from(card.label()) - 1];
        if card.twin() == Twin::A { a } else { b }
    }

    pub fn widest(&self) -> usize {
        self.0.iter().flatten().map(|face| text::width(face)).max().unwrap_or(0)
    }
}

/// A to Z, and then AA, AB and so on.
fn letters(index: usize) -> String {
    let letter = |index: usize| char::from(b'A' + (index % 26) as u8);
    (index / 26).checked_sub(1).map(letter).into_iter().chain([letter(index)]).collect()
}

#[cfg(test)]
mod tests {
    use std::collections::HashSet;

    use super::*;

    #[test]
    fn no_set_repeats_a_face() {
        for (set, pairs) in
            [(FaceSet::Numbers, 128), (FaceSet::Letters, 128), (FaceSet::Animals, 50)]
        {
            let faces: HashSet<_> = Faces::from_set(set, pairs).unwrap().0.into_iter().collect();
            assert_eq!(faces.len(), pairs);
        }
        assert!(Faces::from_set(FaceSet::Animals, 51).unwrap_err().contains("50 pairs"));
        assert_eq!([0, 25, 26, 127].map(letters), ["A", "Z", "AA", "DX"]);
    }

    #[test]
    fn every_animal_is_two_cells_wide() {
        assert!(ANIMALS.chars().all(|animal| text::width(&animal.to_string()) == 2));
    }
}
