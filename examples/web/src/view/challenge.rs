//! The ways to send a deal and its result to someone else.

use memory_web_model::{Action, Download, Focus, Model};

use super::parts::{aside, button, name_field, primary, row};
use crate::dom::{Node, h};

pub fn ways(model: &Model) -> Node {
    let link = model.challenge_link();
    let catch = match &link {
        None => Some("These cards are too much for a link. Send a copy of the page instead."),
        Some(_) if !model.is_hosted() => Some(
            "This page is a file on your device, so its link opens only here. For someone elsewhere, send a copy of the page.",
        ),
        Some(_) => None,
    };
    let field = link.as_ref().map(|link| {
        h("input").attr("aria-label", "The link").flag("readonly", true).attr("value", link)
    });

    // The way that reaches another device comes first.
    let copy = Action::CopyChallenge;
    let download = Action::Download(Download::Challenge);
    let buttons = match catch {
        None => vec![primary("Copy the link", copy).takes(Focus::Question)],
        Some(_) => {
            let mut buttons = vec![primary("Download a copy", download).takes(Focus::Question)];
            buttons.extend(link.is_some().then(|| button("Copy the link", copy)));
            buttons
        }
    };
    h("div.lines")
        .child(
            h("p").text("They get the same cards in the same places, and then see both results."),
        )
        .maybe(model.asks_name().then(|| name_field("Your name, if you like", model.me())))
        .maybe(field)
        .maybe(catch.map(aside))
        .child(row(buttons))
}
