use super::Knowledge;
use crate::board::Size;

/// Stands before the oldest card and after the latest, and so closes the ring.
const END: u16 = Size::MAX_CARDS as u16;
const NOT_HELD: Link = Link { older: u16::MAX, later: u16::MAX };

/// The latest distinct cards that were shown and not matched: what a forgetful bot can hold.
///
/// They are linked in the order seen, so any of them moves to the end without a search.
#[derive(Clone, Debug)]
pub(super) struct Recent {
    capacity: usize,
    held: usize,
    links: [Link; Size::MAX_CARDS + 1],
}

#[derive(Clone, Copy, Debug, PartialEq)]
struct Link {
    older: u16,
    later: u16,
}

impl Recent {
    pub fn new(capacity: usize) -> Self {
        let mut recent = Self { capacity, held: 0, links: [NOT_HELD; Size::MAX_CARDS + 1] };
        *recent.link(END) = Link { older: END, later: END };
        recent
    }

    /// Takes in the cards of a turn, and makes `knowledge` forget what no longer fits.
    pub fn follow(&mut self, shown: &[u8], is_match: bool, knowledge: &mut Knowledge) {
        for &card in shown {
            self.remove(card);
            if !is_match {
                self.add(card);
            }
        }
        while self.held > self.capacity {
            let oldest = self.link(END).later as u8;
            self.remove(oldest);
            knowledge.forget(oldest);
        }
    }

    fn add(&mut self, card: u8) {
        let older = core::mem::replace(&mut self.link(END).older, card.into());
        self.link(older).later = card.into();
        *self.link(card.into()) = Link { older, later: END };
        self.held += 1;
    }

    fn remove(&mut self, card: u8) {
        let link = core::mem::replace(self.link(card.into()), NOT_HELD);
        if link != NOT_HELD {
            self.link(link.older).later = link.later;
            self.link(link.later).older = link.older;
            self.held -= 1;
        }
    }

    fn link(&mut self, card: u16) -> &mut Link {
        &mut self.links[usize::from(card)]
    }
}
