//! From rows to pairs of faces: which columns count, and which rows.

use std::collections::{BTreeMap, HashMap, HashSet};
use std::str::FromStr;

use unicode_normalization::UnicodeNormalization;

use super::notices::Kind;
use super::rows::{Row, Rows};
use super::settings::Settings;
use super::{Notices, html};
use crate::args::DeckFlags;
use crate::text::{self, quoted};

const HEADERS: [[&str; 2]; 4] =
    [["front", "back"], ["term", "definition"], ["question", "answer"], ["word", "translation"]];

/// Faces are not sought further right than this, unless `--columns` says so.
const COLUMNS_SEARCHED: usize = 100;

/// The columns of the front and the back, from 0. One column gives two equal faces.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Columns([usize; 2]);

impl FromStr for Columns {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let column = |number: &str| number.trim().parse::<usize>().ok()?.checked_sub(1);
        let (front, back) = text.split_once(',').unwrap_or((text, text));
        let columns = column(front).zip(column(back));
        columns
            .map(|columns| Self(columns.into()))
            .ok_or("give two column numbers from 1 up, such as 1,3")
    }
}

pub fn collect(
    rows: &Rows,
    settings: &Settings,
    flags: &DeckFlags,
    notices: &mut Notices,
) -> Vec<[String; 2]> {
    let columns = flags.columns.or_else(|| likely_columns(rows, settings));
    let mut collector = Collector {
        settings,
        flags,
        notices,
        pairs: Vec::new(),
        lines_of_faces: HashMap::new(),
        skipped_columns: HashSet::new(),
        is_past_first_row: false,
    };
    for row in rows.iter() {
        if let Some((first, _)) = filled(&row, settings).next() {
            collector.take(&row, columns.unwrap_or(Columns([first; 2])));
        }
    }
    let pairs = collector.pairs;
    if columns.is_none() && flags.separator.is_none() && !pairs.is_empty() {
        notices.about_file(
            "Read as one column, so twins look alike. If rows hold two faces, give --separator.",
        );
    }
    pairs
}

/// The cells that hold something, with their columns.
fn filled<'a>(row: &'a Row, settings: &'a Settings) -> impl Iterator<Item = (usize, &'a str)> {
    row.cells
        .iter()
        .enumerate()
        .filter(|(column, cell)| !cell.trim().is_empty() && !settings.dropped.contains(column))
}

/// The first two columns that at least half of the full rows fill, or else the first two that any
/// does. `None` if no row has two cells.
fn likely_columns(rows: &Rows, settings: &Settings) -> Option<Columns> {
    let (mut counts, mut full_rows) = (BTreeMap::new(), 0);
    for row in rows.iter().filter(|row| filled(row, settings).nth(1).is_some()) {
        full_rows += 1;
        for (column, _) in filled(&row, settings).take(COLUMNS_SEARCHED) {
            *counts.entry(column).or_insert(0) += 1;
        }
    }
    let first_two = |least: usize| {
        let mut columns =
            counts.iter().filter(|&(_, &count)| 2 * count >= least).map(|(&column, _)| column);
        Some(Columns([columns.next()?, columns.next()?]))
    };
    first_two(full_rows).or_else(|| first_two(0))
}

struct Collector<'a> {
    settings: &'a Settings,
    flags: &'a DeckFlags,
    notices: &'a mut Notices,
    pairs: Vec<[String; 2]>,
    /// For each face taken, as it is compared, the line that it came from.
    lines_of_faces: HashMap<String, usize>,
    skipped_columns: HashSet<usize>,
    is_past_first_row: bool,
}

impl Collector<'_> {
    fn take(&mut self, row: &Row, Columns(columns): Columns) {
        let faces = columns.map(|column| self.face(row.cells.get(column).unwrap_or_default()));
        if let Some(empty) = faces.iter().position(String::is_empty) {
            let first = filled(row, self.settings).next().map_or("", |(_, cell)| cell);
            return self.notices.about_line(Kind::IncompleteRow, row.line, || {
                format!(
                    "skipped {}, which has no text in column {}.",
                    quoted(first),
                    columns[empty].saturating_add(1)
                )
            });
        }
        if self.flags.columns.is_none() {
            self.note_other_columns(row, columns);
        }
        if !std::mem::replace(&mut self.is_past_first_row, true) && self.is_header(row.line, &faces)
        {
            return;
        }

        let keys = faces.each_ref().map(|face| comparable(face));
        if let Some((face, earlier)) = faces
            .iter()
            .zip(&keys)
            .find_map(|(face, key)| Some((face, self.lines_of_faces.get(key)?)))
        {
            return self.notices.about_line(Kind::SharedFace, row.line, || {
                format!(
                    "dropped {}, because {} is on line {earlier} too.",
                    shown(&faces),
                    quoted(face)
                )
            });
        }
        let has_markup =
            |face: &&String| face.contains(['<', '&', '[']) && html::to_text(face) != **face;
        if let Some(face) = faces.iter().filter(|_| !self.settings.is_html).find(has_markup) {
            self.notices.about_line(Kind::Markup, row.line, || {
                format!(
                    "kept the HTML in {}. To strip it, put #html:true on the first line.",
                    quoted(face)
                )
            });
        }
        self.lines_of_faces.extend(keys.map(|key| (key, row.line)));
        self.pairs.push(faces);
    }

    fn face(&self, cell: &str) -> String {
        if self.settings.is_html { text::tidy(&html::to_text(cell)) } else { text::tidy(cell) }
    }

    fn note_other_columns(&mut self, row: &Row, columns: [usize; 2]) {
        let others = filled(row, self.settings).filter(|(column, _)| !columns.contains(column));
        for (column, cell) in others.take(COLUMNS_SEARCHED) {
            if self.skipped_columns.insert(column) {
                self.notices.about_line(Kind::ExtraColumn, row.line, || {
                    let (used, skipped) = (columns[0] + 1, column + 1);
                    format!("skipped column {skipped} ({}), here and below. To use it, add --columns {used},{skipped}.", quoted(cell))
                });
            }
        }
    }

    fn is_header(&mut self, line: usize, faces: &[String; 2]) -> bool {
        let is_header = self.flags.header
            || HEADERS
                .iter()
                .any(|header| *header == faces.each_ref().map(|face| face.to_lowercase()));
        self.notices.about_line(Kind::File, line, || match is_header {
            true => format!("skipped the header {}.", shown(faces)),
            false => format!("took {} as a pair. If it is a header, add --header.", shown(faces)),
        });
        is_header
    }
}

/// Faces that a player could not tell apart, or only by their case, are the same face.
fn comparable(face: &str) -> String {
    if face.is_ascii() {
        face.to_ascii_lowercase()
    } else {
        caseless::default_case_fold_str(face).nfc().collect()
    }
}

fn shown([front, back]: &[String; 2]) -> String {
    if front == back { quoted(front) } else { format!("{} / {}", quoted(front), quoted(back)) }
}
