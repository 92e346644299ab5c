//! Sending a deal and its result to someone else, and today's deal.

use std::cmp::Ordering;

use memory_core::progress::{Cards, Challenge, Deal};

use crate::downloads::LONGEST_LINK;
use crate::effect::{Effect, Focus};
use crate::library::Round;
use crate::message::Message;
use crate::model::Model;
use crate::packed::Packed;
use crate::say;
use crate::screen::Question;

/// What sets a round apart from any other deal.
#[derive(Clone, Debug, PartialEq)]
pub enum Occasion<'a> {
    Practice,
    Challenge(&'a Challenge),
    Today,
    /// It was today's deal when it began.
    EarlierDay,
}

impl Model {
    pub fn occasion<'a>(&self, round: &'a Round) -> Option<Occasion<'a>> {
        let settings = &round.plan.settings;
        let is_of_today = round.sitting.table().seed() == self.now.moment.daily_seed();
        match settings.challenge() {
            _ if round.is_practice() => Some(Occasion::Practice),
            Some(challenge) => Some(Occasion::Challenge(challenge)),
            None if settings.deal() != Deal::Daily => None,
            None if is_of_today => Some(Occasion::Today),
            None => Some(Occasion::EarlierDay),
        }
    }

    /// The result of the round in play, if it can be sent. A save that was opened cannot, since no
    /// settings are known that deal it.
    pub fn own_result(&self) -> Option<Challenge> {
        let round = self.round().filter(|round| round.series.is_some() && !round.is_practice())?;
        let player = round.seats.iter().flatten().next().and_then(|&id| self.library.person(id));
        Challenge::of(
            &round.sitting,
            &player.and_then(|person| person.called()).unwrap_or_default(),
        )
    }

    /// How a round that answers a challenge has come out for whoever played it here.
    pub fn against_challenge(&self) -> Option<Ordering> {
        let round = self.round().filter(|round| round.is_over())?;
        let Occasion::Challenge(rival) = self.occasion(round)? else { return None };
        Some(self.own_result().map_or(Ordering::Less, |own| own.compare(rival)))
    }

    pub(crate) fn offer_challenge(&mut self) {
        if self.own_result().is_some() {
            self.asks_name = self.me().called().is_none();
            self.ask(Question::Challenge);
        }
    }

    /// `None` if the cards are too much for a link.
    pub fn challenge_link(&self) -> Option<String> {
        let link = format!("{}#{}", self.address, self.challenge_fragment()?);
        (link.len() <= LONGEST_LINK).then_some(link)
    }

    /// Whether the page has an address that opens on other devices.
    pub fn is_hosted(&self) -> bool {
        self.address.starts_with("https://") || self.address.starts_with("http://")
    }

    pub(crate) fn copy_challenge(&mut self) {
        if let Some(link) = self.challenge_link() {
            self.effects.push(Effect::Copy(link));
            self.question = None;
            self.say(Message::LinkCopied);
            self.focus(Focus::Challenge);
        }
    }

    pub(crate) fn hand_out_challenge(&mut self) {
        self.question = None;
        self.focus(Focus::Challenge);
        let Some(fragment) = self.challenge_fragment() else {
            return self.say(Message::TooLargeForAHandout);
        };
        self.effects.push(Effect::HandOut {
            name: "memory-challenge.html".to_owned(),
            title: say!(self.locale, "brand"),
            fragment,
            language: self.locale.tag().to_owned(),
            manifest: None,
        });
        if self.is_framed {
            self.say(Message::InAFrame { has_text: false });
        }
    }

    fn challenge_fragment(&self) -> Option<String> {
        let round = self.round()?;
        let settings = round.plan.settings.clone().repeating(&round.sitting);
        let settings = settings.with_challenge(self.own_result()?);
        if let Cards::Set(_) = settings.cards() {
            return Some(settings.to_string());
        }
        // The result stays at the end, where a cut takes it before any of the deal.
        Some(format!(
            "deck={}&{settings}",
            Packed::of_round(round, &self.library, &self.locale).to_deck()?
        ))
    }
}
