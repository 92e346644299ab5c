//! The play loop: ask the table what it needs, get that from a person or a clock, show the outcome.

use std::io;
use std::path::PathBuf;
use std::thread;
use std::time::{Duration, Instant};

use memory_core::{Next, Phase, Pos};

use crate::args::Wording;
use crate::failure::Failure;
use crate::input::{self, Command, EndOfInput, Keyboard, Line, Request};
use crate::save::SaveFile;
use crate::screen::{Screen, Signal};
use crate::setup::Welcome;
use crate::sitting::Sitting;
use crate::words::{self, Words};

/// How long a board stays before a bot's next flip.
const BOT_FLIP: Duration = Duration::from_millis(900);
/// How long a miss stays when nobody is asked to end it.
const UNATTENDED_MISS: Duration = Duration::from_millis(1600);
/// An Enter this soon after a miss appears was not meant for it.
const DOUBLED_ENTER: Duration = Duration::from_millis(350);
/// A miss stays this long, whatever is typed.
const SHORTEST_MISS: Duration = Duration::from_millis(700);
/// The time to read one notice.
const NOTICE: Duration = Duration::from_secs(2);
/// How often a wait looks for signals and a resized window.
const TICK: Duration = Duration::from_millis(50);

#[derive(Clone, Copy)]
pub struct Pace {
    /// Whether someone sits at a terminal. If not, only `delay` makes the program sleep.
    pub is_live: bool,
    pub delay: Option<Duration>,
}

impl Pace {
    /// `time`, unless the player asked for a shorter delay.
    fn at_most(self, time: Duration) -> Duration {
        self.delay.map_or(time, |delay| delay.min(time))
    }
}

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

pub struct Play {
    sitting: Sitting,
    file: Option<SaveFile>,
    keyboard: Keyboard,
    screen: Screen,
    pace: Pace,
    wording: Wording,
    /// Cards typed at a pause, for the next person's turn.
    kept: Option<Vec<Pos>>,
    warned_of_quitting: bool,
}

impl Play {
    pub fn new(
        sitting: Sitting,
        file: Option<SaveFile>,
        keyboard: Keyboard,
        screen: Screen,
        pace: Pace,
        wording: Wording,
    ) -> Self {
        Self {
            sitting,
            file,
            keyboard,
            screen,
            pace,
            wording,
            kept: None,
            warned_of_quitting: false,
        }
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
            lines.extend(self.words().review());
        }
        if let (Some(file), Ok(()), false) =
            (&self.file, &saved, self.sitting.table.game().is_over())
        {
            lines.push(words::how_to_resume(file.path()));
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
        let mut opening = self.words().opening();
        opening.extend(welcome.notices.iter().chain(&welcome.seed).cloned());
        self.screen.show(&self.sitting, opening)?;
        if self.screen.is_full() && self.sitting.table.next() == Next::Bot {
            // The bot's first flip will replace the notices.
            self.rest(self.pace.at_most(NOTICE * welcome.notices.len() as u32), self.pace.is_live)?;
        }
        loop {
            match self.sitting.table.next() {
                Next::Person => self.persons_flip()?,
                Next::Bot => self.bots_flip()?,
                Next::Conceal => {
                    self.pause()?;
                    self.sitting.table.conceal();
                    self.screen
                        .hide(&self.sitting, self.words().countdown().into_iter().collect())?;
                }
                Next::Over(_) => return Ok(()),
            }
        }
    }

    fn words(&self) -> Words<'_> {
        Words::new(&self.sitting, self.wording)
    }

    fn persons_flip(&mut self) -> Result<(), Stop> {
        // A bot may have taken a kept card in the meantime.
        let typed = match self.kept.take() {
            Some(cards) => self.if_legal(cards)?,
            None => self.ask(None)?.cards(),
        };
        for pos in typed.unwrap_or_default() {
            if let Ok(flip) = self.sitting.table.flip(pos) {
                self.screen.show(&self.sitting, self.words().flip(flip, None))?;
            }
        }
        Ok(())
    }

    fn bots_flip(&mut self) -> Result<(), Stop> {
        self.rest(self.pace.at_most(BOT_FLIP), self.pace.is_live)?;
        if let Some((flip, reason)) = self.sitting.table.play_bot() {
            self.screen.show(&self.sitting, self.words().flip(flip, Some(reason)))?;
        }
        Ok(())
    }

    /// Lets a miss be seen.
    fn pause(&mut self) -> Result<(), Stop> {
        let Pace { is_live, delay } = self.pace;
        let is_attended =
            self.sitting.has_people() && self.kept.is_none() && (is_live || delay.is_none());
        if !is_attended {
            return self.rest(delay.unwrap_or(UNATTENDED_MISS), is_live || delay.is_some());
        }
        // The clock starts only now: a slow disk must not eat into the time that the miss shows.
        self.present(None)?;
        let shown = Instant::now();
        loop {
            match self.ask(delay.map(|delay| shown + delay))? {
                Answer::TimeUp => return Ok(()),
                Answer::Handled => {}
                Answer::Enter if is_live && shown.elapsed() < DOUBLED_ENTER => {}
                answer => {
                    self.kept = answer.cards();
                    let shortest = self.pace.at_most(SHORTEST_MISS);
                    return self.rest(shortest.saturating_sub(shown.elapsed()), is_live);
                }
            }
        }
    }

    /// Prompts, and deals with one line.
    fn ask(&mut self, deadline: Option<Instant>) -> Result<Answer, Stop> {
        self.present(Some(self.words().prompt(deadline.is_some())))?;
        let line = self.wait(deadline, true);
        self.screen.end_prompt(matches!(line, Ok(Some(_))))?;
        let Some(line) = line? else { return Ok(Answer::TimeUp) };

        let request = input::parse(&line, self.sitting.table.view().size(), self.wording.row_first);
        Ok(match request {
            Ok(Request::Nothing) => Answer::Enter,
            Ok(Request::Cards(cards)) => {
                self.if_legal(cards)?.map_or(Answer::Handled, Answer::Cards)
            }
            Ok(Request::Command(command)) => self.obey(command).map(|()| Answer::Handled)?,
            Err(bad) => {
                self.screen.reply(vec![self.words().bad_line(&bad)]).map(|()| Answer::Handled)?
            }
        })
    }

    /// The cards, if the next turn may have them all. Otherwise says why not, so none is flipped.
    fn if_legal(&mut self, cards: Vec<Pos>) -> io::Result<Option<Vec<Pos>>> {
        let mut trial = self.sitting.table.game().clone();
        trial.conceal();
        let refusal = if cards.len() > 1 && trial.view().phase() == Phase::SecondFlip {
            Some(self.words().one_card_only())
        } else {
            cards
                .iter()
                .find_map(|&pos| trial.flip(pos).err())
                .map(|error| self.words().refusal(error))
        };
        match refusal {
            Some(sentence) => self.screen.reply(vec![sentence]).map(|()| None),
            None => Ok(Some(cards)),
        }
    }

    fn obey(&mut self, command: Command) -> Result<(), Stop> {
        let reply = match command {
            Command::Help => self.words().help(),
            Command::Board => return Ok(self.screen.repeat_board(&self.sitting)?),
            Command::More => return Ok(self.screen.turn_page()?),
            Command::Row(row) => vec![self.words().row(row)],
            Command::Score => vec![self.words().score()],
            Command::Hint => vec![self.words().hint()],
            Command::Save(path) => vec![self.save_as(path)],
            Command::Quit
                if self.pace.is_live && !self.warned_of_quitting && self.save().is_err() =>
            {
                self.warned_of_quitting = true;
                vec![words::QUITTING_UNSAVED.to_owned()]
            }
            Command::Quit => return Err(Stop::Left),
        };
        Ok(self.screen.reply(reply)?)
    }

    fn save(&mut self) -> io::Result<()> {
        self.file.as_mut().map_or(Ok(()), |file| file.update(&self.sitting))
    }

    /// Saves, and keeps saving there. If that fails, the game keeps the file that it had.
    fn save_as(&mut self, path: Option<PathBuf>) -> String {
        let current = self.file.as_ref().map(|file| file.path().to_owned());
        let Some(path) = path.or(current) else { return words::SAVE_WHERE.to_owned() };
        let saved = match self.file.as_mut().filter(|file| file.is_at(&path)) {
            Some(file) => file.write(&self.sitting),
            None => SaveFile::create(&path, &self.sitting).map(|file| self.file = Some(file)),
        };
        saved.map_or_else(|cause| words::not_saved(&path, &cause), |()| words::saved(&path))
    }

    /// Brings the file and the screen up to date, as is due before any wait.
    fn present(&mut self, prompt: Option<String>) -> io::Result<()> {
        let failure = self.save().err().zip(self.file.as_ref());
        let warning = failure.map(|(cause, file)| words::not_saved(file.path(), &cause));
        self.screen.present(&self.sitting, warning, prompt)
    }

    fn rest(&mut self, time: Duration, is_wanted: bool) -> Result<(), Stop> {
        if is_wanted && !time.is_zero() {
            self.present(None)?;
            self.wait(Some(Instant::now() + time), false)?;
        }
        self.attend()
    }

    /// Waits until the deadline, or if `for_line` until a line comes.
    fn wait(&mut self, deadline: Option<Instant>, for_line: bool) -> Result<Option<Line>, Stop> {
        loop {
            self.attend()?;
            let left = deadline
                .map_or(TICK, |deadline| deadline.saturating_duration_since(Instant::now()));
            if left.is_zero() {
                return Ok(None);
            } else if !for_line {
                thread::sleep(left.min(TICK));
            } else if let Some(line) =
                self.keyboard.line(left.min(TICK)).map_err(|EndOfInput| Stop::Left)?
            {
                return Ok(Some(line));
            }
        }
    }

    fn attend(&mut self) -> Result<(), Stop> {
        self.screen.attend(&self.sitting)?.map_or(Ok(()), |signal| Err(Stop::Signal(signal)))
    }
}

/// What came of a prompt.
enum Answer {
    Cards(Vec<Pos>),
    Enter,
    /// A command or a bad line, which has had its reply.
    Handled,
    TimeUp,
}

impl Answer {
    fn cards(self) -> Option<Vec<Pos>> {
        match self {
            Self::Cards(cards) => Some(cards),
            Self::Enter | Self::Handled | Self::TimeUp => None,
        }
    }
}
