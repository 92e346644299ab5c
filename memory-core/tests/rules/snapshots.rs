//! What a client does with a view that nobody should have sent.

use memory_core::{Board, Game, Snapshot};
use proptest::prelude::*;
use serde_json::{Value, json};

use crate::checker::any_rules;
use crate::support::{at, seeded};

fn draw(snapshot: &Snapshot) {
    let view = snapshot.view();
    let faces = vec![(); view.size().pairs()];
    for card in view.size().positions().filter_map(|pos| view.visible(pos)) {
        assert!(faces.get(usize::from(card.label()) - 1).is_some());
    }
    assert_eq!(view.to_string().lines().count(), view.size().rows() + 2);
    assert!(view.turned().all(|pos| view.card(pos).is_some()));
    assert!(
        view.winners()
            .chain([view.player(), view.next_player()])
            .all(|player| player < view.scores().len())
    );
    assert!(view.idle_turns_left() <= view.stall_limit() && view.flips() <= 2 * view.turns() + 9);
    assert_eq!(
        view.legal_flips().count() > 0,
        view.ending().is_none() && view.turned().count() < 2
    );
}

#[test]
fn what_no_game_could_show_is_refused() {
    let mut game = Game::new(Board::from_labels([[1, 1, 2, 3, 2, 3]]).unwrap());
    (1..=4).for_each(|col| _ = game.flip(at(col, 1)));
    let sent = serde_json::to_value(game.view()).unwrap();
    let house = |resigned: Value, flips| json!({ "extra_turn": false, "sight": "hidden", "resigned": resigned, "flips": flips, "on_show": [] });
    let load = |path: &str, value| {
        let mut edited = sent.clone();
        edited["house"] = Value::Null;
        *edited.pointer_mut(path).unwrap() = value;
        serde_json::from_value::<Snapshot>(edited)
    };
    assert!(load("/house", house(json!([]), 4)).is_ok());
    for (path, value) in [
        ("/cards/2/label", json!(4)),
        ("/cards/3", sent["cards"][2].clone()),
        ("/cards/3", json!({ "label": 2, "twin": "b" })),
        ("/cards/1", json!({ "label": 3, "twin": "b" })),
        ("/cards/2", Value::Null),
        ("/cards/3", Value::Null),
        ("/size/cols", json!(8)),
        ("/turned/0/col", json!(6)),
        ("/turned/0/col", json!(3)),
        ("/phase", json!("second_flip")),
        ("/phase", json!({ "over": "stalled" })),
        ("/player", json!(1)),
        ("/scores/0", json!(0)),
        ("/scores/0", json!(4)),
        ("/turns", json!(0)),
        ("/turns", json!(3 * 3 * 300 + 1)),
        ("/idle_turns_left", json!(0)),
        ("/idle_turns_left", json!(301)),
        ("/house", house(json!([0]), 4)),
        ("/house", house(json!([8]), 4)),
        ("/house", house(json!([]), 5)),
    ] {
        assert!(load(path, value.clone()).is_err(), "{path}: {value}");
    }
}

proptest! {
    #![proptest_config(seeded(3_000))]

    #[test]
    fn any_data_is_refused_or_safe_to_draw(
        rules in any_rules(),
        flips in prop::collection::vec((1..=3_usize, 1..=2_usize), 0..12),
        edits in prop::collection::vec((any::<prop::sample::Index>(), prop_oneof![0..5_u8, any::<u8>()]), 1..4),
    ) {
        let mut game = Game::with_rules(Board::<2, 3>::from_seed(1), rules);
        for (col, row) in flips {
            game.conceal();
            let _ = game.flip(at(col, row));
        }
        let mut bytes = postcard::to_allocvec(&game.view())?;
        edits.into_iter().for_each(|(at, byte)| *at.get_mut(&mut bytes) = byte);
        postcard::from_bytes::<Snapshot>(&bytes).iter().for_each(draw);
    }
}
