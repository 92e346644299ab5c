//! Cells between separators, with quotes as in CSV.
//!
//! The parser never complains: it would let a stray quote swallow rows, and drop the quotes from
//! `"Stop" she said`. So a record counts as CSV only if writing its cells gives its text back. Any
//! other line was typed, and its quotes are text.

use std::borrow::Cow;
use std::prelude::rust_2024::*;

use csv_core::{ReadRecordResult, Reader, ReaderBuilder};

/// As many as a spreadsheet has.
const MOST_COLUMNS: usize = 1 << 14;

pub(super) struct Record<'a> {
    /// Where it starts, from 1.
    pub line: usize,
    pub text: &'a str,
    pub cells: Vec<Cow<'a, str>>,
    pub has_stray_quote: bool,
}

pub(super) struct Records<'a> {
    rest: &'a str,
    line: usize,
    separator: char,
    is_anki: bool,
    parser: Reader,
    output: Vec<u8>,
    ends: Vec<usize>,
    /// The bytes that may yet be read in vain, in search of a closing quote. It keeps time linear.
    patience: usize,
}

impl<'a> Records<'a> {
    /// `separator` is ASCII.
    pub fn new(text: &'a str, separator: char, is_anki: bool) -> Self {
        let parser = ReaderBuilder::new().delimiter(separator as u8).build();
        let (output, ends) = (vec![0; 1 << 10], vec![0; MOST_COLUMNS]);
        Self {
            rest: text,
            line: 1,
            separator,
            is_anki,
            parser,
            output,
            ends,
            patience: 4 * text.len(),
        }
    }

    /// The cells of the record that `text` starts with, and its length, if it is CSV.
    fn parse(&mut self, text: &str) -> Option<(Vec<Cow<'a, str>>, usize)> {
        self.parser.reset();
        let (mut read, mut written, mut cells) = (0, 0, 0);
        loop {
            let (input, output) = (&text.as_bytes()[read..], &mut self.output[written..]);
            let (result, more_read, more_written, more_cells) =
                self.parser.read_record(input, output, &mut self.ends[cells..]);
            read += more_read;
            written += more_written;
            cells += more_cells;
            match result {
                ReadRecordResult::InputEmpty => {}
                ReadRecordResult::OutputFull => self.output.resize(2 * self.output.len(), 0),
                ReadRecordResult::OutputEndsFull => break,
                ReadRecordResult::Record | ReadRecordResult::End => break,
            }
        }
        self.patience = self.patience.saturating_sub(read);

        let (mut rest, mut start, mut record) = (text, 0, Vec::with_capacity(cells));
        for &end in &self.ends[..cells] {
            let cell = std::str::from_utf8(&self.output[start..end]).ok()?;
            rest = if record.is_empty() { rest } else { rest.strip_prefix(self.separator)? };
            rest = match rest.strip_prefix('"') {
                Some(quoted) => {
                    quoted.strip_prefix(&cell.replace('"', "\"\""))?.strip_prefix('"')?
                }
                // A quote after a blank was meant to open the cell, too.
                None if cell.trim_start().starts_with('"') => return None,
                None => rest.strip_prefix(cell)?,
            };
            record.push(cell.to_owned().into());
            start = end;
        }
        let length = text.len() - rest.len();
        (rest.is_empty() || rest.starts_with('\n')).then_some((record, length))
    }

    /// Whether the lines of what parses as one record are rows, between two stray quotes.
    fn swallows_rows(&self, record: &str, cells: usize) -> bool {
        let is_cut = |after: &&str| self.separator == '\t' || !after.starts_with(' ');
        let cuts = |line: &str| line.split(self.separator).skip(1).filter(is_cut).count();
        let first = record.lines().next().map_or(0, cuts);
        let below = || record.lines().skip(1).filter(|line| !line.trim().is_empty());
        let alike = below().filter(|line| cuts(line) == first).count();
        !self.is_anki && first > 0 && cells <= first + 1 && 2 * alike > below().count()
    }

    /// A line that is CSV but for blanks around its quotes, as in `"a", "b"`.
    fn parse_spaced(&mut self, line: &str) -> Option<Vec<Cow<'a, str>>> {
        let (mut quotes, mut tight) = (0, String::with_capacity(line.len()));
        for (index, piece) in line.split(self.separator).enumerate() {
            tight.extend((index > 0).then_some(self.separator));
            let piece = if quotes % 2 == 0 { piece.trim_start() } else { piece };
            quotes += piece.matches('"').count();
            tight += if quotes % 2 == 0 { piece.trim_end() } else { piece };
        }
        self.parse(&tight).map(|parsed| parsed.0)
    }
}

impl<'a> Iterator for Records<'a> {
    type Item = Record<'a>;

    fn next(&mut self) -> Option<Record<'a>> {
        let (rest, line) = (Some(self.rest).filter(|rest| !rest.is_empty())?, self.line);
        let mut text = rest.split('\n').next()?;
        let mut cells = None;
        if text.contains('"') && !(self.is_anki && text.starts_with('#')) {
            match self.parse(if self.patience > 0 { rest } else { text }) {
                Some((parsed, length)) if !self.swallows_rows(&rest[..length], parsed.len()) => {
                    cells = Some(parsed);
                    text = &rest[..length];
                }
                _ => cells = self.parse_spaced(text),
            }
        }
        let typed = || text.splitn(MOST_COLUMNS, self.separator);
        let is_stray =
            |cell: &str| cell.trim_start().starts_with('"') && cell.matches('"').count() % 2 == 1;
        let has_stray_quote = cells.is_none() && typed().any(is_stray);
        let cells = cells
            .unwrap_or_else(|| typed().map(|cell| super::cut::unquoted(cell).into()).collect());
        self.rest = rest.get(text.len() + 1..).unwrap_or("");
        self.line += 1 + text.matches('\n').count();
        Some(Record { line, text, cells, has_stray_quote })
    }
}
