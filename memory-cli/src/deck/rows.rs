//! From text to rows of cells.
//!
//! The `csv` crate reads them, but it never complains: it would let one stray quote swallow the rest
//! of a file, and drop the quotes from `"Stop" she said`. So the quoting is checked and mended first.

use csv::{ReaderBuilder, StringRecord};

use super::Separator;

/// Stands for the separator, which may be any character or none. UTF-8 never holds this byte.
const DELIMITER: u8 = 0xff;

/// A whole file as strict CSV. It is read row by row, since rows take far more memory than text.
pub struct Rows(Vec<u8>);

pub struct Row {
    /// Where it starts, from 1.
    pub line: usize,
    pub cells: StringRecord,
}

impl Rows {
    pub fn new(text: &str, Separator(separator): Separator) -> Result<Self, String> {
        let is_end = |c: char| c == '\n' || Some(c) == separator;
        let is_blank = |c: char| c.is_whitespace() && !is_end(c);
        let mut strict = Vec::with_capacity(text.len());
        let mut rest = text;
        while !rest.is_empty() {
            rest = rest.trim_start_matches(is_blank);
            let unclosed = || {
                let line = text[..text.len() - rest.len()].matches('\n').count() + 1;
                format!(
                    "line {line}: a quote opens a cell and never closes: add the closing quote, or remove it"
                )
            };
            let quoted =
                if rest.starts_with('"') { quoted_length(rest).ok_or_else(unclosed)? } else { 0 };
            let end = rest[quoted..].find(is_end).map_or(rest.len(), |end| quoted + end);
            if quoted == 0 || rest[quoted..end].trim().is_empty() {
                strict.extend(rest[..end].trim_end().bytes());
            } else if rest[..quoted].contains('\n') {
                // What seemed to close it opens a cell on a later line.
                return Err(unclosed());
            } else {
                strict.extend(format!("\"{}\"", rest[..end].replace('"', "\"\"")).bytes());
            }
            let mut after = rest[end..].chars();
            strict.extend(after.next().map(|end| if end == '\n' { b'\n' } else { DELIMITER }));
            rest = after.as_str();
        }
        Ok(Self(strict))
    }

    pub fn iter(&self) -> impl Iterator<Item = Row> {
        let reader = ReaderBuilder::new()
            .delimiter(DELIMITER)
            .has_headers(false)
            .flexible(true)
            .from_reader(&self.0[..]);
        // Reading UTF-8 cells from memory cannot fail.
        reader.into_records().flatten().map(|cells| {
            // A position is that of the empty lines before the row.
            let (byte, line) =
                cells.position().map_or((0, 1), |at| (at.byte() as usize, at.line() as usize));
            let empty_lines = self.0.iter().skip(byte).take_while(|&&byte| byte == b'\n').count();
            Row { line: line + empty_lines, cells }
        })
    }
}

/// The length of the quoted text that `text` starts with, in which `""` stands for a quote.
pub fn quoted_length(text: &str) -> Option<usize> {
    let mut length = 1;
    loop {
        length += text[length..].find('"')? + 1;
        if !text[length..].starts_with('"') {
            return Some(length);
        }
        length += 1;
    }
}
