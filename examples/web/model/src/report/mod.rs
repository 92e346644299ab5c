//! A class's report: the files that were handed in, for one list and a span of days.

mod class;
mod handed_in;
mod intake;
mod owner;
mod receipt;
mod sheet;
mod span;

use std::cmp::Reverse;

use memory_core::progress::{Day, ListId, NamedList, PlayerKey, Scope, Stats};

pub use handed_in::HandedIn;
pub(crate) use handed_in::{Source, is_handed_in};
pub use receipt::Receipt;
pub use sheet::Cell;
pub use span::Span;

use self::class::Class;
use self::intake::Dropped;
use crate::action::ReportAction;
use crate::effect::Focus;
use crate::ids::ReportId;
use crate::library::{List, Mark, Person, Report};
use crate::message::Message;
use crate::model::Model;
use crate::say;
use crate::screen::Screen;
use crate::storage::Task;

/// The report that this tab has last shown, and how it is looked at.
#[derive(Clone)]
pub struct OpenReport {
    id: ReportId,
    class: Class,
    /// The list that was chosen, or with `Some(None)` all cards. At first it is the latest played.
    list: Option<Option<ListId>>,
    pub span: Span,
    /// The two rows that are about to be joined.
    pub picked: [Option<PlayerKey>; 2],
    dropped: Dropped,
    /// They take long for a year of a class, so they are kept while they hold.
    stats: Option<(Basis, Stats)>,
}

#[derive(Clone, PartialEq)]
struct Basis {
    scope: Scope,
    today: Day,
}

impl OpenReport {
    fn new(report: &Report) -> Self {
        Self {
            id: report.id,
            class: Class::new(report),
            list: None,
            span: Span::default(),
            picked: Default::default(),
            dropped: Dropped::default(),
            stats: None,
        }
    }

    pub fn stats(&self) -> Option<&Stats> {
        self.stats.as_ref().map(|(_, stats)| stats)
    }

    /// One for each file of the latest drop.
    pub fn receipts(&self) -> &[Receipt] {
        &self.dropped.receipts
    }

    /// Whether the files that were just dropped have any game.
    pub fn has_games_to_join(&self) -> bool {
        self.receipts().iter().any(Receipt::has_games)
    }
}

impl Model {
    /// Those that are here, the one that last got a file first.
    pub fn reports(&self) -> Vec<&Report> {
        let mut reports: Vec<&Report> =
            self.library.all_reports().filter(|report| report.presence.is_here()).collect();
        reports.sort_by_key(|report| Reverse(report.changed));
        reports
    }

    /// The one on the screen, once all games are read.
    pub fn open_report(&self) -> Option<&OpenReport> {
        self.open_report.as_ref().filter(|open| self.screen == Screen::Report(open.id))
    }

    /// The lists to choose from: those that the class has played, and then the rest of the shelf.
    pub fn lists_to_report_on(&self) -> Vec<(ListId, String)> {
        let played = self.open_report().into_iter().flat_map(|open| open.class.lists());
        let mut lists = Vec::new();
        for (id, title) in played.filter_map(|list| Some((list.id()?, list.title()))) {
            let own = self.library.on_shelf(id);
            lists.push((id, own.map_or_else(|| title.to_owned(), |list| list.called())));
        }
        for list in self.library.shelf() {
            if lists.iter().all(|(id, _)| *id != list.id) {
                lists.push((list.id, list.called()));
            }
        }
        lists
    }

    pub(crate) fn change_report(&mut self, action: ReportAction) {
        let now = self.stamp();
        let today = Day::of(self.now.moment);
        let Screen::Report(id) = self.screen else { return };
        let Some(open) = &mut self.open_report else { return };
        match action {
            ReportAction::Title(title) => {
                let title = title.chars().take(List::LONGEST_TITLE).collect();
                if let Some(report) = self.library.report_mut(id) {
                    report.title.set(title, now);
                }
            }
            ReportAction::ByFile(is_by_file) => {
                if let Some(report) = self.library.report_mut(id) {
                    report.is_by_file.set(is_by_file, now);
                }
            }
            ReportAction::List(list) => open.list = Some(list),
            ReportAction::Span(span) => open.span = span,
            ReportAction::OtherDays => {
                let [since, until] = open.span.days(today);
                open.span = Span::Days([since, until.or(Some(today))]);
            }
            ReportAction::Pick(place, row) => {
                if let Some(picked) = open.picked.get_mut(place) {
                    *picked = row;
                }
            }
            ReportAction::Rename(row, name) => {
                let name = name.chars().take(Person::LONGEST_NAME).collect();
                if let Some(report) = self.library.report_mut(id) {
                    report.names.entry(row).or_default().set(name, now);
                }
            }
            ReportAction::JoinRows => {
                if let [Some(row), Some(kept)] = std::mem::take(&mut open.picked) {
                    self.mark_row(id, row, Some(kept));
                }
            }
            ReportAction::LeaveOut => {
                if let [Some(row), _] = std::mem::take(&mut open.picked) {
                    self.mark_row(id, row, None);
                }
            }
            ReportAction::Unmark(row) => self.set_mark(id, row, None),
            ReportAction::UndoDrop => {
                if self.can_undo_drop() {
                    self.remove_dropped(id);
                    self.say(Message::DropUndone);
                    self.focus(Focus::Message);
                }
            }
            ReportAction::Join => {
                let sources = open.dropped.sources.clone();
                // One's own history is no pupil's.
                if sources.len() == 1 && self.can_undo_drop() {
                    self.remove_dropped(id);
                }
                self.go(Screen::Progress);
                self.when_loaded(Task::Join { person: self.person, sources });
            }
        }
    }

    fn mark_row(&mut self, id: ReportId, row: PlayerKey, joined_to: Option<PlayerKey>) {
        let Some(stats) = self.open_report().and_then(OpenReport::stats) else { return };
        let pupil = stats.players.iter().find(|pupil| pupil.key == row);
        if let Some(pupil) = pupil.filter(|_| joined_to.as_ref() != Some(&row)) {
            self.set_mark(
                id,
                row,
                Some(Mark { name: pupil.name.clone(), id: pupil.id, joined_to }),
            );
        }
    }

    fn set_mark(&mut self, id: ReportId, row: PlayerKey, mark: Option<Mark>) {
        let now = self.stamp();
        if let Some(report) = self.library.report_mut(id) {
            report.marks.entry(row).or_default().set(mark, now);
        }
        self.focus(Focus::Rows);
    }

    pub(crate) fn start_report(&mut self) -> ReportId {
        let id = ReportId(self.random());
        let titles: Vec<String> = self.reports().into_iter().map(Report::called).collect();
        let mut numbered = (titles.len() + 1..)
            .map(|number| say!(self.locale, "untitled-report-numbered", number = number));
        let title = numbered.find(|title| !titles.contains(title)).filter(|_| !titles.is_empty());
        self.library.add_report(Report::new(id, title.unwrap_or_default(), self.stamp()));
        id
    }

    /// Takes this report in hand, with all the files that it has by now.
    #[inline(never)]
    fn read_report(&mut self, id: ReportId) -> Option<&mut OpenReport> {
        let report = self.library.report(id)?;
        self.open_report.take_if(|open| open.id != id);
        let open = self.open_report.get_or_insert_with(|| OpenReport::new(report));
        if open.class.catch_up(report, &self.library) {
            open.stats = None;
        }
        Some(open)
    }

    pub(crate) fn follow_report(&mut self) {
        let Screen::Report(id) = self.screen else {
            if let Some(open) = &mut self.open_report {
                open.dropped = Dropped::default();
            }
            return;
        };
        if !self.storage.is_loaded || self.read_report(id).is_none() {
            return;
        }
        let (Some(scope), Some(open)) = (self.scope(), &mut self.open_report) else { return };
        let basis = Basis { scope, today: Day::of(self.now.moment) };
        if open.stats.as_ref().is_none_or(|(kept, _)| *kept != basis) {
            let stats = open.class.history().stats_within(&basis.scope, self.now.moment);
            open.stats = Some((basis, stats));
        }
    }

    #[inline(never)]
    fn scope(&self) -> Option<Scope> {
        let open = self.open_report()?;
        let [since, until] = open.span.days(Day::of(self.now.moment));
        let list = open.list.unwrap_or_else(|| open.class.lists().first()?.id());
        let list = list.and_then(|id| self.named_list(id, &open.class));

        let mut scope = Scope::default().with_list(list).with_since(since).with_until(until);
        let report = self.library.report(open.id)?;
        for (row, name) in &report.names {
            scope = scope.with_name(row.clone(), name.get());
        }
        for (row, mark) in report.marks() {
            scope = match &mark.joined_to {
                Some(kept) => scope.with_joined(kept.clone(), row.clone()),
                None => scope.without(row.clone()),
            };
        }
        Some(scope)
    }

    /// The shelf has the whole list as it is now. The files have only what was played.
    fn named_list(&self, id: ListId, class: &Class) -> Option<NamedList> {
        let Some(list) = self.library.on_shelf(id) else {
            return class.lists().iter().find(|list| list.id() == Some(id)).cloned();
        };
        Some(NamedList::new(Some(id), &list.called(), &list.labels()))
    }
}
