//! Sets whose every operation takes the same time on any board, so that a bot's flip does too.

use crate::board::Size;

/// Cards by their index in reading order. One can be picked at random.
#[derive(Clone)]
pub(super) struct CardSet {
    /// Every index once, the members first.
    cards: [u8; Size::MAX_CARDS],
    /// Where each index is in `cards`.
    slots: [u8; Size::MAX_CARDS],
    len: usize,
}

impl CardSet {
    #[inline]
    pub fn all(size: Size) -> Self {
        const IN_ORDER: [u8; Size::MAX_CARDS] = {
            let (mut cards, mut card) = ([0; Size::MAX_CARDS], 0);
            while card < Size::MAX_CARDS {
                cards[card] = card as u8;
                card += 1;
            }
            cards
        };
        Self { cards: IN_ORDER, slots: IN_ORDER, len: size.cards() }
    }

    #[inline]
    pub fn members(&self) -> &[u8] {
        &self.cards[..self.len]
    }

    /// The member that these random bits pick.
    #[inline]
    pub fn at_random(&self, dice: u64) -> Option<u8> {
        let slot = ((u128::from(dice) * self.len as u128) >> 64) as u8;
        (self.len > 0).then(|| self.cards[usize::from(slot)])
    }

    #[inline]
    pub fn contains(&self, card: u8) -> bool {
        usize::from(self.slots[usize::from(card)]) < self.len
    }

    #[inline]
    pub fn insert(&mut self, card: u8) {
        if !self.contains(card) {
            self.move_to(card, self.len as u8);
            self.len += 1;
        }
    }

    /// Returns whether the card was a member.
    #[inline]
    pub fn remove(&mut self, card: u8) -> bool {
        let was_member = self.contains(card);
        if was_member {
            self.len -= 1;
            self.move_to(card, self.len as u8);
        }
        was_member
    }

    #[inline]
    fn move_to(&mut self, card: u8, slot: u8) {
        let (old_slot, other) = (self.slots[usize::from(card)], self.cards[usize::from(slot)]);
        self.cards[usize::from(old_slot)] = other;
        self.slots[usize::from(other)] = old_slot;
        self.cards[usize::from(slot)] = card;
        self.slots[usize::from(card)] = slot;
    }
}

/// Pairs by their label less one.
#[derive(Clone, Copy, Default)]
pub(super) struct PairSet([u64; 2]);

impl PairSet {
    pub fn len(&self) -> usize {
        (self.0[0].count_ones() + self.0[1].count_ones()) as usize
    }

    #[inline]
    pub fn first(&self) -> Option<u8> {
        match self.0 {
            [0, 0] => None,
            [0, high] => Some(64 + high.trailing_zeros() as u8),
            [low, _] => Some(low.trailing_zeros() as u8),
        }
    }

    pub fn members(mut self) -> impl Iterator<Item = u8> {
        core::iter::from_fn(move || self.first().inspect(|&pair| self.remove(pair)))
    }

    #[inline]
    pub fn contains(&self, pair: u8) -> bool {
        self.0[usize::from(pair >= 64)] >> (pair % 64) & 1 == 1
    }

    #[inline]
    pub fn insert(&mut self, pair: u8) {
        self.0[usize::from(pair >= 64)] |= 1 << (pair % 64);
    }

    #[inline]
    pub fn toggle_if(&mut self, condition: bool, pair: u8) {
        self.0[usize::from(pair >= 64)] ^= u64::from(condition) << (pair % 64);
    }

    #[inline]
    pub fn remove(&mut self, pair: u8) {
        self.0[usize::from(pair >= 64)] &= !(1 << (pair % 64));
    }
}
