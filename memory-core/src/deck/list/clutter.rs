//! What programs leave in a list, and is taken out before it is cut. Lines keep their numbers.

use std::prelude::rust_2024::*;

use crate::deck::Notice;
use crate::deck::notice::Notices;
use crate::text::excerpt;

/// Markdown's front matter: settings such as `title: Animals` between two lines of `---`.
pub(super) fn without_front_matter(text: String, notices: &mut Notices) -> String {
    let is_setting = |line: &str| {
        let key = line.split_once(':').map_or("", |(key, _)| key);
        ["title", "layout", "tags", "date", "author", "description", "aliases"].contains(&key)
    };
    let matter = text.strip_prefix("---\n").and_then(|rest| rest.split_once("\n---"));
    match matter {
        Some((matter, rest)) if matter.lines().count() <= 30 && matter.lines().any(is_setting) => {
            notices.add(Notice::Comment { line: 2, text: excerpt(matter) });
            "\n".repeat(matter.matches('\n').count() + 2) + rest
        }
        _ => text,
    }
}

/// Several lines of `# ` at the top are remarks, whatever they hold. But where all lines of a list
/// are headings, it is the headings that hold the pairs.
pub(super) fn without_hashes(text: String, notices: &mut Notices) -> String {
    fn heading(line: &str) -> Option<&str> {
        let rest = line.strip_prefix('#')?.trim_start_matches('#');
        (rest.is_empty() || rest.starts_with(' ')).then_some(rest)
    }
    if !text.trim_start().starts_with('#') {
        return text;
    }
    let is_remark = |line: &&str| !line.starts_with("##") && heading(line).is_some();
    let remarks = text.lines().take_while(is_remark).count();
    let filled = || text.lines().filter(|line| !line.trim().is_empty());
    let has_only_headings = filled().all(|line| heading(line).is_some());
    if remarks < 2 && !has_only_headings {
        return text;
    }

    let mut kept = String::with_capacity(text.len());
    for (typed, line) in text.lines().zip(1..) {
        match heading(typed) {
            Some(rest) if has_only_headings => kept += rest.trim_start(),
            Some("") if line <= remarks => {}
            Some(_) if line <= remarks => {
                notices.add(Notice::Comment { line, text: excerpt(typed) })
            }
            _ => kept += typed,
        }
        kept.push('\n');
    }
    kept
}

/// HTML's comments, such as Obsidian's `<!--SR:…-->`, where they end a line. Elsewhere one is a face.
pub(super) fn without_comments(text: String, notices: &mut Notices) -> String {
    if !text.contains("<!--") {
        return text;
    }
    let (mut kept, mut rest) = (String::with_capacity(text.len()), text.as_str());
    let mut line = 1;
    while let Some((before, (comment, after))) =
        rest.split_once("<!--").and_then(|(before, rest)| Some((before, rest.split_once("-->")?)))
    {
        kept += before;
        line += before.matches('\n').count();
        let ends_line =
            after.trim_start_matches([' ', '\t']).chars().next().is_none_or(|c| c == '\n');
        let is_schedule = comment.starts_with("SR:");
        let is_a_cell = before.ends_with([',', ';', '\t']);
        if is_schedule || (ends_line && !is_a_cell) {
            if !is_schedule {
                notices.add(Notice::Comment { line, text: excerpt(comment) });
            }
            kept.extend(comment.matches('\n'));
        } else {
            kept.extend(["<!--", comment, "-->"]);
        }
        line += comment.matches('\n').count();
        rest = after;
    }
    kept + rest
}

/// A spreadsheet pads rows with its own separator, even those of a list that uses another.
pub(super) fn without_padding(text: String, notices: &mut Notices) -> String {
    let rows = || text.lines().map(str::trim_end).filter(|row| !row.is_empty());
    let ends_most =
        |end: char| 2 * rows().filter(|row| row.ends_with(end)).count() > rows().count();
    let (character, padding) = match [';', ','].into_iter().find(|&end| ends_most(end)) {
        Some(end) => (end, end.to_string()),
        None if rows().any(|row| row.ends_with(";;")) => (';', ";;".to_owned()),
        None => return text,
    };
    let mut trimmed = String::with_capacity(text.len());
    for row in text.lines() {
        let is_padded = row.trim_end().ends_with(&padding);
        trimmed += if is_padded { row.trim_end().trim_end_matches(character) } else { row };
        trimmed.push('\n');
    }
    if !trimmed.contains(character) {
        notices.add(Notice::Padding { character });
    }
    trimmed
}
