use crate::run;

#[test]
fn a_wrong_flag_says_why_with_status_2() {
    for (args, why) in [
        (&["--rows", "5", "--cols", "5"][..], "odd number"),
        (&["--rows", "0"], "at least one row"),
        (&["--rows", "4294967296", "--cols", "4294967296"], "at most 256"),
        (&["--cols", "99999999999999999999999"], "too large"),
        (&["--layout", "1 2 / 2"], "row 2 has 1 card"),
        (&["--layout", "1 1 / 1 2"], "label 1 is on more than two"),
        (&["--layout", "1 257"], "257 is not a label"),
        (&["--layout", ""], "at least one row"),
        (&["--layout", "1 1", "--rows", "1"], "cannot be used with"),
        (&["--swaps", "10000001"], "10000000"),
        (&["--delay", "3601"], "0 to 3600"),
        (&["--delay", "-1"], "0 to 3600"),
        (&["--delay", "NaN"], "0 to 3600"),
        (&["--players", "0"], "1 to 8"),
        (&["--players", "-1"], "1 to 8"),
        (&["--players", "99999999999999999999999"], "1 to 8"),
        (&["--players", "a,b,c,d,e,f,g,h,i"], "1 to 8"),
        (&["--players", "Red,"], "empty"),
        (&["--players", "Red,Red"], "two players are called Red"),
        (&["--players", "Red,bot:genius"], "random, easy"),
        (&["--vs", "hard", "--players", "8"], "1 to 8"),
        (&["--stall-limit", "1"], "at least 2"),
        (&["--faces", "animals", "--rows", "16", "--cols", "16"], "animals for 50 pairs"),
        (&["--faces", "letters", "--deck", "x"], "cannot be used with"),
        (&["--header"], "--deck"),
        (&["deck", "x", "--separator", ""], "the text between"),
        (&["resume", "x", "--seed", "1"], "--seed"),
    ] {
        let ran = run(args, "");
        ran.fails(2, &[why]);
        assert_eq!(ran.out, "");
    }
}

#[test]
fn help_has_examples() {
    run(&["--help"], "").says(&[
        "Examples:",
        "--swaps 10000 --hide newlines",
        "memory-cli --vs hard",
    ]);
}

#[test]
fn a_named_person_plays_a_bot_and_a_level_alone_is_a_name() {
    run(&["--players", "Ella", "--vs", "easy"], "").says(&["Ella: 0, Bot (easy): 0"]);
    run(&["--players", "Ella,easy"], "").says(&["Ella: 0, easy: 0", "bot:easy"]);
}
