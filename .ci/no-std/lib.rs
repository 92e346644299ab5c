//! Proves that `memory-core` links no `std`, and without its `alloc` feature no allocator.
//!
//! If anything brought in `std`, its panic handler would clash with this one. If anything brought in
//! `alloc`, this library would fail to build for want of a global allocator.
#![no_std]

use memory_core::{Board, Game, Pos};

pub fn first_label(seed: u64) -> Option<u8> {
    let mut game = Game::new(Board::<4, 4>::from_seed(seed));
    Some(game.flip(Pos { col: 0, row: 0 }).ok()?.card().label())
}

#[panic_handler]
fn halt(_: &core::panic::PanicInfo<'_>) -> ! {
    loop {
        core::hint::spin_loop();
    }
}
