//! Names of files, made safe to print and to paste into a shell.

use std::ffi::OsStr;
use std::path::Path;

use memory_core::sitting::harmless;

pub fn path(path: &Path) -> String {
    harmless(&path.to_string_lossy())
}

/// A path as one word of a command, which cannot be taken for a flag.
pub fn shell_path(path: &Path) -> String {
    let is_like_a_flag = path.as_os_str().as_encoded_bytes().starts_with(b"-");
    shell_word(Path::new(if is_like_a_flag { "." } else { "" }).join(path).as_os_str())
}

/// One word of a command, which a shell passes on as it is.
pub fn shell_word(word: &OsStr) -> String {
    let printable = word.to_str().filter(|word| harmless(word) == *word);
    match printable.and_then(|word| Some((word, shlex::try_quote(word).ok()?))) {
        Some((word, quoted)) if cfg!(windows) && quoted != word => format!("\"{word}\""),
        Some((_, quoted)) => quoted.into_owned(),
        None => format!("$'{}'", word.as_encoded_bytes().escape_ascii()),
    }
}
