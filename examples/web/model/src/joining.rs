//! Adding histories to the games of this device, each game to whoever played it.

use std::collections::HashMap;

use memory_core::progress::{Entry, HistoryError, Participant, PersonId};

use crate::files::stem;
use crate::ids::{JoinId, fingerprint};
use crate::library::{GameKey, Join, Key, Round, Stamp, Stamped, Value};
use crate::message::Message;
use crate::model::Model;
use crate::report::Source;
use crate::{Focus, Item};

/// Who someone is within one file.
#[derive(Clone, PartialEq, Eq, Hash)]
enum Known {
    ById(PersonId),
    ByName(String),
    /// They gave no name, so the file is theirs.
    Owner,
}

impl Known {
    /// `None` for a guest.
    fn of(player: &Participant) -> Option<Self> {
        match (player.id, &player.name) {
            (Some(id), _) => Some(Self::ById(id)),
            (None, Some(name)) => Some(Self::ByName(name.to_lowercase())),
            (None, None) => (!player.is_guest).then_some(Self::Owner),
        }
    }
}

/// Someone in a file.
struct Player {
    known: Known,
    name: Option<String>,
    games: usize,
}

fn end_of(entry: &Entry) -> Stamp {
    Stamp(entry.ended().unix_millis().max(0).unsigned_abs())
}

/// The key of a game that was not finished on this page.
pub(crate) fn key_of(entry: &Entry, join: Option<JoinId>) -> GameKey {
    GameKey { time: end_of(entry), id: fingerprint(&String::from_utf8_lossy(entry.line())), join }
}

/// `entry` with each of its people credited to whom `find` gives. Nobody gets two seats.
pub(crate) fn credit(
    mut entry: Entry,
    mut find: impl FnMut(&Participant) -> Option<PersonId>,
) -> Result<Entry, HistoryError> {
    let mut credited = Vec::new();
    for player in entry.participants().collect::<Vec<_>>() {
        let Some(id) = find(&player).filter(|id| !credited.contains(id)) else { continue };
        credited.push(id);
        if player.id != Some(id) {
            entry = entry.with_person(player.seat, id, &player.name.unwrap_or_default())?;
        }
    }
    Ok(entry)
}

impl Model {
    /// `me` has asked for it.
    pub(crate) fn join(&mut self, me: PersonId, sources: &[Source]) {
        let files = sources.iter().map(|source| source.name.clone()).collect();
        let id = JoinId(self.random());
        let mut join =
            Join { id, files, games: 0, people: Vec::new(), presence: Stamped::default() };
        let was_blank = self.library.person(me).is_some_and(|person| person.is_blank());
        let mut credited = Vec::new();
        let mut has_finished = false;
        let mut joined_before = Vec::new();

        for source in sources {
            let mut entries: Vec<Entry> = Entry::read_all(&source.bytes[..]).collect();
            let games = self.library.games();
            joined_before.extend(
                entries.iter().filter_map(|entry| games.joined_before(entry, end_of(entry))),
            );
            entries.retain(|entry| !games.history().contains(entry));
            has_finished |= self.finish_copies(&mut entries);

            let mut people = HashMap::new();
            for (place, player) in everyone_in(&entries).into_iter().enumerate() {
                // Only in a file of one's own can someone else's id, or no name, stand for oneself.
                let may_be_me = sources.len() == 1 && (place == 0 || player.known == Known::Owner);
                let me = Some(me).filter(|me| may_be_me && !people.values().any(|id| id == me));
                let id = self.person_for(&player, me, stem(&source.name), &mut join);
                people.insert(player.known, id);
                if !credited.contains(&id) {
                    credited.push(id);
                }
            }
            for entry in entries {
                let Ok(entry) = credit(entry, |player| people.get(&Known::of(player)?).copied())
                else {
                    continue;
                };
                if !self.library.games().history().contains(&entry) {
                    self.library.add_game(key_of(&entry, Some(id)), &entry);
                    join.games += 1;
                }
            }
        }

        if join.games == 0 {
            return self.say(if has_finished {
                Message::FinishedBefore
            } else {
                Message::NothingToJoin
            });
        }
        // These belong to both joins, and stay when the other is undone.
        for entry in joined_before {
            self.library.add_game(key_of(&entry, Some(id)), &entry);
        }
        // On a new device they are one's own, unless they are several people's files.
        let is_one_persons = sources.len() == 1 || credited.len() == 1;
        let is_own = was_blank && is_one_persons && !credited.contains(&me);
        if let Some(&first) = credited.first().filter(|_| is_own) {
            self.change_person(first);
        }
        let people = credited.iter().filter_map(|&id| self.library.person(id)?.called()).collect();
        self.say(Message::Joined { join: Item::Join(id), games: join.games, people });
        self.focus(Focus::Message);
        self.library.put(Key::Join(id), Value::Join(join));
    }

    /// The person on this device who is this player. It is `me`, if that may be and no name speaks
    /// against it, or else someone who comes with the join.
    fn person_for(
        &mut self,
        player: &Player,
        me: Option<PersonId>,
        file: &str,
        join: &mut Join,
    ) -> PersonId {
        let here = match (&player.known, &player.name) {
            (Known::ById(id), _) => self.library.present(*id).map(|person| person.id),
            (_, Some(name)) => self.find_person(name),
            (_, None) => me.or_else(|| self.find_person(file)),
        };
        let me = me.and_then(|id| self.library.present(id)).filter(|me| match &player.name {
            // Someone who is nobody yet does better to become the person in the file, id and all.
            _ if me.is_blank() => false,
            Some(name) => me.called().is_none() || me.is_called(name),
            None => true,
        });
        if let Some(id) = here.or(me.map(|me| me.id)) {
            return id;
        }

        let id = match player.known {
            Known::ById(id) => id,
            _ => PersonId::new(self.random()),
        };
        let stand_in = if player.known == Known::Owner { file } else { "" };
        if self.library.person(id).is_none_or(|known| known.presence.is_erased()) {
            join.people.push(id);
        }
        self.library.add_person(id, player.name.as_deref().unwrap_or(stand_in), self.stamp());
        id
    }

    /// Takes out the games that were played on from a file of a round of this page. Each is that
    /// round, which it ends unless that has ended here. Returns whether there were any.
    fn finish_copies(&mut self, entries: &mut Vec<Entry>) -> bool {
        let copied: Vec<Round> =
            self.library.rounds().filter(|round| round.copy.is_some()).cloned().collect();
        let before = entries.len();
        for round in copied {
            let Some(place) = entries.iter().position(|entry| is_played_from_copy(entry, &round))
            else {
                continue;
            };
            let entry = entries.remove(place);
            if let Some(copy) =
                self.library.round_mut(round.id).and_then(|round| round.copy.as_mut())
            {
                copy.ended = Some(end_of(&entry));
            }
            if !round.is_over() {
                self.keep_finished(round.id, entry);
            }
        }
        entries.len() < before
    }
}

/// Others may play the same deal, so a round is taken for one game at most, and never for one with
/// someone else's id.
fn is_played_from_copy(entry: &Entry, round: &Round) -> bool {
    let Some(copy) = &round.copy else { return false };
    let is_its_time =
        copy.ended.map_or(end_of(entry) >= copy.since, |ended| end_of(entry) == ended);
    let fits_seat = |player: Participant| {
        player.id.is_none() || round.seats.get(player.seat) == Some(&player.id)
    };
    is_its_time && round.is_copied_in(entry.sitting()) && entry.participants().all(fits_seat)
}

/// With their latest names, and whoever has the most games first.
fn everyone_in(entries: &[Entry]) -> Vec<Player> {
    let mut players: Vec<Player> = Vec::new();
    for player in entries.iter().flat_map(Entry::participants) {
        let Some(known) = Known::of(&player) else { continue };
        match players.iter_mut().find(|earlier| earlier.known == known) {
            Some(earlier) => {
                earlier.games += 1;
                earlier.name = player.name.or(earlier.name.take());
            }
            None => players.push(Player { known, name: player.name, games: 1 }),
        }
    }
    players.sort_by_key(|player| std::cmp::Reverse(player.games));
    players
}
