//! A game turn by turn: the cost of each turn alone, and the win chance after each in a duel.

use std::prelude::rust_2024::*;

use super::Words;
use crate::Review;
use crate::locale::say;

/// Beside the scale, within 80 columns.
const BARS_WIDTH: usize = 72;
const HEIGHT: usize = 4;

impl Words<'_> {
    /// A bar chart in block characters, 80 wide. It has no lines where there is nothing to draw,
    /// and none when [`spoken`](Self::spoken).
    pub fn chart(self, review: &Review) -> Vec<String> {
        let is_solo = self.view.players() == 1;
        // A duel is seen from the side of its one person.
        let side = usize::from(!self.shown.is_reviewed(0));
        let last_turn = review.flips().last().map_or(0, |flip| flip.turn);
        let bar_width = last_turn.to_string().len().max(2) + 1;
        // In a long game, a bar stands for several turns.
        let turns_each = last_turn.div_ceil((BARS_WIDTH / bar_width) as u64).max(1);
        let stretches = review
            .flips()
            .chunk_by(|a, b| a.turn.div_ceil(turns_each) == b.turn.div_ceil(turns_each));
        let bar = |flips: &[crate::FlipReview]| {
            let last = flips.last()?;
            let chance = last.outlook.map(|chance| if side == 0 { chance } else { 1.0 - chance });
            Some((
                last.turn,
                if is_solo { flips.iter().map(|flip| flip.cost).sum() } else { chance }?,
            ))
        };
        let bars: Vec<(u64, f64)> = stretches.filter_map(bar).collect();
        if self.is_spoken || bars.len() < 2 || bars.iter().all(|bar| bar.1 == 0.0) {
            return Vec::new();
        }

        let locale = self.locale();
        let top = bars.iter().map(|bar| bar.1.ceil()).fold(1.0, f64::max);
        let mut lines = vec![match is_solo {
            true => say!(locale, "chart-lost"),
            false => say!(locale, "chart-chance", name = self.name(side)),
        }];
        for level in (1..=HEIGHT).rev() {
            let share = level as f64 / HEIGHT as f64;
            let scale =
                if is_solo { locale.number(top * share, 2) } else { locale.percent(share, 0) };
            let part = |bar: &(u64, f64)| {
                format!("{:>bar_width$}", block(bar.1 / top, level).to_string().repeat(2))
            };
            let parts: String = bars.iter().map(part).collect();
            lines.push(format!("{scale:>6} |{parts}").trim_end().to_owned());
        }
        let turns: String = bars.iter().map(|bar| format!("{:>bar_width$}", bar.0)).collect();
        lines.push(format!("{:>6}  {turns}", say!(locale, "chart-turn")));
        lines
    }
}

/// The part of a bar `share` of the full height that falls in line `level`, from 1 at the bottom.
fn block(share: f64, level: usize) -> char {
    const EIGHTHS: [char; 9] = [' ', '▁', '▂', '▃', '▄', '▅', '▆', '▇', '█'];
    // Anything above nothing shows.
    let eighths = ((share * (8 * HEIGHT) as f64).round() as usize).max(usize::from(share > 0.0));
    EIGHTHS[eighths.saturating_sub(8 * (level - 1)).min(8)]
}
