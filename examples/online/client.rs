//! Draws what the server sends with the library's own code, and sends what is typed.

use std::io;
use std::net::{Ipv4Addr, TcpStream};
use std::thread;

use memory_core::{Event, Flip, Pos, Rules};

use crate::protocol::{self, Reply, Request};

pub fn play(port: u16, token: Option<String>) -> io::Result<()> {
    let stream = TcpStream::connect((Ipv4Addr::LOCALHOST, port))?;
    protocol::send(&stream, &Request::Join(token))?;
    let writer = stream.try_clone()?;
    thread::spawn(move || {
        for line in io::stdin().lines().map_while(Result::ok) {
            match request(&line) {
                Some(request) => _ = protocol::send(&writer, &request),
                None => println!("Type a column and a row, such as 2 3, or resign."),
            }
        }
    });

    let mut piles = [const { Vec::new() }; Rules::MAX_PLAYERS];
    for reply in protocol::receive(stream) {
        match reply {
            Reply::Seated { player, token } => {
                println!(
                    "You are player {}. To come back: join {port} {}",
                    player + 1,
                    token.escape_debug()
                );
            }
            Reply::NoSeat => return Err(io::Error::other("there is no seat for you")),
            Reply::Refused(error) => println!("Refused: {error}."),
            Reply::State { view, events } => {
                for event in events {
                    match event {
                        Event::Flip { player, flip: Flip::Match { cards, .. } } => {
                            piles[player % Rules::MAX_PLAYERS].push(cards[0].label());
                        }
                        Event::Skip { player } => {
                            println!("Player {} ran out of time.", player + 1)
                        }
                        Event::Resign { player } => println!("Player {} resigned.", player + 1),
                        _ => {}
                    }
                }
                let view = view.view();
                println!("\n{view}\nPiles: {:?}", &piles[..view.players()]);
                if view.ending().is_some() {
                    view.winners().for_each(|winner| println!("Player {} wins.", winner + 1));
                    return Ok(());
                }
                println!("Player {} is next.", view.next_player() + 1);
            }
        }
    }
    Err(io::Error::other("the connection was lost: join again with your token"))
}

fn request(line: &str) -> Option<Request> {
    let index = |number: &str| number.parse::<usize>().ok()?.checked_sub(1);
    match line.split_whitespace().collect::<Vec<_>>()[..] {
        ["resign"] => Some(Request::Resign),
        [col, row] => Some(Request::Flip(Pos { col: index(col)?, row: index(row)? })),
        _ => None,
    }
}
