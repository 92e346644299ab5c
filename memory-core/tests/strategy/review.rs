use memory_core::{Mistake, Review, Solver, Table};
use proptest::prelude::*;

use crate::support::{at, seeded};
use crate::{after, assert_close, rules, tables};

const LABELS: [u8; 10] = [1, 2, 3, 4, 5, 1, 2, 3, 4, 5];

fn mistakes(table: &Table) -> Vec<(u64, Mistake)> {
    table.review().flips().iter().filter_map(|flip| Some((flip.turn, flip.mistake?))).collect()
}

#[test]
fn a_forgotten_mate_costs_and_says_where_it_was_seen() {
    for players in 1..=3 {
        let table = after(&LABELS, rules(players, 9), &[1, 2, 6, 2]);
        let [(2, Mistake::MissedMate { card, pos, seen_on: 1 })] = mistakes(&table)[..] else {
            panic!("{:?}", mistakes(&table));
        };
        assert_eq!((card.label(), pos), (1, at(1, 1)));
    }
    assert_close(after(&LABELS, rules(1, 9), &[1, 2, 6, 2]).review().lost(0).unwrap(), 1.0);
}

#[test]
fn a_miss_is_no_mistake_when_the_player_could_not_have_known_better() {
    assert_eq!(mistakes(&after(&LABELS, rules(1, 9), &[1, 2, 3, 4, 5, 6])), []);
    // The label of the first card was seen before, but only on that same card.
    assert_eq!(mistakes(&after(&LABELS, rules(3, 9), &[1, 2, 1, 3])), []);
    let review = after(&LABELS, rules(1, 9), &[1, 2, 1, 3]).review();
    assert_eq!((review.flips()[3].cost, review.flips()[3].mistake), (Some(0.0), None));
    // Taking the mate is none either.
    assert_eq!(mistakes(&after(&LABELS, rules(3, 9), &[1, 2, 6, 1])), []);
}

#[test]
fn the_other_mistakes_have_their_names() {
    let last = |players, columns: &[usize]| {
        after(&LABELS, rules(players, 9), columns).review().flips().last().unwrap().mistake
    };
    assert_eq!(last(1, &[1, 2, 3, 4, 3]), Some(Mistake::TurnedSeenCard { seen_on: 2 }));
    assert_eq!(
        last(2, &[1, 2, 3, 6, 4]),
        Some(Mistake::MissedPair { positions: [at(1, 1), at(6, 1)] })
    );
    assert_eq!(last(2, &[1, 2, 3, 1, 4, 5]), Some(Mistake::ShowedTooMuch));
    assert_eq!(last(2, &[1, 2, 3, 4, 5]), Some(Mistake::MissedPass));
}

#[test]
fn a_blind_match_is_luck() {
    let review = after(&[1, 1, 2, 2], rules(1, 9), &[1, 2, 3, 4]).review();
    assert_close(review.flips()[1].luck.unwrap(), 2.0 / 3.0);
    assert_eq!([0, 2, 3].map(|flip| review.flips()[flip].luck), [Some(0.0); 3]);
    assert_eq!((review.lost(0), review.remaining(), review.lost(1)), (Some(0.0), Some(0.0), None));
}

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn turns_and_remaining_are_par_plus_lost_less_luck(table in tables(1..=1)) {
        let review = table.review();
        let (par, remaining) = (review.par().unwrap(), review.remaining().unwrap());
        assert_close(table.view().turns() as f64 + remaining, par + review.lost(0).unwrap() - review.luck(0).unwrap());
        assert_close(par, table.par());
        prop_assert_eq!(remaining == 0.0, table.view().pairs_left() == 0);
    }

    #[test]
    fn a_duel_moves_by_both_players_costs_and_luck(table in tables(2..=2)) {
        let (review, view) = (table.review(), table.view());
        let gain = |player| review.luck(player).unwrap() - review.lost(player).unwrap();
        let opening = Solver::new(10)?.win_chance(view.size().pairs(), 0, 0).unwrap();
        let now = review.flips().last().map_or(opening, |flip| flip.outlook.unwrap());
        assert_close(now, opening + gain(0) - gain(1));
        if view.ending().is_some() {
            assert_close(now, f64::from(u8::from(view.winners().any(|p| p == 0))) / view.winners().count() as f64);
        }
        prop_assert_eq!((review.par(), review.remaining()), (None, None));
    }

    #[test]
    fn costs_are_never_negative_and_only_unseen_cards_bring_luck(table in tables(1..=2)) {
        let review = table.review();
        prop_assert!(review.flips().iter().map(|flip| flip.pos).eq(table.record().flips()));
        for (index, flip) in review.flips().iter().enumerate() {
            prop_assert!(flip.cost.unwrap() >= 0.0);
            prop_assert_eq!(flip.mistake.is_some(), flip.cost != Some(0.0));
            if review.flips()[..index].iter().any(|earlier| earlier.pos == flip.pos) {
                prop_assert_eq!(flip.luck, Some(0.0));
            }
        }
        prop_assert_eq!(&Review::new(table.record()), &review);
        for solver in [Solver::solo(10)?, Solver::new(2)?, Solver::new(10)?] {
            prop_assert_eq!(&Review::with_solver(table.record(), &solver), &review);
        }
    }

    #[test]
    fn three_or_more_players_get_missed_matches_only(table in tables(3..=8)) {
        let review = table.review();
        prop_assert_eq!((review.par(), review.lost(0), review.luck(0)), (None, None, None));
        for flip in review.flips() {
            prop_assert_eq!((flip.cost, flip.luck, flip.outlook), (None, None, None));
            let is_missed_match = matches!(flip.mistake, None | Some(Mistake::MissedMate { .. }));
            prop_assert!(is_missed_match);
        }
    }
}
