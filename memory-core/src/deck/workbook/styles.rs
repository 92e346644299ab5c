//! The fonts and number formats of an Excel workbook, by which a value becomes what its cell shows.

use std::collections::HashMap;
use std::prelude::rust_2024::*;

use super::format::{DateSystem, Format};
use super::strings::{Font, Text};
use crate::deck::styled::{Height, Runs, Shown};
use crate::deck::{DeckError, Flaw};

/// Of fonts, of styles, and of formats. Excel allows about 65,000 styles.
const MOST_OF_EACH: usize = 1 << 18;
/// The bytes in the codes of all formats.
const MOST_CODE: usize = 1 << 20;

/// Cells may share a long text or a long format, so the size of a file does not limit the work.
/// It is counted in bytes of plain text, and the rest by how much longer it takes.
const MOST_WORK: usize = 256 << 20;
const WORK_A_CELL: usize = 96;
const WORK_A_RUN: usize = 8;
const WORK_A_BYTE_OF_CODE: usize = 6;
const WORK_A_MOVED_BYTE: usize = 64;

pub(super) enum Value<'a> {
    Number(f64),
    Text(Text<'a>),
    Boolean(bool),
    /// Such as `#DIV/0!`.
    Error(&'a str),
    /// A formula that has no stored value, without its `=`. It is empty if it is not known.
    Formula(&'a str),
}

#[derive(Default)]
pub(super) struct Styles {
    pub dates: DateSystem,
    fonts: Vec<Font>,
    formats: HashMap<u32, Format>,
    /// The place of the font and the id of the format, for each style that a cell may name.
    styles: Vec<(usize, u32)>,
    code: usize,
    work: usize,
}

impl Styles {
    pub fn add_font(&mut self, font: Font) -> Result<(), DeckError> {
        self.fonts.push(font);
        within(self.fonts.len(), MOST_OF_EACH)
    }

    pub fn add_format(&mut self, id: u32, code: &str) -> Result<(), DeckError> {
        self.code += code.len() + 1;
        self.formats.insert(id, Format::new(code));
        within(self.code, MOST_CODE).and(within(self.formats.len(), MOST_OF_EACH))
    }

    pub fn add_style(&mut self, font: usize, format: u32) -> Result<(), DeckError> {
        self.formats.entry(format).or_insert_with(|| Format::built_in(format));
        self.styles.push((font, format));
        within(self.styles.len(), MOST_OF_EACH)
    }

    pub fn font(&self, place: usize) -> Font {
        self.fonts.get(place).copied().unwrap_or_default()
    }

    pub fn show(&mut self, value: Value<'_>, style: usize) -> Result<Shown, DeckError> {
        // A workbook with no styles has the first all the same.
        let missing = if style == 0 { Format::default() } else { Format::unknown() };
        let (font, format) = match self.styles.get(style) {
            Some((font, id)) => (self.font(*font), self.formats.get(id).unwrap_or(&missing)),
            None => (Font::default(), &missing),
        };
        let flawed = |text, flaw| Shown { text, flaw: Some(flaw) };

        let shown = match value {
            Value::Text(text) => format.text(styled(text, font, &mut self.work)?),
            Value::Number(number) if number.is_finite() => {
                in_font(format.number(number, self.dates), font)
            }
            Value::Number(_) => flawed("#NUM!".into(), Flaw::FormulaError),
            Value::Boolean(truth) => {
                in_font(Shown { text: truth.to_string().to_uppercase(), flaw: None }, font)
            }
            Value::Error(error) => flawed(error.into(), Flaw::FormulaError),
            Value::Formula("") => flawed("=…".into(), Flaw::NoValue),
            Value::Formula(formula) => flawed(format!("={formula}"), Flaw::NoValue),
        };
        let work = WORK_A_CELL + WORK_A_BYTE_OF_CODE * format.length() + shown.text.len();
        spend(&mut self.work, work)?;
        Ok(shown)
    }
}

fn styled(text: Text<'_>, cell_font: Font, work: &mut usize) -> Result<Shown, DeckError> {
    let mut runs = Runs::default();
    for (run, font) in text.runs() {
        let font = font.unwrap_or(cell_font);
        let work_a_byte = if font.style.height == Height::Level { 1 } else { WORK_A_MOVED_BYTE };
        spend(work, run.len().saturating_mul(work_a_byte).saturating_add(WORK_A_RUN))?;

        runs.write(run, font.style);
        if font.is_symbols && !run.trim().is_empty() {
            runs.mark(Flaw::Symbol);
        }
    }
    Ok(runs.finish())
}

/// For a value that is all in one font, and so is not raised beside anything.
fn in_font(shown: Shown, font: Font) -> Shown {
    Shown { flaw: shown.flaw.or(font.style.is_struck.then_some(Flaw::Struck)), ..shown }
}

fn spend(work: &mut usize, more: usize) -> Result<(), DeckError> {
    *work = work.saturating_add(more);
    within(*work, MOST_WORK)
}

fn within(count: usize, most: usize) -> Result<(), DeckError> {
    if count > most { Err(DeckError::TooMuchContent) } else { Ok(()) }
}
