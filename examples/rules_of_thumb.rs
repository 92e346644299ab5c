//! What a player scores against `perfect` who forgets nothing, and otherwise follows only the rules
//! of thumb of the page's How to win. `docs/strategy.md` has the results.
//!
//! `cargo run --release --example rules_of_thumb -- --games 100000`

use std::error::Error;
use std::io::{Write, stdout};

use clap::Parser;
use memory_core::{DynBoard, Level, Next, Pos, Seat, Size, Solver, Table};

const SIZES: [(usize, usize); 4] = [(3, 4), (4, 4), (4, 5), (6, 6)];

/// Play duels against `perfect`, seats alternated and a draw counting half.
#[derive(Parser)]
struct Args {
    /// Games for each figure
    #[arg(long, default_value_t = 2000, value_parser = clap::value_parser!(u64).range(1..))]
    games: u64,
}

/// Each player follows more rules than the one before.
#[derive(Clone, Copy, Debug, PartialEq, PartialOrd)]
enum Player {
    TakesPairs,
    CountsHiddenPairs,
    Passes,
    FollowsHints,
}

impl Player {
    const ALL: [Self; 4] =
        [Self::TakesPairs, Self::CountsHiddenPairs, Self::Passes, Self::FollowsHints];

    /// `hidden` is counted before the turn's first card.
    fn choose(self, table: &Table, hidden: usize) -> Option<Pos> {
        if self == Self::FollowsHints {
            return Some(table.hint()?.pos);
        }
        let view = table.view();
        let knowledge = table.knowledge();
        let hand = view.turned().next();
        let new_card = view.legal_flips().find(|&pos| !knowledge.is_seen(pos));
        let seen_card = view.legal_flips().find(|&pos| knowledge.is_seen(pos));

        // Rule 1: take a pair that you know.
        let certain = match hand {
            Some(hand) => knowledge.mate(hand),
            None => knowledge.known_pair().map(|[first, _]| first),
        };
        if certain.is_some() {
            return certain;
        }

        // Rules 2 and 3: after a new card, turn a seen one if the hidden pairs are even, and else a new one.
        if self >= Self::CountsHiddenPairs && hidden.is_multiple_of(2) && hand.is_some() {
            return seen_card.or(new_card);
        }

        // Rule 4: with one hidden pair left, pass unless you are behind.
        let is_behind = view.scores()[view.player()] < view.scores()[1 - view.player()];
        if self >= Self::Passes && hidden == 1 && !is_behind && can_pass(table) {
            return seen_card;
        }
        new_card
    }
}

/// The pairs of which no card has been seen, unless one is fully seen.
fn hidden_pairs(table: &Table) -> usize {
    let view = table.view();
    let seen = view.legal_flips().filter(|&pos| table.knowledge().is_seen(pos)).count();
    view.pairs_left().saturating_sub(seen)
}

/// With one hidden pair, that takes two more.
fn can_pass(table: &Table) -> bool {
    table.view().pairs_left() >= 3
}

/// The points of `player`, who sits in `seat`.
fn duel(
    player: Player,
    seat: usize,
    board: DynBoard,
    seed: u64,
    solver: &Solver,
) -> Result<f64, Box<dyn Error>> {
    let mut seats = [Seat::Bot(Level::Perfect); 2];
    seats[seat] = Seat::Person;
    let mut table = Table::new(board, &seats, seed)?.with_solver(solver);
    let mut hidden = 0;
    loop {
        match table.next() {
            Next::Person => {
                if table.view().turned().next().is_none() {
                    hidden = hidden_pairs(&table);
                }
                table.flip(player.choose(&table, hidden).ok_or("the player chose no card")?)?;
            }
            Next::Bot => _ = table.play_bot(),
            Next::Conceal => table.conceal(),
            Next::Over(_) => break,
        }
    }
    let winners: Vec<usize> = table.view().winners().collect();
    Ok(if winners.contains(&seat) { 1.0 / winners.len() as f64 } else { 0.0 })
}

fn main() -> Result<(), Box<dyn Error>> {
    let Args { games } = Args::parse();
    let mut out = stdout().lock();
    for (rows, cols) in SIZES {
        let size = Size::new(rows, cols)?;
        let solver = Solver::new(size.pairs())?;
        writeln!(out, "{size}, {games} games each")?;
        for player in Player::ALL {
            let mut points = 0.0;
            for seed in 0..games {
                let board = DynBoard::from_seed(size, seed);
                points += duel(player, seed as usize % 2, board, seed, &solver)?;
            }
            writeln!(out, "{:5.1}%  {player:?}", 100.0 * points / games as f64)?;
        }
    }
    Ok(())
}
