//! From the flags to a new game.

use std::hash::{BuildHasher, RandomState};

use memory_core::deck::Deck;
use memory_core::sitting::{FaceSet, Setup, Sitting};
use memory_core::{Rules, Seat, Sight, Size};

use crate::args::GameFlags;
use crate::failure::Failure;
use crate::{lists, text};

/// What the player is told with the first board.
#[derive(Default)]
pub struct Welcome {
    /// How to get this deal again, where a seed had a part in it.
    pub seed: Option<String>,
    pub notices: Vec<String>,
}

pub fn new_game(flags: &GameFlags) -> Result<(Sitting, Welcome), Failure> {
    let seed = flags.seed.unwrap_or_else(fresh_seed);
    let players = flags.players.clone().unwrap_or_default();
    let like_a_bot =
        |level| format!("\"{level}\" is a person here. For the computer, write bot:{level}");
    let mut notices: Vec<String> = players.named_like_bots().map(like_a_bot).collect();
    let players = flags
        .vs
        .into_iter()
        .try_fold(players, |players, bot| players.versus(bot))
        .map_err(Failure::flags)?;
    let rules = flags
        .stall_limit
        .into_iter()
        .try_fold(Rules::default(), Rules::with_stall_limit)
        .map_err(Failure::flags)?;
    let sight = if flags.preview {
        Sight::Preview
    } else if flags.open {
        Sight::Open
    } else {
        Sight::Hidden
    };
    let rules = rules.with_extra_turn(!flags.no_extra_turn).with_sight(sight);
    let (rows, cols) =
        (flags.rows.unwrap_or(Size::CLASSIC.rows()), flags.cols.unwrap_or(Size::CLASSIC.cols()));
    let size = flags
        .rows
        .or(flags.cols)
        .map(|_| Size::new(rows, cols))
        .transpose()
        .map_err(Failure::flags)?;
    let deck = flags.deck.as_ref().map(|path| lists::load(path, &flags.deck_flags)).transpose()?;
    let list = deck.as_ref().zip(flags.deck.as_deref());
    notices.extend(list.and_then(|(deck, path)| lists::mention(deck, path, &flags.deck_flags)));

    let setup = Setup::new(seed)
        .with_size(size)
        .with_swaps(flags.swaps)
        .with_layout(flags.layout.clone())
        .with_players(players)
        .with_rules(rules)
        .with_faces(flags.faces);
    let setup = deck.iter().map(Deck::pairs).fold(setup, Setup::with_list);
    let sitting =
        setup.start().map_err(|error| Failure::setup(error, flags.deck.as_deref(), &notices))?;
    if let Some((deck, path)) = list.filter(|(deck, _)| sitting.faces().len() < deck.pairs().len())
    {
        let (dealt, held) = (sitting.faces().len(), deck.pairs().len());
        notices.push(format!("Playing with {dealt} of the {held} pairs in {}.", text::path(path)));
    }
    let has_bots = sitting.table().seats().iter().any(|&seat| seat != Seat::Person);
    let is_seeded =
        flags.layout.is_none() || deck.is_some() || flags.faces == FaceSet::Animals || has_bots;
    let seed = is_seeded.then(|| format!("To play this deal again, add --seed {seed}"));
    Ok((sitting, Welcome { seed, notices }))
}

/// From the system's randomness, and short enough to type.
fn fresh_seed() -> u64 {
    RandomState::new().hash_one(()) % 1_000_000_000
}
