//! Where pupils write on a worksheet: their name, the date and their answers.

use std::prelude::rust_2024::*;

use crate::deck::blank;
use crate::deck::blocks::{self, Cell};

const LABELS: &str = "Name Names Date Class Period Teacher Score Vorname Datum Klasse Nom Prénom \
    Classe Nombre Fecha Clase Curso Nome Data Naam Klas Имя Дата Класс 名前 日付 姓名 日期";
const MOST_ROWS: usize = 4;

/// Whether it is like `Name: ____  Date: ____`.
pub(super) fn is_line(text: &str) -> bool {
    text.ends_with(['_', '.', '…']) && blank::is_in(text) && starts_with_a_label(text)
}

/// Whether it is like `Name: | Date:`, with at least one label for each row.
pub(super) fn is_table(rows: &[Vec<Cell>]) -> bool {
    if rows.len() > MOST_ROWS || rows.iter().all(|row| row.len() < 2) {
        return false;
    }
    let is_label = |cell: &&Cell| {
        cell.filled_lines().next().is_some_and(|line| starts_with_a_label(line.text()))
    };
    let is_filled = |row: &&Vec<Cell>| row.iter().any(|cell| blocks::count_lines(&cell.blocks) > 0);
    rows.iter().flatten().filter(is_label).count() >= rows.iter().filter(is_filled).count()
}

fn starts_with_a_label(text: &str) -> bool {
    let label = text.split([':', '：', '_', '.', '…']).next().unwrap_or_default().trim_end();
    // In small letters, such a word is a face.
    label.starts_with(|c: char| !c.is_lowercase())
        && LABELS.split(' ').any(|known| known.eq_ignore_ascii_case(label))
}
