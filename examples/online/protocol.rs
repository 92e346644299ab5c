//! One JSON value a line. All that is about the game is a type of the library.

use std::io::{self, BufRead, BufReader, Read, Write};
use std::net::TcpStream;

use memory_core::sitting::Scene;
use memory_core::{Event, Pos, TableError};
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

const LONGEST_LINE: u64 = 1 << 20;

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Request {
    /// For a free seat, under this name.
    Join(String),
    /// For the seat of this token.
    Rejoin(String),
    Flip(Pos),
    Resign,
}

#[derive(Debug, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Reply {
    Seated {
        /// It is not the one asked for if that is taken.
        name: String,
        /// What takes the seat again.
        token: String,
    },
    NoSeat,
    /// The game starts when every seat is taken.
    Waiting,
    /// A flip would end the preview for the other player too.
    Previewing,
    /// What has just happened, and the game after it.
    News {
        events: Vec<Event>,
        scene: Scene,
    },
    Refused(TableError),
}

pub fn send(mut stream: &TcpStream, message: &impl Serialize) -> io::Result<()> {
    stream.write_all(format!("{}\n", serde_json::to_string(message)?).as_bytes())
}

/// The messages that arrive, up to the end or to the first that is not understood.
pub fn receive<T: DeserializeOwned>(stream: TcpStream) -> impl Iterator<Item = T> {
    let mut reader = BufReader::new(stream);
    std::iter::from_fn(move || {
        let mut line = Vec::new();
        reader.by_ref().take(LONGEST_LINE).read_until(b'\n', &mut line).ok()?;
        serde_json::from_slice(&line).ok()
    })
}
