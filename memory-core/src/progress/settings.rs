use std::num::NonZeroUsize;
use std::prelude::rust_2024::*;

use super::rotation::Rotation;
use super::{Challenge, Delay, Moment, Series, Study};
use crate::locale::{Locale, Localize, say};
use crate::sitting::{FaceSet, Layout, Opponent, Player, Players, Setup, Sitting, SittingError};
use crate::{Rules, Seat, Sight, Size};

const MOST_SWAPS: u32 = 10_000_000;

/// All that a player can ask of a series of games. By default it is the classic game.
///
/// As text it is a link's fragment, under the names of the program's flags:
///
/// ```
/// use memory_core::progress::{History, Moment, Settings};
///
/// let settings: Settings = "seed=7&rows=2&cols=3&faces=letters&vs=easy".parse()?;
/// assert_eq!(settings.to_string(), "rows=2&cols=3&seed=7&faces=letters&person=&bot=easy");
///
/// let now = Moment::new(0, 0);
/// let (first, _) = settings.series(&[], 1234, now)?.deal(&History::default(), now)?;
/// assert_eq!(first.names(), ["Player", "Bot (easy)"]);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[must_use]
pub struct Settings {
    size: Option<Size>,
    deal: Deal,
    swaps: Option<u32>,
    layout: Option<Layout>,
    cards: Cards,
    players: Players,
    rules: Rules,
    delay: Option<Delay>,
    is_numbered: bool,
    /// By the players' places.
    helped: [bool; Rules::MAX_PLAYERS],
    challenge: Option<Challenge>,
    new_a_day: Option<usize>,
}

/// Which seed a series starts with.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Deal {
    /// A random one.
    #[default]
    Fresh,
    /// This one.
    Seed(u64),
    /// The date; see [`Moment::daily_seed`].
    Daily,
    /// That of a later round, with its order of seats and its share of a list; see
    /// [`Series::next_deal`].
    Round {
        /// The round's own seed.
        seed: u64,
        /// Its number, from 1.
        round: NonZeroUsize,
    },
}

/// What the cards show.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Cards {
    /// Faces that need no list.
    Set(FaceSet),
    /// A sample of a list.
    List,
    /// The pairs of a list that a [`Study`] chooses. Study has rules and a layout of its own.
    Study,
}

/// Why [`Settings`] cannot be made, or make no [`Series`].
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
#[error("{}", self.localize(Locale::english()))]
pub enum SettingsError {
    /// A fragment has a name that is no setting.
    Unknown(String),
    /// A setting in a fragment does not parse.
    #[non_exhaustive]
    Value {
        /// The setting.
        name: &'static str,
        /// The start of what stood there.
        value: String,
        /// Why it will not do, in words.
        cause: String,
    },
    /// Over ten million swaps.
    Swaps,
    /// Text that is no [`Delay`].
    Delay,
    /// Text that is no [`Challenge`].
    Challenge,
    /// A later round is asked for without its seed.
    RoundWithoutSeed,
    /// A study with a bot, or with several people.
    NotAlone,
    /// The cards are to come from a list, and it is empty.
    NoList,
    /// No game has that size, those players or those rules.
    #[error(transparent)]
    Sitting(#[from] SittingError),
}

impl Localize for SettingsError {
    fn localize(&self, locale: &Locale) -> String {
        match self {
            Self::Unknown(name) => say!(locale, "setting-unknown", name = name),
            Self::Value { name, value, cause } => {
                say!(locale, "setting-value", name = *name, value = value, detail = cause)
            }
            Self::Swaps => say!(locale, "setting-swaps", most = MOST_SWAPS),
            Self::Delay => say!(locale, "setting-delay"),
            Self::Challenge => say!(locale, "setting-challenge"),
            Self::RoundWithoutSeed => say!(locale, "setting-round"),
            Self::NotAlone => say!(locale, "setting-not-alone"),
            Self::NoList => say!(locale, "setting-no-list"),
            Self::Sitting(why) => why.localize(locale),
        }
    }
}

impl Default for Cards {
    fn default() -> Self {
        Self::Set(FaceSet::default())
    }
}

impl Settings {
    /// With no size it is 4 x 4, or the squarest board that a list of under 8 pairs fills.
    pub fn with_size(self, size: impl Into<Option<Size>>) -> Self {
        Self { size: size.into(), ..self }
    }

    /// The size by its sides, of which one that is not given is 4. With neither there is no size.
    ///
    /// # Errors
    /// For any reason of [`Size::new`].
    pub fn with_rows_and_cols(
        self,
        rows: Option<usize>,
        cols: Option<usize>,
    ) -> Result<Self, SettingsError> {
        if rows.is_none() && cols.is_none() {
            return Ok(self.with_size(None));
        }
        let rows = rows.unwrap_or(Size::CLASSIC.rows());
        let cols = cols.unwrap_or(Size::CLASSIC.cols());
        Ok(self.with_size(Size::new(rows, cols).map_err(SittingError::from)?))
    }

    /// Starts with this deal.
    pub fn with_deal(self, deal: Deal) -> Self {
        Self { deal, ..self }
    }

    /// See [`Setup::with_swaps`].
    ///
    /// # Errors
    /// Over ten million, which would take too long.
    pub fn with_swaps(self, swaps: impl Into<Option<u32>>) -> Result<Self, SettingsError> {
        let swaps = swaps.into();
        if swaps > Some(MOST_SWAPS) {
            return Err(SettingsError::Swaps);
        }
        Ok(Self { swaps, ..self })
    }

    /// See [`Setup::with_layout`].
    pub fn with_layout(self, layout: impl Into<Option<Layout>>) -> Self {
        Self { layout: layout.into(), ..self }
    }

    /// Shows these cards.
    pub fn with_cards(self, cards: Cards) -> Self {
        Self { cards, ..self }
    }

    /// Seats these players.
    pub fn with_players(self, players: Players) -> Self {
        Self { players, ..self }
    }

    /// See [`Rules::with_sight`].
    pub fn with_sight(self, sight: Sight) -> Self {
        Self { rules: self.rules.with_sight(sight), ..self }
    }

    /// See [`Rules::with_extra_turn`].
    pub fn with_extra_turn(self, extra_turn: bool) -> Self {
        Self { rules: self.rules.with_extra_turn(extra_turn), ..self }
    }

    /// With no limit, it is the one that suits the board and the players.
    ///
    /// # Errors
    /// See [`Rules::with_stall_limit`].
    pub fn with_stall_limit(self, limit: impl Into<Option<u32>>) -> Result<Self, SettingsError> {
        let rules = match limit.into() {
            Some(limit) => self.rules.with_stall_limit(limit).map_err(SittingError::from)?,
            None => Rules::default()
                .with_sight(self.rules.sight())
                .with_extra_turn(self.rules.extra_turn()),
        };
        Ok(Self { rules, ..self })
    }

    /// With no delay, the host decides how long a miss shows.
    pub fn with_delay(self, delay: impl Into<Option<Delay>>) -> Self {
        Self { delay: delay.into(), ..self }
    }

    /// Whether the cards show their numbers, from 1 in reading order, so that one can be called out.
    pub fn with_numbered(self, is_numbered: bool) -> Self {
        Self { is_numbered, ..self }
    }

    /// Gives a helping hand to these players and no others, by their numbers from 0. The host
    /// calls [`Sitting::take_help`] when one of them holds a card.
    pub fn with_helped(self, players: impl IntoIterator<Item = usize>) -> Self {
        let mut helped = [false; Rules::MAX_PLAYERS];
        for player in players.into_iter().filter(|&player| player < Rules::MAX_PLAYERS) {
            helped[player] = true;
        }
        Self { helped, ..self }
    }

    /// Sets a result to beat on the first deal.
    pub fn with_challenge(self, challenge: impl Into<Option<Challenge>>) -> Self {
        Self { challenge: challenge.into(), ..self }
    }

    /// See [`Study::with_new_a_day`].
    pub fn with_new_a_day(self, pairs: impl Into<Option<usize>>) -> Self {
        Self { new_a_day: pairs.into(), ..self }
    }

    /// The settings that give someone else a `round` that these have dealt: its seed and size, and
    /// its bots as strong as they were and in their seats. Its people lose their names and their help.
    ///
    /// Of a list, the series then needs just the [pairs of that round](Sitting::faces).
    pub fn repeating(self, round: &Sitting) -> Self {
        let table = round.table();
        let player = |(seat, taken): (usize, &Seat)| match (table.recall(seat), *taken) {
            (Some(recall), _) => Player::Bot(Opponent::Recall(recall)),
            (None, Seat::Bot(level)) => Player::Bot(Opponent::Level(level)),
            (None, Seat::Person) => Player::Unnamed,
        };
        // A table has 1 to 8 seats.
        let players =
            Players::new(table.seats().iter().enumerate().map(player)).unwrap_or_default();
        self.with_size(table.view().size())
            .with_deal(Deal::Seed(table.seed()))
            .with_players(players)
            .with_helped([])
            .with_challenge(None)
    }

    /// The size, if one was asked for.
    pub fn size(&self) -> Option<Size> {
        self.size
    }

    /// The first deal.
    pub fn deal(&self) -> Deal {
        self.deal
    }

    pub(super) fn swaps(&self) -> Option<u32> {
        self.swaps
    }

    /// The layout, if one was given.
    pub fn layout(&self) -> Option<&Layout> {
        self.layout.as_ref()
    }

    /// What the cards show.
    pub fn cards(&self) -> Cards {
        self.cards
    }

    /// Who plays.
    pub fn players(&self) -> &Players {
        &self.players
    }

    /// The house rules and the stall limit. Their number of players means nothing here.
    pub fn rules(&self) -> Rules {
        self.rules
    }

    /// How long a miss shows, if that was asked for.
    pub fn delay(&self) -> Option<Delay> {
        self.delay
    }

    /// Whether the cards show their numbers.
    pub fn is_numbered(&self) -> bool {
        self.is_numbered
    }

    /// The places of the players who have a helping hand, in order.
    pub fn helped(&self) -> impl Iterator<Item = usize> {
        (0..Rules::MAX_PLAYERS).filter(|&place| self.helped[place])
    }

    /// The result to beat, if there is one.
    pub fn challenge(&self) -> Option<&Challenge> {
        self.challenge.as_ref()
    }

    /// The new pairs in a day's study, if a number was asked for.
    pub fn new_a_day(&self) -> Option<usize> {
        self.new_a_day
    }

    /// The series that they ask for. `list` is for [`Cards::List`], where no two of its pairs may
    /// [share a face](crate::sitting::shared_faces), and for [`Cards::Study`]. `random` is for
    /// [`Deal::Fresh`].
    ///
    /// # Errors
    /// If a list is needed and this one is empty, or if several are to study.
    pub fn series(
        &self,
        list: &[[String; 2]],
        random: u64,
        now: Moment,
    ) -> Result<Series, SettingsError> {
        let (seed, rounds_before) = match self.deal {
            // A fresh seed is short enough to type.
            Deal::Fresh => (random % 1_000_000_000, 0),
            Deal::Seed(seed) => (seed, 0),
            Deal::Daily => (now.daily_seed(), 0),
            Deal::Round { seed, round } => (seed, round.get() - 1),
        };
        self.series_from(list, Rotation::with_seed(seed, rounds_before))
    }

    pub(super) fn series_from(
        &self,
        list: &[[String; 2]],
        start: Rotation,
    ) -> Result<Series, SettingsError> {
        let seed = start.first_seed;
        let setup = Setup::new(seed)
            .with_size(self.size)
            .with_swaps(self.swaps)
            .with_layout(self.layout.clone())
            .with_players(self.players.clone())
            .with_rules(self.rules);
        let series = match self.cards {
            Cards::Set(faces) => Series::of_games(setup.with_faces(faces)),
            _ if list.is_empty() => return Err(SettingsError::NoList),
            Cards::List => Series::of_games(setup.with_list(list)),
            Cards::Study => {
                let mut study = Study::new(list, Some(&self.learner()?));
                study.new_a_day = self.new_a_day;
                Series::of_study(study, self.size, seed)
            }
        };
        Ok(series.asked_by(self.clone(), start.rounds_before))
    }

    fn learner(&self) -> Result<String, SettingsError> {
        let is_alone = self.players.as_slice().len() == 1;
        self.players.people().pop().filter(|_| is_alone).ok_or(SettingsError::NotAlone)
    }

    pub(super) fn of_setup(setup: &Setup) -> Self {
        Self {
            size: setup.size,
            deal: Deal::Seed(setup.seed),
            swaps: setup.swaps,
            layout: setup.layout.clone(),
            cards: if setup.list.is_some() { Cards::List } else { Cards::Set(setup.faces) },
            players: setup.players.clone(),
            rules: setup.rules,
            ..Self::default()
        }
    }
}
