use core::fmt;

use super::{BoardError, Size};

/// Which of the two cards of a pair this is, so that a front end can pair "dog" with "Hund".
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(rename_all = "snake_case"))]
pub enum Twin {
    /// One card of the pair.
    A,
    /// The other.
    B,
}

/// One card. Two cards match when their labels are equal; `==` also compares the [`Twin`].
///
/// ```
/// use memory_core::{Card, Twin};
///
/// let dog = Card::new(3, Twin::A)?;
/// assert_eq!((dog.mate().label(), dog.mate().twin()), (3, Twin::B));
/// # Ok::<(), memory_core::BoardError>(())
/// ```
#[derive(Clone, Copy, PartialEq, Eq, Hash, PartialOrd, Ord)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(into = "Unchecked", try_from = "Unchecked"))]
pub struct Card {
    /// The card's place in sorted order: 1A, 1B, 2A, ... 128B.
    rank: u8,
}

impl Card {
    /// The first card in sorted order, which fills an array until it is dealt.
    pub(crate) const LOWEST: Self = Self::from_rank(0);

    /// The given twin of the pair with this label.
    ///
    /// # Errors
    /// [`BoardError::LabelOutOfRange`] unless the label is from 1 to 128.
    pub const fn new(label: u8, twin: Twin) -> Result<Self, BoardError> {
        if label == 0 || label as usize > Size::MAX_PAIRS {
            return Err(BoardError::LabelOutOfRange { label, pairs: Size::MAX_PAIRS });
        }
        Ok(Self::from_rank((label - 1) * 2 + twin as u8))
    }

    /// The pair that the card belongs to, from 1 to the number of pairs.
    #[inline]
    pub const fn label(self) -> u8 {
        self.rank / 2 + 1
    }

    /// Which card of its pair this is.
    #[inline]
    pub const fn twin(self) -> Twin {
        if self.rank % 2 == 0 { Twin::A } else { Twin::B }
    }

    /// The other card of the pair.
    #[inline]
    pub const fn mate(self) -> Self {
        Self::from_rank(self.rank ^ 1)
    }

    #[inline]
    pub(crate) const fn from_rank(rank: u8) -> Self {
        Self { rank }
    }

    pub(crate) const fn rank(self) -> usize {
        self.rank as usize
    }
}

/// The label.
impl fmt::Display for Card {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.label().fmt(f)
    }
}

impl fmt::Debug for Card {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}{:?}", self.label(), self.twin())
    }
}

#[cfg(feature = "serde")]
#[derive(serde::Serialize, serde::Deserialize)]
#[serde(rename = "Card", deny_unknown_fields, expecting = "a card")]
struct Unchecked {
    label: u8,
    twin: Twin,
}

#[cfg(feature = "serde")]
impl From<Card> for Unchecked {
    fn from(card: Card) -> Self {
        Self { label: card.label(), twin: card.twin() }
    }
}

#[cfg(feature = "serde")]
impl TryFrom<Unchecked> for Card {
    type Error = BoardError;

    fn try_from(card: Unchecked) -> Result<Self, BoardError> {
        Self::new(card.label, card.twin)
    }
}
