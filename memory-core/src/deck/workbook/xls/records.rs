//! Records, each a kind, a length and so many bytes.
//!
//! Nothing has a checksum. But a sector that a disk has lost comes back as zeros, and wherever
//! those fall, they cover the start of a record or make a long run inside one.

use std::prelude::rust_2024::*;

use crate::deck::DeckError;

const END: u16 = 0x0a;
const CONTINUE: u16 = 0x3c;
const BEGIN: u16 = 0x809;

/// A sector has 512 bytes, of which a few may be in the heads of records.
const LOST_ZEROS: usize = 500;

/// The records of the workbook as a whole, or of one sheet.
pub(super) struct Records<'a> {
    stream: &'a [u8],
    position: usize,
    /// A sheet holds its charts, each with a beginning and an end of its own.
    depth: usize,
    pub is_biff5: bool,
}

/// One record, with those that continue it. Its fields are taken from the front.
pub(super) struct Record<'a> {
    pub kind: u16,
    piece: &'a [u8],
    /// The records that continue it, with their heads.
    later: &'a [u8],
}

/// The kind and the bytes of the first record, and what follows it.
fn split_record(bytes: &[u8]) -> Result<(u16, &[u8], &[u8]), DeckError> {
    let (&[a, b, c, d], rest) = bytes.split_first_chunk().ok_or(DeckError::Damaged)?;
    let length = usize::from(u16::from_le_bytes([c, d]));
    let (piece, rest) = rest.split_at_checked(length).ok_or(DeckError::Damaged)?;
    Ok((u16::from_le_bytes([a, b]), piece, rest))
}

impl<'a> Records<'a> {
    pub fn new(stream: &'a [u8], start: usize) -> Result<Self, DeckError> {
        let mut records = Self { stream, position: start, depth: 1, is_biff5: false };
        let mut first = records.take()?;
        if first.kind != BEGIN {
            return Err(DeckError::Damaged);
        }
        records.is_biff5 = first.u16()? == 0x500;
        Ok(records)
    }

    pub fn position(&self) -> usize {
        self.position
    }

    /// The next that is of one of these kinds.
    pub fn next_of(&mut self, kinds: &[u16]) -> Result<Option<Record<'a>>, DeckError> {
        while self.depth > 0 {
            let record = self.take()?;
            match record.kind {
                BEGIN => self.depth += 1,
                END => self.depth -= 1,
                kind if self.depth > 1 || !kinds.contains(&kind) => {}
                _ if record.has_lost_sector() => return Err(DeckError::Damaged),
                _ => return Ok(Some(record)),
            }
        }
        Ok(None)
    }

    fn take(&mut self) -> Result<Record<'a>, DeckError> {
        let up_to_head = self.stream.get(..=self.position).ok_or(DeckError::Damaged)?;
        let zeros = up_to_head.iter().rev().take(LOST_ZEROS).take_while(|&&byte| byte == 0).count();
        let (kind, piece, after) = split_record(self.stream.get(self.position..).unwrap_or(&[]))?;
        if kind == 0 || zeros == LOST_ZEROS {
            return Err(DeckError::Damaged);
        }

        let mut rest = after;
        while kind != END && rest.starts_with(&CONTINUE.to_le_bytes()) {
            (_, _, rest) = split_record(rest)?;
        }
        self.position = self.stream.len() - rest.len();
        Ok(Record { kind, piece, later: after.get(..after.len() - rest.len()).unwrap_or(&[]) })
    }
}

impl<'a> Record<'a> {
    fn has_lost_sector(&self) -> bool {
        let has_run = |bytes: &[u8]| bytes.split(|&b| b != 0).any(|run| run.len() >= LOST_ZEROS);
        has_run(self.piece) || has_run(self.later)
    }

    pub fn is_empty(&self) -> bool {
        self.piece.is_empty() && self.later.is_empty()
    }

    /// The bytes that are left before it is continued.
    pub fn left_in_piece(&self) -> usize {
        self.piece.len()
    }

    /// Up to `most` bytes, all from one piece. It is damage if none are left.
    fn take_up_to(&mut self, most: usize) -> Result<&'a [u8], DeckError> {
        while self.piece.is_empty() {
            (_, self.piece, self.later) = split_record(self.later)?;
        }
        let (taken, rest) = self.piece.split_at(most.min(self.piece.len()));
        self.piece = rest;
        Ok(taken)
    }

    pub fn skip(&mut self, mut count: usize) -> Result<(), DeckError> {
        while count > 0 {
            count -= self.take_up_to(count)?.len();
        }
        Ok(())
    }

    pub fn bytes<const COUNT: usize>(&mut self) -> Result<[u8; COUNT], DeckError> {
        let mut bytes = [0; COUNT];
        for byte in &mut bytes {
            *byte = self.u8()?;
        }
        Ok(bytes)
    }

    pub fn u8(&mut self) -> Result<u8, DeckError> {
        self.take_up_to(1)?.first().copied().ok_or(DeckError::Damaged)
    }

    pub fn u16(&mut self) -> Result<u16, DeckError> {
        self.bytes().map(u16::from_le_bytes)
    }

    pub fn u32(&mut self) -> Result<u32, DeckError> {
        self.bytes().map(u32::from_le_bytes)
    }
}
