//! A value is parsed only when it is looked into, so members keep their order, numbers stay as they
//! were written, and no tree fills the memory.

use std::borrow::Cow;
use std::fmt;
use std::prelude::rust_2024::*;

use serde::de::{self, Deserializer as _, MapAccess, SeqAccess, Visitor};
use serde_json::Deserializer;
use serde_json::value::RawValue;

use crate::deck::DeckError;
use crate::deck::rows::MOST_ROWS;

/// A value, one level deep. The members of an array have no keys.
pub(super) enum Value<'a> {
    Text(Cow<'a, str>),
    Array(Vec<Member<'a>>),
    Object(Vec<Member<'a>>),
}

pub(super) type Member<'a> = (Box<str>, &'a RawValue);

impl<'a> Value<'a> {
    pub fn of(value: &'a RawValue) -> Result<Self, DeckError> {
        if !is_nested(value) {
            return Ok(Self::Text(scalar(value)));
        }
        // The text has been parsed once, so only its length can fail.
        Deserializer::from_str(value.get())
            .deserialize_any(OneLevel)
            .map_err(|_| DeckError::TooMuchContent)
    }

    pub fn members(&self) -> &[Member<'a>] {
        match self {
            Self::Text(_) => &[],
            Self::Array(members) | Self::Object(members) => members,
        }
    }
}

struct OneLevel;

impl<'a> Visitor<'a> for OneLevel {
    type Value = Value<'a>;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("an array or an object")
    }

    fn visit_seq<A: SeqAccess<'a>>(self, mut items: A) -> Result<Value<'a>, A::Error> {
        gather(|| Ok(items.next_element()?.map(|item| (Box::from(""), item)))).map(Value::Array)
    }

    fn visit_map<A: MapAccess<'a>>(self, mut members: A) -> Result<Value<'a>, A::Error> {
        gather(|| members.next_entry()).map(Value::Object)
    }
}

fn gather<'a, E: de::Error>(
    mut next: impl FnMut() -> Result<Option<Member<'a>>, E>,
) -> Result<Vec<Member<'a>>, E> {
    let mut members = Vec::new();
    while let Some(member) = next()? {
        if members.len() == MOST_ROWS {
            return Err(E::custom("too many"));
        }
        members.push(member);
    }
    Ok(members)
}

/// A text, or several with commas between them.
pub(super) fn text_of(value: &RawValue) -> Result<Cow<'_, str>, DeckError> {
    let (Value::Array(items) | Value::Object(items)) = Value::of(value)? else {
        return Ok(scalar(value));
    };
    let texts = items.iter().filter(|(_, item)| !is_nested(item)).map(|(_, item)| scalar(item));
    Ok(texts.filter(|text| !text.is_empty()).collect::<Vec<_>>().join(", ").into())
}

fn scalar(value: &RawValue) -> Cow<'_, str> {
    let written = value.get();
    match written.strip_prefix('"').and_then(|rest| rest.strip_suffix('"')) {
        Some(plain) if !plain.contains('\\') => plain.into(),
        // Only half of a surrogate pair fails here, and then the escapes stay as they are.
        Some(escaped) => serde_json::from_str::<String>(written).map_or(escaped.into(), Cow::from),
        None if written == "null" => "".into(),
        None => written.into(),
    }
}

pub(super) fn is_nested(value: &RawValue) -> bool {
    value.get().starts_with(['{', '['])
}

/// Whether it is an array of objects or of arrays.
pub(super) fn holds_records(value: &RawValue) -> bool {
    value.get().strip_prefix('[').is_some_and(|items| items.trim_start().starts_with(['{', '[']))
}
