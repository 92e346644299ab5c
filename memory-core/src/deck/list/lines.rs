//! What a line is by itself, however the list is cut.

use crate::deck::names;

/// A Markdown heading, a remark after `# ` or `// `, or a rule such as `-----`.
pub(super) fn is_comment(line: &str) -> bool {
    let line = line.trim();
    let after_mark = line.strip_prefix("//").unwrap_or(line.trim_start_matches('#'));
    let is_remark = after_mark.len() < line.len()
        && after_mark.starts_with(' ')
        && after_mark.trim_start().starts_with(char::is_alphanumeric);
    let is_rule = line.chars().all(|c| "-=_*~`|:+ ".contains(c))
        && ["---", "===", "___", "***", "~~~", "```"].iter().any(|rule| line.contains(rule));
    is_remark || is_rule
}

/// Whether a line could go on with the definition above it.
pub(super) fn may_go_on(line: &str) -> bool {
    !line.trim().is_empty() && !names::is_title(line)
}
