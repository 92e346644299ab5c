//! The rules of play, and what a player sees of them.

mod flip;
mod grid;
mod play;
mod rules;
mod snapshot;
mod view;

pub use flip::{Flip, FlipError};
pub use grid::Grid;
pub use play::Game;
pub use rules::{Rules, RulesError};
pub use view::{Ending, Phase, View};
