//! The review for programs. Its keys are part of the public contract.

use std::prelude::rust_2024::*;

use serde::{Serialize, Serializer};

use super::Sitting;
use crate::{Ending, FlipReview, Review};

#[derive(Serialize)]
struct Report<'a> {
    turns: u64,
    scores: &'a [u8],
    ending: Option<Ending>,
    #[serde(flatten)]
    solo: Option<Solo>,
    hints: usize,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    resigned: Vec<usize>,
    flips: Flips<'a>,
}

#[derive(Serialize)]
struct Solo {
    par: f64,
    lost: f64,
    luck: f64,
    remaining: f64,
}

/// Written one by one, since there may be a million.
struct Flips<'a>(&'a Sitting, &'a [FlipReview]);

#[derive(Serialize)]
struct Flip<'a> {
    player: usize,
    col: usize,
    row: usize,
    label: u8,
    face: &'a str,
    cost: Option<f64>,
    hinted: bool,
}

impl Serialize for Flips<'_> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_seq(self.1.iter().map(|flip| Flip {
            player: flip.player + 1,
            col: flip.pos.col + 1,
            row: flip.pos.row + 1,
            label: flip.card.label(),
            face: self.0.face(flip.card),
            cost: flip.cost,
            hinted: flip.hinted,
        }))
    }
}

impl Sitting {
    /// Writes this game's review as one line of JSON, with the keys in `docs/formats.md`.
    ///
    /// # Errors
    /// If `out` fails.
    pub fn write_review_json(
        &self,
        review: &Review,
        mut out: impl std::io::Write,
    ) -> std::io::Result<()> {
        let view = self.table().view();
        let solo = || {
            let (par, remaining) = (review.par()?, review.remaining()?);
            Some(Solo { par, lost: review.lost(0)?, luck: review.luck(0)?, remaining })
        };
        let (turns, scores, ending) = (view.turns(), view.scores(), view.ending());
        let flips = Flips(self, review.flips());
        let hints = (0..view.players()).map(|player| review.hints(player)).sum();
        let resigned = view.resigned().map(|player| player + 1).collect();
        serde_json::to_writer(
            &mut out,
            &Report { turns, scores, ending, solo: solo(), hints, resigned, flips },
        )?;
        writeln!(out)
    }
}
