//! Keeping a name or a face in another direction from reordering the sentence around it.

use std::borrow::Cow;

const FIRST_STRONG_ISOLATE: char = '\u{2068}';
const POP_ISOLATE: char = '\u{2069}';

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Direction {
    LeftToRight,
    RightToLeft,
    /// Left to right, for a terminal, which may show marks of direction as boxes.
    Unmarked,
}

impl Direction {
    /// `text`, ready to stand within a sentence that runs this way.
    pub fn isolate(self, text: &str) -> Cow<'_, str> {
        let could_disturb = match self {
            Self::LeftToRight => text.contains(runs_right_to_left),
            // Even digits and signs do: the sum 3 - 1 would read 1 - 3.
            Self::RightToLeft => !text.is_empty(),
            Self::Unmarked => false,
        };
        // Names and faces are tidied and have no such mark, so this is a message in the same direction.
        let is_a_message = text.contains(FIRST_STRONG_ISOLATE);
        if could_disturb && !is_a_message {
            format!("{FIRST_STRONG_ISOLATE}{text}{POP_ISOLATE}").into()
        } else {
            text.into()
        }
    }
}

/// The blocks that Unicode keeps for such scripts.
fn runs_right_to_left(c: char) -> bool {
    matches!(c, '\u{590}'..='\u{8ff}' | '\u{fb1d}'..='\u{fdff}' | '\u{fe70}'..='\u{fefc}')
        || matches!(c, '\u{10800}'..='\u{10fff}' | '\u{1e800}'..='\u{1efff}')
}
