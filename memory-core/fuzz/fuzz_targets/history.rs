//! Any bytes are refused, or give a report that is safe to print.
#![no_main]

use memory_core::progress::{History, Moment};

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let mut history = History::default();
    if history.read(bytes, Some("owner")).is_ok() {
        let report = history.stats(Moment::new(0, 0)).lines(false);
        assert!(!report.concat().contains(char::is_control));
    }
});
