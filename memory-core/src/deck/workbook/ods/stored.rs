//! The value and the formula of a cell, which count where its shown text will not do.

use std::prelude::rust_2024::*;

use crate::deck::Flaw;
use crate::deck::styled::Shown;
use crate::deck::workbook::format::general;
use crate::deck::xml::Tag;

/// What the tag of a cell says.
pub(super) struct Stored {
    kind: String,
    value: Option<String>,
    formula: Option<String>,
    has_style: bool,
}

impl Stored {
    pub fn of(tag: &Tag<'_>) -> Self {
        let kind = tag.attribute("value-type").unwrap_or_default().into_owned();
        let value = match kind.as_str() {
            "" => None,
            "string" => tag.attribute("string-value"),
            "date" => tag.attribute("date-value"),
            "time" => tag.attribute("time-value"),
            "boolean" => tag.attribute("boolean-value"),
            _ => tag.attribute("value"),
        };
        let formula = tag.attribute("formula").map(String::from);
        let has_style = tag.attribute("style-name").is_some();
        Self { value: value.map(String::from), formula, kind, has_style }
    }

    pub fn read_as(&self, shown: Option<Shown>) -> Shown {
        // A number that is too wide for its column shows as `###`.
        let is_cut_off = |text: &str| {
            self.kind != "string" && !text.is_empty() && text.bytes().all(|c| c == b'#')
        };
        match shown {
            Some(Shown { text, .. }) if self.is_error(&text) => {
                Shown { text, flaw: Some(Flaw::FormulaError) }
            }
            Some(shown) if self.value.is_some() && is_cut_off(&shown.text) => self.unformatted(),
            Some(Shown { text, flaw }) if self.kind == "time" => {
                let typed = without_zero_seconds(&text);
                let flaw = flaw.or((typed != text).then_some(Flaw::NumberFormat));
                Shown { text: typed.to_owned(), flaw }
            }
            Some(shown) => shown,
            None => self.unformatted(),
        }
    }

    /// LibreOffice words an error in the user's language, and stores an empty string as its value.
    fn is_error(&self, shown: &str) -> bool {
        let has_no_result = self.value.as_deref() == Some("") && !shown.is_empty();
        let reads_like_one = shown == "#N/A"
            || shown.starts_with("Err:")
            || (shown.starts_with('#') && shown.ends_with(['!', '?']));
        self.kind == "error" || (self.formula.is_some() && (has_no_result || reads_like_one))
    }

    fn unformatted(&self) -> Shown {
        match (&self.value, &self.formula) {
            (Some(value), _) => {
                let text = typed(&self.kind, value).unwrap_or_else(|| value.trim().to_owned());
                let is_plain = self.kind == "string" || (self.kind == "float" && !self.has_style);
                Shown { text, flaw: (!is_plain).then_some(Flaw::NumberFormat) }
            }
            (None, Some(formula)) => {
                // Its language comes first, as in `of:=1+1`.
                let formula = formula.split_once('=').map_or(formula.as_str(), |(_, rest)| rest);
                Shown { text: format!("={formula}"), flaw: Some(Flaw::NoValue) }
            }
            (None, None) => Shown::default(),
        }
    }
}

/// A value as a person would type it, if that is not how it is stored.
fn typed(kind: &str, value: &str) -> Option<String> {
    match kind {
        "float" | "currency" => Some(general(value.parse().ok()?)),
        "percentage" => Some(general(100.0 * value.parse::<f64>().ok()?) + "%"),
        "boolean" => Some(value.to_uppercase()),
        "date" => match value.split_once('T')? {
            (date, "00:00:00") => Some(date.to_owned()),
            (date, time) => Some(format!("{date} {}", without_zero_seconds(time))),
        },
        "time" => {
            let (hours, rest) = value.strip_prefix("PT")?.split_once('H')?;
            let (minutes, seconds) = rest.strip_suffix('S')?.split_once('M')?;
            let time = format!("{}:{minutes:0>2}:{seconds:0>2}", hours.parse::<u64>().ok()?);
            Some(without_zero_seconds(&time).to_owned())
        }
        _ => None,
    }
}

/// Who types `7:30` is shown `7:30:00` without having asked for it.
fn without_zero_seconds(time: &str) -> &str {
    time.strip_suffix(":00").filter(|rest| rest.contains(':')).unwrap_or(time)
}
