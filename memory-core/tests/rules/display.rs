use memory_core::{Board, Card, Game};

use crate::support::at;

#[test]
fn the_classic_picture() {
    let labels = [[8, 1, 1, 2], [2, 3, 3, 4], [4, 8, 5, 5], [6, 6, 7, 7]];
    let mut game = Game::new(Board::from_labels(labels).unwrap());
    game.flip(at(1, 1)).unwrap();
    game.flip(at(2, 3)).unwrap();
    let picture = "     1  2  3  4
===============
1 || 8  *  *  *
2 || *  *  *  *
3 || *  8  *  *
4 || *  *  *  *";
    assert_eq!(game.view().to_string(), picture);
}

#[test]
fn columns_widen_for_labels_and_row_numbers() {
    let labels: [[u8; 2]; 10] = std::array::from_fn(|row| [row as u8 + 1, 10 - row as u8]);
    let mut game = Game::new(Board::from_labels(labels).unwrap());
    game.flip(at(1, 1)).unwrap();
    game.flip(at(1, 10)).unwrap();
    let text = game.view().to_string();
    let lines: Vec<&str> = text.lines().collect();
    assert_eq!(lines[..3], ["       1   2", "============", " 1 ||  1   *"]);
    assert_eq!(lines[11], "10 || 10   *");
}

#[test]
fn columns_widen_for_their_own_numbers() {
    let text = Game::new(Board::<1, 10>::from_seed(0)).view().to_string();
    assert!(text.lines().next().unwrap().ends_with("   8   9  10"));
    assert!(text.lines().all(|line| line.len() == 43));
}

#[test]
fn marks_move_no_column() {
    let game = Game::new(Board::<1, 4>::from_seed(0));
    let grid = game.view().grid(1, |card: Card| (card, 1));
    let marks = [at(1, 1), at(2, 1), at(4, 1)];
    let marked = grid.marking(&marks);
    assert_eq!((marked.width(), marked.height()), (15, 3));
    assert!(marked.to_string().ends_with("\n1 ||[*][*] * [*]"));
    assert_eq!(marked.narrow().to_string(), "     1 2 3 4\n============\n1 ||[*|*]*[*]");

    let wide = game.view().grid(3, |card: Card| (card, 1)).marking(&marks);
    assert!(wide.to_string().ends_with("\n1 ||  [*]  [*]   *   [*]"));
}

#[test]
fn widths_that_lie_do_no_harm() {
    let mut game = Game::new(Board::<1, 2>::from_seed(0));
    game.flip(at(1, 1)).unwrap();
    assert!(game.view().grid(0, |_| ("long", usize::MAX)).to_string().ends_with("|| long  *"));
    assert_eq!(game.view().grid(usize::MAX, |_| ("", 0)).width(), 2055);
}

#[test]
fn debug_output_has_the_cards_that_show_and_no_others() {
    let mut game = Game::new(Board::from_labels([[1, 2, 2, 1]]).unwrap());
    assert_eq!(game.flip(at(3, 1)).unwrap().pos().to_string(), "(3, 1)");
    let text = format!("{:?}", game.view().grid(1, |card: Card| (card, 1)));
    assert!(text.contains("cards: [None, None, Some(2B), None]"), "{text}");
}
