use crate::{CLASSIC, Folder, TINY, run};

#[test]
fn the_classic_picture() {
    let picture = "     1  2  3  4\n===============\n1 || 8  *  *  *\n2 || *  *  *  *\n3 || *  8  *  *\n4 || *  *  *  *\n";
    run(&["--layout", CLASSIC], "1 1\n2 3\n").says(&["column then row", picture, "a match"]);
    run(&["--layout", CLASSIC, "--row-first"], "1 1\n3 2\n").says(&[
        "row then column",
        picture,
        "at (3, 2)",
    ]);
}

#[test]
fn every_sample_of_typed_coordinates() {
    let samples = include_str!("../data/coordinates.tsv").lines().skip(1);
    for (typed, expected) in samples.map(|row| row.split_once('\t').unwrap()) {
        for (start, end) in [("", "\n"), ("\u{feff}", "\r\n")] {
            let folder = Folder::new();
            let ran = folder.run(
                &["--layout", CLASSIC, "--plain", "--save", "g"],
                format!("{start}{typed}{end}"),
            );
            let Some(why) = expected.strip_prefix("refused: ") else {
                assert_eq!(folder.flips("g"), expected, "{typed}");
                continue;
            };
            let said = match why.split(';').next().unwrap() {
                "a row is missing" => "row is missing",
                "never read as 1 2" | "never wraps round to 1" => "columns run from 1 to 4",
                "the second card is off the board" => "off the board",
                "shows an example" => "such as 2 3",
                same => same,
            };
            assert_eq!(folder.flips("g"), "", "{typed}");
            let reply =
                ran.says(&[]).out.split("Your first card (column then row): \n").nth(1).unwrap();
            assert!(reply.contains(said) && reply.lines().count() == 1, "{typed}: {reply}");
        }
    }
}

#[test]
fn a_solo_game_needs_no_blank_lines_and_ends_with_par() {
    for script in ["1 1 2 1\n1 1 2 2\n2 1\n1 2\n", "1 1\n2 1\n\n\n11 22\n21 12"] {
        run(&["--layout", TINY], script)
            .says(&["Found all 2 pairs in 3 turns.", "2.7 turns on average"]);
    }
}

#[test]
fn a_miss_is_shown_and_then_pushed_away() {
    let newlines = "\n".repeat(50);
    for hide in ["screen", "newlines"] {
        let ran = run(&["--layout", TINY, "--hide", hide], "1 1 2 1\n\n");
        ran.says(&["1 || 1  2", "Enter", &newlines, "1 || *  *"]).never_says("\x1b");
    }
    run(&["--layout", TINY, "--delay", "0.01"], "1 1 2 1\n")
        .says(&["1 || 1  2", &newlines])
        .never_says("Enter");
}

#[test]
fn a_command_or_a_bad_line_leaves_the_miss_up() {
    run(&["--layout", TINY], "1 1 2 1\nscore\nhelp\n9 9\n1 2 1 2\nwhat\nrow 1\nboard\n")
        .says(&[
            "0 of 2 pairs found in 1 turn",
            "save FILE",
            "off the board",
            "same card",
            "column 2 is 2, just turned",
            "1 || 1  2",
        ])
        .never_says("\n\n\n\n");
}

#[test]
fn refusals_cost_no_turn() {
    let mut script = b"1 1\n1 1\n2 1 1 2\n\xff\xfe\n".to_vec();
    script.extend([b'7'; 100_000]);
    script.extend(b"\n2 2\n2 2\n2 1 1 1\n2 1 1 2\n");
    let parts = [
        "same card",
        "just one more",
        "not UTF-8",
        "too long",
        "already matched",
        "already matched",
        "in 2 turns.",
    ];
    assert_eq!(run(&["--layout", TINY], script).says(&parts).out.matches("too long").count(), 1);
}

#[test]
fn a_row_is_checked_against_the_rows() {
    run(&["--rows", "2", "--cols", "6"], "1 3\n6 2\n").says(&["rows run from 1 to 2", "at (6, 2)"]);
}

#[test]
fn people_take_turns_and_may_win_or_draw() {
    run(&["--layout", TINY, "--players", "Red,Blue"], "1 1 2 1\n1 1 2 2\n2 1 1 2\n").says(&[
        "Red's turn",
        "Blue is next",
        "Blue goes again",
        "Blue, your first",
        "Red: 0, Blue: 2",
        "Blue wins",
    ]);
    run(
        &["--layout", CLASSIC, "--players", "3", "--stall-limit", "2"],
        "11 23\n21 41\n21 31\n41 22\n41 22\n41 22\n",
    )
    .says(&["1 idle turn left", "stalled", "Draw between Player 1 and Player 2."]);
}

#[test]
fn plain_is_one_sentence_a_flip_and_draws_nothing() {
    run(&["--layout", TINY, "--plain", "--players", "Red,Blue"], "1 1 2 1\n\nboard\n")
        .says(&[
            "\nRed turns up 1 at column 1, row 1.\n",
            "Red turns up 2 at column 2, row 1: no match with 1, so Blue is next.\n",
            "All 4 cards are face down.",
        ])
        .never_says("||")
        .never_says("\n\n");
}

#[test]
fn the_printed_seed_plays_the_deal_again() {
    let script = "1 1 2 1\n3 3 4 4\n";
    for args in [&[][..], &["--swaps", "10000"]] {
        let fresh = run(args, script);
        let seed = fresh.out.split_once("--seed ").unwrap().1.lines().next().unwrap();
        assert_eq!(run(&[args, &["--seed", seed]].concat(), script).out, fresh.out);
        assert_ne!(run(args, script).out, fresh.out);
    }
    run(&["--seed", "7"], "1 1 3 1\n").says(&["1 || 3  *  8  *"]);
    run(&["--seed", "7", "--swaps", "10000"], "3 1 4 1\n").says(&["1 || *  *  2  5"]);
}

#[test]
fn faces_for_children() {
    run(&["--layout", TINY, "--faces", "letters"], "1 1 2 1\n").says(&["1 || A  B"]);
    let animals =
        |seed| run(&["--layout", TINY, "--faces", "animals", "--seed", seed], "1 1 2 1\n");
    animals("2200").says(&["1 || 🐶  🐸\n2 ||  *   *"]);
    animals("1").never_says("🐶  🐸");
}

#[test]
fn quit_and_the_end_of_input_end_it_quietly_at_any_point() {
    for script in ["", "1 1", "1 1 2 1\n", "quit\n1 1 2 2\n"] {
        run(&["--layout", TINY], script).says(&["Unfinished. 0 of 2"]);
    }
}

#[test]
fn a_closed_pipe_ends_it_quietly() {
    let folder = Folder::new();
    let mut running = folder.start(&["--players", "bot:random", "--rows", "16", "--cols", "16"]);
    running.say("", "turns up");
    drop(running.0.stdout.take());
    running.finish("").says(&[]);
}

#[test]
fn outside_text_never_reaches_the_terminal_as_a_control_sequence() {
    let evil = "\x1b[2J\x07\u{9b}\u{202e}x";
    let typed = format!("{evil}\nsave no/{evil}\nsave {evil}\n1 1\n");
    for args in [
        &["--players", evil][..],
        &["--deck", evil],
        &["resume", evil],
        &["--vs", evil],
        &["--layout", evil],
        &[evil],
    ] {
        let ran = run(args, &typed);
        let printed = ran.out + &ran.err;
        assert!(
            printed.contains('x') && !printed.contains(['\x1b', '\x07', '\u{9b}', '\u{202e}']),
            "{printed:?}"
        );
    }
}

#[test]
fn by_ear_a_match_tells_what_is_left_and_anything_can_be_heard_again() {
    run(
        &["--layout", CLASSIC, "--plain"],
        "1 1 2 3\nrepeat\nleft\ncol 2\ncol 5\n2 1 4 1\n\nrepeat\n",
    )
    .says(&[
        "a match! 7 pairs left.",
        "a match! 7 pairs left.",
        "7 pairs left.\nRow 1: columns 2, 3 and 4.\nRow 2: all.",
        "Column 2: row 3 is 8, matched; the rest face down.",
        "from 1 to 4 after col",
        "no match with 1.\n",
        "Turn 3 | your turn",
    ])
    .never_says("(1, 1)");
}

#[test]
fn pass_turns_two_seen_cards_and_a_stalled_game_shows_them_all() {
    let args = ["--layout", "1 2 3 / 3 2 1", "--players", "2", "--stall-limit", "2"];
    let script = "help\npass\n1 1 2 1\npass\npass\n";
    run(&args, script).says(&["  pass  ", "none yet", "1 || 1  2  3\n2 || 3  2  1", "stalled"]);
    run(&[&args[..], &["--plain"]].concat(), script).says(&["Row 2: column 1 is 3;", "stalled"]);
}

#[test]
fn beating_par_is_said() {
    run(&["--layout", TINY], "1 1 2 2\n2 1 1 2\n").says(&["in 2 turns.", "You beat par"]);
}

#[test]
fn with_no_extra_turn_a_match_passes_the_turn() {
    run(&["--layout", TINY, "--players", "Red,Blue", "--no-extra-turn"], "1 1 2 2\n2 1 1 2\n")
        .says(&["Red turns up 1 at (2, 2): a match, and Blue is next!", "Draw between"]);
}

#[test]
fn a_preview_shows_every_card_once_and_an_open_game_always() {
    let folder = Folder::new();
    folder.run(&["--layout", TINY, "--preview", "--save", "g"], "\n").says(&[
        "1 || 1  2\n2 || 2  1",
        "Enter",
        "1 || *  *",
    ]);
    folder.run(&["resume", "g"], "1 1 2 2\n2 1 1 2\n").says(&["1 || *  *", "Par is 2 turns"]);
    run(&["--layout", TINY, "--preview", "--plain"], "\nboard\n")
        .says(&["column 2 is 2", "All 4 cards"]);
    run(&["--layout", TINY, "--open"], "1 1 2 2\n2 1\n")
        .says(&["1 || 1  2", "1 || ✓  2"])
        .never_says("*");
}

#[test]
fn whoever_resigns_cannot_win() {
    let folder = Folder::new();
    folder
        .run(
            &["--layout", CLASSIC, "--players", "Red", "--vs", "60", "--save", "g"],
            "1 1 2 3\nresign\n",
        )
        .says(&["Red resigned.", "Red: 1, Bot (60): 0", "Bot (60) wins!"])
        .never_says("stalled");
    assert_eq!(folder.review("g")["resigned"], serde_json::json!([1]));
    run(&["--players", "Red,bot:0,bot:100", "--seed", "1"], "resign\n")
        .says(&["Red resigns.", "wins!"])
        .never_says("Enter");
}

#[test]
fn help_for_one_player_speaks_of_no_other() {
    for args in [&[][..], &["--no-extra-turn"]] {
        let ran = run(args, "help\n");
        ran.says(&["A match stays up; a miss goes back.", "  hint  ", "  quit  "]);
        ran.never_says("pass").never_says("other player");
    }
}
