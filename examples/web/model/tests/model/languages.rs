//! Which language the page speaks, and that it speaks it everywhere.

use std::fs;

use memory_core::locale::Locale;
use memory_web_model::{Action, Download, HandOutAction, Languages, Offer, Screen, VoiceAction};

use crate::device::Device;
use crate::user::file;

pub const FOLDERS: [&str; 2] = [
    concat!(env!("CARGO_MANIFEST_DIR"), "/../../../memory-core/locales"),
    concat!(env!("CARGO_MANIFEST_DIR"), "/../locales"),
];

fn load(tag: &str) -> Option<Locale> {
    let files = FOLDERS.map(|folder| fs::read_to_string(format!("{folder}/{tag}.ftl")).unwrap());
    Some(Locale::new(tag, &files.concat()).unwrap())
}

pub fn all(wanted: &[String]) -> Languages {
    let offer = |tag: &str| Offer { tag: tag.to_owned(), name: tag.to_owned() };
    Languages { offered: ["en", "de", "ar", "ja"].map(offer).into(), wanted: wanted.to_vec(), load }
}

fn with_browser(seed: u64, wanted: &str, fragment: &str, handout: &str) -> Device {
    let mut device = Device::closed(seed);
    device.browser_languages = wanted.split(',').map(str::to_owned).collect();
    device.open(fragment, handout);
    device
}

impl Device {
    fn language(&self) -> &str {
        self.page().locale().tag()
    }

    fn choose_language(&mut self, tag: Option<&str>) {
        self.send(Action::ChooseLanguage(tag.map(str::to_owned)));
    }
}

#[test]
fn a_link_comes_before_the_menu_and_the_menu_before_the_browser() {
    assert_eq!(with_browser(1, "sv", "", "").language(), "en");
    let mut device = with_browser(1, "sv,de-AT,en", "", "");
    assert_eq!(device.language(), "de");

    device.choose_language(Some("ja"));
    for (fragment, tag) in [("", "ja"), ("seed=7&lang=ar", "ar"), ("lang=sv", "ja"), ("", "ja")] {
        device.reopen(fragment, "");
        assert_eq!((device.language(), &*device.said()), (tag, ""), "{fragment}");
    }
    device.choose_language(None);
    assert_eq!(device.language(), "de");
}

#[test]
fn the_menu_overrules_the_links_that_it_is_used_on_and_no_others() {
    let mut device = Device::new(1);
    for fragment in ["lang=ar&seed=1", "lang=de&seed=1", ""] {
        device.reopen(fragment, "");
        device.choose_language(Some("ja"));
    }
    for (fragment, tag) in
        [("lang=ar&seed=1", "ja"), ("lang=de&seed=1", "ja"), ("lang=de&seed=2", "de")]
    {
        device.reopen(fragment, "");
        assert_eq!(device.language(), tag, "{fragment}");
    }
}

#[test]
fn a_change_of_language_keeps_the_game_and_reaches_other_tabs_but_no_backup() {
    let mut device = Device::new(1);
    device.flip(3);
    let game = device.round().sitting.clone();
    device.reopen("lang=de", "");
    assert_eq!(device.round().sitting, game);

    device.reopen("", "");
    device.open("", "");
    device.choose_language(Some("ja"));
    assert_eq!(device.round().sitting, game);
    assert_eq!(device.tabs[1].model.locale().tag(), "ja");
    assert!(device.heard().starts_with("ボードは4列、4行です。"), "{}", device.heard());

    let mut other = Device::new(2);
    other.drop([file("backup", device.download(Download::Backup))]);
    assert_eq!(other.language(), "en");
}

#[test]
fn a_handout_has_the_pupils_language_unless_the_teacher_gives_it_one() {
    let mut teacher = with_browser(1, "de", "", "");
    let list = teacher.paste("owl - Eule\ngoat - Ziege");
    assert_eq!(with_browser(2, "ja", "", &teacher.hand_out(list, true)).language(), "ja");

    teacher.send(Action::HandOut(list, HandOutAction::Language(Some("ar".into()))));
    assert_eq!(with_browser(2, "ja", "", &teacher.hand_out(list, true)).language(), "ar");
    teacher.send(Action::Go(Screen::Preview(list)));
    assert_eq!((teacher.language(), teacher.page().in_sight().locale().tag()), ("de", "ar"));
}

#[test]
fn what_is_stored_and_handed_in_does_not_depend_on_the_language() {
    let played = |tag: &str| {
        let mut device = with_browser(1, tag, "seed=7&rows=2&players=2&vs=easy", "");
        device.finish();
        device.download(Download::History)
    };
    assert!(played("en").contains("Bot (easy)"));
    assert_eq!(played("ar"), played("en"));
}

#[test]
fn notes_on_a_list_and_a_review_are_worded_anew() {
    let mut device = Device::new(1);
    device.finish();
    let list = device.paste("English,German\nowl,Eule\ngoat,Ziege");
    device.send(Action::Go(Screen::Review));
    device.choose_language(Some("de"));
    let found = device.page().reading(Some(list)).unwrap().outcome.clone().unwrap();
    assert!(found.remarks[0].sentence.starts_with("Zeile 1:"));
    assert!(device.page().lookback().unwrap().summary.concat().contains("Richtwert"));
}

#[test]
fn a_themes_pictures_are_spoken_in_the_pages_language_if_that_is_asked_for() {
    let mut device = with_browser(1, "de", "seed=7&faces=animals", "");
    device.get_voices(&["Sam/en-US", "Anna/de-DE"]);
    device.choose(&["🐱"]);
    assert_eq!(device.spoken, [""; 0]);
    device.send(Action::Voice(VoiceAction::SayCards(true)));
    device.choose(&["🦄"]);
    assert_eq!(device.spoken, ["Anna: Einhorn"]);
}

#[test]
fn no_reason_stays_behind_in_the_old_language() {
    let mut device = Device::new(1);
    device.drop([file("a.pdf", "%PDF-1.7\n"), file("b.csv", "owl,Eule\ngoat,Ziege")]);
    device.says("it is a PDF");
    device.choose_language(Some("de"));
    assert!(!device.said().contains("it is a PDF"));
}

#[test]
fn a_choice_that_storage_refused_words_the_first_deal_after_a_reopening() {
    let mut device = Device::new(1);
    device.refuses = Some(|_| true);
    device.choose_language(Some("de"));
    device.reopen("vs=even", "");
    assert_eq!(device.language(), "de");
    assert_eq!(device.page().play().unwrap().asides.len(), 1);
}
