use std::collections::HashSet;
use std::fmt;
use std::prelude::rust_2024::*;

use super::history::UNNAMED;
use super::lesson::{Lesson, Outcome};
use super::played::pair_key;
use super::schedule::Trace;
use super::{History, Moment, PersonId, career};
use crate::likeness::TakenFaces;
use crate::sitting::{Sitting, SittingError};
use crate::text::{self, count};
use crate::{AnyBoard, Card, DynBoard, Rules, Seat, Sight, Size, Table, Twin};

/// One person learning one list, in rounds of [`Sight::Open`]. What they know is in the history.
#[derive(Clone, Debug)]
pub struct Study {
    pub(super) name: String,
    pub(super) person: Option<PersonId>,
    /// Each pair with its key, once.
    list: Vec<([String; 2], [String; 2])>,
}

/// How much of a list a person has learned. It displays as a sentence.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Standing {
    /// The pairs never played.
    pub new: usize,
    /// Those played, and not yet known.
    pub learning: usize,
    /// Those found at the first try, or on a later day than their last miss, and likely to last.
    pub known: usize,
}

impl fmt::Display for Standing {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { new, learning, known } = self;
        write!(
            f,
            "Of {}: {new} new, {learning} being learned, {known} known.",
            count(new + learning + known, "pair")
        )
    }
}

impl Study {
    /// The study of `list` by the person of this name. Pairs may share a face.
    pub fn new<'a>(list: impl IntoIterator<Item = &'a [String; 2]>, name: Option<&str>) -> Self {
        let tidy = list.into_iter().map(|pair| pair.each_ref().map(|face| text::tidy(face)));
        let mut keys = HashSet::new();
        let list =
            tidy.map(|pair| (pair_key(&pair), pair)).filter(|(key, _)| keys.insert(key.clone()));
        Self { name: text::tidy(name.unwrap_or(UNNAMED)), person: None, list: list.collect() }
    }

    /// This study by the person of this id, whose games alone count, under whatever name.
    #[must_use]
    pub fn with_person(self, id: PersonId) -> Self {
        Self { person: Some(id), ..self }
    }

    /// For each pair of the list, what is known of it.
    fn traces(&self, history: &History) -> Vec<Option<Trace>> {
        let careers = history.careers_of(self.person, &self.name);
        self.list.iter().map(|(key, _)| career::trace(&careers, history.pairs.find(key)?)).collect()
    }

    /// How much of the list is new, being learned and known.
    pub fn standing(&self, history: &History) -> Standing {
        let traces = self.traces(history);
        let known = traces.iter().flatten().filter(|trace| trace.is_known()).count();
        let played = traces.iter().flatten().count();
        Standing { new: traces.len() - played, learning: played - known, known }
    }

    /// Deals the next round: 8 pairs, or those of `size`, or as many as can lie together.
    ///
    /// It takes pairs that were missed or are due, but for only half the round while others were
    /// never played; then those, in the order of the list; then the weakest. The fronts lie in the
    /// first half of the board, and the backs in the second.
    ///
    /// # Errors
    /// If the list is too short for `size`, or for any reason of [`Sitting::new`].
    pub fn round(
        &self,
        history: &History,
        size: Option<Size>,
        seed: u64,
        now: Moment,
    ) -> Result<Sitting, SittingError> {
        let wanted = size.unwrap_or(Size::CLASSIC);
        let faces = self.choose(&self.traces(history), wanted.pairs(), now);
        if faces.is_empty() || size.is_some_and(|size| self.list.len() < size.pairs()) {
            return Err(SittingError::ListTooShort { pairs: self.list.len(), size: wanted });
        }
        let size =
            if faces.len() == wanted.pairs() { wanted } else { Size::squarest(faces.len())? };
        let mut cards: Vec<Card> = DynBoard::from_seed(size, seed).cards().to_vec();
        cards.sort_by_key(|card| card.twin() == Twin::B);
        let rules = Rules::default().with_sight(Sight::Open);
        let table =
            Table::with_rules(DynBoard::from_cards(size, &cards)?, rules, &[Seat::Person], seed)?;
        Ok(Sitting::new(table, &[&self.name], &faces)?.for_study())
    }

    fn choose(&self, traces: &[Option<Trace>], pairs: usize, now: Moment) -> Vec<[String; 2]> {
        let places = 0..traces.len();
        let mut played: Vec<(usize, Trace)> =
            places.clone().filter_map(|at| Some((at, traces[at]?))).collect();
        // The longest wait comes first among misses, so that each is back within two rounds.
        let urgency = |trace: Trace| match (trace.is_missed(), trace.is_due(now)) {
            (true, _) => (0, 0, trace.latest),
            (false, is_due) => (2 - u8::from(is_due), trace.strength(now).to_bits(), trace.latest),
        };
        played.sort_by_cached_key(|&(_, trace)| urgency(trace));
        let due = played.partition_point(|&(_, trace)| urgency(trace).0 < 2);
        let played = || played.iter().map(|&(at, _)| at);

        let mut chosen = Vec::new();
        let mut faces = TakenFaces::new(false);
        let mut take = |candidates: &mut dyn Iterator<Item = usize>, up_to: usize| {
            while let Some(at) = candidates.next().filter(|_| chosen.len() < up_to) {
                let (_, pair) = &self.list[at];
                if faces.take(pair, ()).is_ok() {
                    chosen.push(pair.clone());
                }
            }
        };
        take(&mut played().take(due), pairs / 2);
        take(&mut places.filter(|&at| traces[at].is_none()), pairs);
        take(&mut played(), pairs);
        chosen
    }

    fn missed(round: &Sitting) -> Vec<&[String; 2]> {
        let outcomes = Lesson::of(round, 0, &mut None).outcomes.into_iter().zip(round.faces());
        outcomes
            .filter(|(outcome, _)| *outcome == Some(Outcome::Missed))
            .map(|(_, pair)| pair)
            .collect()
    }

    /// What ends a round: the pairs that were missed, and how many were never found.
    pub fn recap(round: &Sitting) -> String {
        let missed: Vec<String> =
            Self::missed(round).iter().map(|[front, back]| format!("{front} = {back}")).collect();
        let left = round.table().view().pairs_left();

        let mut sentences = Vec::new();
        if !missed.is_empty() {
            sentences.push(format!("Missed: {}.", missed.join("; ")));
        }
        if left > 0 {
            sentences.push(format!("The round ended with {} not found.", count(left, "pair")));
        }
        if sentences.is_empty() { "Nothing was missed.".to_owned() } else { sentences.join(" ") }
    }
}
