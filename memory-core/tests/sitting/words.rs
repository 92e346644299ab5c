use memory_core::Pos;
use memory_core::sitting::{FaceSet, Setup, Sitting};

/// A B C D / A B C D, after flips of the cards with these numbers.
fn after(players: &str, numbers: &[usize]) -> Sitting {
    let setup = Setup::new(0)
        .with_layout("1 2 3 4 / 1 2 3 4".parse().ok())
        .with_faces(FaceSet::Letters)
        .with_players(players.parse().unwrap());
    let mut sitting = setup.start().unwrap();
    for number in numbers {
        sitting.conceal();
        sitting.flip(Pos { col: (number - 1) % 4, row: (number - 1) / 4 }).unwrap();
    }
    sitting
}

#[test]
fn a_numbered_board_has_its_places_by_number() {
    let sitting = after("Ann,Bo", &[1, 2, 7]);
    let words = sitting.words().numbered(true);
    assert_eq!(words.in_hand().unwrap(), "The first card is up: C at number 7.");
    assert_eq!(words.whose_turn(), "It is Bo's turn.");
    assert_eq!(words.place(Pos { col: 4, row: 0 }), "(5, 1)");
    assert_eq!(after("Ann,Bo", &[1, 2]).words().in_hand(), None);
}

#[test]
fn the_headline_is_who_won() {
    let headline = |players, numbers: &[usize]| after(players, numbers).words().headline();
    let cleared = [1, 2, 1, 5, 2, 6, 3, 7, 4, 8];
    assert_eq!(headline("Ann,Bo", &cleared).unwrap(), "Bo wins!");
    assert_eq!(headline("1", &cleared).unwrap(), "Well done!");
    assert_eq!(headline("1", &cleared[..8]), None);
}

#[test]
fn a_step_tells_who_flipped_and_the_luck_apart_from_the_slip() {
    let sitting = after("Ann,Bo", &[1, 2, 5, 3, 1, 5]);
    let review = sitting.review().unwrap();
    let words = sitting.words();
    assert_eq!(
        [2, 3, 5].map(|index| words.reviewed_flip(&review, index).unwrap()),
        ["Bo turned A first.", "Bo turned C: no match with A.", "Ann turned A: a match!"]
    );
    assert_eq!(words.reviewed_flip(&review, 6), None);

    assert_eq!(words.turning_points(&review), [3]);
    assert_eq!(
        words.mistake(&review.flips()[3]).unwrap(),
        "Turn 2: Bo had seen the other A at (1, 1), on turn 1. The chance to win fell from 53% to 40%."
    );
    assert_eq!(words.luck(&review, 3).unwrap(), "Good luck took Bo's chance from 40% to 42%.");
    assert_eq!(words.luck(&review, 5), None);
}

#[test]
fn the_odds_name_each_kind_of_card_that_there_is() {
    let sitting = after("Ann,Bo", &[1, 2]);
    assert_eq!(
        sitting.words().odds(sitting.table().odds().unwrap()),
        [
            "Against best play, a new card gives 51.1% to win.",
            "Against best play, a seen card gives 50.0% to win."
        ]
    );
}
