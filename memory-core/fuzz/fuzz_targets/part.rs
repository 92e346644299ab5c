//! Any bytes as the main part of a ZIP file, whose checksum would stop nearly all changes to it.
#![no_main]

use std::io::{Cursor, Write};

use memory_core::deck::{Deck, Options};
use memory_core::sitting::Setup;
use zip::write::SimpleFileOptions;
use zip::{CompressionMethod, ZipWriter};

const BOOK: &str = r#"<workbook><sheets><sheet name="a" id="1"/></sheets></workbook>"#;
const LINKS: &str =
    r#"<Relationships><Relationship Id="1" Type="/worksheet" Target="a.xml"/></Relationships>"#;

/// For each kind of file, the name of its main part, and its other parts.
const KINDS: [(&str, &[(&str, &str)]); 6] = [
    ("word/document.xml", &[]),
    ("content.xml", &[("mimetype", "application/vnd.oasis.opendocument.text")]),
    ("content.xml", &[]),
    ("xl/a.xml", &[("xl/workbook.xml", BOOK), ("xl/_rels/workbook.xml.rels", LINKS)]),
    ("collection.anki21", &[]),
    ("collection.anki21b", &[]),
];

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    for (main, others) in KINDS {
        let options = SimpleFileOptions::default().compression_method(CompressionMethod::Stored);
        let mut zip = ZipWriter::new(Cursor::new(Vec::new()));
        let others = others.iter().map(|&(name, text)| (name, text.as_bytes()));
        for (name, content) in others.chain([(main, bytes)]) {
            zip.start_file(name, options).unwrap();
            zip.write_all(content).unwrap();
        }
        if let Ok(deck) = Deck::read(zip.finish().unwrap().get_ref(), &Options::default()) {
            Setup::new(0).with_list(deck.pairs()).start().unwrap();
        }
    }
});
