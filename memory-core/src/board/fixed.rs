use rand::{Rng, SeedableRng};
use rand_chacha::ChaCha8Rng;

use super::{AnyBoard, BoardError, Card, Size, deal, sealed::Key, sealed::Storage};

/// A board of `R` rows and `C` columns: the cards, and which are face up.
///
/// Import [`AnyBoard`] to read it. A board has an even number of cards, from 2 to 256:
///
/// ```
/// let board = memory_core::Board::<3, 4>::from_seed(7);
/// ```
///
/// Any other size fails to build, in every constructor. `cargo check` stops too early to see that.
///
/// ```compile_fail,E0080
/// let board = memory_core::Board::<3, 3>::from_seed(7);
/// ```
/// ```compile_fail,E0080
/// let board = memory_core::Board::<0, 4>::from_seed(7);
/// ```
/// ```compile_fail,E0080
/// let board = memory_core::Board::<16, 17>::from_seed(7);
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Board<const R: usize, const C: usize> {
    cards: [[Card; C]; R],
    face_up: [[bool; C]; R],
}

impl<const R: usize, const C: usize> Board<R, C> {
    const SIZE: Size = match Size::new(R, C) {
        Ok(size) => size,
        Err(_) => panic!("a Board needs an even number of cards, from 2 to 256"),
    };

    /// Every constructor starts here, so that each one evaluates `SIZE`.
    #[inline]
    fn blank() -> Self {
        let _ = Self::SIZE;
        Self { cards: [[Card::LOWEST; C]; R], face_up: [[false; C]; R] }
    }

    /// The deal of this seed, the same on every platform and in every release.
    ///
    /// It is [`shuffled`](Self::shuffled) with `ChaCha8Rng::seed_from_u64(seed)`.
    pub fn from_seed(seed: u64) -> Self {
        Self::shuffled(&mut ChaCha8Rng::seed_from_u64(seed))
    }

    /// A deal in which every layout, twins included, is equally likely.
    #[inline]
    pub fn shuffled(rng: &mut (impl Rng + ?Sized)) -> Self {
        let mut board = Self::blank();
        deal::shuffle(board.cards.as_flattened_mut(), rng);
        board
    }

    /// The classic shuffle: from sorted order, swap two cards picked at random, over and over.
    ///
    /// Few swaps mix badly, and many are slow. Prefer [`shuffled`](Self::shuffled).
    ///
    /// - **Input:** `rng`, the source of randomness, and `swaps`, how many swaps to make.
    /// - **Output:** a new board.
    /// - **Preconditions:** `R * C` is even and from 2 to 256, which the build enforces.
    /// - **Postconditions:** each label from 1 to `R * C / 2` is on exactly two cards, and all are
    ///   face down. With no swaps they read 1, 1, 2, 2, ... The same state of `rng` gives the same
    ///   board, and `rng` has moved on by at least one word a swap.
    /// - **Callers:** hosts. `memory-cli --swaps` calls its counterpart,
    ///   [`DynBoard::shuffled_by_swaps`](crate::DynBoard::shuffled_by_swaps).
    /// - **Callees:** the private `deal::swap_at_random`, which calls [`Rng::next_u64`] and
    ///   [`slice::swap`].
    ///
    /// ```
    /// use memory_core::{Board, rand::SeedableRng, rand_chacha::ChaCha8Rng};
    ///
    /// let board = Board::<4, 4>::shuffled_by_swaps(&mut ChaCha8Rng::seed_from_u64(7), 10_000);
    /// ```
    pub fn shuffled_by_swaps(rng: &mut (impl Rng + ?Sized), swaps: u32) -> Self {
        let mut board = Self::blank();
        deal::swap_at_random(board.cards.as_flattened_mut(), rng, swaps);
        board
    }

    /// A board with these labels, row by row.
    ///
    /// Of two equal labels the earlier becomes [`Twin::A`](crate::Twin::A), so here a twin does
    /// tell on which side its mate lies. Where that matters, use [`from_cards`](Self::from_cards).
    ///
    /// # Errors
    /// Unless each label from 1 to the number of pairs is there exactly twice.
    pub fn from_labels(labels: [[u8; C]; R]) -> Result<Self, BoardError> {
        let mut board = Self::blank();
        deal::lay_out(board.cards.as_flattened_mut(), labels.as_flattened())?;
        Ok(board)
    }

    /// A board with these cards, row by row.
    ///
    /// # Errors
    /// Unless they are both twins of each label from 1 to the number of pairs.
    pub fn from_cards(cards: [[Card; C]; R]) -> Result<Self, BoardError> {
        deal::check(cards.as_flattened())?;
        Ok(Self { cards, ..Self::blank() })
    }
}

impl<const R: usize, const C: usize> AnyBoard for Board<R, C> {
    #[inline]
    fn size(&self) -> Size {
        Self::SIZE
    }
}

impl<const R: usize, const C: usize> Storage for Board<R, C> {
    type Flags = [[bool; C]; R];
    const ALL_CLEAR: Self::Flags = [[false; C]; R];

    #[inline]
    fn flags_mut(flags: &mut Self::Flags) -> &mut [bool] {
        flags.as_flattened_mut()
    }

    #[inline]
    fn slots(&self, _: Key) -> &[Card] {
        self.cards.as_flattened()
    }

    #[inline]
    fn face_up(&self, _: Key) -> &[bool] {
        self.face_up.as_flattened()
    }

    #[inline]
    fn face_up_mut(&mut self, _: Key) -> &mut [bool] {
        self.face_up.as_flattened_mut()
    }
}
