//! Writing a save so that neither a crash nor a second program can destroy one.

use std::fs::{self, File};
use std::io::{self, ErrorKind, Write};
use std::path::{Path, PathBuf};

use tempfile::NamedTempFile;

use super::format;
use crate::files;
use crate::sitting::Sitting;

const MOST_MIB: u64 = 64;

/// Reads a saved game, to look at only.
pub fn load(path: &Path) -> io::Result<Sitting> {
    format::decode(&files::read(path, MOST_MIB)?).map_err(io::Error::other)
}

/// The file that a game is kept in.
pub struct SaveFile {
    /// As the user gave it.
    path: PathBuf,
    /// What this game last read there or wrote there.
    bytes: Vec<u8>,
    /// How many flips that holds. Nothing else about a game changes.
    flips: usize,
}

impl SaveFile {
    /// Saves to a file that does not exist yet.
    pub fn create(path: &Path, sitting: &Sitting) -> io::Result<Self> {
        let bytes = encode(sitting)?;
        write_new(path, &bytes)?;
        Ok(Self { path: path.to_owned(), bytes, flips: flips(sitting) })
    }

    /// Reads a saved game, to go on saving there.
    pub fn open(path: &Path) -> io::Result<(Self, Sitting)> {
        if !fs::metadata(path)?.is_file() {
            return Err(io::Error::other("it is not a regular file, so no game can be kept in it"));
        }
        let bytes = files::read(path, MOST_MIB)?;
        let sitting = format::decode(&bytes).map_err(io::Error::other)?;
        Ok((Self { path: path.to_owned(), bytes, flips: flips(&sitting) }, sitting))
    }

    pub fn path(&self) -> &Path {
        &self.path
    }

    pub fn is_at(&self, path: &Path) -> bool {
        path == self.path
            || path.canonicalize().is_ok_and(|path| self.path.canonicalize().ok() == Some(path))
    }

    /// Brings the file up to date, if it is behind or gone. On an error it stays as it was.
    pub fn update(&mut self, sitting: &Sitting) -> io::Result<()> {
        if self.flips == flips(sitting) && self.path.exists() {
            return Ok(());
        }
        self.write(sitting)
    }

    /// Saves even if no flip is new, and so finds out whether the file is still this game's.
    pub fn write(&mut self, sitting: &Sitting) -> io::Result<()> {
        let bytes = encode(sitting)?;
        // Through a link, the file itself is replaced and the link stays.
        match self.path.canonicalize() {
            Ok(file) => replace(&file, &self.bytes, &bytes)?,
            Err(_) => write_new(&self.path, &bytes)?,
        }
        (self.bytes, self.flips) = (bytes, flips(sitting));
        Ok(())
    }
}

fn flips(sitting: &Sitting) -> usize {
    sitting.table.record().flips().len()
}

/// Never a save too large to be read again.
fn encode(sitting: &Sitting) -> io::Result<Vec<u8>> {
    let bytes = format::encode(sitting)?;
    files::check_size(&bytes, MOST_MIB)?;
    Ok(bytes)
}

fn write_new(path: &Path, bytes: &[u8]) -> io::Result<()> {
    if path.is_dir() {
        return Err(io::Error::other("it is a folder"));
    }
    let exists =
        || io::Error::other("it exists already (memory-cli resume FILE goes on with a saved game)");
    if path.symlink_metadata().is_ok() {
        return Err(exists());
    }
    match stage(path, bytes)?.persist_noclobber(path) {
        Ok(_) => sync_folder(path),
        Err(failed) if failed.error.kind() == ErrorKind::AlreadyExists => return Err(exists()),
        Err(failed) => return Err(failed.error),
    }
    Ok(())
}

/// Puts `new` in the place of a file that still holds `old`.
fn replace(path: &Path, old: &[u8], new: &[u8]) -> io::Result<()> {
    let changed = || io::Error::other("another program has changed it");
    let metadata = fs::metadata(path)?;
    if !metadata.is_file() || metadata.len() != old.len() as u64 {
        return Err(changed());
    }
    if metadata.permissions().readonly() {
        return Err(io::Error::other("it is read-only"));
    }
    let staged = stage(path, new)?;
    staged.as_file().set_permissions(metadata.permissions())?;

    // Of two programs that race, the second finds the file locked, or after the rename changed.
    let _lock = lock(path)?;
    if files::read(path, MOST_MIB)? != old {
        return Err(changed());
    }
    staged.persist(path).map_err(|failed| failed.error)?;
    sync_folder(path);
    Ok(())
}

/// A temporary file beside `path` whose `bytes` are on the disk.
fn stage(path: &Path, bytes: &[u8]) -> io::Result<NamedTempFile> {
    if !folder(path).is_dir() {
        return Err(io::Error::other("its folder does not exist"));
    }
    // Opened here, so that it gets the usual permissions and errors do not name it.
    let mut staged = tempfile::Builder::new()
        .prefix(".memory-")
        .make_in(folder(path), |path| File::create_new(path))?;
    staged.as_file_mut().write_all(bytes)?;
    staged.as_file().sync_all()?;
    Ok(staged)
}

fn folder(path: &Path) -> &Path {
    path.parent().filter(|folder| !folder.as_os_str().is_empty()).unwrap_or(Path::new("."))
}

/// Makes the rename survive a power cut, on systems that can sync a folder.
fn sync_folder(path: &Path) {
    let _ = File::open(folder(path)).and_then(|folder| folder.sync_all());
}

/// Holds an advisory lock until dropped, where the system has such locks.
#[cfg(unix)]
fn lock(path: &Path) -> io::Result<File> {
    let file = File::open(path)?;
    match rustix::fs::flock(&file, rustix::fs::FlockOperation::NonBlockingLockExclusive) {
        Err(rustix::io::Errno::WOULDBLOCK) => {
            Err(io::Error::other("another program is writing it"))
        }
        _ => Ok(file),
    }
}

#[cfg(not(unix))]
fn lock(_: &Path) -> io::Result<Option<File>> {
    Ok(None)
}
