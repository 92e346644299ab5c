//! The pictures on a face, or its sounds.

use serde::{Deserialize, Serialize};

use super::stamped::{Presence, Stamp, Stamped};
use crate::frozen::{PICTURE_OF, SOUND_OF};
use crate::ids::MediaId;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum Medium {
    Picture,
    Sound,
}

/// All that were put there. The latest that is here is on top, and the others are in the bin.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(crate) struct Pile(Vec<Placed>);

/// A picture or a sound on a face.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Placed {
    pub id: MediaId,
    /// At first its file's name.
    pub name: String,
    pub(crate) presence: Stamped<Presence>,
}

impl Medium {
    /// `None` unless the address holds one itself. Any other address would be a request.
    pub fn of(address: &str) -> Option<Self> {
        match address.split_once('/')?.0 {
            "data:image" => Some(Self::Picture),
            "data:audio" => Some(Self::Sound),
            _ => None,
        }
    }
}

impl Placed {
    pub(crate) fn new(id: MediaId, name: String) -> Self {
        Self { id, name, presence: Stamped::default() }
    }

    /// In a save and to a screen reader, this is all there is of a picture. Histories know a pair
    /// by it, so it never changes.
    pub fn label(&self) -> String {
        format!("{PICTURE_OF}{}", self.name)
    }

    /// The same for a face that is a sound alone.
    pub(crate) fn label_as_a_sound(&self) -> String {
        format!("{SOUND_OF}{}", self.name)
    }

    /// The name in such a label. A caption is its own.
    pub(crate) fn name_in(label: &str) -> &str {
        label.strip_prefix(PICTURE_OF).or(label.strip_prefix(SOUND_OF)).unwrap_or(label)
    }
}

impl Pile {
    pub fn of(placed: Option<Placed>) -> Self {
        Self(placed.into_iter().collect())
    }

    pub fn top(&self) -> Option<&Placed> {
        let here = self.0.iter().filter(|placed| placed.presence.is_here());
        here.max_by_key(|placed| (placed.presence.stamp(), placed.id))
    }

    /// Puts one over any other.
    pub fn put(&mut self, mut placed: Placed, now: Stamp) {
        let latest = self.0.iter().map(|other| other.presence.stamp()).max();
        placed.presence.set(Presence::Here, now.after(latest.unwrap_or_default()));
        self.0.retain(|other| other.id != placed.id);
        self.0.push(placed);
    }

    pub fn set_presence(&mut self, id: MediaId, presence: Presence, now: Stamp) {
        let Some(meant) = self.kept().find(|placed| placed.id == id).cloned() else { return };
        if presence == Presence::Here {
            return self.put(meant, now);
        }
        for placed in &mut self.0 {
            // When the one on top is removed, none from below is to come up.
            let is_below = presence == Presence::Deleted && placed.presence.is_here();
            if placed.id == id || is_below {
                placed.presence.set(presence, now);
            }
        }
    }

    /// Those that were removed or covered.
    pub fn former(&self) -> impl Iterator<Item = &Placed> {
        let top = self.top().map(|placed| placed.id);
        self.kept().filter(move |placed| Some(placed.id) != top)
    }

    pub fn kept(&self) -> impl Iterator<Item = &Placed> {
        self.0.iter().filter(|placed| !placed.presence.is_erased())
    }

    /// Whether it holds only what a file brought.
    pub fn is_untouched(&self) -> bool {
        self.0.iter().all(|placed| placed.presence.stamp() == Stamp::default())
    }

    pub fn merge(&mut self, other: Self) {
        for theirs in other.0 {
            match self.0.iter_mut().find(|ours| ours.id == theirs.id) {
                Some(ours) if theirs.presence.stamp() > ours.presence.stamp() => *ours = theirs,
                Some(_) => {}
                None => self.0.push(theirs),
            }
        }
    }

    pub fn restore_over(&mut self, ours: &Self, now: Stamp) {
        // What is on top now is not to be covered by an older one.
        let to_be_on_top = match ours.top() {
            Some(_) => None,
            None => self.top().map(|placed| placed.id),
        };
        for placed in &mut self.0 {
            let Some(own) = ours.0.iter().find(|own| own.id == placed.id) else { continue };
            if placed.presence.is_here() && Some(placed.id) != to_be_on_top {
                placed.presence.set(Presence::Deleted, now);
            }
            placed.presence.restore_over(&own.presence, now);
        }
    }
}
