//! Trying a handout as a pupil, on a page of its own that stores nothing.

use crate::action::{Action, VoiceAction};
use crate::effect::{Effect, Focus, Timer};
use crate::language::Languages;
use crate::message::Message;
use crate::model::{Model, Now};
use crate::screen::Screen;
use crate::start::Start;

impl Action {
    fn is_for_the_teachers_page(&self) -> bool {
        match self {
            Self::Tap(_, Some(action)) => action.is_for_the_teachers_page(),
            Self::EndPreview
            | Self::Arrive { .. }
            | Self::Storage(_)
            | Self::Elapsed(Timer::Retry) => true,
            _ => false,
        }
    }

    fn is_for_both_pages(&self) -> bool {
        matches!(
            self,
            Self::SetVisible(_)
                | Self::Resized(_)
                | Self::Voice(VoiceAction::Listed(_))
                | Self::Elapsed(Timer::FirstWords)
        )
    }
}

impl Effect {
    fn leaves_a_trace(&self) -> bool {
        matches!(
            self,
            Self::Store(_)
                | Self::Fetch(_)
                | Self::Sweep(_)
                | Self::AskToKeep
                | Self::Remember(_)
                | Self::Visit(_)
                | Self::Replace(_)
        )
    }
}

impl Model {
    /// The page to draw: this one, or the pupil's that it previews.
    pub fn in_sight(&self) -> &Self {
        self.preview.as_deref().unwrap_or(self)
    }

    pub fn is_a_preview(&self) -> bool {
        self.is_a_preview
    }

    /// Gives the preview an action that is meant for it. Returns one that is for this page, or for both.
    pub(crate) fn pass_to_preview(&mut self, action: Action, now: Now) -> Option<Action> {
        let Some(preview) = self.preview.as_mut().filter(|_| !action.is_for_the_teachers_page())
        else {
            return Some(action);
        };
        let for_this_page = action.is_for_both_pages().then(|| action.clone());
        let effects = preview.update(action, now);
        self.effects.extend(effects.into_iter().filter(|effect| !effect.leaves_a_trace()));
        for_this_page
    }

    pub(crate) fn end_preview(&mut self) {
        if let Screen::Preview(list) = self.screen {
            // So that the browser's Back does not lead into the preview again.
            self.show(Screen::HandOut(list));
            self.effects.push(Effect::Replace(self.screen));
            self.focus(Focus::Heading);
        }
    }

    pub(crate) fn follow_preview(&mut self) {
        let Screen::Preview(id) = self.screen else { return };
        let list =
            self.library.on_shelf(id).filter(|_| self.preview.is_none() && self.storage.is_loaded);
        let Some(list) = list else { return };
        let Some(handout) = self.fragment_for_pupils(list) else {
            self.end_preview();
            return self.say(Message::TooLargeForAHandout);
        };
        let start = Start {
            handout,
            languages: Languages {
                wanted: vec![self.locale.tag().to_owned()],
                ..self.languages.clone()
            },
            is_all: true,
            is_framed: self.is_framed,
            is_hidden: !self.is_visible,
            window: self.window,
            random: self.random(),
            ..Start::default()
        };
        let (mut preview, effects) = Self::open(start, self.reader, self.now);
        preview.is_a_preview = true;
        preview.taps = self.taps.clone();
        self.preview = Some(Box::new(preview));
        self.effects.extend(effects.into_iter().filter(|effect| !effect.leaves_a_trace()));
    }
}
