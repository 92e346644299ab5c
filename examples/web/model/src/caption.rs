//! What is written beside the board, in a child's words. A screen reader hears [`Play::said`](crate::Play).

use memory_core::locale::{Locale, Localize};
use memory_core::sitting::Words;
use memory_core::{Flip, Next, Phase, Reason, Sight};

use crate::library::Round;
use crate::say;

/// How the game stands, in large letters.
#[derive(Clone, Debug, PartialEq)]
pub enum Caption {
    Preview,
    FindPairs,
    FindItsPartner,
    Match,
    Miss,
    Turn(String),
    GoesAgain(String),
}

/// A smaller line about the latest event.
#[derive(Clone, Debug, PartialEq)]
pub enum Aside {
    Hint(Reason),
    AlreadyFound,
    SameCard,
    BotIsNext(String),
    Passed(String),
    NoPass,
    Listened,
    /// A sentence of the core's.
    Told(String),
}

impl Round {
    pub fn caption(&self) -> Caption {
        let table = self.sitting.table();
        let view = table.view();
        let has_matched = matches!(table.last_flip(), Some(Flip::Match { .. }));
        let name = self.sitting.names()[view.player()].clone();
        match self.sitting.next() {
            _ if view.is_previewing() => Caption::Preview,
            Next::Conceal => Caption::Miss,
            _ if view.players() == 1 && has_matched => Caption::Match,
            _ if view.players() == 1 && view.phase() == Phase::SecondFlip => {
                Caption::FindItsPartner
            }
            _ if view.players() == 1 => Caption::FindPairs,
            _ if has_matched && table.last_flipper() == Some(view.player()) => {
                Caption::GoesAgain(name)
            }
            _ => Caption::Turn(name),
        }
    }

    /// What a screen reader is told when this round comes onto the board.
    pub(crate) fn introduction(&self, words: Words<'_>, locale: &Locale) -> Vec<String> {
        let view = self.sitting.table().view();
        if self.is_over() || self.opening().is_some() {
            return Vec::new();
        }

        let mut lines = vec![words.size()];
        if self.flips() > 0 {
            lines.push(words.score());
        }
        lines.push(say!(locale, "heard-keys"));
        if view.is_previewing() {
            lines.push(match self.plan.settings.delay() {
                Some(_) if !self.waits_to_be_asked() => say!(locale, "heard-timed-preview"),
                _ => say!(locale, "heard-preview"),
            });
        } else if view.rules().sight() == Sight::Open {
            lines.push(say!(locale, "heard-open"));
        }
        if let Some(miss @ Flip::Miss { .. }) =
            self.sitting.table().last_flip().filter(|_| self.is_showing())
        {
            lines.extend(words.flip(miss, None));
        }
        lines.push(words.whose_turn());
        lines.extend(words.in_hand());
        lines
    }
}

impl Localize for Caption {
    fn localize(&self, locale: &Locale) -> String {
        match self {
            Self::Preview => say!(locale, "caption-preview"),
            Self::FindPairs => say!(locale, "caption-find"),
            Self::FindItsPartner => say!(locale, "caption-second"),
            Self::Match => say!(locale, "caption-match"),
            Self::Miss => say!(locale, "caption-miss"),
            Self::Turn(name) => say!(locale, "caption-turn", name = locale.player(name)),
            Self::GoesAgain(name) => say!(locale, "caption-again", name = locale.player(name)),
        }
    }
}

impl Localize for Aside {
    fn localize(&self, locale: &Locale) -> String {
        match self {
            Self::Hint(Reason::KnownPair) => say!(locale, "aside-pair"),
            Self::Hint(Reason::KnownMate) => say!(locale, "aside-mate"),
            Self::Hint(Reason::Unseen) => say!(locale, "aside-unseen"),
            Self::Hint(Reason::ShowNoMore) => say!(locale, "aside-show-no-more"),
            Self::Hint(Reason::PassToEnd) => say!(locale, "aside-pass-to-end"),
            Self::Hint(_) => say!(locale, "aside-pass"),
            Self::AlreadyFound => say!(locale, "aside-found"),
            Self::SameCard => say!(locale, "aside-same-card"),
            Self::BotIsNext(name) => say!(locale, "aside-wait", name = locale.player(name)),
            Self::Passed(name) => say!(locale, "aside-passed", name = locale.player(name)),
            Self::NoPass => say!(locale, "aside-no-pass"),
            Self::Listened => say!(locale, "aside-listened"),
            Self::Told(sentence) => sentence.clone(),
        }
    }
}
