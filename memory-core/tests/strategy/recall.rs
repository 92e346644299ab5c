use memory_core::*;

use crate::{after, play, rules};

fn recall(percent: u8) -> Recall {
    Recall::new(percent).unwrap()
}

/// A finished game in which one player may have a recall.
fn finished(seats: &[Seat], recall: Option<(usize, Recall)>, seed: u64) -> Table {
    finished_on(Size::CLASSIC, seats, recall, seed)
}

fn finished_on(size: Size, seats: &[Seat], recall: Option<(usize, Recall)>, seed: u64) -> Table {
    let table = Table::new(DynBoard::from_seed(size, seed), seats, seed).unwrap();
    let mut table = recall
        .into_iter()
        .fold(table, |table, (player, recall)| table.with_recall(player, recall).unwrap());
    play(&mut table, usize::MAX, 0);
    table
}

#[test]
fn strength_rises_from_random_to_a_perfect_memory() {
    let turns = |level, percent: Option<u8>| {
        let games = (0..300).map(|seed| {
            finished(&[Seat::Bot(level)], percent.map(|percent| (0, recall(percent))), seed)
        });
        games.map(|table| table.view().turns()).sum::<u64>()
    };
    let ladder = [0, 20, 40, 60, 80, 100].map(|percent| turns(Level::Easy, Some(percent)));
    assert!(ladder.is_sorted_by(|weaker, stronger| weaker > stronger), "{ladder:?}");
    assert!(ladder[0].abs_diff(turns(Level::Random, None)) < ladder[0] / 15);
    assert_eq!(ladder[5], turns(Level::Perfect, None));
    assert_eq!(
        ["100", "101", "-1"].map(str::parse::<Recall>).map(Result::ok),
        [Some(recall(100)), None, None]
    );
    assert_eq!(
        [19, 20, 54, 55, 79, 80].map(|percent| recall(percent).nearest_level() as u8),
        [0, 1, 1, 2, 2, 3]
    );
}

#[test]
fn a_bot_of_its_own_plays_as_the_one_at_a_table_through_skips_and_a_preview() {
    let rules = Rules::default().with_sight(Sight::Preview);
    let table = Table::with_rules(Board::<4, 4>::from_seed(3), rules, &[Seat::Person], 3).unwrap();
    let mut table = table.with_recall(0, recall(70)).unwrap();
    let mut bot = RecallBot::new(recall(70), Size::CLASSIC, 0, 3);
    while let Some(pos) = bot.choose(table.view()) {
        let (flip, _) = table.play_bot().unwrap();
        assert_eq!(flip.pos(), pos);
        bot.observe(flip);
        table.conceal();
        if table.view().flips() % 7 == 0 {
            let _ = table.skip();
        }
    }
    assert_eq!(table.view().pairs_left(), 0);
}

#[test]
fn the_fit_finds_the_recall_that_played() {
    for percent in [0, 30, 60, 90] {
        let games: Vec<Table> = (0..300)
            .map(|seed| finished(&[Seat::Bot(Level::Easy); 2], Some((1, recall(percent))), seed))
            .collect();
        let fitted = Recall::fit(games.iter().map(|table| (table.record(), 1))).unwrap();
        assert!(fitted.percent().abs_diff(percent) <= 5, "{percent}: {fitted}");
    }
}

#[test]
fn only_an_unhinted_turn_that_starts_with_a_new_card_is_evidence() {
    let fit = |table: &Table| Recall::fit([(table.record(), 0)]).map(Recall::percent);
    let game = |columns: &[usize]| after(&[1, 2, 3, 1, 2, 3], rules(1, 9), columns);
    assert_eq!(
        [&[1, 2, 4, 1][..], &[1, 2, 4, 2], &[1, 2, 3, 2]].map(|columns| fit(&game(columns))),
        [Some(100), Some(0), None]
    );
    let mut hinted = game(&[1, 2, 4]);
    let pos = hinted.take_hint().unwrap().pos;
    hinted.flip(pos).unwrap();
    assert_eq!(fit(&hinted), None);
}

#[test]
fn after_four_games_each_level_is_about_even_with_its_fitted_bot() {
    let on_4_x_4 = Level::ALL[..4].iter().map(|&level| (level, Size::CLASSIC));
    let on_6_x_6 = [Level::Random, Level::Easy].map(|level| (level, Size::new(6, 6).unwrap()));
    for (level, size) in on_4_x_4.chain(on_6_x_6) {
        let points = |seed: u64| {
            let seats = [Seat::Bot(level); 2];
            let earlier: Vec<Table> = (0..4)
                .map(|game| finished_on(size, &seats, Some((1, recall(50))), 5 * seed + game))
                .collect();
            let fitted =
                Recall::fit(earlier.iter().map(|table| (table.record(), 0))).unwrap_or(recall(50));
            let bot = seed as usize % 2;
            let table = finished_on(size, &seats, Some((bot, fitted)), 5 * seed + 4);
            table.view().winners().filter(|&player| player != bot).count() as f64
                / table.view().winners().count() as f64
        };
        let share = (0..600).map(points).sum::<f64>() / 600.0;
        assert!((0.4..=0.6).contains(&share), "{level} on {size}: {share}");
    }
}
