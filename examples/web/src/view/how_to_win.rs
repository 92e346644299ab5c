//! Four rules of thumb for a duel. `examples/rules_of_thumb.rs` plays by them, and gives the figures.

use memory_web_model::{Action, PlanAction};

use super::parts::{aside, heading, primary, row, section};
use super::wording::t;
use crate::dom::{Node, h};

#[derive(Clone, Copy)]
enum Turned {
    New,
    Seen,
    Pair,
}

fn rules() -> [(String, String, [Turned; 2]); 4] {
    [
        (t!("win-take"), t!("win-take-why"), [Turned::Pair; 2]),
        (t!("win-even"), t!("win-even-why"), [Turned::New, Turned::Seen]),
        (t!("win-odd"), t!("win-odd-why"), [Turned::New; 2]),
        (t!("win-one"), t!("win-one-why"), [Turned::Seen; 2]),
    ]
}

pub fn screen() -> Node {
    let card = |turned| {
        let (kind, label) = match turned {
            Turned::New => ("new", t!("win-card-new")),
            Turned::Seen => ("seen", t!("win-card-seen")),
            Turned::Pair => ("pair", t!("win-card-pair")),
        };
        h("span").attr("data-kind", kind).text(label)
    };
    let rule = |(title, why, cards): (String, String, [Turned; 2])| {
        h("li")
            .child(h("span.two-cards").attr("aria-hidden", true).children(cards.map(card)))
            .child(h("div.lines").child(h("h2").text(title)).child(h("p").text(why)))
    };
    let counting = section(t!("win-count"))
        .child(h("p").text(t!("win-count-how")))
        .child(aside(t!("win-count-example")));
    let proof = section(t!("win-proof"))
        .child(h("p").text(t!("win-proof-figures")))
        .child(aside(t!("win-proof-method")))
        .child(row([primary(t!("win-play"), Action::Plan(PlanAction::StartAgainstPerfect))]));
    h("main.sheet")
        .child(heading("h1", t!("how-to-win")))
        .child(h("p").text(t!("win-about")))
        .child(counting)
        .child(h("ol.rules").children(rules().map(rule)))
        .child(proof)
}
