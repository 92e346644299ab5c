use std::time::Duration;

use memory_core::progress::{Deal, Entry, Moment};
use memory_core::sitting::{FaceSet, Sitting};
use memory_web_model::{Action, Download, Move, PlanAction, Question, ReportAction, Screen};

use crate::device::Device;
use crate::user::{file, words};

/// Plays a save to its end as the program would, and returns the save and the line that it leaves.
fn finish_in_a_terminal(save: &str) -> (Vec<u8>, Vec<u8>) {
    let mut sitting = Sitting::from_save(save.as_bytes()).unwrap();
    while let Some(hint) = sitting.table().hint() {
        sitting.conceal();
        sitting.flip(hint.pos).unwrap();
    }
    let entry = Entry::new(&sitting, Moment::new(1_800_000_000_000, 0), None, 5).unwrap();
    (sitting.to_save().unwrap(), entry.line().to_vec())
}

#[test]
fn a_reload_keeps_the_tally_who_starts_and_the_ending() {
    let mut device = Device::closed(1);
    device.open("players=Ann,Bo&rows=2", "");
    device.finish();
    device.reload(0);
    device.again();
    device.reload(0);
    assert_eq!(device.round().sitting.names(), ["Bo", "Ann"]);
    device.finish();
    let ending = device.summary();
    assert_eq!(ending.last().unwrap(), "After 2 rounds: Ann 1 win, Bo 1 win.");
    device.reload(0);
    assert_eq!(device.summary(), ending);
}

#[test]
fn opening_the_page_goes_on_with_its_own_game_and_no_other() {
    let mut device = Device::new(1);
    device.flip(1);
    let abandoned = device.round().id;
    device.plan(PlanAction::Start(Deal::Fresh));
    device.finish();
    device.reopen("", "");
    assert!(!device.round().is_under_way());
    assert_eq!(device.page().left_rounds()[0].id, abandoned);

    let handouts = ["one", "other"].map(|stem| {
        let mut teacher = Device::new(stem.len() as u64);
        let list = teacher.paste(&words(stem, 4));
        teacher.hand_out(list, false)
    });
    device.reopen("", &handouts[0]);
    device.flip(1);
    let begun = device.round().id;
    device.plan(PlanAction::Faces(FaceSet::Letters));
    device.plan(PlanAction::Start(Deal::Fresh));
    device.flip(1);
    device.tabs[0].handout.clone_from(&handouts[1]);
    device.reload(0);
    assert_eq!(device.round().sitting.faces()[0][0], "otherq0");
    device.reopen("", &handouts[0]);
    assert_eq!(device.round().id, begun);
}

#[test]
fn yesterdays_deal_is_not_todays() {
    let mut device = Device::closed(1);
    device.open("daily", "");
    device.flip(1);
    device.wait(Duration::from_secs(86_400));
    device.reopen("daily", "");
    assert_eq!(device.round().sitting.table().seed(), 20261226);
}

#[test]
fn a_round_that_two_tabs_finish_counts_once_and_so_does_the_next() {
    let mut device = Device::new(1);
    device.flip(1);
    device.open("", "");
    for _ in 0..2 {
        device.is_slow = true;
        for _ in 0..2 {
            device.finish();
            device.tabs.swap(0, 1);
        }
        device.run();
        device.again();
        device.tabs.swap(0, 1);
        device.again();
    }
    device.is_slow = false;
    device.reopen("", "");
    device.has_games(&[("", 2)]);
}

#[test]
fn a_round_that_the_terminal_finished_counts_once_in_any_order() {
    for order in [
        ["save", "line", "old"],
        ["line", "old", "save"],
        ["page", "line", "save"],
        ["old", "page", "line"],
    ] {
        let mut device = Device::new(1);
        device.name("Ann");
        device.flip(3);
        let old = device.download(Download::Game);
        let (save, line) = finish_in_a_terminal(&old);
        for step in order {
            match step {
                "old" => device.drop([file("game.json", &old)]),
                "save" => device.drop([file("game.json", &save)]),
                "line" => {
                    device.drop([file("history.jsonl", &line)]);
                    device.send(Action::Report(ReportAction::Join));
                }
                _ => device.finish(),
            }
            device.reload(0);
        }
        assert!(device.round().is_over() && device.page().left_rounds().is_empty(), "{order:?}");
        device.has_games(&[("Ann", 1)]);
    }
}

#[test]
fn a_save_whose_end_is_in_the_history_is_not_finished_again() {
    let mut elsewhere = Device::new(1);
    elsewhere.flip(3);
    let old = elsewhere.download(Download::Game);

    let mut device = Device::new(2);
    device.drop([file("history.jsonl", finish_in_a_terminal(&old).1)]);
    device.send(Action::Report(ReportAction::Join));
    device.drop([file("game.json", &old)]);
    device.says("counts once");
    device.finish();
    device.has_games(&[("", 1)]);
}

#[test]
fn study_goes_on_after_a_save_and_after_start() {
    let mut elsewhere = Device::new(1);
    let list = elsewhere.paste(&words("", 12));
    elsewhere.study(list);
    let save = elsewhere.download(Download::Game);
    elsewhere.name("Bo");
    elsewhere.plan(PlanAction::Start(Deal::Fresh));
    assert!(elsewhere.round().sitting.is_study());

    let mut device = Device::new(2);
    device.drop([file("words.json", &save)]);
    device.finish();
    device.again();
    assert!(device.round().sitting.is_study());
    assert_eq!(device.titles(), ["words"]);
}

#[test]
fn time_counts_only_while_the_board_is_in_sight() {
    let mut device = Device::closed(1);
    device.open("layout=1 2/2 1", "");
    device.flip(1);
    for [away, back] in [
        [Action::SetVisible(false), Action::SetVisible(true)],
        [Action::Go(Screen::Shelf), Action::Go(Screen::Play)],
    ] {
        device.send_to(0, away);
        device.wait(Duration::from_secs(600));
        device.send_to(0, back);
    }
    device.reload(0);
    device.flip(3);
    assert!(device.summary().contains(&"That took 3 seconds.".to_owned()));
}

#[test]
fn a_link_sets_a_record_once_and_a_layout_never() {
    let mut device = Device::closed(1);
    let mut sets_record = |link: &str| {
        device.reopen(link, "");
        device.finish();
        device.summary().concat().contains("record")
    };
    assert!(!sets_record("rows=2&cols=3&seed=7&swaps=0"));
    assert!(!sets_record("layout=1 2 3/3 1 2"));
    assert!(sets_record("rows=2&cols=3&seed=7"));
    assert!(!sets_record("rows=2&cols=3&seed=7&preview"), "it is the same deal");
}

#[test]
fn giving_up_asks_first_and_says_who() {
    let mut device = Device::closed(1);
    device.open("players=Ann,Bo", "");
    device.miss();
    device.send(Action::Move(Move::GiveUp));
    assert_eq!(
        device.page().question(),
        Some(&Question::GiveUp { seat: 1, name: Some("Bo".into()) })
    );
    device.send(Action::Answer(false));
    assert!(!device.round().is_over());
    device.send(Action::Move(Move::GiveUp));
    device.send(Action::Answer(true));
    assert_eq!(device.round().sitting.words().result()[0], "Bo resigned.");
}

#[test]
fn back_goes_to_the_screen_before_or_the_nearest_that_is_left() {
    let mut device = Device::new(1);
    let list = device.paste(&words("", 2));
    assert_eq!(device.tabs[0].visited, [Screen::Play, Screen::Shelf, Screen::List(list)]);
    device.delete(memory_web_model::Item::List(list));
    for (back_to, shown) in [(Screen::List(list), Screen::Shelf), (Screen::Review, Screen::Play)] {
        device.send(Action::Arrive { fragment: String::new(), screen: Some(back_to) });
        assert_eq!(device.page().screen(), shown);
    }
}

#[test]
fn a_game_does_not_wait_for_the_history_and_a_study_does() {
    let mut device = Device::new(1);
    let list = device.paste(&words("", 12));
    device.study(list);
    device.finish();
    device.is_slow = true;
    device.reopen("", "");
    assert!(device.page().round().is_none());
    device.run();
    assert!(device.round().sitting.faces().iter().any(|[front, _]| front == "q11"));

    device.reopen("rows=2", "");
    device.finish();
    device.run();
    device.has_games(&[("", 2)]);
}

#[test]
fn someone_elses_game_of_the_same_deal_is_another_game() {
    let pupils: Vec<(String, String)> = [(2, "Bo"), (3, "")]
        .map(|(seed, name)| {
            let mut pupil = Device::closed(seed);
            pupil.open("seed=7", "");
            pupil.name(name);
            pupil.wait(Duration::from_secs(60));
            pupil.finish();
            (pupil.download(Download::Game), pupil.download(Download::History))
        })
        .into();

    let mut teacher = Device::closed(1);
    teacher.open("seed=7", "");
    teacher.flip(1);
    teacher.download(Download::Game);
    let own = teacher.round().id;
    teacher.drop([file("Bo.jsonl", &pupils[0].1), file("other.jsonl", &pupils[1].1)]);
    teacher.send(Action::Report(ReportAction::Join));
    teacher.drop([file("bo.json", &pupils[0].0)]);
    teacher.has_games(&[("", 0), ("Bo", 1), ("", 1)]);
    assert!(teacher.page().library().round(own).unwrap().is_under_way());
}

#[test]
fn two_people_each_play_a_save_that_has_no_name() {
    let save = Device::new(1).download(Download::Game);
    let mut device = Device::new(2);
    for name in ["Ann", "Bo"] {
        device.add_person(name);
        device.drop([file("game.json", &save)]);
        device.finish();
    }
    device.has_games(&[("Ann", 1), ("Bo", 1)]);
}
