//! The memory matching game in a terminal: text in, calls to `memory-core`, text out.

mod args;
mod commands;
mod failure;
mod files;
mod input;
mod lists;
mod play;
mod save;
mod screen;
mod setup;
mod text;

use std::process::ExitCode;

fn main() -> ExitCode {
    commands::run().map_or_else(failure::Failure::report, |()| ExitCode::SUCCESS)
}

/// Property tests try the same cases on every run.
#[cfg(test)]
fn seeded(cases: u32) -> proptest::test_runner::Config {
    use proptest::test_runner::{Config, RngSeed};
    Config { cases, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Config::default() }
}
