//! A memory that fades, and the bot that plays with it.

use core::fmt;
use core::str::FromStr;

use super::mind::{Forgetting, Mind};
use super::{Bot, Level};
use crate::board::{Pos, Size};
use crate::game::{Flip, View};

/// How well a memory lasts, from 0 to 100. As text it is that number.
///
/// After each turn, each card that is remembered may be lost. 0 plays like [`Level::Random`], 100
/// forgets nothing, and strength rises in between.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(into = "u8", try_from = "u8"))]
pub struct Recall(u8);

/// That is no [`Recall`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[error("a recall is a whole number from 0 to 100")]
#[non_exhaustive]
pub struct RecallError;

impl Recall {
    #[cfg(feature = "sitting")]
    pub(crate) const MIDDLE: Self = Self(50);

    /// A memory in which each card has this chance, in percent, to last one more turn.
    ///
    /// # Errors
    /// Above 100.
    pub const fn new(percent: u8) -> Result<Self, RecallError> {
        if percent <= 100 { Ok(Self(percent)) } else { Err(RecallError) }
    }

    /// The chance, in percent, that a card lasts one more turn.
    pub const fn percent(self) -> u8 {
        self.0
    }

    /// The level that plays most like it on 4 x 4. It is never `Perfect`, which also passes.
    pub const fn nearest_level(self) -> Level {
        match self.0 {
            ..20 => Level::Random,
            20..55 => Level::Easy,
            55..80 => Level::Medium,
            80.. => Level::Hard,
        }
    }
}

impl TryFrom<u8> for Recall {
    type Error = RecallError;

    fn try_from(percent: u8) -> Result<Self, RecallError> {
        Self::new(percent)
    }
}

impl From<Recall> for u8 {
    fn from(recall: Recall) -> Self {
        recall.0
    }
}

impl fmt::Display for Recall {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

impl FromStr for Recall {
    type Err = RecallError;

    fn from_str(text: &str) -> Result<Self, RecallError> {
        text.parse().map_err(|_| RecallError).and_then(Self::new)
    }
}

/// The [`Bot`] of a [`Recall`], for one game. It needs no allocator, and never passes.
///
/// It takes a pair that it remembers, or else turns cards that it does not. Its choice depends on
/// the seed, the seat and the flips so far, and on nothing else.
///
/// ```
/// use memory_core::{Board, Bot, Game, Recall, RecallBot, Size};
///
/// let mut game = Game::new(Board::<4, 4>::from_seed(7));
/// let mut bot = RecallBot::new(Recall::new(60)?, Size::CLASSIC, 0, 7);
/// while let Some(pos) = bot.choose(game.view()) {
///     bot.observe(game.flip(pos)?);
///     game.conceal();
/// }
/// assert_eq!(game.view().pairs_left(), 0);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug)]
pub struct RecallBot(pub(crate) Mind);

impl RecallBot {
    /// A bot that plays as player `seat` on a board of this size, from the first flip on.
    pub fn new(recall: Recall, size: Size, seat: usize, seed: u64) -> Self {
        let mut mind = Mind::new(size, seat, seed);
        mind.forgetting = Forgetting::Fading(recall);
        Self(mind)
    }
}

impl Bot for RecallBot {
    fn preview(&mut self, view: View<'_>) {
        self.0.preview(view);
    }

    fn observe(&mut self, flip: Flip) {
        self.0.observe(flip);
    }

    fn choose(&mut self, view: View<'_>) -> Option<Pos> {
        self.0.catch_up(view);
        self.0.choose(view, None).map(|(pos, _)| pos)
    }
}
