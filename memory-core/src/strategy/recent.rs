use alloc::collections::VecDeque;
use alloc::vec;
use alloc::vec::Vec;

use super::Knowledge;
use crate::board::Size;
use crate::game::Flip;

/// The latest distinct cards that were shown and not matched: what a forgetful bot can hold.
#[derive(Clone, Debug)]
pub(super) struct Recent {
    capacity: usize,
    /// Sightings, oldest first. Outdated ones are skipped when they come up, which spares a search.
    sightings: VecDeque<(u8, u64)>,
    /// For each card held, the number of its latest sighting.
    latest: Vec<Option<u64>>,
    held: usize,
    count: u64,
}

impl Recent {
    pub fn new(size: Size, capacity: usize) -> Self {
        let sightings = VecDeque::with_capacity(size.cards());
        Self { capacity, sightings, latest: vec![None; size.cards()], held: 0, count: 0 }
    }

    /// Makes `knowledge` forget what no longer fits. That waits for the end of a turn, so that the
    /// card in hand never pushes out its own mate.
    pub fn follow(&mut self, flip: Flip, knowledge: &mut Knowledge) {
        let (Flip::Match { positions, .. } | Flip::Miss { positions, .. }) = flip else { return };
        for card in positions.into_iter().filter_map(|pos| knowledge.index(pos)) {
            self.remove(card);
            if let Flip::Miss { .. } = flip {
                self.add(card);
            }
        }
        while let Some(card) = self.overflow() {
            knowledge.forget(card);
        }
    }

    fn add(&mut self, card: u8) {
        self.count += 1;
        self.latest[usize::from(card)] = Some(self.count);
        self.sightings.push_back((card, self.count));
        self.held += 1;
    }

    fn remove(&mut self, card: u8) {
        self.held -= usize::from(self.latest[usize::from(card)].take().is_some());
    }

    /// Lets go of the oldest card, if there are more than fit.
    fn overflow(&mut self) -> Option<u8> {
        while self.held > self.capacity {
            let (card, sighting) = self.sightings.pop_front()?;
            if self.latest[usize::from(card)] == Some(sighting) {
                self.remove(card);
                return Some(card);
            }
        }
        None
    }
}
