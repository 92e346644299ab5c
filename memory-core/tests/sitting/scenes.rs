//! What a client can do with a scene.

use memory_core::sitting::{Scene, Setup, Sitting};
use memory_core::{Event, Next, Pos, Rules, Sight};
use proptest::prelude::*;
use serde_json::{Value, json};

use crate::play_out;
use crate::seeded::seeded;

fn sent(sitting: &Sitting) -> Scene {
    serde_json::from_str(&serde_json::to_string(&sitting.scene()).unwrap()).unwrap()
}

fn duel(layout: &str) -> Sitting {
    let list = [["owl", "Eule"], ["goat", "Ziege"], ["cat", "Katze"]];
    let setup = Setup::new(0).with_list(&list.map(|pair| pair.map(String::from)));
    let setup = setup.with_players("Ann,Bo".parse().unwrap());
    setup.with_layout(Some(layout.parse().unwrap())).start().unwrap()
}

fn miss(sitting: &mut Sitting) {
    for col in [0, 1] {
        sitting.flip(Pos { col, row: 0 }).unwrap();
    }
}

#[test]
fn a_scene_tells_nothing_of_a_card_that_is_face_down() {
    let [one, other] = ["1 2 3 / 1 2 3", "3 1 1 / 2 2 3"].map(|layout| {
        let mut sitting = duel(layout);
        miss(&mut sitting);
        assert!(sent(&sitting).last_flip().is_some());
        sitting.conceal();
        serde_json::to_string(&sitting.scene()).unwrap()
    });
    assert_eq!(one, other);
}

#[test]
fn after_a_resignation_a_client_has_the_board_and_the_result() {
    let mut sitting = duel("1 2 3 / 1 2 3");
    sitting.resign(1).unwrap();
    let scene = sent(&sitting);
    assert_eq!(
        scene.words().row(1),
        "Row 2: column 1 is Eule; column 2 is Ziege; column 3 is Katze."
    );
    assert_eq!(scene.words().event(Event::Resign { player: 1 }), ["Bo resigns."]);
    assert_eq!(scene.words().result().last().unwrap(), "Ann wins!");
}

#[test]
fn several_turns_in_one_message_are_told_truly() {
    let mut sitting = duel("1 2 3 / 1 2 3");
    let told = sitting.table().record().bookmark();
    miss(&mut sitting);
    sitting.conceal();
    for row in [0, 1] {
        sitting.flip(Pos { col: 0, row }).unwrap();
    }
    sitting.skip().unwrap();

    let scene = sent(&sitting);
    let events = sitting.table().record().events_since(told);
    let said: Vec<String> = events.iter().flat_map(|&event| scene.words().event(event)).collect();
    assert_eq!(said[1], "Ann turns up goat at (2, 1): no match with owl.");
    assert_eq!(said[4], "Bo turns up Eule at (1, 2): a match with owl!");

    let told = sitting.table().record().bookmark();
    for _ in 0..2 {
        sitting.conceal();
        for col in [1, 2] {
            sitting.flip(Pos { col, row: 0 }).unwrap();
        }
    }
    let scene = sent(&sitting);
    let events = sitting.table().record().events_since(told);
    let said: Vec<String> = events.iter().flat_map(|&event| scene.words().event(event)).collect();
    assert_eq!(said[1], "Ann turns up cat at (3, 1): no match with goat.");
    assert_eq!(said[4], "Bo turns up cat at (3, 1): no match with goat, so Ann is next.");
}

#[test]
fn a_client_knows_of_a_preview_and_of_fronts_and_backs() {
    let seen = |sight| {
        let setup = Setup::new(0)
            .with_list(&[["owl", "Eule"], ["cat", "Katze"]].map(|pair| pair.map(String::from)));
        sent(&setup.with_rules(Rules::default().with_sight(sight)).start().unwrap())
    };
    assert_eq!(seen(Sight::Preview).next(), Next::Conceal);

    let open = seen(Sight::Open);
    let card = open.view().visible(Pos { col: 0, row: 0 }).unwrap();
    assert_eq!((open.next(), open.side(card)), (Next::Person, Some(card.twin())));
}

#[test]
fn stored_events_and_scenes_are_still_told() {
    let told = |json: &str| {
        let (events, scene): (Vec<Event>, Scene) = serde_json::from_str(json).unwrap();
        let said: Vec<String> =
            events.iter().flat_map(|&event| scene.words().event(event)).collect();
        (said, scene)
    };
    let (said, scene) = told(include_str!("../data/scenes/miss.json"));
    assert_eq!(said[2], "Ann turns up goat at (2, 1): no match with owl, so Bo is next.");
    assert_eq!(scene.next(), Next::Conceal);

    let (said, scene) = told(include_str!("../data/scenes/resigned.json"));
    assert_eq!(said[7..], ["Time is up for Bo.", "The card at (3, 1) goes back.", "Ann resigns."]);
    assert_eq!(scene.words().result().last().unwrap(), "Bo wins!");
}

#[test]
fn a_scene_that_was_made_up_is_refused_or_made_harmless() {
    let mut sitting = duel("1 2 3 / 1 2 3");
    miss(&mut sitting);
    let with = |key: &str, value: Value| {
        let mut scene = serde_json::to_value(sitting.scene()).unwrap();
        scene[key] = value;
        serde_json::from_value::<Scene>(scene).map_err(|error| error.to_string())
    };
    assert!(with("names", json!(["Ann"])).unwrap_err().contains("1 name for 2 players"));
    assert!(with("seats", json!([])).unwrap_err().contains("seats"));
    assert!(with("faces", json!([["a", "b"]])).unwrap_err().contains("faces for 1 pair"));
    assert_eq!(with("names", json!(["\x1b[2J", "Bo"])).unwrap().names(), ["␛[2J", "Bo"]);

    let elsewhere =
        json!({"first": {"pos": {"col": 9, "row": 9}, "card": {"label": 99, "twin": "a"}}});
    assert_eq!(with("last_flip", elsewhere).unwrap().last_flip(), None);
    let scene = with("last_flipper", json!(99)).unwrap();
    assert!(scene.words().flip(scene.last_flip().unwrap(), None)[0].contains("no match"));
}

proptest! {
    #![proptest_config(seeded(30))]

    #[test]
    fn a_client_draws_and_says_what_the_server_does(
        seed: u64,
        sight in prop::sample::select(&[Sight::Hidden, Sight::Preview, Sight::Open][..]),
        extra_turn: bool,
        players in prop::sample::select(&["bot:hard", "bot:medium,bot:80:Robo"][..]),
    ) {
        let rules = Rules::default().with_sight(sight).with_extra_turn(extra_turn).with_stall_limit(3)?;
        let mut sitting = Setup::new(seed).with_rules(rules).with_players(players.parse()?).start()?;
        play_out(&mut sitting, |sitting| {
            let scene = sent(sitting);
            let flip = scene.last_flip().unwrap();
            assert_eq!(scene.words().flip(flip, None), sitting.words().flip(flip, None));
            assert_eq!(scene.words().result(), sitting.words().result());
            assert_eq!(scene.next(), sitting.table().next());
            let drawings = [scene.drawing(None), sitting.drawing(None)];
            let [client, server] = drawings.map(|drawing| drawing.with_brackets(true).to_string());
            assert_eq!(client, server);
            assert_eq!(postcard::from_bytes(&postcard::to_allocvec(&scene).unwrap()), Ok(scene));
        });
    }
}
