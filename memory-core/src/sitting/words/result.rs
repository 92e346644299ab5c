//! How a game ended.

use std::prelude::rust_2024::*;

use super::Words;
use crate::locale::{Argument, say};
use crate::{EndCause, Ending, Sight, Solver};

impl Words<'_> {
    /// How the game ended, or where it was left.
    pub fn result(self) -> Vec<String> {
        let locale = self.locale();
        let Some(ending) = self.view.ending() else {
            return vec![locale.paragraph([say!(locale, "result-unfinished"), self.score()])];
        };
        let mut lines = self.outcome(ending);
        lines.push(self.verdict(ending));
        lines
    }

    /// The same in two lines at most: what happened, and then par or who won.
    pub fn short_result(self) -> Vec<String> {
        match self.view.ending() {
            Some(ending) => {
                vec![self.locale().paragraph(self.outcome(ending)), self.verdict(ending)]
            }
            None => self.result(),
        }
    }

    /// Who won, or for one player a cheer; `None` until the game is over.
    pub fn headline(self) -> Option<String> {
        let ending = self.view.ending()?;
        Some(if self.view.players() == 1 { self.cheer(ending) } else { self.verdict(ending) })
    }

    /// The pairs that were found in the end; `None` until the game is over.
    pub fn final_score(self) -> Option<String> {
        let locale = self.locale();
        let turns = self.view.turns();
        let found = self.view.scores()[0];
        let pairs = self.view.size().pairs();
        Some(match (self.view.players(), self.view.ending()?) {
            (1, Ending::Cleared) => say!(locale, "result-cleared", pairs = pairs, turns = turns),
            (1, Ending::Stalled) => {
                say!(locale, "result-found", found = found, pairs = pairs, turns = turns)
            }
            _ => say!(locale, "result-scores", scores = self.scores(usize::MAX)),
        })
    }

    /// Who resigned, and whether the game stalled.
    pub fn early_end(self) -> Vec<String> {
        let locale = self.locale();
        let resigned: Vec<String> = self.view.resigned().map(|player| self.name(player)).collect();
        let mut lines = match &resigned[..] {
            [] => Vec::new(),
            _ if self.is_you() => vec![say!(locale, "result-you-resigned")],
            [name] => vec![say!(locale, "result-resigned", name = name)],
            names => vec![say!(locale, "result-several-resigned", names = locale.list(names))],
        };
        if self.view.end_cause() == Some(EndCause::StallLimit) {
            lines.push(say!(locale, "result-stalled", turns = self.view.stall_limit()));
        }
        lines
    }

    fn outcome(self, ending: Ending) -> Vec<String> {
        let mut lines = self.early_end();
        if self.shown.has_people() {
            lines.push(self.cheer(ending));
        }
        lines.extend(self.final_score());
        lines
    }

    fn cheer(self, ending: Ending) -> String {
        match (self.view.players(), ending) {
            (1, Ending::Cleared) => say!(self.locale(), "cheer-cleared"),
            (1, Ending::Stalled) => say!(self.locale(), "cheer-stalled"),
            _ => say!(self.locale(), "cheer-several"),
        }
    }

    fn verdict(self, ending: Ending) -> String {
        let locale = self.locale();
        let winners: Vec<String> = self.view.winners().map(|player| self.name(player)).collect();
        match &winners[..] {
            _ if self.view.players() == 1 => self.against_par(ending),
            [winner] => say!(locale, "result-winner", name = winner),
            names => say!(locale, "result-draw", names = locale.list(names)),
        }
    }

    fn against_par(self, ending: Ending) -> String {
        let locale = self.locale();
        let sight = self.view.rules().sight();
        let par = Solver::par(self.view.size(), sight);
        if sight != Sight::Hidden {
            return say!(locale, "par-open", turns = Argument::decimal(par, 0));
        }
        let turns = Argument::decimal(par, 1);
        let is_under_par = ending == Ending::Cleared && (self.view.turns() as f64) < par - 0.05;
        match is_under_par && !self.shown.has_hints {
            true if self.is_you() => say!(locale, "par-you-beat", turns = turns),
            true => say!(locale, "par-beaten", turns = turns),
            false => say!(locale, "par", turns = turns),
        }
    }
}
