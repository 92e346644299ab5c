//! The clock, the address, timers and downloads.

use std::time::Duration;

use js_sys::{Array, Date, Function, Math, Promise, Reflect, Uint8Array};
use memory_core::progress::Moment;
use memory_web_model::{Now, Screen, Window};
use wasm_bindgen::prelude::{Closure, JsCast, JsValue, wasm_bindgen};
use wasm_bindgen_futures::{JsFuture, spawn_local};
use web_sys::{Blob, BlobPropertyBag, Document, Element, Event, HtmlElement, Url, window};

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(catch, js_name = memoryBytes)]
    fn memory_bytes(id: &str) -> Result<Vec<u8>, JsValue>;
    #[wasm_bindgen(js_name = memoryInflated)]
    fn memory_inflated(id: &str) -> Promise;
}

/// What `pack` has put into the element of this id.
pub fn bytes(id: &str) -> Option<Vec<u8>> {
    memory_bytes(id).ok().filter(|bytes| !bytes.is_empty())
}

pub fn inflated(id: &str) -> Option<Vec<u8>> {
    miniz_oxide::inflate::decompress_to_vec_zlib(&bytes(id)?).ok()
}

/// As [`inflated`], by the browser.
pub async fn inflated_text(id: &str) -> Option<String> {
    let parts: Array = JsFuture::from(memory_inflated(id)).await.ok()?.unchecked_into();
    let mut bytes = Vec::new();
    for part in parts.iter() {
        bytes.extend(part.unchecked_into::<Uint8Array>().to_vec());
    }
    String::from_utf8(bytes).ok()
}

pub fn document() -> Option<Document> {
    window()?.document()
}

pub fn element(id: &str) -> Option<Element> {
    document()?.get_element_by_id(id)
}

/// The element of an event, or the nearest around it, that fits `selector`.
pub fn closest(event: &Event, selector: &str) -> Option<Element> {
    event.target()?.dyn_into::<Element>().ok()?.closest(selector).ok()?
}

pub fn focus(id: &str) {
    if let Some(element) = element(id).and_then(|element| element.dyn_into::<HtmlElement>().ok()) {
        let _ = element.focus();
    }
}

pub fn now() -> Now {
    let date = Date::new_0();
    let ticks = window().and_then(|window| window.performance()).map_or(0.0, |clock| clock.now());
    Now {
        moment: Moment::new(date.get_time() as i64, (-60.0 * date.get_timezone_offset()) as i32),
        ticks: Duration::from_millis(ticks as u64),
    }
}

/// Ids come from this, and must differ between all the devices of a class.
pub fn random() -> u64 {
    let mut bytes = [0; 8];
    let crypto = window().and_then(|window| window.crypto().ok());
    match crypto.and_then(|crypto| crypto.get_random_values_with_u8_array(&mut bytes).ok()) {
        Some(_) => u64::from_le_bytes(bytes),
        None => Math::random().to_bits(),
    }
}

pub fn is_visible() -> bool {
    document().is_some_and(|document| !document.hidden())
}

pub fn window_now() -> Window {
    let pixels = |length: Option<JsValue>| length.and_then(|length| length.as_f64()).unwrap_or(0.0);
    Window {
        width: pixels(window().and_then(|window| window.inner_width().ok())),
        height: pixels(window().and_then(|window| window.inner_height().ok())),
        is_full_screen: document()
            .filter(Document::fullscreen_enabled)
            .map(|document| document.fullscreen_element().is_some()),
    }
}

pub fn fill_screen(is_wanted: bool) {
    let Some(document) = document() else { return };
    let call = |target: &JsValue, method: &str| {
        let method: Function = Reflect::get(target, &method.into()).ok()?.dyn_into().ok()?;
        method.call0(target).ok()?.dyn_into::<Promise>().ok()
    };
    // The bindings drop these promises, so a refusal would show as an error.
    ask(match is_wanted {
        true => document.document_element().and_then(|page| call(&page, "requestFullscreen")),
        false => call(&document, "exitFullscreen"),
    });
}

pub fn is_framed() -> bool {
    window().is_some_and(|window| window.top().ok().flatten().is_none_or(|top| top != window))
}

pub fn listen(kind: &str, handler: impl Fn(&Event) + 'static) {
    let handler = Closure::<dyn Fn(Event)>::new(move |event| handler(&event)).into_js_value();
    window().map(|window| window.add_event_listener_with_callback(kind, handler.unchecked_ref()));
}

fn set_timeout(time: Duration, callback: &Function) {
    let millis = time.as_millis() as i32;
    window().map(|window| {
        window.set_timeout_with_callback_and_timeout_and_arguments_0(callback, millis)
    });
}

pub fn after(time: Duration, action: impl FnOnce() + 'static) {
    set_timeout(time, Closure::once_into_js(action).unchecked_ref());
}

/// Lets the browser draw, and answer to taps.
pub async fn pause(time: Duration) {
    let _ = JsFuture::from(Promise::new(&mut |done, _| set_timeout(time, &done))).await;
}

/// Without its fragment.
pub fn address() -> String {
    let address = window().and_then(|window| window.location().href().ok()).unwrap_or_default();
    address.split('#').next().unwrap_or_default().to_owned()
}

/// Without its `#`.
pub fn fragment() -> String {
    let fragment = window().and_then(|window| window.location().hash().ok()).unwrap_or_default();
    fragment.trim_start_matches('#').to_owned()
}

/// What a copy of the page was handed out with: a fragment, cards included.
pub fn handout() -> String {
    element("handout").and_then(|script| script.text_content()).unwrap_or_default()
}

fn history() -> Option<web_sys::History> {
    window()?.history().ok()
}

/// The screen of the step that the browser's history is on.
pub fn screen() -> Option<Screen> {
    serde_json::from_str(&history()?.state().ok()?.as_string()?).ok()
}

fn as_state(screen: Screen) -> JsValue {
    serde_json::to_string(&screen).unwrap_or_default().into()
}

pub fn visit(screen: Screen) {
    history().map(|history| history.push_state(&as_state(screen), ""));
}

pub fn replace(screen: Screen) {
    history().map(|history| history.replace_state(&as_state(screen), ""));
}

pub fn print() {
    // Printing blocks, so it waits until the page is drawn.
    after(Duration::ZERO, || _ = window().map(|window| window.print()));
}

/// A refusal changes nothing for the page, and is not to show as an error.
pub fn ask(promise: Option<Promise>) {
    if let Some(answer) = promise.map(JsFuture::from) {
        spawn_local(async { _ = answer.await });
    }
}

/// If the browser allows it.
pub fn copy(text: &str) {
    let clipboard = window().map(|window| window.navigator().clipboard());
    ask(clipboard
        .filter(|found| !found.is_undefined())
        .map(|clipboard| clipboard.write_text(text)));
}

pub fn ask_to_keep_storage() {
    let storage = window().map(|window| window.navigator().storage());
    ask(storage.filter(|found| !found.is_undefined()).and_then(|storage| storage.persist().ok()));
}

/// `content` is a string or bytes.
pub fn download(name: &str, media_type: &str, content: &JsValue) -> Option<()> {
    let options = BlobPropertyBag::new();
    options.set_type(media_type);
    let blob = Blob::new_with_str_sequence_and_options(&Array::of1(content), &options).ok()?;
    let url = Url::create_object_url_with_blob(&blob).ok()?;
    let link = document()?.create_element("a").ok()?;
    link.set_attribute("href", &url).ok()?;
    link.set_attribute("download", name).ok()?;
    link.dyn_into::<HtmlElement>().ok()?.click();
    after(Duration::from_secs(60), move || _ = Url::revoke_object_url(&url));
    Some(())
}

/// Waits for the end of the page, which on a slow line comes well after the game has started.
pub async fn whole_page() {
    while document().is_some_and(|document| document.ready_state() == "loading") {
        pause(Duration::from_millis(100)).await;
    }
}
