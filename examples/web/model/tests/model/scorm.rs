//! A handout on a school's platform.

use std::time::Duration;

use memory_web_model::{Action, Delivery, Launch, MeetingMove, Move, Screen};

use crate::device::Device;
use crate::user::words;

fn handout(pairs: usize, as_study: bool) -> String {
    let mut teacher = Device::new(1);
    let list = teacher.paste(&words("", pairs));
    teacher.hand_out(list, as_study)
}

fn learner(id: &str, name: &str) -> Launch {
    Launch { student_id: id.into(), student_name: name.into(), ..Launch::default() }
}

impl Device {
    fn visit(&mut self, launch: Launch, handout: &str) {
        self.launch = Some(launch);
        while !self.tabs.is_empty() {
            self.close(0);
        }
        self.committed.clear();
        self.open("", handout);
    }

    fn sent(&self, element: &str) -> Option<&str> {
        self.committed.get(element).map(String::as_str)
    }

    fn status_and_score(&self) -> [Option<&str>; 2] {
        ["cmi.core.lesson_status", "cmi.core.score.raw"].map(|element| self.sent(element))
    }

    /// What the platform tells at this learner's next visit.
    fn next_launch(&self) -> Launch {
        let had = self.launch.clone().unwrap();
        let now = |element, had: &str| self.sent(element).unwrap_or(had).to_owned();
        Launch {
            lesson_status: now("cmi.core.lesson_status", &had.lesson_status),
            score: now("cmi.core.score.raw", &had.score),
            suspend_data: now("cmi.suspend_data", &had.suspend_data),
            ..had
        }
    }

    /// Meets each new pair, and makes no miss.
    fn do_the_days_work(&mut self) {
        while !self.page().outlook().unwrap().today().is_done() {
            if self.round().is_over() {
                self.again();
            }
            while self.round().being_met().is_some() {
                self.send(Action::Move(Move::Meeting(MeetingMove::Next)));
            }
            self.finish();
        }
    }
}

/// A device that has nothing stored, on so many days after the first.
fn fresh_device(day: u64, launch: Launch, handout: &str) -> Device {
    let mut device = Device::closed(2 + day);
    device.wait(Duration::from_secs(day * 86_400));
    device.visit(launch, handout);
    device
}

#[test]
fn each_round_commits_the_known_share_and_the_last_new_pair_completes_it() {
    let mut device = Device::closed(2);
    device.visit(learner("7", "Berg, Anna"), &handout(12, true));
    assert_eq!(device.page().me().called().unwrap(), "Anna Berg");
    assert_eq!(device.status_and_score(), [Some("incomplete"), None]);

    device.finish();
    assert_eq!(device.status_and_score(), [Some("incomplete"), Some("58")]);
    assert_eq!(device.page().delivery(), Some(Delivery::Sent { unplayed: 4 }));
    device.again();
    device.finish();
    assert_eq!(device.sent("cmi.core.lesson_status"), Some("completed"));
}

#[test]
fn the_time_is_that_in_sight() {
    let mut device = Device::closed(2);
    device.visit(learner("7", "Anna"), &handout(4, true));
    device.wait(Duration::from_secs(3660));
    device.send(Action::SetVisible(false));
    device.wait(Duration::from_secs(9000));
    device.send(Action::SetVisible(true));
    device.send(Action::SetVisible(false));
    assert_eq!(device.sent("cmi.core.session_time"), Some("01:01:02"));
}

#[test]
fn a_fresh_device_lowers_neither_the_score_nor_the_status() {
    let launch =
        Launch { score: "87.5".into(), lesson_status: "passed".into(), ..learner("7", "Anna") };
    let mut device = Device::closed(2);
    device.visit(launch, &handout(12, true));
    device.finish();
    assert_eq!(device.status_and_score(), [None, None]);
}

#[test]
fn with_another_device_each_day_a_long_list_is_completed_and_comes_to_be_known() {
    let handout = handout(26, true);
    let mut launch = learner("7", "Anna");
    let mut days = Vec::new();
    for day in 0..4 {
        let mut device = fresh_device(day, launch, &handout);
        device.do_the_days_work();
        launch = device.next_launch();
        days.push(format!("{} {}", launch.lesson_status, launch.score));
    }
    assert_eq!(days, ["incomplete 0", "completed 50", "completed 100", "completed 100"]);
}

#[test]
fn what_was_met_on_one_device_is_not_known_on_another_the_same_day() {
    let handout = handout(8, true);
    let mut first = fresh_device(0, learner("7", "Anna"), &handout);
    first.do_the_days_work();
    let mut second = fresh_device(0, first.next_launch(), &handout);
    second.do_the_days_work();
    assert_eq!(second.next_launch().score, "0");
}

#[test]
fn a_device_with_older_games_takes_back_nothing_that_another_has_seen() {
    let handout = handout(8, true);
    let mut home = fresh_device(0, learner("7", "Anna"), &handout);
    home.do_the_days_work();
    let mut school = fresh_device(1, home.next_launch(), &handout);
    school.do_the_days_work();

    home.committed.clear();
    home.wait(Duration::from_secs(86_400));
    home.send(Action::SetVisible(false));
    assert_eq!(home.status_and_score(), [None, None]);
    home.visit(school.next_launch(), &handout);
    assert_eq!((home.sent("cmi.suspend_data"), home.next_launch().score), (None, "87".to_owned()));
}

#[test]
fn two_learners_on_one_device_stay_apart_and_are_nobody_elses_to_be() {
    let handout = handout(8, true);
    let mut device = Device::closed(2);
    device.visit(learner("7", "Sam"), &handout);
    device.finish();
    let first = device.me();

    device.launch = Some(learner("8", "Sam"));
    device.reload(0);
    assert!(device.me() != first && !device.round().is_over());
    device.send(Action::Go(Screen::People));
    assert_eq!(device.page().screen(), Screen::Play);
    assert_eq!(device.page().delivery(), Some(Delivery::NothingYet));

    device.launch = Some(Launch::default());
    device.reload(0);
    assert_eq!(device.page().delivery(), None);
    device.has_games(&[("", 0)]);
}

#[test]
fn results_that_were_refused_go_at_the_next_visit() {
    let handout = handout(8, true);
    let mut device = Device::closed(2);
    device.visit(learner("7", "Anna"), &handout);
    device.platform_refuses = true;
    device.finish();
    device.says("has not taken your results");

    device.platform_refuses = false;
    device.visit(learner("7", "Anna"), &handout);
    assert_eq!(device.status_and_score(), [Some("completed"), Some("87")]);
}

#[test]
fn a_game_deals_what_was_never_played_and_has_no_score() {
    let handout = handout(26, false);
    let mut launch = learner("7", "Anna");
    for (day, unplayed) in (0..).zip([18, 10, 2]) {
        let mut device = fresh_device(day, launch, &handout);
        device.finish();
        assert_eq!(device.page().delivery(), Some(Delivery::Sent { unplayed }));
        launch = device.next_launch();
    }
    assert_eq!(launch.lesson_status, "incomplete");

    let mut device = fresh_device(3, learner("7", "Anna"), &handout);
    for _ in 0..4 {
        device.finish();
        device.again();
    }
    assert_eq!(device.status_and_score(), [Some("completed"), None]);
}

#[test]
fn odd_values_from_the_platform_count_as_none() {
    let mut device = Device::closed(2);
    let handout = handout(2, true);
    for odd in ["NaN", "-3", "1e999", "ten"] {
        let launch = Launch {
            score: odd.into(),
            suspend_data: format!("1.{odd}"),
            ..learner(odd, &"x".repeat(255))
        };
        device.visit(launch, &handout);
        device.finish();
        assert_eq!(device.sent("cmi.core.score.raw"), Some("50"));
        assert_eq!(device.sent("cmi.suspend_data").unwrap().len(), 21);
    }
}

#[test]
fn merely_opening_a_device_with_an_old_miss_sends_nothing_that_could_be_refused() {
    let handout = handout(8, true);
    let mut home = fresh_device(0, learner("7", "Anna"), &handout);
    home.miss();
    home.finish();
    let mut school = fresh_device(1, home.next_launch(), &handout);
    school.do_the_days_work();

    home.wait(Duration::from_secs(2 * 86_400));
    home.platform_refuses = true;
    home.visit(school.next_launch(), &handout);
    assert_eq!(home.page().delivery(), Some(Delivery::Sent { unplayed: 0 }));
}

#[test]
fn study_does_not_complete_a_game_of_the_same_list() {
    let mut device = fresh_device(0, learner("7", "Anna"), &handout(8, true));
    device.finish();
    device.visit(learner("7", "Anna"), &handout(8, false));
    assert_eq!(device.status_and_score(), [Some("incomplete"), None]);
}

/// Platforms hold this text, so it must go on meaning the same.
#[test]
fn suspend_data_of_version_1_is_written_and_read() {
    const BOTH_BEGUN: &str = "1.2026-12-25.XHcY4wfU";
    let handout = handout(2, true);
    let mut device = fresh_device(0, learner("7", "Anna"), &handout);
    device.do_the_days_work();
    assert_eq!(device.sent("cmi.suspend_data"), Some(BOTH_BEGUN));

    let launch = Launch { suspend_data: BOTH_BEGUN.into(), ..learner("7", "Anna") };
    assert!(fresh_device(1, launch, &handout).round().being_met().is_none());
}
