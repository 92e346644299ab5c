//! The time and the allocations of shuffles, flips and the solver: `cargo bench --bench costs`

use divan::{AllocProfiler, Bencher};
use memory_core::rand::{Rng, SeedableRng};
use memory_core::rand_chacha::ChaCha8Rng;
use memory_core::{Board, Game, Pos, Solver};

#[global_allocator]
static ALLOCATOR: AllocProfiler = AllocProfiler::system();

const PAIRS: [usize; 5] = [8, 16, 32, 64, 128];

fn main() {
    divan::main();
}

fn with_rng<T>(bencher: Bencher, mut work: impl FnMut(&mut ChaCha8Rng) -> T) {
    let mut rng = ChaCha8Rng::seed_from_u64(1);
    bencher.bench_local(|| work(&mut rng));
}

#[divan::bench]
fn deal_from_seed() -> Board<4, 4> {
    Board::from_seed(divan::black_box(7))
}

#[divan::bench]
fn deal_shuffled(bencher: Bencher) {
    with_rng(bencher, Board::<4, 4>::shuffled);
}

#[divan::bench]
fn deal_by_10_000_swaps(bencher: Bencher) {
    with_rng(bencher, |rng| Board::<4, 4>::shuffled_by_swaps(rng, 10_000));
}

/// The same swaps on a bare array, at one word each.
#[divan::bench]
fn deal_by_10_000_swaps_floor(bencher: Bencher) {
    with_rng(bencher, |rng| {
        let mut labels: [u8; 16] = std::array::from_fn(|card| card as u8 / 2);
        for _ in 0..10_000 {
            let word = rng.next_u64() as usize;
            labels.swap(word % 16, word / 16 % 16);
        }
        labels
    });
}

/// The profiler adds lines for any allocation. Here there must be none.
#[divan::bench]
fn deal_and_one_turn(bencher: Bencher) {
    with_rng(bencher, |rng| {
        let mut game = Game::new(Board::<4, 4>::shuffled(rng));
        assert!((0..2).all(|col| game.flip(Pos { col, row: 0 }).is_ok()));
        game.conceal();
        game
    });
}

#[divan::bench(args = PAIRS, sample_count = 20)]
fn solver_solo(pairs: usize) -> Solver {
    let solver = Solver::solo(pairs).unwrap();
    assert!(solver.expected_turns(pairs, 0) > Some(pairs as f64));
    solver
}

#[divan::bench(args = PAIRS, sample_count = 20)]
fn solver_with_duel(pairs: usize) -> Solver {
    let solver = Solver::new(pairs).unwrap();
    assert!(solver.win_chance(pairs, 0, 0).is_some_and(|chance| (chance - 0.5).abs() < 0.01));
    solver
}
