//! Putting the game before the player: on a screen of its own, scrolling, or in plain sentences.

mod board;
mod page;
mod terminal;

use std::env;
use std::io::{self, Write};

use memory_core::sitting::{Sitting, Words};
use memory_core::{Ending, Review};

use self::board::Look;
use self::page::Page;
use self::terminal::{AlternateScreen, Event};
pub use self::terminal::{Signal, Window, window};
use crate::args::{Hide, ScreenFlags, Wording};
use crate::text;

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
    pub wording: Wording,
    /// The latest news or reply. Concealing a miss ends it.
    said: Vec<String>,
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
        let is_unwanted =
            anstyle_query::clicolor() == Some(false) && !anstyle_query::clicolor_force();
        let colour = is_capable && !anstyle_query::no_color() && !is_unwanted;
        let look = Look { brackets: is_terminal, colour };
        Ok(Self {
            out,
            is_terminal,
            mode,
            look,
            wording: flags.wording,
            said: Vec::new(),
            has_echo,
        })
    }

    /// Whether what is shown now will be gone once the program ends.
    pub fn is_full(&self) -> bool {
        matches!(self.mode, Mode::Full(..))
    }

    /// Shows a changed board, with the news of it.
    pub fn show(&mut self, sitting: &Sitting, news: Vec<String>) -> io::Result<()> {
        self.said.clone_from(&news);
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
        self.said.clear();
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
        self.said.clone_from(&lines);
        match &mut self.mode {
            Mode::Full(_, page) => {
                page.set_reply(lines);
                Ok(())
            }
            Mode::Scrolling | Mode::Plain => self.write(&lines),
        }
    }

    pub fn last_said(&self) -> Option<Vec<String>> {
        Some(self.said.clone()).filter(|said| !said.is_empty())
    }

    pub fn repeat_board(&mut self, sitting: &Sitting) -> io::Result<()> {
        match self.mode {
            Mode::Full(..) => self.reply(Vec::new()),
            Mode::Scrolling => self.write_board(sitting),
            Mode::Plain => self.reply(self.wording.of(sitting).board()),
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
            match last.table().last_flip() {
                Some(flip)
                    if last.table().game().is_over()
                        && last.table().view().card(flip.pos()).is_some() =>
                {
                    news = self.wording.of(sitting).flip(flip, None)
                }
                // The game may yet be resumed, so a miss must not reach the scrollback.
                _ => last.conceal(),
            }
            self.show(&last, news)?;
        } else if let (Mode::Plain, Some(Ending::Stalled)) =
            (&self.mode, sitting.table().view().ending())
        {
            self.repeat_board(sitting)?;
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
        let board = board::draw(sitting, self.look, self.window(), page::AROUND_BOARD);
        self.write(&[String::new(), self.wording.of(sitting).status()])?;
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
        // A command must stay on one line to be pasted.
        Some(width) if !line.contains(": memory-cli ") => {
            writeln!(out, "{}", text::wrap(line, width).join("\n"))
        }
        _ => writeln!(out, "{line}"),
    })
}

pub fn review_lines(words: Words<'_>, review: &Review) -> Vec<String> {
    [vec![String::new(), "Review".to_owned()], words.review(review), words.chart(review)].concat()
}
