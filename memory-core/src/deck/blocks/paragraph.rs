//! From the runs of a paragraph to its lines.

use std::mem::take;
use std::prelude::rust_2024::*;

use super::{Block, Budget, Line, Look};
use crate::deck::styled::{Height, Runs, Style};
use crate::deck::{DeckError, Flaw};

#[derive(Default)]
pub(in crate::deck) struct Paragraph {
    pub is_heading: bool,
    pub is_item: bool,
    /// What its text boxes hold, which is read after it.
    pub boxes: Vec<Block>,
    runs: Runs,
    start: BoldStart,
}

/// Follows a line until it is clear whether it is like "**billy goat** der Bock".
#[derive(Default)]
struct BoldStart {
    words: u16,
    is_in_word: bool,
    has_bold: bool,
    is_over: bool,
    found: Option<u16>,
}

impl Paragraph {
    pub fn write(&mut self, text: &str, look: Look, budget: &mut Budget) -> Result<(), DeckError> {
        if look.hides() {
            return Ok(());
        }
        let font = look.font.unwrap_or_default();
        if font.keeps(text) {
            return self.write_shown(text, look, budget);
        }

        budget.look_up(text)?;
        let shown: String = text.chars().filter_map(|stored| font.shows(stored)).collect();
        if shown.chars().count() < text.chars().count() {
            self.runs.mark(Flaw::Symbol);
        }
        self.write_shown(&shown, look, budget)
    }

    fn write_shown(
        &mut self,
        text: &str,
        look: Look,
        budget: &mut Budget,
    ) -> Result<(), DeckError> {
        let height = look.height.unwrap_or_default();
        if height != Height::Level {
            budget.look_up(text)?;
        }
        budget.spend_on_text(text)?;

        self.start.follow(text, look.is_bold == Some(true));
        self.runs.write(text, Style { height, is_struck: look.is_struck == Some(true) });
        Ok(())
    }

    pub fn mark(&mut self, flaw: Flaw, look: Look) {
        if !look.hides() {
            self.runs.mark(flaw);
        }
    }

    pub fn end_line(
        &mut self,
        blocks: &mut Vec<Block>,
        budget: &mut Budget,
    ) -> Result<(), DeckError> {
        let shown = take(&mut self.runs).finish();
        let start = take(&mut self.start);
        let line = Line {
            shown,
            is_heading: self.is_heading,
            is_item: self.is_item,
            is_bold: start.has_bold && !start.is_over,
            bold_words: start.found,
        };
        budget.push(blocks, Block::Line(line))
    }

    pub fn end(mut self, blocks: &mut Vec<Block>, budget: &mut Budget) -> Result<(), DeckError> {
        self.end_line(blocks, budget)?;
        self.boxes.into_iter().try_for_each(|block| budget.push(blocks, block))
    }
}

impl BoldStart {
    fn follow(&mut self, text: &str, is_bold: bool) {
        for c in text.chars() {
            if self.is_over {
                return;
            }
            let was_in_word = std::mem::replace(&mut self.is_in_word, !c.is_whitespace());
            if !self.is_in_word {
                continue;
            }

            // A typed number or bullet may come before the bold words.
            if !is_bold && (self.has_bold || c.is_alphabetic()) {
                self.found = (self.has_bold && !was_in_word).then_some(self.words);
                self.is_over = true;
            }
            self.has_bold |= is_bold && c.is_alphabetic();
            self.words = self.words.saturating_add(u16::from(!was_in_word));
        }
    }
}
