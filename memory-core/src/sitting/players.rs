//! Who plays, and under which names.

use std::fmt;
use std::prelude::rust_2024::*;
use std::str::FromStr;

use super::SittingError;
use crate::text::tidy;
use crate::{Level, Rules, Seat};

/// The people and bots of a game, in order of turn. By default it is one person.
///
/// As text it is a number of people, or names and bots between commas:
///
/// ```
/// use memory_core::sitting::Players;
///
/// let players: Players = "Red,Blue,bot:hard".parse()?;
/// assert_eq!(players.names(), ["Red", "Blue", "Bot (hard)"]);
/// assert_eq!(Players::default().versus("easy".parse()?)?.names(), ["Player", "Bot (easy)"]);
/// # Ok::<(), memory_core::sitting::SittingError>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Players {
    players: Vec<Player>,
    /// Who has the first seat. Names do not depend on it.
    first: usize,
}

#[derive(Clone, Debug, PartialEq, Eq)]
enum Player {
    Unnamed,
    Named(String),
    Bot(Opponent),
}

/// A built-in bot. As text it is a [`Level`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Opponent {
    /// One of the five levels.
    Level(Level),
}

impl Default for Players {
    fn default() -> Self {
        Self { players: vec![Player::Unnamed], first: 0 }
    }
}

impl Players {
    /// These players, and after them one more bot.
    ///
    /// # Errors
    /// If there are 8 already.
    pub fn versus(self, opponent: Opponent) -> Result<Self, SittingError> {
        self.and(Player::Bot(opponent))
    }

    fn and(mut self, player: Player) -> Result<Self, SittingError> {
        self.players.push(player);
        Rules::default().with_players(self.players.len())?;
        Ok(self)
    }

    /// The name of each, in order of turn.
    pub fn names(&self) -> Vec<String> {
        let people = self.players.iter().filter(|player| !matches!(player, Player::Bot(_))).count();
        let name = |(player, number): (&Player, usize)| match player {
            Player::Named(name) => name.clone(),
            Player::Unnamed if people == 1 && self.players.len() > 1 => "Player".to_owned(),
            Player::Unnamed => format!("Player {number}"),
            Player::Bot(bot)
                if self.players.iter().filter(|&other| other == player).count() > 1 =>
            {
                format!("Bot {number} ({bot})")
            }
            Player::Bot(bot) => format!("Bot ({bot})"),
        };
        self.in_turn(self.players.iter().zip(1..).map(name))
    }

    /// The names that are also levels, where a bot may have been meant.
    pub fn named_like_bots(&self) -> impl Iterator<Item = Level> {
        self.players.iter().filter_map(|player| match player {
            Player::Named(name) => name.parse().ok(),
            _ => None,
        })
    }

    pub(super) fn seats(&self) -> Vec<Seat> {
        self.in_turn(self.players.iter().map(|player| match *player {
            Player::Bot(Opponent::Level(level)) => Seat::Bot(level),
            Player::Unnamed | Player::Named(_) => Seat::Person,
        }))
    }

    fn in_turn<T>(&self, each: impl Iterator<Item = T>) -> Vec<T> {
        let mut each: Vec<T> = each.collect();
        each.rotate_left(self.first);
        each
    }
}

impl FromStr for Players {
    type Err = SittingError;

    fn from_str(list: &str) -> Result<Self, SittingError> {
        let mut players = Self { players: Vec::new(), first: 0 };
        if list.trim().parse::<f64>().is_ok() && !list.contains(char::is_alphabetic) {
            let why = |_| SittingError::NotUnderstood("a game has 1 to 8 players".into());
            let count = Rules::default().with_players(list.trim().parse().map_err(why)?)?.players();
            return Ok(Self { players: vec![Player::Unnamed; count], ..players });
        }
        Rules::default().with_players(list.split(',').count())?;
        for name in list.split(',').map(tidy) {
            players = players.and(match name.split_once(':') {
                Some((bot, opponent)) if bot.trim().eq_ignore_ascii_case("bot") => {
                    Player::Bot(opponent.parse()?)
                }
                _ => Player::Named(name),
            })?;
        }
        Ok(players)
    }
}

impl FromStr for Opponent {
    type Err = SittingError;

    fn from_str(text: &str) -> Result<Self, SittingError> {
        text.trim()
            .parse()
            .map(Self::Level)
            .map_err(|why| SittingError::NotUnderstood(why.to_string()))
    }
}

impl fmt::Display for Opponent {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Level(level) => level.fmt(f),
        }
    }
}
