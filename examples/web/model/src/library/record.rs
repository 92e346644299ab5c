//! Things as storage holds them, and what becomes of two versions of one.
//!
//! A write never replaces what is stored: within its transaction it is merged with that. Merging
//! loses nothing, and doing it twice changes nothing. So the same step serves for two tabs, for a
//! write that is tried again, and for a backup that is restored.

use std::rc::Rc;

use memory_core::progress::PersonId;
use serde::{Deserialize, Deserializer, Serialize};

use super::key::{Area, Key};
use super::list::List;
use super::person::Person;
use super::report::Report;
use super::round::Round;
use super::stamped::{Erasable, Presence, Stamp, Stamped, merge_erasable};
use crate::ids::JoinId;
use crate::language::LanguageChoice;

const VERSION: u64 = 1;

/// A key and its text: JSON, a picture's `data:` address, or lines of a history.
#[derive(Clone, Debug, PartialEq)]
pub struct Record {
    pub key: Key,
    pub text: Rc<str>,
}

/// Histories that were added to those of this device, in one step that can be undone.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Join {
    pub id: JoinId,
    pub files: Vec<String>,
    pub games: usize,
    /// Those who came with it.
    pub people: Vec<PersonId>,
    pub presence: Stamped<Presence>,
}

impl Erasable for Join {
    fn presence(&mut self) -> &mut Stamped<Presence> {
        &mut self.presence
    }

    fn clear(&mut self) {
        self.files.clear();
    }
}

/// The move of an earlier release's storage.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Migration {
    /// The ids of its people follow from this and their names, so that two tabs agree on them.
    pub salt: String,
    /// Who gets the games that were played under no name.
    pub unnamed: PersonId,
    pub is_done: bool,
}

/// What a record of [`Area::Records`] holds.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Value {
    #[serde(deserialize_with = "out_of_line")]
    Person(Box<Person>),
    #[serde(deserialize_with = "out_of_line")]
    List(List),
    #[serde(deserialize_with = "out_of_line")]
    Round(Box<Round>),
    Join(Join),
    #[serde(deserialize_with = "out_of_line")]
    Report(Report),
    Draft(Stamped<String>),
    Migration(Migration),
    Muted(Stamped<bool>),
    OnlineVoices(Stamped<bool>),
    SayCards(Stamped<bool>),
    Language(Stamped<LanguageChoice>),
}

/// A browser compiles a function at its first call, and the first card may need only one kind of value.
#[inline(never)]
fn out_of_line<'de, T: Deserialize<'de>, D: Deserializer<'de>>(from: D) -> Result<T, D::Error> {
    T::deserialize(from)
}

#[derive(Serialize, Deserialize)]
struct Versioned<T> {
    version: u64,
    /// For [`Record::is_a_spent_round`].
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    is_spent: bool,
    value: T,
}

/// A later release wrote what is stored. A handout is a page that stays as it is, and shares its
/// storage with newer ones, so it must leave alone what it would only partly understand.
#[derive(Debug)]
pub struct Newer;

impl Value {
    pub fn to_text(&self) -> Rc<str> {
        let is_spent = matches!(self, Self::Round(round) if round.is_spent());
        // Only a game of millions of flips fails, and an empty text is never taken for a value.
        serde_json::to_string(&Versioned { version: VERSION, is_spent, value: self })
            .unwrap_or_default()
            .into()
    }

    /// `None` if it is damaged.
    pub fn read(text: &str) -> Result<Option<Self>, Newer> {
        if let Ok(Versioned { version: VERSION, value, .. }) = serde_json::from_str(text) {
            return Ok(Some(value));
        }
        match serde_json::from_str::<Versioned<serde::de::IgnoredAny>>(text) {
            Ok(any) if any.version > VERSION => Err(Newer),
            _ => Ok(None),
        }
    }

    /// The value of a record, if it can be read and is what its key says.
    pub fn of(record: &Record) -> Option<Self> {
        let value = Self::read(&record.text).ok()??;
        let belongs = match (&value, record.key) {
            (Self::Person(person), Key::Person(id)) => person.id == id,
            (Self::List(list), Key::List(id)) => list.id == id,
            (Self::Round(round), Key::Round(id)) => round.id == id,
            (Self::Join(join), Key::Join(id)) => join.id == id,
            (Self::Report(report), Key::Report(id)) => report.id == id,
            (Self::Draft(_), Key::Draft(_))
            | (Self::Migration(_), Key::Migration)
            | (Self::Muted(_), Key::Muted)
            | (Self::OnlineVoices(_), Key::OnlineVoices)
            | (Self::SayCards(_), Key::SayCards)
            | (Self::Language(_), Key::Language) => true,
            _ => false,
        };
        belongs.then_some(value)
    }

    /// Where neither is the later, this one stays.
    pub fn merge(&mut self, other: Self) {
        match (self, other) {
            (Self::Person(ours), Self::Person(theirs)) => ours.merge(*theirs),
            (Self::List(ours), Self::List(theirs)) => ours.merge(theirs),
            (Self::Round(ours), Self::Round(theirs)) => ours.merge(*theirs),
            (Self::Join(ours), Self::Join(theirs)) => merge_erasable(ours, theirs, |_, _| {}),
            (Self::Report(ours), Self::Report(theirs)) => ours.merge(theirs),
            (Self::Draft(ours), Self::Draft(theirs)) => ours.merge(theirs),
            (Self::Migration(ours), Self::Migration(theirs)) => ours.is_done |= theirs.is_done,
            (Self::Muted(ours), Self::Muted(theirs))
            | (Self::OnlineVoices(ours), Self::OnlineVoices(theirs))
            | (Self::SayCards(ours), Self::SayCards(theirs)) => ours.merge(theirs),
            (Self::Language(ours), Self::Language(theirs)) => ours.merge(theirs),
            (ours, theirs) => *ours = theirs,
        }
    }

    /// Readies a backup's value for merging with ours; see [`Stamped::restore_over`].
    pub fn restore_over(&mut self, ours: &Self, now: Stamp) {
        match (self, ours) {
            (Self::List(kept), Self::List(ours)) => kept.restore_over(ours, now),
            (Self::Person(kept), Self::Person(ours)) => {
                kept.presence.restore_over(&ours.presence, now)
            }
            (Self::Round(kept), Self::Round(ours)) => {
                kept.presence.restore_over(&ours.presence, now)
            }
            (Self::Join(kept), Self::Join(ours)) => kept.presence.restore_over(&ours.presence, now),
            (Self::Report(kept), Self::Report(ours)) => kept.restore_over(ours, now),
            _ => {}
        }
    }
}

impl Record {
    /// Whether it is a round that holds nobody's work. That is told without reading it.
    pub(crate) fn is_a_spent_round(&self) -> bool {
        self.text.starts_with(&format!(r#"{{"version":{VERSION},"is_spent":true,"#))
    }

    /// What storage is to hold, when this is written where `stored` is.
    ///
    /// # Errors
    /// If that is of a later release.
    pub fn merged_with(&self, stored: Option<&str>) -> Result<Self, Newer> {
        let text = match stored {
            None => self.text.clone(),
            // Pictures and finished games never change.
            Some(stored) if self.key.area() != Area::Records => stored.into(),
            Some(stored) => match (Value::read(stored)?, Value::of(self)) {
                (Some(mut stored), Some(ours)) => {
                    stored.merge(ours);
                    stored.to_text()
                }
                (Some(_), None) => stored.into(),
                (None, _) => self.text.clone(),
            },
        };
        Ok(Self { key: self.key, text })
    }
}
