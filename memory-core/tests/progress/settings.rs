//! What a player asks of a series, and a series that is saved.

use memory_core::progress::{Cards, Deal, Delay, History, PersonId, SavedSeries, Settings};
use memory_core::sitting::{FaceSet, Opponent, Player, Players};
use memory_core::{Sight, Size};
use proptest::prelude::*;

use crate::seeded::seeded;
use crate::{at, list};

fn settings(fragment: &str) -> Settings {
    fragment.parse().unwrap()
}

#[test]
fn a_wrong_fragment_says_why() {
    for (fragment, why) in [
        ("rows=5&cols=5", "odd number"),
        ("seed=-1", "seed cannot be \"-1\""),
        ("vs=genius", "a bot is"),
        ("%zz<b>", "no setting"),
        ("swaps=10000001", "up to 10000000"),
        ("delay=soon", "0 to 3600"),
        ("delay=-1", "0 to 3600"),
        ("stall-limit=1", "at least 2"),
        ("players=8&vs=easy", "1 to 8"),
        ("help=0", "a player's number"),
        ("help=2&help=Ann", "help cannot be \"Ann\""),
        ("challenge=Ella.8.14.3.", "cut short"),
        ("challenge=Ella.8.14.4.0", "damaged"),
    ] {
        let refusal = fragment.parse::<Settings>().unwrap_err().to_string();
        assert!(refusal.contains(why), "{fragment}: {refusal}");
    }
}

/// Every later release must pass this as it stands.
#[test]
fn a_released_link_means_what_it_meant() {
    for (released, same) in [
        ("players=Ann%2C%2Cbot%3A60", "person=Ann&person=&bot=60"),
        ("players=2&vs=even", "person=&person=&bot=even"),
        ("players=bot:hard,Ann,Bo&study=1", "person=Ann&study"),
        ("preview&open", "open"),
        ("seed=7&daily", "seed=7"),
        ("open=0&daily=no&rounds=3", ""),
        ("deck=AAAA", "faces=own"),
        ("deck=AAAA&faces=letters", "faces=letters"),
        ("rows=2", "rows=2&cols=4"),
        ("delay=99999", "delay=3600"),
    ] {
        assert_eq!(settings(released), settings(same), "{released}");
    }
    assert_eq!(settings("delay=3600").delay(), Some(Delay::UNTIL_ASKED));
}

#[test]
fn a_saved_series_goes_on_as_it_would_have_and_follows_a_new_name() {
    let people = [Some(PersonId::new(1)), None, Some(PersonId::new(3))];
    let history = History::default();
    let list = list(20);
    let asked = settings("faces=own&players=Ann,bot:easy,Cy&rows=2&preview&delay=4");
    let mut series = asked.series(&list, u64::MAX, at(1, 0)).unwrap().with_people(&people);
    let won_by_the_last_seat = |series: &mut memory_core::progress::Series| {
        let (mut round, _) = series.deal(&history, at(1, 0)).unwrap();
        round.resign(0).unwrap();
        round.resign(1).unwrap();
        series.finish(&round, &history)
    };
    won_by_the_last_seat(&mut series);

    let json = serde_json::to_string(series.saved()).unwrap();
    let saved: SavedSeries = serde_json::from_str(&json).unwrap();
    let loaded = saved.load(&list).unwrap();
    assert_eq!(loaded.deal(&history, at(1, 0)), series.deal(&history, at(1, 0)));
    assert_eq!(loaded.next_seats(), [people[1], people[2], people[0]]);

    let renamed = asked.with_players("Ann,bot:easy,Cyrus".parse().unwrap());
    let mut loaded = saved.with_settings(renamed).load(&list).unwrap();
    let told = won_by_the_last_seat(&mut loaded);
    assert_eq!(told, ["After 2 rounds: Ann 1 win, Bot (easy) 0 wins, Cyrus 1 win."]);
}

fn any_player() -> impl Strategy<Value = Player> {
    prop_oneof![
        Just(Player::Bot(Opponent::Even)),
        "4|bot:easy|Müller, Anna|a&b=c%20+#|\\PC{0,6}".prop_map(Player::Named),
    ]
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn what_prints_parses_whatever_the_names(
        players in prop::collection::vec(any_player(), 1..=8),
        deal in prop_oneof![Just(Deal::Fresh), Just(Deal::Daily), any::<u64>().prop_map(Deal::Seed)],
        cards in prop_oneof![Just(Cards::List), Just(Cards::Set(FaceSet::Animals))],
        sight in prop_oneof![Just(Sight::Hidden), Just(Sight::Preview), Just(Sight::Open)],
        pairs in prop::option::of(1..=128_usize),
        helped in prop::collection::vec(0..10_usize, 0..3),
        rival in prop::option::of(".{0,50}"),
        numbers in prop::option::of((2..1000_u32, 0.0..=3600.0_f64)),
    ) {
        let asked = Settings::default()
            .with_players(Players::new(players)?)
            .with_deal(deal)
            .with_cards(cards)
            .with_sight(sight)
            .with_size(pairs.map(Size::squarest).transpose()?)
            .with_layout(pairs.map(|_| "1 2 / 2 1".parse()).transpose()?)
            .with_extra_turn(pairs.is_some())
            .with_numbered(numbers.is_some())
            .with_helped(helped)
            .with_challenge(rival.map(|name| format!("{name}.8..2.1").parse()).transpose()?)
            .with_swaps(numbers.map(|(swaps, _)| swaps))?
            .with_stall_limit(numbers.map(|(limit, _)| limit))?
            .with_delay(numbers.map(|(_, seconds)| seconds.to_string().parse()).transpose()?);
        prop_assert_eq!(asked.to_string().parse::<Settings>()?, asked);
    }

    #[test]
    fn any_fragment_is_refused_or_prints_as_what_it_means(fragment in "((rows|seed|players|person|bot|delay|layout|study|faces)(=[-0-9,a-z:%/ .]{0,6})?&){0,4}") {
        if let Ok(asked) = fragment.parse::<Settings>() {
            prop_assert_eq!(asked.to_string().parse::<Settings>()?, asked);
        }
    }
}

#[test]
fn a_bot_keeps_its_name_through_a_link_and_is_still_fitted() {
    let robo = Player::NamedBot(Opponent::Even, "R2: the, bot".into());
    let asked = Settings::default().with_players(Players::new([Player::Unnamed, robo]).unwrap());
    assert_eq!(settings(&asked.to_string()), asked);

    let series = asked.series(&[], 7, at(1, 0)).unwrap();
    let (round, _) = series.deal(&History::default(), at(1, 0)).unwrap();
    assert_eq!(round.names(), ["Player", "R2: the, bot"]);
    assert!(series.needs_history() && round.table().recall(1).is_some());
}

#[test]
fn a_helping_hand_goes_round_with_its_player_and_to_no_bot() {
    let history = History::default();
    let asked = settings("players=Ann,Bo,bot:easy&help=2&help=3&help=8");
    let mut series = asked.series(&[], 7, at(1, 0)).unwrap();
    for _ in 0..4 {
        let (mut round, _) = series.deal(&history, at(1, 0)).unwrap();
        let [helped] = series.next_helped()[..] else { panic!("{:?}", series.next_helped()) };
        assert_eq!(round.names()[helped], "Bo");
        round.resign(0).unwrap();
        round.resign(1).unwrap();
        series.finish(&round, &history);
    }
    assert_eq!(settings("study&help").series(&list(4), 7, at(1, 0)).unwrap().next_helped(), [0; 0]);
}
