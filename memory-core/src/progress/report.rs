//! Statistics in words. A class of 25 fits a window of 80 x 24.

use std::fmt;
use std::prelude::rust_2024::*;
use std::time::Duration;

use unicode_width::UnicodeWidthStr;

use super::{JoinedByName, PairStats, PlayerStats, Stats};
use crate::text::{count, listed, shorten};

/// More people than this get a line each, in a table.
const FAMILY: usize = 4;
const HARDEST: usize = 5;

/// "42 seconds", "3 minutes 5 seconds".
pub(super) fn time(took: Duration) -> String {
    match (took.as_secs() / 60, took.as_secs() % 60) {
        (0, seconds) => count(seconds, "second"),
        (minutes, 0) => count(minutes, "minute"),
        (minutes, seconds) => format!("{} {}", count(minutes, "minute"), count(seconds, "second")),
    }
}

impl Stats {
    /// The report as lines of text. If `is_spoken`, it has sentences in place of tables and charts.
    pub fn lines(&self, is_spoken: bool) -> Vec<String> {
        let games = count(self.games, "game");
        let mut lines = vec![match (self.games, self.given_up) {
            (0, 0) => "No games yet.".to_owned(),
            (_, 0) => format!("{games} in all."),
            (_, given_up) => format!("{games} in all, not counting {given_up} given up."),
        }];
        if self.players.len() > FAMILY && !is_spoken {
            lines.extend(table(&self.players));
        } else {
            for player in &self.players {
                lines.extend([String::new(), player.name.clone()]);
                let told = player.sentences().into_iter().chain(player.recall_line(is_spoken));
                lines.extend(told.map(|line| format!("  {line}")));
            }
        }
        lines.extend(self.joined_by_name.iter().map(JoinedByName::to_string));
        let hardest = self.pairs.iter().filter(|pair| pair.missed > 0).take(HARDEST);
        let hardest: Vec<String> =
            hardest.map(|pair| pair.line(if is_spoken { 80 } else { 24 })).collect();
        if !hardest.is_empty() {
            lines.extend([String::new(), "Hardest pairs".to_owned()].into_iter().chain(hardest));
        }
        lines
    }

    /// All of it as one line of JSON, with the keys in `docs/formats.md`.
    pub fn to_json(&self) -> String {
        // Strings and finite numbers cannot fail.
        serde_json::to_string(self).unwrap_or_default()
    }
}

impl fmt::Display for JoinedByName {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let files = listed(&self.files);
        write!(f, "{} is one person here by name alone, in the files {files}.", self.name)
    }
}

impl PlayerStats {
    /// Their games, results, records and pairs, a sentence each.
    pub fn sentences(&self) -> Vec<String> {
        let games = count(self.games, "game");
        let days = count(self.days_in_a_row, "day");
        let mut lines = vec![match &self.last_played {
            Some(latest) => format!("{games}, the latest on {latest}; {days} in a row."),
            None if self.given_up > 0 => "No game finished yet.".to_owned(),
            None => "No games yet.".to_owned(),
        }];
        if self.given_up > 0 {
            lines.push(format!("Not counted: {} given up.", count(self.given_up, "game")));
        }
        lines.extend(self.opponents.iter().map(|them| {
            format!(
                "Against {}: won {}, drew {}, lost {}.",
                them.name, them.won, them.drawn, them.lost
            )
        }));
        lines.extend(self.bests.iter().map(|best| {
            let took = best.seconds.and_then(|seconds| Duration::try_from_secs_f64(seconds).ok());
            let figures = [count(best.turns, "turn")].into_iter().chain(took.map(time));
            format!("Best on {}: {}.", best.game, listed(figures))
        }));
        let (known, met) = (self.pairs_known, count(self.pairs_met, "pair"));
        lines.extend((self.pairs_met > 0).then(|| format!("Knows {known} of the {met} met.")));
        lines
    }

    fn recall_line(&self, is_spoken: bool) -> Option<String> {
        const BARS: [char; 8] = ['▁', '▂', '▃', '▄', '▅', '▆', '▇', '█'];
        let (first, last) = (self.recall.first()?, self.recall.last()?);
        let chart: String = self
            .recall
            .iter()
            .map(|recall| BARS[usize::from(recall.percent()) * 7 / 100])
            .collect();
        Some(match self.recall.len() {
            1 => format!("Recall: {last} of 100."),
            _ if is_spoken => format!("Recall went from {first} to {last}, of 100."),
            _ => format!("Recall over time, of 100: {first} {chart} {last}"),
        })
    }
}

impl PairStats {
    fn line(&self, room: usize) -> String {
        let [front, back] = &self.faces;
        let other = self
            .confused_with
            .first()
            .map(|[other, _]| format!(", confused with {}", shorten(other, room / 2)));
        let pair = format!("{} = {}", shorten(front, room / 2 + 2), shorten(back, room / 2 + 2));
        format!("  {pair}: missed {} of {}{}", self.missed, self.played, other.unwrap_or_default())
    }
}

/// In two halves, side by side.
fn table(players: &[PlayerStats]) -> Vec<String> {
    let row = |name: &str, games: &str, known: &str, last: &str| {
        let name = shorten(name, 14);
        let gap = " ".repeat(14_usize.saturating_sub(name.width()));
        format!("{name}{gap} {games:>5} {known:>9}  {last:<6}")
    };
    let cell = |player: &PlayerStats| {
        let last = player.last_played.as_deref().and_then(|date| date.get(5..)).unwrap_or("never");
        row(
            &player.name,
            &player.games.to_string(),
            &format!("{}/{}", player.pairs_known, player.pairs_met),
            last,
        )
    };
    let head = row("Name", "Games", "Known/met", "Last");
    let (left, right) = players.split_at(players.len().div_ceil(2));
    let rows = left
        .iter()
        .enumerate()
        .map(|(at, player)| (cell(player), right.get(at).map(cell).unwrap_or_default()));
    [(head.clone(), head)]
        .into_iter()
        .chain(rows)
        .map(|(left, right)| format!("{left} | {right}").trim_end().to_owned())
        .collect()
}
