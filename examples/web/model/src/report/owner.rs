//! Whose file it is, by its path.

use memory_core::sitting::tidy;

use super::Source;
use crate::files::stem;
use crate::frozen::NO_NAME;
use crate::library::Person;

/// Moodle puts the pupil, a number and this into the name of a folder, or before a file's own name.
const MOODLE_MARK: &str = "_assignsubmission_";

/// The name that a platform has put into a path, and so that of the pupil who was logged in.
pub(super) fn named_by_a_platform(path: &str) -> Option<&str> {
    let by_moodle = path.split('/').find(|part| part.contains(MOODLE_MARK));
    let by_canvas = path.rsplit('/').next().filter(|name| is_named_by_canvas(name));
    by_moodle.or(by_canvas)?.split('_').next()
}

/// Canvas puts the pupil and two numbers before a file's own name.
fn is_named_by_canvas(name: &str) -> bool {
    let is_a_number = |part: &str| part.parse::<u64>().is_ok();
    matches!(
        name.split('_').collect::<Vec<_>>()[..],
        [_, one, other, _, ..] | [_, "LATE", one, other, _, ..]
            if is_a_number(one) && is_a_number(other)
    )
}

/// As much of a file's path as tells it from the others of its drop, without the title that Hand in
/// puts after a name.
pub(super) fn name_for(source: &Source, titles: &[String], all: &[Source]) -> String {
    let (folder, file_stem) = folder_and_stem(&source.name);
    let has_a_namesake = all.iter().any(|other| {
        let (other_folder, other_stem) = folder_and_stem(&other.name);
        other_stem == file_stem && other_folder != folder
    });
    let untitled =
        titles.iter().find_map(|title| file_stem.strip_suffix(title)?.strip_suffix(" - "));
    let file_stem = untitled.unwrap_or(file_stem);

    let name = match (named_by_a_platform(&source.name), folder.rsplit('/').next()) {
        (Some(pupil), _) => pupil.to_owned(),
        (_, Some(folder)) if has_a_namesake && !folder.is_empty() => {
            format!("{folder}/{file_stem}")
        }
        _ => file_stem.to_owned(),
    };
    let name: String = tidy(&name).chars().take(Person::LONGEST_NAME).collect();
    if name.is_empty() { NO_NAME.to_owned() } else { name }
}

/// A browser calls the second download of `Finn.jsonl` `Finn (1).jsonl`.
fn folder_and_stem(path: &str) -> (&str, &str) {
    let (folder, name) = path.rsplit_once('/').unwrap_or(("", path));
    let file_stem = stem(name);
    let first = file_stem.strip_suffix(')').and_then(|file_stem| file_stem.rsplit_once('('));
    let first = first.filter(|(_, number)| number.parse::<u8>().is_ok());
    (folder, first.map_or(file_stem, |(first, _)| first.trim_end()))
}
