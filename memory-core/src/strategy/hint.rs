use super::situation::{Kind, Situation};
use crate::board::Pos;

/// The solver's flip and its reason, from shown cards alone.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[non_exhaustive]
pub struct Hint {
    /// The card to flip.
    pub pos: Pos,
    /// Why.
    pub reason: Reason,
}

/// Why the solver or a bot picks a card. To a forgetful bot, a card that it forgot is unseen.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(
    feature = "serde",
    derive(serde::Serialize, serde::Deserialize),
    serde(rename_all = "snake_case")
)]
#[non_exhaustive]
pub enum Reason {
    /// Both cards of its pair have been seen.
    KnownPair,
    /// It is the mate of the card in hand.
    KnownMate,
    /// No match is certain, and this card has not been seen.
    Unseen,
    /// It has been seen. A second unseen card this turn would help the other player more.
    ShowNoMore,
    /// It is part of a pass: any unseen card would help the other player more.
    Pass,
    /// It is part of a pass that stalls the game, because the score as it stands is the best on offer.
    PassToEnd,
}

impl Reason {
    /// The reason for the next flip in `position`, in a turn that heads for a card of `kind`.
    pub(super) fn of(situation: Situation, kind: Kind) -> Self {
        match (kind, situation.hand) {
            (Kind::Pair, None) => Self::KnownPair,
            (Kind::Pair, Some(_)) => Self::KnownMate,
            (Kind::Unseen, _) => Self::Unseen,
            (Kind::Seen, Some(hand)) if hand.was_unseen => Self::ShowNoMore,
            (Kind::Seen, _) if situation.idle_turns_left == Some(1) => Self::PassToEnd,
            (Kind::Seen, _) => Self::Pass,
        }
    }
}
