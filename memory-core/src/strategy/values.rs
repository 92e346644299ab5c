//! The value at the start of a turn, for each goal.
//!
//! No table has an axis for fully seen pairs: their worth follows from the rest. A flip either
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
pub(super) struct Chances<const EXTRA_TURN: bool> {
    none_lying: Vec<f64>,
    /// Without the extra turn, by open pairs, half-seen ones (0 or 1) and lead. Two pairs lying
    /// then allow a seen second card where there was none, and any flip may be best.
    two_lying: Vec<[Vec<f64>; 2]>,
}

impl<const EXTRA_TURN: bool> Chances<EXTRA_TURN> {
    pub fn new(max_pairs: usize) -> Self {
        let entries = Self::index(Pairs::new(max_pairs, max_pairs), max_pairs as i32) + 1;
        let two_lying = vec![Default::default(); if EXTRA_TURN { 0 } else { max_pairs + 1 }];
        let mut table = Self { none_lying: vec![0.0; entries], two_lying };
        table.set(Pairs::new(0, 0), 0, standing(0));
        for pairs in rows(max_pairs) {
            let most = pairs.open() as i32;
            for lead in -most..most + 1 {
                let playing = Situation::without_passing(pairs, lead).best_value(&table);
                table.set(pairs, lead, playing);
            }
            for lead in 0..=most {
                table.set(pairs, lead, or_passing(pairs, lead, |lead| table.stored(pairs, lead)));
            }
            if !EXTRA_TURN && pairs.half_seen < 2 {
                let pairs = Pairs { fully_seen: 2, ..pairs };
                let playing = |lead| Situation::without_passing(pairs, lead).best_value(&table);
                let row =
                    (-most - 2..=most + 2).map(|lead| or_passing(pairs, lead, playing)).collect();
                table.two_lying[pairs.open()][pairs.half_seen] = row;
            }
        }
        table
    }

    /// With `n` pairs open there are `n + 1` rows of `2n + 1` leads. Summed over the smaller `n`,
    /// that makes `n(n + 1)(4n - 1) / 6` entries.
    #[inline(always)]
    fn index(pairs: Pairs, lead: i32) -> usize {
        let open = pairs.open();
        let before = (4 * open * open * (open + 1) - open * (open + 1)) / 6;
        before + pairs.half_seen * (2 * open + 1) + (lead + open as i32) as usize
    }

    #[inline(always)]
    fn set(&mut self, pairs: Pairs, lead: i32, chance: f64) {
        self.none_lying[Self::index(pairs, lead)] = chance;
    }

    /// With no pair fully seen. A lead larger than the open pairs is decisive.
    #[inline(always)]
    fn stored(&self, pairs: Pairs, lead: i32) -> f64 {
        if lead.unsigned_abs() as usize > pairs.open() {
            standing(lead)
        } else {
            self.none_lying[Self::index(pairs, lead)]
        }
    }

    #[inline(always)]
    pub fn get(&self, pairs: Pairs, lead: i32) -> f64 {
        if EXTRA_TURN || pairs.fully_seen == 0 {
            // The mover takes all the fully seen pairs first.
            self.stored(pairs, lead.saturating_add(pairs.fully_seen as i32))
        } else {
            self.with_pairs_lying(pairs, lead)
        }
    }

    /// Without the extra turn, beyond three they change nothing, since each player takes one in
    /// turn. Outside `two_lying`, the mover takes one or passes. A test checks both short cuts.
    fn with_pairs_lying(&self, pairs: Pairs, lead: i32) -> f64 {
        let lying = if pairs.fully_seen > 3 { 2 + pairs.fully_seen % 2 } else { pairs.fully_seen };
        let row = self.two_lying[pairs.open()].get(pairs.half_seen).filter(|_| lying == 2);
        let place = usize::try_from(lead + pairs.open() as i32 + 2).ok();
        if let Some(&chance) = row.zip(place).and_then(|(row, place)| row.get(place)) {
            return chance;
        }
        let taking = |lead| self.after_match(Pairs { fully_seen: lying - 1, ..pairs }, lead + 1);
        or_passing(pairs, lead, taking)
    }
}

/// The chance where the mover may also pass, from the chances by lead if they may not.
#[inline(always)]
fn or_passing(pairs: Pairs, lead: i32, playing: impl Fn(i32) -> f64) -> f64 {
    // Behind, a pass is just passed back. Level, passing back and forth is a draw. Ahead, a pass
    // makes the other play on, since a stall would lose for them.
    match lead {
        _ if lead < 0 || !pairs.allow_a_pass() => playing(lead),
        0 => playing(0).max(standing(0)),
        _ => playing(lead).max(1.0 - playing(-lead)),
    }
}

impl<const EXTRA_TURN: bool> Payoff for Chances<EXTRA_TURN> {
    #[inline(always)]
    fn after_match(&self, pairs: Pairs, lead: i32) -> f64 {
        if EXTRA_TURN { self.get(pairs, lead) } else { self.after_miss(pairs, lead) }
    }

    #[inline(always)]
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
#[inline(always)]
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
        let table = Chances::<true>::new(Size::MAX_PAIRS);
        assert!(table.none_lying.capacity() * size_of::<f64>() <= 16 << 20);
    }

    #[test]
    fn the_tables_have_no_gaps() {
        let entries: usize = (0..=9).map(|pairs| (pairs + 1) * (2 * pairs + 1)).sum();
        assert_eq!(
            (Triangle::new(9).0.len(), Chances::<true>::new(9).none_lying.len()),
            (55, entries)
        );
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
        let table = Chances::<true>::new(24);
        for pairs in rows(24) {
            for (lead, left) in (-25..=25).flat_map(|lead| [(lead, 1), (lead, 2), (lead, 3)]) {
                let start = Situation { pairs, hand: None, lead, idle_turns_left: Some(left) };
                if start.best(&table).unwrap().0 == Kind::Seen {
                    assert_eq!(start.holding(Kind::Seen).best(&table).unwrap().0, Kind::Seen);
                }
            }
        }
    }

    #[test]
    fn without_the_extra_turn_it_agrees_with_the_reference() {
        let table = Chances::<false>::new(10);
        let rows: Vec<&str> =
            include_str!("../../tests/data/no-extra-turn.csv").lines().skip(1).collect();
        assert!(rows.len() > 300);
        for row in rows {
            let row: Vec<f64> = row.split(',').map(|cell| cell.parse().unwrap()).collect();
            let [unseen, half_seen, fully_seen] = [0, 1, 2].map(|column| row[column] as usize);
            let chance = table.get(Pairs { unseen, half_seen, fully_seen }, row[3] as i32);
            assert!((chance - row[4]).abs() < 1e-9, "{row:?}: {chance}");
        }
    }

    /// Every value, with pairs lying too, is the best that any kind of flip gives. Each depends only
    /// on positions nearer the end, so by induction the short cuts are exact.
    fn check_short_cuts<const EXTRA_TURN: bool>(max_pairs: usize) {
        let table = Chances::<EXTRA_TURN>::new(max_pairs);
        for open in rows(max_pairs).chain([Pairs::new(0, 0)]) {
            for fully_seen in usize::from(open.open() == 0)..=max_pairs - open.open() {
                let (pairs, left) =
                    (Pairs { fully_seen, ..open }, (open.open() + fully_seen) as i32);
                for lead in -left..=left {
                    let playing = |lead| Situation::without_passing(pairs, lead).best_value(&table);
                    let error = table.get(pairs, lead) - or_passing(pairs, lead, playing);
                    assert!(error.abs() < 1e-12, "{pairs:?}, lead {lead}: {error}");
                }
            }
        }
    }

    #[test]
    fn the_short_cuts_for_pairs_lying_are_exact() {
        check_short_cuts::<true>(24);
        check_short_cuts::<false>(24);
    }

    #[test]
    #[ignore = "takes a minute, optimised"]
    fn the_short_cuts_are_exact_on_every_board() {
        check_short_cuts::<true>(Size::MAX_PAIRS);
        check_short_cuts::<false>(Size::MAX_PAIRS);
    }
}
