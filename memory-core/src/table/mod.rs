//! A whole game as a host holds it: its record, who plays it, and the review afterwards.

mod bookmark;
mod error;
mod event;
mod fit;
mod hints;
mod judge;
mod next;
mod odds;
mod record;
mod review;
mod seat;
mod stars;
#[cfg(feature = "serde")]
mod stored;
mod swing;
#[expect(clippy::module_inception, reason = "each file is named for its type")]
mod table;

pub use bookmark::Bookmark;
pub use error::TableError;
pub use event::Event;
pub use next::Next;
pub use odds::Odds;
pub use record::{Record, RecordError};
pub use review::{FlipReview, Mistake, Review};
pub use seat::Seat;
pub use stars::Stars;
pub use swing::Swing;
pub use table::Table;
