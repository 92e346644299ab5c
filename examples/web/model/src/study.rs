//! What comes before a round of study, and where the learner stands with its list.

use memory_core::Card;
use memory_core::progress::{ListId, Outlook, PersonId, Study};
use serde::{Deserialize, Serialize};

use crate::action::MeetingMove;
use crate::effect::{Effect, Focus};
use crate::library::{List, Round, Stamp};
use crate::model::Model;
use crate::screen::Screen;

/// What a round of study shows in place of its board.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Opening {
    /// The day's work was done when the learner came.
    Rest,
    /// The round's new pairs by their fronts, and the place of the one that shows.
    Meeting { fronts: Vec<Card>, shown: usize },
}

/// The outlook of the list in sight. It takes long for a long list, so it is kept while it holds.
#[derive(Clone)]
pub(crate) struct KeptOutlook {
    basis: Basis,
    outlook: Outlook,
}

#[derive(Clone, PartialEq)]
struct Basis {
    screen: Screen,
    list: ListId,
    edition: Stamp,
    person: PersonId,
    new_a_day: usize,
    changes_of_games: usize,
    minute: i64,
}

impl Round {
    /// A stored one that shows nothing counts as none, so that the round can go on.
    pub fn opening(&self) -> Option<&Opening> {
        self.opening.as_ref().filter(|_| self.is_resting() || self.being_met().is_some())
    }

    pub fn is_resting(&self) -> bool {
        self.opening == Some(Opening::Rest) && self.sitting.is_study()
    }

    /// The front of the pair that is being met.
    pub fn being_met(&self) -> Option<Card> {
        let Some(Opening::Meeting { fronts, shown }) = &self.opening else { return None };
        let can_be_met =
            |&front: &Card| self.sitting.is_study() && self.cards().any(|card| card == front);
        fronts.get(*shown).copied().filter(can_be_met)
    }
}

impl Model {
    /// Where whoever is playing stands with a list, once the history is read.
    pub fn outlook_on(&self, list: &List) -> Option<Outlook> {
        self.outlook_for(list, list.ways.new_a_day())
    }

    fn outlook_for(&self, list: &List, new_a_day: usize) -> Option<Outlook> {
        let history = self.history()?;
        let pairs = list.labels();
        let study = Study::new(&pairs, None);
        Some(
            study
                .with_person(self.person)
                .with_new_a_day(new_a_day)
                .outlook(history, self.now.moment),
        )
    }

    /// That of the round of study on the board, or of the list whose words are shown.
    pub fn outlook(&self) -> Option<&Outlook> {
        self.kept_outlook.as_ref().map(|kept| &kept.outlook)
    }

    fn basis(&self) -> Option<Basis> {
        let (list, new_a_day) = match self.screen {
            Screen::Words(id) => (self.library.on_shelf(id)?, None),
            Screen::Play => {
                let round = self.round().filter(|round| round.sitting.is_study())?;
                (self.library.on_shelf(round.list.as_ref()?.0)?, round.plan.settings.new_a_day())
            }
            _ => return None,
        };
        self.storage.is_loaded.then(|| Basis {
            screen: self.screen,
            list: list.id,
            edition: list.edition,
            person: self.person,
            new_a_day: new_a_day.unwrap_or(list.ways.new_a_day()),
            changes_of_games: self.library.games().changes(),
            minute: self.now.moment.unix_millis() / 60_000,
        })
    }

    pub(crate) fn follow_outlook(&mut self) {
        let basis = self.basis();
        if basis.as_ref() != self.kept_outlook.as_ref().map(|kept| &kept.basis) {
            self.kept_outlook = basis.and_then(|basis| {
                let list = self.library.list(basis.list)?;
                let outlook = self.outlook_for(list, basis.new_a_day)?;
                Some(KeptOutlook { basis, outlook })
            });
        }
    }

    /// For a round that `study` has just dealt. Whoever `goes_on` from another knows how the day stands.
    #[inline(never)]
    pub(crate) fn opening_of(
        &self,
        round: &Round,
        study: &Study,
        goes_on: bool,
    ) -> Option<Opening> {
        let history = self.history()?;
        if !goes_on && study.outlook(history, self.now.moment).today().is_done() {
            return Some(Opening::Rest);
        }
        let mut fronts = study.to_meet(&round.sitting, history);
        fronts.retain(|&front| {
            !self.was_played_on_platform(
                &[front, front.mate()].map(|card| round.sitting.face(card).to_owned()),
            )
        });
        (!fronts.is_empty()).then_some(Opening::Meeting { fronts, shown: 0 })
    }

    pub(crate) fn move_in_meeting(&mut self, made: MeetingMove) {
        let Some((id, front)) = self.round().and_then(|round| Some((round.id, round.being_met()?)))
        else {
            return;
        };
        let now = self.stamp();
        let Some(round) = self.library.round_mut(id) else { return };
        let Some(Opening::Meeting { fronts, shown }) = &mut round.opening else { return };
        match made {
            MeetingMove::Next => {
                round.sitting.meet(front);
                *shown += 1;
            }
            MeetingMove::Back => *shown = shown.saturating_sub(1),
            MeetingMove::Skip => *shown = fronts.len(),
        }
        let is_first = *shown == 0;
        round.changed = now.after(round.changed);

        if round.being_met().is_none() {
            round.opening = None;
            self.take_up(id);
            self.effects.push(Effect::EndSpeech);
            self.focus_cursor();
        } else if is_first {
            // Back has gone.
            self.focus(Focus::Next);
        }
    }

    /// Says a pair when it comes to be met, or as soon as its voices have arrived.
    pub(crate) fn follow_meeting(&mut self) {
        let (Some(play), Some(round)) = (self.play(), self.round()) else { return };
        let Some(front) = round.being_met().filter(|&front| play.introduced != Some(front)) else {
            return;
        };
        let pair = [front, front.mate()];
        if self.is_watched() && self.is_ready_to_say(round, &pair) {
            self.say_cards(&pair);
            if let Some(play) = &mut self.play {
                play.introduced = Some(front);
            }
        }
    }

    /// With no board in sight, its one large button takes the focus that a card was to have.
    pub(crate) fn focus_opening(&mut self) {
        let is_for_a_card = |effect: &Effect| matches!(effect, Effect::Focus(Focus::Card(_)));
        if self.round().is_some_and(|round| round.opening().is_some())
            && self.effects.iter().any(is_for_a_card)
        {
            self.focus(Focus::Next);
        }
    }
}
