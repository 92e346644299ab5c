//! The board as text, with its faces fitted to a window.

use std::fmt;
use std::prelude::rust_2024::*;

use unicode_width::UnicodeWidthStr;

use super::shown::Shown;
use super::wrap::{clip, wrap};
use super::{Sitting, Words};
use crate::{Card, Flip, Pos, Sight, Twin};

/// Select Graphic Rendition: bold inverse yellow, green and cyan.
const JUST_TURNED: &str = "\x1b[1m\x1b[7m\x1b[33m";
const FOUND: &str = "\x1b[32m";
const BACK: &str = "\x1b[36m";

/// Faces are wrapped to this before the gaps are narrowed.
const COMFORTABLE_FACE: usize = 8;
/// And never to less than this, which holds any number.
const SHORTEST_FACE: usize = 3;
/// The columns and lines of a board that is drawn for no window.
const USUAL_ROOM: (usize, usize) = (80, 19);

/// A sitting's board for a terminal, in the picture of [`Grid`](crate::Grid). `Display` writes it.
///
/// Long faces wrap inside their cards. In an open game, backs start with `=`, and found pairs give
/// way to `✓`. A game that is over shows every card.
///
/// ```
/// let sitting = memory_core::sitting::Setup::new(7).start()?;
/// let drawing = sitting.drawing(Some((80, 20)));
/// assert_eq!((drawing.width(), drawing.height()), (16, 6));
/// assert!(drawing.to_string().ends_with("4 || *  *  *  *"));
/// # Ok::<(), memory_core::sitting::SittingError>(())
/// ```
#[derive(Clone, Copy, Debug)]
#[must_use]
pub struct Drawing<'a> {
    shown: Shown<'a>,
    /// The cells and the lines of a card.
    card: (usize, usize),
    is_narrow: bool,
    has_brackets: bool,
    has_colour: bool,
}

impl Sitting {
    /// The board, within so many columns and lines if it can be. With no `room`, short faces keep
    /// their wide gaps on any board, and long ones fit 80 columns.
    pub fn drawing(&self, room: Option<(usize, usize)>) -> Drawing<'_> {
        self.shown().drawing(room)
    }
}

impl<'a> Shown<'a> {
    pub fn drawing(self, room: Option<(usize, usize)>) -> Drawing<'a> {
        let blank = Drawing {
            shown: self,
            card: (0, 1),
            is_narrow: false,
            has_brackets: false,
            has_colour: false,
        };
        let faces = || self.cards().map(|card| blank.face(card));
        let (widest, (cols, rows)) =
            (faces().map(|face| face.width()).max().unwrap_or(0), room.unwrap_or(USUAL_ROOM));
        let narrowing = |least: usize, is_narrow| {
            (least.min(widest)..=widest.min(cols)).rev().map(move |cells| Drawing {
                card: (cells, 1),
                is_narrow,
                ..blank
            })
        };
        let may_narrow = room.is_some() || widest > SHORTEST_FACE;
        let narrowest =
            Drawing { card: (widest.min(SHORTEST_FACE), 1), is_narrow: may_narrow, ..blank };
        let mut choices =
            narrowing(COMFORTABLE_FACE, false).chain(narrowing(SHORTEST_FACE, may_narrow));
        let flat = choices.find(|drawing| drawing.width() <= cols).unwrap_or(narrowest);
        let tallest = faces().map(|face| wrap(&face, flat.card.0).len()).max().unwrap_or(1);
        let lines = (rows.saturating_sub(2) / self.view.size().rows()).clamp(1, tallest);
        Drawing { card: (flat.card.0, lines), ..flat }
    }
}

impl Drawing<'_> {
    /// Puts brackets round the cards just turned.
    pub fn with_brackets(self, has_brackets: bool) -> Self {
        Self { has_brackets, ..self }
    }

    /// Colours the cards by ANSI escape sequences. No meaning rests on the colour alone.
    pub fn with_colour(self, has_colour: bool) -> Self {
        Self { has_colour, ..self }
    }

    /// The columns that it needs, a last bracket included.
    pub fn width(&self) -> usize {
        let grid = self.shown.view.grid(self.card.0, |_| ("", 0));
        1 + if self.is_narrow { grid.narrow().width() } else { grid.width() }
    }

    /// The lines that it needs.
    pub fn height(&self) -> usize {
        2 + self.card.1 * self.shown.view.size().rows()
    }

    fn face(&self, card: Card) -> String {
        let mark = if self.shown.side(card) == Some(Twin::B) { "= " } else { "" };
        format!("{mark}{}", Words::new(self.shown).on_board(card))
    }

    /// One line of a card, and its width.
    fn line(&self, card: Card, line: usize, turned: &[Pos]) -> (String, usize) {
        let (view, (cells, height)) = (self.shown.view, self.card);
        let is_at = |pos| view.card(pos) == Some(card);
        let (is_turned, is_up) =
            (turned.iter().copied().any(is_at), view.size().positions().any(is_at));
        let is_gone =
            is_up && !is_turned && view.rules().sight() == Sight::Open && view.ending().is_none();
        let lines = if is_gone { vec!["✓".to_owned()] } else { wrap(&self.face(card), cells) };
        let rest =
            lines.into_iter().skip(line).take(if line + 1 == height { usize::MAX } else { 1 });
        let text = clip(&rest.collect::<Vec<_>>().join(" "), cells);
        let styles = [
            (is_turned, JUST_TURNED),
            (is_up, FOUND),
            (self.shown.side(card) == Some(Twin::B), BACK),
        ];
        match styles.into_iter().find(|style| style.0 && self.has_colour) {
            Some((_, style)) => (format!("{style}{text}\x1b[0m"), text.width()),
            None => (text.clone(), text.width()),
        }
    }
}

impl fmt::Display for Drawing<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let view = self.shown.view;
        let turned: Vec<Pos> = match self.shown.last_flip {
            Some(Flip::Match { positions, .. }) => positions.into(),
            _ => view.turned().collect(),
        };
        let grid = view.grid(self.card.0, |card| self.line(card, 0, &turned));
        let grid = if self.is_narrow { grid.narrow() } else { grid };
        let grid = grid.marking(if self.has_brackets { &turned } else { &[] });
        grid.wrapping(self.card.1 - 1, |card, line| self.line(card, line, &turned)).fmt(f)
    }
}
