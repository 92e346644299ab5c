//! Waiting for a line without being stuck in a read, so that timers and signals get their turn.

use std::io::BufRead;
use std::sync::mpsc::{Receiver, RecvTimeoutError, SyncSender, sync_channel};
use std::thread;
use std::time::Duration;

use super::line::{Line, Lines};

pub struct EndOfInput;

pub struct Keyboard {
    /// Held back until a line is wanted: a game of bots must leave the input alone.
    unstarted: Option<(Box<dyn BufRead + Send>, SyncSender<Line>)>,
    lines: Receiver<Line>,
}

impl Keyboard {
    pub fn new(input: impl BufRead + Send + 'static) -> Self {
        let (sender, lines) = sync_channel(0);
        Self { unstarted: Some((Box::new(input), sender)), lines }
    }

    /// The next line, if one comes in time.
    pub fn line(&mut self, patience: Duration) -> Result<Option<Line>, EndOfInput> {
        if let Some((input, sender)) = self.unstarted.take() {
            let read = move || Lines::new(input).try_for_each(|line| sender.send(line));
            thread::Builder::new().spawn(read).map_err(|_| EndOfInput)?;
        }
        match self.lines.recv_timeout(patience) {
            Ok(line) => Ok(Some(line)),
            Err(RecvTimeoutError::Timeout) => Ok(None),
            Err(RecvTimeoutError::Disconnected) => Err(EndOfInput),
        }
    }
}
