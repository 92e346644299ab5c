//! The grid of pupils against pairs, and the report as CSV.

use memory_core::locale::{Locale, Localize};
use memory_core::progress::{Day, Stage, Stats};
use memory_core::sitting::tidy;

use crate::downloads::{csv_text, file_name};
use crate::frozen::{shown_name, shown_title};
use crate::model::Model;
use crate::say;

/// What the grid tells of one pupil and one pair.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Cell {
    Known,
    Learning,
    Missed,
    New,
}

impl Cell {
    pub const ALL: [Self; 4] = [Self::Known, Self::Learning, Self::Missed, Self::New];

    pub fn of(stage: Stage) -> Self {
        match stage {
            Stage::Known => Self::Known,
            Stage::Missed => Self::Missed,
            Stage::New => Self::New,
            _ => Self::Learning,
        }
    }
}

impl Localize for Cell {
    fn localize(&self, locale: &Locale) -> String {
        match self {
            Self::Known => say!(locale, "grid-known"),
            Self::Learning => say!(locale, "grid-learning"),
            Self::Missed => say!(locale, "grid-missed"),
            Self::New => say!(locale, "grid-new"),
        }
    }
}

impl Model {
    pub(crate) fn download_report(&mut self) {
        let Some(open) = self.open_report() else { return };
        let (Some(report), Some(stats)) = (self.library.report(open.id), open.stats()) else {
            return;
        };
        let list = stats.list.as_ref().map(|list| shown_title(list.title(), &self.locale));
        let day = stats.until.unwrap_or(Day::of(self.now.moment)).to_string();
        let title = shown_title(&report.called(), &self.locale);
        let parts: Vec<&str> =
            [Some(&*title), list.as_deref(), Some(&day)].into_iter().flatten().collect();
        self.offer(file_name(&parts, "csv"), "text/csv", csv_of(stats, &self.locale));
    }
}

/// A row for each pupil, and after its figures a column for each pair. Dates are
/// YYYY-MM-DD, which a spreadsheet reads alike in every language.
fn csv_of(stats: &Stats, locale: &Locale) -> String {
    let pairs = stats.list.as_ref().map_or(&[][..], |list| list.pairs());
    let head = [
        say!(locale, "name"),
        say!(locale, "report-last-played"),
        say!(locale, "report-rounds"),
        say!(locale, "report-given-up"),
        say!(locale, "report-known"),
        say!(locale, "report-met"),
    ];
    let mut rows = vec![Vec::from(head)];
    let label = |label: &String| tidy(&locale.face(label));
    rows[0].extend(pairs.iter().map(|pair| pair.each_ref().map(label).join(" = ")));
    for pupil in &stats.players {
        let mut row = vec![
            tidy(&shown_name(&pupil.name, locale)),
            pupil.last_played.clone().unwrap_or_default(),
        ];
        let figures = [pupil.games, pupil.given_up, pupil.pairs_known, pupil.pairs_met];
        row.extend(figures.map(|figure| figure.to_string()));
        row.extend(pupil.stages.iter().map(|&stage| Cell::of(stage).localize(locale)));
        rows.push(row);
    }
    csv_text(rows)
}
