//! The part that lists fonts, number formats, and the styles that are made of them.

use super::{is_true, number, text};
use crate::deck::DeckError;
use crate::deck::styled::Height;
use crate::deck::workbook::strings::Font;
use crate::deck::workbook::styles::Styles;
use crate::deck::xml::{Node, Xml};

pub(super) fn read(xml: &mut Xml<'_>, styles: &mut Styles) -> Result<(), DeckError> {
    while let Some(node) = xml.next_within(0)? {
        let Node::Open(tag) = node else { continue };
        match tag.name() {
            "numFmt" => {
                let id = number(&tag, "numFmtId").ok_or(DeckError::Damaged)?;
                let code = tag.attribute("formatCode").unwrap_or_default();
                styles.add_format(id, &text::unescaped(&code))?;
            }
            "font" => styles.add_font(read_font(xml)?)?,
            "xf" => {
                let font = number(&tag, "fontId").unwrap_or(0);
                styles.add_style(font, number(&tag, "numFmtId").unwrap_or(0))?;
            }
            // These hold the same elements, but no cell counts them. A choice has a fallback.
            "cellStyleXfs" | "dxfs" | "extLst" | "Choice" => xml.skip()?,
            _ => {}
        }
    }
    Ok(())
}

/// The font of a style or of a run, whose element has just opened.
pub(super) fn read_font(xml: &mut Xml<'_>) -> Result<Font, DeckError> {
    let depth = xml.depth();
    let mut font = Font::default();
    while let Some(node) = xml.next_within(depth)? {
        let Node::Open(tag) = node else { continue };
        match (tag.name(), tag.attribute("val").as_deref()) {
            ("strike", value) => font.style.is_struck = value.is_none_or(is_true),
            ("vertAlign", Some("superscript")) => font.style.height = Height::Raised,
            ("vertAlign", Some("subscript")) => font.style.height = Height::Lowered,
            ("name" | "rFont", Some(name)) => font.set_name(name),
            _ => {}
        }
    }
    Ok(font)
}
