//! Paragraphs and tables, as a word processor shows them. `.docx`, `.odt` and `.ods` fill them in.

mod fonts;
mod look;
mod paragraph;

use std::prelude::rust_2024::*;

pub(super) use self::fonts::Font;
pub(super) use self::look::{Family, Look, Styles};
pub(super) use self::paragraph::Paragraph;
use super::styled::Shown;
use super::{DeckError, Flaw};

/// Enough for a million cells with a word in each.
const MOST_BYTES: usize = 192 << 20;
/// About what one allocation costs beside its content.
const OVERHEAD: usize = 16;
/// Raised and lowered text and symbols are looked up letter by letter, which is slow.
const MOST_LOOKED_UP: usize = 4 << 20;

pub(super) enum Block {
    Line(Line),
    /// Its rows.
    Table(Vec<Vec<Cell>>),
    /// Another file, whose text shows here and is not read.
    Embedded,
}

/// A paragraph, or a part of one between line breaks. It may be empty.
#[derive(Default)]
pub(super) struct Line {
    pub shown: Shown,
    pub is_heading: bool,
    /// Its program numbers it or gives it a bullet, which is no part of its text.
    pub is_item: bool,
    /// All its text is, but for a typed number or bullet.
    pub is_bold: bool,
    /// So many words make a bold start, after which the line goes on in plain text.
    pub bold_words: Option<u16>,
}

/// A cell that no merged one covers.
pub(super) struct Cell {
    /// Where it starts in the table's grid, which may be finer than the columns that one sees.
    pub start: usize,
    /// The columns of the grid that it takes.
    pub width: usize,
    /// Its row is repeated at the top of each page.
    pub is_in_header: bool,
    pub blocks: Vec<Block>,
}

/// What has been spent on the blocks of one file.
#[derive(Default)]
pub(super) struct Budget {
    bytes: usize,
    looked_up: usize,
}

impl Budget {
    /// Adds a block, a cell or a row to its list.
    pub fn push<T>(&mut self, list: &mut Vec<T>, item: T) -> Result<(), DeckError> {
        // Most cells have one line, and a growing `Vec` would start with room for four.
        if list.is_empty() {
            list.reserve_exact(1);
            self.spend(OVERHEAD)?;
        }
        self.spend(size_of::<T>())?;
        list.push(item);
        Ok(())
    }

    /// For a reader that has dropped its blocks.
    pub fn release(&mut self) {
        self.bytes = 0;
    }

    fn spend(&mut self, bytes: usize) -> Result<(), DeckError> {
        self.bytes = self.bytes.saturating_add(bytes);
        if self.bytes > MOST_BYTES { Err(DeckError::TooMuchContent) } else { Ok(()) }
    }

    /// Text is copied twice more on its way to a face.
    fn spend_on_text(&mut self, text: &str) -> Result<(), DeckError> {
        self.spend(text.len().saturating_mul(3) + OVERHEAD)
    }

    fn look_up(&mut self, text: &str) -> Result<(), DeckError> {
        self.looked_up = self.looked_up.saturating_add(text.len());
        if self.looked_up > MOST_LOOKED_UP { Err(DeckError::TooMuchContent) } else { Ok(()) }
    }
}

impl Line {
    pub fn text(&self) -> &str {
        self.shown.text.trim()
    }

    /// Whether it has no plain text.
    pub fn stands_out(&self) -> bool {
        self.is_bold || self.is_heading || self.text().is_empty()
    }
}

impl Cell {
    /// Without those in its tables.
    pub fn lines(&self) -> impl Iterator<Item = &Line> {
        self.blocks.iter().filter_map(|block| match block {
            Block::Line(line) => Some(line),
            _ => None,
        })
    }

    pub fn filled_lines(&self) -> impl Iterator<Item = &Line> {
        self.lines().filter(|line| !line.text().is_empty())
    }
}

/// The lines in `blocks` that have text.
pub(super) fn count_lines(blocks: &[Block]) -> usize {
    let mut count = 0;
    for_each_line(blocks, &mut |line| count += usize::from(!line.text().is_empty()));
    count
}

/// All the lines in `blocks`, with those in their tables, in the order of reading.
pub(super) fn for_each_line<'a>(blocks: &'a [Block], take: &mut impl FnMut(&'a Line)) {
    for block in blocks {
        match block {
            Block::Line(line) => take(line),
            Block::Table(rows) => {
                for cell in rows.iter().flatten() {
                    for_each_line(&cell.blocks, take);
                }
            }
            Block::Embedded => {}
        }
    }
}

/// All the lines in `blocks` as one, with spaces between them.
pub(super) fn joined(blocks: &[Block]) -> Shown {
    let mut all = Shown::default();
    for_each_line(blocks, &mut |line| {
        if !all.text.is_empty() && !line.text().is_empty() {
            all.text.push(' ');
        }
        all.text += line.text();
        all.flaw = all.flaw.or(line.shown.flaw);
    });
    if blocks.iter().any(|block| matches!(block, Block::Embedded)) {
        all.flaw.get_or_insert(Flaw::Symbol);
    }
    all
}
