//! Sounds, themes, stars, help, teams and challenges, and what a screen reader is told.

use std::cmp::Ordering;
use std::time::Duration;

use memory_core::progress::{Cards, Deal};
use memory_core::sitting::FaceSet;
use memory_core::{Pos, Sight, Size};
use memory_web_model::{
    Action, Chime, Colour, Download, ListAction, Move, Occasion, PlanAction, RowAction, Seat,
};

use crate::device::Device;
use crate::user::{picture, words};

const EIGHT: &str = "layout=1 2 3 4/1 2 3 4&faces=letters";
const FLAWLESS: [usize; 12] = [1, 2, 3, 4, 5, 1, 6, 2, 7, 3, 8, 4];

fn size(device: &Device) -> Size {
    device.round().sitting.table().view().size()
}

fn hint(device: &Device) -> Option<Pos> {
    device.page().play().unwrap().hint
}

#[test]
fn a_first_card_sounds_the_same_whether_or_not_its_mate_was_seen() {
    let mut device = Device::at_link(1, EIGHT);
    device.turn(&FLAWLESS);
    let (flip, miss, found) = (Chime::Flip, Chime::Miss, Chime::Match);
    let win = Chime::Win { stars: 3 };
    assert_eq!(
        device.chimes,
        [flip, miss, flip, miss, flip, found, flip, found, flip, found, flip, win]
    );
}

#[test]
fn muting_lasts_and_is_not_in_a_backup() {
    let mut device = Device::at_link(1, EIGHT);
    device.send(Action::Mute(true));
    device.reopen(EIGHT, "");
    device.turn(&FLAWLESS);
    assert_eq!(device.chimes, []);
    assert!(!device.download(Download::Backup).contains("muted"));
    device.send(Action::Mute(false));
    assert_eq!(device.chimes, [Chime::Flip]);
}

#[test]
fn a_theme_takes_the_largest_board_that_it_fills() {
    let mut device = Device::new(1);
    device.plan(PlanAction::Size(Size::new(10, 10).unwrap()));
    device.plan(PlanAction::Faces(FaceSet::Sea));
    device.plan(PlanAction::Start(Deal::Fresh));
    assert_eq!((size(&device).pairs(), device.round().face_set()), (18, Some(FaceSet::Sea)));
    device.finish();
    assert_eq!(device.page().bigger_size(), None);
}

#[test]
fn stars_are_kept_and_three_lead_to_the_next_size() {
    let mut device = Device::at_link(1, EIGHT);
    device.turn(&[1, 2, 5, 3, 6, 4, 1, 5, 2, 6, 3, 7, 4, 8]);
    assert_eq!(device.round().stars(0).unwrap().count(), 2);
    assert_eq!(device.page().bigger_size(), None);

    device.reopen(EIGHT, "");
    device.turn(&FLAWLESS);
    device.send(Action::Move(Move::Bigger));
    assert_eq!((size(&device).pairs(), device.round().face_set()), (6, Some(FaceSet::Letters)));

    device.reopen("", "");
    assert_eq!(size(&device).pairs(), 6);
    assert_eq!(device.page().stars_of(device.me()).total(), 5);
    let other = device.add_person("Bo");
    assert_eq!(device.page().stars_of(other).total(), 0);
}

#[test]
fn the_next_size_is_never_a_strip() {
    let after_4_x_5 = |pairs| {
        let mut device = Device::new(1);
        let list = device.paste(&words("a", pairs));
        device.plan(PlanAction::Size(Size::new(4, 5).unwrap()));
        device.plan(PlanAction::StartWith(list, Cards::List));
        device.finish();
        device.page().bigger_size()
    };
    assert_eq!([11, 12].map(after_4_x_5), [None, Size::new(4, 6).ok()]);
}

#[test]
fn a_helping_hand_stirs_a_seen_mate_for_its_player_alone_and_counts_as_a_hint() {
    let mut device = Device::at_link(1, &format!("{EIGHT}&players=Tom,Mia&help=2&delay=3600"));
    device.turn(&[1, 2, 3]);
    assert_eq!(device.tabs[0].timer, None, "its mate has not been seen");
    device.turn(&[4, 5]);
    assert_eq!(device.tabs[0].timer, None, "it is Tom's turn");

    device.turn(&[2, 6]);
    device.reload(0);
    assert!(!device.round().sitting.table().record().has_hints(), "she may still remember");
    device.wait_for_timer();
    assert_eq!(hint(&device), Some(Pos { col: 1, row: 0 }));
    device.reload(0);
    device.wait_for_timer();
    assert_eq!(hint(&device), Some(Pos { col: 1, row: 0 }));

    device.finish();
    assert_eq!([0, 1].map(|seat| device.round().stars(seat).unwrap().hints()), [0, 1]);
    device.again();
    device.finish();
    device.again();
    assert_eq!(device.round().sitting.names(), ["Mia", "Tom"]);
    assert_eq!([0, 1].map(|seat| device.round().is_helped(seat)), [true, false]);
}

#[test]
fn help_stays_with_its_player_when_a_seat_goes_and_is_not_handed_out() {
    let mut device = Device::new(1);
    let list = device.paste(&words("a", 4));
    device.plan(PlanAction::AddPerson);
    device.plan(PlanAction::AddPerson);
    device.plan(PlanAction::Help(0, true));
    device.plan(PlanAction::Help(2, true));
    device.plan(PlanAction::RemoveSeat(1));
    assert!(device.page().plan().settings.helped().eq([0, 1]));
    assert!(!device.hand_out(list, false).contains("help="));
}

#[test]
fn teams_play_in_the_colours_that_they_choose() {
    let colours = |device: &Device| -> Vec<String> {
        device
            .page()
            .looks(device.round())
            .iter()
            .map(|(_, colour)| colour.name(device.page().locale()))
            .collect()
    };
    let english = Device::new(1).page().locale().clone();
    let named = |name| Colour::all().find(|colour| colour.name(&english) == name).unwrap();
    assert_eq!(colours(&Device::at_link(1, "players=Red,blue")), ["Red", "Blue"]);

    let mut device = Device::new(1);
    device.plan(PlanAction::AddPerson);
    device.plan(PlanAction::AddPerson);
    device.plan(PlanAction::SetSeat(1, Seat::guest("Lions")));
    for (place, colour) in ["Pink", "Yellow", "Green"].into_iter().enumerate() {
        device.plan(PlanAction::SeatColour(place, named(colour)));
    }
    device.plan(PlanAction::Start(Deal::Fresh));
    assert_eq!(device.round().sitting.names()[1..], ["Lions", "Green"]);
    assert_eq!(colours(&device), ["Pink", "Yellow", "Green"]);
}

#[test]
fn todays_deal_is_the_same_whatever_a_device_played_last() {
    let mut plain = Device::new(1);
    plain.plan(PlanAction::Start(Deal::Daily));

    let mut device = Device::new(2);
    let list = device.paste(&words("a", 4));
    device.plan(PlanAction::List(list));
    device.plan(PlanAction::Size(Size::new(2, 2).unwrap()));
    device.plan(PlanAction::Sight(Sight::Open));
    device.plan(PlanAction::Start(Deal::Daily));
    assert_eq!(device.round().sitting, plain.round().sitting);
    assert_eq!(device.page().occasion(device.round()), Some(Occasion::Today));
    assert_eq!(device.page().plan().chosen_list(), Some(list));

    device.flip(1);
    device.plan(PlanAction::Start(Deal::Fresh));
    device.plan(PlanAction::Start(Deal::Daily));
    assert_eq!(device.round().sitting.table().record().flips().len(), 1, "it goes on");

    device.wait(Duration::from_secs(86_400));
    device.finish();
    assert_eq!(device.page().occasion(device.round()), Some(Occasion::EarlierDay));
    device.again();
    assert_eq!(device.page().occasion(device.round()), None);
}

fn challenged_by(sender: &Device) -> Device {
    Device::at_link(9, sender.page().challenge_link().unwrap().split_once('#').unwrap().1)
}

#[test]
fn a_challenge_brings_the_deal_and_the_result_and_no_person() {
    let mut ella = Device::new(1);
    ella.name("Ella & Co.");
    ella.finish();
    ella.again();
    assert_eq!(ella.page().challenge_link(), None);
    ella.miss();
    ella.finish();

    let mut friend = challenged_by(&ella);
    assert_eq!(friend.round().sitting.faces(), ella.round().sitting.faces());
    assert_eq!(friend.round().sitting.table(), &ella.round().sitting.table().rewound(0));
    friend.flip(1);
    friend.reload(0);
    friend.finish();
    let Some(Occasion::Challenge(rival)) = friend.page().occasion(friend.round()) else { panic!() };
    assert_eq!((rival.name(), rival.turns()), (Some("Ella & Co."), Some(9)));
    assert_eq!(friend.page().against_challenge(), Some(Ordering::Greater));
    friend.has_games(&[("", 1)]);

    let answer = challenged_by(&friend);
    let Some(Occasion::Challenge(rival)) = answer.page().occasion(answer.round()) else { panic!() };
    assert_eq!((rival.name(), rival.turns()), (None, Some(8)));
    friend.again();
    assert_eq!(friend.page().occasion(friend.round()), None);
}

#[test]
fn a_link_that_is_cut_short_is_no_challenge_and_a_full_stop_after_it_does_no_harm() {
    let mut ella = Device::new(1);
    ella.name("Ella");
    let list = ella.paste(&words("a", 2));
    for start in [PlanAction::Start(Deal::Fresh), PlanAction::StartWith(list, Cards::List)] {
        ella.plan(start);
        ella.finish();
        let link = ella.page().challenge_link().unwrap();
        let (_, fragment) = link.split_once('#').unwrap();
        let is_challenge = |text: &str| {
            let friend = Device::at_link(9, text);
            friend.page().occasion(friend.round()).is_some()
        };
        assert_eq!((1..fragment.len()).find(|&end| is_challenge(&fragment[..end])), None);
        assert!(is_challenge(&format!("{fragment}).")));
    }
}

#[test]
fn a_challenge_on_a_list_keeps_its_deal_whatever_becomes_of_the_list() {
    let mut ella = Device::new(1);
    let list = ella.paste(&words("a", 20));
    ella.plan(PlanAction::StartWith(list, Cards::List));
    ella.finish();
    ella.again();
    ella.finish();
    let faces = ella.round().sitting.faces().to_vec();
    let link = ella.page().challenge_link().unwrap();
    assert_eq!(challenged_by(&ella).round().sitting.faces(), faces);

    for place in 0..20 {
        ella.change_row(list, place, RowAction::Text(memory_core::Twin::A, format!("new{place}")));
    }
    assert_eq!(challenged_by(&ella).round().sitting.faces(), faces);
    ella.reopen(link.split_once('#').unwrap().1, "");
    assert_eq!(ella.round().sitting.faces(), faces);
}

#[test]
fn a_challenge_takes_its_pictures_along() {
    let mut ella = Device::new(1);
    ella.drop(["cat", "dog", "owl"].map(picture));
    let list = ella.open_list();
    ella.send(Action::List(list, ListAction::MatchWithNames(true)));
    ella.plan(PlanAction::StartWith(list, Cards::List));
    ella.finish();

    let as_played = ella.download(Download::Challenge);
    ella.change_row(list, 0, RowAction::Text(memory_core::Twin::B, "kitten".to_owned()));

    for copy in [as_played, ella.download(Download::Challenge)] {
        let mut friend = Device::closed(2);
        friend.open("", &copy);
        let card = memory_core::Card::new(2, memory_core::Twin::A).unwrap();
        assert_eq!(friend.round().sitting.faces(), ella.round().sitting.faces());
        assert!(friend.round().picture(card).is_some());
        assert_eq!(friend.round().picture(card), ella.round().picture(card));
    }
}

#[test]
fn a_screen_reader_is_told_of_a_new_game_a_preview_and_a_card_in_hand() {
    let mut device = Device::at_link(1, &format!("{EIGHT}&players=Tom,Mia&preview"));
    assert_eq!(
        device.heard(),
        "A new game. The board has 4 columns and 2 rows. On the board, the arrow keys move from card to card, and Enter or \
         Space turns one. All cards are face up for a look. Choose Ready to turn them down. It is Tom's turn."
    );
    device.send(Action::Move(Move::GoOn));
    assert_eq!(device.heard(), "The cards are turned down. It is Tom's turn.");

    device.turn(&[6]);
    device.reload(0);
    assert!(
        device.heard().ends_with("It is Tom's turn. The first card is up: B at column 2, row 2.")
    );
}

#[test]
fn a_refusal_is_said_each_time() {
    let mut device = Device::at_link(1, EIGHT);
    device.turn(&[1, 1]);
    let first = device.page().play().unwrap().clone();
    device.turn(&[1]);
    let second = device.page().play().unwrap();
    assert!(first.said == second.said && first.times_said != second.times_said);
    assert!(device.heard().contains("same card twice"));
}
