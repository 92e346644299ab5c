//! Reading a file that may be anything, endless too.

use std::fs::File;
use std::io::{self, Read};
use std::path::Path;

/// The bytes of a file, or of a longer one just enough for the library to refuse it.
pub fn read(path: &Path, most: usize) -> io::Result<Vec<u8>> {
    let mut bytes = Vec::new();
    File::open(path)?.take(most as u64 + 1).read_to_end(&mut bytes)?;
    Ok(bytes)
}

/// Takes an advisory lock until `file` is dropped, where the system has such locks. Returns `false`
/// if another program holds it.
pub fn try_lock(file: &File) -> bool {
    #[cfg(unix)]
    use rustix::{fs::FlockOperation::NonBlockingLockExclusive, fs::flock, io::Errno};
    #[cfg(unix)]
    return flock(file, NonBlockingLockExclusive) != Err(Errno::WOULDBLOCK);
    #[cfg(not(unix))]
    return file.metadata().is_ok();
}
