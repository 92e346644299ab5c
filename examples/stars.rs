//! How often each level of bot earns one, two and three stars alone. `docs/strategy.md` has the results.
//!
//! `cargo run --release --example stars -- 20000`

use std::error::Error;
use std::io::{Write, stdout};

use clap::Parser;
use memory_core::{DynBoard, Level, Seat, Size, Table};

const SIZES: [(usize, usize); 3] = [(2, 3), (4, 4), (6, 6)];

/// Print the share of games with one, two and three stars.
#[derive(Parser)]
struct Args {
    /// Games for each level and size
    #[arg(default_value_t = 2000, value_parser = clap::value_parser!(u64).range(1..))]
    games: u64,
}

fn stars(level: Level, size: Size, seed: u64) -> Result<u8, Box<dyn Error>> {
    let mut table = Table::new(DynBoard::from_seed(size, seed), &[Seat::Bot(level)], seed)?;
    while table.play_bot().is_some() {
        table.conceal();
    }
    Ok(table.record().stars(0).ok_or("a game has stalled")?.count())
}

fn main() -> Result<(), Box<dyn Error>> {
    let Args { games } = Args::parse();
    let mut out = stdout().lock();
    for (rows, cols) in SIZES {
        let size = Size::new(rows, cols)?;
        for &level in Level::ALL {
            let mut counts = [0_u32; 3];
            for seed in 0..games {
                counts[usize::from(stars(level, size, seed)?) - 1] += 1;
            }
            let [one, two, three] = counts.map(|count| 100.0 * f64::from(count) / games as f64);
            writeln!(out, "{size} {level:>7}: {one:3.0}% {two:3.0}% {three:3.0}%")?;
        }
    }
    Ok(())
}
