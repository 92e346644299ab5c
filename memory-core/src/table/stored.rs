//! How a record and a table are stored. Loading goes through their constructors.
//!
//! Saved games hold these shapes, so they may only ever be extended. `docs/formats.md` has them.

use alloc::borrow::Cow;
use alloc::format;
use alloc::string::{String, ToString};

use serde::de::Error;
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use super::{Record, Seat, Table};
use crate::board::{AnyBoard, Card, DynBoard, Size};
use crate::game::Rules;

#[derive(Serialize, Deserialize)]
#[serde(rename = "Record", deny_unknown_fields, expecting = "the record of a game")]
struct StoredRecord<'a> {
    size: Size,
    cards: Cow<'a, [Card]>,
    rules: Rules,
    flips: Cow<'a, [u8]>,
}

#[derive(Serialize, Deserialize)]
#[serde(rename = "Table", deny_unknown_fields, expecting = "a table")]
struct StoredTable<'a> {
    record: Cow<'a, Record>,
    seats: Cow<'a, [Seat]>,
    /// In decimal, as text: JavaScript and some editors round a number this large.
    seed: String,
}

impl Serialize for Record {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let (size, cards) = (self.board().size(), self.board().cards().into());
        StoredRecord { size, cards, rules: self.rules(), flips: self.indices().into() }
            .serialize(serializer)
    }
}

impl<'de> Deserialize<'de> for Record {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let StoredRecord { size, cards, rules, flips } = Deserialize::deserialize(deserializer)?;
        let board = DynBoard::from_cards(size, &cards).map_err(D::Error::custom)?;
        Self::new(board, rules, flips.iter().map(|&index| size.pos(index)))
            .map_err(D::Error::custom)
    }
}

impl Serialize for Table {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let (record, seats) = (Cow::Borrowed(self.record()), self.seats().into());
        StoredTable { record, seats, seed: self.seed().to_string() }.serialize(serializer)
    }
}

impl<'de> Deserialize<'de> for Table {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let StoredTable { record, seats, seed } = Deserialize::deserialize(deserializer)?;
        let not_a_seed =
            |cause| D::Error::custom(format!("the seed is not a 64-bit number: {cause}"));
        let seed = seed.parse().map_err(not_a_seed)?;
        Self::resume(record.into_owned(), &seats, seed).map_err(D::Error::custom)
    }
}
