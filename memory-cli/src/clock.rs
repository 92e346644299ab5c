//! The time, whatever the machine's clock says.

use std::time::SystemTime;

use chrono::{DateTime, Local, TimeZone};
use memory_core::progress::Moment;

pub fn now() -> Moment {
    moment_of(SystemTime::now())
}

/// A time before 1970, on which `chrono`'s own clock panics, is taken as the start of that year.
fn moment_of(time: SystemTime) -> Moment {
    let since_1970 = time.duration_since(SystemTime::UNIX_EPOCH).unwrap_or_default();
    let millis = i64::try_from(since_1970.as_millis()).unwrap_or(i64::MAX);
    let utc = DateTime::from_timestamp_millis(millis).unwrap_or_default().naive_utc();
    Moment::new(millis, Local.offset_from_utc_datetime(&utc).local_minus_utc())
}

#[cfg(test)]
mod tests {
    use std::time::Duration;

    use memory_core::progress::Day;

    use super::*;

    #[test]
    fn any_clock_gives_a_moment() {
        let years = |years: u64| Duration::from_secs(years * 365 * 86_400);
        let epoch = SystemTime::UNIX_EPOCH;
        assert_eq!(moment_of(epoch - years(5)).unix_millis(), 0);
        assert_eq!(moment_of(epoch + years(1)).unix_millis(), 31_536_000_000);
        assert!(Day::of(moment_of(epoch + years(20_000))).to_string().starts_with("9998-12"));
    }
}
