//! One section of a format: what kind of thing it shows, and whether that can be followed.

use std::prelude::rust_2024::*;

use super::code::{self, Code};
use super::condition::Condition;
use super::token::{Token, Unit};
use super::{DateSystem, decimal, doubtful, exact, fraction, moment, number};
use crate::deck::styled::Shown;

pub(super) struct Section {
    pub tokens: Vec<Token>,
    pub condition: Option<Condition>,
    pub layout: Layout,
}

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Layout {
    /// Literals, perhaps around `General` or `@`.
    Words,
    Number,
    Fraction,
    /// A date, a time or both.
    Moment,
    UnknownNumber,
    UnknownMoment,
}

/// What the locale of a section changes.
struct Locale {
    is_english: bool,
    is_gregorian: bool,
    has_our_digits: bool,
}

impl Section {
    pub fn new(Code { mut tokens, condition, locale }: Code) -> Self {
        if let Some(code) = system_code(&locale) {
            tokens = code::cut(code).into_iter().flat_map(|code| code.tokens).collect();
        }
        moment::find_minutes(&mut tokens);

        let layout = layout(&tokens, &Locale::new(&locale));
        if matches!(layout, Layout::Number | Layout::Fraction) {
            number::find_literal_commas(&mut tokens);
        }
        Self { tokens, condition, layout }
    }

    pub fn show(&self, value: f64, dates: DateSystem) -> Shown {
        let text = match self.layout {
            Layout::Words => Some(number::words(&self.tokens, value)),
            Layout::Number => Some(number::show(&self.tokens, value)),
            Layout::Fraction => fraction::show(&self.tokens, value),
            Layout::Moment => moment::show(&self.tokens, value, dates),
            Layout::UnknownNumber | Layout::UnknownMoment => None,
        };
        text.map_or_else(|| doubtful(self.plain(value, dates)), exact)
    }

    fn plain(&self, value: f64, dates: DateSystem) -> String {
        let is_moment = matches!(self.layout, Layout::Moment | Layout::UnknownMoment);
        let moment = is_moment.then(|| moment::plain(&self.tokens, value, dates)).flatten();
        moment.unwrap_or_else(|| decimal::general(value))
    }
}

/// These locales stand for the computer's own long date and time, whatever follows them.
fn system_code(locale: &str) -> Option<&'static str> {
    match locale {
        "f800" | "x-sysdate" => Some("yyyy-mm-dd"),
        "f400" | "x-systime" => Some("h:mm:ss"),
        _ => None,
    }
}

fn layout(tokens: &[Token], locale: &Locale) -> Layout {
    let has = |is_it: fn(&Token) -> bool| tokens.iter().any(is_it);
    let has_digits = has(Token::is_digit);
    let has_whole_value = has(|token| matches!(token, Token::General | Token::Text));
    let is_moment = has(|token| token.unit().is_some() || matches!(token, Token::Noon(_)));
    let has_exponent = has(|token| matches!(token, Token::Exponent { .. }));
    let is_known = locale.has_our_digits && !tokens.contains(&Token::Unknown);

    if is_moment && !has_whole_value && moment::digits_are_of_seconds(tokens) {
        let is_known = is_known && locale.is_gregorian && !has_exponent;
        let is_followed = is_known && (locale.is_english || !has(is_name));
        return if is_followed { Layout::Moment } else { Layout::UnknownMoment };
    }
    if is_moment || !is_known || (has_digits && has_whole_value) || (has_exponent && !has_digits) {
        Layout::UnknownNumber
    } else if !has_digits {
        Layout::Words
    } else if tokens.contains(&Token::Slash) {
        Layout::Fraction
    } else {
        Layout::Number
    }
}

fn is_name(token: &Token) -> bool {
    matches!(token, Token::Part(Unit::Month | Unit::Day, 3..) | Token::Noon(_))
}

impl Locale {
    /// From a number such as `1070409`, which has a byte for the digits, one for the calendar and
    /// two for the language, or from a tag such as `en-gb`, with those two bytes after a comma.
    fn new(locale: &str) -> Self {
        let hex = |text| u32::from_str_radix(text, 16);
        let (tag, variant) = locale.split_once(',').unwrap_or((locale, "0"));
        let (is_english, variant) = match hex(tag) {
            Ok(number) => (matches!(number & 0x3ff, 0 | 9), number >> 16),
            Err(_) => (tag.is_empty() || tag.starts_with("en"), hex(variant).unwrap_or(u32::MAX)),
        };
        Self { is_english, is_gregorian: variant & 0xff <= 2, has_our_digits: variant >> 8 <= 1 }
    }
}
