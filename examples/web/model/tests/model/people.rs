use memory_core::progress::{Deal, Entry, History, Moment};
use memory_web_model::{Action, BinAction, Download, Item, PlanAction, ReportAction, Screen, Seat};

use crate::device::Device;
use crate::user::{file, words};

fn join(device: &mut Device, files: &[(&str, &str)]) {
    device.drop(files.iter().map(|(name, text)| file(name, text)));
    device.send(Action::Report(ReportAction::Join));
}

#[test]
fn the_first_person_keeps_their_games_on_getting_a_name() {
    let mut device = Device::new(1);
    device.finish();
    device.name("4B Sam");
    device.again();
    assert_eq!(device.round().sitting.names(), ["4B Sam"]);
    device.has_games(&[("4B Sam", 1)]);

    let mut history = History::default();
    history.read(device.download(Download::History).as_bytes(), None).unwrap();
    assert_eq!(history.stats(Moment::new(0, 0)).players[0].name, "4B Sam");
}

#[test]
fn a_name_is_never_a_number_of_seats_or_a_bot() {
    let mut device = Device::new(1);
    device.plan(PlanAction::AddBot);
    for name in ["4", "bot:hard", "Müller, Anna", "Bot (even)"] {
        device.name(name);
        device.plan(PlanAction::Start(Deal::Fresh));
        device.reload(0);
        assert_eq!(device.round().seats, [Some(device.me()), None]);
        assert!(device.round().sitting.names()[0].starts_with(name));
    }
}

#[test]
fn the_round_in_play_stays_with_who_began_it() {
    let mut teacher = Device::new(1);
    let list = teacher.paste(&words("", 8));
    let handout = teacher.hand_out(list, true);

    let mut tablet = Device::closed(2);
    tablet.open("", &handout);
    tablet.name("Sam");
    tablet.flip(3);
    let first = tablet.me();
    let begun = tablet.round().id;
    let second = tablet.add_person("Sam");
    assert!(tablet.round().sitting.is_study() && tablet.round().id != begun);
    tablet.finish();

    tablet.reopen("", &handout);
    assert_eq!(tablet.me(), second);
    assert_eq!(tablet.page().outlook_on(tablet.list(list)).unwrap().standing().known, 7);
    tablet.become_person(first);
    assert_eq!(tablet.round().id, begun);
    assert_eq!(tablet.page().outlook_on(tablet.list(list)).unwrap().standing().known, 0);
    assert!(tablet.history().is_empty());

    tablet.finish();
    let history = tablet.history();
    let people: Vec<_> =
        history.iter().flat_map(Entry::participants).map(|seated| seated.id).collect();
    assert_eq!(people, [Some(first)]);
    assert_eq!(history[0].list(), Some((list, "q0, q1, q2".into())));
}

#[test]
fn changing_to_the_other_player_of_a_duel_tells_where_it_waits() {
    let mut device = Device::new(1);
    let bo = device.add_person("Bo");
    let cy = device.add_person("Cy");
    let ann = device.add_person("Ann");
    device.plan(PlanAction::AddPerson);
    device.plan(PlanAction::SetSeat(1, Seat::Person(bo)));
    device.plan(PlanAction::Start(Deal::Fresh));
    device.flip(1);
    let duel = device.round().id;

    device.become_person(bo);
    device.says("change back to Ann.");
    device.plan(PlanAction::Start(Deal::Fresh));
    device.flip(1);
    assert!(device.round().seats.contains(&Some(ann)));
    device.become_person(ann);
    assert_eq!((device.round().id, device.said()), (duel, String::new()));
    device.become_person(cy);
    assert_eq!(device.said(), "");
}

#[test]
fn a_duel_is_credited_to_both_whoever_starts() {
    let mut device = Device::new(1);
    device.name("Ann");
    device.plan(PlanAction::AddPerson);
    device.plan(PlanAction::SetSeat(1, Seat::guest("Bo")));
    device.plan(PlanAction::Start(Deal::Fresh));
    let colours = |device: &Device| device.page().looks(device.round());
    let first_round = colours(&device);
    device.finish();
    device.again();
    assert_eq!(colours(&device), [first_round[1], first_round[0]]);
    device.finish();

    device.has_games(&[("Ann", 2), ("Bo", 2)]);
    let against = &device.page().stats().unwrap().players[0].opponents[0];
    assert_eq!((against.name.as_str(), against.won, against.lost), ("Bo", 1, 1));
}

#[test]
fn a_link_with_a_name_is_played_by_that_person() {
    let mut device = Device::new(1);
    device.name("Tom");
    for _ in 0..2 {
        device.reopen("players=ann&rows=2", "");
        device.finish();
    }
    device.has_games(&[("Tom", 0), ("ann", 2)]);
}

#[test]
fn joined_games_go_to_who_played_them_and_can_be_taken_out_after_a_reload() {
    let mut elsewhere = Device::new(1);
    elsewhere.name("Ann");
    elsewhere.finish();
    let anns = elsewhere.download(Download::History);

    let mut device = Device::new(2);
    device.name("Ben");
    device.finish();
    join(&mut device, &[("Ann.jsonl", &anns)]);
    device.has_games(&[("Ben", 1), ("Ann", 1)]);
    assert_eq!(device.page().people()[1].id, elsewhere.me());
    join(&mut device, &[("Ann.jsonl", &anns)]);
    device.says("here already");

    device.reopen("", "");
    let joins = device.page().joins();
    device.delete(joins[0]);
    device.has_games(&[("Ben", 1)]);
    device.reopen("", "");
    assert_eq!(device.page().bin(), joins);
    device.send(Action::Bin(BinAction::Restore(joins[0])));
    device.has_games(&[("Ben", 1), ("Ann", 1)]);
}

#[test]
fn ones_own_history_follows_to_another_device() {
    let mut old = Device::new(1);
    old.name("Ann");
    old.finish();
    let history = old.download(Download::History);

    let mut fresh = Device::new(2);
    join(&mut fresh, &[("Ann.jsonl", &history)]);
    fresh.has_games(&[("Ann", 1)]);
    assert_eq!(fresh.me(), old.me());

    let mut fresh = Device::new(4);
    join(&mut fresh, &[("Ann.jsonl", &history), ("Ann (1).jsonl", &history)]);
    assert_eq!(fresh.me(), old.me());

    let mut used = Device::new(3);
    used.name("ann");
    used.finish();
    join(&mut used, &[("Ann.jsonl", &history)]);
    used.has_games(&[("ann", 2)]);
}

#[test]
fn a_teacher_who_adds_a_class_does_not_become_one_of_it() {
    let [ann, ben] = [(1, "Ann"), (2, "Ben")].map(|(seed, name)| {
        let mut pupil = Device::new(seed);
        pupil.name(name);
        pupil.finish();
        pupil.download(Download::History)
    });

    let mut teacher = Device::new(3);
    join(&mut teacher, &[("Ann.jsonl", &ann), ("Ben.jsonl", &ben)]);
    teacher.name("Ms Smith");
    teacher.has_games(&[("Ms Smith", 0), ("Ann", 1), ("Ben", 1)]);
}

#[test]
fn a_deleted_person_comes_back_whole_until_they_are_erased() {
    let mut device = Device::new(1);
    device.name("Ann");
    device.finish();
    let ann = Item::Person(device.me());
    device.delete(ann);
    device.reopen("", "");
    device.has_games(&[("", 0)]);
    device.send(Action::Bin(BinAction::Restore(ann)));
    device.has_games(&[("Ann", 1), ("", 0)]);

    device.delete(ann);
    device.erase_all();
    assert_eq!(device.page().screen(), Screen::People);
    assert!(device.stored.values().all(|text| !text.contains("Ann")));
}

#[test]
fn games_of_two_joins_stay_when_one_is_erased() {
    let mut pupil = Device::new(1);
    pupil.name("Ann");
    let mut device = Device::new(2);
    device.name("Ben");
    let mut joins = Vec::new();
    for _ in 0..2 {
        pupil.finish();
        pupil.again();
        join(&mut device, &[("Ann.jsonl", &pupil.download(Download::History))]);
        joins.extend(device.page().messages()[0].undo());
    }
    device.send(Action::Bin(joins[0]));
    let ann = Item::Person(pupil.me());
    device.delete(ann);
    assert!(device.page().bin().contains(&ann));
    device.send(Action::Bin(BinAction::Restore(ann)));
    device.erase_all();
    device.reopen("", "");
    device.has_games(&[("Ben", 0), ("Ann", 2)]);
    device.become_person(pupil.me());
    assert_eq!(device.history().len(), 2);
}

#[test]
fn a_link_adds_nobody_twice() {
    let mut device = Device::closed(1);
    device.open("players=Ann,ann", "");
    device.reopen("players=Ann,ann", "");
    device.name("Anne");
    device.reload(0);
    device.has_games(&[("Anne", 0), ("ann", 0)]);
}

#[test]
fn the_people_of_a_link_are_the_same_after_a_reload_and_a_new_name() {
    let mut device = Device::closed(1);
    device.open("players=Ann,Bo", "");
    let bo = device.round().seats[1].unwrap();
    device.name("Annie");
    device.reload(0);
    device.become_person(bo);
    assert_eq!(device.round().sitting.names(), ["Annie", "Bo"]);
    device.finish();
    device.has_games(&[("Annie", 1), ("Bo", 1)]);
}

#[test]
fn a_link_can_name_its_bot() {
    let mut device = Device::closed(1);
    device.open("person=Ann&bot=easy:Robo", "");
    assert_eq!(device.round().sitting.names(), ["Ann", "Robo"]);
}

#[test]
fn a_history_in_utf_16_can_be_added() {
    let mut other = Device::new(1);
    other.name("Zoë");
    other.finish();
    let text = format!("\u{feff}{}", other.download(Download::History));
    let bytes: Vec<u8> = text.encode_utf16().flat_map(u16::to_le_bytes).collect();

    let mut device = Device::new(2);
    device.drop([file("zoe.txt", bytes)]);
    device.send(Action::Report(ReportAction::Join));
    assert!(device.games().contains(&("Zoë".to_owned(), 1)));
}
