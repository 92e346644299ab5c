//! The end of a round: its stars, and the bigger board that three of them lead to.

use memory_core::progress::{Cards, NewBest, PersonId, RoundEnd, StarChart};
use memory_core::{Ending, Seat, Size, Stars};

use crate::library::{List, Round};
use crate::model::Model;
use crate::planning::sizes_up_to;

impl Round {
    /// Bots have none, and practice earns none.
    pub fn stars(&self, seat: usize) -> Option<Stars> {
        let is_person = self.sitting.table().seats().get(seat) == Some(&Seat::Person);
        (is_person && !self.is_practice()).then(|| self.sitting.stars(seat))?
    }

    /// Whether a person has won it, or has cleared the board alone.
    pub fn is_cheered(&self) -> bool {
        let table = self.sitting.table();
        let view = table.view();
        let is_won = view.winners().any(|player| table.seats()[player] == Seat::Person);
        is_won && (view.players() > 1 || view.ending() == Some(Ending::Cleared))
    }

    /// Whether it beats a personal best.
    pub fn is_a_record(&self) -> bool {
        matches!(self.end.and_then(RoundEnd::best), Some(NewBest::Beats { .. }))
    }

    /// Whether no round was finished before it.
    pub fn starts_series(&self) -> bool {
        self.series.as_ref().is_none_or(|series| series.tally().rounds() == 0)
    }

    /// The rounds of its series that this player has won, from the second round on.
    pub fn wins_of(&self, name: &str) -> Option<usize> {
        let tally = self.series.as_ref().filter(|_| !self.is_practice())?.tally();
        let (_, wins) = tally.wins().iter().find(|(winner, _)| winner == name)?;
        (tally.rounds() > 1).then_some(*wins)
    }

    /// The most that anyone has earned in it.
    pub(crate) fn most_stars(&self) -> u8 {
        let seats = 0..self.sitting.names().len();
        seats.filter_map(|seat| self.stars(seat)).map(Stars::count).max().unwrap_or(0)
    }
}

impl Model {
    /// None show until the history is read.
    pub fn stars_of(&self, person: PersonId) -> StarChart {
        self.history().map(|history| history.stars_of(person)).unwrap_or_default()
    }

    /// The usual sizes, and any other on which whoever is playing has stars.
    pub fn ladder(&self) -> Vec<Size> {
        let mut sizes = sizes_up_to(Size::MAX_PAIRS);
        sizes.extend(self.stars_of(self.person).sizes());
        sizes.sort_by_key(|size| (size.pairs(), size.rows()));
        sizes.dedup();
        sizes
    }

    /// The next size up, after three stars and if there are cards for it.
    pub fn bigger_size(&self) -> Option<Size> {
        let round = self.round().filter(|round| round.most_stars() == Stars::MAX)?;
        let most_pairs = match round.plan.settings.cards() {
            Cards::Set(set) => set.most_pairs(),
            _ => self.library.on_shelf(round.plan.chosen_list()?).map(List::playable)?,
        };
        let played = round.sitting.table().view().size();
        // All of a list may fit only a strip, such as 2 x 11.
        let is_next = |size: &Size| size.pairs() > played.pairs() && size.cols() <= 2 * size.rows();
        let bigger = sizes_up_to(most_pairs).into_iter().find(is_next);
        bigger.filter(|_| round.plan.settings.cards() != Cards::Study)
    }

    pub(crate) fn play_bigger(&mut self) {
        let (Some(size), Some(round)) = (self.bigger_size(), self.round()) else { return };
        let mut plan = round.plan.clone().for_any_deal();
        plan.change(|settings| settings.with_size(size));
        self.start(plan);
    }
}
