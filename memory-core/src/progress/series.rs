use std::num::NonZeroUsize;
use std::prelude::rust_2024::*;

use serde::{Deserialize, Serialize};

use super::rotation::Rotation;
use super::{
    Cards, Deal, History, Moment, PersonId, Settings, SettingsError, Study, Tally, career,
};
use crate::locale::{Locale, say};
use crate::sitting::{Player, Players, Setup, Sitting, SittingError};
use crate::{Recall, Size};

/// One game after another: rounds of a [`Setup`] with a running tally, or rounds of a [`Study`].
///
/// ```
/// use memory_core::progress::{History, Moment, Series};
/// use memory_core::sitting::Setup;
///
/// let mut series = Series::of_games(Setup::new(7).with_players("Ann,bot:even".parse()?));
/// let (history, now) = (History::default(), Moment::new(0, 0));
/// let (mut first, _) = series.deal(&history, now)?;
/// first.resign(0)?;
/// assert_eq!(series.finish(&first, &history), ["After 1 round: Ann 0 wins, Bot (even) 1 win."]);
/// assert_eq!(series.deal(&history, now)?.0.names(), ["Bot (even)", "Ann"]);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug)]
pub struct Series {
    source: Source,
    state: SavedSeries,
}

#[derive(Clone, Debug)]
enum Source {
    Games(Setup),
    Study(Study),
}

/// All of a [`Series`] but its list, for `serde`: its settings, its tally and whose turn it is to
/// start. The list may be long and may change between rounds, so the host keeps that.
///
/// ```
/// use memory_core::progress::{History, Moment, SavedSeries, Settings};
///
/// let (history, now) = (History::default(), Moment::new(0, 0));
/// let mut series = "players=Ann,Bo".parse::<Settings>()?.series(&[], 7, now)?;
/// let (mut first, _) = series.deal(&history, now)?;
/// first.resign(0)?;
/// series.finish(&first, &history);
///
/// let json = serde_json::to_string(series.saved())?;
/// let loaded = serde_json::from_str::<SavedSeries>(&json)?.load(&[])?;
/// assert_eq!(loaded.tally().wins(), [("Ann".into(), 0), ("Bo".into(), 1)]);
/// assert_eq!(loaded.deal(&history, now)?.0.names(), ["Bo", "Ann"]);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct SavedSeries {
    settings: Settings,
    #[serde(with = "as_text")]
    seed: u64,
    /// The rounds before the one that it began with; see [`Deal::Round`].
    #[serde(default)]
    skipped: usize,
    /// By the players' places in the settings. It may be shorter than those.
    people: Vec<Option<PersonId>>,
    tally: Tally,
}

/// JavaScript and some editors round large numbers.
mod as_text {
    use std::prelude::rust_2024::*;

    use serde::{Deserialize, Deserializer, Serializer, de::Error};

    pub fn serialize<S: Serializer>(seed: &u64, to: S) -> Result<S::Ok, S::Error> {
        to.collect_str(seed)
    }

    pub fn deserialize<'de, D: Deserializer<'de>>(from: D) -> Result<u64, D::Error> {
        String::deserialize(from)?.parse().map_err(Error::custom)
    }
}

impl SavedSeries {
    fn new(settings: Settings, seed: u64) -> Self {
        Self { settings, seed, skipped: 0, people: Vec::new(), tally: Tally::default() }
    }

    /// The score so far.
    pub fn tally(&self) -> &Tally {
        &self.tally
    }

    /// Counts a round that is over, as [`Series::finish`] does.
    pub fn add_round(&mut self, round: &Sitting) {
        self.tally.add(round);
    }

    /// The same series under other settings, for when a name or the list has changed.
    #[must_use]
    pub fn with_settings(self, settings: Settings) -> Self {
        Self { settings, ..self }
    }

    /// The series, going on with the cards of `list`.
    ///
    /// # Errors
    /// For any reason of [`Settings::series`].
    pub fn load(&self, list: &[[String; 2]]) -> Result<Series, SettingsError> {
        let start = Rotation { first_seed: self.seed, rounds_before: self.skipped };
        let mut series = self.settings.series_from(list, start)?;
        series.state.tally = self.tally.clone();
        Ok(series.with_people(&self.people))
    }
}

impl Series {
    /// Games of this setup. The first seat rotates, and an even opponent is fitted anew for each.
    /// The rounds go through all of a list before they start on it again.
    pub fn of_games(setup: Setup) -> Self {
        let state = SavedSeries::new(Settings::of_setup(&setup), setup.seed);
        Self { source: Source::Games(setup), state }
    }

    /// Rounds of study; see [`Study::round`].
    pub fn of_study(study: Study, size: Option<Size>, seed: u64) -> Self {
        let learner = Players::new([Player::Named(study.name.clone())]).unwrap_or_default();
        let settings = Settings::default()
            .with_cards(Cards::Study)
            .with_new_a_day(study.new_a_day)
            .with_size(size)
            .with_deal(Deal::Seed(seed))
            .with_players(learner);
        let state = SavedSeries { people: vec![study.person], ..SavedSeries::new(settings, seed) };
        Self { source: Source::Study(study), state }
    }

    pub(super) fn asked_by(mut self, settings: Settings, skipped: usize) -> Self {
        self.state.settings = settings;
        self.state.skipped = skipped;
        self
    }

    /// This series with the ids of its players, in the order in which they were given. Study and an
    /// even opponent then go by those people's games alone.
    #[must_use]
    pub fn with_people(mut self, people: &[Option<PersonId>]) -> Self {
        self.state.people = people.to_vec();
        if let Source::Study(study) = &mut self.source {
            study.person = people.first().copied().flatten();
        }
        self
    }

    /// For each seat of the next round, the id of who sits there.
    pub fn next_seats(&self) -> Vec<Option<PersonId>> {
        let players = self.state.settings.players().as_slice().len();
        let mut people = self.state.people.clone();
        people.resize(players, None);
        people.rotate_left(self.rotation().rounds_before % players);
        people
    }

    /// The seats of the next round whose people have a [helping hand](Settings::with_helped). Study
    /// gives none.
    pub fn next_helped(&self) -> Vec<usize> {
        let Source::Games(_) = self.source else { return Vec::new() };
        let players = self.state.settings.players().as_slice();
        let first = self.rotation().rounds_before % players.len();
        let is_person = |&place: &usize| players.get(place).is_some_and(|one| one.bot().is_none());
        let helped = self.state.settings.helped().filter(is_person);
        helped.map(|place| (place + players.len() - first) % players.len()).collect()
    }

    /// The deal with which these settings give the next round again, as their first. An even
    /// opponent and a study also depend on the history.
    pub fn next_deal(&self) -> Deal {
        let rotation = self.rotation();
        let seed = rotation.seed();
        let Source::Games(setup) = &self.source else { return Deal::Seed(seed) };

        let listed = setup.list.as_ref().map_or(0, |list| list.len());
        let pairs = setup.board_size().map_or(listed, Size::pairs);
        let has_first_seats = rotation.rounds_before % setup.players.as_slice().len() == 0;
        if has_first_seats && rotation.rounds_since_even(listed, pairs) == 0 {
            return Deal::Seed(seed);
        }
        Deal::Round { seed, round: NonZeroUsize::MIN.saturating_add(rotation.rounds_before) }
    }

    fn rotation(&self) -> Rotation {
        let rounds_before = self.state.skipped.saturating_add(self.rounds());
        Rotation { first_seed: self.state.seed, rounds_before }
    }

    /// What a host keeps of it between rounds.
    pub fn saved(&self) -> &SavedSeries {
        &self.state
    }

    /// The score so far.
    pub fn tally(&self) -> &Tally {
        &self.state.tally
    }

    /// Its study, if it is one.
    pub fn study(&self) -> Option<&Study> {
        match &self.source {
            Source::Games(_) => None,
            Source::Study(study) => Some(study),
        }
    }

    /// Whether it looks at the history. If not, a host need not wait to read one.
    pub fn needs_history(&self) -> bool {
        match &self.source {
            Source::Games(setup) => setup.players.has_even(),
            Source::Study(..) => true,
        }
    }

    /// The rounds that are finished.
    pub fn rounds(&self) -> usize {
        self.tally().rounds()
    }

    /// Deals the next round, with what a player should know: how strong an even opponent is, and
    /// that a list is longer than the board.
    ///
    /// # Errors
    /// For any reason of [`Setup::start`] or [`Study::round`].
    pub fn deal(
        &self,
        history: &History,
        now: Moment,
    ) -> Result<(Sitting, Vec<String>), SittingError> {
        self.deal_in(history, now, Locale::english())
    }

    /// The same, told in another language.
    ///
    /// # Errors
    /// Those of [`deal`](Self::deal).
    pub fn deal_in(
        &self,
        history: &History,
        now: Moment,
        locale: &Locale,
    ) -> Result<(Sitting, Vec<String>), SittingError> {
        let rotation = self.rotation();
        let seed = rotation.seed();
        let mut setup = match &self.source {
            Source::Study(study) => {
                let size = self.state.settings.size();
                return Ok((study.round(history, size, seed, now)?, Vec::new()));
            }
            Source::Games(setup) => setup.clone(),
        };
        let even = setup.players.has_even().then(|| self.recall(history));
        setup.seed = seed;
        setup.players = setup.players.rotated(rotation.rounds_before).with_even(even.flatten());

        let told = even.map(|recall| match recall {
            Some(recall) => say!(locale, "deal-even", recall = recall.percent()),
            None => say!(locale, "deal-even-unknown"),
        });
        let size = setup.board_size()?;
        let dealt = size.pairs();
        let held = setup.list.as_ref().map_or(0, |list| list.len());
        if let Some(list) = setup.list.take_if(|_| dealt < held) {
            setup = setup.with_size(size).with_list(&rotation.pairs_of(&list, dealt));
        }
        let sitting = setup.start()?;
        let sample = (dealt < held && self.rounds() == 0)
            .then(|| say!(locale, "deal-sample", dealt = dealt, pairs = held));
        Ok((sitting, told.into_iter().chain(sample).collect()))
    }

    /// That of the people who play.
    fn recall(&self, history: &History) -> Option<Recall> {
        let players = self.state.settings.players();
        let mut careers = Vec::new();
        for (place, name) in players.names().iter().enumerate() {
            if players.as_slice()[place].bot().is_none() {
                let id = self.state.people.get(place).copied().flatten();
                careers.extend(history.careers_of(id, name));
            }
        }
        career::latest_recall(&careers)
    }

    /// Counts a round that is over, and tells the tally; or of a study, what was missed and how
    /// much of the list is known. `history` should have the round already.
    pub fn finish(&mut self, round: &Sitting, history: &History) -> Vec<String> {
        self.state.tally.add(round);
        match &self.source {
            Source::Games(_) => vec![self.tally().to_string()],
            Source::Study(study) => {
                vec![Study::recap(round), study.standing(history).to_string()]
            }
        }
    }
}
