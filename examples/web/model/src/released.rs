//! Moving what release fb28220 left in `localStorage`. Its keys stay as they are.
//!
//! All that is made of them gets ids that follow from them, and stamps that any change comes after.
//! So a move that two tabs make at once, or that is cut short and made again, comes to the same.

use std::collections::BTreeMap;
use std::time::Duration;

use memory_core::progress::{Entry, ListId, Participant, PersonId, Settings};
use memory_core::sitting::{Player, Sitting};
use serde::Deserialize;

use crate::ids::{RoundId, fingerprint};
use crate::joining::{credit, key_of};
use crate::library::{FileCopy, GameKey, Key, Migration, Record, Round, Stamp, Stamped, Value};
use crate::model::Model;
use crate::packed::Packed;
use crate::plan::{Plan, Seat};
use crate::saves::seats_of;
use crate::say;

const CARDS: &str = "memory.cards";
const CHOICES: &str = "memory.choices";
const ROUND: &str = "memory.game.";
const GAME: &str = "memory.played.";

/// Whether a key of `localStorage` is one that [`Start`](crate::Start) takes.
pub fn is_released_state(key: &str) -> bool {
    key == CARDS || key == CHOICES || key.starts_with(ROUND)
}

/// Whether it holds a line for [`StorageNews::ReleasedGames`](crate::StorageNews::ReleasedGames).
pub fn is_released_game(key: &str) -> bool {
    key.starts_with(GAME)
}

/// Whether these records say that all of it was moved.
pub fn is_released_moved(records: &[Record]) -> bool {
    let migration = records.iter().find(|record| record.key == Key::Migration).and_then(Value::of);
    matches!(migration, Some(Value::Migration(Migration { is_done: true, .. })))
}

#[derive(Deserialize)]
struct ReleasedRound {
    /// The fingerprint of its link, or empty.
    origin: String,
    choices: String,
    save: String,
    changed: f64,
    took: Option<f64>,
}

impl Model {
    /// Whether the games in the earlier release's storage are still to be read.
    pub fn wants_released_games(&self) -> bool {
        self.library.migration().is_some_and(|migration| !migration.is_done)
    }

    pub(crate) fn move_released(&mut self, old: &BTreeMap<String, String>, a_game: Option<String>) {
        let is_done = self.library.migration().is_some_and(|migration| migration.is_done);
        if is_done || (old.is_empty() && a_game.is_none()) {
            return;
        }
        if self.library.migration().is_none() {
            // The keys of games are random, so no other device has this.
            let salt = old.keys().find(|key| key.starts_with(ROUND)).cloned().or(a_game);
            let salt = salt.unwrap_or_else(|| self.random().to_string());
            let nameless =
                self.library.people().into_iter().find(|person| person.called().is_none());
            let unnamed = nameless.map_or(PersonId::new(fingerprint(&salt)), |person| person.id);
            self.library
                .put(Key::Migration, Value::Migration(Migration { salt, unnamed, is_done: false }));
        }

        let list = old.get(CARDS).and_then(|json| self.move_cards(json));
        let plan = old.get(CHOICES).and_then(|choices| self.released_plan(choices, list));
        let first = plan.as_ref().and_then(|plan| plan.seats.iter().find_map(Seat::person));
        let playing = first.unwrap_or_else(|| self.released_person(None));
        if let Some(person) =
            self.library.person_mut(playing).filter(|person| person.plan.get().is_none())
        {
            person.plan.set(plan, Stamp::default());
        }

        let mut rounds: Vec<(&String, ReleasedRound)> = Vec::new();
        for (key, json) in old.iter().filter(|(key, _)| key.starts_with(ROUND)) {
            rounds.extend(serde_json::from_str(json).ok().map(|round| (key, round)));
        }
        rounds.sort_by(|one, other| other.1.changed.total_cmp(&one.1.changed));
        // The page opens on the game that the released one would have, and so with its person.
        let mut opens_with = playing;
        for (place, (key, round)) in rounds.iter().enumerate() {
            let id = RoundId(fingerprint(key));
            if let Some(mut moved) = self.released_round(id, round, list, playing) {
                let is_left = rounds[..place].iter().any(|(_, later)| later.origin == round.origin);
                moved.is_left = Stamped::new(is_left);
                if !is_left && moved.origin.is_none() {
                    opens_with = moved.person;
                }
                self.library.add_round(moved);
            }
        }
        if let Some(person) = self.library.person_mut(opens_with) {
            person.chosen = person.chosen.max(Stamp(1));
        }
    }

    #[inline(never)]
    fn move_cards(&mut self, json: &str) -> Option<ListId> {
        let packed =
            serde_json::from_str::<Packed>(json).ok().filter(|packed| !packed.is_empty())?;
        let id = packed.id();
        if self.library.list(id).is_none_or(|list| list.is_guest) {
            let now = self.stamp();
            let mut list = packed.unpack(&mut self.library, now);
            list.title = Stamped::new(say!(self.locale, "untitled-cards"));
            list.is_guest = false;
            self.library.add_list(list, now);
        }
        Some(id)
    }

    /// `None` unless it is under way. `playing` is who chose a game last.
    #[inline(never)]
    fn released_round(
        &mut self,
        id: RoundId,
        old: &ReleasedRound,
        list: Option<ListId>,
        playing: PersonId,
    ) -> Option<Round> {
        let sitting = Sitting::from_save(old.save.as_bytes()).ok()?;
        let table = sitting.table();
        if table.game().is_over()
            || table.record().flips().len() == 0
            || self.library.round(id).is_some()
        {
            return None;
        }
        let origin = old.origin.parse().ok();
        let seats = seats_of(&sitting, |player| match self.released_seat(player) {
            // A link's game had no name, whoever played it.
            Some(_) if origin.is_some() && player.name.is_none() => Seat::Person(playing),
            Some(person) => Seat::Person(person),
            None => Seat::guest(""),
        });
        let is_playings = seats.contains(&Seat::Person(playing));
        let person =
            seats.iter().find_map(Seat::person).filter(|_| !is_playings).unwrap_or(playing);
        let plan = self.released_plan(&old.choices, list).unwrap_or_else(|| Plan::first(person));

        let mut round =
            Round::new(id, person, sitting, plan.for_person(person), Stamp(old.changed as u64));
        round.seats = seats.iter().map(Seat::person).collect();
        round.origin = origin;
        round.took = old.took.map(|millis| Duration::from_millis(millis as u64));
        // That page did not note its downloads.
        round.copy = Some(FileCopy::of(&round, round.changed));
        let its_list = self.list_with(&round.sitting);
        self.give_list(&mut round, its_list);
        Some(round)
    }

    /// That page kept no list of a link, so a round of one gets it when the link is next opened.
    pub(crate) fn complete_released_rounds(&mut self) {
        let Some(link) = &self.link else { return };
        let (origin, Some(list)) = (link.origin, link.plan.chosen_list()) else { return };
        let of_link = self
            .library
            .rounds()
            .filter(|round| round.origin == Some(origin) && round.series.is_none());
        let rounds: Vec<Round> = of_link
            .filter(|round| round.is_under_way() && round.plan.list != Some(list))
            .cloned()
            .collect();
        for mut round in rounds {
            round.plan.list = Some(list);
            round.changed = self.stamp().after(round.changed);
            self.give_list(&mut round, Some(list));
            self.library.add_round(round);
        }
    }

    #[inline(never)]
    fn released_plan(&mut self, choices: &str, list: Option<ListId>) -> Option<Plan> {
        let settings: Settings = choices.parse().ok()?;
        let mut seats = Vec::new();
        for (place, player) in settings.players().as_slice().iter().enumerate() {
            let seat = match player {
                Player::Bot(bot) => Seat::Bot(*bot),
                Player::Named(name) => Seat::Person(self.released_person(Some(name))),
                _ if place == 0 => Seat::Person(self.released_person(None)),
                _ => Seat::guest(""),
            };
            let is_seated = seat.person().is_some() && seats.contains(&seat);
            seats.push(if is_seated { Seat::guest("") } else { seat });
        }
        Some(Plan { settings, list, seats }.for_any_deal())
    }

    fn released_seat(&mut self, player: &Participant) -> Option<PersonId> {
        player
            .id
            .or_else(|| (!player.is_guest).then(|| self.released_person(player.name.as_deref())))
    }

    /// That page knew people by their names alone.
    fn released_person(&mut self, name: Option<&str>) -> PersonId {
        let Some(migration) = self.library.migration() else { return self.person };
        let mut id = migration.unnamed;
        if let Some(name) = name {
            id = PersonId::new(fingerprint(&format!("{} {}", migration.salt, name.to_lowercase())));
            if self.library.person(id).is_none() {
                id = self.find_person(name).unwrap_or(id);
            }
        }
        if self.library.person(id).is_none() {
            self.library.add_person(id, name.unwrap_or_default(), self.stamp());
        }
        id
    }

    pub(crate) fn move_released_games(&mut self, lines: &[String]) {
        for line in lines {
            let Ok(entry) = Entry::from_line(line.as_bytes()) else {
                // A later page may be able to read it.
                let key = GameKey { time: Stamp::default(), id: fingerprint(line), join: None };
                self.library.rescue(
                    Record { key: Key::Game(key), text: line.as_str().into() },
                    self.stamp(),
                );
                continue;
            };
            let key = key_of(&entry, None);
            if let Ok(entry) = credit(entry, |player| self.released_seat(player)) {
                self.library.add_game(key, &entry);
            }
        }
    }

    /// The move is done once all of it is stored.
    pub(crate) fn finish_migration(&mut self) {
        let is_all_moved = self.storage.is_whole && self.library.is_all_stored();
        if let Some(migration) =
            self.library.migration().filter(|migration| is_all_moved && !migration.is_done)
        {
            self.library.put(
                Key::Migration,
                Value::Migration(Migration { is_done: true, ..migration.clone() }),
            );
        }
    }
}
