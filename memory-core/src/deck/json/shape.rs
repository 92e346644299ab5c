//! What an object is: an entry of a list, a wrapper around one, or its columns.

use std::prelude::rust_2024::*;

use serde_json::value::RawValue;

use super::MOST_COLUMNS;
use super::value::{Member, Value, holds_records, is_nested};
use crate::deck::DeckError;
use crate::deck::names::{self, Name};

/// Under these keys there is a list, however short it is.
const LIST_KEYS: &str = "words cards flashcards items entries terms list lists wordlist pairs vocabulary \
    vocab vocabularies questions phrases data dictionary glossary lessons units categories decks";

pub(super) fn is_under_a_list_key((key, value): &Member<'_>) -> bool {
    let key = key.replace(['_', '-', ' '], "");
    is_nested(value) && LIST_KEYS.split_whitespace().any(|known| known.eq_ignore_ascii_case(&key))
}

/// Whether an object among like ones is a word, whatever phrases it lists.
pub(super) fn is_an_entry(members: &[Member<'_>]) -> Result<bool, DeckError> {
    let is_its_word = |(key, value): &Member<'_>| {
        ["word", "headword", "lemma", "front"].contains(&&**key) && !is_nested(value)
    };
    Ok(members.iter().take(MOST_COLUMNS).any(is_its_word) || !holds_a_list(members)?)
}

/// Whether an object is a lesson or a deck around its list, and not an entry with its examples.
pub(super) fn holds_a_list(members: &[Member<'_>]) -> Result<bool, DeckError> {
    for member @ (key, value) in
        members.iter().filter(|(_, value)| is_nested(value)).take(MOST_COLUMNS)
    {
        let is_plain_array = value.get().starts_with('[') && !holds_records(value);
        let is_list = match is_under_a_list_key(member) {
            true => {
                !is_plain_array
                    || members.len() <= 3 && ["words", "list", "items"].contains(&&**key)
            }
            false => {
                holds_records(value)
                    && Value::of(value)?.members().len() >= 5
                    && Name::of(key).is_none()
                    || wraps_a_list(value)?
            }
        };
        if is_list {
            return Ok(true);
        }
    }
    Ok(false)
}

/// Whether its first entry has a key such as `words`, as a lesson does.
fn wraps_a_list(value: &RawValue) -> Result<bool, DeckError> {
    let Value::Array(items) = Value::of(value)? else { return Ok(false) };
    let Some((_, first)) = items.first() else { return Ok(false) };
    let has_list = |member: &Member<'_>| is_under_a_list_key(member) && holds_records(member.1);
    Ok(Value::of(first)?.members().iter().any(has_list))
}

pub(super) fn holds_a_list_within(value: &RawValue) -> Result<bool, DeckError> {
    Ok(Value::of(value)?.members().iter().any(|(_, inner)| holds_records(inner)))
}

/// Whether two neighbours among the first objects do. The very first may be a remark.
pub(super) fn have_a_key_in_common(values: &[Member<'_>]) -> Result<bool, DeckError> {
    let objects = values.iter().filter(|(_, value)| value.get().starts_with('{')).take(3);
    let objects = objects.map(|(_, value)| Value::of(value)).collect::<Result<Vec<_>, _>>()?;
    Ok(objects.windows(2).any(|neighbours| {
        let [one, other] = [0, 1].map(|at| neighbours[at].members().iter().take(MOST_COLUMNS));
        let shared = one.clone().filter(|(key, _)| other.clone().any(|(own, _)| own == key));
        3 * shared.count() >= one.count().max(1)
    }))
}

/// `{"en": ["owl", …], "de": ["Eule", …]}`: for each name of a column, as many texts.
pub(super) fn as_columns<'a>(
    members: &[Member<'a>],
) -> Result<Option<Vec<Vec<Member<'a>>>>, DeckError> {
    let is_column = |(key, value): &Member<'_>| {
        let is_named = names::language(key).is_some()
            || Name::of(key).is_some_and(|name| name.fit == 1.0 && value.get().starts_with('['));
        is_named && is_nested(value) && !holds_records(value)
    };
    if !(2..=8).contains(&members.len()) || !members.iter().all(is_column) {
        return Ok(None);
    }
    let mut columns = Vec::new();
    for (_, value) in members {
        let (Value::Array(cells) | Value::Object(cells)) = Value::of(value)? else {
            return Ok(None);
        };
        columns.push(cells);
    }
    let keys =
        |column: &'_ Vec<Member<'a>>| column.iter().map(|(key, _)| key.clone()).collect::<Vec<_>>();
    Ok(columns.windows(2).all(|pair| keys(&pair[0]) == keys(&pair[1])).then_some(columns))
}
