//! What only a terminal can show.

use memory_core::{AnyBoard, Board, Pos};
use rustix::process::Signal;
use unicode_width::UnicodeWidthStr;

use crate::pty::{HISTORY, Terminal};
use crate::{CLASSIC, Folder, TINY};

/// It picks 🐶 and 🐸.
const SEED: &str = "2200";

/// A game in which 🐶 and 🐸 have just missed.
fn at_a_miss(flags: &[&str], env: &[(&str, &str)]) -> Terminal {
    let mut terminal = Terminal::start(
        &[&["--layout", TINY, "--faces", "animals", "--seed", SEED], flags].concat(),
        env,
    );
    terminal.shows("first card").press("1 1 2 1\r").shows("Press Enter");
    assert!(terminal.screen().contains("[🐶][🐸]"));
    terminal
}

fn is_on_normal_screen(terminal: &Terminal) -> bool {
    !terminal.emulator.screen().alternate_screen()
}

#[test]
fn a_miss_is_gone_from_the_screen_and_the_scrollback() {
    for env in [&[][..], &[("NO_COLOR", "1")], &[("CLICOLOR", "0")]] {
        let mut terminal = at_a_miss(&[], env);
        terminal.linger(600).press("\r").shows("Turn 2").shows("first card");
        assert!(!terminal.everything().contains(['🐶', '🐸']));
        assert!(terminal.press("quit\r").ended().success());
        assert!(!terminal.everything().contains(['🐶', '🐸']));
        assert!(is_on_normal_screen(&terminal) && terminal.screen().starts_with(HISTORY));
        assert_eq!(String::from_utf8_lossy(&terminal.raw).contains("\x1b[33m"), env.is_empty());
    }
}

#[test]
fn newlines_hide_it_on_request_and_on_a_dumb_terminal() {
    for mut terminal in [
        at_a_miss(&["--hide", "newlines"], &[("NO_COLOR", "1")]),
        at_a_miss(&[], &[("TERM", "dumb")]),
    ] {
        terminal.linger(600).press("\r").shows("Turn 2");
        assert!(!terminal.screen().contains(['🐶', '🐸']) && !terminal.raw.contains(&0x1b));
    }
}

#[test]
fn the_terminal_comes_back_after_ctrl_c_sigterm_sighup_and_ctrl_d() {
    for way in ["\x03", "TERM", "HUP", "\x04"] {
        let mut terminal = at_a_miss(&[], &[]);
        let status = match way {
            "TERM" => terminal.signal(Signal::TERM),
            "HUP" => terminal.signal(Signal::HUP),
            keys => terminal.press(keys),
        }
        .ended();
        assert_eq!(status.signal().is_some(), way != "\x04");
        assert!(is_on_normal_screen(&terminal));
        crate::assert_in_order(&terminal.screen(), &[HISTORY, "1 ||  *   *", "Unfinished"]);
    }
}

#[test]
fn ctrl_z_gives_the_terminal_back_until_the_game_goes_on() {
    let script = "\"$0\" --layout '1 2 / 2 1'; echo stopped; read line; fg";
    let mut terminal = Terminal::start_program("sh", &["-mc", script, crate::PROGRAM], &[]);
    terminal.shows("first card").press("1 1 2 1\r").shows("[1][2]").press("\x1a").shows("stopped");
    assert!(is_on_normal_screen(&terminal) && !terminal.screen().contains("[1][2]"));
    terminal.press("\r").shows("[1][2]");
    assert!(!is_on_normal_screen(&terminal));
    assert!(terminal.press("quit\r").ended().success());
}

#[test]
fn ctrl_z_is_ignored_where_no_shell_could_wake_the_game() {
    let mut terminal = at_a_miss(&[], &[]);
    terminal.press("\x1a").linger(300).press("score\r").shows("pairs found in 1 turn");
}

/// GNU screen moves the window to its scrollback when that is cleared from the top left.
#[test]
fn the_whole_window_is_cleared_only_before_any_card_shows() {
    let mut terminal = at_a_miss(&[], &[]);
    terminal.linger(600).press("\r").shows("Turn 2").press("quit\r").ended();
    assert_eq!(String::from_utf8_lossy(&terminal.raw).matches("\x1b[H\x1b[J").count(), 1);
}

#[test]
fn a_duels_review_fits_the_window() {
    let folder = Folder::new();
    let flips: String =
        (0..300).map(|n| format!("{} {}\n", n * 7 % 4 + 1, n * n % 13 % 4 + 1)).collect();
    folder
        .run(&["--players", "Ella", "--vs", "hard", "--seed", "3", "--save", "g"], flips)
        .says(&[]);
    let mut terminal = Terminal::start(&["review", folder.path("g").to_str().unwrap()], &[]);
    terminal.ended();
    crate::assert_in_order(
        &terminal.screen(),
        &[HISTORY, "Review\nTurn", ": Ella", "Win chance of Ella"],
    );
}

#[test]
fn a_doubled_enter_leaves_the_miss_up() {
    let mut terminal = Terminal::start(&["--layout", TINY], &[]);
    terminal.shows("first card").press("1 1 2 1\r\r").shows("Press Enter").linger(1200);
    assert!(terminal.screen().contains("[1][2]"));
}

#[test]
fn a_delay_hides_the_miss_unasked() {
    let mut terminal = Terminal::start(&["--layout", TINY, "--delay", "1"], &[]);
    terminal
        .shows("first card")
        .press("1 1 2 1\r")
        .shows("[1][2]")
        .shows("Turn 2")
        .shows("1 || *  *");
}

#[test]
fn the_cards_just_turned_stand_out_from_the_pairs_found() {
    let mut terminal = Terminal::start(&["--layout", CLASSIC, "--players", "Red,Blue"], &[]);
    terminal.shows("first card").press("1 1 2 3\r2 1\r").shows("second card");
    crate::assert_in_order(&terminal.screen(), &["Turn 2 | Red's turn", "1 || 8 [1] *  *"]);
    let is_inverse = |col| terminal.emulator.screen().cell(4, col).unwrap().inverse();
    assert_eq!([5, 8].map(is_inverse), [false, true]);
}

#[test]
fn each_flip_of_a_bot_is_shown_and_the_result_stays() {
    let mut terminal = Terminal::start(&["--layout", "1 1", "--players", "bot:easy"], &[]);
    terminal.shows("[1]");
    assert!(!terminal.screen().contains("[1][1]"));
    assert!(terminal.ended().success() && is_on_normal_screen(&terminal));
    crate::assert_in_order(&terminal.screen(), &[HISTORY, "[1][1]", "Found all 1 pair in 1 turn."]);
}

#[test]
fn the_game_with_no_flag_ends_on_its_result_par_and_one_line_more() {
    let home = Folder::new();
    let history = home.path("h");
    let ending = |args: &[&str]| {
        let mut terminal = Terminal::start(args, &[("MEMORY_HISTORY", history.to_str().unwrap())]);
        let screen = terminal.shows("first card").screen();
        let seed = screen.split_once("--seed ").unwrap().1.lines().next().unwrap();
        let board = Board::<4, 4>::from_seed(seed.parse().unwrap());
        let mut places: Vec<Pos> = board.size().positions().collect();
        places.sort_by_key(|&pos| board.card(pos));
        let typed: String = places.iter().map(|pos| format!("{pos}\r")).collect();
        assert!(terminal.press(&typed).ended().success());

        let screen = terminal.screen();
        let under_board = screen.split_once("4 ||").unwrap().1.lines().skip(1);
        (seed.to_owned(), under_board.map(str::to_owned).collect::<Vec<_>>())
    };
    let (seed, first) = ending(&[]);
    let par = "You beat par: even a perfect memory needs 12.4 turns on average.";
    let result = "Well done! Found all 8 pairs in 8 turns.";
    assert_eq!(first, [result, par, "Your first record for 4 x 4: 8 turns."]);
    let (_, again) = ending(&["--seed", &seed]);
    assert_eq!(again[..2], [result, par]);
    assert!(again.len() == 3 && again[2].starts_with("Play on with"));
}

#[test]
fn a_large_board_gets_narrower_gaps_and_then_a_message() {
    let mut terminal = Terminal::start(&["--rows", "16", "--cols", "16"], &[]);
    terminal.shows("first card");
    crate::assert_in_order(&terminal.screen(), &["Turn 1", "15  16", "16 ||   *   *"]);
    terminal.press("help\r").shows("(1 of 4: type more").press(&"more\r".repeat(3)).shows("quit  ");
    terminal.resize(60, 24).shows("needs 70 columns and 22");
    terminal.resize(100, 30).shows("16 ||   *    *");
}

#[test]
fn wide_long_and_hostile_faces_keep_the_columns_straight() {
    let folder = Folder::new();
    let long = "a long face ".repeat(20) + "END";
    folder.write("d.txt", format!("犬と猫\t👍\n{long}\tcafe\u{301}\n\x1b[2J\x1b[31mred\tx\n"));
    let deck = folder.path("d.txt");
    let mut terminal =
        Terminal::start(&["--deck", deck.to_str().unwrap(), "--layout", "1 2 3 / 1 2 3"], &[]);
    terminal.shows("first card").press("1 1 1 2\r3 1 3 2\r2 1\r").shows("second card");
    let screen = terminal.screen();
    crate::assert_in_order(&screen, &["Turn 3", "犬と猫", "␛[2J", "…]", "👍"]);
    let is_row = |line: &&str| line.starts_with(['1', '2', '=']);
    let widths: Vec<usize> =
        screen.lines().filter(is_row).map(|line| line.trim_end().width()).collect();
    assert_eq!(widths, [widths[0]; 3]);
}

#[test]
fn quitting_with_an_unsaved_game_warns_once() {
    let mut terminal = Terminal::start(&["--save", "g"], &[]);
    terminal.shows("first card");
    terminal.home.write("g", "somebody else's");
    terminal.press("1 1\r").shows("Could not save").press("quit\r").shows("quit again");
    assert_eq!(terminal.press("quit\r").ended().exit_code(), 1);
}
