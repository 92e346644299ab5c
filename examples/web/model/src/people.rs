//! Who is playing, and who else there is.

use memory_core::progress::{PersonId, Stats};
use memory_core::sitting::{Player, Players, SittingError, tidy};

use crate::action::PersonAction;
use crate::effect::Focus;
use crate::library::{Colour, Library, Person};
use crate::message::Message;
use crate::model::Model;
use crate::plan::{Guest, Seat};
use crate::screen::Screen;

impl Model {
    /// Whoever is playing.
    pub fn me(&self) -> &Person {
        self.library
            .person(self.person)
            .expect("a person is added before they play, and never dropped")
    }

    /// Those to choose from.
    pub fn people(&self) -> Vec<&Person> {
        let mut people = self.library.people();
        people.retain(|person| {
            !(person.is_blank() || person.is_of_a_platform) || person.id == self.person
        });
        people
    }

    /// The statistics of whoever is playing, once the history is read.
    pub fn stats(&self) -> Option<Stats> {
        Some(self.history()?.stats_of(self.person, self.now.moment))
    }

    pub(crate) fn change_people(&mut self, action: PersonAction) {
        let now = self.stamp();
        match action {
            PersonAction::Choose(id) => {
                let before = self.person;
                let had_seat = self.is_in_the_game(id);
                self.messages.retain(|message| !matches!(message, Message::GameWaits { .. }));
                self.change_person(id);
                if matches!(self.screen, Screen::People | Screen::Person(_)) {
                    self.go(Screen::Play);
                } else {
                    self.focus(Focus::Who);
                }
                // They may think that this is how to take their turn.
                if had_seat && !self.is_in_the_game(before) && self.screen == Screen::Play {
                    let owner = self.library.person(before).and_then(Person::called);
                    self.messages.push(Message::GameWaits { owner });
                }
            }
            PersonAction::Add => {
                let id = self.add_person("");
                self.change_person(id);
                self.go(Screen::Person(id));
                self.focus(Focus::Name);
            }
            PersonAction::Rename(id, name) => {
                if let Some(person) = self.library.person_mut(id) {
                    person.name.set(name.chars().take(Person::LONGEST_NAME).collect(), now);
                }
            }
            PersonAction::Avatar(id, avatar) => {
                if let Some(person) = self.library.person_mut(id) {
                    person.avatar.set(avatar, now);
                }
            }
            PersonAction::Colour(id, colour) => {
                if let Some(person) = self.library.person_mut(id) {
                    person.colour.set(colour, now);
                }
            }
        }
    }

    /// Whether a game is under way on the board, and they have a seat in it.
    fn is_in_the_game(&self, id: PersonId) -> bool {
        self.round().is_some_and(|round| round.is_under_way() && round.seats.contains(&Some(id)))
    }

    pub(crate) fn add_person(&mut self, name: &str) -> PersonId {
        let id = PersonId::new(self.random());
        self.library.add_person(id, name, self.stamp());
        let is_its_name = |colour: &Colour| {
            colour.name(&self.locale).to_lowercase() == name.trim().to_lowercase()
        };
        if let Some(colour) = Colour::all().find(is_its_name) {
            self.change_people(PersonAction::Colour(id, colour));
        }
        id
    }

    /// Hands the page to someone else, with their own game. The round in play waits for its owner.
    pub(crate) fn change_person(&mut self, id: PersonId) {
        if id == self.person || self.library.present(id).is_none() {
            return;
        }
        let link = self
            .link
            .clone()
            .filter(|link| link.is_for_a_pupil || self.origin_in_play() == Some(link.origin));
        let mut like_this = self.plan.clone().for_any_deal().for_person(id);
        if like_this.seats != self.plan.seats {
            like_this.change(|settings| settings.with_helped([]));
        }
        self.make_current(id);
        match link {
            Some(link) => self.open_game(link.plan.for_person(id), Some(link.origin)),
            None => self.open_game(self.me().plan.get().clone().unwrap_or(like_this), None),
        }
    }

    /// Makes them the one who is playing, here and when the page is next opened.
    pub(crate) fn make_current(&mut self, id: PersonId) {
        let latest =
            self.library.all_people().map(|person| person.chosen).max().unwrap_or_default();
        let chosen = self.stamp().after(latest);
        if let Some(person) = self.library.person_mut(id) {
            person.chosen = chosen;
            self.person = id;
        }
    }

    /// Who played last on this device, or else someone new.
    pub(crate) fn latest_person(&mut self) -> PersonId {
        let people = self.library.people().into_iter().filter(|person| !person.is_of_a_platform);
        let latest = people.rev().max_by_key(|person| person.chosen);
        latest.map(|person| person.id).unwrap_or_else(|| self.add_person(""))
    }

    /// Whoever was playing may have been deleted, here or in another tab.
    pub(crate) fn keep_someone_playing(&mut self) {
        if self.library.present(self.person).is_none() {
            let next = self.latest_person();
            self.change_person(next);
        }
    }

    /// The person of this name, of several the one who is playing.
    pub(crate) fn find_person(&self, name: &str) -> Option<PersonId> {
        self.called(name).first().copied()
    }

    fn called(&self, name: &str) -> Vec<PersonId> {
        let mut people = self.library.people();
        people.retain(|person| person.is_called(name));
        people.sort_by_key(|person| person.id != self.person);
        people.iter().map(|person| person.id).collect()
    }

    /// Makes people of the guests who have names, and seats guests in place of people who are gone.
    pub(crate) fn seat_people(&mut self, seats: &mut [Seat]) {
        for place in 0..seats.len() {
            seats[place] = match &seats[place] {
                Seat::Person(id) if self.library.present(*id).is_none() => Seat::guest(""),
                Seat::Guest(guest) => {
                    self.person_from(guest, seats).map_or(seats[place].clone(), Seat::Person)
                }
                seat => seat.clone(),
            };
        }
    }

    /// A team that has chosen only a colour is called by that.
    fn person_from(&mut self, guest: &Guest, seats: &[Seat]) -> Option<PersonId> {
        let has_name = !tidy(&guest.name).is_empty();
        let name = if has_name { guest.name.clone() } else { guest.colour?.name(&self.locale) };
        let known = self.called(&name).into_iter().find(|&id| !seats.contains(&Seat::Person(id)));
        let id = known.unwrap_or_else(|| self.add_person(&name));
        if let Some(colour) = guest.colour {
            self.change_people(PersonAction::Colour(id, colour));
        }
        Some(id)
    }

    /// Seats the players that a link names. The first who has no name is whoever is playing.
    pub(crate) fn seat_from_link(&mut self, seats: &mut [Seat]) {
        self.seat_people(seats);
        let me = Seat::Person(self.person);
        let free = seats.iter().position(|seat| matches!(seat, Seat::Guest(_)));
        if let Some(free) = free.filter(|_| !seats.contains(&me)) {
            seats[free] = me;
        }
        self.follow_seats(seats);
    }

    /// Unless whoever is playing has one of these seats, the first person who has takes over.
    pub(crate) fn follow_seats(&mut self, seats: &[Seat]) {
        let first = seats.iter().find_map(Seat::person);
        if let Some(first) = first.filter(|_| !seats.contains(&Seat::Person(self.person))) {
            self.make_current(first);
        }
    }
}

/// The players in these seats, as they are called now. A bot keeps the name that was `asked` for it.
pub(crate) fn players_in(
    seats: &[Seat],
    asked: &Players,
    library: &Library,
) -> Result<Players, SittingError> {
    let player = |seat: &Seat| match seat {
        Seat::Bot(bot) => Player::Bot(*bot),
        _ => Player::Unnamed,
    };
    let mut players: Vec<Player> = seats.iter().map(player).collect();
    let mut names = Players::new(players.clone())?.names();

    for (place, seat) in seats.iter().enumerate() {
        let Some(name) = seat.person().and_then(|id| library.person(id)?.called()) else {
            continue;
        };
        names[place] = free_name(&name, &names, place);
        players[place] = Player::Named(names[place].clone());
    }
    for (place, (seat, asked)) in seats.iter().zip(asked.as_slice()).enumerate() {
        if let Player::NamedBot(bot, name) = asked
            && *seat == Seat::Bot(*bot)
        {
            names[place] = free_name(name, &names, place);
            players[place] = Player::NamedBot(*bot, names[place].clone());
        }
    }
    Players::new(players)
}

/// `name` for the seat at `place`, with a number if another seat has it.
pub(crate) fn free_name(name: &str, names: &[String], place: usize) -> String {
    let is_taken =
        |name: &String| names.iter().enumerate().any(|(at, other)| at != place && other == name);
    let mut free = name.to_owned();
    let mut number = 1;
    while is_taken(&free) {
        number += 1;
        free = format!("{name} ({number})");
    }
    free
}
