//! A first pass over the notes: how they use their fields, and whether they are too many.

use std::collections::HashMap;
use std::prelude::rust_2024::*;

use super::budget::Budget;
use super::note_type::MOST_FIELDS;
use super::sqlite::{Database, Root};
use super::template::is_blank;
use crate::deck::source::MOST_TABLES;
use crate::deck::{DeckError, html};

/// The columns of `notes`.
pub(super) const TYPE_ID: usize = 2;
pub(super) const FIELDS: usize = 6;
pub(super) const SEPARATOR: char = '\u{1f}';
/// So many notes of a type are looked into.
const SAMPLE: usize = 200;

/// How the notes of a type use one of its fields.
#[derive(Clone, Copy, Default)]
pub(super) struct Use {
    pub is_ever_filled: bool,
    pub is_ever_empty: bool,
    pub has_pictures: bool,
    sampled: usize,
    with_text: usize,
}

impl Use {
    pub fn has_text(self) -> bool {
        self.with_text > 0
    }

    pub fn mostly_has_text(self) -> bool {
        self.has_text() && 2 * self.with_text >= self.sampled
    }

    fn add(&mut self, field: &str) {
        let is_empty = is_blank(field);
        self.is_ever_empty |= is_empty;
        self.is_ever_filled |= !is_empty;
        if self.sampled < SAMPLE {
            self.sampled += 1;
            self.with_text += usize::from(!html::to_text(field).trim().is_empty());
            self.has_pictures |= html::picture(field).is_some();
        }
    }
}

/// For each type that has notes, the use of each field.
pub(super) fn uses(
    database: &Database<'_>,
    notes: Root,
    budget: &mut Budget,
) -> Result<HashMap<i64, Vec<Use>>, DeckError> {
    let mut by_type: HashMap<i64, Vec<Use>> = HashMap::new();
    database.each_row(notes, |row| {
        let fields = row.text(FIELDS)?.split(SEPARATOR);
        let width = fields.clone().count();
        if width > MOST_FIELDS || by_type.len() > MOST_TABLES {
            return Err(DeckError::TooMuchContent);
        }
        budget.pay_for_note()?;

        let uses = by_type.entry(row.integer(TYPE_ID)?).or_default();
        uses.resize(width.max(uses.len()), Use::default());
        for (field, used) in fields.zip(uses) {
            budget.pay_for_field(field)?;
            used.add(field);
        }
        Ok(())
    })?;
    Ok(by_type)
}
