//! The menu of languages.

use memory_web_model::{Action, Focus, Model, Offer};

use super::parts::{aside, icon_button, icons, radio};
use super::wording::t;
use crate::dom::{Node, h};

/// It has no words, since whoever needs it may not read those of the page.
pub fn button() -> Node {
    icon_button(t!("language"), icons::GLOBE, Action::ShowLanguages).takes(Focus::Language)
}

pub fn menu(model: &Model) -> Node {
    let asked = model.asked_language();
    let choice = |tag: Option<&str>, name: Node| {
        let choose = Action::ChooseLanguage(tag.map(str::to_owned));
        let radio = radio("language", tag == asked, choose.clone());
        // The one that a link has ticked tells of no change, and may yet be chosen for the device.
        h("label.choice").child(if tag == asked { radio.on_tap(choose) } else { radio }).child(name)
    };
    let offer = |Offer { tag, name }: &Offer| {
        choice(Some(tag), h("bdi").attr("lang", tag).attr("translate", "no").text(name))
    };
    let choices = h("div.languages")
        .attr("role", "radiogroup")
        .attr("aria-labelledby", "question")
        .children(model.languages().iter().map(offer))
        .child(choice(None, h("span").text(t!("language-of-browser"))));
    h("div.lines").child(choices).child(aside(t!("language-note")))
}
