//! The value of each kind of flip, given the values of the positions that it leads to.
//!
//! These are the recurrences. The same code fills the solver's tables and judges a game in play.

/// Values this close are equal.
pub(crate) const TIE: f64 = 1e-12;

/// The unmatched pairs, by how many of their cards have been seen.
#[derive(Clone, Copy, Debug)]
pub(super) struct Pairs {
    pub unseen: usize,
    pub half_seen: usize,
    pub fully_seen: usize,
}

impl Pairs {
    /// `pairs` left, `half_seen` among them and none fully.
    pub fn new(pairs: usize, half_seen: usize) -> Self {
        Self { unseen: pairs - half_seen, half_seen, fully_seen: 0 }
    }

    /// The pairs that still have an unseen card.
    pub fn open(self) -> usize {
        self.unseen + self.half_seen
    }

    /// Whether two seen cards differ, as a pass needs.
    pub fn allow_a_pass(self) -> bool {
        self.half_seen + self.fully_seen >= 2
    }

    fn unseen_cards(self) -> usize {
        2 * self.unseen + self.half_seen
    }

    fn after_new_label(self) -> Self {
        Self { unseen: self.unseen - 1, half_seen: self.half_seen + 1, ..self }
    }

    fn after_second_twin(self) -> Self {
        Self { half_seen: self.half_seen - 1, fully_seen: self.fully_seen + 1, ..self }
    }

    fn after_match(self) -> Self {
        Self { fully_seen: self.fully_seen - 1, ..self }
    }
}

/// The first card of a turn. [`Pairs`] already counts it as seen.
#[derive(Clone, Copy, Debug)]
pub(super) struct Hand {
    pub mate_seen: bool,
    pub was_unseen: bool,
}

/// To a player with perfect memory, all cards of one kind are alike.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Kind {
    /// A card of a fully seen pair; with a card in hand, its mate.
    Pair,
    /// A card that was never shown.
    Unseen,
    /// Any other card.
    Seen,
}

/// What the end of a turn is worth to the player who made it. More is better.
pub(super) trait Payoff {
    /// After a match, with `lead` counting it.
    fn after_match(&self, pairs: Pairs, lead: i32) -> f64;

    /// After a miss that showed an unseen card.
    fn after_miss(&self, pairs: Pairs, lead: i32) -> f64;

    /// After an idle turn, begun with `idle_turns_left`.
    fn after_pass(&self, pairs: Pairs, lead: i32, _idle_turns_left: u32) -> f64 {
        self.after_miss(pairs, lead)
    }
}

/// All that matters to the player about to flip.
#[derive(Clone, Copy, Debug)]
pub(super) struct Situation {
    pub pairs: Pairs,
    pub hand: Option<Hand>,
    pub lead: i32,
    /// `None` forbids a pass. That is how the tables are filled, since a pass makes a cycle.
    pub idle_turns_left: Option<u32>,
}

impl Situation {
    /// The start of a turn in which passing is forbidden.
    pub fn without_passing(pairs: Pairs, lead: i32) -> Self {
        Self { pairs, hand: None, lead, idle_turns_left: None }
    }

    /// The best kind of flip and its value; `None` on a cleared board.
    pub fn best(self, payoff: &impl Payoff) -> Option<(Kind, f64)> {
        let mut best: Option<(Kind, f64)> = None;
        // A tie goes to the earlier kind, which moves the game on more.
        for kind in [Kind::Pair, Kind::Unseen, Kind::Seen] {
            match (best, self.value(kind, payoff)) {
                (Some((_, to_beat)), Some(value)) if value <= to_beat + TIE => {}
                (_, Some(value)) => best = Some((kind, value)),
                (_, None) => {}
            }
        }
        best
    }

    /// The value under best play. Unlike [`best`](Self::best) it gives nothing up to a near tie,
    /// which would add up over the length of a table.
    pub fn best_value(self, payoff: &impl Payoff) -> f64 {
        let value = |kind| self.value(kind, payoff).unwrap_or(f64::NEG_INFINITY);
        value(Kind::Pair).max(value(Kind::Unseen)).max(value(Kind::Seen))
    }

    /// The value of a flip of this kind, with best play after it; `None` if there is no such card.
    pub fn value(self, kind: Kind, payoff: &impl Payoff) -> Option<f64> {
        match self.hand {
            None => self.first_flip(kind, payoff),
            Some(hand) => self.second_flip(hand, kind, payoff),
        }
    }

    /// The situation after a first flip of this kind that finds no mate by luck.
    pub fn holding(self, kind: Kind) -> Self {
        let was_unseen = kind == Kind::Unseen;
        let pairs = if was_unseen { self.pairs.after_new_label() } else { self.pairs };
        Self { pairs, hand: Some(Hand { mate_seen: kind == Kind::Pair, was_unseen }), ..self }
    }

    fn first_flip(self, kind: Kind, payoff: &impl Payoff) -> Option<f64> {
        let pairs = self.pairs;
        let holding = || self.holding(kind).best_value(payoff);
        match kind {
            // A seen card tells nothing new, so it is worth the best second flip after it.
            Kind::Pair => (pairs.fully_seen > 0).then(holding),
            Kind::Seen => (pairs.half_seen > 0).then(holding),
            // An unseen card has a new label, or is the mate of a half-seen card.
            Kind::Unseen => (pairs.unseen_cards() > 0).then(|| {
                let hand = Some(Hand { mate_seen: true, was_unseen: true });
                let lucky =
                    || Self { pairs: pairs.after_second_twin(), hand, ..self }.best_value(payoff);
                (ways(2 * pairs.unseen, holding) + ways(pairs.half_seen, lucky))
                    / pairs.unseen_cards() as f64
            }),
        }
    }

    fn second_flip(self, hand: Hand, kind: Kind, payoff: &impl Payoff) -> Option<f64> {
        let Self { pairs, lead, .. } = self;
        match kind {
            // The known mate scores.
            Kind::Pair => hand.mate_seen.then(|| payoff.after_match(pairs.after_match(), lead + 1)),
            // An unseen card is the mate by luck, gives another pair away, or has a new label.
            Kind::Unseen => (pairs.unseen_cards() > 0).then(|| {
                let mates = usize::from(!hand.mate_seen);
                let total = ways(mates, || {
                    payoff.after_match(pairs.after_second_twin().after_match(), lead + 1)
                }) + ways(pairs.half_seen - mates, || {
                    payoff.after_miss(pairs.after_second_twin(), lead)
                }) + ways(2 * pairs.unseen, || {
                    payoff.after_miss(pairs.after_new_label(), lead)
                });
                total / pairs.unseen_cards() as f64
            }),
            // Another seen card ends the turn. It is a pass unless the first card was unseen.
            Kind::Seen if !pairs.allow_a_pass() => None,
            Kind::Seen if hand.was_unseen => Some(payoff.after_miss(pairs, lead)),
            Kind::Seen => self.idle_turns_left.map(|left| payoff.after_pass(pairs, lead, left)),
        }
    }
}

/// `value` counted once for each card that leads to it. With no such card it does not exist.
fn ways(cards: usize, value: impl FnOnce() -> f64) -> f64 {
    if cards == 0 { 0.0 } else { cards as f64 * value() }
}
