//! What the player is told unasked: the state of play, and each flip.

use std::prelude::rust_2024::*;

use super::{LONGEST_NAME, Words};
use crate::locale::{Argument, say};
use crate::sitting::Correction;
use crate::text::shorten;
use crate::{Event, Flip, Phase, Reason, Sight};

/// So many of the last idle turns are counted down.
const COUNTDOWN: u32 = 4;

impl Words<'_> {
    /// One line with the turn, whose it is, and the score.
    pub fn status(self) -> String {
        let turns = self.view.turns();
        let turn = turns + u64::from(self.view.phase() != Phase::MissShowing);
        let stage = Argument::choice(match self.view.phase() {
            Phase::Over(_) => "over",
            _ if self.is_you() => "you",
            _ => "other",
        });
        let name = self.mover().unwrap_or_default();
        match self.view.players() {
            1 => say!(
                self.locale(),
                "status-alone",
                stage = stage,
                turns = turns,
                turn = turn,
                name = name,
                found = self.view.scores()[0],
                pairs = self.view.size().pairs(),
            ),
            _ => say!(
                self.locale(),
                "status-several",
                stage = stage,
                turns = turns,
                turn = turn,
                name = name,
                scores = self.scores(LONGEST_NAME),
            ),
        }
    }

    /// Who flips next, also while a miss shows.
    pub fn whose_turn(self) -> String {
        match self.is_you() {
            true => say!(self.locale(), "turn-yours"),
            false => say!(self.locale(), "turn-of", name = self.name(self.view.next_player())),
        }
    }

    /// Which card is in hand, if one is.
    pub fn in_hand(self) -> Option<String> {
        let pos = self.view.turned().next().filter(|_| self.view.phase() == Phase::SecondFlip)?;
        let face = self.face(self.view.card(pos)?);
        Some(say!(self.locale(), "in-hand", face = face, place = self.place(pos)))
    }

    /// Tells of the flip just made. `reason` is a bot's.
    pub fn flip(self, flip: Flip, reason: Option<Reason>) -> Vec<String> {
        self.flip_by(self.shown.last_flipper.unwrap_or(0), flip, reason)
    }

    fn flip_by(self, player: usize, flip: Flip, reason: Option<Reason>) -> Vec<String> {
        let locale = self.locale();
        // Of an earlier flip, the game no longer shows what came next.
        let is_latest =
            self.shown.last_flip == Some(flip) && self.shown.last_flipper == Some(player);
        let then = if is_latest { self.what_follows(player, flip) } else { "nothing" };
        let told = self.one_flip(player, flip, Argument::choice(then));

        let pairs = self.view.pairs_left();
        match flip {
            Flip::Match { .. } if self.is_spoken && is_latest && pairs > 0 => {
                vec![locale.paragraph([told, say!(locale, "left-pairs", pairs = pairs)])]
            }
            Flip::Miss { .. } => {
                let name = self.name(player);
                let pass = match reason {
                    Some(Reason::Pass) => Some(say!(locale, "flip-pass", name = name)),
                    Some(Reason::PassToEnd) => Some(say!(locale, "flip-pass-to-end", name = name)),
                    _ => None,
                };
                [told].into_iter().chain(pass).chain(self.countdown()).collect()
            }
            Flip::First { .. } | Flip::Match { .. } => vec![told],
        }
    }

    fn one_flip(self, player: usize, flip: Flip, then: Argument<'_>) -> String {
        let you = self.is_you();
        let open = self.view.rules().sight() == Sight::Open;
        let name = self.name(player);
        let face = self.face(flip.card());
        let place = self.place(flip.pos());
        let next = self.name(self.view.next_player());
        match flip {
            Flip::First { .. } => say!(
                self.locale(),
                "flip-first",
                you = you,
                open = open,
                name = name,
                face = face,
                place = place,
            ),
            Flip::Miss { cards: [first, _], .. } => say!(
                self.locale(),
                "flip-miss",
                you = you,
                open = open,
                name = name,
                face = face,
                place = place,
                other = self.face(first),
                then = then,
                next = next,
            ),
            Flip::Match { cards: [first, second], .. } => say!(
                self.locale(),
                "flip-match",
                you = you,
                open = open,
                name = name,
                face = face,
                place = place,
                alike = self.shown.face(first) == self.shown.face(second),
                other = self.face(first),
                then = then,
                next = next,
            ),
        }
    }

    /// What the sentence about a turn says comes after it, as the key of a variant.
    fn what_follows(self, player: usize, flip: Flip) -> &'static str {
        match self.view.phase() {
            Phase::Over(_) if self.is_spoken => "over",
            Phase::Over(_) => "nothing",
            _ if self.view.players() == 1 => "nothing",
            _ if matches!(flip, Flip::Miss { .. }) || !self.view.rules().extra_turn() => "next",
            _ if self.view.next_player() == player => "again",
            // The extra turn has been skipped or resigned since.
            _ => "nothing",
        }
    }

    /// Tells which card belongs to the one that was chosen first, and where it lies.
    pub fn correction(self, correction: Correction) -> String {
        let [face, other] =
            [correction.card(), correction.card().mate()].map(|card| self.face(card));
        let place = self.place(correction.mate_pos());
        say!(self.locale(), "correction", face = face, other = other, place = place)
    }

    /// Tells of an event that just happened.
    pub fn event(self, event: Event) -> Vec<String> {
        let locale = self.locale();
        let name = self.name(event.player());
        let told = match event {
            Event::Flip { player, flip } => return self.flip_by(player, flip, None),
            Event::Conceal { .. } => return vec![say!(locale, "event-conceal")],
            Event::PutBack { pos, .. } => {
                return vec![say!(locale, "event-put-back", place = self.place(pos))];
            }
            Event::EndPreview { .. } => return vec![say!(locale, "event-end-preview")],
            Event::Skip { .. } if self.is_you() => say!(locale, "event-your-time"),
            Event::Skip { .. } => say!(locale, "event-time", name = name),
            Event::Resign { .. } if self.is_you() => say!(locale, "event-you-resign"),
            Event::Resign { .. } => say!(locale, "event-resign", name = name),
            Event::Hint { .. } if self.is_you() => say!(locale, "event-your-hint"),
            Event::Hint { .. } => say!(locale, "event-hint", name = name),
        };
        [told].into_iter().chain(self.countdown()).collect()
    }

    /// Warns of the stall limit, once idle turns have brought it near.
    pub fn countdown(self) -> Option<String> {
        let left = self.view.idle_turns_left();
        let is_near = (1..=COUNTDOWN).contains(&left) && left < self.view.stall_limit();
        (is_near && self.view.ending().is_none())
            .then(|| say!(self.locale(), "countdown", turns = left))
    }

    /// The pairs found and the turns taken.
    pub fn score(self) -> String {
        let locale = self.locale();
        let turns = self.view.turns();
        let found = self.view.scores()[0];
        let pairs = self.view.size().pairs();
        match self.view.players() {
            1 => say!(locale, "score-alone", found = found, pairs = pairs, turns = turns),
            _ => say!(locale, "score-several", turns = turns, scores = self.scores(usize::MAX)),
        }
    }

    pub(super) fn scores(self, longest_name: usize) -> String {
        let score = |(player, &score): (usize, &u8)| {
            let name = shorten(&self.name(player), longest_name);
            say!(self.locale(), "status-score", name = name, score = score)
        };
        self.locale().with_commas(self.view.scores().iter().enumerate().map(score).collect())
    }
}
