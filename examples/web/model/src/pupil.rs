//! The pupil's view, in which a handout opens, and handing in.

use std::rc::Rc;

use memory_core::progress::{ListId, PersonId};

use crate::action::Sharing;
use crate::downloads::{JSON_LINES, file_name};
use crate::effect::{Effect, Focus};
use crate::library::List;
use crate::message::Message;
use crate::model::Model;
use crate::screen::{Question, Screen};
use crate::storage::Task;

/// The latest results that were to be handed in.
#[derive(Clone)]
pub(crate) struct Results {
    file: String,
    text: Rc<str>,
    person: PersonId,
    /// Once they have been shared or downloaded, how often the games had changed by then.
    gone_after: Option<usize>,
}

impl Screen {
    pub(crate) fn is_for_a_pupil(self) -> bool {
        matches!(self, Self::Play | Self::Review | Self::Words(_) | Self::People | Self::Person(_))
    }
}

impl Model {
    /// The list that was handed out, if the page is in the pupil's view.
    pub fn homework(&self) -> Option<&List> {
        let link = self.link.as_ref().filter(|link| link.is_for_a_pupil)?;
        self.library.on_shelf(link.plan.chosen_list()?)
    }

    /// Whether that is to be studied, and not played as a game.
    pub fn is_homework_study(&self) -> bool {
        self.link.as_ref().is_some_and(|link| link.plan.is_study())
    }

    pub(crate) fn ask_to_hand_in(&mut self, list: ListId) {
        self.when_loaded(Task::HandIn { person: self.person, list });
    }

    /// Only their games with this list go, since the others are none of the teacher's business.
    pub(crate) fn hand_in(&mut self, person: PersonId, list: ListId) {
        let text = self.history_text(person, Some(list));
        if text.is_empty() {
            return self.say(Message::NothingToHandIn);
        }
        let Some(name) = self.library.person(person).and_then(|person| person.called()) else {
            self.ask(Question::NameToHandIn(list));
            return self.focus(Focus::NameToHandIn);
        };
        // Not translated, since a report finds the pupil's name by taking it off the file's.
        let title = self.library.list(list).map(List::called).unwrap_or_default();
        let text: Rc<str> = text.into();

        self.messages.clear();
        self.focus(Focus::HandIn);
        // Chrome shares only a few kinds of file, and JSON is none of them.
        self.effects
            .push(Effect::Share { name: file_name(&[&name, &title], "txt"), text: text.clone() });
        self.results = Some(Results {
            file: file_name(&[&name, &title], "jsonl"),
            text,
            person,
            gone_after: None,
        });
    }

    pub(crate) fn hear_of_sharing(&mut self, outcome: Sharing) {
        match outcome {
            Sharing::Done => {
                self.note_results_gone();
                self.say(Message::Shared);
            }
            Sharing::Cancelled => self.say(Message::NotShared),
            Sharing::Impossible => self.download_results(),
        }
    }

    fn note_results_gone(&mut self) {
        if let Some(results) = &mut self.results {
            results.gone_after = Some(self.library.games().changes());
        }
    }

    /// Whether whoever is playing has handed in from this tab, and has finished no round since.
    pub fn has_handed_in(&self) -> bool {
        let changes = Some(self.library.games().changes());
        self.results
            .as_ref()
            .is_some_and(|results| results.person == self.person && results.gone_after == changes)
    }

    pub(crate) fn download_results(&mut self) {
        let Some(Results { file, text, .. }) = self.results.clone() else { return };
        self.note_results_gone();
        self.messages.clear();
        self.offer(file.clone(), JSON_LINES, text.to_string());
        self.messages.insert(0, Message::ResultsSaved(file));
        self.messages_said = self.messages_said.wrapping_add(1);
    }
}
