//! Whole solo games, each with its deal. Every function returns the turns that its game took.

use memory_core::rand::Rng;
use memory_core::rand_chacha::ChaCha8Rng;
use memory_core::{AnyBoard, Bot, Game, Level, LevelBot, Pos, Rules};

/// For each label, the first card seen with it.
struct Memory([u8; 129]);

impl Memory {
    /// Card 255 comes last, so it is never the first with its label.
    const UNSEEN: u8 = u8::MAX;

    fn new() -> Self {
        Self([Self::UNSEEN; 129])
    }

    /// Remembers a card, and returns its mate if that was seen.
    fn see(&mut self, card: usize, label: u8) -> Option<usize> {
        let mate = std::mem::replace(&mut self.0[usize::from(label)], card as u8);
        (mate != Self::UNSEEN).then_some(mate.into())
    }
}

/// The generator's 32-bit words. Whether its own `next_u32` is inlined is luck, and where it is not,
/// the floor is a fifth slower and flatters every ratio.
pub struct Words {
    block: [[u8; 4]; 64],
    used: usize,
}

impl Words {
    pub fn new() -> Self {
        Self { block: [[0; 4]; 64], used: 64 }
    }

    #[inline(always)]
    fn next(&mut self, rng: &mut ChaCha8Rng) -> u32 {
        if self.used >= self.block.len() {
            self.refill(rng);
            self.used = 0;
        }
        self.used += 1;
        u32::from_le_bytes(self.block[self.used - 1])
    }

    #[cold]
    fn refill(&mut self, rng: &mut ChaCha8Rng) {
        rng.fill_bytes(self.block.as_flattened_mut());
    }
}

/// The floor: Fisher-Yates at one word a swap, and then a perfect memory that goes through the cards
/// in order, with no rule checks.
pub fn floor<const CARDS: usize>(words: &mut Words, rng: &mut ChaCha8Rng) -> u64 {
    let mut labels: [u8; CARDS] = std::array::from_fn(|card| (card / 2 + 1) as u8);
    for last in (1..CARDS).rev() {
        labels.swap(last, ((u64::from(words.next(rng)) * (last as u64 + 1)) >> 32) as usize);
    }

    let mut memory = Memory::new();
    let (mut next, mut turns) = (0, 0);
    while next < CARDS {
        let first = labels[next];
        (next, turns) = (next + 1, turns + 1);
        if memory.see(next - 1, first).is_some() {
            continue;
        }
        let second = labels[next];
        next += 1;
        if second != first && memory.see(next - 1, second).is_some() {
            turns += 1;
        }
    }
    turns
}

/// The floor's player, through `flip`, `view` and `conceal`.
pub fn in_order<H: Helper>(board: impl AnyBoard, rules: Rules) -> u64 {
    let size = board.size();
    let mut game = Game::with_rules(board, rules);
    let pos = |card: usize| Pos { col: card % size.cols(), row: card / size.cols() };
    let mut memory = Memory::new();
    let mut next = 0;
    while next < size.cards() {
        let first = H::turn_up(&mut game, pos(next));
        next += 1;
        if let Some(mate) = memory.see(next - 1, first) {
            H::turn_up(&mut game, pos(mate));
            continue;
        }
        let second = H::turn_up(&mut game, pos(next));
        next += 1;
        if second != first {
            game.conceal();
            if let Some(mate) = memory.see(next - 1, second) {
                H::turn_up(&mut game, pos(next - 1));
                H::turn_up(&mut game, pos(mate));
            }
        }
    }
    assert!(game.is_over());
    game.turns()
}

/// How a host turns a card and reads its label.
pub trait Helper {
    fn turn_up(game: &mut Game<impl AnyBoard>, pos: Pos) -> u8;
}

/// As anyone would write it, with no hint to the compiler.
pub struct Ordinary;

impl Helper for Ordinary {
    fn turn_up(game: &mut Game<impl AnyBoard>, pos: Pos) -> u8 {
        game.flip(pos).unwrap();
        game.view().card(pos).unwrap().label()
    }
}

pub struct Inlined;

impl Helper for Inlined {
    #[inline(always)]
    fn turn_up(game: &mut Game<impl AnyBoard>, pos: Pos) -> u8 {
        game.flip(pos).unwrap();
        game.view().card(pos).unwrap().label()
    }
}

/// A built-in bot, made anew for the game.
pub fn bot(level: Level, board: impl AnyBoard, rules: Rules, seed: u64) -> u64 {
    let mut bot = LevelBot::new(level, board.size(), 0, seed);
    let mut game = Game::with_rules(board, rules);
    while let Some(pos) = bot.choose(game.view()) {
        bot.observe(game.flip(pos).unwrap());
        game.conceal();
    }
    assert_eq!(game.view().pairs_left(), 0);
    game.turns()
}
