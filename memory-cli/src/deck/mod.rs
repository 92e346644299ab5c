//! Word lists as spreadsheets, Anki and Quizlet write them. `docs/formats.md` has the rules.
//!
//! Each step may add notices, so that nothing is dropped or guessed in silence.

mod decode;
mod html;
mod notices;
mod pairs;
mod rows;
mod separator;
mod settings;

use std::path::Path;

pub use self::notices::Notices;
pub use self::pairs::Columns;
pub use self::separator::Separator;
use crate::args::DeckFlags;
use crate::failure::Failure;
use crate::files;

const MOST_MIB: u64 = 16;

pub struct Deck {
    /// At least one. All faces are tidy, and no two pairs share one.
    pub pairs: Vec<[String; 2]>,
    pub notices: Notices,
}

pub fn load(path: &Path, flags: &DeckFlags) -> Result<Deck, Failure> {
    let bytes = files::read(path, MOST_MIB).map_err(|cause| Failure::file(path, cause))?;
    read(&bytes, flags).map_err(|cause| Failure::file(path, cause))
}

/// The error is the cause, with its line where it has one.
fn read(bytes: &[u8], flags: &DeckFlags) -> Result<Deck, String> {
    let mut notices = Notices::default();
    let text = decode::to_text(bytes, &mut notices)?;
    let (settings, body) = settings::split_off(&text, &mut notices)?;
    let rows = match flags.separator.or(settings.separator) {
        Some(separator) => rows::Rows::new(&body, separator)?,
        None => {
            let (separator, body) = separator::guess(&body, settings.is_html, &mut notices);
            rows::Rows::new(&body, separator)?
        }
    };
    let pairs = pairs::collect(&rows, &settings, flags, &mut notices);
    if pairs.is_empty() {
        let cause = "it holds no pairs: each row needs one cell or two, as in dog,Hund".to_owned();
        return Err([vec![cause], notices.lines(3)].concat().join("\n"));
    }
    Ok(Deck { pairs, notices })
}

#[cfg(test)]
mod tests;
