//! From the notes of a collection to a table for each of their types.

use std::collections::{BTreeMap, HashMap};
use std::prelude::rust_2024::*;

use super::budget::Budget;
use super::filter::Filter;
use super::note_type::{self, MOST_FIELDS, NoteType};
use super::sqlite::{Database, Root};
use super::template::{self, Use};
use crate::deck::DeckError::{self, Damaged, TooMuchContent};
use crate::deck::source::{Head, MOST_TABLES, Table};

/// The columns of `notes`.
const TYPE_ID: usize = 2;
const FIELDS: usize = 6;
const SEPARATOR: char = '\u{1f}';
/// Stands for a note of the add-on, so that it is skipped as one of Anki's own occlusions is.
const OCCLUSION: &str = "{{c1::image-occlusion:}}";

/// The table of one type, as it is filled.
struct Notes {
    table: Table,
    /// For each field, what its card makes of it.
    filters: Vec<Option<Filter>>,
    /// A field that is on both sides. Its reading gets a column of its own, after the others.
    spelled_out: Option<usize>,
    /// The first field that its question shows.
    front: Option<usize>,
    /// It is the type of the add-on Image Occlusion Enhanced, whose masks are pictures.
    has_masks: bool,
}

/// In the order of their first notes.
pub(super) fn tables(database: &Database<'_>) -> Result<Vec<Table>, DeckError> {
    let root = database.table("notes")?.ok_or(Damaged)?;
    let mut budget = Budget::default();
    let uses = survey(database, root, &mut budget)?;
    let mut types = note_type::read(database, |id| uses.contains_key(&id))?;
    let mut by_type = BTreeMap::new();
    for (id, uses) in uses {
        budget.pay_for_type(uses.len())?;
        by_type.insert(id, Notes::new(types.remove(&id).ok_or(Damaged)?, uses)?);
    }

    // Notes come by their ids, which are the times at which they were made.
    let mut line = 0;
    database.each_row(root, |row| {
        let notes = by_type.get_mut(&row.integer(TYPE_ID)?).ok_or(Damaged)?;
        line += 1;
        notes.add(line, row.text(FIELDS)?)
    })?;

    let mut tables: Vec<Table> = by_type.into_values().map(|notes| notes.table).collect();
    tables.sort_by_key(|table| table.rows.iter().next().map(|row| row.line));
    Ok(tables)
}

/// For each type that has notes, how they use its fields.
fn survey(
    database: &Database<'_>,
    root: Root,
    budget: &mut Budget,
) -> Result<HashMap<i64, Vec<Use>>, DeckError> {
    let mut by_type: HashMap<i64, Vec<Use>> = HashMap::new();
    database.each_row(root, |row| {
        let fields = row.text(FIELDS)?.split(SEPARATOR);
        let width = fields.clone().count();
        if width > MOST_FIELDS || by_type.len() > MOST_TABLES {
            return Err(TooMuchContent);
        }

        budget.pay_for_note()?;

        let uses = by_type.entry(row.integer(TYPE_ID)?).or_default();
        uses.resize(width.max(uses.len()), Use::default());
        for (field, used) in fields.zip(uses) {
            budget.pay_for_field(field)?;
            let is_empty = is_blank(field);
            used.is_ever_empty |= is_empty;
            used.is_ever_filled |= !is_empty;
        }
        Ok(())
    })?;
    Ok(by_type)
}

/// To a template's condition, what the editor leaves in an emptied field is nothing.
fn is_blank(mut field: &str) -> bool {
    let blanks = ["<br>", "<br/>", "<br />", "<div>", "</div>"];
    while let Some(rest) = blanks.iter().find_map(|blank| field.trim_start().strip_prefix(blank)) {
        field = rest;
    }
    field.trim_start().is_empty()
}

impl Notes {
    fn new(note_type: NoteType, uses: Vec<Use>) -> Result<Self, DeckError> {
        let NoteType { mut fields, first_card } = note_type;
        let mentions = template::sides(&first_card.ok_or(Damaged)?, &fields, &uses);
        let mut sides: [Vec<usize>; 2] =
            mentions.each_ref().map(|side| side.iter().map(|mention| mention.column).collect());

        // The question's filter comes last, and so wins.
        let mut filters = vec![None; fields.len()];
        for mention in mentions.iter().rev().flatten() {
            filters[mention.column] = mention.filter;
        }

        let front = sides[0].first().copied();
        let spelled_out = sides[1].first().copied().filter(|column| sides[0].contains(column));
        if spelled_out.is_some() {
            sides[1] = vec![fields.len()];
            fields.push("Reading".to_owned());
        }

        let has_masks = fields.iter().any(|name| name == "Question Mask");
        let table = Table {
            head: Head::Names(fields),
            is_anki: true,
            is_html: true,
            sides: Some(sides),
            ..Table::default()
        };
        Ok(Self { table, filters, spelled_out, front, has_masks })
    }

    fn add(&mut self, line: usize, fields: &str) -> Result<(), DeckError> {
        let rows = &mut self.table.rows;
        if self.has_masks {
            return rows.add_cell(line, 0, OCCLUSION);
        }

        let field_at = |column| fields.split(SEPARATOR).nth(column);
        let front = self.front.and_then(field_at);
        for (column, (field, filter)) in fields.split(SEPARATOR).zip(&self.filters).enumerate() {
            match filter {
                Some(filter) => rows.add_cell(line, column, &filter.apply(field, front))?,
                None => rows.add_cell(line, column, field)?,
            }
        }
        if let Some(field) = self.spelled_out.and_then(field_at) {
            rows.add_cell(line, self.filters.len(), &Filter::Reading.apply(field, None))?;
        }
        Ok(())
    }
}
