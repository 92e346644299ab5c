//! Changing a list in place.

use std::collections::HashSet;

use memory_core::Twin;
use memory_core::progress::{Cards, ListId};
use memory_core::sitting::Sitting;

use crate::action::{ListAction, RowAction};
use crate::bin::Item;
use crate::effect::{Effect, Focus};
use crate::frozen::shown_title;
use crate::ids::RowId;
use crate::library::{Face, List, Row, Stamp, Stamped, Ways};
use crate::message::Message;
use crate::model::Model;
use crate::printing::Printing;
use crate::say;
use crate::screen::Screen;

/// So many rows are drawn at first, and so many more at each asking.
const ROWS_AT_ONCE: usize = 100;
const ROWS_OF_AN_EMPTY_LIST: usize = 3;

/// How the list on the screen is looked at.
#[derive(Clone, Default)]
pub struct Editor {
    pub search: String,
    /// The rows that had the search's text when it was typed. One that is being changed stays.
    found: Option<HashSet<RowId>>,
    more_asked: usize,
    /// Rows that were just added show, however far down they are.
    added: HashSet<RowId>,
    notes_asked: HashSet<RowId>,
    sounds_asked: HashSet<RowId>,
    pub printing: Printing,
}

impl Editor {
    /// The rows to draw, each with its number, and how many more there are.
    pub fn rows<'a>(&self, list: &'a List) -> (Vec<(usize, &'a Row)>, usize) {
        let room = ROWS_AT_ONCE * (self.more_asked + 1);
        let mut rows = Vec::new();
        let mut more = 0;
        for (number, row) in (1..).zip(list.rows()) {
            let is_found = self.found.as_ref().is_none_or(|found| found.contains(&row.id));
            if self.added.contains(&row.id) || (is_found && rows.len() < room) {
                rows.push((number, row));
            } else if is_found {
                more += 1;
            }
        }
        (rows, more)
    }

    pub fn shows_note(&self, row: &Row) -> bool {
        !row.note.get().is_empty() || self.notes_asked.contains(&row.id)
    }

    pub fn shows_sounds(&self, row: &Row) -> bool {
        self.sounds_asked.contains(&row.id)
    }

    pub(crate) fn show_added(&mut self, rows: &[RowId]) {
        self.added.extend(rows.iter().take(ROWS_AT_ONCE));
    }
}

impl Model {
    pub fn editor(&self) -> &Editor {
        &self.editor
    }

    pub(crate) fn change_list(&mut self, id: ListId, action: ListAction) {
        match action {
            ListAction::Title(title) => {
                let title = typed(&title, List::LONGEST_TITLE);
                self.edit(id, |list, now| list.title.set(title, now));
            }
            ListAction::Language(side, language) => {
                let tag = language.map(|language| language.to_string());
                self.edit(id, |list, now| list.languages[side as usize].set(tag, now));
            }
            ListAction::Row(row, action) => self.change_row(id, row, action),
            ListAction::AddRow => self.add_blank_row(id),
            ListAction::MatchWithNames(with_names) => {
                self.edit(id, |list, now| match_pictures(list, with_names, now));
            }
            ListAction::MatchCase(matches) => {
                self.edit(id, |list, now| list.matches_case.set(matches, now));
            }
            ListAction::ByEar(side) => self.set_way(id, |ways, now| ways.by_ear.set(side, now)),
            ListAction::NewADay(pairs) => {
                self.set_way(id, |ways, now| ways.new_a_day.set(Some(pairs), now));
            }
            ListAction::Search(text) => self.search(id, text),
            ListAction::ShowMore => self.show_more(id),
            ListAction::Print(printing) => self.editor.printing = printing,
        }
    }

    /// On the author's own list that makes a new edition, and on a guest no copy.
    fn set_way(&mut self, id: ListId, change: impl FnOnce(&mut Ways, Stamp)) {
        let now = self.stamp();
        match self.library.list_mut(id) {
            Some(list) if list.is_guest => change(&mut list.ways, now),
            _ => _ = self.edit(id, |list, now| change(&mut list.ways, now)),
        }
    }

    fn show_more(&mut self, id: ListId) {
        let Some(list) = self.library.list(id) else { return };
        let (before, _) = self.editor.rows(list);
        let before: HashSet<RowId> = before.iter().map(|(_, row)| row.id).collect();
        self.editor.more_asked += 1;
        let (after, _) = self.editor.rows(list);
        if let Some(first) = after.iter().map(|(_, row)| row.id).find(|id| !before.contains(id)) {
            self.focus(Focus::Row(first));
        }
    }

    fn change_row(&mut self, list: ListId, id: RowId, action: RowAction) {
        let longest = Sitting::MAX_FACE_CHARS;
        match action {
            RowAction::Text(side, text) => {
                self.edit_row(list, id, |row, now| {
                    row.faces[side as usize].text.set(typed(&text, longest), now)
                });
            }
            RowAction::Note(text) => {
                self.editor.notes_asked.insert(id);
                self.edit_row(list, id, |row, now| row.note.set(typed(&text, longest), now));
            }
            RowAction::ShowNote => {
                self.editor.notes_asked.insert(id);
                self.focus(Focus::Note(id));
            }
            RowAction::RemoveMedia(side, medium) => {
                let Some(own) = self.own_list(list) else { return };
                let top = self.face(own, id, side).and_then(|face| face.pile(medium).top());
                if let Some(placed) = top {
                    self.delete(Item::Media(own, id, side, placed.id));
                    self.focus(Focus::Face(id, side));
                }
            }
            RowAction::ToggleSounds => {
                let is_recorded = self.recording.is_some_and(|recording| recording.row == id);
                if is_recorded || !self.editor.sounds_asked.remove(&id) {
                    self.editor.sounds_asked.insert(id);
                }
            }
            RowAction::Say(side) => self.say_face(list, id, side),
            RowAction::Record(side) => self.start_recording(list, id, side),
            RowAction::Remove => {
                if let Some(own) = self.own_list(list) {
                    self.delete(Item::Row(own, id));
                }
            }
            RowAction::Next(Twin::A) => self.focus(Focus::Face(id, Twin::B)),
            RowAction::Next(Twin::B) => self.go_to_row_after(list, id),
        }
    }

    fn face(&self, list: ListId, id: RowId, side: Twin) -> Option<&Face> {
        Some(self.library.list(list)?.rows().find(|row| row.id == id)?.face(side))
    }

    fn go_to_row_after(&mut self, id: ListId, row: RowId) {
        let Some(list) = self.library.on_shelf(id) else { return };
        let next = list.rows().skip_while(|other| other.id != row).nth(1).map(|next| next.id);
        match next {
            Some(next) => {
                self.editor.show_added(&[next]);
                self.focus(Focus::Face(next, Twin::A));
            }
            None => self.add_blank_row(id),
        }
    }

    fn add_blank_row(&mut self, list: ListId) {
        let row = self.blank_row();
        self.editor.show_added(&[row.id]);
        self.focus(Focus::Face(row.id, Twin::A));
        self.edit(list, |list, _| list.rows.push(row));
    }

    pub(crate) fn blank_row(&mut self) -> Row {
        Row::new(RowId(self.random()), Default::default())
    }

    pub(crate) fn start_empty_list(&mut self) {
        let rows = (0..ROWS_OF_AN_EMPTY_LIST).map(|_| self.blank_row()).collect();
        let id = self.add_own_list("", rows);
        self.go(Screen::List(id));
        self.focus(Focus::Title);
    }

    /// Puts a new list on the shelf, and makes it the one that Start deals.
    pub(crate) fn add_own_list(&mut self, title: &str, rows: Vec<Row>) -> ListId {
        let id = ListId::new(self.random());
        let newest = self.library.all_lists().map(|list| list.added).max().unwrap_or_default();
        let now = self.stamp();
        self.library
            .add_list(List { rows, added: now.after(newest), ..List::new(id, title, now) }, now);
        let cards = if self.plan.is_study() { Cards::Study } else { Cards::List };
        self.plan = self.plan.clone().with_list(id, cards);
        id
    }

    fn search(&mut self, id: ListId, search: String) {
        let wanted = search.trim().to_lowercase();
        let has_it = |row: &&Row| {
            let texts = row.faces.iter().map(|face| face.label()).chain([row.note.get().clone()]);
            texts.into_iter().any(|text| text.to_lowercase().contains(&wanted))
        };
        let list = self.library.list(id).filter(|_| !wanted.is_empty());
        self.editor.found = list.map(|list| list.rows().filter(has_it).map(|row| row.id).collect());
        self.editor.added.clear();
        self.editor.search = search;
    }

    /// The list to change: this one, or of a guest a new copy, which takes its place on the screen.
    pub(crate) fn own_list(&mut self, id: ListId) -> Option<ListId> {
        let list = self.library.on_shelf(id)?;
        if !list.is_guest {
            return Some(id);
        }
        let original = shown_title(&list.called(), &self.locale);
        let title = say!(self.locale, "untitled-copy", title = original);
        let languages = list.languages.clone();
        let matches_case = *list.matches_case.get();
        let ways = list.ways.clone();
        let copy = self.add_own_list(&title, list.rows.clone());
        if let Some(list) = self.library.list_mut(copy) {
            list.languages = languages.map(|tag| Stamped::new(tag.get().clone()));
            list.matches_case = Stamped::new(matches_case);
            list.ways = ways;
        }
        if let Some(recording) = self.recording.as_mut().filter(|recording| recording.list == id) {
            recording.list = copy;
        }
        if self.screen == Screen::List(id) {
            self.screen = Screen::List(copy);
            self.effects.push(Effect::Replace(self.screen));
        }
        self.say(Message::Copied(title));
        Some(copy)
    }

    /// The one way in which a list's content changes. It returns the list that was changed.
    pub(crate) fn edit(
        &mut self,
        id: ListId,
        change: impl FnOnce(&mut List, Stamp),
    ) -> Option<ListId> {
        let id = self.own_list(id)?;
        let now = self.stamp();
        let list = self.library.list_mut(id)?;
        change(list, now);
        list.edition = now.after(list.edition);
        Some(id)
    }

    pub(crate) fn edit_row(
        &mut self,
        list: ListId,
        id: RowId,
        change: impl FnOnce(&mut Row, Stamp),
    ) -> Option<ListId> {
        self.edit(list, |list, now| {
            if let Some(row) = list.row_mut(id).filter(|row| !row.presence.is_erased()) {
                change(row, now);
            }
        })
    }
}

/// What was typed into a field, on one line. Spaces stay, since the next word may be on its way.
fn typed(text: &str, longest: usize) -> String {
    text.chars().map(|c| if c.is_control() { ' ' } else { c }).take(longest).collect()
}

/// It writes only on an empty back, and clears only one that has just the picture's name.
fn match_pictures(list: &mut List, with_names: bool, now: Stamp) {
    for row in list.rows.iter_mut().filter(|row| row.presence.is_here()) {
        let Some(name) = row.faces[0].picture().map(|picture| picture.name.clone()) else {
            continue;
        };
        if with_names && row.is_twin_picture() {
            row.faces[1].text.set(name, now);
        } else if !with_names && *row.faces[1].text.get() == name {
            row.faces[1].text.set(String::new(), now);
        }
    }
}
