//! A limit on the work that a collection makes.
//!
//! A few kilobytes can unpack to millions of tags or of cloze cards, which take far more time and
//! memory than their bytes suggest. So each thing has a measured cost, in bytes of plain text.

use crate::deck::{DeckError, cloze, html};

/// A few seconds, or some 150,000 notes with a dozen tags each.
const ALL: u64 = 96 << 20;

const PAIR: u64 = 200;
const FIELD: u64 = 8;
const TAG: u64 = 24;
const ENTITY: u64 = 64;
/// To choose the faces of a table, each of its first columns is compared with each other.
const COMPARISON: u64 = 3000;
const COLUMNS_COMPARED: u64 = 32;

/// What has been spent.
#[derive(Default)]
pub(super) struct Budget(u64);

impl Budget {
    pub fn pay_for_type(&mut self, field_count: usize) -> Result<(), DeckError> {
        let columns = COLUMNS_COMPARED.min(field_count as u64);
        self.pay(columns * columns * COMPARISON)
    }

    pub fn pay_for_note(&mut self) -> Result<(), DeckError> {
        self.pay(PAIR)
    }

    pub fn pay_for_field(&mut self, field: &str) -> Result<(), DeckError> {
        let cost = |byte| match byte {
            b'<' | b'[' => TAG,
            b'&' => ENTITY,
            // Other letters take longer to normalise and to compare.
            0x80.. => 2,
            _ => 1,
        };
        self.pay(FIELD + field.bytes().map(cost).sum::<u64>())?;

        if cloze::is_in(field) {
            let text = html::to_text(field);
            self.pay(cloze::card_count(&text) as u64 * (PAIR + 2 * text.len() as u64))?;
        }
        Ok(())
    }

    fn pay(&mut self, cost: u64) -> Result<(), DeckError> {
        self.0 += cost;
        if self.0 > ALL { Err(DeckError::TooMuchContent) } else { Ok(()) }
    }
}
