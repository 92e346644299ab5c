//! The lines of a history, in UTF-8 or as an editor or a Windows shell has saved them again.
//!
//! Files may have been joined, so each line tells its own encoding by how it starts.

use std::io::{self, BufRead, Read};
use std::prelude::rust_2024::*;

/// In UTF-8, with its line end.
pub(super) const LONGEST_LINE: usize = 4 << 20;

#[derive(Clone, Copy, Default, PartialEq)]
enum Encoding {
    #[default]
    Utf8,
    Utf16Le,
    Utf16Be,
}

impl Encoding {
    /// By a byte order mark, or by the brace and the quote that open a line. Less would not do: a
    /// power cut can leave zeros in any line.
    fn of(line: &[u8]) -> Option<Self> {
        match line {
            [0xff, 0xfe, ..] | [b'{', 0, b'"', 0, ..] => Some(Self::Utf16Le),
            [0xfe, 0xff, ..] | [0, b'{', 0, b'"', ..] => Some(Self::Utf16Be),
            [0xef, 0xbb, ..] | [b'{', b'"', ..] => Some(Self::Utf8),
            _ => None,
        }
    }

    fn line_end(self) -> &'static [u8] {
        match self {
            Self::Utf8 => b"\n",
            Self::Utf16Le => b"\n\0",
            Self::Utf16Be => b"\0\n",
        }
    }

    /// The bytes that a line lacks to end with a whole code unit.
    fn lacking(self, line: &[u8]) -> usize {
        line.len() % self.line_end().len()
    }

    fn is_ended(self, line: &[u8]) -> bool {
        self.lacking(line) == 0 && line.ends_with(self.line_end())
    }

    fn encode(self, text: &[u8]) -> Vec<u8> {
        let bytes = match self {
            Self::Utf8 => return text.to_vec(),
            Self::Utf16Le => u16::to_le_bytes,
            Self::Utf16Be => u16::to_be_bytes,
        };
        String::from_utf8_lossy(text).encode_utf16().flat_map(bytes).collect()
    }

    /// What is not UTF-16 becomes what is not UTF-8, so that the line counts as damaged.
    fn decode(self, line: &[u8]) -> Vec<u8> {
        let unit = match self {
            Self::Utf8 => return line.to_vec(),
            Self::Utf16Le => u16::from_le_bytes,
            Self::Utf16Be => u16::from_be_bytes,
        };
        let mut text = Vec::with_capacity(line.len() / 2);
        for letter in char::decode_utf16(line.chunks_exact(2).map(|two| unit([two[0], two[1]]))) {
            match letter {
                Ok(letter) => text.extend(letter.encode_utf8(&mut [0; 4]).bytes()),
                Err(_) => text.push(0xff),
            }
        }
        text
    }
}

pub(super) struct Line {
    /// In UTF-8, without a byte order mark or blanks around it. Of a line that is too long, its start.
    pub text: Vec<u8>,
    pub is_too_long: bool,
}

/// They are read in bounded memory.
pub(super) struct Lines<R> {
    source: R,
    encoding: Encoding,
    /// The latest line as it was read. Of one that is too long, only its end.
    raw: Vec<u8>,
}

impl<R: BufRead> Lines<R> {
    pub fn new(source: R) -> Self {
        Self { source, encoding: Encoding::default(), raw: Vec::new() }
    }

    /// `None` at the end.
    pub fn read(&mut self) -> io::Result<Option<Line>> {
        if self.source.fill_buf()?.is_empty() {
            return Ok(None);
        }
        self.raw.clear();
        self.read_on()?;
        self.encoding = Encoding::of(&self.raw).unwrap_or(self.encoding);

        let mut start = None;
        while !self.encoding.is_ended(&self.raw) {
            if self.raw.len() > 2 * LONGEST_LINE {
                let dropped: Vec<u8> = self.raw.drain(..2 * LONGEST_LINE).collect();
                start.get_or_insert(dropped);
            }
            if self.read_on()? == 0 {
                break;
            }
        }
        let text = self.encoding.decode(start.as_ref().unwrap_or(&self.raw));
        let text = without_mark(&text).trim_ascii();
        let is_too_long = start.is_some() || text.len() >= LONGEST_LINE;
        Ok(Some(Line { text: text.to_vec(), is_too_long }))
    }

    /// Reads as far as the line may end. In UTF-16, the byte of a line feed is also half of many
    /// a letter.
    fn read_on(&mut self) -> io::Result<usize> {
        let is_in_a_unit = self.encoding.lacking(&self.raw) > 0;
        let most = if is_in_a_unit { 1 } else { LONGEST_LINE as u64 };
        self.source.by_ref().take(most).read_until(b'\n', &mut self.raw)
    }
}

/// The bytes that add `line` to a `file`: in the encoding of its last line, which is ended first if
/// it is torn.
pub(super) fn continuation(file: &[u8], line: &[u8]) -> Vec<u8> {
    let mut lines = Lines::new(file);
    while let Ok(Some(_)) = lines.read() {}
    let Lines { encoding, raw: last, .. } = lines;

    let mut bytes = Vec::new();
    let is_torn = !encoding.is_ended(&last) && !without_mark(&encoding.decode(&last)).is_empty();
    bytes.resize(encoding.lacking(&last), b' ');
    if is_torn || !bytes.is_empty() {
        bytes.extend(encoding.line_end());
    }
    bytes.extend(encoding.encode(line));
    bytes
}

/// An editor may have added a byte order mark.
pub(super) fn without_mark(bytes: &[u8]) -> &[u8] {
    bytes.strip_prefix(b"\xef\xbb\xbf").unwrap_or(bytes)
}
