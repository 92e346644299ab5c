//! Draws and words what the server sends with the library's own code, and sends what is typed.

use std::io;
use std::net::{Ipv4Addr, TcpStream};
use std::thread;

use memory_core::sitting::{Scene, harmless};
use memory_core::{Event, Pos, TableError};

use crate::protocol::{self, Reply, Request};

const HOW_TO_PLAY: &str = "Type a column and a row, such as 2 3, or resign.";
const PREVIEW: &str = "Learn the cards! Play starts when they are turned down.";

pub fn play(port: u16, token: Option<String>, name: String) -> io::Result<()> {
    let stream = TcpStream::connect((Ipv4Addr::LOCALHOST, port))?;
    protocol::send(&stream, &token.map_or(Request::Join(name), Request::Rejoin))?;
    let writer = stream.try_clone()?;
    thread::spawn(move || {
        for line in io::stdin().lines().map_while(Result::ok) {
            match request(&line) {
                Some(request) => _ = protocol::send(&writer, &request),
                None => println!("{HOW_TO_PLAY}"),
            }
        }
    });

    let mut latest: Option<Scene> = None;
    for reply in protocol::receive(stream) {
        match (reply, &latest) {
            (Reply::Seated { name, token }, _) => {
                println!("You are {}. {HOW_TO_PLAY}", harmless(&name));
                println!("To come back: join {port} {}", harmless(&token));
            }
            (Reply::NoSeat, _) => return Err(io::Error::other("there is no seat for you")),
            (Reply::Waiting, _) => println!("Waiting for the other player."),
            (Reply::Previewing, _) => println!("{PREVIEW}"),
            (Reply::Refused(TableError::Flip(why)), Some(scene)) => {
                println!("{}", scene.words().refusal(why));
            }
            (Reply::Refused(why), _) => println!("Not now: {why}."),
            (Reply::News { events, scene }, _) => {
                println!("\n{}", news(&events, &scene).join("\n"));
                if scene.view().ending().is_some() {
                    return Ok(());
                }
                latest = Some(scene);
            }
        }
    }
    Err(io::Error::other("the connection was lost: join again with your token"))
}

pub fn news(events: &[Event], scene: &Scene) -> Vec<String> {
    let words = scene.words();
    let mut lines = vec![words.status(), scene.drawing(None).with_brackets(true).to_string()];
    lines.extend(events.iter().flat_map(|&event| words.event(event)));
    if scene.view().is_previewing() {
        lines.push(PREVIEW.to_owned());
    } else if scene.view().ending().is_some() {
        lines.extend(words.result());
    }
    lines
}

fn request(line: &str) -> Option<Request> {
    let index = |number: &str| number.parse::<usize>().ok()?.checked_sub(1);
    match line.split_whitespace().collect::<Vec<_>>()[..] {
        ["resign"] => Some(Request::Resign),
        [col, row] => Some(Request::Flip(Pos { col: index(col)?, row: index(row)? })),
        _ => None,
    }
}
