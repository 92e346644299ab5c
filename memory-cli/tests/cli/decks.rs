use crate::{Folder, TINY, data, run};

#[test]
fn deck_prints_the_pairs_and_then_how_they_were_read() {
    let ran = run(&["deck", &data("decks/times-table.csv")], "");
    assert_eq!(ran.out, "2 x 6\t12\n3 x 5\t15\n4 x 4\t16\n");
    ran.fails(
        0,
        &["Line 2: dropped", "--header", "Read as CSV in UTF-8, split at commas, columns 1 and 2."],
    );
}

#[cfg(unix)]
#[test]
fn the_advice_in_a_notice_works_when_pasted() {
    for (list, listed) in [
        ("a - 0,5\nb - 0,2", "a\t0,5\n"),
        ("a $> 0,5\nb $> 0,2", "a\t0,5\n"),
        ("a,b,c\nd,e,f", "a\tc\n"),
        ("Front,Back\na,b", "Front\tBack\n"),
        ("owl-Eule\ngoat-Ziege", "owl\tEule\n"),
    ] {
        let folder = Folder::new();
        folder.write("d", list);
        let told = folder.run(&["deck", "d"], "").err;
        let advice = told.split_once(", add ").unwrap().1.lines().next().unwrap();
        let shell =
            folder.start_program("sh", &["-c", &format!("\"$0\" deck d {advice}"), crate::PROGRAM]);
        assert!(shell.finish("").out.starts_with(listed), "{told}");
    }
}

#[test]
fn unlike_twins_match_and_one_line_counts_the_notices() {
    run(&["--deck", &data("decks/times-table.csv"), "--layout", TINY, "--seed", "0"], "1 1 2 2\n")
        .says(&[
            "1 notice about this list: memory-cli deck ",
            "Playing with 2 of the 3 pairs",
            " x ",
            "a match with",
        ])
        .never_says("header");
}

#[test]
fn a_star_does_not_look_face_down() {
    let folder = Folder::new();
    folder.write("d", "*,star\n");
    folder.run(&["--deck", "d", "--layout", "1 1"], "1 1\n").says(&["1 ||  \"*\"     *"]);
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
    let faces = |seed: &str| {
        folder.run(&["--deck", "big.csv", "--seed", seed, "--save", seed], "").says(&[]);
        serde_json::from_slice::<serde_json::Value>(&folder.read(seed)).unwrap()["faces"].take()
    };
    let mut rows: Vec<[String; 2]> =
        (0..30_000).map(|row| [format!("q{row}"), format!("a{row}")]).collect();
    assert_eq!(faces("1"), serde_json::json!(memory_core::pick_pairs(&mut rows, 8, 1)));
    assert_ne!(faces("2")[0], serde_json::json!(rows[0]));
}

#[test]
fn long_faces_wrap_inside_their_cards() {
    let folder = Folder::new();
    let wishes = ["a cup of tea", "two tickets to Rome", "to pay, please", "a room with a view"];
    folder.write("d", wishes.map(|wish| format!("I would like {wish}\n")).concat());
    let ran = folder.run(&["--deck", "d", "--layout", "1 2 3 4 / 1 2 3 4"], "1 1 2 1\n");
    ran.says(&[
        "1 ||",
        "I would like a",
        "I would like two",
        "\n  ||",
        "cup of tea",
        "tickets to Rome",
    ])
    .never_says("…");
    assert!(ran.out.lines().filter(|line| line.contains("||")).all(|line| line.len() < 80));
}

#[test]
fn a_deck_that_cannot_be_read_gives_status_1() {
    let folder = Folder::new();
    folder.write("bare.csv", "Front,Back\n");
    folder.write("huge.csv", vec![b'a'; (16 << 20) + 1]);
    folder.run(&["deck", "bare.csv"], "").fails(1, &["bare.csv", "no pairs", "--no-header"]);
    folder.run(&["--deck", "huge.csv"], "").fails(1, &["huge.csv", "16 MiB"]);
    folder.run(&["--deck", "absent.csv"], "").fails(1, &["absent.csv"]);
}

#[test]
fn notes_are_a_third_field_when_asked_for() {
    let folder = Folder::new();
    folder
        .write("d", "owl\t[aʊl]\tEule\ngoat\t[ɡəʊt]\tZiege\nowl\t[aʊl]\tKauz\nsnail\t\tSchnecke\n");
    assert_eq!(folder.run(&["deck", "d"], "").out, "owl\tEule\ngoat\tZiege\nsnail\tSchnecke\n");
    let with_notes = folder.run(&["deck", "d", "--notes"], "").out;
    assert_eq!(with_notes, "owl\tEule\t[aʊl]\ngoat\tZiege\t[ɡəʊt]\nsnail\tSchnecke\t\n");
}

#[test]
fn match_case_keeps_both_words_in_a_game_and_its_save() {
    let folder = Folder::new();
    folder.write("d", "essen,to eat\nEssen,food\n");
    folder.run(&["deck", "d"], "").fails(0, &["To keep both, add --match-case"]);
    let game = ["--deck", "d", "--match-case", "--layout", TINY, "--save", "s"];
    folder.run(&game, "1 1 2 2\n").says(&["a match with"]);
    folder.run(&["resume", "s"], "1 2 2 1\n").says(&["Found all 2 pairs"]);
}
