//! Texts in records, and the runs into which fonts part them.

use std::prelude::rust_2024::*;

use encoding_rs::Encoding;

use super::records::Record;
use crate::deck::DeckError;
use crate::deck::workbook::strings::Strings;
use crate::deck::workbook::styles::Styles;

const IS_WIDE: u8 = 1;
const HAS_READING: u8 = 4;
const HAS_RUNS: u8 = 8;

/// How a workbook stores its texts.
#[derive(Clone, Copy)]
pub(super) enum Storage {
    /// In BIFF8.
    Unicode,
    /// In BIFF5.
    CodePage(&'static Encoding),
}

#[derive(Default)]
pub(super) struct RichText {
    /// Of UTF-16.
    units: Vec<u16>,
    /// The unit at which each run starts, and the number of its font.
    runs: Vec<(u16, u16)>,
}

impl Storage {
    pub fn of_code_page(number: u16) -> Result<Self, DeckError> {
        let encoding = match number {
            0x8000 => encoding_rs::MACINTOSH,
            // ASCII, an old number for this code page, and Unicode, which BIFF5 cannot hold.
            367 | 0x8001 | 1200 => encoding_rs::WINDOWS_1252,
            _ => codepage::to_encoding(number).ok_or(DeckError::Damaged)?,
        };
        Ok(Self::CodePage(encoding))
    }

    /// A text whose length takes one byte.
    pub fn name(self, record: &mut Record<'_>) -> Result<String, DeckError> {
        let length = record.u8()?.into();
        Ok(self.characters(record, length)?.plain())
    }

    /// A text whose length takes two.
    pub fn text(self, record: &mut Record<'_>) -> Result<RichText, DeckError> {
        let length = record.u16()?.into();
        self.characters(record, length)
    }

    /// A text that is followed by the count of its runs, and the runs.
    pub fn text_with_runs(self, record: &mut Record<'_>) -> Result<RichText, DeckError> {
        let mut text = self.text(record)?;
        let mut number = || match self {
            Self::Unicode => record.u16(),
            Self::CodePage(_) => record.u8().map(u16::from),
        };
        for _ in 0..number()? {
            text.runs.push((number()?, number()?));
        }
        Ok(text)
    }

    fn characters(self, record: &mut Record<'_>, length: usize) -> Result<RichText, DeckError> {
        let Self::CodePage(encoding) = self else { return unicode(record, length) };
        let bytes = (0..length).map(|_| record.u8()).collect::<Result<Vec<u8>, _>>()?;
        let (text, _) = encoding.decode_without_bom_handling(&bytes);
        Ok(RichText { units: text.encode_utf16().collect(), runs: Vec::new() })
    }
}

fn unicode(record: &mut Record<'_>, length: usize) -> Result<RichText, DeckError> {
    let mut text = RichText::default();
    // Some programs leave out the flags of an empty text.
    if length == 0 && record.is_empty() {
        return Ok(text);
    }
    let mut flags = record.u8()?;
    let runs = if flags & HAS_RUNS == 0 { 0 } else { record.u16()? };
    let reading = if flags & HAS_READING == 0 { 0 } else { record.u32()? };

    for _ in 0..length {
        // A record that continues a text says anew how wide its characters are.
        if record.left_in_piece() == 0 {
            flags = record.u8()?;
        }
        text.units.push(if flags & IS_WIDE == 0 { record.u8()?.into() } else { record.u16()? });
    }
    for _ in 0..runs {
        text.runs.push((record.u16()?, record.u16()?));
    }
    record.skip(reading as usize)?;
    Ok(text)
}

impl RichText {
    pub fn plain(&self) -> String {
        String::from_utf16_lossy(&self.units)
    }

    /// Adds it to the last of the strings.
    pub fn write(&self, strings: &mut Strings, styles: &Styles) -> Result<(), DeckError> {
        let mut start = 0;
        let mut font = None;
        for &(next_start, next_font) in &self.runs {
            let Some(units) = self.units.get(start..next_start.into()) else { continue };
            strings.write(&String::from_utf16_lossy(units), font)?;
            start = next_start.into();
            font = Some(styles.font(font_place(next_font)));
        }
        strings.write(&String::from_utf16_lossy(self.units.get(start..).unwrap_or(&[])), font)
    }
}

/// No font has the number 4.
pub(super) fn font_place(number: u16) -> usize {
    usize::from(number) - usize::from(number > 4)
}
