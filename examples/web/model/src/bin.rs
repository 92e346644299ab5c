//! Deleting, bringing back, and erasing for good. Nothing else takes anything away.

use std::cmp::Reverse;

use memory_core::Twin;
use memory_core::progress::{ListId, PersonId};
use memory_core::sitting::excerpt;

use crate::action::BinAction;
use crate::effect::Focus;
use crate::frozen::shown_title;
use crate::ids::{JoinId, MediaId, ReportId, RoundId, RowId};
use crate::library::{Erasable, Face, GameKey, List, Pile, Presence, Row, Stamp};
use crate::message::{Message, some_of};
use crate::model::Model;
use crate::say;
use crate::screen::{Question, Screen};

/// Something that can be deleted.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Item {
    Person(PersonId),
    List(ListId),
    Row(ListId, RowId),
    /// A picture or a sound on a face.
    Media(ListId, RowId, Twin, MediaId),
    Round(RoundId),
    Join(JoinId),
    Report(ReportId),
}

impl Model {
    /// What was deleted and not erased, the latest first.
    pub fn bin(&self) -> Vec<Item> {
        let library = &self.library;
        let mut items: Vec<(Stamp, Item)> = Vec::new();
        let undone: Vec<_> = library.joins().filter(|join| join.presence.is_deleted()).collect();
        items.extend(undone.iter().map(|join| (join.presence.stamp(), Item::Join(join.id))));

        // Those who came with a join go and come back with it.
        let people = library
            .all_people()
            .filter(|person| person.presence.is_deleted() && !person.is_blank());
        let with_joins: Vec<PersonId> =
            undone.iter().flat_map(|join| self.people_only_of(join.id)).collect();
        let people = people.filter(|person| !with_joins.contains(&person.id));
        items.extend(people.map(|person| (person.presence.stamp(), Item::Person(person.id))));

        let rounds =
            library.rounds().filter(|round| round.presence.is_deleted() && round.is_under_way());
        items.extend(rounds.map(|round| (round.presence.stamp(), Item::Round(round.id))));

        let reports = library.all_reports().filter(|report| report.presence.is_deleted());
        items.extend(reports.map(|report| (report.presence.stamp(), Item::Report(report.id))));

        for list in library.all_lists() {
            if list.presence.is_deleted() {
                items.push((list.presence.stamp(), Item::List(list.id)));
            } else {
                items.extend(list.rows.iter().flat_map(|row| removed_from(list, row)));
            }
        }
        items.sort_by_key(|&(stamp, _)| Reverse(stamp));
        items.into_iter().map(|(_, item)| item).collect()
    }

    /// The joins that can be undone.
    pub fn joins(&self) -> Vec<Item> {
        self.library
            .joins()
            .filter(|join| join.presence.is_here())
            .map(|join| Item::Join(join.id))
            .collect()
    }

    /// What an item is called, to stand alone or after a colon.
    pub fn name_of(&self, item: Item) -> String {
        self.find_name(item).unwrap_or_else(|| say!(self.locale, "thing-gone"))
    }

    fn find_name(&self, item: Item) -> Option<String> {
        let library = &self.library;
        let locale = &*self.locale;
        let row = |list, id| library.list(list)?.rows.iter().find(|row| row.id == id);
        let title = |list| Some(shown_title(&library.list(list)?.called(), locale));
        Some(match item {
            Item::Person(id) => match library.person(id)?.called() {
                Some(name) => say!(locale, "thing-person", name = name),
                None => say!(locale, "thing-unnamed-person"),
            },
            Item::List(id) => say!(locale, "thing-list", title = title(id)?),
            Item::Row(list, id) if row(list, id)?.is_blank() => say!(locale, "thing-empty-pair"),
            Item::Row(list, id) => {
                let labels = row(list, id)?.faces.iter().map(Face::label);
                let faces = labels.map(|label| locale.face(&excerpt(&label)));
                let faces: Vec<String> = faces.filter(|face| !face.is_empty()).collect();
                say!(locale, "thing-pair", pair = faces.join(" = "), title = title(list)?)
            }
            Item::Media(list, id, side, media) => {
                let face = row(list, id)?.face(side);
                let title = title(list)?;
                let name_in =
                    |pile: &Pile| Some(pile.kept().find(|placed| placed.id == media)?.name.clone());
                match name_in(&face.pictures) {
                    Some(name) => say!(locale, "thing-picture", name = name, title = title),
                    None => {
                        say!(locale, "thing-sound", name = name_in(&face.sounds)?, title = title)
                    }
                }
            }
            Item::Round(id) => {
                let size = library.round(id)?.sitting.table().view().size();
                say!(locale, "thing-round", rows = size.rows(), columns = size.cols())
            }
            Item::Report(id) => {
                let title = shown_title(&library.report(id)?.called(), locale);
                say!(locale, "thing-report", title = title)
            }
            Item::Join(id) => {
                let join = library.join(id)?;
                say!(locale, "thing-join", games = join.games, names = some_of(&join.files, locale))
            }
        })
    }

    pub(crate) fn use_bin(&mut self, action: BinAction) {
        match action {
            BinAction::Delete(item) => self.delete(item),
            BinAction::Restore(item) => {
                self.set_presence(item, Presence::Here);
                self.say(Message::BroughtBack(self.name_of(item)));
                self.focus(Focus::Message);
            }
            BinAction::Erase(item) => {
                let items: Vec<Item> = self
                    .bin()
                    .into_iter()
                    .filter(|&binned| item.is_none_or(|item| item == binned))
                    .collect();
                if !items.is_empty() {
                    self.ask(Question::Erase(items));
                }
            }
        }
    }

    pub(crate) fn delete(&mut self, item: Item) {
        let message = Message::Deleted(item, self.name_of(item));
        self.set_presence(item, Presence::Deleted);
        match item {
            Item::List(_) => self.go(Screen::Shelf),
            Item::Report(_) => self.go(Screen::Progress),
            Item::Person(_) => self.go(Screen::People),
            _ => {}
        }
        self.say(message);
        self.focus(Focus::Message);
    }

    /// Another tab may have brought some of them back while the question was open.
    pub(crate) fn erase(&mut self, items: &[Item]) {
        for item in self.bin().into_iter().filter(|item| items.contains(item)) {
            self.set_presence(item, Presence::Erased);
        }
        self.open_report = None;
        self.messages.clear();
        self.storage.wants_sweep = true;
    }

    fn set_presence(&mut self, item: Item, presence: Presence) {
        let now = self.stamp();
        match item {
            Item::Person(id) => {
                change(self.library.person_mut(id), presence, now);
                if presence == Presence::Erased {
                    let own = self.library.rounds().filter(|round| round.person == id);
                    for round in own.map(|round| round.id).collect::<Vec<_>>() {
                        change(self.library.round_mut(round), presence, now);
                    }
                }
            }
            Item::List(id) => change(self.library.list_mut(id), presence, now),
            Item::Report(id) => change(self.library.report_mut(id), presence, now),
            Item::Round(id) => change(self.library.round_mut(id), presence, now),
            Item::Row(list, id) => {
                _ = self.edit_row(list, id, |row, now| row.set_presence(presence, now))
            }
            Item::Media(list, id, side, media) => {
                self.edit_row(list, id, |row, now| {
                    row.faces[side as usize].set_presence(media, presence, now)
                });
            }
            Item::Join(id) => {
                change(self.library.join_mut(id), presence, now);
                for person in self.people_only_of(id) {
                    // Someone who was brought back since is not erased with it.
                    if presence != Presence::Erased || self.library.present(person).is_none() {
                        change(self.library.person_mut(person), presence, now);
                    }
                }
            }
        }
    }

    /// Those who came with a join, and have played no other game here.
    fn people_only_of(&self, join: JoinId) -> Vec<PersonId> {
        let mut people =
            self.library.join(join).map(|join| join.people.clone()).unwrap_or_default();
        // Until all games are read, anyone may have others.
        people.retain(|_| self.storage.is_whole);
        let is_apart = |key: GameKey| {
            key.join.is_none_or(|other| {
                other != join
                    && self.library.join(other).is_none_or(|other| !other.presence.is_erased())
            })
        };
        for (_, game) in self.library.games().iter().filter(|&(key, _)| is_apart(key)) {
            people.retain(|person| !game.people.contains(person));
        }
        for round in self.library.rounds().filter(|round| round.is_under_way()) {
            people.retain(|&person| !round.seats.contains(&Some(person)));
        }
        people
    }
}

/// What is erased stays so, whatever button is still on a screen.
fn change(thing: Option<&mut impl Erasable>, presence: Presence, now: Stamp) {
    if let Some(thing) = thing
        && !thing.presence().is_erased()
    {
        thing.set_presence(presence, now);
    }
}

fn removed_from(list: &List, row: &Row) -> Vec<(Stamp, Item)> {
    if row.presence.is_deleted() && !row.is_blank() {
        return vec![(row.presence.stamp(), Item::Row(list.id, row.id))];
    }
    let mut items = Vec::new();
    for side in [Twin::A, Twin::B] {
        let former = row.face(side).piles().into_iter().flat_map(Pile::former);
        items.extend(former.map(|placed| {
            (placed.presence.stamp(), Item::Media(list.id, row.id, side, placed.id))
        }));
    }
    items
}
