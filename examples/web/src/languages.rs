//! The languages in the page's file, and what the browser knows of languages.

use std::cell::RefCell;
use std::rc::Rc;

use js_sys::{Array, decode_uri_component};
use memory_core::deck::Language;
use memory_core::locale::Locale;
use memory_web_model::{Languages, Offer, say};
use wasm_bindgen::prelude::{JsCast, JsValue, wasm_bindgen};
use web_sys::{Element, window};

use crate::browser;

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(catch, js_name = memoryLanguageNames)]
    fn language_names(locale: &str, tags: Vec<String>) -> Result<Vec<Array>, JsValue>;
}

type Names = Rc<[(Language, String)]>;

thread_local! {
    /// The tag and the messages of the language that was unpacked last.
    static UNPACKED: RefCell<Option<(String, Rc<str>)>> = const { RefCell::new(None) };
    /// The tag that the document was last marked with.
    static MARKED: RefCell<String> = const { RefCell::new(String::new()) };
    /// For the page's language, by its tag, the names of those that a list may be in.
    static NAMES: RefCell<(String, Names)> = RefCell::default();
}

pub fn all() -> Languages {
    let wanted = window().map(|window| window.navigator().languages()).unwrap_or_default();
    let wanted = wanted.iter().filter_map(|tag| tag.as_string()).collect();
    Languages { offered: offered().unwrap_or_default(), wanted, load }
}

fn offered() -> Option<Vec<Offer>> {
    let elements = browser::document()?.query_selector_all("[data-language]").ok()?;
    let offer = |place: u32| {
        let element: Element = elements.item(place)?.unchecked_into();
        let name = decode_uri_component(&element.get_attribute("data-name")?).ok()?;
        Some(Offer { tag: element.get_attribute("data-language")?, name: name.into() })
    };
    Some((0..elements.length()).filter_map(offer).collect())
}

/// Has the browser unpack a language before it is needed, which takes it a fraction of our time.
pub async fn unpack_ahead(tag: &str) {
    if let Some(messages) = browser::inflated_text(&format!("language-{tag}")).await {
        UNPACKED.set(Some((tag.to_owned(), messages.into())));
    }
}

/// The library's and the page's, as `pack` has joined them.
pub fn messages(tag: &str) -> Option<Rc<str>> {
    UNPACKED.with_borrow_mut(|unpacked| {
        if unpacked.as_ref().is_none_or(|(known, _)| known != tag) {
            let bytes = browser::inflated(&format!("language-{tag}"))?;
            *unpacked = Some((tag.to_owned(), String::from_utf8(bytes).ok()?.into()));
        }
        unpacked.as_ref().map(|(_, messages)| messages.clone())
    })
}

/// `pack` has checked the messages.
pub fn load(tag: &str) -> Option<Locale> {
    Locale::lenient(tag, &messages(tag)?).ok()
}

pub fn direction(locale: &Locale) -> &'static str {
    if locale.is_right_to_left() { "rtl" } else { "ltr" }
}

/// Only when the language changes, so that what a browser's translator has set stays.
pub fn mark_own_page(locale: &Locale) -> Option<()> {
    if MARKED.replace(locale.tag().to_owned()) == locale.tag() {
        return Some(());
    }
    let document = browser::document()?;
    mark(&document.document_element()?, locale);
    // A handout has the title of its list.
    if !browser::element("handout")?.has_child_nodes() {
        document.set_title(&say!(locale, "brand"));
    }
    Some(())
}

/// Tells the browser which language a document is in.
fn mark(page: &Element, locale: &Locale) {
    for (name, value) in [("lang", locale.tag()), ("dir", direction(locale))] {
        if page.get_attribute(name).as_deref() != Some(value) {
            let _ = page.set_attribute(name, value);
        }
    }
}

/// Words the notice that shows in a copy of the page where no script runs.
pub fn word_notice(page: &Element, locale: &Locale) -> Option<()> {
    let lines = [
        say!(locale, "no-scripts-title"),
        say!(locale, "no-scripts-why"),
        say!(locale, "no-scripts-computer"),
        say!(locale, "no-scripts-phone"),
    ];
    let elements = page.query_selector_all("#no-scripts > *").ok()?;
    for (place, line) in (0..).zip(lines) {
        elements.item(place)?.set_text_content(Some(&line));
    }
    mark(page, locale);
    Some(())
}

/// The languages that a list may be in, in the order of their names in the page's own.
pub fn of_lists(locale: &Locale) -> Names {
    NAMES.with_borrow_mut(|(tag, names)| {
        if tag != locale.tag() {
            *tag = locale.tag().to_owned();
            *names = by_the_browser(tag).unwrap_or_else(in_english).into();
        }
        names.clone()
    })
}

fn in_english() -> Vec<(Language, String)> {
    Language::all().map(|language| (language, language.name().to_owned())).collect()
}

fn by_the_browser(locale: &str) -> Option<Vec<(Language, String)>> {
    let tags = Language::all().map(|language| language.to_string()).collect();
    let named = |pair: Array| {
        let language: Language = pair.get(0).as_string()?.parse().ok()?;
        Some((language, pair.get(1).as_string().unwrap_or_else(|| language.name().to_owned())))
    };
    // A header names a language by the library's English, so the page does too.
    (locale != "en").then(|| language_names(locale, tags).ok()?.into_iter().map(named).collect())?
}
