//! What a user does and sees, in the first tab.

use std::time::Duration;

use memory_core::locale::Localize;
use memory_core::progress::{Cards, Entry, ListId, PersonId};
use memory_core::{AnyBoard, Card, Next, Pos};
use memory_web_model::{
    Action, BinAction, Content, Download, File, HandOutAction, Item, List, ListAction, MeetingMove,
    Model, Move, PersonAction, PlanAction, Round, RowAction, Screen, Target, Way,
};

use crate::device::Device;

pub fn words(stem: &str, pairs: usize) -> String {
    (0..pairs).map(|pair| format!("{stem}q{pair} - {stem}a{pair}\n")).collect()
}

pub fn file(name: &str, bytes: impl AsRef<[u8]>) -> File {
    File { name: name.into(), content: Content::Bytes(bytes.as_ref().to_vec()) }
}

pub fn picture(name: &str) -> File {
    File {
        name: format!("{name}.jpg"),
        content: Content::Picture(format!("data:image/jpeg;base64,{name}").into()),
    }
}

pub fn pairs_of(list: &List) -> Vec<String> {
    list.pairs().iter().map(|pair| pair.labels.join("=")).collect()
}

/// The next flip of someone who sees through the cards.
pub fn best_flip(round: &Round) -> Pos {
    let table = round.sitting.table();
    let board = table.game().board();
    let view = table.view();
    let mate = view.turned().next().and_then(|held| board.card(held)).map(|card| card.mate());
    view.legal_flips().find(|&pos| mate.is_none() || board.card(pos) == mate).unwrap()
}

/// The move that brings a round nearer to its end.
pub fn next_move(model: &Model, timer: Option<memory_web_model::Timer>) -> Option<Action> {
    let round = model.round()?;
    match round.sitting.table().next() {
        _ if round.being_met().is_some() => Some(Action::Move(Move::Meeting(MeetingMove::Skip))),
        _ if round.opening().is_some() => Some(Action::Move(Move::Again)),
        _ if round.is_showing() => Some(Action::Move(Move::GoOn)),
        Next::Person => Some(Action::Move(Move::Choose(best_flip(round)))),
        Next::Bot => timer.map(Action::Elapsed),
        _ => None,
    }
}

impl Device {
    pub fn page(&self) -> &Model {
        &self.tabs[0].model
    }

    pub fn round(&self) -> &Round {
        self.page().round().unwrap()
    }

    pub fn me(&self) -> PersonId {
        self.page().me().id
    }

    pub fn send(&mut self, action: Action) {
        self.wait(Duration::from_secs(1));
        self.send_to(0, action);
    }

    pub fn plan(&mut self, action: PlanAction) {
        self.send(Action::Plan(action));
    }

    /// Goes past whatever comes before the board.
    pub fn skip_opening(&mut self) {
        while self.round().opening().is_some() {
            self.send(next_move(self.page(), None).unwrap());
        }
    }

    pub fn flip(&mut self, flips: usize) {
        self.skip_opening();
        for _ in 0..flips {
            self.send(Action::Move(Move::Choose(best_flip(self.round()))));
        }
    }

    /// Taps the cards with these numbers, from 1 in reading order. A miss is concealed first.
    pub fn turn(&mut self, numbers: &[usize]) {
        let size = self.round().sitting.table().view().size();
        for number in numbers {
            if self.round().is_showing() {
                self.send(Action::Move(Move::GoOn));
            }
            self.send(Action::Move(Move::Choose(size.positions().nth(number - 1).unwrap())));
        }
    }

    /// The card with this face, and where it lies.
    pub fn card(&self, face: &str) -> (Pos, Card) {
        let sitting = &self.round().sitting;
        let board = sitting.table().game().board();
        let mut cards = board.size().positions().filter_map(|pos| Some((pos, board.card(pos)?)));
        cards.find(|&(_, card)| sitting.face(card) == face).unwrap()
    }

    /// Lets the latest timer run out.
    pub fn wait_for_timer(&mut self) {
        self.send(Action::Elapsed(self.tabs[0].timer.unwrap().0));
    }

    /// What the review says of the whole round.
    pub fn summary(&mut self) -> Vec<String> {
        self.send(Action::Go(Screen::Review));
        let summary = self.page().lookback().unwrap().summary.clone();
        self.send(Action::Go(Screen::Play));
        summary
    }

    /// What a screen reader was last told.
    pub fn heard(&self) -> String {
        self.page().play().unwrap().said.join(" ")
    }

    pub fn miss(&mut self) {
        self.flip(1);
        let right = best_flip(self.round());
        let table = self.round().sitting.table();
        let twin = |pos| table.game().board().card(pos).map(Card::twin);
        // In study, a card of the side that is in hand is no miss.
        let is_a_miss = |pos| !self.round().sitting.is_study() || twin(pos) == twin(right);
        let wrong = table.view().legal_flips().find(|&pos| pos != right && is_a_miss(pos)).unwrap();
        self.send(Action::Move(Move::Choose(wrong)));
    }

    pub fn finish(&mut self) {
        self.send(Action::Go(Screen::Play));
        while let Some(action) = next_move(self.page(), self.tabs[0].timer.map(|(timer, _)| timer))
        {
            self.send(action);
        }
        assert!(self.round().is_over());
    }

    pub fn again(&mut self) {
        self.send(Action::Move(Move::Again));
    }

    pub fn name(&mut self, name: &str) {
        self.send(Action::Person(PersonAction::Rename(self.me(), name.into())));
    }

    pub fn add_person(&mut self, name: &str) -> PersonId {
        self.send(Action::Person(PersonAction::Add));
        self.name(name);
        self.me()
    }

    pub fn become_person(&mut self, id: PersonId) {
        self.send(Action::Person(PersonAction::Choose(id)));
    }

    /// Each person's name and number of games.
    pub fn games(&self) -> Vec<(String, usize)> {
        let history = self.page().history().unwrap();
        let now = memory_core::progress::Moment::new(0, 0);
        let people = self.page().people().into_iter();
        people
            .map(|person| {
                (person.called().unwrap_or_default(), history.stats_of(person.id, now).games)
            })
            .collect()
    }

    #[track_caller]
    pub fn has_games(&self, expected: &[(&str, usize)]) {
        let games = self.games();
        let games: Vec<(&str, usize)> =
            games.iter().map(|(name, games)| (name.as_str(), *games)).collect();
        assert_eq!(games, expected);
    }

    /// The list whose screen is open.
    pub fn open_list(&self) -> ListId {
        match self.page().screen() {
            Screen::List(id) => id,
            other => panic!("{other:?} is open: {}", self.said()),
        }
    }

    pub fn list(&self, id: ListId) -> &List {
        self.page().library().on_shelf(id).unwrap()
    }

    pub fn titles(&self) -> Vec<String> {
        self.page().library().shelf().iter().map(|list| list.called()).collect()
    }

    pub fn paste(&mut self, text: &str) -> ListId {
        self.send(Action::Go(Screen::Shelf));
        self.send(Action::Type(None, text.into()));
        self.open_list()
    }

    pub fn drop(&mut self, files: impl IntoIterator<Item = File>) {
        self.send(Action::Files(Target::Anywhere, files.into_iter().collect()));
    }

    pub fn change_row(&mut self, list: ListId, place: usize, action: RowAction) {
        let row = self.list(list).rows().nth(place).unwrap().id;
        self.send(Action::List(list, ListAction::Row(row, action)));
    }

    pub fn study(&mut self, list: ListId) {
        self.plan(PlanAction::StartWith(list, Cards::Study));
    }

    pub fn delete(&mut self, item: Item) {
        self.send(Action::Bin(BinAction::Delete(item)));
    }

    pub fn erase_all(&mut self) {
        self.send(Action::Bin(BinAction::Erase(None)));
        self.send(Action::Answer(true));
    }

    pub fn download(&mut self, download: Download) -> String {
        self.send(Action::Download(download));
        self.downloads.pop().unwrap().1.to_string()
    }

    pub fn history(&mut self) -> Vec<Entry> {
        self.download(Download::History)
            .lines()
            .map(|line| Entry::from_line(line.as_bytes()).unwrap())
            .collect()
    }

    /// The fragment of a handout of this list.
    pub fn hand_out(&mut self, list: ListId, as_study: bool) -> String {
        self.send(Action::HandOut(list, HandOutAction::AsGame(!as_study)));
        self.send(Action::HandOut(list, HandOutAction::Make(Way::Copy)));
        self.downloads.pop().unwrap().1.to_string()
    }

    /// All messages and warnings.
    pub fn said(&self) -> String {
        let page = self.page();
        let messages = page.messages().iter().map(|message| message.localize(page.locale()));
        let warnings = page.warnings().into_iter().map(|warning| warning.localize(page.locale()));
        page.locale().paragraph(messages.chain(warnings))
    }

    #[track_caller]
    pub fn says(&self, part: &str) {
        assert!(self.said().contains(part), "{part} is not in: {}", self.said());
    }
}
