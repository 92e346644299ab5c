//! What Quizlet's export does that no CSV does. It has no quotes, and any text may part its cards.

use std::prelude::rust_2024::*;

use super::lines::may_go_on;
use super::{candidates, guess};

/// `text` with a line for each card, if they all stand on one line between semicolons or the like.
pub(super) fn cards_on_one_line(text: &str) -> Option<String> {
    let lines = text.lines().filter(|line| !line.trim().is_empty()).count();
    // A definition of several lines may still break that one line.
    if text.starts_with('"') || (lines > 1 && text.matches('\t').count() < 3 * lines) {
        return None;
    }
    let reading = |between: &str| {
        let mut cards = String::with_capacity(text.len());
        let has_tabs = text.contains('\t');
        for (index, piece) in text.trim().trim_end_matches(between).split(between).enumerate() {
            // With tabs it is plain which pieces are cards, and which go on with a definition.
            let is_card = !has_tabs || piece.contains('\t');
            cards += if index == 0 {
                ""
            } else if is_card {
                "\n"
            } else {
                between
            };
            cards += &piece.replace('\n', " ");
        }
        let sample = guess::sample(&cards);
        let is_whole = |card: &str| card.matches('\t').count() <= 1;
        let best = candidates::scored(&sample, false).into_iter().next()?;
        let fits =
            sample.lines().count() >= 2 && best.splits >= 0.9 && sample.lines().all(is_whole);
        fits.then_some((best.score, cards))
    };
    let found =
        [";;", ";", "||", "|", "###", "\\n"].into_iter().filter(|between| text.contains(between));
    found.filter_map(reading).min_by(|a, b| b.0.total_cmp(&a.0)).map(|best| best.1)
}

/// Whether the lines without a tab go on with the definition above them. If not, they are titles.
pub(super) fn runs_on(sample: &str) -> bool {
    let lines: Vec<&str> = sample.lines().collect();
    let is_lone = |line: &str| !line.contains('\t') && !line.trim().is_empty();
    let is_prose = |line: &str| {
        line.trim_end().ends_with(['.', '!', '?', ')', '"', '。'])
            || line.split_whitespace().count() >= 4
            || (line.trim().contains(' ') && !line.starts_with(char::is_uppercase))
    };
    let lone = || lines.windows(2).filter(|pair| is_lone(pair[1]) && may_go_on(pair[1]));
    let prose = lone().filter(|pair| !pair[0].trim().is_empty() && is_prose(pair[1])).count();
    let follows_cards = lone().filter(|pair| pair[0].contains('\t')).count();
    let cards = lines.iter().filter(|line| line.contains('\t')).count();
    // An export has no title, and two cells a card.
    let is_export = lines.first().is_some_and(|first| !is_lone(first))
        && lines.iter().all(|line| line.matches('\t').count() <= 1);
    is_export
        && follows_cards > 0
        && (2 * prose >= lone().count() || 3 * follows_cards > cards.max(3))
}
