//! [`Settings`] as a link's fragment. `docs/formats.md` lists the names.
//!
//! Links are out in the world, so one whose values all make sense opens as it always has. That is
//! why, of two settings that contradict each other, one wins, where the program refuses the two flags.

use std::borrow::Cow;
use std::fmt::{self, Display};
use std::prelude::rust_2024::*;
use std::str::FromStr;

use super::{Cards, Deal, Delay, Settings, SettingsError};
use crate::sitting::{Player, Players};
use crate::text::excerpt;
use crate::{Rules, Sight};

/// `deck`, `pupil` and `lang` are the host's, and `rounds` is accepted and means nothing.
const NAMES: &str = "rows cols seed from-round daily layout swaps faces deck pupil lang study new players vs person bot \
    no-extra-turn preview open stall-limit delay numbered help challenge rounds";
/// The value of `faces` for a list.
const OWN: &str = "own";

struct Given<'a>(Vec<(Cow<'a, str>, Cow<'a, str>)>);

impl FromStr for Settings {
    type Err = SettingsError;

    fn from_str(fragment: &str) -> Result<Self, SettingsError> {
        let given = Given::of(fragment)?;
        let cards = given.cards()?;
        let settings = Self::default()
            .with_rows_and_cols(given.parsed("rows")?, given.parsed("cols")?)?
            .with_deal(given.deal()?)
            .with_swaps(given.parsed("swaps")?)?
            .with_layout(given.parsed("layout")?)
            .with_cards(cards)
            .with_new_a_day(given.parsed("new")?)
            .with_players(given.players(cards)?)
            .with_sight(given.sight())
            .with_extra_turn(!given.is_on("no-extra-turn"))
            .with_stall_limit(given.parsed("stall-limit")?)?
            .with_delay(given.delay()?)
            .with_numbered(given.is_on("numbered"))
            .with_helped(given.helped()?)
            .with_challenge(given.parsed("challenge")?);
        Ok(settings)
    }
}

impl<'a> Given<'a> {
    fn of(fragment: &'a str) -> Result<Self, SettingsError> {
        let fragment = fragment.trim_start_matches(['#', '?']);
        let given: Vec<_> = form_urlencoded::parse(fragment.as_bytes()).collect();
        match given.iter().find(|(name, _)| !NAMES.split(' ').any(|known| known == name)) {
            Some((unknown, _)) => Err(SettingsError::Unknown(excerpt(unknown))),
            None => Ok(Self(given)),
        }
    }

    fn get(&self, name: &str) -> Option<&str> {
        self.0.iter().find(|given| given.0 == name).map(|given| &*given.1)
    }

    fn is_on(&self, name: &str) -> bool {
        self.get(name).is_some_and(|value| !["false", "0", "no"].contains(&value))
    }

    fn parsed<T: FromStr<Err: Display>>(
        &self,
        name: &'static str,
    ) -> Result<Option<T>, SettingsError> {
        self.get(name).map(|value| parse(name, value)).transpose()
    }

    fn deal(&self) -> Result<Deal, SettingsError> {
        Ok(match (self.parsed("seed")?, self.parsed("from-round")?) {
            (Some(seed), Some(round)) => Deal::Round { seed, round },
            (Some(seed), None) => Deal::Seed(seed),
            (None, Some(_)) => return Err(SettingsError::RoundWithoutSeed),
            (None, None) if self.is_on("daily") => Deal::Daily,
            (None, None) => Deal::Fresh,
        })
    }

    fn cards(&self) -> Result<Cards, SettingsError> {
        Ok(match self.get("faces") {
            _ if self.is_on("study") => Cards::Study,
            Some(OWN) => Cards::List,
            Some(set) => Cards::Set(parse("faces", set)?),
            None if self.get("deck").is_some() => Cards::List,
            None => Cards::default(),
        })
    }

    fn sight(&self) -> Sight {
        if self.is_on("open") {
            Sight::Open
        } else if self.is_on("preview") {
            Sight::Preview
        } else {
            Sight::Hidden
        }
    }

    fn delay(&self) -> Result<Option<Delay>, SettingsError> {
        let longest = Delay::UNTIL_ASKED.duration().as_secs_f64();
        match self.get("delay").map(|seconds| seconds.parse::<f64>()) {
            Some(Ok(seconds)) if seconds > longest => Ok(Some(Delay::UNTIL_ASKED)),
            _ => self.parsed("delay"),
        }
    }

    fn helped(&self) -> Result<Vec<usize>, SettingsError> {
        let place = |number: &str| match number.parse() {
            _ if number.is_empty() => Ok(0),
            Ok(number @ 1..=Rules::MAX_PLAYERS) => Ok(number - 1),
            _ => Err("give a player's number, from 1 to 8"),
        };
        let numbers = self.0.iter().filter(|(name, _)| name == "help");
        numbers.map(|(_, number)| parse_with("help", number, place)).collect()
    }

    fn players(&self, cards: Cards) -> Result<Players, SettingsError> {
        let mut players = match self.get("players").filter(|list| !list.trim().is_empty()) {
            Some(list) => list.parse::<Players>()?.as_slice().to_vec(),
            None => Vec::new(),
        };
        for (name, value) in &self.0 {
            match &**name {
                "person" => players.push(Player::Named(value.to_string())),
                "bot" => players.push(parse_with("bot", value, Player::parse_bot)?),
                _ => {}
            }
        }
        if players.is_empty() {
            players.push(Player::Unnamed);
        }
        players.extend(self.parsed("vs")?.map(Player::Bot));

        if cards == Cards::Study {
            let learner = players.into_iter().find(|player| player.bot().is_none());
            players = vec![learner.unwrap_or(Player::Unnamed)];
        }
        Ok(Players::new(players)?)
    }
}

fn parse<T: FromStr<Err: Display>>(name: &'static str, value: &str) -> Result<T, SettingsError> {
    parse_with(name, value, str::parse)
}

fn parse_with<T, E: Display>(
    name: &'static str,
    value: &str,
    parser: impl Fn(&str) -> Result<T, E>,
) -> Result<T, SettingsError> {
    let refusal =
        |cause: E| SettingsError::Value { name, value: excerpt(value), cause: cause.to_string() };
    parser(value).map_err(refusal)
}

impl Display for Settings {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut fragment = form_urlencoded::Serializer::new(String::new());
        let mut add = |name: &str, value: &dyn Display| {
            fragment.append_pair(name, &value.to_string());
        };

        if let Some(size) = self.size() {
            add("rows", &size.rows());
            add("cols", &size.cols());
        }
        match self.deal() {
            Deal::Fresh => {}
            Deal::Seed(seed) => add("seed", &seed),
            Deal::Daily => add("daily", &1),
            Deal::Round { seed, round } => {
                add("seed", &seed);
                add("from-round", &round);
            }
        }
        if let Some(swaps) = self.swaps() {
            add("swaps", &swaps);
        }
        if let Some(layout) = self.layout() {
            add("layout", layout);
        }
        match self.cards() {
            Cards::Set(set) => add("faces", &set),
            Cards::List => add("faces", &OWN),
            Cards::Study => add("study", &1),
        }
        if let Some(pairs) = self.new_a_day() {
            add("new", &pairs);
        }

        if *self.players() != Players::default() {
            for player in self.players().as_slice() {
                match player {
                    Player::Unnamed => add("person", &""),
                    Player::Named(name) => add("person", name),
                    Player::Bot(bot) => add("bot", bot),
                    Player::NamedBot(bot, name) => add("bot", &format!("{bot}:{name}")),
                }
            }
        }

        match self.rules().sight() {
            Sight::Hidden => {}
            Sight::Preview => add("preview", &1),
            Sight::Open => add("open", &1),
        }
        if !self.rules().extra_turn() {
            add("no-extra-turn", &1);
        }
        if let Some(limit) = self.rules().stall_limit() {
            add("stall-limit", &limit);
        }
        if let Some(delay) = self.delay() {
            add("delay", &delay);
        }
        if self.is_numbered() {
            add("numbered", &1);
        }
        for place in self.helped() {
            add("help", &(place + 1));
        }
        // Last, so that a link which is cut short never has a result without its deal.
        if let Some(challenge) = self.challenge() {
            add("challenge", challenge);
        }
        f.write_str(&fragment.finish())
    }
}

impl serde::Serialize for Settings {
    fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_str(self)
    }
}

impl<'de> serde::Deserialize<'de> for Settings {
    fn deserialize<D: serde::Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        String::deserialize(deserializer)?.parse().map_err(serde::de::Error::custom)
    }
}
