use std::collections::HashSet;

use memory_core::progress::{Entry, History, Moment, Settings};
use memory_core::sitting::Setup;
use memory_core::{Rules, Sight};

use crate::{at, entry, history_of, list, solved};

fn open() -> Setup {
    Setup::new(1).with_list(&list(4)).with_rules(Rules::default().with_sight(Sight::Open))
}

#[test]
fn records_are_for_each_size_and_rule_and_never_hinted() {
    let classic = Setup::new(2);
    let history = history_of(&[
        entry(&Setup::new(1), &[[1, 2]], at(1, 0), 90),
        entry(&open(), &[], at(1, 1), 5),
    ]);
    let told = |entry: Entry| entry.sentences(Some(&history)).join(" ");
    assert!(
        told(entry(&classic, &[], at(2, 0), 99)).contains("best for 4 x 4: 8 turns, down from 9!")
    );
    let quicker = told(entry(&classic, &[[1, 2], [1, 2]], at(2, 0), 61));
    assert!(quicker.contains(": 1 minute 1 second, down from 1 minute 30 seconds!"), "{quicker}");
    assert_eq!(
        told(entry(&classic, &[[1, 2]], at(2, 0), 90)),
        "That took 1 minute 30 seconds. You remembered 1 of the 1 mate that had been shown."
    );

    let mut hinted = classic.start().unwrap();
    hinted.take_hint();
    let hinted = Entry::new(&solved(hinted, &[]), at(2, 0), None, 0).unwrap();
    assert_eq!(told(hinted.clone()), "");
    assert_eq!(history_of(&[hinted]).stats(at(2, 0)).players[0].bests, []);
    let bests = &history.stats(at(2, 0)).players[0].bests;
    assert_eq!(
        bests.iter().map(|best| (&*best.game, best.turns)).collect::<Vec<_>>(),
        [("2 x 4 open", 4), ("4 x 4", 9)]
    );
}

#[test]
fn a_layout_and_too_few_swaps_set_no_record() {
    let sets_record = |fragment: &str| {
        let settings: Settings = fragment.parse().unwrap();
        let series = settings.series(&[], 5, at(1, 0)).unwrap();
        let round = solved(series.deal(&History::default(), at(1, 0)).unwrap().0, &[]);
        let by_cards = Entry::new(&round, at(1, 0), None, 0).unwrap();
        let by_settings = by_cards.clone().dealt_by(&settings).unwrap();
        [by_cards, by_settings].map(|entry| {
            let is_told = entry.round_end(Some(&History::default())).best().is_some();
            let is_listed = !history_of(&[entry]).stats(at(1, 0)).players[0].bests.is_empty();
            assert_eq!(is_told, is_listed);
            is_listed
        })
    };
    for unfair in ["swaps=0", "swaps=1", "swaps=63", "layout=1 2 3 4/4 3 1 2"] {
        assert_eq!(sets_record(unfair), [false; 2], "{unfair}");
    }
    for fair in ["", "daily", "swaps=64", "swaps=10000"] {
        assert_eq!(sets_record(fair), [true; 2], "{fair}");
    }

    // Now and then, a seed deals the very cards that were laid out.
    let tiny = (0..200).map(|seed| sets_record(&format!("layout=1 2/2 1&seed={seed}")));
    assert_eq!(HashSet::from_iter(tiny), HashSet::from([[false, false], [true, false]]));
}

#[test]
fn a_host_can_vouch_for_a_shuffle_that_looks_like_a_layout() {
    let unlucky = Setup::new(1).with_layout(Some("1 2 3 4 / 4 3 1 2".parse().unwrap()));
    let vouched = entry(&unlucky, &[], at(1, 0), 9).with_fair_deal(true).unwrap();
    let stored = Entry::from_line(vouched.line()).unwrap();
    assert_eq!(history_of(&[stored]).stats(at(1, 0)).players[0].bests[0].turns, 4);
}

#[test]
fn only_the_first_play_of_a_deal_sets_a_record_in_whatever_order_the_lines_come() {
    let first = entry(&Setup::new(1), &[[1, 2], [3, 4]], at(1, 0), 90);
    let again = entry(&Setup::new(1), &[], at(1, 5), 10);
    assert_eq!(again.round_end(Some(&history_of(std::slice::from_ref(&first)))).best(), None);
    for lines in [[first.clone(), again.clone()], [again.clone(), first]] {
        let best = &history_of(&lines).stats(at(2, 0)).players[0].bests[0];
        assert_eq!((best.turns, best.seconds), (10, Some(90.0)));
    }

    // Giving up shows every card.
    let mut peek = Setup::new(1).start().unwrap();
    peek.resign(0).unwrap();
    let peek = Entry::new(&peek, at(1, 0), None, 0).unwrap();
    assert_eq!(history_of(&[peek, again]).stats(at(2, 0)).players[0].bests, []);
}

#[test]
fn days_in_a_row_are_the_players_own_and_last_through_today() {
    let history = history_of(&[1, 3, 4, 4, 5].map(|day| entry(&Setup::new(1), &[], at(day, 0), 9)));
    assert_eq!([5, 6, 7].map(|day| history.stats(at(day, 0)).players[0].days_in_a_row), [3, 3, 0]);
    assert_eq!(
        [-1, 0, 1].map(|hours| Moment::new(1_798_761_600_000, 3600 * hours).daily_seed()),
        [20261231, 20270101, 20270101]
    );
    assert_eq!(
        [i64::MIN, i64::MAX].map(|far| Moment::new(far, i32::MAX).daily_seed()),
        [19700101, 99981231]
    );
}

#[test]
fn the_hardest_pairs_come_first_and_only_open_games_count() {
    let hidden = Setup::new(1).with_list(&list(4));
    let games = [
        entry(&open(), &[[3, 2], [3, 2]], at(1, 0), 9),
        entry(&open(), &[[4, 3]], at(1, 1), 9),
        entry(&hidden, &[[1, 2]], at(1, 2), 9),
    ];
    let pairs = history_of(&games).stats(at(1, 3)).pairs;
    let counts: Vec<_> =
        pairs.iter().map(|pair| (&*pair.faces[0], pair.played, pair.missed)).collect();
    assert_eq!(counts, [("q2", 2, 2), ("q1", 2, 1), ("q3", 2, 1), ("q0", 2, 0)]);
    assert_eq!(pairs[0].confused_with, [["q1", "a1"], ["q3", "a3"]]);
}

#[test]
fn a_class_of_25_fits_one_window_under_the_names_of_its_files() {
    let mut history = History::default();
    for pupil in 0..25 {
        let line = entry(&open(), &[[1, 2], [3, 4]], at(1, pupil), 9).line().to_vec();
        let lines = if pupil == 24 { &[][..] } else { &line };
        history.read(lines, Some(&format!("pupil {pupil:02} of a long name"))).unwrap();
    }
    let lines = history.stats(at(2, 0)).lines(false);
    assert!(lines.len() <= 23 && lines.iter().all(|line| line.chars().count() <= 80), "{lines:#?}");
    assert_eq!(
        (lines.concat().matches("0/4  01-01").count(), lines.concat().matches("never").count()),
        (24, 1)
    );
    assert!(lines.last().unwrap().contains("q3 = a3: missed 24 of 24, confused with q2"));
}

#[test]
fn the_even_opponent_follows_that_persons_latest_games() {
    let game = |name: &str, forgets: bool, minute| {
        let setup = Setup::new(1).with_players(name.parse().unwrap());
        entry(&setup, &[[2, 1], [1, 3]][..1 + usize::from(forgets)], at(1, minute), 9)
    };
    let games: Vec<Entry> = (0..16)
        .flat_map(|minute| [game("Ann", minute < 8, minute), game("Bo", true, minute)])
        .collect();
    let history = history_of(&games);
    let [ann, bo, nobody] = ["ann", "Bo", "Cy"]
        .map(|name| history.recall(&[name.into()]).map(|recall| recall.percent()));
    assert!(
        ann == Some(100) && (Some(50)..Some(85)).contains(&bo) && nobody.is_none(),
        "{ann:?} {bo:?}"
    );
    let over_time = &history.stats(at(1, 0)).players[0].recall;
    assert_eq!(over_time.len(), 6);
    assert!(over_time.is_sorted() && over_time[0].percent() < 85 && over_time[5].percent() == 100);
}

#[test]
fn a_best_time_has_the_digits_that_were_stored() {
    let round = solved(Setup::new(1).start().unwrap(), &[]);
    let took = Some(std::time::Duration::from_millis(1477));
    let history = history_of(&[Entry::new(&round, at(1, 0), took, 0).unwrap()]);
    assert!(history.stats(at(1, 0)).to_json().contains(r#""seconds":1.477}"#));
}
