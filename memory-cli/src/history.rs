//! The history's file: where it lies, reading it, and adding to it without ever losing a line.

use std::fs::{self, File};
use std::io::{self, BufReader, ErrorKind, Read, Seek, SeekFrom, Write};
use std::path::{Path, PathBuf};
use std::time::Duration;
use std::{env, thread};

use etcetera::BaseStrategy;
use memory_core::progress::{Entry, History, HistoryError};
use memory_core::sitting::Sitting;

use crate::args::PlayFlags;
use crate::screen::Sentence;
use crate::{files, text};

/// So much of each end of a file tells whether it is a history.
const END: u64 = 64 << 10;

pub fn usual_path() -> Option<PathBuf> {
    let folder = || Some(etcetera::base_strategy::choose_native_strategy().ok()?.data_dir());
    let named = env::var_os("MEMORY_HISTORY").filter(|path| !path.is_empty());
    named.map(PathBuf::from).or_else(|| Some(folder()?.join("memory-cli").join("history.jsonl")))
}

/// Whose file it is, among several: as much of the end of its path as tells it from the others.
/// A name that all the files have, such as `history`, tells nothing.
pub fn owner(path: &Path, all: &[PathBuf]) -> Option<String> {
    let others = || all.iter().filter(|&other| other != path);
    let keeps_extension = others().any(|other| other.with_extension("") == path.with_extension(""));
    let own = from_the_end(path, keeps_extension);
    let others: Vec<Vec<String>> =
        others().map(|other| from_the_end(other, keeps_extension)).collect();
    let shared =
        others.iter().map(|other| own.iter().zip(other).take_while(|(a, b)| a == b).count());
    // One file under two spellings of its path tells nothing.
    let shared = shared.filter(|&parts| parts < own.len());
    let end = shared.clone().max()? + 1;
    let start = shared.min()?;
    let parts: Vec<&str> = own[start..end].iter().rev().map(String::as_str).collect();
    Some(parts.join("/"))
}

/// The file's name, and then its folders.
fn from_the_end(path: &Path, keeps_extension: bool) -> Vec<String> {
    let mut path = std::path::absolute(path).unwrap_or_else(|_| path.to_owned());
    if !keeps_extension {
        path.set_extension("");
    }
    path.iter().rev().map(|part| part.to_string_lossy().into_owned()).collect()
}

/// Adds the games in a file, and returns the notices about it.
pub fn read(
    history: &mut History,
    path: &Path,
    owner: Option<&str>,
) -> Result<Vec<String>, HistoryError> {
    if !fs::metadata(path)?.is_file() {
        return Err(HistoryError::NotAHistory);
    }
    let notices = history.read(BufReader::new(File::open(path)?), owner)?;
    Ok(notices.iter().map(|notice| format!("{}: {notice}", text::path(path))).collect())
}

/// The history of a run. It is read only when something asks for it.
pub struct HistoryFile {
    path: Option<PathBuf>,
    unread: Option<PathBuf>,
    pub is_kept: bool,
    history: History,
    /// What the player has yet to be told.
    notices: Vec<Sentence>,
}

impl HistoryFile {
    /// Unless the flags name a file, games are added to it only if that `is_usual` for them.
    pub fn new(flags: &PlayFlags, is_usual: bool) -> Self {
        let path = flags.history.clone().or_else(usual_path).filter(|_| !flags.no_history);
        let is_kept = !flags.no_history && (is_usual || flags.history.is_some());
        Self {
            unread: path.clone(),
            path,
            is_kept,
            history: History::default(),
            notices: Vec::new(),
        }
    }

    pub fn tell(&mut self, notice: impl Into<Sentence>) {
        self.notices.push(notice.into());
    }

    pub fn take_notices(&mut self) -> Vec<Sentence> {
        std::mem::take(&mut self.notices)
    }

    /// The games of this run, and those in the file once it has been read.
    pub fn games(&self) -> &History {
        &self.history
    }

    /// Reads the file, unless that has been done.
    pub fn read_file(&mut self) {
        let Some(path) = self.unread.take() else { return };
        match read(&mut self.history, &path, None) {
            Ok(notices) => notices.into_iter().take(2).for_each(|notice| self.tell(notice)),
            Err(HistoryError::Io(cause)) if cause.kind() == ErrorKind::NotFound => {}
            Err(cause) => {
                self.tell(format!("Could not read the history {}: {cause}.", text::path(&path)));
            }
        }
    }

    /// Whether the file that games are added to has this one, flip for flip.
    pub fn has_kept(&self, game: &Sitting) -> bool {
        let path = self.path.as_ref().filter(|path| self.is_kept && path.is_file());
        let Some(file) = path.and_then(|path| File::open(path).ok()) else { return false };
        Entry::read_all(BufReader::new(file)).any(|entry| entry.sitting() == game)
    }

    pub fn add(&mut self, entry: Result<Entry, HistoryError>) {
        if let Ok(entry) = &entry {
            self.history.add(entry);
        }
        if !self.is_kept {
            return;
        }
        let no_folder =
            || io::Error::other("there is no data folder, so name a file with --history");
        let append = |entry: Entry| append(self.path.as_ref().ok_or_else(no_folder)?, &entry);
        if let Err(cause) = entry.and_then(append) {
            let path = self.path.as_deref().map(text::path).unwrap_or_default();
            self.tell(format!("Could not add this game to the history {path}: {cause}."));
        }
    }
}

fn append(path: &Path, entry: &Entry) -> Result<(), HistoryError> {
    path.parent().map_or(Ok(()), fs::create_dir_all)?;
    if fs::metadata(path).is_ok_and(|metadata| !metadata.is_file()) {
        return Err(HistoryError::NotAHistory);
    }
    let mut file = File::options().read(true).append(true).create(true).open(path)?;
    // Neither a program that hangs with the lock nor a refusal must cost a game: one appending
    // write is whole anyway.
    for _ in 0..500 {
        let Ok(false) = files::try_lock(&file) else { break };
        thread::sleep(Duration::from_millis(10));
    }
    let ends = ends_of(&file)?;
    if !History::is_one(&ends) {
        return Err(HistoryError::NotAHistory);
    }
    file.write_all(&entry.line_after(&ends))?;
    Ok(file.sync_all()?)
}

fn ends_of(mut file: &File) -> io::Result<Vec<u8>> {
    let mut ends = Vec::new();
    file.take(END).read_to_end(&mut ends)?;
    // An even number, so that UTF-16 stays in step.
    let left_out = file.metadata()?.len().saturating_sub(2 * END).next_multiple_of(2);
    file.seek(SeekFrom::Start(ends.len() as u64 + left_out))?;
    file.take(END).read_to_end(&mut ends)?;
    Ok(ends)
}
