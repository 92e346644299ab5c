//! What was deleted, and can be brought back.

use memory_web_model::{Action, BinAction, Item, Medium, Model, Screen};

use super::face;
use super::parts::{aside, back_to, button, heading, primary, row};
use super::wording::t;
use crate::dom::{Node, h};

pub fn screen(model: &Model) -> Node {
    let items = model.bin();
    let main = h("main.sheet")
        .child(back_to(t!("all-lists"), Screen::Shelf))
        .child(heading("h1", t!("bin")));
    if items.is_empty() {
        return main.child(h("section").child(h("p").text(t!("bin-empty"))));
    }
    let list = h("ul.items").children(items.iter().map(|&item| binned(model, item)));
    main.child(aside(t!("bin-about")))
        .child(h("section").child(list))
        .child(row([button(t!("bin-erase-all"), Action::Bin(BinAction::Erase(None)))]))
}

fn binned(model: &Model, item: Item) -> Node {
    let name = model.name_of(item);
    let picture = match item {
        Item::Media(.., id) => {
            let address = model.library().media(id);
            let picture = address.filter(|address| Medium::of(address) == Some(Medium::Picture));
            picture.map(|address| face::thumbnail(address, ""))
        }
        _ => None,
    };
    let restore = primary(t!("bin-restore"), Action::Bin(BinAction::Restore(item)));
    let erase = button(t!("bin-erase"), Action::Bin(BinAction::Erase(Some(item))));
    h("li").maybe(picture).child(h("p.what").text(&name)).child(row([
        restore.attr("aria-label", t!("bin-restore-thing", thing = &name)),
        erase.attr("aria-label", t!("bin-erase-thing", thing = &name)),
    ]))
}
