//! The bullets and numbers before the lines of a list.

use std::collections::HashSet;
use std::prelude::rust_2024::*;

use super::Cut;
use super::lines::{is_comment, is_nested};

/// Which of them a list has. In one that is not numbered, `3. Oktober` is a face.
#[derive(Clone, Copy, Default)]
pub(super) struct Bullets {
    symbols: bool,
    numbers: bool,
}

impl Bullets {
    pub const ANY: Self = Self { symbols: true, numbers: true };

    pub fn of(sample: &str, cut: &Cut) -> Self {
        let lines = || {
            sample
                .lines()
                .filter(|line| !line.trim().is_empty() && !is_comment(line) && !is_nested(line))
        };
        let most = |count: usize| count >= 2 && 2 * count > lines().count();
        let numbers: Vec<u32> = lines().filter_map(after_number).map(|found| found.0).collect();
        let steps =
            numbers.windows(2).filter(|pair| pair[1] == pair[0] + 1 || pair[1] == 1).count();
        // In `1. Stock` and `2. Stock`, the number is all that tells the faces apart.
        let front = |(_, rest)| match *cut {
            Cut::At(separator) => str::split(rest, separator).next(),
            _ => cut.cells(rest, false).first().copied(),
        };
        let fronts: HashSet<&str> = lines().filter_map(after_number).filter_map(front).collect();
        let is_no_number = |rest: &&str| !rest.starts_with(|c: char| c.is_ascii_digit());
        let is_typed = !matches!(cut, Cut::At(_) | Cut::Nowhere);
        Self {
            symbols: is_typed
                || most(lines().filter_map(after_symbol).filter(is_no_number).count()),
            numbers: most(numbers.len())
                && 2 * steps >= numbers.len()
                && 2 * fronts.len() > numbers.len(),
        }
    }

    /// Where a pair takes several lines, so that only some of them have one.
    pub fn of_blocks(text: &str) -> Self {
        let lines = || text.lines().filter(|line| !line.trim().is_empty()).take(400);
        let are_many = |count: usize| count >= 3 && 10 * count >= lines().count();
        let unmarked = lines().map(|line| line.trim_start_matches(['#', ' ']));
        let numbers: Vec<u32> = unmarked.filter_map(after_number).map(|found| found.0).collect();
        let steps = numbers.windows(2).filter(|pair| pair[1] == pair[0] + 1).count();
        Self {
            symbols: are_many(lines().filter_map(after_symbol).count()),
            numbers: are_many(numbers.len()) && 2 * steps >= numbers.len(),
        }
    }

    pub fn starts(self, line: &str) -> bool {
        self.strip(line).len() < line.len()
    }

    pub fn strip(self, line: &str) -> &str {
        let line = after_symbol(line).filter(|_| self.symbols).unwrap_or(line);
        after_number(line).filter(|_| self.numbers).map_or(line, |found| found.1)
    }
}

fn after_symbol(line: &str) -> Option<&str> {
    let line = line.trim_start();
    let spaced = line.strip_prefix(['-', '*', '+', '–', '>', '→']);
    let rest = spaced.filter(|rest| {
        // `-ing` is an ending, and `-Owl` has a bullet.
        let starts_a_face = rest.starts_with("**") || rest.starts_with(char::is_uppercase);
        rest.starts_with(char::is_whitespace) || (line.starts_with('-') && starts_a_face)
    });
    let rest =
        rest.or(line.strip_prefix(['•', '◦', '▪', '●', '○', '■', '‣', '·', '・', '\u{f0b7}']))?;
    let rest = rest.trim_start();
    Some(rest.strip_prefix("[ ] ").or(rest.strip_prefix("[x] ")).unwrap_or(rest))
        .filter(|rest| !rest.is_empty())
}

/// `7.`, `7)` or `(7)`, and what follows.
fn after_number(line: &str) -> Option<(u32, &str)> {
    let line = line.trim_start().trim_start_matches('(');
    let (number, rest) = line.split_at(line.find(|c: char| !c.is_ascii_digit())?);
    let rest = rest.strip_prefix(".)").or(rest.strip_prefix(['.', ')', '、']))?;
    let number = number.parse().ok().filter(|&number| number < 10_000_000)?;
    Some((number, rest.trim_start()))
        .filter(|found| !found.1.is_empty() && !rest.starts_with(|c: char| c.is_ascii_digit()))
}
