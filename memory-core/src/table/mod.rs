//! A whole sitting: the record of a game, who plays it, and the review afterwards.

mod record;
mod review;
mod seat;
mod sitting;
#[cfg(feature = "serde")]
mod stored;

pub use record::{Record, RecordError};
pub use review::{FlipReview, Mistake, Review};
pub use seat::Seat;
pub use sitting::{Next, Table, TableError};
