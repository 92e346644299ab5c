//! From rows to pairs of faces: which rows count, and what their faces are.

use std::collections::{HashMap, HashSet};
use std::prelude::rust_2024::*;

use super::columns::Survey;
use super::notice::Notices;
use super::rows::Row;
use super::source::{Head, Source, Table};
use super::{Columns, Deck, Kind, Notice, Options, Reading, cloze, html, names};
use crate::text::{self, LONGEST_FACE, excerpt};

/// The deck of a source, which may have no pairs.
pub(super) fn collect(source: Source, options: &Options) -> Deck {
    let Source { tables, mut reading, notices } = source;
    let mut collector = Collector {
        notices,
        is_html: false,
        tells_of_html: matches!(reading.kind, Kind::Csv | Kind::Quizlet),
        header: None,
        awaits_header: false,
        pairs: Vec::new(),
        sharing: Vec::new(),
        first_use: HashMap::new(),
        shared: HashSet::new(),
        told_columns: HashSet::new(),
    };
    for table in tables {
        collect_table(table, options, &mut reading, &mut collector);
    }
    let Collector { pairs, sharing, notices, .. } = collector;
    Deck { pairs, sharing, notices: notices.in_order(), reading }
}

fn collect_table(
    table: Table,
    options: &Options,
    reading: &mut Reading,
    collector: &mut Collector,
) {
    let Table { rows, head, is_typed, is_html, reserved, sides } = table;
    // Where every other row looks like a title, none is.
    let is_title = |row: Row<'_>| row.cells().len() <= 2 && names::is_title(row.first());
    let titles = rows.iter().take(200).filter(|&row| row.cells().len() == 2 && is_title(row));
    let skips_titles = options.header != Some(false)
        && !matches!(reading.kind, Kind::Anki | Kind::AnkiPackage)
        && 3 * titles.count() <= rows.len().min(200);
    let is_title = |row: Row<'_>| skips_titles && is_title(row);

    let survey = Survey::of(rows.iter().filter(|&row| !is_title(row)), &reserved);
    let columns = options.columns.or_else(|| {
        let firsts = sides.and_then(|[front, back]| Some([*front.first()?, *back.first()?]));
        firsts.map(Columns).or_else(|| survey.likely())
    });
    let can_have_header = head == Head::Unknown;
    let is_guessed = || can_have_header && columns.is_some_and(|at| survey.has_header(at));
    let has_header = options.header.unwrap_or_else(is_guessed);
    reading.may_have_header = options.header.is_none()
        && !has_header
        && matches!(reading.kind, Kind::Csv | Kind::Workbook);

    collector.is_html = is_html;
    collector.header = None;
    collector.awaits_header = has_header;
    collector.told_columns = reserved.iter().copied().collect();
    for row in rows.iter() {
        let free = || row.cells().filter(|(column, _)| !reserved.contains(column));
        let Some((first, _)) = free().next() else { continue };
        let at = columns.unwrap_or(Columns([first; 2]));
        reading.columns = at;
        // In a table, two cells are a pair such as `Week 1,Woche 1`, unless a header is yet to come.
        let is_lone = row.cells().len() == 1;
        let may_be_title = match columns {
            Some(_) => is_lone || is_typed || collector.awaits_header,
            None => row.first().contains(|c: char| c.is_ascii_digit()) && rows.len() > 3,
        };
        if let Some((_, text)) = free().take(2).find(|(_, text)| cloze::is_in(text)) {
            collector.take_clozes(row.line, text);
        } else if is_title(row) && may_be_title {
            let has_two_faces = at.0.iter().all(|&column| !row.cell(column).is_empty());
            let text = excerpt(row.first());
            collector.notices.add(Notice::Title { line: row.line, text, has_two_faces });
        } else if collector.take_row(row, at) && options.columns.is_none() {
            collector.tell_of_other_columns(row, at);
        }
    }
    let headings = if let Head::Names(names) = head { names } else { Vec::new() };
    let heading = |column: usize| headings.get(column).cloned().unwrap_or_default();
    let names = collector.header.take().unwrap_or_else(|| reading.columns.0.map(heading));
    reading.languages = names.map(|name| names::language(&name));
}

struct Collector {
    notices: Notices,
    is_html: bool,
    tells_of_html: bool,
    awaits_header: bool,
    /// It is skipped wherever it is repeated.
    header: Option<[String; 2]>,
    pairs: Vec<[String; 2]>,
    sharing: Vec<(usize, [String; 2])>,
    /// For the key of each face taken, its line and its pair.
    first_use: HashMap<Box<str>, (u32, u32)>,
    /// The keys of the pairs in `sharing`.
    shared: HashSet<[String; 2]>,
    told_columns: HashSet<usize>,
}

impl Collector {
    /// Returns whether the row had two faces.
    fn take_row(&mut self, row: Row<'_>, Columns(columns): Columns) -> bool {
        let line = row.line;
        let [front, back] = columns.map(|column| row.cell(column));
        let answer = self.is_html.then(|| html::cloze_answer(front)).flatten();
        let faces = [front, answer.as_deref().unwrap_or(back)].map(|cell| self.face(cell));
        for (column, face) in columns.into_iter().zip(&faces) {
            if let Some(flaw) = row.flaw(column) {
                self.notices.add(Notice::Flawed { line, text: excerpt(face), flaw });
                if flaw.is_fatal() {
                    return false;
                }
            }
        }
        if faces.iter().any(String::is_empty) {
            let text = faces.iter().find(|face| !face.is_empty()).map_or(row.first(), |face| face);
            self.notices.add(Notice::Incomplete { line, text: excerpt(text) });
            return false;
        }
        if std::mem::take(&mut self.awaits_header) || self.header.as_ref() == Some(&faces) {
            let (text, excerpts) = excerpts_of(&faces);
            self.notices.add(Notice::Header { line, text, faces: excerpts });
            self.header = Some(faces);
        } else {
            self.take(line, faces);
        }
        true
    }

    fn take_clozes(&mut self, line: usize, text: &str) {
        let text = self.face(text);
        if text.len() > 4 * LONGEST_FACE {
            return self.notices.add(Notice::TooLong { line, text: excerpt(&text) });
        }
        let cards = cloze::cards(&text);
        if cards.is_empty() {
            self.notices.add(Notice::Incomplete { line, text: excerpt(&text) });
        }
        for faces in cards.iter().map(|card| card.each_ref().map(|face| text::tidy(face))) {
            match faces.iter().any(String::is_empty) {
                true => self.notices.add(Notice::Incomplete { line, text: excerpt(&text) }),
                false => self.take(line, faces),
            }
        }
    }

    fn take(&mut self, line: usize, faces: [String; 2]) {
        if let Some(face) = faces.iter().find(|face| face.chars().nth(LONGEST_FACE).is_some()) {
            return self.notices.add(Notice::TooLong { line, text: excerpt(face) });
        }
        let mut keys = faces.each_ref().map(|face| text::key(face));
        let uses = keys.each_ref().map(|key| self.first_use.get(key.as_str()).copied());
        if let Some((earlier, _)) = uses[0].or(uses[1]) {
            let earlier = earlier as usize;
            let (text, excerpts) = excerpts_of(&faces);
            self.notices.add(Notice::SharedFace { line, text, faces: excerpts, earlier });
            keys.sort();
            if uses[0] != uses[1] && self.shared.insert(keys) {
                self.sharing.push((self.pairs.len(), faces));
            }
            return;
        }
        let has_markup = |face: &&String| self.tells_of_html && html::to_text(face) != **face;
        if let Some(face) = faces.iter().filter(|_| !self.is_html).find(has_markup) {
            self.notices.add(Notice::Markup { line, text: excerpt(face) });
        }
        let first_use = (line as u32, self.pairs.len() as u32);
        self.first_use.extend(keys.map(|key| (key.into(), first_use)));
        self.pairs.push(faces);
    }

    fn face(&self, cell: &str) -> String {
        if self.is_html { text::tidy(&html::shown(cell).text) } else { text::tidy(cell) }
    }

    fn tell_of_other_columns(&mut self, row: Row<'_>, Columns(used): Columns) {
        for (column, cell) in row.cells().filter(|(column, _)| !used.contains(column)).take(100) {
            if self.told_columns.insert(column) {
                let columns =
                    Columns(if column < used[0] { [column, used[0]] } else { [used[0], column] });
                let (line, text) = (row.line, excerpt(cell));
                self.notices.add(Notice::OtherColumn { line, column: column + 1, text, columns });
            }
        }
    }
}

/// A pair for a notice: as one text, and face by face if they differ.
fn excerpts_of([front, back]: &[String; 2]) -> (String, Option<[String; 2]>) {
    if front == back {
        return (excerpt(front), None);
    }
    let faces = [excerpt(front), excerpt(back)];
    (faces.join(" / "), Some(faces))
}
