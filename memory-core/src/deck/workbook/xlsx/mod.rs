//! Excel's `.xlsx` and its kin: parts of XML in an archive (ECMA-376).

mod book;
mod cells;
mod iso;
mod styles;
mod text;

use std::collections::HashSet;
use std::str::FromStr;

use self::book::Book;
use self::cells::Cells;
use super::strings::Strings;
use super::styles::Styles;
use super::{Sheet, Sheets};
use crate::deck::DeckError;
use crate::deck::archive::Archive;
use crate::deck::xml::Tag;

pub(in crate::deck) fn read(archive: &mut Archive<'_>) -> Result<Sheets, DeckError> {
    let book = Book::read(archive)?;
    let mut styles = Styles::default();
    styles.dates = book.dates;
    if archive.has(&book.styles_part) {
        styles::read(&mut archive.xml(&book.styles_part)?, &mut styles)?;
    }
    let mut shared = Strings::default();
    // Some programs store this part with a capital that they do not name it by.
    let spellings = [book.strings_part.as_str(), "xl/SharedStrings.xml"];
    if let Some(part) = spellings.into_iter().find(|part| archive.has(part)) {
        text::read_shared(&mut archive.xml(part)?, &mut shared)?;
    }

    let mut cells = Cells::new(styles, shared, book.awaits_calculation);
    let mut sheets = Sheets::default();
    let mut parts_read = HashSet::new();
    for tab in book.tabs {
        let Some(part) = tab.part else { continue };
        if !parts_read.insert(part.clone()) {
            return Err(DeckError::Damaged);
        }
        let mut sheet = Sheet::new(tab.name, tab.is_hidden);
        cells.read_sheet(&mut archive.xml(&part)?)?.fill(&mut sheet)?;
        sheets.add(sheet)?;
    }
    Ok(sheets)
}

fn is_set(tag: &Tag<'_>, attribute: &str) -> bool {
    tag.attribute(attribute).is_some_and(|value| is_true(&value))
}

fn is_true(value: &str) -> bool {
    value == "1" || value.eq_ignore_ascii_case("true")
}

fn number<T: FromStr>(tag: &Tag<'_>, attribute: &str) -> Option<T> {
    tag.attribute(attribute)?.trim().parse().ok()
}
