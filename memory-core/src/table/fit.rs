//! The recall that best explains how a player did, by maximum likelihood.

use alloc::collections::BTreeMap;
use alloc::vec;
use alloc::vec::Vec;

use super::{Event, Record};
use crate::board::AnyBoard;
use crate::game::{Flip, Sight};
use crate::strategy::{Knowledge, Recall};

/// Older sightings are all alike: only a recall near 100 keeps them.
const OLDEST: u64 = 200;
/// Even a perfect memory slips this often. It keeps one slip from ruling a recall out.
const SLIP: f64 = 0.01;

/// A turn that tested the memory: its first card was new, and that card's mate had been shown.
///
/// Other turns would flatter, since a player who remembers a pair goes for it.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Trial {
    /// The ends of turns since the mate was last shown.
    age: u64,
    /// The cards that the second flip could choose from.
    choices: usize,
    is_found: bool,
}

impl Recall {
    /// The recall that best explains how the player of each game did; `None` if no turn tested their
    /// memory. Hinted flips, and games that had the cards on show, do not.
    ///
    /// ```
    /// use memory_core::{Board, Level, Recall, Seat, Table};
    ///
    /// let mut table = Table::new(Board::<4, 4>::from_seed(7), &[Seat::Bot(Level::Perfect)], 7)?;
    /// while table.play_bot().is_some() {
    ///     table.conceal();
    /// }
    /// assert_eq!(Recall::fit([(table.record(), 0)]), Some(Recall::new(100)?));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn fit<'a>(games: impl IntoIterator<Item = (&'a Record, usize)>) -> Option<Self> {
        let mut trials = BTreeMap::new();
        for (record, player) in games {
            if record.rules().sight() == Sight::Hidden {
                note_trials(record, player, |trial| *trials.entry(trial).or_insert(0) += 1);
            }
        }
        let recalls =
            (0..=100).filter_map(|percent| Self::new(percent).ok()).filter(|_| !trials.is_empty());
        let likelihoods: Vec<(Likelihood, Self)> =
            recalls.map(|recall| (likelihood(&trials, recall), recall)).collect();
        let best = likelihoods
            .into_iter()
            .reduce(|best, other| if other.0 > best.0 { other } else { best });
        best.map(|best| best.1)
    }
}

fn note_trials(record: &Record, fitted: usize, mut note: impl FnMut(Trial)) {
    let size = record.board().size();
    let (mut knowledge, mut shown_on) = (Knowledge::new(size), vec![0; size.cards()]);
    let (mut age, mut is_hinted) = (None, false);
    let mut replay = record.replaying();
    while let Some(event) = replay.next() {
        let view = replay.game().view();
        let Event::Flip { player, flip } = event else {
            is_hinted |= matches!(event, Event::Hint { .. });
            continue;
        };
        let (was_seen, is_first) =
            (knowledge.is_seen(flip.pos()), matches!(flip, Flip::First { .. }));
        let turn = view.turns() + u64::from(is_first);
        knowledge.observe(flip);
        if is_first {
            let mate = knowledge.mate(flip.pos()).and_then(|mate| size.index(mate));
            age = mate.filter(|_| !was_seen && player == fitted).map(|mate| turn - shown_on[mate]);
        } else if let Some(age) = age.filter(|_| !is_hinted) {
            let is_found = matches!(flip, Flip::Match { .. });
            let choices = 2 * (view.pairs_left() + usize::from(is_found)) - 1;
            // The last pair tests nothing.
            if choices > 1 {
                note(Trial { age: age.min(OLDEST), choices, is_found });
            }
        }
        is_hinted = false;
        size.index(flip.pos()).into_iter().for_each(|card| shown_on[card] = turn);
    }
}

/// A product too small for an `f64`: a power of two, and a factor from 1/2 to 1. There is no
/// logarithm without `std`.
#[derive(Clone, Copy, PartialEq, PartialOrd)]
struct Likelihood(i64, f64);

fn likelihood(trials: &BTreeMap<Trial, u64>, recall: Recall) -> Likelihood {
    let lasts = f64::from(recall.percent()) / 100.0;
    let (mut product, mut remembered, mut age) = (Likelihood(0, 1.0), 1.0 - SLIP, 0);
    for (trial, &count) in trials {
        (age..trial.age).for_each(|_| remembered *= lasts);
        age = trial.age;
        let found = remembered + (1.0 - remembered) / trial.choices as f64;
        for _ in 0..count {
            product.1 *= if trial.is_found { found } else { 1.0 - found };
            while product.1 <= 0.5 {
                product = Likelihood(product.0 - 1, 2.0 * product.1);
            }
        }
    }
    product
}
