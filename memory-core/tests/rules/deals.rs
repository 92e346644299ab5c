//! Deals never change, and are fair.

use std::collections::HashMap;
use std::convert::Infallible;
use std::hash::Hash;

use memory_core::rand::TryRng;
use memory_core::{AnyBoard, Board, DynBoard, Size, pick_pairs};

use crate::support::rng;

#[test]
fn golden_deals() {
    let lines = include_str!("../data/deals.txt").lines().filter(|line| !line.starts_with('#'));
    let mut checked = 0;
    for line in lines {
        let (head, expected) = line.split_once(": ").unwrap();
        let head: Vec<&str> = head.split(' ').collect();
        let size = Size::new(head[0].parse().unwrap(), head[1].parse().unwrap()).unwrap();
        let seed = head[2].parse().unwrap();
        let board = match head[3].parse() {
            Ok(swaps) => DynBoard::shuffled_by_swaps(size, &mut rng(seed), swaps),
            Err(_) => DynBoard::from_seed(size, seed),
        };
        let dealt: Vec<String> = board.cards().iter().map(|card| format!("{card:?}")).collect();
        assert_eq!(dealt.join(" "), expected, "{head:?}");
        checked += 1;
    }
    assert_eq!(checked, 18);
}

#[test]
fn golden_pick() {
    let mut list: Vec<u32> = (0..100).collect();
    assert_eq!(pick_pairs(&mut list, 8, 7), [99, 1, 72, 54, 9, 61, 3, 71]);
    assert_eq!(pick_pairs(&mut [1, 2, 3], 3, 7), [1, 2, 3]);
    assert_eq!(pick_pairs(&mut [1, 2, 3], usize::MAX, 7), [1, 2, 3]);
}

#[test]
fn both_boards_deal_alike() {
    fn compare<const R: usize, const C: usize>(seed: u64) {
        let size = Size::new(R, C).unwrap();
        assert_eq!(DynBoard::from_seed(size, seed), Board::<R, C>::from_seed(seed).into());
        assert_eq!(DynBoard::from_seed(size, seed), Board::<R, C>::shuffled(&mut rng(seed)).into());
        assert_eq!(
            DynBoard::shuffled_by_swaps(size, &mut rng(seed), 50),
            Board::<R, C>::shuffled_by_swaps(&mut rng(seed), 50).into()
        );
    }
    for seed in 0..20 {
        compare::<1, 2>(seed);
        compare::<4, 4>(seed);
        compare::<5, 2>(seed);
        compare::<16, 16>(seed);
        compare::<256, 1>(seed);
    }
}

/// How many standard deviations the chi-square of `samples` lies above that of fair ones.
fn unfairness<T: Hash + Eq>(outcomes: usize, samples: impl Iterator<Item = T>) -> f64 {
    let mut counts = HashMap::new();
    samples.for_each(|sample| *counts.entry(sample).or_insert(0.0) += 1.0);
    assert!(counts.len() <= outcomes);
    let expected = counts.values().sum::<f64>() / outcomes as f64;
    let absent = (outcomes - counts.len()) as f64 * expected;
    let chi_square =
        absent + counts.values().map(|n| (n - expected).powi(2) / expected).sum::<f64>();
    let freedom = (outcomes - 1) as f64;
    (chi_square - freedom) / (2.0 * freedom).sqrt()
}

#[test]
fn every_layout_is_equally_likely_twins_included() {
    assert!(unfairness(720, (0..36_000).map(Board::<2, 3>::from_seed)).abs() < 4.0);
}

#[test]
fn every_card_is_equally_likely_at_every_place_of_a_board_dealt_from_many_words() {
    let rng = &mut rng(1);
    let placed = (0..2_000)
        .flat_map(|_| Board::<6, 8>::shuffled(rng).cards().to_vec().into_iter().enumerate());
    assert!(unfairness(48 * 48, placed).abs() < 4.0);
}

#[test]
fn many_swaps_mix_well_and_few_do_not() {
    let rng = &mut rng(2);
    let mut after =
        |swaps| unfairness(24, (0..4_800).map(|_| Board::<2, 2>::shuffled_by_swaps(rng, swaps)));
    assert!(after(40).abs() < 4.0);
    assert!(after(2) > 40.0);
}

#[test]
fn every_pick_is_equally_likely() {
    let picks = (0..4_000).map(|seed| pick_pairs(&mut [1, 2, 3, 4, 5], 2, seed).to_vec());
    assert!(unfairness(20, picks).abs() < 4.0);
}

/// Gives these words, and then zeros for ever.
struct Words(std::vec::IntoIter<u64>);

impl TryRng for Words {
    type Error = Infallible;

    fn try_next_u64(&mut self) -> Result<u64, Infallible> {
        Ok(self.0.next().unwrap_or(0))
    }

    fn try_next_u32(&mut self) -> Result<u32, Infallible> {
        panic!("a deal draws whole words only")
    }

    fn try_fill_bytes(&mut self, _: &mut [u8]) -> Result<(), Infallible> {
        panic!("a deal draws whole words only")
    }
}

#[test]
fn exactly_the_biased_words_are_rejected() {
    // Four cards have 24 orders, and 2^64 mod 24 is 16. These words times 24 leave 0, 8, 16 and 24.
    let third = 0xaaaa_aaaa_aaaa_aaab_u64;
    for (word, rejected) in [(0, true), (third, true), (third.wrapping_mul(2), false), (1, false)] {
        let mut words = Words(vec![word, u64::MAX].into_iter());
        Board::<2, 2>::shuffled(&mut words);
        assert_eq!(words.0.len() == 0, rejected, "{word:#x}");
    }
}

#[test]
fn a_stuck_generator_still_deals_whole_pairs() {
    let board = Board::<16, 16>::shuffled(&mut Words(Vec::new().into_iter()));
    assert_eq!(DynBoard::from_cards(board.size(), board.cards()), Ok(board.into()));
}
