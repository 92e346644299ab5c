//! What is kept in memory of a game: far less than a sitting, so that a long history fits.

use std::collections::HashMap;
use std::hash::Hash;
use std::prelude::rust_2024::*;
use std::time::Duration;

use super::Moment;
use super::entry::Finished;
use super::lesson::{Lesson, Outcome};
use crate::{Ending, Record, Seat, Sight, Size, text};

/// A person's or a pair's place in its [`Index`].
pub(super) type Id = usize;

/// One person's part in one game.
#[derive(Clone, Debug)]
pub(super) struct Played {
    pub ended: Moment,
    /// Each other player, and how the person did against them.
    pub opponents: Vec<(String, std::cmp::Ordering)>,
    pub feat: Option<Feat>,
    /// With the person's seat, if it can tell of their recall.
    pub record: Option<Box<(Record, usize)>>,
    pub outcomes: Vec<(Id, Outcome)>,
    pub confusions: Vec<[Id; 2]>,
}

/// A board cleared alone and with no hint.
#[derive(Clone, Copy, Debug)]
pub(super) struct Feat {
    pub kind: (Size, Sight),
    pub turns: u64,
    pub took: Option<Duration>,
}

/// Things by their keys, in the order in which they were met.
#[derive(Clone, Debug)]
pub(super) struct Index<K, T> {
    ids: HashMap<K, Id>,
    pub items: Vec<T>,
}

pub(super) type Pairs = Index<[String; 2], [String; 2]>;

impl<K, T> Default for Index<K, T> {
    fn default() -> Self {
        Self { ids: HashMap::new(), items: Vec::new() }
    }
}

impl<K: Eq + Hash, T> Index<K, T> {
    pub fn find(&self, key: &K) -> Option<Id> {
        self.ids.get(key).copied()
    }

    pub fn find_or_add(&mut self, key: K, item: impl FnOnce() -> T) -> Id {
        *self.ids.entry(key).or_insert_with(|| {
            self.items.push(item());
            self.items.len() - 1
        })
    }
}

/// A pair is known by its faces, whichever is the front.
pub(super) fn pair_key(faces: &[String; 2]) -> [String; 2] {
    let mut keys = faces.each_ref().map(|face| text::key(face));
    keys.sort_unstable();
    keys
}

impl Feat {
    pub fn of(game: &Finished) -> Option<Self> {
        let (table, view) = (game.sitting.table(), game.sitting.table().view());
        let counts = table.seats() == [Seat::Person]
            && view.ending() == Some(Ending::Cleared)
            && !table.record().has_hints();
        counts.then(|| Self {
            kind: (view.size(), view.rules().sight()),
            turns: view.turns(),
            took: game.took,
        })
    }

    /// "4 x 4", "4 x 4 with a preview".
    pub fn name(self) -> String {
        match self.kind {
            (size, Sight::Hidden) => size.to_string(),
            (size, Sight::Preview) => format!("{size} with a preview"),
            (size, Sight::Open) => format!("{size} open"),
        }
    }
}

impl Played {
    pub fn of(game: &Finished, player: usize, pairs: &mut Pairs) -> Self {
        let (sitting, view) = (&game.sitting, game.sitting.table().view());
        let rank =
            |player| (view.resigned().all(|gone| gone != player)).then(|| view.scores()[player]);
        let others = (0..view.players()).filter(|&other| other != player);
        let Lesson { outcomes, confusions } = Lesson::of(sitting, player);
        let id = |faces: &[String; 2]| pairs.find_or_add(pair_key(faces), || faces.clone());
        let ids: Vec<Id> = sitting.faces()[..outcomes.len()].iter().map(id).collect();
        let is_hidden = view.rules().sight() == Sight::Hidden;
        Self {
            ended: game.ended,
            opponents: others
                .map(|other| (sitting.names()[other].clone(), rank(player).cmp(&rank(other))))
                .collect(),
            feat: Feat::of(game),
            record: is_hidden.then(|| Box::new((sitting.table().record().clone(), player))),
            outcomes: ids
                .iter()
                .zip(outcomes)
                .filter_map(|(&id, outcome)| Some((id, outcome?)))
                .collect(),
            confusions: confusions.into_iter().map(|pair| pair.map(|place| ids[place])).collect(),
        }
    }
}

/// The recall that explains the latest few of these games.
pub(super) fn recall<'a>(
    games: impl DoubleEndedIterator<Item = &'a Played>,
) -> Option<crate::Recall> {
    const LATEST: usize = 8;
    let records = games.rev().filter_map(|game| game.record.as_deref()).take(LATEST);
    crate::Recall::fit(records.map(|(record, player)| (record, *player)))
}
