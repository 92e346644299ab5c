//! Asking for a line, and carrying out commands.

use std::io;
use std::path::PathBuf;
use std::time::Instant;

use memory_core::{Phase, Pos};

use super::{Play, Stop};
use crate::input::{self, Command, Request};
use crate::save::SaveFile;
use crate::words;

/// What came of a prompt.
pub(super) enum Answer {
    Cards(Vec<Pos>),
    Enter,
    /// A command or a bad line, which has had its reply.
    Handled,
    TimeUp,
}

impl Answer {
    pub(super) fn cards(self) -> Option<Vec<Pos>> {
        match self {
            Self::Cards(cards) => Some(cards),
            Self::Enter | Self::Handled | Self::TimeUp => None,
        }
    }
}

impl Play<'_> {
    /// Prompts, and deals with one line.
    pub(super) fn ask(&mut self, deadline: Option<Instant>) -> Result<Answer, Stop> {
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
    pub(super) fn if_legal(&mut self, cards: Vec<Pos>) -> io::Result<Option<Vec<Pos>>> {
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
}
