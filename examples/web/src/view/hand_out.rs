//! Handing a list out: its few settings, and the ways.

use memory_core::Size;
use memory_web_model::{Action, Code, Focus, HandOutAction, List, MadeLink, Model, Screen, Way};

use super::parts::{
    aside, back_to, button, choice, choices, field, heading, primary, row, section, select,
};
use super::wording::{t, title};
use super::words;
use crate::dom::{Node, h};

/// In modules. The standard asks for this much white around a QR code.
const MARGIN: i32 = 4;

pub fn screen(model: &Model, list: &List) -> Node {
    let main = h("main.sheet")
        .child(back_to(t!("the-list"), Screen::List(list.id)))
        .child(heading("h1", t!("out", title = title(list.called()))));
    if list.pair_count() == 0 {
        return main.child(h("section").child(h("p").text(t!("out-no-pair"))));
    }
    let make = |label, way| primary(label, Action::HandOut(list.id, HandOutAction::Make(way)));
    let how = match model.hand_out(list.id).is_game {
        true => t!("out-platform-game"),
        false => t!("out-platform-study"),
    };
    let platform = way(t!("out-platform"), t!("out-any-device"), how);
    let link = match model.is_hosted() {
        true => way(t!("out-link"), t!("out-any-device"), t!("out-link-how"))
            .child(make(t!("out-link-make"), Way::Link))
            .maybe(model.made_link(list).map(|link| made_link(list, link))),
        false => way(t!("out-link"), t!("out-link-not-here"), t!("out-link-no-address")),
    };
    let copy = way(t!("out-file"), t!("out-file-for"), t!("out-file-how"));
    let paper = way(t!("out-paper"), t!("out-paper-for"), t!("out-paper-how"));
    main.child(settings(model, list)).child(
        h("div.ways")
            .child(platform.child(make(t!("out-scorm"), Way::Scorm)))
            .child(link)
            .child(copy.child(make(t!("out-file-download"), Way::Copy)))
            .child(paper.child(primary(t!("out-paper-print"), Action::Go(Screen::Print(list.id))))),
    )
}

fn way(title: String, reach: String, more: String) -> Node {
    section(title).child(h("p").child(h("strong").text(reach)).text(" ").text(more))
}

fn settings(model: &Model, list: &List) -> Node {
    let chosen = model.hand_out(list.id);
    let act = |action| Action::HandOut(list.id, action);
    let kind = |(label, is_game)| {
        choice("opens", label, chosen.is_game == is_game, act(HandOutAction::AsGame(is_game)))
    };
    let (setting, about) = match chosen.is_game {
        true => {
            let (sizes, own) = chosen.sizes(list);
            let option = |size: Size| {
                (size.pairs().to_string(), Some(size) == own, act(HandOutAction::Size(size)))
            };
            (
                field(t!("out-pairs"), select(sizes.into_iter().map(option).collect())),
                t!("out-game-about"),
            )
        }
        false if list.ways.new_a_day() == 0 => (words::new_a_day(list), t!("out-nothing-new")),
        false => (words::new_a_day(list), t!("out-study-about")),
    };
    let fields = h("div.fields")
        .child(choices(t!("out-opens-as"), [(t!("study"), false), (t!("a-game"), true)].map(kind)))
        .child(setting)
        .child(language(model, list));
    h("section")
        .child(fields)
        .child(aside(about))
        .child(row([button(t!("out-preview"), Action::Go(Screen::Preview(list.id)))]))
}

fn language(model: &Model, list: &List) -> Node {
    let chosen = model.hand_out(list.id).language;
    let option = |name: String, tag: Option<String>| {
        (name, tag == chosen, Action::HandOut(list.id, HandOutAction::Language(tag)))
    };
    let mut options = vec![option(t!("out-own-language"), None)];
    options.extend(
        model.languages().iter().map(|offer| option(offer.name.clone(), Some(offer.tag.clone()))),
    );
    field(t!("out-language"), select(options))
}

fn made_link(list: &List, link: &MadeLink) -> Node {
    let input = h("input")
        .takes(Focus::Link)
        .attr("dir", "ltr")
        .flag("readonly", true)
        .shared_attr("value", link.address.clone());
    let lines = h("div.lines").child(field(t!("out-link-field"), input));
    match &link.code {
        Some(fitting) => lines
            .child(code(fitting))
            .child(button(t!("out-code-large"), Action::HandOut(list.id, HandOutAction::ShowCode))),
        None => lines.child(aside(t!("out-code-too-long"))),
    }
}

pub fn code(code: &Code) -> Node {
    let side = code.side + 2 * MARGIN;
    h("svg.code")
        .attr("role", "img")
        .attr("aria-label", t!("out-code"))
        .attr("viewBox", format!("-{MARGIN} -{MARGIN} {side} {side}"))
        .child(h("path").shared_attr("d", code.path.clone()))
}
