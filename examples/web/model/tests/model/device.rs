//! A browser in miniature: one storage, and tabs whose effects are carried out when a test says so.

use std::collections::{BTreeMap, VecDeque};
use std::rc::Rc;
use std::time::Duration;

use memory_core::progress::Moment;
use memory_web_model::{
    Action, Area, Chime, Effect, Key, Launch, Model, Now, Record, Screen, Start, StorageNews,
    Tab as Memo, Timer, Utterance, is_released_game, is_released_state,
};

use crate::languages;

pub const ADDRESS: &str = "https://school.example/memory/";

/// The keys that storage will not write.
pub type Refusal = fn(Key) -> bool;

#[derive(Clone, Default)]
pub struct Device {
    pub stored: BTreeMap<Key, Rc<str>>,
    /// `localStorage`, as an earlier release left it.
    pub released: BTreeMap<String, String>,
    pub tabs: Vec<Tab>,
    pub refuses: Option<Refusal>,
    /// Whether writes and news wait for [`Device::step`], as they may in a browser.
    pub is_slow: bool,
    /// Whether a closing tab can put nothing aside.
    pub has_no_rescue: bool,
    pub downloads: Vec<(String, Rc<str>)>,
    /// The addresses of the sounds that were played.
    pub played: Vec<Rc<str>>,
    /// Each voice's name, and its words.
    pub spoken: Vec<String>,
    pub chimes: Vec<Chime>,
    /// What a school's platform tells a page that opens, and the latest value that it got for each element.
    pub launch: Option<Launch>,
    pub committed: BTreeMap<&'static str, String>,
    pub platform_refuses: bool,
    /// Whether the page has a web address.
    pub is_hosted: bool,
    pub browser_languages: Vec<String>,
    pub put_aside: Vec<Record>,
    elapsed: Duration,
    seed: u64,
}

#[derive(Clone)]
pub struct Tab {
    pub model: Model,
    pub fragment: String,
    pub handout: String,
    pub timer: Option<(Timer, Duration)>,
    /// The browser's history.
    pub visited: Vec<Screen>,
    memo: Option<Memo>,
    jobs: VecDeque<Job>,
}

#[derive(Clone)]
enum Job {
    Effect(Effect),
    Load,
    Removed(Vec<Key>),
}

impl Device {
    /// One with a tab open, whose ids are not those of another `seed`.
    pub fn new(seed: u64) -> Self {
        let mut device = Self::closed(seed);
        device.open("", "");
        device
    }

    /// One with a tab open on a link.
    pub fn at_link(seed: u64, fragment: &str) -> Self {
        let mut device = Self::closed(seed);
        device.open(fragment, "");
        device
    }

    pub fn closed(seed: u64) -> Self {
        Self { seed: seed << 32, ..Self::default() }
    }

    fn now(&self) -> Now {
        Now {
            moment: Moment::new(1_798_200_000_000 + self.elapsed.as_millis() as i64, 0),
            ticks: self.elapsed,
        }
    }

    pub fn wait(&mut self, time: Duration) {
        self.elapsed += time;
    }

    fn records(&self, area: Area) -> Vec<Record> {
        let of_area = self.stored.iter().filter(|(key, _)| key.area() == area);
        of_area.map(|(&key, text)| Record { key, text: text.clone() }).collect()
    }

    /// Opens a new tab, which comes to be the first.
    pub fn open(&mut self, fragment: &str, handout: &str) {
        self.start(0, fragment.to_owned(), handout.to_owned(), None, vec![Screen::Play]);
    }

    fn start(
        &mut self,
        place: usize,
        fragment: String,
        handout: String,
        memo: Option<Memo>,
        visited: Vec<Screen>,
    ) {
        self.seed += 1;
        let old = self.released.iter().filter(|(key, _)| is_released_state(key));
        let start = Start {
            address: if self.is_hosted { ADDRESS } else { "file:///memory.html" }.into(),
            launch: self.launch.clone(),
            fragment: fragment.clone(),
            handout: handout.clone(),
            records: self.records(Area::Records),
            is_all: self.stored.keys().all(|key| key.area() == Area::Records),
            rescued: std::mem::take(&mut self.put_aside),
            released: old.map(|(key, value)| (key.clone(), value.clone())).collect(),
            released_game: self.released.keys().find(|key| is_released_game(key)).cloned(),
            languages: languages::all(&self.browser_languages),
            tab: memo.clone(),
            screen: *visited.last().unwrap(),
            random: self.seed,
            ..Start::default()
        };
        let (model, effects) = Model::open(start, memory_web_model::read_list, self.now());
        let jobs = [Job::Load].into();
        self.tabs.insert(place, Tab { model, fragment, handout, timer: None, visited, memo, jobs });
        self.take(place, effects);
        self.run_unless_slow();
    }

    /// Writes that are under way are lost with it.
    pub fn close(&mut self, tab: usize) -> Tab {
        let effects = self.update(tab, Action::SetVisible(false));
        self.take(tab, effects);
        let closed = self.tabs.remove(tab);
        if !self.has_no_rescue {
            self.put_aside.extend(closed.model.library().unstored());
        }
        closed
    }

    pub fn reload(&mut self, tab: usize) {
        let Tab { fragment, handout, memo, visited, .. } = self.close(tab);
        self.start(tab, fragment, handout, memo, visited);
    }

    /// Closes all tabs, and opens one.
    pub fn reopen(&mut self, fragment: &str, handout: &str) {
        while !self.tabs.is_empty() {
            self.close(0);
        }
        self.open(fragment, handout);
    }

    fn update(&mut self, tab: usize, action: Action) -> Vec<Effect> {
        let now = self.now();
        self.tabs[tab].model.update(action, now)
    }

    pub fn send_to(&mut self, tab: usize, action: Action) -> Vec<Effect> {
        let effects = self.update(tab, action);
        self.take(tab, effects.clone());
        self.run_unless_slow();
        effects
    }

    fn take(&mut self, place: usize, effects: Vec<Effect>) {
        let now = self.now();
        let tab = &mut self.tabs[place];
        for effect in effects {
            match effect {
                Effect::Store(_) | Effect::Fetch(_) | Effect::Sweep(_) => {
                    tab.jobs.push_back(Job::Effect(effect))
                }
                Effect::Wait(timer @ Timer::Move(_), time) => tab.timer = Some((timer, time)),
                // It goes through text, as in a browser.
                Effect::Remember(memo) => {
                    tab.memo = serde_json::from_str(&serde_json::to_string(&memo).unwrap()).ok()
                }
                Effect::Visit(screen) => tab.visited.push(screen),
                Effect::Replace(screen) => *tab.visited.last_mut().unwrap() = screen,
                Effect::Download { name, text, .. } => self.downloads.push((name, text)),
                Effect::Say(utterances) => {
                    for utterance in utterances {
                        match utterance {
                            Utterance::Sound(address) => self.played.push(address),
                            Utterance::Words(words, voice) => {
                                self.spoken.push(format!("{}: {words}", voice.name))
                            }
                        }
                    }
                }
                Effect::Chime(chime) => self.chimes.push(chime),
                Effect::HandOut { name, fragment, .. } => {
                    self.downloads.push((name, fragment.into()))
                }
                Effect::Commit(values) => {
                    self.committed.extend(values.into_iter().filter(|_| !self.platform_refuses));
                    tab.model.update(Action::Committed(!self.platform_refuses), now);
                }
                _ => {}
            }
        }
    }

    fn run_unless_slow(&mut self) {
        if !self.is_slow {
            self.run();
        }
    }

    /// Carries out all that is waiting, and all that follows from it.
    pub fn run(&mut self) {
        for _ in 0..10_000 {
            let Some(tab) = self.tabs.iter().position(|tab| !tab.jobs.is_empty()) else { return };
            self.step(tab);
        }
        panic!("the tabs keep each other writing");
    }

    /// Carries out the next thing that this tab waits for.
    pub fn step(&mut self, tab: usize) {
        let news = match self.tabs[tab].jobs.pop_front() {
            Some(Job::Load) => self.load(tab),
            Some(Job::Removed(keys)) => vec![StorageNews::Removed(keys)],
            Some(Job::Effect(Effect::Store(records))) => vec![self.write(tab, records)],
            Some(Job::Effect(Effect::Fetch(keys))) => {
                let found = keys
                    .into_iter()
                    .filter_map(|key| Some(Record { key, text: self.stored.get(&key)?.clone() }));
                vec![StorageNews::Read(found.collect())]
            }
            Some(Job::Effect(Effect::Sweep(sweep))) => {
                let keys = sweep.removals(&self.records(Area::Records));
                self.stored.retain(|key, _| !keys.contains(key));
                self.tell_others(tab, &Job::Removed(keys.clone()));
                vec![StorageNews::Removed(keys)]
            }
            _ => Vec::new(),
        };
        for news in news {
            let is_empty = matches!(&news, StorageNews::Read(records) if records.is_empty());
            if !is_empty {
                let effects = self.update(tab, Action::Storage(news));
                self.take(tab, effects);
            }
        }
    }

    fn load(&self, tab: usize) -> Vec<StorageNews> {
        let wanted = self.released.iter().filter(|(key, _)| {
            is_released_game(key) && self.tabs[tab].model.wants_released_games()
        });
        vec![
            StorageNews::Read(self.records(Area::Media)),
            StorageNews::Read(self.records(Area::Games)),
            StorageNews::ReleasedGames(wanted.map(|(_, line)| line.clone()).collect()),
            StorageNews::Loaded { is_whole: true },
        ]
    }

    fn write(&mut self, tab: usize, records: Vec<Record>) -> StorageNews {
        let keys: Vec<Key> = records.iter().map(|record| record.key).collect();
        let merged: Result<Vec<Record>, _> = records
            .iter()
            .map(|record| record.merged_with(self.stored.get(&record.key).map(|text| &**text)))
            .collect();
        let is_refused = self.refuses.is_some_and(|refuses| keys.iter().copied().any(refuses));
        let Some(mut merged) = merged.ok().filter(|_| !is_refused) else {
            return StorageNews::Refused(keys);
        };

        for record in &merged {
            assert_eq!(record.key.to_string().parse::<Key>().unwrap(), record.key);
            self.stored.insert(record.key, record.text.clone());
        }
        self.tell_others(tab, &Job::Effect(Effect::Fetch(keys.clone())));
        merged.retain(|record| !records.contains(record));
        StorageNews::Stored { keys, merged }
    }

    fn tell_others(&mut self, tab: usize, job: &Job) {
        for (place, other) in self.tabs.iter_mut().enumerate() {
            if place != tab {
                other.jobs.push_back(job.clone());
            }
        }
    }

    /// Lets storage take everything again, and the tabs try again.
    pub fn recover(&mut self) {
        self.refuses = None;
        self.run();
        for tab in 0..self.tabs.len() {
            self.send_to(tab, Action::Elapsed(Timer::Retry));
        }
        self.run();
    }
}
