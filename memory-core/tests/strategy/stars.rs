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
fn a_long_game_without_a_slip_beats_a_short_one_with_luck() {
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
    assert_eq!([stars(&duel, 0), stars(&duel, 1)], [Some((2, 0, 0)), Some((3, 2, 2))]);
}

#[test]
fn a_hinted_mate_is_not_remembered_and_any_hint_costs_the_third_star() {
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
    assert_eq!(with_hints(&[0]), Some((2, 3, 3)));
    assert_eq!(with_hints(&[5]), Some((2, 2, 3)));
    assert_eq!(with_hints(&[5, 7, 9]), Some((1, 0, 3)));
}

#[test]
fn there_are_none_without_playing_to_the_end() {
    assert_eq!(alone(&[1, 5]), None);
    assert_eq!(stars(&after(&LABELS, rules(1, 2), &[1, 2, 1, 2, 1, 2]), 0), None);

    let mut resigned = after(&LABELS, rules(2, 10), &[1, 2, 5, 1]);
    resigned.resign(0).unwrap();
    assert_eq!([stars(&resigned, 0), stars(&resigned, 1)], [None, Some((3, 1, 1))]);

    let never_had_a_turn = after(&[1, 1, 2, 2], rules(2, 10), &[1, 2, 3, 4]);
    assert_eq!([1, 2, usize::MAX].map(|player| stars(&never_had_a_turn, player)), [None; 3]);
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn a_perfect_memory_gets_three_unless_it_loses_untested(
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
        let has_lost = table.view().winners().all(|winner| winner != 0);
        prop_assert_eq!((count, passed), (if has_lost && tests == 0 { 2 } else { 3 }, tests));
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
