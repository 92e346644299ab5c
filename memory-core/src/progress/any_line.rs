//! What can be told of a line of a history without reading its game.

use serde::Deserialize;
use serde::de::IgnoredAny;

use super::entry::VERSION;
use crate::sitting::NEWEST_SAVE;

/// How every line starts, and so a torn one too.
const START: &[u8] = br#"{"version":1,"ended":""#;

/// All that a line of any version is sure to have.
#[derive(Deserialize)]
struct AnyLine {
    version: u64,
    ended: Option<IgnoredAny>,
    save: Option<AnySave>,
}

#[derive(Deserialize)]
struct AnySave {
    version: Option<u64>,
}

pub(super) enum Unread {
    Damaged,
    Newer,
}

impl Unread {
    /// Why this line gave no game.
    pub fn of(line: &[u8]) -> Self {
        match serde_json::from_slice(line) {
            Ok(AnyLine { version, .. }) if version > VERSION => Self::Newer,
            Ok(AnyLine { save: Some(save), .. }) if save.version > Some(NEWEST_SAVE) => Self::Newer,
            _ => Self::Damaged,
        }
    }
}

/// Whether a release wrote this line, even if it is torn or of a later version. A save is not one.
pub(super) fn is_ours(line: &[u8]) -> bool {
    let is_any = |line: AnyLine| line.ended.is_some() || line.save.is_some();
    line.starts_with(START) || serde_json::from_slice(line).is_ok_and(is_any)
}

/// Whether these bytes could be all that was written of a first line.
pub(super) fn is_torn_start(bytes: &[u8]) -> bool {
    START.starts_with(bytes.trim_ascii())
}
