//! Sizes, cards, boards and rules cannot exist invalid, and their errors say why.

use memory_core::{
    AnyBoard, Board, BoardError, Card, DynBoard, Game, Pos, Rules, RulesError, Size, Twin,
};

use crate::support::at;

#[test]
fn a_size_has_an_even_number_of_cards_up_to_256() {
    for rows in 0..=258 {
        for cols in 0..=258 {
            let cards = rows * cols;
            let size =
                Size::new(rows, cols).ok().map(|s| (s.rows(), s.cols(), s.cards(), s.pairs()));
            let valid = (2..=256).contains(&cards) && cards % 2 == 0;
            assert_eq!(size, valid.then_some((rows, cols, cards, cards / 2)));
        }
    }
    assert_eq!(Size::new(5, 5), Err(BoardError::OddCards { rows: 5, cols: 5 }));
    for (rows, cols) in [(usize::MAX, usize::MAX), (usize::MAX / 2 + 2, 2), (65_538, 1)] {
        assert_eq!(Size::new(rows, cols), Err(BoardError::TooLarge { rows, cols }));
    }
}

#[test]
fn the_squarest_size_holds_exactly_the_pairs() {
    let sizes = [1, 2, 3, 6, 7, 8, 12, 128].map(|pairs| Size::squarest(pairs).unwrap().to_string());
    assert_eq!(sizes, ["1 x 2", "2 x 2", "2 x 3", "3 x 4", "2 x 7", "4 x 4", "4 x 6", "16 x 16"]);
    assert!([0, 129, usize::MAX].iter().all(|&pairs| Size::squarest(pairs).is_err()));
}

#[test]
fn a_card_keeps_its_label_and_twin() {
    for label in 0..=255 {
        for twin in [Twin::A, Twin::B] {
            let card = Card::new(label, twin).ok().map(|card| (card.label(), card.twin()));
            assert_eq!(card, (1..=128).contains(&label).then_some((label, twin)));
        }
    }
}

#[test]
fn labels_must_make_whole_pairs() {
    let error = |labels| Board::<2, 2>::from_labels(labels).unwrap_err();
    assert_eq!(error([[1, 1], [1, 2]]), BoardError::LabelRepeated { label: 1 });
    assert_eq!(error([[0, 0], [1, 1]]), BoardError::LabelOutOfRange { label: 0, pairs: 2 });
    assert_eq!(error([[1, 1], [3, 3]]), BoardError::LabelOutOfRange { label: 3, pairs: 2 });
    let short = DynBoard::from_labels(Size::CLASSIC, &[1, 1]).unwrap_err();
    assert_eq!(short.to_string(), "a 4 x 4 board needs 16 cards, not 2");

    let board = DynBoard::from_labels(Size::new(1, 4).unwrap(), &[2, 1, 1, 2]).unwrap();
    assert_eq!(board, Board::from_labels([[2, 1, 1, 2]]).unwrap().into());
    assert!(format!("{board:?}").contains("cards: [2A, 1A, 1B, 2B],"));
}

#[test]
fn cards_must_make_whole_pairs() {
    let (one, two) = (Card::new(1, Twin::B).unwrap(), Card::new(2, Twin::A).unwrap());
    assert_eq!(Board::from_cards([[one, one.mate()]]).unwrap().cards(), [one, one.mate()]);
    assert_eq!(Board::from_cards([[one, one]]), Err(BoardError::CardRepeated { card: one }));
    assert_eq!(
        DynBoard::from_cards(Size::new(1, 2).unwrap(), &[two, two.mate()]),
        Err(BoardError::LabelOutOfRange { label: 2, pairs: 1 })
    );
}

#[test]
fn rules_have_one_to_eight_players_and_a_limit_of_two_or_more() {
    let rules = Rules::default();
    assert_eq!((rules.players(), rules.stall_limit()), (1, None));
    let most = rules.with_stall_limit(2).unwrap().with_players(8).unwrap();
    assert_eq!((most.players(), most.stall_limit()), (8, Some(2)));
    for players in [0, 9, 257] {
        assert_eq!(rules.with_players(players), Err(RulesError::Players { players }));
    }
    assert_eq!(rules.with_stall_limit(1), Err(RulesError::StallLimit { limit: 1 }));
}

#[test]
fn a_new_game_turns_every_card_down() {
    let board = Board::<4, 4>::from_seed(7);
    let mut played = Game::new(board.clone());
    played.flip(at(1, 1)).unwrap();
    assert_ne!(played.view(), Game::new(board.clone()).view());
    assert_eq!(Game::new(played.board().clone()), Game::new(board));
}

#[test]
fn the_farthest_place_is_refused_in_words() {
    let far = Pos { col: usize::MAX, row: 0 };
    let error = Game::new(Board::<2, 3>::from_seed(0)).flip(far).unwrap_err().to_string();
    assert!(error.ends_with("is off the board: columns run from 1 to 3, and rows from 1 to 2"));
}

#[test]
fn the_classic_game_fits_in_128_bytes() {
    assert!(size_of::<Game<Board<4, 4>>>() <= 128);
}

#[test]
fn the_highest_label_can_be_laid_out() {
    let labels: Vec<u8> = (1..=128).chain(1..=128).collect();
    let board = DynBoard::from_labels(Size::new(16, 16).unwrap(), &labels).unwrap();
    assert!(board.cards().iter().map(|card| card.label()).eq(labels));
}
