//! Bytes as small as they get, in base64.

use std::io::{self, Write};
use std::num::NonZeroU64;

use base64::prelude::{BASE64_STANDARD, Engine};
use lzma_rust2::{LzmaOptions, LzmaWriter};

/// Enough for both wasms.
const WINDOW: u32 = 8 << 20;

/// For what the first card waits for. Zopfli's deflate is slower to make than any other, smaller,
/// and as quick to unpack.
pub fn deflated(bytes: &[u8]) -> io::Result<String> {
    let options = zopfli::Options { iteration_count: NonZeroU64::MIN, ..Default::default() };
    let mut deflated = Vec::new();
    zopfli::compress(options, zopfli::Format::Zlib, bytes, &mut deflated)?;
    Ok(BASE64_STANDARD.encode(deflated))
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
    Ok(BASE64_STANDARD.encode(writer.finish()?))
}
