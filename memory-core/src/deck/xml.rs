//! The XML in a part of an archive, tag by tag, in bounded memory.

use std::borrow::Cow;
use std::io::{BufReader, Read, Take};
use std::prelude::rust_2024::*;

use quick_xml::Reader;
use quick_xml::escape::{resolve_predefined_entity, unescape};
use quick_xml::events::{BytesStart, Event};

use super::DeckError;
use super::archive::{self, Part};

/// The most bytes in one tag or text. Excel allows 32,767 characters in a cell.
const LONGEST_NODE: u64 = 1 << 20;
/// Each takes a moment, however small it is. A cell of a workbook has five to seven.
const MOST_NODES: usize = 20_000_000;
const DEEPEST: usize = 128;

pub(super) struct Xml<'a> {
    reader: Reader<Take<BufReader<Part<'a>>>>,
    buffer: Vec<u8>,
    depth: usize,
    nodes: usize,
}

/// An empty element opens and closes like any other. A text may come in several pieces.
pub(super) enum Node<'a> {
    Open(Tag<'a>),
    Text(Cow<'a, str>),
    Close,
}

/// Its names go without their prefixes, which each program chooses for itself.
pub(super) struct Tag<'a>(BytesStart<'a>);

impl<'a> Xml<'a> {
    pub fn new(part: Part<'a>) -> Self {
        let mut reader = Reader::from_reader(BufReader::new(part).take(0));
        reader.config_mut().expand_empty_elements = true;
        Self { reader, buffer: Vec::new(), depth: 0, nodes: 0 }
    }

    /// How many elements are open.
    pub fn depth(&self) -> usize {
        self.depth
    }

    /// The next node inside the element that is open at `depth`, however deep in it. `None` once
    /// that element has closed, or for depth 0 at the end of the part.
    pub fn next_within(&mut self, depth: usize) -> Result<Option<Node<'_>>, DeckError> {
        if self.depth < depth {
            return Ok(None);
        }
        self.buffer.clear();
        self.reader.get_mut().set_limit(LONGEST_NODE);
        let event = self.reader.read_event_into(&mut self.buffer);
        self.nodes += 1;
        if self.reader.get_ref().limit() == 0 || self.depth > DEEPEST || self.nodes > MOST_NODES {
            return Err(DeckError::TooMuchContent);
        }
        Ok(match event.map_err(fault)? {
            Event::Start(tag) => {
                self.depth += 1;
                Some(Node::Open(Tag(tag)))
            }
            Event::End(_) => {
                self.depth = self.depth.checked_sub(1).ok_or(DeckError::Damaged)?;
                (self.depth >= depth).then_some(Node::Close)
            }
            Event::Text(text) => Some(Node::Text(text.xml10_content())),
            Event::CData(text) => Some(Node::Text(text.xml10_content())),
            Event::GeneralRef(entity) => {
                let text = match entity.resolve_char_ref().map_err(fault)? {
                    Some(character) => character.to_string().into(),
                    None => resolve_predefined_entity(&entity).ok_or(DeckError::Damaged)?.into(),
                };
                Some(Node::Text(text))
            }
            Event::Eof if self.depth == 0 => None,
            Event::Eof => return Err(DeckError::Damaged),
            // A comment or a declaration.
            _ => Some(Node::Text("".into())),
        })
    }

    /// Passes over the rest of the element that has just opened.
    pub fn skip(&mut self) -> Result<(), DeckError> {
        let depth = self.depth;
        while self.next_within(depth)?.is_some() {}
        Ok(())
    }

    /// All the text in the rest of the element that has just opened.
    pub fn text(&mut self) -> Result<String, DeckError> {
        let (depth, mut text) = (self.depth, String::new());
        while let Some(node) = self.next_within(depth)? {
            if let Node::Text(piece) = node {
                text += &piece;
            }
            if text.len() as u64 > LONGEST_NODE {
                return Err(DeckError::TooMuchContent);
            }
        }
        Ok(text)
    }
}

fn fault(error: quick_xml::Error) -> DeckError {
    match error {
        quick_xml::Error::Io(error) => archive::fault(&error),
        _ => DeckError::Damaged,
    }
}

impl Tag<'_> {
    pub fn name(&self) -> &str {
        self.0.local_name().into_inner()
    }

    pub fn attribute(&self, name: &str) -> Option<Cow<'_, str>> {
        let mut attributes = self.0.attributes();
        attributes.with_checks(false);
        let found = attributes
            .map_while(Result::ok)
            .find(|attribute| attribute.key.local_name().into_inner() == name)?;
        match found.value {
            Cow::Borrowed(value) => unescape(value).ok(),
            Cow::Owned(value) => Some(unescape(&value).ok()?.into_owned().into()),
        }
    }
}
