//! What has happened since a client was last told.

use alloc::vec::Vec;

use super::{Event, Record};
use crate::board::DynBoard;
use crate::game::{Game, View};

/// A point in a [`Record`], for [`Record::events_since`]. By default it is the start.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct Bookmark {
    steps: usize,
    is_concealed: bool,
}

impl Record {
    /// The point that the game has reached.
    pub fn bookmark(&self) -> Bookmark {
        Bookmark { steps: self.flips.len() + self.between.len(), is_concealed: self.is_concealed }
    }

    /// All that has happened since `bookmark`, with an event for each time that cards went back
    /// down. A client can keep its board up to date from these alone.
    ///
    /// A record does not keep whether a miss went down before or after a hint or a resignation.
    /// Where both are new, the miss comes last. The game is replayed from its start for this.
    ///
    /// ```
    /// use memory_core::{Board, Event, Pos, Seat, Table};
    ///
    /// let mut table = Table::new(Board::from_labels([[1, 2, 2, 1]])?, &[Seat::Person], 0)?;
    /// let positions = [Pos { col: 0, row: 0 }, Pos { col: 1, row: 0 }];
    /// table.flip(positions[0])?;
    /// table.flip(positions[1])?;
    ///
    /// let told = table.record().bookmark();
    /// table.conceal();
    /// assert_eq!(table.record().events_since(told), [Event::Conceal { player: 0, positions }]);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn events_since(&self, bookmark: Bookmark) -> Vec<Event> {
        let mut replay = self.replaying();
        replay.by_ref().take(bookmark.steps).for_each(drop);
        let mut game = replay.game().clone();
        if bookmark.is_concealed {
            game.conceal();
        }

        let mut events = Vec::new();
        for step in self.steps().skip(bookmark.steps) {
            if step.begins_with_concealing() {
                events.extend(conceal(&mut game));
            }
            let before = game.clone();
            // A record holds only legal steps, so no error needs the number of its flip.
            events.extend(step.play(&mut game, 0).ok());
            events.extend(gone_down(before.view(), game.view()));
        }
        if self.is_concealed {
            events.extend(conceal(&mut game));
        }
        events
    }
}

fn conceal(game: &mut Game<DynBoard>) -> Option<Event> {
    let before = game.clone();
    game.conceal();
    gone_down(before.view(), game.view())
}

/// The event for the cards that showed `before`, and no longer do.
fn gone_down(before: View<'_>, after: View<'_>) -> Option<Event> {
    let player = before.player();
    if before.is_previewing() && !after.is_previewing() {
        return Some(Event::EndPreview { player });
    }
    let mut down = before.turned().filter(|&pos| after.card(pos).is_none());
    let pos = down.next()?;
    Some(match down.next() {
        Some(second) => Event::Conceal { player, positions: [pos, second] },
        None => Event::PutBack { player, pos },
    })
}
