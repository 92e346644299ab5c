//! How a record and a table are stored. Loading plays them through the rules.
//!
//! Saved games hold these shapes, so they may only ever be extended, in the way of `crate::stored`.
//! `docs/formats.md` has them.

use alloc::borrow::Cow;
use alloc::format;
use alloc::string::{String, ToString};
use alloc::vec::Vec;

use serde::de::Error;
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use super::event::{Act, Step};
use super::record::{Between, merged};
use super::{Record, Seat, Table};
use crate::board::{AnyBoard, Card, DynBoard, Size};
use crate::game::Rules;
use crate::stored::{List, is_default, new_key};
use crate::strategy::{Level, Recall};

/// No game starts with the same card twice. In a compact format, `flips` that do go on with two
/// bytes for each step: its kind, and a card or a player.
const IN_STEPS: [u8; 2] = [0, 0];
const FLIP: u8 = 0;
const SKIP: u8 = 1;
const RESIGN: u8 = 2;
const HINT: u8 = 3;
/// Only as the last.
const CONCEAL: u8 = 4;

#[derive(Serialize, Deserialize)]
#[serde(rename = "Record", deny_unknown_fields, expecting = "the record of a game")]
struct StoredRecord<'a> {
    size: Size,
    cards: List<Card, { Size::MAX_CARDS }>,
    rules: Rules,
    flips: Cow<'a, [u8]>,
    #[serde(default, skip_serializing_if = "is_default", deserialize_with = "new_key")]
    events: Cow<'a, [Between]>,
    #[serde(default, skip_serializing_if = "is_default", deserialize_with = "new_key")]
    concealed: bool,
}

#[derive(Serialize, Deserialize)]
#[serde(rename = "Table", deny_unknown_fields, expecting = "a table")]
struct StoredTable<'a> {
    record: Cow<'a, Record>,
    seats: List<StoredSeat, { Rules::MAX_PLAYERS }>,
    /// In decimal, as text: JavaScript and some editors round a number this large.
    seed: String,
}

/// A [`Seat`], with the one variant more that it cannot have.
#[derive(Clone, Copy, Serialize, Deserialize)]
#[serde(rename = "Seat", rename_all = "snake_case")]
enum StoredSeat {
    Person,
    Bot(Level),
    Recall(Recall),
}

impl Serialize for Record {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let (size, rules) = (self.board().size(), self.rules());
        let cards = self.board().cards().iter().copied().collect();
        let (flips, events) = (Cow::from(&self.flips), Cow::from(&self.between));
        let mut stored =
            StoredRecord { size, cards, rules, flips, events, concealed: self.is_concealed };
        if !serializer.is_human_readable() && (stored.concealed || !stored.events.is_empty()) {
            let steps = self.steps().map(|step| match step {
                Step::Flip(pos) => [FLIP, size.index(pos).unwrap_or(0) as u8],
                Step::Act(Act::Skip) => [SKIP, 0],
                Step::Act(Act::Resign(player)) => [RESIGN, player],
                Step::Act(Act::Hint) => [HINT, 0],
            });
            let last = stored.concealed.then_some([CONCEAL, 0]);
            stored.flips = [IN_STEPS].into_iter().chain(steps).chain(last).flatten().collect();
            (stored.events, stored.concealed) = Default::default();
        }
        stored.serialize(serializer)
    }
}

impl<'de> Deserialize<'de> for Record {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let is_compact = !deserializer.is_human_readable();
        let mut stored = StoredRecord::deserialize(deserializer)?;
        if is_compact && stored.flips.starts_with(&IN_STEPS) {
            stored =
                stored.unpacked().ok_or_else(|| D::Error::custom("a step is of no known kind"))?;
        }
        let StoredRecord { size, cards, rules, flips, events, concealed } = stored;
        let cards: Vec<Card> = cards.iter().copied().collect();
        let board = DynBoard::from_cards(size, &cards).map_err(D::Error::custom)?;
        let is_in_order = events.is_sorted_by_key(|event| event.after);
        if !is_in_order || events.last().is_some_and(|last| last.after > flips.len()) {
            return Err(D::Error::custom("the events are not in their order among the flips"));
        }
        Self::played(board, rules, merged(size, &flips, &events), concealed)
            .map_err(D::Error::custom)
    }
}

impl StoredRecord<'_> {
    fn unpacked(self) -> Option<Self> {
        let (mut flips, mut events, mut concealed) = (Vec::new(), Vec::new(), false);
        for step in self.flips.chunks(2).skip(1) {
            let mut add = |event| events.push(Between { after: flips.len(), event });
            match *step {
                _ if concealed => return None,
                [SKIP, 0] => add(Act::Skip),
                [RESIGN, player] => add(Act::Resign(player)),
                [HINT, 0] => add(Act::Hint),
                [FLIP, card] => flips.push(card),
                [CONCEAL, 0] => concealed = true,
                _ => return None,
            }
        }
        Some(Self { flips: flips.into(), events: events.into(), concealed, ..self })
    }
}

impl Table {
    /// Whether it is stored with nothing that the first release lacks.
    #[cfg(feature = "sitting")]
    pub(crate) fn is_classic(&self) -> bool {
        let (record, rules) = (self.record(), self.record().rules());
        let has_recall = (0..rules.players()).any(|player| self.recall(player).is_some());
        let has_house_rule = !rules.extra_turn() || !is_default(&rules.sight());
        !(has_recall || has_house_rule || record.is_concealed) && record.between.is_empty()
    }
}

impl Serialize for Table {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let seat = |(player, seat): (usize, &Seat)| match (self.recall(player), *seat) {
            (Some(recall), _) => StoredSeat::Recall(recall),
            (None, Seat::Bot(level)) => StoredSeat::Bot(level),
            (None, Seat::Person) => StoredSeat::Person,
        };
        let (record, seats) =
            (Cow::Borrowed(self.record()), self.seats().iter().enumerate().map(seat).collect());
        StoredTable { record, seats, seed: self.seed().to_string() }.serialize(serializer)
    }
}

impl<'de> Deserialize<'de> for Table {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let StoredTable { record, seats, seed } = Deserialize::deserialize(deserializer)?;
        let not_a_seed =
            |cause| D::Error::custom(format!("the seed is not a 64-bit number: {cause}"));
        let seed = seed.parse().map_err(not_a_seed)?;
        let (seats, recalls) = seats
            .iter()
            .map(|&seat| match seat {
                StoredSeat::Person => (Seat::Person, None),
                StoredSeat::Bot(level) => (Seat::Bot(level), None),
                StoredSeat::Recall(recall) => (Seat::Bot(recall.nearest_level()), Some(recall)),
            })
            .unzip();
        Self::seated(record.into_owned(), seats, recalls, seed).map_err(D::Error::custom)
    }
}
