//! What goes between the library and storage.

use std::collections::BTreeSet;

use memory_core::progress::{Entry, RoundEnd};

use super::{GameKey, HandInKey, Key, Library, Medium, Record, Report, Stamp, Value};

impl Library {
    pub(crate) fn record(&self, key: Key) -> Option<Record> {
        let text = match key {
            Key::Media(id) => self.media.get(&id)?.clone(),
            Key::Game(game) => self.games.get(game)?.line.clone(),
            Key::HandIn(file) => self.hand_ins.get(&file)?.clone(),
            _ => self.values.get(&key)?.to_text(),
        };
        Some(Record { key, text })
    }

    /// All there is, in an order in which it can be taken in.
    pub(crate) fn records(&self) -> impl Iterator<Item = Record> {
        let pictures: BTreeSet<Key> = self.media.keys().copied().map(Key::Media).collect();
        let games = self.games.iter().map(|(key, _)| Key::Game(key));
        let files = self.hand_ins.keys().copied().map(Key::HandIn);
        self.values
            .keys()
            .copied()
            .chain(pictures)
            .chain(games)
            .chain(files)
            .filter_map(|key| self.record(key))
    }

    /// The writes that are due.
    pub(crate) fn send(&mut self) -> Vec<Vec<Record>> {
        let mut writes = Vec::new();
        for keys in self.outbox.send(&self.held_media()) {
            let mut write = Vec::new();
            for key in keys {
                match self.record(key) {
                    Some(record) => write.push(record),
                    None => self.outbox.confirm(key),
                }
                write.extend(self.unstored_game_of(key));
            }
            writes.push(write);
        }
        writes.retain(|write| !write.is_empty());
        writes
    }

    /// A round is never stored as over without its game.
    fn unstored_game_of(&self, key: Key) -> Option<Record> {
        let Key::Round(id) = key else { return None };
        let game = Key::Game(self.round(id)?.game_key());
        self.record(game).filter(|_| self.outbox.has(game))
    }

    /// A picture is written after its list. Before that, another tab's sweep would take it for unused.
    fn held_media(&self) -> BTreeSet<Key> {
        if !self.outbox.has_media() {
            return BTreeSet::new();
        }
        let lists = self.all_lists().filter(|list| self.outbox.has(Key::List(list.id)));
        lists.flat_map(|list| list.kept_media()).map(|placed| Key::Media(placed.id)).collect()
    }

    pub(crate) fn confirm(&mut self, key: Key) {
        self.outbox.confirm(key);
    }

    pub(crate) fn refuse(&mut self, key: Key) {
        self.outbox.refuse(key);
    }

    pub(crate) fn retry(&mut self) {
        self.outbox.retry();
    }

    /// What storage would not take, and has not taken since.
    pub fn refused(&self) -> &BTreeSet<Key> {
        &self.outbox.refused
    }

    pub fn is_all_stored(&self) -> bool {
        self.outbox.is_empty()
    }

    /// What closing the tab now would lose.
    pub fn unstored(&self) -> Vec<Record> {
        self.outbox.unstored().into_iter().filter_map(|key| self.record(key)).collect()
    }

    /// Takes in what storage holds, and returns whether it could be read.
    pub(crate) fn take_in(&mut self, record: Record, now: Stamp) -> bool {
        match record.key {
            Key::Media(_) if Medium::of(&record.text).is_none() => return false,
            Key::Media(id) => _ = self.media.insert(id, record.text),
            Key::Game(key) => self.take_in_game(key, &record, now),
            Key::HandIn(key) => _ = self.hand_ins.insert(key, record.text),
            key => {
                let Some(mut stored) = Value::of(&record) else { return false };
                if let Some(ours) = self.values.remove(&key) {
                    stored.merge(ours);
                }
                self.values.insert(key, stored);
            }
        }
        true
    }

    fn take_in_game(&mut self, key: GameKey, record: &Record, now: Stamp) {
        if self.games.get(key).is_some() {
            return;
        }
        let entry = Entry::from_line(record.text.as_bytes()).ok();
        self.games.add(key, record.text.clone(), entry.as_ref());

        let Some((entry, game)) = entry.zip(self.games.get(key)) else { return };
        if game.people.iter().all(|&id| self.person(id).is_some_and(|person| person.has_played)) {
            return;
        }
        // A game may have been stored while its person could not be.
        for player in entry.participants() {
            let Some(id) = player.id else { continue };
            if self.person(id).is_none() {
                self.add_person(id, &player.name.unwrap_or_default(), now);
            }
            self.note_played(id);
        }
    }

    /// Takes in what storage does not hold yet, and returns whether it could be read.
    pub(crate) fn rescue(&mut self, record: Record, now: Stamp) -> bool {
        let key = record.key;
        let is_read = self.take_in(record, now);
        if is_read {
            self.outbox.add(key);
        }
        is_read
    }

    /// Takes in a backup's record, and returns whether it could be read.
    pub(crate) fn restore(&mut self, record: Record, now: Stamp) -> bool {
        match record.key {
            Key::Game(key) if self.games.get(key).is_some() => true,
            Key::Game(_) | Key::Media(_) | Key::HandIn(_) => self.rescue(record, now),
            key => {
                let Some(mut kept) = Value::of(&record) else { return false };
                if let Some(ours) = self.values.get(&key) {
                    kept.restore_over(ours, now);
                }
                self.put(key, kept);
                true
            }
        }
    }

    /// The pictures, games and hand-ins that the records speak of, and that are not here.
    pub(crate) fn missing(&self) -> Vec<Key> {
        let used = super::sweep::used_media(self.values.values());
        let pictures = used.into_iter().filter(|id| !self.media.contains_key(id));
        let games = self.rounds().filter(|round| round.is_over()).map(|round| round.game_key());
        let games = games.filter(|&key| self.games.get(key).is_none());
        let files = self
            .all_reports()
            .flat_map(|report| report.kept_files().map(|id| HandInKey { report: report.id, id }));
        let files = files.filter(|key| !self.hand_ins.contains_key(key));
        pictures.map(Key::Media).chain(games.map(Key::Game)).chain(files.map(Key::HandIn)).collect()
    }

    /// Brings the records into line with each other, which are written one by one and by any tab.
    pub(crate) fn settle(&mut self, now: Stamp) {
        let undone = self.joins().filter(|join| !join.presence.is_here()).map(|join| join.id);
        self.games.set_undone(undone.collect());

        // A report's files may have been stored while it could not be.
        let reports: BTreeSet<_> = self.hand_ins.keys().map(|file| file.report).collect();
        for id in reports {
            if self.report(id).is_none() {
                self.add_report(Report::new(id, String::new(), Stamp::default()));
            }
        }

        let open = self.rounds().filter(|round| !round.is_over());
        let finished: Vec<_> = open
            .filter_map(|round| Some((round.id, self.games.entry(round.game_key())?)))
            .collect();
        for (id, entry) in finished {
            if let Some(round) = self.round_mut(id) {
                round.close(entry.sitting().clone(), RoundEnd::default());
            }
        }

        let under_way = self.rounds().filter(|round| round.is_under_way());
        let players: Vec<_> = under_way.map(|round| round.person).collect();
        for id in players {
            if self.person(id).is_none() {
                self.add_person(id, "", now);
            }
            self.note_played(id);
        }
    }
}
