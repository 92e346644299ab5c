//! Cuts the code of a format into sections, and those into tokens.

use std::prelude::rust_2024::*;

use super::condition::Condition;
use super::token::{Halves, Token, Unit};

const COLOURS: [&str; 9] =
    ["black", "blue", "cyan", "green", "magenta", "red", "white", "yellow", "color"];

/// What stands between two semicolons.
#[derive(Default)]
pub(super) struct Code {
    pub tokens: Vec<Token>,
    pub condition: Option<Condition>,
    /// The `407` of `[$€-407]`, in small letters.
    pub locale: String,
}

pub(super) fn cut(mut rest: &str) -> Vec<Code> {
    let mut sections = Vec::new();
    let mut section = Code::default();
    while !rest.is_empty() {
        if let Some(after) = rest.strip_prefix(';') {
            sections.push(std::mem::take(&mut section));
            rest = after;
        } else if let Some((token, after)) = word(rest).or_else(|| part(rest)) {
            section.tokens.push(token);
            rest = after;
        } else {
            rest = section.take_sign(rest);
        }
    }
    sections.push(section);
    sections
}

/// The token of several characters with which `text` starts, and the rest.
fn word(text: &str) -> Option<(Token, &str)> {
    let letter = text.chars().next()?;
    let halves = if letter == 'a' { Halves::SmallLetters } else { Halves::Capitals };
    let words = [
        ("General", Token::General),
        // Old workbooks have that word in German, French or Dutch.
        ("Standard", Token::General),
        ("AM/PM", Token::Noon(Halves::Words)),
        ("A/P", Token::Noon(halves)),
        ("上午/下午", Token::Unknown),
        ("E+", Token::Exponent { letter, shows_plus: true }),
        ("E-", Token::Exponent { letter, shows_plus: false }),
    ];
    words.into_iter().find_map(|(word, token)| {
        let (start, rest) = text.split_at_checked(word.len())?;
        start.eq_ignore_ascii_case(word).then_some((token, rest))
    })
}

/// The same for a part of a date. Whether `m` is a minute depends on its neighbours.
fn part(text: &str) -> Option<(Token, &str)> {
    let letter = text.chars().next()?.to_ascii_lowercase();
    let unit = match letter {
        'y' => Unit::Year,
        'm' => Unit::Month,
        'd' => Unit::Day,
        'h' => Unit::Hour,
        's' => Unit::Second,
        _ => return None,
    };
    let rest = text.trim_start_matches(|c: char| c.eq_ignore_ascii_case(&letter));
    let letters = u8::try_from(text.len() - rest.len()).unwrap_or(u8::MAX);
    Some((Token::Part(unit, letters), rest))
}

impl Code {
    /// Takes the first character of `text` with what belongs to it, and returns the rest.
    fn take_sign<'a>(&mut self, text: &'a str) -> &'a str {
        let mut rest = text.chars();
        let token = match rest.next() {
            Some('"') => return self.take_until('"', rest.as_str(), Self::add_literals),
            Some('[') => return self.take_until(']', rest.as_str(), Self::add_bracket),
            Some('\\') => rest.next().map(Token::Literal),
            // A gap as wide as the next character.
            Some('_') => rest.next().and(Some(Token::Literal(' '))),
            // The next character fills what room the cell has left, and a face has none.
            Some('*') => rest.next().and(None),
            sign => sign.map(token_of),
        };
        self.tokens.extend(token);
        rest.as_str()
    }

    fn take_until<'a>(&mut self, end: char, text: &'a str, add: fn(&mut Self, &str)) -> &'a str {
        let Some((inside, rest)) = text.split_once(end) else {
            self.tokens.push(Token::Unknown);
            return "";
        };
        add(self, inside);
        rest
    }

    fn add_literals(&mut self, text: &str) {
        self.tokens.extend(text.chars().map(Token::Literal));
    }

    fn add_bracket(&mut self, inside: &str) {
        let is_colour = |colour: &&str| inside.to_ascii_lowercase().starts_with(colour);
        if let Some(currency) = inside.strip_prefix('$') {
            let (symbol, locale) = currency.split_once('-').unwrap_or((currency, ""));
            self.add_literals(symbol);
            self.locale = locale.to_ascii_lowercase();
        } else if let Some(condition) = Condition::parse(inside) {
            self.condition = Some(condition);
        } else if let Some((Token::Part(unit, letters), "")) = part(inside) {
            self.tokens.push(match unit {
                Unit::Hour | Unit::Second => Token::Elapsed(unit, letters),
                Unit::Month => Token::Elapsed(Unit::Minute, letters),
                _ => Token::Unknown,
            });
        } else if !COLOURS.iter().any(is_colour) {
            self.tokens.push(Token::Unknown);
        }
    }
}

fn token_of(sign: char) -> Token {
    match sign.to_ascii_lowercase() {
        '0' => Token::Digit(Some('0')),
        '?' => Token::Digit(Some(' ')),
        '#' => Token::Digit(None),
        '.' => Token::Point,
        ',' => Token::Comma,
        '%' => Token::Percent,
        '/' => Token::Slash,
        '@' => Token::Text,
        // Eras, years of other calendars, quarters, weeks and other names of days.
        'a' | 'b' | 'e' | 'g' | 'n' | 'q' | 'r' | 'w' => Token::Unknown,
        _ => Token::Literal(sign),
    }
}
