//! One file with all that the device keeps. `docs/formats.md` describes it.

use memory_core::progress::Day;
use serde::{Deserialize, Serialize};

use crate::bin::Item;
use crate::downloads::JSON_LINES;
use crate::library::{Key, Record};
use crate::message::Message;
use crate::model::Model;
use crate::screen::Screen;

const VERSION: u64 = 1;

/// The first line. Each of the others is a key and its text.
#[derive(Serialize, Deserialize)]
struct Head {
    memory_backup: u64,
    /// By which a file that was cut short is known.
    #[serde(default)]
    records: usize,
}

fn lines(bytes: &[u8]) -> impl Iterator<Item = &[u8]> {
    let bytes = bytes.strip_prefix(b"\xef\xbb\xbf").unwrap_or(bytes);
    bytes.split(|&byte| byte == b'\n').filter(|line| !line.trim_ascii().is_empty())
}

/// Pasted from a message, a backup may have other lines before it.
fn head(bytes: &[u8]) -> Option<Head> {
    // A line such as `[1]` would be read as one too.
    let mut objects = lines(bytes).filter(|line| line.trim_ascii_start().starts_with(b"{"));
    objects.find_map(|line| serde_json::from_slice(line).ok())
}

pub(crate) fn is_backup(bytes: &[u8]) -> bool {
    let mut records = lines(bytes).filter_map(Record::from_line);
    head(bytes).is_some() || records.any(|record| record.text.starts_with('{'))
}

impl Record {
    /// As a line of a backup, without its end.
    pub fn to_line(&self) -> String {
        serde_json::to_string(&(self.key.to_string(), &*self.text)).unwrap_or_default()
    }

    pub fn from_line(line: &[u8]) -> Option<Self> {
        let (key, text): (String, String) = serde_json::from_slice(line).ok()?;
        Some(Self { key: key.parse().ok()?, text: text.into() })
    }
}

/// No file is to bring these, least of all the leave to send words away.
fn is_of_this_device(record: &Record) -> bool {
    matches!(
        record.key,
        Key::Migration | Key::Muted | Key::OnlineVoices | Key::SayCards | Key::Language
    )
}

impl Model {
    pub(crate) fn download_backup(&mut self) {
        let records: Vec<Record> =
            self.library.records().filter(|record| !is_of_this_device(record)).collect();
        let head = Head { memory_backup: VERSION, records: records.len() };
        let mut text = serde_json::to_string(&head).unwrap_or_default() + "\n";
        for record in records {
            text += &record.to_line();
            text.push('\n');
        }
        self.offer(format!("memory-backup-{}.jsonl", Day::of(self.now.moment)), JSON_LINES, text);
    }

    /// Adds what the backup has, and takes nothing away.
    pub(crate) fn restore_backup(&mut self, bytes: &[u8]) {
        let parts = match head(bytes) {
            Some(head) if head.memory_backup > VERSION => return self.say(Message::NewerBackup),
            Some(head) => head.records,
            None => lines(bytes).count(),
        };
        let was_blank = self.me().is_blank();
        let mut restored = Vec::new();
        for record in
            lines(bytes).filter_map(Record::from_line).filter(|record| !is_of_this_device(record))
        {
            let key = record.key;
            if self.library.restore(record, self.stamp()) {
                restored.push(key);
            }
        }
        self.library.settle(self.stamp());

        let mut people = Vec::new();
        let mut lists = 0;
        let mut games = 0;
        let mut reports = 0;
        for &key in &restored {
            match key {
                Key::Person(id) => {
                    people.extend(self.library.present(id).filter(|person| !person.is_blank()))
                }
                Key::List(id) => lists += usize::from(self.library.on_shelf(id).is_some()),
                Key::Game(_) => games += 1,
                Key::Report(id) => reports += usize::from(self.library.kept_report(id).is_some()),
                _ => {}
            }
        }
        let has_deleted = self.bin().into_iter().any(|item| match item {
            Item::Person(id) => restored.contains(&Key::Person(id)),
            Item::List(id) => restored.contains(&Key::List(id)),
            Item::Report(id) => restored.contains(&Key::Report(id)),
            _ => false,
        });
        let damaged = parts.saturating_sub(restored.len());
        let message =
            Message::Restored { lists, people: people.len(), games, reports, has_deleted, damaged };
        let latest =
            people.into_iter().rev().max_by_key(|person| person.chosen).map(|person| person.id);
        if let Some(latest) = latest.filter(|_| was_blank && self.platform.is_none()) {
            self.change_person(latest);
        }
        self.go(Screen::People);
        self.say(message);
    }
}
