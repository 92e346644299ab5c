//! The ways to and from a class: copies of the page, the share sheet, and a school's platform.

use js_sys::{Promise, Uint8Array};
use memory_web_model::{Action, Launch, Sharing, scorm_package};
use wasm_bindgen::prelude::{JsCast, JsValue, wasm_bindgen};
use wasm_bindgen_futures::{JsFuture, spawn_local};
use web_sys::Element;

use crate::{browser, languages, send};

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(js_name = memoryShare)]
    fn memory_share(name: &str, text: &str) -> Promise;
    #[wasm_bindgen(catch, js_name = memoryLaunch)]
    fn memory_launch() -> Result<Option<String>, JsValue>;
    #[wasm_bindgen(js_name = memoryCommit)]
    fn memory_commit(json: &str) -> bool;
    /// Ends the session with the platform, if there is one.
    #[wasm_bindgen(js_name = memoryFinish)]
    pub fn finish();
}

pub async fn hand_out(
    name: String,
    title: String,
    fragment: String,
    language: String,
    manifest: Option<String>,
) {
    browser::whole_page().await;
    let Some(page) = copy_of_page(&title, &fragment, &language) else { return };
    match manifest {
        None => browser::download(&name, "text/html", &page.into()),
        Some(manifest) => {
            let package = Uint8Array::from(&scorm_package(&manifest, &page)[..]);
            browser::download(&name, "application/zip", &package)
        }
    };
}

/// This page as it was loaded, with `handout` inside, and without what only the site has.
fn copy_of_page(title: &str, handout: &str, language: &str) -> Option<String> {
    let copy: Element =
        browser::document()?.document_element()?.clone_node_with_deep(true).ok()?.unchecked_into();
    copy.remove_attribute("data-runs").ok()?;
    while let Some(of_the_site) = copy.query_selector("[data-site]").ok()? {
        of_the_site.remove();
    }
    for (selector, text) in [("#app", ""), ("title", title), ("#handout", handout)] {
        copy.query_selector(selector).ok()??.set_text_content(Some(text));
    }
    languages::word_notice(&copy, &languages::load(language)?)?;
    Some(format!("\u{feff}<!doctype html>\n{}", copy.outer_html()))
}

/// A browser allows this only just after a tap.
pub fn share(name: &str, text: &str) {
    let sharing = JsFuture::from(memory_share(name, text));
    spawn_local(async {
        send(Action::Shared(match sharing.await {
            Ok(is_done) if is_done.is_truthy() => Sharing::Done,
            Ok(_) => Sharing::Cancelled,
            Err(_) => Sharing::Impossible,
        }));
    });
}

/// Starts a session with the platform that the page is on. `None` if there is none.
pub fn launch() -> Option<Launch> {
    serde_json::from_str(&memory_launch().ok()??).ok()
}

pub fn commit(values: &[(&str, String)]) {
    send(Action::Committed(memory_commit(&serde_json::to_string(values).unwrap_or_default())));
}
