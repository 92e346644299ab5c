//! Lists that are typed, pasted or dropped.
//!
//! Their pairs go onto the shelf at once. A correction then replaces the rows of that one reading,
//! and only for as long as nothing else was done to them.

use std::collections::HashSet;
use std::rc::Rc;

use memory_core::progress::ListId;

use crate::files::{self, Content, File, Target};
use crate::ids::RowId;
use crate::library::{Erasable, List, MediaNames, Medium, Presence, Row, Stamp, Stamped};
use crate::message::Message;
use crate::model::Model;
use crate::package::{FaceMaker, Unpacked};
use crate::reader::{Correction, Corrections, Found, Unread};
use crate::say;
use crate::screen::Screen;

/// What is read: the bytes of a file or a text, and of a package its pictures and sounds.
pub(crate) struct ListFile {
    pub bytes: Vec<u8>,
    pub unpacked: Unpacked,
}

impl From<Vec<u8>> for ListFile {
    fn from(bytes: Vec<u8>) -> Self {
        Self { bytes, unpacked: Unpacked::new() }
    }
}

#[derive(Clone)]
pub struct Reading {
    /// `None` for text that was typed or pasted.
    pub file: Option<String>,
    source: Rc<ListFile>,
    pub corrections: Corrections,
    pub outcome: Result<Found, Unread>,
    /// The pictures and sounds that could not come along.
    pub left_out: Option<Message>,
    rows: HashSet<RowId>,
}

impl Reading {
    /// Whether its rows are as it left them, so that reading it another way loses nothing.
    pub fn can_be_corrected(&self, list: Option<&List>) -> bool {
        let rows = list.iter().flat_map(|list| &list.rows);
        rows.filter(|row| self.rows.contains(&row.id)).all(Row::is_untouched)
    }
}

impl Model {
    /// What was last read into this list, or with none, what could not be read into a new one.
    pub fn reading(&self, list: Option<ListId>) -> Option<&Reading> {
        self.readings.get(&list)
    }

    /// Several lines that come into an empty box at once were pasted, and need no button.
    pub(crate) fn type_list(&mut self, list: Option<ListId>, text: String) {
        let is_pasted = self.library.draft(list).trim().is_empty() && text.trim().contains('\n');
        self.library.set_draft(list, text, self.stamp());
        if is_pasted {
            self.add_typed(list);
        }
    }

    pub(crate) fn add_typed(&mut self, list: Option<ListId>) {
        let bytes = self.library.draft(list).as_bytes().to_vec();
        if bytes.trim_ascii().is_empty() {
            return;
        }
        // A frame that forbids downloads hands files out as text, which comes back here.
        let is_taken = if files::is_of_the_page(&bytes) {
            let file =
                File { name: say!(self.locale, "untitled-text"), content: Content::Bytes(bytes) };
            self.open_files(Target::Anywhere, vec![file]);
            true
        } else {
            self.read_into(list, None, bytes.into()).inspect(|&id| self.open_list(id)).is_some()
        };
        if is_taken {
            self.library.set_draft(list, String::new(), self.stamp());
        }
    }

    pub(crate) fn open_list(&mut self, id: ListId) {
        if self.screen != Screen::List(id) {
            self.go(Screen::List(id));
        }
    }

    /// Reads pairs into `list` or a new one, and returns the list that got them.
    pub(crate) fn read_into(
        &mut self,
        list: Option<ListId>,
        file: Option<String>,
        source: ListFile,
    ) -> Option<ListId> {
        let mut corrections = Corrections::default();
        corrections.matches_case = self.matches_case(list);
        let outcome = (self.reader)(&source.bytes, &corrections, &self.locale);
        self.take_reading(
            list,
            Reading {
                file,
                source: Rc::new(source),
                corrections,
                outcome,
                left_out: None,
                rows: HashSet::new(),
            },
        )
    }

    fn matches_case(&self, list: Option<ListId>) -> bool {
        list.and_then(|id| self.library.list(id)).is_some_and(|list| *list.matches_case.get())
    }

    fn take_reading(&mut self, list: Option<ListId>, mut reading: Reading) -> Option<ListId> {
        let Ok(found) = &reading.outcome else {
            self.readings.insert(list, reading);
            return None;
        };
        let others =
            list.and_then(|id| self.library.on_shelf(id)).into_iter().flat_map(|list| &list.rows);
        let names =
            MediaNames::of(others.filter(|row| !reading.rows.contains(&row.id)), Medium::Picture);
        let (rows, left_out) = self.make_rows(found, &reading.source.unpacked, names);
        reading.left_out = left_out;
        let ids: Vec<RowId> = rows.iter().map(|row| row.id).collect();

        self.readings.remove(&list);
        let id = match list.filter(|&id| self.library.on_shelf(id).is_some()) {
            Some(id) => id,
            None => self.add_own_list(reading.file.as_deref().map_or("", files::stem), Vec::new()),
        };
        let id = self.edit(id, |list, now| {
            replace_rows(list, &reading.rows, rows, found, now);
            if reading.corrections.matches_case {
                list.matches_case.set(true, now);
            }
        })?;
        self.editor.show_added(&ids);
        reading.rows = ids.into_iter().collect();
        self.readings.insert(Some(id), reading);
        Some(id)
    }

    /// With what to say of pictures and sounds that cannot come along.
    fn make_rows(
        &mut self,
        found: &Found,
        unpacked: &Unpacked,
        names: MediaNames,
    ) -> (Vec<Row>, Option<Message>) {
        let mut maker = FaceMaker::new(unpacked, names);
        let mut rows = Vec::new();
        for pair in &found.pairs {
            let [front, back] = &pair.faces;
            let faces = [(front, back), (back, front)]
                .map(|(face, other)| maker.make(face, &other.text, &mut self.library));
            let mut row = Row::new(RowId(self.random()), faces);
            row.note = Stamped::new(pair.note.clone());
            rows.push(row);
        }

        let [pictures, sounds] =
            [Medium::Picture, Medium::Sound].map(|medium| maker.left_out(medium));
        (rows, (pictures + sounds > 0).then_some(Message::MediaLeftOut { pictures, sounds }))
    }

    /// The rows stay as they are.
    pub(crate) fn word_readings_anew(&mut self) {
        for reading in self.readings.values_mut() {
            reading.outcome =
                (self.reader)(&reading.source.bytes, &reading.corrections, &self.locale);
        }
    }

    pub(crate) fn correct(&mut self, list: Option<ListId>, correction: Correction) {
        let Some(mut reading) = self.readings.remove(&list) else { return };
        if !reading.can_be_corrected(list.and_then(|id| self.library.list(id))) {
            self.readings.insert(list, reading);
            return;
        }

        reading.corrections.matches_case = self.matches_case(list);
        reading.corrections.apply(correction);
        reading.outcome = (self.reader)(&reading.source.bytes, &reading.corrections, &self.locale);
        let was_typed =
            reading.file.is_none() && reading.source.bytes == self.library.draft(list).as_bytes();
        if let Some(id) = self.take_reading(list, reading) {
            self.open_list(id);
            if was_typed {
                self.library.set_draft(list, String::new(), self.stamp());
            }
        }
    }
}

/// Adds `rows` in place of the `earlier` ones of the same reading.
fn replace_rows(
    list: &mut List,
    earlier: &HashSet<RowId>,
    rows: Vec<Row>,
    found: &Found,
    now: Stamp,
) {
    for row in list.rows.iter_mut().filter(|row| earlier.contains(&row.id)) {
        row.set_presence(Presence::Erased, now);
    }
    let is_all_of_it = list.rows().all(Row::is_blank);
    for (side, language) in list.languages.iter_mut().zip(&found.languages) {
        if language.is_some() && (is_all_of_it || side.get().is_none()) {
            side.set(language.clone(), now);
        }
    }
    list.rows.extend(rows);
}
