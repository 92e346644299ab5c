//! From the flags to one game after another, and what is said after each.

use std::hash::{BuildHasher, RandomState};
use std::num::NonZeroUsize;
use std::path::Path;
use std::time::Duration;

use memory_core::deck::Deck;
use memory_core::progress::{Entry, Series, Study};
use memory_core::sitting::{Players, Setup, Sitting, SittingError};
use memory_core::{Rules, Sight, Size};

use crate::args::{GameFlags, SeriesFlags};
use crate::failure::Failure;
use crate::history::{self, Keeper};
use crate::{lists, text};

const PLAY_MORE: &str = "Play on with --rounds, --daily or --vs even, and see memory-cli stats.";

pub struct Rounds<'a> {
    /// `None` for a game that was resumed.
    pub series: Option<Series>,
    /// `None` goes on until the player quits.
    pub count: Option<usize>,
    pub keeper: Keeper,
    list: Option<&'a Path>,
}

impl<'a> Rounds<'a> {
    pub fn resumed(keeper: Keeper) -> Self {
        Self { series: None, count: Some(1), keeper, list: None }
    }

    /// Games by these flags, or with none the study of `list`.
    pub fn new(
        game: Option<&GameFlags>,
        list: Option<&'a Path>,
        flags: &SeriesFlags,
        mut keeper: Keeper,
    ) -> Result<Self, Failure> {
        let players = flags.players.clone().unwrap_or_default();
        for level in players.named_like_bots() {
            keeper
                .notices
                .push(format!("\"{level}\" is a person here. For a bot, write bot:{level}"));
        }
        let deck = list.map(|path| lists::load(path, &flags.deck_flags)).transpose()?;
        let mention = |(deck, path)| lists::mention(deck, path, &flags.deck_flags);
        keeper.notices.extend(deck.as_ref().zip(list).and_then(mention));
        let rows = flags.rows.unwrap_or(Size::CLASSIC.rows());
        let cols = flags.cols.unwrap_or(Size::CLASSIC.cols());
        let size = flags.rows.or(flags.cols).map(|_| Size::new(rows, cols));
        let size = size.transpose().map_err(Failure::flags)?;
        let daily = game.filter(|game| game.daily).map(|_| history::now().daily_seed());
        // A fresh seed is short enough to type.
        let seed = flags.seed.or(daily).unwrap_or_else(|| random() % 1_000_000_000);

        let series = match (game, &players.people()[..]) {
            (Some(game), _) => {
                let setup = setup(game, players, seed).map_err(Failure::flags)?.with_size(size);
                Series::of_games(deck.iter().map(Deck::pairs).fold(setup, Setup::with_list))
            }
            (None, [name]) if players.names().len() == 1 => {
                let study = Study::new(deck.iter().flat_map(Deck::all_pairs), Some(name));
                Series::of_study(study, size, seed)
            }
            (None, _) => return Err(Failure::flags("one person studies at a time: give one name")),
        };
        let count = flags.rounds.map_or(game.map(|_| 1), |rounds| rounds.map(NonZeroUsize::get));
        Ok(Self { series: Some(series), count, keeper, list })
    }

    pub fn has_more(&self) -> bool {
        self.series.as_ref().is_some_and(|series| self.count != Some(series.rounds()))
    }

    pub fn deal(&mut self) -> Result<Sitting, Failure> {
        let series =
            self.series.as_ref().ok_or(Failure::flags("a resumed game has no next round"))?;
        match series.deal(self.keeper.history_if(series.needs_history()), history::now()) {
            Ok((sitting, told)) => {
                self.keeper.notices.extend(told);
                Ok(sitting)
            }
            Err(error @ SittingError::ListTooShort { .. }) => {
                let cause = error.to_string().replacen(
                    "the list",
                    &self.list.map(text::path).unwrap_or_default(),
                    1,
                );
                let notices = self.keeper.notices.join("\n");
                Err(Failure::Flags(format!(
                    "{cause}: ask for a smaller board, or for no size\n{notices}"
                )))
            }
            Err(error) => Err(Failure::flags(error)),
        }
    }

    /// Keeps a game that has just ended, and returns what there is to say beyond its result.
    pub fn finish(&mut self, sitting: &Sitting, took: Duration, is_live: bool) -> Vec<String> {
        // Of a resumed game, only a part was timed.
        let took = self.series.as_ref().map(|_| took);
        let (entry, mut lines) =
            (Entry::new(sitting, history::now(), took, random() as u32), Vec::new());
        let is_told = is_live && sitting.has_people();
        if let (Ok(entry), true) = (&entry, is_told) {
            lines = entry.sentences(self.keeper.is_kept.then(|| self.keeper.history_if(true)));
        }
        self.keeper.add(entry);
        let standing = self
            .series
            .as_mut()
            .map(|series| series.finish(sitting, self.keeper.history_if(false)));
        match (standing, sitting.is_study()) {
            (None, true) => lines.push(Study::recap(sitting)),
            (_, false) if self.count == Some(1) => {
                lines.extend(is_told.then(|| PLAY_MORE.to_owned()))
            }
            (standing, _) => lines.extend(standing.into_iter().flatten()),
        }
        [lines, std::mem::take(&mut self.keeper.notices)].concat()
    }
}

fn setup(flags: &GameFlags, players: Players, seed: u64) -> Result<Setup, SittingError> {
    let sight = if flags.preview { Sight::Preview } else { Sight::Hidden };
    let rules = Rules::default().with_sight(if flags.open { Sight::Open } else { sight });
    let rules = flags.stall_limit.into_iter().try_fold(rules, Rules::with_stall_limit)?;
    Ok(Setup::new(seed)
        .with_players(flags.vs.into_iter().try_fold(players, Players::versus)?)
        .with_rules(rules.with_extra_turn(!flags.no_extra_turn))
        .with_swaps(flags.swaps)
        .with_layout(flags.layout.clone())
        .with_faces(flags.faces))
}

fn random() -> u64 {
    RandomState::new().hash_one(())
}
