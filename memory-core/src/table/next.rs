use super::Seat;
use crate::game::{Ending, Phase, View};

/// What a [`Table`](crate::Table) needs from its host.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(rename_all = "snake_case"))]
pub enum Next {
    /// A call to [`Table::flip`](crate::Table::flip), with the choice of the person whose turn it is.
    Person,
    /// A call to [`Table::play_bot`](crate::Table::play_bot).
    Bot,
    /// A call to [`Table::conceal`](crate::Table::conceal), once the miss, or the preview, has shown
    /// for long enough.
    Conceal,
    /// Nothing more.
    Over(Ending),
}

impl Next {
    pub(crate) fn of(view: View<'_>, seats: &[Seat]) -> Self {
        match view.phase() {
            Phase::Over(ending) => Self::Over(ending),
            Phase::MissShowing => Self::Conceal,
            _ if seats[view.player()] == Seat::Person => Self::Person,
            _ if view.is_previewing() => Self::Conceal,
            _ => Self::Bot,
        }
    }
}
