//! From the files that a class has handed in to its report.

use std::collections::{BTreeMap, BTreeSet};

use memory_core::progress::{Entry, ListId, PersonId};

use super::class::Owner;
use super::owner::{name_for, named_by_a_platform};
use super::receipt::{Doubt, Fate, Receipt, receipt_for};
use super::{HandedIn, OpenReport, Source};
use crate::downloads::file_name;
use crate::files::stem;
use crate::ids::{HandInId, ReportId};
use crate::library::{Erasable, HandInKey, KeptFile, Presence, Report};
use crate::model::Model;
use crate::screen::{Question, Screen};

/// So many pupils, none of whom a report of as many has, are likely to be another class.
const A_CLASS: usize = 5;

/// The latest drop, for as long as its report stays on the screen.
#[derive(Clone, Default)]
pub(super) struct Dropped {
    pub receipts: Vec<Receipt>,
    pub sources: Vec<Source>,
    kept: Vec<HandInId>,
    has_started_the_report: bool,
}

impl Model {
    /// Files go to the report on the screen, or to the one that has their pupils, or to the latest.
    pub(crate) fn take_in_files(&mut self, files: HandedIn, shown: Option<ReportId>) {
        let entries = entries_of(&files);
        let people = ids_in(entries.iter().flatten());
        let reports = match shown.and_then(|id| self.library.kept_report(id)) {
            Some(report) => vec![report],
            None => self.reports(),
        };
        let classes = reports.into_iter().rev().map(|report| (report.id, report.people()));
        let best = classes.max_by_key(|(_, own)| own.intersection(&people).count());

        match best {
            Some((report, own))
                if own.len().min(people.len()) >= A_CLASS && own.is_disjoint(&people) =>
            {
                self.ask(Question::OtherClass { report, files });
            }
            _ => self.add_entries(best.map(|(report, _)| report), files, &entries),
        }
    }

    /// Answers whether the files are another class's. With no report, they start one.
    pub(crate) fn choose_report(&mut self, report: Option<ReportId>) {
        if let Some(Question::OtherClass { files, .. }) = self.question.take() {
            let entries = entries_of(&files);
            self.add_entries(
                report.filter(|&id| self.library.kept_report(id).is_some()),
                files,
                &entries,
            );
        }
    }

    fn add_entries(&mut self, report: Option<ReportId>, files: HandedIn, entries: &[Vec<Entry>]) {
        let id = report.unwrap_or_else(|| self.start_report());
        self.go(Screen::Report(id));
        self.read_report(id);
        let titles = self.titles_in_file_names(entries);
        let doubts: Vec<_> =
            entries.iter().map(|entries| self.doubt_about_class(id, entries)).collect();
        let salt = self.random() & 0xffff;
        let now = self.stamp();
        let Some(open) = &mut self.open_report else { return };
        let mut kept = Vec::new();

        let mut receipts = Vec::new();
        let mut new_games = BTreeMap::<Option<ListId>, usize>::new();
        // Of a file and its copy, the one whose pupil has handed it in gets the games.
        let histories = files.histories.iter().zip(entries).zip(doubts);
        let (others, own): (Vec<_>, Vec<_>) =
            histories.partition(|((source, entries), _)| seems_anothers(source, entries));
        for ((source, entries), doubt) in own.into_iter().chain(others) {
            let owner = Owner {
                name: open.class.owner_of(&name_for(source, &titles, &files.histories), entries),
                is_by_a_platform: named_by_a_platform(&source.name).is_some(),
            };
            for entry in entries.iter().filter(|entry| !open.class.history().contains(entry)) {
                *new_games.entry(entry.list().map(|(id, _)| id)).or_default() += 1;
            }
            let mut receipt = receipt_for(source, entries, &owner, &open.class, self.now.moment);
            receipt.add_doubt(doubt);
            let text = open.class.text_to_keep(&owner, entries, receipt.needs_a_row());
            receipts.push(receipt);

            let (Some(text), Some(report)) = (text, self.library.report_mut(id)) else { continue };
            report.changed = now.after(report.changed);
            let key = HandInKey { report: id, id: HandInId(report.changed.0 << 16 | salt) };
            report.files.insert(
                key.id,
                KeptFile { people: ids_in(entries.iter()), presence: Default::default() },
            );
            open.class.read_file(key, &text);
            kept.push(key.id);
            self.library.add_hand_in(key, text.into());
        }

        open.class.note_lists();
        open.stats = None;
        if let Some((list, _)) = new_games.into_iter().max_by_key(|&(_, games)| games) {
            open.list = Some(list);
        }
        let stray = |(file, stray)| Receipt { file, fate: Fate::Stray(stray) };
        receipts.extend(files.strays.into_iter().map(stray));
        open.dropped = Dropped {
            receipts,
            sources: files.histories,
            kept,
            has_started_the_report: report.is_none(),
        };
    }

    fn doubt_about_class(&self, id: ReportId, entries: &[Entry]) -> Option<Doubt> {
        let pupil = entries.last()?.participants().next()?.id?;
        let report = self.library.report(id)?;
        if report.leaves_out(pupil) {
            return Some(Doubt::LeftOut);
        }
        let has_them = |report: &&Report| report.people().contains(&pupil);
        let other = self.reports().into_iter().find(has_them).filter(|_| !has_them(&report))?;
        Some(Doubt::OfAnotherClass(other.called()))
    }

    /// Those of all lists that a file may be about, as Hand in writes them.
    fn titles_in_file_names(&self, entries: &[Vec<Entry>]) -> Vec<String> {
        let dropped = entries.iter().filter_map(|entries| entries.last()?.list());
        let titles = self.lists_to_report_on().into_iter().chain(dropped);
        titles.map(|(_, title)| stem(&file_name(&[&title], "jsonl")).to_owned()).collect()
    }

    /// Not once another tab has added a file, which keeps only what the earlier ones lack.
    pub fn can_undo_drop(&self) -> bool {
        let Some(OpenReport { id, dropped, .. }) = self.open_report() else { return false };
        let latest = self.library.report(*id).and_then(|report| report.kept_files().last());
        match dropped.kept.last() {
            Some(&own) => latest == Some(own),
            None => dropped.has_started_the_report && latest.is_none(),
        }
    }

    /// Takes the latest drop out of the report on the screen again, and with it a report that it has started.
    pub(super) fn remove_dropped(&mut self, id: ReportId) {
        let now = self.stamp();
        let Some(open) = &mut self.open_report else { return };
        let Some(report) = self.library.report_mut(id) else { return };
        let dropped = std::mem::take(&mut open.dropped);
        open.list = None;
        for (_, file) in report.files.iter_mut().filter(|(id, _)| dropped.kept.contains(id)) {
            file.presence.set(Presence::Erased, now);
        }
        if dropped.has_started_the_report && report.kept_files().next().is_none() {
            report.set_presence(Presence::Erased, now);
        }
        self.storage.wants_sweep = true;
    }
}

fn entries_of(files: &HandedIn) -> Vec<Vec<Entry>> {
    files.histories.iter().map(|source| Entry::read_all(&source.bytes[..]).collect()).collect()
}

fn ids_in<'a>(entries: impl Iterator<Item = &'a Entry>) -> BTreeSet<PersonId> {
    entries.flat_map(Entry::participants).filter_map(|player| player.id).collect()
}

fn seems_anothers(source: &Source, entries: &[Entry]) -> bool {
    let name = entries.last().and_then(|entry| entry.participants().next()?.name);
    let (Some(name), Some(owner)) = (name, named_by_a_platform(&source.name)) else { return false };
    !name.to_lowercase().split(' ').any(|part| owner.to_lowercase().contains(part))
}
