use crate::board::Size;

/// How many play, by which house rules, and how many idle turns in a row stall the game.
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
pub struct Rules {
    players: u8,
    stall_limit: Option<u32>,
    extra_turn: bool,
    sight: Sight,
}

/// When the cards may be looked at without being turned; see [`View::visible`](crate::View::visible).
///
/// Unless they are hidden, every card counts as seen from the start. So every miss is idle.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(rename_all = "snake_case"))]
#[non_exhaustive]
pub enum Sight {
    /// Never, as in the classic game.
    #[default]
    Hidden,
    /// At the start, until [`Game::conceal`](crate::Game::conceal) or the first flip.
    Preview,
    /// All the time, so that only knowing the pairs counts.
    Open,
}

/// Why [`Rules`] cannot be made.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(rename_all = "snake_case"))]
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

    /// These rules, with or without the extra turn. Without it, a match scores and passes the turn.
    #[must_use]
    pub const fn with_extra_turn(self, extra_turn: bool) -> Self {
        Self { extra_turn, ..self }
    }

    /// These rules, with the cards on show as `sight` says.
    #[must_use]
    pub const fn with_sight(self, sight: Sight) -> Self {
        Self { sight, ..self }
    }

    /// Whether a player who matches goes again, as by default.
    #[inline]
    pub const fn extra_turn(self) -> bool {
        self.extra_turn
    }

    /// When the cards may be looked at.
    #[inline]
    pub const fn sight(self) -> Sight {
        self.sight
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

    /// The rules of a game in play, which were checked when it began.
    #[inline]
    pub(super) fn of(state: &super::state::State) -> Self {
        let super::state::State { players, stall_limit, extra_turn, sight, .. } = *state;
        Self { players, stall_limit: Some(stall_limit), extra_turn, sight }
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
        Self { players: 1, stall_limit: None, extra_turn: true, sight: Sight::Hidden }
    }
}

#[cfg(feature = "serde")]
mod stored {
    use serde::de::Error;
    use serde::{Deserialize, Deserializer, Serialize, Serializer};

    use super::{Rules, Sight};
    use crate::stored::{is_default, new_key};

    /// In a compact format, the house rules are the high bits of `players`.
    const NO_EXTRA_TURN: u8 = 0x10;
    const PREVIEW: u8 = 0x20;
    const OPEN: u8 = 0x40;

    #[derive(Serialize, Deserialize)]
    #[serde(rename = "Rules", deny_unknown_fields, expecting = "the rules")]
    struct Stored {
        players: u8,
        stall_limit: Option<u32>,
        #[serde(default, skip_serializing_if = "is_default", deserialize_with = "new_key")]
        extra_turn: Option<bool>,
        #[serde(default, skip_serializing_if = "is_default", deserialize_with = "new_key")]
        sight: Sight,
    }

    impl Serialize for Rules {
        fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
            let Self { mut players, stall_limit, mut extra_turn, mut sight } = *self;
            if !serializer.is_human_readable() {
                let bits = [
                    (!extra_turn, NO_EXTRA_TURN),
                    (sight == Sight::Preview, PREVIEW),
                    (sight == Sight::Open, OPEN),
                ];
                players += bits.iter().filter(|bit| bit.0).map(|bit| bit.1).sum::<u8>();
                (extra_turn, sight) = (true, Sight::Hidden);
            }
            // Only the last fields may be left out, in case the format is readable but has no names.
            let extra_turn = (!extra_turn || sight != Sight::Hidden).then_some(extra_turn);
            Stored { players, stall_limit, extra_turn, sight }.serialize(serializer)
        }
    }

    impl<'de> Deserialize<'de> for Rules {
        fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
            let is_compact = !deserializer.is_human_readable();
            let Stored { mut players, stall_limit, extra_turn, sight } =
                Stored::deserialize(deserializer)?;
            let mut take = |bit: u8| {
                let is_set = is_compact && players & bit != 0;
                players -= if is_set { bit } else { 0 };
                is_set
            };
            let extra_turn = extra_turn.unwrap_or(!take(NO_EXTRA_TURN));
            let sight = if take(PREVIEW) {
                Sight::Preview
            } else if take(OPEN) {
                Sight::Open
            } else {
                sight
            };
            let rules = Self { extra_turn, sight, ..Self::default() }.with_players(players.into());
            let rules = rules.and_then(|rules| {
                stall_limit.map_or(Ok(rules), |limit| rules.with_stall_limit(limit))
            });
            rules.map_err(D::Error::custom)
        }
    }
}
