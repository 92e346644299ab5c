//! Word lists from files, with flags for the library's remedies.

use std::io::{self, BufWriter, Write};
use std::panic;
use std::path::Path;

use memory_core::deck::{Deck, DeckError, Notice, Options, Remedy};
use memory_core::sitting::excerpt;

use crate::args::DeckFlags;
use crate::failure::Failure;
use crate::{files, text};

pub fn load(path: &Path, flags: &DeckFlags) -> Result<Deck, Failure> {
    let bytes = files::read(path, Deck::MAX_BYTES).map_err(|cause| Failure::file(path, cause))?;
    let options = flags.remedies().fold(Options::default(), Options::with);
    // A dependency that panics on a damaged workbook comes back as an error, which says enough.
    let hook = panic::take_hook();
    panic::set_hook(Box::new(|_| {}));
    let deck = Deck::read(&bytes, &options);
    panic::set_hook(hook);
    deck.map_err(|error| {
        let mut lines = vec![error.to_string()];
        if let DeckError::NoPairs { notices, .. } = &error {
            lines.extend(notices.iter().take(5).map(with_advice));
        }
        Failure::file(path, lines.join("\n"))
    })
}

/// The one line that a player sees of a deck's notices.
pub fn mention(deck: &Deck, path: &Path, flags: &DeckFlags) -> Option<String> {
    let flags: String = flags.remedies().map(|remedy| format!(" {}", flag(remedy))).collect();
    let (count, path) = (deck.notice_count(), text::shell_path(path));
    let notices = if count == 1 { "notice" } else { "notices" };
    (count > 0).then(|| format!("{count} {notices} about this list: memory-cli deck {path}{flags}"))
}

/// `memory-cli deck`.
pub fn print(path: &Path, flags: &DeckFlags) -> Result<(), Failure> {
    let deck = load(path, flags)?;
    let mut out = BufWriter::new(io::stdout());
    let listed = deck.pairs().iter().try_for_each(|[front, back]| writeln!(out, "{front}\t{back}"));
    let listed = listed.and_then(|()| out.flush());

    let first = deck.pairs().first().filter(|_| deck.reading().may_have_header());
    let reminder = first.map(|[front, _]| {
        format!("Took the row of \"{}\" as a pair. If it is a header, add --header", excerpt(front))
    });
    // Last, so that a long list does not scroll them away.
    let notices = deck.notices().iter().map(with_advice);
    for line in notices.chain(reminder).chain([deck.reading().to_string()]) {
        let _ = writeln!(io::stderr(), "{}: {line}", text::path(path));
    }
    Ok(listed?)
}

fn with_advice(notice: &Notice) -> String {
    match (notice, notice.remedy()) {
        (Notice::GuessedEncoding { .. }, _) => {
            format!("{notice} If letters look wrong, name another with --encoding.")
        }
        (_, Some(remedy)) => {
            format!("{notice} To {}, add {}", notice.remedy_label().to_lowercase(), flag(remedy))
        }
        (_, None) => notice.to_string(),
    }
}

fn flag(remedy: Remedy) -> String {
    let (name, value) = match remedy {
        Remedy::Header(true) => return "--header".to_owned(),
        Remedy::Columns(columns) => return format!("--columns {columns}"),
        Remedy::Separator(separator) => ("separator", separator.to_string()),
        Remedy::Sheet(name) => ("sheet", name),
        Remedy::Encoding(encoding) => ("encoding", encoding.to_string()),
        _ => return "--no-header".to_owned(),
    };
    format!("--{name} {}", text::shell_word(value.as_ref()))
}
