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

/// Takes an advisory lock until `file` is dropped. Returns `false` if another program holds it.
/// Over NFS, the file must be open for writing.
#[cfg(unix)]
pub fn try_lock(file: &File) -> io::Result<bool> {
    is_free(rustix::fs::flock(file, rustix::fs::FlockOperation::NonBlockingLockExclusive))
}

/// Here there are no advisory locks.
#[cfg(not(unix))]
pub fn try_lock(_: &File) -> io::Result<bool> {
    Ok(true)
}

#[cfg(unix)]
fn is_free(locking: rustix::io::Result<()>) -> io::Result<bool> {
    use rustix::io::Errno;

    // Where a file system has no locks, no other program holds one, and games must still be saved.
    let has_no_locks = [Errno::NOLCK, Errno::NOSYS, Errno::NOTSUP, Errno::OPNOTSUPP];
    match locking {
        Ok(()) => Ok(true),
        Err(Errno::WOULDBLOCK) => Ok(false),
        Err(cause) if has_no_locks.contains(&cause) => Ok(true),
        Err(cause) => Err(io::Error::other(format!("it cannot be locked: {cause}"))),
    }
}

#[cfg(all(test, unix))]
mod tests {
    use rustix::io::Errno;

    use super::is_free;

    #[test]
    fn a_lock_that_is_refused_is_not_taken_for_held() {
        assert!(is_free(Err(Errno::BADF)).unwrap_err().to_string().contains("cannot be locked"));
        assert!(!is_free(Err(Errno::WOULDBLOCK)).unwrap());
        assert!(is_free(Err(Errno::NOLCK)).unwrap());
    }
}
