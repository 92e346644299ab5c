use crate::board::Size;

/// How many play, and how many idle turns in a row stall the game.
///
/// A turn is *idle* when it neither matches nor shows a card for the first time. At most
/// 3 x pairs turns are not idle, so every game ends within 3 x pairs x stall limit turns.
///
/// The default is one player and a limit of 50 times the number of cards, which even a player with
/// no memory is all but certain never to reach.
///
/// ```
/// let duel = memory_core::Rules::default().with_players(2)?.with_stall_limit(10)?;
/// assert_eq!((duel.players(), duel.stall_limit()), (2, Some(10)));
/// # Ok::<(), memory_core::RulesError>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(try_from = "Unchecked"))]
pub struct Rules {
    players: u8,
    stall_limit: Option<u32>,
}

/// Why [`Rules`] cannot be made.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum RulesError {
    /// No players, or more than 8.
    #[error("a game has 1 to 8 players, not {players}")]
    Players {
        /// The number asked for.
        players: usize,
    },
    /// A stall limit below 2.
    #[error("the stall limit must be at least 2, not {limit}")]
    StallLimit {
        /// The limit asked for.
        limit: u32,
    },
}

impl Rules {
    /// The most players in one game.
    pub const MAX_PLAYERS: usize = 8;

    /// These rules for `players`, who are numbered from 0.
    ///
    /// # Errors
    /// Unless there are 1 to 8.
    pub const fn with_players(self, players: usize) -> Result<Self, RulesError> {
        if players == 0 || players > Self::MAX_PLAYERS {
            return Err(RulesError::Players { players });
        }
        Ok(Self { players: players as u8, ..self })
    }

    /// These rules, stalling with the miss that makes `limit` idle turns in a row.
    ///
    /// # Errors
    /// If `limit` is below 2: whoever took the lead could then end the game unanswered.
    pub const fn with_stall_limit(self, limit: u32) -> Result<Self, RulesError> {
        if limit < 2 {
            return Err(RulesError::StallLimit { limit });
        }
        Ok(Self { stall_limit: Some(limit), ..self })
    }

    /// The number of players.
    #[inline]
    pub const fn players(self) -> usize {
        self.players as usize
    }

    /// The stall limit, if one was chosen. [`View::stall_limit`](crate::View::stall_limit) tells
    /// the one in force.
    pub const fn stall_limit(self) -> Option<u32> {
        self.stall_limit
    }

    #[inline]
    pub(crate) fn stall_limit_on(self, size: Size) -> u32 {
        self.stall_limit.unwrap_or(50 * size.cards() as u32)
    }

    /// These rules with the stall limit spelled out.
    #[cfg(feature = "alloc")]
    pub(crate) fn fixed_for(self, size: Size) -> Self {
        Self { stall_limit: Some(self.stall_limit_on(size)), ..self }
    }
}

impl Default for Rules {
    #[inline]
    fn default() -> Self {
        Self { players: 1, stall_limit: None }
    }
}

#[cfg(feature = "serde")]
#[derive(serde::Deserialize)]
#[serde(rename = "Rules", deny_unknown_fields, expecting = "the rules")]
struct Unchecked {
    players: u8,
    stall_limit: Option<u32>,
}

#[cfg(feature = "serde")]
impl TryFrom<Unchecked> for Rules {
    type Error = RulesError;

    fn try_from(unchecked: Unchecked) -> Result<Self, RulesError> {
        let rules = Self::default().with_players(unchecked.players.into())?;
        unchecked.stall_limit.map_or(Ok(rules), |limit| rules.with_stall_limit(limit))
    }
}
