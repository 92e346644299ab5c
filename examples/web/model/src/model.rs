//! The state of the page, and the one way to change it.

use std::collections::BTreeMap;
use std::rc::Rc;
use std::time::Duration;

use memory_core::locale::Locale;
use memory_core::progress::{ListId, Moment, PersonId};
use memory_core::rand::Rng;
use memory_core::rand_chacha::ChaCha8Rng;

use crate::action::{Action, Move, VoiceAction};
use crate::arrival::Link;
use crate::dealing::Order;
use crate::editor::Editor;
use crate::effect::{Effect, Focus, Timer};
use crate::handing_out::{HandOut, MadeLink};
use crate::language::Languages;
use crate::library::{Library, Round, Stamp};
use crate::link;
use crate::lookback::Lookback;
use crate::message::Message;
use crate::plan::Plan;
use crate::play::Play;
use crate::pupil::Results;
use crate::reader::Reader;
use crate::reading::Reading;
use crate::recording::Recording;
use crate::report::OpenReport;
use crate::scorm::Platform;
use crate::screen::{Question, Screen, Window};
use crate::start::Tab;
use crate::storage::Storage;
use crate::study::KeptOutlook;
use crate::taps::{Spot, Tapped, Taps};
use crate::voices::Voices;

#[derive(Clone, Copy, Debug)]
pub struct Now {
    pub moment: Moment,
    /// Since the page was opened. Unlike the date, it never jumps.
    pub ticks: Duration,
}

#[derive(Clone)]
pub struct Model {
    pub(crate) library: Library,
    pub(crate) storage: Storage,
    /// Who is playing in this tab.
    pub(crate) person: PersonId,
    /// What New game shows.
    pub(crate) plan: Plan,
    /// `None` while a deal waits for the history.
    pub(crate) play: Option<Play>,
    pub(crate) waiting_deal: Option<Order>,
    pub(crate) kept_outlook: Option<KeptOutlook>,
    pub(crate) languages: Languages,
    pub(crate) locale: Rc<Locale>,
    pub(crate) voices: Voices,
    pub(crate) recording: Option<Recording>,

    pub(crate) screen: Screen,
    pub(crate) question: Option<Question>,
    pub(crate) messages: Vec<Message>,
    /// It counts up, so that the same message twice is a change in the document.
    pub(crate) messages_said: u32,
    /// Until [`Timer::FirstWords`], or the first move.
    pub(crate) is_silent: bool,
    pub(crate) editor: Editor,
    /// By the list that each was read into, or with none for one that gave no list.
    pub(crate) readings: BTreeMap<Option<ListId>, Reading>,
    pub(crate) open_report: Option<OpenReport>,
    pub(crate) lookback: Option<Lookback>,
    /// Whether the person had no name when this screen opened, so that it has a field for one.
    pub(crate) asks_name: bool,
    pub(crate) files_being_read: usize,
    /// In a frame, the latest download's name and text.
    pub(crate) framed_download: Option<(String, Rc<str>)>,

    pub(crate) hand_outs: BTreeMap<ListId, HandOut>,
    pub(crate) made_link: Option<MadeLink>,
    pub(crate) preview: Option<Box<Model>>,
    pub(crate) is_a_preview: bool,
    pub(crate) results: Option<Results>,
    pub(crate) platform: Option<Platform>,

    /// The page's address without its fragment, the fragment, and the one inside a handout.
    pub(crate) address: String,
    pub(crate) fragment: String,
    pub(crate) handout: String,
    pub(crate) link: Option<Link>,
    pub(crate) is_framed: bool,
    pub(crate) is_visible: bool,
    pub(crate) window: Window,

    pub(crate) reader: Reader,
    pub(crate) now: Now,
    pub(crate) dice: ChaCha8Rng,
    pub(crate) taps: Taps,
    pub(crate) timers: u32,
    pub(crate) remembered: Option<Tab>,
    pub(crate) effects: Vec<Effect>,
}

impl Model {
    pub fn update(&mut self, action: Action, now: Now) -> Vec<Effect> {
        self.now = now;
        // A browser may list its voices before the first card is painted.
        if !matches!(action, Action::Voice(VoiceAction::Listed(_))) {
            let put_off = std::mem::take(&mut self.storage.put_off);
            self.take_in(put_off);
        }
        if let Some(action) = self.pass_to_preview(action, now) {
            self.act(action);
        }
        self.follow_changes();
        self.store();
        self.remember();
        std::mem::take(&mut self.effects)
    }

    fn act(&mut self, action: Action) {
        match action {
            Action::Tap(spot, action) => self.tap(spot, action.map(|action| *action)),
            Action::Go(screen) => self.go(screen),
            Action::Arrive { fragment, screen } => self.arrive(fragment, screen),
            Action::SetVisible(is_visible) => self.is_visible = is_visible,
            Action::Resized(window) => self.window = window,
            Action::FillScreen(is_wanted) => self.effects.push(Effect::FillScreen(is_wanted)),
            Action::Mute(is_muted) => self.set_muted(is_muted),
            Action::ShowLanguages => self.ask(Question::Language),
            Action::ChooseLanguage(tag) => self.choose_language(tag),
            Action::Voice(action) => self.change_voices(action),
            Action::Recording(action) => self.change_recording(action),
            Action::Elapsed(Timer::FirstWords) => self.is_silent = false,
            Action::Elapsed(Timer::Move(number)) => self.move_by_timer(number),
            Action::Elapsed(Timer::Retry) => self.retry(),
            Action::Storage(news) => self.hear(news),
            Action::Move(made) => self.make(made),
            Action::Plan(action) => self.change_plan(action),
            Action::Person(action) => self.change_people(action),
            Action::List(id, action) => self.change_list(id, action),
            Action::NewList => self.start_empty_list(),
            Action::Type(list, text) => self.type_list(list, text),
            Action::AddTyped(list) => {
                self.focus(Focus::PasteBox);
                self.add_typed(list);
            }
            Action::Correct(list, correction) => self.correct(list, correction),
            Action::TakeOffer(list, correction) => {
                self.correct(list, correction);
                self.focus(Focus::Corrections);
            }
            Action::CloseReading(list) => {
                self.readings.remove(&list);
                self.focus(Focus::Heading);
            }
            Action::ReadingFiles(files) => self.files_being_read += files,
            Action::Files(target, files) => self.open_files(target, files),
            Action::Bin(action) => self.use_bin(action),
            Action::HandOut(id, action) => self.change_hand_out(id, action),
            Action::EndPreview => self.end_preview(),
            Action::HandIn(list) => self.ask_to_hand_in(list),
            Action::Shared(outcome) => self.hear_of_sharing(outcome),
            Action::Commit => self.commit(),
            Action::Committed(is_taken) => self.hear_of_commit(is_taken),
            Action::NewReport => {
                let id = self.start_report();
                self.go(Screen::Report(id));
                self.focus(Focus::Title);
            }
            Action::ChooseReport(report) => self.choose_report(report),
            Action::Report(action) => self.change_report(action),
            Action::Download(download) => self.download(download),
            Action::CopyChallenge => self.copy_challenge(),
            Action::Answer(is_yes) => self.answer(is_yes),
            Action::Dismiss => self.dismiss(),
            Action::Print => self.effects.push(Effect::Print),
        }
    }

    /// What follows from any change, whichever tab made it.
    pub(crate) fn follow_changes(&mut self) {
        self.library.settle(self.stamp());
        self.follow_language();
        self.keep_someone_playing();
        self.keep_plan_playable();
        self.follow_round();
        let screen = self.nearest_screen(self.screen);
        if screen != self.screen {
            self.show(screen);
            self.effects.push(Effect::Replace(screen));
        }
        self.follow_outlook();
        self.follow_report();
        self.follow_preview();
        self.follow_platform();
        self.ask_for_voices();
        self.follow_meeting();
        self.focus_opening();
        self.follow_recording();
        self.run_clock();
        self.set_timer();
    }

    fn tap(&mut self, spot: Spot, action: Option<Action>) {
        let tapped = match action {
            Some(Action::Move(Move::Choose(pos))) => Tapped::Card(pos),
            Some(Action::Move(Move::ReviewAt(_))) => Tapped::Stepper,
            _ => Tapped::Button,
        };
        if !self.taps.admit(spot, tapped, self.now.ticks) {
            self.effects.push(Effect::CancelTap);
        } else if let Some(action) = action {
            self.act(action);
            self.wake_speaker();
        }
    }

    /// Goes to a screen, in a way that the browser's Back undoes.
    pub(crate) fn go(&mut self, screen: Screen) {
        let screen = self.nearest_screen(screen);
        if screen != self.screen {
            self.effects.push(Effect::Visit(screen));
        }
        self.messages.clear();
        self.show(screen);
        self.focus(Focus::Heading);
    }

    fn arrive(&mut self, fragment: String, screen: Option<Screen>) {
        self.messages.clear();
        let is_another_game =
            link::without_language(&fragment) != link::without_language(&self.fragment);
        self.fragment = fragment;
        self.follow_language();
        if is_another_game {
            self.follow_link(None);
        }
        self.show(screen.unwrap_or_default());
        self.focus(Focus::Heading);
    }

    pub(crate) fn show(&mut self, screen: Screen) {
        if screen != self.screen {
            self.effects.push(Effect::EndSpeech);
            self.preview = None;
        }
        self.screen = screen;
        self.question = None;
        self.editor = Editor::default();
        self.voices.failed.clear();
        self.asks_name = self.me().called().is_none();
        self.lookback = None;

        let finished = self.round().filter(|round| screen == Screen::Review && round.is_over());
        match finished.map(|round| Lookback::of(round, &self.locale)) {
            Some(Ok(lookback)) => self.lookback = Some(lookback),
            Some(Err(why)) => self.messages.push(Message::NoReview(why)),
            None => {}
        }
    }

    /// This screen, or if what it shows is gone, the one that it belongs under.
    fn nearest_screen(&self, screen: Screen) -> Screen {
        let has_review = self.screen != Screen::Review || self.lookback.is_some();
        match screen {
            _ if self.homework().is_some() && !screen.is_for_a_pupil() => Screen::Play,
            // The platform says who is playing.
            Screen::People | Screen::Person(_) if self.platform.is_some() => Screen::Play,
            Screen::List(id)
            | Screen::HandOut(id)
            | Screen::Preview(id)
            | Screen::Print(id)
            | Screen::Words(id)
                if self.library.on_shelf(id).is_none() =>
            {
                Screen::Shelf
            }
            Screen::Person(id) if self.library.present(id).is_none() => Screen::People,
            Screen::Report(id) if self.library.kept_report(id).is_none() => Screen::Progress,
            Screen::Review if !has_review || !self.round().is_some_and(Round::is_over) => {
                Screen::Play
            }
            _ => screen,
        }
    }

    pub(crate) fn ask(&mut self, question: Question) {
        self.question = Some(question);
        self.focus(Focus::Question);
    }

    fn answer(&mut self, is_yes: bool) {
        let Some(question) = self.question.take() else { return };
        match question {
            Question::GiveUp { .. } => self.focus_cursor(),
            Question::Challenge => self.focus(Focus::Challenge),
            Question::Language => self.focus(Focus::Language),
            Question::Code(_) => self.focus(Focus::Link),
            Question::NameToHandIn(_) => self.focus(Focus::HandIn),
            _ => self.focus(Focus::Heading),
        }
        match question {
            Question::GiveUp { seat, .. } if is_yes => self.resign(seat),
            Question::Erase(items) if is_yes => self.erase(&items),
            Question::OnlineVoice { .. } if is_yes => {
                self.library.allow_online_voices(true, self.stamp());
                if let Some(play) = &mut self.play {
                    play.introduced = None;
                }
            }
            Question::NameToHandIn(list) if is_yes => self.ask_to_hand_in(list),
            Question::OtherClass { .. } => self.say(Message::DropUndone),
            Question::Copy { text, .. } if is_yes => {
                self.effects.push(Effect::Copy(text.to_string()))
            }
            _ => {}
        }
    }

    fn dismiss(&mut self) {
        self.messages.clear();
        self.framed_download = None;
        // The button has gone, and the place where the message was keeps the focus.
        self.focus(Focus::Message);
    }

    /// Says this in place of whatever was said before.
    pub(crate) fn say(&mut self, message: Message) {
        self.messages = vec![message];
        self.messages_said = self.messages_said.wrapping_add(1);
    }

    pub(crate) fn focus(&mut self, focus: Focus) {
        self.effects.retain(|effect| !matches!(effect, Effect::Focus(_)));
        self.effects.push(Effect::Focus(focus));
    }

    pub(crate) fn stamp(&self) -> Stamp {
        Stamp(self.now.moment.unix_millis().unsigned_abs())
    }

    pub(crate) fn random(&mut self) -> u64 {
        self.dice.next_u64()
    }

    pub fn library(&self) -> &Library {
        &self.library
    }

    pub fn screen(&self) -> Screen {
        self.screen
    }

    pub fn question(&self) -> Option<&Question> {
        self.question.as_ref()
    }

    pub fn messages(&self) -> &[Message] {
        &self.messages
    }

    pub fn messages_said(&self) -> u32 {
        self.messages_said
    }

    pub fn window(&self) -> Window {
        self.window
    }

    pub fn asks_name(&self) -> bool {
        self.asks_name
    }

    pub fn files_being_read(&self) -> usize {
        self.files_being_read
    }
}
