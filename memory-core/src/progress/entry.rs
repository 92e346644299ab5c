//! One line of a history. `docs/formats.md` describes the keys.

use std::hash::{DefaultHasher, Hash, Hasher};
use std::io::BufRead;
use std::prelude::rust_2024::*;
use std::time::Duration;

use serde::{Deserialize, Serialize};

use super::any_line::{Unread, is_ours};
use super::lines::{self, LONGEST_LINE, Lines};
use super::{History, HistoryError, ListId, Moment, Participant, PersonId, Settings, fair_deal};
use crate::sitting::{Save, Sitting};
use crate::stored::is_default;
use crate::{AnyBoard, Seat, text};

pub(super) const VERSION: u64 = 1;

/// A finished game, as a history keeps it.
#[derive(Clone, Debug)]
pub struct Entry {
    pub(super) game: Finished,
    line: Vec<u8>,
}

#[derive(Clone, Debug)]
pub(super) struct Finished {
    pub sitting: Sitting,
    pub ended: Moment,
    pub took: Option<Duration>,
    pub id: u32,
    /// By seat. It may be shorter than the seats.
    people: Vec<Option<Person>>,
    pub list: Option<List>,
    /// What the host knew of a deal that was not shuffled in the usual way.
    fair_deal: Option<bool>,
    pub is_backdated: bool,
}

/// What tells a game from any other, whoever it is credited to. It is never stored.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) struct GamePrint(Moment, u64);

/// A hash of a deal, which is never stored.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) struct DealPrint(u64);

#[derive(Clone, Debug, Serialize, Deserialize)]
struct Person {
    id: PersonId,
    /// It may be newer than the name in the game, and is empty for someone who has none.
    #[serde(default, skip_serializing_if = "String::is_empty")]
    name: String,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub(super) struct List {
    pub id: ListId,
    pub title: String,
}

#[derive(Serialize, Deserialize)]
struct Line<'a> {
    version: u64,
    ended: String,
    took_ms: Option<u64>,
    id: u32,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    people: Vec<Option<Person>>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    list: Option<List>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    fair_deal: Option<bool>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    met: Vec<u8>,
    #[serde(default, skip_serializing_if = "is_default")]
    backdated: bool,
    save: Save<'a>,
}

impl Entry {
    /// The entry of a game that `ended`, and `took` so long if that is known.
    ///
    /// `id` is any random number. It tells apart equal games that end at the same moment.
    ///
    /// # Errors
    /// If the game is not over, or has millions of flips.
    pub fn new(
        sitting: &Sitting,
        ended: Moment,
        took: Option<Duration>,
        id: u32,
    ) -> Result<Self, HistoryError> {
        if !sitting.table().game().is_over() {
            return Err(HistoryError::Unfinished);
        }
        let took_ms = took.and_then(|took| u64::try_from(took.as_millis()).ok());
        let took = took_ms.map(Duration::from_millis);
        Self::of(Finished {
            sitting: sitting.clone(),
            ended,
            took,
            id,
            people: Vec::new(),
            list: None,
            fair_deal: None,
            is_backdated: false,
        })
    }

    fn of(game: Finished) -> Result<Self, HistoryError> {
        let line = Line {
            version: VERSION,
            ended: game.ended.to_text(),
            took_ms: game.took.map(|took| took.as_millis() as u64),
            id: game.id,
            people: game.people.clone(),
            list: game.list.clone(),
            fair_deal: game.fair_deal,
            met: game.sitting.met_labels(),
            backdated: game.is_backdated,
            save: Save::without_meetings(&game.sitting),
        };
        let mut line = serde_json::to_vec(&line).map_err(std::io::Error::other)?;
        line.push(b'\n');
        if line.len() > LONGEST_LINE {
            return Err(HistoryError::TooLarge);
        }
        Ok(Self { game, line })
    }

    /// The entry in one line of a history.
    ///
    /// # Errors
    /// [`HistoryError::TooLarge`], or [`HistoryError::NotAHistory`] for any other line that cannot be
    /// read. [`History::read`](super::History::read) tells a damaged one from a later release's.
    pub fn from_line(line: &[u8]) -> Result<Self, HistoryError> {
        let line = lines::without_mark(line).trim_ascii();
        if line.len() >= LONGEST_LINE {
            return Err(HistoryError::TooLarge);
        }
        let game = parse(line).map_err(|_| HistoryError::NotAHistory)?;
        Ok(Self { game, line: [line, b"\n"].concat() })
    }

    /// The entries of a history, without the lines that cannot be read. They end where `source` does,
    /// or fails.
    pub fn read_all(source: impl BufRead) -> impl Iterator<Item = Self> {
        let mut lines = Lines::new(source);
        let lines = std::iter::from_fn(move || lines.read().ok()?);
        lines.filter(|line| !line.is_too_long).filter_map(|line| Self::from_line(&line.text).ok())
    }

    /// This entry, with the game of the person in `seat` credited to `id`. `name` is what they are
    /// called now, and may be empty. A seat that holds no person stays as it is.
    ///
    /// The line is written anew, without any keys that a later release had added.
    ///
    /// # Errors
    /// If the line becomes too long.
    pub fn with_person(
        mut self,
        seat: usize,
        id: PersonId,
        name: &str,
    ) -> Result<Self, HistoryError> {
        let seats = self.game.sitting.table().seats();
        if seats.get(seat) != Some(&Seat::Person) {
            return Ok(self);
        }
        self.game.people.resize(seats.len(), None);
        self.game.people[seat] = Some(Person { id, name: text::tidy(name) });
        Self::of(self.game)
    }

    /// This entry, with the list that its cards came from.
    ///
    /// # Errors
    /// If the line becomes too long.
    pub fn with_list(mut self, id: ListId, title: &str) -> Result<Self, HistoryError> {
        self.game.list = Some(List { id, title: text::tidy(title) });
        Self::of(self.game)
    }

    /// This entry, with whether its deal was mixed well enough for a record.
    ///
    /// A deal from a seed needs no such word. For any other, the cards must otherwise tell, and a
    /// shuffle of your own looks like a layout in about one game of 256 on 4 x 4, and in one of three on 2 x 2.
    ///
    /// # Errors
    /// If the line becomes too long.
    pub fn with_fair_deal(mut self, is_fair: bool) -> Result<Self, HistoryError> {
        self.game.fair_deal = Some(is_fair);
        Self::of(self.game)
    }

    /// As [`with_fair_deal`](Self::with_fair_deal), for a round that these settings dealt.
    ///
    /// # Errors
    /// If the line becomes too long.
    pub fn dealt_by(self, settings: &Settings) -> Result<Self, HistoryError> {
        let size = self.game.sitting.table().view().size();
        match fair_deal::by_settings(settings, size) {
            Some(is_fair) => self.with_fair_deal(is_fair),
            None => Ok(self),
        }
    }

    /// This entry, as the game that was played after all those of `history`. If one of them is dated
    /// a day later or more, a clock was wrong, and study must not take the difference for days of rest.
    ///
    /// # Errors
    /// If the line becomes too long.
    pub fn played_after(mut self, history: &History) -> Result<Self, HistoryError> {
        if history.latest.is_none_or(|latest| latest.days_since(self.game.ended) < 1.0) {
            return Ok(self);
        }
        self.game.is_backdated = true;
        Self::of(self.game)
    }

    /// One line of JSON with its line end, to be appended in one write.
    pub fn line(&self) -> &[u8] {
        &self.line
    }

    /// What to append to a `file` with these bytes: the line in that file's encoding, after a line end
    /// if the last one is torn. Of a long file, the two ends will do, with an even number of bytes left out.
    pub fn line_after(&self, file: &[u8]) -> Vec<u8> {
        lines::continuation(file, &self.line, is_ours)
    }

    /// The game as it ended.
    pub fn sitting(&self) -> &Sitting {
        &self.game.sitting
    }

    /// When it ended.
    pub fn ended(&self) -> Moment {
        self.game.ended
    }

    /// Who played, without the bots.
    pub fn participants(&self) -> impl Iterator<Item = Participant> {
        self.game.participants()
    }

    /// The id and the title of its list, if the line has them.
    pub fn list(&self) -> Option<(ListId, String)> {
        self.game.list.as_ref().map(|list| (list.id, text::tidy(&list.title)))
    }
}

impl Finished {
    pub fn has_fair_deal(&self) -> bool {
        self.fair_deal.unwrap_or_else(|| fair_deal::by_its_cards(&self.sitting))
    }

    pub fn print(&self) -> GamePrint {
        let mut print = DefaultHasher::new();
        (self.id, self.sitting.table().record(), self.sitting.names()).hash(&mut print);
        GamePrint(self.ended, print.finish())
    }

    /// The same for every game of one deal. It takes the seed in, since on a small board fresh
    /// seeds often deal the same cards, and nobody can know when.
    pub fn deal(&self) -> DealPrint {
        let table = self.sitting.table();
        let mut print = DefaultHasher::new();
        (table.seed(), table.record().board().cards()).hash(&mut print);
        DealPrint(print.finish())
    }

    fn credit(&self, seat: usize) -> Option<&Person> {
        let is_person = self.sitting.table().seats()[seat] == Seat::Person;
        self.people.get(seat)?.as_ref().filter(|_| is_person)
    }

    pub fn person(&self, seat: usize) -> Option<PersonId> {
        self.credit(seat).map(|person| person.id)
    }

    pub fn participants(&self) -> impl Iterator<Item = Participant> {
        Participant::all_of(&self.sitting).into_iter().map(|player| {
            match self.credit(player.seat) {
                Some(person) => {
                    let name = Some(text::tidy(&person.name)).filter(|name| !name.is_empty());
                    Participant { id: Some(person.id), name, is_guest: false, ..player }
                }
                None => player,
            }
        })
    }
}

impl Line<'_> {
    fn open(self) -> Option<Finished> {
        let sitting = self.save.open().ok()?.with_met_labels(&self.met)?;
        if self.version != VERSION || !sitting.table().game().is_over() {
            return None;
        }
        Some(Finished {
            sitting,
            ended: Moment::from_text(&self.ended)?,
            took: self.took_ms.map(Duration::from_millis),
            id: self.id,
            people: self.people,
            list: self.list,
            fair_deal: self.fair_deal,
            is_backdated: self.backdated,
        })
    }
}

pub(super) fn parse(line: &[u8]) -> Result<Finished, Unread> {
    serde_json::from_slice(line).ok().and_then(Line::open).ok_or_else(|| Unread::of(line))
}
