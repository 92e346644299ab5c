//! The rules of play, and what a player sees of them.

mod flip;
#[expect(clippy::module_inception, reason = "each file is named for its type")]
mod game;
mod grid;
mod rules;
#[cfg(feature = "serde")]
mod sent;
mod snapshot;
mod state;
mod view;

pub use flip::{Flip, FlipError, ResignError};
pub use game::Game;
pub use grid::Grid;
pub use rules::{Rules, RulesError, Sight};
pub use snapshot::Snapshot;
pub use view::{EndCause, Ending, Phase, View};
