//! What one round of a series has to do with the next.

use std::collections::HashMap;

use memory_core::progress::{Deal, History, Series, Settings};
use memory_core::sitting::{Setup, Sitting};
use proptest::prelude::*;

use crate::seeded::seeded;
use crate::{at, list, solved};

fn series(fragment: &str, pairs: usize) -> Series {
    fragment.parse::<Settings>().unwrap().series(&list(pairs), 0, at(1, 0)).unwrap()
}

fn deal(series: &Series) -> Sitting {
    series.deal(&History::default(), at(1, 0)).unwrap().0
}

/// Plays the next round, and returns it as it was dealt.
fn play(series: &mut Series) -> Sitting {
    let round = deal(series);
    series.finish(&solved(round.clone(), &[]), &History::default());
    round
}

#[test]
fn a_list_that_has_gone_round_is_shuffled_anew() {
    let mut series = series("seed=7&faces=own", 16);
    let rounds = [(); 3].map(|()| play(&mut series));
    let repeated = rounds[2].faces().iter().filter(|pair| rounds[0].faces().contains(pair));
    assert!((1..8).contains(&repeated.count()));
}

#[test]
fn a_round_is_named_only_where_its_seed_is_not_enough() {
    let mut duel = series("seed=7&players=2", 0);
    play(&mut duel);
    assert_eq!(duel.next_deal(), Deal::Round { seed: 1_000_000_014, round: 2.try_into().unwrap() });
    play(&mut duel);
    assert_eq!(duel.next_deal(), Deal::Seed(2_000_000_021));

    let last = format!("seed=7&from-round={}&faces=own&players=3", usize::MAX);
    let mut last = series(&last, 21);
    assert_ne!(play(&mut last).names(), play(&mut last).names());
    assert!("from-round=2".parse::<Settings>().unwrap_err().to_string().contains("seed"));
}

proptest! {
    #![proptest_config(seeded(60))]

    #[test]
    fn no_pair_comes_again_before_all_have_come(seed: u64, listed in 6..30_usize, cols in 1..=6_usize) {
        let mut series = series(&format!("seed={seed}&faces=own&rows=2&cols={cols}"), listed);
        let released = Setup::new(seed).with_size(memory_core::Size::new(2, cols)?).with_list(&list(listed));
        prop_assert_eq!(deal(&series), released.start()?);

        let mut times: HashMap<_, _> = list(listed).into_iter().map(|pair| (pair, 0)).collect();
        for _ in 0..40 {
            play(&mut series).faces().iter().for_each(|pair| *times.get_mut(pair).unwrap() += 1);
            prop_assert!(times.values().max().unwrap() - times.values().min().unwrap() <= 1);
        }
    }

    #[test]
    fn the_deal_of_any_round_gives_it_again(seed: u64, listed in 3..20_usize, players in 1..=3_usize, before in 0..7) {
        let settings: Settings = format!("seed={seed}&faces=own&rows=2&cols=3&players={players}").parse()?;
        let mut first = series(&settings.to_string(), listed);
        (0..before).for_each(|_| _ = play(&mut first));

        let again = series(&settings.with_deal(first.next_deal()).to_string(), listed);
        let mut again = again.saved().load(&list(listed))?;
        for _ in 0..3 {
            prop_assert_eq!(play(&mut again), play(&mut first));
        }
    }
}
