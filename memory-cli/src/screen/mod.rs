//! Putting the game before the player: on a screen of its own, scrolling, or in plain sentences.

mod board;
mod page;
mod terminal;

use std::env;
use std::io::{self, Write};

use self::board::Look;
use self::page::Page;
use self::terminal::{AlternateScreen, Event};
pub use self::terminal::{Signal, Window, window};
use crate::args::{Hide, ScreenFlags, Wording};
use crate::sitting::Sitting;
use crate::text;
use crate::words::Words;

/// Enough to push a miss out of any ordinary window. A taller one gets its height.
const HIDING_NEWLINES: usize = 50;

enum Mode {
    /// Redrawn in place on the alternate screen, so that no scrollback holds a card.
    Full(AlternateScreen, Page),
    Scrolling,
    Plain,
}

pub struct Screen<'a> {
    out: &'a mut dyn Write,
    /// Whether `out` goes to the terminal on standard output.
    is_terminal: bool,
    mode: Mode,
    look: Look,
    wording: Wording,
    /// Whether the terminal shows what is typed, and so ends the prompt's line.
    has_echo: bool,
}

impl<'a> Screen<'a> {
    pub fn new(
        out: &'a mut dyn Write,
        flags: &ScreenFlags,
        is_terminal: bool,
        has_echo: bool,
    ) -> io::Result<Self> {
        let is_capable = is_terminal
            && anstyle_query::windows::enable_ansi_colors().unwrap_or_else(|| {
                env::var_os("TERM").is_some_and(|term| term != "dumb" && !term.is_empty())
            });
        let mode = if flags.wording.plain {
            Mode::Plain
        } else if is_capable && flags.hide == Hide::Screen {
            Mode::Full(AlternateScreen::enter()?, Page::default())
        } else {
            Mode::Scrolling
        };
        let look = Look { marks: is_terminal, colour: is_capable && !anstyle_query::no_color() };
        Ok(Self { out, is_terminal, mode, look, wording: flags.wording, has_echo })
    }

    /// Whether what is shown now will be gone once the program ends.
    pub fn is_full(&self) -> bool {
        matches!(self.mode, Mode::Full(..))
    }

    /// Shows a changed board, with the news of it.
    pub fn show(&mut self, sitting: &Sitting, news: Vec<String>) -> io::Result<()> {
        match &mut self.mode {
            Mode::Full(_, page) => {
                page.set_news(news);
                Ok(())
            }
            Mode::Scrolling => self.write_board(sitting).and_then(|()| self.write(&news)),
            Mode::Plain => self.write(&news),
        }
    }

    /// Shows the board after a miss was concealed, and takes the miss out of sight.
    pub fn hide(&mut self, sitting: &Sitting, news: Vec<String>) -> io::Result<()> {
        match self.mode {
            Mode::Plain => return Ok(()),
            Mode::Full(..) => {}
            Mode::Scrolling => {
                let newlines = self.window().map_or(0, |window| window.rows).max(HIDING_NEWLINES);
                self.out.write_all(&b"\n".repeat(newlines))?;
            }
        }
        self.show(sitting, news)
    }

    /// Answers a command or a bad line.
    pub fn reply(&mut self, lines: Vec<String>) -> io::Result<()> {
        match &mut self.mode {
            Mode::Full(_, page) => {
                page.set_reply(lines);
                Ok(())
            }
            Mode::Scrolling | Mode::Plain => self.write(&lines),
        }
    }

    pub fn repeat_board(&mut self, sitting: &Sitting) -> io::Result<()> {
        match self.mode {
            Mode::Full(..) => self.reply(Vec::new()),
            Mode::Scrolling => self.write_board(sitting),
            Mode::Plain => self.write(&Words::new(sitting, self.wording).rows()),
        }
    }

    pub fn turn_page(&mut self) -> io::Result<()> {
        match &mut self.mode {
            Mode::Full(_, page) => {
                page.turn();
                Ok(())
            }
            Mode::Scrolling | Mode::Plain => self.write(&["There is no more to show.".to_owned()]),
        }
    }

    /// Makes everything so far visible, before a wait.
    pub fn present(
        &mut self,
        sitting: &Sitting,
        warning: Option<String>,
        prompt: Option<String>,
    ) -> io::Result<()> {
        if let Mode::Full(_, page) = &mut self.mode {
            (page.warning, page.prompt) = (warning, prompt);
            return self.paint(sitting);
        }
        self.write(warning.as_slice())?;
        self.out.write_all(prompt.unwrap_or_default().as_bytes())?;
        self.out.flush()
    }

    /// Ends the prompt's line, unless the echo of a typed Enter did.
    pub fn end_prompt(&mut self, was_answered: bool) -> io::Result<()> {
        if self.is_full() || (was_answered && self.has_echo) { Ok(()) } else { writeln!(self.out) }
    }

    /// Deals with Ctrl-Z and a resized window. Returns a signal that asks the program to end.
    pub fn attend(&mut self, sitting: &Sitting) -> io::Result<Option<Signal>> {
        let Mode::Full(terminal, _) = &mut self.mode else { return Ok(None) };
        match terminal.poll()? {
            Some(Event::End(signal)) => Ok(Some(signal)),
            Some(Event::NeedsPaint) => self.paint(sitting).map(|()| None),
            None => Ok(None),
        }
    }

    /// Gives the terminal back, and leaves the last board and `farewell` on the normal screen.
    pub fn close(&mut self, sitting: &Sitting, farewell: &[String]) -> io::Result<()> {
        if self.is_full() {
            // Dropping the mode leaves the alternate screen.
            self.mode = Mode::Scrolling;
            let mut last = sitting.clone();
            let mut news = Vec::new();
            match last.table.last_flip() {
                Some(flip) if last.table.game().is_over() => {
                    news = Words::new(sitting, self.wording).flip(flip, None)
                }
                // The game may yet be resumed, so a miss must not reach the scrollback.
                _ => last.table.conceal(),
            }
            self.show(&last, news)?;
        }
        self.write(farewell)?;
        self.out.flush()
    }

    fn window(&self) -> Option<Window> {
        window().filter(|_| self.is_terminal)
    }

    fn paint(&mut self, sitting: &Sitting) -> io::Result<()> {
        let Mode::Full(_, page) = &self.mode else { return Ok(()) };
        let lines =
            page.lay_out(sitting, self.wording, self.look, self.window().unwrap_or(Window::USUAL));
        terminal::paint(&mut self.out, &lines)
    }

    fn write_board(&mut self, sitting: &Sitting) -> io::Result<()> {
        let board = board::draw(sitting, self.look, self.window().map(|window| window.cols));
        self.write(&[String::new(), Words::new(sitting, self.wording).status()])?;
        writeln!(self.out, "{}", board.text)?;
        match self.window() {
            Some(window) if board.cols > window.cols => self.write(&[board.too_large(window, 0)]),
            _ => Ok(()),
        }
    }

    fn write(&mut self, lines: &[String]) -> io::Result<()> {
        let window = self.window();
        write_lines(&mut self.out, lines, window, self.wording)
    }
}

/// Writes lines, wrapped to the window if there is one.
pub fn write_lines(
    out: &mut impl Write,
    lines: &[String],
    window: Option<Window>,
    wording: Wording,
) -> io::Result<()> {
    // A screen reader does best with whole sentences.
    let width = window.filter(|_| !wording.plain).map(|window| window.cols);
    lines.iter().try_for_each(|line| match width {
        Some(width) => writeln!(out, "{}", text::wrap(line, width).join("\n")),
        None => writeln!(out, "{line}"),
    })
}
