use std::collections::BTreeMap;

use crate::{Folder, TINY, data, run};

#[test]
fn every_sample_gives_its_pairs() {
    let expected: BTreeMap<String, Vec<[String; 2]>> =
        serde_json::from_str(include_str!("../data/decks/expected.json")).unwrap();
    assert_eq!(expected.len(), 9);
    for (name, pairs) in expected {
        let ran = run(&["deck", &data(&format!("decks/{name}"))], "");
        let listed: String = pairs.iter().map(|pair| pair.join("\t") + "\n").collect();
        assert_eq!((ran.status, ran.out), (Some(0), listed), "{name}");
        assert!(ran.err.contains("header"), "{name}");
    }
}

#[test]
fn unlike_twins_match_and_notices_come_with_the_first_board() {
    run(&["--deck", &data("decks/times-table.csv"), "--layout", TINY, "--seed", "0"], "1 1 2 2\n")
        .says(&[
            "dropped \"3 x 4\"",
            "Playing with 2 of the 3 pairs",
            "first card",
            " x ",
            "a match with",
        ]);
}

#[test]
fn the_board_fits_the_deck() {
    let deck = data("decks/times-table.csv");
    run(&["--deck", &deck, "--plain"], "").says(&["3 columns and 2 rows"]);
    run(&["--deck", &deck, "--rows", "4"], "")
        .fails(2, &["times-table.csv holds 3 pairs", "needs 8"]);
}

#[test]
fn a_large_deck_gives_a_sample_that_the_seed_decides() {
    let folder = Folder::new();
    folder.write("big.csv", (0..30_000).map(|row| format!("q{row},a{row}\n")).collect::<String>());
    let play = |seed| {
        folder
            .run(&["--deck", "big.csv", "--players", "bot:perfect", "--plain", "--seed", seed], "")
    };
    let first_flip = |seed| {
        play(seed)
            .says(&["Found all 8 pairs"])
            .out
            .lines()
            .find(|line| line.contains("turns up"))
            .unwrap()
            .to_owned()
    };
    assert_eq!(first_flip("1"), first_flip("1"));
    assert_ne!(first_flip("1"), first_flip("2"));
}

#[test]
fn long_faces_are_shortened_on_the_board_and_whole_under_it() {
    let (folder, long) = (Folder::new(), "a very long face, ".repeat(9) + "end");
    folder.write("d.txt", format!("{long}\tb\n"));
    let ran = folder.run(&["--deck", "d.txt", "--layout", "1 1"], "1 1\n");
    assert!(
        ran.says(&["…", &long])
            .out
            .lines()
            .filter(|line| line.contains("||"))
            .all(|line| line.chars().count() < 80)
    );
}

#[test]
fn a_deck_that_cannot_be_read_gives_status_1() {
    let folder = Folder::new();
    folder.write("open.csv", "a,b\n\"c,d\n");
    folder.write("huge.csv", vec![b'a'; (16 << 20) + 1]);
    folder.run(&["deck", "open.csv"], "").fails(1, &["open.csv", "line 2", "quote"]);
    folder.run(&["--deck", "huge.csv"], "").fails(1, &["huge.csv", "16 MiB"]);
    folder.run(&["--deck", "absent.csv"], "").fails(1, &["absent.csv"]);
}
