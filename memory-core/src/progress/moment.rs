use std::prelude::rust_2024::*;

use chrono::{DateTime, Datelike, FixedOffset, NaiveDate, Offset, SecondsFormat, Utc};

use super::Day;

/// The end of the year 9998, so that every moment has a date of four digits wherever it is.
const LATEST: i64 = 253_370_678_400_000;

/// A point in time, with the player's time zone. Days are the player's own.
///
/// ```
/// let late_in_tokyo = memory_core::progress::Moment::new(1_798_210_800_000, 9 * 3600);
/// assert_eq!(late_in_tokyo.daily_seed(), 20261226);
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Moment(DateTime<FixedOffset>);

impl Moment {
    /// So many milliseconds after 1970 began in UTC, where clocks are `utc_offset` seconds ahead of
    /// UTC. A time before 1970 or after 9998 is moved to that end, and an offset of a day is ignored.
    pub fn new(unix_millis: i64, utc_offset: i32) -> Self {
        let zone = FixedOffset::east_opt(utc_offset / 60 * 60).unwrap_or(Utc.fix());
        Self(
            DateTime::from_timestamp_millis(unix_millis.clamp(0, LATEST))
                .unwrap_or_default()
                .with_timezone(&zone),
        )
    }

    /// The milliseconds since 1970 began in UTC.
    pub fn unix_millis(self) -> i64 {
        self.0.timestamp_millis()
    }

    /// The seed of the day's deal: the date, as YYYYMMDD.
    pub fn daily_seed(self) -> u64 {
        u64::from(self.0.year_ce().1 * 10_000 + self.0.month() * 100 + self.0.day())
    }

    pub(super) fn day(self) -> i32 {
        self.0.num_days_from_ce()
    }

    pub(super) fn local_date(self) -> NaiveDate {
        self.0.date_naive()
    }

    /// The last moment of a day, in this one's time zone.
    pub(super) fn at_the_end_of(self, day: Day) -> Self {
        let end = day.0.and_hms_milli_opt(23, 59, 59, 999);
        end.and_then(|end| end.and_local_timezone(self.0.timezone()).single()).map_or(self, Self)
    }

    pub(super) fn days_since(self, earlier: Self) -> f64 {
        (self.0 - earlier.0).num_milliseconds().max(0) as f64 / 86_400_000.0
    }

    /// The day where the player is, as YYYY-MM-DD.
    pub(super) fn date(self) -> String {
        self.local_date().to_string()
    }

    pub(super) fn to_text(self) -> String {
        self.0.to_rfc3339_opts(SecondsFormat::Millis, false)
    }

    pub(super) fn from_text(text: &str) -> Option<Self> {
        DateTime::parse_from_rfc3339(text).ok().map(Self)
    }
}
