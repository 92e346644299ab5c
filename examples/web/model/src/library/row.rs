//! One row of a list.

use memory_core::Twin;
use memory_core::sitting::tidy;
use serde::{Deserialize, Serialize};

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
    pub presence: Stamped<Presence>,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Face {
    /// As it was typed.
    pub text: Stamped<String>,
    /// Every picture that was put on it. The latest that is here shows, and the others are in the bin.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub(crate) pictures: Vec<Placed>,
}

/// A picture on a face.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Placed {
    pub id: MediaId,
    /// At first its file's name.
    pub name: String,
    pub(crate) presence: Stamped<Presence>,
}

impl Placed {
    pub(crate) fn new(id: MediaId, name: String) -> Self {
        Self { id, name, presence: Stamped::default() }
    }

    /// In a save and to a screen reader, this is all there is of a picture. Histories know a pair
    /// by it, so it never changes.
    pub fn label(&self) -> String {
        format!("picture of {}", self.name)
    }
}

impl Face {
    pub(crate) fn new(text: String, picture: Option<Placed>) -> Self {
        Self { text: Stamped::new(text), pictures: picture.into_iter().collect() }
    }

    pub fn picture(&self) -> Option<&Placed> {
        let here = self.pictures.iter().filter(|placed| placed.presence.is_here());
        here.max_by_key(|placed| (placed.presence.stamp(), placed.id))
    }

    /// Its text as a card shows it.
    pub(crate) fn words(&self) -> String {
        tidy(self.text.get())
    }

    /// What a game calls it. It is empty if the face is.
    pub fn label(&self) -> String {
        match (self.words(), self.picture()) {
            (words, Some(picture)) if words.is_empty() => tidy(&picture.label()),
            (words, _) => words,
        }
    }

    /// Puts a picture over any other.
    pub(crate) fn show(&mut self, mut placed: Placed, now: Stamp) {
        let latest = self.pictures.iter().map(|other| other.presence.stamp()).max();
        placed.presence.set(Presence::Here, now.after(latest.unwrap_or_default()));
        self.pictures.retain(|other| other.id != placed.id);
        self.pictures.push(placed);
    }

    pub(crate) fn set_picture(&mut self, id: MediaId, presence: Presence, now: Stamp) {
        let Some(picture) = self.kept_pictures().find(|placed| placed.id == id).cloned() else {
            return;
        };
        if presence == Presence::Here {
            return self.show(picture, now);
        }
        for placed in &mut self.pictures {
            // When the one on top is removed, none from below is to come to show.
            let is_below = presence == Presence::Deleted && placed.presence.is_here();
            if placed.id == id || is_below {
                placed.presence.set(presence, now);
            }
        }
    }

    /// Those that were removed or covered.
    pub(crate) fn former_pictures(&self) -> impl Iterator<Item = &Placed> {
        let shown = self.picture().map(|placed| placed.id);
        self.kept_pictures().filter(move |placed| Some(placed.id) != shown)
    }

    pub(crate) fn kept_pictures(&self) -> impl Iterator<Item = &Placed> {
        self.pictures.iter().filter(|placed| !placed.presence.is_erased())
    }

    fn merge(&mut self, other: Self) {
        self.text.merge(other.text);
        for theirs in other.pictures {
            match self.pictures.iter_mut().find(|ours| ours.id == theirs.id) {
                Some(ours) if theirs.presence.stamp() > ours.presence.stamp() => *ours = theirs,
                Some(_) => {}
                None => self.pictures.push(theirs),
            }
        }
    }

    fn restore_over(&mut self, ours: &Self, now: Stamp) {
        // The picture that shows now is not to be covered by an older one.
        let to_show = match ours.picture() {
            Some(_) => None,
            None => self.picture().map(|placed| placed.id),
        };
        for placed in &mut self.pictures {
            let Some(own) = ours.pictures.iter().find(|own| own.id == placed.id) else { continue };
            if placed.presence.is_here() && Some(placed.id) != to_show {
                placed.presence.set(Presence::Deleted, now);
            }
            placed.presence.restore_over(&own.presence, now);
        }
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
        self.faces[0].picture().is_some() && self.faces[1].label().is_empty()
    }

    /// The faces of its two cards.
    pub(crate) fn cards(&self) -> [&Face; 2] {
        let [front, back] = &self.faces;
        [front, if self.is_twin_picture() { front } else { back }]
    }

    pub fn is_blank(&self) -> bool {
        self.note.get().is_empty() && self.faces.iter().all(|face| face.label().is_empty())
    }

    /// Whether nothing was done to it since it was read from a file or a paste.
    pub(crate) fn is_untouched(&self) -> bool {
        let is_as_read =
            |face: &Face| face.text.stamp() == Stamp::default() && face.pictures.is_empty();
        is_default(&self.note) && is_default(&self.presence) && self.faces.iter().all(is_as_read)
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
