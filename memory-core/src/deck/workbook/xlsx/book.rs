//! What a workbook says of itself: its sheets, and the parts in which things are.

use std::collections::HashMap;
use std::prelude::rust_2024::*;

use super::{is_set, text};
use crate::deck::DeckError;
use crate::deck::archive::Archive;
use crate::deck::workbook::format::DateSystem;
use crate::deck::workbook::sheet::MOST_SHEETS;
use crate::deck::xml::{Node, Tag, Xml};

/// In bytes, for the name of a sheet or a part, and for the id of a relationship.
const LONGEST_NAME: usize = 1 << 12;

pub(super) struct Book {
    pub tabs: Vec<Tab>,
    pub dates: DateSystem,
    /// It asks to be calculated when it is opened, as it does if a script wrote it.
    pub awaits_calculation: bool,
    pub styles_part: String,
    pub strings_part: String,
}

pub(super) struct Tab {
    pub name: String,
    pub is_hidden: bool,
    /// Where its cells are. A chart has none.
    pub part: Option<String>,
}

impl Book {
    pub fn read(archive: &mut Archive<'_>) -> Result<Self, DeckError> {
        let mut book = Self {
            tabs: Vec::new(),
            dates: DateSystem::From1900,
            awaits_calculation: false,
            styles_part: "xl/styles.xml".into(),
            strings_part: "xl/sharedStrings.xml".into(),
        };
        let ids = book.read_tabs(&mut archive.xml("xl/workbook.xml")?)?;
        book.find_parts(&mut archive.xml("xl/_rels/workbook.xml.rels")?, ids)?;
        Ok(book)
    }

    /// Returns the place of each tab, by the id of its relationship.
    fn read_tabs(&mut self, xml: &mut Xml<'_>) -> Result<HashMap<String, usize>, DeckError> {
        let mut ids = HashMap::new();
        while let Some(node) = xml.next_within(0)? {
            let Node::Open(tag) = node else { continue };
            match tag.name() {
                "workbookPr" if is_set(&tag, "date1904") => self.dates = DateSystem::From1904,
                "calcPr" => self.awaits_calculation = is_set(&tag, "fullCalcOnLoad"),
                "sheet" if self.tabs.len() == MOST_SHEETS => return Err(DeckError::TooMuchContent),
                "sheet" => {
                    let id = name(&tag, "id")?;
                    // Modules of macros are listed as sheets with an empty id.
                    if !id.is_empty() && ids.insert(id, self.tabs.len()).is_some() {
                        return Err(DeckError::Damaged);
                    }
                    self.tabs.push(Tab {
                        name: text::unescaped(&name(&tag, "name")?).into_owned(),
                        is_hidden: tag.attribute("state").is_some_and(|state| state != "visible"),
                        part: None,
                    });
                }
                "extLst" => xml.skip()?,
                _ => {}
            }
        }
        Ok(ids)
    }

    fn find_parts(
        &mut self,
        xml: &mut Xml<'_>,
        mut ids: HashMap<String, usize>,
    ) -> Result<(), DeckError> {
        while let Some(node) = xml.next_within(0)? {
            let Node::Open(tag) = node else { continue };
            let Some(kind) = tag.attribute("Type") else { continue };
            let tab = ids.remove(&name(&tag, "Id")?).and_then(|place| self.tabs.get_mut(place));
            // Strict workbooks have other addresses for the kinds, which end alike.
            match (kind.rsplit('/').next(), tab) {
                (Some("worksheet"), Some(tab)) => tab.part = Some(target(&tag)?),
                (Some("styles"), _) => self.styles_part = target(&tag)?,
                (Some("sharedStrings"), _) => self.strings_part = target(&tag)?,
                _ => {}
            }
        }
        if ids.is_empty() { Ok(()) } else { Err(DeckError::Damaged) }
    }
}

fn name(tag: &Tag<'_>, attribute: &str) -> Result<String, DeckError> {
    let name = tag.attribute(attribute).ok_or(DeckError::Damaged)?;
    if name.len() > LONGEST_NAME { Err(DeckError::TooMuchContent) } else { Ok(name.into_owned()) }
}

/// The part that a relationship names, from the root of the archive or from the workbook's folder.
fn target(tag: &Tag<'_>) -> Result<String, DeckError> {
    let target = name(tag, "Target")?;
    let is_from_root = target.starts_with('/') || target.starts_with("xl/");
    let mut path = if is_from_root { Vec::new() } else { vec!["xl"] };
    for step in target.split(['/', '\\']) {
        match step {
            "" | "." => {}
            ".." => _ = path.pop(),
            _ => path.push(step),
        }
    }
    Ok(path.join("/"))
}
