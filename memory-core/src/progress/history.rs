use std::collections::HashSet;
use std::fmt;
use std::hash::{DefaultHasher, Hash, Hasher};
use std::io::{BufRead, Read};
use std::prelude::rust_2024::*;

use super::entry::{self, Finished, LONGEST_LINE, Unread};
use super::played::{self, Feat, Index, Pairs, Played};
use super::{Entry, HistoryError, Moment, report};
use crate::text::{self, count};
use crate::{Recall, Seat};

/// Past so many notices about one source, lines are only counted.
const MOST_NOTICES: usize = 10;

/// Finished games, of one person or of a class. A game that is there twice counts once.
///
/// People are told apart by their names, whatever the case. `Player` and `Player 1`, the names of
/// someone who gave none, are the same person.
#[derive(Clone, Debug, Default)]
pub struct History {
    pub(super) people: Index<String, Person>,
    pub(super) pairs: Pairs,
    pub(super) games: HashSet<(Moment, u64)>,
}

#[derive(Clone, Debug)]
pub(super) struct Person {
    pub name: String,
    pub games: Vec<Played>,
}

impl Person {
    /// The oldest first. Sources need not come in that order.
    pub fn in_order(&self) -> Vec<&Played> {
        let mut games: Vec<&Played> = self.games.iter().collect();
        games.sort_by_key(|game| game.ended);
        games
    }
}

/// A line that was skipped. It displays as a sentence, and lines count from 1.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum HistoryNotice {
    /// This line is torn or damaged.
    Damaged(usize),
    /// A later release wrote this line.
    Newer(usize),
    /// This line is over 4 MiB.
    TooLong(usize),
    /// So many more lines were skipped.
    More(usize),
}

impl fmt::Display for HistoryNotice {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Damaged(line) => write!(f, "Skipped line {line}, which is damaged."),
            Self::Newer(line) => write!(f, "Skipped line {line}, which a newer version wrote."),
            Self::TooLong(line) => write!(f, "Skipped line {line}, which is too long."),
            Self::More(lines) => write!(f, "Skipped {}.", count(lines, "more line")),
        }
    }
}

impl History {
    /// Whether a line may be appended to a file with these bytes: it is empty, or has a line of a
    /// history. Of a long file, some kilobytes from each end will do.
    pub fn is_one(bytes: &[u8]) -> bool {
        let bytes = without_mark(bytes);
        entry::is_torn_start(bytes) || bytes.split(|&byte| byte == b'\n').any(entry::is_ours)
    }

    /// Adds the games in these lines, in bounded memory for each. A bad line costs no other.
    ///
    /// In a class's report, `owner` says whose lines they are. That is the name of anyone in them
    /// who gave none, and is listed even if there is no game.
    ///
    /// # Errors
    /// If `source` fails, or has content but no line of a history.
    pub fn read(
        &mut self,
        mut source: impl BufRead,
        owner: Option<&str>,
    ) -> Result<Vec<HistoryNotice>, HistoryError> {
        let (mut notices, mut skipped, mut games) = (Vec::new(), 0, 0);
        let (mut bytes, mut is_history) = (Vec::new(), false);
        for number in 1.. {
            bytes.clear();
            if source.by_ref().take(LONGEST_LINE as u64).read_until(b'\n', &mut bytes)? == 0 {
                break;
            }
            let is_cut = !bytes.ends_with(b"\n") && source.skip_until(b'\n')? > 0;
            let line = without_mark(&bytes).trim_ascii();
            let notice = match entry::parse(line) {
                _ if is_cut => HistoryNotice::TooLong(number),
                _ if line.is_empty() => continue,
                Ok(game) => {
                    self.note(&game, owner);
                    games += 1;
                    continue;
                }
                Err(Unread::Damaged) => HistoryNotice::Damaged(number),
                Err(Unread::Newer) => HistoryNotice::Newer(number),
            };
            is_history = is_history || entry::is_ours(line) || entry::is_torn_start(line);
            skipped += 1;
            notices.extend((skipped <= MOST_NOTICES).then_some(notice));
        }
        if games == 0 && skipped > 0 && !is_history {
            return Err(HistoryError::NotAHistory);
        } else if games == 0 && owner.is_some() {
            self.person_mut(UNNAMED, owner);
        }
        notices
            .extend((skipped > MOST_NOTICES).then(|| HistoryNotice::More(skipped - MOST_NOTICES)));
        Ok(notices)
    }

    /// Adds a game that has just ended.
    pub fn add(&mut self, entry: &Entry) {
        self.note(&entry.game, None);
    }

    fn note(&mut self, game: &Finished, owner: Option<&str>) {
        let (table, mut print) = (game.sitting.table(), DefaultHasher::new());
        (game.id, table.record(), game.sitting.names()).hash(&mut print);
        if !self.games.insert((game.ended, print.finish())) {
            return;
        }
        for (player, name) in game.sitting.names().iter().enumerate() {
            if table.seats()[player] == Seat::Person {
                let played = Played::of(game, player, &mut self.pairs);
                self.person_mut(name, owner).games.push(played);
            }
        }
    }

    fn person_mut(&mut self, name: &str, owner: Option<&str>) -> &mut Person {
        let name = known_as(name, owner);
        let id = self.people.find_or_add(text::key(&name), || Person { name, games: Vec::new() });
        &mut self.people.items[id]
    }

    pub(super) fn games_of(&self, name: &str) -> Vec<&Played> {
        let id = self.people.find(&text::key(&known_as(name, None)));
        id.map_or(Vec::new(), |id| self.people.items[id].in_order())
    }

    /// The recall that explains these people's latest 8 games, for an even opponent; `None` if
    /// no game has tested it.
    pub fn recall(&self, people: &[String]) -> Option<Recall> {
        let mut games: Vec<&Played> = people.iter().flat_map(|name| self.games_of(name)).collect();
        games.sort_by_key(|game| game.ended);
        played::recall(games.into_iter())
    }

    /// The sentence about a new personal best in turns or time, if this game sets one.
    pub(super) fn new_best(&self, entry: &Entry) -> Option<String> {
        let feat = Feat::of(&entry.game)?;
        let games = self.games_of(&entry.game.sitting.names()[0]);
        let earlier = || {
            games.iter().filter_map(|game| game.feat).filter(|earlier| earlier.kind == feat.kind)
        };
        let Some(fewest) = earlier().map(|earlier| earlier.turns).min() else {
            return Some(format!(
                "Your first record for {}: {}.",
                feat.name(),
                count(feat.turns, "turn")
            ));
        };
        let turns = (feat.turns < fewest)
            .then(|| format!("{}, down from {fewest}", count(feat.turns, "turn")));
        let quickest = earlier().filter_map(|earlier| earlier.took).min();
        let time =
            feat.took.zip(quickest).filter(|(took, quickest)| took.as_secs() < quickest.as_secs());
        let time = time.map(|(took, quickest)| {
            format!("{}, down from {}", report::time(took), report::time(quickest))
        });
        let bests: Vec<String> = turns.into_iter().chain(time).collect();
        (!bests.is_empty())
            .then(|| format!("A new personal best for {}: {}!", feat.name(), bests.join("; ")))
    }
}

pub(super) const UNNAMED: &str = "Player";

fn known_as(name: &str, owner: Option<&str>) -> String {
    let owner = owner.map(text::tidy).filter(|owner| !owner.is_empty());
    match (name.strip_prefix(UNNAMED), owner) {
        (Some("" | " 1"), owner) => owner.unwrap_or(UNNAMED.to_owned()),
        (Some(number), Some(owner)) if number.trim().parse::<u8>().is_ok() => {
            format!("{owner} ({name})")
        }
        _ => name.to_owned(),
    }
}

/// An editor may have added a byte order mark.
fn without_mark(bytes: &[u8]) -> &[u8] {
    bytes.strip_prefix(b"\xef\xbb\xbf").unwrap_or(bytes)
}
