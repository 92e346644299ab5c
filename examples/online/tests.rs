use std::net::{Ipv4Addr, SocketAddr, TcpListener, TcpStream};
use std::thread::{self, JoinHandle};
use std::time::Duration;

use memory_core::sitting::{Scene, Setup, Sitting};
use memory_core::{Pos, TableError, View};

use crate::client::news;
use crate::protocol::{self, Reply, Request};
use crate::server::{Times, serve};

const PATIENT: Duration = Duration::from_secs(60);

fn two_pairs() -> Sitting {
    let setup = Setup::new(0).with_layout(Some("1 2 2 1".parse().unwrap()));
    setup.with_players("2".parse().unwrap()).start().unwrap()
}

fn host(sitting: Sitting, person: Duration) -> (SocketAddr, JoinHandle<Sitting>) {
    host_with(sitting, Times { person, bot: Duration::ZERO, showing: Duration::ZERO })
}

fn host_with(sitting: Sitting, times: Times) -> (SocketAddr, JoinHandle<Sitting>) {
    let listener = TcpListener::bind((Ipv4Addr::LOCALHOST, 0)).unwrap();
    let address = listener.local_addr().unwrap();
    (address, thread::spawn(move || serve(listener, sitting, times)))
}

struct Client {
    stream: TcpStream,
    replies: Box<dyn Iterator<Item = Reply>>,
    name: Option<String>,
    token: Option<String>,
    /// All that it would have printed of the game.
    printed: Vec<String>,
}

impl Client {
    fn connect(address: SocketAddr, request: Request) -> Self {
        let stream = TcpStream::connect(address).unwrap();
        stream.set_read_timeout(Some(PATIENT)).unwrap();
        protocol::send(&stream, &request).unwrap();
        let mut replies = Box::new(protocol::receive(stream.try_clone().unwrap()));
        let (name, token) = match replies.next() {
            Some(Reply::Seated { name, token }) => (Some(name), Some(token)),
            _ => (None, None),
        };
        Self { stream, replies, name, token, printed: Vec::new() }
    }

    fn join(address: SocketAddr, name: &str) -> Self {
        Self::connect(address, Request::Join(name.to_owned()))
    }

    fn flip(&self, cols: &[usize]) {
        for &col in cols {
            protocol::send(&self.stream, &Request::Flip(Pos { col, row: 0 })).unwrap();
        }
    }

    fn until(&mut self, is_reached: impl Fn(View<'_>) -> bool) -> Scene {
        loop {
            if let Reply::News { events, scene } = self.replies.next().unwrap() {
                self.printed.extend(news(&events, &scene));
                if is_reached(scene.view()) {
                    return scene;
                }
            }
        }
    }

    #[track_caller]
    fn has_printed(&self, part: &str) {
        assert!(self.printed.iter().any(|line| line.contains(part)), "{:#?}", self.printed);
    }
}

#[test]
fn two_clients_play_to_the_end_though_one_drops_out_and_comes_back() {
    let (address, server) = host(two_pairs(), PATIENT);
    let mut anna = Client::join(address, "Müller, Anna");
    let mut bo = Client::join(address, "Bo");
    assert_eq!(Client::join(address, "Cy").token, None);
    assert_eq!(Client::connect(address, Request::Rejoin("guess".into())).token, None);

    bo.flip(&[0]);
    assert!(bo.replies.any(|reply| matches!(reply, Reply::Refused(TableError::OutOfTurn))));
    let token = bo.token.take().unwrap();
    drop(bo);

    anna.flip(&[0, 1]);
    anna.until(|view| view.player() == 1);
    anna.has_printed("Müller, Anna turns up 2 at (2, 1): no match with 1, so Bo is next.");
    anna.has_printed("The two cards go back.");

    let mut bo = Client::connect(address, Request::Rejoin(token));
    bo.flip(&[0, 3, 1, 2]);
    let last = bo.until(|view| view.ending().is_some());
    bo.has_printed("Bo wins!");
    assert_eq!(last, server.join().unwrap().scene());
}

#[test]
fn time_runs_out_and_a_resignation_shows_the_board() {
    let (address, server) = host(two_pairs(), Duration::from_millis(200));
    let mut ann = Client::join(address, "Ann");
    let namesake = Client::join(address, "Ann");
    assert_eq!(namesake.name.as_deref(), Some("Player 2"));
    ann.until(|view| view.player() == 1);
    ann.has_printed("Time is up for Ann.");

    protocol::send(&ann.stream, &Request::Resign).unwrap();
    ann.until(|view| view.ending().is_some());
    ann.has_printed("1 || 1  2  2  1");
    ann.has_printed("Player 2 wins!");
    server.join().unwrap();
}

#[test]
fn a_bot_that_starts_lets_the_preview_be_seen() {
    let sitting = crate::deal(Some("easy".parse().unwrap()), true).unwrap();
    let (address, server) = host(sitting, PATIENT);
    let mut ann = Client::join(address, "Ann");
    assert!(ann.until(|_| true).view().is_previewing());
    ann.until(|view| view.turns() > 0);
    ann.has_printed("The cards are turned down.");
    ann.has_printed("Robo turns up");

    let _ = protocol::send(&ann.stream, &Request::Resign);
    assert!(server.join().unwrap().table().game().is_over());
}

#[test]
fn nobody_ends_the_preview_for_the_other() {
    let times = Times { person: PATIENT, bot: PATIENT, showing: PATIENT };
    let (address, server) = host_with(crate::deal(None, true).unwrap(), times);
    let mut ann = Client::join(address, "Ann");
    let _bo = Client::join(address, "Bo");
    ann.flip(&[0]);
    assert!(ann.replies.any(|reply| matches!(reply, Reply::Previewing)));

    protocol::send(&ann.stream, &Request::Resign).unwrap();
    assert_eq!(server.join().unwrap().table().record().flips().len(), 0);
}
