//! What was deleted, and can be brought back.

use memory_web_model::{Action, BinAction, Item, Medium, Model, Screen};

use super::face;
use super::parts::{aside, back_to, button, heading, primary, row, user_text};
use crate::dom::{Node, h};

pub fn screen(model: &Model) -> Node {
    let items = model.bin();
    let main = h("main.sheet")
        .child(back_to("All lists", Screen::Shelf))
        .child(heading("h1", "Deleted things"));
    if items.is_empty() {
        return main.child(h("section").child(
            h("p").text("Nothing is here. What you delete waits here until you erase it."),
        ));
    }
    let list = h("ul.items").children(items.iter().map(|&item| binned(model, item)));
    main.child(aside("These wait here until you erase them."))
        .child(h("section").child(list))
        .child(row([button("Erase all for good", Action::Bin(BinAction::Erase(None)))]))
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
    let restore = primary("Bring back", Action::Bin(BinAction::Restore(item)));
    let erase = button("Erase", Action::Bin(BinAction::Erase(Some(item))));
    h("li").maybe(picture).child(h("p.what").child(user_text(&name))).child(row([
        restore.attr("aria-label", format!("Bring back {name}")),
        erase.attr("aria-label", format!("Erase {name}")),
    ]))
}
