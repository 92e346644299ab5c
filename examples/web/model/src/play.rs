//! The round in play as this tab shows it: what was last said, its timing and its clock.

use std::rc::Rc;
use std::time::Duration;

use memory_core::locale::Locale;
use memory_core::progress::{Cards, Delay};
use memory_core::sitting::{FaceSet, Words};
use memory_core::{Card, Event, Flip, Level, Next, Odds, Pos, Record, Seat, Sight};

use crate::caption::Aside;
use crate::effect::{Effect, Focus, Timer};
use crate::ids::RoundId;
use crate::library::{Avatar, Colour, Round};
use crate::model::Model;
use crate::people::free_name;
use crate::screen::{Question, Screen};

/// How long a board stays before a bot's flip, and a miss of short faces.
const BOT_FLIP: Duration = Duration::from_millis(900);
const MISS: Duration = Duration::from_millis(1500);
/// Long faces take so much longer for each letter, up to so many.
const A_LETTER: Duration = Duration::from_millis(50);
const MOST_LETTERS: usize = 80;
/// A helping hand waits so long, so that a child who remembers at once gets the credit.
const BEFORE_HELP: Duration = Duration::from_millis(1200);

#[derive(Clone)]
pub struct Play {
    pub round: RoundId,
    /// What a screen reader is told of the latest event. A miss is taken out when it is concealed.
    pub said: Vec<String>,
    /// It counts up, so that the same words twice are a change in the document.
    pub times_said: u32,
    /// What is written of that event.
    pub asides: Vec<Aside>,
    pub hint: Option<Pos>,
    pub odds: Option<Odds>,
    /// The card that the arrow keys are on.
    pub cursor: Pos,
    /// The sound's card that was tapped to hear it, and is not chosen yet.
    pub listened: Option<Pos>,
    /// The cards that show no text until they are found.
    pub(crate) by_ear: Vec<Card>,
    /// The front of the latest pair that was said when it was met.
    pub(crate) introduced: Option<Card>,
    /// The game that all this is about. Another tab may play on.
    pub(crate) seen: Record,
    pub(crate) locale: Rc<Locale>,
    pub(crate) timer: Option<u32>,
    /// Since when time counts that the round does not have yet.
    pub(crate) running_since: Option<Duration>,
}

impl Play {
    pub(crate) const FIRST_CARD: Pos = Pos { col: 0, row: 0 };

    fn new(round: &Round, cursor: Pos, by_ear: Vec<Card>, locale: Rc<Locale>) -> Self {
        let mut play = Self {
            round: round.id,
            said: Vec::new(),
            times_said: 0,
            asides: Vec::new(),
            hint: None,
            odds: None,
            cursor,
            listened: None,
            by_ear,
            introduced: None,
            seen: round.sitting.table().record().clone(),
            locale,
            timer: None,
            running_since: None,
        };
        play.said = round.introduction(play.words(round), &play.locale);
        play
    }

    /// Whether a card shows neither text nor a picture, and can only be heard.
    pub fn is_a_sound(&self, round: &Round, card: Card) -> bool {
        round.is_sound_alone(card) || (self.by_ear.contains(&card) && !round.is_found(card))
    }

    /// The round's sentences, which tell no more of a card than the board does.
    pub fn words<'a>(&'a self, round: &'a Round) -> Words<'a> {
        round
            .heard_words(&self.locale)
            .by_ear(round.cards().filter(|&card| self.is_a_sound(round, card)))
    }

    pub(crate) fn tell(&mut self, said: Vec<String>, asides: impl IntoIterator<Item = Aside>) {
        self.said = said;
        self.times_said = self.times_said.wrapping_add(1);
        self.asides = asides.into_iter().collect();
    }

    pub(crate) fn forget_hint(&mut self) {
        self.hint = None;
        self.odds = None;
    }
}

impl Round {
    /// Sentences to be read, in which a theme's pictures stand as they are.
    pub fn words<'a>(&'a self, locale: &'a Locale) -> Words<'a> {
        let words =
            self.sitting.words().in_locale(locale).spoken(true).numbered(self.is_numbered());
        let sounds = self.cards().filter(|&card| self.is_sound_alone(card));
        words.by_ear(sounds).pictured(self.cards().filter(|&card| !self.has_words(card)))
    }

    /// Those for a screen reader, which call them by their names.
    pub fn heard_words<'a>(&'a self, locale: &'a Locale) -> Words<'a> {
        let words = self.words(locale);
        if self.face_set().is_some() { words.pictured(self.cards()) } else { words }
    }

    /// A card's text, or what stands for its picture or its sound.
    pub fn label(&self, card: Card, locale: &Locale) -> String {
        let face = self.sitting.face(card);
        if self.has_words(card) { face.to_owned() } else { locale.face_in_words(face) }
    }

    pub fn is_numbered(&self) -> bool {
        self.plan.settings.is_numbered()
    }

    /// The set whose backs its cards have; `None` for a list.
    pub fn face_set(&self) -> Option<FaceSet> {
        if self.series.is_some() {
            let Cards::Set(set) = self.plan.settings.cards() else { return None };
            return Some(set);
        }
        // A save that was opened tells only its faces.
        let faces = self.sitting.faces().as_flattened();
        let has_them =
            |set: &FaceSet| faces.iter().all(|face| set.pictures().any(|picture| picture == face));
        FaceSet::ALL.iter().copied().find(has_them)
    }

    /// Whether one person plays one bot that forgets nothing.
    pub fn is_against_perfect_memory(&self) -> bool {
        let table = self.sitting.table();
        let forgets_nothing = |seat: usize| match table.recall(seat) {
            Some(recall) => recall.percent() == 100,
            None => table.seats()[seat] == Seat::Bot(Level::Perfect),
        };
        table.seats().len() == 2 && self.sitting.has_people() && (0..2).any(forgets_nothing)
    }

    /// Whether a player with a helping hand holds a card that it can help with.
    pub(crate) fn needs_a_hand(&self) -> bool {
        let table = self.sitting.table();
        self.is_helped(table.view().player()) && table.help().is_some()
    }

    /// Whether a miss or the preview waits to be concealed.
    pub fn is_showing(&self) -> bool {
        self.sitting.next() == Next::Conceal
    }

    /// Whether a miss stays until someone goes on.
    pub fn waits_to_be_asked(&self) -> bool {
        self.plan.settings.delay() == Some(Delay::UNTIL_ASKED)
    }

    /// Whether its pair was matched, or the game is over.
    fn is_found(&self, card: Card) -> bool {
        let view = self.sitting.table().view();
        let is_matched_at = |pos| view.card(pos) == Some(card) && view.turned().all(|up| up != pos);
        self.is_over() || view.size().positions().any(is_matched_at)
    }

    /// A card of each pair that was found, and who found it.
    pub fn holders(&self) -> Vec<(Card, usize)> {
        let held = self.sitting.table().record().events().filter_map(|event| match event {
            Event::Flip { player, flip: Flip::Match { cards, .. } } => Some((cards[0], player)),
            _ => None,
        });
        held.collect()
    }

    /// How long it is until the game goes on by itself, unless it waits for a person.
    fn pause(&self, has_hint: bool) -> Option<Duration> {
        let view = self.sitting.table().view();
        let delay = self.plan.settings.delay().map(Delay::duration);
        let turned = view.turned().filter_map(|pos| view.card(pos));
        let letters: usize = turned.map(|card| self.sitting.face(card).chars().count()).sum();
        let reading = A_LETTER * letters.min(MOST_LETTERS) as u32;
        match self.sitting.next() {
            Next::Bot => Some(delay.map_or(BOT_FLIP, |delay| delay.min(BOT_FLIP))),
            Next::Conceal if self.waits_to_be_asked() => None,
            Next::Conceal if view.is_previewing() && self.sitting.has_people() => delay,
            Next::Conceal if view.rules().sight() == Sight::Open => delay.or(Some(BOT_FLIP)),
            Next::Conceal => delay.or(Some(MISS + reading)),
            Next::Person if self.needs_a_hand() && !has_hint => Some(BEFORE_HELP),
            Next::Person | Next::Over(_) => None,
        }
    }
}

impl Model {
    pub fn play(&self) -> Option<&Play> {
        self.play.as_ref()
    }

    /// The round in play.
    pub fn round(&self) -> Option<&Round> {
        self.library.round(self.play.as_ref()?.round)
    }

    /// The avatar, unless it is a bot, and the colour of each seat. People keep their own colours,
    /// and where two have the same, the later gets a free one.
    pub fn looks(&self, round: &Round) -> Vec<(Option<Avatar>, Colour)> {
        let seats = round.sitting.table().seats();
        let person = |seat: usize| self.library.person((*round.seats.get(seat)?)?);
        let people: Vec<_> = (0..seats.len()).filter_map(person).collect();
        let mut free_avatars = Avatar::all()
            .filter(|avatar| people.iter().all(|person| person.avatar.get() != avatar));
        let mut free_colours = Colour::all()
            .filter(|colour| people.iter().all(|person| person.colour.get() != colour));

        let mut looks = vec![(None, Colour::default()); seats.len()];
        let mut taken = Vec::new();
        // In the order of their names, which does not change as the seats go round.
        let mut order: Vec<usize> = (0..seats.len()).collect();
        order.sort_by_key(|&seat| &round.sitting.names()[seat]);
        for seat in order {
            let own_avatar = person(seat).map(|person| *person.avatar.get());
            let own_colour = person(seat)
                .map(|person| *person.colour.get())
                .filter(|colour| !taken.contains(colour));
            let colour = own_colour.or_else(|| free_colours.next()).unwrap_or_default();
            let avatar = match seats[seat] {
                Seat::Person => own_avatar.or_else(|| free_avatars.next()),
                Seat::Bot(_) => None,
            };
            taken.push(colour);
            looks[seat] = (avatar, colour);
        }
        looks
    }

    /// Whether the page has only just opened, so that a screen reader would miss what is said.
    pub fn is_silent(&self) -> bool {
        self.is_silent
    }

    /// Puts a round on the board, as it is.
    pub(crate) fn take_up(&mut self, id: RoundId) {
        self.put_down();
        self.voices.failed.clear();
        let round = self.library.round(id);
        self.play = round.map(|round| {
            Play::new(round, Play::FIRST_CARD, self.cards_by_ear(round), self.locale.clone())
        });
    }

    pub(crate) fn put_down(&mut self) {
        self.stop_clock();
        self.play = None;
        self.waiting_deal = None;
        self.lookback = None;
        self.question
            .take_if(|question| matches!(question, Question::GiveUp { .. } | Question::Challenge));
    }

    /// Catches up with what was done to the round elsewhere, and with new names.
    pub(crate) fn follow_round(&mut self) {
        self.rename_seats();
        let by_ear = self.round().map(|round| self.cards_by_ear(round)).unwrap_or_default();
        let Some(play) = &mut self.play else { return };
        let Some(round) = self.library.round(play.round) else { return };
        if play.seen == *round.sitting.table().record() {
            play.by_ear = by_ear;
        } else {
            *play = Play::new(round, play.cursor, by_ear, self.locale.clone());
            self.question.take_if(|question| matches!(question, Question::GiveUp { .. }));
            self.lookback = None;
            self.taps.buttons_changed = round.is_over().then_some(self.now.ticks);
        }
    }

    pub(crate) fn word_play_anew(&mut self) {
        let Some(play) = &mut self.play else { return };
        let Some(round) = self.library.round(play.round) else { return };
        play.locale = self.locale.clone();
        play.said = round.introduction(play.words(round), &play.locale);
        play.asides.retain(|aside| !matches!(aside, Aside::Told(_)));
    }

    fn rename_seats(&mut self) {
        let Some(round) = self.round().filter(|round| !round.is_over()) else { return };
        let mut names = round.sitting.names().to_vec();
        for (seat, id) in round.seats.iter().enumerate().take(names.len()) {
            if let Some(name) = id.and_then(|id| self.library.person(id)?.called()) {
                names[seat] = free_name(&name, &names, seat);
            }
        }
        if names == round.sitting.names() {
            return;
        }
        let id = round.id;
        let renamed = round.sitting.renamed(&names);
        let now = self.stamp();
        if let (Ok(renamed), Some(round)) = (renamed, self.library.round_mut(id)) {
            round.sitting = renamed;
            round.changed = now.after(round.changed);
        }
    }

    /// Away from the board, in a hidden tab and during a question, the game waits.
    pub(crate) fn is_watched(&self) -> bool {
        self.is_visible && self.screen == Screen::Play && self.question.is_none()
    }

    /// The clock starts with the first flip, and stands while the game waits.
    pub(crate) fn run_clock(&mut self) {
        if !self.is_watched() || !self.round().is_some_and(Round::is_under_way) {
            self.stop_clock();
        } else if let Some(play) = &mut self.play {
            play.running_since.get_or_insert(self.now.ticks);
        }
    }

    /// Gives the round the time that has run.
    pub(crate) fn stop_clock(&mut self) {
        let now = self.stamp();
        let Some(play) = &mut self.play else { return };
        let Some(since) = play.running_since.take() else { return };
        let Some(round) = self.library.round_mut(play.round).filter(|round| !round.is_over())
        else {
            return;
        };
        round.took =
            round.took.map(|took| took.saturating_add(self.now.ticks.saturating_sub(since)));
        round.changed = now.after(round.changed);
    }

    pub(crate) fn set_timer(&mut self) {
        let has_hint = self.play.as_ref().is_some_and(|play| play.hint.is_some());
        let pause =
            self.round().and_then(|round| round.pause(has_hint)).filter(|_| self.is_watched());
        let Some(play) = &mut self.play else { return };
        match pause {
            None => play.timer = None,
            Some(pause) if play.timer.is_none() => {
                self.timers += 1;
                play.timer = Some(self.timers);
                self.effects.push(Effect::Wait(Timer::Move(self.timers), pause));
            }
            Some(_) => {}
        }
    }

    pub(crate) fn focus_cursor(&mut self) {
        if let Some(play) = &self.play {
            self.focus(Focus::Card(play.cursor));
        }
    }
}
