use proptest::test_runner::{Config, RngSeed};

/// The same `cases` on every run.
pub fn seeded(cases: u32) -> Config {
    let rng_seed = RngSeed::Fixed(0x6d65_6d6f);
    Config { cases, rng_seed, failure_persistence: None, ..Config::default() }
}
