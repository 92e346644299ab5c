//! Which fields each side of a card shows, by its template: `{{#Word}}{{kanji:Word}}{{/Word}}`.

use std::collections::{HashMap, HashSet};
use std::prelude::rust_2024::*;

use super::filter::Filter;
use super::note_type::Card;
use super::survey::Use;
use crate::deck::html;

/// Stands around the number of a mention while its template is rendered. It is in no real text.
const MARK: char = '\u{fdd0}';
const MOST_MENTIONS: usize = 4096;

/// A place where a template has a field.
#[derive(Clone, Copy)]
pub(super) struct Mention {
    pub column: usize,
    pub filter: Option<Filter>,
    /// Where its `{{` is in the template.
    pub place: usize,
    /// It is not in a script, an attribute or a hidden element.
    pub is_seen: bool,
    role: Role,
}

impl Mention {
    pub fn is_text(self) -> bool {
        self.role == Role::Text
    }
}

#[derive(Clone, Copy, PartialEq)]
enum Role {
    Text,
    Cloze,
    TypedIn,
    Hint,
    Spoken,
}

pub(super) struct Fields<'a> {
    columns: HashMap<&'a str, usize>,
    uses: &'a [Use],
}

impl<'a> Fields<'a> {
    pub fn new(names: &'a [String], uses: &'a [Use]) -> Self {
        Self { columns: names.iter().map(String::as_str).zip(0..).collect(), uses }
    }

    pub fn column(&self, name: &str) -> Option<usize> {
        self.columns.get(name.trim()).copied()
    }

    /// What the question shows, and what only the answer shows, with each field once. An answer that
    /// has no field of its own may give the reading of one in the question.
    pub fn on_each_side(&self, card: &Card) -> [Vec<Mention>; 2] {
        let question = self.mentions(&card.question);
        let answer = self.mentions(&card.answer);
        let mut taken = HashSet::new();

        // Where a side shows no field, a script or a voice gives it.
        let is_shown = |mention: &Mention| match mention.role {
            Role::Text => mention.is_seen,
            role => role == Role::Cloze,
        };
        let is_given = |mention: &Mention| matches!(mention.role, Role::Text | Role::Spoken);
        let is_typed_in = |mention: &Mention| mention.role == Role::TypedIn;
        let mut take =
            |mentions: &[Mention], is_wanted: &dyn Fn(&Mention) -> bool| -> Vec<Mention> {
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
            let has_reading = |mention: &&Mention| {
                matches!(mention.filter, Some(Filter::Reading | Filter::Furigana))
            };
            let lacks_reading = |mention: &Mention| mention.filter == Some(Filter::Word);
            if front.iter().any(lacks_reading) {
                back.extend(answer.iter().find(has_reading));
            }
        }
        [front, back]
    }

    /// In their order, without those under a condition that no note meets.
    fn mentions(&self, template: &str) -> Vec<Mention> {
        let mut mentions = Vec::new();
        let mut page = String::new();
        // For each open condition, whether some note meets it and those around it.
        let mut conditions = Vec::new();

        let mut rest = template;
        while let Some((text, tag, after)) = next_tag(rest) {
            let place = template.len() - rest.len() + text.len();
            rest = after;
            let is_met = conditions.last().copied().unwrap_or(true);
            if is_met {
                page += text;
            }
            match tag.split_at_checked(1) {
                Some(("#", name)) => {
                    conditions.push(is_met && self.is_ever(name, |used| used.is_ever_filled))
                }
                Some(("^", name)) => {
                    conditions.push(is_met && self.is_ever(name, |used| used.is_ever_empty))
                }
                Some(("/", _)) => _ = conditions.pop(),
                _ if is_met && mentions.len() < MOST_MENTIONS => {
                    if let Some(mut mention) = self.mention(tag, place) {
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
    fn is_ever(&self, name: &str, is_so: fn(&Use) -> bool) -> bool {
        self.column(name).and_then(|column| self.uses.get(column)).is_none_or(is_so)
    }

    pub fn mention(&self, tag: &str, place: usize) -> Option<Mention> {
        let mut parts = tag.rsplit(':');
        let column = self.column(parts.next()?)?;
        let mut mention = Mention { column, filter: None, place, role: Role::Text, is_seen: false };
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
pub(super) fn next_tag(template: &str) -> Option<(&str, &str, &str)> {
    let (before, rest) = template.split_once("{{")?;
    let (tag, after) = rest.split_once("}}")?;
    Some((before, tag.trim_start_matches('{').trim(), after))
}

/// To a template's condition, what the editor leaves in an emptied field is nothing.
pub(super) fn is_blank(mut field: &str) -> bool {
    let blanks = ["<br>", "<br/>", "<br />", "<div>", "</div>"];
    while let Some(rest) = blanks.iter().find_map(|blank| field.trim_start().strip_prefix(blank)) {
        field = rest;
    }
    field.trim_start().is_empty()
}
