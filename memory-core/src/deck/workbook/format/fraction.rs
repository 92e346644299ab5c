//! Fractions: `# ?/?`, `??/??` and `# ?/16`.

use std::prelude::rust_2024::*;

use super::decimal::Decimal;
use super::number::{places, split, write_whole};
use super::token::Token;

const LARGEST_DENOMINATOR: u64 = 9_999_999;
/// From here on, a number has no digits left for a fraction.
const TOO_LARGE: f64 = 1e15;

/// The tokens of a fraction, in the order in which they stand.
struct Pieces<'a> {
    /// With the literals before it. If it has no places, the numerator may be the larger.
    whole: &'a [Token],
    gap: &'a [Token],
    numerator: &'a [Token],
    /// The slash, with any spaces around it.
    bar: &'a [Token],
    denominator: &'a [Token],
    end: &'a [Token],
}

/// `None` if the tokens make no fraction, or the value is too large for one.
pub(super) fn show(tokens: &[Token], value: f64) -> Option<String> {
    let pieces = Pieces::of(tokens)?;
    let is_mixed = places(pieces.whole) > 0;
    let (over, under) = pieces.nearest(value.abs())?;
    let (whole, over) = if is_mixed { (over / under, over % under) } else { (0, over) };
    let hides_fraction =
        is_mixed && over == 0 && !pieces.numerator.contains(&Token::Digit(Some('0')));

    let mut text = String::from(if value < 0.0 && whole + over > 0 { "-" } else { "" });
    let shows_whole = whole > 0 || (is_mixed && over == 0);
    write_whole(&mut text, pieces.whole, &if shows_whole { whole.to_string() } else { "".into() });
    if hides_fraction {
        text.push(' ');
    } else {
        if shows_whole || pieces.whole.contains(&Token::Digit(Some('0'))) {
            text.extend(literals(pieces.gap));
        }
        // The spaces that line up fractions in a column would part this one from its sign.
        text += filled(pieces.numerator, over).trim_start();
        text.extend(literals(pieces.bar));
        text += &match pieces.fixed_denominator() {
            Some(_) => under.to_string(),
            None => filled(pieces.denominator, under).trim_start().to_owned(),
        };
    }
    text.extend(literals(pieces.end));
    Some(text)
}

fn literals(tokens: &[Token]) -> impl Iterator<Item = char> {
    tokens.iter().filter_map(|token| token.literal())
}

fn filled(tokens: &[Token], number: u128) -> String {
    let mut text = String::new();
    write_whole(&mut text, tokens, &number.to_string());
    text
}

/// The tokens up to the last such one, and the rest.
fn split_after(tokens: &[Token], is_it: fn(&Token) -> bool) -> (&[Token], &[Token]) {
    tokens.split_at(tokens.iter().rposition(is_it).map_or(0, |at| at + 1))
}

fn is_figure(token: &Token) -> bool {
    matches!(token, Token::Digit(_) | Token::Literal('1'..='9'))
}

impl<'a> Pieces<'a> {
    fn of(tokens: &'a [Token]) -> Option<Self> {
        let (before_slash, _) = split(tokens, |token| *token == Token::Slash);
        let (above, _) = split_after(before_slash, Token::is_digit);
        let (start, numerator) = split_after(above, |token| !token.is_digit());
        let (whole, gap) = match places(start) {
            0 => (start, [].as_slice()),
            _ => split_after(start, Token::is_digit),
        };
        let (bar, below) = split(tokens.get(above.len()..)?, is_figure);
        let (denominator, end) = split(below, |token| !is_figure(token));

        let is_foreign =
            |token: &Token| matches!(token, Token::Point | Token::Percent | Token::Exponent { .. });
        let is_fraction = !numerator.is_empty()
            && !denominator.is_empty()
            && bar.contains(&Token::Slash)
            && places(end) == 0
            && !tokens.iter().any(is_foreign);
        is_fraction.then_some(Self { whole, gap, numerator, bar, denominator, end })
    }

    fn fixed_denominator(&self) -> Option<u64> {
        let figures = self.denominator.iter().map(|token| token.literal().unwrap_or('0'));
        figures.collect::<String>().parse().ok().filter(|&number| number > 0)
    }

    /// The numerator and the denominator, with the whole number not yet taken out.
    fn nearest(&self, value: f64) -> Option<(u128, u128)> {
        let (over, under) = match self.fixed_denominator() {
            Some(under) => {
                let over = Decimal::new(value.fract() * under as f64).rounded(0);
                (over.whole().parse().unwrap_or(0), under)
            }
            None => {
                let largest = 10_u64.saturating_pow(self.denominator.len() as u32) - 1;
                nearest_below_one(value.fract(), largest.min(LARGEST_DENOMINATOR))
            }
        };
        let under = u128::from(under);
        (value < TOO_LARGE).then(|| (value as u128 * under + u128::from(over), under))
    }
}

/// By continued fractions: each step gives a nearer one, and the last is cut short to fit.
fn nearest_below_one(value: f64, largest: u64) -> (u64, u64) {
    let error = |(over, under): (u64, u64)| (value - over as f64 / under as f64).abs();
    let mut earlier = (1, 0);
    let mut latest = (0, 1);
    let mut rest = value;
    while rest > 0.0 {
        let wanted = rest.recip() as u64;
        let times = wanted.min((largest - earlier.1) / latest.1);
        let next = (times * latest.0 + earlier.0, times * latest.1 + earlier.1);
        if times < wanted {
            return if times > 0 && error(next) < error(latest) { next } else { latest };
        }
        earlier = latest;
        latest = next;
        rest = rest.recip().fract();
    }
    latest
}
