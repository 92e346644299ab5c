//! One row of a list.

use memory_core::Twin;
use memory_core::locale::Locale;
use memory_core::sitting::tidy;
use serde::{Deserialize, Serialize};

use super::pile::{Medium, Pile, Placed};
use super::stamped::{Erasable, Presence, Stamp, Stamped, is_default, merge_erasable};
use crate::ids::{MediaId, RowId};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Row {
    pub id: RowId,
    /// The front and the back.
    pub faces: [Face; 2],
    #[serde(default, skip_serializing_if = "is_default")]
    pub note: Stamped<String>,
    #[serde(default, skip_serializing_if = "is_default")]
    pub(crate) presence: Stamped<Presence>,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Face {
    /// As it was typed.
    pub text: Stamped<String>,
    #[serde(default, skip_serializing_if = "is_default")]
    pub(crate) pictures: Pile,
    #[serde(default, skip_serializing_if = "is_default")]
    pub(crate) sounds: Pile,
}

impl Face {
    pub(crate) fn new(text: String, picture: Option<Placed>) -> Self {
        Self { text: Stamped::new(text), pictures: Pile::of(picture), sounds: Pile::default() }
    }

    pub(crate) fn with_sound(self, sound: Option<Placed>) -> Self {
        Self { sounds: Pile::of(sound), ..self }
    }

    pub fn picture(&self) -> Option<&Placed> {
        self.pictures.top()
    }

    pub fn sound(&self) -> Option<&Placed> {
        self.sounds.top()
    }

    pub(crate) fn pile(&self, medium: Medium) -> &Pile {
        match medium {
            Medium::Picture => &self.pictures,
            Medium::Sound => &self.sounds,
        }
    }

    pub(crate) fn piles(&self) -> [&Pile; 2] {
        [&self.pictures, &self.sounds]
    }

    /// Its text as a card shows it.
    pub fn words(&self) -> String {
        tidy(self.text.get())
    }

    /// What a game calls it. It is empty if the face is.
    pub fn label(&self) -> String {
        match (self.words(), self.picture(), self.sound()) {
            (words, ..) if !words.is_empty() => words,
            (_, Some(picture), _) => tidy(&picture.label()),
            (_, None, Some(sound)) => tidy(&sound.label_as_a_sound()),
            (_, None, None) => String::new(),
        }
    }

    /// Its words, or what stands for its picture or its sound in this language.
    pub fn shown_label(&self, locale: &Locale) -> String {
        let words = self.words();
        if words.is_empty() { locale.face_in_words(&self.label()) } else { words }
    }

    pub fn is_sound_alone(&self) -> bool {
        self.sound().is_some() && self.picture().is_none() && self.words().is_empty()
    }

    /// Of a picture or a sound on it.
    pub(crate) fn set_presence(&mut self, id: MediaId, presence: Presence, now: Stamp) {
        self.pictures.set_presence(id, presence, now);
        self.sounds.set_presence(id, presence, now);
    }

    fn merge(&mut self, other: Self) {
        self.text.merge(other.text);
        self.pictures.merge(other.pictures);
        self.sounds.merge(other.sounds);
    }

    fn restore_over(&mut self, ours: &Self, now: Stamp) {
        self.pictures.restore_over(&ours.pictures, now);
        self.sounds.restore_over(&ours.sounds, now);
    }
}

impl Row {
    pub(crate) fn new(id: RowId, faces: [Face; 2]) -> Self {
        Self { id, faces, note: Stamped::default(), presence: Stamped::default() }
    }

    pub fn face(&self, side: Twin) -> &Face {
        &self.faces[side as usize]
    }

    /// A picture with nothing on its back is matched with itself.
    pub fn is_twin_picture(&self) -> bool {
        let [front, back] = &self.faces;
        front.picture().is_some() && back.label().is_empty()
    }

    /// The faces of its two cards.
    pub fn cards(&self) -> [&Face; 2] {
        let [front, back] = &self.faces;
        [front, if self.is_twin_picture() { front } else { back }]
    }

    pub fn is_blank(&self) -> bool {
        self.note.get().is_empty() && self.faces.iter().all(|face| face.label().is_empty())
    }

    /// Whether nothing was done to it since it was read from a file or a paste.
    pub(crate) fn is_untouched(&self) -> bool {
        let is_as_read = |face: &Face| {
            face.text.stamp() == Stamp::default()
                && face.piles().into_iter().all(Pile::is_untouched)
        };
        self.note.stamp() == Stamp::default()
            && is_default(&self.presence)
            && self.faces.iter().all(is_as_read)
    }

    pub(super) fn merge(&mut self, other: Self) {
        merge_erasable(self, other, |ours, theirs| {
            ours.note.merge(theirs.note);
            for (face, other) in ours.faces.iter_mut().zip(theirs.faces) {
                face.merge(other);
            }
        });
    }

    pub(super) fn restore_over(&mut self, ours: &Self, now: Stamp) {
        self.presence.restore_over(&ours.presence, now);
        for (face, own) in self.faces.iter_mut().zip(&ours.faces) {
            face.restore_over(own, now);
        }
    }
}

impl Erasable for Row {
    fn presence(&mut self) -> &mut Stamped<Presence> {
        &mut self.presence
    }

    fn clear(&mut self) {
        self.faces = Default::default();
        self.note = Stamped::default();
    }
}
