//! What stands within one of Word's paragraphs: runs of text, fields, drawings and equations.

use std::prelude::rust_2024::*;

use super::Reader;
use super::body::{Format, is_unseen};
use super::styles::{self, is_former, value};
use crate::deck::blocks::{Block, Family, Font, Look, Paragraph};
use crate::deck::styled::Height;
use crate::deck::xml::{Node, Tag};
use crate::deck::{DeckError, Flaw};

/// The fields that draw their instruction, and store no result.
const DRAWN_FIELDS: [&str; 2] = ["EQ", "SYMBOL"];

/// The paragraph that is being read, and where its lines go.
struct Open<'a> {
    paragraph: Paragraph,
    blocks: &'a mut Vec<Block>,
    fields: Fields,
}

/// A field is an instruction and then its result. Either may hold further fields.
#[derive(Default)]
struct Fields {
    depth: usize,
    /// The depth of the outermost field that is still in its instruction.
    instruction: Option<usize>,
}

impl Reader<'_> {
    /// Gives the paragraph back if the next one goes on with it.
    pub(super) fn paragraph(
        &mut self,
        paragraph: Paragraph,
        blocks: &mut Vec<Block>,
    ) -> Result<Option<Paragraph>, DeckError> {
        let depth = self.xml.depth();
        let mut open = Open { paragraph, blocks, fields: Fields::default() };
        let mut format = Format::default();
        open.paragraph.is_heading = false;

        while let Some(node) = self.xml.next_within(depth)? {
            let Node::Open(tag) = node else { continue };
            match tag.name() {
                "pPr" => {
                    format = self.format()?;
                    open.paragraph.is_heading = format.look.is_heading == Some(true);
                    open.paragraph.is_item = format.look.is_item == Some(true);
                }
                "r" => self.run(format.look, &mut open)?,
                "oMath" => {
                    open.paragraph.mark(Flaw::Mathematics, format.look);
                    self.equation(format.look, &mut open)?;
                }
                name if is_unseen(name) => self.xml.skip()?,
                _ => {}
            }
        }

        if format.runs_on {
            return Ok(Some(open.paragraph));
        }
        open.paragraph.end(open.blocks, &mut self.budget)?;
        Ok(None)
    }

    fn run(&mut self, base: Look, open: &mut Open<'_>) -> Result<(), DeckError> {
        let depth = self.xml.depth();
        let mut look = base;
        while let Some(node) = self.xml.next_within(depth)? {
            let Node::Open(tag) = node else { continue };
            match tag.name() {
                "rPr" => look = self.run_look()?.over(look),
                "fldChar" => open.fields.follow(&tag),
                "instrText" => {
                    let instruction = self.xml.text()?;
                    let name = instruction.split_whitespace().next().unwrap_or_default();
                    if DRAWN_FIELDS.iter().any(|drawn| name.eq_ignore_ascii_case(drawn)) {
                        open.paragraph.mark(Flaw::Symbol, look);
                    }
                }
                name if is_unseen(name) => self.xml.skip()?,
                // A ruby has runs of its own, and so has a choice among alternatives.
                "r" => self.run(base, open)?,
                _ if look.hides() || open.fields.instruction.is_some() => self.xml.skip()?,
                "t" => self.text(look, &mut open.paragraph)?,
                "tab" | "ptab" => open.paragraph.write("\t", look, &mut self.budget)?,
                "noBreakHyphen" => open.paragraph.write("-", look, &mut self.budget)?,
                "br" | "cr" => open.paragraph.end_line(open.blocks, &mut self.budget)?,
                "sym" | "symEx" => match symbol(&tag) {
                    Some((sign, font)) => {
                        let look = Look { font: Some(font), ..look };
                        open.paragraph.write(&sign.to_string(), look, &mut self.budget)?;
                    }
                    None => open.paragraph.mark(Flaw::Symbol, look),
                },
                "drawing" | "pict" | "object" => self.drawing(look, &mut open.paragraph)?,
                _ => {}
            }
        }
        Ok(())
    }

    fn run_look(&mut self) -> Result<Look, DeckError> {
        let depth = self.xml.depth();
        let mut named = Look::default();
        let mut own = Look::default();
        while let Some(node) = self.xml.next_within(depth)? {
            let Node::Open(tag) = node else { continue };
            match tag.name() {
                "rStyle" => named = self.styles.look(Family::Text, &value(&tag)),
                name if is_former(name) => self.xml.skip()?,
                _ => styles::apply(&tag, &mut own),
            }
        }
        Ok(own.over(named))
    }

    fn text(&mut self, look: Look, paragraph: &mut Paragraph) -> Result<(), DeckError> {
        let text = self.xml.text()?;
        paragraph.write(&text, look, &mut self.budget)
    }

    /// A drawing that floats is no part of the line, though its text boxes are read.
    fn drawing(&mut self, look: Look, paragraph: &mut Paragraph) -> Result<(), DeckError> {
        let depth = self.xml.depth();
        let mut floats = false;
        while let Some(node) = self.xml.next_within(depth)? {
            let Node::Open(tag) = node else { continue };
            match tag.name() {
                "txbxContent" => self.blocks(&mut paragraph.boxes)?,
                "anchor" => floats = true,
                name if is_former(name) => self.xml.skip()?,
                _ => floats |= tag.attribute("style").is_some_and(|css| css.contains(":absolute")),
            }
        }
        if !floats {
            paragraph.mark(Flaw::Symbol, look);
        }
        Ok(())
    }

    /// With the signs that Word draws itself, without which a half would read `12`.
    fn equation(&mut self, look: Look, open: &mut Open<'_>) -> Result<(), DeckError> {
        let depth = self.xml.depth();
        let at = |height| Look { height: Some(height), ..look };
        while let Some(node) = self.xml.next_within(depth)? {
            let Node::Open(tag) = node else { continue };
            match tag.name() {
                "r" => self.run(look, open)?,
                "sup" | "deg" => self.equation(at(Height::Raised), open)?,
                "sub" => self.equation(at(Height::Lowered), open)?,
                "den" => open.paragraph.write("/", look, &mut self.budget)?,
                "rad" => open.paragraph.write("√", look, &mut self.budget)?,
                "d" => {
                    open.paragraph.write("(", look, &mut self.budget)?;
                    self.equation(look, open)?;
                    open.paragraph.write(")", look, &mut self.budget)?;
                }
                name if is_unseen(name) => self.xml.skip()?,
                _ => {}
            }
        }
        Ok(())
    }
}

impl Fields {
    fn follow(&mut self, tag: &Tag<'_>) {
        let step = tag.attribute("fldCharType").unwrap_or_default();
        if step == "begin" {
            self.depth += 1;
            self.instruction.get_or_insert(self.depth);
            return;
        }
        if self.instruction == Some(self.depth) {
            self.instruction = None;
        }
        if step == "end" {
            self.depth = self.depth.saturating_sub(1);
        }
    }
}

/// A sign that was picked from a font. Newer versions of Word store an emoji so.
fn symbol(tag: &Tag<'_>) -> Option<(char, Font)> {
    let code = u32::from_str_radix(&tag.attribute("char")?, 16).ok()?;
    let font = Font::called(&tag.attribute("font").unwrap_or_default());
    Some((char::from_u32(code)?, font))
}
