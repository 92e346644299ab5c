//! From the state of the page to its elements.

mod board;
mod cards;
mod options;
mod play;
mod progress;
mod review;

use crate::app::{App, Screen};
use crate::dom::{Node, h};
use crate::files;

const NO_STORAGE: &str = "This browser's storage is refused or full, so closing the page may lose your latest game or cards. You can play on, and download your history under Progress.";

/// Each screen's name, and the path of its icon on a grid of 24.
const TABS: [(Screen, &str, &str); 4] = [
    (Screen::Play, "Play", "M4 4h7v7H4zM13 4h7v7h-7zM4 13h7v7H4zM13 13h7v7h-7z"),
    (Screen::Options, "New game", "M4 7h16M4 17h16M9 4v6M15 14v6"),
    (Screen::Cards, "Cards", "M4 8h11v13H4zM8 8V4h12v13h-5"),
    (Screen::Progress, "Progress", "M5 20v-6M12 20V9M19 20V4"),
];

pub fn page(app: &App) -> Vec<Node> {
    let tab = |(screen, name, icon): (Screen, &str, &str)| {
        let icon = h("svg")
            .attr("viewBox", "0 0 24 24")
            .attr("aria-hidden", true)
            .child(h("path").attr("d", icon));
        h("button").attr("aria-current", app.screen == screen).child(icon).text(name).on_click(
            move |app| {
                app.go(screen);
                app.refresh();
            },
        )
    };
    let problems =
        app.problem.as_deref().into_iter().chain(app.store.has_failed.then_some(NO_STORAGE));
    let (id, screen) = match app.screen {
        Screen::Play => ("play", play::screen(app)),
        Screen::Options => ("options", options::screen(app)),
        Screen::Cards => ("cards", cards::screen(app)),
        Screen::Print => ("print", cards::sheet(app)),
        Screen::Progress => ("progress", progress::screen(app)),
        Screen::Review => ("review", review::screen(app)),
    };
    vec![
        h("header").child(h("span.brand").text("Memory")).child(h("nav").children(TABS.map(tab))),
        h("div.problems")
            .attr("role", "alert")
            .children(problems.map(|problem| h("p").text(problem))),
        screen.attr("id", id),
    ]
}

/// The focus goes here when the screen changes.
fn heading(element: &'static str, text: impl ToString) -> Node {
    h(element).attr("id", "heading").attr("tabindex", -1).text(text)
}

fn section(title: &str) -> Node {
    h("section").child(h("h2").text(title))
}

fn sentences(lines: impl IntoIterator<Item = String>) -> impl Iterator<Item = Node> {
    lines.into_iter().map(|line| h("p").text(line))
}

/// One of a group of radio buttons that look like buttons.
fn choice(
    group: &str,
    label: impl ToString,
    is_chosen: bool,
    choose: impl Fn(&mut App) + 'static,
) -> Node {
    let input = h("input").attr("type", "radio").attr("name", group).flag("checked", is_chosen);
    h("label.choice")
        .child(input.on("change", move |app, _| choose(app)))
        .child(h("span").text(label))
}

fn choices(legend: &str, all: impl IntoIterator<Item = Node>) -> Node {
    h("fieldset").child(h("legend").text(legend)).child(h("div.row").children(all))
}

fn file_button(label: &str, accept: &str) -> Node {
    let input = h("input").attr("type", "file").attr("accept", accept).flag("multiple", true);
    h("label.button").child(input.on("change", |_, event| files::open_chosen(event))).text(label)
}

/// A table that scrolls by itself, by keyboard too.
fn table(label: &str, heads: &[&str], rows: impl IntoIterator<Item = Vec<Node>>) -> Node {
    let head = h("tr").children(heads.iter().map(|head| h("th").attr("scope", "col").text(head)));
    let rows = rows
        .into_iter()
        .map(|cells| h("tr").children(cells.into_iter().map(|cell| h("td").child(cell))));
    let table = h("table").child(h("thead").child(head)).child(h("tbody").children(rows));
    h("div.scroller")
        .attr("role", "region")
        .attr("aria-label", label)
        .attr("tabindex", 0)
        .child(table)
}

/// A player's own text, which may run right to left.
fn own(text: impl ToString) -> Node {
    h("bdi").text(text)
}
