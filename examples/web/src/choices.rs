//! What a player asks of a game, under the names of the program's flags. It is also a link's fragment.

use std::collections::BTreeMap;
use std::fmt::{self, Display};
use std::str::FromStr;

use memory_core::progress::{Series, Study};
use memory_core::sitting::{FaceSet, Players, Setup, excerpt};
use memory_core::{Rules, Sight, Size};
use web_sys::UrlSearchParams;

use crate::browser;
use crate::cards::Cards;

const NAMES: [&str; 17] = [
    "rows",
    "cols",
    "seed",
    "daily",
    "layout",
    "swaps",
    "faces",
    "deck",
    "players",
    "vs",
    "no-extra-turn",
    "preview",
    "open",
    "stall-limit",
    "delay",
    "study",
    "rounds",
];
/// The value of `faces` for the player's own cards.
pub const OWN: &str = "own";
/// The value of `delay` for a miss that stays until the player goes on.
pub const UNTIL_ASKED: &str = "3600";
const MOST_SWAPS: u32 = 10_000_000;

#[derive(Clone, Default)]
pub struct Choices(BTreeMap<&'static str, String>);

impl FromStr for Choices {
    type Err = String;

    fn from_str(fragment: &str) -> Result<Self, String> {
        let given =
            UrlSearchParams::new_with_str(fragment).map_err(|_| "it is not a list of settings")?;
        let mut names = given.keys().into_iter().flatten().filter_map(|name| name.as_string());
        if let Some(unknown) = names.find(|name| !NAMES.contains(&name.as_str())) {
            return Err(format!("there is no setting \"{}\"", excerpt(&unknown)));
        }
        Ok(Self(NAMES.into_iter().filter_map(|name| Some((name, given.get(name)?))).collect()))
    }
}

impl Display for Choices {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let setting = |(name, value): (&&str, &String)| {
            format!("{name}={}", String::from(js_sys::encode_uri_component(value)))
        };
        f.write_str(&self.0.iter().map(setting).collect::<Vec<_>>().join("&"))
    }
}

impl Choices {
    /// For someone who has chosen nothing yet, and may not be able to read.
    pub fn first() -> Self {
        Self([("faces", FaceSet::Animals.to_string())].into())
    }

    pub fn get(&self, name: &str) -> Option<&str> {
        self.0.get(name).map(String::as_str)
    }

    pub fn is_on(&self, name: &str) -> bool {
        self.get(name).is_some_and(|value| !["false", "0", "no"].contains(&value))
    }

    pub fn set(&mut self, name: &'static str, value: Option<impl ToString>) {
        match value {
            Some(value) => self.0.insert(name, value.to_string()),
            None => self.0.remove(name),
        };
    }

    pub fn switch(&mut self, name: &'static str, is_on: bool) {
        self.set(name, is_on.then_some(1));
    }

    pub fn without(mut self, names: &[&str]) -> Self {
        self.0.retain(|name, _| !names.contains(name));
        self
    }

    /// The same kind of game, on a new deal.
    pub fn for_any_deal(&self) -> Self {
        self.clone().without(&["seed", "daily", "layout"])
    }

    fn parsed<T: FromStr<Err: Display>>(&self, name: &str) -> Result<Option<T>, String> {
        let parse = |text: &str| {
            text.parse().map_err(|why| format!("{name} cannot be \"{}\" ({why})", excerpt(text)))
        };
        self.get(name).map(parse).transpose()
    }

    pub fn size(&self) -> Result<Option<Size>, String> {
        let (rows, cols, side) = (self.parsed("rows")?, self.parsed("cols")?, Size::CLASSIC.rows());
        let size = rows.or(cols).map(|_| Size::new(rows.unwrap_or(side), cols.unwrap_or(side)));
        size.transpose().map_err(|why| why.to_string())
    }

    /// In milliseconds.
    pub fn delay(&self) -> Option<u32> {
        self.parsed::<f64>("delay").ok()?.map(|seconds| (1000.0 * seconds.min(3600.0)) as u32)
    }

    /// Each seat as `players` has it: a name, which may be empty, or `bot:` and its strength.
    pub fn seats(&self) -> Vec<String> {
        let players = self.get("players").unwrap_or("");
        let people = match players.parse::<usize>() {
            Ok(count) => vec![String::new(); count.clamp(1, Rules::MAX_PLAYERS)],
            Err(_) => players.split(',').map(str::to_owned).collect(),
        };
        people.into_iter().chain(self.get("vs").map(|bot| format!("bot:{bot}"))).collect()
    }

    pub fn set_seats(&mut self, seats: &[String]) {
        self.0.remove("vs");
        self.set("players", Some(seats.join(",")));
    }

    fn players(&self) -> Result<Players, String> {
        let players = match self.get("players").filter(|players| !players.trim().is_empty()) {
            // A name may be left empty here.
            Some(list) if list.contains(',') => {
                let named = |(name, number): (&str, usize)| {
                    if name.trim().is_empty() {
                        format!("Player {number}")
                    } else {
                        name.to_owned()
                    }
                };
                list.split(',').zip(1..).map(named).collect::<Vec<_>>().join(",").parse()
            }
            Some(list) => list.parse(),
            None => Ok(Players::default()),
        };
        let bot = self.parsed("vs")?;
        players
            .and_then(|players| bot.into_iter().try_fold(players, Players::versus))
            .map_err(|why| why.to_string())
    }

    /// The study of `cards` by the first person.
    pub fn study(&self, cards: &Cards) -> Study {
        let people = self.players().unwrap_or_default().people();
        Study::new(cards.pairs.iter().chain(&cards.sharing), people.first().map(String::as_str))
    }

    pub fn series(&self, cards: &Cards) -> Result<Series, String> {
        let daily = self.is_on("daily").then(|| browser::now().daily_seed());
        let seed = self.parsed("seed")?.or(daily).unwrap_or_else(|| browser::random().into());
        let is_own = self.get("faces") == Some(OWN) || self.is_on("study");
        if is_own && cards.pairs.is_empty() {
            return Err("there are no cards of your own yet: add some under Cards".into());
        }
        // A short list gets the board that it fills.
        let size = self.size()?.filter(|size| !is_own || size.pairs() <= cards.pairs.len());
        if self.is_on("study") {
            return Ok(Series::of_study(self.study(cards), size, seed));
        }
        let sight = if self.is_on("preview") { Sight::Preview } else { Sight::Hidden };
        let rules =
            Rules::default().with_sight(if self.is_on("open") { Sight::Open } else { sight });
        let rules =
            self.parsed("stall-limit")?.into_iter().try_fold(rules, Rules::with_stall_limit);
        let swaps = self.parsed("swaps")?;
        if swaps > Some(MOST_SWAPS) {
            return Err(format!("swaps may be up to {MOST_SWAPS}"));
        }
        let setup = Setup::new(seed)
            .with_size(size)
            .with_swaps(swaps)
            .with_layout(self.parsed("layout")?)
            .with_players(self.players()?)
            .with_rules(
                rules.map_err(|why| why.to_string())?.with_extra_turn(!self.is_on("no-extra-turn")),
            );
        Ok(Series::of_games(match is_own {
            true => setup.with_list(&cards.pairs),
            false => setup.with_faces(self.parsed("faces")?.unwrap_or_default()),
        }))
    }
}
