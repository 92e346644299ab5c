//! A list's cards, to print and cut out.

use memory_core::deck::Language;
use memory_web_model::{Action, Cutout, List, ListAction, Model, Printing, Screen};

use super::face;
use super::parts::{aside, back_to, choice, choices, field, heading, primary, row, select};
use super::wording::{locale, t};
use crate::dom::{Node, h};

/// Four by five fit both A4 and Letter.
const CARDS_A_SHEET: usize = 20;

pub fn screen(model: &Model, list: &List) -> Node {
    let printing = model.editor().printing;
    let (cutouts, notices) = printing.cutouts(list, &locale());
    let mut sheets = Vec::new();
    for cards in cutouts.chunks(CARDS_A_SHEET) {
        let languages = list.languages().into_iter().cycle();
        let fronts =
            cards.iter().zip(languages).map(|(card, language)| front(model, card, language));
        sheets.push(h("div.cutouts").children(fronts));
        if printing.has_backs {
            let backs = cards.iter().map(|_| h("div"));
            sheets.push(h("div.cutouts backs").attr("aria-hidden", true).children(backs));
        }
    }
    let notices = h("ul.notices").children(notices.into_iter().map(|notice| h("li").text(notice)));
    h("main.sheet")
        .child(back_to(t!("hand-them-out"), Screen::HandOut(list.id)))
        .child(heading("h1", t!("paper")))
        .child(
            settings(list, printing)
                .child(notices)
                .child(row([primary(t!("print"), Action::Print)])),
        )
        .children(sheets)
}

fn settings(list: &List, printing: Printing) -> Node {
    let print = |printing| Action::List(list.id, ListAction::Print(printing));
    let backs = |(label, has_backs)| {
        choice(
            "backs",
            label,
            printing.has_backs == has_backs,
            print(Printing { has_backs, ..printing }),
        )
    };
    let parts = Printing::parts(list).into_iter().enumerate().map(|(part, pairs)| {
        let name = t!("paper-part", first = pairs.start + 1, last = pairs.end);
        (name, part == printing.part, print(Printing { part, ..printing }))
    });
    let parts: Vec<_> = parts.collect();
    h("section")
        .child(choices(
            t!("paper-backs"),
            [(t!("paper-blank"), false), (t!("paper-pattern"), true)].map(backs),
        ))
        .maybe(printing.has_backs.then(|| aside(t!("paper-both-sides"))))
        .maybe((parts.len() > 1).then(|| field(t!("paper-parts"), select(parts))))
}

fn front(model: &Model, card: &Cutout, language: Option<Language>) -> Node {
    let picture = card.picture.and_then(|picture| model.library().media(picture.id));
    let has_text = card.picture.is_none_or(|picture| picture.has_caption);
    let text = has_text.then(|| {
        h("span.printed")
            .attr("dir", "auto")
            .attr_if("lang", language)
            .attr("style", format!("font-size:{:.2}cqw", 100.0 * card.size))
            .flag("data-underlined", card.is_underlined)
            .children(face::jointed(&card.parts))
    });
    h("div")
        .attr("translate", "no")
        .children(
            picture
                .map(|address| face::thumbnail(address, if has_text { "" } else { &card.label })),
        )
        .children(text)
}
