//! Lists in JSON: objects, pairs, or one object of words, under any keys that wrap them.

mod shape;
mod value;

use std::borrow::Cow;
use std::prelude::rust_2024::*;

use serde_json::Deserializer;
use serde_json::value::RawValue;

use self::shape::{
    as_columns, have_a_key_in_common, holds_a_list, holds_a_list_within, is_an_entry,
    is_under_a_list_key,
};
use self::value::{Member, Value, holds_records, is_nested, text_of};
use super::notice::Notices;
use super::rows::{MOST_ROWS, Rows};
use super::source::{Head, MOST_TABLES, Table};
use super::{DeckError, Kind, Notice, Options, Reading, Source, list};
use crate::text::excerpt;

/// How deep a list may be wrapped, and how deep its entries are looked into.
const DEEPEST: usize = 6;
const DEEPEST_IN_AN_ENTRY: usize = 3;
const MOST_COLUMNS: usize = 64;

#[derive(Default)]
struct Entries {
    /// Of entries that are objects. Those that start with the same keys share one.
    tables: Vec<Table>,
    /// The entries that have no keys.
    pairs: Rows,
    count: usize,
    notices: Notices,
}

/// The JSON in a text that starts as no typed list would, or has it below a comment or in a block
/// of Markdown. One that `may_be_broken` is taken by its start.
pub(super) fn within(text: &str, may_be_broken: bool) -> Option<&str> {
    let is_valid = |text: &&str| serde_json::from_str::<&RawValue>(text).is_ok();
    let start: String = text.chars().filter(|c| !c.is_whitespace()).take(3).collect();
    if start.starts_with(['[', '{']) {
        let is_plain = ["{\"", "[{\"", "[[\""].iter().any(|opening| start.starts_with(opening));
        return Some(text).filter(|text| (is_plain && may_be_broken) || is_valid(text));
    }
    let block = match text.trim_start().starts_with("//") {
        true => &text[text.find("\n[").into_iter().chain(text.find("\n{")).min()?..],
        false => text.split_once("```json")?.1.split_once("```")?.0,
    };
    Some(block).filter(|block| 2 * block.len() > text.len()).filter(is_valid)
}

pub(super) fn read(text: &str, options: &Options, notices: Notices) -> Result<Source, DeckError> {
    // With a value on each line, it is JSON Lines.
    let mut values = Vec::new();
    for value in Deserializer::from_str(text).into_iter::<&RawValue>() {
        values.push((
            Box::from(""),
            value.map_err(|error| DeckError::BadJson { line: error.line() })?,
        ));
        if values.len() > MOST_ROWS {
            return Err(DeckError::TooMuchContent);
        }
    }
    let mut entries = Entries { notices, ..Entries::default() };
    match &values[..] {
        [(_, only)] => entries.find_in(only, 0)?,
        _ => entries.find_in_array(&values, 0)?,
    }

    let Entries { mut tables, pairs, notices, .. } = entries;
    let lacks_a_face = |table: &Table| table.rows.iter().all(|row| row.cells().len() == 1);
    if pairs.len() == 0 && !tables.is_empty() && tables.iter().all(lacks_a_face) {
        return Err(DeckError::NotAList);
    }
    let mut source = if tables.is_empty() && pairs.iter().all(|row| row.cells().len() == 1) {
        list::read_lines(&pairs.into(), options, notices)?
    } else {
        tables.push(pairs.into());
        Source { tables, reading: Reading::new(Kind::Json, None), notices }
    };
    source.reading.kind = Kind::Json;
    Ok(source)
}

impl Entries {
    fn find_in(&mut self, value: &RawValue, depth: usize) -> Result<(), DeckError> {
        match Value::of(value)? {
            _ if depth > DEEPEST => self.skip(value.get()),
            Value::Text(text) => self.add_pair(&[text])?,
            Value::Array(items) => self.find_in_array(&items, depth)?,
            Value::Object(members) => self.find_in_object(&members, depth)?,
        }
        Ok(())
    }

    fn find_in_array(&mut self, items: &[Member<'_>], depth: usize) -> Result<(), DeckError> {
        // In `[{"owl": "Eule"}, {"goat": "Ziege"}]` the keys are words.
        let are_entries = items.len() == 1 || have_a_key_in_common(items)?;
        for (_, item) in items {
            match Value::of(item)? {
                Value::Array(cells) if !cells.iter().take(2).any(|(_, cell)| is_nested(cell)) => {
                    let cells = cells.iter().take(MOST_COLUMNS).map(|(_, cell)| text_of(cell));
                    self.add_pair(&cells.collect::<Result<Vec<_>, _>>()?)?;
                }
                Value::Object(members) if are_entries && is_an_entry(&members)? => {
                    self.add_entry(None, &members)?
                }
                _ => self.find_in(item, depth + 1)?,
            }
        }
        Ok(())
    }

    fn find_in_object(&mut self, members: &[Member<'_>], depth: usize) -> Result<(), DeckError> {
        if let Some(columns) = as_columns(members)? {
            return self.add_columns(members, &columns);
        }
        let nested = || {
            members.iter().filter(|(_, value)| value.get().starts_with('{') || holds_records(value))
        };
        let is_wrapper = members.len() <= 30 && holds_a_list(members)?;
        if !is_wrapper && 2 * nested().count() < members.len() {
            for (word, meaning) in members {
                self.add_pair(&[Cow::from(&**word), text_of(meaning)?])?;
            }
            return Ok(());
        }

        let are_entries = !is_wrapper && have_a_key_in_common(members)?;
        let has_list_key = members.iter().any(is_under_a_list_key);
        let has_records = members.iter().any(|(_, value)| holds_records(value));
        let is_own = |key: &str| key.starts_with(['_', '$']);
        let has_others = members.iter().any(|(key, value)| !is_own(key) && is_nested(value));
        for member @ (key, value) in members {
            let is_wanted = match (has_list_key, has_records) {
                // Such keys are for the program that wrote it.
                _ if is_own(key) && has_others => false,
                (true, _) => is_under_a_list_key(member),
                (_, true) => holds_records(value) || holds_a_list_within(value)?,
                _ => is_nested(value) && !["meta", "metadata", "settings"].contains(&&**key),
            };
            match Value::of(value)? {
                Value::Object(fields) if are_entries && !holds_a_list(&fields)? => {
                    self.add_entry(Some(key), &fields)?
                }
                _ if is_wanted => self.find_in(value, depth + 1)?,
                _ => self.skip(&format!("{key}: {}", excerpt(value.get()))),
            }
        }
        Ok(())
    }

    fn skip(&mut self, text: &str) {
        self.notices.add(Notice::Comment { line: self.count + 1, text: excerpt(text) });
    }

    fn next_line(&mut self) -> Result<usize, DeckError> {
        self.count += 1;
        if self.count > MOST_ROWS { Err(DeckError::TooMuchContent) } else { Ok(self.count) }
    }

    fn add_pair(&mut self, cells: &[Cow<'_, str>]) -> Result<(), DeckError> {
        let line = self.next_line()?;
        self.pairs.add_row(line, cells.iter().map(|cell| &**cell))
    }

    /// An object, with the `key` that it stands under.
    fn add_entry(&mut self, key: Option<&str>, members: &[Member<'_>]) -> Result<(), DeckError> {
        let mut cells: Vec<(String, Cow<'_, str>)> =
            key.map(|key| (String::new(), key.into())).into_iter().collect();
        flatten("", members, 1, &mut cells)?;
        self.add_named(cells)
    }

    fn add_columns(
        &mut self,
        members: &[Member<'_>],
        columns: &[Vec<Member<'_>>],
    ) -> Result<(), DeckError> {
        for row in 0..columns[0].len() {
            let cell = |((name, _), column): (&Member<'_>, &Vec<Member<'_>>)| {
                Ok((name.to_string(), text_of(column[row].1)?.into_owned().into()))
            };
            self.add_named(members.iter().zip(columns).map(cell).collect::<Result<_, _>>()?)?;
        }
        Ok(())
    }

    fn add_named(&mut self, cells: Vec<(String, Cow<'_, str>)>) -> Result<(), DeckError> {
        let line = self.next_line()?;
        // A key that is missing from one entry, or out of its order, makes no new table.
        let fits = |table: &Table| {
            let names = table.head.names();
            let is_known = |cell: &&(String, _)| names.contains(&cell.0);
            let known = || cells.iter().filter(is_known).count();
            cells.iter().take(3).all(|cell| is_known(&cell))
                || (cells.iter().take(4).any(|cell| is_known(&cell))
                    && known() >= 2
                    && (2 * known() > cells.len() || known() == names.len()))
        };
        let place = self.tables.iter().rposition(fits).unwrap_or(self.tables.len());
        if place == self.tables.len() {
            self.tables.push(Table::default());
        }
        if self.tables.len() > MOST_TABLES {
            return Err(DeckError::TooMuchContent);
        }

        let table = &mut self.tables[place];
        let mut names = std::mem::take(&mut table.head).into_names();
        let mut row = vec![""; names.len()];
        for (name, text) in &cells {
            match names.iter().position(|known| known == name) {
                Some(column) => row[column] = text,
                None if names.len() < MOST_COLUMNS => {
                    names.push(name.clone());
                    row.push(text);
                }
                None => {}
            }
        }
        table.head = Head::Names(names);
        table.rows.add_row(line, row)
    }
}

/// The texts in an entry, each under the keys that lead to it. Of several senses, it is the first.
fn flatten<'a>(
    path: &str,
    members: &[Member<'a>],
    depth: usize,
    cells: &mut Vec<(String, Cow<'a, str>)>,
) -> Result<(), DeckError> {
    for (key, value) in members.iter().take(MOST_COLUMNS) {
        let name: String = format!("{path}{key}").chars().take(80).collect();
        let inner = match Value::of(value)? {
            Value::Array(items) if holds_records(value) => {
                items.first().map(|(_, first)| Value::of(first)).transpose()?
            }
            object @ Value::Object(_) => Some(object),
            _ => None,
        };
        match inner {
            _ if cells.len() == MOST_COLUMNS => break,
            Some(Value::Object(inner)) if depth < DEEPEST_IN_AN_ENTRY => {
                flatten(&format!("{name}."), &inner, depth + 1, cells)?
            }
            _ => cells.push((name, text_of(value)?)),
        }
    }
    Ok(())
}
