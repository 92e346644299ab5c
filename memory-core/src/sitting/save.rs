//! A sitting as JSON, and back. `docs/formats.md` describes the keys.

use std::borrow::Cow;
use std::fmt;
use std::marker::PhantomData;
use std::prelude::rust_2024::*;

use serde::de::{self, Deserializer, SeqAccess, Visitor};
use serde::{Deserialize, Serialize};

use super::sitting::Origin;
use super::{SaveError, Sitting};
use crate::{Rules, Size, Table, text};

const NEWEST_VERSION: u64 = 1;

/// Read first and alone, since a later version may have any other shape.
#[derive(Deserialize)]
#[serde(expecting = "a saved game")]
struct Versioned {
    version: u64,
}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields, expecting = "a saved game")]
struct Save<'a> {
    version: u64,
    table: Cow<'a, Table>,
    #[serde(deserialize_with = "at_most::<_, _, { Rules::MAX_PLAYERS }>")]
    names: Vec<String>,
    #[serde(deserialize_with = "at_most::<_, _, { Size::MAX_PAIRS }>")]
    faces: Vec<[String; 2]>,
}

impl Sitting {
    /// The most bytes that a save may have: 64 MiB.
    pub const MAX_SAVE_BYTES: usize = 64 << 20;

    /// The whole game as one line of JSON. It shows every card to whoever reads it.
    ///
    /// # Errors
    /// If it would be too large to open again.
    pub fn to_save(&self) -> Result<Vec<u8>, SaveError> {
        let (table, names, faces) =
            (Cow::Borrowed(self.table()), self.names().to_vec(), self.faces().to_vec());
        let mut bytes =
            serde_json::to_vec(&Save { version: 1, table, names, faces }).map_err(damaged)?;
        bytes.push(b'\n');
        if bytes.len() > Self::MAX_SAVE_BYTES { Err(SaveError::TooLarge) } else { Ok(bytes) }
    }

    /// Opens a save of this release or an earlier one, by playing it through the rules.
    ///
    /// # Errors
    /// If it is damaged, too large, or from a later release.
    pub fn from_save(bytes: &[u8]) -> Result<Self, SaveError> {
        if bytes.len() > Self::MAX_SAVE_BYTES {
            return Err(SaveError::TooLarge);
        }
        let json = to_text(bytes).ok_or_else(|| damaged("it is not valid UTF-8 or UTF-16 text"))?;
        if json.trim().is_empty() {
            return Err(SaveError::Empty);
        }
        match parse::<Versioned>(&json)?.version {
            0 => return Err(damaged("there is no version 0")),
            1..=NEWEST_VERSION => {}
            newer => return Err(SaveError::Newer(newer)),
        }
        let Save { table, names, faces, .. } = parse(&json)?;
        Self::checked(table.into_owned(), &names, &faces, Origin::Saved).map_err(damaged)
    }
}

/// An editor may have added a byte order mark, or saved as UTF-16.
fn to_text(bytes: &[u8]) -> Option<Cow<'_, str>> {
    let (unit, rest): (fn([u8; 2]) -> u16, _) = match bytes {
        [0xff, 0xfe, rest @ ..] => (u16::from_le_bytes, rest),
        [0xfe, 0xff, rest @ ..] => (u16::from_be_bytes, rest),
        [0xef, 0xbb, 0xbf, rest @ ..] | rest => {
            return std::str::from_utf8(rest).ok().map(Cow::from);
        }
    };
    let units = rest.chunks_exact(2).map(|pair| unit([pair[0], pair[1]]));
    char::decode_utf16(units).collect::<Result<_, _>>().ok().filter(|_| rest.len() % 2 == 0)
}

fn parse<'a, T: Deserialize<'a>>(json: &'a str) -> Result<T, SaveError> {
    serde_json::from_str(json).map_err(|error| match error.is_eof() {
        true => damaged(format!("it is cut short at line {}", error.line())),
        false => damaged(error),
    })
}

/// The cause may quote the file at any length.
fn damaged(cause: impl fmt::Display) -> SaveError {
    SaveError::Damaged(text::harmless(&text::shorten(&cause.to_string(), 300)))
}

/// Gives up on a long list early: millions of empty strings take far more memory than their file.
fn at_most<'de, D, T, const MOST: usize>(deserializer: D) -> Result<Vec<T>, D::Error>
where
    D: Deserializer<'de>,
    T: Deserialize<'de>,
{
    struct List<T>(usize, PhantomData<T>);

    impl<'de, T: Deserialize<'de>> Visitor<'de> for List<T> {
        type Value = Vec<T>;

        fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
            write!(f, "a list of at most {}", self.0)
        }

        fn visit_seq<A: SeqAccess<'de>>(self, mut items: A) -> Result<Vec<T>, A::Error> {
            let mut list = Vec::new();
            while let Some(item) = items.next_element()? {
                list.push(item);
                if list.len() > self.0 {
                    return Err(de::Error::invalid_length(list.len(), &self));
                }
            }
            Ok(list)
        }
    }

    deserializer.deserialize_seq(List(MOST, PhantomData))
}
