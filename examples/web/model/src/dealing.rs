//! Which game the page shows: one that goes on, or a new deal.

use memory_core::Size;
use memory_core::progress::{Cards, Deal, PersonId, SavedSeries, Series, SettingsError};

use crate::caption::Aside;
use crate::challenges::Occasion;
use crate::effect::Focus;
use crate::ids::{Origin, RoundId, fingerprint};
use crate::library::{Erasable, Presence, Round, deal_of};
use crate::message::Message;
use crate::model::Model;
use crate::people::players_in;
use crate::plan::{Plan, Seat};
use crate::play::Play;
use crate::say;
use crate::screen::Screen;

/// In milliseconds.
const A_DAY: u64 = 86_400_000;

/// A round to be dealt.
#[derive(Clone)]
pub(crate) struct Order {
    plan: Plan,
    origin: Option<Origin>,
    /// The round before it, if it goes on with that one's series.
    after: Option<RoundId>,
}

impl Model {
    /// Goes on with the person's game for this origin, or else deals one by `plan`.
    pub(crate) fn open_game(&mut self, plan: Plan, origin: Option<Origin>) {
        self.plan = plan.clone().for_any_deal();
        let waiting =
            self.rounds_under_way().filter(|round| round.origin == origin && !round.is_left.get());
        match waiting.max_by_key(|round| round.changed) {
            Some(round) => self.take_up(round.id),
            None => self.deal_or_fall_back(Order { plan, origin, after: None }),
        }
    }

    fn rounds_under_way(&self) -> impl Iterator<Item = &Round> {
        let own = self.library.rounds().filter(|round| round.person == self.person);
        own.filter(|round| round.is_under_way() && round.presence.is_here())
    }

    /// The person's unfinished games but for the one in play, the latest first.
    pub fn left_rounds(&self) -> Vec<&Round> {
        let in_play = self.play.as_ref().map(|play| play.round);
        let mut left: Vec<&Round> =
            self.rounds_under_way().filter(|round| Some(round.id) != in_play).collect();
        left.sort_by_key(|round| std::cmp::Reverse(round.changed));
        left
    }

    pub(crate) fn origin_in_play(&self) -> Option<Origin> {
        match &self.waiting_deal {
            Some(order) => order.origin,
            None => self.round()?.origin,
        }
    }

    /// The origin of a game that is asked for by hand. One with the link's list belongs to the link.
    pub(crate) fn origin_for(&self, plan: &Plan) -> Option<Origin> {
        let link = self.link.as_ref()?;
        let has_its_list =
            plan.chosen_list().is_some() && plan.chosen_list() == link.plan.chosen_list();
        has_its_list.then_some(link.origin)
    }

    /// Starts a game that the player has asked for, or says why it cannot start.
    pub(crate) fn start(&mut self, mut plan: Plan) {
        let before = self.person;
        if !plan.is_study() {
            self.seat_people(&mut plan.seats);
            self.follow_seats(&plan.seats);
        }
        let is_daily = plan.settings.deal() == Deal::Daily;
        let dealt = if is_daily { plan.for_today() } else { plan.clone() };
        let origin = self.origin_for(&dealt);
        if let Some(begun) = self.begun_today(&dealt).or(self.begun_study(&dealt)) {
            self.resume(begun);
        } else if let Err(why) = self.deal(Order { plan: dealt, origin, after: None }) {
            self.make_current(before);
            return self.say(Message::CannotStart(why));
        }
        self.plan = plan.for_any_deal();
        self.keep_plan();
        self.go_to_board();
    }

    /// The unfinished round of today's deal, if `plan` asks for that again.
    fn begun_today(&self, plan: &Plan) -> Option<RoundId> {
        let is_it =
            |round: &&Round| round.plan == *plan && self.occasion(round) == Some(Occasion::Today);
        self.rounds_under_way().find(is_it).map(|round| round.id)
    }

    /// The person's latest round of the study that `plan` asks for, if it is unfinished and the list
    /// still has its pairs. One that was left over a day ago may hold pairs that are learned by now.
    fn begun_study(&self, plan: &Plan) -> Option<RoundId> {
        let list = self.library.on_shelf(plan.list.filter(|_| plan.is_study())?)?;
        let is_of_it = |round: &&Round| {
            round.person == self.person
                && round.sitting.is_study()
                && round.plan.list == Some(list.id)
        };
        let played = self.library.rounds().filter(|round| round.is_under_way() || round.is_over());
        let latest = played.filter(is_of_it).max_by_key(|round| round.changed)?;

        let is_stale =
            *latest.is_left.get() && self.stamp().0.saturating_sub(latest.changed.0) > A_DAY;
        let goes_on = latest.is_under_way() && latest.presence.is_here() && !is_stale;
        (goes_on && list.rows_with(latest.sitting.faces()).is_some()).then_some(latest.id)
    }

    /// Makes the plan the one that the person finds the next time.
    pub(crate) fn keep_plan(&mut self) {
        let plan = self.plan.clone();
        let now = self.stamp();
        if let Some(person) = self.library.person_mut(self.person) {
            person.plan.set(Some(plan), now);
        }
    }

    pub(crate) fn go_to_board(&mut self) {
        self.go(Screen::Play);
        self.focus(Focus::Card(Play::FIRST_CARD));
    }

    pub(crate) fn play_again(&mut self) {
        let has_ended = |round: &&Round| round.is_over() || round.is_resting();
        let Some(round) = self.round().filter(has_ended) else { return };
        // A layout is for one game, so what follows it is a new series.
        let goes_on = round.series.is_some() && round.plan.settings.layout().is_none();
        let order = Order {
            plan: round.plan.clone().for_any_deal(),
            origin: round.origin,
            after: goes_on.then_some(round.id),
        };
        self.go_to_board();
        self.deal_or_fall_back(order);
    }

    /// The page always has a game.
    pub(crate) fn deal_or_fall_back(&mut self, order: Order) {
        let is_of_link = order.origin.is_some() && order.after.is_none();
        let has_list = order.plan.list.is_some();
        let Err(why) = self.deal(order) else { return };
        self.messages.push(match why {
            SettingsError::NoList if has_list => Message::ListGone,
            why if is_of_link => Message::BadLink(why),
            why => Message::CannotStart(why),
        });
        self.plan = Plan::first(self.person);
        if !is_of_link {
            self.keep_plan();
        }
        // One person and 16 animals cannot fail.
        let _ = self.deal(Order { plan: self.plan.clone(), origin: None, after: None });
    }

    fn deal(&mut self, mut order: Order) -> Result<(), SettingsError> {
        self.seat_people(&mut order.plan.seats);
        if order.plan.is_study() {
            self.fit_for_study(&mut order);
        }
        let before = order.after.and_then(|id| self.library.round(id)).cloned();
        let series =
            self.series_for(&order.plan, before.as_ref().and_then(|round| round.series.as_ref()))?;
        if series.needs_history() && !self.storage.is_loaded {
            self.put_down();
            self.waiting_deal = Some(order);
            return Ok(());
        }

        let (sitting, mut said) =
            series.deal_in(self.library.games().history(), self.now.moment, &self.locale)?;
        // It would count only the pairs that the platform has yet to see.
        if self.platform.is_some() {
            said.clear();
        }
        // Two tabs that both go on from one round come to the same next one.
        let id = RoundId(match &before {
            Some(before) => fingerprint(&format!("{} {}", before.id, deal_of(&sitting))),
            None => self.random(),
        });
        let mut round = Round::new(id, self.person, sitting, order.plan, self.stamp());
        let list = round.plan.chosen_list();
        self.give_list(&mut round, list);
        round.opening =
            series.study().and_then(|study| self.opening_of(&round, study, before.is_some()));
        if let Some(before) = before {
            round.began.0 = before.began.0.saturating_add(1);
        }
        round.seats = series.next_seats();
        round.helped = series.next_helped();
        round.series = Some(series.saved().clone());
        round.origin = order.origin;
        round.took = Some(Default::default());

        if self.library.round(id).is_none() {
            self.library.add_round(round);
        }
        self.resume(id);
        if self.round().is_some_and(Round::is_over) {
            // The other tab has finished that one too.
            self.play_again();
        } else if let Some(play) = self.play.as_mut().filter(|_| series.study().is_none()) {
            play.said.splice(0..0, [say!(self.locale, "heard-new-game")]);
            play.said.extend(said.clone());
            play.asides = said.into_iter().map(Aside::Told).collect();
        }
        Ok(())
    }

    /// A round of study takes no size from the games before it. Only its own link can give it one,
    /// or a number of new pairs in place of the list's.
    fn fit_for_study(&self, order: &mut Order) {
        let link = self.link.as_ref().filter(|link| Some(link.origin) == order.origin);
        let asked = link.map(|link| &link.plan).filter(|plan| plan.is_study());
        let size = asked.and_then(|plan| plan.settings.size());
        let new_a_day = asked.and_then(|plan| plan.settings.new_a_day());
        order.plan.change(|settings| settings.with_size(size).with_new_a_day(new_a_day));
    }

    /// The series of a plan, or `saved` going on with the names and the list as they are now.
    pub(crate) fn series_for(
        &mut self,
        plan: &Plan,
        saved: Option<&SavedSeries>,
    ) -> Result<Series, SettingsError> {
        let seats = if plan.is_study() { &[Seat::Person(self.person)] } else { &plan.seats[..] };
        let players = players_in(seats, plan.settings.players(), &self.library)?;
        let mut settings = plan.settings.clone().with_players(players);

        let mut labels = Vec::new();
        if let Some(list) = plan.chosen_list().and_then(|id| self.library.on_shelf(id)) {
            let mut pairs = list.pairs();
            let playable = pairs.iter().filter(|pair| pair.shares_with.is_none()).count();
            if settings.size().is_some() {
                settings = settings.with_size(plan.size_with(playable));
            }
            if plan.is_study() && settings.new_a_day().is_none() {
                settings = settings.with_new_a_day(*list.ways.new_a_day.get());
            }
            pairs.retain(|pair| pair.shares_with.is_none() || settings.cards() == Cards::Study);
            labels = pairs.into_iter().map(|pair| pair.labels).collect();
            let board = settings.size().unwrap_or(Size::CLASSIC);
            self.put_unplayed_first(&mut labels, (!plan.is_study()).then(|| board.pairs()));
        }

        let people: Vec<Option<PersonId>> = seats.iter().map(Seat::person).collect();
        let series = match saved {
            Some(saved) => saved.clone().with_settings(settings).load(&labels)?,
            None => settings.series(&labels, self.random(), self.now.moment)?,
        };
        Ok(series.with_people(&people))
    }

    /// Puts a round in play in place of the person's other one of its origin, which is then left.
    pub(crate) fn resume(&mut self, id: RoundId) {
        let Some(round) = self.library.round(id) else { return };
        let is_wanted_back = *round.is_left.get() || !round.presence.is_here();
        let others =
            self.rounds_under_way().filter(|other| other.origin == round.origin && other.id != id);
        let others: Vec<RoundId> =
            others.filter(|other| !other.is_left.get()).map(|other| other.id).collect();

        let now = self.stamp();
        for other in others {
            if let Some(other) = self.library.round_mut(other) {
                other.is_left.set(true, now);
            }
        }
        if is_wanted_back && let Some(round) = self.library.round_mut(id) {
            round.is_left.set(false, now);
            round.set_presence(Presence::Here, now);
        }
        self.take_up(id);
    }
}
