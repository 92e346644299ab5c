//! Stars: those of one game, and all that a person has.

use memory_core::{Size, Stars};
use memory_web_model::{Model, Person};

use super::parts::aside;
use super::wording::{size_of, t};
use crate::dom::{Node, h};

const STAR: &str = "M12 2.6l2.8 5.9 6.4.9-4.7 4.5 1.2 6.4L12 17.2l-5.7 3.1 1.2-6.4-4.7-4.5 6.4-.9z";

fn star(is_earned: bool) -> Node {
    h("svg.star")
        .attr("viewBox", "0 0 24 23")
        .flag("data-earned", is_earned)
        .child(h("path").attr("d", STAR))
}

/// Three, of which so many are lit.
pub fn row(earned: u8) -> Node {
    h("span.stars")
        .attr("role", "img")
        .attr("aria-label", t!("stars-earned", earned = earned))
        .children((0..Stars::MAX).map(|place| star(place < earned)))
}

/// For beside a name, once there is one to show. Progress tells a screen reader.
pub fn total(model: &Model, person: &Person) -> Option<Node> {
    let total = model.stars_of(person.id).total();
    (total > 0).then(|| {
        h("span.total").attr("aria-hidden", true).attr("data-count", total).child(star(true))
    })
}

/// A board in miniature.
pub fn tiny_board(size: Size) -> Node {
    h("span.tiny-board").attr("style", format!("--cols:{};--rows:{}", size.cols(), size.rows()))
}

/// The stars of whoever is playing, and their best on each size.
pub fn chart(model: &Model) -> Node {
    let chart = model.stars_of(model.me().id);
    let step = |size: Size| {
        h("li")
            .child(tiny_board(size))
            .child(h("span").text(size_of(size)))
            .child(row(chart.best(size)))
    };
    h("section.star-chart")
        .child(
            h("h2")
                .child(star(true).attr("aria-hidden", true))
                .text(t!("count-stars", stars = chart.total())),
        )
        .child(h("ul.sizes").children(model.ladder().into_iter().map(step)))
        .child(aside(t!("stars-about")))
}
