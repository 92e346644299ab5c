//! OpenDocument's paragraphs, and the lists, sections, frames and tables around them.

use std::borrow::Cow;
use std::collections::HashMap;
use std::prelude::rust_2024::*;

use super::count;
use crate::deck::blocks::{Block, Budget, Cell, Family, Look, Paragraph, Styles};
use crate::deck::xml::{Node, Tag, Xml};
use crate::deck::{DeckError, Flaw};

/// Two spaces can part faces, and more say no more.
const SPACES: [&str; 2] = [" ", "  "];

/// Each method reads the rest of the element that has just opened.
pub(in crate::deck) struct Reader<'a> {
    pub xml: Xml<'a>,
    pub styles: Styles,
    pub budget: Budget,
    /// The text of each, by the name of its folder.
    pub(super) equations: HashMap<String, String>,
}

impl Reader<'_> {
    /// The paragraphs and tables in an element, whose text looks like `base` if nothing else is said.
    pub fn blocks(&mut self, base: Look, blocks: &mut Vec<Block>) -> Result<(), DeckError> {
        let depth = self.xml.depth();
        while let Some(node) = self.xml.next_within(depth)? {
            let Node::Open(tag) = node else { continue };
            match tag.name() {
                "p" | "h" => {
                    let look = paragraph_look(&tag, &self.styles).over(base);
                    self.paragraph(look, blocks)?;
                }
                "list-item" => self.blocks(Look { is_item: Some(true), ..base }, blocks)?,
                "table" => self.table(blocks)?,
                _ if is_unseen(&tag) => self.xml.skip()?,
                _ => {}
            }
        }
        Ok(())
    }

    pub fn paragraph(&mut self, look: Look, blocks: &mut Vec<Block>) -> Result<(), DeckError> {
        let mut open = Open { paragraph: Paragraph::default(), blocks, is_hidden: false };
        open.paragraph.is_heading = look.is_heading == Some(true);
        open.paragraph.is_item = look.is_item == Some(true);
        let first_line = open.blocks.len();

        self.span(look, &mut open)?;
        open.paragraph.end(open.blocks, &mut self.budget)?;
        if open.is_hidden {
            blocks.truncate(first_line);
        }
        Ok(())
    }

    fn span(&mut self, look: Look, open: &mut Open<'_>) -> Result<(), DeckError> {
        let depth = self.xml.depth();
        while let Some(node) = self.xml.next_within(depth)? {
            let tag = match node {
                Node::Open(tag) => tag,
                Node::Text(text) => {
                    open.paragraph.write(&collapsed(&text), look, &mut self.budget)?;
                    continue;
                }
                Node::Close => continue,
            };
            match tag.name() {
                "span" | "a" => {
                    let name = tag.attribute("style-name").unwrap_or_default();
                    let inner = self.styles.look(Family::Text, &name).over(look);
                    self.span(inner, open)?;
                }
                "s" => {
                    let spaces = SPACES[usize::from(count(&tag, "c") > 1)];
                    open.paragraph.write(spaces, look, &mut self.budget)?;
                }
                "tab" => open.paragraph.write("\t", look, &mut self.budget)?,
                "line-break" if !look.hides() => {
                    open.paragraph.end_line(open.blocks, &mut self.budget)?;
                }
                "hidden-paragraph" => open.is_hidden |= is_unseen(&tag),
                _ if is_unseen(&tag) => self.xml.skip()?,
                name if is_drawing(name) && look.hides() => self.xml.skip()?,
                name if is_drawing(name) => {
                    let is_in_line = tag.attribute("anchor-type").is_some_and(|at| at == "as-char");
                    self.drawing(is_in_line, look, &mut open.paragraph)?;
                }
                _ => {}
            }
        }
        Ok(())
    }

    fn drawing(
        &mut self,
        is_in_line: bool,
        look: Look,
        paragraph: &mut Paragraph,
    ) -> Result<(), DeckError> {
        let depth = self.xml.depth();
        while let Some(node) = self.xml.next_within(depth)? {
            let Node::Open(tag) = node else { continue };
            match tag.name() {
                "object" => {
                    let link = tag.attribute("href").unwrap_or_default();
                    let folder = link.trim_start_matches("./").trim_end_matches('/');
                    if let Some(text) = self.equations.get(folder) {
                        paragraph.mark(Flaw::Mathematics, look);
                        paragraph.write(&collapsed(text), Look::default(), &mut self.budget)?;
                    }
                }
                "text-box" => self.blocks(Look::default(), &mut paragraph.boxes)?,
                "p" | "h" => {
                    let look = paragraph_look(&tag, &self.styles);
                    self.paragraph(look, &mut paragraph.boxes)?;
                }
                _ if is_unseen(&tag) => self.xml.skip()?,
                _ => {}
            }
        }
        // An equation has its own flaw by now, and only the first is told.
        if is_in_line {
            paragraph.mark(Flaw::Symbol, look);
        }
        Ok(())
    }

    fn table(&mut self, blocks: &mut Vec<Block>) -> Result<(), DeckError> {
        let mut rows = Vec::new();
        self.rows(false, &mut rows)?;
        self.budget.push(blocks, Block::Table(rows))
    }

    /// A row that is repeated adds no pair, and is read once.
    fn rows(&mut self, are_header: bool, rows: &mut Vec<Vec<Cell>>) -> Result<(), DeckError> {
        let depth = self.xml.depth();
        while let Some(node) = self.xml.next_within(depth)? {
            let Node::Open(tag) = node else { continue };
            match tag.name() {
                "table-header-rows" => self.rows(true, rows)?,
                "table-row" => {
                    let row = self.row(are_header)?;
                    self.budget.push(rows, row)?;
                }
                _ => {}
            }
        }
        Ok(())
    }

    fn row(&mut self, is_in_header: bool) -> Result<Vec<Cell>, DeckError> {
        let depth = self.xml.depth();
        let mut cells = Vec::new();
        let mut start = 0_usize;
        while let Some(node) = self.xml.next_within(depth)? {
            let Node::Open(tag) = node else { continue };
            let repeats = count(&tag, "number-columns-repeated");

            if tag.name() == "table-cell" {
                let width = count(&tag, "number-columns-spanned");
                let mut blocks = Vec::new();
                self.blocks(Look::default(), &mut blocks)?;
                self.budget.push(&mut cells, Cell { start, width, is_in_header, blocks })?;
            } else {
                self.xml.skip()?;
            }
            start = start.saturating_add(repeats);
        }
        Ok(cells)
    }
}

/// The paragraph that is being read, and where its lines go.
struct Open<'a> {
    paragraph: Paragraph,
    blocks: &'a mut Vec<Block>,
    /// A field anywhere in it can hide it all.
    is_hidden: bool,
}

fn paragraph_look(tag: &Tag<'_>, styles: &Styles) -> Look {
    let name = tag.attribute("style-name").unwrap_or_default();
    let mut look = styles.look(Family::Paragraph, &name);
    if tag.name() == "h" {
        look.is_heading = Some(true);
    }
    look
}

/// Whether the text in an element is no part of the text around it.
fn is_unseen(tag: &Tag<'_>) -> bool {
    let has = |name, value| tag.attribute(name).is_some_and(|found| found == value);
    match tag.name() {
        "tracked-changes" | "annotation" | "note" | "ruby-text" | "number" | "script" => true,
        // An empty field or content control asks to be filled in.
        "placeholder" => true,
        "content-control" => has("showing-place-holder", "true"),
        "section" | "hidden-text" | "hidden-paragraph" | "variable-set" | "user-field-get" => {
            has("display", "none") || has("is-hidden", "true")
        }
        _ => false,
    }
}

fn is_drawing(name: &str) -> bool {
    matches!(name, "frame" | "custom-shape" | "g" | "rect" | "ellipse" | "circle" | "caption")
        || matches!(name, "line" | "connector" | "path" | "polygon" | "polyline" | "control")
}

/// Tabs, line breaks and further spaces have elements of their own. Any others are one space.
fn collapsed(text: &str) -> Cow<'_, str> {
    let is_gap = |c: char| c.is_ascii_whitespace();
    if !text.contains(['\t', '\n', '\r']) && !text.contains("  ") {
        return text.into();
    }

    let mut collapsed = String::new();
    for c in text.chars() {
        if !is_gap(c) {
            collapsed.push(c);
        } else if !collapsed.ends_with(' ') {
            collapsed.push(' ');
        }
    }
    collapsed.into()
}
