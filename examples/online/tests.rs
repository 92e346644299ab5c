use std::net::{Ipv4Addr, SocketAddr, TcpListener, TcpStream};
use std::thread::{self, JoinHandle};
use std::time::Duration;

use memory_core::{Board, Event, Pos, Seat, Snapshot, Table, TableError};

use crate::protocol::{self, Reply, Request};

fn host(flip: Duration) -> (SocketAddr, JoinHandle<Table>) {
    let listener = TcpListener::bind((Ipv4Addr::LOCALHOST, 0)).unwrap();
    let table = Table::new(Board::from_labels([[1, 2, 2, 1]]).unwrap(), &[Seat::Person; 2], 0);
    let address = listener.local_addr().unwrap();
    (
        address,
        thread::spawn(move || crate::server::serve(listener, table.unwrap(), flip, Duration::ZERO)),
    )
}

struct Client {
    stream: TcpStream,
    replies: Box<dyn Iterator<Item = Reply>>,
    events: Vec<Event>,
}

impl Client {
    fn join(address: SocketAddr, token: Option<String>) -> (Self, Option<String>) {
        let stream = TcpStream::connect(address).unwrap();
        stream.set_read_timeout(Some(Duration::from_secs(30))).unwrap();
        protocol::send(&stream, &Request::Join(token)).unwrap();
        let mut replies = Box::new(protocol::receive(stream.try_clone().unwrap()));
        let token =
            if let Some(Reply::Seated { token, .. }) = replies.next() { Some(token) } else { None };
        (Self { stream, replies, events: Vec::new() }, token)
    }

    fn flip(&self, cols: &[usize]) {
        cols.iter().for_each(|&col| {
            protocol::send(&self.stream, &Request::Flip(Pos { col, row: 0 })).unwrap()
        });
    }

    fn until(&mut self, is_reached: impl Fn(memory_core::View<'_>) -> bool) -> Snapshot {
        loop {
            if let Reply::State { view, events } = self.replies.next().unwrap() {
                self.events.extend(events);
                if is_reached(view.view()) {
                    return *view;
                }
            }
        }
    }
}

#[test]
fn two_clients_play_to_the_end_though_one_drops_out_and_comes_back() {
    let (address, server) = host(Duration::from_secs(60));
    let (mut first, _) = Client::join(address, None);
    let (mut second, token) = Client::join(address, None);
    assert_eq!(
        [None, Some("guess".into())].map(|token| Client::join(address, token).1),
        [None, None]
    );
    second.flip(&[0]);
    assert!(second.replies.any(|reply| matches!(reply, Reply::Refused(TableError::OutOfTurn))));
    drop(second);

    first.flip(&[0, 1]);
    first.until(|view| view.player() == 1);
    let (mut second, _) = Client::join(address, token);
    second.flip(&[0, 3, 1, 2]);
    let last = second.until(|view| view.ending().is_some());
    let table = server.join().unwrap();
    assert_eq!((last.view(), last.view().scores()), (table.view(), &[0, 2][..]));
    assert!(table.record().events().eq(second.events));
}

#[test]
fn time_runs_out_and_a_player_resigns() {
    let (address, server) = host(Duration::from_millis(100));
    let ((mut first, _), _second) = (Client::join(address, None), Client::join(address, None));
    first.until(|view| view.player() == 1);
    assert_eq!(first.events, [Event::Skip { player: 0 }]);
    protocol::send(&first.stream, &Request::Resign).unwrap();
    assert!(server.join().unwrap().view().winners().eq([1]));
}
