//! From the rows of a source, as they are laid out, to pairs of faces.

use std::collections::HashSet;
use std::prelude::rust_2024::*;

use super::collector::{Collector, Found, excerpts_of};
use super::layout::{Layout, RowKind};
use super::pair::FaceMedia;
use super::rows::Row;
use super::source::{MOST_TABLES, Table};
use super::styled::Shown;
use super::{Columns, Deck, DeckError, Kind, Notice, Options, Source, blank, cloze, html, names};
use crate::text::{self, LONGEST_FACE, excerpt};

/// A note with many clozes is on many cards, so a short list could give a deck without end.
const MOST_CLOZE_BYTES: usize = Deck::MAX_BYTES;

/// The deck of a source, which may have no pairs.
pub(super) fn collect(source: Source, options: &Options) -> Result<Deck, DeckError> {
    let Source { tables, mut reading, notices } = source;
    if tables.len() > MOST_TABLES {
        return Err(DeckError::TooMuchContent);
    }
    let mut layouts: Vec<Layout<'_>> =
        tables.iter().map(|table| Layout::of(table, options)).collect();
    let largest = layouts.iter().max_by_key(|layout| layout.table.rows.len());
    if let Some(languages) = largest.filter(|_| options.columns.is_none()).map(Layout::languages) {
        layouts.iter_mut().for_each(|layout| layout.face_as(languages));
    }
    let mut reader = RowReader {
        collector: Collector::new(notices, options),
        kind: reading.kind,
        tells_of_columns: options.columns.is_none(),
        told_columns: HashSet::new(),
        has_two_faces: layouts.iter().any(|layout| layout.columns.is_some()),
        cloze_bytes: 0,
    };
    for (row, layout) in in_order(&layouts) {
        reader.read(row, layout);
        if reader.cloze_bytes > MOST_CLOZE_BYTES {
            return Err(DeckError::TooMuchContent);
        }
    }

    if let Some(layout) = layouts.iter().max_by_key(|layout| layout.table.rows.len()) {
        let only_column =
            layout.table.rows.iter().find_map(|row| layout.table.free_cells(row).next());
        reading.columns =
            layout.columns.unwrap_or(Columns([only_column.map_or(0, |cell| cell.0); 2]));
        reading.languages = reading.columns.0.map(|column| names::language(layout.name_of(column)));
        reading.may_have_header = options.header.is_none()
            && !layout.has_header()
            && layout.doubtful_line.is_none()
            && match reading.kind {
                Kind::Csv | Kind::Workbook => true,
                Kind::Document => !layout.table.is_typed && !has_any_header(&layouts),
                _ => false,
            };
    }
    Ok(reader.collector.into_deck(reading))
}

fn has_any_header(layouts: &[Layout<'_>]) -> bool {
    layouts.iter().any(|layout| layout.has_header() || !layout.table.head.names().is_empty())
}

/// The rows of all tables, by their lines.
fn in_order<'a>(
    layouts: &'a [Layout<'a>],
) -> Box<dyn Iterator<Item = (Row<'a>, &'a Layout<'a>)> + 'a> {
    let rows =
        layouts.iter().flat_map(|layout| layout.table.rows.iter().map(move |row| (row, layout)));
    if layouts.len() == 1 {
        return Box::new(rows);
    }
    let mut rows: Vec<_> = rows.collect();
    rows.sort_by_key(|(row, _)| row.line);
    Box::new(rows.into_iter())
}

struct RowReader {
    collector: Collector,
    kind: Kind,
    tells_of_columns: bool,
    /// Each with the columns that were used beside it.
    told_columns: HashSet<(usize, [usize; 2])>,
    /// Whether any table has. Then a table of one column holds remarks, and not twins that look alike.
    has_two_faces: bool,
    /// On the further cards of notes that have several.
    cloze_bytes: usize,
}

impl RowReader {
    fn read(&mut self, row: Row<'_>, layout: &Layout<'_>) {
        let line = row.line;
        let first_free =
            layout.table.free_cells(row).next().map(|(column, _)| Columns([column; 2]));
        let Some(columns) = layout.columns.or(first_free) else { return };
        let cells = columns.0.map(|column| row.cell(column));

        if let Some(column) = cloze_column(row, layout.table) {
            return self.read_clozes(row, column, layout.table);
        }
        match layout.kind_of(row) {
            RowKind::Title => {
                let has_two_faces = !cells.contains(&"");
                self.collector.tell(Notice::Title {
                    line,
                    text: excerpt(row.first()),
                    has_two_faces,
                });
            }
            RowKind::Header => {
                let (text, faces) =
                    excerpts_of(&cells.map(|cell| face_of(cell, layout.table).text));
                self.collector.tell(Notice::Header { line, text, faces });
            }
            RowKind::Pair if layout.columns.is_none() && self.has_two_faces => {
                self.collector.tell(Notice::Incomplete { line, text: excerpt(row.first()) });
            }
            RowKind::Pair => {
                let is_filled =
                    |columns: &&Columns| columns.0.iter().any(|&at| !row.cell(at).is_empty());
                let beside: Vec<Columns> =
                    layout.beside.iter().filter(is_filled).copied().collect();
                if beside.is_empty() || is_filled(&&columns) {
                    self.read_pair(row, columns, layout);
                }
                for columns in beside {
                    self.read_pair(row, columns, layout);
                }
            }
        }
    }

    fn read_pair(
        &mut self,
        row: Row<'_>,
        Columns([mut front, back]): Columns,
        layout: &Layout<'_>,
    ) {
        let (line, table) = (row.line, layout.table);
        // A list that goes on beside itself has its notes as far to the right.
        let shift = layout.columns.map_or(0, |Columns([first, _])| front.saturating_sub(first));
        let mut note = layout.note.map(|column| column + shift);
        if layout.note_spells_front && row.cell(front).is_empty() {
            front = note.take().unwrap_or(front);
        }
        let answer = table.is_html.then(|| html::cloze_answer(row.cell(front))).flatten();
        let cells = [(front, row.cell(front)), (back, answer.as_deref().unwrap_or(row.cell(back)))];
        let [Some(front_text), Some(back_text)] =
            cells.map(|(column, cell)| self.text_of(row, column, cell, table))
        else {
            return;
        };

        let faces = [front_text, back_text];
        if layout.doubtful_line == Some(line) {
            self.collector.tell(Notice::MaybeHeader { line, text: excerpts_of(&faces).0 });
        }
        if table.recut_lines.binary_search(&line).is_ok() {
            self.collector.tell(Notice::OtherMark { line, text: excerpts_of(&faces).0 });
        }
        let has_markup =
            |face: &&String| face.contains(['<', '&', '[']) && html::to_text(face) != **face;
        if matches!(self.kind, Kind::Csv | Kind::Quizlet) && !table.is_html {
            if let Some(face) = faces.iter().find(has_markup) {
                self.collector.tell(Notice::Markup { line, text: excerpt(face) });
            }
        }
        let note = note.map(|column| row.cell(column)).filter(|cell| !blank::is_all_of(cell));
        let found = Found {
            line,
            faces,
            note: note.map(|cell| face_of(cell, table).text).unwrap_or_default(),
            media: [(0, front), (1, back)].map(|(side, column)| media_of(row, table, side, column)),
        };
        if self.collector.take(found, row.first()) && self.tells_of_columns {
            self.tell_of_other_columns(row, layout);
        }
    }

    /// A cell as a face, after a notice of any flaw. `None` if the flaw leaves no face.
    fn text_of(
        &mut self,
        row: Row<'_>,
        column: usize,
        cell: &str,
        table: &Table,
    ) -> Option<String> {
        if self.kind == Kind::Document && blank::is_all_of(cell) {
            return Some(String::new());
        }
        let Shown { text, flaw } = face_of(cell, table);
        let Some(flaw) = row.flaw(column).or(flaw) else { return Some(text) };
        self.collector.tell(Notice::Flawed { line: row.line, text: excerpt(&text), flaw });
        (!flaw.is_fatal()).then_some(text)
    }

    fn read_clozes(&mut self, row: Row<'_>, column: usize, table: &Table) {
        let line = row.line;
        let Some(text) = self.text_of(row, column, row.cell(column), table) else { return };
        if text.len() > 4 * LONGEST_FACE {
            return self.collector.tell(Notice::TooLong { line, text: excerpt(&text) });
        }
        let cards = cloze::cards(&text);
        if cards.is_empty() {
            self.collector.tell(Notice::Incomplete { line, text: excerpt(&text) });
        }
        self.cloze_bytes += cards.iter().skip(1).flatten().map(String::len).sum::<usize>();
        for card in cards {
            let faces = card.map(|face| text::tidy(&face));
            let media = [media_of(row, table, 0, column), FaceMedia::default()];
            self.collector.take(Found { line, faces, note: String::new(), media }, &text);
        }
    }

    fn tell_of_other_columns(&mut self, row: Row<'_>, layout: &Layout<'_>) {
        let Some(Columns(used)) = layout.columns else { return };
        let others = layout
            .table
            .free_cells(row)
            .filter(|&(column, _)| !used.contains(&column) && layout.is_in_first_list(column));
        for (column, cell) in others.take(100) {
            if self.told_columns.contains(&(column, used)) {
                continue;
            }
            let text = excerpt(&face_of(cell, layout.table).text);
            if !text.is_empty() {
                self.told_columns.insert((column, used));
                let columns =
                    Columns(if column < used[0] { [column, used[0]] } else { [used[0], column] });
                let is_note = layout.note == Some(column);
                let (line, column) = (row.line, column + 1);
                self.collector.tell(Notice::OtherColumn { line, column, text, columns, is_note });
            }
        }
    }
}

fn cloze_column(row: Row<'_>, table: &Table) -> Option<usize> {
    let is_on_front =
        |column: &usize| table.sides.as_ref().is_some_and(|[front, _]| front.contains(column));
    let cells = table.free_cells(row).take(100).enumerate();
    let mut likely = cells.filter(|(place, (column, _))| *place < 2 || is_on_front(column));
    likely.find(|(_, (_, cell))| cloze::is_in(cell)).map(|(_, (column, _))| column)
}

fn face_of(cell: &str, table: &Table) -> Shown {
    if !table.is_html {
        return Shown { text: text::tidy(cell), flaw: None };
    }
    let Shown { text, flaw } = html::shown(cell);
    Shown { text: text::tidy(&text), flaw }
}

/// The first picture and the first sound on a side of a package's card: those in the face's own
/// `column`, or else in another that the side shows.
fn media_of(row: Row<'_>, table: &Table, side: usize, column: usize) -> FaceMedia {
    let Some(sides) = &table.sides else { return FaceMedia::default() };
    let cells = || {
        [&column].into_iter().chain(sides[side].iter().take(100)).map(|&column| row.cell(column))
    };
    FaceMedia { picture: cells().find_map(html::picture), sound: cells().find_map(html::sound) }
}
