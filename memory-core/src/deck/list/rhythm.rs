//! Lines that take turns with no mark between them: a term, its definition, the next term.

use std::prelude::rust_2024::*;

use crate::deck::layout::is_phonetic;

/// With fewer turns, a list of one column could have the rhythm by chance.
const FEWEST_TURNS: usize = 4;

/// What may tell the lines of a turn apart.
const TRAITS: [fn(&str) -> bool; 6] = [
    is_phonetic,
    |line| line.ends_with(['?', '？']),
    |line| line.ends_with(['.', '。']),
    |line| line.starts_with(char::is_uppercase),
    |line| line.contains(char::is_alphabetic),
    |line| line.split(' ').nth(4).is_some(),
];

/// The number of lines in a turn, if the first of each is plainly unlike another.
pub(super) fn of<'a>(lines: impl Iterator<Item = &'a str>) -> Option<usize> {
    let lines: Vec<&str> = lines.map(str::trim).collect();
    (2..=4).find(|&size| {
        let turns = || lines.chunks_exact(size);
        let share = |is_like: &dyn Fn(&[&str]) -> bool| {
            turns().filter(|turn| is_like(turn)).count() as f64 / turns().len() as f64
        };
        let differs_at = |place: usize| {
            let differs_in = |has: &fn(&str) -> bool| {
                (share(&|turn| has(turn[0])) - share(&|turn| has(turn[place]))).abs() >= 0.75
            };
            TRAITS.iter().any(differs_in)
                || share(&|turn| turn[place].len() > 2 * turn[0].len()) >= 0.9
        };
        turns().len() >= FEWEST_TURNS && (1..size).any(differs_at)
    })
}
