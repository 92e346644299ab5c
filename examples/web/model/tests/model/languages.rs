//! Which language the page speaks, and that it speaks it everywhere.

use std::fs;

use memory_core::locale::Locale;
use memory_web_model::{Languages, Offer};

pub const FOLDERS: [&str; 2] = [
    concat!(env!("CARGO_MANIFEST_DIR"), "/../../../memory-core/locales"),
    concat!(env!("CARGO_MANIFEST_DIR"), "/../locales"),
];

fn load(tag: &str) -> Option<Locale> {
    let files = FOLDERS.map(|folder| fs::read_to_string(format!("{folder}/{tag}.ftl")).unwrap());
    Some(Locale::new(tag, &files.concat()).unwrap())
}

pub fn all(wanted: &[String]) -> Languages {
    let offer = |tag: &str| Offer { tag: tag.to_owned(), name: tag.to_owned() };
    Languages { offered: ["en", "de", "ar", "ja"].map(offer).into(), wanted: wanted.to_vec(), load }
}
