//! The board and game layers, through the public API.

#[path = "../support/mod.rs"]
mod support;

mod boards;
mod deals;
mod display;
mod faults;
mod model;
mod termination;
