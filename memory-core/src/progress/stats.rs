//! What a history says. The `serde` form of these types is part of the public contract.

use std::cmp::{Ordering, Reverse};
use std::collections::{BTreeMap, BTreeSet, HashMap};
use std::prelude::rust_2024::*;

use serde::Serialize;

use super::history::Person;
use super::lesson::Outcome;
use super::played::{self, Feat, Played};
use super::{History, Moment, schedule};
use crate::Recall;

/// The most points in a chart of recall, and the fewest games for each.
const POINTS: usize = 20;
const GAMES_A_POINT: usize = 3;

/// The statistics of a [`History`].
#[derive(Clone, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct Stats {
    /// How many games there are.
    pub games: usize,
    /// Each person, in the order of their names.
    pub players: Vec<PlayerStats>,
    /// Each pair that was played in an open game, the hardest first.
    pub pairs: Vec<PairStats>,
}

/// One person in [`Stats`].
#[derive(Clone, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct PlayerStats {
    /// Their name.
    pub name: String,
    /// The games that they finished.
    pub games: usize,
    /// The date of the latest, as YYYY-MM-DD.
    pub last_played: Option<String>,
    /// The days in a row with a game, up to today or yesterday.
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

/// A person's records on one kind of board, cleared alone and with no hint.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct Best {
    /// The size and the rule, in words.
    pub game: String,
    /// The fewest turns.
    pub turns: u64,
    /// The shortest time.
    pub seconds: Option<f64>,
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
        let mut players: Vec<PlayerStats> =
            self.people.items.iter().map(|person| player(person, now)).collect();
        players.sort_by_cached_key(|player| player.name.to_lowercase());
        Stats { games: self.games.len(), players, pairs: self.pair_stats() }
    }

    fn pair_stats(&self) -> Vec<PairStats> {
        let faces = &self.pairs.items;
        let mut counts = vec![(0, 0, BTreeMap::<usize, usize>::new()); faces.len()];
        for game in self.people.items.iter().flat_map(|person| &person.games) {
            for &(pair, outcome) in &game.outcomes {
                counts[pair].0 += 1;
                counts[pair].1 += usize::from(outcome == Outcome::Missed);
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
        // As if each had been known twice more, so that one miss in one round does not lead.
        let hardness = |pair: &PairStats| pair.missed as f64 / (pair.played + 2) as f64;
        pairs.sort_by(|a, b| hardness(b).total_cmp(&hardness(a)));
        pairs
    }
}

fn player(person: &Person, now: Moment) -> PlayerStats {
    let games = person.in_order();
    let days: BTreeSet<i32> = games.iter().map(|game| game.ended.day()).collect();
    let latest = now.day() - i32::from(!days.contains(&now.day()));
    let hidden: Vec<&Played> = games.iter().copied().filter(|game| game.record.is_some()).collect();
    let stretches = hidden.rchunks(hidden.len().div_ceil(POINTS).max(GAMES_A_POINT)).rev();
    let traces = schedule::traces(&games);
    PlayerStats {
        name: person.name.clone(),
        games: games.len(),
        last_played: games.last().map(|game| game.ended.date()),
        days_in_a_row: (0..).take_while(|back| days.contains(&(latest - back))).count(),
        opponents: results(&games),
        bests: bests(&games),
        recall: stretches.filter_map(|games| played::recall(games.iter().copied())).collect(),
        pairs_met: traces.len(),
        pairs_known: traces.values().filter(|trace| trace.is_known()).count(),
    }
}

fn results(games: &[&Played]) -> Vec<Results> {
    let mut counts = BTreeMap::<&str, [usize; 3]>::new();
    for (name, result) in games.iter().flat_map(|game| &game.opponents) {
        let column = match result {
            Ordering::Greater => 0,
            Ordering::Equal => 1,
            Ordering::Less => 2,
        };
        counts.entry(name).or_default()[column] += 1;
    }
    counts
        .into_iter()
        .map(|(name, [won, drawn, lost])| Results { name: name.to_owned(), won, drawn, lost })
        .collect()
}

fn bests(games: &[&Played]) -> Vec<Best> {
    let mut bests = HashMap::new();
    for feat in games.iter().filter_map(|game| game.feat) {
        let best: &mut Feat = bests.entry(feat.kind).or_insert(feat);
        best.turns = best.turns.min(feat.turns);
        best.took = best.took.into_iter().chain(feat.took).min();
    }
    let mut bests: Vec<Feat> = bests.into_values().collect();
    bests.sort_by_cached_key(|best| (best.kind.0.cards(), best.name()));
    let best = |feat: Feat| Best {
        game: feat.name(),
        turns: feat.turns,
        seconds: feat.took.map(|took| took.as_secs_f64()),
    };
    bests.into_iter().map(best).collect()
}
