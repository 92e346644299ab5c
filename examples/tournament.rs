//! A bot of your own against the five levels. The same seed gives the same results.
//!
//! `cargo run --release --example tournament -- --games 100000 --seed 1`

use std::error::Error;
use std::io::{Write, stdout};

use clap::Parser;
use indicatif::ProgressBar;
use memory_core::rand::{Rng, SeedableRng};
use memory_core::rand_chacha::ChaCha8Rng;
use memory_core::{
    Board, Bot, Flip, Knowledge, Level, LevelBot, Next, Pos, Seat, Size, Solver, Table, View,
};

/// Play duels on 4 x 4, seats alternated and a draw counting half.
#[derive(Parser)]
struct Args {
    /// Games against each level
    #[arg(long, default_value_t = 2000, value_parser = clap::value_parser!(u64).range(2..))]
    games: u64,
    #[arg(long, default_value_t = 1)]
    seed: u64,
    /// Play each level against the one below instead
    #[arg(long)]
    ladder: bool,
}

/// Put your own ideas here. This one forgets nothing, but never thinks of what it gives away.
struct Greedy(Knowledge);

impl Bot for Greedy {
    fn observe(&mut self, flip: Flip) {
        self.0.observe(flip);
    }

    fn choose(&mut self, view: View<'_>) -> Option<Pos> {
        let certain = match view.turned().next() {
            Some(first) => self.0.mate(first),
            None => self.0.known_pair().map(|[pos, _]| pos),
        };
        view.legal_flips()
            .find(|&pos| certain.map_or(!self.0.is_seen(pos), |certain| pos == certain))
    }
}

/// The points of `bot`, which sits in `seat`.
fn duel(
    bot: &mut dyn Bot,
    seat: usize,
    rival: Level,
    seed: u64,
    solver: &Solver,
) -> Result<f64, Box<dyn Error>> {
    let mut seats = [Seat::Bot(rival); 2];
    seats[seat] = Seat::Person;
    let mut table = Table::new(Board::<4, 4>::from_seed(seed), &seats, seed)?.with_solver(solver);
    loop {
        match table.next() {
            Next::Person => {
                let pos = bot.choose(table.view()).ok_or("the bot chose no card")?;
                bot.observe(table.flip(pos)?);
            }
            Next::Bot => bot.observe(table.play_bot().ok_or("the rival chose no card")?.0),
            Next::Conceal => table.conceal(),
            Next::Over(_) => break,
        }
    }
    let winners: Vec<usize> = table.view().winners().collect();
    Ok(if winners.contains(&seat) { 1.0 / winners.len() as f64 } else { 0.0 })
}

fn main() -> Result<(), Box<dyn Error>> {
    let Args { games, seed, ladder } = Args::parse();
    let solver = Solver::new(Size::CLASSIC.pairs())?;
    let pairings: Vec<(Option<Level>, Level)> = match ladder {
        true => Level::ALL.windows(2).map(|step| (Some(step[1]), step[0])).collect(),
        false => Level::ALL.iter().map(|&rival| (None, rival)).collect(),
    };

    writeln!(stdout(), "{games} games each; score, with its 95% confidence interval")?;
    let progress = ProgressBar::new(games.saturating_mul(pairings.len() as u64));
    for (level, rival) in pairings {
        let mut seeds = ChaCha8Rng::seed_from_u64(seed);
        let (mut sum, mut squares) = (0.0, 0.0);
        for game in 0..games {
            let (seat, seed) = (game as usize % 2, seeds.next_u64());
            let mut bot: Box<dyn Bot> = match level {
                Some(level) => {
                    Box::new(LevelBot::new(level, Size::CLASSIC, seat, seed).with_solver(&solver))
                }
                None => Box::new(Greedy(Knowledge::new(Size::CLASSIC))),
            };
            let points = duel(&mut *bot, seat, rival, seed, &solver)?;
            (sum, squares) = (sum + points, squares + points * points);
            progress.inc(1);
        }
        // Two made-up wins and two losses keep the interval honest when one side wins them all.
        let (count, mean) = (games as f64 + 4.0, (sum + 2.0) / (games as f64 + 4.0));
        let margin = 1.96 * (((squares + 2.0) / count - mean * mean) / count).sqrt();
        let [score, low, high] = [sum / games as f64, mean - margin, mean + margin]
            .map(|share| 100.0 * share.clamp(0.0, 1.0));
        let name = level.map_or("greedy".to_owned(), |level| level.to_string());
        progress.suspend(|| {
            writeln!(stdout(), "{name:>7} against {rival:<7} {score:5.1}%  ({low:.1} to {high:.1})")
        })?;
    }
    progress.finish_and_clear();
    Ok(())
}
