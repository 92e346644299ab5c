//! The solver's best moves and values for a board of a given size.
//!
//! `cargo run --example strategy_table -- 4 4 --lead -1`

use std::error::Error;
use std::io::{Write, stdout};

use clap::Parser;
use memory_core::{Goal, Plan, Size, Solver};

/// Print the best plan for a turn, and its value, in every position of a board.
#[derive(Parser)]
struct Args {
    #[arg(default_value_t = 4)]
    rows: usize,
    #[arg(default_value_t = 4)]
    cols: usize,
    /// The mover's lead in pairs, for the win chance
    #[arg(long, default_value_t = 0, allow_negative_numbers = true)]
    lead: i32,
}

fn main() -> Result<(), Box<dyn Error>> {
    let Args { rows, cols, lead } = Args::parse();
    let most = Size::new(rows, cols).map_err(|error| error.to_string())?.pairs();
    let solver = Solver::new(most)?;

    let mut out = stdout().lock();
    writeln!(
        out,
        "A plan is how many unseen cards to turn if the first finds no mate, or a pass.\n\
         Half counts the pairs of which one card has been seen.\n"
    )?;
    writeln!(out, "pairs   half  solo turns  plan      margin  plan  win chance  plan")?;
    for pairs in (1..=most).rev() {
        for half_seen in 0..=pairs {
            write!(out, "{pairs:5}  {half_seen:5}")?;
            for (goal, value) in [
                (Goal::Turns, solver.expected_turns(pairs, half_seen)),
                (Goal::Margin, solver.expected_margin(pairs, half_seen)),
                (Goal::Win { lead }, solver.win_chance(pairs, half_seen, lead)),
            ] {
                let (value, plan) =
                    value.zip(solver.best_plan(goal, pairs, half_seen)).ok_or("unsolved")?;
                let plan = match plan {
                    Plan::Pass => "pass",
                    Plan::OneUnseen => "1",
                    Plan::TwoUnseen => "2",
                };
                write!(out, "  {value:10.6}  {plan:>4}")?;
            }
            writeln!(out)?;
        }
    }
    Ok(())
}
