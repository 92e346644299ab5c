//! Opponents, hints and reviews.

use serde_json::json;

use crate::{CLASSIC, Folder, TINY, run};

#[test]
fn bots_alone_play_to_the_end_without_input() {
    run(&["--players", "bot:perfect", "--seed", "7", "--review"], "")
        .says(&["Found all 8 pairs", "No mistakes"])
        .never_says("Enter");
    run(&["--players", "bot:easy,bot:hard,bot:easy", "--seed", "7"], "").says(&[
        "Scores: Bot 1 (easy): ",
        "Bot (hard): ",
        "Bot 3 (easy): ",
    ]);
}

#[test]
fn a_bot_says_why_it_passes_and_the_limit_is_counted_down() {
    let stalled = (0..20).map(|seed| {
        run(&["--players", "bot:perfect,bot:perfect", "--plain", "--seed", &seed.to_string()], "")
    });
    let ran = stalled.into_iter().find(|ran| ran.out.contains("stalled")).unwrap();
    ran.says(&[
        "passes, because",
        "4 idle turns left",
        "3 idle",
        "2 idle",
        "1 idle turn left",
        "passes to end",
        "10 turns in a row",
    ])
    .never_says("5 idle");
}

#[test]
fn a_move_typed_at_the_pause_waits_for_the_bot() {
    let folder = Folder::new();
    folder
        .run(
            &["--layout", CLASSIC, "--vs", "random", "--seed", "1", "--save", "g"],
            "1 1 2 1\n4 4\n",
        )
        .says(&[]);
    let review = folder.review("g");
    let players: Vec<_> =
        review["flips"].as_array().unwrap().iter().map(|flip| flip["player"].clone()).collect();
    assert_eq!(players, [1, 1, 2, 2, 1]);
    assert!(folder.flips("g").ends_with("4 4"));
}

#[test]
fn a_kept_move_that_a_bot_has_taken_is_refused() {
    run(
        &["--layout", CLASSIC, "--players", "Red,Blue,bot:perfect", "--seed", "1"],
        "1 1 2 1\n2 3 4 4\n1 1\n",
    )
    .says(&["8 at (2, 3): a match", "The card at (1, 1) is already matched"]);
}

#[test]
fn following_the_hints_costs_nothing() {
    let folder = Folder::new();
    let mut running = folder.start(&["--seed", "7", "--plain", "--save", "g"]);
    running.say("", "row): ");
    loop {
        running.say("hint\n", "try ");
        let place = running.say("", ";").replace(char::is_alphabetic, "");
        let told = running.say(&format!("{place}\n"), "turn up") + &running.say("", "\n");
        if told.contains("game is over") {
            break;
        }
    }
    running.finish("").says(&["Found all 8 pairs"]);
    let review = folder.review("g");
    assert_eq!(
        (&review["lost"], &review["hints"]),
        (&json!(0.0), &json!(2 * review["turns"].as_u64().unwrap()))
    );
    folder
        .run(&["review", "g"], "")
        .says(&["earn no credit"])
        .never_says("was perfect")
        .never_says("beat par");
}

#[test]
fn a_hint_is_for_people() {
    run(&["--layout", TINY, "--vs", "easy"], "1 1 2 1\nhint\n").says(&["ask again on your turn"]);
}

const FORGETFUL: &str = "1 1 2 1\n1 2 1 1\n1 1 2 2\n2 1 1 2\n";

#[test]
fn the_review_names_the_costly_turn_and_charts_it() {
    let named = "Turn 2: you had seen the other 2 at (2, 1), on turn 1. That cost 1 turn.\n";
    run(&["--layout", TINY, "--review"], FORGETFUL).says(&[
        named,
        "Slips of memory cost 1 turn, and bad luck cost 0.33 turns.",
        "  0.25 |    ██\n  turn    1  2  3  4\n",
    ]);
    run(&["--layout", TINY, "--review", "--plain"], FORGETFUL)
        .says(&["the other 2 at column 2, row 1, on turn 1."])
        .never_says("█")
        .never_says("nothing");
    run(&["--layout", TINY, "--review"], "1 1 2 2\n2 1 1 2\n")
        .says(&["No mistakes"])
        .never_says("turn by turn");
    run(&["--layout", TINY, "--review", "--players", "A,B"], FORGETFUL).says(&[
        "Turn 2: B had seen the other 2",
        "fell from 100% to 0%",
        "Win chance of A",
        "100% |    ██ ██ ██",
    ]);
    run(&["--layout", TINY, "--review", "--players", "A,B,C"], FORGETFUL)
        .says(&["on turn 1.\n"])
        .never_says("cost");
}

#[test]
fn the_review_of_a_long_game_stays_small() {
    let ran = run(
        &["--players", "bot:random", "--rows", "8", "--cols", "8", "--seed", "1", "--review"],
        "",
    );
    let review = ran.says(&["more like these"]).out.split_once("\nReview\n").unwrap().1;
    assert!(review.lines().count() < 40);
    assert!(
        review
            .lines()
            .skip_while(|line| !line.starts_with("Turns lost"))
            .all(|line| line.chars().count() <= 80)
    );
}

#[test]
fn the_review_as_json() {
    let folder = Folder::new();
    folder.run(&["--layout", TINY, "--save", "solo"], FORGETFUL).says(&[]);
    let solo = folder.review("solo");
    assert_eq!(
        [&solo["turns"], &solo["scores"], &solo["ending"]],
        [&json!(4), &json!([2]), &json!("cleared")]
    );
    assert_eq!(
        solo["flips"][3],
        json!({ "player": 1, "col": 1, "row": 1, "label": 1, "face": "1", "cost": 1.0, "hinted": false })
    );
    for (key, value) in
        [("par", 8.0 / 3.0), ("lost", 1.0), ("luck", -1.0 / 3.0), ("remaining", 0.0)]
    {
        assert!((solo[key].as_f64().unwrap() - value).abs() < 1e-9, "{key}");
    }

    folder.run(&["--layout", TINY, "--players", "3", "--save", "three"], "2 1\n").says(&[]);
    let flip = json!({ "player": 1, "col": 2, "row": 1, "label": 2, "face": "2", "cost": null, "hinted": false });
    assert_eq!(
        folder.review("three"),
        json!({ "turns": 0, "scores": [0, 0, 0], "ending": null, "hints": 0, "flips": [flip] })
    );
}
