//! All that the page knows, and what a player can do with it.

use memory_core::Review;
use memory_core::progress::{History, Series, Standing, Stats};
use memory_core::sitting::{Setup, Sitting, excerpt};

use crate::cards::{Cards, List};
use crate::choices::{Choices, OWN};
use crate::game::Game;
use crate::store::{self, Kept, Store};
use crate::{browser, update};

#[derive(Clone, Copy, PartialEq)]
pub enum Screen {
    Play,
    Options,
    Cards,
    Print,
    Progress,
    Review,
}

pub struct App {
    pub screen: Screen,
    pub game: Game,
    /// For the next game.
    pub choices: Choices,
    pub cards: Cards,
    pub list: List,
    pub store: Store,
    /// The link with the cards in it, once asked for.
    pub link: Option<String>,
    /// The review, and the flips that its board shows.
    pub review: Option<(Review, usize)>,
    /// The histories that were dropped on the page, by their files' names.
    pub class: Vec<(String, Vec<u8>)>,
    /// For the file of the player's history.
    pub pupil: String,
    pub stats: Option<Stats>,
    pub standing: Option<Standing>,
    /// What went wrong, in a sentence.
    pub problem: Option<String>,
    /// The id of the element to focus after drawing.
    pub focus: Option<String>,
    /// The stamp of the game that a timer runs for.
    timer: Option<u32>,
}

/// What a copy of the page was handed out with: a fragment, cards included.
fn handout() -> String {
    browser::element("handout").and_then(|script| script.text_content()).unwrap_or_default()
}

/// The link or the handout that the page is on. Games belong to one.
fn origin() -> (String, String) {
    let settings =
        Some(browser::fragment()).filter(|link| !link.is_empty()).unwrap_or_else(handout);
    (if settings.is_empty() { String::new() } else { store::fingerprint(&settings) }, settings)
}

impl App {
    pub fn open() -> Option<Self> {
        let mut app = Self {
            screen: Screen::Play,
            game: Game::new(Setup::new(0).start().ok()?, Choices::first(), String::new(), None),
            choices: Choices::first(),
            cards: Cards::default(),
            list: List::default(),
            store: Store::default(),
            link: None,
            review: None,
            class: Vec::new(),
            pupil: String::new(),
            stats: None,
            standing: None,
            problem: None,
            focus: None,
            timer: None,
        };
        app.follow_link();
        Some(app)
    }

    /// Goes on with the game of this link or of none, or else starts it.
    pub fn follow_link(&mut self) {
        (self.screen, self.problem) = (Screen::Play, None);
        self.cards = store::get(store::CARDS)
            .and_then(|json| serde_json::from_str(&json).ok())
            .unwrap_or_default();
        let own = store::get(store::CHOICES)
            .and_then(|choices| choices.parse().ok())
            .unwrap_or_else(Choices::first);
        if let Err(why) = self.open_origin(own.clone()) {
            let _ = self.deal(own).or_else(|_| self.deal(Choices::first()));
            self.problem = Some(format!("This link does not work: {why}. Here is another game."))
                .filter(|_| !origin().1.is_empty());
        }
        self.choices = self.game.choices.for_any_deal();
    }

    fn open_origin(&mut self, own: Choices) -> Result<(), String> {
        let (origin, settings) = origin();
        let mut choices = if settings.is_empty() { own } else { settings.parse()? };
        // A link into a handout plays with the handout's cards, unless it has its own.
        let inside = handout()
            .parse::<Choices>()
            .ok()
            .and_then(|handout| Some(handout.get("deck")?.to_owned()));
        if let Some(deck) = choices.get("deck").or(inside.as_deref()) {
            self.cards = Cards::unpack(deck)?;
            choices.set("faces", Some(choices.get("faces").unwrap_or(OWN).to_owned()));
        }
        let (games, tabs) = (store::games(), store::tabs_game());
        let here = || games.iter().filter(|(_, kept)| kept.origin == origin);
        let found = here()
            .find(|(key, _)| Some(key) == tabs.as_ref())
            .or(here().find(|(_, kept)| kept.is_begun && !kept.is_over));
        match found {
            Some((key, kept)) if self.resume(key, kept).is_ok() => Ok(()),
            _ => self.deal(choices.without(&["deck"])),
        }
    }

    pub fn resume(&mut self, key: &str, kept: &Kept) -> Result<(), String> {
        let sitting = Sitting::from_save(kept.save.as_bytes()).map_err(|why| why.to_string())?;
        self.game = Game::new(sitting, kept.choices.parse()?, origin().0, kept.took);
        self.game.series = self.game.choices.for_any_deal().series(&self.cards).ok();
        self.store.adopt(Some(key));
        self.play(|_| {});
        Ok(())
    }

    pub fn open_save(&mut self, sitting: Sitting) {
        self.game = Game::new(sitting, self.choices.clone(), origin().0, None);
        self.store.adopt(None);
        self.play(|_| {});
        self.go(Screen::Play);
    }

    fn deal(&mut self, choices: Choices) -> Result<(), String> {
        self.deal_from(choices.series(&self.cards)?, choices)
    }

    fn deal_from(&mut self, series: Series, choices: Choices) -> Result<(), String> {
        let history =
            if series.needs_history() { self.store.history() } else { History::default() };
        let (sitting, said) =
            series.deal(&history, browser::now()).map_err(|why| why.to_string())?;
        self.game = Game::new(sitting, choices, origin().0, Some(0.0));
        (self.game.series, self.game.said) = (Some(series), said);
        self.store.adopt(None);
        self.play(|_| {});
        Ok(())
    }

    /// Starts a game that the player has asked for.
    pub fn start(&mut self, choices: Choices) {
        let dealt = self.deal(choices.clone());
        if dealt.is_ok() && origin().1.is_empty() {
            self.store.set(store::CHOICES, &choices.for_any_deal().to_string());
        }
        self.arrive(dealt);
    }

    pub fn play_again(&mut self) {
        let choices = self.game.choices.for_any_deal();
        let dealt = match self
            .game
            .series
            .take()
            .filter(|series| series.rounds() > 0 && self.game.choices.get("layout").is_none())
        {
            Some(series) => self.deal_from(series, choices),
            None => self.deal(choices),
        };
        self.arrive(dealt);
    }

    /// Goes to the board, or says why there is no game.
    pub fn arrive(&mut self, dealt: Result<(), String>) {
        match dealt {
            Ok(()) => {
                self.go(Screen::Play);
                self.focus = Some("card-0-0".into());
            }
            Err(why) => self.problem = Some(format!("That game cannot start: {why}.")),
        }
    }

    /// Makes a move, and keeps it.
    pub fn play(&mut self, make: impl FnOnce(&mut Game)) {
        let was_over = self.game.sitting.table().game().is_over();
        make(&mut self.game);
        self.game.keep(&mut self.store);
        if !was_over && self.game.sitting.table().game().is_over() {
            self.focus = Some("again".into());
        }
    }

    /// Sets the timer for a bot's flip or the end of a miss. Away from the board, the game waits.
    pub fn schedule(&mut self) {
        let (wait, stamp) =
            (self.game.wait().filter(|_| self.screen == Screen::Play), self.game.stamp);
        let is_set = std::mem::replace(&mut self.timer, wait.map(|_| stamp)) == Some(stamp);
        let Some(wait) = wait.filter(|_| !is_set) else { return };
        browser::after(wait, move || {
            update(|app, _| {
                if app.timer == Some(stamp) {
                    app.play(Game::go_on);
                }
            });
        });
    }

    pub fn go(&mut self, screen: Screen) {
        (self.screen, self.problem, self.focus) = (screen, None, Some("heading".into()));
        if screen == Screen::Review {
            match self.game.sitting.review() {
                Ok(review) => self.review = Some((review, 0)),
                Err(why) => {
                    (self.screen, self.problem) = (Screen::Play, Some(format!("No review: {why}.")))
                }
            }
        }
    }

    /// Works the figures of the progress screen out anew, if that is showing.
    pub fn refresh(&mut self) {
        if self.screen != Screen::Progress {
            return;
        }
        let mut history =
            if self.class.is_empty() { self.store.history() } else { History::default() };
        self.standing = (self.class.is_empty() && !self.cards.pairs.is_empty())
            .then(|| self.choices.study(&self.cards).standing(&history));
        for (place, (name, bytes)) in self.class.iter().enumerate() {
            let stem = name.rsplit_once('.').map_or(&**name, |(stem, _)| stem);
            let owner = &match self.class[..place]
                .iter()
                .filter(|other| other.0 == *name && other.1 != *bytes)
                .count()
            {
                0 => stem.to_owned(),
                earlier => format!("{stem} {}", earlier + 1),
            };
            let told = match history
                .read(&bytes[..], Some(owner.as_str()).filter(|_| self.class.len() > 1))
            {
                Ok(notices) => notices.first().map(ToString::to_string),
                Err(why) => Some(format!("{why}.")),
            };
            self.problem =
                self.problem.take().or(told.map(|told| format!("{}: {told}", excerpt(name))));
        }
        self.stats = Some(history.stats(browser::now()));
    }

    /// Takes the dropped histories into this device's own.
    pub fn keep_class(&mut self) {
        for (_, bytes) in std::mem::take(&mut self.class) {
            let text = String::from_utf8_lossy(&bytes);
            let lines =
                text.trim_start_matches('\u{feff}').lines().filter(|line| !line.trim().is_empty());
            lines.for_each(|line| self.store.add_to_history(line));
        }
        self.refresh();
    }

    pub fn read_list(&mut self) {
        self.list.read_again();
        if let Some(Ok(deck)) = &self.list.read {
            self.set_cards(Cards::of_deck(deck));
        }
    }

    pub fn set_cards(&mut self, cards: Cards) {
        (self.cards, self.link) = (cards, None);
        let is_kept =
            self.store.set(store::CARDS, &serde_json::to_string(&self.cards).unwrap_or_default());
        self.store.has_failed |= !is_kept;
        // After a reload, a link's cards would be back in place of these.
        if !browser::fragment().is_empty() {
            browser::set_fragment("");
            self.play(|game| game.origin = origin().0);
        }
    }

    /// The settings for the player's own cards, to study or to play with.
    pub fn with_own_cards(&self, is_study: bool) -> Choices {
        let mut choices = self.choices.clone();
        choices.set("faces", Some(OWN));
        choices.switch("study", is_study);
        choices
    }

    /// The fragment that hands the cards out. The teacher's name and opponent are not in it.
    pub fn handed_out(&self, is_study: bool) -> String {
        let mut choices = self.with_own_cards(is_study).without(&["players", "vs", "faces"]);
        choices.set("deck", Some(self.cards.pack()));
        choices.to_string()
    }
}
