//! Zstandard, in which a current package has its collection and its media.

use std::io::{self, Read};
use std::prelude::rust_2024::*;

use ruzstd::decoding::errors::FrameDecoderError;
use ruzstd::decoding::{BlockDecodingStrategy, FrameDecoder};

use crate::deck::{DeckError, archive};

/// Anki's has 2 MiB, and that of the strongest usual level 8.
const WIDEST_WINDOW: u64 = 32 << 20;
/// A block holds up to 128 KiB, but even an empty one takes time.
const MOST_BLOCKS: usize = 1 << 15;

/// What a part unpacks to, which may have at most `most` bytes. Anki writes one frame.
pub(super) fn unpack(mut part: impl Read, most: usize) -> Result<Vec<u8>, DeckError> {
    let mut decoder = FrameDecoder::new();
    decoder.set_max_window_size(WIDEST_WINDOW);
    decoder.init(&mut part).map_err(fault)?;

    let mut bytes = Vec::new();
    while !decoder.is_finished() {
        decoder.decode_blocks(&mut part, BlockDecodingStrategy::UptoBlocks(1)).map_err(fault)?;
        if bytes.len() + decoder.can_collect() > most || decoder.blocks_decoded() > MOST_BLOCKS {
            return Err(DeckError::TooMuchContent);
        }
        decoder.collect_to_writer(&mut bytes).map_err(|_| DeckError::Damaged)?;
    }

    // The archive checks its own sum only at the end of the part.
    let surplus = io::copy(&mut part.take(1), &mut io::sink());
    let is_at_end = surplus.map_err(|error| archive::fault(&error))? == 0;
    let is_intact = decoder
        .get_checksum_from_data()
        .is_none_or(|sum| decoder.get_calculated_checksum() == Some(sum));
    if is_at_end && is_intact { Ok(bytes) } else { Err(DeckError::Damaged) }
}

fn fault(error: FrameDecoderError) -> DeckError {
    match error {
        FrameDecoderError::WindowSizeTooBig { .. } => DeckError::TooMuchContent,
        _ => DeckError::Damaged,
    }
}
