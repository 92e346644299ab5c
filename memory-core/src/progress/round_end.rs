use std::prelude::rust_2024::*;
use std::time::Duration;

use serde::{Deserialize, Serialize};

use super::played::Solo;
use super::report::{board, time};
use super::{Entry, History};
use crate::locale::{Locale, say};
use crate::sitting::Sitting;

/// How a round went, beyond what its table shows: the time, and any personal best.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct RoundEnd {
    took: Option<Duration>,
    best: Option<NewBest>,
}

/// A personal best. Only a board cleared alone and with no hint sets one, and only if it was well
/// shuffled and is a deal that this person has not played before.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum NewBest {
    /// There was none for this kind of board.
    First,
    /// It beats the turns, the time or both.
    #[non_exhaustive]
    Beats {
        /// The fewest turns before, if it beats them.
        turns: Option<u64>,
        /// The shortest time before, if it beats that.
        time: Option<Duration>,
    },
}

impl Entry {
    /// How this round went. It can set a personal best only against `earlier` games.
    pub fn round_end(&self, earlier: Option<&History>) -> RoundEnd {
        RoundEnd { took: self.game.took, best: earlier.and_then(|earlier| self.new_best(earlier)) }
    }

    /// What a player is told after the result: the time, the mates remembered, and any personal
    /// best against `earlier` games; see [`NewBest`]. [`RoundEnd::sentences`] has other languages.
    pub fn sentences(&self, earlier: Option<&History>) -> Vec<String> {
        self.round_end(earlier).sentences(&self.game.sitting, Locale::english())
    }

    fn new_best(&self, earlier: &History) -> Option<NewBest> {
        let solo = Solo::of(&self.game)?;
        let careers = earlier.careers_of(self.game.person(0), &self.game.sitting.names()[0]);
        if careers.iter().any(|career| career.has_played(self.game.deal())) {
            return None;
        }
        let bests = careers.iter().filter_map(|career| career.bests().get(&solo.kind).copied());
        let Some(best) = bests.reduce(Solo::best_of) else { return Some(NewBest::First) };

        let is_beaten =
            |best: &Duration| solo.took.is_some_and(|took| took.as_secs() < best.as_secs());
        let turns = (solo.turns < best.turns).then_some(best.turns);
        let time = best.took.filter(is_beaten);
        (turns.is_some() || time.is_some()).then_some(NewBest::Beats { turns, time })
    }
}

impl RoundEnd {
    /// The personal best that it set.
    pub fn best(self) -> Option<NewBest> {
        self.best
    }

    /// The same in words, with the mates that were remembered in that `round`.
    pub fn sentences(self, round: &Sitting, locale: &Locale) -> Vec<String> {
        let mut lines = Vec::new();
        lines.extend(self.took.map(|took| say!(locale, "round-took", time = time(took, locale))));
        lines.extend(self.best_in_words(round, locale));
        if let Ok(review) = round.review() {
            lines.extend(round.words().in_locale(locale).mates(&review));
        }
        lines
    }

    /// The one of those sentences that tells of a personal best.
    pub fn best_in_words(self, round: &Sitting, locale: &Locale) -> Option<String> {
        let best = self.best?;
        let view = round.table().view();
        let board = board((view.size(), view.rules().sight()), locale);
        let turns = view.turns();
        let NewBest::Beats { turns: turns_before, time: before } = best else {
            return Some(say!(locale, "best-first", board = board, turns = turns));
        };

        let times = self
            .took
            .zip(before)
            .map(|(took, before)| [took, before].map(|took| time(took, locale)));
        Some(match (turns_before, times) {
            (Some(turns_before), Some([time, before])) => say!(
                locale,
                "best-both",
                board = board,
                turns = turns,
                turns_before = turns_before,
                time = time,
                before = before
            ),
            (Some(turns_before), None) => say!(
                locale,
                "best-turns",
                board = board,
                turns = turns,
                turns_before = turns_before
            ),
            (None, Some([time, before])) => {
                say!(locale, "best-time", board = board, time = time, before = before)
            }
            (None, None) => return None,
        })
    }
}
