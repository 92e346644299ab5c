//! All that the device keeps, as this tab knows it: people, lists, pictures, sounds, rounds, games and reports.
//!
//! Every change goes through here, and so into the outbox.

mod games;
mod key;
mod list;
mod outbox;
mod person;
mod pile;
mod record;
mod report;
mod round;
mod row;
mod stamped;
mod sweep;
mod traffic;
mod ways;

use std::cmp::Reverse;
use std::collections::{BTreeMap, HashMap};
use std::rc::Rc;

use memory_core::progress::{Entry, ListId, PersonId};

pub use key::{Area, GameKey, HandInKey, Key};
pub(crate) use list::MediaNames;
pub use list::{CardPicture, List, Pair};
pub use person::{Avatar, Colour, Person};
pub(crate) use pile::Pile;
pub use pile::{Medium, Placed};
pub use record::Record;
pub(crate) use record::{Join, Migration, Value};
pub(crate) use report::KeptFile;
pub use report::{Mark, Report};
pub use round::Round;
pub(crate) use round::{FileCopy, Practice, deal_of, start_alike};
pub use row::{Face, Row};
pub(crate) use stamped::Erasable;
pub use stamped::{Presence, Stamp, Stamped};
pub use sweep::Sweep;
pub(crate) use ways::Ways;

use self::games::Games;
use self::outbox::Outbox;
use crate::ids::{JoinId, MediaId, ReportId, RoundId, fingerprint};
use crate::language::LanguageChoice;

#[derive(Clone, Default)]
pub struct Library {
    values: BTreeMap<Key, Value>,
    media: HashMap<MediaId, Rc<str>>,
    games: Games,
    hand_ins: BTreeMap<HandInKey, Rc<str>>,
    outbox: Outbox,
}

/// For each kind of value: one by its id, all of them, and one to change.
macro_rules! access {
    ($($see:vis $kind:ident by $id:ty: $one:ident, $all:ident, $one_mut:ident;)*) => {$(
        $see fn $one(&self, id: $id) -> Option<&$kind> {
            match self.values.get(&Key::$kind(id))? {
                Value::$kind(found) => Some(found),
                _ => None,
            }
        }

        /// With those that were deleted or erased.
        pub(crate) fn $all(&self) -> impl Iterator<Item = &$kind> {
            self.values.values().filter_map(|value| -> Option<&$kind> {
                match value {
                    Value::$kind(found) => Some(found),
                    _ => None,
                }
            })
        }

        pub(crate) fn $one_mut(&mut self, id: $id) -> Option<&mut $kind> {
            let Value::$kind(found) = self.values.get_mut(&Key::$kind(id))? else { return None };
            self.outbox.add(Key::$kind(id));
            Some(found)
        }
    )*};
}

impl Library {
    access! {
        pub Person by PersonId: person, all_people, person_mut;
        pub List by ListId: list, all_lists, list_mut;
        pub Round by RoundId: round, rounds, round_mut;
        pub(crate) Join by JoinId: join, joins, join_mut;
        pub Report by ReportId: report, all_reports, report_mut;
    }

    /// Those who are here, in the order in which they came.
    pub(crate) fn people(&self) -> Vec<&Person> {
        let mut people: Vec<&Person> =
            self.all_people().filter(|person| person.presence.is_here()).collect();
        people.sort_by_key(|person| person.added);
        people
    }

    pub(crate) fn present(&self, id: PersonId) -> Option<&Person> {
        self.person(id).filter(|person| person.presence.is_here())
    }

    /// The lists that are here, the newest first.
    pub fn shelf(&self) -> Vec<&List> {
        let mut lists: Vec<&List> =
            self.all_lists().filter(|list| list.presence.is_here()).collect();
        lists.sort_by_key(|list| Reverse(list.added));
        lists
    }

    pub fn on_shelf(&self, id: ListId) -> Option<&List> {
        self.list(id).filter(|list| list.presence.is_here())
    }

    /// The `data:` address of a picture or a sound, once it is loaded.
    pub fn media(&self, id: MediaId) -> Option<&Rc<str>> {
        self.media.get(&id)
    }

    /// Of all pictures and sounds, as they are stored.
    pub fn media_bytes(&self) -> usize {
        self.media.values().map(|address| address.len()).sum()
    }

    pub fn draft(&self, list: Option<ListId>) -> &str {
        match self.values.get(&Key::Draft(list)) {
            Some(Value::Draft(text)) => text.get(),
            _ => "",
        }
    }

    pub(crate) fn set_draft(&mut self, list: Option<ListId>, text: String, now: Stamp) {
        let mut draft = match self.values.get(&Key::Draft(list)) {
            Some(Value::Draft(draft)) => draft.clone(),
            _ => Stamped::default(),
        };
        draft.set(text, now);
        self.put(Key::Draft(list), Value::Draft(draft));
    }

    pub fn is_muted(&self) -> bool {
        *self.switch(Key::Muted).get()
    }

    pub(crate) fn set_muted(&mut self, is_muted: bool, now: Stamp) {
        self.set_switch(Key::Muted, Value::Muted, is_muted, now);
    }

    pub(crate) fn allows_online_voices(&self) -> bool {
        *self.switch(Key::OnlineVoices).get()
    }

    pub(crate) fn allow_online_voices(&mut self, are_allowed: bool, now: Stamp) {
        self.set_switch(Key::OnlineVoices, Value::OnlineVoices, are_allowed, now);
    }

    pub fn says_cards(&self) -> bool {
        *self.switch(Key::SayCards).get()
    }

    pub(crate) fn set_says_cards(&mut self, is_on: bool, now: Stamp) {
        self.set_switch(Key::SayCards, Value::SayCards, is_on, now);
    }

    pub(crate) fn language(&self) -> LanguageChoice {
        self.stamped_language().get().clone()
    }

    pub(crate) fn set_language(&mut self, choice: LanguageChoice, now: Stamp) {
        let mut language = self.stamped_language();
        language.set(choice, now);
        self.put(Key::Language, Value::Language(language));
    }

    fn stamped_language(&self) -> Stamped<LanguageChoice> {
        match self.values.get(&Key::Language) {
            Some(Value::Language(choice)) => choice.clone(),
            _ => Stamped::default(),
        }
    }

    fn switch(&self, key: Key) -> Stamped<bool> {
        match self.values.get(&key) {
            Some(Value::Muted(switch) | Value::OnlineVoices(switch) | Value::SayCards(switch)) => {
                switch.clone()
            }
            _ => Stamped::default(),
        }
    }

    fn set_switch(&mut self, key: Key, value: fn(Stamped<bool>) -> Value, is_on: bool, now: Stamp) {
        let mut switch = self.switch(key);
        switch.set(is_on, now);
        self.put(key, value(switch));
    }

    pub(crate) fn migration(&self) -> Option<&Migration> {
        match self.values.get(&Key::Migration)? {
            Value::Migration(moved) => Some(moved),
            _ => None,
        }
    }

    pub(crate) fn games(&self) -> &Games {
        &self.games
    }

    /// Adds a value, or merges it with the one that is here.
    pub(crate) fn put(&mut self, key: Key, value: Value) {
        match self.values.get_mut(&key) {
            Some(ours) => ours.merge(value),
            None => _ = self.values.insert(key, value),
        }
        self.outbox.add(key);
    }

    /// Adds a person with an avatar and a colour that few others have, or brings them back. A team
    /// that is called Red starts in red.
    pub(crate) fn add_person(&mut self, id: PersonId, name: &str, now: Stamp) {
        let mut others = self.people();
        let added = others.last().map_or(now, |last| now.after(last.added));
        others.retain(|other| !other.is_blank());
        let avatar = Avatar::all().min_by_key(|avatar| {
            others.iter().filter(|other| other.avatar.get() == avatar).count()
        });
        let rarest_colour = Colour::all().min_by_key(|colour| {
            others.iter().filter(|other| other.colour.get() == colour).count()
        });
        let team_colour =
            Colour::all().find(|colour| colour.key().eq_ignore_ascii_case(name.trim()));
        let colour = team_colour.or(rarest_colour);

        let mut person =
            Person::new(id, name, avatar.unwrap_or_default(), colour.unwrap_or_default(), added);
        if let Some(known) = self.person(id) {
            person.presence.restore_over(&known.presence, now);
        }
        self.put(Key::Person(id), Value::Person(Box::new(person)));
    }

    pub(crate) fn note_played(&mut self, id: PersonId) {
        if self.person(id).is_some_and(|person| !person.has_played)
            && let Some(person) = self.person_mut(id)
        {
            person.has_played = true;
        }
    }

    /// Adds a list. One of the same id is merged with it, and comes back if it was deleted.
    pub(crate) fn add_list(&mut self, mut list: List, now: Stamp) {
        if let Some(known) = self.list(list.id) {
            list.presence.restore_over(&known.presence, now);
        }
        // Another tab may be erasing the last list that had them.
        for placed in list.kept_media().filter(|placed| self.media.contains_key(&placed.id)) {
            self.outbox.add(Key::Media(placed.id));
        }
        self.put(Key::List(list.id), Value::List(list));
    }

    pub(crate) fn add_round(&mut self, round: Round) {
        self.put(Key::Round(round.id), Value::Round(Box::new(round)));
    }

    /// Unless it was deleted.
    pub(crate) fn kept_report(&self, id: ReportId) -> Option<&Report> {
        self.report(id).filter(|report| report.presence.is_here())
    }

    pub(crate) fn add_report(&mut self, report: Report) {
        self.put(Key::Report(report.id), Value::Report(report));
    }

    /// What a report keeps of each of its files, the oldest first.
    pub(crate) fn hand_ins(&self, report: ReportId) -> impl Iterator<Item = (HandInKey, &str)> {
        let own = self
            .hand_ins
            .iter()
            .filter(move |&(&key, _)| key.report == report && !self.is_gone(key));
        own.map(|(&key, text)| (key, &**text))
    }

    pub(crate) fn add_hand_in(&mut self, key: HandInKey, text: Rc<str>) {
        self.hand_ins.insert(key, text);
        self.outbox.add(Key::HandIn(key));
    }

    /// `None` unless the address holds such a thing.
    pub(crate) fn add_media(&mut self, medium: Medium, address: Rc<str>) -> Option<MediaId> {
        if Medium::of(&address) != Some(medium) {
            return None;
        }
        let id = MediaId(fingerprint(&address));
        self.media.insert(id, address);
        self.outbox.add(Key::Media(id));
        Some(id)
    }

    /// Adds a finished game, unless that key has one.
    pub(crate) fn add_game(&mut self, key: GameKey, entry: &Entry) {
        if self.games.get(key).is_none() {
            let line = String::from_utf8_lossy(entry.line());
            self.games.add(key, line.trim_end().into(), Some(entry));
            self.outbox.add(Key::Game(key));
        }
        for id in entry.participants().filter_map(|player| player.id) {
            self.note_played(id);
        }
    }
}
