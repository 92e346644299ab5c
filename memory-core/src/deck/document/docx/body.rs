//! Word's paragraphs and tables.

use std::prelude::rust_2024::*;

use super::Reader;
use super::styles::{self, is_former, is_on, value};
use crate::deck::DeckError;
use crate::deck::blocks::{Block, Cell, Family, Look, Paragraph};
use crate::deck::xml::{Node, Tag};

/// What the properties of a paragraph say.
#[derive(Default)]
pub(super) struct Format {
    pub look: Look,
    /// Its end is deleted or hidden, so that the next paragraph goes on in the same line.
    pub runs_on: bool,
}

/// What the properties of a row or a cell say.
#[derive(Default)]
struct Place {
    /// The columns of the grid that a row leaves out, or that a cell takes.
    columns: usize,
    /// It is deleted, or a merged cell covers it.
    is_unseen: bool,
    is_header: bool,
}

impl Reader<'_> {
    /// The paragraphs and tables in the document or in a text box.
    pub(super) fn blocks(&mut self, blocks: &mut Vec<Block>) -> Result<(), DeckError> {
        self.blocks_in_place(blocks).map(drop)
    }

    fn blocks_in_place(&mut self, blocks: &mut Vec<Block>) -> Result<Place, DeckError> {
        let depth = self.xml.depth();
        let mut place = Place::default();
        let mut unended: Option<Paragraph> = None;
        while let Some(node) = self.xml.next_within(depth)? {
            let Node::Open(tag) = node else { continue };
            match tag.name() {
                "p" => unended = self.paragraph(unended.unwrap_or_default(), blocks)?,
                "tbl" => {
                    self.end(unended.take(), blocks)?;
                    self.table(blocks)?;
                }
                "tcPr" => place = self.place()?,
                "altChunk" => self.budget.push(blocks, Block::Embedded)?,
                name if is_unseen(name) => self.xml.skip()?,
                _ => {}
            }
        }
        self.end(unended, blocks)?;
        Ok(place)
    }

    fn end(&mut self, open: Option<Paragraph>, blocks: &mut Vec<Block>) -> Result<(), DeckError> {
        open.map_or(Ok(()), |paragraph| paragraph.end(blocks, &mut self.budget))
    }

    pub(super) fn format(&mut self) -> Result<Format, DeckError> {
        let depth = self.xml.depth();
        let mut own = Look::default();
        let mut format = Format::default();
        while let Some(node) = self.xml.next_within(depth)? {
            let Node::Open(tag) = node else { continue };
            match tag.name() {
                "pStyle" => format.look = self.styles.look(Family::Paragraph, &value(&tag)),
                "del" | "moveFrom" => format.runs_on = true,
                name if is_former(name) => self.xml.skip()?,
                _ => styles::apply(&tag, &mut own),
            }
        }

        // The formatting of text that is given here is only for the mark at the paragraph's end.
        format.runs_on |= own.hides();
        format.look.is_heading = own.is_heading.or(format.look.is_heading);
        format.look.is_item = own.is_item.or(format.look.is_item);
        Ok(format)
    }

    fn table(&mut self, blocks: &mut Vec<Block>) -> Result<(), DeckError> {
        let depth = self.xml.depth();
        let mut rows = Vec::new();
        while let Some(node) = self.xml.next_within(depth)? {
            let Node::Open(tag) = node else { continue };
            match tag.name() {
                "tr" => self.row(&mut rows)?,
                name if is_unseen(name) => self.xml.skip()?,
                _ => {}
            }
        }
        self.budget.push(blocks, Block::Table(rows))
    }

    fn row(&mut self, rows: &mut Vec<Vec<Cell>>) -> Result<(), DeckError> {
        let depth = self.xml.depth();
        let mut cells = Vec::new();
        let mut start = 0_usize;
        let mut is_in_header = false;
        while let Some(node) = self.xml.next_within(depth)? {
            let Node::Open(tag) = node else { continue };
            match tag.name() {
                "trPr" => match self.place()? {
                    Place { is_unseen: true, .. } => return self.xml.skip(),
                    Place { columns, is_header, .. } => {
                        start = columns;
                        is_in_header = is_header;
                    }
                },
                "tc" => {
                    let mut blocks = Vec::new();
                    let place = self.blocks_in_place(&mut blocks)?;
                    let width = place.columns.max(1);
                    if !place.is_unseen {
                        self.budget
                            .push(&mut cells, Cell { start, width, is_in_header, blocks })?;
                    }
                    start = start.saturating_add(width);
                }
                name if is_unseen(name) => self.xml.skip()?,
                _ => {}
            }
        }
        self.budget.push(rows, cells)
    }

    fn place(&mut self) -> Result<Place, DeckError> {
        let depth = self.xml.depth();
        let mut place = Place::default();
        while let Some(node) = self.xml.next_within(depth)? {
            let Node::Open(tag) = node else { continue };
            match tag.name() {
                "gridBefore" | "gridSpan" => place.columns = number(&tag),
                "vMerge" | "hMerge" => place.is_unseen |= value(&tag) != "restart",
                "tblHeader" => place.is_header = is_on(&tag),
                "del" | "cellDel" => place.is_unseen = true,
                name if is_former(name) => self.xml.skip()?,
                _ => {}
            }
        }
        Ok(place)
    }
}

fn number(tag: &Tag<'_>) -> usize {
    value(tag).parse().unwrap_or(0)
}

/// Whether the text in an element is no part of the text around it. `rt` is a ruby's reading.
pub(super) fn is_unseen(name: &str) -> bool {
    matches!(name, "del" | "moveFrom" | "rt" | "sdtPr" | "sdtEndPr") || is_former(name)
}
