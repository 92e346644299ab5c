//! Reading a word list or a `.zip`, by the wasm of `examples/web/reader`.

use std::cell::RefCell;
use std::io::Read;

use js_sys::{Uint8Array, WebAssembly};
use lzma_rust2::LzmaReader;
use memory_core::locale::Locale;
use memory_web_model::{Content, Corrections, File, Found, Unread, Unreadable};
use wasm_bindgen::prelude::{JsValue, wasm_bindgen};

use crate::{browser, languages};

#[wasm_bindgen]
extern "C" {
    pub type Reader;
    #[wasm_bindgen(catch, js_name = memoryReader)]
    fn new_reader(module: &WebAssembly::Module) -> Result<Reader, JsValue>;
    #[wasm_bindgen(catch, method)]
    fn read(
        this: &Reader,
        bytes: &[u8],
        corrections: &str,
        language: &str,
        messages: &str,
    ) -> Result<String, JsValue>;
    #[wasm_bindgen(catch, method)]
    pub fn open_package(this: &Reader, bytes: &[u8]) -> Result<Option<String>, JsValue>;
    #[wasm_bindgen(catch, method)]
    pub fn unpack(this: &Reader, name: &str) -> Result<Option<Uint8Array>, JsValue>;
    #[wasm_bindgen(catch, method)]
    fn unzip(this: &Reader, bytes: &[u8]) -> Result<Option<String>, JsValue>;
    #[wasm_bindgen(catch, method)]
    fn unzipped(this: &Reader, place: usize) -> Result<Vec<u8>, JsValue>;
}

thread_local! {
    static READER: RefCell<Option<WebAssembly::Module>> = const { RefCell::new(None) };
}

fn compile() -> Option<WebAssembly::Module> {
    let packed = browser::bytes("reader")?;
    let page_wasm = browser::inflated("wasm")?;
    let mut wasm = Vec::new();
    LzmaReader::new_mem_limit(&packed[..], u32::MAX, Some(&page_wasm))
        .ok()?
        .read_to_end(&mut wasm)
        .ok()?;
    WebAssembly::Module::new(&Uint8Array::from(&wasm[..])).ok()
}

pub fn start() -> Result<Reader, Unread> {
    // It comes last in the page, so on a slow line it may be there only at a later try.
    let module = READER.take().or_else(compile).ok_or(Unread::NoReader)?;
    READER.set(Some(module.clone()));
    new_reader(&module).map_err(|_| Unread::Crashed)
}

pub fn read(bytes: &[u8], corrections: &Corrections, locale: &Locale) -> Result<Found, Unread> {
    let corrections = serde_json::to_string(corrections).unwrap_or_default();
    let messages = languages::messages(locale.tag()).unwrap_or_default();
    let outcome =
        start()?.read(bytes, &corrections, locale.tag(), &messages).map_err(|_| Unread::Crashed)?;
    serde_json::from_str(&outcome).unwrap_or(Err(Unread::Crashed))
}

/// `None` if it is damaged.
pub fn unzip(bytes: &[u8]) -> Option<Vec<File>> {
    let reader = start().ok()?;
    let paths: Vec<(String, Option<Unreadable>)> =
        serde_json::from_str(&reader.unzip(bytes).ok()??).ok()?;
    let mut files = Vec::new();
    for (place, (name, why)) in paths.into_iter().enumerate() {
        let content = match why {
            Some(why) => Content::Unreadable(why),
            None => Content::Bytes(reader.unzipped(place).ok()?),
        };
        files.push(File { name, content });
    }
    Some(files)
}
