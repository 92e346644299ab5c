//! Reading files that are chosen or dropped.

use js_sys::Uint8Array;
use memory_web_model::{Action, Content, File, Target, Unreadable, is_named_zip};
use wasm_bindgen_futures::{JsFuture, spawn_local};
use web_sys::FileList;

use crate::{package, pictures, reader, send, sounds};

/// In bytes, for all the files that are held at once. A backup of 500 photos and 50,000 games takes
/// about a quarter.
const LARGEST: f64 = 320e6;

pub fn open(target: Target, list: Option<FileList>) {
    let Some(list) = list.filter(|list| list.length() > 0) else { return };
    let chosen: Vec<web_sys::File> =
        (0..list.length()).filter_map(|index| list.get(index)).collect();
    spawn_local(async move {
        send(Action::ReadingFiles(chosen.len()));
        let mut files = Vec::new();
        let mut room = LARGEST;
        for file in chosen {
            let content = read(&file, room).await.unwrap_or_else(Content::Unreadable);
            room -= size_of(&content) as f64;
            files.push(File { name: file.name(), content });
        }
        send(Action::Files(target, files));
    });
}

/// Pictures and sounds are small by now.
fn size_of(content: &Content) -> usize {
    match content {
        Content::Bytes(bytes) | Content::Package(bytes, _) => bytes.len(),
        Content::Zip(bytes, files) => {
            bytes.len() + files.iter().map(|file| size_of(&file.content)).sum::<usize>()
        }
        _ => 0,
    }
}

async fn read(file: &web_sys::File, room: f64) -> Result<Content, Unreadable> {
    if sounds::is_a_sound(file) {
        return sounds::address_of(file).await.map(|address| Content::Sound(address.into()));
    }
    // Videos come along with a camera's photos, and would fill a phone's memory.
    if file.type_().starts_with("video/") {
        return Err(Unreadable::Video);
    }
    if file.size() > room {
        return Err(Unreadable::TooLarge);
    }
    if let Some(kind) = pictures::Kind::of(file) {
        return pictures::scaled_down(file, kind)
            .await
            .map(|address| Content::Picture(address.into()));
    }
    let buffer = JsFuture::from(file.array_buffer()).await.map_err(|_| Unreadable::File)?;
    let bytes = Uint8Array::new(&buffer).to_vec();
    if let Some(unpacked) = package::unpack(&bytes).await {
        return Ok(Content::Package(bytes, unpacked));
    }
    Ok(match is_named_zip(&file.name()).then(|| reader::unzip(&bytes)).flatten() {
        Some(files) => Content::Zip(bytes, files),
        None => Content::Bytes(bytes),
    })
}

/// In lower case, and empty if its name has none.
pub fn ending(file: &web_sys::File) -> String {
    file.name().rsplit_once('.').map_or(String::new(), |(_, ending)| ending.to_lowercase())
}
