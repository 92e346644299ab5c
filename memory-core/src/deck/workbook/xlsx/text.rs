//! Texts, in the part that cells share or in a cell of their own.

use std::borrow::Cow;
use std::prelude::rust_2024::*;

use super::number;
use super::styles::read_font;
use crate::deck::DeckError;
use crate::deck::workbook::strings::Strings;
use crate::deck::xml::{Node, Xml};

/// No more than these would fit within the limits, so a part that claims more is not read.
const MOST_STRINGS: u64 = 8_000_000;

pub(super) fn read_shared(xml: &mut Xml<'_>, strings: &mut Strings) -> Result<(), DeckError> {
    while let Some(node) = xml.next_within(0)? {
        let Node::Open(tag) = node else { continue };
        match tag.name() {
            "sst" if number::<u64>(&tag, "uniqueCount") > Some(MOST_STRINGS) => {
                return Err(DeckError::TooMuchContent);
            }
            "si" => {
                strings.start()?;
                read_runs(xml, strings)?;
            }
            _ => {}
        }
    }
    Ok(())
}

/// Adds the runs in the element that has just opened to the last string.
pub(super) fn read_runs(xml: &mut Xml<'_>, strings: &mut Strings) -> Result<(), DeckError> {
    let depth = xml.depth();
    let mut font = None;
    while let Some(node) = xml.next_within(depth)? {
        let Node::Open(tag) = node else { continue };
        match tag.name() {
            "r" => font = None,
            "rPr" => font = Some(read_font(xml)?),
            "t" => strings.write(&unescaped(&xml.text()?), font)?,
            // How a Japanese word is read, which is not part of it.
            "rPh" => xml.skip()?,
            _ => {}
        }
    }
    Ok(())
}

/// What XML cannot hold is written as `_x000D_`, in units of UTF-16.
pub(super) fn unescaped(text: &str) -> Cow<'_, str> {
    if !text.contains("_x") {
        return text.into();
    }
    let mut units = Vec::new();
    let mut rest = text.chars();
    loop {
        if let Some((unit, after)) = escape(rest.as_str()) {
            units.push(unit);
            rest = after.chars();
        } else if let Some(c) = rest.next() {
            units.extend_from_slice(c.encode_utf16(&mut [0; 2]));
        } else {
            return String::from_utf16_lossy(&units).into();
        }
    }
}

fn escape(text: &str) -> Option<(u16, &str)> {
    let (digits, rest) = text.strip_prefix("_x")?.split_at_checked(4)?;
    let unit = u16::from_str_radix(digits, 16).ok().filter(|_| !digits.starts_with('+'))?;
    Some((unit, rest.strip_prefix('_')?))
}
