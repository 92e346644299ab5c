//! How a list is played. Unlike its content, a pupil can change that on a guest, without a copy.

use memory_core::Twin;
use memory_core::progress::Study;
use serde::{Deserialize, Serialize};

use super::stamped::Stamped;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Ways {
    /// The side that is only heard.
    pub by_ear: Stamped<Option<Twin>>,
    pub(crate) new_a_day: Stamped<Option<usize>>,
}

impl Ways {
    pub fn new_a_day(&self) -> usize {
        self.new_a_day.get().unwrap_or(Study::DEFAULT_NEW_A_DAY)
    }

    pub(super) fn merge(&mut self, other: Self) {
        self.by_ear.merge(other.by_ear);
        self.new_a_day.merge(other.new_a_day);
    }
}
