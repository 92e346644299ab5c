use crate::strategy::Level;

/// Who plays in one place at a [`Table`](crate::Table).
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(rename_all = "snake_case"))]
pub enum Seat {
    /// Someone whose flips the host supplies: a person, or a [`Bot`](crate::Bot) of the host's own.
    Person,
    /// A built-in bot.
    Bot(Level),
}
