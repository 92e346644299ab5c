//! One to three stars for a game, by memory alone. `docs/strategy.md` has the rule and its figures.

use super::{Event, Record};
use crate::board::AnyBoard;
use crate::game::{Ending, Flip, Sight};
use crate::strategy::Knowledge;

/// The share of the tests that must be passed, in percent.
const FOR_THREE: u64 = 75;
const FOR_TWO: u64 = 40;

/// How well one player remembered in a finished game.
///
/// A turn is a *test* if the mate of its first card had been shown, and is passed by finding that
/// mate. Alone, turning a seen card for nothing is a failed test too, and against others, a miss
/// that leaves them a seen pair. The last pair and a mate that a hint led to are no tests. Nor are
/// a lucky match and a blind miss, so bad luck costs no star.
///
/// ```
/// use memory_core::{Board, Level, Seat, Table};
///
/// let mut table = Table::new(Board::<4, 4>::from_seed(7), &[Seat::Bot(Level::Perfect)], 7)?;
/// while table.play_bot().is_some() {
///     table.conceal();
/// }
/// assert_eq!(table.record().stars(0).map(|stars| stars.count()), Some(3));
/// # Ok::<(), memory_core::TableError>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Stars {
    tests: u64,
    passed: u64,
    hints: u64,
    /// It ended before half of the pairs were found.
    is_cut_short: bool,
}

impl Stars {
    /// The most for one game.
    pub const MAX: u8 = 3;

    /// Three for passing 75% of the tests with no hint at all, two for 40%, and else one. A game
    /// that ends before half of the pairs are found gives two at most.
    pub fn count(self) -> u8 {
        let has_passed = |percent| 100 * self.passed >= percent * self.tests;
        if has_passed(FOR_THREE) && self.hints == 0 && !self.is_cut_short {
            3
        } else if has_passed(FOR_TWO) {
            2
        } else {
            1
        }
    }

    /// The turns that tested the player's memory.
    pub fn tests(self) -> u64 {
        self.tests
    }

    /// Those in which they remembered.
    pub fn passed(self) -> u64 {
        self.passed
    }

    /// The hints that they were given.
    pub fn hints(self) -> u64 {
        self.hints
    }
}

/// What is known of a turn once its first card is up.
#[derive(Default)]
struct Turn {
    mate_was_seen: bool,
    /// Its first card had been seen, where a new one would have shown more.
    began_in_vain: bool,
    /// A pair had been seen before it began.
    had_a_pair: bool,
    /// There was a hint for its second card.
    is_hinted: bool,
}

impl Record {
    /// A player's stars; `None` unless the game is over, and they took a turn and did not resign. A
    /// game of one player must be cleared, and one with open cards has nothing to remember.
    pub fn stars(&self, player: usize) -> Option<Stars> {
        if self.rules().sight() == Sight::Open {
            return None;
        }
        let is_alone = self.rules().players() == 1;
        let mut replay = self.replaying();
        let mut knowledge = Knowledge::new(self.board().size());
        knowledge.preview(replay.game().view());

        let mut stars = Stars { tests: 0, passed: 0, hints: 0, is_cut_short: false };
        let mut turn = Turn::default();
        let mut has_played = false;
        while let Some(event) = replay.next() {
            let Event::Flip { player: flipper, flip } = event else {
                let is_hint = event == Event::Hint { player };
                stars.hints += u64::from(is_hint);
                turn.is_hinted = is_hint;
                continue;
            };
            let was_seen = knowledge.is_seen(flip.pos());
            let had_a_pair = knowledge.known_pair().is_some();
            knowledge.observe(flip);
            if let Flip::First { pos, .. } = flip {
                turn.had_a_pair = had_a_pair;
                turn.is_hinted = false;
                turn.mate_was_seen = knowledge.mate(pos).is_some();
                // With one card left to see, a seen one leads to a match as surely.
                turn.began_in_vain = was_seen && knowledge.unseen_cards() > 1;
                continue;
            }

            let turn = core::mem::take(&mut turn);
            has_played |= flipper == player;
            let is_last_pair = replay.game().view().pairs_left() == 0;
            let is_match = matches!(flip, Flip::Match { .. });
            if flipper != player
                || is_last_pair
                || (turn.is_hinted && turn.mate_was_seen && is_match)
            {
                continue;
            }
            // Alone, a seen pair can wait. Against others, a seen card may be a way to give nothing away.
            let has_slipped = match is_alone {
                true => turn.began_in_vain || was_seen,
                false => turn.had_a_pair && !is_match,
            };
            stars.tests += u64::from(turn.mate_was_seen || has_slipped);
            stars.passed += u64::from(turn.mate_was_seen && is_match);
        }

        let view = replay.game().view();
        let has_resigned = view.resigned().any(|gone| gone == player);
        stars.is_cut_short = 2 * view.pairs_left() > view.size().pairs();
        let is_played_out = view.ending()? == Ending::Cleared || !is_alone;
        (has_played && is_played_out && !has_resigned).then_some(stars)
    }
}
