//! The grid of pupils against pairs.

use memory_core::progress::{PlayerStats, Stats};
use memory_web_model::Cell;

use super::parts::{aside, scroller, user_text};
use super::wording::{label, player, said, t, title};
use crate::dom::{Node, h};

/// So many columns fit the width of a sheet of paper.
const PUPILS_A_TABLE: usize = 32;
/// So many cells are drawn.
const MOST_CELLS: usize = 10_000;

pub fn of(stats: &Stats) -> Option<Node> {
    let list = stats.list.as_ref()?;
    let pairs = list.pairs();
    if stats.players.iter().all(|pupil| pupil.pairs_met == 0) {
        return None;
    }
    let shown = &pairs[..pairs.len().min(MOST_CELLS.div_ceil(stats.players.len()))];
    let cut = (shown.len() < pairs.len())
        .then(|| aside(t!("grid-cut", shown = shown.len(), pairs = pairs.len())));
    let key = Cell::ALL.map(|cell| {
        h("li").child(sign(h("span"), cell).attr("aria-hidden", true)).text(said(&cell))
    });
    let tables = stats.players.chunks(PUPILS_A_TABLE).enumerate().map(|(place, pupils)| {
        scroller(t!("grid-table", number = place + 1), table(shown, pupils))
    });
    Some(
        h("section")
            .child(h("h2").text(t!("grid", title = title(list.title()))))
            .child(h("ul.signs").children(key))
            .maybe(cut)
            .children(tables),
    )
}

/// The pairs are its rows, since a long list then goes on to the next sheet.
fn table(pairs: &[[String; 2]], pupils: &[PlayerStats]) -> Node {
    let name =
        |pupil: &PlayerStats| h("th").attr("scope", "col").child(user_text(player(&pupil.name)));
    let head = h("tr")
        .child(h("th").attr("scope", "col").text(t!("hardest-pair")))
        .children(pupils.iter().map(name));
    let row = |(place, [front, back]): (usize, &[String; 2])| {
        let cell = |pupil: &PlayerStats| {
            let cell = Cell::of(pupil.stages[place]);
            sign(h("td"), cell)
                .attr("aria-label", said(&cell))
                .attr("title", t!("grid-cell", name = player(&pupil.name), state = said(&cell)))
        };
        let pair = h("th")
            .attr("scope", "row")
            .child(user_text(label(front)))
            .text(" = ")
            .child(user_text(label(back)));
        h("tr").child(pair).children(pupils.iter().map(cell))
    };
    h("table.grid")
        .child(h("thead").child(head))
        .child(h("tbody").children(pairs.iter().enumerate().map(row)))
}

/// Each has a shape as well as a colour, for a printer that has none.
fn sign(element: Node, cell: Cell) -> Node {
    let (kind, sign) = match cell {
        Cell::Known => ("known", "✓"),
        Cell::Learning => ("learning", "○"),
        Cell::Missed => ("missed", "×"),
        Cell::New => ("new", "·"),
    };
    element.attr("data-cell", kind).text(sign)
}
