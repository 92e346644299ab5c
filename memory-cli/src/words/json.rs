//! The review for programs. Its keys are part of the public contract.

use std::io::{self, Write};

use memory_core::{Ending, Table};
use serde::Serialize;

#[derive(Serialize)]
struct Review<'a> {
    turns: u64,
    scores: &'a [u8],
    ending: Option<Ending>,
    #[serde(flatten)]
    solo: Option<Solo>,
    flips: Vec<Flip>,
}

#[derive(Serialize)]
struct Solo {
    par: f64,
    lost: f64,
    luck: f64,
    remaining: f64,
}

#[derive(Serialize)]
struct Flip {
    player: usize,
    col: usize,
    row: usize,
    label: u8,
    cost: Option<f64>,
}

pub fn write_review_json(out: &mut impl Write, table: &Table) -> io::Result<()> {
    let (view, review) = (table.view(), table.review());
    let solo = || {
        Some(Solo {
            par: review.par()?,
            lost: review.lost(0)?,
            luck: review.luck(0)?,
            remaining: review.remaining()?,
        })
    };
    let flips = review.flips().iter().map(|flip| Flip {
        player: flip.player + 1,
        col: flip.pos.col + 1,
        row: flip.pos.row + 1,
        label: flip.card.label(),
        cost: flip.cost,
    });
    let json = Review {
        turns: view.turns(),
        scores: view.scores(),
        ending: view.ending(),
        solo: solo(),
        flips: flips.collect(),
    };
    serde_json::to_writer(&mut *out, &json)?;
    writeln!(out)
}
