//! What a line is by itself, however the list is cut.

use super::cut::{Cut, Place};
use crate::deck::names;

/// A Markdown heading, a remark after `# ` or `// `, a rule such as `-----`, or `=== Verbs ===`.
pub(super) fn is_comment(line: &str) -> bool {
    let line = line.trim();
    let after_mark = line.strip_prefix("//").unwrap_or(line.trim_start_matches('#'));
    let is_remark = after_mark.len() < line.len()
        && after_mark.starts_with(' ')
        && after_mark.trim_start().starts_with(|c: char| {
            !c.is_ascii_punctuation() && !"–—→".contains(c) || c == '*' || c == '['
        });
    let is_rule = line.chars().all(|c| "-=_*~`|:+ ".contains(c))
        && ["---", "===", "___", "***", "~~~", "```"].iter().any(|rule| line.contains(rule));
    let is_banner = |rule: &&str| line.starts_with(rule) && line.ends_with(rule);
    let is_banner = ["===", "---", "###"].iter().any(is_banner);
    is_remark || is_rule || is_banner || line.starts_with("[comment]:") || line.starts_with("[//]:")
}

/// Whether a line could go on with the definition above it.
pub(super) fn may_go_on(line: &str) -> bool {
    let starts_with_a_word = |place: Place| {
        let [front, _] = place.sides(line);
        front.len() > 4 && front.chars().all(char::is_alphabetic)
    };
    // In `snail 蜗牛`, only the tab was forgotten.
    let is_a_pair = Cut::Script.place(line).is_some_and(starts_with_a_word);
    !line.trim().is_empty() && !names::is_title(line) && !is_a_pair
}

/// Whether it is a bullet below another, or a quotation: a remark on the line above, most likely.
pub(super) fn is_nested(line: &str) -> bool {
    let is_indented = line.starts_with("  ") || line.starts_with('\t');
    let line = line.trim_start();
    line.starts_with("> ")
        || (is_indented && ["- ", "* ", "+ "].iter().any(|bullet| line.starts_with(bullet)))
}
