//! Note types, which an old collection keeps as JSON and a current one in three tables.

use std::collections::HashMap;
use std::prelude::rust_2024::*;

use serde::Deserialize;

use super::protobuf;
use super::sqlite::{Database, Root};
use crate::deck::DeckError::{self, Damaged, TooMuchContent};

pub(super) const MOST_FIELDS: usize = 512;
/// The most bytes in all names and templates together.
const MOST_TEXT: usize = 16 << 20;

/// The columns of `col`, `fields` and `templates`, and the fields of a template's `config`.
const MODELS: usize = 9;
const TYPE_ID: usize = 0;
const NAME: usize = 2;
const CONFIG: usize = 5;
const QUESTION: u64 = 1;
const ANSWER: u64 = 2;

#[derive(Default)]
pub(super) struct NoteType {
    pub fields: Vec<String>,
    pub first_card: Option<Card>,
}

/// The templates of a card's two sides.
#[derive(Deserialize)]
pub(super) struct Card {
    #[serde(rename = "qfmt")]
    pub question: String,
    #[serde(rename = "afmt")]
    pub answer: String,
}

#[derive(Deserialize)]
struct Model {
    flds: Vec<Field>,
    tmpls: Vec<Card>,
}

#[derive(Deserialize)]
struct Field {
    name: String,
}

/// The types that `is_used`, by their ids.
pub(super) fn read(
    database: &Database<'_>,
    is_used: impl Fn(i64) -> bool,
) -> Result<HashMap<i64, NoteType>, DeckError> {
    let types = match (database.table("fields")?, database.table("templates")?) {
        (Some(fields), Some(templates)) => from_tables(database, [fields, templates], is_used)?,
        _ => from_json(database, is_used)?,
    };
    let is_too_wide = types.values().any(|note_type| note_type.fields.len() > MOST_FIELDS);
    if is_too_wide { Err(TooMuchContent) } else { Ok(types) }
}

fn from_json(
    database: &Database<'_>,
    is_used: impl Fn(i64) -> bool,
) -> Result<HashMap<i64, NoteType>, DeckError> {
    let mut models: Option<HashMap<String, Model>> = None;
    database.each_row(database.table("col")?.ok_or(Damaged)?, |row| {
        if models.is_none() {
            models = Some(serde_json::from_str(row.text(MODELS)?).map_err(|_| Damaged)?);
        }
        Ok(())
    })?;

    let note_type = |(id, model): (String, Model)| {
        let id = id.parse().ok().filter(|&id| is_used(id))?;
        let fields = model.flds.into_iter().map(|field| field.name).collect();
        Some((id, NoteType { fields, first_card: model.tmpls.into_iter().next() }))
    };
    Ok(models.into_iter().flatten().filter_map(note_type).collect())
}

/// Both tables are in the order of their types, and then of the fields or the cards.
fn from_tables(
    database: &Database<'_>,
    [fields, templates]: [Root; 2],
    is_used: impl Fn(i64) -> bool,
) -> Result<HashMap<i64, NoteType>, DeckError> {
    let mut types: HashMap<i64, NoteType> = HashMap::new();
    let mut room = MOST_TEXT;
    let mut keep = |text: &str| {
        room = room.checked_sub(text.len() + size_of::<String>()).ok_or(TooMuchContent)?;
        Ok(text.to_owned())
    };

    database.each_row(fields, |row| {
        let id = row.integer(TYPE_ID)?;
        if is_used(id) {
            types.entry(id).or_default().fields.push(keep(row.text(NAME)?)?);
        }
        Ok(())
    })?;

    database.each_row(templates, |row| {
        if let Some(NoteType { first_card: card @ None, .. }) =
            types.get_mut(&row.integer(TYPE_ID)?)
        {
            let config = row.blob(CONFIG)?;
            let question = keep(protobuf::text(config, QUESTION)?)?;
            let answer = keep(protobuf::text(config, ANSWER)?)?;
            *card = Some(Card { question, answer });
        }
        Ok(())
    })?;
    Ok(types)
}
