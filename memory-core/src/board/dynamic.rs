use core::fmt;
use core::hash::{Hash, Hasher};

use rand::{Rng, SeedableRng};
use rand_chacha::ChaCha8Rng;

use super::{
    AnyBoard, Board, BoardError, Card, Size, deal, sealed::KEY, sealed::Key, sealed::Storage,
};

/// A [`Board`] whose size is chosen at run time. It has room for 256 cards, and never allocates.
///
/// One seed deals the same cards on both:
///
/// ```
/// use memory_core::{Board, DynBoard, Size};
///
/// assert_eq!(DynBoard::from_seed(Size::new(6, 8)?, 7), Board::<6, 8>::from_seed(7).into());
/// # Ok::<(), memory_core::BoardError>(())
/// ```
#[derive(Clone, PartialEq, Eq)]
pub struct DynBoard {
    size: Size,
    cards: [Card; Size::MAX_CARDS],
    face_up: [bool; Size::MAX_CARDS],
}

/// Only the places in use, which on most boards are a small part of the arrays.
impl Hash for DynBoard {
    fn hash<H: Hasher>(&self, state: &mut H) {
        let used = self.size.cards();
        (self.size, &self.cards[..used], &self.face_up[..used]).hash(state);
    }
}

impl DynBoard {
    #[inline]
    fn blank(size: Size) -> Self {
        Self { size, cards: [Card::LOWEST; Size::MAX_CARDS], face_up: [false; Size::MAX_CARDS] }
    }

    fn blank_for(size: Size, found: usize) -> Result<Self, BoardError> {
        if found == size.cards() {
            Ok(Self::blank(size))
        } else {
            Err(BoardError::WrongCardCount { size, found })
        }
    }

    #[inline]
    fn cards_mut(&mut self) -> &mut [Card] {
        &mut self.cards[..self.size.cards()]
    }

    /// The deal of this seed; see [`Board::from_seed`].
    pub fn from_seed(size: Size, seed: u64) -> Self {
        Self::shuffled(size, &mut ChaCha8Rng::seed_from_u64(seed))
    }

    /// A deal in which every layout, twins included, is equally likely.
    #[inline]
    pub fn shuffled(size: Size, rng: &mut (impl Rng + ?Sized)) -> Self {
        let mut board = Self::blank(size);
        deal::shuffle(board.cards_mut(), rng);
        board
    }

    /// The classic shuffle; see [`Board::shuffled_by_swaps`].
    pub fn shuffled_by_swaps(size: Size, rng: &mut (impl Rng + ?Sized), swaps: u32) -> Self {
        let mut board = Self::blank(size);
        deal::swap_at_random(board.cards_mut(), rng, swaps);
        board
    }

    /// A board with these labels in reading order; see [`Board::from_labels`].
    ///
    /// # Errors
    /// Unless they fill `size`, with each label from 1 to the number of pairs exactly twice.
    pub fn from_labels(size: Size, labels: &[u8]) -> Result<Self, BoardError> {
        let mut board = Self::blank_for(size, labels.len())?;
        deal::lay_out(board.cards_mut(), labels)?;
        Ok(board)
    }

    /// A board with these cards in reading order.
    ///
    /// # Errors
    /// Unless they fill `size`, with both twins of each label from 1 to the number of pairs.
    pub fn from_cards(size: Size, cards: &[Card]) -> Result<Self, BoardError> {
        let mut board = Self::blank_for(size, cards.len())?;
        deal::check(cards)?;
        board.cards_mut().copy_from_slice(cards);
        Ok(board)
    }
}

impl<const R: usize, const C: usize> From<Board<R, C>> for DynBoard {
    fn from(fixed: Board<R, C>) -> Self {
        let mut board = Self::blank(fixed.size());
        board.cards_mut().copy_from_slice(fixed.cards());
        board.face_up[..R * C].copy_from_slice(fixed.face_up(KEY));
        board
    }
}

impl AnyBoard for DynBoard {
    #[inline]
    fn size(&self) -> Size {
        self.size
    }
}

impl Storage for DynBoard {
    type Flags = [bool; Size::MAX_CARDS];
    const ALL_CLEAR: Self::Flags = [false; Size::MAX_CARDS];

    #[inline]
    fn flags_mut(flags: &mut Self::Flags) -> &mut [bool] {
        flags
    }

    #[inline]
    fn slots(&self, _: Key) -> &[Card] {
        &self.cards
    }

    #[inline]
    fn face_up(&self, _: Key) -> &[bool] {
        &self.face_up
    }

    #[inline]
    fn face_up_mut(&mut self, _: Key) -> &mut [bool] {
        &mut self.face_up
    }
}

impl fmt::Debug for DynBoard {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("DynBoard")
            .field("size", &self.size)
            .field("cards", &self.cards())
            .field("face_up", &&self.face_up[..self.size.cards()])
            .finish()
    }
}
