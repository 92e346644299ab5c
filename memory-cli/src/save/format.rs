//! A sitting as JSON, and back.

use std::borrow::Cow;
use std::fmt;
use std::io;
use std::marker::PhantomData;

use encoding_rs::{Encoding, UTF_8};
use memory_core::{Rules, Size, Table};
use serde::de::{self, Deserializer, SeqAccess, Visitor};
use serde::{Deserialize, Serialize};

use crate::faces::Faces;
use crate::sitting::Sitting;
use crate::text;

const VERSION: u64 = 1;

/// Read first and alone, since a later version may have any other shape.
#[derive(Deserialize)]
#[serde(expecting = "a saved game")]
struct Versioned {
    version: u64,
}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields, expecting = "a saved game")]
struct Version1<'a> {
    version: u64,
    table: Cow<'a, Table>,
    #[serde(deserialize_with = "at_most::<_, _, { Rules::MAX_PLAYERS }>")]
    names: Vec<String>,
    #[serde(deserialize_with = "at_most::<_, _, { Size::MAX_PAIRS }>")]
    faces: Vec<[String; 2]>,
}

pub fn encode(sitting: &Sitting) -> io::Result<Vec<u8>> {
    let (table, names, faces) =
        (Cow::Borrowed(&sitting.table), sitting.names.clone(), sitting.faces.0.clone());
    let mut bytes = serde_json::to_vec(&Version1 { version: VERSION, table, names, faces })?;
    bytes.push(b'\n');
    Ok(bytes)
}

/// The error is the cause, in words.
pub fn decode(bytes: &[u8]) -> Result<Sitting, String> {
    // An editor may have added a byte order mark, or saved as UTF-16.
    let (encoding, mark) = Encoding::for_bom(bytes).unwrap_or((UTF_8, 0));
    let json = encoding
        .decode_without_bom_handling_and_without_replacement(&bytes[mark..])
        .ok_or_else(|| damaged(format!("it is not valid {} text", encoding.name())))?;
    if json.trim().is_empty() {
        return Err("the file is empty".to_owned());
    }
    match parse::<Versioned>(&json)?.version {
        VERSION => check(parse(&json)?).map_err(damaged),
        0 => Err(damaged("there is no version 0")),
        newer => Err(format!(
            "it was saved by a newer memory-cli, as version {newer}; this one reads version {VERSION}"
        )),
    }
}

fn parse<'a, T: Deserialize<'a>>(json: &'a str) -> Result<T, String> {
    serde_json::from_str(json).map_err(|error| match error.is_eof() {
        true => damaged(format!("it is cut short at line {}", error.line())),
        // The message may quote the file at any length.
        false => damaged(text::harmless(&text::shorten(&error.to_string(), 300))),
    })
}

fn damaged(cause: impl fmt::Display) -> String {
    format!("not a saved game, or a damaged one: {cause}")
}

fn check(saved: Version1<'_>) -> Result<Sitting, String> {
    let table = saved.table.into_owned();
    let names: Vec<String> = saved.names.iter().map(|name| text::tidy(name)).collect();
    let faces: Vec<[String; 2]> =
        saved.faces.iter().map(|pair| pair.each_ref().map(|face| text::tidy(face))).collect();
    let (players, pairs) = (table.seats().len(), table.view().size().pairs());
    let is_shared = |(index, pair): (usize, &[String; 2])| {
        faces[..index].iter().flatten().any(|face| pair.contains(face))
    };
    if names.len() != players {
        Err(format!(
            "it has {} for {}",
            text::count(names.len(), "name"),
            text::count(players, "player")
        ))
    } else if faces.len() != pairs {
        Err(format!(
            "it has faces for {}, but a board of {pairs}",
            text::count(faces.len(), "pair")
        ))
    } else if names.iter().chain(faces.iter().flatten()).any(String::is_empty) {
        Err("a name or a face is empty".to_owned())
    } else if faces.iter().enumerate().any(is_shared) {
        Err("two pairs share a face".to_owned())
    } else {
        Ok(Sitting { table, names, faces: Faces(faces) })
    }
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

#[cfg(test)]
mod tests {
    use memory_core::{DynBoard, Level, Seat};
    use proptest::prelude::*;

    use super::*;
    use crate::faces::FaceSet;

    const SAVED: &[u8] = include_bytes!("../../tests/data/version-1.json");

    #[test]
    fn every_truncation_is_refused() {
        let whole = SAVED.trim_ascii_end();
        assert!(decode(whole).is_ok());
        assert!((0..whole.len()).all(|length| decode(&whole[..length]).is_err()));
    }

    proptest! {
        #![proptest_config(crate::seeded(2_000))]

        #[test]
        fn any_edit_is_refused_or_gives_a_game_that_plays_and_saves(
            edits in prop::collection::vec((0..SAVED.len() - 8, 0..3_usize, prop_oneof!["[0-9]", "[]\\[{}\",:a-z\x1bä-]{0,2}"]), 1..3),
        ) {
            let mut bytes = SAVED.to_vec();
            for (at, removed, inserted) in edits {
                bytes.splice(at..at + removed, inserted.bytes());
            }
            match decode(&bytes) {
                Ok(sitting) => {
                    prop_assert_eq!(sitting.table.hint().is_none(), sitting.table.game().is_over());
                    prop_assert!(!crate::words::Words::new(&sitting, Default::default()).review().is_empty());
                    prop_assert_eq!(decode(&encode(&sitting)?), Ok(sitting));
                }
                Err(cause) => prop_assert!(!cause.is_empty() && !cause.contains(char::is_control)),
            }
        }
    }

    proptest! {
        #![proptest_config(crate::seeded(16))]

        #[test]
        fn a_sitting_comes_back_whole_at_every_point_of_a_game(
            levels in prop::collection::vec(prop::sample::select(Level::ALL), 1..4), name in "\\PC{0,9}", seed: u64,
        ) {
            let seats: Vec<Seat> = levels.into_iter().map(Seat::Bot).collect();
            let mut sitting = Sitting {
                table: Table::new(DynBoard::from_seed(Size::new(3, 4)?, seed), &seats, seed)?,
                names: vec![text::tidy(&format!("A{name}")); seats.len()],
                faces: Faces::from_set(FaceSet::Animals, 6).unwrap(),
            };
            while sitting.table.play_bot().is_some() {
                prop_assert_eq!(&decode(&encode(&sitting)?).unwrap(), &sitting);
                sitting.table.conceal();
            }
        }
    }
}
