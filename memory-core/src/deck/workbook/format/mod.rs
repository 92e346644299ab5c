//! Number formats such as `#,##0.00` and `d mmm yyyy`, which say how a cell shows its value.
//!
//! A workbook does not say in which language it was shown, so this is English. What cannot be
//! followed gives a plain number or date with [`Flaw::NumberFormat`].

mod built_in;
mod calendar;
mod code;
mod condition;
mod decimal;
mod fraction;
mod moment;
mod number;
mod section;
mod token;

use std::prelude::rust_2024::*;

pub(super) use self::calendar::DateSystem;
use self::condition::Condition;
pub(super) use self::decimal::general;
use self::section::{Layout, Section};
use self::token::Token;
use crate::deck::Flaw;
use crate::deck::styled::Shown;

/// In bytes. Excel allows 255 characters.
const LONGEST_CODE: usize = 1024;
/// A text is repeated no further than this, which is far too long for a face.
const LONGEST_TEXT: usize = 1 << 20;

#[derive(Default)]
pub(super) struct Format {
    /// For numbers: up to three, by sign or by condition. With none, a number is General.
    sections: Vec<Section>,
    /// With none, a text is as it was typed.
    text_section: Option<Section>,
    /// No number is sure to read as it shows.
    is_doubtful: bool,
    /// A time on the full minute reads `7:30`.
    drops_zero_seconds: bool,
    length: usize,
}

impl Format {
    pub fn new(code: &str) -> Self {
        if code.is_empty() || code == "General" {
            return Self::default();
        }
        if code.len() > LONGEST_CODE {
            return Self::unknown();
        }
        let mut sections: Vec<Section> = code::cut(code).into_iter().map(Section::new).collect();
        if sections.len() > 4 {
            return Self::unknown();
        }

        let has_four = sections.len() == 4;
        let is_for_text = |last: &Section| has_four || last.tokens.contains(&Token::Text);
        let has_text_section = sections.last().is_some_and(is_for_text);
        Self {
            text_section: if has_text_section { sections.pop() } else { None },
            sections,
            is_doubtful: false,
            // Spreadsheets give this format to a time that was typed as 7:30.
            drops_zero_seconds: code.eq_ignore_ascii_case("h:mm:ss"),
            length: code.len(),
        }
    }

    /// The format that a workbook means by a number which it does not define.
    pub fn built_in(id: u32) -> Self {
        match built_in::code(id) {
            Some(code) => Self::new(code),
            None => Self { is_doubtful: true, ..Self::new(built_in::nearest_code(id)) },
        }
    }

    pub fn unknown() -> Self {
        Self { is_doubtful: true, ..Self::default() }
    }

    /// The length of its code, with which the work for one cell grows.
    pub fn length(&self) -> usize {
        self.length
    }

    /// `value` is finite.
    pub fn number(&self, value: f64, dates: DateSystem) -> Shown {
        let mut shown = match self.section_for(value) {
            Some((section, value)) => section.show(value, dates),
            None if self.sections.is_empty() => exact(decimal::general(value)),
            None => doubtful(decimal::general(value)),
        };
        if self.is_doubtful || self.is_sign_in_doubt(value) {
            shown.flaw = Some(Flaw::NumberFormat);
        }
        match shown.text.strip_suffix(":00").filter(|_| self.drops_zero_seconds) {
            Some(shorter) => doubtful(shorter.into()),
            None => shown,
        }
    }

    pub fn text(&self, typed: Shown) -> Shown {
        let Some(section) = &self.text_section else { return typed };
        if section.layout != Layout::Words {
            return Shown { flaw: typed.flaw.or(Some(Flaw::NumberFormat)), ..typed };
        }

        let mut text = String::new();
        for token in &section.tokens {
            match token {
                Token::Text | Token::General if text.len() < LONGEST_TEXT => text += &typed.text,
                _ => text.extend(token.literal()),
            }
        }
        Shown { text, ..typed }
    }

    /// The section that takes a value, and the value as it takes it.
    fn section_for(&self, value: f64) -> Option<(&Section, f64)> {
        let usual: &[Condition] = match self.sections.len() {
            2 => &[Condition::NOT_NEGATIVE],
            3 => &[Condition::POSITIVE, Condition::NEGATIVE],
            _ => &[],
        };
        // A section that is there for negative numbers brings its own sign.
        let mut only_negatives_are_left = false;
        for (place, section) in self.sections.iter().enumerate() {
            let Some(condition) = section.condition.or(usual.get(place).copied()) else {
                return Some((section, if only_negatives_are_left { value.abs() } else { value }));
            };
            if condition.holds_for(value) {
                let value = if condition.is_for_negatives() { value.abs() } else { value };
                return Some((section, value));
            }
            only_negatives_are_left = place == 0 && condition.is_for_all_positives();
        }
        None
    }

    /// Programs disagree on which sections of `[<-5]0.0;0` show the minus.
    fn is_sign_in_doubt(&self, value: f64) -> bool {
        let mut conditions = self.sections.iter().filter_map(|section| section.condition);
        value < 0.0 && conditions.any(|condition| condition.limit != 0.0)
    }
}

fn exact(text: String) -> Shown {
    Shown { text, flaw: None }
}

fn doubtful(text: String) -> Shown {
    Shown { text, flaw: Some(Flaw::NumberFormat) }
}
