//! The texts of a workbook, each made of runs in one font.

use std::prelude::rust_2024::*;

use crate::deck::styled::Style;
use crate::deck::{Deck, DeckError};

/// What of a font bears on the meaning of a text.
#[derive(Clone, Copy, Default)]
pub(super) struct Font {
    pub style: Style,
    /// It shows other signs than the letters that were typed.
    pub is_symbols: bool,
}

/// They are kept end to end, since there may be millions.
#[derive(Default)]
pub(super) struct Strings {
    text: String,
    runs: Vec<Run>,
    /// The first run of each string.
    starts: Vec<u32>,
}

struct Run {
    start: u32,
    /// With none, it is in the font of its cell.
    font: Option<Font>,
}

/// One of the strings.
#[derive(Clone, Copy)]
pub(super) struct Text<'a> {
    strings: &'a Strings,
    first_run: usize,
    end_run: usize,
}

impl Font {
    pub fn set_name(&mut self, name: &str) {
        self.is_symbols = name == "Symbol" || name == "Webdings" || name.starts_with("Wingdings");
    }
}

impl Strings {
    /// Starts a string, which is empty so far.
    pub fn start(&mut self) -> Result<(), DeckError> {
        self.starts.push(self.runs.len() as u32);
        self.check_size()
    }

    /// Lengthens the last string.
    pub fn write(&mut self, text: &str, font: Option<Font>) -> Result<(), DeckError> {
        self.runs.push(Run { start: self.text.len() as u32, font });
        self.text += text;
        self.check_size()
    }

    /// Forgets all strings and starts one, for a text that stands in its own cell.
    pub fn start_anew(&mut self) -> Result<(), DeckError> {
        self.text.clear();
        self.runs.clear();
        self.starts.clear();
        self.start()
    }

    pub fn get(&self, index: usize) -> Result<Text<'_>, DeckError> {
        let first_run = *self.starts.get(index).ok_or(DeckError::Damaged)? as usize;
        let end_run = self.starts.get(index + 1).map_or(self.runs.len(), |&next| next as usize);
        Ok(Text { strings: self, first_run, end_run })
    }

    fn check_size(&self) -> Result<(), DeckError> {
        let bytes = self.text.len() + size_of_val(&*self.runs) + size_of_val(&*self.starts);
        if bytes > 4 * Deck::MAX_BYTES { Err(DeckError::TooMuchContent) } else { Ok(()) }
    }
}

impl<'a> Text<'a> {
    pub fn runs(self) -> impl Iterator<Item = (&'a str, Option<Font>)> {
        let Strings { text, runs, .. } = self.strings;
        (self.first_run..self.end_run).filter_map(|index| {
            let run = runs.get(index)?;
            let end = runs.get(index + 1).map_or(text.len(), |next| next.start as usize);
            Some((text.get(run.start as usize..end)?, run.font))
        })
    }
}
