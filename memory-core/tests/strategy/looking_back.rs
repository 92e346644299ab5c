//! Rewinding a table, its odds, and the swing of a flip.

use memory_core::{Mistake, Rules, Seat, Table};
use proptest::prelude::*;

use crate::support::{at, seeded};
use crate::{after, assert_close, play, rules, tables};

#[test]
fn a_slip_and_the_luck_after_it_are_apart() {
    // The first player holds a 1, has seen its mate, and turns a new card that gives a 2 away.
    let table = after(&[1, 2, 3, 4, 1, 2, 3, 4], rules(2, 10), &[1, 2, 3, 4, 5, 6]);
    let review = table.review();
    assert!(matches!(review.flips()[5].mistake, Some(Mistake::MissedMate { .. })));
    let swing = review.swing(5, 0).unwrap();
    assert_eq!([swing.before, swing.chosen, swing.after], [1.0, 0.0, 0.0]);

    let blind_miss = after(&[1, 2, 1, 2], Rules::default(), &[1, 2]).review().swing(1, 0).unwrap();
    assert_close(blind_miss.before, 8.0 / 3.0);
    assert_close(blind_miss.chosen, 8.0 / 3.0);
    assert_close(blind_miss.after, 3.0);
    assert_eq!([review.swing(6, 0), review.swing(0, 2)], [None; 2]);
}

#[test]
fn rewinding_drops_what_came_after_the_flip() {
    let mut table = after(&[1, 2, 1, 2], rules(2, 10), &[1, 2]);
    let before = table.clone();
    table.conceal();
    table.take_hint();
    table.resign(1).unwrap();
    assert_eq!(table.rewound(2), before);
    assert_eq!(table.rewound(usize::MAX), before);
    assert_eq!(table.rewound(0), after(&[1, 2, 1, 2], rules(2, 10), &[]));
}

#[test]
fn a_helping_hand_points_at_a_seen_mate_and_counts_as_a_hint() {
    let table = |columns: &[usize]| after(&[1, 2, 3, 1, 2, 3], rules(2, 10), columns);
    let mut holding = table(&[1, 2, 4]);
    assert_eq!(holding.take_help().map(|help| help.pos), Some(at(1, 1)));
    assert_eq!(holding.review().hints(1), 1);

    // An unseen mate, a miss that shows, and the last pair.
    for columns in [&[1, 2, 3][..], &[1, 2, 4, 3], &[1, 2, 3, 6, 4, 1, 5]] {
        let mut table = table(columns);
        assert_eq!((table.take_help(), table.record().has_hints()), (None, false));
    }
}

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn each_mistake_has_a_better_card_which_is_no_mistake(table in tables(1..=3)) {
        let review = table.review();
        for (index, flip) in review.flips().iter().enumerate() {
            let better = table.better_cards(&review, index);
            prop_assert_eq!(better.is_empty(), flip.mistake.is_none());
            let Some(&pos) = better.first() else { continue };
            let people = vec![Seat::Person; table.seats().len()];
            let mut again = Table::resume(table.record().clone(), &people, 0)?.rewound(index);
            again.conceal();
            again.flip(pos)?;
            prop_assert_eq!(again.review().flips()[index].mistake, None);
        }
    }

    #[test]
    fn a_rewound_table_goes_on_as_it_did(table in tables(1..=3), more in 1..20_usize) {
        let mut later = table.clone();
        play(&mut later, more, 1);
        let mut rewound = later.rewound(table.record().flips().len());
        prop_assert_eq!(&rewound, &table);
        play(&mut rewound, more, 1);
        prop_assert_eq!(rewound, later);
    }

    #[test]
    fn each_swing_starts_where_the_last_one_ended(table in tables(1..=2)) {
        let review = table.review();
        for player in 0..table.seats().len() {
            for index in 1..review.flips().len() {
                let [last, this] = [index - 1, index].map(|index| review.swing(index, player).unwrap());
                assert_close(this.before, last.after);
            }
        }
    }

    #[test]
    fn the_odds_of_a_flip_are_what_its_review_finds(table in tables(2..=2)) {
        let review = table.review();
        for (index, flip) in review.flips().iter().enumerate() {
            let before = table.rewound(index);
            let odds = before.odds().unwrap();
            let knowledge = before.knowledge();
            let hand = index.checked_sub(1).map(|last| review.flips()[last]).filter(|last| last.turn == flip.turn);
            let mate = knowledge.mate(flip.pos);
            let chance = match mate {
                Some(mate) if hand.is_none_or(|hand| hand.pos == mate) => odds.pair,
                _ if knowledge.is_seen(flip.pos) => odds.seen,
                _ => odds.unseen,
            };
            assert_close(chance.unwrap(), review.swing(index, flip.player).unwrap().chosen);
        }
    }
}
