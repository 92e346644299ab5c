//! Reading a long history, for `stats` and for the start of `study`: `cargo bench --bench history`

use divan::Bencher;
use memory_core::progress::{Entry, History, Moment, Study};
use memory_core::sitting::Setup;

const GAMES: [usize; 2] = [10_000, 100_000];

fn main() {
    divan::main();
}

fn at(game: usize) -> Moment {
    Moment::new(game as i64 * 3_600_000, 0)
}

fn list() -> Vec<[String; 2]> {
    (0..500).map(|pair| [format!("word {pair}"), format!("Wört {pair}")]).collect()
}

/// Rounds of study and classic games in turn, an hour apart.
fn lines(games: usize) -> Vec<u8> {
    let (list, mut lines) = (list(), Vec::new());
    for game in 0..games {
        let mut sitting = match game % 2 {
            0 => Setup::new(game as u64).start(),
            _ => Study::new(&list[game % 490..][..8], None).round(
                &History::default(),
                None,
                1,
                at(game),
            ),
        }
        .unwrap();
        while let Some(hint) = sitting.table().hint() {
            sitting.conceal();
            sitting.flip(hint.pos).unwrap();
        }
        lines.extend(Entry::new(&sitting, at(game), None, 0).unwrap().line());
    }
    lines
}

fn read(lines: &[u8]) -> History {
    let mut history = History::default();
    assert_eq!(history.read(lines, None).unwrap(), []);
    history
}

#[divan::bench(args = GAMES, sample_count = 3, sample_size = 1)]
fn stats(bencher: Bencher, games: usize) {
    let lines = lines(games);
    bencher.bench(|| assert_eq!(read(&lines).stats(at(games)).games, games));
}

#[divan::bench(args = GAMES, sample_count = 3, sample_size = 1)]
fn start_of_study(bencher: Bencher, games: usize) {
    let (lines, list) = (lines(games), list());
    bencher.bench(|| Study::new(&list, None).round(&read(&lines), None, 1, at(games)).unwrap());
}
