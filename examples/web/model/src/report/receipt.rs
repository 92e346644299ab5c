//! What became of each file that was dropped on a report.

use std::collections::{BTreeSet, HashSet};

use memory_core::locale::{Locale, Localize};
use memory_core::progress::{Entry, History, HistoryNotice, Moment};

use super::Source;
use super::class::{Class, Owner};
use crate::files::Unreadable;
use crate::frozen::{shown_name, shown_title};
use crate::message::some_people;
use crate::say;

/// Its sentences tell what became of the file, without its name.
#[derive(Clone, Debug, PartialEq)]
pub struct Receipt {
    pub file: String,
    pub(super) fate: Fate,
}

#[derive(Clone, Debug, PartialEq)]
pub(super) enum Fate {
    /// With how many of its games were new to the report, and how many were not.
    Read {
        people: Vec<String>,
        new: usize,
        known: usize,
        skipped: Vec<HistoryNotice>,
        doubt: Option<Doubt>,
    },
    Stray(Stray),
}

/// Why a file that was read may need looking at.
#[derive(Clone, Debug, PartialEq)]
pub(super) enum Doubt {
    /// The report had its pupil under this name.
    Renamed(String),
    LeftOut,
    /// This report did not have its pupil, and the one of this title has.
    OfAnotherClass(String),
    /// It has nothing new, and a platform has its games from this other pupil too.
    AlsoFrom(String),
}

/// A file among pupils' histories that is none.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Stray {
    Handout,
    Backup,
    Empty,
    Other,
    Unreadable(Unreadable),
}

impl Receipt {
    /// Whether the teacher may have to ask for it again.
    pub fn is_trouble(&self) -> bool {
        match &self.fate {
            Fate::Read { skipped, doubt, .. } => {
                !skipped.is_empty() || doubt.is_some() || !self.has_games()
            }
            Fate::Stray(_) => true,
        }
    }

    /// Unless it has one already.
    pub(super) fn add_doubt(&mut self, other: Option<Doubt>) {
        if let Fate::Read { doubt: doubt @ None, .. } = &mut self.fate {
            *doubt = other;
        }
    }

    /// Whether its games would give whoever handed it in no row.
    pub(super) fn needs_a_row(&self) -> bool {
        !self.has_games() || matches!(self.fate, Fate::Read { doubt: Some(Doubt::AlsoFrom(_)), .. })
    }

    pub(super) fn has_games(&self) -> bool {
        matches!(self.fate, Fate::Read { new, known, .. } if new + known > 0)
    }
}

impl Localize for Receipt {
    fn localize(&self, locale: &Locale) -> String {
        let (people, new, known, skipped, doubt) = match &self.fate {
            Fate::Read { people, new, known, skipped, doubt } => {
                (people, *new, *known, skipped, doubt)
            }
            Fate::Stray(stray) => {
                return say!(locale, "receipt-left-out", why = stray.localize(locale));
            }
        };
        let names = if people.is_empty() {
            say!(locale, "receipt-bots")
        } else {
            some_people(people, locale)
        };
        let mut sentences = vec![match (new, known) {
            (0, 0) => say!(locale, "receipt-no-round"),
            (0, _) => say!(locale, "receipt-nothing-new", rounds = known, names = names),
            _ => say!(locale, "receipt-added", rounds = new, names = names),
        }];
        if new > 0 && known > 0 {
            sentences.push(say!(locale, "receipt-had-more", count = known));
        }
        sentences.extend(skipped.iter().map(|notice| notice.localize(locale)));
        sentences.extend(doubt.iter().map(|doubt| doubt.localize(locale)));
        locale.paragraph(sentences)
    }
}

impl Localize for Doubt {
    fn localize(&self, locale: &Locale) -> String {
        match self {
            Self::Renamed(name) => say!(locale, "receipt-renamed", name = shown_name(name, locale)),
            Self::AlsoFrom(name) => {
                say!(locale, "receipt-also-from", name = shown_name(name, locale))
            }
            Self::LeftOut => say!(locale, "receipt-row-left-out"),
            Self::OfAnotherClass(title) => {
                say!(locale, "receipt-other-class", title = shown_title(title, locale))
            }
        }
    }
}

impl Localize for Stray {
    fn localize(&self, locale: &Locale) -> String {
        match self {
            Self::Handout => say!(locale, "why-handout"),
            Self::Backup => say!(locale, "why-backup"),
            Self::Empty => say!(locale, "why-empty"),
            Self::Other => say!(locale, "why-no-results"),
            Self::Unreadable(why) => why.localize(locale),
        }
    }
}

/// For a file that `class` has not read yet.
pub(super) fn receipt_for(
    source: &Source,
    entries: &[Entry],
    owner: &Owner,
    class: &Class,
    now: Moment,
) -> Receipt {
    let mut lines = HashSet::new();
    let games = entries.iter().filter(|entry| lines.insert(entry.line()));
    let known = games.filter(|entry| class.history().contains(entry)).count();
    let new = lines.len() - known;

    let players = entries.iter().flat_map(Entry::participants).filter(|player| !player.is_guest);
    let people: BTreeSet<String> =
        players.map(|player| player.name.unwrap_or_else(|| owner.name.clone())).collect();
    let copied = class.also_from(owner, entries).filter(|_| new == 0).map(Doubt::AlsoFrom);
    let doubt = copied.or_else(|| earlier_name(entries, class, now).map(Doubt::Renamed));
    let people = people.into_iter().collect();
    Receipt {
        file: source.name.clone(),
        fate: Fate::Read { people, new, known, skipped: skipped_in(source, entries), doubt },
    }
}

/// What the report calls the pupil of these games, if they have another name in them.
fn earlier_name(entries: &[Entry], class: &Class, now: Moment) -> Option<String> {
    let pupil = entries.last()?.participants().next()?;
    let name = pupil.name?;
    let earlier = class.history().stats_of(pupil.id?, now).players.pop()?.name;
    (earlier.to_lowercase() != name.to_lowercase()).then_some(earlier)
}

/// A file is read once more only if it has more lines than games.
fn skipped_in(source: &Source, entries: &[Entry]) -> Vec<HistoryNotice> {
    let lines =
        source.bytes.split(|&byte| byte == b'\n').filter(|line| !line.trim_ascii().is_empty());
    if lines.count() == entries.len() {
        return Vec::new();
    }
    History::default().read(&source.bytes[..], None).unwrap_or_default()
}
