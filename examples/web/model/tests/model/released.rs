//! What released pages stored and handed out. Every later release must pass these as they stand.

use std::collections::BTreeMap;
use std::hash::{Hash, Hasher};

use memory_core::progress::Delay;
use memory_core::{Card, Twin};
use memory_web_model::{Action, Download, Item, ReportAction, Screen, Span};

use crate::device::Device;
use crate::user::{file, pairs_of};

fn fixture(name: &str) -> String {
    std::fs::read_to_string(format!("{}/../tests/released/{name}", env!("CARGO_MANIFEST_DIR")))
        .unwrap()
}

fn left_with(storage: &str) -> Device {
    let mut device = Device::closed(1);
    device.released = serde_json::from_str(&fixture(storage)).unwrap();
    device
}

fn with_database(storage: &str) -> Device {
    let stored: BTreeMap<String, String> = serde_json::from_str(&fixture(storage)).unwrap();
    let mut device = Device::closed(1);
    device.stored.extend(stored.into_iter().map(|(key, text)| (key.parse().unwrap(), text.into())));
    device
}

fn sorted_games(device: &Device) -> Vec<(String, usize)> {
    let mut games = device.games();
    games.sort();
    games
}

#[test]
fn storage_with_words_opens_whole() {
    let mut device = left_with("fb28220/storage-words.json");
    device.open("", "");
    assert_eq!(sorted_games(&device), [("".into(), 1), ("Ann".into(), 2), ("Bo".into(), 1)]);
    assert_eq!(device.page().me().called().unwrap(), "Ann");

    let list = device.page().library().shelf()[0];
    assert_eq!((list.pairs().len(), list.playable(), list.is_guest), (11, 10, false));
    assert_eq!(device.page().outlook_on(list).unwrap().standing().known, 5);
    assert!(device.round().sitting.is_study() && device.round().is_under_way());
    assert_eq!(device.page().left_rounds().len(), 2);
    device.finish();
    device.again();
    assert!(device.round().sitting.is_study());

    device.reopen("seed=7", "");
    assert_eq!(device.round().sitting.table().view().scores(), [1]);
}

#[test]
fn storage_with_pictures_opens_whole() {
    let mut device = left_with("fb28220/storage-pictures.json");
    device.open("", "");
    device.reopen("", "");
    let list = device.page().library().shelf()[0];
    assert_eq!(
        pairs_of(list),
        ["picture of red fox=red fox", "picture of owl=owl", "picture of frog=frog"]
    );
    assert!(device.round().is_under_way());
    let shown = device.round().picture(Card::new(3, Twin::A).unwrap()).unwrap();
    assert!(device.page().library().media(shown.id).unwrap().starts_with("data:image/jpeg"));
}

#[test]
fn it_is_moved_once_though_two_tabs_try_and_storage_refuses_at_first() {
    let mut device = left_with("fb28220/storage-words.json");
    device.has_no_rescue = true;
    device.refuses = Some(|key| key.area() == memory_web_model::Area::Games);
    device.is_slow = true;
    device.open("", "");
    device.open("", "");
    device.run();
    device.refuses = None;
    device.is_slow = false;
    device.reopen("", "");
    assert_eq!(sorted_games(&device), [("".into(), 1), ("Ann".into(), 2), ("Bo".into(), 1)]);

    device.delete(Item::List(device.page().library().shelf()[0].id));
    device.erase_all();
    device.reopen("", "");
    assert!(device.titles().is_empty());
}

#[test]
fn a_link_a_handout_and_a_history_open_whole() {
    let mut device = Device::closed(1);
    device.open(fixture("fb28220/link.txt").trim(), "");
    assert!(device.round().sitting.is_study());
    assert_eq!(device.round().sitting.faces().len(), 3);
    assert_eq!(device.page().plan().settings.delay(), Some(Delay::UNTIL_ASKED));
    assert_eq!(pairs_of(device.page().library().shelf()[0])[10], "hound=perro");

    device.drop([file("memory-cards.html", fixture("fb28220/handout.html"))]);
    assert_eq!(device.list(device.open_list()).shown_pictures().count(), 3);

    device.drop([file("history.jsonl", fixture("fb28220/history.jsonl"))]);
    device.send(Action::Report(ReportAction::Join));
    assert_eq!(sorted_games(&device), [("".into(), 1), ("Ann".into(), 2), ("Bo".into(), 1)]);
}

#[test]
fn a_round_of_a_link_gets_its_list_and_pictures_from_the_link() {
    let handout = fixture("fb28220/handout.html");
    let (_, fragment) = handout.split_once(r#"id="handout" type="text/plain">"#).unwrap();
    let (fragment, _) = fragment.split_once('<').unwrap();
    let mut origin = siphasher::sip::SipHasher13::new();
    fragment.hash(&mut origin);

    let mut device = left_with("fb28220/storage-pictures.json");
    device.released.remove("memory.cards");
    for value in device.released.values_mut() {
        *value =
            value.replace(r#""origin":"""#, &format!(r#""origin":"{:016x}""#, origin.finish()));
    }
    device.open("", fragment);
    assert!(device.round().is_under_way());
    assert!(device.round().picture(Card::new(1, Twin::A).unwrap()).is_some());
    device.finish();
    device.again();
    assert_eq!(device.round().sitting.faces()[0][0], "picture of red fox");
}

fn has_all_of_records_1(device: &mut Device) {
    let games = sorted_games(device);
    let named: Vec<_> = games.iter().filter(|(name, _)| !name.is_empty()).collect();
    assert_eq!(named, [&("Ann".into(), 2), &("Bo".into(), 1), &("Zoë".into(), 2)]);
    assert_eq!(device.titles(), ["Numbers", "Animals"]);
    let library = device.page().library();
    assert_eq!((library.draft(None), device.page().bin().len()), ("three - dr", 1));

    let animals = library.shelf()[1];
    assert_eq!(pairs_of(animals), ["owl=Eule", "goat=Ziege", "snail=Schnecke"]);
    assert_eq!(animals.shown_pictures().count(), 1);
    let sound = animals.rows().next().unwrap().face(Twin::A).sound().unwrap();
    assert!(library.media(sound.id).unwrap().starts_with("data:audio/wav"));

    let report = device.page().reports()[0].id;
    device.send(Action::Go(Screen::Report(report)));
    device.send(Action::Report(ReportAction::Span(Span::All)));
    assert_eq!(device.page().open_report().unwrap().stats().unwrap().players[0].name, "Finn");
}

#[test]
fn records_of_version_1_and_their_backup_open_whole() {
    let mut device = with_database("records-1/storage.json");
    device.open("seed=8&players=Ann&vs=easy&faces=food", "");
    assert_eq!((device.page().locale().tag(), &*device.said()), ("ja", ""));
    assert!(device.page().library().is_muted() && device.page().library().says_cards());
    assert_eq!(device.round().sitting.table().view().scores(), [1, 0]);
    has_all_of_records_1(&mut device);

    let mut other = Device::new(2);
    other.drop([file("backup.jsonl", fixture("records-1/backup.jsonl"))]);
    has_all_of_records_1(&mut other);
}

#[test]
fn a_round_that_is_marked_as_spent_opens_whole() {
    let mut device = with_database("records-1/storage-spent.json");
    device.open("", "");
    assert_eq!(device.said(), "");
    device.has_games(&[("Ann", 1)]);

    // A backup has only the records that could be read.
    let backup = device.download(Download::Backup);
    let round = backup.lines().find(|line| line.contains("round/3466df6b5325c6c3")).unwrap();
    assert!(round.contains("[1,2,0,3]"), "{round}");
}

#[test]
fn a_link_a_handout_and_a_pupils_file_of_those_records_open_whole() {
    let device = Device::at_link(1, fixture("records-1/link.txt").trim());
    assert_eq!(device.page().locale().tag(), "ar");
    assert_eq!(pairs_of(device.page().homework().unwrap()), ["one=eins", "two=zwei"]);

    let mut device = Device::new(2);
    device.drop([file("Animals.html", fixture("records-1/handout.html"))]);
    let list = device.list(device.open_list());
    assert_eq!((&*list.called(), list.shown_pictures().count()), ("Animals", 1));
    assert!(list.rows().next().unwrap().face(Twin::A).sound().is_some());

    device.drop([file("Finn - Animals.jsonl", fixture("records-1/handed-in.jsonl"))]);
    device.send(Action::Report(ReportAction::Span(Span::All)));
    let finn = &device.page().open_report().unwrap().stats().unwrap().players[0];
    assert_eq!((&*finn.name, finn.games, finn.pairs_met), ("Finn", 1, 3));
}
