//! The board and game layers, through the public API.

#[path = "../support/mod.rs"]
mod support;

mod boards;
mod checker;
mod deals;
mod display;
mod endings;
mod faults;
mod model;
#[cfg(feature = "serde")]
mod snapshots;
mod termination;
