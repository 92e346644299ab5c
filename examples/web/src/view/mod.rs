//! From the model to elements. A view only reads, and names the actions that its controls send.

mod bin;
mod board;
mod challenge;
mod chart;
mod face;
mod frame;
mod grid;
mod hand_out;
mod how_to_win;
mod language;
mod list;
mod meeting;
mod new_game;
mod parts;
mod people;
mod play;
mod print;
mod progress;
mod pupil;
mod reading;
mod report;
mod result;
mod review;
mod rows;
mod seats;
mod shelf;
mod stars;
mod study;
mod voices;
mod wording;
mod words;

use memory_web_model::{Focus, Model, Screen, say};

use crate::dom::{Node, h};
use crate::languages;

pub fn page(own: &Model) -> Vec<Node> {
    // The bar over a preview is the teacher's, and so is its language.
    wording::draw_in(own.locale());
    let model = own.in_sight();
    let preview_bar = model.is_a_preview().then(pupil::preview_bar);
    wording::draw_in(model.locale());

    let (id, main) = match model.screen() {
        Screen::Play => ("play", Some(play::screen(model))),
        screen => any_screen(model, screen),
    };
    let header =
        model.homework().map_or_else(|| frame::header(model), |list| pupil::header(model, list));
    let is_asking = model.question().is_some();
    vec![
        preview_bar.map(|bar| bar.flag("inert", is_asking)).unwrap_or_default(),
        header.flag("inert", is_asking),
        frame::warnings(model).flag("inert", is_asking),
        frame::messages(model).flag("inert", is_asking),
        main.unwrap_or_else(|| h("main")).attr("id", id).flag("inert", is_asking),
        frame::status(model),
        model.question().map(|question| frame::question(model, question)).unwrap_or_default(),
    ]
}

/// A browser compiles a function at its first call. Inlined, all these would delay the first card.
#[inline(never)]
fn any_screen(model: &Model, screen: Screen) -> (&'static str, Option<Node>) {
    let library = model.library();
    match screen {
        Screen::Play => ("play", Some(play::screen(model))),
        Screen::Review => ("review", review::screen(model)),
        Screen::HowToWin => ("how-to-win", Some(how_to_win::screen())),
        Screen::NewGame => ("new-game", Some(new_game::screen(model))),
        Screen::Shelf => ("shelf", Some(shelf::screen(model))),
        Screen::List(id) => ("list", library.list(id).map(|list| list::screen(model, list))),
        Screen::HandOut(id) => {
            ("hand-out", library.list(id).map(|list| hand_out::screen(model, list)))
        }
        // Once it is there, the preview is drawn in place of this page.
        Screen::Preview(_) => ("preview", None),
        Screen::Print(id) => ("print", library.list(id).map(|list| print::screen(model, list))),
        Screen::Words(id) => ("words", library.list(id).map(|list| words::screen(model, list))),
        Screen::Progress => ("progress", Some(progress::screen(model))),
        Screen::Report(id) => {
            ("report", library.report(id).map(|kept| report::screen(model, kept)))
        }
        Screen::People => ("people", Some(people::everyone(model))),
        Screen::Person(id) => {
            ("person", library.person(id).map(|person| people::one(model, person)))
        }
        Screen::Bin => ("bin", Some(bin::screen(model))),
    }
}

/// What shows in place of the page after a panic.
pub fn crashed() -> String {
    let locale = wording::latest().or_else(|| languages::load("en").map(Into::into));
    locale.map(|locale| say!(locale, "crashed")).unwrap_or_default()
}

/// The id of the element that takes a focus.
pub fn id_of(focus: Focus) -> String {
    match focus {
        Focus::Heading => "heading".to_owned(),
        Focus::Card(pos) => format!("card-{}-{}", pos.col, pos.row),
        Focus::Again => "again".to_owned(),
        Focus::Next => "next".to_owned(),
        Focus::Challenge => "challenge".to_owned(),
        Focus::Step => "step".to_owned(),
        Focus::Seat(seat) => format!("seat-{seat}"),
        Focus::Name => "name".to_owned(),
        Focus::Title => "title".to_owned(),
        Focus::Who => "who".to_owned(),
        Focus::Language => "language".to_owned(),
        Focus::PasteBox => "paste".to_owned(),
        Focus::Row(row) => format!("pair-{row}"),
        Focus::Face(row, side) => format!("face-{row}-{}", side as usize),
        Focus::Note(row) => format!("note-{row}"),
        Focus::Corrections => "corrections".to_owned(),
        Focus::Rows => "rows".to_owned(),
        Focus::HandIn => "hand-in".to_owned(),
        Focus::NameToHandIn => "name-to-hand-in".to_owned(),
        Focus::Link => "link".to_owned(),
        Focus::Question => "answer".to_owned(),
        Focus::Message => "messages".to_owned(),
    }
}
