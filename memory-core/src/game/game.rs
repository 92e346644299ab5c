use core::mem;

use super::{Flip, FlipError, Rules, View};
use crate::board::sealed::KEY;
use crate::board::{AnyBoard, Pos};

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
pub struct Game<B: AnyBoard> {
    board: B,
    /// The cards that a miss has shown. Any other face-down card is unseen.
    seen: B::Flags,
    state: State,
}

/// All of a game but its cards. It holds no secret, and its type is the same for every board.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(super) struct State {
    pub stage: Stage,
    pub players: u8,
    pub player: u8,
    pub pairs_left: u8,
    pub scores: [u8; Rules::MAX_PLAYERS],
    pub turns: u64,
    pub stall_limit: u32,
    /// In a row, up to now.
    pub idle_turns: u32,
}

/// The phase, with the cards that are face up but not matched by their index in reading order.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[repr(u8)]
pub(super) enum Stage {
    FirstFlip,
    SecondFlip { first: u8 },
    MissShowing { first: u8, second: u8 },
    Cleared,
    StalledShowing { first: u8, second: u8 },
    Stalled,
}

impl<B: AnyBoard> Game<B> {
    /// A game for one player, with every card turned down.
    #[inline]
    pub fn new(board: B) -> Self {
        Self::with_rules(board, Rules::default())
    }

    /// A game under these rules, with every card turned down. Player 0 starts.
    #[inline]
    pub fn with_rules(board: B, rules: Rules) -> Self {
        let state = State {
            stage: Stage::FirstFlip,
            players: rules.players() as u8,
            player: 0,
            pairs_left: board.size().pairs() as u8,
            scores: [0; Rules::MAX_PLAYERS],
            turns: 0,
            stall_limit: rules.stall_limit_on(board.size()),
            idle_turns: 0,
        };
        let mut game = Self { board, seen: B::ALL_CLEAR, state };
        game.board.face_up_mut(KEY).fill(false);
        game
    }

    /// Turns up the card at `pos` for the player whose turn it is.
    ///
    /// # Errors
    /// If the rules forbid it; see [`FlipError`]. An error changes nothing.
    // Inlined, the caller does not pay for the parts of a `Flip` that it never looks at.
    #[inline(always)]
    pub fn flip(&mut self, pos: Pos) -> Result<Flip, FlipError> {
        let index = self.view().check(pos)?;
        let card = self.board.slots(KEY)[index];

        let flip = if let Stage::SecondFlip { first } = self.state.stage {
            let positions = [self.board.size().pos(first), pos];
            let cards = [self.board.slots(KEY)[usize::from(first)], card];
            self.state.turns += 1;
            if cards[0] == card.mate() {
                self.state.score_match();
                Flip::Match { positions, cards }
            } else {
                let seen = B::flags_mut(&mut self.seen);
                let was_seen =
                    [usize::from(first), index].map(|card| mem::replace(&mut seen[card], true));
                self.state.show_miss(first, index as u8, was_seen == [true; 2]);
                Flip::Miss { positions, cards }
            }
        } else {
            self.state.stage = Stage::SecondFlip { first: index as u8 };
            Flip::First { pos, card }
        };
        self.board.face_up_mut(KEY)[index] = true;
        Ok(flip)
    }

    /// Turns a miss back down and passes the turn. With no miss showing it does nothing.
    ///
    /// The miss that stalls a game shows like any other, and may be concealed like any other.
    #[inline]
    pub fn conceal(&mut self) {
        let (first, second, then) = match self.state.stage {
            Stage::MissShowing { first, second } => (first, second, Stage::FirstFlip),
            Stage::StalledShowing { first, second } => (first, second, Stage::Stalled),
            _ => return,
        };
        let face_up = self.board.face_up_mut(KEY);
        face_up[usize::from(first)] = false;
        face_up[usize::from(second)] = false;
        self.state.player = self.state.player_after();
        self.state.stage = then;
    }

    /// What a player at the table knows.
    #[inline]
    pub fn view(&self) -> View<'_> {
        View::new(&self.board, &self.state)
    }

    /// Whether the board is cleared or the game has stalled.
    #[inline]
    pub fn is_over(&self) -> bool {
        self.view().ending().is_some()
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
    #[inline]
    fn score_match(&mut self) {
        self.idle_turns = 0;
        self.scores[usize::from(self.player)] += 1;
        self.pairs_left -= 1;
        self.stage = if self.pairs_left == 0 { Stage::Cleared } else { Stage::FirstFlip };
    }

    #[inline]
    fn show_miss(&mut self, first: u8, second: u8, is_idle: bool) {
        self.stage = Stage::MissShowing { first, second };
        if !is_idle {
            self.idle_turns = 0;
            return;
        }
        self.idle_turns += 1;
        if self.idle_turns == self.stall_limit {
            self.stage = Stage::StalledShowing { first, second };
        }
    }

    #[inline]
    pub fn player_after(&self) -> u8 {
        if self.player + 1 == self.players { 0 } else { self.player + 1 }
    }
}
