use std::fmt;
use std::prelude::rust_2024::*;

use crate::sitting::Sitting;
use crate::text::count;

/// The running score over several rounds. It displays as a sentence.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(super) struct Tally {
    pub rounds: usize,
    turns: u64,
    draws: usize,
    /// Seats rotate, so players are known by their names.
    wins: Vec<(String, usize)>,
}

impl Tally {
    /// Counts a game, if it is over.
    pub fn add(&mut self, sitting: &Sitting) {
        let view = sitting.table().view();
        if view.ending().is_none() {
            return;
        }
        let winners: Vec<usize> = view.winners().collect();
        (self.rounds, self.turns) = (self.rounds + 1, self.turns + view.turns());
        self.draws += usize::from(winners.len() > 1);
        for (player, name) in sitting.names().iter().enumerate() {
            let has_won = usize::from(winners == [player]);
            match self.wins.iter_mut().find(|wins| wins.0 == *name) {
                Some(wins) => wins.1 += has_won,
                None => self.wins.push((name.clone(), has_won)),
            }
        }
    }
}

impl fmt::Display for Tally {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "After {}: ", count(self.rounds, "round"))?;
        if self.wins.len() < 2 {
            return write!(
                f,
                "{:.1} turns on average.",
                self.turns as f64 / self.rounds.max(1) as f64
            );
        }
        let wins = self.wins.iter().map(|(name, wins)| format!("{name} {}", count(wins, "win")));
        let draws = (self.draws > 0).then(|| count(self.draws, "draw"));
        write!(f, "{}.", wins.chain(draws).collect::<Vec<_>>().join(", "))
    }
}
