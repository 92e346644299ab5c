//! From the notes of a collection to a table for each of their types.

use std::collections::BTreeMap;
use std::prelude::rust_2024::*;

use super::budget::Budget;
use super::filter::{Filter, filtered};
use super::note_type::{self, NoteType};
use super::sides::{Extra, Sides};
use super::sqlite::Database;
use super::survey::{self, FIELDS, SEPARATOR, TYPE_ID, Use};
use crate::deck::DeckError::{self, Damaged};
use crate::deck::Options;
use crate::deck::source::{Head, Table};

/// Stands for a note of the add-on, so that it is skipped as one of Anki's own occlusions is.
const OCCLUSION: &str = "{{c1::image-occlusion:}}";

/// The table of one type, as it is filled.
struct Notes {
    table: Table,
    sides: Sides,
    /// It is the type of the add-on Image Occlusion Enhanced, whose masks are pictures.
    has_masks: bool,
}

/// In the order of their first notes.
pub(super) fn tables(database: &Database<'_>, options: &Options) -> Result<Vec<Table>, DeckError> {
    let root = database.table("notes")?.ok_or(Damaged)?;
    let mut budget = Budget::default();
    let uses = survey::uses(database, root, &mut budget)?;
    let mut types = note_type::read(database, |id| uses.contains_key(&id))?;
    let mut by_type = BTreeMap::new();
    for (id, uses) in uses {
        budget.pay_for_type(uses.len())?;
        by_type.insert(id, Notes::new(types.remove(&id).ok_or(Damaged)?, &uses, options)?);
    }

    // Notes come by their ids, which are the times at which they were made.
    let mut line = 0;
    database.each_row(root, |row| {
        let notes = by_type.get_mut(&row.integer(TYPE_ID)?).ok_or(Damaged)?;
        line += 1;
        notes.add(line, row.text(FIELDS)?, &mut budget)
    })?;

    let mut tables: Vec<Table> = by_type.into_values().map(|notes| notes.table).collect();
    tables.sort_by_key(|table| table.rows.iter().next().map(|row| row.line));
    Ok(tables)
}

impl Notes {
    fn new(note_type: NoteType, uses: &[Use], options: &Options) -> Result<Self, DeckError> {
        let NoteType { fields: mut names, first_card } = note_type;
        let sides = Sides::of(&first_card.ok_or(Damaged)?, &names, uses, options.takes_media);
        let has_masks = names.iter().any(|name| name == "Question Mask");

        let mut reserved = Vec::new();
        for extra in &sides.extras {
            let name = match extra {
                Extra::Reading(_) => "Reading".to_owned(),
                Extra::Line(line) => {
                    reserved.extend(line.columns());
                    // It is the face, whatever its fields are called.
                    "Term".to_owned()
                }
            };
            names.push(name);
        }
        let table = Table {
            head: Head::Names(names),
            is_anki: true,
            is_html: true,
            reserved,
            sides: Some(sides.columns.clone()),
            ..Table::default()
        };
        Ok(Self { table, sides, has_masks })
    }

    fn add(&mut self, line: usize, fields: &str, budget: &mut Budget) -> Result<(), DeckError> {
        let rows = &mut self.table.rows;
        if self.has_masks {
            return rows.add_cell(line, 0, OCCLUSION);
        }

        let Sides { filters, extras, front, .. } = &self.sides;
        let fields: Vec<&str> = fields.split(SEPARATOR).collect();
        let field_at = |column: usize| fields.get(column).copied().unwrap_or_default();
        let front = front.map(field_at);
        for (column, (field, filter)) in fields.iter().zip(filters).enumerate() {
            rows.add_cell(line, column, &filtered(field, *filter, front))?;
        }
        for (extra, column) in extras.iter().zip(filters.len()..) {
            let cell = match extra {
                Extra::Reading(field) => Filter::Reading.apply(field_at(*field), None),
                Extra::Line(own) => {
                    own.columns().try_for_each(|field| budget.pay_for_field(field_at(field)))?;
                    own.of_note(field_at, front)
                }
            };
            rows.add_cell(line, column, &cell)?;
        }
        Ok(())
    }
}
