use memory_core::{Level, Rules, Seat, Sight, Table};
use proptest::prelude::*;

use crate::support::{at, boards, seeded};
use crate::{after, play, rules, tables};

const LABELS: [u8; 8] = [1, 2, 3, 4, 1, 2, 3, 4];

/// The stars, the tests that were passed, and all tests.
fn stars(table: &Table, player: usize) -> Option<(u8, u64, u64)> {
    let stars = table.record().stars(player)?;
    Some((stars.count(), stars.passed(), stars.tests()))
}

fn alone(columns: &[usize]) -> Option<(u8, u64, u64)> {
    stars(&after(&LABELS, Rules::default(), columns), 0)
}

#[test]
fn slips_cost_stars_and_luck_does_not_make_up_for_them() {
    assert_eq!(alone(&[1, 2, 3, 4, 5, 1, 6, 2, 7, 3, 8, 4]), Some((3, 3, 3)));
    // As many turns: two slips, and three matches that were guessed or forced.
    assert_eq!(alone(&[3, 7, 4, 8, 1, 2, 5, 2, 1, 5, 2, 6]), Some((2, 1, 2)));
    assert_eq!(alone(&[3, 7, 4, 8, 1, 2, 5, 2, 5, 2, 1, 5, 2, 6]), Some((1, 1, 3)));
}

#[test]
fn turning_seen_cards_for_nothing_counts_alone_and_is_a_pass_in_a_duel() {
    let columns = [1, 2, 1, 2, 1, 2, 5, 1, 6, 2, 3, 7, 4, 8];
    assert_eq!(alone(&columns), Some((2, 2, 4)));
    let duel = after(&LABELS, rules(2, 10), &columns);
    assert_eq!([stars(&duel, 0), stars(&duel, 1)], [Some((3, 0, 0)), Some((3, 2, 2))]);
}

#[test]
fn a_miss_that_leaves_a_seen_pair_counts_in_a_duel_and_not_alone() {
    // The second turn shows the other 1, and the third is a blind miss.
    let labels = [1, 2, 3, 1, 4, 5, 2, 3, 4, 5];
    let columns = [1, 2, 3, 4, 5, 6, 1, 4, 7, 2, 8, 3, 9, 5, 10, 6];
    assert_eq!(stars(&after(&labels, Rules::default(), &columns), 0), Some((3, 4, 4)));
    let duel = after(&labels, rules(2, 10), &columns);
    assert_eq!([stars(&duel, 0), stars(&duel, 1)], [Some((1, 0, 1)), Some((3, 4, 4))]);
}

#[test]
fn open_cards_earn_none() {
    let open = Rules::default().with_sight(Sight::Open);
    assert_eq!(stars(&after(&LABELS, open, &[1, 5, 2, 6, 3, 7, 4, 8]), 0), None);
}

#[test]
fn a_game_that_is_given_up_before_its_middle_earns_the_other_two_at_most() {
    let given_up_after = |columns: &[usize]| {
        let mut table = after(&LABELS, rules(2, 10), columns);
        table.resign(0).unwrap();
        [stars(&table, 0), stars(&table, 1)]
    };
    assert_eq!(given_up_after(&[1, 2, 5, 1]), [None, Some((2, 1, 1))]);
    assert_eq!(given_up_after(&[1, 2, 5, 1, 6, 2]), [None, Some((3, 2, 2))]);
}

#[test]
fn a_hinted_mate_is_no_test_and_any_hint_costs_the_third_star() {
    let with_hints = |before: &[usize]| {
        let mut table = after(&LABELS, Rules::default(), &[]);
        for (flip, column) in [1, 2, 3, 4, 5, 1, 6, 2, 7, 3, 8, 4].into_iter().enumerate() {
            table.conceal();
            if before.contains(&flip) {
                table.take_hint();
            }
            table.flip(at(column, 1)).unwrap();
        }
        stars(&table, 0)
    };
    assert_eq!(with_hints(&[0, 4]), Some((2, 3, 3)));
    assert_eq!(with_hints(&[5]), Some((2, 2, 2)));
    assert_eq!(with_hints(&[5, 7, 9]), Some((2, 0, 0)));
}

#[test]
fn there_are_none_without_playing_to_the_end() {
    assert_eq!(alone(&[1, 5]), None);
    assert_eq!(stars(&after(&LABELS, rules(1, 2), &[1, 2, 1, 2, 1, 2]), 0), None);

    let never_had_a_turn = after(&[1, 1, 2, 2], rules(2, 10), &[1, 2, 3, 4]);
    assert_eq!([1, 2, usize::MAX].map(|player| stars(&never_had_a_turn, player)), [None; 3]);
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn a_perfect_memory_gets_three_whatever_its_luck(
        board in boards(12),
        others in prop::collection::vec(prop::sample::select(Level::ALL), 0..3),
        sight in prop::sample::select(vec![Sight::Hidden, Sight::Preview]),
        seed in any::<u64>(),
    ) {
        let seats: Vec<Seat> = [Level::Perfect].into_iter().chain(others).map(Seat::Bot).collect();
        let rules = Table::rules_for(&seats)?.with_sight(sight);
        let mut table = Table::with_rules(board, rules, &seats, seed)?;
        play(&mut table, usize::MAX, seed);
        let (count, passed, tests) = stars(&table, 0).unwrap();
        let is_cut_short = 2 * table.view().pairs_left() > table.view().size().pairs();
        prop_assert_eq!((count, passed), (if is_cut_short { 2 } else { 3 }, tests));
    }

    #[test]
    fn alone_the_failed_tests_are_the_turns_in_which_the_review_finds_a_slip(mut table in tables(1..=1)) {
        play(&mut table, usize::MAX, 0);
        let Some((_, passed, tests)) = stars(&table, 0) else { return Ok(()) };
        let review = table.review();
        let slips = review.flips().chunks(2).filter(|turn| turn.iter().any(|flip| flip.mistake.is_some()));
        prop_assert_eq!(tests - passed, slips.count() as u64);
    }
}
