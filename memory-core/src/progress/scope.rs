//! Statistics on one list and a span of days, as a teacher asks for them.

use std::collections::{HashMap, HashSet};
use std::prelude::rust_2024::*;

use serde::{Deserialize, Serialize};

use super::career::{self, Career};
use super::history::Who;
use super::played::{Id, Played, pair_key};
use super::{Day, History, ListId, Moment, PlayerStats, Stage, Stats};
use crate::text;

/// What [`History::stats_within`] is to count. The default is everything.
///
/// ```
/// use memory_core::progress::{Day, History, Moment, Scope, NamedList};
///
/// let pairs = [["owl", "Eule"], ["goat", "Ziege"]].map(|pair| pair.map(String::from));
/// let now = Moment::new(1_798_200_000_000, 3600);
/// let scope = Scope::default()
///     .with_list(NamedList::new(None, "Animals", &pairs))
///     .with_since(Day::of(now).monday());
///
/// let mut class = History::default();
/// class.read(&b""[..], Some("Finn"))?; // each pupil's file
/// let lines = class.stats_within(&scope, now).lines(false);
/// assert_eq!(lines[0], "Animals, 2 pairs, since 2026-12-21.");
/// assert!(lines.contains(&"Nothing in these days from Finn.".to_owned()));
/// # Ok::<(), memory_core::progress::HistoryError>(())
/// ```
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Scope {
    list: Option<NamedList>,
    since: Option<Day>,
    until: Option<Day>,
    joined: Vec<[PlayerKey; 2]>,
    left_out: Vec<PlayerKey>,
    names: HashMap<PlayerKey, String>,
}

/// The list that a [`Scope`] is about.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct NamedList {
    #[serde(skip_serializing_if = "Option::is_none")]
    id: Option<ListId>,
    title: String,
    pairs: Vec<[String; 2]>,
}

/// What tells one of [`Stats::players`] from the others, with an id or without. It stays the same as
/// more files are read, and its `serde` form, which is text, stays valid in later releases. For someone
/// with no id, a history that [keeps files apart](History::keeping_files_apart) has other keys.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub struct PlayerKey(String);

impl PlayerKey {
    pub(super) fn of(who: &Who) -> Self {
        // No name holds a line end.
        let by_name = |kind: &str, name: &str, file: &Option<String>| match file {
            Some(file) => format!("{kind}\n{name}\n{file}"),
            None => format!("{kind}\n{name}"),
        };
        Self(match who {
            Who::Id(id) => id.to_string(),
            Who::Name(name, file) => by_name("name", name, file),
            Who::Namesake(name, file) => by_name("namesake", name, file),
        })
    }
}

impl NamedList {
    /// A list of these pairs, each taken once. A game is of this list if it has its `id` and one of
    /// these pairs. Where either has no id, it is if more than half of its pairs are among these.
    pub fn new<'a>(
        id: Option<ListId>,
        title: &str,
        pairs: impl IntoIterator<Item = &'a [String; 2]>,
    ) -> Self {
        let mut keys = HashSet::new();
        let tidy = pairs.into_iter().map(|pair| pair.each_ref().map(|face| text::tidy(face)));
        let pairs = tidy.filter(|pair| keys.insert(pair_key(pair))).collect();
        Self { id, title: text::tidy(title), pairs }
    }

    /// Its id, if it has one.
    pub fn id(&self) -> Option<ListId> {
        self.id
    }

    /// Its title.
    pub fn title(&self) -> &str {
        &self.title
    }

    /// Its pairs, in the order of [`PlayerStats::stages`].
    pub fn pairs(&self) -> &[[String; 2]] {
        &self.pairs
    }
}

impl Scope {
    /// Only the games and the pairs of this list.
    #[must_use]
    pub fn with_list(self, list: impl Into<Option<NamedList>>) -> Self {
        Self { list: list.into(), ..self }
    }

    /// Only the games from this day on. What someone knows, and when they last played, still follow
    /// from earlier games too.
    #[must_use]
    pub fn with_since(self, day: impl Into<Option<Day>>) -> Self {
        Self { since: day.into(), ..self }
    }

    /// Only the games up to the end of this day, and what was known then.
    #[must_use]
    pub fn with_until(self, day: impl Into<Option<Day>>) -> Self {
        Self { until: day.into(), ..self }
    }

    /// These two as one person, who goes by the name and the key of `kept`.
    #[must_use]
    pub fn with_joined(mut self, kept: PlayerKey, other: PlayerKey) -> Self {
        self.joined.push([kept, other]);
        self
    }

    /// This person under another name, unless that is empty.
    #[must_use]
    pub fn with_name(mut self, player: PlayerKey, name: &str) -> Self {
        self.names.insert(player, text::tidy(name));
        self
    }

    /// Without this person, and any who are joined with them.
    #[must_use]
    pub fn without(mut self, player: PlayerKey) -> Self {
        self.left_out.push(player);
        self
    }

    /// The careers of each person who counts, with the one that names them first.
    fn people<'a>(&self, history: &'a History) -> Vec<Vec<&'a Career>> {
        let mut people: Vec<Vec<&Career>> =
            history.people.items.iter().map(|career| vec![career]).collect();
        for keys in &self.joined {
            let holder = |key| people.iter().position(|careers| has_key(careers, key));
            if let [Some(kept), Some(other)] = keys.each_ref().map(holder) {
                let careers = std::mem::take(&mut people[other]);
                people[kept].extend(careers);
            }
        }
        let is_left_out =
            |careers: &[&Career]| self.left_out.iter().any(|key| has_key(careers, key));
        let is_a_double =
            |careers: &[&Career]| careers.iter().all(|career| is_a_double(career, history));
        people.retain(|careers| !is_a_double(careers) && !is_left_out(careers));
        people
    }
}

/// Whether it is the row for a file that had no game, of someone who has handed in a better one.
fn is_a_double(career: &Career, history: &History) -> bool {
    let is_its_name = |name: &String| text::key(name) == text::key(&career.name);
    let is_theirs = |other: &Career| {
        !other.games.is_empty() && (is_its_name(&other.name) || other.files.iter().any(is_its_name))
    };
    career.id.is_none() && career.games.is_empty() && history.people.items.iter().any(is_theirs)
}

fn has_key(careers: &[&Career], key: &PlayerKey) -> bool {
    careers.iter().any(|career| career.key == *key)
}

/// A list as one history knows it.
struct Sought {
    id: Option<ListId>,
    /// In the list's order. `None` for a pair that nobody has played.
    places: Vec<Option<Id>>,
    /// By their places among all that were dealt.
    dealt: HashSet<Id>,
}

impl Sought {
    fn of(list: &NamedList, history: &History) -> Self {
        let keys: Vec<[String; 2]> = list.pairs.iter().map(pair_key).collect();
        Self {
            id: list.id,
            places: keys.iter().map(|key| history.pairs.find(key)).collect(),
            dealt: keys.iter().filter_map(|key| history.dealt.find(key)).collect(),
        }
    }

    fn has(&self, game: &Played) -> bool {
        let shared = game.dealt.iter().filter(|pair| self.dealt.contains(pair)).count();
        match (self.id, game.list) {
            // Next week's words may have been typed over this week's.
            (Some(own), Some(games)) => own == games && shared > 0,
            _ => 2 * shared > game.dealt.len(),
        }
    }
}

impl History {
    /// The lists that its lines name, each under its latest title and with the pairs that were
    /// played. The one that was played last comes first.
    pub fn lists(&self) -> Vec<NamedList> {
        let mut pairs = HashMap::<ListId, HashSet<Id>>::new();
        for game in self.people.items.iter().flat_map(|career| &career.games) {
            if let Some(list) = game.list {
                pairs.entry(list).or_default().extend(&game.dealt);
            }
        }
        let mut titled: Vec<_> = self.titles.iter().collect();
        titled.sort_by_key(|&(id, (latest, _))| std::cmp::Reverse((latest, id)));
        let list = |(id, (_, title)): (&ListId, &(Moment, String))| {
            let mut places = Vec::from_iter(pairs.remove(id).unwrap_or_default());
            places.sort_unstable();
            NamedList::new(Some(*id), title, places.iter().map(|&place| &self.dealt.items[place]))
        };
        titled.into_iter().map(list).collect()
    }

    /// The statistics of the games within `scope`. Everyone has a row, with such games or without.
    pub fn stats_within(&self, scope: &Scope, now: Moment) -> Stats {
        let sought = scope.list.as_ref().map(|list| Sought::of(list, self));
        let is_of_the_list = |game: &Played| sought.as_ref().is_none_or(|list| list.has(game));
        let has_ended = |game: &Played| scope.until.is_none_or(|day| Day::of(game.ended) <= day);
        let is_within = |game: &Played| {
            is_of_the_list(game) && scope.since.is_none_or(|day| Day::of(game.ended) >= day)
        };
        let then = scope.until.map_or(now, |day| now.min(now.at_the_end_of(day)));

        let people = scope.people(self).into_iter();
        let mut so_far: Vec<Career> =
            people.map(|careers| Career::of(&careers, has_ended)).collect();
        for career in &mut so_far {
            if let Some(name) = scope.names.get(&career.key).filter(|name| !name.is_empty()) {
                career.name.clone_from(name);
            }
        }
        let within: Vec<Career> =
            so_far.iter().map(|career| Career::of(&[career], is_within)).collect();
        let mut stats = self.stats_for(&Vec::from_iter(&within), then);

        for player in &mut stats.players {
            let Some(career) = so_far.iter().find(|career| career.key == player.key) else {
                continue;
            };
            let finished = career.games.iter().filter(|game| !game.is_given_up());
            let latest = finished.filter(|game| is_of_the_list(game)).map(|game| game.ended).max();
            player.last_played = latest.map(Moment::date);
            note_knowledge(player, career, sought.as_ref(), then);
        }
        if let Some(list) = &sought {
            let is_in_the_list = |place: Id| list.dealt.contains(&place);
            stats
                .pairs
                .retain(|pair| self.dealt.find(&pair_key(&pair.faces)).is_some_and(is_in_the_list));
        }

        let count = |is_given_up: bool| {
            let games = within.iter().flat_map(|career| &career.games);
            let meant = games.filter(|game| game.is_given_up() == is_given_up);
            meant.map(|game| game.print).collect::<HashSet<_>>().len()
        };
        Stats {
            games: count(false),
            given_up: count(true),
            list: scope.list.clone(),
            since: scope.since,
            until: scope.until,
            ..stats
        }
    }
}

fn note_knowledge(player: &mut PlayerStats, career: &Career, list: Option<&Sought>, now: Moment) {
    let stage = |pair: Option<Id>| {
        let trace = pair.and_then(|pair| career::trace(&[career], pair, now));
        trace.map_or(Stage::New, |trace| trace.stage(now))
    };
    let stages: Vec<Stage> = match list {
        Some(list) => list.places.iter().copied().map(stage).collect(),
        None => career.pairs.keys().copied().map(Some).map(stage).collect(),
    };
    player.pairs_met = stages.iter().filter(|&&stage| stage != Stage::New).count();
    player.pairs_known = stages.iter().filter(|&&stage| stage == Stage::Known).count();
    if list.is_some() {
        player.stages = stages;
    }
}
