//! A duel over loopback, with names, a time limit, reconnecting and resigning.
//!
//! ```sh
//! cargo run --example online -- serve                 # prints its port
//! cargo run --example online -- join PORT --name Ann  # twice, in two more terminals
//! ```

mod client;
mod protocol;
mod server;
#[cfg(test)]
mod tests;

use std::error::Error;
use std::hash::{BuildHasher, RandomState};
use std::net::{Ipv4Addr, TcpListener};
use std::process::ExitCode;
use std::time::Duration;

use clap::Parser;
use memory_core::sitting::{FaceSet, Opponent, Player, Players, Setup, Sitting};
use memory_core::{Rules, Sight};

use crate::server::Times;

/// A duel over 127.0.0.1.
#[derive(Parser)]
enum Args {
    /// Host one game for two players
    Serve {
        /// The port; by default, any that is free
        #[arg(long, default_value_t = 0)]
        port: u16,
        /// The seconds that a player has for a flip
        #[arg(long, default_value_t = 20, value_parser = clap::value_parser!(u16).range(1..))]
        seconds: u16,
        /// Give the first seat to a bot, such as hard
        #[arg(long)]
        bot: Option<Opponent>,
        /// Show every card before the first flip
        #[arg(long)]
        preview: bool,
    },
    /// Take a seat, or with its token take it again
    Join {
        port: u16,
        token: Option<String>,
        /// What the others call you
        #[arg(long, default_value = "")]
        name: String,
    },
}

/// From the system's randomness.
fn secret() -> u64 {
    RandomState::new().hash_one(())
}

fn deal(bot: Option<Opponent>, has_preview: bool) -> Result<Sitting, Box<dyn Error>> {
    let first = bot.map_or(Player::Unnamed, |bot| Player::NamedBot(bot, "Robo".to_owned()));
    let players = Players::new([first, Player::Unnamed])?;
    let sight = if has_preview { Sight::Preview } else { Sight::Hidden };
    let rules = Rules::default().with_sight(sight).with_stall_limit(10)?;
    // All 64 bits, since a few shown cards are enough to search a small range of seeds.
    let setup = Setup::new(secret()).with_faces(FaceSet::Letters);
    Ok(setup.with_players(players).with_rules(rules).start()?)
}

fn run(args: Args) -> Result<(), Box<dyn Error>> {
    match args {
        Args::Serve { port, seconds, bot, preview } => {
            let sitting = deal(bot, preview)?;
            let listener = TcpListener::bind((Ipv4Addr::LOCALHOST, port))?;
            println!("Listening on {}", listener.local_addr()?);
            let times = Times {
                person: Duration::from_secs(seconds.into()),
                bot: Duration::from_secs(1),
                showing: Duration::from_secs(3),
            };
            let sitting = server::serve(listener, sitting, times);
            println!("{}", sitting.words().short_result().join("\n"));
        }
        Args::Join { port, token, name } => client::play(port, token, name)?,
    }
    Ok(())
}

fn main() -> ExitCode {
    let Err(error) = run(Args::parse()) else { return ExitCode::SUCCESS };
    eprintln!("error: {error}");
    ExitCode::FAILURE
}
