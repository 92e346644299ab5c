//! What someone asks of their next game.

use memory_core::progress::{Cards, Deal, ListId, PersonId, Settings};
use memory_core::sitting::{FaceSet, Opponent, Player};
use memory_core::{Rules, Size};
use serde::{Deserialize, Serialize};

use crate::library::Colour;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Plan {
    /// Its players are filled in from the seats for each deal, since names change.
    pub settings: Settings,
    /// For settings that take the cards from a list.
    pub list: Option<ListId>,
    pub seats: Vec<Seat>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Seat {
    Person(PersonId),
    Guest(Guest),
    Bot(#[serde(with = "as_text")] Opponent),
}

/// Someone who is not among the people. With a name or a colour they become one when the game starts.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(transparent)]
pub struct Guest {
    pub name: String,
    #[serde(skip)]
    pub colour: Option<Colour>,
}

mod as_text {
    use memory_core::sitting::Opponent;
    use serde::{Deserialize, Deserializer, Serializer, de::Error};

    pub fn serialize<S: Serializer>(bot: &Opponent, to: S) -> Result<S::Ok, S::Error> {
        to.collect_str(bot)
    }

    pub fn deserialize<'de, D: Deserializer<'de>>(from: D) -> Result<Opponent, D::Error> {
        String::deserialize(from)?.parse().map_err(Error::custom)
    }
}

impl Seat {
    pub fn guest(name: &str) -> Self {
        Self::Guest(Guest { name: name.to_owned(), colour: None })
    }

    pub(crate) fn of(player: &Player) -> Self {
        match player {
            Player::Bot(bot) | Player::NamedBot(bot, _) => Self::Bot(*bot),
            Player::Named(name) => Self::guest(name),
            _ => Self::guest(""),
        }
    }

    pub fn person(&self) -> Option<PersonId> {
        match *self {
            Self::Person(id) => Some(id),
            _ => None,
        }
    }
}

impl Plan {
    /// For someone who has chosen nothing yet, and may not be able to read.
    pub(crate) fn first(person: PersonId) -> Self {
        let settings = Settings::default().with_cards(Cards::Set(FaceSet::Animals));
        Self { settings, list: None, seats: vec![Seat::Person(person)] }
    }

    pub fn is_study(&self) -> bool {
        self.settings.cards() == Cards::Study
    }

    /// The list that its cards come from.
    pub fn chosen_list(&self) -> Option<ListId> {
        self.list.filter(|_| !matches!(self.settings.cards(), Cards::Set(_)))
    }

    pub fn has_room(&self) -> bool {
        self.seats.len() < Rules::MAX_PLAYERS
    }

    pub fn is_seated(&self, person: PersonId) -> bool {
        self.seats.contains(&Seat::Person(person))
    }

    /// The size that it gives with a list of so many pairs. One too large plays them all.
    pub(crate) fn size_with(&self, pairs: usize) -> Option<Size> {
        let asked = self.settings.size().unwrap_or(Size::CLASSIC);
        if asked.pairs() <= pairs { Some(asked) } else { Size::squarest(pairs).ok() }
    }

    pub(crate) fn change(&mut self, change: impl FnOnce(Settings) -> Settings) {
        self.settings = change(std::mem::take(&mut self.settings));
    }

    pub(crate) fn with_list(mut self, list: ListId, cards: Cards) -> Self {
        self.list = Some(list);
        self.change(|settings| settings.with_cards(cards));
        self
    }

    /// The same kind of game, on a new deal.
    pub(crate) fn for_any_deal(mut self) -> Self {
        self.change(|settings| {
            settings.with_deal(Deal::Fresh).with_layout(None).with_challenge(None)
        });
        self
    }

    /// Today's deal for these players. Its cards and its rules are the same on every device.
    pub(crate) fn for_today(&self) -> Self {
        let settings = Settings::default()
            .with_cards(Cards::Set(FaceSet::Animals))
            .with_deal(Deal::Daily)
            .with_delay(self.settings.delay())
            .with_numbered(self.settings.is_numbered())
            .with_helped(self.settings.helped());
        Self { settings, list: None, seats: self.seats.clone() }
    }

    pub fn is_helped(&self, place: usize) -> bool {
        self.settings.helped().any(|helped| helped == place)
    }

    pub(crate) fn set_help(&mut self, place: usize, has_help: bool) {
        let mut helped: Vec<usize> =
            self.settings.helped().filter(|&other| other != place).collect();
        helped.extend(has_help.then_some(place));
        self.change(|settings| settings.with_helped(helped));
    }

    /// Those after it move up, and keep their help.
    pub(crate) fn remove_seat(&mut self, place: usize) {
        self.seats.remove(place);
        let others = self.settings.helped().filter(|&other| other != place);
        let helped: Vec<usize> = others.map(|other| other - usize::from(other > place)).collect();
        self.change(|settings| settings.with_helped(helped));
    }

    /// The same game for this person, who takes the first person's seat unless they have one.
    pub(crate) fn for_person(mut self, person: PersonId) -> Self {
        let first = self.seats.iter().position(|seat| !matches!(seat, Seat::Bot(_)));
        if let Some(first) = first.filter(|_| !self.is_seated(person)) {
            self.seats[first] = Seat::Person(person);
        }
        self
    }
}
