//! The value at the start of a turn, for each goal.
//!
//! Taking a fully seen pair at once is always best, so no table has an axis for them. A flip either
//! leaves fewer pairs open or shows a new label, so each table is filled by rising pairs and falling
//! half-seen pairs, with no recursion.

use alloc::vec;
use alloc::vec::Vec;

use super::situation::{Pairs, Payoff, Situation};

/// Every row of a table, in an order in which each needs only earlier ones.
fn rows(max_pairs: usize) -> impl Iterator<Item = Pairs> {
    (1..=max_pairs)
        .flat_map(|pairs| (0..=pairs).rev().map(move |half_seen| Pairs::new(pairs, half_seen)))
}

/// One value for each number of open pairs and of half-seen ones among them.
struct Triangle(Vec<f64>);

impl Triangle {
    fn new(max_pairs: usize) -> Self {
        Self(vec![0.0; Self::index(Pairs::new(max_pairs, max_pairs)) + 1])
    }

    fn index(pairs: Pairs) -> usize {
        pairs.open() * (pairs.open() + 1) / 2 + pairs.half_seen
    }

    fn get(&self, pairs: Pairs) -> f64 {
        self.0[Self::index(pairs)]
    }

    fn set(&mut self, pairs: Pairs, value: f64) {
        self.0[Self::index(pairs)] = value;
    }
}

/// Solo: the turns left. As a [`Payoff`] they count negative.
pub(super) struct Turns(Triangle);

impl Turns {
    pub fn new(max_pairs: usize) -> Self {
        let mut table = Self(Triangle::new(max_pairs));
        for pairs in rows(max_pairs) {
            // Alone, a pass only wastes a turn.
            let turns = -Situation::without_passing(pairs, 0).best_value(&table);
            table.0.set(pairs, turns);
        }
        table
    }

    /// Each fully seen pair takes one turn.
    pub fn get(&self, pairs: Pairs) -> f64 {
        self.0.get(pairs) + pairs.fully_seen as f64
    }
}

impl Payoff for Turns {
    fn after_match(&self, pairs: Pairs, _: i32) -> f64 {
        -1.0 - self.get(pairs)
    }

    fn after_miss(&self, pairs: Pairs, lead: i32) -> f64 {
        self.after_match(pairs, lead)
    }
}

/// Duel: the mover's final lead, when both play for margin.
pub(super) struct Margins(Triangle);

impl Margins {
    pub fn new(max_pairs: usize) -> Self {
        let mut table = Self(Triangle::new(max_pairs));
        for pairs in rows(max_pairs) {
            let playing = Situation::without_passing(pairs, 0).best_value(&table);
            // Whoever would lose by playing on passes, and so does the other: nobody gains.
            table.0.set(pairs, if pairs.allow_a_pass() { playing.max(0.0) } else { playing });
        }
        table
    }

    /// The mover takes the fully seen pairs first.
    pub fn get(&self, pairs: Pairs, lead: i32) -> f64 {
        self.0.get(pairs) + pairs.fully_seen as f64 + f64::from(lead)
    }
}

impl Payoff for Margins {
    fn after_match(&self, pairs: Pairs, lead: i32) -> f64 {
        self.get(pairs, lead)
    }

    fn after_miss(&self, pairs: Pairs, lead: i32) -> f64 {
        -self.get(pairs, -lead)
    }
}

/// Duel: the mover's chance when both play to win, with two or more idle turns left.
pub(super) struct Chances(Vec<f64>);

impl Chances {
    pub fn new(max_pairs: usize) -> Self {
        let mut table =
            Self(vec![0.0; Self::index(Pairs::new(max_pairs, max_pairs), max_pairs as i32) + 1]);
        table.set(Pairs::new(0, 0), 0, standing(0));
        for pairs in rows(max_pairs) {
            for lead in 0..=pairs.open() as i32 {
                let playing = |lead| Situation::without_passing(pairs, lead).best_value(&table);
                let (mut ahead, behind) = (playing(lead), playing(-lead));
                if pairs.allow_a_pass() {
                    // Level, passing back and forth is a draw. Ahead, a pass makes the other play
                    // on, since a stall would lose for them. Behind, a pass is just passed back.
                    ahead = ahead.max(if lead == 0 { standing(0) } else { 1.0 - behind });
                }
                // At a lead of 0 both are one entry, and `ahead` must be the one that stays.
                table.set(pairs, -lead, behind);
                table.set(pairs, lead, ahead);
            }
        }
        table
    }

    /// With `n` pairs open there are `n + 1` rows of `2n + 1` leads. Summed over the smaller `n`,
    /// that makes `n(n + 1)(4n - 1) / 6` entries.
    fn index(pairs: Pairs, lead: i32) -> usize {
        let open = pairs.open();
        let before = (4 * open * open * (open + 1) - open * (open + 1)) / 6;
        before + pairs.half_seen * (2 * open + 1) + (lead + open as i32) as usize
    }

    fn set(&mut self, pairs: Pairs, lead: i32, chance: f64) {
        self.0[Self::index(pairs, lead)] = chance;
    }

    /// The mover takes the fully seen pairs first. A lead larger than the open pairs is decisive.
    pub fn get(&self, pairs: Pairs, lead: i32) -> f64 {
        let lead = lead.saturating_add(pairs.fully_seen as i32);
        if lead.unsigned_abs() as usize > pairs.open() {
            standing(lead)
        } else {
            self.0[Self::index(pairs, lead)]
        }
    }
}

impl Payoff for Chances {
    fn after_match(&self, pairs: Pairs, lead: i32) -> f64 {
        self.get(pairs, lead)
    }

    fn after_miss(&self, pairs: Pairs, lead: i32) -> f64 {
        1.0 - self.get(pairs, -lead)
    }

    fn after_pass(&self, pairs: Pairs, lead: i32, idle_turns_left: u32) -> f64 {
        match idle_turns_left {
            // The game ends as the score stands.
            1 => standing(lead),
            // The other player may then end it so, or play on.
            2 => standing(lead).min(self.after_miss(pairs, lead)),
            _ => self.after_miss(pairs, lead),
        }
    }
}

/// What a final lead is worth: a draw counts half.
pub(super) fn standing(lead: i32) -> f64 {
    f64::from(lead.signum() + 1) / 2.0
}

#[cfg(test)]
mod tests {
    use super::super::situation::Kind;
    use super::*;
    use crate::board::Size;

    #[test]
    fn the_largest_duel_table_is_under_16_mib() {
        let table = Chances::new(Size::MAX_PAIRS);
        assert!(table.0.capacity() * size_of::<f64>() <= 16 << 20);
    }

    #[test]
    fn the_tables_have_no_gaps() {
        let entries: usize = (0..=9).map(|pairs| (pairs + 1) * (2 * pairs + 1)).sum();
        assert_eq!((Triangle::new(9).0.len(), Chances::new(9).0.len()), (55, entries));
    }

    /// Bots and hints play this way alone without asking the table.
    #[test]
    fn alone_it_is_best_to_take_a_pair_or_else_turn_an_unseen_card() {
        let table = Turns::new(Size::MAX_PAIRS);
        let best = |situation: Situation| situation.best(&table).unwrap().0;
        for open in rows(Size::MAX_PAIRS) {
            let start =
                Situation { idle_turns_left: Some(9), ..Situation::without_passing(open, 0) };
            assert_eq!(best(start), Kind::Unseen);
            if open.unseen > 0 {
                assert_eq!(best(start.holding(Kind::Unseen)), Kind::Unseen);
            }
            if open.half_seen > 0 {
                assert_eq!(best(start.holding(Kind::Seen)), Kind::Unseen);
            }
            let with_pair = Situation { pairs: Pairs { fully_seen: 1, ..open }, ..start };
            assert_eq!(best(with_pair), Kind::Pair);
            assert_eq!(best(with_pair.holding(Kind::Pair)), Kind::Pair);
        }
    }

    /// Hints and plans call every turn that starts with a half-seen card a pass.
    #[test]
    fn a_half_seen_card_is_best_first_only_to_pass() {
        let table = Chances::new(24);
        for pairs in rows(24) {
            for (lead, left) in (-25..=25).flat_map(|lead| [(lead, 1), (lead, 2), (lead, 3)]) {
                let start = Situation { pairs, hand: None, lead, idle_turns_left: Some(left) };
                if start.best(&table).unwrap().0 == Kind::Seen {
                    assert_eq!(start.holding(Kind::Seen).best(&table).unwrap().0, Kind::Seen);
                }
            }
        }
    }
}
