//! The rules of play, and what a player sees of them.

mod flip;
#[expect(clippy::module_inception, reason = "each file is named for its type")]
mod game;
mod grid;
mod rules;
mod snapshot;
mod view;

pub use flip::{Flip, FlipError};
pub use game::Game;
pub use grid::Grid;
pub use rules::{Rules, RulesError};
pub use view::{Ending, Phase, View};
