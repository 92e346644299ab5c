//! Who plays, and under which names.

use std::fmt;
use std::prelude::rust_2024::*;
use std::str::FromStr;

use super::SittingError;
use crate::text::tidy;
use crate::{Level, Recall, Rules, Seat};

/// The people and bots of a game, in order of turn. By default it is one person.
///
/// As text it is a number of people, or names and bots between commas:
///
/// ```
/// use memory_core::sitting::Players;
///
/// let players: Players = "Red,Blue,bot:hard,bot:60:Robo".parse()?;
/// assert_eq!(players.names(), ["Red", "Blue", "Bot (hard)", "Robo"]);
/// assert_eq!(Players::default().versus("easy".parse()?)?.names(), ["Player", "Bot (easy)"]);
/// # Ok::<(), memory_core::sitting::SittingError>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Players {
    players: Vec<Player>,
    /// Who has the first seat. Names do not depend on it.
    first: usize,
    even: Option<Recall>,
}

/// One of the [`Players`].
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Player {
    /// A person who is called by their seat, such as `Player 2`.
    Unnamed,
    /// A person. The name may be anything: `4`, `bot:easy` or `Müller, Anna`.
    Named(String),
    /// A built-in bot.
    Bot(Opponent),
    /// A built-in bot with a name of its own.
    NamedBot(Opponent, String),
}

impl Player {
    /// The bot, if it is one.
    pub fn bot(&self) -> Option<Opponent> {
        match *self {
            Self::Bot(bot) | Self::NamedBot(bot, _) => Some(bot),
            Self::Unnamed | Self::Named(_) => None,
        }
    }

    /// A bot from text such as `hard`, or `hard:Robo` with a name.
    pub(crate) fn parse_bot(text: &str) -> Result<Self, SittingError> {
        let (bot, name) = text.split_once(':').unwrap_or((text, ""));
        Ok(Self::NamedBot(bot.parse()?, name.to_owned()).tidied())
    }

    fn tidied(self) -> Self {
        match self {
            Self::Named(name) if tidy(&name).is_empty() => Self::Unnamed,
            Self::Named(name) => Self::Named(tidy(&name)),
            Self::NamedBot(bot, name) if tidy(&name).is_empty() => Self::Bot(bot),
            Self::NamedBot(bot, name) => Self::NamedBot(bot, tidy(&name)),
            Self::Unnamed | Self::Bot(_) => self,
        }
    }
}

/// A built-in bot. As text it is a [`Level`], a [`Recall`] or `even`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Opponent {
    /// One of the five levels.
    Level(Level),
    /// A memory that fades.
    Recall(Recall),
    /// The recall of the people that it plays, where a series of the `progress` feature deals.
    /// Elsewhere it has a recall of 50.
    Even,
}

impl Default for Players {
    fn default() -> Self {
        Self { players: vec![Player::Unnamed], first: 0, even: None }
    }
}

impl Players {
    /// These players, in order of turn. Someone whose name has nothing that shows is unnamed.
    ///
    /// ```
    /// use memory_core::sitting::{Player, Players};
    ///
    /// let anna = Player::Named("Müller, Anna".into());
    /// let robo = Player::NamedBot("hard".parse()?, "Robo".into());
    /// let players = Players::new([anna, Player::Unnamed, robo])?;
    /// assert_eq!(players.names(), ["Müller, Anna", "Player 2", "Robo"]);
    /// # Ok::<(), memory_core::sitting::SittingError>(())
    /// ```
    ///
    /// # Errors
    /// Unless there are 1 to 8.
    pub fn new(players: impl IntoIterator<Item = Player>) -> Result<Self, SittingError> {
        let players: Vec<Player> = players.into_iter().map(Player::tidied).collect();
        Rules::default().with_players(players.len())?;
        Ok(Self { players, ..Self::default() })
    }

    /// Each of them, as they were given.
    pub fn as_slice(&self) -> &[Player] {
        &self.players
    }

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
        let people = self.players.iter().filter(|player| player.bot().is_none()).count();
        let name = |(player, number): (&Player, usize)| match player {
            Player::Named(name) | Player::NamedBot(_, name) => name.clone(),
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

    /// Whether [`Opponent::Even`] plays.
    #[cfg(feature = "progress")]
    pub(crate) fn has_even(&self) -> bool {
        self.players.iter().any(|player| player.bot() == Some(Opponent::Even))
    }

    /// Gives [`Opponent::Even`] its recall. With none it has 50.
    #[must_use]
    #[cfg(feature = "progress")]
    pub(crate) fn with_even(self, recall: Option<Recall>) -> Self {
        Self { even: recall, ..self }
    }

    /// The same players, with the first seat moved on by so many `rounds`.
    #[must_use]
    #[cfg(feature = "progress")]
    pub(crate) fn rotated(self, rounds: usize) -> Self {
        Self { first: (self.first + rounds % self.players.len()) % self.players.len(), ..self }
    }

    /// The names of the people, without the bots.
    pub fn people(&self) -> Vec<String> {
        let seated = self.names().into_iter().zip(self.seats());
        seated.filter(|(_, (seat, _))| *seat == Seat::Person).map(|(name, _)| name).collect()
    }

    pub(super) fn seats(&self) -> Vec<(Seat, Option<Recall>)> {
        let fading = |recall: Recall| (Seat::Bot(recall.nearest_level()), Some(recall));
        self.in_turn(self.players.iter().map(|player| match player.bot() {
            Some(Opponent::Level(level)) => (Seat::Bot(level), None),
            Some(Opponent::Recall(recall)) => fading(recall),
            Some(Opponent::Even) => fading(self.even.unwrap_or(Recall::MIDDLE)),
            None => (Seat::Person, None),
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
        let mut players = Self { players: Vec::new(), ..Self::default() };
        if list.trim().parse::<f64>().is_ok() && !list.contains(char::is_alphabetic) {
            let why = |_| SittingError::NotUnderstood("a game has 1 to 8 players".into());
            let count = Rules::default().with_players(list.trim().parse().map_err(why)?)?.players();
            return Ok(Self { players: vec![Player::Unnamed; count], ..players });
        }
        Rules::default().with_players(list.split(',').count())?;
        for name in list.split(',').map(tidy) {
            players = players.and(match name.split_once(':') {
                Some((bot, opponent)) if bot.trim().eq_ignore_ascii_case("bot") => {
                    Player::parse_bot(opponent)?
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
        let text = text.trim();
        let even = text.eq_ignore_ascii_case("even").then_some(Self::Even);
        let found =
            even.or(text.parse().ok().map(Self::Level)).or(text.parse().ok().map(Self::Recall));
        let why = "a bot is random, easy, medium, hard or perfect, a recall from 0 to 100, or even";
        found.ok_or_else(|| SittingError::NotUnderstood(why.into()))
    }
}

impl fmt::Display for Opponent {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Level(level) => level.fmt(f),
            Self::Recall(recall) => recall.fmt(f),
            Self::Even => f.pad("even"),
        }
    }
}
