//! What the page has to say, beyond the game's own sentences.

use memory_core::locale::{Argument, Locale, Localize};
use memory_core::progress::SettingsError;
use memory_core::sitting::{SaveError, SittingError, excerpt};

use crate::bin::Item;
use crate::files::Unreadable;
use crate::frozen::{shown_name, shown_title};
use crate::reader::Unread;
use crate::recording::Unrecorded;
use crate::say;

/// So many files are named in one sentence.
const NAMED: usize = 5;

/// About what was just done. It goes with the next screen.
#[derive(Clone, Debug, PartialEq)]
pub enum Message {
    BadLink(SettingsError),
    DamagedLink,
    CannotStart(SettingsError),
    ListGone,
    NoReview(SittingError),
    Unreadable(Unreadable, Vec<String>),
    BadSave(String, SaveError),
    BadList(String, Unread),
    UnknownLines(String),
    OnePictureAFace,
    SoundsPlaced {
        sounds: usize,
        new_pairs: Vec<String>,
    },
    Unrecorded(Unrecorded),
    MediaLeftOut {
        pictures: usize,
        sounds: usize,
    },
    NoCardsInPage(String),
    NewerBackup,
    LinkCopied,
    TooLargeForALink,
    TooLargeForAHandout,
    DropUndone,
    NothingToHandIn,
    Shared,
    NotShared,
    ResultsSaved(String),
    OnlyBackups,
    NotKept,
    Deleted(Item, String),
    BroughtBack(String),
    Joined {
        join: Item,
        games: usize,
        people: Vec<String>,
    },
    NothingToJoin,
    FinishedBefore,
    GameWaits {
        owner: Option<String>,
    },
    Restored {
        lists: usize,
        people: usize,
        games: usize,
        reports: usize,
        has_deleted: bool,
        damaged: usize,
    },
    Copied(String),
    LostChanges,
    UnreadStorage,
    InAFrame {
        has_text: bool,
    },
}

/// About how things stand. It stays for as long as it is true.
#[derive(Clone, Debug, PartialEq)]
pub enum Warning {
    Unstored,
    PartlyRead,
    Unsent,
    MissingMedia { list: String, pictures: usize, sounds: usize },
}

impl Message {
    /// What its Undo brings back, or for a join takes away.
    pub fn undo(&self) -> Option<crate::BinAction> {
        match *self {
            Self::Deleted(item, _) => Some(crate::BinAction::Restore(item)),
            Self::Joined { join, .. } => Some(crate::BinAction::Delete(join)),
            _ => None,
        }
    }
}

/// By which a message counts pictures, sounds or both.
fn kinds(pictures: usize, sounds: usize) -> Argument<'static> {
    Argument::choice(match (pictures, sounds) {
        (_, 0) => "pictures",
        (0, _) => "sounds",
        _ => "both",
    })
}

/// The first few, and how many more there are.
pub(crate) fn some_of(names: &[String], locale: &Locale) -> String {
    let mut named: Vec<String> = names.iter().take(NAMED).map(|name| excerpt(name)).collect();
    if names.len() > NAMED {
        named.push(say!(locale, "and-more", count = names.len() - NAMED));
    }
    locale.list(named)
}

pub(crate) fn some_people(names: &[String], locale: &Locale) -> String {
    some_of(&Vec::from_iter(names.iter().map(|name| shown_name(name, locale))), locale)
}

impl Localize for Message {
    fn localize(&self, locale: &Locale) -> String {
        match self {
            Self::BadLink(SettingsError::NoList) => say!(locale, "link-needs-list"),
            Self::BadLink(why) => say!(locale, "bad-link", why = why.localize(locale)),
            Self::DamagedLink => say!(locale, "damaged-link"),
            Self::CannotStart(SettingsError::NoList) => say!(locale, "list-has-no-pair"),
            Self::CannotStart(why) => say!(locale, "cannot-start", why = why.localize(locale)),
            Self::ListGone => say!(locale, "list-gone"),
            Self::NoReview(why) => say!(locale, "no-review", why = why.localize(locale)),
            Self::Unreadable(why, files) => say!(
                locale,
                "files-left-out",
                names = some_of(files, locale),
                why = why.localize(locale)
            ),
            Self::BadSave(file, why) => {
                say!(locale, "bad-save", file = excerpt(file), why = why.localize(locale))
            }
            Self::BadList(file, why) => {
                say!(locale, "bad-list", file = excerpt(file), why = why.localize(locale))
            }
            Self::UnknownLines(file) => say!(locale, "unknown-lines", file = excerpt(file)),
            Self::OnePictureAFace => say!(locale, "one-picture-a-face"),
            Self::SoundsPlaced { sounds, new_pairs } if new_pairs.is_empty() => {
                say!(locale, "sounds-placed", sounds = *sounds)
            }
            Self::SoundsPlaced { sounds, new_pairs } => say!(
                locale,
                "sounds-placed-new",
                sounds = *sounds,
                names = some_of(new_pairs, locale)
            ),
            Self::Unrecorded(Unrecorded::NotOffered) => say!(locale, "microphone-not-offered"),
            Self::Unrecorded(Unrecorded::Refused) => say!(locale, "microphone-refused"),
            Self::Unrecorded(Unrecorded::NoMicrophone) => say!(locale, "microphone-missing"),
            Self::Unrecorded(Unrecorded::Silent) => say!(locale, "microphone-silent"),
            &Self::MediaLeftOut { pictures, sounds } => say!(
                locale,
                "media-left-out",
                media = kinds(pictures, sounds),
                pictures = pictures,
                sounds = sounds
            ),
            Self::NoCardsInPage(file) => say!(locale, "no-cards-in-page", file = excerpt(file)),
            Self::NewerBackup => say!(locale, "newer-backup"),
            Self::TooLargeForALink => say!(locale, "too-much-for-link"),
            Self::TooLargeForAHandout => say!(locale, "too-much-for-handout"),
            Self::LinkCopied => say!(locale, "link-copied"),
            Self::DropUndone => say!(locale, "drop-undone"),
            Self::NothingToHandIn => say!(locale, "nothing-to-hand-in"),
            Self::Shared => say!(locale, "shared"),
            Self::NotShared => say!(locale, "not-shared"),
            Self::ResultsSaved(file) => say!(locale, "results-saved", file = file),
            Self::OnlyBackups => say!(locale, "only-backups"),
            Self::NotKept => say!(locale, "not-kept"),
            Self::Deleted(Item::Join(_) | Item::Row(..) | Item::Media(..), thing) => {
                say!(locale, "removed", thing = thing)
            }
            Self::Deleted(_, thing) => say!(locale, "deleted", thing = thing),
            Self::BroughtBack(thing) => say!(locale, "brought-back", thing = thing),
            Self::Joined { games, people, .. } if people.is_empty() => {
                say!(locale, "joined", games = *games)
            }
            Self::Joined { games, people, .. } => {
                say!(locale, "joined-people", games = *games, names = some_people(people, locale))
            }
            Self::NothingToJoin => say!(locale, "nothing-to-join"),
            Self::FinishedBefore => say!(locale, "finished-before"),
            Self::GameWaits { owner: Some(name) } => say!(locale, "game-waits-named", name = name),
            Self::GameWaits { owner: None } => say!(locale, "game-waits"),
            &Self::Restored { lists, people, games, reports, has_deleted, damaged } => {
                let sentences = [
                    Some(say!(locale, "restored", people = people, lists = lists, games = games)),
                    (reports > 0).then(|| say!(locale, "restored-reports", reports = reports)),
                    has_deleted.then(|| say!(locale, "restored-deleted")),
                    (damaged > 0).then(|| say!(locale, "restored-damaged", parts = damaged)),
                ];
                locale.paragraph(sentences.into_iter().flatten())
            }
            Self::Copied(title) => say!(locale, "copied", title = shown_title(title, locale)),
            Self::LostChanges => say!(locale, "lost-changes"),
            Self::UnreadStorage => say!(locale, "unread-storage"),
            Self::InAFrame { .. } => say!(locale, "in-a-frame"),
        }
    }
}

impl Localize for Warning {
    fn localize(&self, locale: &Locale) -> String {
        match self {
            Self::Unstored => say!(locale, "warning-unstored"),
            Self::PartlyRead => say!(locale, "warning-partly-read"),
            Self::Unsent => say!(locale, "warning-unsent"),
            &Self::MissingMedia { ref list, pictures, sounds } => say!(
                locale,
                "warning-missing-media",
                media = kinds(pictures, sounds),
                pictures = pictures,
                sounds = sounds,
                title = shown_title(list, locale)
            ),
        }
    }
}
