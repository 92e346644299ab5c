//! The play loop: ask the table what it needs, get that from a person or a clock, show the outcome.

mod prompt;
mod replies;
mod wait;

use std::io;

use memory_core::sitting::{Sitting, Words};
use memory_core::{Next, Pos};

pub use self::wait::Pace;
use self::wait::{BOT_FLIP, NOTICE};
use crate::failure::Failure;
use crate::input::Keyboard;
use crate::save::SaveFile;
use crate::screen::{self, Screen, Signal};
use crate::setup::Welcome;
use crate::text;

/// Why play stops before the game ends.
enum Stop {
    Left,
    Signal(Signal),
    Output(io::Error),
}

impl From<io::Error> for Stop {
    fn from(error: io::Error) -> Self {
        Self::Output(error)
    }
}

pub struct Play<'a> {
    sitting: Sitting,
    file: Option<SaveFile>,
    keyboard: Keyboard,
    screen: Screen<'a>,
    pace: Pace,
    /// Cards typed at a pause, for the next person's turn.
    kept: Option<Vec<Pos>>,
    warned_of_quitting: bool,
}

impl<'a> Play<'a> {
    pub fn new(
        sitting: Sitting,
        file: Option<SaveFile>,
        keyboard: Keyboard,
        screen: Screen<'a>,
        pace: Pace,
    ) -> Self {
        Self { sitting, file, keyboard, screen, pace, kept: None, warned_of_quitting: false }
    }

    pub fn run(mut self, welcome: Welcome, with_review: bool) -> Result<(), Failure> {
        let stop = self.play(&welcome).err();
        let saved = self.save();
        let mut lines = Vec::new();
        if self.screen.is_full() {
            lines.extend(welcome.seed);
        }
        lines.extend(self.words().result());
        if with_review {
            lines.extend(match self.sitting.review() {
                Ok(review) => screen::review_lines(self.words(), &review),
                Err(cause) => vec![format!("No review: {cause}.")],
            });
        }
        if let (Some(file), Ok(()), false) =
            (&self.file, &saved, self.sitting.table().game().is_over())
        {
            lines.push(format!(
                "Saved. To go on: memory-cli resume {}",
                text::shell_path(file.path())
            ));
        }
        let closed = self.screen.close(&self.sitting, &lines);

        if let (Some(file), Err(cause)) = (&self.file, saved) {
            return Err(Failure::file(file.path(), format!("the game was not saved: {cause}")));
        }
        match stop {
            Some(Stop::Signal(signal)) => Ok(signal.raise()?),
            Some(Stop::Output(error)) => Err(error.into()),
            Some(Stop::Left) | None => Ok(closed?),
        }
    }

    fn play(&mut self, welcome: &Welcome) -> Result<(), Stop> {
        let mut opening = self.opening();
        opening.extend(welcome.notices.iter().chain(&welcome.seed).cloned());
        self.screen.show(&self.sitting, opening)?;
        if self.screen.is_full() && self.sitting.table().next() == Next::Bot {
            // The bot's first flip will replace the notices.
            self.rest(self.pace.at_most(NOTICE * welcome.notices.len() as u32), self.pace.is_live)?;
        }
        loop {
            let is_previewing = self.sitting.table().view().is_previewing();
            match if is_previewing { Next::Conceal } else { self.sitting.table().next() } {
                Next::Person => self.persons_flip()?,
                Next::Bot => self.bots_flip()?,
                Next::Conceal => {
                    self.pause()?;
                    self.sitting.conceal();
                    self.screen
                        .hide(&self.sitting, self.words().countdown().into_iter().collect())?;
                }
                Next::Over(_) => return Ok(()),
            }
        }
    }

    fn words(&self) -> Words<'_> {
        self.screen.wording.of(&self.sitting)
    }

    fn persons_flip(&mut self) -> Result<(), Stop> {
        // A bot may have taken a kept card in the meantime.
        let typed = match self.kept.take() {
            Some(cards) => self.if_legal(cards)?,
            None => self.ask(None)?.cards(),
        };
        for pos in typed.unwrap_or_default() {
            if let Ok(flip) = self.sitting.flip(pos) {
                self.screen.show(&self.sitting, self.words().flip(flip, None))?;
            }
        }
        Ok(())
    }

    fn bots_flip(&mut self) -> Result<(), Stop> {
        self.rest(self.pace.at_most(BOT_FLIP), self.pace.is_live)?;
        if let Some((flip, reason)) = self.sitting.play_bot() {
            self.screen.show(&self.sitting, self.words().flip(flip, Some(reason)))?;
        }
        Ok(())
    }

    fn save(&mut self) -> io::Result<()> {
        self.file.as_mut().map_or(Ok(()), |file| file.update(&self.sitting))
    }

    /// Brings the file and the screen up to date, as is due before any wait.
    fn present(&mut self, prompt: Option<String>) -> io::Result<()> {
        let failure = self.save().err().zip(self.file.as_ref());
        let warning = failure.map(|(cause, file)| replies::not_saved(file.path(), &cause));
        self.screen.present(&self.sitting, warning, prompt)
    }
}

#[cfg(test)]
mod tests {
    use clap::Parser;

    use super::*;
    use crate::args::Cli;

    #[test]
    fn a_game_needs_neither_a_terminal_nor_a_process() {
        let cli = Cli::parse_from(["memory-cli", "--layout", "1 1"]);
        let (sitting, welcome) = crate::setup::new_game(&cli.game).unwrap();
        let mut out = Vec::new();
        let screen = Screen::new(&mut out, &cli.screen, false, false).unwrap();
        let (keyboard, pace) =
            (Keyboard::new(&b"1 1\n2 1\n"[..]), Pace { is_live: false, delay: None });
        Play::new(sitting, None, keyboard, screen, pace).run(welcome, false).unwrap();
        assert!(String::from_utf8(out).unwrap().contains("1 || 1  1\n"));
    }
}
