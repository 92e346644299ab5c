//! Statistics in words. A class of 25 fits a window of 80 x 24.

use std::prelude::rust_2024::*;
use std::time::Duration;

use unicode_width::UnicodeWidthStr;

use super::{Best, Day, JoinedByName, PairStats, PlayerStats, Stats};
use crate::locale::{Argument, Locale, Localize, display_in_english, say};
use crate::text::{shorten, tidy};
use crate::{Sight, Size};

/// More people than this get a line each, in a table.
const FAMILY: usize = 4;
const HARDEST: usize = 5;

/// "42 seconds", "3 minutes 5 seconds".
pub(super) fn time(took: Duration, locale: &Locale) -> String {
    match (took.as_secs() / 60, took.as_secs() % 60) {
        (0, seconds) => say!(locale, "time-seconds", seconds = seconds),
        (minutes, 0) => say!(locale, "time-minutes", minutes = minutes),
        (minutes, seconds) => say!(locale, "time-both", minutes = minutes, seconds = seconds),
    }
}

/// "4 x 4", "4 x 4 with a preview".
pub(super) fn board((size, sight): (Size, Sight), locale: &Locale) -> String {
    let (rows, columns) = (size.rows(), size.cols());
    match sight {
        Sight::Hidden => say!(locale, "kind-hidden", rows = rows, columns = columns),
        Sight::Preview => say!(locale, "kind-preview", rows = rows, columns = columns),
        Sight::Open => say!(locale, "kind-open", rows = rows, columns = columns),
    }
}

impl Stats {
    /// The report as lines of text. If `is_spoken`, it has sentences in place of tables and charts.
    pub fn lines(&self, is_spoken: bool) -> Vec<String> {
        self.lines_in(is_spoken, Locale::english())
    }

    /// The same in another language.
    pub fn lines_in(&self, is_spoken: bool, locale: &Locale) -> Vec<String> {
        let is_narrowed = self.list.is_some() || self.has_days();
        let mut lines = Vec::from_iter(is_narrowed.then(|| self.scope_line(locale)));
        lines.push(match (self.games, self.given_up) {
            (0, 0) if is_narrowed => say!(locale, "stats-no-games"),
            (0, 0) => say!(locale, "stats-no-games-yet"),
            (games, 0) => say!(locale, "stats-games", games = games),
            (games, given_up) => {
                say!(locale, "stats-games-given-up", games = games, given_up = given_up)
            }
        });
        if self.players.len() > FAMILY && !is_spoken {
            lines.extend(table(&self.players, self.list.is_some(), locale));
        } else {
            for player in &self.players {
                lines.extend([String::new(), locale.player(&player.name)]);
                let told = player
                    .sentences_in(locale)
                    .into_iter()
                    .chain(player.recall_line(is_spoken, locale));
                lines.extend(told.map(|line| format!("  {line}")));
            }
        }
        if let Some(idle) = self.idle_line(locale).filter(|_| is_narrowed) {
            lines.extend([String::new(), idle]);
        }
        lines.extend(self.joined_by_name.iter().map(|joined| joined.localize(locale)));
        let hardest = self.pairs.iter().filter(|pair| pair.missed > 0).take(HARDEST);
        let hardest: Vec<String> =
            hardest.map(|pair| pair.line(if is_spoken { 80 } else { 24 }, locale)).collect();
        if !hardest.is_empty() {
            lines.extend([String::new(), say!(locale, "stats-hardest")].into_iter().chain(hardest));
        }
        lines
    }

    fn has_days(&self) -> bool {
        self.since.is_some() || self.until.is_some()
    }

    /// "Animals, 26 pairs, since 2027-01-04."
    fn scope_line(&self, locale: &Locale) -> String {
        let span = match (self.since, self.until) {
            (Some(_), Some(_)) => "between",
            (Some(_), None) => "since",
            (None, Some(_)) => "until",
            (None, None) => "all",
        };
        let date = |day: Option<Day>| day.map(|day| day.localize(locale)).unwrap_or_default();
        let list = self.list.as_ref();
        say!(
            locale,
            "stats-scope",
            of_list = list.is_some(),
            title = list.map_or("", |list| list.title()),
            pairs = list.map_or(0, |list| list.pairs().len()),
            span = Argument::choice(span),
            since = date(self.since),
            until = date(self.until),
        )
    }

    fn idle_line(&self, locale: &Locale) -> Option<String> {
        let mut idle = self.players.iter().filter(|player| player.has_no_games()).peekable();
        idle.peek()?;
        let names = locale.list(idle.map(|player| locale.player(&player.name)));
        Some(match self.has_days() {
            true => say!(locale, "stats-nothing-in-these-days", names = names),
            false => say!(locale, "stats-nothing-from", names = names),
        })
    }

    /// All of it as one line of JSON, with the keys in `docs/formats.md`.
    pub fn to_json(&self) -> String {
        // Strings and finite numbers cannot fail.
        serde_json::to_string(self).unwrap_or_default()
    }
}

impl Localize for JoinedByName {
    fn localize(&self, locale: &Locale) -> String {
        let name = locale.player(&self.name);
        say!(locale, "stats-joined", name = name, files = locale.list(&self.files))
    }
}

display_in_english!(JoinedByName);

impl PlayerStats {
    /// Whether none of the games that are counted is theirs, not even one that was given up.
    pub fn has_no_games(&self) -> bool {
        self.games + self.given_up == 0
    }

    /// Their games, results, records and pairs, a sentence each.
    pub fn sentences(&self) -> Vec<String> {
        self.sentences_in(Locale::english())
    }

    /// The same in another language.
    pub fn sentences_in(&self, locale: &Locale) -> Vec<String> {
        let date = |day: &String| day.parse().map_or(day.clone(), |day: Day| day.localize(locale));
        let mut lines = vec![match self.last_played.as_ref().map(date) {
            Some(date) if self.games == 0 => say!(locale, "player-none-since", date = date),
            Some(date) => say!(
                locale,
                "player-latest",
                games = self.games,
                date = date,
                days = self.days_in_a_row
            ),
            None if self.given_up > 0 => say!(locale, "player-none-finished"),
            None => say!(locale, "stats-no-games-yet"),
        }];
        if self.given_up > 0 {
            lines.push(say!(locale, "player-given-up", games = self.given_up));
        }
        lines.extend(self.opponents.iter().map(|them| {
            say!(
                locale,
                "player-against",
                name = locale.player(&them.name),
                won = them.won,
                drawn = them.drawn,
                lost = them.lost
            )
        }));
        lines.extend(self.bests.iter().map(|best| best.sentence(locale)));

        let (known, met) = (self.pairs_known, self.pairs_met);
        lines.extend((met > 0).then(|| match self.stages.len() {
            0 => say!(locale, "player-knows", known = known, pairs = met),
            listed => {
                say!(locale, "player-knows-of-list", known = known, listed = listed, pairs = met)
            }
        }));
        lines
    }

    fn recall_line(&self, is_spoken: bool, locale: &Locale) -> Option<String> {
        const BARS: [char; 8] = ['▁', '▂', '▃', '▄', '▅', '▆', '▇', '█'];
        let (first, last) = (self.recall.first()?.percent(), self.recall.last()?.percent());
        let chart: String = self
            .recall
            .iter()
            .map(|recall| BARS[usize::from(recall.percent()) * 7 / 100])
            .collect();
        Some(match self.recall.len() {
            1 => say!(locale, "player-recall", last = last),
            _ if is_spoken => say!(locale, "player-recall-went", first = first, last = last),
            _ => say!(locale, "player-recall-chart", first = first, chart = chart, last = last),
        })
    }
}

impl Best {
    fn sentence(&self, locale: &Locale) -> String {
        let board = board(self.kind, locale);
        match self.seconds.and_then(|seconds| Duration::try_from_secs_f64(seconds).ok()) {
            Some(took) => say!(
                locale,
                "player-best-timed",
                board = board,
                turns = self.turns,
                time = time(took, locale)
            ),
            None => say!(locale, "player-best", board = board, turns = self.turns),
        }
    }
}

impl PairStats {
    fn line(&self, room: usize, locale: &Locale) -> String {
        let [front, back] =
            self.faces.each_ref().map(|face| locale.face(&shorten(face, room / 2 + 2)));
        let (missed, played) = (self.missed, self.played);
        let line = match self.confused_with.first() {
            Some([other, _]) => say!(
                locale,
                "stats-pair-confused",
                front = front,
                back = back,
                missed = missed,
                played = played,
                other = locale.face(&shorten(other, room / 2))
            ),
            None => say!(
                locale,
                "stats-pair",
                front = front,
                back = back,
                missed = missed,
                played = played
            ),
        };
        format!("  {line}")
    }
}

/// In two halves, side by side.
fn table(players: &[PlayerStats], has_list: bool, locale: &Locale) -> Vec<String> {
    let row = |name: &str, games: &str, known: &str, last: &str| {
        // A table is for a terminal, and a name that is cut short could lose its closing isolate.
        let name = shorten(&tidy(name), 14);
        let gap = " ".repeat(14_usize.saturating_sub(name.width()));
        format!("{name}{gap} {games:>5} {known:>9}  {last:<6}")
    };
    let never = say!(locale, "table-never");
    let cell = |player: &PlayerStats| {
        let last = player.last_played.as_deref().and_then(|date| date.parse::<Day>().ok());
        let last = last.map_or(never.clone(), |day| day.written(&say!(locale, "table-date")));
        row(
            &locale.player(&player.name),
            &player.games.to_string(),
            &format!(
                "{}/{}",
                player.pairs_known,
                if has_list { player.stages.len() } else { player.pairs_met }
            ),
            &last,
        )
    };
    let known =
        if has_list { say!(locale, "table-known") } else { say!(locale, "table-known-of-met") };
    let head = row(
        &say!(locale, "table-name"),
        &say!(locale, "table-games"),
        &known,
        &say!(locale, "table-last"),
    );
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
