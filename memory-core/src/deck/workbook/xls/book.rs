//! The records that come before the sheets: their names, the styles and the shared texts.

use std::prelude::rust_2024::*;

use super::records::{Record, Records};
use super::text::{Storage, font_place};
use crate::deck::DeckError;
use crate::deck::styled::Height;
use crate::deck::workbook::format::DateSystem;
use crate::deck::workbook::sheet::MOST_SHEETS;
use crate::deck::workbook::strings::{Font, Strings};
use crate::deck::workbook::styles::Styles;

const DATE_SYSTEM: u16 = 0x22;
const PASSWORD: u16 = 0x2f;
const FONT: u16 = 0x31;
const CODE_PAGE: u16 = 0x42;
const SHEET: u16 = 0x85;
const STYLE: u16 = 0xe0;
const STRINGS: u16 = 0xfc;
const CALCULATED_BY: u16 = 0x1c1;
const FORMAT: u16 = 0x41e;
const KINDS: [u16; 9] =
    [DATE_SYSTEM, PASSWORD, FONT, CODE_PAGE, SHEET, STYLE, STRINGS, CALCULATED_BY, FORMAT];

pub(super) struct Book {
    /// The sheets that have cells.
    pub tabs: Vec<Tab>,
    pub storage: Storage,
    pub styles: Styles,
    pub shared: Strings,
    /// It names the program that worked out its formulas, as it does not if a script wrote it.
    pub is_calculated: bool,
}

pub(super) struct Tab {
    pub name: String,
    pub is_hidden: bool,
    /// Where its records are in the stream.
    pub start: usize,
}

impl Book {
    pub fn read(stream: &[u8]) -> Result<Self, DeckError> {
        let mut records = Records::new(stream, 0)?;
        let mut book = Self {
            tabs: Vec::new(),
            storage: if records.is_biff5 { Storage::of_code_page(1252)? } else { Storage::Unicode },
            styles: Styles::default(),
            shared: Strings::default(),
            is_calculated: false,
        };
        while let Some(mut record) = records.next_of(&KINDS)? {
            match record.kind {
                PASSWORD => return Err(DeckError::Encrypted),
                CODE_PAGE if records.is_biff5 => {
                    book.storage = Storage::of_code_page(record.u16()?)?
                }
                DATE_SYSTEM => book.styles.dates = date_system(record.u16()?),
                CALCULATED_BY => book.is_calculated = true,
                FONT => book.add_font(record)?,
                FORMAT => book.add_format(record)?,
                STYLE => book.styles.add_style(font_place(record.u16()?), record.u16()?.into())?,
                SHEET => book.add_tab(record)?,
                STRINGS => book.add_strings(record)?,
                _ => {}
            }
        }
        Ok(book)
    }

    fn add_font(&mut self, mut record: Record<'_>) -> Result<(), DeckError> {
        let [_, _, flags, _, _, _, _, _, height, ..] = record.bytes::<14>()?;
        let mut font = Font::default();
        font.style.is_struck = flags & 8 != 0;
        font.style.height = match height {
            1 => Height::Raised,
            2 => Height::Lowered,
            _ => Height::Level,
        };
        font.set_name(&self.storage.name(&mut record).unwrap_or_default());
        self.styles.add_font(font)
    }

    fn add_format(&mut self, mut record: Record<'_>) -> Result<(), DeckError> {
        let id = record.u16()?;
        let code = match self.storage {
            Storage::Unicode => self.storage.text(&mut record)?.plain(),
            Storage::CodePage(_) => self.storage.name(&mut record)?,
        };
        self.styles.add_format(id.into(), &code)
    }

    fn add_tab(&mut self, mut record: Record<'_>) -> Result<(), DeckError> {
        let start = record.u32()? as usize;
        let [state, kind] = record.bytes()?;
        let name = self.storage.name(&mut record)?;
        // The other kinds are charts and macros.
        if kind == 0 {
            self.tabs.push(Tab { name, is_hidden: state & 3 != 0, start });
        }
        if self.tabs.len() > MOST_SHEETS { Err(DeckError::TooMuchContent) } else { Ok(()) }
    }

    fn add_strings(&mut self, mut record: Record<'_>) -> Result<(), DeckError> {
        // The counts, which not every program gets right.
        record.skip(8)?;
        while !record.is_empty() {
            self.shared.start()?;
            self.storage.text(&mut record)?.write(&mut self.shared, &self.styles)?;
        }
        Ok(())
    }
}

fn date_system(number: u16) -> DateSystem {
    if number == 1 { DateSystem::From1904 } else { DateSystem::From1900 }
}
