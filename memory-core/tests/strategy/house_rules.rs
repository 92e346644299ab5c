//! Tables under house rules, with skips, resignations, hints and bots of a recall.

use std::collections::HashMap;

use memory_core::*;
use proptest::prelude::*;

use crate::support::{at, boards, house_rules, seeded};
use crate::{after, any_seat, assert_close, play, rules};

/// Plays anything that a host can do, and returns the events that it saw.
fn meddle(table: &mut Table, calls: &[usize]) -> Vec<Event> {
    let mut events = Vec::new();
    for &call in calls {
        let (player, flips) = (table.view().next_player(), table.view().flips());
        let event = match call % 40 {
            0 => table.resign(call / 40 % 4).ok().map(|()| Event::Resign { player: call / 40 % 4 }),
            1..4 => table.skip().ok().map(|()| Event::Skip { player }),
            4..7 => table.take_hint().map(|_| Event::Hint { player }),
            7..12 => {
                table.conceal();
                None
            }
            _ => {
                play(table, 1, call as u64);
                table
                    .last_flip()
                    .filter(|_| table.view().flips() > flips)
                    .map(|flip| Event::Flip { player, flip })
            }
        };
        let is_repeat =
            |event: &Event| matches!(event, Event::Hint { .. }) && events.last() == Some(event);
        let event = event.filter(|event| !is_repeat(event));
        events.extend(event);
    }
    events
}

fn calls() -> impl Strategy<Value = Vec<usize>> {
    prop::collection::vec(0..4000_usize, 0..60)
}

fn fresh(players: std::ops::RangeInclusive<usize>) -> impl Strategy<Value = Table> {
    let seats = prop::collection::vec(any_seat(), players);
    (boards(8), seats, house_rules(), 2..12_u32, 0..200_u8, any::<u64>()).prop_map(
        |(board, seats, house, limit, recall, seed)| {
            let rules = house.with_players(seats.len()).unwrap().with_stall_limit(limit).unwrap();
            let table = Table::with_rules(board, rules, &seats, seed).unwrap();
            Recall::new(recall)
                .into_iter()
                .fold(table, |table, recall| table.with_recall(0, recall).unwrap())
        },
    )
}

#[test]
fn a_bot_that_starts_waits_for_the_end_of_the_preview() {
    let previewing = |first: Seat| {
        let rules = rules(2, 9).with_sight(Sight::Preview);
        Table::with_rules(Board::<4, 4>::from_seed(0), rules, &[first, Seat::Person], 0).unwrap()
    };
    let mut table = previewing(Seat::Bot(Level::Easy));
    assert_eq!(table.next(), Next::Conceal);
    assert_eq!(table.flip(at(1, 1)), Err(TableError::BotsTurn));
    assert!(table.clone().play_bot().is_some(), "a host may still cut it short");
    table.conceal();
    assert_eq!(table.next(), Next::Bot);

    assert_eq!(previewing(Seat::Person).next(), Next::Person);
}

#[test]
fn a_server_refuses_a_flip_out_of_turn() {
    let mut table = after(&[1, 2, 2, 1], rules(2, 9), &[1]);
    assert_eq!(
        [1, 9].map(|player| table.flip_as(player, at(2, 1))),
        [Err(TableError::OutOfTurn); 2]
    );
    assert!(table.flip_as(0, at(2, 1)).is_ok());
    assert_eq!(table.flip_as(1, at(3, 1)), Err(FlipError::MissShowing.into()));
    assert_eq!(table.record().replay_to(1).view().phase(), Phase::SecondFlip);
    table.resign(1).unwrap();
    assert_eq!(table.flip_as(1, at(3, 1)), Err(FlipError::GameOver.into()));
    assert_eq!(table.with_recall(2, Recall::new(0).unwrap()), Err(TableError::NoSuchPlayer));
}

#[cfg(feature = "serde")]
#[test]
fn a_game_given_up_after_its_preview_loads_as_it_was() {
    let rules = Rules::default().with_sight(Sight::Preview);
    let mut table =
        Table::with_rules(Board::<2, 2>::from_seed(0), rules, &[Seat::Person], 0).unwrap();
    table.conceal();
    table.resign(0).unwrap();
    assert_eq!(
        serde_json::from_value::<Table>(serde_json::to_value(&table).unwrap()).unwrap(),
        table
    );
}

#[test]
fn with_two_pairs_lying_and_no_extra_turn_a_pass_can_be_best() {
    let rules = rules(2, 9).with_extra_turn(false);
    let passes = |seed| {
        let mut table =
            Table::with_rules(Board::<2, 5>::from_seed(seed), rules, &[Seat::Person; 2], 0)
                .unwrap();
        (0..30).any(|step| {
            play(&mut table, 2, seed + step);
            let mut knowledge = Knowledge::new(table.view().size());
            for event in table.record().events() {
                if let Event::Flip { flip, .. } = event {
                    knowledge.observe(flip);
                }
            }
            let is_pass = table.hint().is_some_and(|hint| hint.reason == Reason::Pass);
            is_pass && knowledge.known_pair().is_some() && table.view().idle_turns_left() > 2
        })
    };
    assert!((0..400).any(passes));
}

#[test]
fn forgetful_bots_keep_only_a_part_of_a_preview() {
    for sight in [Sight::Preview, Sight::Open] {
        let turns = |level| {
            let game = |seed| {
                let rules = Rules::default().with_sight(sight);
                let mut table = Table::with_rules(
                    Board::<4, 4>::from_seed(seed),
                    rules,
                    &[Seat::Bot(level)],
                    seed,
                )
                .unwrap();
                play(&mut table, usize::MAX, 0);
                assert_eq!(table.par(), 8.0);
                table.view().turns()
            };
            (0..50).map(game).sum::<u64>()
        };
        assert_eq!(turns(Level::Perfect), 50 * 8);
        assert!((50 * 10..50 * 14).contains(&turns(Level::Hard)), "{}", turns(Level::Hard));
    }
}

/// A client that has nothing but the events.
struct Follower {
    face_up: HashMap<Pos, Card>,
    is_previewing: bool,
}

impl Follower {
    fn follow(&mut self, event: Event) {
        match event {
            Event::Flip { flip, .. } => {
                assert!(!self.is_previewing);
                assert_eq!(self.face_up.insert(flip.pos(), flip.card()), None);
            }
            Event::Conceal { positions, .. } => {
                assert!(positions.iter().all(|pos| self.face_up.remove(pos).is_some()));
            }
            Event::PutBack { pos, .. } => assert!(self.face_up.remove(&pos).is_some()),
            Event::EndPreview { .. } => assert!(std::mem::take(&mut self.is_previewing)),
            _ => {}
        }
    }
}

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn a_client_can_keep_its_board_from_the_events_alone(mut table in fresh(1..=4), calls in calls(), at_once in 1..6_usize) {
        let mut client = Follower { face_up: HashMap::new(), is_previewing: table.view().is_previewing() };
        let mut told = Bookmark::default();
        for calls in calls.chunks(at_once) {
            meddle(&mut table, calls);
            table.record().events_since(told).into_iter().for_each(|event| client.follow(event));
            told = table.record().bookmark();

            let view = table.view();
            prop_assert!(view.size().positions().all(|pos| client.face_up.get(&pos).copied() == view.card(pos)));
            prop_assert_eq!(client.is_previewing, view.is_previewing());
            prop_assert_eq!(table.record().events_since(told), []);
        }
    }

    #[test]
    fn the_record_holds_all_that_happened(mut table in fresh(1..=4), calls in calls()) {
        let events = meddle(&mut table, &calls);
        prop_assert_eq!(table.record().has_hints(), events.iter().any(|event| matches!(event, Event::Hint { .. })));
        prop_assert_eq!(table.record().events().collect::<Vec<_>>(), events);
        prop_assert_eq!(&table.record().replay(), table.game());
        prop_assert_eq!(table.hint().is_none(), table.game().is_over());
    }

    #[test]
    fn a_review_still_adds_up_and_perfect_still_loses_nothing(mut table in fresh(1..=2), calls in calls()) {
        let opening = Solver::for_rules(8, table.record().rules())?;
        let mut knowledge = Knowledge::new(table.view().size());
        knowledge.preview(table.view());
        let opening = opening.outlook(&knowledge, table.view()).unwrap();
        let events = meddle(&mut table, &calls);
        play(&mut table, usize::MAX, 0);
        let (review, view) = (table.review(), table.view());
        let gain = |player| review.luck(player).unwrap() - review.lost(player).unwrap();
        if view.players() == 1 {
            assert_close(view.turns() as f64 + review.remaining().unwrap(), table.par() - gain(0));
        } else {
            let share = view.winners().filter(|&player| player == 0).count() as f64 / view.winners().count() as f64;
            assert_close(share, opening + gain(0) - gain(1));
        }
        for flip in review.flips() {
            prop_assert!(flip.cost == Some(0.0) || table.seats()[flip.player] != Seat::Bot(Level::Perfect));
        }
        let hints = events.iter().filter(|event| **event == Event::Hint { player: 0 }).count();
        prop_assert_eq!(review.hints(0), hints);
        prop_assert!(review.flips().iter().filter(|flip| flip.hinted && flip.player == 0).count() <= hints);
    }

    #[cfg(feature = "serde")]
    #[test]
    fn a_server_may_save_and_load_at_every_request(mut table in fresh(1..=4), calls in calls()) {
        let mut loaded = table.clone();
        for call in calls.into_iter().chain([20; 30]) {
            loaded = match call % 2 {
                0 => serde_json::from_str(&serde_json::to_string(&loaded)?)?,
                _ => {
                    let (loaded, after) = postcard::from_bytes::<(Table, u8)>(&postcard::to_allocvec(&(loaded, 7_u8))?)?;
                    prop_assert_eq!(after, 7);
                    loaded
                }
            };
            meddle(&mut loaded, &[call]);
            meddle(&mut table, &[call]);
            prop_assert_eq!(&loaded, &table);
        }
        let told = (table.next(), table.hint(), table.review(), table.flip(at(9, 99)), table.resign(9));
        prop_assert_eq!(postcard::from_bytes(&postcard::to_allocvec(&told)?), Ok(told));
    }
}
