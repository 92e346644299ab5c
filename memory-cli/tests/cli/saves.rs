use std::fs;

use serde_json::{Value, json};

use crate::{CLASSIC, Folder, TINY};

const VERSION_1: &str = include_str!("../data/version-1.json");

/// Every later release must pass this as it stands.
#[test]
fn a_version_1_save_opens_whole() {
    let folder = Folder::new();
    folder.write("old", VERSION_1);
    assert_eq!(folder.flips("old"), "1 1 2 1 3 2 1 1 4 1 2 1 3 1 1 2");
    assert_eq!(folder.review("old")["scores"], json!([0, 2]));
    folder.run(&["resume", "old"], "").says(&[
        "Zoë: 0, Bot (medium): 2",
        "1 ||  Tür  foot   Bär   Fuß\n2 || Hund     *  door     *",
        "Enter",
    ]);
    assert_eq!(folder.read("old"), VERSION_1.as_bytes());
}

#[test]
fn a_finished_version_1_save_and_one_with_faces_that_a_new_game_refuses_open_too() {
    let folder = Folder::new();
    folder.write("finished", include_str!("../data/version-1-finished.json"));
    folder.run(&["review", "finished"], "").says(&["Found all 2 pairs in 4 turns.", "🐸"]);

    let odd = include_str!("../data/version-1-odd-faces.json");
    folder.write("odd", odd);
    folder.run(&["resume", "odd"], "4 1\n").says(&["easy: 0, Easy: 0"]);
    let [old, new] = [odd.as_bytes(), &folder.read("odd")].map(serde_json::from_slice::<Value>);
    assert_eq!(new.unwrap()["faces"], old.unwrap()["faces"]);
}

#[test]
fn a_save_still_opens_after_an_editor_saved_it_again() {
    let sorted_and_indented = format!("{:#}\n", serde_json::from_str::<Value>(VERSION_1).unwrap());
    let windows = format!("\u{feff}{}", sorted_and_indented.replace('\n', "\r\n"));
    let folder = Folder::new();
    folder.write("old", VERSION_1);
    for bytes in [windows.encode_utf16().flat_map(u16::to_le_bytes).collect(), windows.into_bytes()]
    {
        folder.write("edited", bytes);
        assert_eq!(folder.review("edited"), folder.review("old"));
        folder.run(&["resume", "edited"], "\n4 2\n").says(&[]).never_says("Could not save");
    }
}

#[test]
fn a_game_resumed_after_any_line_goes_on_as_the_uninterrupted_one() {
    let lines =
        ["1 1", "2 1", "", "", "3 1", "4 1", "", "", "1 2", "2 2", "", "", "3 3", "4 4", "", ""];
    let folder = Folder::new();
    let start = |name, lines: &[&str]| {
        folder
            .write("words.csv", (0..20).map(|row| format!("q{row},a{row}\n")).collect::<String>());
        let args = ["--deck", "words.csv", "--vs", "medium", "--seed", "5", "--save", name];
        folder
            .run(&args, lines.iter().map(|line| format!("{line}\n")).collect::<String>())
            .says(&[]);
        fs::remove_file(folder.path("words.csv")).unwrap();
    };
    start("whole", &lines);
    assert!(folder.review("whole")["turns"].as_u64() >= Some(8));
    for cut in 0..lines.len() {
        start("cut", &lines[..cut]);
        folder.run(&["resume", "cut"], lines[cut..].join("\n") + "\n").says(&[]);
        assert_eq!(folder.read("cut"), folder.read("whole"), "cut after {cut} lines");
        fs::remove_file(folder.path("cut")).unwrap();
    }
}

#[test]
fn a_killed_program_leaves_every_flip() {
    let folder = Folder::new();
    let mut running = folder.start(&["--layout", CLASSIC, "--save", "g"]);
    running.say("1 1 2 3\n4 4\n", "second card");
    running.0.kill().unwrap();
    running.finish("");
    assert_eq!(folder.flips("g"), "1 1 2 3 4 4");
}

#[test]
fn a_program_killed_while_it_saves_leaves_a_whole_file() {
    for turn in 1..12 {
        let folder = Folder::new();
        let mut running = folder.start(&["--layout", CLASSIC, "--plain", "--save", "g"]);
        running.say(&"1 1\n2 1\n".repeat(200), "Enter");
        (1..turn).for_each(|_| drop(running.say("", "Enter")));
        running.0.kill().unwrap();
        running.finish("");
        assert!(folder.review("g")["turns"].as_u64() >= Some(turn));
    }
}

#[test]
fn save_at_the_prompt_keeps_saving_and_overwrites_nothing() {
    let folder = Folder::new();
    folder.write("taken", "mine");
    folder
        .run(
            &["--layout", TINY],
            "save\n1 1\nsave taken\nsave no/g\nsave my game\n2 2\nsave ./my game\nsave\n",
        )
        .says(&[
            "Name a file",
            "exists already",
            "folder does not exist",
            "Saved to my game",
            "Saved",
            "Saved",
            "resume 'my game'",
        ]);
    assert_eq!((folder.flips("my game"), folder.read("taken")), ("1 1 2 2".into(), "mine".into()));
    folder
        .run(&["--save", "taken"], "1 1\n")
        .never_says("first card")
        .fails(1, &["taken", "resume"]);
    assert_eq!(fs::read_dir(&folder.0).unwrap().count(), 2, "no temporary file is left");
}

#[test]
fn a_second_program_cannot_destroy_a_save() {
    let folder = Folder::new();
    let mut first = folder.start(&["--layout", TINY, "--save", "g"]);
    first.say("1 1\n", "second card");
    folder.run(&["resume", "g"], "2 2\n").says(&[]);
    assert!(first.say("save\n", "second card").contains("another program"));
    first.finish("2 1\nscore\nsave other\n").says(&[
        "another program",
        "another program",
        "Saved to other",
    ]);
    assert_eq!([folder.flips("g"), folder.flips("other")], ["1 1 2 2", "1 1 2 1"]);
}

#[test]
fn a_missing_folder_is_reported_until_it_is_back() {
    let folder = Folder::new();
    fs::create_dir(folder.path("in")).unwrap();
    let mut running = folder.start(&["--layout", TINY, "--save", "in/g"]);
    running.say("", "first card");
    fs::remove_dir_all(folder.path("in")).unwrap();
    assert!(running.say("1 1\n", "second card").contains("Could not save"));
    fs::create_dir(folder.path("in")).unwrap();
    running.finish("2 2\n").says(&[]).never_says("Could not save");
    assert_eq!(folder.flips("in/g"), "1 1 2 2");
}

#[cfg(unix)]
#[test]
fn a_disk_that_takes_nothing_loses_neither_the_game_nor_the_last_save() {
    let folder = Folder::new();
    folder.run(&["--layout", TINY, "--save", "g"], "1 1\n").says(&[]);
    let limited =
        folder.start_program("sh", &["-c", "ulimit -f 0; exec \"$0\" resume g", crate::PROGRAM]);
    let ran = limited.finish("2 2\n2 1 1 2\n");
    crate::assert_in_order(&ran.out, &["Could not save to g", "Found all 2 pairs"]);
    ran.fails(1, &["g: the game was not saved"]);
    assert_eq!((folder.flips("g"), fs::read_dir(&folder.0).unwrap().count()), ("1 1".into(), 1));
}

#[cfg(unix)]
#[test]
fn a_failed_save_is_reported_in_play_though_nobody_is_prompted() {
    let folder = Folder::new();
    folder.write(
        "g",
        VERSION_1.replace("\"person\"", r#"{"bot":"random"}"#).replace("0,1,6,0,3,1,2,4", ""),
    );
    let script = "ulimit -f 0; exec \"$0\" resume g --delay 0.01 --plain";
    let before = folder.read("g");
    let ran = folder.start_program("sh", &["-c", script, crate::PROGRAM]).finish("");
    crate::assert_in_order(&ran.out, &["Could not save to g", "Scores:"]);
    ran.fails(1, &["g: the game was not saved"]);
    assert_eq!(folder.read("g"), before);
}

#[cfg(unix)]
#[test]
fn a_link_and_the_permissions_survive() {
    use std::os::unix::fs::{PermissionsExt, symlink};
    let folder = Folder::new();
    folder.run(&["--layout", TINY, "--save", "g"], "").says(&[]);
    fs::set_permissions(folder.path("g"), PermissionsExt::from_mode(0o640)).unwrap();
    // Only root may give a file to a group that is not its own.
    let _ = std::os::unix::fs::chown(folder.path("g"), None, Some(4321));
    let group = || std::os::unix::fs::MetadataExt::gid(&fs::metadata(folder.path("g")).unwrap());
    let before = group();
    symlink("g", folder.path("link")).unwrap();
    folder.run(&["resume", "link"], "1 1\n").says(&[]);
    assert_eq!(folder.flips("g"), "1 1");
    assert_eq!(fs::metadata(folder.path("g")).unwrap().permissions().mode() & 0o777, 0o640);
    assert_eq!(group(), before);
}

#[test]
fn a_bad_save_is_refused_with_its_cause_and_left_untouched() {
    let folder = Folder::new();
    for (content, cause) in [
        (String::new(), "empty"),
        (VERSION_1[..200].to_owned(), "cut short"),
        (VERSION_1.replace("\"flips\":[", "\"flips\":[0,0,"), "flip 2 is impossible"),
        (VERSION_1.replace("\"Zoë\",", ""), "1 name for 2 players"),
        (VERSION_1.replace("\"Zoë\",", &"\"\",".repeat(99)), "at most 8"),
        (VERSION_1.replace("Hund", "bear"), "share a face"),
        (r#"{"game":[],"version":99}"#.to_owned(), "newer"),
        ("[".repeat(500_000), "damaged"),
        (
            format!("{{\"version\":1,\"table\":{}{}}}", "[".repeat(500_000), "]".repeat(500_000)),
            "damaged",
        ),
        ("dog,Hund".to_owned(), "not a saved game"),
    ] {
        folder.write("bad.json", &content);
        for command in ["resume", "review"] {
            folder.run(&[command, "bad.json"], "1 1\n").fails(1, &["bad.json", cause]);
        }
        assert_eq!(folder.read("bad.json"), content.as_bytes());
    }
}

#[cfg(unix)]
#[test]
fn an_endless_file_is_refused() {
    crate::run(&["review", "/dev/zero"], "").fails(1, &["/dev/zero", "64 MiB"]);
    crate::run(&["resume", "/dev/zero"], "").fails(1, &["/dev/zero", "not a regular file"]);
}

#[test]
fn an_older_save_copied_over_the_file_is_noticed_on_quitting() {
    let folder = Folder::new();
    let mut running = folder.start(&["--layout", CLASSIC, "--save", "g"]);
    running.say("", "first card");
    let older = folder.read("g");
    running.say("1 1 2 3\n", "first card");
    folder.write("g", &older);
    running.finish("quit\n").never_says("Saved.").fails(1, &["not saved", "another program"]);
    assert_eq!(folder.read("g"), older);
}

#[cfg(unix)]
#[test]
fn the_printed_command_resumes_in_a_shell() {
    for name in ["cost$5.json", "`touch x` it's \"a\"", "-g", "a\nb\x1b'", "*!;&"] {
        let folder = Folder::new();
        let ran = folder.run(&["--layout", TINY, &format!("--save={name}")], "1 1\n");
        let command = ran.out.split_once("To go on: memory-cli").unwrap().1;
        let shell =
            folder.start_program("bash", &["-c", &format!("\"$0\"{command}"), crate::PROGRAM]);
        shell.finish("").says(&["Resumed", "second card"]);
        assert!(!folder.path("x").exists());
    }
}

#[cfg(unix)]
#[test]
fn a_save_that_another_program_has_locked_is_left_alone() {
    let folder = Folder::new();
    folder.run(&["--layout", TINY, "--save", "g"], "").says(&[]);
    let held = fs::File::open(folder.path("g")).unwrap();
    rustix::fs::flock(&held, rustix::fs::FlockOperation::LockExclusive).unwrap();
    folder.run(&["resume", "g"], "1 1\n").fails(1, &["another program is writing it"]);
    assert_eq!(folder.flips("g"), "");
}
