//! `==`, `Debug` and `Serialize` for a view. This module cannot reach the view's fields, so it
//! cannot leak a face-down card, as derived code would.

use core::fmt;

use super::{Phase, View};
use crate::board::{Card, Size};

#[derive(Debug, PartialEq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize), serde(rename = "View"))]
struct Snapshot<'a> {
    size: Size,
    cards: Cards<'a>,
    turned: TurnedCards<'a>,
    phase: Phase,
    player: usize,
    scores: &'a [u8],
    turns: u64,
    stall_limit: u32,
    idle_turns_left: u32,
}

impl<'a> Snapshot<'a> {
    fn of(view: View<'a>) -> Self {
        Self {
            size: view.size(),
            cards: Cards(view),
            turned: TurnedCards(view),
            phase: view.phase(),
            player: view.player(),
            scores: view.scores(),
            turns: view.turns(),
            stall_limit: view.stall_limit(),
            idle_turns_left: view.idle_turns_left(),
        }
    }
}

/// Defines a list that is read off a view on demand, since there may be no allocator to hold it.
macro_rules! list {
    ($name:ident, $items:expr) => {
        struct $name<'a>(View<'a>);

        impl PartialEq for $name<'_> {
            fn eq(&self, other: &Self) -> bool {
                $items(self.0).eq($items(other.0))
            }
        }

        impl fmt::Debug for $name<'_> {
            fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
                f.debug_list().entries($items(self.0)).finish()
            }
        }

        #[cfg(feature = "serde")]
        impl serde::Serialize for $name<'_> {
            fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
                use serde::ser::SerializeSeq;
                // Binary formats need the length first.
                let mut list = serializer.serialize_seq(Some($items(self.0).count()))?;
                $items(self.0).try_for_each(|item| list.serialize_element(&item))?;
                list.end()
            }
        }
    };
}

fn shown_cards(view: View<'_>) -> impl Iterator<Item = Option<Card>> {
    view.size().positions().map(move |pos| view.card(pos))
}

list!(Cards, shown_cards);
list!(TurnedCards, View::turned);

impl PartialEq for View<'_> {
    fn eq(&self, other: &Self) -> bool {
        Snapshot::of(*self) == Snapshot::of(*other)
    }
}

impl Eq for View<'_> {}

impl fmt::Debug for View<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        Snapshot::of(*self).fmt(f)
    }
}

#[cfg(feature = "serde")]
impl serde::Serialize for View<'_> {
    fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        Snapshot::of(*self).serialize(serializer)
    }
}
