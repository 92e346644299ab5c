//! A game turn by turn: the cost of each turn alone, and the win chance after each in a duel.

use memory_core::Review;

use super::Words;

/// Beside the scale, within 80 columns.
const BARS_WIDTH: usize = 72;
const HEIGHT: usize = 4;
const MOST_SENTENCES: usize = 20;

/// One turn, or in a long game several in a row.
struct Stretch {
    first_turn: u64,
    last_turn: u64,
    value: f64,
}

impl Words<'_> {
    pub(super) fn chart(self, review: &Review) -> Vec<String> {
        let is_solo = self.view.players() == 1;
        let last_turn = review.flips().last().map_or(0, |flip| flip.turn);
        let bar_width = last_turn.to_string().len().max(2) + 1;
        let stretches = stretches(
            review,
            is_solo,
            if self.wording.plain { MOST_SENTENCES } else { BARS_WIDTH / bar_width },
        );
        if stretches.is_empty() {
            return Vec::new();
        }
        if self.wording.plain {
            return stretches.iter().map(|stretch| self.sentence(stretch)).collect();
        }

        let top = stretches.iter().map(|stretch| stretch.value.ceil()).fold(1.0, f64::max);
        let title = if is_solo {
            "Turns lost, turn by turn:".to_owned()
        } else {
            format!("Win chance of {}, turn by turn:", self.name(0))
        };
        let mut lines = vec![String::new(), title];
        for level in (1..=HEIGHT).rev() {
            let share = level as f64 / HEIGHT as f64;
            let scale =
                if is_solo { format!("{:.2}", top * share) } else { format!("{}%", 100.0 * share) };
            let bar = |stretch: &Stretch| {
                format!("{:>bar_width$}", block(stretch.value / top, level).to_string().repeat(2))
            };
            let bars: String = stretches.iter().map(bar).collect();
            lines.push(format!("{scale:>6} |{bars}").trim_end().to_owned());
        }
        let turns: String =
            stretches.iter().map(|stretch| format!("{:>bar_width$}", stretch.last_turn)).collect();
        lines.push(format!("  turn  {turns}"));
        lines
    }

    fn sentence(self, &Stretch { first_turn, last_turn, value }: &Stretch) -> String {
        if self.view.players() > 1 {
            return format!(
                "After turn {last_turn}, the win chance of {} was {:.0}%.",
                self.name(0),
                100.0 * value
            );
        }
        let turns = if first_turn == last_turn {
            format!("Turn {last_turn}")
        } else {
            format!("Turns {first_turn} to {last_turn}")
        };
        format!(
            "{turns} cost {}.",
            if value == 0.0 { "nothing".to_owned() } else { self.amount(value) }
        )
    }
}

/// At most `most` stretches of equal length; none with three or more players.
fn stretches(review: &Review, is_solo: bool, most: usize) -> Vec<Stretch> {
    let turns_each = review.flips().len().div_ceil(2 * most).max(1);
    let stretches = review.flips().chunks(2 * turns_each).filter_map(|flips| {
        let last = flips.last()?;
        let value = if is_solo { flips.iter().map(|flip| flip.cost).sum() } else { last.outlook };
        Some(Stretch { first_turn: flips[0].turn, last_turn: last.turn, value: value? })
    });
    stretches.collect()
}

/// The part of a bar `share` of the full height that falls in line `level`, from 1 at the bottom.
fn block(share: f64, level: usize) -> char {
    const EIGHTHS: [char; 9] = [' ', '▁', '▂', '▃', '▄', '▅', '▆', '▇', '█'];
    // Anything above nothing shows.
    let eighths = ((share * (8 * HEIGHT) as f64).round() as usize).max(usize::from(share > 0.0));
    EIGHTHS[eighths.saturating_sub(8 * (level - 1)).min(8)]
}
