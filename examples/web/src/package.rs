//! Taking the pictures and sounds out of an Anki package.

use js_sys::{Array, Uint8Array};
use memory_web_model::{Medium, Unpacked, sound_address};
use web_sys::File;

use crate::{pictures, read, reader};

/// In bytes. A package fills the device's pictures and sounds up to this: the page holds them all
/// in memory, and its backup must still open.
const MOST_MEDIA: usize = 150 << 20;

/// `None` if it is no package.
pub async fn unpack(bytes: &[u8]) -> Option<Unpacked> {
    if !bytes.starts_with(b"PK") {
        return None;
    }
    let reader = reader::start().ok()?;
    let files: Vec<(Medium, String)> =
        serde_json::from_str(&reader.open_package(bytes).ok()??).ok()?;

    let mut unpacked = Unpacked::new();
    let mut size = read(|model, _| model.library().media_bytes()).unwrap_or(0);
    for (medium, name) in files {
        let Ok(Some(content)) = reader.unpack(&name) else { continue };
        let address = match medium {
            Medium::Picture => picture_address(&name, &content).await,
            Medium::Sound => sound_address(&name, &content.to_vec()),
        };
        let Some(address) = address else { continue };
        size += address.len();
        if size > MOST_MEDIA {
            break;
        }
        unpacked.insert(name, address.into());
    }
    Some(unpacked)
}

async fn picture_address(name: &str, content: &Uint8Array) -> Option<String> {
    let file = File::new_with_u8_array_sequence(&Array::of1(content), name).ok()?;
    let kind = pictures::Kind::of(&file).unwrap_or(pictures::Kind::Pixels);
    pictures::scaled_down(&file, kind).await.ok()
}
