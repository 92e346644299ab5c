//! Any bytes are refused, or give a game that saves again and can go to a client.
#![no_main]

use memory_core::sitting::{Scene, Sitting};

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let Ok(sitting) = Sitting::from_save(bytes) else { return };
    assert_eq!(Sitting::from_save(&sitting.to_save().unwrap()).unwrap(), sitting);

    let sent = serde_json::to_vec(&sitting.scene()).unwrap();
    let scene: Scene = serde_json::from_slice(&sent).unwrap();
    assert_eq!(scene.drawing(None).to_string(), sitting.drawing(None).to_string());
});
