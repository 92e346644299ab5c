//! Files that are chosen or dropped. What each is, its content tells.

use std::rc::Rc;

use memory_core::Twin;
use memory_core::locale::{Locale, Localize};
use memory_core::progress::{Entry, ListId};
use memory_core::sitting::{SaveError, Sitting, excerpt};
use serde::{Deserialize, Serialize};

use crate::backup;
use crate::ids::RowId;
use crate::link;
use crate::message::Message;
use crate::model::Model;
use crate::package::Unpacked;
use crate::packed::Packed;
use crate::reading::ListFile;
use crate::report::{HandedIn, is_handed_in};
use crate::say;
use crate::screen::Screen;
use crate::storage::Task;

#[derive(Clone, Debug)]
pub struct File {
    pub name: String,
    pub content: Content,
}

#[derive(Clone, Debug)]
pub enum Content {
    Bytes(Vec<u8>),
    /// An Anki package, with the pictures and sounds that could be taken from it.
    Package(Vec<u8>, Unpacked),
    /// A `.zip`, with the files in it.
    Zip(Vec<u8>, Vec<File>),
    /// Scaled down, as a `data:` address.
    Picture(Rc<str>),
    /// In a form that every browser plays, as a `data:` address.
    Sound(Rc<str>),
    Unreadable(Unreadable),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Unreadable {
    TooLarge,
    /// A folder, or a file that has gone.
    File,
    Picture,
    /// An iPhone's photo, which only Safari can read.
    Heic,
    Video,
    Sound,
    LongSound,
    /// A `.zip` or a file in one.
    Zip,
    Locked,
    /// It stands for the rest of a `.zip` too.
    TooManyFiles,
}

/// Where the user has said that files go.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Target {
    Anywhere,
    List(ListId),
    Face(ListId, RowId, Twin),
}

impl Localize for Unreadable {
    fn localize(&self, locale: &Locale) -> String {
        match self {
            Self::TooLarge => say!(locale, "why-too-large"),
            Self::File => say!(locale, "why-no-file"),
            Self::Picture => say!(locale, "why-picture"),
            Self::Heic => say!(locale, "why-heic"),
            Self::Video => say!(locale, "why-video"),
            Self::Sound => say!(locale, "why-sound"),
            Self::LongSound => say!(locale, "why-long-sound"),
            Self::Zip => say!(locale, "why-zip"),
            Self::Locked => say!(locale, "why-locked"),
            Self::TooManyFiles => say!(locale, "why-too-many-files"),
        }
    }
}

/// A file's name without its ending.
pub(crate) fn stem(name: &str) -> &str {
    name.rsplit_once('.').map_or(name, |(stem, _)| stem)
}

/// Whether it is a backup, a history or a save.
pub(crate) fn is_of_the_page(bytes: &[u8]) -> bool {
    backup::is_backup(bytes)
        || Entry::read_all(bytes).next().is_some()
        || Sitting::from_save(bytes).is_ok()
}

/// Other JSON may be a list.
fn is_meant_as_a_save(name: &str, bytes: &[u8], why: &SaveError) -> bool {
    let start = String::from_utf8_lossy(&bytes[..bytes.len().min(100)]).replace('\0', "");
    let has_keys = ["\"version\"", "\"table\""].iter().all(|key| start.contains(key));
    has_keys && (name.ends_with(".json") || matches!(why, SaveError::Newer(_)))
}

/// Workbooks and documents are ZIP files too, so here the name tells.
pub fn is_named_zip(name: &str) -> bool {
    name.to_lowercase().ends_with(".zip")
}

/// The files of one drop that has no history, by what they are.
#[derive(Default)]
struct Sorted {
    pictures: Vec<(String, Rc<str>)>,
    sounds: Vec<(String, Rc<str>)>,
    others: Vec<(String, ListFile)>,
    unreadable: Vec<(Unreadable, Vec<String>)>,
}

impl Sorted {
    fn of(files: Vec<File>) -> Self {
        let mut sorted = Self::default();
        for File { name, content } in files {
            match content {
                Content::Bytes(bytes) | Content::Zip(bytes, _) => {
                    sorted.others.push((name, bytes.into()))
                }
                Content::Package(bytes, unpacked) => {
                    sorted.others.push((name, ListFile { bytes, unpacked }))
                }
                Content::Picture(address) => sorted.pictures.push((name, address)),
                Content::Sound(address) => sorted.sounds.push((name, address)),
                Content::Unreadable(why) => {
                    match sorted.unreadable.iter_mut().find(|known| known.0 == why) {
                        Some((_, names)) => names.push(name),
                        None => sorted.unreadable.push((why, vec![name])),
                    }
                }
            }
        }
        sorted
    }
}

impl Model {
    pub(crate) fn open_files(&mut self, target: Target, files: Vec<File>) {
        self.files_being_read = self.files_being_read.saturating_sub(files.len());
        self.messages.clear();
        let is_a_backup = |file: &File| matches!(&file.content, Content::Bytes(bytes) if backup::is_backup(bytes));
        if self.homework().is_some() && !files.iter().all(is_a_backup) {
            return self.say(Message::OnlyBackups);
        }
        let shown = if let Screen::Report(id) = self.screen { Some(id) } else { None };
        if shown.is_some() || files.iter().any(is_handed_in) {
            let mut handed_in = HandedIn::default();
            for file in files {
                handed_in.add(file);
            }
            return self.when_loaded(Task::Report { files: handed_in, shown });
        }

        let Sorted { pictures, sounds, others, unreadable } = Sorted::of(files);
        let mut said: Vec<Message> =
            unreadable.into_iter().map(|(why, names)| Message::Unreadable(why, names)).collect();
        let list = self.open_cards(target, pictures, others, &mut said);
        self.open_sounds(target, list, sounds, &mut said);
        self.messages.append(&mut said);
    }

    /// They follow the other files of their drop into `list`, if those went into one.
    fn open_sounds(
        &mut self,
        target: Target,
        list: Option<ListId>,
        sounds: Vec<(String, Rc<str>)>,
        said: &mut Vec<Message>,
    ) {
        let target = match (target, list) {
            _ if sounds.is_empty() => return,
            (Target::Face(_, row, side), Some(list)) => Target::Face(list, row, side),
            (_, Some(list)) => Target::List(list),
            (_, None) => target,
        };
        if let Some(list) = self.place_sounds(target, sounds, said) {
            self.open_list(list);
        }
    }

    /// Returns the list that got them, if there is just one.
    fn open_cards(
        &mut self,
        target: Target,
        pictures: Vec<(String, Rc<str>)>,
        others: Vec<(String, ListFile)>,
        said: &mut Vec<Message>,
    ) -> Option<ListId> {
        let mut into = match target {
            Target::Anywhere => None,
            Target::List(id) | Target::Face(id, ..) => Some(id),
        };
        let mut lists = Vec::new();
        if !pictures.is_empty() {
            lists.extend(self.place_pictures(target, pictures, said));
        }

        let mut tasks = Vec::new();
        let mut has_failed = false;
        let is_alone = others.len() == 1 && lists.is_empty();
        for (name, source) in others {
            let bytes = &source.bytes;
            // The first addition to a guest has made a copy, which takes the rest.
            into = into.map(|id| lists.last().copied().unwrap_or(id));
            if backup::is_backup(bytes) {
                tasks.push(Task::Restore(source.bytes));
            } else if let Some(handout) = link::handout_in(bytes) {
                match link::deck_of(handout).and_then(Packed::from_deck) {
                    Some(packed) => lists.push(self.welcome(packed)),
                    None => said.push(Message::NoCardsInPage(name)),
                }
            } else {
                match Sitting::from_save(bytes) {
                    Ok(sitting) => {
                        tasks.push(Task::OpenSave { file: name, sitting: Box::new(sitting) })
                    }
                    Err(_) if name.ends_with(".jsonl") => said.push(Message::UnknownLines(name)),
                    Err(why) if is_meant_as_a_save(&name, bytes, &why) => {
                        said.push(Message::BadSave(name, why));
                    }
                    Err(_) => match self.read_into(into, Some(name.clone()), source) {
                        Some(id) => lists.push(id),
                        None if is_alone => has_failed = true,
                        None => said.extend(self.take_failure(into, name)),
                    },
                }
            }
        }

        lists.dedup();
        match lists[..] {
            [] if !has_failed || into.is_some() => {}
            [id] => self.open_list(id),
            _ => self.go(Screen::Shelf),
        }
        for task in tasks {
            self.when_loaded(task);
        }
        lists.pop().filter(|_| lists.is_empty())
    }

    /// One of several files gets a sentence, where a file alone gets the fields to correct it.
    fn take_failure(&mut self, list: Option<ListId>, name: String) -> Option<Message> {
        let why = self.readings.remove(&list)?.outcome.err()?;
        Some(Message::BadList(name, why))
    }
}

pub(crate) fn media_name(file: &str) -> String {
    let name = excerpt(&stem(file).replace('_', " "));
    if name.is_empty() { "something".to_owned() } else { name }
}
