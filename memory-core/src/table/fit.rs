//! The recall that best explains how a player did: the one that finds as many mates.

use alloc::collections::BTreeMap;
use alloc::vec;

use super::{Event, Record};
use crate::board::AnyBoard;
use crate::game::{Flip, Sight};
use crate::strategy::{Knowledge, Recall};

/// Older sightings are all alike: only a recall near 100 keeps them.
const OLDEST: u64 = 200;
/// A player who is sure of the last few cards beats a fading memory that finds as many mates, and
/// the more so the fewer those are. So the bot is to find up to this share more. The value is from
/// `examples/even.rs`.
const MARGIN: f64 = 0.05;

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
        if trials.is_empty() { None } else { finding_as_many(&trials) }
    }
}

fn finding_as_many(trials: &BTreeMap<Trial, u64>) -> Option<Recall> {
    let finds = trials.iter().filter(|(trial, _)| trial.is_found).map(|(_, &count)| count);
    let found = finds.sum::<u64>() as f64;
    let all = trials.values().sum::<u64>() as f64;

    // No recall is below 0, so unless luck got the benefit of the doubt, those who remember nothing
    // would be overrated on average. The variance of rare finds is about their mean.
    let by_luck = expected_finds(trials, 0);
    let surplus = found - by_luck;
    if surplus * surplus < by_luck {
        return Recall::new(0).ok();
    }

    let aim = found * (1.0 + MARGIN * (all - found) / all);
    let errors = (0..=100).map(|percent| (percent, (expected_finds(trials, percent) - aim).abs()));
    let (percent, _) = errors.min_by(|one, other| one.1.total_cmp(&other.1))?;
    Recall::new(percent).ok()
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
        let was_seen = knowledge.is_seen(flip.pos());
        let is_first = matches!(flip, Flip::First { .. });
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
        if let Some(card) = size.index(flip.pos()) {
            shown_on[card] = turn;
        }
    }
}

/// How many of the mates a bot of this recall would have found, by memory or by luck.
fn expected_finds(trials: &BTreeMap<Trial, u64>, percent: u8) -> f64 {
    let lasts = f64::from(percent) / 100.0;
    let mut finds = 0.0;
    let mut remembered = 1.0;
    let mut age = 0;
    for (trial, &count) in trials {
        for _ in age..trial.age {
            remembered *= lasts;
        }
        age = trial.age;
        let by_luck = (1.0 - remembered) / trial.choices as f64;
        finds += count as f64 * (remembered + by_luck);
    }
    finds
}
