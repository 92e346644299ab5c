//! Anki packages, and the sounds that they bring.

use memory_core::Twin;
use memory_core::progress::{Cards, ListId};
use memory_web_model::{
    Action, Area, BinAction, Content, Correction, Download, File, Item, Medium, Message, Package,
    PlanAction, RowAction, Unpacked, sound_address,
};

use crate::device::Device;
use crate::user::{file, pairs_of};

const PAIRS: [&str; 4] =
    ["owl=Eule", "picture of grün & rund=Kreis", "goat=Ziege", "snail=Schnecke"];

/// As the browser's side hands it over, if it can use the files of these kinds.
fn package(name: &str, usable: &[Medium]) -> File {
    let folder = concat!(env!("CARGO_MANIFEST_DIR"), "/../../../memory-core/tests/data/anki");
    let bytes = std::fs::read(format!("{folder}/{name}")).unwrap();
    let mut package = Package::open(bytes.clone()).unwrap();
    let mut unpacked = Unpacked::new();
    for (medium, name) in package.files.clone().into_iter().filter(|file| usable.contains(&file.0))
    {
        let content = package.file(&name).unwrap();
        let address = match medium {
            Medium::Picture => format!("data:image/jpeg;base64,{name}"),
            Medium::Sound => sound_address(&name, &content).unwrap(),
        };
        unpacked.insert(name, address.into());
    }
    File { name: "Birds.apkg".into(), content: Content::Package(bytes, unpacked) }
}

fn with_package() -> (Device, ListId) {
    let mut device = Device::new(1);
    device.drop([package("media.apkg", &[Medium::Picture, Medium::Sound])]);
    let list = device.open_list();
    (device, list)
}

/// Plays the round to its end, in which only the back of the owl has a sound.
#[track_caller]
fn hears_the_owl(device: &mut Device) {
    device.played.clear();
    device.finish();
    assert_eq!(device.played.len(), 1);
    assert!(device.played[0].starts_with("data:audio/wav;base64,UklGR"));
}

#[test]
fn pictures_and_sounds_come_along_and_stay() {
    let (mut device, list) = with_package();
    device.reopen("", "");
    assert_eq!(pairs_of(device.list(list)), PAIRS);
    assert_eq!(device.list(list).shown_pictures().count(), 2);
    assert_eq!(device.said(), "");

    device.change_row(list, 0, RowAction::Say(Twin::A));
    assert!(device.played.is_empty());
    device.change_row(list, 0, RowAction::Say(Twin::B));
    assert_eq!(device.played.len(), 1);
    device.plan(PlanAction::StartWith(list, Cards::List));
    hears_the_owl(&mut device);
}

#[test]
fn sounds_travel_in_handouts_and_backups() {
    let (mut device, list) = with_package();
    let mut pupil = Device::closed(2);
    pupil.open("", &device.hand_out(list, false));
    assert_eq!(pairs_of(pupil.list(list)), PAIRS);
    hears_the_owl(&mut pupil);

    let mut other = Device::new(3);
    other.drop([file("backup", device.download(Download::Backup))]);
    other.plan(PlanAction::StartWith(list, Cards::List));
    hears_the_owl(&mut other);
}

#[test]
fn a_removed_sound_waits_in_the_bin_and_a_game_keeps_it() {
    let (mut device, list) = with_package();
    let has_sound =
        |device: &Device| device.list(list).rows().any(|row| row.face(Twin::B).sound().is_some());
    device.change_row(list, 0, RowAction::RemoveMedia(Twin::B, Medium::Sound));
    device.says("Removed: the sound \"owl\" of \"Birds\".");
    device.reload(0);
    assert!(!has_sound(&device));
    device.send(Action::Bin(BinAction::Restore(device.page().bin()[0])));
    assert!(has_sound(&device));

    device.plan(PlanAction::StartWith(list, Cards::List));
    device.delete(Item::List(list));
    device.erase_all();
    device.reload(0);
    hears_the_owl(&mut device);

    device.again();
    device.erase_all();
    device.reopen("", "");
    assert!(device.stored.keys().all(|key| key.area() != Area::Media));
}

#[test]
fn what_cannot_come_along_is_told() {
    let mut device = Device::new(1);
    device.drop([package("media.apkg", &[])]);
    let list = device.open_list();
    let left_out = &device.page().reading(Some(list)).unwrap().left_out;
    assert!(matches!(left_out, Some(Message::MediaLeftOut { pictures: 2, sounds: 1 })));
    assert_eq!(pairs_of(device.list(list)), ["owl=Eule", "goat=Ziege", "snail=Schnecke"]);

    assert_eq!(sound_address("film.mp4", b"film"), None);
    assert_eq!(sound_address("long.mp3", &vec![0; 3 << 20]), None);
    assert!(Package::open(b"owl,Eule".to_vec()).is_none());
}

#[test]
fn a_reading_with_pictures_can_be_corrected() {
    let (mut device, list) = with_package();
    device.send(Action::Correct(Some(list), Correction::Columns("1".into())));
    assert_eq!(pairs_of(device.list(list))[0], "owl=owl");
    device.send(Action::Correct(Some(list), Correction::GuessAgain));
    assert_eq!(pairs_of(device.list(list)), PAIRS);
}

#[test]
fn pasted_pictures_under_one_prompt_can_all_be_played() {
    let mut device = Device::new(1);
    device.drop([package("prompts.apkg", &[Medium::Picture])]);
    let list = device.open_list();
    assert_eq!(pairs_of(device.list(list)), ["picture of owl=owl", "picture of jay=jay"]);
    let found = device.page().reading(Some(list)).unwrap().outcome.clone().unwrap();
    let remarks: Vec<_> = found.remarks.iter().map(|remark| &remark.sentence).collect();
    assert_eq!(remarks, ["Left out \"Which bird?\", which stands beside several pictures."]);
}
