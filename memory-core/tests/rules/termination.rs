//! Every game ends, whatever the players do.

use std::collections::HashSet;

use memory_core::rand::RngExt;
use memory_core::rand::seq::{IndexedRandom, IteratorRandom};
use memory_core::{AnyBoard, Board, DynBoard, Ending, Flip, Game, Pos, Rules, Sight, Size};
use proptest::prelude::*;

use crate::checker::{Call, Checked, any_rules};
use crate::support::{all_house_rules, boards, house_rules, rng, seeded};

fn bound(game: &Game<impl AnyBoard>) -> u64 {
    3 * game.view().size().pairs() as u64 * u64::from(game.view().stall_limit())
}

/// The turn that drags the game out most: idle until the last idle turn, and then a miss that shows
/// as few unseen cards as it can, or else a match.
fn dragging_turns(game: &Game<DynBoard>, seen: &HashSet<Pos>) -> Vec<[Pos; 2]> {
    let view = game.view();
    let label = |pos| game.board().card(pos).unwrap().label();
    let haste = |&[first, second]: &[Pos; 2]| {
        let unseen = [first, second].iter().filter(|pos| !seen.contains(pos)).count();
        match (label(first) == label(second), unseen) {
            (false, 0) if view.idle_turns_left() == 1 => 9,
            (false, unseen) => unseen,
            (true, unseen) => 3 + unseen,
        }
    };
    let turns = || {
        let with = move |a| view.legal_flips().filter(move |&b| a != b).map(move |b| [a, b]);
        view.legal_flips().flat_map(with)
    };
    let least = turns().map(|turn| haste(&turn)).min();
    turns().filter(|turn| Some(haste(turn)) == least).collect()
}

/// Finishes the game as a player who knows every card, and checks that it takes a turn a pair.
fn clear_knowing_all(mut game: Game<impl AnyBoard>) {
    let expected = game.turns() + game.view().pairs_left() as u64;
    game.conceal();
    while !game.is_over() {
        let mate = game.view().turned().next().map(|pos| game.board().card(pos).unwrap().mate());
        let fits = |&pos: &Pos| mate.is_none() || game.board().card(pos) == mate;
        let pos = game.view().legal_flips().find(fits).unwrap();
        assert!(!matches!(game.flip(pos).unwrap(), Flip::Miss { .. }));
    }
    assert_eq!((game.view().ending(), game.turns()), (Some(Ending::Cleared), expected));
}

proptest! {
    #![proptest_config(seeded(48))]

    #[test]
    fn players_who_drag_the_game_out_end_within_the_bound(
        board in boards(6), players in 1..=8_usize, limit in 2..6_u32, seed: u64, rules in house_rules(),
    ) {
        let rules = rules.with_players(players)?.with_stall_limit(limit)?;
        let pairs = board.size().pairs() as u64;
        let (mut checked, mut seen, mut rng) = (Checked::new(board, rules), HashSet::new(), rng(seed));
        let is_hidden = rules.sight() == Sight::Hidden;
        seen.extend(checked.game.view().legal_flips().filter(|_| !is_hidden));
        while !checked.game.is_over() {
            // A skip drags as well as a pass does, and all but two players may leave.
            let view = checked.game.view();
            if view.idle_turns_left() > 1 && rng.random_ratio(1, 3) {
                prop_assert!(checked.call(Call::Skip));
                continue;
            } else if view.players() - view.resigned().count() > 2 && rng.random_ratio(1, 9) {
                checked.call(Call::Resign(rng.random_range(0..players)));
            }
            for pos in *dragging_turns(&checked.game, &seen).choose(&mut rng).unwrap() {
                checked.flip(pos)?;
                seen.insert(pos);
            }
            checked.conceal();
            prop_assert!(checked.game.turns() <= bound(&checked.game));
        }
        // They did drag: nearly every card and pair bought them a full run of idle turns.
        prop_assert!(checked.game.turns() >= (1 + 2 * u64::from(is_hidden)) * (pairs - 1) * u64::from(limit));
    }

    #[test]
    fn any_legal_flips_end_within_the_bound_and_could_be_cleared_at_any_point(
        board in boards(6), rules in any_rules(), seed: u64, choices in 1..12_usize,
    ) {
        // Few choices make a stubborn player, who would reach the default limit only slowly.
        let rules = rules.with_stall_limit(rules.stall_limit().unwrap_or(20))?;
        let (mut checked, mut rng) = (Checked::new(board, rules), rng(seed));
        while !checked.game.is_over() {
            clear_knowing_all(checked.game.clone());
            checked.conceal();
            let pos = checked.game.view().legal_flips().take(choices).choose(&mut rng).unwrap();
            checked.call(match rng.random_range(0..40) {
                0 => Call::Resign(rng.random_range(0..rules.players())),
                1..5 => Call::Skip,
                _ => Call::Flip(pos),
            });
            prop_assert!(checked.game.turns() <= bound(&checked.game));
        }
    }

    #[test]
    fn a_player_with_no_memory_clears_the_board_under_the_default_limit(
        board in boards(Size::MAX_PAIRS), seed: u64, rules in house_rules(),
    ) {
        let places: Vec<Pos> = board.size().positions().collect();
        let (mut game, mut rng) = (Game::with_rules(board, rules.with_players(3)?), rng(seed));
        while !game.is_over() {
            match rng.random_range(0..200) {
                0 => _ = game.resign(1),
                1..5 => _ = game.skip(),
                _ => {}
            }
            let _ = game.flip(*places.choose(&mut rng).unwrap());
            game.conceal();
        }
        prop_assert_eq!(game.view().ending(), Some(Ending::Cleared));
    }
}

/// Visits every state that can be reached, and returns the length of the longest game.
fn walk(
    board: impl AnyBoard + std::hash::Hash,
    rules: Rules,
    players: usize,
    others: &[Call],
) -> u64 {
    let rules = rules.with_players(players).unwrap().with_stall_limit(2).unwrap();
    let mut open = vec![Checked::new(board, rules)];
    let (mut visited, mut longest) = (HashSet::new(), 0);
    while let Some(state) = open.pop() {
        assert!(state.game.turns() <= bound(&state.game));
        longest = longest.max(state.game.turns());
        if state.game.is_over() {
            continue;
        }
        clear_knowing_all(state.game.clone());
        let mut calls: Vec<Call> = state.game.view().legal_flips().map(Call::Flip).collect();
        if calls.is_empty() {
            calls.push(Call::Conceal);
        }
        for call in calls.iter().chain(others) {
            let mut next = state.clone();
            if !next.call(*call) {
                assert!(others.contains(call));
                continue;
            }
            assert_ne!(next.game, state.game, "an unfinished game can always go on");
            if visited.insert(next.game.clone()) {
                open.push(next);
            }
        }
    }
    longest
}

#[test]
fn every_reachable_state_of_two_by_two() {
    for labels in [[[1, 1], [2, 2]], [[1, 2], [1, 2]], [[1, 2], [2, 1]]] {
        for players in 1..=3 {
            assert_eq!(
                walk(Board::from_labels(labels).unwrap(), Rules::default(), players, &[]),
                8
            );
        }
    }
}

#[test]
fn every_reachable_state_of_two_by_three() {
    for players in 1..=2 {
        assert_eq!(walk(Board::<2, 3>::from_seed(5), Rules::default(), players, &[]), 14);
    }
}

#[test]
fn every_reachable_state_of_two_by_two_with_any_rules_skips_and_resignations() {
    for rules in all_house_rules() {
        let longest = walk(
            Board::<2, 2>::from_seed(1),
            rules,
            2,
            &[Call::Skip, Call::Resign(0), Call::Resign(1)],
        );
        assert_eq!(longest, if rules.sight() == Sight::Hidden { 12 } else { 4 });
    }
}
