//! Reading a file that may be anything, endless too.

use std::fs::File;
use std::io::{self, Read};
use std::path::Path;

/// The bytes of a file of at most `most_mib` MiB.
pub fn read(path: &Path, most_mib: u64) -> io::Result<Vec<u8>> {
    let mut bytes = Vec::new();
    File::open(path)?.take((most_mib << 20) + 1).read_to_end(&mut bytes)?;
    check_size(&bytes, most_mib)?;
    Ok(bytes)
}

pub fn check_size(bytes: &[u8], most_mib: u64) -> io::Result<()> {
    if bytes.len() as u64 > most_mib << 20 {
        return Err(io::Error::other(format!("it is too large: the limit is {most_mib} MiB")));
    }
    Ok(())
}
