use std::prelude::rust_2024::*;

use super::PersonId;
use super::history::{Placeholder, placeholder};
use crate::Seat;
use crate::sitting::Sitting;

/// A person who played in an [`Entry`](super::Entry).
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Participant {
    /// Their seat, from 0.
    pub seat: usize,
    /// Their id, if the line has it.
    pub id: Option<PersonId>,
    /// Their name, if they gave one.
    pub name: Option<String>,
    /// Whether they have neither, and were not the first player, who stands for the history's owner.
    pub is_guest: bool,
}

impl Participant {
    /// The people of a game by their names alone, as a line without ids has them.
    pub fn all_of(sitting: &Sitting) -> Vec<Self> {
        let mut people = Vec::new();
        for (seat, name) in sitting.names().iter().enumerate() {
            if sitting.table().seats()[seat] == Seat::Person {
                let placeholder = placeholder(name);
                let name = placeholder.is_none().then(|| name.clone());
                people.push(Self {
                    seat,
                    id: None,
                    name,
                    is_guest: placeholder == Some(Placeholder::Guest),
                });
            }
        }
        people
    }
}
