//! A game that was given up flatters no figure.

use memory_core::Twin;
use memory_core::progress::{Entry, History, Series, Study};
use memory_core::sitting::{Setup, Sitting};

use crate::{at, entry, history_of, list, solved, turn};

fn resigned(mut sitting: Sitting) -> Sitting {
    sitting.resign(0).unwrap();
    sitting
}

#[test]
fn the_average_is_of_the_boards_that_were_cleared() {
    let history = History::default();
    let mut series = Series::of_games(Setup::new(1));
    let mut play = |ending: fn(Sitting) -> Sitting| {
        let round = ending(series.deal(&history, at(1, 0)).unwrap().0);
        series.finish(&round, &history).concat()
    };
    assert_eq!(play(resigned), "After 1 round: no board cleared yet.");
    play(|round| solved(round, &[]));
    assert_eq!(
        play(|round| solved(round, &[[1, 2]])),
        "After 3 rounds: 8.5 turns on average for the 2 boards cleared."
    );
}

#[test]
fn it_is_no_practice() {
    let given_up = |players: &str, day| {
        let sitting = Setup::new(2).with_players(players.parse().unwrap()).start().unwrap();
        Entry::new(&resigned(sitting), at(day, 0), None, 0).unwrap()
    };
    let played = entry(&Setup::new(1).with_players("Ann".parse().unwrap()), &[], at(1, 0), 9);
    let stats = history_of(&[played, given_up("Ann", 2), given_up("Ann", 3)]).stats(at(3, 1));
    let ann = &stats.players[0];
    assert_eq!([stats.games, stats.given_up, ann.games, ann.given_up], [1, 2, 1, 2]);
    assert_eq!((ann.last_played.as_deref(), ann.days_in_a_row), (Some("2027-01-01"), 0));
    assert_eq!(stats.lines(true)[0], "1 game in all, not counting 2 given up.");

    let duel = history_of(&[given_up("Ann,Bo", 3)]).stats(at(3, 1));
    let [ann, bo] = &duel.players[..] else { panic!() };
    assert_eq!([ann.games, ann.opponents[0].lost, ann.days_in_a_row], [1, 1, 0]);
    assert_eq!([bo.games, bo.opponents[0].won, bo.days_in_a_row], [1, 1, 1]);
}

#[test]
fn a_round_of_study_says_what_was_left() {
    let study = Study::new(&list(8), None);
    let mut round = study.round(&History::default(), None, 1, at(1, 0)).unwrap();
    assert_eq!(Study::recap(&resigned(round.clone())), "The round ended with 8 pairs not found.");
    turn(&mut round, 1, Twin::A);
    turn(&mut round, 2, Twin::B);
    assert_eq!(
        Study::recap(&resigned(round)),
        "Missed: q0 = a0; q1 = a1. The round ended with 8 pairs not found."
    );
}
