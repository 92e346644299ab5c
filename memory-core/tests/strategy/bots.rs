use std::collections::HashSet;

use memory_core::{
    AnyBoard, Board, Bot, Card, DynBoard, Ending, Flip, Game, Knowledge, Level, LevelBot, Next,
    Pos, Record, Seat, Size, Solver, Table, Twin,
};
use proptest::prelude::*;

use crate::support::{at, boards, redealt, seeded};
use crate::{play, rules, tables};

fn finished(levels: &[Level], seed: u64, solver: &Solver) -> Table {
    let seats: Vec<Seat> = levels.iter().copied().map(Seat::Bot).collect();
    let mut table =
        Table::new(Board::<4, 4>::from_seed(seed), &seats, seed).unwrap().with_solver(solver);
    play(&mut table, usize::MAX, 0);
    table
}

#[test]
fn perfect_averages_par_and_never_needs_more_than_15_turns() {
    let solver = Solver::solo(8).unwrap();
    let turns: Vec<f64> = (0..10_000)
        .map(|seed| finished(&[Level::Perfect], seed, &solver).view().turns() as f64)
        .collect();
    let mean = turns.iter().sum::<f64>() / 10_000.0;
    let error = turns.iter().map(|turns| (turns - mean).powi(2)).sum::<f64>().sqrt() / 10_000.0;
    assert!((mean - 12.393).abs() < 3.5 * error, "{mean} +- {error}");
    assert!(turns.iter().all(|&turns| turns <= 15.0));
}

#[test]
fn each_level_beats_the_one_below() {
    let solver = Solver::new(8).unwrap();
    for step in Level::ALL.windows(2) {
        let points = |seed: u64| {
            let stronger = seed as usize % 2;
            let table = finished(&[step[1 - stronger], step[stronger]], seed, &solver);
            let winners: Vec<usize> = table.view().winners().collect();
            f64::from(u8::from(winners.contains(&stronger))) / winners.len() as f64
        };
        let share = (0..1_000).map(points).sum::<f64>() / 1_000.0;
        assert!(share >= 0.62, "{step:?}: {share}");
    }
}

#[test]
fn two_perfect_bots_win_as_often_as_the_solver_says_and_stall_54_games_in_100() {
    let solver = Solver::new(8).unwrap();
    let (mut points, mut stalled) = (0.0, 0.0);
    for seed in 0..4_000 {
        let table = finished(&[Level::Perfect; 2], seed, &solver);
        let winners: Vec<usize> = table.view().winners().collect();
        points += f64::from(u8::from(winners.contains(&0))) / winners.len() as f64;
        stalled += f64::from(u8::from(table.view().ending() == Some(Ending::Stalled)));
    }
    assert!((points / 4_000.0 - solver.win_chance(8, 0, 0).unwrap()).abs() < 0.025, "{points}");
    assert!((stalled / 4_000.0 - 0.54_f64).abs() < 0.03, "{stalled}");
}

#[test]
fn the_seed_and_the_seat_change_a_bots_choice_and_asking_does_not() {
    let game = Game::new(Board::<4, 4>::from_seed(0));
    let first = |seat, seed| {
        let mut bot = LevelBot::new(Level::Random, Size::CLASSIC, seat, seed);
        let choice = bot.choose(game.view());
        assert_eq!(choice, bot.choose(game.view()));
        choice
    };
    assert_eq!((0..200).map(|seed| first(0, seed)).collect::<HashSet<_>>().len(), 16);
    assert_eq!((0..200).map(|seat| first(seat, 0)).collect::<HashSet<_>>().len(), 16);
}

#[test]
fn perfect_makes_no_mistake_on_the_largest_board() {
    for players in 1..=2 {
        let mut table = Table::new(
            Board::<16, 16>::from_seed(7),
            &[Seat::Bot(Level::Perfect), Seat::Bot(Level::Hard)][..players],
            7,
        )
        .unwrap();
        play(&mut table, usize::MAX, 0);
        assert_eq!(table.review().lost(0), Some(0.0));
        assert_eq!(table.view().pairs_left(), 0);
    }
}

#[test]
fn levels_read_back_from_their_names() {
    let names: Vec<String> = Level::ALL.iter().map(Level::to_string).collect();
    assert_eq!(names, ["random", "easy", "medium", "hard", "perfect"]);
    for (name, &level) in names.iter().zip(Level::ALL) {
        assert_eq!(name.to_uppercase().parse(), Ok(level));
    }
    assert!("expert".parse::<Level>().unwrap_err().to_string().contains("medium"));
}

fn any_flip() -> impl Strategy<Value = Flip> {
    let pos = || (0..5_usize, 0..5_usize).prop_map(|(col, row)| Pos { col, row });
    let card =
        || prop_oneof![1..5_u8, Just(128)].prop_map(|label| Card::new(label, Twin::A).unwrap());
    (0..3, [pos(), pos()], [card(), card()]).prop_map(|(kind, positions, cards)| match kind {
        0 => Flip::First { pos: positions[0], card: cards[0] },
        1 => Flip::Match { positions, cards },
        _ => Flip::Miss { positions, cards },
    })
}

proptest! {
    #![proptest_config(seeded(64))]

    #[test]
    fn every_mix_of_bots_flips_legally_and_ends_the_game(
        board in prop_oneof![9 => boards(16), 1 => boards(128)],
        levels in prop::collection::vec(prop::sample::select(Level::ALL), 1..=8),
        seed: u64,
    ) {
        let size = board.size();
        let seats: Vec<Seat> = levels.iter().copied().map(Seat::Bot).collect();
        let mut table = Table::new(board.clone(), &seats, seed)?;
        let mut game = Game::with_rules(board, table.record().rules());
        let bot = |(seat, &level)| Box::new(LevelBot::new(level, size, seat, seed)) as Box<dyn Bot>;
        let mut bots: Vec<_> = levels.iter().enumerate().map(bot).collect();
        while let Some(pos) = bots[game.view().player()].choose(game.view()) {
            let flip = game.flip(pos)?;
            prop_assert_eq!(table.play_bot().map(|played| played.0), Some(flip));
            bots.iter_mut().for_each(|bot| bot.observe(flip));
            game.conceal();
            table.conceal();
        }
        prop_assert!(game.is_over());
    }

    #[test]
    fn every_flip_of_perfect_costs_nothing(
        board in boards(20), other in prop::option::of(crate::any_seat()), limit in 2..6_u32, seed: u64,
    ) {
        let pairs = board.size().pairs() as u64;
        let seats: Vec<Seat> = other.into_iter().chain([Seat::Bot(Level::Perfect)]).collect();
        let mut table = Table::with_rules(board, rules(seats.len(), limit), &seats, seed)?;
        play(&mut table, usize::MAX, seed);
        prop_assert_eq!(table.review().lost(seats.len() - 1), Some(0.0));
        prop_assert!(other.is_some() || table.view().turns() < 2 * pairs);
    }

    /// Against a plain list of the latest cards.
    #[test]
    fn forgetful_bots_remember_exactly_their_share(board in boards(24), level in 0..4_usize, seed: u64) {
        let size = board.size();
        let (above, below) = [(0, 1), (1, 8), (1, 3), (5, 8)][level];
        let capacity = (size.pairs() * above).div_ceil(below);
        let label = |pos| board.card(pos).unwrap().label();
        // The other player turns remembered cards too, which makes them the latest again.
        let mut table = Table::new(board.clone(), &[Seat::Bot(Level::ALL[level]), Seat::Person], seed)?;
        let mut latest: Vec<Pos> = Vec::new();
        while !table.game().is_over() {
            let (hand, is_bot) = (table.view().turned().next(), table.next() == Next::Bot);
            let has_mate = |pos: Pos| latest.iter().any(|&other| other != pos && label(other) == label(pos));
            let flips = table.record().flips().len();
            play(&mut table, 1, seed ^ flips as u64);
            let flip = table.last_flip().unwrap();
            match hand {
                _ if !is_bot => {}
                None if latest.iter().any(|&pos| has_mate(pos)) => {
                    prop_assert!(latest.contains(&flip.pos()) && has_mate(flip.pos()));
                }
                Some(hand) if has_mate(hand) => prop_assert_eq!(label(flip.pos()), label(hand)),
                _ => prop_assert!(!latest.contains(&flip.pos())),
            }
            if let Flip::Match { positions, .. } | Flip::Miss { positions, .. } = flip {
                latest.retain(|pos| !positions.contains(pos));
                latest.extend(table.view().turned());
                latest.drain(..latest.len().saturating_sub(capacity));
            }
            table.conceal();
        }
        prop_assert_eq!(table.view().ending(), Some(Ending::Cleared));
    }

    #[test]
    fn deals_that_agree_on_the_cards_shown_get_the_same_flip_and_hint(mut table in tables(1..=3)) {
        let record = table.record();
        let moved = redealt(record.board(), |pos| !record.flips().any(|flipped| flipped == pos));
        // Twins are dealt anew too, as a typed layout would have them.
        let labels: Vec<u8> = moved.cards().iter().map(|card| card.label()).collect();
        let other = Record::new(DynBoard::from_labels(moved.size(), &labels)?, record.rules(), record.flips())?;
        let mut other = Table::resume(other, table.seats(), table.seed())?;
        prop_assert_eq!(table.hint(), other.hint());
        let next = |table: &mut Table| {
            table.conceal();
            table.play_bot().map(|(flip, reason)| (flip.pos(), reason))
        };
        prop_assert_eq!(next(&mut table), next(&mut other));
    }

    #[test]
    fn made_up_flips_never_lead_to_a_panic_or_an_illegal_choice(
        table in tables(1..=2), told in boards(10), flips in prop::collection::vec(any_flip(), 0..12),
    ) {
        let (view, solver) = (table.view(), Solver::new(6)?);
        for size in [view.size(), told.size()] {
            let mut knowledge = Knowledge::new(size);
            flips.iter().for_each(|&flip| knowledge.observe(flip));
            prop_assert!(solver.hint(&knowledge, view).is_none_or(|hint| view.is_legal(hint.pos)));
            prop_assert!(solver.cost(&knowledge, view, at(1, 1)).is_none_or(|cost| cost >= 0.0));
            for &level in Level::ALL {
                let mut bot = LevelBot::new(level, size, 0, 0).with_solver(&solver);
                flips.iter().for_each(|&flip| bot.observe(flip));
                let choice = bot.choose(view);
                prop_assert!(choice.map_or(view.legal_flips().count() == 0, |pos| view.is_legal(pos)));
            }
        }
    }
}
