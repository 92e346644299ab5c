//! Numbers and dates as a person typed them.

use std::prelude::rust_2024::*;

/// Spreadsheets show 15 digits, so that 0.1 + 0.2 is 0.3.
pub(super) fn number(value: f64) -> String {
    let rounded: f64 = format!("{value:.14e}").parse().unwrap_or(value);
    let is_usual = rounded == 0.0 || (1e-9..1e21).contains(&rounded.abs());
    if is_usual { rounded.to_string() } else { format!("{rounded:E}") }
}

pub(super) fn time(seconds: u64) -> String {
    match (seconds / 3600, seconds / 60 % 60, seconds % 60) {
        (hours, minutes, 0) => format!("{hours}:{minutes:02}"),
        (hours, minutes, seconds) => format!("{hours}:{minutes:02}:{seconds:02}"),
    }
}
