//! The ways to send a deal and its result to someone else.

use memory_web_model::{Action, Download, Focus, Model};

use super::parts::{aside, button, name_field, primary, row};
use super::wording::t;
use crate::dom::{Node, h};

pub fn ways(model: &Model) -> Node {
    let link = model.challenge_link();
    let catch = match &link {
        None => Some(t!("challenge-too-much")),
        Some(_) if !model.is_hosted() => Some(t!("challenge-not-hosted")),
        Some(_) => None,
    };
    let field = link.as_ref().map(|link| {
        h("input")
            .attr("aria-label", t!("challenge-link"))
            .attr("dir", "ltr")
            .flag("readonly", true)
            .attr("value", link)
    });

    // The way that reaches another device comes first.
    let copy = Action::CopyChallenge;
    let download = Action::Download(Download::Challenge);
    let buttons = match &catch {
        None => vec![primary(t!("challenge-copy"), copy).takes(Focus::Question)],
        Some(_) => {
            let mut buttons =
                vec![primary(t!("challenge-download"), download).takes(Focus::Question)];
            buttons.extend(link.is_some().then(|| button(t!("challenge-copy"), copy)));
            buttons
        }
    };
    h("div.lines")
        .child(h("p").text(t!("challenge-about")))
        .maybe(model.asks_name().then(|| name_field(t!("your-name-optional"), model.me())))
        .maybe(field)
        .maybe(catch.map(aside))
        .child(row(buttons))
}
