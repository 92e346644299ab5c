//! The library's sentences in a player's own language.
//!
//! Each is a [Fluent](https://projectfluent.org) message in `locales/`, and a [`Locale`] holds those
//! of one language. Notices and errors [localize](Localize), and most functions that give sentences
//! take a locale or have a twin that does, whose name ends in `_in`.
//! `docs/languages.md` tells how to mend a translation, or add one.
#![cfg_attr(
    all(feature = "translations", feature = "sitting"),
    doc = r#"
```
use memory_core::locale::Locale;
use memory_core::sitting::Setup;

let german = Locale::built_in(["de-AT", "en"]);
let sitting = Setup::new(7).start()?;
assert_eq!(sitting.words().in_locale(&german).whose_turn(), "Du bist dran.");
# Ok::<(), memory_core::sitting::SittingError>(())
```"#
)]

mod argument;
mod choice;
mod direction;
mod formats;
mod guard;
#[expect(clippy::module_inception, reason = "each file is named for its type")]
mod locale;
mod messages;

use std::prelude::rust_2024::*;

pub use argument::Argument;
pub use locale::{Locale, LocaleError};

/// Something that can be put into a player's words.
///
/// Where an error holds a technical cause that exists only in English, a translation leaves that out.
pub trait Localize {
    /// What it displays as, in this locale.
    fn localize(&self, locale: &Locale) -> String;
}

/// `say!(locale, "id", name = value, ..)`. The tests find the messages in use by these calls.
macro_rules! say {
    ($locale:expr, $id:literal $(, $name:ident = $value:expr)* $(,)?) => {
        $locale.message($id, &[$((stringify!($name), $crate::locale::Argument::from($value))),*])
    };
}

#[cfg(any(feature = "deck", feature = "progress"))]
macro_rules! display_in_english {
    ($type:ty) => {
        impl std::fmt::Display for $type {
            fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
                f.write_str(&self.localize($crate::locale::Locale::english()))
            }
        }
    };
}

#[cfg(any(feature = "deck", feature = "progress"))]
pub(crate) use display_in_english;
pub(crate) use say;
