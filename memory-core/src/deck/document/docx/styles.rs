//! Word's formatting, which reads the same in a style and on the text itself.

use std::prelude::rust_2024::*;

use crate::deck::DeckError;
use crate::deck::blocks::{Family, Font, Look, Styles};
use crate::deck::styled::Height;
use crate::deck::xml::{Node, Tag, Xml};

/// In half points. Text that is moved by less is only being aligned.
const LEAST_SHIFT: i32 = 4;
/// The level in the outline that means none.
const BODY_TEXT: &str = "9";

pub(super) fn read(mut xml: Xml<'_>) -> Result<Styles, DeckError> {
    let mut styles = Styles::default();
    while let Some(node) = xml.next_within(0)? {
        let Node::Open(tag) = node else { continue };
        if tag.name() != "style" {
            continue;
        }
        let id = tag.attribute("styleId").unwrap_or_default().into_owned();
        match tag.attribute("type").as_deref() {
            Some("character") => read_style(&mut xml, Family::Text, id, &mut styles)?,
            Some("paragraph") | None => read_style(&mut xml, Family::Paragraph, id, &mut styles)?,
            Some(_) => xml.skip()?,
        }
    }
    styles.inherit();
    Ok(styles)
}

fn read_style(
    xml: &mut Xml<'_>,
    family: Family,
    id: String,
    styles: &mut Styles,
) -> Result<(), DeckError> {
    let depth = xml.depth();
    let mut look = Look::default();
    let mut parent = None;
    while let Some(node) = xml.next_within(depth)? {
        let Node::Open(tag) = node else { continue };
        match tag.name() {
            "name" if Styles::is_for_headings(&value(&tag)) => look.is_heading = Some(true),
            // An empty content control says "Click or tap here to enter text."
            "name" if value(&tag) == "Placeholder Text" => look.is_hidden = Some(true),
            "basedOn" => parent = Some(value(&tag).into_owned()),
            name if is_former(name) => xml.skip()?,
            _ => apply(&tag, &mut look),
        }
    }
    styles.add(family, id, parent, look)
}

/// Whether an element holds what was there before a tracked change, or a copy for older programs.
pub(super) fn is_former(name: &str) -> bool {
    name.ends_with("Change") || name == "Fallback"
}

pub(super) fn value<'a>(tag: &'a Tag<'_>) -> std::borrow::Cow<'a, str> {
    tag.attribute("val").unwrap_or_default()
}

pub(super) fn is_on(tag: &Tag<'_>) -> bool {
    !matches!(&*value(tag), "0" | "false" | "off")
}

/// Adds one property to `look`.
pub(super) fn apply(tag: &Tag<'_>, look: &mut Look) {
    match tag.name() {
        "b" => look.is_bold = Some(is_on(tag)),
        "vanish" => look.is_hidden = Some(is_on(tag)),
        "strike" | "dstrike" => look.is_struck = Some(is_on(tag) || look.is_struck == Some(true)),
        "outlineLvl" if value(tag) != BODY_TEXT => look.is_heading = Some(true),
        "numId" => look.is_item = Some(is_on(tag)),
        "rFonts" => look.font = font(tag).or(look.font),
        "position" => match value(tag).parse::<i32>() {
            Ok(shift) if shift >= LEAST_SHIFT => look.height = Some(Height::Raised),
            Ok(shift) if shift <= -LEAST_SHIFT => look.height = Some(Height::Lowered),
            _ => {}
        },
        "vertAlign" => match &*value(tag) {
            "superscript" => look.height = Some(Height::Raised),
            "subscript" => look.height = Some(Height::Lowered),
            // It may have been moved by a `position` all the same.
            _ => look.height = look.height.or(Some(Height::Level)),
        },
        _ => {}
    }
}

fn font(tag: &Tag<'_>) -> Option<Font> {
    if tag.attribute("asciiTheme").is_some() {
        return Some(Font::Letters);
    }
    tag.attribute("ascii").map(|name| Font::called(&name))
}
