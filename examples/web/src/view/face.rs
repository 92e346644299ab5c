//! What a card shows: a picture, text that is as large as fits, or both.

use std::rc::Rc;

use memory_web_model::{Block, CardPicture, Lettering, Model};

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

fn words(text: &str) -> Node {
    let lettering = Lettering::of(text);
    let mut size = largest(&lettering.whole);
    if !lettering.broken.is_empty() {
        // What is readable on a phone is not from the back of a room.
        let too_small = format!("max({0}px,{0} * 0.2vmin)", lettering.too_small);
        size = format!("max({size},min({too_small},{}))", largest(&lettering.broken));
    }
    let mut element = h("span.face")
        .attr("dir", "auto")
        .attr("style", format!("--fit:{size}"))
        .flag("data-sign", lettering.is_sign);
    for (place, part) in lettering.parts.iter().enumerate() {
        // The style sheet has the soft hyphen, so that the text can still be searched for.
        element = element.children((place > 0).then(|| h("span.joint"))).text(part);
    }
    element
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
