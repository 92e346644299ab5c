//! Borrowing the terminal's alternate screen, and giving it back whatever happens.

use std::ffi::c_int;
use std::io::{self, Write};
use std::panic;
use std::sync::Arc;
use std::sync::atomic::Ordering::SeqCst;
use std::sync::atomic::{AtomicBool, AtomicUsize};

use signal_hook::consts::TERM_SIGNALS;
use signal_hook::{flag, low_level};

/// Where there is no alternate screen, as in GNU screen, the clearing moves what was there to the
/// scrollback.
const ENTER: &[u8] = b"\x1b[?1049h\x1b[H\x1b[J";
const LEAVE: &[u8] = b"\x1b[?1049l";
/// The first line and the rest are cleared apart, so that no miss is moved there too.
const HOME_AND_CLEAR: &str = "\x1b[2H\x1b[J\x1b[H\x1b[K";

/// The size of the terminal, in cells.
#[derive(Clone, Copy, PartialEq)]
pub struct Window {
    pub cols: usize,
    pub rows: usize,
}

impl Window {
    pub const USUAL: Self = Self { cols: 80, rows: 24 };
}

/// `None` if standard output is no terminal, or does not tell its size.
pub fn window() -> Option<Window> {
    let (cols, rows) = terminal_size::terminal_size_of(io::stdout())?;
    Some(Window { cols: cols.0.into(), rows: rows.0.into() })
}

/// Replaces all that is on the screen, and leaves the cursor after the last line.
pub fn paint(out: &mut impl Write, lines: &[String]) -> io::Result<()> {
    write!(out, "{HOME_AND_CLEAR}{}", lines.join("\n"))?;
    out.flush()
}

/// A signal that was held back until the terminal could be restored.
#[derive(Clone, Copy)]
pub struct Signal(c_int);

impl Signal {
    /// Lets it do what it would have done, so that the shell sees why the program ended.
    pub fn raise(self) -> io::Result<()> {
        low_level::emulate_default_handler(self.0)
    }
}

pub enum Event {
    End(Signal),
    NeedsPaint,
}

/// The alternate screen, for as long as this lives. Line editing and echo stay as they were, so
/// there is nothing else to restore.
pub struct AlternateScreen {
    /// While this is set we are on the normal screen, and signals act at once.
    is_left: Arc<AtomicBool>,
    /// The latest signal held back, or 0.
    pending: Arc<AtomicUsize>,
    window: Option<Window>,
}

impl AlternateScreen {
    pub fn enter() -> io::Result<Self> {
        let screen =
            Self { is_left: Arc::new(true.into()), pending: Arc::default(), window: window() };
        for &signal in &held_signals() {
            flag::register_conditional_default(signal, Arc::clone(&screen.is_left))?;
            flag::register_usize(signal, Arc::clone(&screen.pending), signal as usize)?;
        }
        // A panic's message must land on the screen that stays.
        let (is_left, report) = (Arc::clone(&screen.is_left), panic::take_hook());
        panic::set_hook(Box::new(move |info| {
            leave(&is_left);
            report(info);
        }));
        screen.switch_to()?;
        Ok(screen)
    }

    /// What has happened since the last call. Ctrl-Z is carried out here.
    pub fn poll(&mut self) -> io::Result<Option<Event>> {
        match self.pending.swap(0, SeqCst) as c_int {
            0 => {
                let before = std::mem::replace(&mut self.window, window());
                Ok((before != self.window).then_some(Event::NeedsPaint))
            }
            #[cfg(unix)]
            signal @ signal_hook::consts::SIGTSTP => {
                leave(&self.is_left);
                Signal(signal).raise()?;
                self.switch_to()?;
                Ok(Some(Event::NeedsPaint))
            }
            signal => Ok(Some(Event::End(Signal(signal)))),
        }
    }

    fn switch_to(&self) -> io::Result<()> {
        // In the background this stops us until `fg`, so we never draw over the shell.
        #[cfg(unix)]
        let _ = rustix::termios::tcdrain(io::stdout());
        self.is_left.store(false, SeqCst);
        io::stdout().write_all(ENTER)?;
        io::stdout().flush()
    }
}

impl Drop for AlternateScreen {
    fn drop(&mut self) {
        leave(&self.is_left);
    }
}

fn leave(is_left: &AtomicBool) {
    if !is_left.load(SeqCst) {
        // Some terminals show the alternate screen again as it was, so it is cleared first.
        // If the terminal is gone, there is nothing to restore.
        let mut out = io::stdout();
        let _ =
            out.write_all(&[HOME_AND_CLEAR.as_bytes(), LEAVE].concat()).and_then(|()| out.flush());
        is_left.store(true, SeqCst);
    }
}

/// The signals that wait until the terminal is restored.
#[cfg(unix)]
fn held_signals() -> Vec<c_int> {
    use rustix::process::{getpgrp, getsid};

    let mut signals = TERM_SIGNALS.to_vec();
    signals.push(signal_hook::consts::SIGHUP);
    // In the session's own group, no shell is there to wake us. Left alone, the system then
    // ignores Ctrl-Z.
    signals.extend((getsid(None) != Ok(getpgrp())).then_some(signal_hook::consts::SIGTSTP));
    signals
}

#[cfg(not(unix))]
fn held_signals() -> Vec<c_int> {
    TERM_SIGNALS.to_vec()
}
