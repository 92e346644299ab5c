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
    pub fn best(self, payoff: &(impl Payoff + ?Sized)) -> Option<(Kind, f64)> {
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
    #[inline(always)]
    pub fn best_value(self, payoff: &(impl Payoff + ?Sized)) -> f64 {
        match self.hand {
            None => highest([
                self.first_flip(Kind::Pair, payoff),
                self.first_flip(Kind::Unseen, payoff),
                self.first_flip(Kind::Seen, payoff),
            ]),
            Some(_) => self.best_second_flip(payoff),
        }
    }

    // Apart from `best_value` there is no recursion, so a table's loop inlines down to arithmetic.
    #[inline(always)]
    fn best_second_flip(self, payoff: &(impl Payoff + ?Sized)) -> f64 {
        let Some(hand) = self.hand else { return f64::NEG_INFINITY };
        highest([
            self.second_flip(hand, Kind::Pair, payoff),
            self.second_flip(hand, Kind::Unseen, payoff),
            self.second_flip(hand, Kind::Seen, payoff),
        ])
    }

    /// The value of a flip of this kind, with best play after it; `None` if there is no such card.
    pub fn value(self, kind: Kind, payoff: &(impl Payoff + ?Sized)) -> Option<f64> {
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

    #[inline(always)]
    fn first_flip(self, kind: Kind, payoff: &(impl Payoff + ?Sized)) -> Option<f64> {
        let pairs = self.pairs;
        match kind {
            // A seen card tells nothing new, so it is worth the best second flip after it.
            Kind::Pair if pairs.fully_seen > 0 => Some(self.holding(kind).best_second_flip(payoff)),
            Kind::Seen if pairs.half_seen > 0 => Some(self.holding(kind).best_second_flip(payoff)),
            // An unseen card has a new label, or is the mate of a half-seen card.
            Kind::Unseen if pairs.unseen_cards() > 0 => {
                let mut total = 0.0;
                if pairs.unseen > 0 {
                    total +=
                        (2 * pairs.unseen) as f64 * self.holding(kind).best_second_flip(payoff);
                }
                if pairs.half_seen > 0 {
                    let hand = Some(Hand { mate_seen: true, was_unseen: true });
                    let lucky = Self { pairs: pairs.after_second_twin(), hand, ..self };
                    total += pairs.half_seen as f64 * lucky.best_second_flip(payoff);
                }
                Some(total / pairs.unseen_cards() as f64)
            }
            _ => None,
        }
    }

    #[inline(always)]
    fn second_flip(self, hand: Hand, kind: Kind, payoff: &(impl Payoff + ?Sized)) -> Option<f64> {
        let Self { pairs, lead, .. } = self;
        match kind {
            // The known mate scores.
            Kind::Pair if hand.mate_seen => Some(payoff.after_match(pairs.after_match(), lead + 1)),
            // An unseen card is the mate by luck, gives another pair away, or has a new label.
            Kind::Unseen if pairs.unseen_cards() > 0 => {
                let (mates, mut total) = (usize::from(!hand.mate_seen), 0.0);
                if mates > 0 {
                    total += payoff.after_match(pairs.after_second_twin().after_match(), lead + 1);
                }
                if pairs.half_seen > mates {
                    total += (pairs.half_seen - mates) as f64
                        * payoff.after_miss(pairs.after_second_twin(), lead);
                }
                if pairs.unseen > 0 {
                    total += (2 * pairs.unseen) as f64
                        * payoff.after_miss(pairs.after_new_label(), lead);
                }
                Some(total / pairs.unseen_cards() as f64)
            }
            // Another seen card ends the turn. It is a pass unless the first card was unseen.
            Kind::Seen if pairs.allow_a_pass() && hand.was_unseen => {
                Some(payoff.after_miss(pairs, lead))
            }
            Kind::Seen if pairs.allow_a_pass() => {
                self.idle_turns_left.map(|left| payoff.after_pass(pairs, lead, left))
            }
            _ => None,
        }
    }
}

#[inline(always)]
fn highest(values: [Option<f64>; 3]) -> f64 {
    // No value is NaN, which `f64::max` would pay to look for.
    values
        .into_iter()
        .flatten()
        .fold(f64::NEG_INFINITY, |best, value| if value > best { value } else { best })
}
