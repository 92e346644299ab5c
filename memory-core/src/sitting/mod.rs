//! A game as people meet it: a table with names and faces, its save, and the sentences about it.
//!
//! A host plays a word list, saves, resumes and words each flip:
//!
//! ```
//! use memory_core::Next;
//! use memory_core::sitting::{Players, Setup, Sitting};
//!
//! // With the `deck` feature, `Deck::read(bytes, ..)?.pairs()` gives such a list.
//! let list = [["owl", "Eule"], ["goat", "Ziege"]].map(|pair| pair.map(String::from));
//! let players: Players = "Ella,bot:easy".parse()?;
//! let mut sitting = Setup::new(7).with_players(players).with_list(&list).start()?;
//! loop {
//!     let (flip, reason) = match sitting.next() {
//!         Next::Person => {
//!             let pos = sitting.table().view().legal_flips().next().unwrap(); // your input
//!             (sitting.flip(pos)?, None)
//!         }
//!         Next::Bot => sitting.play_bot().map(|(flip, reason)| (flip, Some(reason))).unwrap(),
//!         Next::Conceal => {
//!             sitting.conceal(); // after your pause
//!             continue;
//!         }
//!         Next::Over(_) => break,
//!     };
//!     println!("{}", sitting.words().flip(flip, reason).join(" "));
//!     let saved: Vec<u8> = sitting.to_save()?; // for a file, or a browser's storage
//!     sitting = Sitting::from_save(&saved)?;
//! }
//! assert!(sitting.words().result().last().unwrap().ends_with("wins!"));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod drawing;
mod error;
mod faces;
mod json;
mod layout;
mod players;
mod save;
mod scene;
mod setup;
mod shown;
#[expect(clippy::module_inception, reason = "each file is named for its type")]
mod sitting;
mod stored_english;
mod teaching;
mod words;
mod wrap;

pub use drawing::Drawing;
pub use error::{SaveError, SittingError};
pub use faces::{FaceSet, shared_faces, shared_faces_matching_case};
pub use layout::Layout;
pub use players::{Opponent, Player, Players};
#[cfg(feature = "progress")]
pub(crate) use save::{NEWEST_SAVE, Save};
pub use scene::Scene;
pub use setup::Setup;
pub use sitting::Sitting;
pub use teaching::Correction;
pub use words::Words;
pub use wrap::wrap;

pub use crate::text::{excerpt, harmless, tidy};
