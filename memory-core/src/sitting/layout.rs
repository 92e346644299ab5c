use std::fmt;
use std::prelude::rust_2024::*;
use std::str::FromStr;

use super::SittingError;
use crate::text::excerpt;
use crate::{AnyBoard, DynBoard, Size};

/// A board as text: its labels, with a `/` or a line break between rows.
///
/// ```
/// let layout: memory_core::sitting::Layout = "1, 2 / 2, 1".parse()?;
/// assert_eq!(layout.to_string(), "1 2 / 2 1");
/// # Ok::<(), memory_core::sitting::SittingError>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Layout(pub(super) Box<DynBoard>);

impl FromStr for Layout {
    type Err = SittingError;

    fn from_str(text: &str) -> Result<Self, SittingError> {
        let label = |word: &str| {
            let why = || {
                format!(
                    "{} is not a label: use numbers from 1 up, as in \"1 2 / 2 1\"",
                    excerpt(word)
                )
            };
            word.parse().map_err(|_| SittingError::NotUnderstood(why()))
        };
        let row = |row: &str| row.replace(',', " ").split_whitespace().map(label).collect();
        let rows: Vec<Vec<u8>> =
            text.trim().split(['/', '\n']).map(row).collect::<Result<_, _>>()?;
        let cols = rows.first().map_or(0, Vec::len);
        if let Some(odd) = rows.iter().position(|row| row.len() != cols) {
            let (number, found) = (odd + 1, rows[odd].len());
            let cards = if found == 1 { "card" } else { "cards" };
            return Err(SittingError::NotUnderstood(format!(
                "row {number} has {found} {cards}, but row 1 has {cols}: make all rows the same length"
            )));
        }
        Ok(Self(Box::new(DynBoard::from_labels(Size::new(rows.len(), cols)?, &rows.concat())?)))
    }
}

impl fmt::Display for Layout {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.cards().iter().enumerate().try_for_each(|(index, card)| match index {
            0 => write!(f, "{card}"),
            _ if index % self.0.size().cols() == 0 => write!(f, " / {card}"),
            _ => write!(f, " {card}"),
        })
    }
}
