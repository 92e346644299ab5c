//! Numbers laid into the places of `#,##0.00`, `000-0000` or `0.0E+00`.

use std::prelude::rust_2024::*;

use super::decimal::{self, Decimal};
use super::token::Token;

/// A comma groups or scales only after the place of a digit.
pub(super) fn find_literal_commas(tokens: &mut [Token]) {
    let mut follows_digit = false;
    for token in tokens {
        match token {
            Token::Comma if follows_digit => {}
            Token::Comma => *token = Token::Literal(','),
            _ => follows_digit = token.is_digit() || *token == Token::Point,
        }
    }
}

/// For a section with no places for digits.
pub(super) fn words(tokens: &[Token], value: f64) -> String {
    let general = decimal::general(value.abs());
    let mut text = String::new();
    for token in tokens {
        match token {
            Token::General | Token::Text => text += &general,
            _ => text.extend(token.literal()),
        }
    }
    if value < 0.0 && !text.trim().is_empty() {
        text.insert(0, '-');
    }
    text
}

pub(super) fn show(tokens: &[Token], value: f64) -> String {
    let (mantissa, exponent) = split(tokens, |token| matches!(token, Token::Exponent { .. }));
    let (whole, decimals) = split(mantissa, |token| *token == Token::Point);
    let scaled = Decimal::new(value).shifted(scale(whole, decimals, exponent));
    let power = if exponent.is_empty() { 0 } else { power(scaled, whole, decimals) };
    let number = scaled.shifted(-power).rounded(places(decimals));

    let mut text = String::from(if value < 0.0 && !number.is_zero() { "-" } else { "" });
    write_whole(&mut text, whole, &number.whole());
    write_decimals(&mut text, decimals, &number.decimals());
    if let [Token::Exponent { letter, shows_plus }, places @ ..] = exponent {
        text.push(*letter);
        text.extend(if power < 0 { Some('-') } else { shows_plus.then_some('+') });
        write_whole(&mut text, places, &power.abs().to_string());
    }
    text
}

/// The tokens before the first such one, and the rest.
pub(super) fn split(tokens: &[Token], is_it: fn(&Token) -> bool) -> (&[Token], &[Token]) {
    tokens.split_at(tokens.iter().position(is_it).unwrap_or(tokens.len()))
}

pub(super) fn places(tokens: &[Token]) -> usize {
    tokens.iter().filter(|token| token.is_digit()).count()
}

/// The power of ten by which percent signs, and commas after the last digit, scale a number.
fn scale(whole: &[Token], decimals: &[Token], exponent: &[Token]) -> i32 {
    let commas_at_end = |tokens: &[Token]| {
        let end = tokens.iter().rev().take_while(|token| !token.is_digit());
        end.filter(|token| **token == Token::Comma).count()
    };
    let all = whole.iter().chain(decimals).chain(exponent);
    let percents = all.filter(|token| **token == Token::Percent).count();
    2 * percents as i32 - 3 * (commas_at_end(whole) + commas_at_end(decimals)) as i32
}

/// The exponent is a multiple of the places before the point, so `##0.0E+0` goes by thousands.
fn power(number: Decimal, whole: &[Token], decimals: &[Token]) -> i32 {
    let step = places(whole) as i32;
    let power_of = |number: Decimal| match step {
        _ if number.is_zero() => 0,
        0 => number.power() + 1,
        _ => number.power() - number.power().rem_euclid(step),
    };
    // Rounding may carry into a new first digit.
    let first_try = power_of(number);
    power_of(number.shifted(-first_try).rounded(places(decimals)).shifted(first_try))
}

/// Fills the places from the right. Digits that find none go before the first.
pub(super) fn write_whole(text: &mut String, tokens: &[Token], digits: &str) {
    let mut up_to_last_place = tokens.iter().rev().skip_while(|token| !token.is_digit());
    let is_grouped = up_to_last_place.any(|token| *token == Token::Comma);
    let write = |text: &mut String, digit: char, to_come: usize| {
        text.push(digit);
        if is_grouped && to_come > 0 && to_come % 3 == 0 {
            text.push(if digit == ' ' { ' ' } else { ',' });
        }
    };
    let mut places = places(tokens);
    let mut digits = digits.bytes().map(char::from);

    for token in tokens {
        match *token {
            Token::Digit(filler) => {
                places -= 1;
                if let Some(filler) = filler.filter(|_| digits.len() <= places) {
                    write(text, filler, places);
                }
                for to_come in (places..digits.len()).rev() {
                    write(text, digits.next().unwrap_or('0'), to_come);
                }
            }
            Token::Comma => {}
            _ => text.extend(token.literal()),
        }
    }
    // `.00` has no place before its point, and shows those digits all the same.
    text.extend(digits);
}

/// Fills the places from the left.
fn write_decimals(text: &mut String, tokens: &[Token], digits: &str) {
    // Excel shows 12 in `0.##` as `12.`, which on a card would read as the twelfth.
    let mut places = tokens.iter().filter(|token| token.is_digit()).peekable();
    let is_point_bare = digits.is_empty()
        && places.peek().is_some()
        && places.all(|place| *place == Token::Digit(None));

    let mut digits = digits.chars();
    for token in tokens {
        match *token {
            Token::Digit(filler) => text.extend(digits.next().or(filler)),
            Token::Point if is_point_bare => {}
            Token::Comma => {}
            _ => text.extend(token.literal()),
        }
    }
}
