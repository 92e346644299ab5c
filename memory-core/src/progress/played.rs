//! What is kept in memory of a game: far less than a sitting, so that a long history fits.

use std::collections::HashMap;
use std::hash::Hash;
use std::prelude::rust_2024::*;
use std::time::Duration;

use super::entry::{DealPrint, Finished, GamePrint};
use super::lesson::{Lesson, Test, has_words};
use super::{ListId, Moment, PersonId};
use crate::{Ending, Record, Seat, Sight, Size, Solver, Stars, text};

/// A person's or a pair's place in its [`Index`].
pub(super) type Id = usize;

/// One person's part in one game.
#[derive(Clone, Debug)]
pub(super) struct Played {
    pub ended: Moment,
    pub print: GamePrint,
    pub deal: DealPrint,
    pub list: Option<ListId>,
    /// Its pairs, by their places among all that were dealt. It is empty for a game of equal faces
    /// that names no list, such as a theme's.
    pub dealt: Vec<Id>,
    pub has_resigned: bool,
    pub opponents: Vec<Rival>,
    pub solo: Option<Solo>,
    pub stars: Option<(Size, Stars)>,
    /// With the person's seat, if it can tell of their recall.
    pub record: Option<Box<(Record, usize)>>,
    pub tests: Vec<(Id, Test)>,
    pub confusions: Vec<[Id; 2]>,
}

/// Another player, and how the person did against them.
#[derive(Clone, Debug)]
pub(super) struct Rival {
    pub id: Option<PersonId>,
    pub name: String,
    pub result: std::cmp::Ordering,
}

/// A fair deal, cleared alone and with no hint.
#[derive(Clone, Copy, Debug)]
pub(super) struct Solo {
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

impl Pairs {
    /// Those that are new are added, with their `faces`.
    fn places_of(&mut self, keys: &[[String; 2]], faces: &[[String; 2]]) -> Vec<Id> {
        let place = |(key, faces): (&[String; 2], &[String; 2])| {
            self.find(key).unwrap_or_else(|| self.find_or_add(key.clone(), || faces.clone()))
        };
        keys.iter().zip(faces).map(place).collect()
    }
}

/// A pair is known by its faces, whichever is the front.
pub(super) fn pair_key(faces: &[String; 2]) -> [String; 2] {
    let mut keys = faces.each_ref().map(|face| text::key(face));
    keys.sort_unstable();
    keys
}

impl Solo {
    pub fn of(game: &Finished) -> Option<Self> {
        let (table, view) = (game.sitting.table(), game.sitting.table().view());
        let counts = table.seats() == [Seat::Person]
            && view.ending() == Some(Ending::Cleared)
            && !table.record().has_hints()
            && game.has_fair_deal();
        counts.then(|| Self {
            kind: (view.size(), view.rules().sight()),
            turns: view.turns(),
            took: game.took,
        })
    }

    /// The fewer turns and the shorter time of the two.
    pub fn best_of(self, other: Self) -> Self {
        let took = self.took.into_iter().chain(other.took).min();
        Self { turns: self.turns.min(other.turns), took, ..self }
    }
}

/// "4 x 4", "4 x 4 with a preview". Programs read this in the statistics, so it never changes.
pub(super) fn board_name(kind: (Size, Sight)) -> String {
    match kind {
        (size, Sight::Hidden) => size.to_string(),
        (size, Sight::Preview) => format!("{size} with a preview"),
        (size, Sight::Open) => format!("{size} open"),
    }
}

impl Played {
    /// Alone, resigning leaves no game to count. Against others, it leaves one that was lost.
    pub fn is_given_up(&self) -> bool {
        self.has_resigned && self.opponents.is_empty()
    }

    pub fn of(
        game: &Finished,
        player: usize,
        [pairs, dealt]: [&mut Pairs; 2],
        solver: &mut Option<Solver>,
    ) -> Self {
        let (sitting, view) = (&game.sitting, game.sitting.table().view());
        let rank =
            |player| (view.resigned().all(|gone| gone != player)).then(|| view.scores()[player]);
        let others = (0..view.players()).filter(|&other| other != player);
        let Lesson { outcomes, was_shown, confusions } = Lesson::of(sitting, player, solver);
        let list = game.list.as_ref().map(|list| list.id);
        let faces = if list.is_some() || has_words(sitting) { sitting.faces() } else { &[] };
        let keys: Vec<[String; 2]> = faces.iter().map(pair_key).collect();
        let ids = pairs.places_of(&keys[..outcomes.len()], faces);
        let mut tests = Vec::new();
        for ((&id, outcome), was_shown) in ids.iter().zip(outcomes).zip(was_shown) {
            if let Some(outcome) = outcome {
                tests.push((id, Test { outcome, was_shown, is_backdated: game.is_backdated }));
            }
        }
        let is_hidden = view.rules().sight() == Sight::Hidden;
        Self {
            ended: game.ended,
            print: game.print(),
            deal: game.deal(),
            list,
            has_resigned: rank(player).is_none(),
            opponents: others
                .map(|other| Rival {
                    id: game.person(other),
                    name: sitting.names()[other].clone(),
                    result: rank(player).cmp(&rank(other)),
                })
                .collect(),
            solo: Solo::of(game),
            stars: sitting.stars(player).map(|stars| (view.size(), stars)),
            record: is_hidden.then(|| Box::new((sitting.table().record().clone(), player))),
            tests,
            confusions: confusions.into_iter().map(|pair| pair.map(|place| ids[place])).collect(),
            dealt: dealt.places_of(&keys, faces),
        }
    }
}
