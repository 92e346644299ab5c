//! A duel over loopback, with a time limit, reconnecting and resigning.
//!
//! ```sh
//! cargo run --example online -- serve      # prints its port
//! cargo run --example online -- join PORT  # twice, in two more terminals
//! ```

mod client;
mod protocol;
mod server;
#[cfg(test)]
mod tests;

use std::hash::{BuildHasher, RandomState};
use std::io;
use std::net::{Ipv4Addr, TcpListener};
use std::time::Duration;

use clap::Parser;
use memory_core::rand::SeedableRng;
use memory_core::rand_chacha::ChaCha8Rng;
use memory_core::{Board, Seat, Table};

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
    },
    /// Take a seat, or with its token take it again
    Join { port: u16, token: Option<String> },
}

/// From the system's randomness.
fn secret() -> u64 {
    RandomState::new().hash_one(())
}

fn main() -> io::Result<()> {
    match Args::parse() {
        Args::Serve { port, seconds } => {
            let listener = TcpListener::bind((Ipv4Addr::LOCALHOST, port))?;
            println!("Listening on {}", listener.local_addr()?);
            let board = Board::<4, 4>::shuffled(&mut ChaCha8Rng::seed_from_u64(secret()));
            let rules =
                Table::rules_for(&[Seat::Person; 2]).and_then(|rules| rules.with_stall_limit(10));
            let table =
                Table::with_rules(board, rules.map_err(io::Error::other)?, &[Seat::Person; 2], 0);
            let (flip, miss) = (Duration::from_secs(seconds.into()), Duration::from_secs(2));
            let table = server::serve(listener, table.map_err(io::Error::other)?, flip, miss);
            println!("Game over: {:?}", table.view().scores());
            Ok(())
        }
        Args::Join { port, token } => client::play(port, token),
    }
}
