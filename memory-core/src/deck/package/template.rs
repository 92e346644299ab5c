//! Which fields each side of a card shows, by its template: `{{#Word}}{{kanji:Word}}{{/Word}}`.

use std::collections::{HashMap, HashSet};
use std::prelude::rust_2024::*;

use super::filter::Filter;
use super::note_type::Card;
use crate::deck::html;

/// Stands around the number of a mention while its template is rendered. It is in no real text.
const MARK: char = '\u{fdd0}';
const MOST_MENTIONS: usize = 4096;

/// How the notes of a type use one of its fields.
#[derive(Clone, Copy, Default)]
pub(super) struct Use {
    pub is_ever_filled: bool,
    pub is_ever_empty: bool,
}

/// A place where a template has a field.
#[derive(Clone, Copy)]
pub(super) struct Mention {
    pub column: usize,
    pub filter: Option<Filter>,
    role: Role,
    /// It is not in a script, an attribute or a hidden element.
    is_seen: bool,
}

#[derive(Clone, Copy, PartialEq)]
enum Role {
    Text,
    Cloze,
    TypedIn,
    Hint,
    Spoken,
}

struct Fields<'a> {
    columns: HashMap<&'a str, usize>,
    uses: &'a [Use],
}

/// What the question shows, and what only the answer shows, with each field once. An answer that
/// has no field of its own may give the reading of one in the question.
pub(super) fn sides(card: &Card, names: &[String], uses: &[Use]) -> [Vec<Mention>; 2] {
    let columns = names.iter().map(String::as_str).zip(0..).collect();
    let fields = Fields { columns, uses };
    let question = fields.mentions(&card.question);
    let answer = fields.mentions(&card.answer);
    let mut taken = HashSet::new();

    // Where a side shows no field, a script or a voice gives it.
    let is_shown = |mention: &Mention| match mention.role {
        Role::Text => mention.is_seen,
        role => role == Role::Cloze,
    };
    let is_given = |mention: &Mention| matches!(mention.role, Role::Text | Role::Spoken);
    let is_typed_in = |mention: &Mention| mention.role == Role::TypedIn;
    let mut take = |mentions: &[Mention], is_wanted: &dyn Fn(&Mention) -> bool| -> Vec<Mention> {
        let wanted = mentions.iter().copied().filter(is_wanted);
        wanted.filter(|mention| taken.insert(mention.column)).collect()
    };

    let mut front = take(&question, &is_shown);
    if front.is_empty() {
        front = take(&question, &is_given);
    }

    let mut back = take(&question, &is_typed_in);
    back.extend(take(&answer, &|mention| is_shown(mention) || is_typed_in(mention)));
    if back.is_empty() {
        back = take(&answer, &is_given);
    }
    back.extend(take(&answer, &|mention| mention.role == Role::Hint));
    if back.is_empty() {
        let has_reading =
            |mention: &&Mention| matches!(mention.filter, Some(Filter::Reading | Filter::Furigana));
        let lacks_reading = |mention: &Mention| mention.filter == Some(Filter::Word);
        if front.iter().any(lacks_reading) {
            back.extend(answer.iter().find(has_reading));
        }
    }
    [front, back]
}

impl Fields<'_> {
    /// In their order, without those under a condition that no note meets.
    fn mentions(&self, template: &str) -> Vec<Mention> {
        let mut mentions = Vec::new();
        let mut page = String::new();
        // For each open condition, whether some note meets it and those around it.
        let mut conditions = Vec::new();

        let mut rest = template;
        while let Some((text, tag, after)) = next_tag(rest) {
            rest = after;
            let is_met = conditions.last().copied().unwrap_or(true);
            if is_met {
                page += text;
            }
            match tag.split_at_checked(1) {
                Some(("#", name)) => conditions.push(is_met && self.use_of(name).is_ever_filled),
                Some(("^", name)) => conditions.push(is_met && self.use_of(name).is_ever_empty),
                Some(("/", _)) => _ = conditions.pop(),
                _ if is_met && mentions.len() < MOST_MENTIONS => {
                    if let Some(mut mention) = self.mention(tag) {
                        if ends_in_a_picture(text) {
                            mention.filter = Some(Filter::Picture);
                            mention.is_seen = true;
                        }
                        page += &format!("{MARK}{}{MARK}", mentions.len());
                        mentions.push(mention);
                    }
                }
                _ => {}
            }
        }
        page += rest;

        for number in html::whole_text(&page).split(MARK).skip(1).step_by(2) {
            if let Some(mention) = number.parse().ok().and_then(|at: usize| mentions.get_mut(at)) {
                mention.is_seen = true;
            }
        }
        mentions
    }

    /// Anki's own, such as `Tags`, may be either filled or empty.
    fn use_of(&self, name: &str) -> Use {
        let own = self.columns.get(name.trim()).and_then(|&column| self.uses.get(column));
        own.copied().unwrap_or(Use { is_ever_filled: true, is_ever_empty: true })
    }

    fn mention(&self, tag: &str) -> Option<Mention> {
        let mut parts = tag.rsplit(':');
        let column = *self.columns.get(parts.next()?.trim())?;
        let mut mention = Mention { column, filter: None, role: Role::Text, is_seen: false };
        for filter in parts.filter_map(|filter| filter.split_whitespace().next()) {
            match filter {
                "furigana" => mention.filter = Some(Filter::Furigana),
                "kanji" => mention.filter = Some(Filter::Word),
                "kana" => mention.filter = Some(Filter::Reading),
                "cloze" => mention.role = Role::Cloze,
                "type" => mention.role = Role::TypedIn,
                "hint" => mention.role = Role::Hint,
                "tts" => mention.role = Role::Spoken,
                _ => {}
            }
        }
        Some(mention)
    }
}

/// Whether the name of a picture comes next.
fn ends_in_a_picture(text: &str) -> bool {
    let tag = text.rsplit('<').next().unwrap_or(text);
    tag.starts_with("img ") && tag.trim_end_matches(['"', '\'']).ends_with(" src=")
}

/// What is before, in and after the next `{{` and `}}`.
fn next_tag(template: &str) -> Option<(&str, &str, &str)> {
    let (before, rest) = template.split_once("{{")?;
    let (tag, after) = rest.split_once("}}")?;
    Some((before, tag.trim_start_matches('{').trim(), after))
}
