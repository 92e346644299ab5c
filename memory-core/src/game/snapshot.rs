//! A view that owns its data. A view's `==`, `Debug` and `Serialize` all go through one, so this is
//! the only place that could leak a face-down card.

use core::fmt;

use super::View;
use super::state::State;
use crate::board::{Card, Size};

/// An owned [`View`], for a client. It needs no allocator, and holds no card that may not be seen.
///
/// With the `serde` feature it loads from what a `View` or a `Snapshot` serializes, and what no
/// game could show is refused. `docs/embedding.md` has the JSON.
///
/// ```
/// use memory_core::{Board, Game, Pos};
///
/// let mut game = Game::new(Board::<4, 4>::from_seed(7));
/// game.flip(Pos { col: 0, row: 0 })?;
/// let snapshot = game.view().snapshot();
/// assert_eq!(snapshot.view(), game.view());
/// # Ok::<(), memory_core::FlipError>(())
/// ```
#[derive(Clone, PartialEq, Eq, Hash)]
pub struct Snapshot {
    pub(super) size: Size,
    /// Where no card may be seen, the lowest stands in.
    pub(super) cards: [Card; Size::MAX_CARDS],
    pub(super) face_up: [bool; Size::MAX_CARDS],
    pub(super) state: State,
    is_revealing: bool,
}

impl Snapshot {
    pub(super) fn of(view: View<'_>, state: State) -> Self {
        let (cards, face_up) = ([Card::LOWEST; Size::MAX_CARDS], [false; Size::MAX_CARDS]);
        let mut snapshot =
            Self { size: view.size(), cards, face_up, state, is_revealing: view.is_revealing };
        for (index, pos) in view.size().positions().enumerate() {
            snapshot.cards[index] = view.visible(pos).unwrap_or(Card::LOWEST);
            snapshot.face_up[index] = view.card(pos).is_some();
        }
        snapshot
    }

    /// The view that it was taken of.
    pub fn view(&self) -> View<'_> {
        let view = View::new(self.size, &self.cards, &self.face_up, &self.state);
        if self.is_revealing { view.revealing() } else { view }
    }
}

impl fmt::Debug for Snapshot {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let view = self.view();
        let cards: [_; Size::MAX_CARDS] =
            core::array::from_fn(|index| view.visible(self.size.pos(index as u8)));
        f.debug_struct("Snapshot")
            .field("size", &self.size)
            .field("cards", &&cards[..self.size.cards()])
            .field("state", &self.state)
            .finish_non_exhaustive()
    }
}

impl PartialEq for View<'_> {
    fn eq(&self, other: &Self) -> bool {
        self.snapshot() == other.snapshot()
    }
}

impl Eq for View<'_> {}

impl fmt::Debug for View<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.snapshot().fmt(f)
    }
}
