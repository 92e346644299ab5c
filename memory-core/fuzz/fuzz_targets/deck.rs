//! Any bytes are refused, or give a list that can be played.
#![no_main]

use memory_core::deck::{Deck, Options};
use memory_core::sitting::Setup;

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    if let Ok(deck) = Deck::read(bytes, &Options::default()) {
        Setup::new(0).with_list(deck.pairs()).start().unwrap();
    }
});
