//! Handing a list out, the pupil's view, and handing in.

use memory_core::progress::{Cards, Entry, ListId};
use memory_core::{Sight, Size, Twin};
use memory_web_model::{
    Action, Download, Effect, HandOutAction, Move, PlanAction, Question, RowAction, Screen,
    Sharing, Way,
};

use crate::device::{ADDRESS, Device};
use crate::user::{file, next_move, words};

fn make(teacher: &mut Device, list: ListId, way: Way) {
    teacher.send(Action::HandOut(list, HandOutAction::Make(way)));
}

fn pupil_with(handout: &str) -> Device {
    let mut pupil = Device::closed(2);
    pupil.open("", handout);
    pupil
}

#[test]
fn a_handout_is_study_and_takes_nothing_from_the_teachers_game() {
    let mut teacher = Device::new(1);
    let list = teacher.paste(&words("", 12));
    for action in [
        PlanAction::Size(Size::new(2, 2).unwrap()),
        PlanAction::Sight(Sight::Preview),
        PlanAction::Numbered(true),
        PlanAction::AddBot,
        PlanAction::StartWith(list, Cards::List),
    ] {
        teacher.plan(action);
    }
    make(&mut teacher, list, Way::Copy);
    let (_, handout) = teacher.downloads.pop().unwrap();
    assert_eq!(handout.split_once("&deck=").unwrap().0, "pupil=1&study=1");

    let game = pupil_with(&teacher.hand_out(list, false));
    let view = game.round().sitting.table().view();
    assert_eq!(
        (view.size(), view.players(), view.rules().sight()),
        (Size::CLASSIC, 1, Sight::Hidden)
    );
    assert!(!game.round().is_numbered());

    teacher.send(Action::HandOut(list, HandOutAction::Size(Size::new(2, 3).unwrap())));
    assert_eq!(pupil_with(&teacher.hand_out(list, false)).round().sitting.faces().len(), 3);
}

#[test]
fn a_reload_keeps_the_choices_for_a_handout_and_its_preview() {
    let mut teacher = Device::new(1);
    let list = teacher.paste(&words("", 12));
    let size = Size::new(2, 3).unwrap();
    teacher.send(Action::HandOut(list, HandOutAction::AsGame(true)));
    teacher.send(Action::HandOut(list, HandOutAction::Size(size)));
    teacher.send(Action::HandOut(list, HandOutAction::Language(Some("ar".into()))));
    teacher.send(Action::Go(Screen::Preview(list)));
    teacher.reload(0);

    assert!(teacher.page().hand_out(list).is_game);
    let preview = teacher.page().in_sight();
    assert_eq!(preview.locale().tag(), "ar");
    assert_eq!(preview.round().unwrap().sitting.table().view().size(), size);
}

#[test]
fn a_link_needs_a_web_address_and_goes_when_its_list_changes() {
    let mut teacher = Device::new(1);
    let list = teacher.paste("owl - Eule\ngoat - Ziege");
    make(&mut teacher, list, Way::Link);
    assert!(teacher.page().made_link(teacher.list(list)).is_none());

    teacher.is_hosted = true;
    teacher.reload(0);
    make(&mut teacher, list, Way::Link);
    let link = teacher.page().made_link(teacher.list(list)).unwrap();
    assert!(link.code.is_some());
    let pupil = Device::at_link(2, link.address.strip_prefix(&format!("{ADDRESS}#")).unwrap());
    assert_eq!(pupil.page().homework().unwrap().id, list);

    teacher.change_row(list, 0, RowAction::Text(Twin::B, "Uhu".into()));
    assert!(teacher.page().made_link(teacher.list(list)).is_none());

    let long = teacher.paste(&words("", 1500));
    make(&mut teacher, long, Way::Link);
    assert!(teacher.page().made_link(teacher.list(long)).unwrap().code.is_none());
}

#[test]
fn the_pupils_view_has_no_editor_and_no_report() {
    let mut teacher = Device::new(1);
    let list = teacher.paste(&words("", 4));
    teacher.finish();
    let history = teacher.download(Download::History);
    let mut pupil = pupil_with(&teacher.hand_out(list, true));
    for screen in
        [Screen::Shelf, Screen::List(list), Screen::NewGame, Screen::Progress, Screen::Bin]
    {
        pupil.send(Action::Go(screen));
        assert_eq!(pupil.page().screen(), Screen::Play);
    }
    pupil.drop([file("Ann.jsonl", history), file("more.txt", words("more", 3))]);
    pupil.says("The only file that it takes is a backup");
    assert_eq!((pupil.page().reports().len(), pupil.titles().len()), (0, 1));
}

#[test]
fn handing_in_asks_for_a_name_once_and_has_only_that_lists_games() {
    let mut teacher = Device::new(1);
    teacher.drop([file("Week 3.txt", words("", 4))]);
    let list = teacher.open_list();
    let mut pupil = Device::new(2);
    pupil.finish();
    pupil.reopen("", &teacher.hand_out(list, true));
    pupil.send(Action::HandIn(list));
    pupil.says("Finish a round first");

    pupil.finish();
    pupil.send(Action::HandIn(list));
    pupil.send(Action::Answer(true));
    assert_eq!(pupil.page().question(), Some(&Question::NameToHandIn(list)));
    pupil.name("Finn/B");
    let effects = pupil.send_to(0, Action::Answer(true));
    let is_shared = |effect: &Effect| matches!(effect, Effect::Share { name, .. } if name == "Finn B - Week 3.txt");
    assert!(effects.iter().any(is_shared));

    pupil.send(Action::Shared(Sharing::Cancelled));
    assert_eq!((pupil.said().as_str(), pupil.downloads.len()), ("Nothing was handed in.", 0));
    assert!(!pupil.page().has_handed_in());
    pupil.send(Action::Shared(Sharing::Impossible));
    assert!(pupil.page().has_handed_in());
    let (name, text) = pupil.downloads.pop().unwrap();
    let game = Entry::from_line(text.as_bytes()).unwrap();
    assert_eq!(name, "Finn B - Week 3.jsonl");
    assert_eq!(game.participants().next().unwrap().name.unwrap(), "Finn/B");
    assert_eq!(game.list().unwrap().0, list);
}

#[test]
fn a_preview_is_a_new_pupils_and_leaves_nothing_behind() {
    let mut teacher = Device::new(1);
    let list = teacher.paste(&words("", 4));
    teacher.study(list);
    teacher.finish();
    teacher.send(Action::Go(Screen::Preview(list)));
    let stored = teacher.stored.clone();

    assert!(teacher.page().in_sight().round().unwrap().being_met().is_some());
    while let Some(action) = next_move(teacher.page().in_sight(), None) {
        teacher.send(action);
    }
    assert!(teacher.page().in_sight().round().unwrap().is_over());
    teacher.send(Action::Move(Move::Again));
    teacher.send(Action::Go(Screen::People));
    assert_eq!(teacher.page().in_sight().screen(), Screen::People);

    teacher.send(Action::EndPreview);
    assert_eq!(teacher.page().in_sight().screen(), Screen::HandOut(list));
    assert_eq!(teacher.stored, stored);
}
