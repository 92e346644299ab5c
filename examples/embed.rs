//! The smallest whole game inside someone else's loop, with their own faces and their own timer.
//!
//! Random clicks stand in for a player: `cargo run --example embed`

use std::thread::sleep;
use std::time::Duration;

use memory_core::rand::{RngExt, SeedableRng};
use memory_core::rand_chacha::ChaCha8Rng;
use memory_core::{Board, Card, Flip, Game, Pos};
use unicode_width::UnicodeWidthStr;

const FACES: [[&str; 2]; 3] = [["sun", "Sonne"], ["moon", "Mond"], ["star", "Stern"]];
const FRAME: Duration = Duration::from_millis(16);
const FRAMES_A_MISS: u32 = 20;

fn face(card: Card) -> (&'static str, usize) {
    let text = FACES[usize::from(card.label()) - 1][card.twin() as usize];
    (text, text.width())
}

fn main() {
    let mut rng = ChaCha8Rng::seed_from_u64(7);
    let mut game = Game::new(Board::<2, 3>::shuffled(&mut rng));
    let (mut frame, mut conceal_at) = (0, None);

    while !game.is_over() {
        if conceal_at == Some(frame) {
            game.conceal();
        }
        // A click on a face-up card, or while a miss shows, is refused and changes nothing.
        let click = Pos { col: rng.random_range(0..3), row: rng.random_range(0..2) };
        if let Ok(flip) = game.flip(click) {
            println!("{}\n", game.view().grid(5, face));
            if let Flip::Miss { .. } = flip {
                conceal_at = Some(frame + FRAMES_A_MISS);
            }
        }
        sleep(FRAME);
        frame += 1;
    }
    println!("Game over after {} turns.", game.turns());
}
