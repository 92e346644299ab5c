//! The `serde` feature.

use memory_core::{Board, Game, Level, Next, Seat, Table};
use proptest::prelude::*;
use serde_json::{Value, json};

use crate::support::{at, boards, seeded};
use crate::{any_seat, play};

fn stored() -> Value {
    json!({
        "record": {
            "size": { "rows": 1, "cols": 4 },
            "cards": [
                { "label": 1, "twin": "a" }, { "label": 2, "twin": "a" },
                { "label": 2, "twin": "b" }, { "label": 1, "twin": "b" },
            ],
            "rules": { "players": 2, "stall_limit": 200 },
            "flips": [3, 1],
        },
        "seats": ["person", { "bot": "easy" }],
        "seed": "18446744073709551615",
    })
}

#[test]
fn a_table_is_stored_in_this_shape() {
    let seats = [Seat::Person, Seat::Bot(Level::Easy)];
    let mut table =
        Table::new(Board::from_labels([[1, 2, 2, 1]]).unwrap(), &seats, u64::MAX).unwrap();
    table.flip(at(4, 1)).unwrap();
    table.flip(at(2, 1)).unwrap();
    assert_eq!(serde_json::to_value(&table).unwrap(), stored());
    assert_eq!(serde_json::from_value::<Table>(stored()).unwrap().next(), Next::Conceal);

    table.take_hint();
    table.conceal();
    let mut newer = stored();
    newer["record"]["events"] = json!([{ "after": 2, "event": "hint" }]);
    newer["record"]["concealed"] = json!(true);
    assert_eq!(serde_json::to_value(&table).unwrap(), newer);
    assert_eq!(serde_json::from_value::<Table>(newer.clone()).unwrap().next(), Next::Bot);
    for (events, cause) in [
        (json!([{ "after": 3, "event": "skip" }]), "not in their order"),
        (
            json!([{ "after": 2, "event": "skip" }, { "after": 1, "event": "skip" }]),
            "not in their order",
        ),
        (json!([{ "after": 0, "event": { "resign": 2 } }]), "after flip 0 is impossible"),
        (json!([{ "after": 1, "event": { "resign": 1 } }]), "flip 2 is impossible"),
    ] {
        newer["record"]["events"] = events;
        assert!(
            serde_json::from_value::<Table>(newer.clone()).unwrap_err().to_string().contains(cause)
        );
    }
}

#[test]
fn a_compact_record_has_nothing_after_its_concealing() {
    let mut table = crate::after(&[1, 2, 2, 1], crate::rules(1, 9), &[1, 2]);
    table.conceal();
    let mut bytes = postcard::to_allocvec(table.record()).unwrap();
    assert_eq!(postcard::from_bytes(&bytes).as_ref(), Ok(table.record()));
    // The last two steps, a flip and the concealing, change places.
    let last_two = bytes.len() - 4;
    bytes[last_two..].rotate_left(2);
    assert!(postcard::from_bytes::<memory_core::Record>(&bytes).is_err());
}

#[test]
fn a_view_is_sent_in_this_shape() {
    let mut game = Game::new(Board::from_labels([[1, 1]]).unwrap());
    game.flip(at(2, 1)).unwrap();
    let expected = json!({
        "size": { "rows": 1, "cols": 2 },
        "cards": [null, { "label": 1, "twin": "b" }],
        "turned": [{ "col": 1, "row": 0 }],
        "phase": "second_flip",
        "player": 0, "scores": [0], "turns": 0, "stall_limit": 100, "idle_turns_left": 100,
    });
    assert_eq!(serde_json::to_value(game.view()).unwrap(), expected);
}

#[test]
fn nothing_loads_round_a_constructor() {
    for (path, value, cause) in [
        ("/record/size/cols", json!(3), "odd number"),
        ("/record/size/cols", json!(6), "needs 6 cards"),
        ("/record/size/rows", json!(0), "at least one row"),
        ("/record/cards/0/label", json!(0), "label 0 is out of range"),
        ("/record/cards/0/label", json!(3), "from 1 to 2"),
        ("/record/cards/0/twin", json!("b"), "1B is there twice"),
        ("/record/rules/players", json!(9), "1 to 8 players"),
        ("/record/rules/players", json!(3), "seats are for 2"),
        ("/record/rules/stall_limit", json!(1), "at least 2"),
        ("/record/flips", json!([3, 3]), "flip 2 is impossible"),
        ("/record/flips", json!([4]), "off the board"),
        ("/record/flips", json!([0, 3, 1, 2, 0]), "the game is over"),
        ("/seed", json!("-1"), "seed"),
    ] {
        let mut edited = stored();
        *edited.pointer_mut(path).unwrap() = value;
        let error = serde_json::from_value::<Table>(edited).unwrap_err().to_string();
        assert!(error.contains(cause), "{path}: {error}");
    }
}

proptest! {
    #![proptest_config(seeded(24))]

    #[test]
    fn a_table_comes_back_whole_at_every_point_of_a_game(
        board in boards(6), seats in prop::collection::vec(any_seat(), 1..=4), seed: u64,
    ) {
        let mut table = Table::new(board, &seats, seed)?;
        for step in 0.. {
            let mut loaded: Table = serde_json::from_str(&serde_json::to_string(&table)?)?;
            prop_assert_eq!(&loaded, &table);
            if table.game().is_over() {
                break;
            }
            play(&mut table, 1, step);
            play(&mut loaded, 1, step);
            prop_assert_eq!(&loaded, &table);
        }
    }
}
