//! One row of an SQLite table, and the numbers that the file is made of.

use crate::deck::DeckError;

/// No table of Anki's has nearly so many columns that their types would take more bytes.
const LONGEST_HEADER: usize = 255;

/// What of a page or a record has not been read yet.
pub(super) struct Bytes<'a>(pub &'a [u8]);

pub(super) struct Record<'a> {
    /// The type of each column.
    kinds: &'a [u8],
    values: &'a [u8],
}

impl<'a> Bytes<'a> {
    pub fn take(&mut self, length: usize) -> Option<&'a [u8]> {
        let (taken, rest) = self.0.split_at_checked(length)?;
        self.0 = rest;
        Some(taken)
    }

    /// A number of up to four bytes, the highest first.
    pub fn number(&mut self, length: usize) -> Option<usize> {
        Some(self.take(length)?.iter().fold(0, |number, &byte| number << 8 | usize::from(byte)))
    }

    pub fn varint(&mut self) -> Option<u64> {
        let mut value = 0;
        for _ in 0..8 {
            let byte = self.number(1)? as u64;
            value = value << 7 | (byte & 0x7f);
            if byte < 0x80 {
                return Some(value);
            }
        }
        Some(value << 8 | self.number(1)? as u64)
    }
}

impl<'a> Record<'a> {
    /// `None` unless the columns fill the payload exactly.
    pub fn new(payload: &'a [u8]) -> Option<Self> {
        let header_length = Bytes(payload).varint()?.try_into().ok()?;
        let (header, values) = payload.split_at_checked(header_length)?;
        let mut kinds = Bytes(header);
        kinds.varint().filter(|_| header_length <= LONGEST_HEADER)?;
        let record = Self { kinds: kinds.0, values };

        let mut values = Bytes(values);
        while !kinds.0.is_empty() {
            values.take(length_of(kinds.varint()?)?)?;
        }
        values.0.is_empty().then_some(record)
    }

    pub fn integer(&self, column: usize) -> Result<i64, DeckError> {
        match self.value(column) {
            Some((1..=6, [first, rest @ ..])) => {
                let first = i64::from(*first as i8);
                Ok(rest.iter().fold(first, |number, &byte| number << 8 | i64::from(byte)))
            }
            Some((8, _)) => Ok(0),
            Some((9, _)) => Ok(1),
            _ => Err(DeckError::Damaged),
        }
    }

    pub fn text(&self, column: usize) -> Result<&'a str, DeckError> {
        intact_text(self.blob(column)?).ok_or(DeckError::Damaged)
    }

    /// The bytes of a blob or a text.
    pub fn blob(&self, column: usize) -> Result<&'a [u8], DeckError> {
        match self.value(column) {
            Some((12.., bytes)) => Ok(bytes),
            _ => Err(DeckError::Damaged),
        }
    }

    fn value(&self, column: usize) -> Option<(u64, &'a [u8])> {
        let mut kinds = Bytes(self.kinds);
        let mut values = Bytes(self.values);
        for _ in 0..column {
            values.take(length_of(kinds.varint()?)?)?;
        }
        let kind = kinds.varint()?;
        Some((kind, values.take(length_of(kind)?)?))
    }
}

/// Anki stores no run of NULs, which is thus the one trace of a zeroed page at the end of a long text.
pub(super) fn intact_text(bytes: &[u8]) -> Option<&str> {
    std::str::from_utf8(bytes).ok().filter(|text| !text.contains("\0\0"))
}

fn length_of(kind: u64) -> Option<usize> {
    match kind {
        0 | 8 | 9 => Some(0),
        1..=4 => Some(kind as usize),
        5 => Some(6),
        6 | 7 => Some(8),
        10 | 11 => None,
        12.. => ((kind - 12) / 2).try_into().ok(),
    }
}
