use super::{Ending, Flip, FlipError, Rules, View};
use crate::board::{AnyBoard, Pos, Size};

/// A game in play on a [`Board`](crate::Board) or a [`DynBoard`](crate::DynBoard).
///
/// Only [`flip`](Self::flip) and [`conceal`](Self::conceal) change it, so no state that breaks the
/// rules can be reached.
///
/// ```
/// use memory_core::{Board, Flip, FlipError, Game, Pos};
///
/// let mut game = Game::new(Board::from_labels([[1, 2], [2, 1]])?);
/// game.flip(Pos { col: 0, row: 0 })?;
/// assert!(matches!(game.flip(Pos { col: 1, row: 0 })?, Flip::Miss { .. }));
/// assert_eq!(game.flip(Pos { col: 1, row: 1 }), Err(FlipError::MissShowing));
/// game.conceal();
/// assert_eq!(game.turns(), 1);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Game<B> {
    board: B,
    state: State,
}

/// All of a game but its cards. It holds no secret, and its type is the same for every board.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(super) struct State {
    pub turned: Turned,
    pub ending: Option<Ending>,
    pub players: u8,
    pub player: u8,
    pub pairs_left: u8,
    pub scores: [u8; Rules::MAX_PLAYERS],
    pub turns: u64,
    pub stall_limit: u32,
    pub idle_turns_left: u32,
    /// A bit for each card that has been shown, in reading order.
    seen: [u64; Size::MAX_CARDS / 64],
}

/// The cards that are face up but not matched, by their index in reading order.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) enum Turned {
    None,
    One { first: u8, was_unseen: bool },
    Miss { first: u8, second: u8 },
}

impl<B: AnyBoard> Game<B> {
    /// A game for one player, with every card turned down.
    #[inline]
    pub fn new(board: B) -> Self {
        Self::with_rules(board, Rules::default())
    }

    /// A game under these rules, with every card turned down. Player 0 starts.
    #[inline]
    pub fn with_rules(mut board: B, rules: Rules) -> Self {
        board.face_up_mut().fill(false);
        let stall_limit = rules.stall_limit_on(board.size());
        let state = State {
            turned: Turned::None,
            ending: None,
            players: rules.players() as u8,
            player: 0,
            pairs_left: board.size().pairs() as u8,
            scores: [0; Rules::MAX_PLAYERS],
            turns: 0,
            stall_limit,
            idle_turns_left: stall_limit,
            seen: Default::default(),
        };
        Self { board, state }
    }

    /// Turns up the card at `pos` for the player whose turn it is.
    ///
    /// # Errors
    /// If the rules forbid it; see [`FlipError`]. An error changes nothing.
    #[inline]
    pub fn flip(&mut self, pos: Pos) -> Result<Flip, FlipError> {
        let index = self.view().check(pos)?;
        self.board.face_up_mut()[index] = true;
        let card = self.board.cards()[index];
        let is_unseen = self.state.mark_seen(index as u8);

        let Turned::One { first, was_unseen } = self.state.turned else {
            self.state.turned = Turned::One { first: index as u8, was_unseen: is_unseen };
            return Ok(Flip::First { pos, card });
        };
        let positions = [self.board.size().pos(first), pos];
        let cards = [self.board.cards()[usize::from(first)], card];
        self.state.turns += 1;
        if cards[0].mate() == card {
            self.state.score_match();
            Ok(Flip::Match { positions, cards })
        } else {
            self.state.turned = Turned::Miss { first, second: index as u8 };
            self.state.count_miss(!was_unseen && !is_unseen);
            Ok(Flip::Miss { positions, cards })
        }
    }

    /// Turns a miss back down and passes the turn. With no miss showing it does nothing.
    ///
    /// The miss that stalls a game shows like any other, and may be concealed like any other.
    #[inline]
    pub fn conceal(&mut self) {
        if let Turned::Miss { first, second } = self.state.turned {
            let face_up = self.board.face_up_mut();
            face_up[usize::from(first)] = false;
            face_up[usize::from(second)] = false;
            self.state.player = self.state.next_player();
            self.state.turned = Turned::None;
        }
    }

    /// What a player at the table knows.
    #[inline]
    pub fn view(&self) -> View<'_> {
        View::new(&self.board, &self.state)
    }

    /// Whether the board is cleared or the game has stalled.
    #[inline]
    pub fn is_over(&self) -> bool {
        self.state.ending.is_some()
    }

    /// The turns played by all players together. A turn counts at its second flip.
    #[inline]
    pub fn turns(&self) -> u64 {
        self.state.turns
    }

    /// The whole board, face-down cards too. Never hand this to a player.
    #[inline]
    pub fn board(&self) -> &B {
        &self.board
    }
}

impl State {
    /// Returns whether the card was unseen until now.
    #[inline]
    fn mark_seen(&mut self, index: u8) -> bool {
        let (word, bit) = (&mut self.seen[usize::from(index / 64)], 1 << (index % 64));
        let was_unseen = *word & bit == 0;
        *word |= bit;
        was_unseen
    }

    #[inline]
    fn score_match(&mut self) {
        self.turned = Turned::None;
        self.idle_turns_left = self.stall_limit;
        self.scores[usize::from(self.player)] += 1;
        self.pairs_left -= 1;
        if self.pairs_left == 0 {
            self.ending = Some(Ending::Cleared);
        }
    }

    #[inline]
    fn count_miss(&mut self, is_idle: bool) {
        self.idle_turns_left = if is_idle { self.idle_turns_left - 1 } else { self.stall_limit };
        if self.idle_turns_left == 0 {
            self.ending = Some(Ending::Stalled);
        }
    }

    #[inline]
    pub fn next_player(&self) -> u8 {
        match self.turned {
            Turned::Miss { .. } if self.player + 1 == self.players => 0,
            Turned::Miss { .. } => self.player + 1,
            _ => self.player,
        }
    }
}
