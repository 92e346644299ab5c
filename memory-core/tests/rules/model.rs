//! A naive model of the rules, and the one checker that holds a game against it at every step.

use std::collections::HashSet;

use memory_core::{
    AnyBoard, Board, Card, DynBoard, Ending, Flip, FlipError, Game, Phase, Pos, Rules, Size,
};
use proptest::prelude::*;

use crate::support::{boards, redealt, seeded};

#[derive(Clone)]
struct Model {
    rows: Vec<Vec<Card>>,
    matched: HashSet<Pos>,
    seen_before_this_turn: HashSet<Pos>,
    turned: Vec<Pos>,
    scores: Vec<u8>,
    player: usize,
    turns: u64,
    idle_turns: u32,
    stall_limit: u32,
}

impl Model {
    fn card(&self, pos: Pos) -> Option<Card> {
        self.rows.get(pos.row)?.get(pos.col).copied()
    }

    fn is_up(&self, pos: Pos) -> bool {
        self.matched.contains(&pos) || self.turned.contains(&pos)
    }

    fn phase(&self) -> Phase {
        if self.matched.len() == self.rows.len() * self.rows[0].len() {
            Phase::Over(Ending::Cleared)
        } else if self.idle_turns == self.stall_limit {
            Phase::Over(Ending::Stalled)
        } else {
            [Phase::FirstFlip, Phase::SecondFlip, Phase::MissShowing][self.turned.len()]
        }
    }

    fn refusal(&self, pos: Pos) -> Option<FlipError> {
        let size = Size::new(self.rows.len(), self.rows[0].len()).unwrap();
        match self.phase() {
            Phase::Over(_) => Some(FlipError::GameOver),
            Phase::MissShowing => Some(FlipError::MissShowing),
            _ if self.card(pos).is_none() => Some(FlipError::OutOfBounds { pos, size }),
            _ if self.turned.contains(&pos) => Some(FlipError::SameCard { pos }),
            _ if self.matched.contains(&pos) => Some(FlipError::AlreadyMatched { pos }),
            _ => None,
        }
    }

    fn flip(&mut self, pos: Pos) -> Result<Flip, FlipError> {
        if let Some(error) = self.refusal(pos) {
            return Err(error);
        }
        self.turned.push(pos);
        let Ok(positions) = <[Pos; 2]>::try_from(&self.turned[..]) else {
            return Ok(Flip::First { pos, card: self.card(pos).unwrap() });
        };
        let cards = positions.map(|pos| self.card(pos).unwrap());
        let is_match = cards[0].label() == cards[1].label();
        let is_new = positions.map(|pos| self.seen_before_this_turn.insert(pos)).contains(&true);
        self.turns += 1;
        self.idle_turns = if is_match || is_new { 0 } else { self.idle_turns + 1 };
        if is_match {
            self.matched.extend(self.turned.drain(..));
            self.scores[self.player] += 1;
            Ok(Flip::Match { positions, cards })
        } else {
            Ok(Flip::Miss { positions, cards })
        }
    }

    fn conceal(&mut self) {
        if self.turned.len() == 2 {
            self.turned.clear();
            self.player = (self.player + 1) % self.scores.len();
        }
    }
}

/// A game, the same game on a `DynBoard`, and the model, in step.
#[derive(Clone)]
pub struct Checked<B: AnyBoard> {
    pub game: Game<B>,
    dynamic: Game<DynBoard>,
    model: Model,
    rules: Rules,
    /// The accepted steps; `None` is a conceal.
    history: Vec<Option<Pos>>,
}

impl<B: AnyBoard> Checked<B> {
    pub fn new(board: B, rules: Rules) -> Self {
        let model = Model {
            rows: board.cards().chunks(board.size().cols()).map(<[Card]>::to_vec).collect(),
            matched: HashSet::new(),
            seen_before_this_turn: HashSet::new(),
            turned: Vec::new(),
            scores: vec![0; rules.players()],
            player: 0,
            turns: 0,
            idle_turns: 0,
            stall_limit: rules.stall_limit().unwrap_or(50 * board.cards().len() as u32),
        };
        let dynamic = Game::with_rules(board.clone().into(), rules);
        let game = Game::with_rules(board, rules);
        let checked = Self { game, dynamic, model, rules, history: Vec::new() };
        checked.check();
        checked
    }

    pub fn flip(&mut self, pos: Pos) -> Result<Flip, FlipError> {
        let before = self.game.clone();
        let result = self.game.flip(pos);
        assert_eq!(result, self.model.flip(pos));
        assert_eq!(result, self.dynamic.flip(pos));
        match result {
            Ok(flip) => {
                assert_eq!((flip.pos(), Some(flip.card())), (pos, self.model.card(pos)));
                self.history.push(Some(pos));
            }
            Err(_) => assert_eq!(self.game, before, "an error changes nothing"),
        }
        self.check();
        result
    }

    pub fn conceal(&mut self) {
        self.game.conceal();
        self.dynamic.conceal();
        self.model.conceal();
        self.history.push(None);
        self.check();
    }

    fn check(&self) {
        let (view, model) = (self.game.view(), &self.model);
        let size = view.size();
        assert_eq!(view, self.dynamic.view(), "the two board types agree");
        assert_eq!(self.game.board().clone().into(), *self.dynamic.board());

        assert_eq!(view.phase(), model.phase());
        assert_eq!(self.game.is_over(), matches!(model.phase(), Phase::Over(_)));
        assert_eq!(view.turned().collect::<Vec<_>>(), model.turned);
        assert_eq!((view.player(), view.scores()), (model.player, &model.scores[..]));
        assert_eq!(view.next_player(), (model.player + model.turned.len() / 2) % view.players());
        assert_eq!((view.turns(), self.game.turns()), (model.turns, model.turns));
        assert_eq!(view.stall_limit(), model.stall_limit);
        assert_eq!(view.idle_turns_left(), model.stall_limit - model.idle_turns);

        let found: usize = view.scores().iter().map(|&score| usize::from(score)).sum();
        assert_eq!(found, model.matched.len() / 2, "scores add up to the pairs found");
        assert_eq!(found + view.pairs_left(), size.pairs());
        let unbeaten = |&player: &usize| model.scores.iter().all(|&s| s <= model.scores[player]);
        let winners = (0..view.players()).filter(unbeaten).filter(|_| self.game.is_over());
        assert!(view.winners().eq(winners));

        let mut accepted = Vec::new();
        for row in 0..=size.rows() {
            for col in 0..=size.cols() {
                let pos = Pos { col, row };
                assert_eq!(view.card(pos), model.card(pos).filter(|_| model.is_up(pos)));
                assert_eq!(self.game.board().card(pos), model.card(pos));
                assert_eq!(self.game.board().is_face_up(pos), model.is_up(pos));
                let result = self.game.clone().flip(pos);
                assert_eq!(result.err(), model.refusal(pos));
                accepted.extend(result.ok().map(Flip::pos));
            }
        }
        assert_eq!(view.legal_flips().collect::<Vec<_>>(), accepted);
        self.check_secrecy();
    }

    /// Replays the game with the cards that were never shown moved about: the view is the same.
    fn check_secrecy(&self) {
        let board = redealt(self.game.board(), |pos| !self.history.contains(&Some(pos)));
        let mut other = Game::with_rules(board, self.rules);
        for step in &self.history {
            match *step {
                Some(pos) => assert!(other.flip(pos).is_ok()),
                None => other.conceal(),
            }
        }
        let (view, other) = (self.game.view(), other.view());
        assert_eq!(view, other);
        assert_eq!(format!("{view} {view:?}"), format!("{other} {other:?}"));
        #[cfg(feature = "serde")]
        assert_eq!(serde_json::to_string(&view).unwrap(), serde_json::to_string(&other).unwrap());
    }
}

pub fn any_rules() -> impl Strategy<Value = Rules> {
    (1..=8_usize, prop::option::weighted(0.8, 2..6_u32)).prop_map(|(players, limit)| {
        let rules = Rules::default().with_players(players).unwrap();
        limit.map_or(rules, |limit| rules.with_stall_limit(limit).unwrap())
    })
}

/// Legal or not: places up to one past each edge, and conceals at any moment.
fn poke(board: impl AnyBoard, rules: Rules, steps: &[Option<(usize, usize)>]) {
    let size = board.size();
    let mut checked = Checked::new(board, rules);
    for step in steps {
        match step {
            Some((col, row)) => {
                let pos = Pos { col: col % (size.cols() + 1), row: row % (size.rows() + 1) };
                let _ = checked.flip(pos);
            }
            None => checked.conceal(),
        }
    }
}

proptest! {
    #![proptest_config(seeded(40))]

    #[test]
    fn any_calls_keep_every_invariant(
        board in boards(10),
        rules in any_rules(),
        seed: u64,
        steps in prop::collection::vec(prop::option::weighted(0.7, any::<(usize, usize)>()), 0..120),
    ) {
        poke(board, rules, &steps);
        poke(Board::<2, 3>::from_seed(seed), rules, &steps);
        poke(Board::<4, 4>::from_seed(seed), rules, &steps);
    }
}
