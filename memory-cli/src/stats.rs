//! `memory-cli stats`.

use std::io::{self, Write};
use std::path::Path;

use memory_core::progress::{History, HistoryError, NamedList, Scope};
use memory_core::sitting::{excerpt, tidy};

use crate::args::{DeckFlags, StatsFlags};
use crate::failure::Failure;
use crate::{clock, history, lists, text};

/// So many titles are named when `--list` fits none.
const TITLES_NAMED: usize = 10;

/// A file that cannot be read is named, and costs the report none of the others.
pub fn print(flags: &StatsFlags) -> Result<(), Failure> {
    let StatsFlags { files, list, since, by_file, json, plain, deck_flags } = flags;
    let mut history = if *by_file { History::keeping_files_apart() } else { History::default() };
    let usual = history::usual_path().filter(|path| files.is_empty() && path.exists());
    let mut failures = Vec::new();
    for path in files.iter().chain(&usual) {
        let owner = history::owner(path, files);
        match history::read(&mut history, path, owner.as_deref()) {
            Ok(notices) => notices.iter().for_each(|notice| _ = writeln!(io::stderr(), "{notice}")),
            Err(HistoryError::NotAHistory)
                if path.extension().is_some_and(|ending| ending == "zip") =>
            {
                failures.push(format!(
                    "{}: unpack it, and give the files that are in it",
                    text::path(path)
                ));
            }
            Err(cause) => failures.push(format!("{}: {cause}", text::path(path))),
        }
    }
    if failures.len() == files.len().max(1) {
        return Err(Failure::File(failures.join("\n")));
    }

    let list = match list.as_deref().map(|asked| find_list(asked, deck_flags, &history)).transpose()
    {
        Ok(list) => list,
        Err(failure) => {
            // The list may be in one of those files.
            failures.iter().for_each(|failure| _ = writeln!(io::stderr(), "{failure}"));
            return Err(failure);
        }
    };
    let stats = match (list, *since) {
        (None, None) => history.stats(clock::now()),
        (list, since) => {
            history.stats_within(&Scope::default().with_list(list).with_since(since), clock::now())
        }
    };
    let lines = if *json { vec![stats.to_json()] } else { stats.lines(*plain) };
    writeln!(io::stdout(), "{}", lines.join("\n"))?;
    if !stats.joined_by_name.is_empty() && !json {
        writeln!(io::stdout(), "If those are different people, add --by-file")?;
    }
    if stats.list.as_ref().is_some_and(|list| list.id().is_some()) && !json {
        writeln!(
            io::stdout(),
            "This counts the pairs as they were played. For the list as it is, give its file."
        )?;
    }
    if failures.is_empty() { Ok(()) } else { Err(Failure::File(failures.join("\n"))) }
}

/// A file comes before a title, and of two lists with one title the one that was played last.
fn find_list(asked: &Path, flags: &DeckFlags, history: &History) -> Result<NamedList, Failure> {
    let mut known = history.lists();
    let place_of = |name: &str| {
        let name = tidy(name).to_lowercase();
        known.iter().position(|list| {
            list.title().to_lowercase() == name
                || list.id().is_some_and(|id| id.to_string() == name)
        })
    };

    if asked.exists() && !asked.is_dir() {
        let deck = lists::load(asked, flags)?;
        let title = asked.file_stem().unwrap_or_default().to_string_lossy();
        return Ok(NamedList::new(None, &title, deck.iter().map(|pair| pair.faces())));
    }
    if let Some(place) = place_of(&asked.to_string_lossy()) {
        return Ok(known.swap_remove(place));
    }
    let titles =
        known.iter().take(TITLES_NAMED).map(|list| format!("\"{}\"", excerpt(list.title())));
    let advice = match titles.collect::<Vec<_>>().join(", ") {
        titles if titles.is_empty() => {
            "these histories name no list, so give the list's file".to_owned()
        }
        titles => format!("the latest lists in these histories are {titles}"),
    };
    Err(Failure::file(asked, format!("there is no such file or list; {advice}")))
}
