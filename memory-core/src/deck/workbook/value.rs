//! Numbers and dates as a person typed them.

use std::prelude::rust_2024::*;

use calamine::Data;

pub(super) fn to_text(value: Data, is_percentage: bool) -> String {
    match value {
        Data::String(text) | Data::DateTimeIso(text) | Data::DurationIso(text) => text,
        Data::Int(whole) => to_text(Data::Float(whole as f64), is_percentage),
        Data::Float(value) if is_percentage => number(100.0 * value) + "%",
        Data::Float(value) => number(value),
        Data::Bool(value) => value.to_string().to_uppercase(),
        Data::DateTime(moment) => {
            let days = moment.as_f64();
            // Excel's dates end with the year 9999.
            if !(0.0..2_958_466.0).contains(&days) {
                return number(days);
            } else if moment.is_duration() || days < 1.0 {
                return time((days * 86_400.0).round() as u64);
            }
            let (year, month, day, ..) = moment.to_ymd_hms_milli();
            match (days.fract() * 86_400.0).round() as u64 {
                0 => format!("{year}-{month:02}-{day:02}"),
                seconds => format!("{year}-{month:02}-{day:02} {}", time(seconds)),
            }
        }
        Data::Error(_) | Data::Empty => String::new(),
    }
}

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
