//! Faults that other memory games have shipped.

use memory_core::{AnyBoard, Board, BoardError, Flip, FlipError, Game, Pos, Size};

use crate::support::at;

/// `1 1 2 / 3 2 3` after these flips.
fn after(flips: &[Pos]) -> Game<Board<2, 3>> {
    let mut game = Game::new(Board::from_labels([[1, 1, 2], [3, 2, 3]]).unwrap());
    for &pos in flips {
        game.flip(pos).unwrap();
    }
    game
}

fn label(game: &Game<Board<2, 3>>, pos: Pos) -> Option<u8> {
    game.view().card(pos).map(|card| card.label())
}

#[test]
fn a_card_does_not_match_itself() {
    let mut game = after(&[at(1, 1)]);
    assert_eq!(game.flip(at(1, 1)), Err(FlipError::SameCard { pos: at(1, 1) }));
    assert_eq!(game.view().scores(), [0]);
}

#[test]
fn that_refusal_costs_no_turn() {
    let mut game = after(&[at(1, 1)]);
    game.flip(at(1, 1)).unwrap_err();
    assert!(matches!(game.flip(at(2, 1)), Ok(Flip::Match { .. })));
    assert_eq!(game.turns(), 1);
}

#[test]
fn no_third_card_is_turned_while_a_miss_shows() {
    let mut game = after(&[at(1, 1), at(3, 1)]);
    assert_eq!(game.flip(at(2, 1)), Err(FlipError::MissShowing));
    assert_eq!(label(&game, at(2, 1)), None);
}

#[test]
fn a_matched_card_stays_out_of_play() {
    let mut game = after(&[at(1, 1), at(2, 1)]);
    let refused = Err(FlipError::AlreadyMatched { pos: at(2, 1) });
    assert_eq!(game.flip(at(2, 1)), refused);
    game.flip(at(3, 1)).unwrap();
    assert_eq!(game.flip(at(2, 1)), refused);
}

#[test]
fn the_second_card_of_a_miss_is_shown() {
    assert_eq!(label(&after(&[at(1, 1), at(1, 2)]), at(1, 2)), Some(3));
}

#[test]
fn a_miss_leaves_earlier_pairs_up() {
    let mut game = after(&[at(1, 1), at(2, 1), at(3, 1), at(1, 2)]);
    game.conceal();
    let labels = [at(1, 1), at(2, 1), at(3, 1), at(1, 2)].map(|pos| label(&game, pos));
    assert_eq!(labels, [Some(1), Some(1), None, None]);
}

#[test]
fn the_game_is_won_at_its_own_number_of_pairs() {
    fn clear<const R: usize, const C: usize>() {
        let mut game = Game::new(Board::<R, C>::shuffled_by_swaps(&mut crate::support::rng(0), 0));
        for pos in game.view().size().positions() {
            assert!(!game.is_over());
            game.flip(pos).unwrap();
        }
        assert!(game.is_over());
        assert_eq!(game.view().scores(), [(R * C / 2) as u8]);
    }
    clear::<1, 2>();
    clear::<6, 6>();
    clear::<16, 16>();
}

#[test]
fn a_row_is_checked_against_the_rows() {
    assert!(matches!(after(&[]).flip(at(1, 3)), Err(FlipError::OutOfBounds { .. })));
    assert!(Game::new(Board::<3, 2>::from_seed(0)).flip(at(1, 3)).is_ok());
}

#[test]
fn the_largest_board_repeats_no_label() {
    let board = Board::<16, 16>::from_seed(7);
    for label in 1..=128 {
        assert_eq!(board.cards().iter().filter(|card| card.label() == label).count(), 2);
    }
}

#[test]
fn an_empty_board_is_an_error() {
    assert_eq!(Size::new(0, 0), Err(BoardError::Empty));
    assert_eq!(Size::new(4, 0), Err(BoardError::Empty));
}
