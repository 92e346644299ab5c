use memory_core::*;
use proptest::prelude::*;

use crate::support::{at, seeded};
use crate::{after, play, rules, tables};

#[test]
fn the_stall_limit_is_10_where_perfect_sits_in_a_duel() {
    let limit = |seats: &[Seat]| {
        Table::new(Board::<4, 4>::from_seed(0), seats, 0).unwrap().view().stall_limit()
    };
    let (perfect, hard) = (Seat::Bot(Level::Perfect), Seat::Bot(Level::Hard));
    assert_eq!([limit(&[Seat::Person, perfect]), limit(&[perfect, hard])], [10, 10]);
    assert_eq!([limit(&[perfect]), limit(&[Seat::Person, hard]), limit(&[perfect; 3])], [800; 3]);
}

#[test]
fn a_pass_shows_nothing_new() {
    let pass = |columns: &[usize]| after(&[1, 2, 3, 1, 2, 3], rules(2, 9), columns).pass();
    assert_eq!([pass(&[]), pass(&[1])], [[], []]);
    assert_eq!(pass(&[1, 2]), [at(1, 1), at(2, 1)]);
    assert_eq!(pass(&[1, 2, 4]), [at(2, 1)]);
    assert_eq!(pass(&[1, 2, 4, 2]), [at(2, 1), at(1, 1)]);
}

#[test]
fn seats_must_fit_the_rules() {
    let board = Board::<4, 4>::from_seed(0);
    assert_eq!(Table::new(board.clone(), &[], 0), Err(RulesError::Players { players: 0 }.into()));
    assert_eq!(
        Table::with_rules(board, rules(2, 5), &[Seat::Person], 0),
        Err(TableError::SeatCount { players: 2, seats: 1 })
    );
}

#[test]
fn nobody_flips_out_of_turn() {
    let seats = [Seat::Person, Seat::Bot(Level::Easy)];
    let mut table = Table::new(Board::from_labels([[1, 2, 2, 1]]).unwrap(), &seats, 0).unwrap();
    assert_eq!((table.next(), table.play_bot(), table.last_flip()), (Next::Person, None, None));
    table.flip(at(1, 1)).unwrap();
    let miss = table.flip(at(2, 1)).unwrap();
    assert_eq!(
        (table.next(), table.play_bot(), table.last_flip()),
        (Next::Conceal, None, Some(miss))
    );
    assert_eq!(table.flip(at(3, 1)), Err(FlipError::MissShowing.into()));
    let showing = table.clone();
    table.conceal();
    assert_ne!(table, showing);
    assert_eq!((table.next(), table.flip(at(3, 1))), (Next::Bot, Err(TableError::BotsTurn)));
    assert_eq!(table.record().flips().len(), 2);
}

#[test]
fn a_record_names_its_first_impossible_flip() {
    let endless = std::iter::repeat(at(1, 1));
    let error = Record::new(Board::<4, 4>::from_seed(0), Rules::default(), endless).unwrap_err();
    assert!(error.to_string().starts_with("flip 2 is impossible: (1, 1) is the first card"));
}

#[test]
fn hints_give_their_reasons() {
    let hint = |rules, columns: &[usize]| {
        let hint = after(&[1, 2, 3, 4, 5, 1, 2, 3, 4, 5], rules, columns).hint()?;
        Some((hint.pos.col + 1, hint.reason))
    };
    let (solo, duel) = (rules(1, 9), rules(2, 9));
    assert_eq!(hint(solo, &[1, 2]), Some((3, Reason::Unseen)));
    assert_eq!(hint(solo, &[1, 2, 7]), Some((2, Reason::KnownMate)));
    for rules in [solo, duel, rules(3, 9)] {
        assert_eq!(hint(rules, &[1, 2, 3, 7]), Some((2, Reason::KnownPair)));
    }
    assert_eq!(hint(duel, &[1, 2, 3, 1, 4]), Some((1, Reason::ShowNoMore)));
    assert_eq!(hint(duel, &[1, 2, 3, 4]), Some((1, Reason::Pass)));
    assert_eq!(hint(duel, &[1, 2, 3, 4, 1]), Some((2, Reason::Pass)));
    assert_eq!(hint(rules(2, 2), &[1, 2, 3, 4, 1, 2]), Some((1, Reason::PassToEnd)));
    assert_eq!(hint(rules(2, 2), &[1, 2, 3, 4, 1, 2, 1, 2]), None);
    // One pair ahead with one idle turn left, a pass wins. That beats taking the pair of 2s.
    assert_eq!(hint(rules(2, 2), &[1, 6, 2, 3, 4, 2, 3, 7, 3, 4]), Some((2, Reason::PassToEnd)));
}

#[test]
fn the_solver_answers_only_for_a_game_that_it_covers_and_was_told_of() {
    let mut game = Game::with_rules(Board::<4, 4>::from_seed(0), rules(2, 9));
    let mut knowledge = Knowledge::new(Size::CLASSIC);
    let answers = |solver: &Solver, knowledge: &Knowledge, game: &Game<_>| {
        (
            solver.hint(knowledge, game.view()).is_some(),
            solver.cost(knowledge, game.view(), at(4, 4)).is_some(),
        )
    };
    let solver = Solver::new(8).unwrap();
    assert_eq!(answers(&solver, &knowledge, &game), (true, true));
    assert_eq!(answers(&Solver::new(7).unwrap(), &knowledge, &game), (false, false));
    assert_eq!(answers(&Solver::solo(8).unwrap(), &knowledge, &game), (false, false));
    assert_eq!(answers(&solver, &Knowledge::new(Size::new(6, 6).unwrap()), &game), (false, false));
    let mut missed = game.clone();
    assert!(matches!([at(1, 1), at(2, 1)].map(|pos| missed.flip(pos))[1], Ok(Flip::Miss { .. })));
    missed.conceal();
    assert_eq!(answers(&solver, &knowledge, &missed), (false, false));
    let house = |rules: Rules| Game::with_rules(Board::<4, 4>::from_seed(0), rules);
    assert_eq!(
        answers(&solver, &knowledge, &house(rules(2, 9).with_extra_turn(false))),
        (false, false)
    );
    assert_eq!(
        answers(&solver, &knowledge, &house(rules(2, 9).with_sight(Sight::Preview))),
        (false, false)
    );
    let flip = game.flip(at(4, 4)).unwrap();
    assert_eq!(answers(&solver, &knowledge, &game), (false, false));
    knowledge.observe(flip);
    assert_eq!(answers(&solver, &knowledge, &game), (true, false));
    assert_eq!(
        [at(4, 4), at(1, 1), at(5, 5)].map(|pos| knowledge.is_seen(pos)),
        [true, false, false]
    );
    assert_eq!([at(4, 4), at(1, 1)].map(|pos| knowledge.card(pos)), [Some(flip.card()), None]);
}

#[test]
fn every_type_crosses_threads() {
    fn shared<T: Send + Sync>() -> usize {
        size_of::<T>()
    }
    let sizes = [
        shared::<(Game<Board<4, 4>>, Game<DynBoard>, View<'_>, Grid<'_, fn(Card) -> (Card, usize)>)>(
        ),
        shared::<(Solver, Knowledge, LevelBot, Hint, Table, Record, Review)>(),
        shared::<(BoardError, RulesError, FlipError, SolverError, RecordError, TableError)>(),
    ];
    assert!(sizes.iter().all(|&bytes| bytes < 8 << 10), "they also fit a small stack: {sizes:?}");
}

proptest! {
    #![proptest_config(seeded(100))]

    #[test]
    fn a_resumed_table_goes_on_as_the_uninterrupted_one(mut table in tables(1..=4)) {
        prop_assert_eq!(&table.record().replay(), table.game());
        let mut resumed = Table::resume(table.record().clone(), table.seats(), table.seed())?;
        prop_assert_eq!((resumed.last_flip(), resumed.hint()), (table.last_flip(), table.hint()));
        play(&mut table, usize::MAX, 1);
        play(&mut resumed, usize::MAX, 1);
        prop_assert_eq!(resumed, table);
    }
}

#[test]
fn a_flip_off_the_board_shows_no_card() {
    let mut larger = Game::new(Board::<6, 6>::from_seed(7));
    let mut knowledge = Knowledge::new(Size::CLASSIC);
    knowledge.observe(larger.flip(Pos { col: 5, row: 0 }).unwrap());
    assert!(Size::CLASSIC.positions().all(|pos| !knowledge.is_seen(pos)));
}
