//! Waiting for a line without being stuck in a read, so that timers and signals get their turn.

use std::sync::mpsc::{Receiver, RecvTimeoutError, sync_channel};
use std::time::Duration;
use std::{io, thread};

use super::line::{Line, Lines};

pub struct EndOfInput;

/// It reads nothing until a line is wanted: a game of bots must leave the input alone.
#[derive(Default)]
pub struct Keyboard(Option<Receiver<Line>>);

impl Keyboard {
    /// The next line, if one comes in time.
    pub fn line(&mut self, patience: Duration) -> Result<Option<Line>, EndOfInput> {
        let lines = self.0.get_or_insert_with(|| {
            let (sender, lines) = sync_channel(0);
            let read =
                move || Lines::new(io::stdin().lock()).try_for_each(|line| sender.send(line));
            // If no thread can start, the sender is dropped, which ends the input.
            let _ = thread::Builder::new().spawn(read);
            lines
        });
        match lines.recv_timeout(patience) {
            Err(RecvTimeoutError::Disconnected) => Err(EndOfInput),
            line => Ok(line.ok()),
        }
    }
}
