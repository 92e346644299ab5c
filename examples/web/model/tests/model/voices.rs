//! Speech, playing by ear, and a teacher's own sounds.

use memory_core::Twin;
use memory_core::progress::{Cards, ListId};
use memory_web_model::{
    Action, Content, Download, Effect, File, ListAction, MeetingMove, Move, PlanAction,
    RecordingAction, RowAction, SAMPLE_RATE, Screen, Silence, Target, Unrecorded, Voice,
    VoiceAction, speech_in,
};

use crate::device::Device;
use crate::user::{file, pairs_of};

const LIST: &str =
    "Japanese,Reading,English\n犬,いぬ,dog\n猫,ねこ,cat\n鳥,とり,bird\n魚,さかな,fish\n";

/// `Name/tag`, with a `*` in front for one that is online.
fn voice(text: &str) -> Voice {
    let (name, tag) = text.trim_start_matches('*').split_once('/').unwrap();
    Voice {
        name: name.into(),
        tag: tag.into(),
        is_on_device: !text.starts_with('*'),
        is_default: false,
    }
}

fn sound(name: &str) -> File {
    File {
        name: format!("{name}.mp3"),
        content: Content::Sound(format!("data:audio/mpeg;base64,{name}").into()),
    }
}

impl Device {
    pub fn get_voices(&mut self, voices: &[&str]) {
        self.send(Action::Voice(VoiceAction::Listed(voices.iter().copied().map(voice).collect())));
    }

    fn take_spoken(&mut self) -> Vec<String> {
        std::mem::take(&mut self.spoken)
    }

    fn silences(&self, list: ListId) -> Vec<Silence> {
        self.page().silences(self.list(list))
    }

    fn is_a_sound(&self, face: &str) -> bool {
        self.page().play().unwrap().is_a_sound(self.round(), self.card(face).1)
    }
}

fn with_list(voices: &[&str]) -> (Device, ListId) {
    let mut device = Device::new(1);
    let list = device.paste(LIST);
    device.get_voices(voices);
    (device, list)
}

#[test]
fn a_pair_is_spoken_when_it_is_met_and_waits_for_late_voices() {
    let mut device = Device::new(1);
    let list = device.paste(LIST);
    device.study(list);
    assert_eq!((device.take_spoken(), device.silences(list)), (vec![], vec![]));
    device.get_voices(&["Kyoko/ja-JP", "Sam/en-US"]);
    assert_eq!(device.take_spoken(), ["Kyoko: いぬ", "Sam: dog"]);
    device.meet(MeetingMove::Next);
    device.meet(MeetingMove::Skip);
    device.choose(&["bird", "犬"]);
    assert_eq!(
        device.take_spoken(),
        ["Kyoko: ねこ", "Sam: cat", "Sam: bird", "Sam: bird", "Kyoko: とり"]
    );
}

#[test]
fn a_game_speaks_the_cards_that_are_up_and_no_other() {
    let (mut device, list) = with_list(&["Kyoko/ja-JP", "Sam/en-US"]);
    device.plan(PlanAction::StartWith(list, Cards::List));
    device.send(Action::Move(Move::SayPair(device.card("cat").1)));
    device.choose(&["dog", "犬", "dog", "cat", "鳥", "cat"]);
    assert_eq!(
        device.take_spoken(),
        ["Sam: dog", "Kyoko: いぬ", "Sam: dog", "Sam: cat", "Kyoko: とり"]
    );
    device.send(Action::Mute(true));
    device.choose(&["fish"]);
    assert_eq!(device.take_spoken(), [""; 0]);
}

#[test]
fn the_plainest_voice_on_the_device_is_taken() {
    let cases: [(&str, &[&str], &str); 6] = [
        (
            "en",
            &[
                "*Google/en-US",
                "Albert/en-US",
                "Eddy (English)/en-GB",
                "Rishi/en-IN",
                "Daniel/en-GB",
            ],
            "Daniel",
        ),
        ("de", &["German+Robot/de", "German/de"], "German"),
        ("fr", &["Amélie/fr-CA", "Thomas/fr_FR"], "Thomas"),
        ("zh", &["Sinji/zh-HK", "Meijia/zh-TW"], "Meijia"),
        ("yue", &["Tingting/zh-CN", "Sinji/zh-HK"], "Sinji"),
        ("no", &["Nora/nb-NO"], "Nora"),
    ];
    for (tag, voices, expected) in cases {
        let (mut device, list) = with_list(voices);
        device.send(Action::List(list, ListAction::Language(Twin::B, tag.parse().ok())));
        device.change_row(list, 0, RowAction::Say(Twin::B));
        assert_eq!(device.take_spoken(), [format!("{expected}: dog")]);
    }
}

#[test]
fn an_online_voice_speaks_only_after_a_yes_and_until_that_is_taken_back() {
    let (mut device, list) = with_list(&["*Google/ja-JP"]);
    let speaks = |device: &mut Device| {
        device.change_row(list, 0, RowAction::Say(Twin::A));
        !device.take_spoken().is_empty()
    };
    assert_eq!(
        device.silences(list),
        [Silence::OnlyOnline("ja".parse().unwrap()), Silence::NoVoice("en".parse().unwrap())]
    );
    for is_yes in [false, true] {
        device.send(Action::Voice(VoiceAction::AskForOnline("ja".parse().unwrap())));
        device.send(Action::Answer(is_yes));
        assert_eq!(speaks(&mut device), is_yes);
    }
    device.reload(0);
    device.get_voices(&["*Google/ja-JP"]);
    assert!(speaks(&mut device));
    assert!(!device.download(Download::Backup).contains("online"));
    device.send(Action::Voice(VoiceAction::RefuseOnline));
    assert!(!speaks(&mut device));

    let leave =
        r#"["online-voices","{\"version\":1,\"value\":{\"online_voices\":[true,9999999999999]}}"]"#;
    let backup = device.download(Download::Backup) + leave;
    device.drop([file("backup.jsonl", backup)]);
    assert!(!speaks(&mut device));
}

#[test]
fn by_ear_a_card_has_no_words_until_it_is_found_or_cannot_be_heard() {
    let (mut device, list) = with_list(&["Kyoko/ja-JP"]);
    device.send(Action::List(list, ListAction::ByEar(Some(Twin::A))));
    device.study(list);
    device.skip_opening();
    device.take_spoken();

    // With a word in hand, a sound can be tried before it is chosen.
    device.choose(&["dog", "猫", "犬"]);
    assert_eq!(device.take_spoken(), ["Kyoko: ねこ", "Kyoko: いぬ"]);
    assert_eq!(device.round().sitting.table().view().turns(), 0);
    device.choose(&["犬", "猫"]);
    assert!(device.heard().starts_with("You choose a sound at"), "{}", device.heard());
    assert_eq!(["犬", "猫", "cat"].map(|face| device.is_a_sound(face)), [false, true, false]);

    for unheard in [Action::Mute(true), Action::Voice(VoiceAction::Failed(voice("Kyoko/ja-JP")))] {
        let mut device = device.clone();
        device.send(unheard);
        assert!(!device.is_a_sound("猫"));
    }
}

#[test]
fn dropped_sounds_find_their_words_come_before_a_voice_and_travel() {
    let (mut teacher, list) = with_list(&["Sam/en-US"]);
    teacher.drop([sound("Dog (1)"), sound("owl")]);
    teacher.says(
        "Added 2 sounds. These names were not in the list, and are new pairs at its end: owl.",
    );
    teacher.drop([sound("owl")]);
    assert_eq!(pairs_of(teacher.list(list))[4..], ["sound of owl=owl"]);
    let mut numbered = Device::new(3);
    numbered.drop([sound("Track (1)"), sound("Track (2)")]);
    assert_eq!(numbered.list(numbered.open_list()).pairs().len(), 2);

    let mut pupil = Device::at_link(2, &teacher.hand_out(list, false));
    assert_eq!(pairs_of(pupil.list(list)), pairs_of(teacher.list(list)));
    pupil.get_voices(&["Sam/en-US"]);
    pupil.choose(&["dog", "犬", "sound of owl"]);
    assert_eq!(
        pupil.played,
        ["data:audio/mpeg;base64,Dog (1)".into(), "data:audio/mpeg;base64,owl".into()]
    );
    assert_eq!(pupil.spoken, [""; 0]);
    assert!(pupil.is_a_sound("sound of owl") && !pupil.heard().contains("owl"));
}

#[test]
fn a_sound_and_a_list_in_one_drop_belong_together() {
    let mut device = Device::new(1);
    device.drop([sound("cat"), file("week.csv", LIST)]);
    let list = device.list(device.open_list());
    assert!(list.rows().nth(1).unwrap().face(Twin::B).sound().is_some());

    let row = list.rows().next().unwrap().id;
    device.send(Action::Files(Target::Face(list.id, row, Twin::A), vec![sound("bark")]));
    device.change_row(device.open_list(), 0, RowAction::Say(Twin::A));
    assert_eq!((device.titles().len(), device.played.len()), (1, 1));
}

#[test]
fn a_recording_stops_when_its_list_is_left_and_still_goes_on_its_face() {
    let (mut device, list) = with_list(&[]);
    let ended = |outcome| Action::Recording(RecordingAction::Ended(outcome));
    device.change_row(list, 0, RowAction::Record(Twin::A));
    device.send(ended(Err(Unrecorded::Refused)));
    device.says("was not allowed");

    device.change_row(list, 1, RowAction::Record(Twin::B));
    device.send(Action::Recording(RecordingAction::Begun));
    assert!(device.send_to(0, Action::Go(Screen::Shelf)).contains(&Effect::StopRecording));
    device.send(ended(Ok("data:audio/wav;base64,AAAA".into())));
    device.reload(0);
    let has_sound = device.list(list).rows().map(|row| row.face(Twin::B).sound().is_some());
    assert_eq!(has_sound.collect::<Vec<_>>(), [false, true, false, false]);
}

#[test]
fn a_recording_needs_its_row_in_sight_and_no_answer_to_be_cancelled() {
    let (mut teacher, list) = with_list(&[]);
    let mut pupil = Device::at_link(2, &teacher.hand_out(list, false));
    pupil.reopen("", "");
    pupil.send(Action::Go(Screen::List(list)));
    pupil.change_row(list, 0, RowAction::Record(Twin::A));
    pupil.send(Action::Recording(RecordingAction::Stop));
    assert_eq!(pupil.page().recording(), None);

    pupil.change_row(list, 0, RowAction::Record(Twin::A));
    pupil.send(Action::Recording(RecordingAction::Begun));
    pupil.change_row(list, 1, RowAction::Note("neko".into()));
    let search = Action::List(pupil.open_list(), ListAction::Search("fish".into()));
    assert!(pupil.send_to(0, search).contains(&Effect::StopRecording));
    pupil.send(Action::Recording(RecordingAction::Ended(Ok("data:audio/wav;base64,AAAA".into()))));
    assert_eq!(pupil.titles().len(), 2);
}

#[test]
fn a_reading_may_stand_in_brackets_and_words_that_sound_alike_keep_their_text() {
    let (mut device, list) = with_list(&["Kyoko/ja-JP"]);
    for (place, note) in ["犬(いぬ)", "いぬ", "鳥が飛ぶ", "(n.)"].into_iter().enumerate() {
        device.change_row(list, place, RowAction::Note(note.into()));
        device.change_row(list, place, RowAction::Say(Twin::A));
    }
    assert_eq!(device.take_spoken(), ["Kyoko: いぬ", "Kyoko: いぬ", "Kyoko: 鳥", "Kyoko: 魚"]);
    device.send(Action::List(list, ListAction::ByEar(Some(Twin::A))));
    device.study(list);
    assert_eq!(["犬", "猫", "鳥"].map(|face| device.is_a_sound(face)), [false, false, true]);
}

#[test]
fn of_two_japanese_sides_only_the_front_is_spoken_by_its_reading() {
    let (mut device, list) = with_list(&["Kyoko/ja-JP"]);
    device.send(Action::List(list, ListAction::Language(Twin::B, "ja".parse().ok())));
    device.change_row(list, 0, RowAction::Text(Twin::B, "人の友".into()));
    device.study(list);
    assert_eq!(device.take_spoken(), ["Kyoko: いぬ", "Kyoko: 人の友"]);
}

#[test]
fn a_recording_loses_the_silence_at_its_ends_and_gets_an_even_loudness() {
    let second = SAMPLE_RATE as usize;
    let samples = [vec![0.001; second], vec![-0.2; second], vec![0.001; 3 * second]].concat();
    let speech = speech_in(&samples).unwrap();
    assert_eq!((speech.len() * 10 + 10) / second, 14);
    assert!((speech[second / 2] + 0.9).abs() < 1e-6);
    assert_eq!(
        [speech_in(&samples[..second]), speech_in(&[]), speech_in(&[f32::NAN])],
        [None, None, None]
    );
}
