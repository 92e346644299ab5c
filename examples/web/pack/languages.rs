//! Each language as an element of the page. It has a file in the library's `locales/` and one in the page's.

use std::error::Error;
use std::fs;

use memory_core::locale::Locale;

use crate::packing::deflated;

const LIBRARY: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/../../../memory-core/locales");
const PAGE: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/../locales");
const ENGLISH: &str = "en";

/// English first, and the others by their tags.
pub fn elements() -> Result<String, Box<dyn Error>> {
    let mut tags = Vec::new();
    for file in fs::read_dir(PAGE)? {
        let name = file?.file_name().to_string_lossy().into_owned();
        tags.extend(name.strip_suffix(".ftl").map(str::to_owned));
    }
    tags.sort_by_key(|tag| (tag != ENGLISH, tag.clone()));
    tags.iter().map(|tag| element(tag)).collect()
}

fn element(tag: &str) -> Result<String, Box<dyn Error>> {
    let (locale, messages) = read(tag)?;
    let tag = locale.tag();
    let name = percent_encoded(&locale.name());
    let failed = failure_in(&locale);
    let parts = deflated(messages.as_bytes())?;
    Ok(format!(
        r#"<div id="language-{tag}" hidden data-language="{tag}" data-name="{name}" data-failed="{failed}">{parts}</div>"#
    ))
}

/// For when the wasm, which reads all the other messages, does not start.
fn failure_in(locale: &Locale) -> String {
    percent_encoded(&locale.message("start-failed", &[]))
}

/// The same for a file that was cut short before its first language.
pub fn failure() -> Result<String, Box<dyn Error>> {
    let (english, _) = read(ENGLISH)?;
    Ok(failure_in(&english))
}

/// What shows where no script runs. The page words it anew in each copy that it hands out.
pub fn notice() -> Result<String, Box<dyn Error>> {
    let (english, _) = read(ENGLISH)?;
    let text = |id| english.message(id, &[]).replace('&', "&amp;").replace('<', "&lt;");
    let [title, why, computer, phone] = [
        text("no-scripts-title"),
        text("no-scripts-why"),
        text("no-scripts-computer"),
        text("no-scripts-phone"),
    ];
    Ok(format!("<h1>{title}</h1><p>{why}</p><p>{computer}</p><p>{phone}</p>"))
}

/// With the messages of both files, less their comments.
fn read(tag: &str) -> Result<(Locale, String), Box<dyn Error>> {
    let mut messages = String::new();
    for folder in [LIBRARY, PAGE] {
        let path = format!("{folder}/{tag}.ftl");
        let text = fs::read_to_string(&path).map_err(|why| format!("{path}: {why}"))?;
        Locale::new(tag, &text).map_err(|why| format!("{path}: {why}"))?;
        let lines = text.trim_start_matches('\u{feff}').lines();
        for line in lines.filter(|line| !line.is_empty() && !line.starts_with('#')) {
            messages += line;
            messages.push('\n');
        }
    }
    Ok((Locale::new(tag, &messages)?, messages))
}

/// Unlike a character reference, this is still ASCII in a copy of the page.
fn percent_encoded(text: &str) -> String {
    let byte = |byte: u8| match byte {
        b' ' | b'0'..=b'9' | b'A'..=b'Z' | b'a'..=b'z' => char::from(byte).to_string(),
        _ => format!("%{byte:02X}"),
    };
    text.bytes().map(byte).collect()
}
