//! The cards. A face is drawn only for a card that may be seen.

use std::rc::Rc;

use memory_core::sitting::Sitting;
use memory_core::{Card, Pos, Size, Twin, View};
use memory_web_model::{Action, CardPicture, Colour, Focus, Model, Move, Play, Round};

use crate::dom::{Node, h};

pub fn thumbnail(address: &Rc<str>, label: &str) -> Node {
    // A picture that is dragged would come back to the page as a dropped file.
    h("img.face")
        // Or WebKit shows it blank at first, while it decodes it in the background.
        .attr("decoding", "sync")
        .shared_attr("src", address.clone())
        .attr("alt", label)
        .attr("draggable", false)
}

/// A face that fills its card: a picture, text, or a picture over its text.
pub fn face(text: &str, picture: Option<&Rc<str>>, has_caption: bool) -> Node {
    match picture {
        None => words(text),
        Some(address) if !has_caption => thumbnail(address, text),
        Some(address) => {
            h("span.captioned").child(thumbnail(address, "")).child(h("span").child(words(text)))
        }
    }
}

pub fn card_face(model: &Model, text: &str, picture: Option<CardPicture>) -> Node {
    let Some(picture) = picture else { return words(text) };
    match model.library().media(picture.id) {
        // It is on its way from storage.
        None if !model.is_loaded() => words(""),
        address => face(text, address, picture.has_caption),
    }
}

/// Text in a size that goes by its length.
fn words(text: &str) -> Node {
    let width = |text: &str| text.chars().map(ems).sum::<f64>();
    // Chinese, Japanese and emoji break anywhere, and a very long word has to.
    let word = text.split(|c| c == ' ' || ems(c) > 1.0).map(width).fold(1.2, f64::max).min(9.0);
    // Words get about one size, and only a number or a single sign fills its card.
    let is_word = text.chars().filter(|c| c.is_alphabetic()).count() > 2;
    let side = width(text).sqrt().max(if is_word { 2.4 } else { 1.0 });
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
fn dressed(
    element: Node,
    model: &Model,
    round: &Round,
    view: View<'_>,
    pos: Pos,
    shown: Option<Card>,
) -> Node {
    let sitting = &round.sitting;
    let state = match (view.turned().any(|turned| turned == pos), view.turned().count()) {
        (true, 1) => "turned",
        (true, _) => "missed",
        _ if view.card(pos).is_some() => "matched",
        _ if shown.is_some() => "shown",
        _ => "down",
    };
    let is_back = shown.is_some_and(|card| sitting.side(card) == Some(Twin::B));
    let front = h("span.front")
        .children(shown.map(|card| card_face(model, sitting.face(card), round.picture(card))));
    let sides = h("span.sides").attr("aria-hidden", true).child(h("span.back")).child(front);
    element.attr("data-state", state).flag("data-back", is_back).child(sides)
}

/// `holders` has a card of each pair that was found and who found it, and `colours` each seat's.
pub fn playable(
    model: &Model,
    play: &Play,
    round: &Round,
    holders: &[(Card, usize)],
    colours: &[Colour],
) -> Node {
    let view = round.sitting.table().view();
    let size = view.size();
    let card = |pos: Pos| {
        let what = round.words().card(pos).unwrap_or("face down".into());
        let holder = holders
            .iter()
            .find(|held| view.card(pos).is_some_and(|card| card.label() == held.0.label()));
        let button = h("button.card")
            .takes(Focus::Card(pos))
            .attr("aria-label", format!("Column {}, row {}: {what}", pos.col + 1, pos.row + 1))
            .attr("tabindex", if pos == play.cursor { 0 } else { -1 })
            .attr("data-colour", colours[holder.map_or(view.player(), |held| held.1)].number())
            .flag("data-hinted", play.hint == Some(pos))
            .on_tap(Action::Move(Move::Choose(pos)))
            .on_key(move |key| Some(Action::Move(Move::Point(moved(pos, key, size)?))));
        dressed(button, model, round, view, pos, round.sitting.visible(pos))
    };
    grid(size, &round.sitting, size.positions().map(card))
        .attr("role", "group")
        .attr("aria-label", "The board")
}

/// The board at an earlier point, to look at only.
pub fn replayed(model: &Model, round: &Round, view: View<'_>, latest: Option<Pos>) -> Node {
    let card = |pos| {
        let element = h("span.card").flag("data-hinted", latest == Some(pos));
        dressed(element, model, round, view, pos, view.visible(pos))
    };
    let (_, colour) = model.looks(round)[view.player()];
    grid(view.size(), &round.sitting, view.size().positions().map(card))
        .attr("data-colour", colour.number())
}

/// Where a key leads from a card.
fn moved(Pos { col, row }: Pos, key: &str, size: Size) -> Option<Pos> {
    let (col, row) = match key {
        "ArrowLeft" => (col.saturating_sub(1), row),
        "ArrowRight" => (col + 1, row),
        "ArrowUp" => (col, row.saturating_sub(1)),
        "ArrowDown" => (col, row + 1),
        "Home" => (0, row),
        "End" => (size.cols(), row),
        _ => return None,
    };
    Some(Pos { col: col.min(size.cols() - 1), row: row.min(size.rows() - 1) })
}
