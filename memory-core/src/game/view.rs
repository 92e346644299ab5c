use super::state::{Stage, State, rarely};
use super::{FlipError, Rules, Sight, Snapshot};
use crate::board::{Card, Pos, Size};

/// What a game is waiting for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(rename_all = "snake_case"))]
pub enum Phase {
    /// The first card of a turn.
    FirstFlip,
    /// The second card of a turn.
    SecondFlip,
    /// The host, to call [`Game::conceal`](crate::Game::conceal).
    MissShowing,
    /// Nothing more.
    Over(Ending),
}

/// How a game ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(rename_all = "snake_case"))]
pub enum Ending {
    /// Every pair was found.
    Cleared,
    /// The idle turns in a row reached the stall limit, or resignations left nobody to play against;
    /// [`View::end_cause`] tells which. The scores stand.
    Stalled,
}

/// Why a game ended. Unlike an [`Ending`], it tells a resignation from a stall.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(rename_all = "snake_case"))]
#[non_exhaustive]
pub enum EndCause {
    /// Every pair was found.
    Cleared,
    /// The idle turns in a row reached the stall limit.
    StallLimit,
    /// One player of several was left, or none; see [`View::resigned`].
    Resignation,
}

/// What a player at the table knows of a [`Game`](crate::Game).
///
/// Nothing that comes out of a view depends on a card that may not be looked at: not its methods, `==`, `Display`,
/// `Debug` or `Serialize`. It is safe to give to a bot or to send to a client.
///
/// ```
/// use memory_core::{Board, Game, Pos};
///
/// let (one, other) = (Game::new(Board::<4, 4>::from_seed(1)), Game::new(Board::<4, 4>::from_seed(2)));
/// assert_eq!(one.view(), other.view());
/// assert_eq!(one.view().card(Pos { col: 0, row: 0 }), None);
/// assert_eq!(one.view().legal_flips().count(), 16);
/// ```
#[derive(Clone, Copy)]
pub struct View<'a> {
    size: Size,
    cards: &'a [Card],
    face_up: &'a [bool],
    state: &'a State,
    /// Whether it shows the cards that a game left face down at its end.
    pub(super) is_revealing: bool,
}

impl<'a> View<'a> {
    #[inline]
    pub(super) fn new(
        size: Size,
        cards: &'a [Card],
        face_up: &'a [bool],
        state: &'a State,
    ) -> Self {
        Self { size, cards, face_up, state, is_revealing: false }
    }

    /// The same view, in which a game that ended early shows its cards.
    pub(super) fn revealing(self) -> Self {
        let has_hidden_cards = self.state.sight != Sight::Open;
        Self { is_revealing: has_hidden_cards && self.ending() == Some(Ending::Stalled), ..self }
    }

    /// The same game in play, to hand to a rare call. If the original were handed on, the compiler
    /// would keep it in memory at every flip.
    #[inline(always)]
    pub(crate) fn rebuilt(self) -> Self {
        Self::new(self.size, self.cards, self.face_up, self.state)
    }

    /// A copy that owns its data.
    pub fn snapshot(self) -> Snapshot {
        Snapshot::of(self, self.state.clone())
    }

    /// The rules, with the stall limit that is in force.
    #[inline]
    pub fn rules(self) -> Rules {
        Rules::of(self.state)
    }

    /// The size of the board.
    #[inline]
    pub fn size(self) -> Size {
        self.size
    }

    /// The card at `pos` if it is face up; `None` if it is face down or off the board.
    #[inline]
    pub fn card(self, pos: Pos) -> Option<Card> {
        let index = self.size.index(pos)?;
        self.face_up[index].then(|| self.cards[index])
    }

    /// The card at `pos` if it may be looked at now: it is face up, or the [`Sight`] shows it,
    /// or the game is over and this is its [`revealing_view`](crate::Game::revealing_view).
    #[inline]
    pub fn visible(self, pos: Pos) -> Option<Card> {
        let index = self.size.index(pos)?;
        (self.face_up[index] || self.shows_all()).then(|| self.cards[index])
    }

    /// Whether the preview is on. The host ends it with [`Game::conceal`](crate::Game::conceal).
    #[inline]
    pub fn is_previewing(self) -> bool {
        self.state.stage == Stage::Preview
    }

    #[inline]
    pub(crate) fn shows_all(self) -> bool {
        self.state.sight == Sight::Open || self.is_previewing() || self.is_revealing
    }

    /// The cards that are face up but not matched, in the order turned: none, one, or a miss.
    pub fn turned(self) -> impl Iterator<Item = Pos> + Clone + use<> {
        let indices = match self.state.stage {
            Stage::FirstFlip | Stage::Preview | Stage::Cleared | Stage::Stalled => [None, None],
            Stage::SecondFlip { first } => [Some(first), None],
            Stage::MissShowing { first, second } | Stage::StalledShowing { first, second } => {
                [Some(first), Some(second)]
            }
        };
        indices.map(|index| Some(self.size.pos(index?))).into_iter().flatten()
    }

    /// Whether [`Game::flip`](crate::Game::flip) would accept `pos` now.
    #[inline]
    pub fn is_legal(self, pos: Pos) -> bool {
        self.check(pos).is_ok()
    }

    /// Every place that [`Game::flip`](crate::Game::flip) would accept now, in reading order.
    pub fn legal_flips(self) -> impl Iterator<Item = Pos> + Clone + use<'a> {
        self.size.positions().filter(move |&pos| self.is_legal(pos))
    }

    #[inline]
    pub(super) fn check_phase(self) -> Result<(), FlipError> {
        match self.state.stage {
            Stage::FirstFlip | Stage::SecondFlip { .. } | Stage::Preview => Ok(()),
            Stage::MissShowing { .. } => Err(FlipError::MissShowing),
            _ => Err(FlipError::GameOver),
        }
    }

    /// The one test of a flip. Returns the card's index.
    #[inline]
    pub(super) fn check(self, pos: Pos) -> Result<usize, FlipError> {
        let index = self.size.index(pos);
        if let (Ok(()), Some(index)) = (self.check_phase(), index) {
            if !self.face_up[index] {
                return Ok(index);
            }
        }

        rarely();
        self.check_phase()?;
        let index = index.ok_or(FlipError::OutOfBounds { pos, size: self.size })?;
        Err(match self.state.stage {
            Stage::SecondFlip { first } if usize::from(first) == index => {
                FlipError::SameCard { pos }
            }
            _ => FlipError::AlreadyMatched { pos },
        })
    }

    /// What the game is waiting for.
    #[inline]
    pub fn phase(self) -> Phase {
        match self.state.stage {
            Stage::FirstFlip | Stage::Preview => Phase::FirstFlip,
            Stage::SecondFlip { .. } => Phase::SecondFlip,
            Stage::MissShowing { .. } => Phase::MissShowing,
            Stage::Cleared => Phase::Over(Ending::Cleared),
            Stage::StalledShowing { .. } | Stage::Stalled => Phase::Over(Ending::Stalled),
        }
    }

    /// How the game ended; `None` while it goes on.
    #[inline]
    pub fn ending(self) -> Option<Ending> {
        if let Phase::Over(ending) = self.phase() { Some(ending) } else { None }
    }

    /// Why the game ended; `None` while it goes on.
    pub fn end_cause(self) -> Option<EndCause> {
        Some(match self.ending()? {
            Ending::Cleared => EndCause::Cleared,
            Ending::Stalled if self.state.is_deserted() => EndCause::Resignation,
            Ending::Stalled => EndCause::StallLimit,
        })
    }

    /// The number of players.
    #[inline]
    pub fn players(self) -> usize {
        self.state.players.into()
    }

    /// Whose turn it is, from 0. While a miss shows, that is still the player who missed.
    #[inline]
    pub fn player(self) -> usize {
        self.state.player.into()
    }

    /// Who flips next: [`player`](Self::player), or while a miss shows, the one after.
    #[inline]
    pub fn next_player(self) -> usize {
        match self.state.stage {
            Stage::MissShowing { .. } | Stage::StalledShowing { .. } => {
                self.state.player_after().into()
            }
            _ => self.player(),
        }
    }

    /// The pairs that each player has found.
    #[inline]
    pub fn scores(self) -> &'a [u8] {
        &self.state.scores[..self.players()]
    }

    /// The pairs that nobody has found yet.
    #[inline]
    pub fn pairs_left(self) -> usize {
        self.state.pairs_left.into()
    }

    /// The turns played by all players together. A turn counts at its second flip.
    #[inline]
    pub fn turns(self) -> u64 {
        self.state.turns
    }

    /// The flips made so far. Without skips and resignations, two make a turn.
    pub fn flips(self) -> u64 {
        let in_hand = u64::from(self.phase() == Phase::SecondFlip);
        (2 * self.state.turns + in_hand).wrapping_add_signed(-self.state.unmade_flips)
    }

    /// The players who have resigned.
    pub fn resigned(self) -> impl Iterator<Item = usize> + Clone + use<'a> {
        (0..self.players()).filter(move |&player| self.state.has_resigned(player as u8))
    }

    /// How many idle turns in a row stall this game.
    pub fn stall_limit(self) -> u32 {
        self.state.stall_limit
    }

    /// How many more idle turns in a row would stall the game.
    #[inline]
    pub fn idle_turns_left(self) -> u32 {
        self.state.stall_limit - self.state.idle_turns
    }

    /// Of the players who did not resign, those with the highest score. Nobody until the game is over.
    pub fn winners(self) -> impl Iterator<Item = usize> + Clone + use<'a> {
        let left =
            (0..self.players()).filter(move |&player| !self.state.has_resigned(player as u8));
        let best = self.ending().and(left.clone().map(|player| self.scores()[player]).max());
        left.filter(move |&player| Some(self.scores()[player]) == best)
    }
}
