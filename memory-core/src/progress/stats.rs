//! What a history says. The `serde` form of these types is part of the public contract.

use std::cmp::{Ordering, Reverse};
use std::collections::{BTreeMap, BTreeSet, HashMap};
use std::prelude::rust_2024::*;

use serde::Serialize;
use unicode_normalization::UnicodeNormalization;
use unicode_normalization::char::is_combining_mark;

use super::career::{self, Career};
use super::history::Who;
use super::lesson::Outcome;
use super::played::{Played, Solo, board_name};
use super::{Day, History, Moment, NamedList, PersonId, PlayerKey, Stage};
use crate::stored::is_default;
use crate::{Recall, Sight, Size, text};

/// The most points in a chart of recall, and the fewest games for each.
const POINTS: usize = 20;
const GAMES_A_POINT: usize = 3;

/// The statistics of a [`History`].
#[derive(Clone, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct Stats {
    /// How many games there are, without those that were given up.
    pub games: usize,
    /// The games that someone who played alone gave up.
    #[serde(skip_serializing_if = "is_default")]
    pub given_up: usize,
    /// Each person, in the order of their names.
    pub players: Vec<PlayerStats>,
    /// Each pair that was played in an open game, the hardest first.
    pub pairs: Vec<PairStats>,
    /// The names that had no id and stood in several files. [`History::keeping_files_apart`] keeps those apart.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub joined_by_name: Vec<JoinedByName>,
    /// The list of its [`Scope`](super::Scope), if that has one.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub list: Option<NamedList>,
    /// Likewise the first day.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub since: Option<Day>,
    /// Likewise the last day.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub until: Option<Day>,
}

/// A name that was taken for one person, though nothing else says so. It displays as a sentence.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct JoinedByName {
    /// The name.
    pub name: String,
    /// The owners of the files that have it.
    pub files: Vec<String>,
}

/// One person in [`Stats`].
#[derive(Clone, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct PlayerStats {
    /// Their name. Where two people have the same, their files or a number tell them apart.
    pub name: String,
    /// Their id, if their lines have one.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub id: Option<PersonId>,
    /// The games that they finished. One that they resigned against others is one that they lost.
    pub games: usize,
    /// The games that they gave up alone.
    #[serde(skip_serializing_if = "is_default")]
    pub given_up: usize,
    /// The date of the latest that they finished, as YYYY-MM-DD.
    pub last_played: Option<String>,
    /// The days in a row with a game that they did not resign, up to today or yesterday.
    pub days_in_a_row: usize,
    /// How they did against each opponent.
    pub opponents: Vec<Results>,
    /// Their records, for each size and rule.
    pub bests: Vec<Best>,
    /// Their recall over time, at up to 20 points.
    pub recall: Vec<Recall>,
    /// The pairs that they have played in open games.
    pub pairs_met: usize,
    /// Those that they know; see [`Standing`](super::Standing).
    pub pairs_known: usize,
    /// How far they have come with each pair of [`Stats::list`]. With no list, it is empty.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub stages: Vec<Stage>,
    /// By which a [`Scope`](super::Scope) joins them with another, or leaves them out.
    #[serde(skip)]
    pub key: PlayerKey,
}

/// A person's games against one opponent, by who had more pairs.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct Results {
    /// The opponent.
    pub name: String,
    /// The games won.
    pub won: usize,
    /// The games drawn.
    pub drawn: usize,
    /// The games lost.
    pub lost: usize,
}

/// A person's records on one kind of board; see [`NewBest`](super::NewBest).
#[derive(Clone, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct Best {
    /// The size and the rule, in English.
    pub game: String,
    /// The fewest turns.
    pub turns: u64,
    /// The shortest time.
    pub seconds: Option<f64>,
    #[serde(skip)]
    pub(super) kind: (Size, Sight),
}

/// One pair in [`Stats`].
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct PairStats {
    /// Its front and its back.
    pub faces: [String; 2],
    /// The rounds that had it.
    pub played: usize,
    /// Those in which it was part of a miss.
    pub missed: usize,
    /// Up to three pairs that it was taken for, the most frequent first.
    pub confused_with: Vec<[String; 2]>,
}

impl History {
    /// The statistics as of `now`.
    pub fn stats(&self, now: Moment) -> Stats {
        let careers: Vec<&Career> = self.people.items.iter().collect();
        let games = self.games.len() - self.given_up;
        Stats { games, given_up: self.given_up, ..self.stats_for(&careers, now) }
    }

    /// The statistics of one person's games alone. With none, it has no players.
    pub fn stats_of(&self, person: PersonId, now: Moment) -> Stats {
        let career = self.career(&Who::Id(person));
        self.stats_for(career.as_slice(), now)
    }

    /// A game counts once for each of these people who played in it.
    pub(super) fn stats_for(&self, careers: &[&Career], now: Moment) -> Stats {
        let named = careers.iter().zip(distinct_names(careers));
        let mut players: Vec<PlayerStats> =
            named.map(|(career, name)| self.player(career, name, now)).collect();
        players.sort_by_cached_key(|player| {
            (without_accents(&player.name), player.name.to_lowercase())
        });

        let joined = careers.iter().filter(|career| career.id.is_none() && career.files.len() > 1);
        let joined_by_name = joined
            .map(|career| JoinedByName { name: career.name.clone(), files: career.files.clone() })
            .collect();
        let games = players.iter().map(|player| player.games).sum();
        let given_up = players.iter().map(|player| player.given_up).sum();
        Stats {
            games,
            given_up,
            players,
            pairs: self.pair_stats(careers),
            joined_by_name,
            list: None,
            since: None,
            until: None,
        }
    }

    fn pair_stats(&self, careers: &[&Career]) -> Vec<PairStats> {
        let faces = &self.pairs.items;
        let mut counts = vec![(0, 0, BTreeMap::<usize, usize>::new()); faces.len()];
        for game in careers.iter().flat_map(|career| &career.games) {
            for &(pair, test) in &game.tests {
                counts[pair].0 += usize::from(test.outcome != Outcome::Met);
                counts[pair].1 += usize::from(test.outcome == Outcome::Missed);
            }
            for [pair, other] in game.confusions.iter().flat_map(|&[a, b]| [[a, b], [b, a]]) {
                *counts[pair].2.entry(other).or_default() += 1;
            }
        }
        let stats =
            |(own, (played, missed, others)): (&[String; 2], (_, _, BTreeMap<usize, usize>))| {
                let mut others = Vec::from_iter(others);
                others.sort_by_key(|&(_, times)| Reverse(times));
                let confused_with =
                    others.iter().take(3).map(|&(other, _)| faces[other].clone()).collect();
                PairStats { faces: own.clone(), played, missed, confused_with }
            };
        let mut pairs: Vec<PairStats> =
            faces.iter().zip(counts).map(stats).filter(|pair| pair.played > 0).collect();
        let hardness = |pair: &PairStats| hardness(pair.missed, pair.played);
        pairs.sort_by(|a, b| hardness(b).total_cmp(&hardness(a)));
        pairs
    }

    fn player(&self, career: &Career, name: String, now: Moment) -> PlayerStats {
        let games = career.in_order();
        let finished: Vec<&&Played> = games.iter().filter(|game| !game.is_given_up()).collect();
        let played_out = games.iter().filter(|game| !game.has_resigned);
        let days: BTreeSet<i32> = played_out.map(|game| game.ended.day()).collect();
        let latest = now.day() - i32::from(!days.contains(&now.day()));
        let hidden: Vec<&Played> =
            games.iter().copied().filter(|game| game.record.is_some()).collect();
        let stretches = hidden.rchunks(hidden.len().div_ceil(POINTS).max(GAMES_A_POINT)).rev();
        let traces = career.pairs.values().filter_map(|tests| tests.trace(now));
        PlayerStats {
            name,
            id: career.id,
            games: finished.len(),
            given_up: games.len() - finished.len(),
            last_played: finished.last().map(|game| game.ended.date()),
            days_in_a_row: (0..).take_while(|back| days.contains(&(latest - back))).count(),
            opponents: self.results(&games),
            bests: bests(career),
            recall: stretches.filter_map(career::recall).collect(),
            pairs_met: career.pairs.len(),
            pairs_known: traces.filter(|trace| trace.stage(now) == Stage::Known).count(),
            stages: Vec::new(),
            key: career.key.clone(),
        }
    }

    fn results(&self, games: &[&Played]) -> Vec<Results> {
        let mut counts = BTreeMap::<(&str, Option<PersonId>), [usize; 3]>::new();
        for rival in games.iter().flat_map(|game| &game.opponents) {
            let career = rival.id.and_then(|id| self.career(&Who::Id(id)));
            let name = career.map_or(&rival.name, |career| &career.name);
            let column = match rival.result {
                Ordering::Greater => 0,
                Ordering::Equal => 1,
                Ordering::Less => 2,
            };
            counts.entry((name, rival.id)).or_default()[column] += 1;
        }
        counts
            .into_iter()
            .map(|((name, _), [won, drawn, lost])| Results {
                name: name.to_owned(),
                won,
                drawn,
                lost,
            })
            .collect()
    }
}

/// By which Émile comes before Finn.
fn without_accents(name: &str) -> String {
    name.to_lowercase().nfd().filter(|&letter| !is_combining_mark(letter)).collect()
}

/// As if a pair had been known twice more, so that one miss in one round does not lead.
pub(super) fn hardness(missed: usize, played: usize) -> f64 {
    missed as f64 / (played + 2) as f64
}

/// A name that several have gets its file's owner, and if that is not enough, a number.
fn distinct_names(careers: &[&Career]) -> Vec<String> {
    let mut bearers = HashMap::<String, usize>::new();
    for career in careers {
        *bearers.entry(text::key(&career.name)).or_default() += 1;
    }
    let mut given = HashMap::<String, usize>::new();
    let mut names = Vec::new();
    for career in careers {
        let key = text::key(&career.name);
        let name = match career.files.first() {
            Some(file) if bearers[&key] > 1 && text::key(file) != key => {
                format!("{} ({file})", career.name)
            }
            _ => career.name.clone(),
        };
        let number = given.entry(text::key(&name)).or_default();
        *number += 1;
        names.push(if *number == 1 { name } else { format!("{name} ({number})") });
    }
    names
}

fn bests(career: &Career) -> Vec<Best> {
    let mut bests: Vec<&Solo> = career.bests().values().collect();
    bests.sort_by_cached_key(|best| (best.kind.0.cards(), board_name(best.kind)));
    let best = |solo: &Solo| Best {
        game: board_name(solo.kind),
        turns: solo.turns,
        kind: solo.kind,
        seconds: solo.took.map(|took| took.as_millis() as f64 / 1000.0),
    };
    bests.into_iter().map(best).collect()
}
