//! Putting the game before the player: on a screen of its own, scrolling, or in plain sentences.

mod page;
mod sentence;
mod terminal;

use std::env;
use std::io::{self, BufWriter, IsTerminal, Stdout, Write};

use memory_core::sitting::{Sitting, Words, wrap};
use memory_core::{Ending, Review};

use self::page::Page;
pub use self::sentence::Sentence;
pub use self::terminal::Signal;
use self::terminal::{AlternateScreen, Event, Window, window};
use crate::args::{Hide, PlayFlags, Wording};

/// Enough to push a miss out of any ordinary window. A taller one gets its height.
const HIDING_NEWLINES: usize = 50;

enum Mode {
    /// Redrawn in place on the alternate screen, so that no scrollback holds a card.
    Full(AlternateScreen, Page),
    Scrolling,
    Plain,
}

pub struct Screen {
    out: BufWriter<Stdout>,
    mode: Mode,
    has_colour: bool,
    pub wording: Wording,
    /// The latest news or reply. Concealing a miss ends it.
    pub said: Vec<Sentence>,
    /// In a study, how the day and the list stand.
    pub heading: Option<String>,
}

/// Whether someone sits at a terminal, which also shows what they type.
pub fn is_live() -> bool {
    io::stdout().is_terminal() && io::stdin().is_terminal()
}

impl Screen {
    pub fn new(flags: &PlayFlags) -> io::Result<Self> {
        let is_smart =
            || env::var_os("TERM").is_some_and(|term| term != "dumb" && !term.is_empty());
        let is_capable = io::stdout().is_terminal()
            && anstyle_query::windows::enable_ansi_colors().unwrap_or_else(is_smart);
        let mode = if flags.wording.plain {
            Mode::Plain
        } else if is_capable && flags.hide == Hide::Screen {
            Mode::Full(AlternateScreen::enter()?, Page::default())
        } else {
            Mode::Scrolling
        };
        let is_unwanted =
            anstyle_query::clicolor() == Some(false) && !anstyle_query::clicolor_force();
        let has_colour = is_capable && !anstyle_query::no_color() && !is_unwanted;
        let out = BufWriter::new(io::stdout());
        Ok(Self { out, mode, has_colour, wording: flags.wording, said: Vec::new(), heading: None })
    }

    /// Whether what is shown now will be gone once the program ends.
    pub fn is_full(&self) -> bool {
        matches!(self.mode, Mode::Full(..))
    }

    /// Shows a changed board, with the news of it.
    pub fn show(&mut self, sitting: &Sitting, news: Vec<impl Into<Sentence>>) -> io::Result<()> {
        let news = Sentence::all(news);
        self.said.clone_from(&news);
        match &mut self.mode {
            Mode::Full(_, page) => *page = Page { news, ..Page::default() },
            Mode::Scrolling => self.write_board(sitting).and_then(|()| self.write(&news))?,
            Mode::Plain => self.write(&news)?,
        }
        Ok(())
    }

    /// Shows the board after a miss was concealed, and takes the miss out of sight.
    pub fn hide(&mut self, sitting: &Sitting, news: Vec<String>) -> io::Result<()> {
        self.push_out_of_sight()?;
        // By ear, the news came with the miss.
        self.show(sitting, if self.wording.plain { Vec::new() } else { news })
    }

    /// Where the screen scrolls, writes enough newlines to hide what is on it.
    pub fn push_out_of_sight(&mut self) -> io::Result<()> {
        let Mode::Scrolling = self.mode else { return Ok(()) };
        let newlines = window().map_or(0, |window| window.rows).max(HIDING_NEWLINES);
        self.out.write_all(&b"\n".repeat(newlines))
    }

    /// Shows lines in place of the board.
    pub fn show_alone(&mut self, lines: Vec<String>) -> io::Result<()> {
        let Mode::Full(_, page) = &mut self.mode else { return self.write(&lines) };
        *page = Page { news: Sentence::all(lines), hides_board: true, ..Page::default() };
        Ok(())
    }

    /// The line above the board. Study counts no turns.
    fn status(&self, sitting: &Sitting) -> String {
        if !sitting.is_study() {
            return sitting.words().status();
        }
        let view = sitting.table().view();
        let round = format!("This round: {} of {} found", view.scores()[0], view.size().pairs());
        self.heading.as_ref().map_or(round.clone(), |heading| format!("{heading} | {round}"))
    }

    /// Answers a command or a bad line.
    pub fn reply(&mut self, lines: Vec<impl Into<Sentence>>) -> io::Result<()> {
        let lines = Sentence::all(lines);
        self.said.clone_from(&lines);
        let Mode::Full(_, page) = &mut self.mode else { return self.write(&lines) };
        page.reply = lines;
        page.turns = 0;
        Ok(())
    }

    pub fn repeat_board(&mut self, sitting: &Sitting) -> io::Result<()> {
        match self.mode {
            Mode::Full(..) => self.reply(Vec::<Sentence>::new()),
            Mode::Scrolling => self.write_board(sitting),
            Mode::Plain => self.reply(self.wording.of(sitting).board()),
        }
    }

    pub fn turn_page(&mut self) -> io::Result<()> {
        let Mode::Full(_, page) = &mut self.mode else {
            return self.write(&["There is no more to show.".to_owned()]);
        };
        page.turns += 1;
        Ok(())
    }

    /// Makes everything so far visible, before a wait.
    pub fn present(
        &mut self,
        sitting: &Sitting,
        warning: Option<String>,
        prompt: Option<String>,
    ) -> io::Result<()> {
        if let Mode::Full(_, page) = &mut self.mode {
            page.warning = warning;
            page.prompt = prompt;
            return self.paint(sitting);
        }
        self.write(warning.as_slice())?;
        self.out.write_all(prompt.unwrap_or_default().as_bytes())?;
        self.out.flush()
    }

    /// Ends the prompt's line, unless the echo of a typed Enter did.
    pub fn end_prompt(&mut self, was_answered: bool) -> io::Result<()> {
        if self.is_full() || (was_answered && is_live()) { Ok(()) } else { writeln!(self.out) }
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
    pub fn close(&mut self, sitting: &Sitting, farewell: &[Sentence]) -> io::Result<()> {
        if let Mode::Full(_, Page { hides_board: true, .. }) = self.mode {
            self.mode = Mode::Scrolling;
        } else if self.is_full() {
            // Dropping the mode leaves the alternate screen.
            self.mode = Mode::Scrolling;
            let mut last = sitting.clone();
            // The game may yet be resumed, so a miss must not reach the scrollback.
            if !last.table().game().is_over() {
                last.conceal();
            }
            self.write_board(&last)?;
        } else if let (Mode::Plain, Some(Ending::Stalled)) =
            (&self.mode, sitting.table().view().ending())
        {
            self.repeat_board(sitting)?;
        }
        self.write(farewell)?;
        self.out.flush()
    }

    fn paint(&mut self, sitting: &Sitting) -> io::Result<()> {
        let Mode::Full(_, page) = &self.mode else { return Ok(()) };
        let lines = page.lay_out(
            sitting,
            &self.status(sitting),
            self.has_colour,
            window().unwrap_or(Window::USUAL),
        );
        terminal::paint(&mut self.out, &lines)
    }

    fn write_board(&mut self, sitting: &Sitting) -> io::Result<()> {
        let room = window().map(|window| (window.cols, window.rows.saturating_sub(5)));
        // A pipe gets the bare picture.
        let board = sitting.drawing(room).with_brackets(io::stdout().is_terminal());
        self.write(&[String::new(), self.status(sitting)])?;
        writeln!(self.out, "{}", board.with_colour(self.has_colour))?;
        let window = window().filter(|window| board.width() > window.cols);
        self.write(window.map(|window| page::too_large(board, window, 0)).as_slice())
    }

    fn write(&mut self, lines: &[impl Clone + Into<Sentence>]) -> io::Result<()> {
        write_lines(&mut self.out, lines, self.wording)
    }
}

/// Writes lines, wrapped to the window if there is one.
pub fn write_lines(
    out: &mut impl Write,
    lines: &[impl Clone + Into<Sentence>],
    wording: Wording,
) -> io::Result<()> {
    for Sentence { text, has_command } in Sentence::all(lines.to_vec()) {
        // A screen reader does best with whole sentences.
        match window().filter(|_| !wording.plain && !has_command) {
            Some(window) => writeln!(out, "{}", wrap(&text, window.cols).join("\n"))?,
            None => writeln!(out, "{text}")?,
        }
    }
    Ok(())
}

pub fn review_lines(words: Words<'_>, review: &Review) -> Vec<String> {
    [vec![String::new(), "Review".to_owned()], words.review(review), words.chart(review)].concat()
}
