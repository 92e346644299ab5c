//! Who plays, and under which names.

use std::str::FromStr;

use memory_core::{Level, Rules, Seat};

use crate::text;

#[derive(Clone)]
pub struct Players {
    pub seats: Vec<Seat>,
    pub names: Vec<String>,
}

impl Players {
    pub fn people(count: usize) -> Self {
        let names = (1..=count).map(|number| format!("Player {number}")).collect();
        Self { seats: vec![Seat::Person; count], names }
    }

    pub fn versus(level: Level) -> Self {
        Self {
            seats: vec![Seat::Person, Seat::Bot(level)],
            names: vec!["Player".into(), format!("Bot ({level})")],
        }
    }
}

impl FromStr for Players {
    type Err = String;

    fn from_str(list: &str) -> Result<Self, String> {
        let check = |count| Rules::default().with_players(count).map_err(|error| error.to_string());
        if list.trim().parse::<f64>().is_ok() && !list.contains(char::is_alphabetic) {
            let count = list.trim().parse().map_err(|_| "a game has 1 to 8 players")?;
            return check(count).map(|_| Self::people(count));
        }

        let mut names: Vec<String> = list.split(',').map(text::tidy).collect();
        check(names.len())?;
        let seats: Vec<Seat> = names.iter().map(|name| seat(name)).collect::<Result<_, _>>()?;
        for (player, &seat) in seats.iter().enumerate() {
            if let Seat::Bot(level) = seat {
                let has_double = seats.iter().filter(|&&other| other == seat).count() > 1;
                let number = if has_double { format!(" {}", player + 1) } else { String::new() };
                names[player] = format!("Bot{number} ({level})");
            }
            if names[..player].contains(&names[player]) {
                return Err(format!(
                    "two players are called {}: give each a name of their own",
                    names[player]
                ));
            }
        }
        Ok(Self { seats, names })
    }
}

fn seat(name: &str) -> Result<Seat, String> {
    match name.split_once(':') {
        Some((bot, level)) if bot.trim().eq_ignore_ascii_case("bot") => {
            level.trim().parse().map(Seat::Bot).map_err(|error| error.to_string())
        }
        _ if name.is_empty() => Err("a name is empty: write them as in Red,Blue,bot:hard".into()),
        _ => Ok(Seat::Person),
    }
}
