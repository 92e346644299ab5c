//! Hearing from storage, writing to it, and what has to wait until all of it is read.

use std::time::Duration;

use memory_core::progress::{History, ListId, PersonId};
use memory_core::sitting::Sitting;

use crate::action::StorageNews;
use crate::effect::{Effect, Timer};
use crate::handing_out::Way;
use crate::ids::ReportId;
use crate::library::{Area, Key, List, Placed, Record};
use crate::message::{Message, Warning};
use crate::model::Model;
use crate::report::{HandedIn, Source};
use crate::scorm::Delivery;

const RETRY: Duration = Duration::from_secs(10);

#[derive(Clone, Default)]
pub(crate) struct Storage {
    /// Whether all pictures and finished games are read. The first card does not wait for that.
    pub is_loaded: bool,
    /// Whether that reading did not fail.
    pub is_whole: bool,
    pub wants_sweep: bool,
    /// Spent rounds, which are read after the first card.
    pub put_off: Vec<Record>,
    waiting: Vec<Task>,
    has_retry_timer: bool,
    has_asked_to_keep: bool,
}

/// Something that needs all the pictures and games.
#[derive(Clone)]
pub(crate) enum Task {
    OpenSave { file: String, sitting: Box<Sitting> },
    Restore(Vec<u8>),
    Join { person: PersonId, sources: Vec<Source> },
    Report { files: HandedIn, shown: Option<ReportId> },
    DownloadHistory(PersonId),
    Backup,
    HandOut(ListId, Way),
    HandIn { person: PersonId, list: ListId },
}

impl Model {
    pub(crate) fn when_loaded(&mut self, task: Task) {
        if !self.storage.is_loaded {
            return self.storage.waiting.push(task);
        }
        match task {
            Task::OpenSave { file, sitting } => self.open_save(&file, *sitting),
            Task::Restore(bytes) => self.restore_backup(&bytes),
            Task::Join { person, sources } => self.join(person, &sources),
            Task::Report { files, shown } => self.take_in_files(files, shown),
            Task::DownloadHistory(person) => self.download_history(person),
            Task::Backup => self.download_backup(),
            Task::HandOut(list, way) => self.make_handout(list, way),
            Task::HandIn { person, list } => self.hand_in(person, list),
        }
    }

    pub(crate) fn hear(&mut self, news: StorageNews) {
        match news {
            StorageNews::Stored { keys, merged } => {
                for key in keys {
                    self.library.confirm(key);
                }
                self.take_in(merged);
            }
            StorageNews::Refused(keys) => {
                for key in keys {
                    self.library.refuse(key);
                }
            }
            StorageNews::Read(records) => {
                let has_values = records.iter().any(|record| record.key.area() == Area::Records);
                self.take_in(records);
                if has_values && self.storage.is_loaded {
                    self.fetch_what_is_missing();
                }
            }
            StorageNews::Rescued { records, has_lost_changes } => {
                self.rescue(records);
                self.messages.extend(has_lost_changes.then_some(Message::LostChanges));
            }
            StorageNews::ReleasedGames(lines) => self.move_released_games(&lines),
            StorageNews::Loaded { is_whole } => self.finish_loading(is_whole),
            StorageNews::Removed(keys) => {
                self.library.forget(&keys, self.key_in_play());
                self.library.retry();
            }
        }
    }

    pub(crate) fn take_in(&mut self, records: Vec<Record>) {
        let mut is_all_read = true;
        for record in records {
            is_all_read &= self.library.take_in(record, self.stamp());
        }
        if !is_all_read
            && !self.storage.is_loaded
            && !self.messages.contains(&Message::UnreadStorage)
        {
            self.messages.push(Message::UnreadStorage);
        }
    }

    pub(crate) fn rescue(&mut self, records: Vec<Record>) {
        for record in records {
            self.library.rescue(record, self.stamp());
        }
    }

    /// Where tabs cannot tell each other what they wrote, the records show what else is new.
    fn fetch_what_is_missing(&mut self) {
        let missing = self.library.missing();
        if !missing.is_empty() {
            self.effects.push(Effect::Fetch(missing));
        }
    }

    fn finish_loading(&mut self, is_whole: bool) {
        self.storage.is_loaded = true;
        self.storage.is_whole = is_whole;
        self.library.settle(self.stamp());
        if let Some(order) = self.waiting_deal.take() {
            self.deal_or_fall_back(order);
        }
        for task in std::mem::take(&mut self.storage.waiting) {
            self.when_loaded(task);
        }
        self.storage.wants_sweep = true;
    }

    pub(crate) fn retry(&mut self) {
        self.storage.has_retry_timer = false;
        self.library.retry();
    }

    /// Sends what has changed.
    pub(crate) fn store(&mut self) {
        self.finish_migration();
        for write in self.library.send() {
            // Firefox asks the user, so this waits until there is something to keep.
            let is_work = write
                .iter()
                .any(|record| matches!(record.key, Key::List(_) | Key::Game(_) | Key::Report(_)));
            if is_work && !self.storage.has_asked_to_keep {
                self.storage.has_asked_to_keep = true;
                self.effects.push(Effect::AskToKeep);
            }
            self.effects.push(Effect::Store(write));
        }
        if self.storage.is_whole && std::mem::take(&mut self.storage.wants_sweep) {
            self.effects.extend(self.library.sweep(self.key_in_play()).map(Effect::Sweep));
        }
        if !self.library.refused().is_empty() && !self.storage.has_retry_timer {
            self.storage.has_retry_timer = true;
            self.effects.push(Effect::Wait(Timer::Retry, RETRY));
        }
    }

    fn key_in_play(&self) -> Option<Key> {
        self.play.as_ref().map(|play| Key::Round(play.round))
    }

    pub fn is_loaded(&self) -> bool {
        self.storage.is_loaded
    }

    /// Whether something that was asked for waits for storage to be read.
    pub fn is_waiting(&self) -> bool {
        !self.storage.waiting.is_empty()
    }

    /// The finished games, once they are all read.
    pub fn history(&self) -> Option<&History> {
        self.storage.is_loaded.then(|| self.library.games().history())
    }

    /// Whether storage has refused the list or one of its pictures or sounds.
    pub fn is_unstored(&self, list: &List) -> bool {
        let media = list.media_in_use().map(|placed| Key::Media(placed.id));
        [Key::List(list.id)]
            .into_iter()
            .chain(media)
            .any(|key| self.library.refused().contains(&key))
    }

    /// How many of a list's pictures and sounds storage never took.
    pub fn missing_media(&self, list: &List) -> usize {
        let missing = list.media_in_use().filter(|placed| self.library.media(placed.id).is_none());
        if self.storage.is_whole { missing.count() } else { 0 }
    }

    pub fn warnings(&self) -> Vec<Warning> {
        let mut warnings = Vec::new();
        if !self.library.refused().is_empty() {
            warnings.push(Warning::Unstored);
        } else if self.storage.is_loaded && !self.storage.is_whole {
            warnings.push(Warning::PartlyRead);
        }
        warnings.extend((self.delivery() == Some(Delivery::Refused)).then_some(Warning::Unsent));
        for list in self.library.shelf() {
            let is_missing = |placed: &&Placed| self.library.media(placed.id).is_none();
            let missing = self.missing_media(list);
            if missing > 0 {
                let pictures = list.shown_pictures().filter(is_missing).count();
                warnings.push(Warning::MissingMedia {
                    list: list.called(),
                    pictures,
                    sounds: missing - pictures,
                });
            }
        }
        warnings
    }
}
