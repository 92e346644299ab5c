//! More than one game: a series and its settings, the history, statistics, and which pairs to study next.
//!
//! The history is the one store, and all else is derived from it. The host keeps its lines, and
//! passes the time in.
//!
//! ```
//! use memory_core::progress::{Entry, History, Moment, Study};
//!
//! let list = [["owl", "Eule"], ["goat", "Ziege"]].map(|pair| pair.map(String::from));
//! let (study, now) = (Study::new(&list, None), Moment::new(1_798_200_000_000, 3600));
//! let mut round = study.round(&History::default(), None, 7, now)?;
//! while let Some(hint) = round.table().hint() {
//!     round.flip(hint.pos)?; // or what the learner chooses
//! }
//! let line: Vec<u8> = Entry::new(&round, now, None, 1)?.line().to_vec(); // append it to a file
//!
//! let mut history = History::default();
//! history.read(&line[..], None)?;
//! assert_eq!(study.standing(&history).to_string(), "Of 2 pairs: 0 new, 1 being learned, 1 known.");
//! assert_eq!(history.stats(now).games, 1);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod any_line;
mod career;
mod challenge;
mod day;
mod delay;
mod entry;
mod fair_deal;
mod fragment;
mod history;
mod history_error;
mod ids;
mod lesson;
mod lines;
mod moment;
mod outlook;
mod participant;
mod played;
mod report;
mod rotation;
mod round_end;
mod schedule;
mod scope;
mod series;
mod settings;
mod star_chart;
mod stats;
mod study;
mod tally;

pub use challenge::Challenge;
pub use day::{Day, ParseDayError};
pub use delay::Delay;
pub use entry::Entry;
pub use history::{History, HistoryNotice};
pub use history_error::HistoryError;
pub use ids::{ListId, PersonId};
pub use moment::Moment;
pub use outlook::{Outlook, PairStanding, Stage, Today};
pub use participant::Participant;
pub use round_end::{NewBest, RoundEnd};
pub use scope::{NamedList, PlayerKey, Scope};
pub use series::{SavedSeries, Series};
pub use settings::{Cards, Deal, Settings, SettingsError};
pub use star_chart::StarChart;
pub use stats::{Best, JoinedByName, PairStats, PlayerStats, Results, Stats};
pub use study::{Standing, Study};
pub use tally::Tally;
