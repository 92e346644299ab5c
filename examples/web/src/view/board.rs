//! The cards. A face is drawn only for a card that may be seen.

use memory_core::sitting::Sitting;
use memory_core::{Card, Flip, Pos, Size, Twin, View};
use wasm_bindgen::JsCast;
use web_sys::{Event, KeyboardEvent};

use crate::app::App;
use crate::cards::Cards;
use crate::dom::{Node, h};

/// A face that fills its card: a picture, or text in a size that goes by its length.
pub fn face(text: &str, cards: &Cards) -> Node {
    if let Some(picture) = cards.picture(text) {
        return h("img.face").attr("src", picture).attr("alt", text);
    }
    let width = |text: &str| text.chars().map(ems).sum::<f64>();
    // Chinese, Japanese and emoji break anywhere, and a very long word has to.
    let word = text.split(|c| c == ' ' || ems(c) > 1.0).map(width).fold(1.2, f64::max).min(9.0);
    // Words get about one size, and only a number or a single sign fills its card.
    let side = width(text).sqrt().max(if text.chars().filter(|c| c.is_alphabetic()).count() > 2 {
        2.4
    } else {
        1.0
    });
    let style = format!("--word:{word:.2};--side:{side:.2}");
    h("span.face").attr("dir", "auto").attr("style", style).text(text)
}

/// About the width of a bold character, and rather too much than too little.
fn ems(character: char) -> f64 {
    match character {
        ' ' | 'i' | 'j' | 'l' | 'I' | '.' | ',' | '\'' => 0.34,
        'f' | 'r' | 't' => 0.46,
        'm' | 'w' | 'M' | 'W' => 1.0,
        '\u{2600}'.. => 1.2,
        _ if character.is_uppercase() => 0.78,
        _ => 0.67,
    }
}

fn grid(size: Size, sitting: &Sitting, cards: impl IntoIterator<Item = Node>) -> Node {
    let has_words = sitting.faces().iter().flatten().any(|face| face.chars().count() > 3);
    let style = format!("--cols:{};--rows:{}", size.cols(), size.rows());
    h("div.board").attr("style", style).flag("data-words", has_words).children(cards)
}

/// The two sides of the card at `pos`, in an element of the caller's.
fn dressed(element: Node, app: &App, view: View<'_>, pos: Pos, shown: Option<Card>) -> Node {
    let sitting = &app.game.sitting;
    let state = match (view.turned().any(|turned| turned == pos), view.turned().count()) {
        (true, 1) => "turned",
        (true, _) => "missed",
        _ if view.card(pos).is_some() => "matched",
        _ if shown.is_some() => "shown",
        _ => "down",
    };
    let is_back = shown.is_some_and(|card| sitting.side(card) == Some(Twin::B));
    let front = h("span.front").children(shown.map(|card| face(sitting.face(card), &app.cards)));
    let sides = h("span.sides").attr("aria-hidden", true).child(h("span.back")).child(front);
    element.attr("data-state", state).flag("data-back", is_back).child(sides)
}

/// A card of each pair that was found, and who found it.
pub fn holders(sitting: &Sitting) -> Vec<(Card, usize)> {
    let held = sitting.table().record().events().filter_map(|event| match event {
        memory_core::Event::Flip { player, flip: Flip::Match { cards, .. } } => {
            Some((cards[0], player))
        }
        _ => None,
    });
    held.collect()
}

pub fn playable(app: &App, holders: &[(Card, usize)]) -> Node {
    let (game, view) = (&app.game, app.game.sitting.table().view());
    let card = |pos: Pos| {
        let what = game.words().card(pos).unwrap_or("face down".into());
        let holder = holders
            .iter()
            .find(|held| view.card(pos).is_some_and(|card| card.label() == held.0.label()));
        let button = h("button.card")
            .attr("id", format!("card-{}-{}", pos.col, pos.row))
            .attr("aria-label", format!("Column {}, row {}: {what}", pos.col + 1, pos.row + 1))
            .attr("tabindex", if pos == game.cursor { 0 } else { -1 })
            .attr("data-player", holder.map_or(view.player(), |held| held.1))
            .flag("data-hinted", game.hint == Some(pos))
            .on_click(move |app| app.play(|game| game.choose(pos)))
            .on("keydown", move |app, event| move_cursor(app, pos, event));
        dressed(button, app, view, pos, game.sitting.visible(pos))
    };
    grid(view.size(), &game.sitting, view.size().positions().map(card))
        .attr("role", "group")
        .attr("aria-label", "The board")
}

/// The board at an earlier point, to look at only.
pub fn replayed(app: &App, view: View<'_>, latest: Option<Pos>) -> Node {
    let card = |pos| {
        dressed(
            h("span.card").flag("data-hinted", latest == Some(pos)),
            app,
            view,
            pos,
            view.visible(pos),
        )
    };
    grid(view.size(), &app.game.sitting, view.size().positions().map(card))
        .attr("data-player", view.player())
}

fn move_cursor(app: &mut App, Pos { col, row }: Pos, event: &Event) {
    let size = app.game.sitting.table().view().size();
    let key = event.dyn_ref::<KeyboardEvent>().filter(|key| !key.alt_key() && !key.meta_key());
    let (col, row) = match key.map(KeyboardEvent::key).as_deref() {
        Some("ArrowLeft") => (col.saturating_sub(1), row),
        Some("ArrowRight") => (col + 1, row),
        Some("ArrowUp") => (col, row.saturating_sub(1)),
        Some("ArrowDown") => (col, row + 1),
        Some("Home") => (0, row),
        Some("End") => (size.cols(), row),
        _ => return,
    };
    event.prevent_default();
    let pos = Pos { col: col.min(size.cols() - 1), row: row.min(size.rows() - 1) };
    (app.game.cursor, app.focus) = (pos, Some(format!("card-{}-{}", pos.col, pos.row)));
}
