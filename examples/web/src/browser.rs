//! The clock, the address, timers and downloads.

use js_sys::{Array, Date, Math, Uint8Array};
use memory_core::progress::Moment;
use wasm_bindgen::prelude::{Closure, JsCast, JsValue};
use web_sys::{Blob, Document, Element, Event, HtmlElement, Url, window};

pub fn document() -> Option<Document> {
    window()?.document()
}

pub fn element(id: &str) -> Option<Element> {
    document()?.get_element_by_id(id)
}

pub fn focus(id: &str) {
    if let Some(element) = element(id).and_then(|element| element.dyn_into::<HtmlElement>().ok()) {
        let _ = element.focus();
    }
}

pub fn millis() -> f64 {
    Date::now()
}

pub fn now() -> Moment {
    Moment::new(millis() as i64, (-60.0 * Date::new_0().get_timezone_offset()) as i32)
}

/// Short enough to type as a seed.
pub fn random() -> u32 {
    (Math::random() * 1e9) as u32
}

pub fn listen(kind: &str, handler: impl Fn(Event) + 'static) {
    let handler = Closure::<dyn Fn(Event)>::new(handler).into_js_value();
    window().map(|window| window.add_event_listener_with_callback(kind, handler.unchecked_ref()));
}

pub fn after(millis: u32, action: impl FnOnce() + 'static) {
    let action = Closure::once_into_js(action);
    window().map(|window| {
        window.set_timeout_with_callback_and_timeout_and_arguments_0(
            action.unchecked_ref(),
            millis as i32,
        )
    });
}

/// Without its `#`.
pub fn fragment() -> String {
    let fragment = window().and_then(|window| window.location().hash().ok()).unwrap_or_default();
    fragment.trim_start_matches('#').to_owned()
}

/// The page's own address with this fragment.
pub fn link(fragment: &str) -> String {
    let address = window().and_then(|window| window.location().href().ok()).unwrap_or_default();
    let mark = if fragment.is_empty() { "" } else { "#" };
    format!("{}{mark}{fragment}", address.split('#').next().unwrap_or_default())
}

pub fn set_fragment(fragment: &str) {
    let history = window().and_then(|window| window.history().ok());
    history
        .map(|history| history.replace_state_with_url(&JsValue::NULL, "", Some(&link(fragment))));
}

pub fn print() {
    // Printing blocks, so it waits until the page is drawn.
    after(0, || _ = window().map(|window| window.print()));
}

/// If the browser allows it.
pub fn copy(text: &str) {
    let clipboard =
        window().map(|window| window.navigator().clipboard()).filter(|found| !found.is_undefined());
    let promise =
        clipboard.map(|clipboard| wasm_bindgen_futures::JsFuture::from(clipboard.write_text(text)));
    promise
        .into_iter()
        .for_each(|promise| wasm_bindgen_futures::spawn_local(async { _ = promise.await }));
}

pub fn download(name: &str, bytes: &[u8]) -> Option<()> {
    let blob = Blob::new_with_u8_array_sequence(&Array::of1(&Uint8Array::from(bytes))).ok()?;
    let (url, link) =
        (Url::create_object_url_with_blob(&blob).ok()?, document()?.create_element("a").ok()?);
    link.set_attribute("href", &url).and(link.set_attribute("download", name)).ok()?;
    link.dyn_into::<HtmlElement>().ok()?.click();
    after(60_000, move || _ = Url::revoke_object_url(&url));
    Some(())
}

/// This page as it was loaded, with `handout` inside.
pub fn copy_of_page(handout: &str) -> Option<String> {
    let copy: Element =
        document()?.document_element()?.clone_node_with_deep(true).ok()?.unchecked_into();
    copy.query_selector("#app").ok()??.set_text_content(None);
    copy.query_selector("#handout").ok()??.set_text_content(Some(handout));
    Some(format!("<!doctype html>\n{}", copy.outer_html()))
}
