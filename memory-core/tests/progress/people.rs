//! Who a game is credited to.

use memory_core::progress::{Entry, History, ListId, NewBest, PersonId, Stats, Study};
use memory_core::sitting::Setup;
use proptest::prelude::*;

use crate::seeded::seeded;
use crate::{at, entry, history_of, list, solved};

const ONE: PersonId = PersonId::new(1);
const OTHER: PersonId = PersonId::new(2);

fn game(name: &str, minute: i64) -> Entry {
    entry(&Setup::new(1).with_players(name.parse().unwrap()), &[], at(1, minute), 9)
}

fn game_of(id: PersonId, name: &str, minute: i64) -> Entry {
    game("1", minute).with_person(0, id, name).unwrap()
}

fn report(mut history: History, files: &[(&str, &[Entry])]) -> Stats {
    for (owner, entries) in files {
        let lines: Vec<u8> = entries.iter().flat_map(Entry::line).copied().collect();
        assert_eq!(history.read(&lines[..], Some(owner)).unwrap(), []);
    }
    history.stats(at(1, 0))
}

fn rows(stats: &Stats) -> Vec<(&str, usize)> {
    stats.players.iter().map(|player| (player.name.as_str(), player.games)).collect()
}

#[test]
fn ids_decide_who_is_who_whatever_the_names_and_files() {
    let stats = report(
        History::default(),
        &[
            ("5a", &[game_of(ONE, "Sam", 2)]),
            ("5b", &[game_of(OTHER, "Sam", 3)]),
            ("late", &[game_of(ONE, "", 4), game_of(ONE, "Samuel", 1)]),
        ],
    );
    assert_eq!(rows(&stats), [("Sam (5a)", 3), ("Sam (5b)", 1)]);
    assert_eq!(stats.joined_by_name, []);
}

#[test]
fn a_name_alone_joins_files_and_says_so_unless_they_are_kept_apart() {
    let files: [(&str, &[Entry]); 2] = [("5a", &[game("Sam", 1)]), ("5b", &[game("sam", 2)])];
    let joined = report(History::default(), &files);
    assert_eq!(rows(&joined), [("Sam", 2)]);
    let told = "Sam is one person here by name alone, in the files 5a and 5b.";
    assert!(joined.lines(false).contains(&told.to_owned()));

    let apart = report(History::keeping_files_apart(), &files);
    assert_eq!(rows(&apart), [("Sam (5a)", 1), ("sam (5b)", 1)]);
    assert_eq!(apart.joined_by_name, []);
}

#[test]
fn whoever_handed_in_a_file_has_a_row() {
    let shared = [game("1", 1)];
    let stats = report(History::default(), &[("ann", &shared), ("bo", &shared), ("cy", &[])]);
    assert_eq!(rows(&stats), [("ann", 1), ("bo", 0), ("cy", 0)]);
}

#[test]
fn a_line_keeps_its_people_and_its_list_and_is_still_the_same_game() {
    let plain = game("Ann", 1);
    let credited = plain.clone().with_person(0, ONE, "Annie\x1b").unwrap();
    let credited = credited.with_list(ListId::new(255), "Week 3").unwrap();
    let keys = r#""people":[{"id":"0000000000000001","name":"Annie␛"}],"list":{"id":"00000000000000ff","title":"Week 3"}"#;
    assert!(String::from_utf8_lossy(credited.line()).contains(keys));

    let read = Entry::from_line(credited.line()).unwrap();
    let people: Vec<_> = read.participants().map(|person| (person.id, person.name)).collect();
    assert_eq!(people, [(Some(ONE), Some("Annie␛".into()))]);
    assert_eq!(read.list(), Some((ListId::new(255), "Week 3".into())));
    assert!(history_of(&[plain]).contains(&read));
    assert!(!history_of(&[game("Ann", 2)]).contains(&read));
}

#[test]
fn records_and_study_are_one_persons_alone() {
    let list = list(8);
    let mut history = History::default();
    let study = |id| Study::new(&list, Some("Sam")).with_person(id);
    let round = solved(study(ONE).round(&history, None, 1, at(1, 0)).unwrap(), &[]);
    let studied = Entry::new(&round, at(1, 0), None, 0).unwrap();
    history.add(&studied.with_person(0, ONE, "Sam").unwrap());
    history.add(&game_of(ONE, "Sam", 1));

    assert_eq!([ONE, OTHER].map(|id| study(id).standing(&history).known), [7, 0]);
    let best = |id| game_of(id, "Sam", 2).round_end(Some(&history)).best();
    assert_eq!([best(ONE), best(OTHER)], [None, Some(NewBest::First)]);
    assert_eq!([ONE, OTHER].map(|id| history.stats_of(id, at(1, 0)).games), [2, 0]);

    // A host without ids finds the one Sam, and neither of two.
    let by_name = Study::new(&list, Some("sam"));
    assert_eq!(by_name.standing(&history).known, 7);
    history.add(&game_of(OTHER, "Sam", 3));
    assert_eq!(by_name.standing(&history).known, 0);
}

proptest! {
    #![proptest_config(seeded(50))]

    /// The running figures are kept up in one way for games in order, and in another for the rest.
    #[test]
    fn the_order_of_the_lines_changes_nothing(
        misses in prop::collection::vec(1..=7_u8, 12),
        order in Just((0..24).collect::<Vec<usize>>()).prop_shuffle(),
    ) {
        let list = list(12);
        let study = Study::new(&list, None);
        let mut entries = Vec::new();
        for (day, miss) in (1..).zip(misses) {
            let round = study.round(&history_of(&entries), None, 1, at(day, 0))?;
            entries.push(Entry::new(&solved(round, &[[miss, 8]]), at(day, 0), None, 0)?);
            entries.push(entry(&Setup::new(1), &[[miss, 8], [8, 1]], at(day, 1), miss.into()));
        }
        let shuffled: Vec<Entry> = order.iter().map(|&place| entries[place].clone()).collect();
        let [in_order, mixed] = [&entries, &shuffled].map(|entries| history_of(entries));

        let now = at(14, 0);
        prop_assert_eq!(in_order.stats(now).players, mixed.stats(now).players);
        prop_assert_eq!(study.round(&in_order, None, 1, now)?, study.round(&mixed, None, 1, now)?);
        prop_assert_eq!(in_order.recall(&["Player".into()]), mixed.recall(&["Player".into()]));
    }
}

#[test]
fn two_at_one_table_are_two_people_however_alike_their_names() {
    let rows = |tables: &[&str]| {
        let game = |(players, minute): (&&str, i64)| {
            entry(&Setup::new(1).with_players(players.parse().unwrap()), &[], at(1, minute), 9)
        };
        let games: Vec<Entry> = tables.iter().zip(0..).map(game).collect();
        let players = history_of(&games).stats(at(2, 0)).players;
        players.into_iter().map(|player| (player.name, player.games)).collect::<Vec<_>>()
    };
    assert_eq!(rows(&["Ann,ann", "ann,Ann", "ANN"]), [("Ann".into(), 3), ("ann (2)".into(), 2)]);
    assert_eq!(rows(&["Player 1,Player"]), [("Player".into(), 1), ("Player 1".into(), 1)]);
    assert_eq!(
        rows(&["Player", "player,Player"]),
        [("Player".into(), 2), ("player (2)".into(), 1)]
    );
    assert_eq!(rows(&["Ann,ann", "ann"]), [("Ann".into(), 1), ("ann (2)".into(), 2)]);
    assert_eq!(rows(&["ann", "ann", "Ann,ann"]), [("ann".into(), 3), ("Ann (2)".into(), 1)]);

    let id = PersonId::new(1);
    let duel = entry(&Setup::new(1).with_players("2".parse().unwrap()), &[], at(1, 0), 9);
    let twice = duel.with_person(0, id, "Ann").unwrap().with_person(1, id, "Ann").unwrap();
    assert_eq!(history_of(&[twice]).stats_of(id, at(2, 0)).games, 1);
}

#[test]
fn someone_unnamed_who_plays_a_files_owner_is_that_files_guest() {
    let mut history = History::default();
    for owner in ["Anna", "Zoe"] {
        let setup = Setup::new(1).with_players(format!("{owner},Player").parse().unwrap());
        history.read(entry(&setup, &[], at(1, 0), 9).line(), Some(owner)).unwrap();
    }
    let stats = history.stats(at(2, 0));
    let rows: Vec<_> = stats.players.iter().map(|row| (&*row.name, row.games)).collect();
    assert_eq!(rows, [("Anna", 1), ("Anna (Player)", 1), ("Zoe", 1), ("Zoe (Player)", 1)]);
    assert_eq!(stats.joined_by_name, []);
}

#[test]
fn a_person_keeps_the_stars_of_their_own_games() {
    let [ann, bo] = [1, 2].map(PersonId::new);
    let small = memory_core::Size::new(2, 3).unwrap();
    let game = |size, misses: &[[u8; 2]], day, id| {
        let played = crate::entry(&Setup::new(7).with_size(size), misses, at(day, 0), 30);
        played.with_person(0, id, "").unwrap()
    };
    let forgetful = [[1, 2]; 9];
    let history = history_of(&[
        game(small, &[], 1, ann),
        game(small, &forgetful, 2, ann),
        game(memory_core::Size::CLASSIC, &forgetful, 3, ann),
        game(memory_core::Size::CLASSIC, &[], 4, bo),
    ]);

    let chart = history.stars_of(ann);
    assert_eq!(chart.total(), 5);
    assert_eq!([small, memory_core::Size::CLASSIC].map(|size| chart.best(size)), [3, 1]);
    assert_eq!(chart.sizes().count(), 2);
    assert_eq!(history.stars_of(bo).best(small), 0);
    assert_eq!(history.stars_of(PersonId::new(3)).total(), 0);
}
