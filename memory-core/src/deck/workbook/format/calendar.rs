//! Dates, which a workbook keeps as counts of days.

/// Day 0 of LibreOffice, and of Excel from March 1900 on.
const START_1900: Date = Date { year: 1899, month: 12, day: 30 };
const START_1904: Date = Date { year: 1904, month: 1, day: 1 };
/// Excel has a 29 February 1900, which never was.
const FALSE_LEAP_DAY: i64 = 60;

#[derive(Clone, Copy, Default, PartialEq)]
pub(in crate::deck::workbook) enum DateSystem {
    #[default]
    From1900,
    From1904,
}

#[derive(Clone, Copy)]
pub(super) struct Date {
    pub year: i64,
    /// From 1.
    pub month: i64,
    pub day: i64,
}

impl DateSystem {
    pub(super) fn date(self, days: i64) -> Date {
        match (self, days) {
            (Self::From1900, 1..FALSE_LEAP_DAY) => Date::numbered(START_1900.number() + days + 1),
            _ => Date::numbered(self.start().number() + days),
        }
    }

    /// Before March 1900, Excel and LibreOffice are a day apart.
    pub(super) fn is_disputed(self, days: f64) -> bool {
        self == Self::From1900 && days < (FALSE_LEAP_DAY + 1) as f64
    }

    /// From 0 for Sunday.
    pub(super) fn weekday(self, days: i64) -> i64 {
        (self.start().number() + days + 3).rem_euclid(7)
    }

    /// The count of days that stands for a date.
    pub fn days(self, year: u16, month: u8, day: u8) -> i64 {
        let date = Date { year: year.into(), month: month.into(), day: day.into() };
        match date.number() - self.start().number() {
            days @ 1..=FALSE_LEAP_DAY if self == Self::From1900 => days - 1,
            days => days,
        }
    }

    fn start(self) -> Date {
        if self == Self::From1900 { START_1900 } else { START_1904 }
    }
}

/// Here a year starts in March, so that its leap day is its last. Five months then have 153 days.
impl Date {
    /// The days since 1 March of the year 0, a Wednesday.
    fn number(self) -> i64 {
        let year = self.year - i64::from(self.month < 3);
        let month = (self.month + 9) % 12;
        days_before(year) + (153 * month + 2) / 5 + self.day - 1
    }

    fn numbered(number: i64) -> Self {
        let latest = 400 * number / days_before(400) + 1;
        let year = latest - i64::from(days_before(latest) > number);
        let day_of_year = number - days_before(year);
        let month = (5 * day_of_year + 2) / 153;
        Self {
            year: year + i64::from(month >= 10),
            month: (month + 2) % 12 + 1,
            day: day_of_year - (153 * month + 2) / 5 + 1,
        }
    }
}

fn days_before(year: i64) -> i64 {
    365 * year + year / 4 - year / 100 + year / 400
}
