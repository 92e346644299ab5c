//! OpenDocument's styles. Direct formatting is stored as styles too, called automatic.

use std::collections::HashMap;
use std::prelude::rust_2024::*;

use crate::deck::DeckError;
use crate::deck::blocks::{Family, Font, Look, Styles};
use crate::deck::styled::Height;
use crate::deck::xml::{Node, Tag, Xml};

const MOST_SYMBOL_FONTS: usize = 64;
/// In percent of the font's height. Text that is moved by less is only being aligned.
const LEAST_SHIFT: f32 = 15.0;

/// The fonts of symbols, by the names that a part gives them, such as `Symbol2`.
type Fonts = HashMap<String, Font>;

/// Adds the styles in the `section` of a part. Stops at the part's end, or inside its body.
pub(super) fn read(xml: &mut Xml<'_>, section: &str, styles: &mut Styles) -> Result<(), DeckError> {
    let mut fonts = Fonts::new();
    while let Some(node) = xml.next_within(0)? {
        let Node::Open(tag) = node else { continue };
        match tag.name() {
            "body" => break,
            "font-face" => declare_font(&tag, &mut fonts)?,
            name if name == section => read_section(xml, &fonts, styles)?,
            _ => {}
        }
    }
    Ok(())
}

fn declare_font(tag: &Tag<'_>, fonts: &mut Fonts) -> Result<(), DeckError> {
    let font = Font::called(&tag.attribute("font-family").unwrap_or_default());
    if font != Font::Letters {
        fonts.insert(tag.attribute("name").unwrap_or_default().into_owned(), font);
    }
    if fonts.len() > MOST_SYMBOL_FONTS { Err(DeckError::TooMuchContent) } else { Ok(()) }
}

fn read_section(xml: &mut Xml<'_>, fonts: &Fonts, styles: &mut Styles) -> Result<(), DeckError> {
    let depth = xml.depth();
    while let Some(node) = xml.next_within(depth)? {
        let Node::Open(tag) = node else { continue };
        let Some(family) = family_of(&tag) else { continue };
        let name = tag.attribute("name").unwrap_or_default().into_owned();
        let parent = tag.attribute("parent-style-name").map(String::from);

        let mut look = read_properties(xml, fonts)?;
        if Styles::is_for_headings(&name.replace("_20_", " ")) {
            look.is_heading = Some(true);
        }
        styles.add(family, name, parent, look)?;
    }
    Ok(())
}

fn family_of(tag: &Tag<'_>) -> Option<Family> {
    match (tag.name(), &*tag.attribute("family")?) {
        ("style", "text") => Some(Family::Text),
        ("style", "paragraph") => Some(Family::Paragraph),
        ("style", "table-cell") => Some(Family::Cell),
        ("style", "table") => Some(Family::Table),
        _ => None,
    }
}

fn read_properties(xml: &mut Xml<'_>, fonts: &Fonts) -> Result<Look, DeckError> {
    let depth = xml.depth();
    let mut look = Look::default();
    while let Some(node) = xml.next_within(depth)? {
        let Node::Open(tag) = node else { continue };
        match tag.name() {
            "text-properties" => look = text_look(&tag, fonts).over(look),
            "table-properties" => {
                look.is_hidden = tag.attribute("display").map(|display| display == "false");
            }
            _ => {}
        }
    }
    Ok(look)
}

fn text_look(tag: &Tag<'_>, fonts: &Fonts) -> Look {
    let declared = |name: &str| fonts.get(name).copied().unwrap_or_else(|| Font::called(name));
    let font = tag.attribute("font-name").or_else(|| tag.attribute("font-family"));
    let is_bold = |weight: &str| weight == "bold" || weight.parse().is_ok_and(|at: u16| at >= 600);
    Look {
        height: tag.attribute("text-position").map(|position| height(&position)),
        font: font.map(|name| declared(&name)),
        is_struck: tag.attribute("text-line-through-style").map(|line| line != "none"),
        is_hidden: tag.attribute("display").map(|display| display == "none"),
        is_bold: tag.attribute("font-weight").map(|weight| is_bold(&weight)),
        ..Look::default()
    }
}

/// From a shift and perhaps a size, as in `super 58%` or `-33% 100%`.
fn height(position: &str) -> Height {
    let percent = |part: &str| part.strip_suffix('%')?.parse::<f32>().ok();
    let mut parts = position.split_whitespace();
    let shift = match parts.next().unwrap_or_default() {
        "super" => return Height::Raised,
        "sub" => return Height::Lowered,
        shift => percent(shift).unwrap_or(0.0),
    };

    let is_smaller = parts.next().and_then(percent).is_some_and(|size| size < 100.0);
    if shift == 0.0 || (shift.abs() < LEAST_SHIFT && !is_smaller) {
        Height::Level
    } else if shift > 0.0 {
        Height::Raised
    } else {
        Height::Lowered
    }
}
