//! Proves that `memory-core` links no `std`, and without its `alloc` feature no allocator.
//!
//! If anything brought in `std`, its panic handler would clash with this one. If anything brought in
//! `alloc`, this library would fail to build for want of a global allocator.
#![no_std]

use memory_core::{Board, Bot, Game, Pos, Recall, RecallBot, Size};

pub fn first_label(seed: u64) -> Option<u8> {
    let mut game = Game::new(Board::<4, 4>::from_seed(seed));
    let mut bot = RecallBot::new(Recall::new(60).ok()?, Size::CLASSIC, 0, seed);
    let pos: Pos = bot.choose(game.view().snapshot().view())?;
    Some(game.flip(pos).ok()?.card().label())
}

#[panic_handler]
fn halt(_: &core::panic::PanicInfo<'_>) -> ! {
    loop {
        core::hint::spin_loop();
    }
}
