//! Lists the translations in `locales/`, so that a new language takes a file and no Rust.

use std::path::Path;
use std::{env, fs, io};

fn main() -> io::Result<()> {
    println!("cargo::rerun-if-changed=locales");
    let mut tags = Vec::new();
    for file in fs::read_dir("locales")? {
        let name = file?.file_name().to_string_lossy().into_owned();
        tags.extend(name.strip_suffix(".ftl").filter(|&tag| tag != "en").map(str::to_owned));
    }
    tags.sort();

    let entry = |tag: &String| {
        let path = format!(r#"concat!(env!("CARGO_MANIFEST_DIR"), "/locales/{tag}.ftl")"#);
        format!("({tag:?}, include_str!({path})),\n")
    };
    let entries: String = tags.iter().map(entry).collect();
    let folder = env::var_os("OUT_DIR").ok_or(io::ErrorKind::NotFound)?;
    fs::write(Path::new(&folder).join("translations.rs"), format!("&[\n{entries}]"))
}
