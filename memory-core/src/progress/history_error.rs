use std::prelude::rust_2024::*;

use crate::locale::{Locale, Localize, say};

/// Why a game makes no [`Entry`](super::Entry), or bytes no history.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum HistoryError {
    /// The game is not over.
    #[error("{}", self.localize(Locale::english()))]
    Unfinished,
    /// Its line would be over 4 MiB.
    #[error("{}", self.localize(Locale::english()))]
    TooLarge,
    /// No line looks like one of a history.
    #[error("{}", self.localize(Locale::english()))]
    NotAHistory,
    /// The reader failed.
    #[error(transparent)]
    Io(#[from] std::io::Error),
}

impl Localize for HistoryError {
    fn localize(&self, locale: &Locale) -> String {
        match self {
            Self::Unfinished => say!(locale, "history-unfinished"),
            Self::TooLarge => say!(locale, "history-too-large"),
            Self::NotAHistory => say!(locale, "history-none"),
            Self::Io(why) => say!(locale, "history-unreadable", detail = why.to_string()),
        }
    }
}
