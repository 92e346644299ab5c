//! Cards, places and deals. Nothing here knows the rules.

mod card;
mod deal;
mod dynamic;
mod error;
mod fixed;
mod pos;
mod size;

pub use card::{Card, Twin};
pub use deal::pick_pairs;
#[cfg(feature = "progress")]
pub(crate) use deal::swap_once;
pub use dynamic::DynBoard;
pub use error::BoardError;
pub use fixed::Board;
pub use pos::Pos;
pub use size::Size;

use sealed::KEY;

/// What [`Board`] and [`DynBoard`] have in common. No other type can implement it.
///
/// These methods read face-down cards, so they are for the host. Players get a
/// [`View`](crate::View).
///
/// ```
/// use memory_core::{AnyBoard, Board, Pos};
///
/// let board = Board::from_labels([[1, 2], [2, 1]])?;
/// assert_eq!(board.card(Pos { col: 1, row: 0 }).map(|card| card.label()), Some(2));
/// # Ok::<(), memory_core::BoardError>(())
/// ```
///
/// Only a [`Game`](crate::Game) turns cards:
///
/// ```compile_fail,E0061
/// fn cheat(mut board: impl memory_core::AnyBoard) {
///     board.face_up_mut().fill(true);
/// }
/// ```
pub trait AnyBoard: sealed::Storage + Clone + Eq + core::fmt::Debug + Into<DynBoard> {
    /// The number of rows and columns.
    fn size(&self) -> Size;

    /// Every card in reading order, face up or not.
    #[inline]
    fn cards(&self) -> &[Card] {
        &self.slots(KEY)[..self.size().cards()]
    }

    /// The card at `pos`, face up or not; `None` off the board.
    #[inline]
    fn card(&self, pos: Pos) -> Option<Card> {
        self.size().index(pos).map(|index| self.cards()[index])
    }

    /// Whether a card lies face up at `pos`.
    #[inline]
    fn is_face_up(&self, pos: Pos) -> bool {
        self.size().index(pos).is_some_and(|index| self.face_up(KEY)[index])
    }
}

pub(crate) mod sealed {
    use core::fmt::Debug;
    use core::hash::Hash;

    /// A bound on `AnyBoard` brings the methods of `Storage` into any crate's scope, but only this
    /// crate can make their argument.
    #[derive(Debug)]
    pub struct Key(());

    pub const KEY: Key = Key(());

    /// A board's arrays in reading order. They may run on past the last card: a length that never
    /// changes spares each flip its bounds checks.
    pub trait Storage {
        /// A third array, of a flag for each card, for a game to keep.
        type Flags: Clone + Debug + Eq + Hash + Send + Sync;
        const ALL_CLEAR: Self::Flags;

        fn flags_mut(flags: &mut Self::Flags) -> &mut [bool];
        fn slots(&self, _: Key) -> &[super::Card];
        fn face_up(&self, _: Key) -> &[bool];
        fn face_up_mut(&mut self, _: Key) -> &mut [bool];
    }
}
