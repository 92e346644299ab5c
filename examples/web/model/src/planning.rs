//! The choices under New game.

use memory_core::progress::Cards;
use memory_core::sitting::Opponent;
use memory_core::{Level, Size};

use crate::action::{PersonAction, PlanAction};
use crate::effect::Focus;
use crate::library::List;
use crate::model::Model;
use crate::plan::{Plan, Seat};

const SIZES: [(usize, usize); 10] =
    [(2, 2), (2, 3), (2, 4), (3, 4), (4, 4), (4, 5), (5, 6), (6, 6), (8, 8), (10, 10)];

/// The usual sizes of up to so many pairs, and the one that has them all, the smallest first.
pub(crate) fn sizes_up_to(pairs: usize) -> Vec<Size> {
    let usual = SIZES.into_iter().filter_map(|(rows, cols)| Size::new(rows, cols).ok());
    let mut sizes: Vec<Size> = usual.filter(|size| size.pairs() <= pairs).collect();
    // Numbers and letters would fill any board.
    if pairs != Size::MAX_PAIRS && sizes.iter().all(|size| size.pairs() != pairs) {
        sizes.extend(Size::squarest(pairs).ok());
    }
    sizes
}

impl Model {
    pub fn plan(&self) -> &Plan {
        &self.plan
    }

    /// The list that the next game takes its cards from.
    pub fn planned_list(&self) -> Option<&List> {
        self.library.on_shelf(self.plan.chosen_list()?)
    }

    /// The sizes to choose from, and the one that Start would deal.
    pub fn sizes(&self) -> (Vec<Size>, Option<Size>) {
        let pairs = match self.plan.settings.cards() {
            Cards::Set(set) => set.most_pairs(),
            _ => self.planned_list().map_or(0, List::playable),
        };
        let chosen = self.plan.size_with(pairs);
        let mut sizes = sizes_up_to(pairs);
        sizes.extend(chosen);
        sizes.sort_by_key(|size| (size.pairs(), size.rows()));
        sizes.dedup();
        (sizes, chosen)
    }

    pub(crate) fn change_plan(&mut self, action: PlanAction) {
        let cards_of = |is_study| if is_study { Cards::Study } else { Cards::List };
        let plan = &mut self.plan;
        match action {
            PlanAction::Faces(set) => plan.change(|settings| settings.with_cards(Cards::Set(set))),
            PlanAction::List(id) => *plan = plan.clone().with_list(id, cards_of(plan.is_study())),
            PlanAction::Study(is_study) => {
                plan.change(|settings| settings.with_cards(cards_of(is_study)))
            }
            PlanAction::Size(size) => plan.change(|settings| settings.with_size(size)),
            PlanAction::Sight(sight) => plan.change(|settings| settings.with_sight(sight)),
            PlanAction::ExtraTurn(has_one) => {
                plan.change(|settings| settings.with_extra_turn(has_one))
            }
            PlanAction::Delay(delay) => plan.change(|settings| settings.with_delay(delay)),
            PlanAction::Numbered(is_numbered) => {
                plan.change(|settings| settings.with_numbered(is_numbered))
            }
            PlanAction::AddPerson => {
                let free = self.people().into_iter().find(|person| !self.plan.is_seated(person.id));
                self.add_seat(free.map_or(Seat::guest(""), |person| Seat::Person(person.id)));
            }
            PlanAction::AddBot => self.add_seat(Seat::Bot(Opponent::Even)),
            PlanAction::SetSeat(place, seat) => {
                let is_seated = seat.person().is_some_and(|id| plan.is_seated(id));
                if let Some(taken) = plan.seats.get_mut(place).filter(|_| !is_seated) {
                    *taken = seat;
                }
            }
            PlanAction::SeatColour(place, colour) => match plan.seats.get_mut(place) {
                Some(Seat::Guest(guest)) => guest.colour = Some(colour),
                Some(&mut Seat::Person(id)) => self.change_people(PersonAction::Colour(id, colour)),
                Some(Seat::Bot(_)) | None => {}
            },
            PlanAction::Help(place, has_help) => plan.set_help(place, has_help),
            PlanAction::RemoveSeat(place) => {
                if place < plan.seats.len() && plan.seats.len() > 1 {
                    plan.remove_seat(place);
                    self.focus(Focus::Seat(0));
                }
            }
            PlanAction::Start(deal) => {
                let mut plan = plan.clone();
                plan.change(|settings| settings.with_deal(deal));
                self.start(plan);
            }
            PlanAction::StartAgainstPerfect => {
                let mut duel = Plan::first(self.person);
                duel.seats.push(Seat::Bot(Opponent::Level(Level::Perfect)));
                duel.change(|settings| settings.with_delay(plan.settings.delay()));
                self.start(duel);
            }
            PlanAction::StartWith(id, cards) => {
                let plan = plan.clone().with_list(id, cards);
                self.start(plan);
            }
        }
    }

    fn add_seat(&mut self, seat: Seat) {
        if self.plan.has_room() {
            self.plan.seats.push(seat);
            self.focus(Focus::Seat(self.plan.seats.len() - 1));
        }
    }

    /// The plan's list may have been deleted, here or in another tab, and its theme may not fill its board.
    pub(crate) fn keep_plan_playable(&mut self) {
        if self.plan.chosen_list().is_some() && self.planned_list().is_none() {
            let cards = Plan::first(self.person).settings.cards();
            self.plan.change(|settings| settings.with_cards(cards));
        }
        if let Cards::Set(set) = self.plan.settings.cards() {
            let size = self.plan.settings.size().and(self.plan.size_with(set.most_pairs()));
            self.plan.change(|settings| settings.with_size(size));
        }
        for seat in &mut self.plan.seats {
            if seat.person().is_some_and(|id| self.library.present(id).is_none()) {
                *seat = Seat::guest("");
            }
        }
    }
}
