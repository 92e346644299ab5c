//! The strategy and table layers, through the public API.
#![cfg(feature = "alloc")]

#[path = "../support/mod.rs"]
mod support;

mod bots;
mod brute_force;
mod house_rules;
mod looking_back;
mod recall;
mod reference;
#[cfg(feature = "serde")]
mod released;
mod review;
mod stars;
#[cfg(feature = "serde")]
mod stored;
mod table;

use memory_core::rand::seq::IteratorRandom;
use memory_core::{DynBoard, Level, Next, Record, Rules, Seat, Table};
use proptest::prelude::*;
use support::{at, boards, rng};

#[track_caller]
fn assert_close(actual: f64, expected: f64) {
    assert!((actual - expected).abs() < 1e-9, "{actual} is not {expected}");
}

/// Plays up to `flips` flips, the people at random, and leaves a last miss showing.
fn play(table: &mut Table, flips: usize, seed: u64) {
    let rng = &mut rng(seed);
    for _ in 0..flips {
        if table.next() == Next::Conceal {
            table.conceal();
        }
        match table.next() {
            Next::Person => {
                let pos = table.view().legal_flips().choose(rng).unwrap();
                table.flip(pos).unwrap();
            }
            Next::Bot => assert!(table.play_bot().is_some()),
            Next::Conceal | Next::Over(_) => return,
        }
    }
}

fn any_seat() -> impl Strategy<Value = Seat> {
    prop::option::weighted(0.7, prop::sample::select(Level::ALL))
        .prop_map(|level| level.map_or(Seat::Person, Seat::Bot))
}

/// A game at any point, with any seats, and often near the stall limit.
fn tables(players: std::ops::RangeInclusive<usize>) -> impl Strategy<Value = Table> {
    let seats = prop::collection::vec(any_seat(), players);
    (boards(10), seats, 2..12_u32, 0..90_usize, any::<u64>()).prop_map(
        |(board, seats, limit, flips, seed)| {
            let rules = Table::rules_for(&seats).unwrap().with_stall_limit(limit).unwrap();
            let mut table = Table::with_rules(board, rules, &seats, seed).unwrap();
            play(&mut table, flips, seed);
            table
        },
    )
}

/// People at a board of one row with these labels, after flips in these columns, from 1.
fn after(labels: &[u8], rules: Rules, columns: &[usize]) -> Table {
    let size = memory_core::Size::new(1, labels.len()).unwrap();
    let board = DynBoard::from_labels(size, labels).unwrap();
    let record = Record::new(board, rules, columns.iter().map(|&col| at(col, 1))).unwrap();
    Table::resume(record, &vec![Seat::Person; rules.players()], 0).unwrap()
}

fn rules(players: usize, limit: u32) -> Rules {
    Rules::default().with_players(players).unwrap().with_stall_limit(limit).unwrap()
}
