use memory_core::locale::{Argument, Locale};
use memory_core::progress::PersonId;
use memory_core::sitting::tidy;
use serde::{Deserialize, Serialize};

use super::stamped::{Erasable, Presence, Stamp, Stamped, is_default, merge_erasable};
use crate::plan::Plan;
use crate::say;

/// Each with the key of its name, for a screen reader. None is an animal, since those are on the cards.
const AVATARS: [(&str, &str); 16] = [
    ("😀", "smile"),
    ("😎", "sunglasses"),
    ("🤠", "cowboy"),
    ("🥳", "party"),
    ("🤓", "glasses"),
    ("😇", "halo"),
    ("🤩", "stars"),
    ("😋", "yum"),
    ("🧙", "wizard"),
    ("🧚", "fairy"),
    ("👻", "ghost"),
    ("👽", "alien"),
    ("🚀", "rocket"),
    ("🌈", "rainbow"),
    ("🌻", "sunflower"),
    ("⚽", "ball"),
];
const COLOURS: [&str; 10] =
    ["indigo", "orange", "teal", "pink", "blue", "green", "purple", "brown", "red", "yellow"];

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Avatar(u8);

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Colour(u8);

impl Avatar {
    pub fn all() -> impl Iterator<Item = Self> + Clone {
        (0..AVATARS.len() as u8).map(Self)
    }

    pub fn emoji(self) -> &'static str {
        AVATARS[usize::from(self.0) % AVATARS.len()].0
    }

    pub fn name(self, locale: &Locale) -> String {
        let (_, key) = AVATARS[usize::from(self.0) % AVATARS.len()];
        say!(locale, "avatar-name", avatar = Argument::choice(key))
    }
}

impl Colour {
    pub fn all() -> impl Iterator<Item = Self> + Clone {
        (0..COLOURS.len() as u8).map(Self)
    }

    /// By which the style sheet knows it.
    pub fn number(self) -> usize {
        usize::from(self.0) % COLOURS.len()
    }

    pub fn name(self, locale: &Locale) -> String {
        say!(locale, "colour-name", colour = Argument::choice(self.key()))
    }

    pub(super) fn key(self) -> &'static str {
        COLOURS[self.number()]
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Person {
    pub id: PersonId,
    /// As it was typed. It may be empty.
    pub name: Stamped<String>,
    pub avatar: Stamped<Avatar>,
    pub colour: Stamped<Colour>,
    /// What they last asked for under New game.
    pub(crate) plan: Stamped<Option<Plan>>,
    pub(crate) added: Stamp,
    /// When they last became the one who is playing.
    pub(crate) chosen: Stamp,
    pub(crate) has_played: bool,
    /// Whether a school's platform has named them. Only that makes them the one who is playing.
    #[serde(rename = "of_a_platform", default, skip_serializing_if = "is_default")]
    pub(crate) is_of_a_platform: bool,
    pub(crate) presence: Stamped<Presence>,
}

impl Person {
    /// The most characters in a name.
    pub const LONGEST_NAME: usize = 40;

    pub(crate) fn new(
        id: PersonId,
        name: &str,
        avatar: Avatar,
        colour: Colour,
        now: Stamp,
    ) -> Self {
        Self {
            id,
            name: Stamped::new(name.to_owned()),
            avatar: Stamped::new(avatar),
            colour: Stamped::new(colour),
            plan: Stamped::default(),
            added: now,
            chosen: Stamp::default(),
            has_played: false,
            is_of_a_platform: false,
            presence: Stamped::default(),
        }
    }

    /// The name as it is shown, if there is one.
    pub fn called(&self) -> Option<String> {
        Some(tidy(self.name.get())).filter(|name| !name.is_empty())
    }

    pub(crate) fn is_called(&self, name: &str) -> bool {
        self.called().is_some_and(|own| own.to_lowercase() == tidy(name).to_lowercase())
    }

    /// Someone with no name and no game is nobody yet, and is shown only while they are playing.
    pub(crate) fn is_blank(&self) -> bool {
        !self.has_played && self.called().is_none()
    }

    pub(super) fn merge(&mut self, other: Self) {
        merge_erasable(self, other, |ours, theirs| {
            ours.name.merge(theirs.name);
            ours.avatar.merge(theirs.avatar);
            ours.colour.merge(theirs.colour);
            ours.plan.merge(theirs.plan);
            ours.chosen = ours.chosen.max(theirs.chosen);
            ours.has_played |= theirs.has_played;
            ours.is_of_a_platform |= theirs.is_of_a_platform;
        });
    }
}

impl Erasable for Person {
    fn presence(&mut self) -> &mut Stamped<Presence> {
        &mut self.presence
    }

    fn clear(&mut self) {
        self.name = Stamped::default();
        self.plan = Stamped::default();
    }
}
