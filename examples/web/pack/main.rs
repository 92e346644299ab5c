//! `pack WASM READER FOLDER`: binds the two wasms to JavaScript, and writes everything into one HTML
//! file, `memory.html`. The same page goes into `site/`.

mod languages;
mod packing;
mod site;

use std::error::Error;
use std::path::Path;
use std::{env, fs};

use base64::prelude::{BASE64_STANDARD, Engine};
use wasm_bindgen_cli_support::Bindgen;

/// What a school's platform is sure to take, in bytes.
const LARGEST_PAGE: usize = 2_500_000;
/// The bindings ask for this to find their wasm, which we hand them. In a `srcdoc` or `blob:` frame
/// it throws.
const OWN_ADDRESS: &str = "new URL(document.currentScript.src, location.href).toString()";
/// Each with the name by which `style/font.css` asks for it.
const FONTS: [(&str, &[u8]); 3] = [
    ("font/latin.woff2", include_bytes!("../style/font/latin.woff2")),
    ("font/latin-ext.woff2", include_bytes!("../style/font/latin-ext.woff2")),
    ("font/vietnamese.woff2", include_bytes!("../style/font/vietnamese.woff2")),
];
/// These run before the rest of the page has arrived.
const FIRST_SCRIPTS: &str = concat!(include_str!("../storage.js"), include_str!("../languages.js"));
const SCRIPTS: &str =
    concat!(include_str!("../sharing.js"), include_str!("../scorm.js"), include_str!("../boot.js"));
const STYLE: &[&str] = &[
    include_str!("../style/font.css"),
    include_str!("../style/base.css"),
    include_str!("../style/frame.css"),
    include_str!("../style/themes.css"),
    include_str!("../style/board.css"),
    include_str!("../style/play.css"),
    include_str!("../style/result.css"),
    include_str!("../style/sheets.css"),
    include_str!("../style/new-game.css"),
    include_str!("../style/review.css"),
    include_str!("../style/study.css"),
    include_str!("../style/handout.css"),
    include_str!("../style/report.css"),
    include_str!("../style/print.css"),
    include_str!("../style/media.css"),
];

struct Bound {
    /// A function that returns the bindings.
    script: String,
    wasm: Vec<u8>,
}

fn bind(wasm: &str, function: &str) -> Result<Bound, Box<dyn Error>> {
    let mut bindgen = Bindgen::new();
    bindgen
        .input_path(wasm)
        .no_modules(true)?
        .remove_name_section(true)
        .remove_producers_section(true);
    let mut output = bindgen.generate_output()?;
    if !output.js().contains(OWN_ADDRESS) {
        return Err(
            "the bindings have changed: see whether they still ask for their address".into()
        );
    }
    let bindings = output.js().replace(OWN_ADDRESS, r#""""#);
    Ok(Bound {
        script: format!("function {function}() {{\n{bindings}\nreturn wasm_bindgen;\n}}\n"),
        wasm: output.wasm_mut().emit_wasm(),
    })
}

fn style() -> String {
    let mut style = STYLE.concat();
    for (name, font) in FONTS {
        style = style
            .replace(name, &format!("data:font/woff2;base64,{}", BASE64_STANDARD.encode(font)));
    }
    style
}

fn main() -> Result<(), Box<dyn Error>> {
    let [_, wasm, reader, folder] = &env::args().collect::<Vec<_>>()[..] else {
        return Err("usage: pack WASM READER FOLDER".into());
    };
    let page = bind(wasm, "pageBindings")?;
    let reader = bind(reader, "readerBindings")?;
    let html = include_str!("../page.html")
        .replace("/* failed */", &languages::failure()?)
        .replace("/* first script */", FIRST_SCRIPTS)
        .replace("/* style */", &style())
        .replace("/* script */", &[&page.script, &reader.script, SCRIPTS].concat())
        .replace("/* no scripts */", &languages::notice()?)
        .replace("/* languages */", &languages::elements()?)
        .replace("/* wasm */", &packing::deflated(&page.wasm)?)
        .replace("/* reader */", &packing::after(&page.wasm, &reader.wasm)?);

    // One character beyond ASCII makes a browser hold all the text around it in 16 bits, and start later.
    if !html.is_ascii() {
        return Err("the page, its style and its scripts must be ASCII: use escapes".into());
    }
    // With a byte order mark, a browser need not search the text for its encoding.
    let html = format!("\u{feff}{html}");
    if html.len() > LARGEST_PAGE {
        return Err(
            format!("the page has {} bytes, and may have {LARGEST_PAGE}", html.len()).into()
        );
    }
    let folder = Path::new(folder);
    fs::write(folder.join("memory.html"), &html)?;
    site::write(&html, &folder.join("site"))?;
    println!(
        "Wrote memory.html, {:.2} MB, and site/ in {}",
        html.len() as f64 / 1e6,
        folder.display()
    );
    Ok(())
}
