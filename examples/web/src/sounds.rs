//! Making a face's sound of any sound that the browser can decode.

use js_sys::{ArrayBuffer, Uint8Array};
use memory_web_model::{SAMPLE_RATE, Unreadable, sound_address, wave_address};
use wasm_bindgen::JsCast;
use wasm_bindgen_futures::JsFuture;
use web_sys::{AudioBuffer, File, OfflineAudioContext};

use crate::files;

/// In bytes: 45 seconds as a studio would store them. Decoding a larger file could fill a phone's memory.
const LARGEST: f64 = 16e6;
const ENDINGS: [&str; 10] =
    ["mp3", "m4a", "aac", "ogg", "oga", "opus", "wav", "flac", "aiff", "weba"];

/// Firefox calls every Ogg file a video.
pub fn is_a_sound(file: &File) -> bool {
    file.type_().starts_with("audio/") || ENDINGS.contains(&files::ending(file).as_str())
}

/// An MP3 stays as it is, since every browser plays that. Anything else becomes a WAV.
pub async fn address_of(file: &File) -> Result<String, Unreadable> {
    if file.size() > LARGEST {
        return Err(Unreadable::LongSound);
    }
    let buffer = JsFuture::from(file.array_buffer()).await.map_err(|_| Unreadable::File)?;
    let bytes = Uint8Array::new(&buffer).to_vec();
    let samples = decoded(buffer.unchecked_ref()).await.ok_or(Unreadable::Sound)?;
    let address = if is_mp3(file, &bytes) { sound_address(".mp3", &bytes) } else { None };
    address.or_else(|| wave_address(&samples)).ok_or(Unreadable::LongSound)
}

/// It starts with its tags, or with the first frame's sync bits.
fn is_mp3(file: &File, bytes: &[u8]) -> bool {
    let starts_as_one = matches!(bytes, [b'I', b'D', b'3', ..] | [0xff, 0xe0..=0xff, ..]);
    starts_as_one && files::ending(file) == "mp3"
}

/// One channel, at the model's rate.
pub async fn decoded(bytes: &ArrayBuffer) -> Option<Vec<f32>> {
    let decoder = OfflineAudioContext::new_with_number_of_channels_and_length_and_sample_rate(
        1,
        1,
        SAMPLE_RATE as f32,
    );
    let decoding = decoder.ok()?.decode_audio_data(bytes).ok()?;
    let sound: AudioBuffer = JsFuture::from(decoding).await.ok()?.unchecked_into();

    let channels = sound.number_of_channels();
    let mut mixed = vec![0.0; sound.length() as usize];
    for channel in 0..channels {
        for (sum, sample) in mixed.iter_mut().zip(sound.get_channel_data(channel).ok()?) {
            *sum += sample / channels as f32;
        }
    }
    Some(mixed).filter(|mixed| !mixed.is_empty())
}
