use memory_core::Twin;
use memory_core::progress::Cards;
use memory_web_model::{
    Action, Area, BinAction, Download, Item, Key, ListAction, PlanAction, Record, RowAction,
    StorageNews, Target,
};

use crate::device::Device;
use crate::user::{file, pairs_of, picture, words};

#[test]
fn two_tabs_that_change_one_list_at_once_lose_nothing() {
    let mut device = Device::new(1);
    let list = device.paste("owl - Eule\ngoat - Ziege");
    let row = device.list(list).rows().next().unwrap().id;
    device.open("", "");
    device.is_slow = true;
    device.change_row(list, 0, RowAction::Text(Twin::B, "Uhu".into()));
    device.send(Action::Files(Target::List(list), vec![picture("fox")]));
    device.tabs.swap(0, 1);
    device.send(Action::Files(Target::Face(list, row, Twin::A), vec![picture("owl")]));
    device.send(Action::Files(Target::List(list), vec![picture("frog")]));
    device.run();

    for tab in &device.tabs {
        let merged = tab.model.library().on_shelf(list).unwrap();
        assert_eq!(pairs_of(merged)[0], "owl=Uhu");
        assert_eq!((merged.shown_pictures().count(), tab.model.missing_media(merged)), (3, 0));
    }
}

#[test]
fn what_storage_refuses_is_marked_until_it_is_stored() {
    let mut device = Device::new(1);
    device.refuses = Some(|_| true);
    let list = device.paste(&words("", 3));
    device.send(Action::Go(memory_web_model::Screen::Progress));
    device.says("Not saved");
    assert!(device.page().is_unstored(device.list(list)));

    device.recover();
    assert_eq!(device.said(), "");
    device.has_no_rescue = true;
    device.reopen("", "");
    assert_eq!(device.list(list).pairs().len(), 3);
}

#[test]
fn pictures_that_never_fitted_are_still_marked_after_a_reload_and_can_be_dropped_again() {
    let mut device = Device::new(1);
    device.has_no_rescue = true;
    device.drop([picture("fox")]);
    let list = device.open_list();
    device.refuses = Some(|key| key.area() == Area::Media);
    device.drop([picture("owl"), picture("frog")]);
    device.reload(0);
    device.says("2 pictures of \"Pictures\" could not be saved");

    device.refuses = None;
    device.drop([picture("fox"), picture("owl"), picture("frog")]);
    device.reload(0);
    assert_eq!((device.said().as_str(), device.list(list).pairs().len()), ("", 3));
}

#[test]
fn erasing_makes_room_even_when_nothing_can_be_written() {
    let mut device = Device::new(1);
    device.drop([picture("fox"), picture("owl")]);
    device.refuses = Some(|_| true);
    device.delete(Item::List(device.open_list()));
    device.erase_all();
    assert!(device.stored.keys().all(|key| key.area() != Area::Media));
}

#[test]
fn what_a_later_release_wrote_is_left_alone() {
    let mut device = Device::new(1);
    let list = device.paste(&words("", 3));
    let later = r#"{"version":2,"value":"anything"}"#;
    device.stored.insert(Key::List(list), later.into());
    device.send(Action::List(list, ListAction::Title("Mine".into())));
    device.says("Not saved");
    assert_eq!(&*device.stored[&Key::List(list)], later);
    device.reopen("", "");
    device.says("cannot be read by this page");
}

#[test]
fn a_backup_restores_everything_once_and_takes_nothing_away() {
    let mut device = Device::new(1);
    device.name("Ann");
    device.drop([picture("fox"), picture("owl")]);
    let list = device.open_list();
    device.plan(PlanAction::StartWith(list, Cards::List));
    device.finish();
    device.again();
    device.flip(1);
    let backup = device.download(Download::Backup);

    let mut other = Device::new(2);
    other.drop([file("one", &backup), file("again", &backup)]);
    other.says("Restored 1 person, 1 list and 1 game.");
    other.reopen("", "");
    other.has_games(&[("Ann", 1)]);
    assert_eq!((other.me(), other.round().id), (device.me(), device.round().id));
    assert_eq!(other.page().missing_media(other.list(list)), 0);

    other.delete(Item::List(list));
    other.erase_all();
    device.paste(&words("later", 2));
    device.drop([file("erased", other.download(Download::Backup))]);
    assert_eq!(device.titles().len(), 2);
    other.drop([file("whole", &backup)]);
    assert_eq!(pairs_of(other.list(list)), pairs_of(device.list(list)));
}

#[test]
fn what_was_in_the_bin_of_a_backup_comes_back_to_the_bin() {
    let mut device = Device::new(1);
    device.name("Ann");
    device.finish();
    let kept = device.paste(&words("", 3));
    let gone = device.paste(&words("gone", 2));
    let row = device.list(kept).rows().next().unwrap().id;
    for name in ["covered", "on top"] {
        device.send(Action::Files(Target::Face(kept, row, Twin::A), vec![picture(name)]));
    }
    let last_row = device.list(kept).rows().last().unwrap().id;
    for item in [Item::Row(kept, last_row), Item::List(gone), Item::Person(device.me())] {
        device.delete(item);
    }
    let bin = device.page().bin();
    assert_eq!(bin.len(), 4);
    let backup = device.download(Download::Backup);

    device.erase_all();
    device.drop([file("backup", backup)]);
    device.says("More is under Deleted things");
    device.reopen("", "");
    assert_eq!(device.page().bin().len(), bin.len());
    for item in bin {
        device.send(Action::Bin(BinAction::Restore(item)));
    }
    device.has_games(&[("Ann", 1), ("", 0)]);
    assert_eq!([kept, gone].map(|id| device.list(id).pairs().len()), [3, 2]);
    let list = device.list(kept);
    assert_eq!(list.rows().next().unwrap().faces[0].picture().unwrap().name, "covered");
    assert_eq!(device.page().missing_media(list), 0);
}

#[test]
fn a_restored_face_shows_the_picture_that_was_on_top() {
    for [below, top] in [["fox", "owl"], ["owl", "fox"]] {
        let mut device = Device::new(1);
        let list = device.paste(&words("", 2));
        let row = device.list(list).rows().next().unwrap().id;
        let shown = |device: &Device| {
            device.list(list).rows().next().unwrap().faces[0].picture().unwrap().clone()
        };
        for name in [below, top] {
            device.send(Action::Files(Target::Face(list, row, Twin::A), vec![picture(name)]));
        }
        let backup = device.download(Download::Backup);

        device.delete(Item::Media(list, row, Twin::A, shown(&device).id));
        device.drop([file("backup", backup)]);
        assert_eq!(shown(&device).name, top);
    }
}

#[test]
fn a_damaged_backup_gives_what_it_can_and_says_so() {
    let mut device = Device::new(1);
    device.paste(&words("", 2));
    device.finish();
    let backup = device.download(Download::Backup);

    let mut other = Device::new(2);
    other.drop([file("cut", &backup.as_bytes()[..backup.len() - 10])]);
    other.says(
        "1 list and 0 games. The backup is damaged or cut short, and 1 part could not be read.",
    );
    other.drop([file("newer", backup.replacen(":1,", ":2,", 1))]);
    other.says("A newer version");
}

#[test]
fn a_backup_with_a_damaged_start_is_never_taken_for_a_word_list() {
    let mut device = Device::new(1);
    device.paste(&words("", 2));
    device.finish();
    let backup = device.download(Download::Backup);

    let mut headless = Device::new(2);
    headless.drop([file("headless", &backup[5..])]);
    headless.says("1 list and 1 game. The backup is damaged or cut short, and 1 part could");
    assert_eq!(headless.titles(), device.titles());

    let mut quoted = Device::new(3);
    let history = device.download(Download::History);
    for text in [backup.as_str(), &history] {
        quoted.send(Action::Type(None, format!("Here it is:\n```\n{text}```\n")));
        assert_eq!(quoted.titles(), device.titles());
    }

    let mut recoded = Device::new(4);
    let wide: Vec<u8> =
        format!("\u{feff}{backup}").encode_utf16().flat_map(u16::to_le_bytes).collect();
    recoded.drop([file("backup.jsonl", wide)]);
    recoded.says("backup.jsonl is no history and no backup");
    assert!(recoded.titles().is_empty());
}

#[test]
fn a_word_list_with_brackets_is_never_taken_for_a_backup() {
    for odd in ["[1]", "[2024]", "[1, 2]", r#"["draft", "Entwurf"]"#] {
        let mut device = Device::new(1);
        let list = device.paste(&format!("{odd}\n{}", words("", 8)));
        assert!(device.list(list).pairs().len() >= 8, "{odd}");
    }
}

#[test]
fn a_round_is_not_stored_as_over_without_its_game() {
    let mut device = Device::new(1);
    device.has_no_rescue = true;
    device.refuses = Some(|key| key.area() == Area::Games);
    device.finish();
    device.refuses = None;
    device.reload(0);
    device.flip(1);
    device.has_games(&[("", 1)]);
}

#[test]
fn a_storage_that_could_not_be_read_is_not_taken_for_empty() {
    let mut device = Device::new(1);
    device.send(Action::Storage(memory_web_model::StorageNews::Loaded { is_whole: false }));
    device.says("may be missing here and from downloads");
}

#[test]
fn what_was_put_aside_can_be_found_after_the_start() {
    let mut device = Device::new(1);
    device.refuses = Some(|_| true);
    let list = device.paste("owl - Eule\ngoat - Ziege");
    device.close(0);
    let records = std::mem::take(&mut device.put_aside);
    device.refuses = None;
    device.open("", "");
    assert!(device.titles().is_empty());

    device.send(Action::Storage(StorageNews::Rescued { records, has_lost_changes: true }));
    device.says("latest changes are gone");
    device.has_no_rescue = true;
    device.reopen("", "");
    assert_eq!(pairs_of(device.list(list)), ["owl=Eule", "goat=Ziege"]);
}

#[test]
fn only_a_reading_that_failed_is_warned_of() {
    let mut device = Device::closed(1);
    device.is_slow = true;
    device.open("", "");
    assert_eq!(device.said(), "");
    device.send(Action::Storage(StorageNews::Loaded { is_whole: false }));
    device.says("storage did not answer");
}

#[test]
fn a_finished_round_is_read_after_the_first_card_unless_the_tab_shows_it() {
    let mut device = Device::new(1);
    device.finish();
    let finished = device.round().id;
    device.is_slow = true;
    device.reload(0);
    assert_eq!(device.round().id, finished);
    device.run();
    device.again();
    device.flip(1);
    device.run();
    let begun = device.round().id;

    device.reopen("", "");
    assert_eq!(device.round().id, begun);
    device.get_voices(&[]);
    assert!(device.page().library().round(finished).is_none());
    device.run();
    assert!(device.page().library().round(finished).is_some());
}

#[test]
fn a_rescued_state_of_a_round_that_was_finished_since_does_not_open_as_under_way() {
    let mut device = Device::new(1);
    device.flip(2);
    let round = device.round().id;
    let key = Key::Round(round);
    let earlier = Record { key, text: device.stored[&key].clone() };
    device.finish();

    device.close(0);
    device.put_aside.push(earlier);
    device.is_slow = true;
    device.open("", "");
    assert_ne!(device.round().id, round);
}
