use std::prelude::rust_2024::*;

use serde::{Deserialize, Serialize};

use super::shown::{self, Shown};
use super::sitting::{Origin, checked_faces, checked_names};
use super::{Drawing, Sitting, SittingError, Words};
use crate::{Card, Flip, Next, Seat, Snapshot, TableError, Twin, View};

/// A [`Sitting`] for a client: a snapshot with the names and the faces. It draws and words the game
/// as the sitting does, and holds no card that may not be seen.
///
/// It does hold the faces of all the pairs, though not where they lie. If the seed chose them, they are
/// enough to search a small range of seeds, so where cheating matters, use 64 random bits.
///
/// Loading checks it, and makes its names and faces safe to show.
///
/// ```
/// use memory_core::Pos;
/// use memory_core::sitting::{Scene, Setup};
///
/// let mut sitting = Setup::new(7).with_players("Ann,Bo".parse()?).start()?;
/// sitting.flip_as(0, Pos { col: 0, row: 0 })?;
/// let sent = serde_json::to_string(&sitting.scene())?;
///
/// let scene: Scene = serde_json::from_str(&sent)?;
/// let flip = scene.last_flip().unwrap();
/// assert_eq!(scene.words().flip(flip, None), ["Ann turns up 3 at (1, 1)."]);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "Parts", into = "Parts")]
pub struct Scene(Parts);

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(expecting = "the scene of a game")]
struct Parts {
    view: Box<Snapshot>,
    seats: Vec<Seat>,
    names: Vec<String>,
    faces: Vec<[String; 2]>,
    last_flip: Option<Flip>,
    last_flipper: Option<usize>,
    has_hints: bool,
}

impl From<Scene> for Parts {
    fn from(scene: Scene) -> Self {
        scene.0
    }
}

impl TryFrom<Parts> for Scene {
    type Error = SittingError;

    fn try_from(parts: Parts) -> Result<Self, SittingError> {
        let view = parts.view.view();
        let players = view.players();
        if parts.seats.len() != players {
            return Err(TableError::SeatCount { players, seats: parts.seats.len() }.into());
        }
        let names = checked_names(&parts.names, players, Origin::Saved)?;
        let faces = checked_faces(&parts.faces, view.size().pairs(), Origin::Saved)?;
        let last_flip = parts.last_flip.filter(|&flip| shows(view, flip));
        Ok(Self(Parts { names, faces, last_flip, ..parts }))
    }
}

/// Whether the cards of a flip still lie face up.
fn shows(view: View<'_>, flip: Flip) -> bool {
    match flip {
        Flip::First { pos, card } => view.card(pos) == Some(card),
        Flip::Match { positions, cards } | Flip::Miss { positions, cards } => {
            positions.map(|pos| view.card(pos)) == cards.map(Some)
        }
    }
}

impl Sitting {
    /// What a client may know of it now.
    pub fn scene(&self) -> Scene {
        let shown = self.shown();
        Scene(Parts {
            view: Box::new(shown.view.snapshot()),
            seats: shown.seats.to_vec(),
            names: shown.names.to_vec(),
            faces: shown.faces.to_vec(),
            last_flip: shown.last_flip.filter(|&flip| shows(shown.view, flip)),
            last_flipper: shown.last_flipper,
            has_hints: shown.has_hints,
        })
    }
}

impl Scene {
    /// The game. Once it is over, every card is [`visible`](View::visible).
    pub fn view(&self) -> View<'_> {
        self.0.view.view()
    }

    /// Who plays, in order of turn.
    pub fn seats(&self) -> &[Seat] {
        &self.0.seats
    }

    /// A name for each seat.
    pub fn names(&self) -> &[String] {
        &self.0.names
    }

    /// See [`Sitting::face`].
    pub fn face(&self, card: Card) -> &str {
        shown::face(&self.0.faces, card)
    }

    /// See [`Sitting::side`].
    pub fn side(&self, card: Card) -> Option<Twin> {
        self.shown().side(card)
    }

    /// What the game waits for; see [`Sitting::next`].
    pub fn next(&self) -> Next {
        self.shown().next()
    }

    /// The latest flip, for as long as its cards lie face up.
    pub fn last_flip(&self) -> Option<Flip> {
        self.0.last_flip
    }

    /// See [`Sitting::words`].
    pub fn words(&self) -> Words<'_> {
        Words::new(self.shown())
    }

    /// See [`Sitting::drawing`].
    pub fn drawing(&self, room: Option<(usize, usize)>) -> Drawing<'_> {
        self.shown().drawing(room)
    }

    fn shown(&self) -> Shown<'_> {
        Shown {
            view: self.view(),
            seats: &self.0.seats,
            names: &self.0.names,
            faces: &self.0.faces,
            last_flip: self.0.last_flip,
            last_flipper: self.0.last_flipper,
            has_hints: self.0.has_hints,
        }
    }
}
