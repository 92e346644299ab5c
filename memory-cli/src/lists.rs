//! Word lists from files, with flags for the library's remedies.

use std::fs::File;
use std::io::{self, BufWriter, Write};
use std::path::Path;

use memory_core::deck::{Deck, DeckError, Notice, Options, Remedy};
use memory_core::sitting::excerpt;

use crate::args::DeckFlags;
use crate::failure::Failure;
use crate::screen::Sentence;
use crate::{files, text};

pub fn load(path: &Path, flags: &DeckFlags) -> Result<Deck, Failure> {
    let options = flags.remedies().fold(Options::default(), Options::with);
    let deck = read(path, &options).map_err(|cause| Failure::file(path, cause))?;
    deck.map_err(|error| {
        let mut lines = vec![error.to_string()];
        if let DeckError::NoPairs { notices, .. } = &error {
            if notices.iter().any(|notice| matches!(notice, Notice::Media { .. })) {
                lines.push("The page can play an Anki package's pictures.".to_owned());
            }
            lines.extend(notices.iter().take(5).map(with_advice));
        }
        Failure::file(path, lines.join("\n"))
    })
}

fn read(path: &Path, options: &Options) -> io::Result<Result<Deck, DeckError>> {
    if path.is_file() {
        return Ok(Deck::read_from(File::open(path)?, options));
    }
    // A pipe gives its bytes only once, and so even a ZIP file must fit into memory.
    let bytes = files::read(path, Deck::MAX_BYTES)?;
    let fits = bytes.len() <= Deck::MAX_BYTES;
    Ok(if fits { Deck::read(&bytes, options) } else { Err(DeckError::TooLarge) })
}

/// The one line that a player sees of a deck's notices.
pub fn mention(deck: &Deck, path: &Path, flags: &DeckFlags) -> Option<Sentence> {
    let count = Some(deck.notice_count()).filter(|&count| count > 0)?;
    let notices = if count == 1 { "notice" } else { "notices" };
    let mut command = vec![format!("memory-cli deck {}", text::shell_path(path))];
    command.extend(flags.remedies().filter_map(flag));
    let command = command.join(" ");
    Some(Sentence::with_command(format!("{count} {notices} about this list: {command}")))
}

/// `memory-cli deck`.
pub fn print(path: &Path, flags: &DeckFlags, with_notes: bool) -> Result<(), Failure> {
    let deck = load(path, flags)?;
    let mut out = BufWriter::new(io::stdout());
    let listed = deck.iter().filter(|pair| pair.is_for_games()).try_for_each(|pair| {
        let [front, back] = pair.faces();
        match with_notes {
            true => writeln!(out, "{front}\t{back}\t{}", pair.note().unwrap_or("")),
            false => writeln!(out, "{front}\t{back}"),
        }
    });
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
    if let Notice::GuessedEncoding { .. } = notice {
        return format!("{notice} If letters look wrong, name another with --encoding.");
    }
    let Some(flag) = notice.remedy().and_then(flag) else { return notice.to_string() };
    format!("{notice} To {}, add {flag}", notice.remedy_label().to_lowercase())
}

/// `None` for a remedy that the library has gained and that has no flag yet.
fn flag(remedy: Remedy) -> Option<String> {
    let with_value =
        |name: &str, value: String| format!("--{name} {}", text::shell_word(value.as_ref()));
    Some(match remedy {
        Remedy::Header(true) => "--header".to_owned(),
        Remedy::Header(false) => "--no-header".to_owned(),
        Remedy::Columns(columns) => format!("--columns {columns}"),
        Remedy::Separator(separator) => with_value("separator", separator.to_string()),
        Remedy::Sheet(name) => with_value("sheet", name),
        Remedy::Encoding(encoding) => with_value("encoding", encoding.to_string()),
        Remedy::MatchCase => "--match-case".to_owned(),
        _ => return None,
    })
}
