//! Opening the page.

use std::collections::BTreeMap;
use std::rc::Rc;
use std::time::Duration;

use memory_core::progress::{ListId, PersonId};
use memory_core::rand::{Rng, SeedableRng};
use memory_core::rand_chacha::ChaCha8Rng;
use serde::{Deserialize, Serialize};

use crate::effect::{Effect, Timer};
use crate::handing_out::HandOut;
use crate::ids::{Origin, RoundId};
use crate::language::Languages;
use crate::library::{Key, Library, Record};
use crate::link;
use crate::message::Message;
use crate::model::{Model, Now};
use crate::plan::{Plan, Seat};
use crate::reader::Reader;
use crate::scorm::Launch;
use crate::screen::{Screen, Window};

const BEFORE_FIRST_WORDS: Duration = Duration::from_millis(400);

/// What the browser knows when the page opens. Pictures and finished games follow later.
#[derive(Clone, Debug, Default)]
pub struct Start {
    /// The page's address without its fragment.
    pub address: String,
    pub fragment: String,
    /// The fragment inside a copy of the page.
    pub handout: String,
    /// All of [`Area::Records`](crate::Area::Records).
    pub records: Vec<Record>,
    /// Whether storage is known to have nothing else, so that no deal need wait.
    pub is_all: bool,
    /// What tabs had not stored when they closed, and could put aside.
    pub rescued: Vec<Record>,
    /// Whether this tab had more before its reload than it could put aside.
    pub has_lost_changes: bool,
    /// The keys and values in an earlier release's storage for which [`crate::is_released_state`] holds.
    pub released: BTreeMap<String, String>,
    /// One of its keys for which [`crate::is_released_game`] holds, if it has any.
    pub released_game: Option<String>,
    /// What a school's platform has told a handout.
    pub launch: Option<Launch>,
    pub languages: Languages,
    pub tab: Option<Tab>,
    pub screen: Screen,
    pub is_framed: bool,
    pub is_hidden: bool,
    pub window: Window,
    pub random: u64,
}

/// What a tab keeps for itself, so that a reload changes nothing.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Tab {
    pub(crate) origin: Option<Origin>,
    /// Whom the link's players stand for, who may have other names by now.
    pub(crate) link_seats: Vec<Seat>,
    pub(crate) person: PersonId,
    pub(crate) round: Option<RoundId>,
    pub(crate) plan: Plan,
    #[serde(default)]
    hand_outs: BTreeMap<ListId, HandOut>,
}

impl Start {
    /// Takes out the records that the first card does not need. Reading a round plays it again.
    fn take_spent_rounds(&mut self) -> Vec<Record> {
        // An earlier release or a rescue may have an earlier state of a round, which
        // is not to pass for its latest.
        if !self.released.is_empty() {
            return Vec::new();
        }
        let mut needed: Vec<Key> = self.rescued.iter().map(|record| record.key).collect();
        needed.extend(self.tab.as_ref().and_then(|tab| tab.round).map(Key::Round));
        let can_wait =
            |record: &mut Record| record.is_a_spent_round() && !needed.contains(&record.key);
        self.records.extract_if(.., can_wait).collect()
    }
}

impl Model {
    pub fn open(mut start: Start, reader: Reader, now: Now) -> (Self, Vec<Effect>) {
        let put_off = start.take_spent_rounds();
        let mut dice = ChaCha8Rng::seed_from_u64(start.random);
        // Whoever opens the page, if nobody is stored.
        let newcomer = PersonId::new(dice.next_u64());
        let mut model = Self {
            library: Library::default(),
            storage: Default::default(),
            person: newcomer,
            plan: Plan::first(newcomer),
            play: None,
            waiting_deal: None,
            kept_outlook: None,
            locale: Rc::new(start.locale()),
            languages: start.languages,
            voices: Default::default(),
            recording: None,
            screen: Screen::Play,
            question: None,
            messages: Vec::new(),
            messages_said: 0,
            is_silent: true,
            editor: Default::default(),
            readings: BTreeMap::new(),
            open_report: None,
            lookback: None,
            asks_name: false,
            files_being_read: 0,
            framed_download: None,
            hand_outs: start.tab.as_ref().map(|tab| tab.hand_outs.clone()).unwrap_or_default(),
            made_link: None,
            preview: None,
            is_a_preview: false,
            results: None,
            platform: None,
            address: start.address,
            fragment: start.fragment,
            handout: start.handout,
            link: None,
            is_framed: start.is_framed,
            is_visible: !start.is_hidden,
            window: start.window,
            reader,
            now,
            dice,
            taps: Default::default(),
            timers: 0,
            remembered: None,
            effects: Vec::new(),
        };

        model.take_in(start.records);
        model.storage.put_off = put_off;
        model.rescue(start.rescued);
        model.library.settle(model.stamp());
        let was_moving = model.library.migration().is_some();
        model.move_released(&start.released, start.released_game);
        let has_just_moved = !was_moving && model.library.migration().is_some();

        model.storage.is_loaded = start.is_all && !model.wants_released_games();
        model.storage.is_whole = model.storage.is_loaded;

        let tabs_person = start.tab.as_ref().and_then(|tab| model.library.present(tab.person));
        let tabs_person = tabs_person.filter(|person| !(has_just_moved && person.is_blank()));
        let tabs_person =
            tabs_person.filter(|person| !person.is_of_a_platform).map(|person| person.id);
        if let Some(launch) = start.launch.filter(|_| link::is_for_a_pupil(&model.handout)) {
            model.launch(&launch);
        }
        if model.platform.is_none() {
            model.person = tabs_person.unwrap_or_else(|| model.latest_person());
        }
        model.follow_link(start.tab);
        model.show(start.screen);
        if start.has_lost_changes {
            model.messages.push(Message::LostChanges);
        }

        // Storing waits for the first news from storage, so that the first card need not wait for it.
        model.follow_changes();
        let mut effects = std::mem::take(&mut model.effects);
        // The page is not to take the focus from a site around it, or to move it on a reload.
        effects.retain(|effect| !matches!(effect, Effect::Focus(_)));
        effects.push(Effect::Wait(Timer::FirstWords, BEFORE_FIRST_WORDS));
        (model, effects)
    }

    pub(crate) fn remember(&mut self) {
        let tab = Tab {
            origin: self.link.as_ref().map(|link| link.origin),
            link_seats: self.link.iter().flat_map(|link| link.plan.seats.clone()).collect(),
            person: self.person,
            round: self.play.as_ref().map(|play| play.round),
            plan: self.plan.clone(),
            hand_outs: self.hand_outs.clone(),
        };
        if self.remembered.as_ref() != Some(&tab) {
            self.remembered = Some(tab.clone());
            self.effects.push(Effect::Remember(Box::new(tab)));
        }
    }
}
