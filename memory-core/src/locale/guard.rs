//! What Fluent cannot be trusted with. It panics on some messages, and a host may load any.

use std::ops::Range;
use std::prelude::rust_2024::*;

use fluent_bundle::FluentResource;
use fluent_syntax::ast::{
    CallArguments, Entry, Expression, InlineExpression, Pattern, PatternElement,
};

use super::LocaleError;

/// In one message. Fluent's parser may go deeper into the stack with each.
const MOST_BRACKETS: usize = 150;
/// In one message. Each may name an argument, which the parser compares with all before it.
const MOST_COLONS: usize = 500;
/// Its plural rules overflow on a longer number.
const MOST_DIGITS: usize = 15;

/// Parses messages that are safe, and tells the ids of the messages and terms that they refer to.
pub(super) fn parse(messages: &str) -> Result<(FluentResource, Vec<String>), LocaleError> {
    check_text(messages)?;
    let resource = FluentResource::try_new(messages.to_owned()).map_err(|(_, errors)| {
        let offset = errors.first().map_or(0, |error| error.pos.start);
        LocaleError::Syntax { line: line_at(messages, offset) }
    })?;
    let references = check_entries(&resource)?;
    Ok((resource, references))
}

/// Looks for what the parser itself would fail on.
fn check_text(messages: &str) -> Result<(), LocaleError> {
    let mut brackets = 0;
    let mut colons = 0;
    for (line, text) in (1..).zip(messages.lines()) {
        if text.starts_with('#') {
            continue;
        }
        if id_of_entry(text).is_some() {
            brackets = 0;
            colons = 0;
        }

        let mut digits = 0;
        for byte in text.bytes() {
            digits = if byte.is_ascii_digit() { digits + 1 } else { 0 };
            // Those that close are not counted off, since text may have them too.
            brackets += usize::from(matches!(byte, b'{' | b'('));
            colons += usize::from(byte == b':');
            if brackets > MOST_BRACKETS || colons > MOST_COLONS || digits > MOST_DIGITS {
                return Err(LocaleError::TooLarge { line });
            }
        }
        // Quotes are plain text until the first bracket. After it, they may start a string.
        if brackets > 0 && text.split_once('"').is_some_and(|(_, quoted)| has_torn_escape(quoted)) {
            return Err(LocaleError::Syntax { line });
        }
    }
    Ok(())
}

/// Where the id is, if this line starts a message or a term. Within another entry such a line is an
/// error, so the parser is out of that one either way.
pub(super) fn id_of_entry(line: &str) -> Option<Range<usize>> {
    let start = usize::from(line.starts_with('-'));
    let is_of_an_id = |byte: u8| byte.is_ascii_alphanumeric() || matches!(byte, b'-' | b'_');
    let end = line.bytes().position(|byte| !is_of_an_id(byte))?;
    let starts_an_entry = line.as_bytes().get(start).is_some_and(u8::is_ascii_alphabetic)
        && line[end..].trim_start_matches(' ').starts_with('=');
    starts_an_entry.then_some(start..end)
}

/// As in `\u00é`. To report that, the parser would cut the `é` in two.
fn has_torn_escape(quoted: &str) -> bool {
    let mut bytes = quoted.bytes();
    while bytes.any(|byte| byte == b'\\') {
        let digits = match bytes.next() {
            Some(b'u') => 4,
            Some(b'U') => 6,
            _ => continue,
        };
        let stray = bytes.clone().take(digits).find(|byte| !byte.is_ascii_hexdigit());
        if stray.is_some_and(|byte| !byte.is_ascii()) {
            return true;
        }
    }
    false
}

/// Looks for what would fail when a message is filled in.
///
/// Fluent stops after 100 placeables, and then panics if it is within a selection by a literal, or
/// within double braces. Nor does it count calls, which can so overflow the stack.
fn check_entries(resource: &FluentResource) -> Result<Vec<String>, LocaleError> {
    let mut walk = Walk::default();
    for entry in resource.entries() {
        let (id, value, attributes) = match entry {
            Entry::Message(message) => (&message.id, message.value.as_ref(), &message.attributes),
            Entry::Term(term) => (&term.id, Some(&term.value), &term.attributes),
            _ => continue,
        };
        let mut patterns =
            value.into_iter().chain(attributes.iter().map(|attribute| &attribute.value));
        let is_safe = patterns.all(|pattern| walk.is_safe(pattern));
        if !is_safe {
            // The id is a slice of the source.
            let offset = id.name.as_ptr().addr() - resource.source().as_ptr().addr();
            return Err(LocaleError::Unsupported { line: line_at(resource.source(), offset) });
        }
    }
    Ok(walk.references)
}

/// Through a syntax tree, to tell whether it is safe and to gather what it refers to.
#[derive(Default)]
struct Walk {
    /// The ids that it has passed.
    references: Vec<String>,
}

impl Walk {
    fn is_safe(&mut self, pattern: &Pattern<&str>) -> bool {
        pattern.elements.iter().all(|element| match element {
            PatternElement::TextElement { .. } => true,
            PatternElement::Placeable { expression: Expression::Inline(inline) } => {
                is_literal(inline) || self.is_plain_reference(inline)
            }
            PatternElement::Placeable { expression: Expression::Select { selector, variants } } => {
                self.is_plain_reference(selector)
                    && variants.iter().all(|variant| self.is_safe(&variant.value))
            }
        })
    }

    fn is_plain_reference(&mut self, inline: &InlineExpression<&str>) -> bool {
        let (id, arguments) = match inline {
            InlineExpression::VariableReference { .. } => return true,
            InlineExpression::MessageReference { id, .. } => (id, &None),
            InlineExpression::TermReference { id, arguments, .. } => (id, arguments),
            _ => return false,
        };
        self.references.push(id.name.to_owned());
        arguments.as_ref().is_none_or(|CallArguments { positional, named }| {
            positional.is_empty() && named.iter().all(|argument| is_literal(&argument.value))
        })
    }
}

fn is_literal(inline: &InlineExpression<&str>) -> bool {
    matches!(
        inline,
        InlineExpression::StringLiteral { .. } | InlineExpression::NumberLiteral { .. }
    )
}

/// From 1.
fn line_at(messages: &str, offset: usize) -> usize {
    1 + messages.bytes().take(offset).filter(|&byte| byte == b'\n').count()
}
