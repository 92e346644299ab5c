//! Saved games that are opened. One that the page knows is the same round, and counts once.

use memory_core::Seat as TableSeat;
use memory_core::progress::{Cards, Entry, ListId, Participant, PersonId};
use memory_core::sitting::{Opponent, Sitting};

use crate::files::stem;
use crate::ids::RoundId;
use crate::library::{Face, FileCopy, Round, Stamp, start_alike};
use crate::message::Message;
use crate::model::Model;
use crate::plan::Seat;

impl Model {
    pub(crate) fn open_save(&mut self, file: &str, sitting: Sitting) {
        let owner = self.owner_of(&sitting);
        // A save under no name is anyone's, so it is no round of someone who is not playing.
        let is_nameless = Participant::all_of(&sitting).iter().all(|player| player.name.is_none());
        let known =
            self.library.rounds().filter(|round| !is_nameless || round.person == self.person);
        let id = match known
            .filter(|round| is_same_round(round, &sitting))
            .max_by_key(|round| round.changed)
        {
            Some(round) => self.catch_up(round.id, &sitting),
            None => {
                let ending =
                    owner.and_then(|owner| self.library.games().ending_of(&sitting, owner));
                self.add_opened(
                    file,
                    ending.map_or(sitting.clone(), |entry| entry.sitting().clone()),
                )
            }
        };

        let Some(round) = self.library.round(id) else { return };
        let person = round.person;
        let has_ended_since = round.is_over() && !sitting.table().game().is_over();
        if self.library.present(person).is_some() {
            self.make_current(person);
        }
        self.resume(id);
        self.go_to_board();
        if has_ended_since {
            self.say(Message::FinishedBefore);
        }
    }

    /// The first person of a save, if they are on this device.
    fn owner_of(&self, sitting: &Sitting) -> Option<PersonId> {
        match Participant::all_of(sitting).into_iter().find(|player| !player.is_guest)?.name {
            Some(name) => self.find_person(&name),
            None => Some(self.person),
        }
    }

    /// Brings a round as far as a save of it has come.
    fn catch_up(&mut self, id: RoundId, sitting: &Sitting) -> RoundId {
        let now = self.stamp();
        let line_id = self.random() as u32;
        let Some(round) = self.library.round_mut(id).filter(|round| !round.is_over()) else {
            return id;
        };
        if let Ok(entry) = Entry::new(sitting, self.now.moment, None, line_id) {
            self.keep_finished(id, entry);
        } else if sitting.table().record().flips().len() > round.flips() {
            round.sitting = sitting.clone();
            round.opening = None;
            round.took = None;
            round.changed = now.after(round.changed);
        }
        id
    }

    fn add_opened(&mut self, file: &str, sitting: Sitting) -> RoundId {
        let mut plan = self.plan.clone();
        plan.seats = self.seats_at(&sitting);
        plan.change(|settings| settings.with_helped([]));
        self.follow_seats(&plan.seats);

        let mut list = self.list_with(&sitting);
        if list.is_none() && sitting.is_study() {
            list = Some(self.add_list_of(file, &sitting));
        }
        plan = match list {
            Some(id) => {
                plan.with_list(id, if sitting.is_study() { Cards::Study } else { Cards::List })
            }
            None if plan.is_study() => {
                crate::Plan { seats: plan.seats, ..crate::Plan::first(self.person) }
            }
            None => plan,
        };

        let id = RoundId(self.random());
        let mut round = Round::new(id, self.person, sitting, plan, self.stamp());
        round.seats = round.plan.seats.iter().map(Seat::person).collect();
        round.copy = (!round.is_over()).then(|| FileCopy::of(&round, Stamp::default()));
        self.give_list(&mut round, list);
        self.library.add_round(round);
        id
    }

    pub(crate) fn give_list(&self, round: &mut Round, list: Option<ListId>) {
        if let Some(list) = list.and_then(|id| self.library.list(id)) {
            round.list = Some((list.id, list.called()));
            round.take_media_of(&list.rows_with(round.sitting.faces()).unwrap_or_default());
        }
    }

    /// The list on the shelf that has all the pairs of a game.
    pub(crate) fn list_with(&self, sitting: &Sitting) -> Option<ListId> {
        let shelf = self.library.shelf();
        shelf.into_iter().find(|list| list.rows_with(sitting.faces()).is_some()).map(|list| list.id)
    }

    /// So that a study can go on, though its list is not here.
    fn add_list_of(&mut self, file: &str, sitting: &Sitting) -> ListId {
        let mut rows = Vec::new();
        for pair in sitting.faces() {
            let mut row = self.blank_row();
            row.faces = pair.clone().map(|text| Face::new(text, None));
            rows.push(row);
        }
        self.add_own_list(stem(file), rows)
    }

    fn seats_at(&mut self, sitting: &Sitting) -> Vec<Seat> {
        let me = self.person;
        let named = Participant::all_of(sitting).into_iter().filter_map(|player| player.name);
        let is_named = named.into_iter().any(|name| self.find_person(&name) == Some(me));
        let mut seats = seats_of(sitting, |player| match &player.name {
            None if !player.is_guest && !is_named => Seat::Person(me),
            name => Seat::guest(name.as_deref().unwrap_or_default()),
        });
        self.seat_people(&mut seats);
        seats
    }

    /// Marks the round in play as one of which there is a file.
    pub(crate) fn note_copy(&mut self) {
        let Some(round) = self.round().filter(|round| !round.is_over()) else {
            return;
        };
        let copy = FileCopy::of(round, self.stamp());
        if let Some(round) = self.library.round_mut(round.id) {
            round.copy.get_or_insert(copy);
        }
    }
}

/// The seats of a game, with its people as `seat` has them.
pub(crate) fn seats_of(sitting: &Sitting, mut seat: impl FnMut(&Participant) -> Seat) -> Vec<Seat> {
    let table = sitting.table();
    let bot = |(place, taken): (usize, &TableSeat)| match (table.recall(place), taken) {
        (Some(recall), _) => Seat::Bot(Opponent::Recall(recall)),
        (None, TableSeat::Bot(level)) => Seat::Bot(Opponent::Level(*level)),
        (None, TableSeat::Person) => Seat::guest(""),
    };
    let mut seats: Vec<Seat> = table.seats().iter().enumerate().map(bot).collect();
    let mut people: Vec<PersonId> = Vec::new();
    for player in Participant::all_of(sitting) {
        let taken = seat(&player);
        if taken.person().is_none_or(|id| !people.contains(&id)) {
            people.extend(taken.person());
            seats[player.seat] = taken;
        }
    }
    seats
}

/// A save is of this round if the round has a file that it may come from, or if one of the two has
/// just gone further than the other.
fn is_same_round(round: &Round, save: &Sitting) -> bool {
    let shared = round.flips().min(save.table().record().flips().len());
    let is_a_step_of_it = shared > 0
        && round.sitting.names() == save.names()
        && start_alike(&round.sitting, save, shared);
    let is_real = !round.presence.is_erased() && !round.is_practice();
    is_real && (round.is_copied_in(save) || is_a_step_of_it)
}
