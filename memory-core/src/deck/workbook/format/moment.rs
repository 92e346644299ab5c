//! Dates and times.

use std::prelude::rust_2024::*;

use super::calendar::{Date, DateSystem};
use super::token::{Halves, Token, Unit};

const MONTHS: [&str; 12] = [
    "January",
    "February",
    "March",
    "April",
    "May",
    "June",
    "July",
    "August",
    "September",
    "October",
    "November",
    "December",
];
const DAYS: [&str; 7] =
    ["Sunday", "Monday", "Tuesday", "Wednesday", "Thursday", "Friday", "Saturday"];

const SECONDS_A_DAY: i64 = 86_400;
/// Of a second.
const MOST_DECIMALS: usize = 3;

struct Moment {
    date: Date,
    weekday: i64,
    /// Since day 0.
    seconds: i64,
    /// The digits that follow the seconds.
    decimals: String,
}

/// An `m` or `mm` is a minute after an hour or before a second, and a month elsewhere.
pub(super) fn find_minutes(tokens: &mut [Token]) {
    let mut parts = tokens.iter_mut().filter(|token| token.unit().is_some()).peekable();
    let mut before = None;
    while let Some(part) = parts.next() {
        let after = parts.peek().and_then(|next| next.unit());
        if let Token::Part(unit @ Unit::Month, ..=2) = part {
            if before == Some(Unit::Hour) || after == Some(Unit::Second) {
                *unit = Unit::Minute;
            }
        }
        before = part.unit();
    }
}

/// Whether the only places for digits are those of `ss.000`.
pub(super) fn digits_are_of_seconds(tokens: &[Token]) -> bool {
    let from_first = tokens.iter().skip_while(|token| token.unit() != Some(Unit::Second));
    let after_point = from_first.skip_while(|token| token.literal() != Some('.')).skip(1);
    let zeros = after_point.take_while(|token| **token == Token::Digit(Some('0'))).count();
    zeros <= MOST_DECIMALS && zeros == super::number::places(tokens)
}

/// `None` where programs differ: before day 0, in the first days of 1900, and after the year 9999.
pub(super) fn show(tokens: &[Token], value: f64, dates: DateSystem) -> Option<String> {
    if value < 0.0 || (has_date(tokens) && dates.is_disputed(value)) {
        return None;
    }
    let moment = Moment::new(value, super::number::places(tokens), dates)?;
    let has_noon = tokens.iter().any(|token| matches!(token, Token::Noon(_)));
    let mut decimals = moment.decimals.chars();

    let mut text = String::new();
    for token in tokens {
        match *token {
            Token::Part(Unit::Hour, letters) if has_noon => {
                text += &padded((moment.count(Unit::Hour) + 11) % 12 + 1, letters.min(2));
            }
            Token::Part(unit, letters) => text += &moment.part(unit, letters),
            Token::Elapsed(unit, letters) => text += &padded(moment.elapsed(unit), letters),
            Token::Noon(halves) => text += half(halves, moment.count(Unit::Hour) < 12),
            Token::Digit(_) => text.extend(decimals.next()),
            _ => text.extend(token.literal()),
        }
    }
    Some(text)
}

/// As `2024-02-29`, `7:30` or both, by what the tokens would show.
pub(super) fn plain(tokens: &[Token], value: f64, dates: DateSystem) -> Option<String> {
    if !has_date(tokens) {
        let moment = Moment::new(value.abs(), 0, dates)?;
        let sign = if value < 0.0 { "-" } else { "" };
        return Some(format!("{sign}{}", moment.clock(moment.elapsed(Unit::Hour))));
    }

    let moment = Moment::new(value, 0, dates)?;
    let Date { year, month, day } = moment.date;
    let mut text = format!("{year:04}-{month:02}-{day:02}");
    if has_time(tokens) {
        text.extend([" ", &moment.clock(moment.count(Unit::Hour))]);
    }
    Some(text)
}

fn has_date(tokens: &[Token]) -> bool {
    tokens.iter().any(|token| matches!(token.unit(), Some(Unit::Year | Unit::Month | Unit::Day)))
}

fn has_time(tokens: &[Token]) -> bool {
    tokens
        .iter()
        .any(|token| matches!(token.unit(), Some(Unit::Hour | Unit::Minute | Unit::Second)))
}

impl Moment {
    /// It is rounded to so many decimals of a second. Larger units are then cut off, not rounded.
    fn new(value: f64, decimals: usize, dates: DateSystem) -> Option<Self> {
        // Well beyond the years 1 to 9999, and well within what the sums below can hold.
        if value.abs() > 1e7 {
            return None;
        }
        let ticks_a_second = 10_i64.pow(decimals as u32);
        let ticks = (value * (SECONDS_A_DAY * ticks_a_second) as f64).round() as i64;
        let seconds = ticks.div_euclid(ticks_a_second);
        let days = seconds.div_euclid(SECONDS_A_DAY);

        let date = Some(dates.date(days)).filter(|date| (1..=9999).contains(&date.year))?;
        let decimals = padded(ticks.rem_euclid(ticks_a_second), decimals as u8);
        Some(Self { date, weekday: dates.weekday(days), seconds, decimals })
    }

    fn elapsed(&self, unit: Unit) -> i64 {
        match unit {
            Unit::Hour => self.seconds.div_euclid(3600),
            Unit::Minute => self.seconds.div_euclid(60),
            _ => self.seconds,
        }
    }

    fn count(&self, unit: Unit) -> i64 {
        match unit {
            Unit::Year => self.date.year,
            Unit::Month => self.date.month,
            Unit::Day => self.date.day,
            Unit::Hour => self.elapsed(unit).rem_euclid(24),
            Unit::Minute | Unit::Second => self.elapsed(unit).rem_euclid(60),
        }
    }

    fn part(&self, unit: Unit, letters: u8) -> String {
        let name = |names: &[&str], place: i64, letters: usize| {
            names.get(place as usize).unwrap_or(&"").chars().take(letters).collect()
        };
        match (unit, letters) {
            (Unit::Year, ..=2) => padded(self.date.year % 100, 2),
            (Unit::Year, _) => padded(self.date.year, 4),
            (Unit::Month, 3) => name(&MONTHS, self.date.month - 1, 3),
            (Unit::Month, 5) => name(&MONTHS, self.date.month - 1, 1),
            (Unit::Month, 4..) => name(&MONTHS, self.date.month - 1, usize::MAX),
            (Unit::Day, 3) => name(&DAYS, self.weekday, 3),
            (Unit::Day, 4..) => name(&DAYS, self.weekday, usize::MAX),
            _ => padded(self.count(unit), letters.min(2)),
        }
    }

    fn clock(&self, hours: i64) -> String {
        let minutes = self.count(Unit::Minute);
        match self.count(Unit::Second) {
            0 => format!("{hours}:{minutes:02}"),
            seconds => format!("{hours}:{minutes:02}:{seconds:02}"),
        }
    }
}

fn padded(number: i64, width: u8) -> String {
    format!("{number:0width$}", width = usize::from(width))
}

fn half(halves: Halves, is_morning: bool) -> &'static str {
    let [morning, afternoon] = match halves {
        Halves::Words => ["AM", "PM"],
        Halves::Capitals => ["A", "P"],
        Halves::SmallLetters => ["a", "p"],
    };
    if is_morning { morning } else { afternoon }
}
