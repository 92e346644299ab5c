//! The play loop: ask the table what it needs, get that from a person or a clock, show the outcome.

mod meeting;
mod prompt;
mod replies;
mod wait;

use std::io;
use std::time::{Duration, Instant};

use memory_core::progress::Delay;
use memory_core::sitting::{Sitting, Words};
use memory_core::{Flip, Next, Phase, Pos};

use self::wait::{BOT_FLIP, NOTICE};
use crate::args::PlayFlags;
use crate::failure::Failure;
use crate::input::Keyboard;
use crate::rounds::Rounds;
use crate::save::SaveFile;
use crate::screen::{self, Screen, Sentence, Signal};
use crate::study::{self, Notes};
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

struct Play {
    sitting: Sitting,
    file: Option<SaveFile>,
    keyboard: Keyboard,
    screen: Screen,
    /// Whether someone sits at a terminal. If not, only `delay` makes the program sleep.
    is_live: bool,
    delay: Option<Duration>,
    /// Cards typed at a pause, for the next person's turn.
    kept: Option<Vec<Pos>>,
    was_warned: bool,
    notes: Notes,
}

pub fn run(
    mut rounds: Rounds<'_>,
    sitting: Sitting,
    file: Option<SaveFile>,
    flags: &PlayFlags,
) -> Result<(), Failure> {
    let (keyboard, screen) = (Keyboard::default(), Screen::new(flags)?);
    let is_live = screen::is_live();
    let delay = flags.delay.map(Delay::duration);
    let notes = std::mem::take(&mut rounds.notes);
    let play = Play {
        sitting,
        file,
        keyboard,
        screen,
        is_live,
        delay,
        kept: None,
        was_warned: false,
        notes,
    };
    play.run(rounds, flags.review)
}

impl Play {
    fn run(mut self, mut rounds: Rounds<'_>, with_review: bool) -> Result<(), Failure> {
        let is_classic = rounds.is_classic(&self.sitting);
        let (stop, mut lines) = loop {
            let was_over = self.is_over();
            let started = Instant::now();
            let begun = self.begin_study(&mut rounds);
            let notices = rounds.history_file.take_notices();
            let stop = begun.and_then(|()| self.play(notices, rounds.again.clone())).err();

            let result = match self.sitting.is_study() {
                true => study::result(&self.sitting),
                false if is_classic => self.words().short_result(),
                false => self.words().result(),
            };
            let mut lines = Sentence::all(result);
            if self.is_over() && !was_over {
                let afterwards = rounds.finish(&self.sitting, started.elapsed(), self.is_live);
                if let Some(outlook) = rounds.outlook() {
                    self.screen.heading = Some(study::heading(&outlook));
                    lines.extend(Sentence::all(study::progress(&outlook)));
                }
                lines.extend(afterwards);
            }
            if with_review {
                lines.extend(Sentence::all(self.review()));
            }

            if stop.is_some() || !rounds.has_more() {
                break (stop, lines);
            }
            if let Err(stop) = self.between_rounds(lines.clone(), rounds.count.is_none()) {
                // Only a screen of its own takes them along when it goes.
                lines.retain(|_| self.screen.is_full());
                break (Some(stop), lines);
            }
            self.sitting = rounds.deal()?;
        };
        // What a screen of its own has shown is gone with it. The classic game ends on its result alone.
        if self.screen.is_full() && !(is_classic && self.is_over()) {
            lines.splice(..0, self.last_news().into_iter().chain(rounds.again));
        }
        self.leave(lines, stop)
    }

    /// Tells of the day's work, and shows the round's new pairs. A pipe is asked for nothing here.
    fn begin_study(&mut self, rounds: &mut Rounds<'_>) -> Result<(), Stop> {
        let outlook = rounds.outlook();
        self.screen.heading = outlook.as_ref().map(study::heading);
        match outlook.filter(|_| rounds.is_first()) {
            Some(outlook) if self.is_live && outlook.today().is_done() => {
                self.rest_or_go_on(study::progress(&outlook))?;
            }
            Some(outlook) => rounds.history_file.tell(outlook.today().to_string()),
            None => {}
        }
        if self.is_live { self.meet(&rounds.new_pairs(&self.sitting)) } else { Ok(()) }
    }

    /// What is told of a flip by a person.
    fn news_of(&self, flip: Flip) -> Vec<String> {
        [self.words().flip(flip, None), self.correction()].concat()
    }

    fn correction(&self) -> Vec<String> {
        let Some(correction) = self.sitting.correction() else { return Vec::new() };
        let note = self.notes.on(&self.sitting, correction.card());
        [self.words().correction(correction)].into_iter().chain(note).collect()
    }

    /// Saves, gives the terminal back, and leaves `lines` on it.
    fn leave(mut self, mut lines: Vec<Sentence>, stop: Option<Stop>) -> Result<(), Failure> {
        let saved = self.save();
        if let Some(file) = self.file.as_ref().filter(|_| saved.is_ok() && !self.is_over()) {
            let path = text::shell_path(file.path());
            lines
                .push(Sentence::with_command(format!("Saved. To go on: memory-cli resume {path}")));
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

    fn play(&mut self, notices: Vec<Sentence>, again: Vec<Sentence>) -> Result<(), Stop> {
        let reading = self.at_most(NOTICE * notices.len() as u32);
        let opening = [Sentence::all(self.opening()), notices, again].concat();
        self.screen.show(&self.sitting, opening)?;
        if self.screen.is_full() && self.sitting.next() == Next::Bot {
            // The bot's first flip will replace the notices.
            self.rest(reading, self.is_live)?;
        }
        loop {
            match self.sitting.next() {
                Next::Person => self.persons_flip()?,
                Next::Bot => self.bots_flip()?,
                Next::Conceal => {
                    self.pause()?;
                    self.sitting.conceal();
                    let mut news = self.correction();
                    news.extend(self.words().countdown());
                    self.screen.hide(&self.sitting, news)?;
                }
                Next::Over(_) => return Ok(()),
            }
        }
    }

    fn words(&self) -> Words<'_> {
        self.screen.wording.of(&self.sitting)
    }

    fn is_over(&self) -> bool {
        self.sitting.table().game().is_over()
    }

    /// The flip that ended the game, if one did.
    fn last_news(&self) -> Vec<Sentence> {
        let table = self.sitting.table();
        let last = table.last_flip().filter(|flip| table.view().card(flip.pos()).is_some());
        let last = last.filter(|_| self.is_over());
        Sentence::all(last.map_or(Vec::new(), |flip| self.words().flip(flip, None)))
    }

    fn review(&self) -> Vec<String> {
        match self.sitting.review() {
            Ok(review) => screen::review_lines(self.words(), &review),
            Err(cause) => vec![format!("No review: {cause}.")],
        }
    }

    fn persons_flip(&mut self) -> Result<(), Stop> {
        // A bot may have taken a kept card in the meantime.
        let typed = match self.kept.take() {
            Some(cards) => self.if_legal(cards)?,
            None => self.ask(None)?.cards(),
        };
        for pos in typed.unwrap_or_default() {
            self.save_if_one_card_is_left();
            if let Ok(flip) = self.sitting.flip(pos) {
                self.screen.show(&self.sitting, self.news_of(flip))?;
            }
        }
        Ok(())
    }

    fn bots_flip(&mut self) -> Result<(), Stop> {
        self.rest(self.at_most(BOT_FLIP), self.is_live)?;
        self.save_if_one_card_is_left();
        if let Some((flip, reason)) = self.sitting.play_bot() {
            self.screen.show(&self.sitting, self.words().flip(flip, Some(reason)))?;
        }
        Ok(())
    }

    fn save(&mut self) -> io::Result<()> {
        self.file.as_mut().map_or(Ok(()), |file| file.update(&self.sitting))
    }

    /// So a kill at the end leaves a save with no choice of cards. Played out, it is the very game
    /// that the history has. The last save reports a failure.
    fn save_if_one_card_is_left(&mut self) {
        let view = self.sitting.table().view();
        if view.pairs_left() == 1 && view.phase() == Phase::SecondFlip {
            let _ = self.save();
        }
    }

    /// Brings the file and the screen up to date, as is due before any wait.
    fn present(&mut self, prompt: Option<String>) -> io::Result<()> {
        let failure = self.save().err().zip(self.file.as_ref());
        let warning = failure.map(|(cause, file)| replies::not_saved(file.path(), &cause));
        self.screen.present(&self.sitting, warning, prompt)
    }
}
