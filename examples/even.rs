//! How each level scores against the bot that was fitted to four of its games.
//!
//! `cargo run --release --example even -- 4000`

use std::error::Error;

use memory_core::{DynBoard, Level, Recall, Seat, Size, Table};

/// A finished duel between `level` and a bot of `recall` in seat `bot`.
fn duel(
    size: Size,
    level: Level,
    recall: Recall,
    bot: usize,
    seed: u64,
) -> Result<Table, Box<dyn Error>> {
    let table = Table::new(DynBoard::from_seed(size, seed), &[Seat::Bot(level); 2], seed)?;
    let mut table = table.with_recall(bot, recall)?;
    while table.play_bot().is_some() {
        table.conceal();
    }
    Ok(table)
}

/// Plays five games, each against the fit to those before it, and scores the fifth.
fn fifth_game(size: Size, level: Level, trial: u64) -> Result<f64, Box<dyn Error>> {
    let mut games: Vec<(Table, usize)> = Vec::new();
    for game in 0..5 {
        let fitted = Recall::fit(games.iter().map(|(table, player)| (table.record(), *player)));
        let player = (trial + game) as usize % 2;
        games.push((
            duel(size, level, fitted.unwrap_or(Recall::new(50)?), 1 - player, 5 * trial + game)?,
            player,
        ));
    }
    let (table, player) = &games[4];
    let winners = table.view().winners();
    Ok(winners.clone().filter(|winner| winner == player).count() as f64 / winners.count() as f64)
}

fn main() -> Result<(), Box<dyn Error>> {
    let trials: u64 = std::env::args().nth(1).map_or(Ok(1000), |trials| trials.parse())?;
    println!("level     2 x 4   4 x 4   6 x 6");
    for &level in Level::ALL {
        print!("{level:<7}");
        for size in [Size::new(2, 4)?, Size::CLASSIC, Size::new(6, 6)?] {
            let points =
                (0..trials).map(|trial| fifth_game(size, level, trial)).sum::<Result<f64, _>>()?;
            print!("{:>7.1}%", 100.0 * points / trials.max(1) as f64);
        }
        println!();
    }
    Ok(())
}
