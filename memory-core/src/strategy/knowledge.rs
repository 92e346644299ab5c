use core::fmt;

use super::Reason;
use super::sets::{CardSet, PairSet};
use super::situation::{Hand, Kind, Pairs};
use crate::board::{Card, Pos, Size};
use crate::game::{Flip, Phase, Sight, View};

/// What has been shown so far in one game: a perfect memory, for hints and for bots of your own.
///
/// Give it every flip from the start, and the [`preview`](Self::preview) if the cards are on show.
/// It need not be told of skips. Flips of another game do no harm, but make it useless.
///
/// ```
/// use memory_core::{Board, Game, Knowledge, Pos};
///
/// let mut game = Game::new(Board::from_labels([[1, 2, 2, 1]])?);
/// let mut knowledge = Knowledge::new(game.view().size());
/// for col in 0..3 {
///     game.conceal();
///     knowledge.observe(game.flip(Pos { col, row: 0 })?);
/// }
/// assert_eq!(knowledge.mate(Pos { col: 2, row: 0 }), Some(Pos { col: 1, row: 0 }));
/// assert!(!knowledge.is_seen(Pos { col: 3, row: 0 }));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone)]
pub struct Knowledge {
    size: Size,
    unseen: CardSet,
    half_seen: PairSet,
    /// Matched pairs are in neither set.
    fully_seen: PairSet,
    /// Each seen card, at its index.
    seen: [Card; Size::MAX_CARDS],
    /// The seen cards of each pair, in the order seen. Twins play no part: they are only for show.
    cards_of: [[u8; 2]; Size::MAX_PAIRS],
    hand: Option<InHand>,
    flips: u64,
}

#[derive(Clone, Copy)]
struct InHand {
    card: u8,
    pair: u8,
    was_unseen: bool,
}

impl Knowledge {
    /// Nothing seen yet, on a board of this size.
    #[inline]
    pub fn new(size: Size) -> Self {
        Self {
            size,
            unseen: CardSet::all(size),
            half_seen: PairSet::default(),
            fully_seen: PairSet::default(),
            seen: [Card::LOWEST; Size::MAX_CARDS],
            cards_of: [[0; 2]; Size::MAX_PAIRS],
            hand: None,
            flips: 0,
        }
    }

    /// Takes in every card that may be looked at now; see [`View::visible`].
    pub fn preview(&mut self, view: View<'_>) {
        for pos in view.size().positions().filter(|&pos| view.card(pos).is_none()) {
            if let Some((index, card)) = self.index(pos).zip(view.visible(pos)) {
                if self.unseen.remove(index) {
                    self.learn(index, card);
                }
            }
        }
    }

    /// Takes in a flip by any player. One that is off the board shows nothing.
    #[inline(always)]
    pub fn observe(&mut self, flip: Flip) {
        if self.index(flip.pos()).is_some() {
            self.observe_trusted(flip);
        } else {
            self.flips += 1;
        }
    }

    /// For a bot, whom the check would slow. A place off the board stands for some card.
    #[inline(always)]
    pub(super) fn observe_trusted(&mut self, flip: Flip) {
        self.flips += 1;
        let Pos { col, row } = flip.pos();
        let card = row.wrapping_mul(self.size.cols()).wrapping_add(col) as u8;
        let pair = pair_of(flip.card());
        match flip {
            Flip::First { .. } => {
                let was_unseen = self.see(card, flip.card());
                self.hand = Some(InHand { card, pair, was_unseen });
            }
            Flip::Match { .. } => {
                if self.unseen.remove(card) {
                    self.seen[usize::from(card)] = flip.card();
                    self.half_seen.remove(pair);
                }
                self.fully_seen.remove(pair);
                self.hand = None;
            }
            Flip::Miss { .. } => {
                self.see(card, flip.card());
                self.hand = None;
            }
        }
    }

    /// Returns whether it was unseen.
    #[inline(always)]
    fn see(&mut self, card: u8, shown: Card) -> bool {
        let was_unseen = self.unseen.remove(card);
        if was_unseen {
            self.learn(card, shown);
        }
        was_unseen
    }

    /// Whether a card at `pos` has been shown.
    pub fn is_seen(&self, pos: Pos) -> bool {
        self.index(pos).is_some_and(|card| !self.unseen.contains(card))
    }

    /// The card at `pos`, if it has been shown.
    pub fn card(&self, pos: Pos) -> Option<Card> {
        let card = self.index(pos).filter(|_| self.is_seen(pos))?;
        Some(self.seen[usize::from(card)])
    }

    /// Where the mate of the card at `pos` lies, if both have been shown and are not yet matched.
    pub fn mate(&self, pos: Pos) -> Option<Pos> {
        let card = self.index(pos).filter(|_| self.is_seen(pos))?;
        Some(self.size.pos(self.mate_of(card, pair_of(self.seen[usize::from(card)]))?))
    }

    /// The two cards of a pair that is fully seen and not yet matched, if there is one.
    pub fn known_pair(&self) -> Option<[Pos; 2]> {
        Some(self.cards_of[usize::from(self.fully_seen.first()?)].map(|card| self.size.pos(card)))
    }

    #[cfg(feature = "alloc")]
    pub(crate) fn unseen_cards(&self) -> usize {
        self.unseen.members().len()
    }

    pub(super) fn size(&self) -> Size {
        self.size
    }

    #[inline]
    pub(super) fn has_card_in_hand(&self) -> bool {
        self.hand.is_some()
    }

    /// Lets go of the card in hand, which a skip or a resignation has turned down.
    #[inline(always)]
    pub(super) fn put_back(&mut self) -> Option<u8> {
        self.hand.take().map(|hand| hand.card)
    }

    /// Forgets each seen card that is still in play, if `is_lost` says so.
    pub(super) fn forget_each(&mut self, mut is_lost: impl FnMut() -> bool) {
        for (pairs, seen) in [(self.half_seen, 1), (self.fully_seen, 2)] {
            for pair in pairs.members() {
                let cards = self.cards_of[usize::from(pair)];
                cards[..seen].iter().filter(|_| is_lost()).for_each(|&card| self.forget(card));
            }
        }
    }

    /// Itself as it stands in `view`; `None` unless it has followed that game.
    pub(super) fn following(&self, view: View<'_>) -> Option<Self> {
        let mut knowledge = self.clone();
        if view.phase() != Phase::SecondFlip {
            knowledge.put_back();
        }
        let has_all = view.rules().sight() == Sight::Hidden || self.unseen.members().is_empty();
        let agrees = |pos| view.card(pos) == self.card(pos);
        let fits = self.size == view.size() && self.flips == view.flips() && has_all;
        (fits && view.turned().all(agrees)).then_some(knowledge)
    }

    #[inline]
    pub(super) fn index(&self, pos: Pos) -> Option<u8> {
        self.size.index(pos).map(|index| index as u8)
    }

    #[inline]
    fn learn(&mut self, card: u8, shown: Card) {
        self.seen[usize::from(card)] = shown;
        let pair = pair_of(shown);
        let is_second = self.half_seen.contains(pair);
        self.cards_of[usize::from(pair)][usize::from(is_second)] = card;
        // With no branch, which would be mispredicted half the time.
        self.half_seen.toggle_if(true, pair);
        self.fully_seen.toggle_if(is_second, pair);
    }

    /// Makes a seen card unseen again, unless it is matched.
    pub(super) fn forget(&mut self, card: u8) {
        let pair = pair_of(self.seen[usize::from(card)]);
        if let Some(mate) = self.mate_of(card, pair) {
            self.cards_of[usize::from(pair)][0] = mate;
            self.fully_seen.remove(pair);
            self.half_seen.insert(pair);
        } else if self.half_seen.contains(pair) {
            self.half_seen.remove(pair);
        } else {
            return;
        }
        self.unseen.insert(card);
    }

    #[inline]
    fn mate_of(&self, card: u8, pair: u8) -> Option<u8> {
        let [first, second] = self.cards_of[usize::from(pair)];
        self.fully_seen.contains(pair).then_some(if card == first { second } else { first })
    }

    /// The counts that the solver works on; `None` unless they fit the game in `view`.
    pub(super) fn situation(&self, view: View<'_>) -> Option<(Pairs, Option<Hand>)> {
        let (half_seen, fully_seen) = (self.half_seen.len(), self.fully_seen.len());
        let unseen = view.pairs_left().checked_sub(half_seen + fully_seen)?;
        let is_in_play = |pair| self.half_seen.contains(pair) || self.fully_seen.contains(pair);
        let hand = self.hand.filter(|hand| is_in_play(hand.pair)).map(|hand| Hand {
            mate_seen: self.fully_seen.contains(hand.pair),
            was_unseen: hand.was_unseen,
        });
        let fits = self.unseen.members().len() == 2 * unseen + half_seen
            && hand.is_some() == (view.phase() == Phase::SecondFlip);
        fits.then_some((Pairs { unseen, half_seen, fully_seen }, hand))
    }

    /// The kind of flip that turning the face-down card at `pos` would be.
    pub(super) fn kind(&self, pos: Pos) -> Option<Kind> {
        let card = self.index(pos)?;
        let pair = pair_of(self.seen[usize::from(card)]);
        Some(match self.hand {
            _ if self.unseen.contains(card) => Kind::Unseen,
            None if self.fully_seen.contains(pair) => Kind::Pair,
            Some(hand) if hand.pair == pair => Kind::Pair,
            _ => Kind::Seen,
        })
    }

    /// The best flip alone: a certain match if there is one, or else an unseen card.
    #[inline]
    pub(super) fn solo_flip(&self) -> (Kind, Reason) {
        match self.hand {
            None if self.fully_seen.first().is_some() => (Kind::Pair, Reason::KnownPair),
            Some(hand) if self.fully_seen.contains(hand.pair) => (Kind::Pair, Reason::KnownMate),
            _ => (Kind::Unseen, Reason::Unseen),
        }
    }

    /// A card of this kind; of the unseen ones, the first in reading order.
    pub(super) fn earliest(&self, kind: Kind) -> Option<Pos> {
        self.pick(kind, |unseen| unseen.members().iter().min().copied())
            .map(|card| self.size.pos(card))
    }

    /// The index of a card of this kind. `among_unseen` chooses between unseen cards.
    #[inline(always)]
    pub(super) fn pick(
        &self,
        kind: Kind,
        among_unseen: impl FnOnce(&CardSet) -> Option<u8>,
    ) -> Option<u8> {
        let a_card_of = |pair: u8| self.cards_of[usize::from(pair)][0];
        match (kind, self.hand) {
            (Kind::Unseen, _) => among_unseen(&self.unseen),
            (Kind::Pair, None) => self.fully_seen.first().map(a_card_of),
            (Kind::Pair, Some(hand)) => self.mate_of(hand.card, hand.pair),
            (Kind::Seen, None) => self.half_seen.first().map(a_card_of),
            (Kind::Seen, Some(hand)) => {
                let other = |mut pairs: PairSet| {
                    pairs.remove(hand.pair);
                    pairs.first()
                };
                other(self.half_seen).or(other(self.fully_seen)).map(a_card_of)
            }
        }
    }
}

#[inline]
fn pair_of(card: Card) -> u8 {
    card.label() - 1
}

impl fmt::Debug for Knowledge {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Knowledge")
            .field("unseen_cards", &self.unseen.members().len())
            .field("half_seen_pairs", &self.half_seen.len())
            .field("fully_seen_pairs", &self.fully_seen.len())
            .finish_non_exhaustive()
    }
}
