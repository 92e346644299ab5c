//! The finished games of all the people on this device.

use std::collections::{BTreeMap, BTreeSet};
use std::rc::Rc;

use memory_core::progress::{Entry, History, ListId, PersonId};
use memory_core::sitting::Sitting;

use super::key::GameKey;
use super::round::start_alike;
use super::stamped::Stamp;
use crate::ids::JoinId;

#[derive(Clone, Default)]
pub(crate) struct Games {
    all: BTreeMap<GameKey, Game>,
    /// Of those that count, which has a game once however often it is here. It is added to, and only read anew when a game is taken away.
    history: History,
    undone: BTreeSet<JoinId>,
    changes: usize,
}

#[derive(Clone)]
pub(crate) struct Game {
    pub line: Rc<str>,
    pub people: Vec<PersonId>,
    list: Option<ListId>,
    seed: u64,
    /// Not if it cannot be read, or came with a join that was undone.
    counts: bool,
}

impl Game {
    fn entry(&self) -> Option<Entry> {
        Entry::from_line(self.line.as_bytes()).ok()
    }
}

impl Games {
    pub fn history(&self) -> &History {
        &self.history
    }

    /// It counts up whenever the history may have changed.
    pub fn changes(&self) -> usize {
        self.changes
    }

    pub fn iter(&self) -> impl Iterator<Item = (GameKey, &Game)> {
        self.all.iter().map(|(&key, game)| (key, game))
    }

    pub fn get(&self, key: GameKey) -> Option<&Game> {
        self.all.get(&key)
    }

    pub fn entry(&self, key: GameKey) -> Option<Entry> {
        self.all.get(&key)?.entry()
    }

    /// The games of one person, with one list or all. Each comes once, and about in the order of time.
    pub fn of(&self, person: PersonId, list: Option<ListId>) -> impl Iterator<Item = Entry> {
        let is_meant = move |game: &&Game| {
            game.counts && game.people.contains(&person) && (list.is_none() || game.list == list)
        };
        let own = self.all.values().filter(is_meant);
        let mut earlier = History::default();
        own.filter_map(Game::entry).filter(move |entry| {
            let is_new = !earlier.contains(entry);
            earlier.add(entry);
            is_new
        })
    }

    /// The game of this person's that went on from an unfinished one to an end.
    pub fn ending_of(&self, begun: &Sitting, person: PersonId) -> Option<Entry> {
        let flips = begun.table().record().flips().len();
        let may_be_it = |game: &&Game| {
            game.counts && game.seed == begun.table().seed() && game.people.contains(&person)
        };
        self.all
            .values()
            .filter(may_be_it)
            .filter_map(Game::entry)
            .find(|entry| start_alike(begun, entry.sitting(), flips))
    }

    /// This game as another join has brought it.
    pub fn joined_before(&self, entry: &Entry, time: Stamp) -> Option<Entry> {
        let from_then = self.all.range(GameKey { time, id: 0, join: None }..);
        let joined = from_then
            .take_while(|(key, _)| key.time == time)
            .filter(|(key, game)| key.join.is_some() && game.counts);
        joined.filter_map(|(_, game)| game.entry()).find(|known| known.sitting() == entry.sitting())
    }

    /// A line that cannot be read has no `entry`. It is kept all the same, and goes into backups.
    pub(super) fn add(&mut self, key: GameKey, line: Rc<str>, entry: Option<&Entry>) {
        let mut game = Game { line, people: Vec::new(), list: None, seed: 0, counts: false };
        if let Some(entry) = entry {
            let is_undone = key.join.is_some_and(|join| self.undone.contains(&join));
            game.people = entry.participants().filter_map(|player| player.id).collect();
            game.list = entry.list().map(|(id, _)| id);
            game.seed = entry.sitting().table().seed();
            game.counts = !is_undone;
            if game.counts {
                self.history.add(entry);
            }
        }
        self.all.insert(key, game);
        self.changes += 1;
    }

    pub(super) fn set_undone(&mut self, undone: BTreeSet<JoinId>) {
        if undone != self.undone {
            self.undone = undone;
            self.read_anew();
        }
    }

    pub(super) fn remove(&mut self, keys: &[GameKey]) {
        let mut has_counted = false;
        for key in keys {
            has_counted |= self.all.remove(key).is_some_and(|game| game.counts);
        }
        if has_counted {
            self.read_anew();
        }
    }

    fn read_anew(&mut self) {
        self.history = History::default();
        self.changes += 1;
        for (key, game) in std::mem::take(&mut self.all) {
            let entry = game.entry();
            self.add(key, game.line, entry.as_ref());
        }
    }
}
