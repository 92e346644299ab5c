use std::prelude::rust_2024::*;
use std::sync::Arc;

use rand::SeedableRng;
use rand_chacha::ChaCha8Rng;

use super::sitting::Origin;
use super::{FaceSet, Layout, Players, Sitting, SittingError};
use crate::{AnyBoard, DynBoard, Rules, Size, Table, pick_pairs};

/// What a player can ask of a new game. The same setup gives the same game in every front end.
///
/// ```
/// use memory_core::Size;
/// use memory_core::sitting::{FaceSet, Setup};
///
/// let sitting = Setup::new(7).with_size(Size::new(2, 3)?).with_faces(FaceSet::Letters).start()?;
/// assert_eq!(sitting.faces(), [["A", "A"], ["B", "B"], ["C", "C"]]);
/// # Ok::<(), memory_core::sitting::SittingError>(())
/// ```
#[derive(Clone, Debug)]
#[must_use]
pub struct Setup {
    pub(crate) seed: u64,
    pub(crate) size: Option<Size>,
    pub(crate) swaps: Option<u32>,
    pub(crate) layout: Option<Layout>,
    pub(crate) players: Players,
    pub(crate) rules: Rules,
    pub(crate) faces: FaceSet,
    pub(crate) list: Option<Arc<[[String; 2]]>>,
}

impl Setup {
    /// The classic game. The seed decides the deal, the choice of faces and the bots' dice.
    pub fn new(seed: u64) -> Self {
        let (players, rules, faces) = Default::default();
        Self { seed, size: None, swaps: None, layout: None, players, rules, faces, list: None }
    }

    /// With no size it is 4 x 4, or the squarest board that a list of under 8 pairs fills.
    pub fn with_size(self, size: impl Into<Option<Size>>) -> Self {
        Self { size: size.into(), ..self }
    }

    /// Shuffles the classic way; see [`Board::shuffled_by_swaps`](crate::Board::shuffled_by_swaps).
    pub fn with_swaps(self, swaps: impl Into<Option<u32>>) -> Self {
        Self { swaps: swaps.into(), ..self }
    }

    /// Lays the cards out so, whatever the size and the shuffle.
    pub fn with_layout(self, layout: impl Into<Option<Layout>>) -> Self {
        Self { layout: layout.into(), ..self }
    }

    /// Seats these players.
    pub fn with_players(self, players: Players) -> Self {
        Self { players, ..self }
    }

    /// Plays by these rules, whatever their number of players. With no stall limit in them, it is
    /// that of [`Table::rules_for`].
    pub fn with_rules(self, rules: Rules) -> Self {
        Self { rules, ..self }
    }

    /// Shows these faces, unless there is a list.
    pub fn with_faces(self, faces: FaceSet) -> Self {
        Self { faces, ..self }
    }

    /// Takes the faces from a list of pairs. Of more than the board holds, the seed picks a sample.
    /// No two pairs may have the same face, but `essen` and `Essen` may both be there.
    pub fn with_list(self, list: &[[String; 2]]) -> Self {
        Self { list: Some(list.into()), ..self }
    }

    /// Deals.
    ///
    /// # Errors
    /// If there are too few faces for the board, or for any reason of [`Sitting::new`].
    pub fn start(&self) -> Result<Sitting, SittingError> {
        let size = self.board_size()?;
        let board = match (&self.layout, self.swaps) {
            (Some(layout), _) => (*layout.0).clone(),
            (None, Some(swaps)) => {
                DynBoard::shuffled_by_swaps(size, &mut ChaCha8Rng::seed_from_u64(self.seed), swaps)
            }
            (None, None) => DynBoard::from_seed(size, self.seed),
        };
        let (seats, recalls): (Vec<_>, Vec<_>) = self.players.seats().into_iter().unzip();
        let rules = self.rules.with_players(seats.len())?;
        let limit = rules.stall_limit().or(Table::rules_for(&seats)?.stall_limit());
        let rules = limit.map_or(Ok(rules), |limit| rules.with_stall_limit(limit))?;
        let mut table = Table::with_rules(board, rules, &seats, self.seed)?;
        for (player, recall) in recalls.into_iter().enumerate() {
            table = recall
                .into_iter()
                .try_fold(table, |table, recall| table.with_recall(player, recall))?;
        }
        Sitting::checked(table, &self.players.names(), &self.faces_for(size)?, Origin::List)
    }

    pub(crate) fn board_size(&self) -> Result<Size, SittingError> {
        let asked = self.layout.as_ref().map(|layout| layout.0.size()).or(self.size);
        Ok(match (asked, &self.list) {
            (Some(size), _) => size,
            (None, Some(list)) => Size::squarest(list.len().clamp(1, Size::CLASSIC.pairs()))?,
            (None, None) => Size::CLASSIC,
        })
    }

    fn faces_for(&self, size: Size) -> Result<Vec<[String; 2]>, SittingError> {
        match &self.list {
            None => self.faces.faces(size.pairs(), self.seed),
            Some(list) if list.len() < size.pairs() => {
                Err(SittingError::ListTooShort { pairs: list.len(), size })
            }
            Some(list) => {
                let mut list: Vec<&[String; 2]> = list.iter().collect();
                Ok(pick_pairs(&mut list, size.pairs(), self.seed)
                    .iter()
                    .copied()
                    .cloned()
                    .collect())
            }
        }
    }
}
