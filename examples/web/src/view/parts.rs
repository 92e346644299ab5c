//! What several screens are made of.

use memory_core::progress::Standing;
use memory_web_model::{
    Action, Colour, Download, Focus, List, Model, Person, PersonAction, Screen, Target,
};

use super::id_of;
use super::wording::{locale, t};
use crate::dom::{Node, h};

/// Paths on a grid of 24.
pub mod icons {
    pub const PLAY: &str = "M4 4h7v7H4zM13 4h7v7h-7zM4 13h7v7H4zM13 13h7v7h-7z";
    pub const SLIDERS: &str = "M4 7h16M4 17h16M9 4v6M15 14v6";
    pub const CARDS: &str = "M4 8h11v13H4zM8 8V4h12v13h-5";
    pub const BARS: &str = "M5 20v-6M12 20V9M19 20V4";
    pub const BACK: &str = "M15 5l-7 7 7 7";
    pub const CROSS: &str = "M6 6l12 12M18 6L6 18";
    pub const BIN: &str = "M4 7h16M9 7V4h6v3M6 7l1 13h10l1-13M10 11v5M14 11v5";
    pub const PICTURE: &str = "M4 5h16v14H4zM4 16l5-5 4 4 3-3 4 4M15.5 9h.01";
    pub const SOUND: &str = "M4 10v4h4l5 4V6l-5 4zM16.5 9a4 4 0 0 1 0 6M19 6.5a7.5 7.5 0 0 1 0 11";
    pub const NOTE: &str = "M5 4h14v11l-5 5H5zM14 20v-5h5M9 9h6M9 12.5h3";
    pub const MUTED: &str = "M4 10v4h4l5 4V6l-5 4zM16.5 9.5l5 5M21.5 9.5l-5 5";
    pub const GROW: &str = "M4 9V4h5M15 4h5v5M20 15v5h-5M9 20H4v-5";
    pub const SHRINK: &str = "M4 9h5V4M15 4v5h5M20 15h-5v5M9 20v-5H4";
    pub const SUN: &str = "M12 8a4 4 0 1 0 .01 0M12 2v2M12 20v2M2 12h2M20 12h2M5 5l1.4 1.4M17.6 17.6L19 19M5 19l1.4-1.4M17.6 6.4L19 5";
    pub const HAND: &str = "M8 13V5.5M12 11V3.5M16 11V5M19.5 9v6a6.5 6.5 0 0 1-12 3.5L4 13";
    pub const MICROPHONE: &str =
        "M9 6a3 3 0 0 1 6 0v5a3 3 0 0 1-6 0zM5.5 11a6.5 6.5 0 0 0 13 0M12 17.5V21";
    pub const GLOBE: &str = "M12 3a9 9 0 1 0 .01 0M3 12h18M12 3c-5 5-5 13 0 18M12 3c5 5 5 13 0 18";
    pub const PLUS: &str = "M12 5v14M5 12h14";
}

pub fn icon(path: &str) -> Node {
    h("svg.glyph")
        .attr("viewBox", "0 0 24 24")
        .attr("aria-hidden", true)
        .child(h("path").attr("d", path))
}

impl Node {
    pub fn takes(self, focus: Focus) -> Self {
        self.attr("id", id_of(focus))
    }
}

/// The focus goes here when the screen changes.
pub fn heading(element: &'static str, text: impl ToString) -> Node {
    h(element).takes(Focus::Heading).attr("tabindex", -1).text(text)
}

pub fn section(title: impl ToString) -> Node {
    h("section").child(h("h2").text(title))
}

pub fn sentences(lines: impl IntoIterator<Item = String>) -> impl Iterator<Item = Node> {
    lines.into_iter().map(|line| h("p").text(line))
}

pub fn aside(text: impl ToString) -> Node {
    h("p.aside").text(text)
}

pub fn button(label: impl ToString, action: Action) -> Node {
    h("button").text(label).on_tap(action)
}

pub fn primary(label: impl ToString, action: Action) -> Node {
    h("button.primary").text(label).on_tap(action)
}

pub fn icon_button(label: impl ToString, path: &str, action: Action) -> Node {
    let label = label.to_string();
    h("button.quiet")
        .attr("aria-label", &label)
        .attr("title", label)
        .child(icon(path))
        .on_tap(action)
}

pub fn back_to(label: impl ToString, screen: Screen) -> Node {
    h("button.quiet up").child(icon(icons::BACK)).text(label).on_tap(Action::Go(screen))
}

pub fn row(items: impl IntoIterator<Item = Node>) -> Node {
    h("div.row").children(items)
}

pub fn field(label: impl ToString, input: Node) -> Node {
    h("label.field").text(label).child(input)
}

pub fn radio(group: &str, is_chosen: bool, action: Action) -> Node {
    h("input")
        .attr("type", "radio")
        .attr("name", group)
        .flag("checked", is_chosen)
        .on_change(action)
}

/// One of a group of radio buttons that look like buttons.
pub fn choice(group: &str, label: impl ToString, is_chosen: bool, action: Action) -> Node {
    h("label.choice").child(radio(group, is_chosen, action)).child(user_text(label))
}

pub fn colour_swatch(group: &str, colour: Colour, is_chosen: bool, action: Action) -> Node {
    let input = radio(group, is_chosen, action).attr("aria-label", colour.name(&locale()));
    h("label.choice swatch").attr("data-colour", colour.number()).child(input)
}

pub fn choices(legend: impl ToString, all: impl IntoIterator<Item = Node>) -> Node {
    h("fieldset").child(h("legend").text(legend)).child(row(all))
}

/// Each option is its label, whether it is the one that is chosen, and what choosing it does.
pub fn select(options: Vec<(String, bool, Action)>) -> Node {
    let chosen = options.iter().position(|option| option.1).unwrap_or_default();
    let mut select = h("select").attr("value", chosen);
    let mut actions = Vec::new();
    for (label, _, action) in options {
        select = select.child(h("option").attr("value", actions.len()).text(label));
        actions.push(action);
    }
    select.on_select(move |place| {
        let action = place.parse().ok().and_then(|place: usize| actions.get(place));
        action.cloned().unwrap_or(Action::Dismiss)
    })
}

pub fn file_input(accept: &str, target: Target) -> Node {
    h("input").attr("type", "file").attr("accept", accept).on_files(target)
}

/// For any file, and for pictures with the kinds that a system may not count among them.
pub const ANY_FILE: &str = "";
pub const PICTURES: &str = "image/*,.svg";
pub const SOUNDS: &str = "audio/*,.mp3,.m4a,.ogg,.opus,.wav";

pub fn file_button(label: impl ToString, accept: &str, target: Target) -> Node {
    h("label.button").child(file_input(accept, target).flag("multiple", true)).text(label)
}

pub fn table(
    label: impl ToString,
    heads: &[String],
    rows: impl IntoIterator<Item = Vec<Node>>,
) -> Node {
    let head = h("tr").children(heads.iter().map(|head| h("th").attr("scope", "col").text(head)));
    let row =
        |cells: Vec<Node>| h("tr").children(cells.into_iter().map(|cell| h("td").child(cell)));
    let table = h("table")
        .child(h("thead").child(head))
        .child(h("tbody").children(rows.into_iter().map(row)));
    scroller(label, table)
}

/// Lets a table scroll by itself, by keyboard too.
pub fn scroller(label: impl ToString, table: Node) -> Node {
    h("div.scroller")
        .attr("role", "region")
        .attr("aria-label", label)
        .attr("tabindex", 0)
        .child(table)
}

/// A player's own text, which may run right to left. A browser's translator would give answers away.
pub fn user_text(text: impl ToString) -> Node {
    h("bdi").attr("translate", "no").text(text)
}

/// The shares of what is known, being learned, and new.
pub fn bar(parts: [usize; 3]) -> Node {
    let part = |share: usize| h("span").attr("style", format!("flex:{share}"));
    h("span.bar").attr("aria-hidden", true).children(parts.map(part))
}

pub fn standing_bar(standing: Standing) -> Node {
    bar([standing.known, standing.learning, standing.new])
}

pub fn avatar(person: &Person) -> Node {
    h("span.avatar")
        .attr("aria-hidden", true)
        .attr("data-colour", person.colour.get().number())
        .attr("data-icon", person.avatar.get().emoji())
}

pub fn name_of(person: &Person) -> String {
    person.called().unwrap_or_else(|| t!("no-name-yet"))
}

/// Of a list or a report.
pub fn title_input(title: &str, placeholder: String) -> Node {
    h("input.list-title")
        .takes(Focus::Title)
        .attr("aria-label", t!("title"))
        .attr("placeholder", placeholder)
        .attr("dir", "auto")
        .attr("autocomplete", "off")
        .attr("maxlength", List::LONGEST_TITLE)
        .attr("value", title)
}

pub fn name_field(label: impl ToString, person: &Person) -> Node {
    field(label, name_input(person).takes(Focus::Name))
}

pub fn name_input(person: &Person) -> Node {
    let id = person.id;
    h("input")
        .attr("dir", "auto")
        .attr("autocomplete", "off")
        .attr("maxlength", Person::LONGEST_NAME)
        .attr("value", person.name.get())
        .on_input(move |name| Action::Person(PersonAction::Rename(id, name)))
}

/// Backing up, restoring, and the way to the bin.
pub fn keeping(model: &Model) -> Node {
    let deleted = match model.bin().len() {
        0 => t!("bin"),
        items => t!("bin-counted", count = items),
    };
    section(t!("keep")).child(aside(t!("keep-about"))).child(
        row([
            button(t!("download-backup"), Action::Download(Download::Backup)),
            file_button(t!("keep-restore"), ANY_FILE, Target::Anywhere),
        ])
        .maybe(model.homework().is_none().then(|| button(deleted, Action::Go(Screen::Bin)))),
    )
}
