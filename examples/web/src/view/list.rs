//! One list: playing it, changing it and adding to it.

use memory_core::Twin;
use memory_core::deck::Language;
use memory_core::progress::Cards;
use memory_web_model::{
    Action, BinAction, Download, Item, List, ListAction, Model, PlanAction, Screen, Target,
};

use super::parts::{
    ANY_FILE, PICTURES, aside, back_to, button, choice, choices, field, file_button, heading,
    primary, row, section, select, title_input,
};
use super::wording::{locale, t, title};
use super::{pupil, reading, rows, shelf, voices, words};
use crate::dom::{Node, h};
use crate::languages;

/// A shorter list is taken in at a glance, and has no search.
const SEARCHED_FROM: usize = 12;

pub fn screen(model: &Model, list: &List) -> Node {
    let id = list.id;
    let guest = list.is_guest.then(|| aside(t!("edit-guest")));
    h("main.sheet")
        .child(back_to(t!("all-lists"), Screen::Shelf))
        .child(heading("h1.unseen", title(list.called())))
        .child(title_and_facts(model, list))
        .maybe(guest)
        .child(
            row([
                primary(t!("edit-play"), Action::Plan(PlanAction::StartWith(id, Cards::List))),
                primary(t!("study-them"), Action::Plan(PlanAction::StartWith(id, Cards::Study))),
                button(t!("see-my-words"), Action::Go(Screen::Words(id))),
                button(t!("hand-them-out"), Action::Go(Screen::HandOut(id))),
            ])
            .maybe(list.is_guest.then(|| pupil::hand_in(list))),
        )
        .maybe(
            model
                .reading(Some(id))
                .map(|found| h("section").child(reading::panel(Some(list), found))),
        )
        .child(sides(model, list))
        .child(rows::all(model, list))
        .child(add_more(model, list))
        .child(row([
            button(t!("download-csv"), Action::Download(Download::Csv(id))),
            button(t!("edit-delete"), Action::Bin(BinAction::Delete(Item::List(id)))),
        ]))
}

fn title_and_facts(model: &Model, list: &List) -> Node {
    let id = list.id;
    let input = title_input(list.title.get(), t!("edit-title"))
        .on_input(move |title| Action::List(id, ListAction::Title(title)));
    h("div.lines").child(input).child(shelf::facts(model, list, model.outlook_on(list).as_ref()))
}

/// What holds for all the fronts and all the backs, and the search.
fn sides(model: &Model, list: &List) -> Node {
    let id = list.id;
    let language = |label, side: Twin| {
        let chosen = list.languages()[side as usize];
        let option = |(language, name): (Option<Language>, String)| {
            (name, language == chosen, Action::List(id, ListAction::Language(side, language)))
        };
        let names = languages::of_lists(&locale());
        let named = names.iter().map(|(language, name)| (Some(*language), name.clone()));
        field(
            label,
            select([(None, t!("edit-no-language"))].into_iter().chain(named).map(option).collect()),
        )
    };
    let way = |(label, with_names)| {
        let action = Action::List(id, ListAction::MatchWithNames(with_names));
        choice("pictures", label, list.matches_with_names() == with_names, action)
    };
    let has_pictures = list.rows().any(|row| {
        let [front, back] = &row.faces;
        let is_named = front.picture().is_some_and(|picture| picture.name == *back.text.get());
        front.text.get().is_empty() && (row.is_twin_picture() || is_named)
    });
    let ways = has_pictures.then(|| {
        choices(
            t!("edit-match"),
            [(t!("edit-same-picture"), false), (t!("edit-file-name"), true)].map(way),
        )
    });
    let case = |(label, matches)| {
        let action = Action::List(id, ListAction::MatchCase(matches));
        choice("case", label, *list.matches_case.get() == matches, action)
    };
    let cases = list.depends_on_case().then(|| {
        choices(
            t!("edit-case"),
            [(t!("edit-case-same"), false), (t!("edit-case-different"), true)].map(case),
        )
    });
    let is_long = list.rows().nth(SEARCHED_FROM).is_some() || !model.editor().search.is_empty();
    let search = is_long.then(|| {
        let input = h("input")
            .attr("type", "search")
            .attr("dir", "auto")
            .attr("value", &model.editor().search);
        field(
            t!("edit-find"),
            input.on_input(move |text| Action::List(id, ListAction::Search(text))),
        )
    });
    let fields = h("div.fields")
        .child(language(t!("edit-fronts-in"), Twin::A))
        .child(language(t!("edit-backs-in"), Twin::B))
        .child(words::new_a_day(list));
    h("div.lines")
        .child(fields)
        .child(voices::by_ear(model, list))
        .maybe(ways)
        .maybe(cases)
        .maybe(search)
}

fn add_more(model: &Model, list: &List) -> Node {
    let target = Target::List(list.id);
    section(t!("edit-add"))
        .on_drop(target)
        .child(shelf::paste_box(model, Some(list.id), t!("edit-paste")))
        .child(row([
            file_button(t!("edit-add-file"), ANY_FILE, target),
            file_button(t!("edit-add-pictures"), PICTURES, target),
        ]))
        .child(aside(t!("edit-drop")))
}
