//! Markdown within a line: its emphasis goes, and all that means something stays.

use std::ops::Range;
use std::prelude::rust_2024::*;

use pulldown_cmark::{Event, Options, Parser, Tag, TagEnd};

use crate::deck::styled::Shown;
use crate::deck::{Flaw, html};

/// The parser takes many times the memory of its text.
pub(super) const LONGEST_LINE: usize = 16 << 10;

pub(super) const EXTENSIONS: Options = Options::ENABLE_STRIKETHROUGH.union(Options::ENABLE_MATH);

/// How the names of letters end, as in `&auml;`. Other entities may be what a list is about.
const LETTER_ENTITIES: [&str; 9] =
    ["uml;", "acute;", "grave;", "circ;", "tilde;", "ring;", "slash;", "cedil;", "lig;"];
/// Between pairs of underscores, these are Python's names and not bold words.
const DUNDERS: &str = "init main name str repr len eq hash call new del iter next getitem setitem \
    enter exit dict class file doc add all slots proto dirname filename lt le gt ge ne sub mul contains bool \
    getattr setattr delitem reversed format import future version";

/// The text of a line or a cell, from the parser's events. It is written as HTML, which it may hold.
#[derive(Default)]
pub(super) struct Inline {
    html: String,
    flaw: Option<Flaw>,
}

impl Inline {
    /// `range` is where the event stands in `source`.
    pub fn write(&mut self, event: Event<'_>, source: &str, range: Range<usize>) {
        match event {
            Event::Text(text) | Event::Code(text) => self.write_text(&text),
            Event::InlineHtml(tag) | Event::Html(tag) => self.html += &tag,
            Event::InlineMath(_) | Event::DisplayMath(_) => {
                let typed = source.get(range).unwrap_or("");
                if typed.contains(['\\', '^', '_']) {
                    self.flaw = Some(Flaw::Mathematics);
                }
                self.write_text(typed);
            }
            Event::Start(Tag::Emphasis) | Event::End(TagEnd::Emphasis)
                if is_a_product(source, &range, char::is_alphanumeric) =>
            {
                self.html.push('*')
            }
            Event::Start(Tag::Strong) | Event::End(TagEnd::Strong) => {
                if is_a_product(source, &range, char::is_numeric) {
                    self.html += "**";
                } else if is_a_dunder(source.get(range).unwrap_or("")) {
                    self.html += "__";
                }
            }
            Event::Start(Tag::Link { .. }) if is_a_call(source, &range) => self.html.push('['),
            Event::End(TagEnd::Link) if is_a_call(source, &range) => {
                let typed = source.get(range).unwrap_or("");
                self.write_text(&typed[typed.rfind(']').unwrap_or(0)..]);
            }
            Event::Start(Tag::Strikethrough) | Event::End(TagEnd::Strikethrough) => {
                // One tilde stands for the rest of a word or for "about", as in `~다` and `~5`.
                match source.get(range).is_some_and(|typed| typed.starts_with("~~")) {
                    true => self.flaw = Some(Flaw::Struck),
                    false => self.html.push('~'),
                }
            }
            _ => {}
        }
    }

    fn write_text(&mut self, text: &str) {
        for c in text.chars() {
            match c {
                '<' => self.html += "&lt;",
                '&' => self.html += "&amp;",
                _ => self.html.push(c),
            }
        }
    }

    pub fn finish(self) -> Shown {
        if !self.html.contains(['<', '&']) {
            return Shown { text: self.html, flaw: self.flaw };
        }
        let Shown { text, flaw } = html::shown(&self.html);
        // In a list about HTML, a tag by itself is a face. A line break or a picture is none.
        let is_blank =
            ["<br", "<img", "<!--", "&nbsp"].iter().any(|start| self.html.starts_with(start));
        let text = if text.trim().is_empty() && !is_blank { self.html } else { text };
        Shown { text, flaw: self.flaw.or(flaw) }
    }
}

/// Whether stars have an operand on both their outer sides, as in `2*3*4`.
fn is_a_product(source: &str, range: &Range<usize>, is_operand: fn(char) -> bool) -> bool {
    let before = source.get(..range.start).unwrap_or("");
    let after = source.get(range.end..).unwrap_or("");
    // Chinese and Japanese have no spaces around an emphasis.
    let is_operand = |c: char| (c.is_ascii() || ('Α'..='ω').contains(&c)) && is_operand(c);
    before.ends_with(|c| is_operand(c) || c == ')')
        && after.starts_with(|c| is_operand(c) || c == '(')
}

/// `f[x](y)` is no link.
fn is_a_call(source: &str, range: &Range<usize>) -> bool {
    let typed = source.get(range.clone()).unwrap_or("");
    let before = source.get(..range.start).unwrap_or("");
    before.ends_with(|c: char| c.is_ascii_alphanumeric())
        && typed.starts_with('[')
        && !typed.contains(['/', '.', '#'])
}

fn is_a_dunder(typed: &str) -> bool {
    let name = typed.strip_prefix("__").and_then(|rest| rest.strip_suffix("__"));
    name.is_some_and(|name| DUNDERS.split_whitespace().any(|known| known == name))
}

/// A typed line such as `**owl** - Eule`, as it would show. A line with no sign of Markdown is
/// left as it is.
pub(super) fn shown(line: &str) -> Shown {
    let opens = |word: &str| {
        let rest = word.trim_start_matches(['*', '_', '`']);
        let is_strong = word.starts_with("**") || word.starts_with('`');
        rest.len() < word.len() && rest.starts_with(|c: char| is_strong || c.is_alphabetic())
    };
    let has_marks = line.contains(['*', '_', '`'])
        && (line.split(' ').any(opens) || line.matches("**").count() >= 2);
    let has_markup = line.contains(['<', ']', '~'])
        && ["</sup>", "</sub>", "></a>", "](", "~~"].iter().any(|mark| line.contains(mark));
    let has_letters = line.contains('&') && LETTER_ENTITIES.iter().any(|end| line.contains(end));
    if line.len() > LONGEST_LINE || !(has_marks || has_markup || has_letters) {
        return Shown { text: line.to_owned(), flaw: None };
    }
    // After a letter, nothing starts a list, a quotation or a block of HTML.
    let source = format!("x {}", line.trim());
    let mut inline = Inline::default();
    for (event, range) in Parser::new_ext(&source, EXTENSIONS).into_offset_iter() {
        inline.write(event, &source, range);
    }
    let Shown { text, flaw } = inline.finish();
    Shown { text: text.strip_prefix('x').unwrap_or(&text).trim_start().to_owned(), flaw }
}
