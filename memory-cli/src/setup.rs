//! From the flags to a new game.

use std::hash::{BuildHasher, RandomState};
use std::path::Path;

use memory_core::rand::SeedableRng;
use memory_core::rand_chacha::ChaCha8Rng;
use memory_core::{AnyBoard, DynBoard, Seat, Size, Table, pick_pairs};

use crate::args::GameFlags;
use crate::deck;
use crate::faces::Faces;
use crate::failure::Failure;
use crate::players::Players;
use crate::sitting::Sitting;
use crate::text;

/// Of each kind of notice about a deck, the first board shows this many.
const NOTICES_IN_PLAY: usize = 3;

/// What the player is told with the first board.
#[derive(Default)]
pub struct Welcome {
    /// How to get this deal again, where a seed had a part in it.
    pub seed: Option<String>,
    pub notices: Vec<String>,
}

pub fn new_game(flags: GameFlags) -> Result<(Sitting, Welcome), Failure> {
    let seed = flags.seed.unwrap_or_else(fresh_seed);
    let Players { seats, names } = match flags.vs {
        Some(level) => Players::versus(level),
        None => flags.players.clone().unwrap_or_else(|| Players::people(1)),
    };
    let rules = Table::rules_for(&seats)
        .and_then(|rules| {
            flags.stall_limit.map_or(Ok(rules), |limit| rules.with_stall_limit(limit))
        })
        .map_err(Failure::flags)?;

    let mut welcome = Welcome::default();
    let asked = size_asked(&flags)?;
    let (size, faces) = match &flags.deck {
        Some(path) => from_deck(path, &flags, asked, seed, &mut welcome.notices)?,
        None => {
            let size = asked.unwrap_or(Size::CLASSIC);
            (size, Faces::from_set(flags.faces, size.pairs()).map_err(Failure::Flags)?)
        }
    };

    if flags.layout.is_none()
        || flags.deck.is_some()
        || seats.iter().any(|&seat| seat != Seat::Person)
    {
        welcome.seed = Some(format!("To play this deal again, add --seed {seed}"));
    }
    let board = match (flags.layout, flags.swaps) {
        (Some(board), _) => *board,
        (None, Some(swaps)) => {
            DynBoard::shuffled_by_swaps(size, &mut ChaCha8Rng::seed_from_u64(seed), swaps)
        }
        (None, None) => DynBoard::from_seed(size, seed),
    };
    let table = Table::with_rules(board, rules, &seats, seed).map_err(Failure::flags)?;
    Ok((Sitting { table, names, faces }, welcome))
}

/// From the system's randomness, and short enough to type.
fn fresh_seed() -> u64 {
    RandomState::new().hash_one(()) % 1_000_000_000
}

fn size_asked(flags: &GameFlags) -> Result<Option<Size>, Failure> {
    match (&flags.layout, flags.rows, flags.cols) {
        (Some(board), ..) => Ok(Some(board.size())),
        (None, None, None) => Ok(None),
        (None, rows, cols) => {
            let size = Size::new(
                rows.unwrap_or(Size::CLASSIC.rows()),
                cols.unwrap_or(Size::CLASSIC.cols()),
            );
            size.map(Some).map_err(Failure::flags)
        }
    }
}

fn from_deck(
    path: &Path,
    flags: &GameFlags,
    asked: Option<Size>,
    seed: u64,
    notices: &mut Vec<String>,
) -> Result<(Size, Faces), Failure> {
    let mut deck = deck::load(path, &flags.deck_flags)?;
    *notices = deck.notices.lines(NOTICES_IN_PLAY);
    let (held, name) = (deck.pairs.len(), text::path(path));
    let size = match asked {
        Some(size) if size.pairs() > held => {
            return Err(Failure::Flags(format!(
                "{name} holds {}, but a {size} board needs {}: ask for a smaller board, or for no size\n{}",
                text::count(held, "pair"),
                size.pairs(),
                notices.join("\n"),
            )));
        }
        Some(size) => size,
        None => Size::squarest(held.min(Size::CLASSIC.pairs())).map_err(Failure::flags)?,
    };
    if size.pairs() < held {
        notices.push(format!("Playing with {} of the {held} pairs in {name}.", size.pairs()));
    }
    Ok((size, Faces(pick_pairs(&mut deck.pairs, size.pairs(), seed).to_vec())))
}
