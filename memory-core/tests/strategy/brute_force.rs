//! A search over actual cards that shares no code and no insight with the solver: it tries every
//! card at every flip, counts deals to get its chances, and plays the stall rule out.

use std::collections::{HashMap, HashSet};

use memory_core::{DynBoard, Game, Knowledge, Pos, Rules, Sight, Size, Solver};

use crate::{assert_close, rules};

#[derive(Clone, Copy, PartialEq)]
enum Aim {
    Turns,
    Margin,
    Win,
}

#[derive(Clone, PartialEq, Eq, Hash)]
struct State {
    /// The label of each card that has been shown.
    shown: Vec<Option<u8>>,
    matched: Vec<bool>,
    /// The first card of the turn, and whether it was new.
    hand: Option<(usize, bool)>,
    lead: i32,
    idle_turns: u32,
}

struct Search {
    aim: Aim,
    limit: u32,
    extra_turn: bool,
    deals: Vec<Vec<u8>>,
    values: HashMap<State, f64>,
}

impl Search {
    fn new(aim: Aim, pairs: u8, limit: u32) -> Self {
        let mut deals = vec![Vec::new()];
        for _ in 0..2 * pairs {
            let longer = |deal: &Vec<u8>, label| [&deal[..], &[label]].concat();
            deals = deals
                .iter()
                .flat_map(|deal| (1..=pairs).map(|label| longer(deal, label)))
                .collect();
            deals.retain(|deal| {
                deal.iter().filter(|&label| Some(label) == deal.last()).count() <= 2
            });
        }
        Self { aim, limit, extra_turn: true, deals, values: HashMap::new() }
    }

    fn start(&self) -> State {
        let cards = self.deals[0].len();
        State {
            shown: vec![None; cards],
            matched: vec![false; cards],
            hand: None,
            lead: 0,
            idle_turns: 0,
        }
    }

    fn legal(state: &State) -> Vec<usize> {
        let is_up =
            |card: usize| state.matched[card] || state.hand.is_some_and(|hand| hand.0 == card);
        (0..state.shown.len()).filter(|&card| !is_up(card)).collect()
    }

    /// For the player to move; more is better.
    fn value(&mut self, state: &State) -> f64 {
        if let Some(&value) = self.values.get(state) {
            return value;
        }
        let is_cleared = !state.matched.contains(&false);
        let value = match self.aim {
            Aim::Turns if is_cleared => 0.0,
            // Stalling clears no board, so it must never look like a short cut.
            Aim::Turns if state.idle_turns == self.limit => -1000.0,
            Aim::Margin if is_cleared || state.idle_turns == self.limit => f64::from(state.lead),
            Aim::Win if is_cleared || state.idle_turns == self.limit => {
                [0.0, 0.5, 1.0][(state.lead.signum() + 1) as usize]
            }
            _ => Self::legal(state)
                .iter()
                .map(|&card| self.flip_value(state, card))
                .fold(f64::MIN, f64::max),
        };
        self.values.insert(state.clone(), value);
        value
    }

    fn flip_value(&mut self, state: &State, card: usize) -> f64 {
        let fits =
            |deal: &&Vec<u8>| deal.iter().zip(&state.shown).all(|(a, b)| b.is_none_or(|b| *a == b));
        let labels: Vec<u8> = match state.shown[card] {
            Some(label) => vec![label],
            None => self.deals.iter().filter(fits).map(|deal| deal[card]).collect(),
        };
        let mut outcome = |label: u8| {
            let (next, passed) = self.flip(state, card, label);
            let value = self.value(&next);
            match self.aim {
                Aim::Turns => value - f64::from(u8::from(state.hand.is_some())),
                Aim::Margin if passed => -value,
                Aim::Win if passed => 1.0 - value,
                Aim::Margin | Aim::Win => value,
            }
        };
        let chance = |label| {
            labels.iter().filter(|&&other| other == label).count() as f64 / labels.len() as f64
        };
        (1..=3)
            .filter(|label| labels.contains(label))
            .map(|label| chance(label) * outcome(label))
            .sum()
    }

    /// Also returns whether the turn passes.
    fn flip(&self, state: &State, card: usize, label: u8) -> (State, bool) {
        let mut next = state.clone();
        let is_new = next.shown[card].replace(label).is_none();
        let Some((first, first_was_new)) = next.hand.take() else {
            next.hand = Some((card, is_new));
            return (next, false);
        };
        let missed = state.shown[first] != Some(label);
        (next.matched[first], next.matched[card]) = (!missed, !missed);
        let passed = missed || !self.extra_turn;
        next.lead = (state.lead + i32::from(!missed)) * if passed { -1 } else { 1 };
        next.idle_turns =
            if missed && !is_new && !first_was_new { state.idle_turns + 1 } else { 0 };
        (next, passed)
    }
}

#[test]
fn the_tables_agree() {
    let solver = Solver::new(3).unwrap();
    for pairs in 1..=3 {
        let mut searches =
            [Aim::Turns, Aim::Margin, Aim::Win].map(|aim| Search::new(aim, pairs, 2));
        let [turns, margin, win] = &mut searches;
        for known in 0..=pairs {
            let mut state = turns.start();
            (0..known).for_each(|card| state.shown[usize::from(card)] = Some(card + 1));
            let (pairs, known) = (pairs.into(), known.into());
            assert_close(solver.expected_turns(pairs, known).unwrap(), -turns.value(&state));
            assert_close(solver.expected_margin(pairs, known).unwrap(), margin.value(&state));
            for lead in -2..=2 {
                let chance = win.value(&State { lead, ..state.clone() });
                assert_close(solver.win_chance(pairs, known, lead).unwrap(), chance);
            }
        }
    }
}

/// Compares the cost of every flip in every state that any play can reach on one deal.
fn compare_costs(labels: &[u8], rules: Rules) -> usize {
    let (pairs, players, limit) = (labels.len() / 2, rules.players(), rules.stall_limit().unwrap());
    let solver = Solver::for_rules(pairs, rules).unwrap();
    let mut search = Search::new([Aim::Turns, Aim::Win][players - 1], pairs as u8, limit);
    let size = Size::new(1, labels.len()).unwrap();
    let game = Game::with_rules(DynBoard::from_labels(size, labels).unwrap(), rules);
    search.extra_turn = rules.extra_turn();
    let (mut knowledge, mut start) = (Knowledge::new(size), search.start());
    knowledge.preview(game.view());
    if rules.sight() != Sight::Hidden {
        start.shown = labels.iter().copied().map(Some).collect();
    }
    let mut open = vec![(game, knowledge, start)];
    let mut visited = HashSet::new();
    while let Some((game, knowledge, state)) = open.pop() {
        // Alone, the solver values a game as if it could not stall.
        let state = if players == 1 { State { idle_turns: 0, ..state } } else { state };
        if game.is_over() || !visited.insert((state.clone(), game.view().player())) {
            continue;
        }
        let best = search.value(&state);
        let outlook =
            [-best, if game.view().player() == 0 { best } else { 1.0 - best }][players - 1];
        assert_close(solver.outlook(&knowledge, game.view()).unwrap(), outlook);
        let hint = solver.hint(&knowledge, game.view()).unwrap();
        assert_close(search.flip_value(&state, hint.pos.col), best);
        for col in Search::legal(&state) {
            let pos = Pos { col, row: 0 };
            let cost = solver.cost(&knowledge, game.view(), pos).unwrap();
            assert_close(cost, best - search.flip_value(&state, col));

            let (mut game, mut knowledge) = (game.clone(), knowledge.clone());
            knowledge.observe(game.flip(pos).unwrap());
            game.conceal();
            open.push((game, knowledge, search.flip(&state, col, labels[col]).0));
        }
    }
    visited.len()
}

#[test]
fn every_flip_costs_the_same_alone() {
    for labels in [&[1, 1][..], &[1, 2, 2, 1], &[1, 2, 3, 1, 3, 2]] {
        assert!(compare_costs(labels, rules(1, 2)) > labels.len());
    }
}

#[test]
fn every_flip_costs_the_same_in_a_duel_up_to_the_last_idle_turn() {
    for limit in [2, 3] {
        for labels in [&[1, 2, 2, 1][..], &[1, 2, 3, 1, 3, 2]] {
            assert!(compare_costs(labels, rules(2, limit)) > 100);
        }
    }
}

#[test]
fn every_flip_costs_the_same_under_every_house_rule() {
    for house in crate::support::all_house_rules().into_iter().skip(1) {
        let rules = |players, limit| {
            rules(players, limit).with_sight(house.sight()).with_extra_turn(house.extra_turn())
        };
        for rules in [rules(1, 2), rules(2, 2), rules(2, 3)] {
            assert!(compare_costs(&[1, 2, 3, 1, 3, 2], rules) > 10);
        }
    }
}
