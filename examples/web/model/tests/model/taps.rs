use std::time::Duration;

use memory_core::Pos;
use memory_web_model::{Action, DOUBLE_TAP, Effect, Move, Screen, Spot};

use crate::device::Device;
use crate::user::best_flip;

const QUICKLY: Duration = Duration::from_millis(120);

fn at(x: f64) -> Spot {
    Spot::Point { x, y: 0.0 }
}

/// Returns whether it counted.
fn tap(device: &mut Device, after: Duration, spot: Spot, action: Action) -> bool {
    device.wait(after);
    !device.send_to(0, Action::Tap(spot, Some(Box::new(action)))).contains(&Effect::CancelTap)
}

fn card(col: usize, row: usize) -> Action {
    Action::Move(Move::Choose(Pos { col, row }))
}

#[test]
fn quick_taps_on_other_cards_count_but_not_after_a_miss() {
    let mut device = Device::closed(1);
    device.open("layout=1 2/2 1", "");
    assert!(tap(&mut device, QUICKLY, at(0.0), card(0, 0)));
    assert!(!tap(&mut device, QUICKLY, at(60.0), card(0, 0)));
    assert!(tap(&mut device, QUICKLY, at(25.0), card(1, 0)));
    assert!(!tap(&mut device, QUICKLY, at(300.0), card(1, 1)));
    assert!(device.round().is_showing());
    assert!(tap(&mut device, DOUBLE_TAP, at(300.0), card(1, 1)));
}

#[test]
fn what_comes_to_lie_under_the_finger_is_not_tapped() {
    for (spot, elsewhere) in [(at(0.0), at(100.0)), (Spot::Key(3), Spot::Key(4))] {
        let mut device = Device::new(1);
        device.finish();
        assert!(tap(&mut device, DOUBLE_TAP, spot, Action::Move(Move::Again)));
        let first = Action::Move(Move::Choose(best_flip(device.round())));
        assert!(!tap(&mut device, QUICKLY, spot, Action::Move(Move::Hint)));
        assert!(!tap(&mut device, QUICKLY, spot, first.clone()));
        assert!(tap(&mut device, QUICKLY, elsewhere, first));
    }
}

#[test]
fn nor_is_a_button_that_a_bots_last_flip_puts_there() {
    let mut device = Device::closed(1);
    device.open("layout=1 1&players=bot:easy,Ann", "");
    assert!(tap(&mut device, DOUBLE_TAP, at(0.0), Action::Move(Move::Hint)));
    device.finish();
    assert!(!tap(&mut device, QUICKLY, at(0.0), Action::Move(Move::Again)));
    assert!(tap(&mut device, QUICKLY, at(100.0), Action::Go(Screen::Review)));
}

#[test]
fn a_review_is_stepped_through_as_quickly_as_one_likes() {
    let mut device = Device::new(1);
    device.finish();
    device.send(Action::Go(Screen::Review));
    for flips in 1..=3 {
        assert!(tap(&mut device, QUICKLY, at(0.0), Action::Move(Move::ReviewAt(flips))));
    }
    assert_eq!(device.page().lookback().unwrap().step, 3);
}
