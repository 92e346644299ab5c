//! The files of one report, as they are kept and as they are read.

use std::collections::{BTreeSet, HashMap, HashSet};

use memory_core::progress::{Entry, History, NamedList};
use serde::{Deserialize, Serialize};

use crate::ids::fingerprint;
use crate::library::{HandInKey, Library, Report};

/// The first line of what is kept of a file. Those of its games that were new come after it.
#[derive(Serialize, Deserialize)]
pub(super) struct Owner {
    /// For anyone in it who gave none.
    #[serde(rename = "owner")]
    pub name: String,
    #[serde(rename = "by_platform", default, skip_serializing_if = "std::ops::Not::not")]
    pub is_by_a_platform: bool,
}

#[derive(Clone)]
pub(super) struct Class {
    history: History,
    is_by_file: bool,
    lists: Vec<NamedList>,
    read: BTreeSet<HandInKey>,
    /// The fingerprints of all lines, and of those in each owner's files.
    lines: HashSet<u64>,
    lines_of: HashMap<String, HashSet<u64>>,
    /// The owners whom a platform has named.
    logged_in: BTreeSet<String>,
}

fn print_of(entry: &Entry) -> u64 {
    fingerprint(String::from_utf8_lossy(entry.line()).trim_end())
}

fn has_ids(entry: &Entry) -> bool {
    entry.participants().all(|player| player.id.is_some() || player.is_guest)
}

impl Class {
    pub fn new(report: &Report) -> Self {
        let is_by_file = *report.is_by_file.get();
        Self {
            history: if is_by_file { History::keeping_files_apart() } else { History::default() },
            is_by_file,
            lists: Vec::new(),
            read: BTreeSet::new(),
            lines: HashSet::new(),
            lines_of: HashMap::new(),
            logged_in: BTreeSet::new(),
        }
    }

    pub fn history(&self) -> &History {
        &self.history
    }

    /// The one that was played last comes first.
    pub fn lists(&self) -> &[NamedList] {
        &self.lists
    }

    /// Reads the files that it has not read yet, and returns whether anything has changed.
    pub fn catch_up(&mut self, report: &Report, library: &Library) -> bool {
        let has_lost_a_file = self.read.iter().any(|key| report.has_removed(key.id));
        let mut has_changed = has_lost_a_file || self.is_by_file != *report.is_by_file.get();
        if has_changed {
            *self = Self::new(report);
        }
        for (key, text) in library.hand_ins(report.id) {
            if !self.read.contains(&key) {
                self.read_file(key, text);
                has_changed = true;
            }
        }
        if has_changed {
            self.note_lists();
        }
        has_changed
    }

    pub fn note_lists(&mut self) {
        self.lists = self.history.lists();
    }

    pub fn read_file(&mut self, key: HandInKey, text: &str) {
        self.read.insert(key);
        let (head, lines) = text.split_once('\n').unwrap_or((text, ""));
        let Ok(Owner { name: owner, is_by_a_platform }) = serde_json::from_str(head) else {
            return;
        };
        // Each line was read once before it was kept.
        let _ = self.history.read(lines.as_bytes(), Some(&owner));
        let prints: Vec<u64> = lines.lines().map(fingerprint).collect();
        self.lines.extend(&prints);
        self.logged_in.extend(is_by_a_platform.then(|| owner.clone()));
        self.lines_of.entry(owner).or_default().extend(prints);
    }

    /// Whose file this is, if it would go by `name`.
    ///
    /// Ids tell pupils apart by themselves. Without them, a pupil's second file has the games of the
    /// first, and one of the same name that has none of those is another pupil's.
    pub fn owner_of(&self, name: &str, entries: &[Entry]) -> String {
        let mut owner = name.to_owned();
        if entries.iter().all(has_ids) {
            return owner;
        }
        let prints: HashSet<u64> = entries.iter().map(print_of).collect();
        let is_anothers = |owner: &str| {
            self.lines_of.get(owner).is_some_and(|own| !own.is_empty() && own.is_disjoint(&prints))
        };
        let mut number = 1;
        while is_anothers(&owner) {
            number += 1;
            owner = format!("{name} {number}");
        }
        owner
    }

    /// Another pupil from whom a platform has had some of the same games.
    pub fn also_from(&self, owner: &Owner, entries: &[Entry]) -> Option<String> {
        let prints: HashSet<u64> = entries.iter().map(print_of).collect();
        let has_them =
            |other: &&String| **other != owner.name && !self.lines_of[*other].is_disjoint(&prints);
        self.logged_in.iter().find(has_them).filter(|_| owner.is_by_a_platform).cloned()
    }

    /// What to keep of a file. `None` if it would add no game, unless its owner `needs_a_row`.
    pub fn text_to_keep(
        &self,
        owner: &Owner,
        entries: &[Entry],
        needs_a_row: bool,
    ) -> Option<String> {
        let own = self.lines_of.get(&owner.name);
        // A line with no id is someone else's in someone else's file.
        let is_new = |entry: &&Entry| match has_ids(entry) {
            true => !self.lines.contains(&print_of(entry)),
            false => own.is_none_or(|own| !own.contains(&print_of(entry))),
        };
        let lines: Vec<u8> = entries.iter().filter(is_new).flat_map(Entry::line).copied().collect();
        if lines.is_empty() && (own.is_some() || !needs_a_row) {
            return None;
        }
        let head = serde_json::to_string(owner).ok()?;
        Some(format!("{head}\n{}", String::from_utf8_lossy(&lines)))
    }
}
