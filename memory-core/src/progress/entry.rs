//! One line of a history. `docs/formats.md` describes the keys.

use std::prelude::rust_2024::*;
use std::time::Duration;

use serde::de::IgnoredAny;
use serde::{Deserialize, Serialize};

use super::Moment;
use crate::sitting::{NEWEST_SAVE, Save, Sitting};

const VERSION: u64 = 1;
/// How every line starts, and so a torn one too.
const START: &[u8] = br#"{"version":1,"ended":""#;
/// With its line end.
pub(super) const LONGEST_LINE: usize = 4 << 20;

/// A finished game, as a history keeps it.
#[derive(Clone, Debug)]
pub struct Entry {
    pub(super) game: Finished,
    line: Vec<u8>,
}

#[derive(Clone, Debug)]
pub(super) struct Finished {
    pub sitting: Sitting,
    pub ended: Moment,
    pub took: Option<Duration>,
    pub id: u32,
}

/// Why a game makes no [`Entry`], or bytes no history.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum HistoryError {
    /// The game is not over.
    #[error("the game is not over")]
    Unfinished,
    /// Its line would be over 4 MiB.
    #[error("the game is too long for the history")]
    TooLarge,
    /// No line looks like one of a history.
    #[error("it is not a history of games")]
    NotAHistory,
    /// The reader failed.
    #[error(transparent)]
    Io(#[from] std::io::Error),
}

#[derive(Serialize, Deserialize)]
struct Line<'a> {
    version: u64,
    ended: String,
    took_ms: Option<u64>,
    id: u32,
    save: Save<'a>,
}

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

impl Entry {
    /// The entry of a game that `ended`, and `took` so long if that is known.
    ///
    /// `id` is any random number. It tells apart equal games that end at the same moment.
    ///
    /// # Errors
    /// If the game is not over, or has millions of flips.
    pub fn new(
        sitting: &Sitting,
        ended: Moment,
        took: Option<Duration>,
        id: u32,
    ) -> Result<Self, HistoryError> {
        if !sitting.table().game().is_over() {
            return Err(HistoryError::Unfinished);
        }
        let took_ms = took.and_then(|took| u64::try_from(took.as_millis()).ok());
        let line =
            Line { version: VERSION, ended: ended.to_text(), took_ms, id, save: Save::of(sitting) };
        let mut line = serde_json::to_vec(&line).map_err(std::io::Error::other)?;
        line.push(b'\n');
        if line.len() > LONGEST_LINE {
            return Err(HistoryError::TooLarge);
        }
        let game = Finished {
            sitting: sitting.clone(),
            ended,
            took: took_ms.map(Duration::from_millis),
            id,
        };
        Ok(Self { game, line })
    }

    /// One line of JSON with its line end, to be appended in one write.
    pub fn line(&self) -> &[u8] {
        &self.line
    }
}

pub(super) fn parse(line: &[u8]) -> Result<Finished, Unread> {
    let open = |Line { version, ended, took_ms, id, save }| {
        let sitting = save
            .open()
            .ok()
            .filter(|sitting| version == VERSION && sitting.table().game().is_over())?;
        Some(Finished {
            sitting,
            ended: Moment::from_text(&ended)?,
            took: took_ms.map(Duration::from_millis),
            id,
        })
    };
    serde_json::from_slice(line).ok().and_then(open).ok_or_else(|| {
        match serde_json::from_slice(line) {
            Ok(AnyLine { version, .. }) if version > VERSION => Unread::Newer,
            Ok(AnyLine { save: Some(save), .. }) if save.version > Some(NEWEST_SAVE) => {
                Unread::Newer
            }
            _ => Unread::Damaged,
        }
    })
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
