//! The names under which things are stored. `docs/formats.md` lists them.

use std::fmt;
use std::str::FromStr;

use memory_core::progress::{ListId, PersonId};

use super::stamped::Stamp;
use crate::ids::{HandInId, JoinId, MediaId, ReportId, RoundId};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Key {
    /// A picture or a sound.
    Media(MediaId),
    List(ListId),
    Person(PersonId),
    Round(RoundId),
    Join(JoinId),
    Report(ReportId),
    /// What is typed for a list, or for a new one, and not yet added.
    Draft(Option<ListId>),
    /// How far an earlier release's storage has been moved.
    Migration,
    /// Whether the sound is off.
    Muted,
    /// Whether voices may send words to a server.
    OnlineVoices,
    /// Whether the cards of a game with no list are spoken.
    SayCards,
    Language,
    Game(GameKey),
    HandIn(HandInKey),
}

/// A finished game's key. These sort by time, in which order a history is quickest to read.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct GameKey {
    pub(crate) time: Stamp,
    pub(crate) id: u64,
    /// The join that brought it.
    pub(crate) join: Option<JoinId>,
}

/// The key of what a report keeps of one file.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct HandInKey {
    pub(crate) report: ReportId,
    pub(crate) id: HandInId,
}

/// The parts of storage. The page starts on the first alone.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Area {
    Records,
    Media,
    Games,
}

impl Key {
    pub fn area(self) -> Area {
        match self {
            Self::Media(_) => Area::Media,
            Self::Game(_) | Self::HandIn(_) => Area::Games,
            _ => Area::Records,
        }
    }
}

impl fmt::Display for Key {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Media(id) => write!(f, "media/{id}"),
            Self::List(id) => write!(f, "list/{id}"),
            Self::Person(id) => write!(f, "person/{id}"),
            Self::Round(id) => write!(f, "round/{id}"),
            Self::Join(id) => write!(f, "join/{id}"),
            Self::Report(id) => write!(f, "report/{id}"),
            Self::HandIn(HandInKey { report, id }) => write!(f, "hand-in/{report}/{id}"),
            Self::Draft(Some(id)) => write!(f, "draft/{id}"),
            Self::Draft(None) => write!(f, "draft"),
            Self::Migration => write!(f, "migration"),
            Self::Muted => write!(f, "muted"),
            Self::OnlineVoices => write!(f, "online-voices"),
            Self::SayCards => write!(f, "say-cards"),
            Self::Language => write!(f, "language"),
            Self::Game(GameKey { time, id, join }) => {
                write!(f, "game/{:015}/{id:016x}", time.0)?;
                join.map_or(Ok(()), |join| write!(f, "/{join}"))
            }
        }
    }
}

/// A key of a later release, or none at all.
#[derive(Debug)]
pub struct UnknownKey;

impl From<std::num::ParseIntError> for UnknownKey {
    fn from(_: std::num::ParseIntError) -> Self {
        Self
    }
}

impl FromStr for Key {
    type Err = UnknownKey;

    fn from_str(text: &str) -> Result<Self, UnknownKey> {
        Ok(match text.split('/').collect::<Vec<_>>()[..] {
            ["media", id] => Self::Media(id.parse()?),
            ["list", id] => Self::List(id.parse()?),
            ["person", id] => Self::Person(id.parse()?),
            ["round", id] => Self::Round(id.parse()?),
            ["join", id] => Self::Join(id.parse()?),
            ["report", id] => Self::Report(id.parse()?),
            ["hand-in", report, id] => {
                Self::HandIn(HandInKey { report: report.parse()?, id: id.parse()? })
            }
            ["draft", id] => Self::Draft(Some(id.parse()?)),
            ["draft"] => Self::Draft(None),
            ["migration"] => Self::Migration,
            ["muted"] => Self::Muted,
            ["online-voices"] => Self::OnlineVoices,
            ["say-cards"] => Self::SayCards,
            ["language"] => Self::Language,
            ["game", time, id, ref join @ ..] if join.len() < 2 => Self::Game(GameKey {
                time: Stamp(time.parse()?),
                id: u64::from_str_radix(id, 16)?,
                join: join.first().map(|join| join.parse()).transpose()?,
            }),
            _ => return Err(UnknownKey),
        })
    }
}
