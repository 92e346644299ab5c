//! Bytes as small as they get, as elements for `boot.js` to read.

use std::io::{self, Write};
use std::num::NonZeroU64;

use base64::prelude::{BASE64_STANDARD, Engine};
use lzma_rust2::{LzmaOptions, LzmaWriter};

/// Enough for both wasms.
const WINDOW: u32 = 8 << 20;
/// In bytes. Chromium parses and unpacks parts of this size a good deal sooner than one whole.
/// It is a multiple of 3, so that the parts' base64 has no padding and can be joined.
const PART: usize = 24_000;

/// For what the first card waits for. Zopfli's deflate is slower to make than any other, smaller,
/// and as quick to unpack.
pub fn deflated(bytes: &[u8]) -> io::Result<String> {
    let options = zopfli::Options { iteration_count: NonZeroU64::MIN, ..Default::default() };
    let mut deflated = Vec::new();
    zopfli::compress(options, zopfli::Format::Zlib, bytes, &mut deflated)?;
    Ok(parts(&deflated))
}

/// As LZMA that refers to the `known` bytes. The two wasms have much in common, so this takes
/// over a third off the reader.
pub fn after(known: &[u8], bytes: &[u8]) -> io::Result<String> {
    let mut options = LzmaOptions::with_preset(9);
    options.dict_size = WINDOW;
    options.preset_dict = Some(known.to_vec());
    // Code has no alignment.
    options.pb = 0;

    // The crate writes no header for a stream with such a dictionary.
    let mut header = vec![options.get_props()];
    header.extend(WINDOW.to_le_bytes());
    header.extend((bytes.len() as u64).to_le_bytes());
    let mut writer = LzmaWriter::new_no_header(header, &options, false)?;
    writer.write_all(bytes)?;
    Ok(parts(&writer.finish()?))
}

/// They lie in attributes, where nothing takes them for text to translate or to show. The last is
/// marked, since a page starts before all of it has arrived, and the reader of LZMA makes up bytes
/// past the end of its input.
fn parts(bytes: &[u8]) -> String {
    let mut elements = String::new();
    let mut parts = bytes.chunks(PART).peekable();
    while let Some(part) = parts.next() {
        let last = if parts.peek().is_none() { " data-last" } else { "" };
        elements += &format!(r#"<i{last} data-bytes="{}"></i>"#, BASE64_STANDARD.encode(part));
    }
    elements
}
