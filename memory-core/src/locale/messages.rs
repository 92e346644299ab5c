//! The messages of one language, each parsed when it is first used.

use std::ops::Range;
use std::prelude::rust_2024::*;
use std::sync::{PoisonError, RwLock, RwLockReadGuard};

use fluent_bundle::concurrent::FluentBundle;
use fluent_bundle::{FluentArgs, FluentResource, FluentValue};
use unic_langid::LanguageIdentifier;

use super::guard;

pub(super) struct Messages {
    source: String,
    /// In the order of their ids, and of equal ones in that of the source.
    entries: Vec<Entry>,
    parsed: RwLock<Parsed>,
}

/// Where a message or a term is in the source.
struct Entry {
    /// A term's without its `-`, since Fluent keeps both kinds under one set of ids.
    id: Range<usize>,
    text: Range<usize>,
}

struct Parsed {
    bundle: FluentBundle<FluentResource>,
    /// For each entry.
    is_tried: Vec<bool>,
}

impl Messages {
    pub fn new(language: LanguageIdentifier, source: &str) -> Self {
        let mut bundle = FluentBundle::new_concurrent(vec![language]);
        // Fluent would isolate every argument, also where all text runs the same way.
        bundle.set_use_isolating(false);
        // `Locale::fluent_number` says why a number's text is there.
        bundle.set_formatter(Some(|value, _| match value {
            FluentValue::Number(number) => number.options.currency.clone(),
            _ => None,
        }));

        let entries = entries_of(source);
        let parsed = Parsed { bundle, is_tried: vec![false; entries.len()] };
        Self { source: source.to_owned(), entries, parsed: RwLock::new(parsed) }
    }

    /// A message that does not parse, or that Fluent cannot be trusted with, is not there.
    pub fn has(&self, id: &str) -> bool {
        if self.read().bundle.has_message(id) {
            return true;
        }
        let Some(place) = self.place_of(id) else { return false };
        self.parse_from(place);
        self.read().bundle.has_message(id)
    }

    /// Of a message that it [has](Self::has). A variable that is not given shows by its name.
    pub fn format(&self, id: &str, variables: &FluentArgs<'_>) -> Option<String> {
        let bundle = &self.read().bundle;
        let pattern = bundle.get_message(id)?.value()?;
        Some(bundle.format_pattern(pattern, Some(variables), &mut Vec::new()).into_owned())
    }

    fn read(&self) -> RwLockReadGuard<'_, Parsed> {
        self.parsed.read().unwrap_or_else(PoisonError::into_inner)
    }

    /// That of the last entry with this id.
    fn place_of(&self, id: &str) -> Option<usize> {
        let id_of = |entry: &Entry| &self.source[entry.id.clone()];
        let place = self.entries.partition_point(|entry| id_of(entry) <= id).checked_sub(1)?;
        (id_of(&self.entries[place]) == id).then_some(place)
    }

    /// Parses an entry, and all that it refers to.
    fn parse_from(&self, first: usize) {
        let mut parsed = self.parsed.write().unwrap_or_else(PoisonError::into_inner);
        let mut waiting = vec![first];
        while let Some(place) = waiting.pop() {
            if std::mem::replace(&mut parsed.is_tried[place], true) {
                continue;
            }
            let text = &self.source[self.entries[place].text.clone()];
            let Ok((resource, references)) = guard::parse(text) else { continue };
            waiting.extend(references.iter().filter_map(|id| self.place_of(id)));
            parsed.bundle.add_resource_overriding(resource);
        }
    }
}

fn entries_of(source: &str) -> Vec<Entry> {
    let mut entries: Vec<Entry> = Vec::new();
    let mut start = 0;
    for line in source.split_inclusive('\n') {
        let end = start + line.len();
        if let Some(id) = guard::id_of_entry(line) {
            entries.push(Entry { id: start + id.start..start + id.end, text: start..end });
        } else if let Some(entry) = entries.last_mut() {
            entry.text.end = end;
        }
        start = end;
    }
    entries.sort_by_key(|entry| &source.as_bytes()[entry.id.clone()]);
    entries
}
