//! A class's report.

use std::time::Duration;

use memory_core::locale::Localize;
use memory_core::progress::{ListId, PlayerKey, Stats};
use memory_web_model::{
    Action, BinAction, Content, Download, File, Item, Key, Question, ReportAction, ReportId,
    Screen, Span, Unreadable,
};

use crate::device::Device;
use crate::user::{file, picture, words};

const A_WEEK: Duration = Duration::from_secs(7 * 86_400);

impl Device {
    fn stats(&self) -> &Stats {
        self.page().open_report().unwrap().stats().unwrap()
    }

    /// Each pupil's name, rounds and known pairs.
    fn rows(&self) -> Vec<String> {
        let pupils = self.stats().players.iter();
        pupils
            .map(|it| format!("{} {} {}/{}", it.name, it.games, it.pairs_known, it.stages.len()))
            .collect()
    }

    fn key_of_row(&self, place: usize) -> PlayerKey {
        self.stats().players[place].key.clone()
    }

    fn receipts(&self) -> Vec<String> {
        let receipts = self.page().open_report().unwrap().receipts();
        receipts
            .iter()
            .map(|receipt| format!("{}: {}", receipt.file, receipt.localize(self.page().locale())))
            .collect()
    }

    fn report(&mut self, action: ReportAction) {
        self.send(Action::Report(action));
    }

    fn report_id(&self) -> ReportId {
        let Screen::Report(id) = self.page().screen() else { panic!("no report is open") };
        id
    }
}

fn teacher() -> (Device, ListId, String) {
    let mut teacher = Device::new(1);
    let list = teacher.paste(&words("", 8));
    let handout = teacher.hand_out(list, true);
    (teacher, list, handout)
}

/// One who has played a round.
fn pupil(seed: u64, name: &str, handout: &str) -> Device {
    let mut pupil = Device::closed(seed);
    pupil.open("", handout);
    pupil.name(name);
    pupil.finish();
    pupil
}

fn history_of(pupil: &mut Device, name: &str) -> File {
    file(name, pupil.download(Download::History))
}

/// As the program and release fb28220 write it.
fn without_ids(pupil: &mut Device, name: &str) -> File {
    let line = |line: &str| {
        let mut json: serde_json::Value = serde_json::from_str(line).unwrap();
        json.as_object_mut().unwrap().remove("people");
        format!("{json}\n")
    };
    file(name, pupil.download(Download::History).lines().map(line).collect::<String>())
}

#[test]
fn next_weeks_files_add_to_it_and_it_shows_who_has_handed_in_nothing() {
    let (mut teacher, list, handout) = teacher();
    let mut finn = pupil(2, "Finn", &handout);
    let mut anna = pupil(3, "Anna", &handout);
    teacher.drop([history_of(&mut finn, "Finn.jsonl"), history_of(&mut anna, "Anna.jsonl")]);
    assert_eq!(teacher.rows(), ["Anna 1 7/8", "Finn 1 7/8"]);
    assert_eq!(teacher.stats().list.as_ref().unwrap().id(), Some(list));

    for device in [&mut teacher, &mut finn] {
        device.wait(A_WEEK);
    }
    finn.again();
    finn.finish();
    teacher.reopen("", "");
    teacher.drop([history_of(&mut finn, "Finn (1).jsonl")]);
    assert_eq!(
        teacher.receipts(),
        ["Finn (1).jsonl: Added 1 round by Finn. The report had 1 more already."]
    );
    let idle: Vec<bool> = teacher.stats().players.iter().map(|it| it.has_no_games()).collect();
    assert_eq!(idle, [true, false]);

    teacher.report(ReportAction::Span(Span::LastWeek));
    assert_eq!(teacher.rows(), ["Anna 1 7/8", "Finn 1 7/8"]);
    // The pupils are none of the device's people, and their games none of its games.
    teacher.has_games(&[("", 0)]);
}

#[test]
fn a_file_that_comes_again_takes_no_more_room() {
    let (mut teacher, _, handout) = teacher();
    let finn = history_of(&mut pupil(2, "Finn", &handout), "Finn.jsonl");
    teacher.drop([finn.clone()]);
    let stored = teacher.stored.len();
    teacher.drop([finn]);
    assert_eq!(
        teacher.receipts()[0],
        "Finn.jsonl: Nothing new: the report had its 1 round by Finn."
    );
    assert_eq!((teacher.stored.len(), teacher.rows()), (stored, vec!["Finn 1 7/8".to_owned()]));
}

#[test]
fn two_pupils_of_one_name_are_two_rows_until_they_are_joined() {
    let (mut teacher, _, handout) = teacher();
    let files = [2, 3].map(|seed| history_of(&mut pupil(seed, "Anna", &handout), "Anna.jsonl"));
    teacher.drop(files);
    assert_eq!(teacher.rows(), ["Anna 1 7/8", "Anna (2) 1 7/8"]);

    let second = teacher.key_of_row(1);
    teacher.report(ReportAction::Pick(0, Some(second.clone())));
    teacher.report(ReportAction::Pick(1, Some(teacher.key_of_row(0))));
    teacher.report(ReportAction::JoinRows);
    teacher.reload(0);
    assert_eq!((teacher.rows().len(), teacher.stats().players[0].games), (1, 2));

    teacher.report(ReportAction::Unmark(second.clone()));
    assert_eq!(teacher.rows().len(), 2);
    teacher.report(ReportAction::Pick(0, Some(second)));
    teacher.report(ReportAction::LeaveOut);
    assert_eq!(teacher.rows(), ["Anna 1 7/8"]);
}

#[test]
fn files_with_no_ids_are_one_pupils_if_the_later_has_the_games_of_the_earlier() {
    let (mut teacher, _, handout) = teacher();
    let mut finn = pupil(2, "", &handout);
    let first = without_ids(&mut finn, "Finn.jsonl");
    finn.again();
    finn.finish();
    let stranger = without_ids(&mut pupil(3, "", &handout), "Finn.jsonl");
    let copied = without_ids(&mut finn, "Ben.jsonl");
    teacher.drop([first, without_ids(&mut finn, "Finn (1).jsonl"), stranger, copied]);
    teacher.reload(0);
    let names_and_rounds: Vec<_> =
        teacher.stats().players.iter().map(|it| (&*it.name, it.games)).collect();
    assert_eq!(names_and_rounds, [("Ben", 0), ("Finn", 2), ("Finn 2", 1)]);
}

#[test]
fn one_name_in_two_files_with_no_ids_is_told_and_can_be_parted() {
    let (mut teacher, _, handout) = teacher();
    teacher.drop([2, 3].map(|seed| without_ids(&mut pupil(seed, "Anna", &handout), "Anna.jsonl")));
    assert_eq!((teacher.rows().len(), teacher.stats().joined_by_name.len()), (1, 1));
    teacher.report(ReportAction::ByFile(true));
    assert_eq!(teacher.rows().len(), 2);
}

#[test]
fn every_file_gets_a_line_and_a_zip_is_opened() {
    let (mut teacher, _, handout) = teacher();
    let whole = pupil(2, "", &handout).download(Download::History);
    let torn = format!(
        "\u{feff}{}{}",
        pupil(3, "Zoë", &handout).download(Download::History),
        &whole[..90]
    );
    let in_zip = vec![
        file("Mia Roth_17_assignsubmission_file/history.jsonl", &whole),
        file("Ida_18_assignsubmission_file/torn.jsonl", &whole[..200]),
        File { name: "locked".into(), content: Content::Unreadable(Unreadable::Locked) },
    ];
    teacher.drop([
        File { name: "class.zip".into(), content: Content::Zip(Vec::new(), in_zip) },
        file("Zoë.txt", torn.encode_utf16().flat_map(u16::to_le_bytes).collect::<Vec<u8>>()),
        file("words.html", r#"<script id="handout" type="text/plain">study</script>"#),
        file("cut.zip", "PK"),
        file("nothing.txt", ""),
        picture("cat"),
    ]);
    let starts = [
        "Mia Roth_17_assignsubmission_file/history.jsonl: Added 1 round by Mia Roth.",
        "Ida_18_assignsubmission_file/torn.jsonl: It has no round. Skipped line 1, which is damaged.",
        "Zoë.txt: Added 1 round by Zoë. Skipped line 2, which is damaged.",
        "locked: Left out: it needs a password.",
        "words.html: Left out: this is the game itself",
        "cut.zip: Left out: a damaged .zip",
        "nothing.txt: Left out: it is empty.",
        "cat.jpg: Left out: it has no results",
    ];
    assert_eq!(teacher.receipts().len(), starts.len());
    for (receipt, start) in teacher.receipts().iter().zip(starts) {
        assert!(receipt.starts_with(start), "{receipt}");
    }
    assert_eq!(teacher.rows(), ["Ida 0 0/8", "Mia Roth 1 7/8", "Zoë 1 7/8"]);
    assert_eq!(teacher.titles().len(), 1);
}

#[test]
fn a_platform_names_the_pupil_in_a_folder_or_in_the_files_name() {
    let (first, _, handout) = teacher();
    let unnamed = pupil(2, "", &handout).download(Download::History);
    for path in [
        "Mia Roth_17_assignsubmission_file_/a.jsonl",
        "week 3/Mia Roth_17_assignsubmission_file/words/a.jsonl",
        "Mia Roth_17_assignsubmission_file_a.jsonl",
        "submissions/Mia Roth_17_501_a.jsonl",
    ] {
        let mut teacher = first.clone();
        teacher.drop([file(path, &unnamed)]);
        assert_eq!(teacher.rows(), ["Mia Roth 1 7/8"], "{path}");
    }
}

#[test]
fn another_class_gets_its_own_report_and_its_files_find_it() {
    let (mut teacher, _, handout) = teacher();
    let class = |seeds: std::ops::Range<u64>| -> Vec<File> {
        seeds
            .map(|seed| history_of(&mut pupil(seed, &format!("P{seed}"), &handout), "a.jsonl"))
            .collect()
    };
    let first = class(10..15);
    teacher.drop(first.clone());
    let first_report = teacher.report_id();
    teacher.drop(class(20..26));
    assert!(matches!(teacher.page().question(), Some(Question::OtherClass { .. })));
    teacher.send(Action::Answer(false));
    assert_eq!((teacher.rows().len(), teacher.page().reports().len()), (5, 1));
    teacher.drop(class(20..26));
    teacher.send(Action::ChooseReport(None));
    assert_eq!((teacher.rows().len(), teacher.page().reports().len()), (6, 2));

    teacher.send(Action::Go(Screen::Play));
    teacher.drop([first[0].clone()]);
    assert_eq!((teacher.report_id(), teacher.rows().len()), (first_report, 5));
}

#[test]
fn it_is_in_a_backup_and_gone_only_once_it_is_erased() {
    let (mut teacher, _, handout) = teacher();
    teacher.drop([history_of(&mut pupil(2, "Finn", &handout), "Finn.jsonl")]);
    let id = teacher.report_id();
    let backup = teacher.download(Download::Backup);
    teacher.delete(Item::Report(id));
    teacher.reload(0);
    teacher.send(Action::Bin(BinAction::Restore(Item::Report(id))));
    teacher.send(Action::Go(Screen::Report(id)));
    assert_eq!(teacher.rows(), ["Finn 1 7/8"]);

    teacher.delete(Item::Report(id));
    teacher.erase_all();
    assert!(teacher.stored.values().all(|text| !text.contains("Finn")));

    teacher.drop([file("backup.jsonl", backup)]);
    teacher.says("Progress has 1 class report");
    teacher.reload(0);
    teacher.send(Action::Go(Screen::Report(id)));
    assert_eq!(teacher.rows(), ["Finn 1 7/8"]);
}

#[test]
fn files_that_were_stored_without_their_report_still_show() {
    let (mut teacher, _, handout) = teacher();
    teacher.refuses = Some(|key| matches!(key, Key::Report(_)));
    teacher.has_no_rescue = true;
    teacher.drop([history_of(&mut pupil(2, "Finn", &handout), "Finn.jsonl")]);
    let id = teacher.report_id();
    teacher.reopen("", "");
    teacher.send(Action::Go(Screen::Report(id)));
    assert_eq!(teacher.rows(), ["Finn 1 7/8"]);
}

#[test]
fn in_its_csv_a_name_and_a_word_stay_text() {
    let mut teacher = Device::new(1);
    let list = teacher.paste("Front\tBack\n-ing\t@end\n+1\tplus one");
    let handout = teacher.hand_out(list, true);
    teacher.drop([history_of(&mut pupil(2, "=1+1", &handout), "a.jsonl")]);
    let csv = teacher.download(Download::Report);
    let lines: Vec<&str> = csv.lines().collect();
    assert_eq!(
        lines[0],
        "\u{feff}Name,Last played,Rounds,Given up,Known,Met, -ing = @end, +1 = plus one"
    );
    assert!(lines[1].starts_with(" =1+1,2026-12-25,1,0,1,2,"), "{csv}");
}

#[test]
fn a_drop_can_be_taken_out_again_and_ones_own_history_leaves_no_report() {
    let (mut teacher, _, handout) = teacher();
    let anna = history_of(&mut pupil(3, "Anna", &handout), "Anna.jsonl");
    teacher.drop([history_of(&mut pupil(2, "Finn", &handout), "Finn.jsonl")]);
    teacher.reload(0);
    teacher.drop([anna.clone()]);
    teacher.report(ReportAction::UndoDrop);
    teacher.reload(0);
    assert_eq!(teacher.rows(), ["Finn 1 7/8"]);
    assert!(teacher.stored.values().all(|text| !text.contains("Anna")));
    teacher.drop([anna.clone()]);
    assert_eq!(teacher.rows().len(), 2);

    let mut home = Device::new(9);
    home.drop([anna]);
    home.report(ReportAction::Join);
    home.has_games(&[("Anna", 1)]);
    assert!(home.page().reports().is_empty() && home.page().bin().is_empty());
}

#[test]
fn a_torn_file_leaves_no_second_row_once_its_pupil_hands_in_again() {
    let (first, list, handout) = teacher();
    let whole = pupil(2, "Ida", &handout).download(Download::History);
    let title = first.list(list).called();
    for name in [format!("Ida - {title}.jsonl"), "Berg Ida_3_assignsubmission_file/a.jsonl".into()]
    {
        let mut teacher = first.clone();
        teacher.drop([file(&name, &whole[..200])]);
        assert_eq!(teacher.rows().len(), 1);
        teacher.drop([file(&name, &whole)]);
        assert_eq!(teacher.rows(), ["Ida 1 7/8"]);
    }
}

#[test]
fn a_name_typed_over_anothers_and_a_file_that_was_copied_are_told() {
    let (mut teacher, _, handout) = teacher();
    let mut tablet = pupil(2, "Anna", &handout);
    let annas = history_of(&mut tablet, "berganna_11_501_a.jsonl");
    let copied = history_of(&mut tablet, "kayacem_LATE_13_503_a.jsonl");
    tablet.name("Ben");
    tablet.again();
    tablet.finish();
    teacher.drop([copied, annas, history_of(&mut tablet, "rothben_12_502_a.jsonl")]);
    assert!(teacher.receipts()[1].contains("Another file calls this pupil Anna."));
    assert!(teacher.receipts()[2].ends_with("berganna has handed in the same rounds."));
    assert_eq!(teacher.rows()[1], "kayacem 0 0/8");
}

#[test]
fn pupils_with_no_name_go_by_as_much_of_the_path_as_tells_them_apart() {
    let (mut teacher, _, handout) = teacher();
    let paths = ["5a/anna.jsonl", "5b/anna.jsonl", "5b/ben.jsonl"];
    teacher.drop(
        (2..).zip(paths).map(|(seed, path)| history_of(&mut pupil(seed, "", &handout), path)),
    );
    assert_eq!(teacher.rows(), ["5a/anna 1 7/8", "5b/anna 1 7/8", "ben 1 7/8"]);
}

#[test]
fn a_zip_in_which_nothing_can_be_read_still_gets_its_lines() {
    let locked =
        File { name: "Finn.jsonl".into(), content: Content::Unreadable(Unreadable::Locked) };
    let mut teacher = Device::new(1);
    teacher
        .drop([File { name: "class.zip".into(), content: Content::Zip(Vec::new(), vec![locked]) }]);
    assert!(teacher.receipts()[0].starts_with("Finn.jsonl: Left out: it needs a password"));
}

#[test]
fn a_row_keeps_the_name_that_the_teacher_gives_it() {
    let (mut teacher, _, handout) = teacher();
    let files = [2, 3].map(|seed| history_of(&mut pupil(seed, "Ben", &handout), "Ben.jsonl"));
    teacher.drop(files.clone());
    teacher.report(ReportAction::Rename(teacher.key_of_row(1), "Ben Z".into()));
    teacher.reload(0);
    teacher.drop(files);
    assert_eq!(teacher.rows(), ["Ben 1 7/8", "Ben Z 1 7/8"]);
}

#[test]
fn a_file_in_the_wrong_class_is_told_of_and_leaving_its_row_out_sends_the_next_one_home() {
    let (mut teacher, _, handout) = teacher();
    let amira = history_of(&mut pupil(2, "Amira", &handout), "Amira.jsonl");
    teacher.drop([amira.clone()]);
    let her_class = teacher.report_id();
    teacher.send(Action::NewReport);
    teacher.drop([amira.clone()]);
    assert!(teacher.receipts()[0].ends_with("earlier files are in \"Class report\"."));

    teacher.report(ReportAction::Pick(0, Some(teacher.key_of_row(0))));
    teacher.report(ReportAction::LeaveOut);
    teacher.drop([amira.clone()]);
    assert!(teacher.receipts()[0].contains("left this pupil's row out"));
    teacher.send(Action::Go(Screen::Shelf));
    teacher.drop([amira]);
    assert_eq!(teacher.report_id(), her_class);
}

#[test]
fn a_platforms_zip_that_comes_again_puts_nobody_in_doubt() {
    let (mut teacher, _, handout) = teacher();
    let mut tom = pupil(2, "Tom", &handout);
    teacher.drop([history_of(&mut tom, "Tom.jsonl")]);
    let files = [
        history_of(&mut tom, "Thomas Kay_4_assignsubmission_file/a.jsonl"),
        history_of(&mut pupil(3, "Zoë", &handout), "rothzoe_12_502_a.jsonl"),
    ];
    for _ in 0..2 {
        teacher.drop(files.clone());
        assert!(
            teacher
                .page()
                .open_report()
                .unwrap()
                .receipts()
                .iter()
                .all(|receipt| !receipt.is_trouble())
        );
        assert_eq!(teacher.rows(), ["Tom 1 7/8", "Zoë 1 7/8"]);
    }
}

#[test]
fn only_the_latest_drop_is_taken_out_and_a_backup_brings_it_back() {
    let (mut teacher, _, handout) = teacher();
    let of = |seed, name| history_of(&mut pupil(seed, name, &handout), "a.jsonl");
    teacher.drop([of(2, "Finn")]);
    teacher.drop([of(3, "Anna")]);
    let id = teacher.report_id();
    let backup = teacher.download(Download::Backup);
    teacher.report(ReportAction::UndoDrop);
    assert_eq!(teacher.rows(), ["Finn 1 7/8"]);

    teacher.send(Action::Go(Screen::Shelf));
    teacher.drop([file("backup.jsonl", backup)]);
    teacher.reload(0);
    teacher.send(Action::Go(Screen::Report(id)));
    assert_eq!(teacher.rows().len(), 2);

    teacher.drop([of(4, "Cem")]);
    assert!(teacher.page().can_undo_drop());
    teacher.open("", "");
    teacher.drop([of(5, "Dan")]);
    assert!(!teacher.tabs[1].model.can_undo_drop());
}
