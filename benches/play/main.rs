//! Whole games, each beside a floor in the same run: `cargo bench --bench play`
//!
//! What matters here are ratios, so all cases take turns in short rounds. A machine that slows down
//! then slows them alike. Benchmark harnesses run one case after another, so this uses none.

mod players;

use std::hint::black_box;
use std::time::{Duration, Instant};

use memory_core::rand::{Rng, SeedableRng};
use memory_core::rand_chacha::ChaCha8Rng;
use memory_core::{Board, DynBoard, Game, Level, Rules, Size, Solver};

use crate::players::{Inlined, Ordinary, in_order};

const ROUNDS: usize = 101;
const SLICE: Duration = Duration::from_millis(4);

/// Plays so many games, and returns their turns.
type Batch = Box<dyn FnMut(&mut ChaCha8Rng, u64) -> u64>;

struct Case {
    name: String,
    batch: Batch,
    /// Whether it should average par.
    is_perfect: bool,
    /// Nanoseconds a game in each round.
    times: Vec<f64>,
    games: u64,
    turns: u64,
}

impl Case {
    fn new(
        name: &str,
        is_perfect: bool,
        mut game: impl FnMut(&mut ChaCha8Rng) -> u64 + 'static,
    ) -> Self {
        let batch =
            Box::new(move |rng: &mut _, games| (0..games).map(|_| black_box(game(rng))).sum());
        Self { name: name.to_owned(), batch, is_perfect, times: Vec::new(), games: 0, turns: 0 }
    }

    fn round(&mut self, rng: &mut ChaCha8Rng) {
        let games =
            self.times.last().map_or(10, |time| (SLICE.as_nanos() as f64 / time).ceil() as u64);
        let start = Instant::now();
        self.turns += (self.batch)(rng, games);
        self.times.push(start.elapsed().as_nanos() as f64 / games as f64);
        self.games += games;
    }

    fn turns_a_game(&self) -> f64 {
        self.turns as f64 / self.games as f64
    }

    fn time_a_flip(&self) -> f64 {
        median(self.times.iter().copied()) / (2.0 * self.turns_a_game())
    }
}

fn median(values: impl Iterator<Item = f64>) -> f64 {
    let mut values: Vec<f64> = values.collect();
    values.sort_by(f64::total_cmp);
    values[values.len() / 2]
}

/// The classic rules, as if a player had chosen them: the compiler cannot fold them away.
fn unknown_rules() -> Rules {
    black_box(Rules::default())
}

/// The floor comes first.
fn cases<const SIDE: usize, const CARDS: usize>() -> Vec<Case> {
    let size = black_box(Size::new(SIDE, SIDE).unwrap());
    let mut words = players::Words::new();
    let mut cases = vec![
        Case::new("floor", true, move |rng| players::floor::<CARDS>(&mut words, rng)),
        Case::new("Board", true, |rng| {
            in_order::<Ordinary>(Board::<SIDE, SIDE>::shuffled(rng), unknown_rules())
        }),
        Case::new("Board, tuned", true, |rng| {
            in_order::<Inlined>(Board::<SIDE, SIDE>::shuffled(rng), Rules::default())
        }),
        Case::new("DynBoard", true, move |rng| {
            in_order::<Ordinary>(DynBoard::shuffled(size, rng), unknown_rules())
        }),
    ];
    cases.extend(Level::ALL.iter().rev().map(|&level| {
        Case::new(&format!("{level} bot"), level == Level::Perfect, move |rng| {
            players::bot(level, Board::<SIDE, SIDE>::shuffled(rng), unknown_rules(), rng.next_u64())
        })
    }));
    cases
}

fn main() {
    let mut boards = [(4, cases::<4, 16>()), (16, cases::<16, 256>())];
    let mut rng = ChaCha8Rng::seed_from_u64(1);
    for _ in 0..ROUNDS {
        boards.iter_mut().flat_map(|(_, cases)| cases).for_each(|case| case.round(&mut rng));
    }

    let solver = Solver::solo(Size::MAX_PAIRS).unwrap();
    for (side, cases) in &boards {
        println!(
            "\n{:<12} {:>11} {:>9} {:>10} {:>12}",
            format!("{side} x {side}"),
            "ns a game",
            "x floor",
            "ns a flip",
            "x 4 x 4 flip"
        );
        for (case, small) in cases.iter().zip(&boards[0].1) {
            let par = solver.expected_turns(side * side / 2, 0).unwrap();
            assert!(
                !case.is_perfect || (case.turns_a_game() / par - 1.0).abs() < 0.01,
                "{}",
                case.name
            );
            let time = median(case.times.iter().copied());
            let ratio =
                median(case.times.iter().zip(&cases[0].times).map(|(time, floor)| time / floor));
            let (flip, growth) = (case.time_a_flip(), case.time_a_flip() / small.time_a_flip());
            println!("{:<12} {time:>11.0} {ratio:>9.2} {flip:>10.1} {growth:>12.2}", case.name);
        }
    }
    println!("\nGame<Board<4, 4>>: {} bytes", size_of::<Game<Board<4, 4>>>());
}
