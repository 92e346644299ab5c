//! Why a game ended, and what may be shown then.

use memory_core::{Board, EndCause, Game, Rules};

use crate::support::at;

fn game_of(players: usize) -> Game<Board<1, 4>> {
    let rules = Rules::default().with_players(players).unwrap().with_stall_limit(2).unwrap();
    Game::with_rules(Board::from_labels([[1, 2, 2, 1]]).unwrap(), rules)
}

#[test]
fn a_resignation_is_told_from_a_stall() {
    let mut three = game_of(3);
    three.resign(0).unwrap();
    assert_eq!(three.view().end_cause(), None);

    let mut resigned = three.clone();
    resigned.resign(2).unwrap();
    assert_eq!(resigned.view().end_cause(), Some(EndCause::Resignation));

    let mut stalled = three.clone();
    stalled.skip().unwrap();
    stalled.skip().unwrap();
    assert_eq!(stalled.view().end_cause(), Some(EndCause::StallLimit));

    for col in [1, 4, 2, 3] {
        three.flip(at(col, 1)).unwrap();
    }
    assert_eq!(three.view().end_cause(), Some(EndCause::Cleared));
}
