//! The memory matching game as one page: the browser's side of `memory-web-model`.
//!
//! `events` turns what happens into actions, [`send`] gives them to the model, `view` draws the
//! model, and `effects` does what it asks for.

mod browser;
mod chimes;
mod database;
mod dom;
mod effects;
mod events;
mod files;
mod languages;
mod local;
mod microphone;
mod package;
mod pictures;
mod reader;
mod school;
mod sounds;
mod speech;
mod start;
mod view;

use std::cell::RefCell;

use memory_web_model::{Action, Area, Effect, Model, StorageNews};
use wasm_bindgen::prelude::wasm_bindgen;
use wasm_bindgen_futures::spawn_local;

use dom::Page;

thread_local! {
    static STATE: RefCell<Option<(Model, Page)>> = const { RefCell::new(None) };
}

#[wasm_bindgen(start)]
fn start() {
    // In wasm a panic cannot be caught, and would leave a page that answers to nothing.
    std::panic::set_hook(Box::new(|_| {
        if let Some(app) = browser::element("app") {
            app.set_text_content(Some(&view::crashed()));
        }
    }));
    spawn_local(start::open());
}

fn draw(model: &Model, page: &mut Page) {
    languages::mark_own_page(model.in_sight().locale());
    page.draw(view::page(model));
}

/// Looks at the model and the page, unless they are being changed.
fn read<T>(look: impl FnOnce(&Model, &Page) -> T) -> Option<T> {
    STATE.with(|state| state.try_borrow().ok()?.as_ref().map(|(model, page)| look(model, page)))
}

/// Returns whether the browser is to go on with the event that caused it.
fn send(action: Action) -> bool {
    let effects = STATE.with(|state| {
        // Drawing can itself cause an event, such as a change when a field is removed.
        let mut state = state.try_borrow_mut().ok()?;
        let (model, page) = state.as_mut()?;
        let may_show = may_show(&action, model);
        let effects = model.update(action, browser::now());
        if may_show && effects != [Effect::CancelTap] {
            draw(model, page);
        }
        if model.library().is_all_stored() {
            local::forget_rescued();
        }
        Some(effects)
    });
    let effects = effects.unwrap_or_default();
    let goes_on = !effects.contains(&Effect::CancelTap);
    effects::carry_out(effects);
    goes_on
}

/// Whether an action can change what is on the screen.
fn may_show(action: &Action, model: &Model) -> bool {
    match action {
        // Drawing now would set a radio button back before it has told of its change.
        Action::Tap(_, None) => false,
        Action::Storage(StorageNews::Stored { merged, .. }) => {
            !merged.is_empty() || !model.library().refused().is_empty()
        }
        Action::Storage(StorageNews::Read(records)) => {
            model.is_loaded() || records.iter().any(|record| record.key.area() != Area::Games)
        }
        Action::Storage(StorageNews::ReleasedGames(_)) => false,
        _ => true,
    }
}
