//! The game's own sounds, which are made here from plain tones.

use std::cell::RefCell;

use memory_web_model::Chime;
use wasm_bindgen::JsValue;
use web_sys::{AudioContext, OscillatorType};

use crate::browser;

thread_local! {
    static SPEAKER: RefCell<Option<AudioContext>> = const { RefCell::new(None) };
}

/// In hertz.
const C4: f32 = 261.6;
const E4: f32 = 329.6;
const G4: f32 = 392.0;
const C5: f32 = 523.3;
const E5: f32 = 659.3;
const G5: f32 = 784.0;
const C6: f32 = 1046.5;
const E6: f32 = 1318.5;
const G6: f32 = 1568.0;
/// In seconds: how long a card takes to show its face, and when the stars come, as in `style/result.css`.
const TURNING: f64 = 0.22;
const FIRST_STAR: f64 = 1.0;
const BETWEEN_STARS: f64 = 0.3;

/// It is struck and dies away, like a bar of a xylophone.
#[derive(Clone, Copy)]
struct Note {
    start: f64,
    length: f64,
    pitch: f32,
    /// What the pitch is multiplied by in the end.
    glide: f32,
    volume: f32,
}

const FLIP: Note = Note { start: 0.0, length: 0.09, pitch: 420.0, glide: 1.8, volume: 0.2 };

fn note(start: f64, pitch: f32, length: f64) -> Note {
    Note { start, length, pitch, glide: 1.0, volume: 0.2 }
}

/// Notes one after the other, of which the last rings on.
fn run(start: f64, step: f64, pitches: &[f32]) -> Vec<Note> {
    let mut notes = Vec::new();
    for (place, &pitch) in pitches.iter().enumerate() {
        let length = if place + 1 == pitches.len() { 0.7 } else { 0.3 };
        notes.push(note(start + step * place as f64, pitch, length));
    }
    notes
}

fn notes(chime: Chime) -> Vec<Note> {
    let mut notes = vec![FLIP];
    match chime {
        Chime::Flip => {}
        Chime::Match => notes.extend(run(TURNING, 0.08, &[E5, G5, C6])),
        // Soft, since most turns are misses.
        Chime::Miss => notes.extend([
            Note { volume: 0.13, ..note(TURNING + 0.1, G4, 0.2) },
            Note { volume: 0.13, glide: 0.94, ..note(TURNING + 0.26, E4, 0.35) },
        ]),
        Chime::End => notes.extend(run(TURNING, 0.18, &[G4, E4, C4, G4])),
        Chime::Win { stars } => {
            notes.extend(run(TURNING, 0.1, &[C5, E5, G5, E5, G5, C6]));
            notes.extend(run(
                FIRST_STAR,
                BETWEEN_STARS,
                &[C6, E6, G6][..usize::from(stars.min(3))],
            ));
        }
    }
    notes
}

/// A browser lets sound start only from a tap or a key, so this is called for each that counts.
pub fn wake() {
    SPEAKER.with_borrow_mut(|speaker| match speaker {
        Some(speaker) => browser::ask(speaker.resume().ok()),
        None => *speaker = AudioContext::new().ok(),
    });
}

/// Before the first tap nothing sounds, since it would all come out at once with that tap.
pub fn play(chime: Chime) {
    SPEAKER.with_borrow(|speaker| {
        let Some(speaker) = speaker else { return };
        for note in notes(chime) {
            let _ = strike(speaker, note);
        }
    });
}

pub fn hush() {
    browser::ask(SPEAKER.take().and_then(|speaker| speaker.close().ok()));
}

fn strike(speaker: &AudioContext, note: Note) -> Result<(), JsValue> {
    let start = speaker.current_time() + 0.01 + note.start;
    let end = start + note.length;

    let tone = speaker.create_oscillator()?;
    tone.set_type(OscillatorType::Triangle);
    tone.frequency().set_value_at_time(note.pitch, start)?;
    tone.frequency().exponential_ramp_to_value_at_time(note.pitch * note.glide, end)?;

    // A tone that began at full volume would click.
    let volume = speaker.create_gain()?;
    volume.gain().set_value_at_time(0.0, start)?;
    volume.gain().linear_ramp_to_value_at_time(note.volume, start + 0.008)?;
    volume.gain().exponential_ramp_to_value_at_time(0.001, end)?;

    tone.connect_with_audio_node(&volume)?.connect_with_audio_node(&speaker.destination())?;
    tone.start_with_when(start)?;
    tone.stop_with_when(end)
}
