//! Splitting input into lines, in bounded memory.

use std::io::{BufRead, Bytes};

/// In bytes, without the line end.
pub const LONGEST_LINE: usize = 1024;

#[derive(Debug, PartialEq)]
pub enum Line {
    Bytes(Vec<u8>),
    TooLong,
}

/// Lines that end in LF, CR LF or CR. A read error counts as the end of input.
pub struct Lines<R> {
    bytes: Bytes<R>,
    after_cr: bool,
    /// Whether the rest of a line that was already refused is still to come.
    is_skipping: bool,
}

impl<R: BufRead> Lines<R> {
    pub fn new(reader: R) -> Self {
        Self { bytes: reader.bytes(), after_cr: false, is_skipping: false }
    }
}

impl<R: BufRead> Iterator for Lines<R> {
    type Item = Line;

    fn next(&mut self) -> Option<Line> {
        let mut line = Vec::new();
        while let Some(Ok(byte)) = self.bytes.next() {
            let after_cr = std::mem::replace(&mut self.after_cr, byte == b'\r');
            match byte {
                b'\n' if after_cr => {}
                b'\n' | b'\r' if self.is_skipping => self.is_skipping = false,
                b'\n' | b'\r' => return Some(Line::Bytes(line)),
                _ if self.is_skipping => {}
                // Refused at once, since the line may never end.
                _ if line.len() == LONGEST_LINE => {
                    self.is_skipping = true;
                    return Some(Line::TooLong);
                }
                _ => line.push(byte),
            }
        }
        (!line.is_empty()).then_some(Line::Bytes(line))
    }
}

#[cfg(test)]
mod tests {
    use std::io::{BufReader, repeat};

    use super::*;

    #[test]
    fn every_kind_of_line_end_counts_once() {
        let lines = ["a", "", "b", "c", "d"].map(|line| Line::Bytes(line.into()));
        assert!(Lines::new(&b"a\r\n\r\nb\rc\nd"[..]).eq(lines));
    }

    #[test]
    fn a_long_line_is_refused_once_and_the_next_is_read() {
        let longest = vec![b'x'; LONGEST_LINE];
        let input =
            [&longest[..], b"\r\n", &longest, b"x\r\n", &longest.repeat(5), b"\nok"].concat();
        let lines = [Line::Bytes(longest), Line::TooLong, Line::TooLong, Line::Bytes("ok".into())];
        assert!(Lines::new(&input[..]).eq(lines));
    }

    #[test]
    fn an_endless_line_is_refused_without_waiting_for_its_end() {
        assert_eq!(Lines::new(BufReader::new(repeat(b'1'))).next(), Some(Line::TooLong));
    }
}
