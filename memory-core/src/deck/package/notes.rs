//! From the notes of a collection to a table for each of their types.

use std::collections::{BTreeMap, HashMap};
use std::prelude::rust_2024::*;

use super::furigana::{self, Keep};
use super::note_type::{self, MOST_FIELDS, NoteType};
use super::sqlite::{Database, Root};
use super::template::{self, Use};
use crate::deck::Deck;
use crate::deck::DeckError::{self, Damaged, TooMuchContent};
use crate::deck::rows::MOST_ROWS;
use crate::deck::source::{Head, MOST_TABLES, Table};

/// The columns of `notes`.
const TYPE_ID: usize = 2;
const FIELDS: usize = 6;
const SEPARATOR: char = '\u{1f}';
/// Stands for a note of the add-on, so that it is skipped as one of Anki's own occlusions is.
const OCCLUSION: &str = "{{c1::image-occlusion:}}";
/// The memory that all tables together may take.
const MOST_BYTES: usize = 4 * Deck::MAX_BYTES;

/// The table of one type, as it is filled.
struct Notes {
    table: Table,
    /// For each field, what its card keeps of words with readings.
    keeps: Vec<Option<Keep>>,
    /// The first field that its question shows.
    front: Option<usize>,
    /// It is the type of the add-on Image Occlusion Enhanced, whose masks are pictures.
    has_masks: bool,
}

/// In the order of their first notes.
pub(super) fn tables(database: &Database<'_>) -> Result<Vec<Table>, DeckError> {
    let root = database.table("notes")?.ok_or(Damaged)?;
    let uses = survey(database, root)?;
    let mut types = note_type::read(database, |id| uses.contains_key(&id))?;
    let mut by_type = BTreeMap::new();
    for (id, uses) in uses {
        by_type.insert(id, Notes::new(types.remove(&id).ok_or(Damaged)?, uses)?);
    }

    // Notes come by their ids, which are the times at which they were made.
    let mut line = 0;
    let mut bytes = 0;
    database.each_row(root, |row| {
        let notes = by_type.get_mut(&row.integer(TYPE_ID)?).ok_or(Damaged)?;
        let before = notes.table.rows.bytes();
        line += 1;
        notes.add(line, row.text(FIELDS)?)?;
        bytes += notes.table.rows.bytes() - before;
        if bytes > MOST_BYTES { Err(TooMuchContent) } else { Ok(()) }
    })?;

    let mut tables: Vec<Table> = by_type.into_values().map(|notes| notes.table).collect();
    tables.sort_by_key(|table| table.rows.iter().next().map(|row| row.line));
    Ok(tables)
}

/// For each type that has notes, how they use its fields.
fn survey(database: &Database<'_>, root: Root) -> Result<HashMap<i64, Vec<Use>>, DeckError> {
    let mut by_type: HashMap<i64, Vec<Use>> = HashMap::new();
    let mut count = 0;
    database.each_row(root, |row| {
        let fields = row.text(FIELDS)?.split(SEPARATOR);
        let width = fields.clone().count();
        count += 1;
        if count > MOST_ROWS || width > MOST_FIELDS || by_type.len() > MOST_TABLES {
            return Err(TooMuchContent);
        }

        let uses = by_type.entry(row.integer(TYPE_ID)?).or_default();
        uses.resize(width.max(uses.len()), Use::default());
        for (field, used) in fields.zip(uses) {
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
        let NoteType { fields, first_card } = note_type;
        let sides = template::sides(&first_card.ok_or(Damaged)?, &fields, &uses);

        let mut keeps = vec![None; fields.len()];
        for mention in sides.iter().flatten() {
            if let Some(keep) = keeps.get_mut(mention.column) {
                *keep = mention.keep;
            }
        }

        let front = sides[0].first().map(|mention| mention.column);
        let has_masks = fields.iter().any(|name| name == "Question Mask");
        let table = Table {
            head: Head::Names(fields),
            is_anki: true,
            is_html: true,
            sides: Some(sides.map(|side| side.iter().map(|mention| mention.column).collect())),
            ..Table::default()
        };
        Ok(Self { table, keeps, front, has_masks })
    }

    fn add(&mut self, line: usize, fields: &str) -> Result<(), DeckError> {
        let rows = &mut self.table.rows;
        if self.has_masks {
            return rows.add_cell(line, 0, OCCLUSION);
        }

        let front = self.front.and_then(|column| fields.split(SEPARATOR).nth(column));
        for (column, field) in fields.split(SEPARATOR).enumerate() {
            match self.keeps.get(column) {
                Some(&Some(keep)) if field.contains('[') => {
                    rows.add_cell(line, column, &furigana::filter(field, keep, front))?;
                }
                _ => rows.add_cell(line, column, field)?,
            }
        }
        Ok(())
    }
}
