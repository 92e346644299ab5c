//! Answers to commands and to bad lines.

use std::io;
use std::path::Path;

use memory_core::{FlipError, Phase, Pos, Reason, Seat};

use super::Words;
use crate::input::{BadLine, LONGEST_LINE};
use crate::text::{self, quoted};

pub const SAVE_WHERE: &str = "Name a file to save to, as in: save game.json";
pub const QUITTING_UNSAVED: &str =
    "Type quit again to leave without your latest flips, or save FILE to keep them.";

pub fn saved(path: &Path) -> String {
    format!("Saved to {}, which will now be kept up to date.", text::path(path))
}

pub fn not_saved(path: &Path, cause: &io::Error) -> String {
    let cause = text::harmless(&cause.to_string());
    format!(
        "Could not save to {}: {cause}. Play on, or type save and another file name.",
        text::path(path)
    )
}

pub fn how_to_resume(path: &Path) -> String {
    let path = text::path(path);
    let needs_quotes = path.contains(|c: char| !c.is_alphanumeric() && !"/\\:._-".contains(c));
    let quote = if needs_quotes { "\"" } else { "" };
    format!("Saved. To go on: memory-cli resume {quote}{path}{quote}")
}

impl Words<'_> {
    pub fn help(self) -> Vec<String> {
        let (order, example) = (self.order(), self.example());
        vec![
            "Turn up two cards. A match stays up and you go again; a miss goes back.".to_owned(),
            format!("Type a card's {order}, such as {example}, or two cards on one line."),
            "  hint       a good card to turn, and why".to_owned(),
            "  score      the pairs found and the turns taken".to_owned(),
            "  board      the whole board again".to_owned(),
            "  row N      one row, in words".to_owned(),
            "  save FILE  keep the game in a file, to resume later".to_owned(),
            "  quit       leave the game".to_owned(),
        ]
    }

    pub fn row(self, row: usize) -> String {
        let card = |col| {
            let pos = Pos { col, row };
            let face = match self.view.card(pos) {
                None => "face down".to_owned(),
                Some(card) if self.view.turned().any(|turned| turned == pos) => {
                    format!("{}, just turned", self.face(card))
                }
                Some(card) => format!("{}, matched", self.face(card)),
            };
            format!("column {} is {face}", col + 1)
        };
        let cards: Vec<String> = (0..self.view.size().cols()).map(card).collect();
        format!("Row {}: {}.", row + 1, cards.join("; "))
    }

    pub fn rows(self) -> Vec<String> {
        (0..self.view.size().rows()).map(|row| self.row(row)).collect()
    }

    pub fn hint(self) -> String {
        let (table, next) = (&self.sitting.table, self.view.next_player());
        let Some(hint) = (table.seats()[next] == Seat::Person).then(|| table.hint()).flatten()
        else {
            return format!("{} is next, so ask again on your turn.", self.name(next));
        };
        let why = match hint.reason {
            Reason::KnownPair => "both cards of that pair have been seen",
            Reason::KnownMate => "the mate of your first card was seen there",
            Reason::Unseen => "it has not been seen yet",
            Reason::ShowNoMore => "it is a seen card, and a new one would help the other player",
            Reason::Pass => "pass with two seen cards, as a new one would help the other player",
            Reason::PassToEnd => "pass with two seen cards, to end the game as the score stands",
            _ => "it is the best flip",
        };
        let whom = match self.view.phase() {
            Phase::MissShowing if self.view.players() > 1 => format!(" for {}", self.name(next)),
            _ => String::new(),
        };
        format!("Hint{whom}: try {}; {why}.", self.place(hint.pos))
    }

    pub fn bad_line(self, bad: &BadLine) -> String {
        let fix = format!("type the {}, such as {}", self.order(), self.example());
        let [_, second] = self.in_order("column", "row");
        match bad {
            BadLine::TooLong => {
                format!("That line is too long (over {LONGEST_LINE} bytes): {fix}.")
            }
            BadLine::NotUtf8 => format!("That line is not UTF-8 text: {fix}."),
            BadLine::NotUnderstood(typed) => {
                format!("I do not understand {}: {fix}, or help.", quoted(typed))
            }
            BadLine::Numbers(1) => format!("The {second} is missing: {fix}."),
            BadLine::Numbers(3) => format!("That is three numbers, and a card takes two: {fix}."),
            BadLine::Numbers(count) => {
                format!("That is {count} numbers, and a turn has only two cards: {fix}.")
            }
            BadLine::NoSuchRow => format!(
                "Rows run from 1 to {}: type one after row, as in row 1.",
                self.view.size().rows()
            ),
        }
    }

    pub fn one_card_only(self) -> String {
        "One card is up already: type just one more.".to_owned()
    }

    pub fn refusal(self, error: FlipError) -> String {
        match error {
            FlipError::OutOfBounds { pos, size } => {
                let (lines, last) = if pos.col >= size.cols() {
                    ("columns", size.cols())
                } else {
                    ("rows", size.rows())
                };
                format!("That is off the board: {lines} run from 1 to {last}.")
            }
            FlipError::SameCard { pos } => format!(
                "That is the same card twice, {}: choose two different cards.",
                self.place(pos)
            ),
            FlipError::AlreadyMatched { pos } => format!(
                "The card at {} is already matched: choose a face-down card.",
                self.place(pos)
            ),
            other => format!("That cannot be done: {other}."),
        }
    }
}
