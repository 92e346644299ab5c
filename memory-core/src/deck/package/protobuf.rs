//! As much of Protocol Buffers as templates and the list of media need.

use crate::deck::DeckError;

/// What of a message has not been read yet.
pub(super) struct Message<'a>(pub &'a [u8]);

impl<'a> Message<'a> {
    /// The next text, or message within this one, that has the field number `wanted`.
    pub fn next(&mut self, wanted: u64) -> Result<Option<&'a [u8]>, DeckError> {
        while !self.0.is_empty() {
            if let (number, Some(bytes)) = self.field().ok_or(DeckError::Damaged)? {
                if number == wanted {
                    return Ok(Some(bytes));
                }
            }
        }
        Ok(None)
    }

    /// A field's number, and its bytes unless it is numeric.
    fn field(&mut self) -> Option<(u64, Option<&'a [u8]>)> {
        let key = self.varint()?;
        let bytes = match key & 7 {
            0 => self.varint().map(|_| None)?,
            1 => self.take(8).map(|_| None)?,
            2 => self.varint().and_then(|length| self.take(length)).map(Some)?,
            5 => self.take(4).map(|_| None)?,
            _ => return None,
        };
        let number = key >> 3;
        (number > 0).then_some((number, bytes))
    }

    fn take(&mut self, length: u64) -> Option<&'a [u8]> {
        let (taken, rest) = self.0.split_at_checked(length.try_into().ok()?)?;
        self.0 = rest;
        Some(taken)
    }

    fn varint(&mut self) -> Option<u64> {
        let mut value = 0;
        for shift in (0..64).step_by(7) {
            let byte = *self.take(1)?.first()?;
            value |= u64::from(byte & 0x7f) << shift;
            if byte < 0x80 {
                return Some(value);
            }
        }
        None
    }
}

/// The text in a message's field. An empty one is not written.
pub(super) fn text(message: &[u8], number: u64) -> Result<&str, DeckError> {
    let bytes = Message(message).next(number)?.unwrap_or_default();
    super::record::intact_text(bytes).ok_or(DeckError::Damaged)
}
