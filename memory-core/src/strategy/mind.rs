//! What the built-in bots share: a memory, a way to forget, and dice.

use super::recent::Recent;
use super::situation::Kind;
use super::{Knowledge, Reason, Recall};
use crate::board::{Pos, Size};
use crate::game::{Flip, Phase, View};

#[derive(Clone, Debug)]
pub(crate) struct Mind {
    pub(super) knowledge: Knowledge,
    pub(super) forgetting: Forgetting,
    /// Rolled at each flip observed, and not when choosing, so replaying the flips restores a bot.
    dice: u64,
    /// Rolled a flip ahead, so that a choice need not wait for it.
    next_dice: u64,
    awaits_preview: bool,
}

#[derive(Clone, Debug)]
#[expect(clippy::large_enum_variant, reason = "there may be no allocator")]
pub(super) enum Forgetting {
    Never,
    AllBut(Recent),
    Fading(Recall),
}

impl Mind {
    /// One that never forgets.
    #[inline]
    pub(super) fn new(size: Size, seat: usize, seed: u64) -> Self {
        let dice = scramble(scramble(seed).wrapping_add(seat as u64));
        Self {
            knowledge: Knowledge::new(size),
            forgetting: Forgetting::Never,
            dice,
            next_dice: scramble(dice),
            awaits_preview: true,
        }
    }

    #[inline]
    pub(super) fn is_perfect(&self) -> bool {
        matches!(self.forgetting, Forgetting::Never)
    }

    /// Takes the cards on show in, once. To a forgetful bot that is one long turn.
    pub(super) fn preview(&mut self, view: View<'_>) {
        if !view.shows_all() || !core::mem::take(&mut self.awaits_preview) {
            return;
        }
        self.knowledge.preview(view);
        let mut cards: [u8; Size::MAX_CARDS] = core::array::from_fn(|card| card as u8);
        let cards = &mut cards[..self.knowledge.size().cards()];
        // In no order, or it would always keep the last row.
        cards.sort_unstable_by_key(|&card| scramble(self.dice ^ u64::from(card) << 32));
        self.end_turn(cards, false);
    }

    #[inline(always)]
    pub(super) fn observe(&mut self, flip: Flip) {
        if matches!(flip, Flip::First { .. }) && self.knowledge.has_card_in_hand() {
            self.put_back();
        }
        self.dice = self.next_dice;
        self.next_dice = scramble(self.dice);
        self.knowledge.observe_trusted(flip);
        if self.is_perfect() {
            return;
        }
        let (Flip::Match { positions, .. } | Flip::Miss { positions, .. }) = flip else { return };
        if let [Some(first), Some(second)] = positions.map(|pos| self.knowledge.index(pos)) {
            self.end_turn(&[first, second], matches!(flip, Flip::Match { .. }));
        }
    }

    /// Learns from `view` what no flip has told: of a preview, or that a card in hand went back.
    #[inline(always)]
    pub(super) fn catch_up(&mut self, view: View<'_>) {
        let has_lost_its_card =
            self.knowledge.has_card_in_hand() && view.phase() == Phase::FirstFlip;
        if has_lost_its_card || self.awaits_preview {
            self.catch_up_now(view.rebuilt());
        }
    }

    #[cold]
    fn catch_up_now(&mut self, view: View<'_>) {
        if view.phase() == Phase::FirstFlip {
            self.put_back();
        }
        self.preview(view);
        // A game that shows no cards now never will.
        self.awaits_preview = false;
    }

    #[cold]
    fn put_back(&mut self) {
        if let Some(card) = self.knowledge.put_back() {
            self.end_turn(&[card], false);
        }
    }

    /// Forgets. That waits for the end of a turn, so that the card in hand never loses its mate.
    fn end_turn(&mut self, shown: &[u8], is_match: bool) {
        match &mut self.forgetting {
            Forgetting::Never => {}
            Forgetting::AllBut(recent) => recent.follow(shown, is_match, &mut self.knowledge),
            Forgetting::Fading(recall) => {
                let mut dice = !self.dice;
                self.knowledge.forget_each(|| {
                    dice = scramble(dice);
                    dice % 100 >= recall.percent().into()
                });
            }
        }
    }

    /// A card of the kind that is `advised`, or else the best one alone.
    #[inline(always)]
    pub(super) fn choose(
        &self,
        view: View<'_>,
        advised: Option<(Kind, Reason)>,
    ) -> Option<(Pos, Reason)> {
        let (kind, reason) = advised.unwrap_or_else(|| self.knowledge.solo_flip());
        let card = self.knowledge.pick(kind, |unseen| unseen.at_random(self.dice));
        // The view's size is a constant for a `Board`, which spares a division.
        match card.map(|card| view.size().pos(card)) {
            Some(pos) if view.is_legal(pos) => Some((pos, reason)),
            // A host that left flips out still gets a legal one.
            _ => view.legal_flips().next().map(|pos| (pos, Reason::Unseen)),
        }
    }
}

/// One step of SplitMix64 (Steele, Lea and Flood, 2014).
#[inline]
fn scramble(mut bits: u64) -> u64 {
    bits = bits.wrapping_add(0x9e37_79b9_7f4a_7c15);
    bits = (bits ^ (bits >> 30)).wrapping_mul(0xbf58_476d_1ce4_e5b9);
    bits = (bits ^ (bits >> 27)).wrapping_mul(0x94d0_49bb_1331_11eb);
    bits ^ (bits >> 31)
}

#[cfg(test)]
mod tests {
    #[test]
    fn the_dice_are_splitmix64() {
        assert_eq!(super::scramble(0), 0xe220_a839_7b1d_cdaf);
    }
}
