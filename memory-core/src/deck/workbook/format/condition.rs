//! Conditions such as `[>=100]`, by which a number finds its section.

use std::cmp::Ordering::{self, Equal, Greater, Less};

/// The longer signs come first, since they start like the shorter ones.
const SIGNS: [(&str, &[Ordering]); 6] = [
    ("<=", &[Less, Equal]),
    (">=", &[Greater, Equal]),
    ("<>", &[Less, Greater]),
    ("<", &[Less]),
    (">", &[Greater]),
    ("=", &[Equal]),
];

#[derive(Clone, Copy)]
pub(super) struct Condition {
    /// How a value may compare with the limit.
    orders: &'static [Ordering],
    pub limit: f64,
}

impl Condition {
    pub const POSITIVE: Self = Self { orders: &[Greater], limit: 0.0 };
    pub const NEGATIVE: Self = Self { orders: &[Less], limit: 0.0 };
    pub const NOT_NEGATIVE: Self = Self { orders: &[Greater, Equal], limit: 0.0 };

    pub fn parse(text: &str) -> Option<Self> {
        SIGNS.iter().find_map(|&(sign, orders)| {
            let limit = text.strip_prefix(sign)?.trim().parse().ok()?;
            Some(Self { orders, limit })
        })
    }

    pub fn holds_for(self, value: f64) -> bool {
        value.partial_cmp(&self.limit).is_some_and(|order| self.orders.contains(&order))
    }

    /// Whether no positive number meets it.
    pub fn is_for_negatives(self) -> bool {
        self.limit <= 0.0 && !self.orders.contains(&Greater)
    }

    pub fn is_for_all_positives(self) -> bool {
        self.limit <= 0.0 && self.orders.contains(&Greater) && !self.orders.contains(&Less)
    }
}
