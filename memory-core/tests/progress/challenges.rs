//! A deal and a result that go to someone else.

use memory_core::progress::{Challenge, History, Settings};
use memory_core::sitting::{Setup, Sitting};

use crate::{at, list, solved};

#[test]
fn the_repeated_settings_deal_any_round_of_a_series_again() {
    let history = History::default();
    for fragment in [
        "faces=sea&rows=3&players=Ann&help",
        "faces=own&players=Ann,bot:even&no-extra-turn&preview",
        "daily&swaps=100&players=bot:perfect,Ann",
    ] {
        let asked: Settings = fragment.parse().unwrap();
        let mut series = asked.series(&list(21), 99, at(1, 0)).unwrap();
        for _ in 0..3 {
            let (mut round, _) = series.deal(&history, at(1, 0)).unwrap();
            let link = asked.clone().repeating(&round).to_string();
            assert!(!link.contains("Ann") && !link.contains("help"), "{link}");

            let elsewhere = link.parse::<Settings>().unwrap().series(round.faces(), 5, at(9, 0));
            let (again, _) = elsewhere.unwrap().deal(&history, at(9, 0)).unwrap();
            assert_eq!((again.table(), again.faces()), (round.table(), round.faces()), "{link}");
            round.resign(0).unwrap();
            series.finish(&round, &history);
        }
    }
}

fn played(players: &str, misses: &[[u8; 2]]) -> Sitting {
    solved(Setup::new(7).with_players(players.parse().unwrap()).start().unwrap(), misses)
}

#[test]
fn a_challenge_is_the_result_of_one_person_who_played_to_the_end() {
    let text = |round: &Sitting| Challenge::of(round, " J. Doe\n").map(|made| made.to_string());
    assert_eq!(text(&played("1", &[[1, 2]])).unwrap(), "J. Doe.8.9.2.0");
    assert_eq!(text(&played("Ann,bot:easy", &[])).unwrap(), "J. Doe.8..3.0");
    assert_eq!(text(&played("Ann,Bo", &[])), None);
    assert_eq!(text(&Setup::new(7).start().unwrap()), None);
}

#[test]
fn more_pairs_win_and_then_fewer_turns_and_then_fewer_hints() {
    let best_first = [".8.12.1.3", ".8.13.2.0", ".8.13.3.1", ".7.9.3.0"];
    let results = best_first.map(|text| text.parse::<Challenge>().unwrap());
    assert!(results.windows(2).all(|two| two[0].compare(&two[1]).is_gt()));
    assert!(results[0].compare(&"Bo.8.12.2.3".parse().unwrap()).is_eq());
}
