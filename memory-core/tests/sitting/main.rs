//! Sittings, through the public API.
#![cfg(feature = "sitting")]

#[path = "../support/seeded.rs"]
mod seeded;

mod saves;
mod scenes;
mod setup;
mod words;

use memory_core::sitting::Sitting;

/// Lets the bots play to the end, and looks at the sitting after each flip.
fn play_out(sitting: &mut Sitting, mut look: impl FnMut(&Sitting)) {
    while sitting.play_bot().is_some() {
        look(sitting);
        sitting.conceal();
    }
}
