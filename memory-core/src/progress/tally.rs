use std::prelude::rust_2024::*;

use serde::{Deserialize, Serialize};

use crate::Ending;
use crate::locale::{Argument, Locale, Localize, display_in_english, say};
use crate::sitting::Sitting;
use crate::text::tidy;

/// The running score of a [`Series`](super::Series). It displays as a sentence.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Tally {
    rounds: usize,
    cleared: usize,
    /// Of the rounds that were cleared.
    turns: u64,
    draws: usize,
    /// In the first round's order of seats, under the latest names.
    wins: Vec<(String, usize)>,
}

impl Tally {
    /// The rounds that are finished.
    pub fn rounds(&self) -> usize {
        self.rounds
    }

    /// The turns that it took to clear a board, if any was.
    fn average_turns(&self) -> Option<f64> {
        (self.cleared > 0).then(|| self.turns as f64 / self.cleared as f64)
    }

    /// Each player's name and wins, in the first round's order of seats.
    pub fn wins(&self) -> &[(String, usize)] {
        &self.wins
    }

    /// Counts a game, if it is over.
    pub(super) fn add(&mut self, sitting: &Sitting) {
        let view = sitting.table().view();
        if view.ending().is_none() {
            return;
        }
        let winners: Vec<usize> = view.winners().collect();
        for (seat, name) in sitting.names().iter().enumerate() {
            let place = self.place_of(seat, sitting.names());
            self.wins[place].0.clone_from(name);
            self.wins[place].1 = self.wins[place].1.saturating_add(usize::from(winners == [seat]));
        }
        self.rounds = self.rounds.saturating_add(1);
        if view.ending() == Some(Ending::Cleared) {
            self.cleared = self.cleared.saturating_add(1);
            self.turns = self.turns.saturating_add(view.turns());
        }
        self.draws = self.draws.saturating_add(usize::from(winners.len() > 1));
    }

    /// Players are known by their names. One whose name has changed is known by the turn of seats.
    fn place_of(&mut self, seat: usize, names: &[String]) -> usize {
        if let Some(place) = self.wins.iter().position(|(name, _)| *name == names[seat]) {
            return place;
        }
        let by_turn = (seat + self.rounds % names.len()) % names.len();
        if self.wins.get(by_turn).is_some_and(|(name, _)| !names.contains(name)) {
            return by_turn;
        }
        self.wins.push((String::new(), 0));
        self.wins.len() - 1
    }
}

impl Localize for Tally {
    fn localize(&self, locale: &Locale) -> String {
        let rounds = self.rounds;
        if self.wins.len() < 2 {
            let boards = self.cleared;
            return match self.average_turns().map(|turns| Argument::decimal(turns, 1)) {
                None => say!(locale, "tally-none-cleared", rounds = rounds),
                Some(turns) if boards == rounds => {
                    say!(locale, "tally-average", rounds = rounds, turns = turns)
                }
                Some(turns) => say!(
                    locale,
                    "tally-average-of",
                    rounds = rounds,
                    turns = turns,
                    boards = boards
                ),
            };
        }
        // A tally that was loaded may hold any text.
        let wins = self.wins.iter().map(|(name, wins)| {
            say!(locale, "tally-wins", name = locale.player(&tidy(name)), wins = *wins)
        });
        let draws = (self.draws > 0).then(|| say!(locale, "tally-draws", draws = self.draws));
        let results = locale.with_commas(wins.chain(draws).collect());
        say!(locale, "tally-results", rounds = rounds, results = results)
    }
}

display_in_english!(Tally);
