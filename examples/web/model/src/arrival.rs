//! Arriving at the page: by a link, by a handout, or with neither.

use memory_core::progress::{Day, Deal, ListId, Settings};

use crate::ids::{Origin, fingerprint};
use crate::library::List;
use crate::link;
use crate::message::Message;
use crate::model::Model;
use crate::packed::Packed;
use crate::plan::{Plan, Seat};
use crate::start::Tab;

/// The link or the handout that the page is on.
#[derive(Clone)]
pub(crate) struct Link {
    pub origin: Origin,
    pub plan: Plan,
    pub is_for_a_pupil: bool,
}

impl Model {
    /// Opens the game of the fragment or the handout, or with neither the person's own. `tab` is
    /// what this tab had before a reload.
    pub(crate) fn follow_link(&mut self, tab: Option<Tab>) {
        self.link = None;
        let asked = self.read_link().unwrap_or_else(|message| {
            self.messages.push(message);
            None
        });
        let origin = asked.as_ref().map(|(origin, ..)| *origin);
        let tab = tab.filter(|tab| tab.origin == origin && tab.person == self.person);

        if let Some((origin, settings, packed)) = asked {
            let mut plan = self.plan_of_link(settings, packed, tab.is_some());
            match &tab {
                Some(tab) => plan.seats = tab.link_seats.clone(),
                None => self.seat_from_link(&mut plan.seats),
            }
            let is_for_a_pupil =
                [&self.fragment, &self.handout].into_iter().any(|text| link::is_for_a_pupil(text));
            self.link = Some(Link { origin, plan, is_for_a_pupil });
            self.complete_released_rounds();
        }

        let own = tab.as_ref().and_then(|tab| self.library.round(tab.round?));
        match (own.filter(|round| round.presence.is_here()), self.link.clone()) {
            (Some(round), _) => self.take_up(round.id),
            (None, Some(link)) => self.open_game(link.plan.for_person(self.person), origin),
            (None, None) => self.open_game(self.own_plan(), None),
        }
        if let Some(tab) = tab {
            self.plan = tab.plan;
        }
    }

    fn own_plan(&self) -> Plan {
        self.me().plan.get().clone().unwrap_or_else(|| Plan::first(self.person))
    }

    fn read_link(&self) -> Result<Option<(Origin, Settings, Option<Packed>)>, Message> {
        // The language is no part of the game, so `#lang=de` alone opens the player's own.
        let fragment = link::without_language(&self.fragment);
        let mut text = match link::deck_of(&self.handout) {
            _ if fragment.is_empty() => link::without_language(&self.handout),
            // A link into a handout plays with the handout's cards, unless it has its own.
            Some(deck) if link::deck_of(&fragment).is_none() => {
                format!("{fragment}&deck={deck}")
            }
            _ => fragment,
        };
        if text.is_empty() {
            return Ok(None);
        }
        let settings: Settings = text.parse().map_err(Message::BadLink)?;
        let unpack = |deck| Packed::from_deck(deck).ok_or(Message::DamagedLink);
        let packed = link::deck_of(&text).map(unpack).transpose()?;

        // Yesterday's deal is another game.
        if settings.deal() == Deal::Daily {
            text += &Day::of(self.now.moment).to_string();
        }
        Ok(Some((Origin(fingerprint(&text)), settings, packed)))
    }

    #[inline(never)]
    fn plan_of_link(
        &mut self,
        settings: Settings,
        packed: Option<Packed>,
        is_reload: bool,
    ) -> Plan {
        let list = match packed {
            // A reload does not bring back a list that was deleted since.
            Some(packed) if is_reload && self.library.list(packed.id()).is_some() => {
                Some(packed.id())
            }
            Some(packed) => Some(self.welcome(packed)),
            None => {
                let own = self.own_plan().list.and_then(|id| self.library.on_shelf(id));
                own.or(self.library.shelf().first().copied()).map(|list| list.id)
            }
        };
        Plan { seats: settings.players().as_slice().iter().map(Seat::of).collect(), settings, list }
    }

    /// Brings a list to the shelf as a guest, unless it is there in this edition, a newer one, or as
    /// the author's own.
    pub(crate) fn welcome(&mut self, packed: Packed) -> ListId {
        let id = packed.id();
        let now = self.stamp();
        let is_current = |list: &&List| !list.is_guest || list.edition >= packed.edition();
        // The link may have pictures that storage did not take the last time.
        if packed.has_media() || self.library.on_shelf(id).filter(is_current).is_none() {
            let list = packed.unpack(&mut self.library, now);
            self.library.add_list(list, now);
        }
        id
    }
}
