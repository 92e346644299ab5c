//! What a card shows: a picture, text that is as large as fits, both, or the sign of a sound.

use std::rc::Rc;

use memory_core::deck::Language;
use memory_core::{Card, Twin};
use memory_web_model::{
    Action, Block, CardPicture, Lettering, List, ListAction, Model, Round, Row, RowAction,
};

use super::parts::{icon, icons, user_text};
use super::wording::{locale, t};
use crate::dom::{self, Node, h};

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
pub fn face(
    text: &str,
    picture: Option<&Rc<str>>,
    has_caption: bool,
    language: Option<Language>,
) -> Node {
    let face = match picture {
        None => words(text),
        Some(address) if !has_caption => return thumbnail(address, text).attr("translate", "no"),
        Some(address) => {
            h("span.captioned").child(thumbnail(address, "")).child(h("span").child(words(text)))
        }
    };
    // A browser's translator would give the answers away.
    face.attr("translate", "no").attr_if("lang", language)
}

fn card_face(
    model: &Model,
    text: &str,
    picture: Option<CardPicture>,
    language: Option<Language>,
) -> Node {
    let Some(picture) = picture else { return face(text, None, false, language) };
    match model.library().media(picture.id) {
        // It is on its way from storage.
        None if !model.is_loaded() => words(""),
        address => face(text, address, picture.has_caption, language),
    }
}

pub fn of_card(model: &Model, round: &Round, card: Card, is_a_sound: bool) -> Node {
    if is_a_sound {
        return sound_sign();
    }
    card_face(
        model,
        &round.label(card, &locale()),
        round.picture(card),
        model.language_of(round, card),
    )
}

pub fn sound_sign() -> Node {
    h("span.heard").child(icon(icons::SOUND))
}

/// A pair on one line, with its note.
pub fn both([one, other]: [Node; 2], note: Option<&str>) -> Node {
    let note = note.map(|note| h("small").text(" ").child(user_text(note)));
    h("span.both").child(one).child(h("span").text(" = ")).child(other).children(note)
}

/// A card's face within a line of text.
pub fn inline(model: &Model, round: &Round, card: Card) -> Node {
    let text = (!round.is_sound_alone(card)).then(|| round.label(card, &locale()));
    in_line(model, text.as_deref(), round.picture(card), model.language_of(round, card))
}

/// The same for a face of a list, which is said on a tap if it can be.
pub fn in_row(model: &Model, list: &List, row: &Row, side: Twin) -> Node {
    let face = row.cards()[side as usize];
    let label = (!face.is_sound_alone()).then(|| face.shown_label(&locale()));
    let shown =
        in_line(model, label.as_deref(), CardPicture::on(face), list.languages()[side as usize]);
    if !model.can_say_face(list, row, side) {
        return shown;
    }
    h("button.quiet")
        .attr("title", t!("hear-it"))
        .child(shown)
        .maybe(label.map(|_| icon(icons::SOUND)))
        .on_tap(Action::List(list.id, ListAction::Row(row.id, RowAction::Say(side))))
}

/// With no `text`, it is a sound alone.
fn in_line(
    model: &Model,
    text: Option<&str>,
    picture: Option<CardPicture>,
    language: Option<Language>,
) -> Node {
    let Some(text) = text else {
        return h("span")
            .attr("role", "img")
            .attr("aria-label", t!("a-sound"))
            .child(icon(icons::SOUND));
    };
    match picture
        .filter(|picture| !picture.has_caption)
        .and_then(|picture| model.library().media(picture.id))
    {
        Some(address) => thumbnail(address, text),
        None => user_text(text).attr_if("lang", language),
    }
}

fn words(text: &str) -> Node {
    let lettering = Lettering::of(text);
    let mut size = largest(&lettering.whole);
    if !lettering.broken.is_empty() {
        // What is readable on a phone is not from the back of a room.
        let too_small = format!("max({0}px,{0} * 0.2vmin)", lettering.too_small);
        size = format!("max({size},min({too_small},{}))", largest(&lettering.broken));
    }
    h("span.face")
        .attr("dir", "auto")
        .attr("style", format!("--fit:{size}"))
        .flag("data-sign", lettering.is_sign)
        .children(jointed(&lettering.parts))
}

/// The style sheet has the soft hyphen between two parts, so that the text can still be searched for.
pub fn jointed(parts: &[String]) -> Vec<Node> {
    let mut nodes = Vec::new();
    for part in parts {
        nodes.extend((!nodes.is_empty()).then(|| h("span.joint")));
        nodes.push(dom::text(part));
    }
    nodes
}

/// The largest size at which one of these blocks fits its card, for the style sheet to work out.
fn largest(blocks: &[Block]) -> String {
    let size = |block: &Block| {
        let across = 100.0 * Lettering::ACROSS / block.width;
        let down = 100.0 * Lettering::DOWN / (Lettering::LINE * block.lines as f64);
        format!("min({across:.2}cqw,{down:.2}cqh)")
    };
    format!("max({})", blocks.iter().map(size).collect::<Vec<_>>().join(","))
}
