use std::fmt;
use std::prelude::rust_2024::*;
use std::str::FromStr;

use chrono::{Datelike, NaiveDate, TimeDelta};
use serde::{Serialize, Serializer};

use super::Moment;
use crate::locale::{Locale, Localize, say};

/// A day of the calendar. It parses from and prints as YYYY-MM-DD.
///
/// ```
/// let thursday: memory_core::progress::Day = "2026-12-31".parse()?;
/// assert_eq!(thursday.monday().to_string(), "2026-12-28");
/// assert_eq!(thursday.plus(1).to_string(), "2027-01-01");
/// # Ok::<(), memory_core::progress::ParseDayError>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Day(pub(super) NaiveDate);

/// Text that is no [`Day`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("give a day of the calendar as YYYY-MM-DD, such as 2027-01-04")]
#[non_exhaustive]
pub struct ParseDayError;

impl Day {
    /// The day of a moment, where the player was.
    pub fn of(moment: Moment) -> Self {
        Self(moment.local_date())
    }

    /// So many days later, or earlier. Beyond the calendar's ends, it stays as it is.
    #[must_use]
    pub fn plus(self, days: i32) -> Self {
        self.0.checked_add_signed(TimeDelta::days(days.into())).map_or(self, Self)
    }

    /// The first day of its week.
    #[must_use]
    pub fn monday(self) -> Self {
        self.plus(-(self.0.weekday().num_days_from_monday() as i32))
    }
}

impl FromStr for Day {
    type Err = ParseDayError;

    fn from_str(text: &str) -> Result<Self, ParseDayError> {
        let parts: Vec<&str> = text.trim().split('-').collect();
        let [year, month, day] = parts[..] else { return Err(ParseDayError) };
        let date = || {
            // With a shorter year, 04-01-27 would be taken for a day of the year 4.
            let year = year.parse().ok().filter(|_| year.len() == 4)?;
            NaiveDate::from_ymd_opt(year, month.parse().ok()?, day.parse().ok()?)
        };
        date().map(Self).ok_or(ParseDayError)
    }
}

impl fmt::Display for Day {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

impl Localize for Day {
    fn localize(&self, locale: &Locale) -> String {
        self.written(&say!(locale, "format-date"))
    }
}

impl Day {
    /// By a `pattern` such as `DD.MM.YYYY`.
    pub(super) fn written(self, pattern: &str) -> String {
        let (month, day) = (self.0.month(), self.0.day());
        pattern
            .replace("YYYY", &format!("{:04}", self.0.year()))
            .replace("MM", &format!("{month:02}"))
            .replace("DD", &format!("{day:02}"))
            .replace('M', &month.to_string())
            .replace('D', &day.to_string())
    }
}

impl Serialize for Day {
    fn serialize<S: Serializer>(&self, to: S) -> Result<S::Ok, S::Error> {
        to.collect_str(self)
    }
}
