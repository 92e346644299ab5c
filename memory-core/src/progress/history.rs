use std::collections::{HashMap, HashSet};
use std::io::BufRead;
use std::prelude::rust_2024::*;

use super::any_line::{Unread, is_ours, is_torn_start};
use super::career::{self, Career};
use super::entry::{self, Finished, GamePrint};
use super::lines::{Line, Lines};
use super::played::{Index, Pairs, Played};
use super::{Entry, HistoryError, ListId, Moment, Participant, PersonId, PlayerKey};
use crate::locale::{Locale, Localize, display_in_english, say};
use crate::{EndCause, Recall, Solver, text};

/// Past so many notices about one source, lines are only counted.
const MOST_NOTICES: usize = 10;

/// Finished games, of one person or of a class. A game that is there twice counts once.
///
/// People are told apart by their [ids](PersonId). In lines without ids they go by their names,
/// whatever the case, and `Player` and `Player 1`, the names of someone who gave none, are the same
/// person. But two who sat at one table are two.
///
/// Adding a game, and dealing or ending a round, take no longer as the history grows.
#[derive(Clone, Debug, Default)]
pub struct History {
    pub(super) people: Index<Who, Career>,
    /// Those of open games, and those of all games.
    pub(super) pairs: Pairs,
    pub(super) dealt: Pairs,
    pub(super) games: HashSet<GamePrint>,
    /// For each list, the end of its latest game and its title then.
    pub(super) titles: HashMap<ListId, (Moment, String)>,
    /// How many of those were given up by someone who played alone.
    pub(super) given_up: usize,
    /// The end of the one with the latest date.
    pub(super) latest: Option<Moment>,
    keeps_files_apart: bool,
    /// It tells which pairs were hinted, and is too slow to build for each game.
    solver: Option<Solver>,
}

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(super) enum Who {
    Id(PersonId),
    /// A name's key, with its file's owner where files are kept apart.
    Name(String, Option<String>),
    /// The exact name of someone who sat at one table with the bearer of its key, and so is another:
    /// `ann` beside `Ann`.
    Namesake(String, Option<String>),
}

/// A line that was skipped. It displays as a sentence, and lines count from 1.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum HistoryNotice {
    /// This line is torn or damaged.
    Damaged(usize),
    /// A later release wrote this line.
    Newer(usize),
    /// This line is over 4 MiB.
    TooLong(usize),
    /// So many more lines were skipped.
    More(usize),
}

impl Localize for HistoryNotice {
    fn localize(&self, locale: &Locale) -> String {
        match *self {
            Self::Damaged(line) => say!(locale, "history-damaged", line = line),
            Self::Newer(line) => say!(locale, "history-newer", line = line),
            Self::TooLong(line) => say!(locale, "history-too-long", line = line),
            Self::More(lines) => say!(locale, "history-more", lines = lines),
        }
    }
}

display_in_english!(HistoryNotice);

impl History {
    /// An empty history, in which the same name in two owners' files is two people. One id is still
    /// one person.
    pub fn keeping_files_apart() -> Self {
        Self { keeps_files_apart: true, ..Self::default() }
    }

    /// Whether a line may be appended to a file with these bytes: it is empty, or has a line of a
    /// history. Of a long file, some kilobytes from each end will do.
    pub fn is_one(bytes: &[u8]) -> bool {
        let mut lines = Lines::new(bytes);
        let mut written =
            std::iter::from_fn(|| lines.read().ok()?).filter(|line| !line.text.is_empty());
        let Some(first) = written.next() else { return true };
        let mut rest = written.peekable();
        let is_torn = rest.peek().is_none() && is_torn_start(&first.text);
        is_torn || is_ours(&first.text) || rest.any(|line| is_ours(&line.text))
    }

    /// Adds the games in these lines, in bounded memory for each. A bad line costs no other. They
    /// may be in UTF-8 or UTF-16.
    ///
    /// In a class's report, `owner` says whose lines they are. That is the name of anyone in them
    /// who gave none, and is listed even if there is no game.
    ///
    /// # Errors
    /// If `source` fails, or has content but no line of a history.
    pub fn read(
        &mut self,
        source: impl BufRead,
        owner: Option<&str>,
    ) -> Result<Vec<HistoryNotice>, HistoryError> {
        let mut lines = Lines::new(source);
        let mut notices = Vec::new();
        let mut skipped = 0;
        let mut games = 0;
        let mut is_history = false;
        let owner = owner.map(text::tidy).filter(|owner| !owner.is_empty());
        let owner = owner.as_deref();
        let mut has_people = false;
        for number in 1.. {
            let Some(Line { text: line, is_too_long }) = lines.read()? else { break };
            let notice = match entry::parse(&line) {
                _ if is_too_long => HistoryNotice::TooLong(number),
                _ if line.is_empty() => continue,
                Ok(game) => {
                    self.note(&game, owner);
                    has_people |= game.sitting.has_people();
                    games += 1;
                    continue;
                }
                Err(Unread::Damaged) => HistoryNotice::Damaged(number),
                Err(Unread::Newer) => HistoryNotice::Newer(number),
            };
            is_history = is_history || is_ours(&line) || is_torn_start(&line);
            skipped += 1;
            notices.extend((skipped <= MOST_NOTICES).then_some(notice));
        }
        if games == 0 && skipped > 0 && !is_history {
            return Err(HistoryError::NotAHistory);
        } else if !has_people && owner.is_some() {
            let name = known_as(UNNAMED, owner);
            self.career_mut(self.who(None, &name, owner), name);
        }
        notices
            .extend((skipped > MOST_NOTICES).then(|| HistoryNotice::More(skipped - MOST_NOTICES)));
        Ok(notices)
    }

    /// Adds a game that has just ended.
    pub fn add(&mut self, entry: &Entry) {
        self.note(&entry.game, None);
    }

    /// Whether this game is in it already, whoever it is credited to.
    pub fn contains(&self, entry: &Entry) -> bool {
        self.games.contains(&entry.game.print())
    }

    fn note(&mut self, game: &Finished, owner: Option<&str>) {
        let is_new = self.games.insert(game.print());
        self.latest = self.latest.max(Some(game.ended));
        self.note_title(game);
        let view = game.sitting.table().view();
        if is_new && view.players() == 1 && view.end_cause() == Some(EndCause::Resignation) {
            self.given_up += 1;
        }
        let mut seated = Vec::new();
        for Participant { seat, id, name, .. } in self.by_claim_to_their_names(game, owner) {
            let name_in_game = &game.sitting.names()[seat];
            let mut stand_in = known_as(if id.is_some() { UNNAMED } else { name_in_game }, owner);
            let mut who = self.who(id, &stand_in, owner);
            if id.is_none() && seated.contains(&who) {
                stand_in = as_guest(name_in_game, owner);
                who = Who::Namesake(stand_in.clone(), self.file_of(owner));
            }
            if seated.contains(&who) {
                continue;
            }
            seated.push(who.clone());

            let played = is_new.then(|| {
                Played::of(game, seat, [&mut self.pairs, &mut self.dealt], &mut self.solver)
            });
            // Whoever handed in a file is listed, even if its games were in another too.
            let career = self.career_mut(who, stand_in);
            if let Some(name) = name.filter(|_| id.is_some() && career.named <= Some(game.ended)) {
                career.name = name;
                career.named = Some(game.ended);
            }
            let Some(played) = played else { continue };
            career.add(played);
            if let Some(owner) =
                owner.filter(|&owner| career.files.iter().all(|file| file != owner))
            {
                career.files.push(owner.to_owned());
            }
        }
    }

    fn note_title(&mut self, game: &Finished) {
        let Some(list) = &game.list else { return };
        if self.titles.get(&list.id).is_none_or(|&(latest, _)| latest <= game.ended) {
            self.titles.insert(list.id, (game.ended, list.title.clone()));
        }
    }

    /// Of two at one table who could be the same person, the earlier is: whoever is known by that very
    /// spelling, and then whoever gave a name. It does not matter who starts.
    fn by_claim_to_their_names(&self, game: &Finished, owner: Option<&str>) -> Vec<Participant> {
        let mut participants: Vec<Participant> = game.participants().collect();
        participants.sort_by_cached_key(|player| {
            let name = &game.sitting.names()[player.seat];
            let is_known = self.is_spelled(&self.who(None, name, owner), name);
            (!is_known, placeholder(name).is_some(), name)
        });
        participants
    }

    fn who(&self, id: Option<PersonId>, name: &str, owner: Option<&str>) -> Who {
        if let Some(id) = id {
            return Who::Id(id);
        }
        let bearer = Who::Name(text::key(name), self.file_of(owner));
        if self.is_spelled(&bearer, name) {
            return bearer;
        }
        let namesake = Who::Namesake(name.to_owned(), self.file_of(owner));
        if self.career(&namesake).is_some() { namesake } else { bearer }
    }

    fn is_spelled(&self, who: &Who, name: &str) -> bool {
        self.career(who).is_some_and(|career| career.name == name)
    }

    fn file_of(&self, owner: Option<&str>) -> Option<String> {
        owner.filter(|_| self.keeps_files_apart).map(str::to_owned)
    }

    fn career_mut(&mut self, who: Who, name: String) -> &mut Career {
        let id = if let Who::Id(id) = who { Some(id) } else { None };
        let place =
            self.people.find_or_add(who.clone(), || Career::new(PlayerKey::of(&who), id, name));
        &mut self.people.items[place]
    }

    pub(super) fn career(&self, who: &Who) -> Option<&Career> {
        self.people.find(who).map(|place| &self.people.items[place])
    }

    /// The games of one person. Asked for by name, they are those played under that name, and those
    /// of the one person with an id who has it, if there is just one.
    pub(super) fn careers_of(&self, id: Option<PersonId>, name: &str) -> Vec<&Career> {
        if let Some(id) = id {
            return self.career(&Who::Id(id)).into_iter().collect();
        }
        let name = known_as(name, None);
        let key = text::key(&name);
        let has_name = |career: &&Career| career.id.is_some() && text::key(&career.name) == key;
        let mut careers: Vec<&Career> = self.people.items.iter().filter(has_name).collect();
        if careers.len() > 1 {
            careers.clear();
        }
        careers.extend(self.career(&self.who(None, &name, None)));
        careers
    }

    /// The recall that explains these people's latest 8 games, for an even opponent; `None` if
    /// no game has tested it.
    pub fn recall(&self, people: &[String]) -> Option<Recall> {
        let careers: Vec<&Career> =
            people.iter().flat_map(|name| self.careers_of(None, name)).collect();
        career::latest_recall(&careers)
    }
}

pub(super) const UNNAMED: &str = "Player";

/// What a game calls someone who gave no name.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Placeholder {
    /// `Player` or `Player 1`.
    Owner,
    /// `Player 2` and so on.
    Guest,
}

pub(super) fn placeholder(name: &str) -> Option<Placeholder> {
    match name.strip_prefix(UNNAMED)? {
        "" | " 1" => Some(Placeholder::Owner),
        number => number.trim().parse::<u8>().ok().map(|_| Placeholder::Guest),
    }
}

fn known_as(name: &str, owner: Option<&str>) -> String {
    match placeholder(name) {
        Some(Placeholder::Owner) => owner.unwrap_or(UNNAMED).to_owned(),
        Some(Placeholder::Guest) | None => as_guest(name, owner),
    }
}

/// The name of someone who is not the file's owner.
fn as_guest(name: &str, owner: Option<&str>) -> String {
    match (placeholder(name), owner) {
        (Some(_), Some(owner)) => format!("{owner} ({name})"),
        _ => name.to_owned(),
    }
}
