//! The shelf of lists, and the ways to make one.

use memory_core::progress::{ListId, Outlook};
use memory_web_model::{Action, Face, Focus, List, Model, Screen, Target};

use super::parts::{
    ANY_FILE, PICTURES, aside, button, field, file_button, heading, keeping, primary, row, section,
    standing_bar, user_text,
};
use super::wording::{language_name, locale, t, title};
use super::{face, reading};
use crate::dom::{Node, h};

/// So many cards peep out of a list's tile.
const PEEPING: usize = 3;

pub fn screen(model: &Model) -> Node {
    let lists = model.library().shelf();
    let tiles = h("ul.tiles").children(lists.iter().map(|list| h("li").child(tile(model, list))));
    // A file may be dropped anywhere, and a long shelf would hide why it was refused.
    let refusal = |is_of_a_file: bool| {
        let refused = model.reading(None).filter(|read| read.file.is_some() == is_of_a_file);
        refused.map(|refused| reading::panel(None, refused))
    };
    let new = section(t!("shelf-new"))
        .child(paste_box(model, None, t!("shelf-paste")))
        .child(row([
            file_button(t!("shelf-file"), ANY_FILE, Target::Anywhere),
            file_button(t!("shelf-pictures"), PICTURES, Target::Anywhere),
            button(t!("shelf-empty"), Action::NewList),
        ]))
        .child(aside(t!("shelf-drop")))
        .maybe(refusal(false));
    h("main.sheet")
        .child(heading("h1", t!("shelf")))
        .maybe(refusal(true))
        .maybe((!lists.is_empty()).then_some(tiles))
        .child(new)
        .child(keeping(model))
}

/// For a new list, or for more of one.
pub fn paste_box(model: &Model, list: Option<ListId>, label: String) -> Node {
    let draft = model.library().draft(list);
    let area = h("textarea")
        .takes(Focus::PasteBox)
        .attr("rows", 3)
        .attr("dir", "auto")
        .attr("placeholder", t!("shelf-example"))
        .attr("value", draft)
        .on_input(move |text| Action::Type(list, text));
    let add = primary(
        if list.is_some() { t!("shelf-add") } else { t!("shelf-make") },
        Action::AddTyped(list),
    );
    h("div.lines").child(field(label, area)).maybe((!draft.trim().is_empty()).then(|| row([add])))
}

fn tile(model: &Model, list: &List) -> Node {
    let peeping = |face: &Face| {
        let picture = face.picture().and_then(|placed| model.library().media(placed.id));
        h("span.mini").child(match face.is_sound_alone() {
            true => face::sound_sign(),
            false => face::face(&face.shown_label(&locale()), picture, false, list.languages()[0]),
        })
    };
    let fronts =
        list.rows().filter(|row| !row.is_blank()).take(PEEPING).map(|row| peeping(&row.faces[0]));
    let outlook = model.outlook_on(list);
    let standing = outlook
        .as_ref()
        .map(Outlook::standing)
        .filter(|standing| standing.known + standing.learning > 0);
    let about = h("span.lines")
        .child(h("strong").child(user_text(title(list.called()))))
        .child(facts(model, list, outlook.as_ref()))
        .maybe(standing.map(standing_bar));
    h("button.list-tile")
        .child(h("span.minis").attr("aria-hidden", true).children(fronts))
        .child(about)
        .on_tap(Action::Go(Screen::List(list.id)))
}

/// How many pairs a list has, and what else to know of it at a glance.
pub fn facts(model: &Model, list: &List, outlook: Option<&Outlook>) -> Node {
    let mut facts = vec![t!("count-pairs", pairs = list.pair_count())];
    if let [Some(front), Some(back)] = list.languages() {
        facts.push(t!("shelf-languages", front = language_name(front), back = language_name(back)));
    }
    if let Some(outlook) = outlook.filter(|outlook| outlook.standing().new < outlook.pairs().len())
    {
        facts.push(t!("study-known", pairs = outlook.standing().known));
        facts.push(match outlook.today().left() {
            0 => t!("shelf-done"),
            left => t!("shelf-left", pairs = left),
        });
    }
    let is_unsaved = model.is_unstored(list) || model.missing_media(list) > 0;
    h("span.facts")
        .child(h("span").text(facts.join(" · ")))
        .maybe(list.is_guest.then(|| h("span.badge").text(t!("shelf-guest"))))
        .maybe(is_unsaved.then(|| h("span.badge wrong").text(t!("not-saved"))))
}
