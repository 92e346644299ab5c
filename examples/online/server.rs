//! One thread owns the table and the clock. The others only read lines.

use std::net::{Shutdown, TcpListener, TcpStream};
use std::sync::Arc;
use std::sync::mpsc::{SyncSender, sync_channel};
use std::thread;
use std::time::{Duration, Instant};

use memory_core::{Next, Table};

use crate::protocol::{self, Reply, Request};

struct Guest {
    token: String,
    stream: Arc<TcpStream>,
    events_sent: usize,
}

/// Hosts a game to its end. A player has `flip` for each card, and a miss shows for `miss`.
pub fn serve(listener: TcpListener, mut table: Table, flip: Duration, miss: Duration) -> Table {
    let (sender, requests) = sync_channel(16);
    thread::spawn(move || {
        listener.incoming().flatten().for_each(|stream| listen(stream, sender.clone()))
    });

    let (mut guests, mut since) = (Vec::new(), Instant::now());
    while !table.game().is_over() {
        let (before, is_full) = (table.view().snapshot(), guests.len() == table.seats().len());
        let limit = if table.next() == Next::Conceal { miss } else { flip };
        match limit.checked_sub(since.elapsed()) {
            None if !is_full => {}
            None if table.next() == Next::Conceal => table.conceal(),
            None => _ = table.skip(),
            Some(left) => match requests.recv_timeout(left) {
                Ok((stream, request)) => answer(&mut table, &mut guests, stream, request),
                Err(_) => continue,
            },
        }
        // Neither a refused flip nor reconnecting buys time.
        if !is_full || before.view() != table.view() {
            since = Instant::now();
        }
        if before.view() != table.view() {
            guests.iter_mut().for_each(|guest| update(guest, &table));
        }
    }
    table
}

fn listen(stream: TcpStream, requests: SyncSender<(Arc<TcpStream>, Request)>) {
    // A client that does not read must not hold the game up.
    let _ = stream.set_write_timeout(Some(Duration::from_secs(1)));
    let Ok(writer) = stream.try_clone().map(Arc::new) else { return };
    thread::spawn(move || {
        let _ = protocol::receive(stream)
            .try_for_each(|request| requests.send((writer.clone(), request)));
    });
}

fn answer(table: &mut Table, guests: &mut Vec<Guest>, stream: Arc<TcpStream>, request: Request) {
    let player = guests.iter().position(|guest| Arc::ptr_eq(&guest.stream, &stream));
    match (request, player) {
        (Request::Flip(pos), Some(player)) => {
            if let Err(error) = table.flip_as(player, pos) {
                tell(&stream, &Reply::Refused(error));
            }
        }
        (Request::Resign, Some(player)) => _ = table.resign(player),
        (Request::Join(None), None) if guests.len() < table.seats().len() => {
            guests.push(Guest {
                token: format!("{:016x}", crate::secret()),
                stream,
                events_sent: 0,
            });
            let player = guests.len() - 1;
            seat(&mut guests[player], player, table);
        }
        (Request::Join(token), _) => {
            match guests.iter().position(|guest| Some(&guest.token) == token.as_ref()) {
                Some(player) => {
                    (guests[player].stream, guests[player].events_sent) = (stream, 0);
                    seat(&mut guests[player], player, table);
                }
                None => tell(&stream, &Reply::NoSeat),
            }
        }
        (_, None) => tell(&stream, &Reply::NoSeat),
    }
}

fn seat(guest: &mut Guest, player: usize, table: &Table) {
    tell(&guest.stream, &Reply::Seated { player, token: guest.token.clone() });
    update(guest, table);
}

fn update(guest: &mut Guest, table: &Table) {
    let events: Vec<_> = table.record().events().skip(guest.events_sent).collect();
    guest.events_sent += events.len();
    tell(&guest.stream, &Reply::State { view: Box::new(table.view().snapshot()), events });
}

/// Whoever cannot be reached is cut off, and may join again.
fn tell(stream: &TcpStream, reply: &Reply) {
    if protocol::send(stream, reply).is_err() {
        let _ = stream.shutdown(Shutdown::Both);
    }
}
