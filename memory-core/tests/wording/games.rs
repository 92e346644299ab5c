//! All that is said during many kinds of game, and after them.

use memory_core::rand::{Rng, SeedableRng};
use memory_core::rand_chacha::ChaCha8Rng;
use memory_core::sitting::{FaceSet, Layout, Players, Setup, Sitting, Words};
use memory_core::{FlipError, Hint, Next, Pos, Reason, Rules, Sight, Size};

const PLAYERS: [&str; 6] = [
    "1",
    "bot:easy",
    "Ann,Bo",
    "Ann,bot:perfect:Bo",
    "bot:perfect:Ann,bot:perfect:Bo",
    "Ann,Bo,Cy",
];

pub fn list(pairs: usize) -> Vec<[String; 2]> {
    (0..pairs).map(|pair| [format!("q{pair}"), format!("an a{pair}")]).collect()
}

pub fn setups() -> Vec<Setup> {
    let mut setups = Vec::new();
    for seed in 0..240 {
        let number = seed as usize;
        let sight = [Sight::Hidden, Sight::Hidden, Sight::Hidden, Sight::Preview, Sight::Open];
        let rules = Rules::default().with_sight(sight[number % 5]).with_extra_turn(seed % 7 > 0);
        let (rows, cols) = [(2, 3), (3, 4), (1, 2), (2, 4), (4, 4), (2, 1), (2, 2)][number / 6 % 7];
        let setup = Setup::new(seed)
            .with_players(PLAYERS[number % 6].parse().unwrap())
            .with_rules(rules.with_stall_limit(4).unwrap())
            .with_size(Size::new(rows, cols).unwrap());
        setups.push(if seed % 11 < 4 { setup.with_list(&list(8)) } else { setup });
    }
    setups
}

/// Plays to the end as careless people would, and calls `tell` with what each step has to say.
pub fn play(sitting: &mut Sitting, mut tell: impl FnMut(&Sitting, &dyn Fn(Words) -> Vec<String>)) {
    let mut dice = ChaCha8Rng::seed_from_u64(sitting.table().seed());
    let care = dice.next_u32() % 4;
    tell(sitting, &|_| Vec::new());
    loop {
        let view = sitting.table().view();
        let (player, roll) = (view.player(), dice.next_u32());
        let legal: Vec<Pos> = view.legal_flips().collect();
        match sitting.next() {
            Next::Over(_) => return,
            Next::Conceal => sitting.conceal(),
            Next::Bot => {
                let (flip, reason) = sitting.play_bot().unwrap();
                tell(sitting, &|words| words.flip(flip, Some(reason)));
            }
            Next::Person if roll % 60 == 0 => sitting.resign(player).unwrap(),
            Next::Person if roll % 40 == 1 => sitting.skip().unwrap(),
            Next::Person if roll % 30 == 2 => {
                let hint = sitting.take_hint();
                tell(sitting, &|words| vec![words.hint(hint)]);
            }
            Next::Person => {
                let best = sitting.table().hint().filter(|_| dice.next_u32() % 3 < care);
                let pos = best.map_or(legal[roll as usize % legal.len()], |hint| hint.pos);
                sitting.flip(pos).unwrap();
            }
        }
        let latest = sitting.table().record().events().last();
        tell(sitting, &|words| latest.map(|event| words.event(event)).unwrap_or_default());
    }
}

fn state(sitting: &Sitting, words: Words) -> Vec<String> {
    let mut said = vec![words.status(), words.whose_turn(), words.score(), words.hint(None)];
    said.push(words.hint(sitting.table().hint()));
    said.extend(words.in_hand());
    said.extend(words.countdown());
    said.extend(words.mover());
    said.extend(sitting.table().odds().into_iter().flat_map(|odds| words.odds(odds)));
    if sitting.table().view().size().cards() <= 6 {
        said.extend(words.board());
        said.extend(words.left());
        said.extend([words.row(0), words.column(0)]);
    }
    said.extend(words.short_result());
    said
}

fn afterwards(sitting: &Sitting, words: Words) -> Vec<String> {
    let review = sitting.review().unwrap();
    let mut said = vec![words.size(), words.rules(), words.no_pass()];
    said.extend(words.result());
    said.extend(words.headline());
    said.extend(words.review(&review));
    said.extend(words.chart(&review).into_iter().filter(|line| !line.contains('|')));
    for (index, flip) in review.flips().iter().enumerate() {
        said.extend(words.reviewed_flip(&review, index));
        said.extend(words.mistake(flip));
        said.extend(words.luck(&review, index));
    }
    said
}

fn replies(words: Words) -> Vec<String> {
    let (pos, size) = (Pos { col: 1, row: 2 }, Size::CLASSIC);
    let refusals = [
        FlipError::OutOfBounds { pos: Pos { col: 9, row: 0 }, size },
        FlipError::OutOfBounds { pos: Pos { col: 0, row: 9 }, size },
        FlipError::SameCard { pos },
        FlipError::AlreadyMatched { pos },
        FlipError::GameOver,
        FlipError::MissShowing,
    ];
    let mut said = Vec::from(refusals.map(|error| words.refusal(error)));
    for words in [words, words.spoken(true), words.numbered(true)] {
        said.extend([words.place(pos), format!("Row first: {}", words.row_first(true).place(pos))]);
    }
    said
}

fn errors() -> Vec<String> {
    let two = || Setup::new(1).with_size(Size::new(2, 2).unwrap());
    let large = || Setup::new(1).with_size(Size::new(12, 12).unwrap());
    let sitting = two().start().unwrap();
    let table = || sitting.table().clone();
    let pair = |front: &str, back: &str| [front, back].map(String::from);
    let errors = [
        two().with_list(&list(1)).start().err(),
        two().with_list(&[pair("a", "b"), pair("a", "c")]).start().err(),
        two().with_list(&[pair("a", "b"), pair("", "c")]).start().err(),
        two().with_players("Ann,Ann".parse().unwrap()).start().err(),
        large().with_faces(FaceSet::Animals).start().err(),
        large().with_faces(FaceSet::Sea).start().err(),
        Sitting::new(table(), &["Ann", "Bo"], &list(2)).err(),
        Sitting::new(table(), &[""], &list(2)).err(),
        Sitting::new(table(), &["Ann"], &list(1)).err(),
        "9".parse::<Players>().err(),
        "1.5".parse::<Players>().err(),
        "bot:best".parse::<Players>().err(),
        "cats".parse::<FaceSet>().err(),
        "1 x".parse::<Layout>().err(),
        "1 2 / 1".parse::<Layout>().err(),
        "1 1 1 1".parse::<Layout>().err(),
        "1 7".parse::<Layout>().err(),
    ];
    let mut said = Vec::from(errors.map(|error| error.unwrap().to_string()));
    for save in ["", "{}", r#"{"version":99}"#] {
        said.push(Sitting::from_save(save.as_bytes()).unwrap_err().to_string());
    }
    said
}

pub fn sentences() -> Vec<String> {
    let mut said = errors();
    for (number, setup) in setups().into_iter().enumerate() {
        let is_spoken = number % 13 < 5;
        let mut sitting = setup.start().unwrap();
        if number < 6 {
            said.extend(afterwards(&sitting, sitting.words()));
        }
        play(&mut sitting, |sitting, news| {
            let words = sitting.words().spoken(is_spoken);
            said.extend(news(words));
            said.extend(state(sitting, words));
        });
        said.extend(afterwards(&sitting, sitting.words().spoken(is_spoken)));
    }

    let mut duel = Setup::new(7).with_players("Ann,Bo".parse().unwrap()).start().unwrap();
    said.extend(replies(duel.words()));
    let first = duel.flip(Pos { col: 0, row: 0 }).unwrap();
    said.extend(duel.words().by_ear([first.card()]).flip(first, None));
    let miss = duel.flip(Pos { col: 1, row: 0 }).unwrap();
    for reason in [Reason::Pass, Reason::PassToEnd] {
        said.extend(duel.words().flip(miss, Some(reason)));
        let mut hint: Hint = duel.table().hint().unwrap();
        hint.reason = reason;
        said.push(duel.words().hint(Some(hint)));
    }
    said
}
