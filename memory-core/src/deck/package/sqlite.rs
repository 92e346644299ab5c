//! The tables of an SQLite file, row by row. See <https://www.sqlite.org/fileformat2.html>.
//!
//! A walk reads no page twice, and no more from a page than fits on it. So neither circles nor
//! shared cells can make it longer than the file.

use std::borrow::Cow;
use std::prelude::rust_2024::*;

use super::record::{Bytes, Record};
use crate::deck::DeckError::{self, Damaged, TooMuchContent};

/// The file's own header, which takes up the start of the first page.
const HEADER: usize = 100;
/// SQLite itself goes no deeper.
const DEEPEST: usize = 20;
const LONGEST_RECORD: usize = 16 << 20;
const SCHEMA_PAGE: usize = 1;

pub(super) struct Database<'a> {
    bytes: &'a [u8],
    page_size: usize,
    /// Of a page, without what is reserved at its end.
    usable: usize,
}

/// The root page of a table.
#[derive(Clone, Copy)]
pub(super) struct Root(usize);

struct Walk<'a> {
    database: &'a Database<'a>,
    /// By the number of each page.
    is_read: Vec<bool>,
    /// The latest row id, of a row or of the key that bounds a page of rows.
    latest_id: Option<i64>,
    visit: &'a mut dyn FnMut(Record<'_>) -> Result<(), DeckError>,
}

#[derive(Clone, Copy)]
struct Page<'a> {
    bytes: &'a [u8],
    /// Otherwise its table is `WITHOUT ROWID`, and has rows on its inner pages too.
    has_ids: bool,
    /// A leaf has no children.
    last_child: Option<usize>,
    /// Where each cell starts, in two bytes.
    pointers: &'a [u8],
}

#[derive(Default)]
struct Cell<'a> {
    child: Option<usize>,
    id: Option<i64>,
    payload: Option<Payload<'a>>,
    /// The bytes that it takes on its page.
    size: usize,
}

struct Payload<'a> {
    length: usize,
    /// What of it is on the cell's own page.
    start: &'a [u8],
    /// The page that holds more of it, or 0.
    overflow: usize,
}

impl<'a> Database<'a> {
    pub fn open(bytes: &'a [u8]) -> Option<Self> {
        let mut header = Bytes(bytes.strip_prefix(b"SQLite format 3\0")?);
        let page_size = match header.number(2)? {
            1 => 1 << 16,
            size => size,
        };
        let _versions = header.take(2)?;
        let usable = page_size.checked_sub(header.number(1)?)?;
        (page_size.is_power_of_two() && usable >= 480).then_some(Self { bytes, page_size, usable })
    }

    pub fn table(&self, name: &str) -> Result<Option<Root>, DeckError> {
        let mut root = None;
        self.each_row(Root(SCHEMA_PAGE), |row| {
            let [kind, own_name] = [row.text(0)?, row.text(1)?];
            if kind == "table" && own_name.eq_ignore_ascii_case(name) {
                root = Some(Root(row.integer(3)?.try_into().map_err(|_| Damaged)?));
            }
            Ok(())
        })?;
        Ok(root)
    }

    /// Visits the rows in the order of their primary key.
    pub fn each_row(
        &self,
        Root(root): Root,
        mut visit: impl FnMut(Record<'_>) -> Result<(), DeckError>,
    ) -> Result<(), DeckError> {
        let is_read = vec![false; self.bytes.len() / self.page_size + 1];
        Walk { database: self, is_read, latest_id: None, visit: &mut visit }.descend(root, None, 0)
    }
}

impl<'a> Walk<'a> {
    fn descend(
        &mut self,
        number: usize,
        parent: Option<Page<'_>>,
        depth: usize,
    ) -> Result<(), DeckError> {
        let page = self.claim(number).and_then(|bytes| Page::new(bytes, number)).ok_or(Damaged)?;
        // Only a root can be empty.
        let fits = |parent: Page<'_>| parent.has_ids == page.has_ids && !page.pointers.is_empty();
        if depth > DEEPEST || !parent.is_none_or(fits) {
            return Err(Damaged);
        }

        let mut room = page.bytes.len();
        for pointer in page.pointers.chunks_exact(2) {
            let cell = page.cell(pointer).ok_or(Damaged)?;
            room = room.checked_sub(cell.size).ok_or(Damaged)?;
            if let Some(child) = cell.child {
                self.descend(child, Some(page), depth + 1)?;
            }
            self.take(cell)?;
        }
        page.last_child.map_or(Ok(()), |child| self.descend(child, Some(page), depth + 1))
    }

    fn take(&mut self, cell: Cell<'a>) -> Result<(), DeckError> {
        // A key may repeat the id of the row before it.
        let is_repeat = cell.id.is_some() && cell.id == self.latest_id && cell.payload.is_some();
        if cell.id < self.latest_id || is_repeat {
            return Err(Damaged);
        }
        self.latest_id = cell.id;

        let Some(payload) = cell.payload else { return Ok(()) };
        if payload.length > LONGEST_RECORD && payload.length <= self.database.bytes.len() {
            return Err(TooMuchContent);
        }
        let bytes = self.whole(payload).ok_or(Damaged)?;
        (self.visit)(Record::new(&bytes).ok_or(Damaged)?)
    }

    fn whole(&mut self, payload: Payload<'a>) -> Option<Cow<'a, [u8]>> {
        if payload.length > LONGEST_RECORD {
            return None;
        }
        let mut bytes = Cow::Borrowed(payload.start);
        let mut next = payload.overflow;
        while bytes.len() < payload.length {
            let mut page = Bytes(self.claim(next)?);
            next = page.number(4)?;
            let more = page.take(page.0.len().min(payload.length - bytes.len()))?;
            bytes.to_mut().extend_from_slice(more);
        }
        (next == 0).then_some(bytes)
    }

    /// The usable bytes of a page that has not been read yet. Pages count from 1.
    fn claim(&mut self, number: usize) -> Option<&'a [u8]> {
        if std::mem::replace(self.is_read.get_mut(number)?, true) {
            return None;
        }
        let Database { bytes, page_size, usable } = *self.database;
        bytes.chunks_exact(page_size).nth(number.checked_sub(1)?)?.get(..usable)
    }
}

impl<'a> Page<'a> {
    fn new(bytes: &'a [u8], number: usize) -> Option<Self> {
        let mut header = Bytes(bytes.get(if number == SCHEMA_PAGE { HEADER } else { 0 }..)?);
        let (has_ids, is_leaf) = match header.number(1)? {
            2 => (false, false),
            5 => (true, false),
            10 => (false, true),
            13 => (true, true),
            _ => return None,
        };
        let _first_gap = header.take(2)?;
        let cell_count = header.number(2)?;
        let _free_space = header.take(3)?;
        let last_child = if is_leaf { None } else { Some(header.number(4)?) };
        Some(Self { bytes, has_ids, last_child, pointers: header.take(2 * cell_count)? })
    }

    fn cell(self, pointer: &[u8]) -> Option<Cell<'a>> {
        let start = self.bytes.get(Bytes(pointer).number(2)?..)?;
        let mut rest = Bytes(start);
        let mut cell = Cell::default();

        if self.last_child.is_some() {
            cell.child = Some(rest.number(4)?);
        }
        let is_only_a_key = self.has_ids && cell.child.is_some();
        let length = if is_only_a_key { None } else { Some(rest.varint()?.try_into().ok()?) };
        if self.has_ids {
            cell.id = Some(rest.varint()? as i64);
        }
        if let Some(length) = length {
            let start = rest.take(self.kept_of(length))?;
            let overflow = if start.len() < length { rest.number(4)? } else { 0 };
            cell.payload = Some(Payload { length, start, overflow });
        }

        cell.size = start.len() - rest.0.len();
        Some(cell)
    }

    /// How much of a payload stays on this page, by the format's own formula.
    fn kept_of(self, length: usize) -> usize {
        let usable = self.bytes.len();
        let most = if self.has_ids { usable - 35 } else { (usable - 12) * 64 / 255 - 23 };
        let least = (usable - 12) * 32 / 255 - 23;
        if length <= most {
            return length;
        }
        let to_fill_the_last_page = least + (length - least) % (usable - 4);
        if to_fill_the_last_page <= most { to_fill_the_last_page } else { least }
    }
}
