//! English that is stored, or read back from a file. It never changes, and is translated only for display.

use memory_core::locale::Locale;

use crate::say;

/// Before a file's name, as the label of a face that has no words.
pub(crate) const PICTURE_OF: &str = "picture of ";
pub(crate) const SOUND_OF: &str = "sound of ";
pub(crate) const UNTITLED_LIST: &str = "Untitled list";
pub(crate) const UNTITLED_REPORT: &str = "Class report";
/// The owner of a file whose name has nothing that shows.
pub(crate) const NO_NAME: &str = "No name";
/// Before what a platform knows its learner by, in the text that their id is made from.
pub(crate) const LEARNER: &str = "learner ";
/// The reader of word lists knows a header by these.
pub(crate) const CSV_HEADER: [&str; 3] = ["Front", "Back", "Note"];

/// The title of a list or a report, for display.
pub fn shown_title(title: &str, locale: &Locale) -> String {
    match title {
        UNTITLED_LIST => say!(locale, "untitled-list"),
        UNTITLED_REPORT => say!(locale, "untitled-report"),
        _ => title.to_owned(),
    }
}

/// A name from a game or a report, for display.
pub fn shown_name(name: &str, locale: &Locale) -> String {
    if name == NO_NAME { say!(locale, "unnamed-file") } else { locale.player(name) }
}
