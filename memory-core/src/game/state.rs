//! All of a game but its cards: whose turn it is, the score, and how a turn ends.

use super::{Rules, Sight};
use crate::board::Size;

/// It holds no secret, and its type is the same for every board.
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
    pub extra_turn: bool,
    pub sight: Sight,
    /// A bit for each player.
    pub resigned: u8,
    /// The flips that skips left out, less those that resignations took back. With it the flips
    /// follow from the turns, and a flip has no count to keep.
    pub unmade_flips: i64,
}

/// The phase, with the cards that are face up but not matched by their index in reading order.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[repr(u8)]
pub(super) enum Stage {
    FirstFlip,
    SecondFlip {
        first: u8,
    },
    /// As `FirstFlip`, with every card on show.
    Preview,
    MissShowing {
        first: u8,
        second: u8,
    },
    Cleared,
    StalledShowing {
        first: u8,
        second: u8,
    },
    Stalled,
}

impl State {
    #[inline]
    pub fn new(size: Size, rules: Rules) -> Self {
        Self {
            stage: if rules.sight() == Sight::Preview { Stage::Preview } else { Stage::FirstFlip },
            players: rules.players() as u8,
            player: 0,
            pairs_left: size.pairs() as u8,
            scores: [0; Rules::MAX_PLAYERS],
            turns: 0,
            stall_limit: rules.stall_limit_on(size),
            idle_turns: 0,
            extra_turn: rules.extra_turn(),
            sight: rules.sight(),
            resigned: 0,
            unmade_flips: 0,
        }
    }

    #[inline]
    pub fn score_match(&mut self) {
        self.turns += 1;
        self.idle_turns = 0;
        self.scores[usize::from(self.player) % Rules::MAX_PLAYERS] += 1;
        if !self.extra_turn {
            rarely();
            if self.pairs_left > 1 {
                self.pass_turn();
            }
        }
        self.pairs_left -= 1;
        self.stage = if self.pairs_left == 0 { Stage::Cleared } else { Stage::FirstFlip };
    }

    #[inline]
    pub fn show_miss(&mut self, first: u8, second: u8, is_idle: bool) {
        self.stage = Stage::MissShowing { first, second };
        if self.count_turn(is_idle) {
            rarely();
            self.stage = Stage::StalledShowing { first, second };
        }
    }

    pub fn skip(&mut self, had_card: bool, is_idle: bool) {
        self.unmade_flips += 2 - i64::from(had_card);
        self.stage = if self.count_turn(is_idle) { Stage::Stalled } else { Stage::FirstFlip };
        self.pass_turn();
    }

    /// Counts a turn with no match, and returns whether it stalls the game.
    #[inline]
    fn count_turn(&mut self, is_idle: bool) -> bool {
        self.turns += 1;
        self.idle_turns = (self.idle_turns + 1) * u32::from(is_idle);
        self.idle_turns == self.stall_limit
    }

    #[inline]
    pub fn has_resigned(&self, player: u8) -> bool {
        self.resigned >> player & 1 == 1
    }

    /// Whether resignations have left one player of several, or none.
    pub fn is_deserted(&self) -> bool {
        self.resigned != 0 && self.resigned.count_ones() + 1 >= self.players.into()
    }

    // A call here, however rare, would make every flip save registers.
    #[inline(always)]
    pub fn pass_turn(&mut self) {
        self.player = self.player_after();
    }

    #[inline(always)]
    pub fn player_after(&self) -> u8 {
        if self.resigned != 0 {
            rarely();
            return self.player_after_resignations();
        }
        if self.player + 1 == self.players { 0 } else { self.player + 1 }
    }

    /// The mover counts as playing, so there always is one, if only a whole round later.
    #[inline(always)]
    fn player_after_resignations(&self) -> u8 {
        let seated = u8::MAX >> (Rules::MAX_PLAYERS as u8 - self.players);
        let playing = (seated & !self.resigned) | 1 << self.player;
        let next = self.player + 1;
        let passed_over = playing.rotate_right(next.into()).trailing_zeros() as u8;
        (next + passed_over) % Rules::MAX_PLAYERS as u8
    }
}

/// Tells the compiler to lay its branch out of the way.
#[cold]
#[inline(always)]
pub(super) fn rarely() {}
