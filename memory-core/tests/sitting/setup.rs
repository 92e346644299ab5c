use std::collections::HashSet;

use memory_core::sitting::{FaceSet, Setup, Sitting, SittingError};
use memory_core::{Board, Card, Level, Next, Rules, Seat, Sight, Size, Table, Twin};

#[test]
fn no_set_repeats_a_face_and_the_seed_picks_the_animals() {
    let faces = |set, pairs, seed| {
        let sitting =
            Setup::new(seed).with_faces(set).with_size(Size::new(2, pairs).unwrap()).start();
        sitting.map(|sitting| sitting.faces().concat())
    };
    for (set, pairs) in [(FaceSet::Numbers, 128), (FaceSet::Letters, 128), (FaceSet::Animals, 50)] {
        assert_eq!(HashSet::<String>::from_iter(faces(set, pairs, 0).unwrap()).len(), pairs);
        assert_eq!(set.to_string().parse(), Ok(set));
    }
    assert_eq!(
        [0, 50, 52, 254].map(|at| faces(FaceSet::Letters, 128, 0).unwrap().remove(at)),
        ["A", "Z", "AA", "DX"]
    );
    assert!(faces(FaceSet::Animals, 51, 0).unwrap_err().to_string().contains("50 pairs"));
    let met: HashSet<String> =
        (0..99).flat_map(|seed| faces(FaceSet::Animals, 8, seed).unwrap()).collect();
    assert_eq!(met.len(), 50);
}

#[test]
fn every_theme_fills_its_largest_board_and_names_the_limit() {
    for &theme in FaceSet::ALL.iter().filter(|set| set.pictures().next().is_some()) {
        let deal = |pairs| Setup::new(7).with_faces(theme).with_size(Size::new(2, pairs).unwrap());
        let most = theme.most_pairs();
        let dealt: String =
            deal(most).start().unwrap().faces().iter().map(|pair| &*pair[0]).collect();
        assert_eq!(dealt, theme.pictures().collect::<String>());
        let refusal = deal(most + 1).start().unwrap_err().to_string();
        assert!(refusal.contains(&format!("for {most} pairs")), "{refusal}");
        assert_eq!(theme.to_string().parse(), Ok(theme));
    }
}

/// Every later release must pass this as it stands.
#[test]
fn a_seed_keeps_its_pictures() {
    let dealt = |theme: &str| -> String {
        let sitting = Setup::new(7).with_faces(theme.parse().unwrap()).start().unwrap();
        sitting.faces().iter().map(|pair| &*pair[0]).collect()
    };
    let themes = ["animals", "food", "vehicles", "sea", "shapes", "toys", "garden"];
    assert_eq!(
        themes.map(dealt),
        [
            "🦄🐸🐱🦔🦀🐑🦊🐷",
            "🥛🍌🍳🍕🍒🌭🍔🍿",
            "🚠🚌🚀🛵🚓🚁🚕⛵",
            "🧜🦑⛵🐢🐡🌊🐠⚓",
            "🎵🟦❓💧🔶🌀💚➰",
            "🎯🎈🛹🎸🧩🎁🎲🎠",
            "🏡🌷🐌🐝🌳🦋🌵🐛"
        ]
    );
}

fn seating(seats: &[Seat]) -> Sitting {
    let table = Table::new(Board::<2, 2>::from_seed(7), seats, 7).unwrap();
    Sitting::new(table, &["Ann", "Bo"], &[["a", "a"], ["b", "b"]]).unwrap()
}

#[test]
fn a_review_is_of_the_people_unless_only_bots_play() {
    let bot = Seat::Bot(Level::Easy);
    let reviewed = |seats: [Seat; 2]| [0, 1, 2].map(|player| seating(&seats).is_reviewed(player));
    assert_eq!(reviewed([bot, Seat::Person]), [false, true, false]);
    assert_eq!(reviewed([bot, bot]), [true, true, false]);
}

#[test]
fn there_is_an_only_person_unless_none_or_several_play() {
    let bot = Seat::Bot(Level::Easy);
    let seatings = [[bot, Seat::Person], [bot, bot], [Seat::Person; 2]];
    assert_eq!(seatings.map(|seats| seating(&seats).only_person()), [Some(1), None, None]);
}

#[test]
fn a_sitting_cannot_be_made_invalid() {
    let new = |names: &[&str], faces: &[[&str; 2]]| {
        let table = Table::new(Board::<2, 2>::from_seed(0), &[Seat::Person; 2], 0).unwrap();
        Sitting::new(table, names, faces)
    };
    let (names, pair, long) = (["A", "B"], ["a", "b"], "x".repeat(2001));
    for (refused, cause) in [
        (new(&["A"], &[pair, ["c"; 2]]), "1 name for 2 players"),
        (new(&["A", "\u{200b}"], &[pair, ["c"; 2]]), "name is empty"),
        (new(&["A", " A"], &[pair, ["c"; 2]]), "called A"),
        (new(&names, &[pair]), "faces for 1 pair"),
        (new(&names, &[pair, ["c", "\u{2800}"]]), "face is empty"),
        (new(&names, &[pair, ["c", &long]]), "2000 characters"),
        (new(&names, &[pair, ["c", "A\u{200e}"]]), "share a face"),
    ] {
        assert!(refused.unwrap_err().to_string().contains(cause), "{cause}");
    }
    let sitting = new(&["A\x1b[2J", "B\n C"], &[pair, ["e\u{301}", "é"]]).unwrap();
    assert_eq!(sitting.names(), ["A␛[2J", "B C"]);
    assert_eq!([2, 3].map(|label| sitting.face(Card::new(label, Twin::A).unwrap())), ["é", ""]);
    assert!(matches!(
        Setup::new(0).with_list(&[][..]).start(),
        Err(SittingError::ListTooShort { .. })
    ));
}

#[test]
fn a_wrapped_face_keeps_its_column_and_its_brackets() {
    let list = [["good day to you", "x"], ["hi", "y"]].map(|pair| pair.map(String::from));
    let mut sitting = Setup::new(0)
        .with_list(&list)
        .with_layout(Some("2 1 / 1 2".parse().unwrap()))
        .start()
        .unwrap();
    (0..2).for_each(|col| _ = sitting.flip(memory_core::Pos { col, row: 0 }));
    let drawn = sitting.drawing(Some((24, 9))).with_brackets(true).to_string();
    let lines: Vec<&str> = drawn.lines().skip(2).collect();
    assert_eq!(
        lines,
        ["1 ||      [hi][good day]", "  ||            [to you]", "2 ||        *         *", "  ||"]
    );
}

#[test]
fn a_name_can_change_in_mid_game() {
    let mut sitting = Setup::new(7).with_players("2".parse().unwrap()).start().unwrap();
    sitting.flip(memory_core::Pos { col: 0, row: 0 }).unwrap();
    let renamed = sitting.renamed(&[" Ann ", "Player 2"]).unwrap();
    assert_eq!(renamed.names(), ["Ann", "Player 2"]);
    assert_eq!(renamed.table(), sitting.table());
    assert!(matches!(sitting.renamed(&["Ann", "Ann"]), Err(SittingError::SharedName(_))));
    assert!(matches!(sitting.renamed(&["Ann"]), Err(SittingError::NameCount { .. })));
}

#[test]
fn a_sitting_pauses_for_the_preview_whoever_starts() {
    for (players, then) in [("Ann,bot:easy", Next::Person), ("bot:easy,Ann", Next::Bot)] {
        let setup = Setup::new(7).with_rules(Rules::default().with_sight(Sight::Preview));
        let mut sitting = setup.with_players(players.parse().unwrap()).start().unwrap();
        assert_eq!(sitting.next(), Next::Conceal);
        sitting.conceal();
        assert_eq!(sitting.next(), then);
    }
}

#[test]
fn a_sitting_takes_a_flip_only_from_whoever_has_the_turn() {
    let mut sitting = Setup::new(7).with_players("2".parse().unwrap()).start().unwrap();
    let pos = memory_core::Pos { col: 0, row: 0 };
    assert_eq!(sitting.flip_as(1, pos), Err(memory_core::TableError::OutOfTurn));
    assert_eq!(sitting.flip_as(0, pos).map(|flip| flip.pos()), Ok(pos));
}

#[test]
fn words_that_differ_in_more_than_case_share_a_board() {
    use memory_core::sitting::{shared_faces, shared_faces_matching_case};

    let list = ["Maße", "Masse", "MASSE", "maße", "Fuß", "FUSS", "FUẞ", "essen", "Essen"];
    let list: Vec<[String; 2]> =
        list.iter().zip(0..).map(|(&face, back)| [face.into(), format!("{back}")]).collect();
    let earlier = [None, None, Some(1), Some(0), None, Some(4), Some(4), None, Some(7)];
    assert_eq!(shared_faces(&list), earlier);
    assert_eq!(shared_faces_matching_case(&list), [None; 9]);
    assert_eq!(Setup::new(0).with_list(&list[..8]).start().unwrap().faces().len(), 8);

    let twice = [list[0].clone(), list[0].clone()];
    assert_eq!(
        Setup::new(0).with_list(&twice).start().err(),
        Some(SittingError::SharedFace("Maße".into()))
    );
}
