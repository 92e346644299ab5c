//! One thread owns the game and the clock. The others only read lines.

use std::net::{Shutdown, TcpListener, TcpStream};
use std::sync::Arc;
use std::sync::mpsc::{Receiver, SyncSender, sync_channel};
use std::thread;
use std::time::{Duration, Instant};

use memory_core::sitting::{Sitting, excerpt};
use memory_core::{Event, Next, Seat};

use crate::protocol::{self, Reply, Request};

/// How long the game waits for a person's flip, before a bot's, and while cards show.
pub struct Times {
    pub person: Duration,
    pub bot: Duration,
    pub showing: Duration,
}

struct Guest {
    player: usize,
    token: String,
    stream: Arc<TcpStream>,
}

struct Host {
    sitting: Sitting,
    guests: Vec<Guest>,
}

type Letter = (Arc<TcpStream>, Request);

/// Hosts a game to its end.
pub fn serve(listener: TcpListener, sitting: Sitting, times: Times) -> Sitting {
    let (sender, requests) = sync_channel(16);
    thread::spawn(move || {
        listener.incoming().flatten().for_each(|stream| listen(stream, sender.clone()))
    });

    let mut host = Host { sitting, guests: Vec::new() };
    while host.free_seat().is_some() {
        let Ok((stream, request)) = requests.recv() else { return host.sitting };
        host.answer(stream, request);
    }
    host.tell_all(Vec::new());
    host.play(&requests, times);
    host.sitting
}

fn listen(stream: TcpStream, requests: SyncSender<Letter>) {
    // A client that does not read must not hold the game up.
    let _ = stream.set_write_timeout(Some(Duration::from_secs(1)));
    let Ok(writer) = stream.try_clone().map(Arc::new) else { return };
    thread::spawn(move || {
        let _ = protocol::receive(stream)
            .try_for_each(|request| requests.send((writer.clone(), request)));
    });
}

impl Host {
    fn play(&mut self, requests: &Receiver<Letter>, times: Times) {
        let mut since = Instant::now();
        loop {
            let told = self.sitting.table().record().bookmark();
            let next = self.sitting.next();
            let limit = match next {
                Next::Person => times.person,
                Next::Bot => times.bot,
                Next::Conceal => times.showing,
                Next::Over(_) => return,
            };
            let left = limit.checked_sub(since.elapsed());
            match left.and_then(|left| requests.recv_timeout(left).ok()) {
                Some((stream, request)) => self.answer(stream, request),
                None if next == Next::Person => _ = self.sitting.skip(),
                None if next == Next::Bot => _ = self.sitting.play_bot(),
                None => self.sitting.conceal(),
            }

            // Neither a refused flip nor reconnecting buys time.
            let events = self.sitting.table().record().events_since(told);
            if !events.is_empty() {
                since = Instant::now();
                self.tell_all(events);
            }
        }
    }

    fn answer(&mut self, stream: Arc<TcpStream>, request: Request) {
        let guest = self.guests.iter().find(|guest| Arc::ptr_eq(&guest.stream, &stream));
        match (request, guest.map(|guest| guest.player)) {
            (Request::Join(name), None) => self.seat(stream, &name),
            (Request::Rejoin(token), None) => self.seat_again(stream, &token),
            (Request::Join(_) | Request::Rejoin(_), Some(_)) | (_, None) => {
                tell(&stream, &Reply::NoSeat);
            }
            (_, Some(_)) if self.free_seat().is_some() => tell(&stream, &Reply::Waiting),
            (Request::Resign, Some(player)) => _ = self.sitting.resign(player),
            (Request::Flip(_), _) if self.sitting.table().view().is_previewing() => {
                tell(&stream, &Reply::Previewing);
            }
            (Request::Flip(pos), Some(player)) => {
                if let Err(error) = self.sitting.flip_as(player, pos) {
                    tell(&stream, &Reply::Refused(error));
                }
            }
        }
    }

    fn free_seat(&self) -> Option<usize> {
        let seats = self.sitting.table().seats();
        let is_taken = |player| self.guests.iter().any(|guest| guest.player == player);
        (0..seats.len()).find(|&player| seats[player] == Seat::Person && !is_taken(player))
    }

    fn seat(&mut self, stream: Arc<TcpStream>, name: &str) {
        let Some(player) = self.free_seat() else { return tell(&stream, &Reply::NoSeat) };
        // Whoever gives no name, or one that is taken, keeps that of the seat.
        let mut names = self.sitting.names().to_vec();
        names[player] = excerpt(name);
        if let Ok(renamed) = self.sitting.renamed(&names) {
            self.sitting = renamed;
        }

        let token = format!("{:016x}", crate::secret());
        tell(&stream, &self.seated(player, &token));
        self.guests.push(Guest { player, token, stream: stream.clone() });
        if self.free_seat().is_some() {
            tell(&stream, &Reply::Waiting);
        }
    }

    fn seat_again(&mut self, stream: Arc<TcpStream>, token: &str) {
        let Some(guest) = self.guests.iter_mut().find(|guest| guest.token == token) else {
            return tell(&stream, &Reply::NoSeat);
        };
        let _ = guest.stream.shutdown(Shutdown::Both);
        guest.stream = stream.clone();
        let player = guest.player;
        tell(&stream, &self.seated(player, token));
        match self.free_seat() {
            Some(_) => tell(&stream, &Reply::Waiting),
            None => tell(&stream, &Reply::News { events: Vec::new(), scene: self.sitting.scene() }),
        }
    }

    fn seated(&self, player: usize, token: &str) -> Reply {
        Reply::Seated { name: self.sitting.names()[player].clone(), token: token.to_owned() }
    }

    fn tell_all(&self, events: Vec<Event>) {
        let news = Reply::News { events, scene: self.sitting.scene() };
        self.guests.iter().for_each(|guest| tell(&guest.stream, &news));
    }
}

/// Whoever cannot be reached is cut off, and may join again.
fn tell(stream: &TcpStream, reply: &Reply) {
    if protocol::send(stream, reply).is_err() {
        let _ = stream.shutdown(Shutdown::Both);
    }
}
