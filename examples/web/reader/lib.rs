//! The reader of word lists, as a wasm of its own.
//!
//! It is half of the page's code, which the first card need not wait for. And a wasm never gives
//! memory back, so this one ends with each reading.

use std::cell::RefCell;

use memory_core::locale::Locale;
use memory_web_model::Package;
use wasm_bindgen::prelude::wasm_bindgen;

thread_local! {
    static PACKAGE: RefCell<Option<Package>> = const { RefCell::new(None) };
    static UNZIPPED: RefCell<Vec<Vec<u8>>> = const { RefCell::new(Vec::new()) };
}

/// `corrections`, and the outcome that it returns, are JSON. It tells what it found by the `messages` of
/// a `language`.
#[wasm_bindgen]
pub fn read(bytes: &[u8], corrections: &str, language: &str, messages: &str) -> String {
    let corrections = serde_json::from_str(corrections).unwrap_or_default();
    let locale = Locale::lenient(language, messages);
    let outcome = memory_web_model::read_list(
        bytes,
        &corrections,
        locale.as_ref().unwrap_or_else(|_| Locale::english()),
    );
    serde_json::to_string(&outcome).unwrap_or_default()
}

/// The files that the cards of an Anki package have, as JSON. `None` if it is no package.
#[wasm_bindgen]
pub fn open_package(bytes: Vec<u8>) -> Option<String> {
    let package = Package::open(bytes)?;
    let files = serde_json::to_string(&package.files).ok();
    PACKAGE.set(Some(package));
    files
}

/// One of those.
#[wasm_bindgen]
pub fn unpack(name: &str) -> Option<Vec<u8>> {
    PACKAGE.with_borrow_mut(|package| package.as_mut()?.file(name))
}

/// As JSON, the path of each file in a `.zip`, and why if it cannot be read. `None` if it is damaged.
#[wasm_bindgen]
pub fn unzip(bytes: &[u8]) -> Option<String> {
    let mut files = Vec::new();
    for (path, bytes) in memory_web_model::unzip(bytes)? {
        files.push((path, bytes.as_ref().err().copied()));
        UNZIPPED.with_borrow_mut(|all| all.push(bytes.unwrap_or_default()));
    }
    serde_json::to_string(&files).ok()
}

/// The bytes of the one in this place.
#[wasm_bindgen]
pub fn unzipped(place: usize) -> Vec<u8> {
    UNZIPPED.with_borrow_mut(|all| all.get_mut(place).map(std::mem::take).unwrap_or_default())
}
