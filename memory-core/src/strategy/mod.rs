//! Choosing and valuing flips, from what has been shown alone. `docs/strategy.md` has the model.

mod bot;
mod hint;
mod knowledge;
mod level;
mod recent;
mod sets;
mod situation;
mod solver;
mod values;

pub use bot::{Bot, LevelBot};
pub use hint::{Hint, Reason};
pub use knowledge::Knowledge;
pub use level::{Level, ParseLevelError};
pub use solver::{Goal, Plan, Solver, SolverError};

pub(crate) use situation::TIE;
