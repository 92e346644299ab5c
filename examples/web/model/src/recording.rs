//! A teacher's own sounds: from the microphone or from a file, onto a face.

use std::rc::Rc;
use std::time::Duration;

use memory_core::Twin;
use memory_core::progress::ListId;

use crate::action::RecordingAction;
use crate::effect::Effect;
use crate::files::{Target, media_name};
use crate::ids::RowId;
use crate::library::{Face, List, MediaNames, Medium, Placed};
use crate::message::Message;
use crate::model::Model;
use crate::say;
use crate::screen::Screen;

/// A recording stops by itself after so long.
pub const LONGEST_RECORDING: Duration = Duration::from_secs(15);

/// The face that is being recorded.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Recording {
    pub list: ListId,
    pub row: RowId,
    pub side: Twin,
    /// Not while the browser is asking for the microphone.
    pub is_listening: bool,
    is_stopped: bool,
}

/// Why nothing was recorded.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Unrecorded {
    /// As on an `http:` address.
    NotOffered,
    Refused,
    NoMicrophone,
    Silent,
}

impl Model {
    pub fn recording(&self) -> Option<Recording> {
        self.recording
    }

    pub(crate) fn start_recording(&mut self, list: ListId, row: RowId, side: Twin) {
        if self.recording.is_none() {
            self.recording =
                Some(Recording { list, row, side, is_listening: false, is_stopped: false });
            self.messages.clear();
            self.effects.extend([Effect::EndSpeech, Effect::Record]);
        }
    }

    pub(crate) fn change_recording(&mut self, action: RecordingAction) {
        let Some(recording) = &mut self.recording else { return };
        match action {
            RecordingAction::Begun => recording.is_listening = true,
            RecordingAction::Stop if recording.is_stopped => {}
            RecordingAction::Stop => {
                recording.is_stopped = true;
                // The browser's question may never be answered.
                self.recording.take_if(|recording| !recording.is_listening);
                self.effects.push(Effect::StopRecording);
            }
            RecordingAction::Ended(outcome) => {
                let Recording { list, row, side, .. } = *recording;
                self.recording = None;
                match outcome {
                    Ok(address) => {
                        if let Some(list) = self.put_sound(list, row, side, "recording", address) {
                            self.say_face(list, row, side);
                        }
                    }
                    Err(why) => self.say(Message::Unrecorded(why)),
                }
            }
        }
    }

    /// The microphone is not to stay on where its Stop is out of sight.
    pub(crate) fn follow_recording(&mut self) {
        let Some(Recording { list, row, .. }) = self.recording else { return };
        let rows = self.library.list(list).map(|list| self.editor.rows(list).0).unwrap_or_default();
        let has_row = rows.iter().any(|(_, shown)| shown.id == row);
        if self.screen != Screen::List(list) || !self.is_visible || !has_row {
            self.change_recording(RecordingAction::Stop);
        }
    }

    /// Returns the list that got it.
    fn put_sound(
        &mut self,
        list: ListId,
        row: RowId,
        side: Twin,
        name: &str,
        address: Rc<str>,
    ) -> Option<ListId> {
        let rows = &self.library.on_shelf(list)?.rows;
        let face = rows.iter().find(|own| own.id == row)?.face(side);
        // A history knows a face that is a sound alone by that sound's name, so a new one takes it over.
        let former =
            face.sound().filter(|_| face.is_sound_alone()).map(|former| former.name.clone());
        let mut names = MediaNames::of(rows, Medium::Sound);
        let id = self.library.add_media(Medium::Sound, address)?;
        let placed = former.map_or_else(|| names.place(id, name), |name| Placed::new(id, name));
        self.edit_row(list, row, |row, now| row.faces[side as usize].sounds.put(placed, now))
    }

    /// The first goes on the face that it was dropped on. Any other goes on the face that has its
    /// name, or else makes a pair with that name. Returns the list that got them.
    pub(crate) fn place_sounds(
        &mut self,
        target: Target,
        files: Vec<(String, Rc<str>)>,
        said: &mut Vec<Message>,
    ) -> Option<ListId> {
        let (list, mut chosen) = match (target, self.screen) {
            (Target::Face(list, row, side), _) => (Some(list), Some((row, side))),
            (Target::List(list), _) | (Target::Anywhere, Screen::List(list)) => (Some(list), None),
            (Target::Anywhere, _) => (None, None),
        };
        let mut list = match list.filter(|&id| self.library.on_shelf(id).is_some()) {
            Some(id) => id,
            None => self.add_own_list(&say!(self.locale, "untitled-sounds"), Vec::new()),
        };

        let count = files.len();
        let mut new_pairs = Vec::new();
        for (file, address) in files {
            let name = media_name(&file);
            let (row, side) = match chosen.take().or(face_called(self.library.list(list)?, &name)) {
                Some(face) => face,
                None => {
                    let mut row = self.blank_row();
                    let id = row.id;
                    row.faces[1] = Face::new(name.clone(), None);
                    list = self.edit(list, |list, _| list.rows.push(row))?;
                    self.editor.show_added(&[id]);
                    new_pairs.push(name.clone());
                    (id, Twin::A)
                }
            };
            list = self.put_sound(list, row, side, &name, address)?;
        }
        if count > 1 || !matches!(target, Target::Face(..)) {
            said.push(Message::SoundsPlaced { sounds: count, new_pairs });
        }
        Some(list)
    }
}

/// A browser calls the second download of a file `dog (1)`.
fn without_copy_number(name: &str) -> &str {
    let parts = name.strip_suffix(')').and_then(|name| name.rsplit_once(" ("));
    parts.filter(|(_, number)| number.parse::<u8>().is_ok()).map_or(name, |(name, _)| name)
}

/// In a pair of a sound and its name, that is the sound's face.
fn face_called(list: &List, name: &str) -> Option<(RowId, Twin)> {
    let name = name.to_lowercase();
    let is_called = |face: &Face| {
        face.words().to_lowercase() == name
            || (face.is_sound_alone()
                && face.sound().is_some_and(|own| own.name.to_lowercase() == name))
    };
    let is_called_but_for_a_number = |face: &Face| {
        face.sound().is_none() && face.words().to_lowercase() == without_copy_number(&name)
    };
    let find = |is_meant: &dyn Fn(&Face) -> bool| {
        let mut faces = list.rows().flat_map(|row| [(row, Twin::A), (row, Twin::B)]);
        faces.find(|&(row, side)| is_meant(row.face(side))).map(|(row, side)| (row.id, side))
    };
    find(&is_called).or_else(|| find(&is_called_but_for_a_number))
}
