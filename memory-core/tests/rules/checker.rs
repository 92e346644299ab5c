//! The one checker, which holds a game against the model at every step.

use std::collections::HashSet;

use memory_core::{
    AnyBoard, Board, Card, DynBoard, Flip, FlipError, Game, Phase, Pos, Rules, Sight,
};
use proptest::prelude::*;

use crate::model::Model;
use crate::support::{boards, house_rules, redealt, seeded};

/// A call that may change a game.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Call {
    Flip(Pos),
    Conceal,
    Skip,
    Resign(usize),
}

impl Call {
    /// Returns whether it was accepted.
    fn on(self, game: &mut Game<impl AnyBoard>) -> bool {
        match self {
            Self::Flip(pos) => return game.flip(pos).is_ok(),
            Self::Conceal => game.conceal(),
            Self::Skip => return game.skip().is_ok(),
            Self::Resign(player) => return game.resign(player).is_ok(),
        }
        true
    }
}

/// A game, the same game on a `DynBoard`, and the model, in step.
#[derive(Clone)]
pub struct Checked<B: AnyBoard> {
    pub game: Game<B>,
    dynamic: Game<DynBoard>,
    model: Model,
    rules: Rules,
    /// The accepted calls.
    history: Vec<Call>,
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
            rules,
            resigned: Vec::new(),
            is_previewing: rules.sight() == Sight::Preview,
            flips: 0,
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
                self.history.push(Call::Flip(pos));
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
        self.history.push(Call::Conceal);
        self.check();
    }

    /// Returns whether it was accepted.
    pub fn call(&mut self, call: Call) -> bool {
        let before = self.game.clone();
        match call {
            Call::Flip(pos) => return self.flip(pos).is_ok(),
            Call::Conceal => {
                self.conceal();
                return true;
            }
            Call::Skip => assert_eq!(self.game.skip(), self.model.skip()),
            Call::Resign(player) => assert_eq!(self.game.resign(player), self.model.resign(player)),
        }
        let is_accepted = call.on(&mut self.dynamic);
        assert_eq!(self.game != before, is_accepted, "an error changes nothing");
        self.history.extend(is_accepted.then_some(call));
        self.check();
        is_accepted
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
        let next = if model.turned.len() == 2 { model.player_after() } else { model.player };
        assert_eq!((view.next_player(), view.flips()), (next, model.flips));
        assert_eq!(
            view.resigned().collect::<HashSet<_>>(),
            model.resigned.iter().copied().collect()
        );
        assert_eq!(view.is_previewing(), model.is_previewing);
        assert_eq!(view.rules(), self.rules.with_stall_limit(model.stall_limit).unwrap());
        assert_eq!((view.turns(), self.game.turns()), (model.turns, model.turns));
        assert_eq!(view.stall_limit(), model.stall_limit);
        assert_eq!(view.idle_turns_left(), model.stall_limit - model.idle_turns);

        let found: usize = view.scores().iter().map(|&score| usize::from(score)).sum();
        assert_eq!(found, model.matched.len() / 2, "scores add up to the pairs found");
        assert_eq!(found + view.pairs_left(), size.pairs());
        let unbeaten = |&player: &usize| {
            model.left().iter().all(|&other| model.scores[other] <= model.scores[player])
        };
        let winners = model.left().into_iter().filter(unbeaten).filter(|_| self.game.is_over());
        assert!(view.winners().eq(winners));

        let mut accepted = Vec::new();
        for row in 0..=size.rows() {
            for col in 0..=size.cols() {
                let pos = Pos { col, row };
                assert_eq!(view.card(pos), model.card(pos).filter(|_| model.is_up(pos)));
                let is_visible = model.is_up(pos) || model.shows_all();
                assert_eq!(view.visible(pos), model.card(pos).filter(|_| is_visible));
                assert_eq!(self.game.board().card(pos), model.card(pos));
                assert_eq!(self.game.board().is_face_up(pos), model.is_up(pos));
                let result = self.game.clone().flip(pos);
                assert_eq!(result.err(), model.refusal(pos));
                accepted.extend(result.ok().map(Flip::pos));
            }
        }
        assert_eq!(view.legal_flips().collect::<Vec<_>>(), accepted);
        self.check_secrecy();
        assert_eq!(view.snapshot().view(), view);

        let revealing = self.game.revealing_view();
        if self.game.is_over() {
            assert!(view.size().positions().all(|pos| revealing.visible(pos) == model.card(pos)));
            assert!(view.size().positions().all(|pos| revealing.card(pos) == view.card(pos)));
            assert_eq!(revealing.rules(), view.rules());
        } else {
            assert_eq!(revealing, view);
        }
        #[cfg(feature = "serde")]
        for view in [view].into_iter().chain(self.game.is_over().then_some(revealing)) {
            let (json, bytes) =
                (serde_json::to_vec(&view).unwrap(), postcard::to_allocvec(&(view, 7_u8)).unwrap());
            assert_eq!(
                serde_json::from_slice::<memory_core::Snapshot>(&json).unwrap(),
                view.snapshot()
            );
            assert_eq!(postcard::from_bytes(&bytes), Ok((view.snapshot(), 7_u8)));
        }
    }

    /// Replays the game with the cards that were never shown moved about: the view is the same.
    fn check_secrecy(&self) {
        let board = redealt(self.game.board(), |pos| {
            !self.model.shows_all() && !self.history.contains(&Call::Flip(pos))
        });
        let mut other = Game::with_rules(board, self.rules);
        assert!(self.history.iter().all(|call| call.on(&mut other)));
        let (view, other) = (self.game.view(), other.view());
        assert_eq!(view, other);
        assert_eq!(format!("{view} {view:?}"), format!("{other} {other:?}"));
        #[cfg(feature = "serde")]
        assert_eq!(serde_json::to_string(&view).unwrap(), serde_json::to_string(&other).unwrap());
    }
}

pub fn any_rules() -> impl Strategy<Value = Rules> {
    (house_rules(), 1..=8_usize, prop::option::weighted(0.8, 2..6_u32)).prop_map(
        |(rules, players, limit)| {
            let rules = rules.with_players(players).unwrap();
            limit.map_or(rules, |limit| rules.with_stall_limit(limit).unwrap())
        },
    )
}

/// Legal or not: places up to one past each edge, and any other call at any moment.
fn poke(board: impl AnyBoard, rules: Rules, calls: &[(usize, usize, usize)]) {
    let size = board.size();
    let mut checked = Checked::new(board, rules);
    for &(kind, col, row) in calls {
        checked.call(match kind {
            0 => Call::Resign(col % (rules.players() + 1)),
            1..4 => Call::Skip,
            4..14 => Call::Conceal,
            _ => Call::Flip(Pos { col: col % (size.cols() + 1), row: row % (size.rows() + 1) }),
        });
    }
}

proptest! {
    #![proptest_config(seeded(60))]

    #[test]
    fn any_calls_keep_every_invariant(
        board in boards(10),
        rules in any_rules(),
        seed: u64,
        calls in prop::collection::vec((0..50_usize, any::<usize>(), any::<usize>()), 0..80),
    ) {
        poke(board, rules, &calls);
        poke(Board::<2, 3>::from_seed(seed), rules, &calls);
        poke(Board::<4, 4>::from_seed(seed), rules, &calls);
    }
}
