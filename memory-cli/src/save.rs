//! Writing a save so that neither a crash nor a second program can destroy one.

use std::fs::{self, File, Metadata};
use std::io::{self, ErrorKind, Write};
#[cfg(unix)]
use std::os::unix::fs::{MetadataExt, OpenOptionsExt, PermissionsExt, fchown};
use std::path::{Path, PathBuf};

use memory_core::sitting::Sitting;
use tempfile::NamedTempFile;

use crate::files;

/// Reads a saved game, to look at only.
pub fn load(path: &Path) -> io::Result<Sitting> {
    Sitting::from_save(&files::read(path, Sitting::MAX_SAVE_BYTES)?).map_err(io::Error::other)
}

/// The file that a game is kept in.
pub struct SaveFile {
    /// As the user gave it.
    path: PathBuf,
    /// What this game last read there or wrote there, and the game in it.
    bytes: Vec<u8>,
    saved: Sitting,
}

impl SaveFile {
    /// Saves to a file that does not exist yet.
    pub fn create(path: &Path, sitting: &Sitting) -> io::Result<Self> {
        let bytes = sitting.to_save().map_err(io::Error::other)?;
        write_new(path, &bytes)?;
        Ok(Self { path: path.to_owned(), bytes, saved: sitting.clone() })
    }

    /// Reads a saved game, to go on saving there.
    pub fn open(path: &Path) -> io::Result<(Self, Sitting)> {
        if !fs::metadata(path)?.is_file() {
            return Err(io::Error::other("it is not a regular file, so no game can be kept in it"));
        }
        let bytes = files::read(path, Sitting::MAX_SAVE_BYTES)?;
        let sitting = Sitting::from_save(&bytes).map_err(io::Error::other)?;
        Ok((Self { path: path.to_owned(), bytes, saved: sitting.clone() }, sitting))
    }

    pub fn path(&self) -> &Path {
        &self.path
    }

    pub fn is_at(&self, path: &Path) -> bool {
        path == self.path
            || path.canonicalize().is_ok_and(|path| self.path.canonicalize().ok() == Some(path))
    }

    /// Makes sure that the file holds this game, even if no flip is new. On an error it stays as
    /// it was.
    pub fn update(&mut self, sitting: &Sitting) -> io::Result<()> {
        // Through a link, the file itself is replaced and the link stays.
        let file = self.path.canonicalize();
        if let (Ok(file), true) = (&file, self.saved == *sitting) {
            return check(file, &self.bytes);
        }
        let bytes = sitting.to_save().map_err(io::Error::other)?;
        match file {
            Ok(file) => replace(&file, &self.bytes, &bytes)?,
            Err(_) => write_new(&self.path, &bytes)?,
        }
        self.bytes = bytes;
        self.saved = sitting.clone();
        Ok(())
    }
}

fn check(path: &Path, expected: &[u8]) -> io::Result<()> {
    if fs::metadata(path)?.is_file() && files::read(path, expected.len())? == expected {
        return Ok(());
    }
    Err(io::Error::other("another program has changed it"))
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
    match stage(path, bytes, None)?.persist_noclobber(path) {
        Ok(_) => sync_folder(path),
        Err(failed) if failed.error.kind() == ErrorKind::AlreadyExists => return Err(exists()),
        Err(failed) => return Err(failed.error),
    }
    Ok(())
}

/// Puts `new` in the place of a file that still holds `old`.
fn replace(path: &Path, old: &[u8], new: &[u8]) -> io::Result<()> {
    check(path, old)?;
    let metadata = fs::metadata(path)?;
    if metadata.permissions().readonly() {
        return Err(io::Error::other("it is read-only"));
    }
    let staged = stage(path, new, Some(&metadata))?;

    // Of two programs that race, the second finds the file locked, or after the rename changed.
    // Windows replaces no file that is open, so there the check stands alone.
    let _lock = cfg!(unix).then(|| lock(path)).transpose()?;
    check(path, old)?;
    staged.persist(path).map_err(|failed| failed.error)?;
    sync_folder(path);
    Ok(())
}

fn lock(path: &Path) -> io::Result<File> {
    let file = File::options().write(true).open(path)?;
    if !files::try_lock(&file)? {
        return Err(io::Error::other("another program is writing it"));
    }
    Ok(file)
}

/// A temporary file beside `path` whose `bytes` are on the disk. Nobody can read it who cannot read
/// the file that it is `like`.
#[cfg_attr(not(unix), expect(unused_variables, reason = "there the folder decides who can read"))]
fn stage(path: &Path, bytes: &[u8], like: Option<&Metadata>) -> io::Result<NamedTempFile> {
    if !folder(path).is_dir() {
        return Err(io::Error::other("its folder does not exist"));
    }
    // Opened here, so that a new save gets the usual permissions and errors do not name it.
    let mut options = File::options();
    options.write(true).create_new(true);
    #[cfg(unix)]
    options.mode(if like.is_some() { 0o600 } else { 0o666 });
    let mut staged = tempfile::Builder::new()
        .prefix(".memory-")
        .make_in(folder(path), |path| options.open(path))?;
    #[cfg(unix)]
    if let Some(like) = like {
        // Only root can keep the owner. If the group cannot be kept, ours must not get its rights.
        let _ = fchown(staged.as_file(), Some(like.uid()), None);
        let kept = fchown(staged.as_file(), None, Some(like.gid())).map_or(!0o070, |()| !0);
        staged.as_file().set_permissions(PermissionsExt::from_mode(like.mode() & kept))?;
    }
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
