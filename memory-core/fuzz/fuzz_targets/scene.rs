//! Whatever reaches a client is refused, or can be drawn and worded.
#![no_main]

use memory_core::sitting::Scene;
use memory_core::{Event, Next};

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let Ok((events, scene)) = serde_json::from_slice::<(Vec<Event>, Scene)>(bytes) else { return };
    let words = scene.words();
    let mut lines = vec![words.status(), scene.drawing(None).to_string()];
    lines.extend(events.iter().flat_map(|&event| words.event(event)));
    lines.extend(words.result());
    assert!(lines.iter().all(|line| !line.contains('\x1b')));
    assert_eq!(matches!(scene.next(), Next::Over(_)), scene.view().ending().is_some());
});
