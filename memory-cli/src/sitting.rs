//! A table, with what only a front end knows of it.

use memory_core::{Seat, Table};

use crate::faces::Faces;

/// There is a name for each seat and there are faces for each pair, all of them tidy.
#[derive(Clone, Debug, PartialEq)]
pub struct Sitting {
    pub table: Table,
    pub names: Vec<String>,
    pub faces: Faces,
}

impl Sitting {
    pub fn has_people(&self) -> bool {
        self.table.seats().contains(&Seat::Person)
    }

    /// Whether there is one person alone, who can be called "you".
    pub fn is_you(&self) -> bool {
        self.table.seats() == [Seat::Person]
    }
}
