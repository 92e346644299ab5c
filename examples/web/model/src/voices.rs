//! Which of the browser's voices speaks a language, and why none does.

use std::collections::HashMap;

use memory_core::deck::Language;
use memory_core::{Card, Twin};

use crate::action::VoiceAction;
use crate::effect::Effect;
use crate::library::{List, Round};
use crate::model::Model;
use crate::screen::{Question, Screen};

/// Apple's systems list these jokes and robots beside their real voices, and often before them.
const ODD_VOICES: &str = "Albert Bad Bahh Bells Boing Bubbles Cellos Eddy Flo Fred Good Grandma \
    Grandpa Jester Junior Kathy Organ Ralph Reed Rocko Sandy Shelley Superstar Trinoids Whisper Wobble Zarvox";

/// A voice as the browser lists it.
#[derive(Clone, Debug, PartialEq)]
pub struct Voice {
    pub name: String,
    /// Such as `de-DE`, or on Android `de_DE`.
    pub tag: String,
    /// If not, it sends the words to a server.
    pub is_on_device: bool,
    pub is_default: bool,
}

/// Why faces with words are not spoken.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Silence {
    NoLanguage,
    NoVoice(Language),
    NeitherVoice([Language; 2]),
    OnlyOnline(Language),
    Failed(Language),
}

#[derive(Clone, Default)]
pub(crate) struct Voices {
    is_asked_for: bool,
    /// The best for each language, on the device or not. `None` until the browser has answered.
    best: Option<HashMap<(Language, bool), Voice>>,
    /// They are tried again on the next screen, and in the next round.
    pub failed: Vec<Language>,
}

impl Voice {
    fn language(&self) -> Option<Language> {
        let tag = self.tag.to_lowercase();
        let parts: Vec<&str> = tag.split(['-', '_']).collect();
        let usual = match parts[..] {
            ["zh", ref rest @ ..] if rest.contains(&"hk") || rest.contains(&"yue") => "yue",
            ["cmn", ..] => "zh",
            ["nb", ..] => "no",
            ["fil", ..] => "tl",
            // Android's Java keeps two retired tags.
            ["iw", ..] => "he",
            ["in", ..] => "id",
            _ => parts.first()?,
        };
        usual.parse().ok()
    }

    /// The lower the better.
    fn rank(&self) -> [bool; 3] {
        let first_word = self.name.split(' ').next().unwrap_or_default();
        // eSpeak has some hundred variants of each voice, such as `German+Robosoft`.
        let is_odd = self.name.contains('+') || ODD_VOICES.split(' ').any(|odd| odd == first_word);
        let tag = self.tag.to_lowercase();
        let is_regional = match tag.split_once(['-', '_']) {
            Some((language, region)) => region != language && !["us", "gb", "cn"].contains(&region),
            None => false,
        };
        [is_odd, !self.is_default, is_regional]
    }
}

impl Voices {
    fn take(&mut self, listed: Vec<Voice>) {
        let mut best = HashMap::<_, Voice>::new();
        for voice in listed {
            let Some(language) = voice.language() else { continue };
            let kind = (language, voice.is_on_device);
            if best.get(&kind).is_none_or(|other| voice.rank() < other.rank()) {
                best.insert(kind, voice);
            }
        }
        self.best = Some(best);
    }

    fn find(&self, language: Language, is_on_device: bool) -> Option<&Voice> {
        self.best.as_ref()?.get(&(language, is_on_device))
    }

    pub fn are_awaited(&self) -> bool {
        self.best.is_none()
    }
}

impl Model {
    pub(crate) fn change_voices(&mut self, action: VoiceAction) {
        match action {
            VoiceAction::Listed(voices) => self.voices.take(voices),
            VoiceAction::Failed(voice) => self.voices.failed.extend(voice.language()),
            VoiceAction::AskForOnline(language) => {
                if let Some(voice) = self.voices.find(language, false) {
                    self.ask(Question::OnlineVoice { name: voice.name.clone() });
                }
            }
            VoiceAction::SayCards(is_on) => self.library.set_says_cards(is_on, self.stamp()),
            VoiceAction::RefuseOnline => {
                self.library.allow_online_voices(false, self.stamp());
                self.effects.push(Effect::Hush);
            }
        }
    }

    /// Listing them may start a speech server, so it waits until there are words with a language to say.
    pub(crate) fn ask_for_voices(&mut self) {
        if self.voices.is_asked_for {
            return;
        }
        let list = match self.screen {
            Screen::List(id) | Screen::Words(id) => self.library.list(id),
            Screen::NewGame => self.planned_list(),
            _ => self.round().and_then(|round| self.list_of(round)),
        };
        if list.is_some_and(|list| list.languages() != [None; 2]) || self.library.says_cards() {
            self.voices.is_asked_for = true;
            self.effects.push(Effect::ListVoices);
        }
    }

    pub(crate) fn voice(&self, language: Language) -> Option<&Voice> {
        let online =
            self.voices.find(language, false).filter(|_| self.library.allows_online_voices());
        let voice = self.voices.find(language, true).or(online);
        voice.filter(|_| !self.voices.failed.contains(&language))
    }

    /// Whether this list's words go to a server to be spoken.
    pub fn is_spoken_online(&self, list: &List) -> bool {
        self.has_online_voice(list.languages())
    }

    /// The same for the cards of a game with no list.
    pub fn are_sets_spoken_online(&self) -> bool {
        self.has_online_voice([self.language_of_sets(), None])
    }

    fn has_online_voice(&self, languages: [Option<Language>; 2]) -> bool {
        let voices = languages.into_iter().filter_map(|language| self.voice(language?));
        voices.into_iter().any(|voice| !voice.is_on_device)
    }

    /// Why these languages are not spoken, as far as that is known yet.
    fn silences_of(&self, mut languages: Vec<Language>) -> Vec<Silence> {
        languages.dedup();
        languages.retain(|&language| !self.voices.are_awaited() && self.voice(language).is_none());
        let silence = |language| match self.voices.find(language, false) {
            _ if self.voices.failed.contains(&language) => Silence::Failed(language),
            Some(_) => Silence::OnlyOnline(language),
            None => Silence::NoVoice(language),
        };
        let silences: Vec<Silence> = languages.into_iter().map(silence).collect();
        match silences[..] {
            [Silence::NoVoice(one), Silence::NoVoice(other)] => {
                vec![Silence::NeitherVoice([one, other])]
            }
            _ => silences,
        }
    }

    /// Why cards of this round that have words and a language are not spoken.
    pub fn silences_in(&self, round: &Round) -> Vec<Silence> {
        let needs_a_voice = |&card: &Card| round.sound(card).is_none() && round.has_words(card);
        let language = |side: Twin| {
            let card = round.cards().filter(needs_a_voice).find(|card| card.twin() == side)?;
            self.language_of(round, card).filter(|_| !self.library.is_muted())
        };
        self.silences_of([Twin::A, Twin::B].into_iter().filter_map(language).collect())
    }

    /// Why the cards of a game with no list are not spoken, though that is asked for.
    pub fn silences_of_sets(&self) -> Vec<Silence> {
        self.silences_of(self.language_of_sets().into_iter().collect())
    }

    /// Why words of this list that have no sound of their own are not spoken.
    pub fn silences(&self, list: &List) -> Vec<Silence> {
        let needs_a_voice = |&side: &usize| {
            let mut faces = list.rows().map(|row| &row.faces[side]);
            faces.any(|face| face.sound().is_none() && !face.text.get().trim().is_empty())
        };
        let sides = (0..2).filter(needs_a_voice);
        let languages: Vec<Option<Language>> = sides.map(|side| list.languages()[side]).collect();
        match languages[..] {
            [None] | [None, None] => vec![Silence::NoLanguage],
            _ => self.silences_of(languages.into_iter().flatten().collect()),
        }
    }
}
