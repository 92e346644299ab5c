//! What goes out as a file: saves, histories and lists.

use std::rc::Rc;

use memory_core::progress::{Entry, ListId, PersonId};
use memory_core::sitting::excerpt;

use crate::action::Download;
use crate::effect::Effect;
use crate::frozen::{CSV_HEADER, shown_title};
use crate::library::{List, Row};
use crate::message::Message;
use crate::model::Model;
use crate::screen::Question;
use crate::storage::Task;

/// Mail programs and school platforms cut longer addresses.
pub(crate) const LONGEST_LINK: usize = 30_000;
/// A browser's text field is too slow beyond this.
const LONGEST_TO_COPY: usize = 2 << 20;
pub(crate) const JSON_LINES: &str = "application/jsonl";

impl Model {
    pub(crate) fn download(&mut self, download: Download) {
        match download {
            Download::Game => self.download_game(),
            Download::History => self.when_loaded(Task::DownloadHistory(self.person)),
            Download::Backup => self.when_loaded(Task::Backup),
            Download::Csv(id) => {
                if let Some(list) = self.library.list(id) {
                    let title = shown_title(&list.called(), &self.locale);
                    self.offer(file_name(&[&title], "csv"), "text/csv", csv_of(list));
                }
            }
            Download::Report => self.download_report(),
            Download::Results => self.download_results(),
            Download::Challenge => self.hand_out_challenge(),
            Download::AsText => {
                if let Some((name, text)) = self.framed_download.clone() {
                    self.ask(Question::Copy { name, text });
                }
            }
        }
    }

    /// A frame that forbids downloads gives no sign of it, so there the text is offered too.
    pub(crate) fn offer(&mut self, name: String, media_type: &'static str, text: String) {
        let text: Rc<str> = text.into();
        if self.is_framed {
            let has_text = text.len() <= LONGEST_TO_COPY;
            self.framed_download = has_text.then(|| (name.clone(), text.clone()));
            self.say(Message::InAFrame { has_text });
        }
        self.effects.push(Effect::Download { name, media_type, text });
    }

    fn download_game(&mut self) {
        // A save of practice would open as a real game.
        let Some(round) = self.round().filter(|round| !round.is_practice()) else { return };
        let name = "memory-game.json".to_owned();
        match round.sitting.to_save() {
            Ok(save) => {
                self.note_copy();
                self.offer(name, "application/json", String::from_utf8_lossy(&save).into_owned());
            }
            Err(why) => self.say(Message::BadSave(name, why)),
        }
    }

    pub(crate) fn download_history(&mut self, id: PersonId) {
        let name = self.library.person(id).and_then(|person| person.called());
        let file = file_name(&[name.as_deref().unwrap_or("memory-history")], "jsonl");
        self.offer(file, JSON_LINES, self.history_text(id, None));
    }

    /// Their games alone, with one list or all, and under the name that they have now.
    pub(crate) fn history_text(&self, id: PersonId, list: Option<ListId>) -> String {
        let name = self.library.person(id).and_then(|person| person.called());
        let mut text = String::new();
        for entry in self.library.games().of(id, list) {
            text += &String::from_utf8_lossy(renamed(entry, id, name.as_deref()).line());
        }
        text
    }
}

fn renamed(entry: Entry, id: PersonId, name: Option<&str>) -> Entry {
    let outdated =
        entry.participants().find(|player| player.id == Some(id) && player.name.as_deref() != name);
    match outdated {
        Some(player) => {
            entry.clone().with_person(player.seat, id, name.unwrap_or_default()).unwrap_or(entry)
        }
        None => entry,
    }
}

/// Of these parts, each kept short and without what some system forbids in a name.
pub(crate) fn file_name(parts: &[&str], ending: &str) -> String {
    let allowed = |part: &&str| {
        let part = excerpt(&part.replace(['/', '\\', ':', '*', '?', '"', '<', '>', '|'], " "));
        Some(part.trim_matches(['.', ' ', '…']).to_owned()).filter(|part| !part.is_empty())
    };
    let name = parts.iter().filter_map(allowed).collect::<Vec<_>>().join(" - ");
    format!("{}.{ending}", if name.is_empty() { "memory" } else { &name })
}

fn csv_of(list: &List) -> String {
    let [_, _, note] = CSV_HEADER;
    let header = match list.languages() {
        [Some(front), Some(back)] if front != back => [front.name(), back.name(), note],
        _ => CSV_HEADER,
    };
    let has_notes = list.rows().any(|row| !row.note.get().is_empty());
    let columns = if has_notes { 3 } else { 2 };
    let cells = |row: &Row| {
        let [front, back] = row.cards().map(|face| face.label());
        [front, back, row.note.get().clone()]
    };
    let rows = list.rows().filter(|row| !row.is_blank()).map(cells);
    let rows = [header.map(String::from)].into_iter().chain(rows);
    csv_text(rows.map(|row| row[..columns].to_vec()))
}

/// With a byte order mark, without which Excel takes it for another encoding.
pub(crate) fn csv_text(rows: impl IntoIterator<Item = Vec<String>>) -> String {
    let mut writer =
        csv::WriterBuilder::new().terminator(csv::Terminator::CRLF).from_writer(Vec::new());
    for row in rows {
        // Writing to memory cannot fail.
        let _ = writer.write_record(row.into_iter().map(as_text));
    }
    format!("\u{feff}{}", String::from_utf8_lossy(&writer.into_inner().unwrap_or_default()))
}

/// A space in front keeps a spreadsheet from taking a cell for a formula, and is dropped when the
/// list is read again. In some countries a spreadsheet starts a cell after each semicolon too.
fn as_text(cell: String) -> String {
    let spaced = |part: &str| {
        let space = if part.starts_with(['=', '+', '-', '@']) { " " } else { "" };
        format!("{space}{part}")
    };
    cell.split(';').map(spaced).collect::<Vec<_>>().join(";")
}
