use std::collections::HashSet;
use std::prelude::rust_2024::*;

use super::history::UNNAMED;
use super::lesson::{Lesson, Outcome};
use super::played::pair_key;
use super::schedule::Trace;
use super::{History, Moment, Outlook, PersonId, Stage, Today, career};
use crate::likeness::TakenFaces;
use crate::locale::{Locale, Localize, display_in_english, say};
use crate::sitting::{Sitting, SittingError};
use crate::{AnyBoard, Card, DynBoard, Rules, Seat, Sight, Size, Table, Twin, text};

/// While so many pairs stand missed, no new one comes.
const MOST_MISSED: usize = 8;

/// One person learning one list, in rounds of [`Sight::Open`]. What they know is in the history.
///
/// A host shows the [new pairs](Self::to_meet) before a round, the
/// [correction](Sitting::correction) after a miss, and the [outlook](Self::outlook) after the round.
///
/// ```
/// use memory_core::progress::{History, Moment, Study};
///
/// let list = [["owl", "Eule"], ["goat", "Ziege"], ["hen", "Huhn"]].map(|pair| pair.map(String::from));
/// let study = Study::new(&list, None).with_new_a_day(2);
/// let (history, now) = (History::default(), Moment::new(1_798_200_000_000, 3600));
/// assert_eq!(study.outlook(&history, now).today().to_string(), "Today: 2 pairs to go (2 new).");
///
/// let mut round = study.round(&history, None, 7, now)?;
/// for front in study.to_meet(&round, &history) {
///     println!("{} = {}", round.face(front), round.face(front.mate()));
///     round.meet(front);
/// }
/// # Ok::<(), memory_core::sitting::SittingError>(())
/// ```
#[derive(Clone, Debug)]
pub struct Study {
    pub(super) name: String,
    pub(super) person: Option<PersonId>,
    pub(super) new_a_day: Option<usize>,
    /// Each pair with its key, once.
    list: Vec<([String; 2], [String; 2])>,
}

/// How much of a list a person has learned. It displays as a sentence.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Standing {
    /// The pairs never met or played.
    pub new: usize,
    /// Those played, and not known; [`Outlook::reasons`] tells why.
    pub learning: usize,
    /// See [`Stage::Known`].
    pub known: usize,
}

impl Standing {
    /// "7 of 26 known", for above the board.
    pub fn in_short(self, locale: &Locale) -> String {
        say!(locale, "standing-short", known = self.known, pairs = self.pairs())
    }

    fn pairs(self) -> usize {
        self.new + self.learning + self.known
    }
}

impl Localize for Standing {
    fn localize(&self, locale: &Locale) -> String {
        let Self { new, learning, known } = *self;
        say!(
            locale,
            "standing",
            pairs = self.pairs(),
            new = new,
            learning = learning,
            known = known
        )
    }
}

display_in_english!(Standing);

impl Study {
    /// The new pairs in a day's work, unless [another number](Self::with_new_a_day) is asked for.
    pub const DEFAULT_NEW_A_DAY: usize = 20;

    /// The study of `list` by the person of this name. Pairs may share a face.
    pub fn new<'a>(list: impl IntoIterator<Item = &'a [String; 2]>, name: Option<&str>) -> Self {
        let tidy = list.into_iter().map(|pair| pair.each_ref().map(|face| text::tidy(face)));
        let mut keys = HashSet::new();
        let list =
            tidy.map(|pair| (pair_key(&pair), pair)).filter(|(key, _)| keys.insert(key.clone()));
        Self {
            name: text::tidy(name.unwrap_or(UNNAMED)),
            person: None,
            new_a_day: None,
            list: list.collect(),
        }
    }

    /// This study by the person of this id, whose games alone count, under whatever name.
    #[must_use]
    pub fn with_person(self, id: PersonId) -> Self {
        Self { person: Some(id), ..self }
    }

    /// This study with up to so many new pairs in a day's work.
    #[must_use]
    pub fn with_new_a_day(self, pairs: usize) -> Self {
        Self { new_a_day: Some(pairs), ..self }
    }

    fn new_a_day(&self) -> usize {
        self.new_a_day.unwrap_or(Self::DEFAULT_NEW_A_DAY)
    }

    /// For each pair of the list, what is known of it.
    fn traces(&self, history: &History, now: Moment) -> Vec<Option<Trace>> {
        let careers = history.careers_of(self.person, &self.name);
        let trace = |key| career::trace(&careers, history.pairs.find(key)?, now);
        self.list.iter().map(|(key, _)| trace(key)).collect()
    }

    /// Where the learner stands with each pair, and the day's work.
    pub fn outlook(&self, history: &History, now: Moment) -> Outlook {
        let list = self.list.iter().map(|(_, pair)| pair);
        Outlook::of(list, &self.traces(history, now), self.new_a_day(), now)
    }

    /// How much of the list was new, being learned and known when the learner last played any of it.
    /// Pairs fade, so for any other time ask the [outlook](Self::outlook).
    pub fn standing(&self, history: &History) -> Standing {
        let end_of_time = Moment::new(i64::MAX, 0);
        let traces = self.traces(history, end_of_time);
        let latest = traces.iter().flatten().map(|trace| trace.latest.0).max();
        self.outlook(history, latest.unwrap_or(end_of_time)).standing()
    }

    /// The front card of each pair of a `round` that the learner has never played, nor
    /// [met](Sitting::meet) in it.
    pub fn to_meet(&self, round: &Sitting, history: &History) -> Vec<Card> {
        let careers = history.careers_of(self.person, &self.name);
        let was_played = |faces| {
            let pair = history.pairs.find(&pair_key(faces));
            pair.is_some_and(|pair| careers.iter().any(|career| career.pairs.contains_key(&pair)))
        };
        let new = round.faces().iter().zip(1..).filter(|(faces, _)| !was_played(faces));
        let fronts = new.filter_map(|(_, label)| Card::new(label, Twin::A).ok());
        fronts.filter(|&front| !round.has_met(front)).collect()
    }

    /// Deals the next round: 8 pairs, or those of `size`, or as many as there are to take.
    ///
    /// It takes the pairs that stand missed, those that are due, and the day's new ones in the
    /// order of the list, and fills up with the weakest. While 8 stand missed it takes no new one.
    /// Once the day's work is done, it goes on with more new pairs, as it does to fill a large board
    /// if no number of them was asked for. The fronts lie in the first half of the board, and the
    /// backs in the second.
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
        let mut faces = self.choose(&self.traces(history, now), wanted.pairs(), now);
        if faces.is_empty() || size.is_some_and(|size| self.list.len() < size.pairs()) {
            return Err(SittingError::ListTooShort { pairs: self.list.len(), size: wanted });
        }
        // 23 pairs would fill only a strip of 2 x 23.
        let longest_side = wanted.rows().max(wanted.cols()).max(Size::CLASSIC.pairs());
        while faces.len() < wanted.pairs() && Size::squarest(faces.len())?.cols() > longest_side {
            faces.pop();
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
        let mut never_played = Vec::new();
        let mut missed = Vec::new();
        let mut due = Vec::new();
        let mut resting = Vec::new();
        for (place, trace) in by_weakness(traces, now) {
            match trace {
                None => never_played.push(place),
                Some(trace) if trace.stage(now) == Stage::Missed => missed.push(place),
                Some(trace) if trace.days_to_wait(now) == 0 => due.push(place),
                Some(_) => resting.push(place),
            }
        }
        // The longest wait comes first, so that each is back within two rounds.
        missed.sort_by_key(|&place| traces[place].map(|trace| trace.latest));

        let today = Today::of(traces, self.new_a_day(), now);
        let played = missed.len() + due.len() + resting.len();
        let wants_only_old = self.new_a_day == Some(0) && played > 0;
        let most_new = if missed.len() >= MOST_MISSED || wants_only_old {
            0
        } else if today.is_done() {
            pairs
        } else if self.new_a_day.is_none() {
            today.new.max(pairs.saturating_sub(played))
        } else {
            today.new
        };

        let mut chosen = Vec::new();
        let mut faces = TakenFaces::new(false);
        for (places, most) in
            [(missed, pairs), (due, pairs), (never_played, most_new), (resting, pairs)]
        {
            let candidates = places.into_iter().map(|place| &self.list[place].1);
            let room = most.min(pairs - chosen.len());
            chosen
                .extend(candidates.filter(|pair| faces.take(pair, ()).is_ok()).take(room).cloned());
        }
        chosen
    }

    /// The front card of each pair that was part of a miss in this round.
    pub fn missed(round: &Sitting) -> Vec<Card> {
        let outcomes = Lesson::of(round, 0, &mut None).outcomes.into_iter().zip(1..);
        let missed = outcomes.filter(|&(outcome, _)| outcome == Some(Outcome::Missed));
        missed.filter_map(|(_, label)| Card::new(label, Twin::A).ok()).collect()
    }

    /// What ends a round: the pairs that were missed, and how many were never found.
    pub fn recap(round: &Sitting) -> String {
        Self::recap_in(round, Locale::english())
    }

    /// The same in another language.
    pub fn recap_in(round: &Sitting, locale: &Locale) -> String {
        let pair = |card: Card| {
            let [front, back] = [card, card.mate()].map(|card| locale.face(round.face(card)));
            say!(locale, "pair", front = front, back = back)
        };
        let missed: Vec<String> = Self::missed(round).into_iter().map(pair).collect();
        let left = round.table().view().pairs_left();

        let mut sentences = Vec::new();
        if !missed.is_empty() {
            sentences.push(say!(locale, "recap-missed", list = locale.with_semicolons(missed)));
        }
        if left > 0 {
            sentences.push(say!(locale, "recap-left", pairs = left));
        }
        if sentences.is_empty() {
            say!(locale, "recap-nothing")
        } else {
            locale.paragraph(sentences)
        }
    }
}

/// The pairs with their places in the list, the weakest first. Those never played stay in order.
fn by_weakness(traces: &[Option<Trace>], now: Moment) -> Vec<(usize, Option<Trace>)> {
    let mut pairs: Vec<_> = traces.iter().copied().enumerate().collect();
    // The bits of chances sort as they do.
    pairs.sort_by_cached_key(|(_, trace)| {
        trace.map(|trace| (trace.chance(now).to_bits(), trace.latest))
    });
    pairs
}
