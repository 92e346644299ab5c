//! The review, practice, and the tools for a duel against a perfect memory.

use memory_core::Pos;
use memory_web_model::{Action, Aside, Download, Lookback, Move, Screen};

use crate::device::Device;
use crate::user::file;

const EIGHT: &str = "layout=1 2 3 4/1 2 3 4&faces=letters&delay=3600";
/// Its fourth flip is a slip: card 1 had been seen.
const WITH_A_SLIP: [usize; 12] = [1, 2, 5, 3, 1, 5, 6, 2, 7, 3, 8, 4];

fn reviewed() -> Device {
    let mut device = Device::at_link(1, EIGHT);
    device.turn(&WITH_A_SLIP);
    device.send(Action::Go(Screen::Review));
    device
}

fn lookback(device: &Device) -> &Lookback {
    device.page().lookback().unwrap()
}

fn flips(device: &Device) -> usize {
    device.round().sitting.table().record().flips().len()
}

#[test]
fn a_review_opens_at_the_costliest_flip_and_marks_the_better_card() {
    let mut device = reviewed();
    assert_eq!(lookback(&device).step, 4);
    assert_eq!(lookback(&device).better, [Pos { col: 0, row: 0 }]);

    device.send(Action::Move(Move::ReviewAt(3)));
    let knowledge = lookback(&device).then.table().knowledge();
    assert_eq!([1, 2].map(|col| knowledge.is_seen(Pos { col, row: 0 })), [true, false]);
    assert_eq!(lookback(&device).better, []);
}

#[test]
fn practice_takes_a_slip_back_and_otherwise_starts_from_the_board_that_shows() {
    for (step, start) in [(0, 0), (3, 3), (4, 3), (6, 6), (12, 11)] {
        let mut device = reviewed();
        device.send(Action::Move(Move::ReviewAt(step)));
        device.send(Action::Move(Move::Practise));
        assert_eq!((device.page().screen(), flips(&device)), (Screen::Play, start));

        device.send(Action::Move(Move::EndPractice));
        assert_eq!((lookback(&device).step, flips(&device)), (step, 12));
    }
}

#[test]
fn practice_sets_no_record_and_earns_no_star_and_the_series_goes_on() {
    let mut device = reviewed();
    let stars = device.page().stars_of(device.me());
    device.send(Action::Move(Move::Practise));
    device.flip(1);
    device.reload(0);
    assert!(device.round().is_practice());
    device.finish();
    assert_eq!((device.round().stars(0), device.page().challenge_link()), (None, None));

    // Practice of the practice still leads back to the real game.
    device.send(Action::Go(Screen::Review));
    device.send(Action::Move(Move::Practise));
    device.send(Action::Move(Move::EndPractice));
    assert!(!device.round().is_practice());

    device.reopen("", "");
    assert!(device.page().left_rounds().is_empty());
    assert_eq!(device.page().stars_of(device.me()), stars);
    device.has_games(&[("", 1)]);
}

#[test]
fn a_save_of_the_real_game_does_not_end_its_practice_as_a_second_game() {
    let mut device = reviewed();
    let save = device.download(Download::Game);
    device.send(Action::Move(Move::Practise));
    device.downloads.clear();
    device.send(Action::Download(Download::Game));
    assert_eq!(device.downloads, [], "practice has no save of its own");
    device.drop([file("game.json", save)]);
    assert!(!device.round().is_practice());
    device.has_games(&[("", 1)]);
}

#[test]
fn against_a_perfect_memory_a_hint_has_the_odds_and_a_pass_shows_nothing_new() {
    let mut device = Device::at_link(1, &format!("{EIGHT}&vs=perfect"));
    device.send(Action::Move(Move::Pass));
    assert_eq!(device.page().play().unwrap().asides, [Aside::NoPass]);

    let mut device = Device::at_link(1, "seed=3&players=bot:perfect,Ann&delay=3600");
    while !device.round().is_showing() {
        device.wait_for_timer();
    }
    let seen = |device: &Device| {
        let table = device.round().sitting.table();
        table.view().size().positions().filter(|&pos| table.knowledge().is_seen(pos)).count()
    };
    let before = (seen(&device), flips(&device));
    device.send(Action::Move(Move::Hint));
    assert!(device.heard().contains("Against best play, a seen card gives"));
    device.send(Action::Move(Move::Pass));
    assert_eq!((seen(&device), flips(&device)), (before.0, before.1 + 2));
    assert_eq!(device.page().play().unwrap().odds, None);

    // It is the bot's turn now.
    device.send(Action::Move(Move::Pass));
    assert_eq!(
        (device.heard().as_str(), flips(&device)),
        ("Wait for Bot (perfect).", before.1 + 2)
    );
}

#[test]
fn a_forgetful_bot_gets_no_odds_since_they_would_be_wrong() {
    let is_perfect = |link| Device::at_link(1, link).round().is_against_perfect_memory();
    let links = ["vs=perfect", "vs=100", "vs=hard", "players=2", "players=2&vs=perfect"];
    assert_eq!(links.map(is_perfect), [true, true, false, false, false]);
}
