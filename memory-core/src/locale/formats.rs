//! Numbers and lists as a language writes them. Its `format-` messages say how.

use std::prelude::rust_2024::*;

use super::{Argument, Locale, say};

/// A year, and any other number of four digits, is easier to read whole.
const GROUPED_FROM: usize = 5;

impl Locale {
    /// A number with so many decimals, up to 9.
    pub fn number(&self, number: f64, decimals: usize) -> String {
        self.written(&format!("{number:.0$}", decimals.min(9)))
    }

    /// A share such as 0.5, in percent with so many decimals.
    pub fn percent(&self, share: f64, decimals: usize) -> String {
        say!(self, "format-percent", number = Argument::decimal(100.0 * share, decimals))
    }

    /// `plain` is a number as Rust prints it.
    pub(super) fn written(&self, plain: &str) -> String {
        let is_zero = plain.bytes().all(|byte| b"-0.".contains(&byte));
        let plain = if is_zero { plain.trim_start_matches('-') } else { plain };
        let (whole, decimals) = plain.split_once('.').unwrap_or((plain, ""));
        let digits = whole.trim_start_matches('-');
        let mut written = whole.to_owned();
        if digits.len() >= GROUPED_FROM {
            let separator = say!(self, "format-thousands");
            for from_the_end in (3..digits.len()).step_by(3) {
                written.insert_str(whole.len() - from_the_end, &separator);
            }
        }
        if !decimals.is_empty() {
            written += &say!(self, "format-decimal");
            written += decimals;
        }
        written
    }

    /// "Red", "Red and Blue", "Red, Blue and Green".
    pub fn list(&self, items: impl IntoIterator<Item = impl AsRef<str>>) -> String {
        let mut items: Vec<String> = items.into_iter().map(|item| item.as_ref().into()).collect();
        let Some(last) = items.pop() else { return String::new() };
        if items.is_empty() {
            return self.direction.isolate(&last).into_owned();
        }
        let sound = Argument::choice(if starts_with_an_i(&last) { "i" } else { "other" });
        say!(self, "format-and", others = self.with_commas(items), last = last, sound = sound)
    }

    /// Sentences as one paragraph.
    pub fn paragraph(&self, sentences: impl IntoIterator<Item = String>) -> String {
        Vec::from_iter(sentences).join(&say!(self, "format-sentence-gap"))
    }

    pub(crate) fn with_commas(&self, items: Vec<String>) -> String {
        self.with_marks(items, &say!(self, "format-comma"))
    }

    #[cfg(feature = "sitting")]
    pub(crate) fn with_semicolons(&self, items: Vec<String>) -> String {
        self.with_marks(items, &say!(self, "format-semicolon"))
    }

    fn with_marks(&self, items: Vec<String>, mark: &str) -> String {
        let items: Vec<_> = items.iter().map(|item| self.direction.isolate(item)).collect();
        items.join(mark)
    }
}

/// Before that sound, Spanish has another word for "and": Inés and Hilda have it, and Hierro not.
fn starts_with_an_i(word: &str) -> bool {
    let word = word.trim_start_matches(|c: char| !c.is_alphanumeric()).to_lowercase();
    let rest = word.strip_prefix('h').unwrap_or(&word).strip_prefix(['i', 'í']);
    rest.is_some_and(|rest| !rest.starts_with(['a', 'e', 'o', 'u']))
}
