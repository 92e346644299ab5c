use alloc::vec::Vec;

use super::hints::hint_in;
use super::{Event, Next, Record, Review, Seat, TableError};
use crate::board::{AnyBoard, Card, DynBoard, Pos};
use crate::game::{Flip, FlipError, Game, Phase, ResignError, Rules, RulesError, View};
use crate::strategy::{Bot, Hint, Knowledge, Level, LevelBot, Reason, Recall, Solver};

/// What a front end holds: a game, its record, and seats that are people or bots.
///
/// With the `serde` feature it saves and loads. A loaded table goes on as the saved one would.
///
/// ```
/// use memory_core::{Board, Level, Next, Seat, Table};
///
/// let seats = [Seat::Person, Seat::Bot(Level::Hard)];
/// let mut table = Table::new(Board::<4, 4>::from_seed(7), &seats, 7)?;
/// loop {
///     println!("{}", table.view());
///     match table.next() {
///         Next::Person => {
///             let pos = table.hint().unwrap().pos; // or wherever the player clicks
///             table.flip(pos)?;
///         }
///         Next::Bot => {
///             table.play_bot();
///         }
///         Next::Conceal => table.conceal(), // after a pause
///         Next::Over(_) => break,
///     }
/// }
/// assert_eq!(table.review().lost(0), Some(0.0));
/// # Ok::<(), memory_core::TableError>(())
/// ```
#[derive(Clone, Debug)]
pub struct Table {
    game: Game<DynBoard>,
    record: Record,
    seats: Vec<Seat>,
    seed: u64,
    /// These two have one entry a seat.
    recalls: Vec<Option<Recall>>,
    bots: Vec<Option<LevelBot>>,
    knowledge: Knowledge,
    /// With who made it.
    last_flip: Option<(usize, Flip)>,
    solver: Option<Solver>,
}

impl Table {
    /// A new game for these seats, under [`rules_for`](Self::rules_for) them. The bots draw on `seed`.
    ///
    /// # Errors
    /// Unless there are 1 to 8 seats.
    pub fn new(board: impl AnyBoard, seats: &[Seat], seed: u64) -> Result<Self, TableError> {
        Self::with_rules(board, Self::rules_for(seats)?, seats, seed)
    }

    /// The default rules for these seats. Where `Perfect` sits in a duel the stall limit is 10,
    /// since it will pass for as long as that is best.
    ///
    /// # Errors
    /// Unless there are 1 to 8 seats.
    pub fn rules_for(seats: &[Seat]) -> Result<Rules, RulesError> {
        let rules = Rules::default().with_players(seats.len())?;
        if seats.len() == 2 && seats.contains(&Seat::Bot(Level::Perfect)) {
            rules.with_stall_limit(10)
        } else {
            Ok(rules)
        }
    }

    /// A new game under rules of your own.
    ///
    /// # Errors
    /// Unless there is one seat for each player.
    pub fn with_rules(
        board: impl AnyBoard,
        rules: Rules,
        seats: &[Seat],
        seed: u64,
    ) -> Result<Self, TableError> {
        Self::resume(Record::blank(board.into(), rules), seats, seed)
    }

    /// The table as it stood after the last flip of `record`, with what each bot remembers.
    ///
    /// The rules stay the record's, whatever the seats. So `Perfect` in a duel that began without it
    /// keeps the long stall limit, and may pass for hundreds of turns.
    ///
    /// # Errors
    /// Unless there is one seat for each player.
    pub fn resume(record: Record, seats: &[Seat], seed: u64) -> Result<Self, TableError> {
        Self::seated(record, seats.to_vec(), alloc::vec![None; seats.len()], seed)
    }

    /// Gives the seat of `player` to a [`RecallBot`](crate::RecallBot), which has followed the game
    /// so far. In [`seats`](Self::seats) it appears as its [nearest level](Recall::nearest_level).
    ///
    /// # Errors
    /// If there is no such player.
    pub fn with_recall(mut self, player: usize, recall: Recall) -> Result<Self, TableError> {
        *self.recalls.get_mut(player).ok_or(TableError::NoSuchPlayer)? = Some(recall);
        self.seats[player] = Seat::Bot(recall.nearest_level());
        Ok(Self {
            solver: self.solver,
            ..Self::seated(self.record, self.seats, self.recalls, self.seed)?
        })
    }

    /// This table as it stood just after its first `flips` flips, to look at or to play on from.
    #[must_use]
    pub fn rewound(&self, flips: usize) -> Self {
        let record = self.record.first(flips);
        let table = Self::replayed(record, self.seats.clone(), self.recalls.clone(), self.seed);
        Self { solver: self.solver.clone(), ..table }
    }

    pub(super) fn seated(
        record: Record,
        seats: Vec<Seat>,
        recalls: Vec<Option<Recall>>,
        seed: u64,
    ) -> Result<Self, TableError> {
        let players = record.rules().players();
        if seats.len() != players {
            return Err(TableError::SeatCount { players, seats: seats.len() });
        }
        Ok(Self::replayed(record, seats, recalls, seed))
    }

    fn replayed(record: Record, seats: Vec<Seat>, recalls: Vec<Option<Recall>>, seed: u64) -> Self {
        let size = record.board().size();
        let bot = |player: usize| match (recalls[player], seats[player]) {
            (Some(recall), _) => Some(LevelBot::recalling(recall, size, player, seed)),
            (None, Seat::Bot(level)) => Some(LevelBot::new(level, size, player, seed)),
            (None, Seat::Person) => None,
        };
        let mut table = Self {
            game: record.start(),
            record: Record::blank(record.board().clone(), record.rules()),
            bots: (0..seats.len()).map(bot).collect(),
            seats,
            recalls,
            seed,
            knowledge: Knowledge::new(size),
            last_flip: None,
            solver: None,
        };
        table.knowledge.preview(table.game.view());
        table.bots.iter_mut().flatten().for_each(|bot| bot.preview(table.game.view()));
        let mut replay = record.replaying();
        replay.by_ref().for_each(|event| table.observe(event));
        Self { game: replay.finish(), record, ..table }
    }

    /// Shares a solver, which pays when a host runs many duels.
    ///
    /// Without one that covers the game, the table builds its own when `Perfect` first flips in a
    /// duel, and until then one for each hint or review.
    #[must_use]
    pub fn with_solver(mut self, solver: &Solver) -> Self {
        self.solver = Some(solver.clone());
        self
    }

    /// What the table needs from its host.
    ///
    /// A preview lasts until a person ends it with their first flip. Where a bot starts, it is
    /// [`Next::Conceal`] first, so that everyone gets their look.
    pub fn next(&self) -> Next {
        Next::of(self.view(), &self.seats)
    }

    fn is_bots_flip(&self) -> bool {
        let view = self.view();
        let awaits_flip = matches!(view.phase(), Phase::FirstFlip | Phase::SecondFlip);
        awaits_flip && self.seats[view.player()] != Seat::Person
    }

    /// Turns up a card for the person whose turn it is.
    ///
    /// # Errors
    /// On a bot's turn, or if the rules forbid it. An error changes nothing.
    pub fn flip(&mut self, pos: Pos) -> Result<Flip, TableError> {
        if self.is_bots_flip() {
            return Err(TableError::BotsTurn);
        }
        Ok(self.turn_up(pos)?)
    }

    /// As [`flip`](Self::flip), for a server that knows who is asking.
    ///
    /// # Errors
    /// Also if the next flip is not that player's.
    pub fn flip_as(&mut self, player: usize, pos: Pos) -> Result<Flip, TableError> {
        if player != self.view().next_player() && !self.game.is_over() {
            return Err(TableError::OutOfTurn);
        }
        self.flip(pos)
    }

    /// Lets the bot whose turn it is make one flip, and tells its reason. Like any first
    /// flip, that ends a preview. If no bot may flip now, it does nothing and returns `None`.
    pub fn play_bot(&mut self) -> Option<(Flip, Reason)> {
        if !self.is_bots_flip() {
            return None;
        }
        let view = self.game.view();
        let bot = self.bots[view.player()].as_mut()?;
        let (pos, reason) = bot.decide(view, &mut self.solver)?;
        Some((self.turn_up(pos).ok()?, reason))
    }

    fn turn_up(&mut self, pos: Pos) -> Result<Flip, FlipError> {
        let player = self.view().player();
        self.game.flip(pos).inspect(|&flip| self.note(Event::Flip { player, flip }))
    }

    fn note(&mut self, event: Event) {
        self.record.push(event);
        self.observe(event);
    }

    fn observe(&mut self, event: Event) {
        if let Event::Flip { player, flip } = event {
            self.knowledge.observe(flip);
            self.bots.iter_mut().flatten().for_each(|bot| bot.observe(flip));
            self.last_flip = Some((player, flip));
        }
    }

    /// See [`Game::conceal`].
    pub fn conceal(&mut self) {
        self.record.conceal(&mut self.game);
    }

    /// See [`Game::skip`].
    ///
    /// # Errors
    /// If a miss is showing, or the game is over.
    pub fn skip(&mut self) -> Result<(), FlipError> {
        let player = self.view().player();
        self.game.skip().map(|()| self.note(Event::Skip { player }))
    }

    /// See [`Game::resign`].
    ///
    /// # Errors
    /// See [`ResignError`].
    pub fn resign(&mut self, player: usize) -> Result<(), ResignError> {
        self.game.resign(player).map(|()| self.note(Event::Resign { player }))
    }

    /// The best flip for whoever flips next, also while a miss shows; `None` once the game is over.
    /// See [`Solver::hint`].
    pub fn hint(&self) -> Option<Hint> {
        hint_in(&self.game, &self.knowledge, &mut self.solver.clone())
    }

    /// The [`hint`](Self::hint), as given to a player: it is recorded, and a review gives it no
    /// credit. The table keeps any solver that it builds.
    pub fn take_hint(&mut self) -> Option<Hint> {
        Solver::cover(&mut self.solver, self.game.view());
        let player = self.view().next_player();
        self.hint().inspect(|_| self.note(Event::Hint { player }))
    }

    /// What a helping hand points at: the mate of the card in hand, if it has been seen. The last
    /// pair needs no help. Unlike a [`hint`](Self::hint), it never advises to leave a pair.
    pub fn help(&self) -> Option<Hint> {
        let view = self.view();
        let has_one_up = view.phase() == Phase::SecondFlip && view.pairs_left() > 1;
        let pos = self.knowledge.mate(view.turned().next().filter(|_| has_one_up)?)?;
        Some(Hint { pos, reason: Reason::KnownMate })
    }

    /// The [`help`](Self::help), as given to a player: it is recorded as a hint.
    pub fn take_help(&mut self) -> Option<Hint> {
        let player = self.view().player();
        self.help().inspect(|_| self.note(Event::Hint { player }))
    }

    /// The seen cards that end the turn with a miss and show nothing new: two, or one if a card is
    /// in hand. It is empty if too few have been seen.
    pub fn pass(&self) -> Vec<Pos> {
        let mut game = self.game.clone();
        game.conceal();
        let label = |pos| self.knowledge.card(pos).map(Card::label);
        let seen = || game.view().legal_flips().filter(|&pos| label(pos).is_some());
        // A card whose mate is known would make the pass look like a blunder.
        let lone = || seen().min_by_key(|&pos| self.knowledge.mate(pos).is_some());
        let Some(first) = game.view().turned().next().or_else(lone) else { return Vec::new() };
        let second = seen().find(|&pos| label(pos) != label(first));
        second
            .into_iter()
            .flat_map(|second| [first, second])
            .filter(|&pos| game.view().is_legal(pos))
            .collect()
    }

    /// The review of the game so far. It takes about 150 bytes a flip.
    pub fn review(&self) -> Review {
        Review::using(&self.record, self.solver.clone())
    }

    /// The turns that one player with perfect memory needs on average on a board of this size.
    pub fn par(&self) -> f64 {
        Solver::par(self.view().size(), self.record.rules().sight())
    }

    /// What a player at the table knows.
    pub fn view(&self) -> View<'_> {
        self.game.view()
    }

    /// All that has been shown so far.
    pub fn knowledge(&self) -> &Knowledge {
        &self.knowledge
    }

    pub(super) fn solver(&self) -> Option<&Solver> {
        self.solver.as_ref()
    }

    /// The latest flip by anyone; `None` before the first.
    pub fn last_flip(&self) -> Option<Flip> {
        self.last_flip.map(|(_, flip)| flip)
    }

    /// Who made it. The turn may have passed since.
    pub fn last_flipper(&self) -> Option<usize> {
        self.last_flip.map(|(player, _)| player)
    }

    /// The game, through which the host can read the whole board.
    pub fn game(&self) -> &Game<DynBoard> {
        &self.game
    }

    /// The cards, the rules and the flips so far.
    pub fn record(&self) -> &Record {
        &self.record
    }

    /// Who plays, in order of turn.
    pub fn seats(&self) -> &[Seat] {
        &self.seats
    }

    /// The recall of the bot in that seat, if it was given one.
    pub fn recall(&self, player: usize) -> Option<Recall> {
        *self.recalls.get(player)?
    }

    /// The seed that the bots draw on.
    pub fn seed(&self) -> u64 {
        self.seed
    }
}

/// Everything else that a table holds follows from what is compared here.
impl PartialEq for Table {
    fn eq(&self, other: &Self) -> bool {
        (&self.game, &self.record, &self.seats, &self.recalls, self.seed)
            == (&other.game, &other.record, &other.seats, &other.recalls, other.seed)
    }
}

impl Eq for Table {}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::board::Board;

    #[test]
    fn a_solver_is_built_only_for_perfect_in_a_duel_or_for_a_hint_and_then_kept() {
        let after_a_flip = |seats: &[Seat]| {
            let mut table = Table::new(Board::<4, 4>::from_seed(0), seats, 0).unwrap();
            table.play_bot().unwrap();
            table
        };
        let (perfect, hard) = (Seat::Bot(Level::Perfect), Seat::Bot(Level::Hard));
        assert!(after_a_flip(&[perfect, hard]).solver.is_some());
        for seats in [&[perfect][..], &[hard, hard], &[perfect; 3]] {
            let mut table = after_a_flip(seats);
            assert!(table.solver.is_none());
            assert!(table.take_hint().is_some() && table.solver.is_some());
            assert!(table.with_recall(0, Recall::new(0).unwrap()).unwrap().solver.is_some());
        }
    }
}
