use std::prelude::rust_2024::*;

use crate::Twin;

/// A pair of a [`Deck`](super::Deck), with all that the list says about it.
///
/// ```
/// use memory_core::deck::{Deck, Options};
///
/// let deck = Deck::read("owl\t[aʊl]\tEule".as_bytes(), &Options::default())?;
/// let pair = deck.iter().next().unwrap();
/// assert_eq!(pair.faces(), &["owl", "Eule"]);
/// assert_eq!(pair.note(), Some("[aʊl]"));
/// # Ok::<(), memory_core::deck::DeckError>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Pair<'a> {
    faces: &'a [String; 2],
    entry: &'a Entry,
}

/// A pair as a deck keeps it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct Entry {
    pub faces: Faces,
    pub note: Option<Box<str>>,
    pub media: Option<Box<[FaceMedia; 2]>>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) enum Faces {
    /// By their place among the pairs for a game.
    Played(usize),
    Apart(Box<[String; 2]>),
}

/// The names of files in a package.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(super) struct FaceMedia {
    pub picture: Option<String>,
    pub sound: Option<String>,
}

impl FaceMedia {
    pub fn count(&self) -> usize {
        usize::from(self.picture.is_some()) + usize::from(self.sound.is_some())
    }
}

impl<'a> Pair<'a> {
    pub(super) fn new(entry: &'a Entry, played: &'a [[String; 2]]) -> Self {
        let faces = match &entry.faces {
            Faces::Played(place) => &played[*place],
            Faces::Apart(faces) => &**faces,
        };
        Self { faces, entry }
    }

    /// The text of the front and of the back. One is empty only [with media](super::Options::with_media).
    pub fn faces(self) -> &'a [String; 2] {
        self.faces
    }

    /// Its reading or pronunciation, or else what the first other column of words says.
    pub fn note(self) -> Option<&'a str> {
        self.entry.note.as_deref()
    }

    /// Whether it is among [`Deck::pairs`](super::Deck::pairs).
    pub fn is_for_games(self) -> bool {
        matches!(self.entry.faces, Faces::Played(_))
    }

    /// The name of the picture on the front ([`Twin::A`]) or the back, for [`Media`](super::Media).
    /// There is one only [with media](super::Options::with_media).
    pub fn picture(self, side: Twin) -> Option<&'a str> {
        self.entry.media.as_ref()?[side as usize].picture.as_deref()
    }

    /// The same for a sound.
    pub fn sound(self, side: Twin) -> Option<&'a str> {
        self.entry.media.as_ref()?[side as usize].sound.as_deref()
    }
}
