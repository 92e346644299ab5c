//! The memory matching game as one page: events in, calls to `memory-core`, elements out.
//!
//! Every event goes through [`update`], which changes the [`App`] and then draws it anew.

mod app;
mod browser;
mod cards;
mod choices;
mod dom;
mod files;
mod game;
mod store;
mod view;

use std::cell::RefCell;

use wasm_bindgen::prelude::wasm_bindgen;

use app::App;
use dom::Page;

thread_local! {
    static STATE: RefCell<Option<(App, Page)>> = const { RefCell::new(None) };
}

fn update(change: impl FnOnce(&mut App, &Page)) {
    STATE.with(|state| {
        // Drawing can itself cause an event, such as a change when a field is removed.
        let Ok(mut state) = state.try_borrow_mut() else { return };
        let Some((app, page)) = state.as_mut() else { return };
        change(app, page);
        app.schedule();
        page.draw(view::page(app));
        app.focus.take().iter().for_each(|id| browser::focus(id));
    });
}

#[wasm_bindgen(start)]
fn start() {
    // In wasm a panic cannot be caught, and a damaged workbook may cause one in a dependency.
    std::panic::set_hook(Box::new(|_| {
        let sorry = "That could not be read. Your game is kept: reload the page to go on.";
        browser::element("app").iter().for_each(|app| app.set_text_content(Some(sorry)));
    }));
    let Some(root) = browser::element("app") else { return };
    STATE.set(App::open().map(|app| (app, Page::new(root))));
    for kind in dom::EVENTS {
        browser::listen(kind, |event| {
            // Most keys are for the browser, and need no drawing.
            if dom::is_heard(&event) {
                update(|app, page| page.dispatch(app, &event));
            }
        });
    }
    browser::listen("hashchange", |_| update(|app, _| app.follow_link()));
    browser::listen("dragover", |event| event.prevent_default());
    browser::listen("drop", |event| files::open_dropped(&event));
    update(|_, _| {});
}
