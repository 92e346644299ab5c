//! What is heard of a face: its own sound, or else its words in a voice.

use std::collections::BTreeMap;
use std::rc::Rc;

use memory_core::deck::Language;
use memory_core::progress::ListId;
use memory_core::{Card, Next, Twin};

use crate::effect::Effect;
use crate::furigana;
use crate::ids::{MediaId, RowId};
use crate::library::{List, Round, Row};
use crate::model::Model;
use crate::voices::Voice;

#[derive(Clone, Debug, PartialEq)]
pub enum Utterance {
    /// Its `data:` address.
    Sound(Rc<str>),
    Words(String, Voice),
}

/// All that can be heard of a face.
struct Audible<'a> {
    sound: Option<MediaId>,
    /// Empty for a picture or a sound alone.
    words: String,
    /// Its pair's, if that may be its reading.
    note: Option<&'a str>,
    language: Option<Language>,
}

impl Audible<'_> {
    fn spoken_words(&self) -> String {
        let reading = self.note.and_then(|note| furigana::reading(&self.words, note));
        reading.unwrap_or_else(|| self.words.clone())
    }

    /// The same for two faces that sound alike.
    fn signature(&self) -> (Option<MediaId>, String) {
        (self.sound, if self.sound.is_some() { String::new() } else { self.spoken_words() })
    }
}

/// A voice can only guess how Japanese characters are read, so it gets the pair's note if that is
/// a reading. Of two Japanese sides, the note is the front's.
fn is_read_by_note(list: &List, side: Twin) -> bool {
    let is_japanese =
        |language: &Option<Language>| language.is_some_and(|own| own.to_string() == "ja");
    list.languages().iter().position(is_japanese) == Some(side as usize)
}

impl Model {
    /// The list of a round, also if it was deleted since.
    pub(crate) fn list_of(&self, round: &Round) -> Option<&List> {
        self.library.list(round.list.as_ref()?.0)
    }

    pub fn language_of(&self, round: &Round, card: Card) -> Option<Language> {
        match self.list_of(round) {
            Some(list) => list.languages()[card.twin() as usize],
            None => round.face_set().and(self.language_of_sets()),
        }
    }

    /// Numbers, letters and a theme's pictures are spoken in the page's own language, if at all.
    pub(crate) fn language_of_sets(&self) -> Option<Language> {
        let language = self.locale.tag().split('-').next()?;
        language.parse().ok().filter(|_| self.library.says_cards())
    }

    fn utterance(&self, face: &Audible<'_>) -> Option<Utterance> {
        if let Some(address) = face.sound.and_then(|id| self.library.media(id)) {
            return Some(Utterance::Sound(address.clone()));
        }
        // A sound that is on its way from storage is not to be talked over.
        let waits = face.sound.is_some() && !self.storage.is_loaded;
        let voice = self.voice(face.language?).filter(|_| !waits && !face.words.is_empty())?;
        Some(Utterance::Words(face.spoken_words(), voice.clone()))
    }

    fn audible<'a>(&self, round: &'a Round, card: Card) -> Audible<'a> {
        let face = round.sitting.face(card);
        Audible {
            sound: round.sound(card),
            words: match round.list {
                None => self.locale.face_in_words(face),
                Some(_) if round.has_words(card) => face.to_owned(),
                Some(_) => String::new(),
            },
            note: round.note(card).filter(|_| {
                self.list_of(round).is_some_and(|list| is_read_by_note(list, card.twin()))
            }),
            language: self.language_of(round, card),
        }
    }

    pub fn can_say(&self, round: &Round, card: Card) -> bool {
        !self.library.is_muted() && self.utterance(&self.audible(round, card)).is_some()
    }

    /// Whether all that it takes to say these cards has arrived.
    pub(crate) fn is_ready_to_say(&self, round: &Round, cards: &[Card]) -> bool {
        let waits = |&card: &Card| match round.sound(card) {
            Some(id) => self.library.media(id).is_none() && !self.storage.is_loaded,
            None => self.language_of(round, card).is_some() && self.voices.are_awaited(),
        };
        !cards.iter().any(waits)
    }

    /// Says these cards of the round in play, one after the other.
    pub(crate) fn say_cards(&mut self, cards: &[Card]) {
        let Some(round) = self.round().filter(|_| !self.library.is_muted()) else { return };
        let said = cards.iter().filter_map(|&card| self.utterance(&self.audible(round, card)));
        let mut said: Vec<Utterance> = said.collect();
        said.dedup();
        self.utter(said);
    }

    fn utterance_in(&self, list: &List, row: &Row, side: Twin) -> Option<Utterance> {
        let face = row.face(side);
        self.utterance(&Audible {
            sound: face.sound().map(|placed| placed.id),
            words: face.words(),
            note: is_read_by_note(list, side).then_some(row.note.get()),
            language: list.languages()[side as usize],
        })
    }

    pub fn can_say_face(&self, list: &List, row: &Row, side: Twin) -> bool {
        self.utterance_in(list, row, side).is_some()
    }

    /// For a button that does nothing else, so also when the game is muted.
    pub(crate) fn say_face(&mut self, list: ListId, id: RowId, side: Twin) {
        let Some(list) = self.library.list(list) else { return };
        let row = list.rows().find(|row| row.id == id);
        let said = row.and_then(|row| self.utterance_in(list, row, side));
        self.utter(said.into_iter().collect());
    }

    fn utter(&mut self, said: Vec<Utterance>) {
        if !said.is_empty() {
            self.effects.push(Effect::Say(said));
        }
    }

    /// The cards of a round that show no text until they are found. One that cannot be heard, or
    /// be told from another by ear, shows its text after all.
    pub(crate) fn cards_by_ear(&self, round: &Round) -> Vec<Card> {
        let side = self.list_of(round).and_then(|list| *list.ways.by_ear.get());
        let will_be_heard = |card: Card| {
            let is_awaited = !self.is_ready_to_say(round, &[card]) && !self.library.is_muted();
            is_awaited || self.can_say(round, card)
        };
        let is_by_ear = |&card: &Card| side == Some(card.twin()) && will_be_heard(card);

        let mut alike = BTreeMap::<_, Vec<Card>>::new();
        for card in round.cards().filter(is_by_ear) {
            alike.entry(self.audible(round, card).signature()).or_default().push(card);
        }
        alike.into_values().filter(|cards| cards.len() == 1).flatten().collect()
    }

    /// On iOS a page can speak by itself, as for a bot's card, only after it has spoken from a tap.
    pub(crate) fn wake_voice(&mut self) {
        let Some(round) = self.round().filter(|round| round.sitting.next() == Next::Bot) else {
            return;
        };
        let voice = round.cards().find_map(|card| self.voice(self.language_of(round, card)?));
        if let Some(voice) = voice.filter(|_| round.flips() == 0) {
            self.utter(vec![Utterance::Words(String::new(), voice.clone())]);
        }
    }
}
