//! Values as a release stored them. The files are never written again.

use memory_core::{Board, Level, Record, Rules, Seat, Table};

use crate::rules;
use crate::support::at;

const POSTCARD: &[u8] = include_bytes!("../data/stored-1.postcard");
const JSON: &str = include_str!("../data/stored-1.json");

/// Each value lies in the middle of a larger one, so that none can read on past its own end.
type Stored = (Rules, Rules, Record, Table, u32);

fn expected() -> Stored {
    let flips = [0, 1, 6, 0, 3, 1, 2, 4].map(|index| at(index % 4 + 1, index / 4 + 1));
    let record = Record::new(Board::<2, 4>::from_seed(9), rules(2, 400), flips).unwrap();
    let seats = [Seat::Person, Seat::Bot(Level::Perfect)];
    let table = Table::resume(record.clone(), &seats, u64::MAX).unwrap();
    (Rules::default(), rules(8, 300), record, table, 0xC0FFEE)
}

#[test]
fn they_load_with_and_without_field_names() {
    assert_eq!(postcard::from_bytes::<Stored>(POSTCARD).unwrap(), expected());
    assert_eq!(serde_json::from_str::<Stored>(JSON).unwrap(), expected());
}

#[test]
fn a_game_that_uses_nothing_new_is_stored_and_sent_as_it_was() {
    assert_eq!(postcard::to_allocvec(&expected()).unwrap(), POSTCARD);
    assert_eq!(serde_json::to_string(&expected()).unwrap(), JSON.trim_end());
    let sent = postcard::to_allocvec(&expected().3.view()).unwrap();
    assert_eq!(sent, include_bytes!("../data/view-1.postcard"));
}
