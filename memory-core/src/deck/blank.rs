//! The lines that pupils write on.

const BLANKS: [&str; 4] = ["___", "＿＿＿", "....", "……"];

pub(super) fn is_in(text: &str) -> bool {
    BLANKS.iter().any(|blank| text.contains(blank))
}

pub(super) fn is_all_of(text: &str) -> bool {
    text.chars().all(|c| matches!(c, '_' | '＿' | '.' | '…' | ' ')) && is_in(text)
}
