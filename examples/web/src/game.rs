//! The game in play, with its timing and what was last said about it.

use std::time::Duration;

use memory_core::progress::{Entry, Series, Study};
use memory_core::sitting::{Sitting, Words};
use memory_core::{Event, Flip, Next, Phase, Pos, Reason, Sight, TableError};

use crate::browser;
use crate::choices::Choices;
use crate::store::{Kept, Store};

/// In milliseconds: how long a board stays before a bot's flip, and a miss of short faces.
const BOT_FLIP: u32 = 900;
const MISS: u32 = 1500;
/// Long faces take so much longer for each letter, up to so many.
const A_LETTER: u32 = 50;
const MOST_LETTERS: usize = 80;

pub struct Game {
    pub sitting: Sitting,
    pub choices: Choices,
    /// `None` for a save that was opened. A reload starts its tally anew.
    pub series: Option<Series>,
    pub origin: String,
    /// About the latest event. A miss is taken out when it is concealed.
    pub said: Vec<String>,
    /// What is said at the end, beyond the result.
    pub ending: Vec<String>,
    pub hint: Option<Pos>,
    /// The card that the arrow keys are on.
    pub cursor: Pos,
    /// Changes with every move, so that a timer can tell that it is late.
    pub stamp: u32,
    took: Option<f64>,
    /// When the latest move on this page was made.
    moved: Option<f64>,
    is_finished: bool,
}

impl Game {
    pub fn new(sitting: Sitting, choices: Choices, origin: String, took: Option<f64>) -> Self {
        Self {
            is_finished: sitting.table().game().is_over(),
            sitting,
            choices,
            series: None,
            origin,
            said: Vec::new(),
            ending: Vec::new(),
            hint: None,
            cursor: Pos { col: 0, row: 0 },
            stamp: browser::random(),
            took,
            moved: None,
        }
    }

    pub fn words(&self) -> Words<'_> {
        self.sitting.words().spoken(true)
    }

    /// Whether a miss or the preview waits to be concealed.
    pub fn is_showing(&self) -> bool {
        self.sitting.table().next() == Next::Conceal || self.sitting.table().view().is_previewing()
    }

    /// During a miss, that hides it, and turns the card if it is another and a person is next.
    pub fn choose(&mut self, pos: Pos) {
        let is_of_the_miss =
            self.is_showing() && self.sitting.table().view().turned().any(|turned| turned == pos);
        self.cursor = pos;
        self.conceal();
        if self.sitting.table().next() == Next::Person && !is_of_the_miss {
            match self.sitting.flip(pos) {
                Ok(flip) => self.tell(flip, None),
                Err(TableError::Flip(why)) => self.said = vec![self.words().refusal(why)],
                Err(_) => {}
            }
        }
    }

    pub fn conceal(&mut self) {
        if self.is_showing() {
            self.sitting.conceal();
            self.said = self.words().countdown().into_iter().collect();
            self.stamp += 1;
        }
    }

    fn tell(&mut self, flip: Flip, reason: Option<Reason>) {
        (self.said, self.hint) = (self.words().flip(flip, reason), None);
        self.stamp += 1;
    }

    pub fn take_hint(&mut self) {
        self.conceal();
        let hint = self.sitting.take_hint();
        (self.said, self.hint) = (vec![self.words().hint(hint)], hint.map(|hint| hint.pos));
    }

    pub fn resign(&mut self) {
        let player = self.sitting.people().next();
        if let Some(player) = player.filter(|&player| self.sitting.resign(player).is_ok()) {
            (self.said, self.hint) = (self.words().event(Event::Resign { player }), None);
            self.stamp += 1;
        }
    }

    /// The milliseconds until [`go_on`](Self::go_on) is due, unless the game waits for a person.
    pub fn wait(&self) -> Option<u32> {
        let (table, delay) = (self.sitting.table(), self.choices.delay());
        let view = table.view();
        let faces = view
            .turned()
            .filter_map(|pos| view.card(pos))
            .map(|card| self.sitting.face(card).chars().count());
        let reading = A_LETTER * faces.sum::<usize>().min(MOST_LETTERS) as u32;
        match table.next() {
            _ if view.is_previewing() => delay.or((!self.sitting.has_people()).then_some(MISS)),
            Next::Bot => Some(delay.map_or(BOT_FLIP, |delay| delay.min(BOT_FLIP))),
            Next::Conceal if view.rules().sight() == Sight::Open => delay.or(Some(BOT_FLIP)),
            Next::Conceal => delay.or(Some(MISS + reading)),
            Next::Person | Next::Over(_) => None,
        }
    }

    pub fn go_on(&mut self) {
        if self.is_showing() {
            self.conceal();
        } else if let Some((flip, reason)) = self.sitting.play_bot() {
            self.tell(flip, Some(reason));
        }
    }

    /// Stores the game, and once it is over adds it to the history.
    pub fn keep(&mut self, store: &mut Store) {
        let (view, now) = (self.sitting.table().view(), browser::millis());
        let (is_begun, is_over) = (view.flips() > 0, matches!(view.phase(), Phase::Over(_)));
        // The clock starts with the first flip, and stands while the page is closed.
        if is_begun && !self.is_finished {
            self.took = self.took.map(|took| took + (now - self.moved.unwrap_or(now)).max(0.0));
            self.moved = Some(now);
        }
        if is_over && !std::mem::replace(&mut self.is_finished, true) {
            self.finish(store);
        }
        let save = self
            .sitting
            .to_save()
            .ok()
            .and_then(|save| String::from_utf8(save).ok())
            .unwrap_or_default();
        let (origin, choices) = (self.origin.clone(), self.choices.to_string());
        store.keep_game(&Kept {
            origin,
            choices,
            save,
            changed: now,
            took: self.took,
            is_begun,
            is_over,
        });
    }

    fn finish(&mut self, store: &mut Store) {
        let (mut history, took) =
            (store.history(), self.took.map(|took| Duration::from_millis(took as u64)));
        match Entry::new(&self.sitting, browser::now(), took, browser::random()) {
            Ok(entry) => {
                self.ending = entry.sentences(Some(&history));
                store.add_to_history(&String::from_utf8_lossy(entry.line()));
                history.add(&entry);
            }
            Err(why) => self.ending = vec![format!("It is not kept: {why}.")],
        }
        let Some(series) = &mut self.series else {
            return self
                .ending
                .extend(self.sitting.is_study().then(|| Study::recap(&self.sitting)));
        };
        let standing = series.finish(&self.sitting, &history);
        if series.rounds() > 1 || self.sitting.is_study() {
            self.ending.splice(..0, standing);
        }
    }
}
