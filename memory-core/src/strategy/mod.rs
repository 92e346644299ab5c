//! Choosing and valuing flips, from what has been shown alone. `docs/strategy.md` has the model.
#![cfg_attr(
    not(feature = "alloc"),
    allow(dead_code, reason = "the solver and the levels use the rest")
)]

mod bot;
mod hint;
mod knowledge;
mod level;
#[cfg(feature = "alloc")]
mod level_bot;
mod mind;
mod recall;
mod recent;
mod sets;
mod situation;
#[cfg(feature = "alloc")]
mod solver;
#[cfg(feature = "alloc")]
mod values;

pub use bot::Bot;
pub use hint::{Hint, Reason};
pub use knowledge::Knowledge;
pub use level::{Level, ParseLevelError};
#[cfg(feature = "alloc")]
pub use level_bot::LevelBot;
pub use recall::{Recall, RecallBot, RecallError};
#[cfg(feature = "alloc")]
pub(crate) use situation::TIE;
#[cfg(feature = "alloc")]
pub use solver::{Goal, Plan, Solver, SolverError};
