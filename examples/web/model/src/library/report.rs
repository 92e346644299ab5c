//! What is kept of a class's report.

use std::collections::{BTreeMap, BTreeSet};

use memory_core::progress::{PersonId, PlayerKey};
use memory_core::sitting::tidy;
use serde::{Deserialize, Serialize};

use super::stamped::{Erasable, Presence, Stamp, Stamped, merge_erasable};
use crate::frozen::UNTITLED_REPORT;
use crate::ids::{HandInId, ReportId};

/// Its games are apart from it, under a key for each file, so that the
/// first card need not wait for them.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Report {
    pub id: ReportId,
    /// As it was typed.
    pub title: Stamped<String>,
    pub(crate) files: BTreeMap<HandInId, KeptFile>,
    /// Whether the same name in two files is two pupils.
    #[serde(rename = "by_file")]
    pub is_by_file: Stamped<bool>,
    pub(crate) marks: BTreeMap<PlayerKey, Stamped<Option<Mark>>>,
    /// What the teacher has typed for a row.
    pub(crate) names: BTreeMap<PlayerKey, Stamped<String>>,
    /// When it last got a file.
    pub(crate) changed: Stamp,
    pub(crate) presence: Stamped<Presence>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct KeptFile {
    /// By them a later file finds its report.
    pub people: BTreeSet<PersonId>,
    pub(crate) presence: Stamped<Presence>,
}

/// What the teacher has said of a row, which then has no line of its own.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Mark {
    /// What the row was called.
    pub name: String,
    pub(crate) id: Option<PersonId>,
    /// The row that it is part of. With none, it is left out.
    pub joined_to: Option<PlayerKey>,
}

impl Report {
    pub(crate) fn new(id: ReportId, title: String, now: Stamp) -> Self {
        Self {
            id,
            title: Stamped::new(title),
            files: BTreeMap::new(),
            is_by_file: Stamped::default(),
            marks: BTreeMap::new(),
            names: BTreeMap::new(),
            changed: now,
            presence: Stamped::default(),
        }
    }

    /// The title as it is shown.
    pub fn called(&self) -> String {
        let title = tidy(self.title.get());
        if title.is_empty() { UNTITLED_REPORT.to_owned() } else { title }
    }

    pub(crate) fn kept_files(&self) -> impl Iterator<Item = HandInId> {
        self.files.keys().copied().filter(|id| !self.has_removed(*id))
    }

    pub(crate) fn has_removed(&self, id: HandInId) -> bool {
        self.files.get(&id).is_some_and(|file| file.presence.is_erased())
    }

    /// Without those who are left out.
    pub(crate) fn people(&self) -> BTreeSet<PersonId> {
        let all = self.kept_files().flat_map(|id| &self.files[&id].people).copied();
        all.filter(|&id| !self.leaves_out(id)).collect()
    }

    pub(crate) fn leaves_out(&self, id: PersonId) -> bool {
        self.marks().any(|(_, mark)| mark.id == Some(id) && mark.joined_to.is_none())
    }

    pub fn name_of(&self, row: &PlayerKey) -> &str {
        self.names.get(row).map_or("", |name| name.get())
    }

    pub fn marks(&self) -> impl Iterator<Item = (&PlayerKey, &Mark)> {
        self.marks.iter().filter_map(|(key, mark)| Some((key, mark.get().as_ref()?)))
    }

    pub(super) fn restore_over(&mut self, ours: &Self, now: Stamp) {
        self.presence.restore_over(&ours.presence, now);
        for (id, file) in &mut self.files {
            if let Some(own) = ours.files.get(id) {
                file.presence.restore_over(&own.presence, now);
            }
        }
    }

    pub(super) fn merge(&mut self, other: Self) {
        merge_erasable(self, other, |ours, theirs| {
            ours.title.merge(theirs.title);
            for (id, file) in theirs.files {
                let presence = file.presence.clone();
                ours.files.entry(id).or_insert(file).presence.merge(presence);
            }
            ours.is_by_file.merge(theirs.is_by_file);
            ours.changed = ours.changed.max(theirs.changed);
            for (key, name) in theirs.names {
                ours.names.entry(key).or_default().merge(name);
            }
            for (key, mark) in theirs.marks {
                ours.marks.entry(key).or_default().merge(mark);
            }
        });
    }
}

impl Erasable for Report {
    fn presence(&mut self) -> &mut Stamped<Presence> {
        &mut self.presence
    }

    fn clear(&mut self) {
        self.title = Stamped::default();
        self.files.clear();
        self.marks.clear();
        self.names.clear();
    }
}
