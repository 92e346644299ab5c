//! What is kept on the device. Each game, in play or finished, has a key of its own, so that two
//! tabs never write over each other.

use std::hash::{DefaultHasher, Hash, Hasher};

use memory_core::progress::History;
use serde::{Deserialize, Serialize};
use web_sys::{Storage, window};

pub const CHOICES: &str = "memory.choices";
pub const CARDS: &str = "memory.cards";
const GAME: &str = "memory.game.";
const PLAYED: &str = "memory.played.";
/// In the tab's own storage: the key of its game.
const TAB: &str = "memory.tab";

/// A game in play.
#[derive(Clone, Serialize, Deserialize)]
pub struct Kept {
    /// The link or the handout that it belongs to.
    pub origin: String,
    pub choices: String,
    pub save: String,
    pub changed: f64,
    /// The milliseconds played, unless some were played elsewhere.
    pub took: Option<f64>,
    pub is_begun: bool,
    pub is_over: bool,
}

#[derive(Default)]
pub struct Store {
    /// Whether the latest write was refused.
    pub has_failed: bool,
    /// Lines of the history that storage would not take.
    unstored: Vec<String>,
    /// This tab's game: its key, and what this tab last saw there.
    game: Option<(String, String)>,
}

fn local() -> Option<Storage> {
    window()?.local_storage().ok()?
}

fn session() -> Option<Storage> {
    window()?.session_storage().ok()?
}

pub fn get(key: &str) -> Option<String> {
    local()?.get_item(key).ok()?
}

pub fn remove(key: &str) {
    local().map(|storage| storage.remove_item(key));
}

fn all(prefix: &str) -> Vec<(String, String)> {
    let Some(storage) = local() else { return Vec::new() };
    let keys = js_sys::Object::keys(&storage).into_iter().filter_map(|key| key.as_string());
    let mut found: Vec<_> = keys
        .filter(|key| key.starts_with(prefix))
        .filter_map(|key| Some((key.clone(), get(&key)?)))
        .collect();
    found.sort();
    found
}

pub fn fingerprint(text: &str) -> String {
    let mut hasher = DefaultHasher::new();
    text.hash(&mut hasher);
    format!("{:016x}", hasher.finish())
}

/// The games of all tabs with their keys, the latest first.
pub fn games() -> Vec<(String, Kept)> {
    let games = all(GAME)
        .into_iter()
        .filter_map(|(key, json)| Some((key, serde_json::from_str(&json).ok()?)));
    let mut games: Vec<(String, Kept)> = games.collect();
    games.sort_by(|a, b| b.1.changed.total_cmp(&a.1.changed));
    games
}

/// The game that this tab had before a reload.
pub fn tabs_game() -> Option<String> {
    session()?.get_item(TAB).ok()?
}

impl Store {
    /// Returns whether it was stored.
    pub fn set(&mut self, key: &str, value: &str) -> bool {
        local().is_some_and(|storage| storage.set_item(key, value).is_ok())
    }

    /// Makes the game under `key` this tab's, or with none starts on a new key.
    pub fn adopt(&mut self, key: Option<&str>) {
        self.game = key.and_then(|key| Some((key.to_owned(), get(key)?)));
        // A game with no flip, or one that is in the history, is kept only for a reload.
        let spent = games()
            .into_iter()
            .filter(|(other, kept)| (kept.is_over || !kept.is_begun) && Some(&**other) != key);
        spent.skip(8).for_each(|(key, _)| remove(&key));
    }

    pub fn is_current(&self, key: &str) -> bool {
        self.game.as_ref().is_some_and(|game| game.0 == key)
    }

    /// If another tab has played on in this game, ours goes on under a new key.
    pub fn keep_game(&mut self, kept: &Kept) {
        let is_ours =
            |(key, seen): &(String, String)| get(key).is_none_or(|stored| stored == *seen);
        let fresh = || (format!("{GAME}{}", crate::browser::random()), String::new());
        let (key, seen) = self.game.take().filter(is_ours).unwrap_or_else(fresh);
        let json = serde_json::to_string(kept).unwrap_or_default();
        let is_kept = self.set(&key, &json);
        self.has_failed = !is_kept || !self.unstored.is_empty();
        session().map(|storage| storage.set_item(TAB, &key));
        self.game = Some((key, if is_kept { json } else { seen }));
    }

    pub fn add_to_history(&mut self, line: &str) {
        let line = line.trim();
        if !self.set(&format!("{PLAYED}{}", fingerprint(line)), line) {
            self.unstored.push(line.to_owned());
            self.has_failed = true;
        }
    }

    /// The history as a file of the program's.
    pub fn history_lines(&self) -> String {
        let mut lines: Vec<String> =
            all(PLAYED).into_iter().map(|(_, line)| line).chain(self.unstored.clone()).collect();
        // A line starts with its version and its time.
        lines.sort();
        lines.iter().map(|line| format!("{line}\n")).collect()
    }

    /// It is read anew each time, since another tab may have added to it.
    pub fn history(&self) -> History {
        let mut history = History::default();
        // Lines that cannot be read stay, and are in any download.
        let _ = history.read(self.history_lines().as_bytes(), None);
        history
    }
}
