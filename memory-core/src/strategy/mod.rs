//! Choosing and valuing flips, from what has been shown alone. `docs/strategy.md` has the model.

mod bot;
mod hint;
mod knowledge;
mod level;
mod position;
mod recent;
mod sets;
mod solver;
mod tables;

pub use bot::{Bot, LevelBot};
pub use hint::{Hint, Reason};
pub use knowledge::Knowledge;
pub use level::{Level, ParseLevelError};
pub use solver::{Goal, Plan, Solver, SolverError};

pub(crate) use position::TIE;
