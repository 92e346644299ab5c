//! Saved games. `docs/formats.md` describes the file and what is promised of it.

mod file;
mod format;

pub use file::{SaveFile, load};
