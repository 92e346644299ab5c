use core::mem;

use super::state::{Stage, State, rarely};
use super::{Flip, FlipError, ResignError, Rules, Sight, View};
use crate::board::sealed::KEY;
use crate::board::{AnyBoard, Pos};

/// A game in play on a [`Board`](crate::Board) or a [`DynBoard`](crate::DynBoard).
///
/// Only [`flip`](Self::flip), [`conceal`](Self::conceal), [`skip`](Self::skip) and
/// [`resign`](Self::resign) change it, so no state that breaks the rules can be reached.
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
    /// The face-down cards that have been shown.
    seen: B::Flags,
    state: State,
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
        let mut seen = B::ALL_CLEAR;
        B::flags_mut(&mut seen).fill(rules.sight() != Sight::Hidden);
        board.face_up_mut(KEY).fill(false);
        Self { state: State::new(board.size(), rules), board, seen }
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
            if cards[0] == card.mate() {
                self.state.score_match();
                Flip::Match { positions, cards }
            } else {
                let seen = B::flags_mut(&mut self.seen);
                let was_first_seen = mem::replace(&mut seen[usize::from(first)], true);
                let was_second_seen = mem::replace(&mut seen[index], true);
                self.state.show_miss(first, index as u8, was_first_seen & was_second_seen);
                Flip::Miss { positions, cards }
            }
        } else {
            self.state.stage = Stage::SecondFlip { first: index as u8 };
            Flip::First { pos, card }
        };
        self.board.face_up_mut(KEY)[index] = true;
        Ok(flip)
    }

    /// Turns a miss back down and passes the turn, or ends a preview. Otherwise it does nothing.
    ///
    /// The miss that stalls a game shows like any other, and may be concealed like any other.
    #[inline]
    pub fn conceal(&mut self) {
        let (first, second, then) = match self.state.stage {
            Stage::MissShowing { first, second } => (first, second, Stage::FirstFlip),
            Stage::StalledShowing { first, second } => {
                rarely();
                (first, second, Stage::Stalled)
            }
            Stage::Preview => {
                rarely();
                return self.state.stage = Stage::FirstFlip;
            }
            _ => return,
        };
        let face_up = self.board.face_up_mut(KEY);
        face_up[usize::from(first)] = false;
        face_up[usize::from(second)] = false;
        self.state.pass_turn();
        self.state.stage = then;
    }

    /// Ends the turn of a player whose time is up: a card in hand goes back, and the turn passes.
    ///
    /// It counts as a turn, which is idle unless that card was new.
    ///
    /// # Errors
    /// If a miss is showing, or the game is over. An error changes nothing.
    pub fn skip(&mut self) -> Result<(), FlipError> {
        self.view().check_phase()?;
        let was_seen = self.put_back();
        self.state.skip(was_seen.is_some(), was_seen != Some(false));
        Ok(())
    }

    /// Takes `player` out of the game, in turn or not. They get no more turns and cannot win.
    ///
    /// Their card in hand goes back, which is no turn, and a miss stays until it is concealed. When
    /// one player of several is left, or none, the game is over by [`Resignation`](crate::EndCause::Resignation).
    ///
    /// # Errors
    /// See [`ResignError`]. An error changes nothing.
    pub fn resign(&mut self, player: usize) -> Result<(), ResignError> {
        if self.is_over() {
            return Err(ResignError::GameOver);
        } else if player >= self.view().players() {
            return Err(ResignError::NoSuchPlayer);
        } else if self.state.has_resigned(player as u8) {
            return Err(ResignError::AlreadyResigned);
        }
        self.state.resigned |= 1 << player;
        let (is_mover, ends) = (player == self.view().player(), self.state.is_deserted());
        if let Stage::MissShowing { first, second } = self.state.stage {
            if ends {
                self.state.stage = Stage::StalledShowing { first, second };
            }
            return Ok(());
        }
        if (is_mover || ends) && self.put_back().is_some() {
            self.state.unmade_flips -= 1;
        }
        if is_mover {
            self.state.pass_turn();
        }
        if ends {
            self.state.stage = Stage::Stalled;
        }
        Ok(())
    }

    /// Turns a card in hand back down, and tells whether it had been seen before.
    fn put_back(&mut self) -> Option<bool> {
        let Stage::SecondFlip { first } = self.state.stage else { return None };
        self.state.stage = Stage::FirstFlip;
        self.board.face_up_mut(KEY)[usize::from(first)] = false;
        Some(mem::replace(&mut B::flags_mut(&mut self.seen)[usize::from(first)], true))
    }

    /// What a player at the table knows.
    #[inline]
    pub fn view(&self) -> View<'_> {
        View::new(self.board.size(), self.board.slots(KEY), self.board.face_up(KEY), &self.state)
    }

    /// As [`view`](Self::view), but once the game is over every card is [`visible`](View::visible).
    /// It may go to a player at any time.
    pub fn revealing_view(&self) -> View<'_> {
        self.view().revealing()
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
