//! Dates and times as strict workbooks store them: `2024-02-29T07:30:00`, or either half.

use crate::deck::workbook::format::DateSystem;

/// The count of days that other workbooks would store.
pub(super) fn days(text: &str, dates: DateSystem) -> Option<f64> {
    let text = text.trim().trim_end_matches('Z');
    match text.split_once('T') {
        Some(("", time)) => part_of_day(time),
        Some((date, time)) => Some(whole_days(date, dates)? + part_of_day(time)?),
        None => whole_days(text, dates).or_else(|| part_of_day(text)),
    }
}

fn whole_days(date: &str, dates: DateSystem) -> Option<f64> {
    let (year, rest) = date.split_once('-')?;
    let (month, day) = rest.split_once('-')?;
    let month = month.parse().ok().filter(|month| (1..=12).contains(month))?;
    let day = day.parse().ok().filter(|day| (1..=31).contains(day))?;
    Some(dates.days(year.parse().ok()?, month, day) as f64)
}

fn part_of_day(time: &str) -> Option<f64> {
    let (hours, rest) = time.split_once(':')?;
    let (minutes, seconds) = rest.split_once(':').unwrap_or((rest, "0"));
    let minutes = 60.0 * hours.parse::<f64>().ok()? + minutes.parse::<f64>().ok()?;
    Some((60.0 * minutes + seconds.parse::<f64>().ok()?) / 86_400.0)
}
