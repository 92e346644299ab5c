//! Four rules of thumb for a duel. `examples/rules_of_thumb.rs` plays by them, and gives the figures.

use memory_web_model::{Action, PlanAction};

use super::parts::{aside, heading, primary, row, section};
use crate::dom::{Node, h};

#[derive(Clone, Copy)]
enum Turned {
    New,
    Seen,
    Pair,
}

const RULES: [(&str, &str, [Turned; 2]); 4] = [
    (
        "Take every pair that you know",
        "That goes before the other rules, in the middle of a turn too.",
        [Turned::Pair; 2],
    ),
    (
        "Even? One new card, then a seen one",
        "A second new card would help the other player more than you. On the first turn there is no seen card, so turn two new ones.",
        [Turned::New, Turned::Seen],
    ),
    ("Odd? Two new cards", "Play as everyone does.", [Turned::New; 2]),
    (
        "Just one? Pass, unless you are behind",
        "Whoever turns a new card now is likely to hand over all the rest. If both of you keep passing, the game ends as the score stands. So when you are behind, take the risk.",
        [Turned::Seen; 2],
    ),
];

pub fn screen() -> Node {
    let card = |turned| {
        let (kind, label) = match turned {
            Turned::New => ("new", "new"),
            Turned::Seen => ("seen", "seen"),
            Turned::Pair => ("pair", "pair"),
        };
        h("span").attr("data-kind", kind).text(label)
    };
    let rule = |(title, why, cards): (&str, &str, [Turned; 2])| {
        h("li")
            .child(h("span.two-cards").attr("aria-hidden", true).children(cards.map(card)))
            .child(h("div.lines").child(h("h2").text(title)).child(h("p").text(why)))
    };
    let counting = section("Count the hidden pairs")
        .child(h("p").text("A pair is hidden while nobody has seen either of its cards. Before each turn, take the pairs that are left, less the cards that you know."))
        .child(aside("With 7 pairs left and 3 cards known, 4 pairs are hidden. That is even."));
    let proof = section("How far it gets you")
        .child(h("p").text("Against the perfect bot on 4 × 4, a player who forgets nothing and only takes pairs scores 38 points in 100 games. With all four rules it is 50, and nobody can expect more."))
        .child(aside("A win is one point, and a draw is half. That is from 100,000 simulated games, in which a match earned another turn. If you forget cards, work on that first."))
        .child(row([primary("Play the perfect bot", Action::Plan(PlanAction::StartAgainstPerfect))]));
    h("main.sheet")
        .child(heading("h1", "How to win"))
        .child(h("p").text("Every card that you turn helps the other player too. When two players remember well, the one who shows less at the right time wins."))
        .child(counting)
        .child(h("ol.rules").children(RULES.map(rule)))
        .child(proof)
}
