//! The English that saves and histories hold. It never changes, and is translated only for display.

use std::prelude::rust_2024::*;

use super::Opponent;
use crate::locale::{Locale, Localize, say};

impl Locale {
    /// A player's name for display. Only one that a game gave, such as `Player 2` or `Bot (easy)`,
    /// is translated.
    pub fn player(&self, name: &str) -> String {
        self.given_name(name).unwrap_or_else(|| name.to_owned())
    }

    fn given_name(&self, name: &str) -> Option<String> {
        let Some((first, last)) = name.strip_suffix(')').and_then(|name| name.rsplit_once(" ("))
        else {
            return self.unnamed(name);
        };
        let Some(number) = first.strip_prefix("Bot") else {
            // A report's name for a guest in somebody's file.
            return Some(say!(self, "name-guest", owner = first, guest = self.unnamed(last)?));
        };
        let bot: Opponent = last.parse().ok().filter(|bot: &Opponent| bot.to_string() == last)?;
        let level = match bot {
            Opponent::Level(level) => level.localize(self),
            Opponent::Recall(recall) => recall.to_string(),
            Opponent::Even => say!(self, "level-even"),
        };
        Some(match number {
            "" => say!(self, "name-bot", level = level),
            _ => say!(self, "name-bot-numbered", number = seat(number)?, level = level),
        })
    }

    fn unnamed(&self, name: &str) -> Option<String> {
        Some(match name.strip_prefix("Player")? {
            "" => say!(self, "name-player"),
            number => say!(self, "name-player-numbered", number = seat(number)?),
        })
    }

    /// A face for display. Only `picture of owl`, `sound of owl` and their like are translated.
    pub fn face(&self, face: &str) -> String {
        if let Some(name) = face.strip_prefix("picture of ") {
            say!(self, "face-picture", name = name)
        } else if let Some(name) = face.strip_prefix("sound of ") {
            say!(self, "face-sound", name = name)
        } else {
            face.to_owned()
        }
    }

    /// As [`face`](Self::face), for a voice or a screen reader: one of a theme's
    /// [pictures](crate::sitting::FaceSet::pictures) is called by its name.
    ///
    /// ```
    /// let english = memory_core::locale::Locale::english();
    /// assert_eq!([english.face("🦉"), english.face_in_words("🦉")], ["🦉", "owl"]);
    /// ```
    pub fn face_in_words(&self, face: &str) -> String {
        let id = face.parse::<char>().map(|sign| format!("picture-{:x}", u32::from(sign)));
        id.ok().and_then(|id| self.find(&id, &[])).unwrap_or_else(|| self.face(face))
    }
}

/// The number in ` 2`.
fn seat(text: &str) -> Option<u8> {
    match text.as_bytes() {
        [b' ', digit @ b'1'..=b'8'] => Some(digit - b'0'),
        _ => None,
    }
}

impl Localize for crate::Level {
    fn localize(&self, locale: &Locale) -> String {
        match self {
            Self::Random => say!(locale, "level-random"),
            Self::Easy => say!(locale, "level-easy"),
            Self::Medium => say!(locale, "level-medium"),
            Self::Hard => say!(locale, "level-hard"),
            Self::Perfect => say!(locale, "level-perfect"),
        }
    }
}
