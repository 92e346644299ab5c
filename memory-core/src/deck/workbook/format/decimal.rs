//! A number as spreadsheets see it: 15 decimal digits, so that 0.1 + 0.2 is 0.3.

use std::prelude::rust_2024::*;

/// `digits` times ten to the `exponent`. It has no sign.
#[derive(Clone, Copy)]
pub(super) struct Decimal {
    digits: u64,
    exponent: i32,
}

/// A number with no format of its own.
pub(in crate::deck::workbook) fn general(value: f64) -> String {
    let number = Decimal::new(value);
    let power = Some(number.power()).filter(|power| !(-9..15).contains(power));
    let number = number.shifted(-power.unwrap_or(0));
    let whole = number.whole();
    let decimals = number.decimals();

    let mut text = String::from(if value < 0.0 { "-" } else { "" });
    text += if whole.is_empty() { "0" } else { &whole };
    if !decimals.is_empty() {
        text.extend([".", &decimals]);
    }
    if let Some(power) = power {
        text += &format!("E{power:+}");
    }
    text
}

impl Decimal {
    pub fn new(value: f64) -> Self {
        let value = value.abs();
        if value < 1e15 && value.fract() == 0.0 {
            return Self { digits: value as u64, exponent: 0 };
        }
        // Asking for 15 digits outright can take ten times as long as this shortest form.
        let text = format!("{value:e}");
        let (digits, power) = text.split_once('e').unwrap_or_default();
        let digits = digits.chars().filter_map(|c| c.to_digit(10));
        let below_ten = Self {
            exponent: 1 - digits.clone().count() as i32,
            digits: digits.fold(0, |number, digit| 10 * number + u64::from(digit)),
        };
        below_ten.rounded(14).shifted(power.parse().unwrap_or(0))
    }

    pub fn is_zero(self) -> bool {
        self.digits == 0
    }

    /// The power of ten of its first digit.
    pub fn power(self) -> i32 {
        self.digits.checked_ilog10().map_or(0, |power| power as i32 + self.exponent)
    }

    /// Times ten to the `power`.
    pub fn shifted(self, power: i32) -> Self {
        Self { exponent: self.exponent + power, ..self }
    }

    /// A half is rounded up.
    pub fn rounded(self, decimals: usize) -> Self {
        let exponent = -(decimals as i32);
        let Ok(dropped) = u32::try_from(exponent - self.exponent) else { return self };
        let digits = 10_u64.checked_pow(dropped).map_or(0, |unit| (self.digits + unit / 2) / unit);
        Self { digits, exponent }
    }

    /// The digits before the point. Below 1 there are none.
    pub fn whole(self) -> String {
        if self.is_zero() || self.power() < 0 {
            return String::new();
        }
        let mut digits = self.digits.to_string();
        digits.extend((0..self.exponent).map(|_| '0'));
        digits.truncate(self.power() as usize + 1);
        digits
    }

    /// The digits after the point, with no zeros at their end.
    pub fn decimals(self) -> String {
        let Ok(places @ 1..) = u32::try_from(-self.exponent) else { return String::new() };
        let rest = 10_u64.checked_pow(places).map_or(self.digits, |unit| self.digits % unit);
        let mut digits = format!("{rest:0width$}", width = places as usize);
        digits.truncate(digits.trim_end_matches('0').len());
        digits
    }
}
