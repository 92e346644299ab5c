//! The lines of a history, in UTF-8 or as an editor or a Windows shell has saved them again.
//!
//! Files may have been joined, so each line tells its own encoding by how it starts.

use std::collections::VecDeque;
use std::io::{self, BufRead, Read};
use std::prelude::rust_2024::*;

/// In UTF-8, with its line end.
pub(super) const LONGEST_LINE: usize = 4 << 20;
/// How a line is known to start where the one before it has no proper end.
const OPENING: &[u8] = br#"{"version":"#;
/// Enough for that in UTF-16, after half a line end and a byte order mark.
const LOOK_AHEAD: usize = 2 * OPENING.len() + 3;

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

    fn opens_a_line(self, bytes: &[u8]) -> bool {
        without_mark(&self.decode(bytes)).starts_with(OPENING)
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
    /// Taken from the source, and not yet read.
    ahead: VecDeque<u8>,
    encoding: Encoding,
    /// The latest line as it was read. Of one that is too long, only its end.
    raw: Vec<u8>,
}

impl<R: BufRead> Lines<R> {
    pub fn new(source: R) -> Self {
        Self { source, ahead: VecDeque::new(), encoding: Encoding::default(), raw: Vec::new() }
    }

    /// `None` at the end.
    pub fn read(&mut self) -> io::Result<Option<Line>> {
        let ahead = self.look_ahead()?;
        if ahead.is_empty() {
            return Ok(None);
        }
        self.encoding = Encoding::of(&ahead).unwrap_or(self.encoding);
        self.raw.clear();

        let mut start = None;
        while self.read_to_a_line_feed()? > 0 && !self.end_line()? {
            if self.raw.len() > 2 * LONGEST_LINE {
                let dropped: Vec<u8> = self.raw.drain(..2 * LONGEST_LINE).collect();
                start.get_or_insert(dropped);
            }
        }
        let text = self.encoding.decode(start.as_ref().unwrap_or(&self.raw));
        let text = without_mark(&text).trim_ascii();
        let is_too_long = start.is_some() || text.len() >= LONGEST_LINE;
        Ok(Some(Line { text: text.to_vec(), is_too_long }))
    }

    fn look_ahead(&mut self) -> io::Result<Vec<u8>> {
        let lacking = LOOK_AHEAD - self.ahead.len();
        let mut more = Vec::new();
        self.source.by_ref().take(lacking as u64).read_to_end(&mut more)?;
        self.ahead.extend(more);
        Ok(self.ahead.iter().copied().collect())
    }

    fn read_to_a_line_feed(&mut self) -> io::Result<usize> {
        let unread = self.ahead.by_ref().chain(&mut self.source);
        unread.take(LONGEST_LINE as u64).read_until(b'\n', &mut self.raw)
    }

    /// Returns whether the line ends here, and if so reads the rest of its line end.
    ///
    /// In UTF-16, the byte of a line feed is also half of many a letter. So it counts only as part of
    /// a whole line end, or, since damage may have put the halves out of step, before another line.
    fn end_line(&mut self) -> io::Result<bool> {
        if !self.raw.ends_with(b"\n") {
            return Ok(false);
        }
        let ahead = self.look_ahead()?;
        let opens_a_line =
            |bytes: &[u8]| Encoding::of(bytes).is_some_and(|of| of.opens_a_line(bytes));

        // Out of step, little-endian looks like big-endian. It is by far the more common.
        let is_before_its_zero = match (self.encoding, &ahead[..]) {
            (Encoding::Utf16Le, [0, after @ ..]) => {
                self.encoding.lacking(&self.raw) == 1 || opens_a_line(after)
            }
            (Encoding::Utf8, [0, after @ ..]) => self.raw.ends_with(b"\0\n") && opens_a_line(after),
            _ => false,
        };
        if is_before_its_zero {
            self.raw.extend(self.ahead.pop_front());
            return Ok(true);
        }
        Ok(self.encoding.is_ended(&self.raw) || opens_a_line(&ahead))
    }
}

/// The bytes that add `line` to a `file`, in the encoding of the last line whose text `is_ours`. A
/// line that is torn is ended first.
pub(super) fn continuation(file: &[u8], line: &[u8], is_ours: fn(&[u8]) -> bool) -> Vec<u8> {
    let mut lines = Lines::new(file);
    let mut of_ours = None;
    while let Ok(Some(read)) = lines.read() {
        if is_ours(&read.text) {
            of_ours = Some(lines.encoding);
        }
    }
    let encoding = of_ours.unwrap_or(lines.encoding);
    let last = lines.raw;
    let is_empty = encoding.lacking(&last) == 0 && without_mark(&encoding.decode(&last)).is_empty();
    if encoding == lines.encoding && (is_empty || encoding.is_ended(&last)) {
        return encoding.encode(line);
    }

    let mut bytes = Vec::new();
    if encoding == lines.encoding {
        bytes.resize(encoding.lacking(&last), b' ');
        bytes.extend(encoding.line_end());
    } else if !last.ends_with(b"\n") {
        bytes.push(b'\n');
    }
    // After damage, only a mark leaves no doubt about the order of bytes.
    if encoding != Encoding::Utf8 {
        bytes.extend(encoding.encode("\u{feff}".as_bytes()));
    }
    bytes.extend(encoding.encode(line));
    bytes
}

/// An editor may have added a byte order mark.
pub(super) fn without_mark(bytes: &[u8]) -> &[u8] {
    bytes.strip_prefix(b"\xef\xbb\xbf").unwrap_or(bytes)
}
